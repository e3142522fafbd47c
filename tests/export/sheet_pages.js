// Helpers for the scripts of `sheet_pages.rs`. Each visit to a sheet is a frame of its own, with the
// size of a phone's screen.
/* exported report, visitInNewTab */

async function visit(path = "sheets.html") {
  const frame = document.createElement("iframe");
  frame.style = "width: 390px; height: 664px; border: 0";
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  frame.src = path;
  document.body.append(frame);
  await loaded;
  return new Page(frame.contentWindow);
}

// Frames share their tab's session storage, so a new tab is imitated by clearing it.
function visitInNewTab() {
  sessionStorage.clear();
  return visit();
}

class Page {
  constructor(window) {
    this.window = window;
    this.questions = [];
    this.reply = true;
    window.confirm = (question) => (this.questions.push(question), this.reply);
    const page = this;
    // Reading a real Blob takes real time, during which the browser's virtual time can run out.
    window.Blob = function (parts) {
      page.savedText = parts.join("");
    };
    window.URL.createObjectURL = () => "blob:";
    window.HTMLAnchorElement.prototype.click = function () {
      page.fileName = this.download;
    };
  }

  visible(selector) {
    return [...this.window.document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  }

  field(name) {
    return this.visible(`[name="${name}"]`)[0];
  }

  type(name, text) {
    const field = this.field(name);
    if (field.type === "radio") return this.visible(`[name="${name}"][value="${text}"]`)[0].click();
    field.value = text;
    for (const type of ["input", "change"]) field.dispatchEvent(new this.window.Event(type, { bubbles: true }));
  }

  fill(fields) {
    for (const [name, text] of Object.entries(fields)) this.type(name, text);
  }

  click(selector) {
    this.visible(selector)[0].click();
  }

  signIn(name, number) {
    this.fill({ name, number });
    this.click("#sign-in button");
  }

  save(button = ".save") {
    this.fileName = null;
    this.click(button);
    return this.fileName && { file: this.fileName, text: this.savedText };
  }
}

// The result is written with escapes, so that the dump of the DOM leaves it as it is.
function report(result) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  document.body.textContent = ["", JSON.stringify(result).replace(/[^ -~]|[<>&@]/g, escape), ""].join("@" + "@");
}
