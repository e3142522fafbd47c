// One sheet on the screen: its fields, its draft, and the text file that it is saved as.
/* global Draft, firstFormatDraft, isReadable */
/* exported SheetForm, findElement */

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Control */

const STUDENT_FIELDS = ["name", "class", "number"];
/** The saved table always has these columns, whichever of them the sheet asks for. */
const SAVED_COLUMNS = ["pick", "f", "g", "h", "open"];
/** This is `MAX_ROWS` of `grading/questions.rs`. */
const MAX_ROWS = 200;
const ROWS_ADDED_AT_ONCE = 5;

/**
 * The element that the page must have for this selector.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
function findElement(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/**
 * A typed bar would split a column of the table, and a line break a row, so they become spaces.
 * @param {string} text
 * @returns {string}
 */
function cleaned(text) {
  return text.replace(/[|｜\s\p{Cc}]+/gu, " ").trim();
}

class SheetForm {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    /** @type {{sheet: string, map: string}} */
    this.problem = JSON.parse(findElement(form, ".problem").textContent ?? "");
    /** @type {NodeSyntax} */
    this.syntax = JSON.parse(form.dataset.nodes ?? "");
    this.draft = new Draft(this.problem, "");

    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("change", (event) => this.checkFormat(/** @type {Control} */ (event.target)));
    this.onClick(".save", () => this.save(false));
    this.onClick(".save-anyway", () => this.save(true));
    this.onClick(".add-rows", () => this.addRows(this.rows().length + ROWS_ADDED_AT_ONCE));
    this.onClick(".start-again", (button) => this.startAgain(button.dataset.question ?? ""));
    this.onClick(".copy", () => this.copyAnswer());
  }

  /**
   * @param {string} selector
   * @param {(button: HTMLElement) => void} action
   */
  onClick(selector, action) {
    const button = findElement(this.form, selector);
    button.addEventListener("click", () => action(button));
  }

  /** @returns {Control[]} */
  controls() {
    return /** @type {Control[]} */ ([...this.form.querySelectorAll("input[name], textarea[name]")]);
  }

  /**
   * @param {string} name
   * @returns {HTMLInputElement}
   */
  control(name) {
    return /** @type {HTMLInputElement} */ (findElement(this.form, `[name="${name}"]`));
  }

  /** @returns {HTMLTableRowElement[]} */
  rows() {
    return /** @type {HTMLTableRowElement[]} */ ([...this.form.querySelectorAll("tbody tr")]);
  }

  /** @returns {Fields} */
  fields() {
    return Object.fromEntries([...new FormData(this.form)].map(([name, value]) => [name, String(value)]));
  }

  /** @returns {Fields | null} */
  firstFormatDraft() {
    const hasOpenList = this.form.querySelector("th.open") !== null;
    return firstFormatDraft(this.problem, hasOpenList, this.control("1-pick") ? 1 : 2);
  }

  /**
   * Shows these fields, and leaves every other one blank.
   * @param {Fields} fields
   */
  show(fields) {
    this.addRows(Math.max(0, ...Object.keys(fields).map((name) => parseInt(name) || 0)));
    for (const control of this.controls()) {
      const text = fields[control.name] ?? "";
      if (control instanceof HTMLInputElement && control.type === "radio") {
        control.checked = control.value === text;
      } else if (control.value !== text) {
        control.value = text;
        this.checkFormat(control);
      }
    }
    this.fitLists();
  }

  /** Shows what other tabs have added to the draft. */
  refresh() {
    const stored = this.draft.read();
    // Once storage has failed, the page has more than the draft does.
    if (stored && findElement(this.form, ".no-storage").hidden) this.show(stored);
  }

  /** @param {Control} control The field that has just been typed in. */
  record(control) {
    if (!this.draft.update({ [control.name]: control.value })) findElement(this.form, ".no-storage").hidden = false;
    if (control.hasAttribute("aria-invalid")) this.checkFormat(control);
    this.fitLists();
    // The saved text is no longer the whole answer.
    findElement(this.form, ".saved").hidden = true;
  }

  /** Makes each open list as tall as its text. The style sheet lays this copy out behind the field. */
  fitLists() {
    for (const list of this.form.querySelectorAll("textarea[name]")) {
      if (list instanceof HTMLTextAreaElement && list.parentElement) list.parentElement.dataset.text = list.value;
    }
  }

  /** @param {number} count How many rows the table should have at least. */
  addRows(count) {
    const rows = this.rows();
    let last = rows[rows.length - 1];
    for (let round = rows.length + 1; round <= Math.min(count, MAX_ROWS); round++) {
      const row = /** @type {HTMLTableRowElement} */ (last.cloneNode(true));
      row.cells[0].textContent = String(round);
      for (const control of /** @type {NodeListOf<Control>} */ (row.querySelectorAll("[name]"))) {
        control.value = "";
        control.name = control.name.replace(/^\d+/, String(round));
        control.setAttribute("aria-label", (control.getAttribute("aria-label") ?? "").replace(/^\d+/, String(round)));
        control.removeAttribute("aria-invalid");
      }
      last.after(row);
      last = row;
    }
    this.fitLists();
  }

  /** @param {string} question */
  startAgain(question) {
    if (!confirm(question)) return;
    const fields = this.fields();
    const kept = Object.fromEntries(STUDENT_FIELDS.map((name) => [name, fields[name]]));
    this.draft.replace(kept);
    this.show(kept);
    this.hideMessages();
  }

  hideMessages() {
    for (const selector of [".unreadable", ".saved"]) findElement(this.form, selector).hidden = true;
  }

  /**
   * Marks a field if its format cannot be read.
   * @param {Control} control
   * @returns {boolean} Whether it can.
   */
  checkFormat(control) {
    const format = control.dataset.format;
    const isGood = format === undefined || isReadable(format, cleaned(control.value), this.syntax);
    if (isGood) control.removeAttribute("aria-invalid");
    else control.setAttribute("aria-invalid", "true");
    return isGood;
  }

  /**
   * Lists the fields that cannot be read, each as a button that leads to it.
   * @param {Control[]} controls
   */
  pointAt(controls) {
    const items = controls.map((control) => {
      const button = document.createElement("button");
      button.type = "button";
      button.textContent = `${control.getAttribute("aria-label")}: ${control.value.slice(0, 60)}`;
      button.addEventListener("click", () => control.focus());
      const item = document.createElement("li");
      item.append(button, findElement(this.form, ".unreadable").getAttribute(`data-${control.dataset.format}`) ?? "");
      return item;
    });
    findElement(this.form, ".unreadable ul").replaceChildren(...items);
    this.reveal(".unreadable");
  }

  /** @param {string} selector */
  reveal(selector) {
    const message = findElement(this.form, selector);
    message.hidden = false;
    message.scrollIntoView({ block: "nearest" });
  }

  /** @returns {string} "key: value" lines around a table whose columns are separated by bars. */
  answerText() {
    const fields = this.fields();
    const lines = (/** @type {string[]} */ names) =>
      names.filter((name) => cleaned(fields[name]) !== "").map((name) => `${name}: ${cleaned(fields[name])}`);
    const headings = [...findElement(this.form, "thead tr").children].map((heading) => heading.className);
    // Row 1 is printed, and so has no fields.
    const cells = (/** @type {HTMLTableRowElement} */ row, /** @type {number} */ index) =>
      SAVED_COLUMNS.map((column) =>
        cleaned(fields[`${index + 1}-${column}`] ?? row.cells[headings.indexOf(column)]?.textContent ?? ""),
      );
    const table = this.rows()
      .map((row, index) => [String(index + 1), ...cells(row, index)])
      .filter((row) => row.slice(1).some(Boolean));
    const results = Object.keys(fields).filter((name) => !STUDENT_FIELDS.includes(name) && !/^\d/.test(name));
    return [
      ...lines(STUDENT_FIELDS),
      `sheet: ${this.problem.sheet}`,
      "",
      ...[["round", "pick", "F", "G", "H", "open list"], ...table].map((row) => row.join(" | ").trimEnd()),
      "",
      ...lines(results),
      "",
    ].join("\n");
  }

  /** @param {boolean} ignoresFormats Whether the student has been warned, and saves anyway. */
  save(ignoresFormats) {
    this.hideMessages();
    const name = this.control("name");
    name.required = true;
    if (!name.reportValidity()) return;
    const unreadable = this.controls().filter((control) => !this.checkFormat(control));
    if (unreadable.length > 0 && !ignoresFormats) {
      this.pointAt(unreadable);
      return;
    }

    const text = this.answerText();
    const student = `${this.control("number").value} ${name.value}`.trim().replace(/[^\p{L}\p{N}]+/gu, "-");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    link.download = `sheet-${this.problem.sheet}-${[...student].slice(0, 40).join("")}.txt`;

    findElement(this.form, ".file-name").textContent = link.download;
    this.answerBox().value = text;
    this.reveal(".saved");
    link.click();
  }

  /** @returns {HTMLTextAreaElement} */
  answerBox() {
    return /** @type {HTMLTextAreaElement} */ (findElement(this.form, ".saved textarea"));
  }

  /** A local file may not use the newer clipboard interface, and this one leaves the text selected. */
  copyAnswer() {
    this.answerBox().select();
    document.execCommand("copy");
  }
}
