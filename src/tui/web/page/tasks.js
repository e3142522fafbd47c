// Does what the host cannot do itself: downloads, the clipboard, and reporting a crash.

/* global page */
/* exported runTask, showCrash */

/** The text of the unsaved edits. It is kept here, because a crashed module can no longer be asked. */
let unsavedEdits = "";

/**
 * @param {Task} task
 * @param {Frame["words"]} words
 * @param {boolean} isTouch
 */
function runTask({ kind, name, text }, words, isTouch) {
  switch (kind) {
    case "remember-edits":
      unsavedEdits = text;
      break;
    case "choose-file":
      page.fileChooser.click();
      break;
    case "download":
      download(name, text);
      if (isTouch) showNotice(words.download, text, words);
      break;
    case "save-page":
      page.original.dataset.address = text;
      download(name, `<!DOCTYPE html>\n${page.original.outerHTML}\n`);
      break;
    case "copy-link": {
      const link = `${location.href.split("#")[0]}#${text}`;
      showNotice(location.protocol === "file:" ? words.localLink : words.link, link, words);
      copyNoticeText(words);
      break;
    }
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

/**
 * Shows a message above a text that can be copied.
 * @param {string} message
 * @param {string} text
 * @param {Frame["words"]} words
 */
function showNotice(message, text, words) {
  page.noticeMessage.textContent = message;
  page.noticeText.value = text;
  page.noticeText.hidden = page.noticeCopy.hidden = !text;
  page.noticeCopy.textContent = words.copy;
  page.noticeCopy.onclick = () => copyNoticeText(words);
  page.noticeClose.textContent = words.close;
  page.noticeClose.onclick = () => page.notice.close();
  if (!page.notice.open) page.notice.showModal();
  page.noticeClose.focus();
}

/** @param {Frame["words"]} words */
async function copyNoticeText(words) {
  try {
    await navigator.clipboard.writeText(page.noticeText.value);
    page.noticeCopy.textContent = words.copied;
  } catch {
    // The browser does not allow it, so the text is selected for the user to copy.
    page.noticeText.focus();
    page.noticeText.select();
  }
}

/** @param {Frame["words"]} words */
function showCrash(words) {
  showNotice(unsavedEdits ? `${words.crash} ${words.crashWithEdits}` : words.crash, unsavedEdits, words);
  // Nothing behind the message works any more.
  page.noticeClose.hidden = true;
  page.notice.onclose = () => page.notice.showModal();
}
