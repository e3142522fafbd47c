// The elements of index.html.

/* exported page */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const page = {
  /** A copy of the page as it was loaded, from which "save as a page" makes a new one. */
  original: /** @type {HTMLElement} */ (document.documentElement.cloneNode(true)),
  main: /** @type {HTMLElement} */ (document.querySelector("main")),
  view: byId("view"),
  canvas: /** @type {HTMLCanvasElement} */ (byId("canvas")),
  panel: byId("panel"),
  textField: /** @type {HTMLInputElement} */ (byId("text-field")),
  choices: byId("choices"),
  commands: byId("commands"),
  narration: byId("narration"),
  screenText: byId("screen-text"),
  more: /** @type {HTMLDialogElement} */ (byId("more")),
  notice: /** @type {HTMLDialogElement} */ (byId("notice")),
  noticeMessage: byId("notice-message"),
  noticeText: /** @type {HTMLTextAreaElement} */ (byId("notice-text")),
  noticeCopy: byId("notice-copy"),
  noticeClose: byId("notice-close"),
  fileChooser: /** @type {HTMLInputElement} */ (byId("file-chooser")),
  module: byId("module"),
  tooOld: byId("too-old"),
};
