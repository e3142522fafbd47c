// Decides whose work the page shows.
//
// A file with several sheets asks for the student's name and number, and the number selects the
// sheet. A file with one sheet goes by the name that is typed on it. Either way, a tab remembers its
// student through a reload, and a new tab begins with nobody's work.
/* global Draft, SheetForm, findElement, halfwidth, readStored, writeStored */

/**
 * Spellings that differ only in case, spaces or width are the same student.
 * @param {string} text
 * @returns {string}
 */
function studentKey(text) {
  return halfwidth(text).toLowerCase().replace(/ /g, "");
}

/**
 * The place of a student's sheet in the file: the digits of their number, modulo the count of
 * sheets. Classes depend on this rule, so it must never change. `check` has it too.
 * @param {string} digits
 * @param {number} count
 * @returns {number}
 */
function sheetIndex(digits, count) {
  return [...digits].reduce((remainder, digit) => (remainder * 10 + Number(digit)) % count, 0);
}

/** @param {SheetForm} sheet */
function followOtherTabs(sheet) {
  window.addEventListener("storage", (event) => {
    if (event.key === sheet.draft.key) sheet.refresh();
  });
  // Not every browser sends that event between two local files.
  window.addEventListener("focus", () => sheet.refresh());
}

/** @param {SheetForm} sheet */
function runSingleSheet(sheet) {
  const tabKey = `astar-lab student ${JSON.stringify(sheet.problem)}`;
  const open = (/** @type {string} */ student) => {
    sheet.draft = new Draft(sheet.problem, student);
    writeStored("sessionStorage", tabKey, student);
  };

  // A name that has a draft brings it back. Any other name takes over what is on the page.
  const followName = () => {
    const previous = sheet.draft;
    const name = sheet.control("name").value;
    if (studentKey(name) === previous.student || studentKey(name) === "") return;
    open(studentKey(name));
    const earlierWork = sheet.draft.read();
    if (earlierWork) {
      sheet.show({ ...earlierWork, name });
    } else if (sheet.draft.replace(sheet.fields()) && previous.student === "") {
      previous.replace(null);
    }
  };
  sheet.control("name").addEventListener("change", followName);
  window.addEventListener("pagehide", followName);
  sheet.form.addEventListener("input", (event) => {
    const control = /** @type {Control} */ (event.target);
    if (control.name === "name") return;
    const typed = control.value;
    followName();
    if (control.value !== typed) control.value = typed;
    sheet.record(control);
  });
  sheet.onClick(".change-student", () => {
    followName();
    open("");
    sheet.draft.replace(null);
    sheet.show({});
    sheet.hideMessages();
    sheet.control("name").focus();
  });

  open(readStored("sessionStorage", tabKey) ?? "");
  const older = sheet.firstFormatDraft();
  const migratedKey = `astar-lab migrated ${JSON.stringify(sheet.problem)}`;
  if (older && !readStored("localStorage", migratedKey)) {
    open(studentKey(older.name));
    sheet.draft.replace(sheet.draft.read() ?? older);
    writeStored("localStorage", migratedKey, true);
  }
  sheet.refresh();
}

/**
 * @param {SheetForm[]} sheets
 * @param {HTMLFormElement} signIn
 */
function runClassFile(sheets, signIn) {
  const tabKey = `astar-lab student ${JSON.stringify(sheets[0].problem)} ${sheets.length}`;
  const [nameInput, numberInput] = signIn.querySelectorAll("input");
  const ask = (/** @type {string} */ question, /** @type {string} */ detail) =>
    confirm((signIn.getAttribute(`data-${question}`) ?? "").replace("{}", () => detail));

  const showOnly = (/** @type {SheetForm | null} */ shown) => {
    signIn.hidden = shown !== null;
    for (const sheet of sheets) sheet.form.parentElement?.classList.toggle("not-mine", sheet !== shown);
    window.scrollTo(0, 0);
  };

  /** @param {{name: string, number: string, index: number}} student */
  const open = ({ name, number, index }) => {
    const sheet = sheets[index];
    sheet.draft = new Draft(sheet.problem, studentKey(number));
    const older = sheet.firstFormatDraft();
    const isOwn = older && [studentKey(name), ""].includes(studentKey(older.name));
    const fields = { ...(sheet.draft.read() ?? (isOwn ? older : {})), name, number };
    sheet.draft.replace(fields);
    sheet.hideMessages();
    showOnly(sheet);
    sheet.show(fields);
    writeStored("sessionStorage", tabKey, { name, number, index });
  };

  numberInput.addEventListener("input", () => numberInput.setCustomValidity(""));
  signIn.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = nameInput.value.trim();
    const number = halfwidth(numberInput.value);
    const digits = number.replace(/\D/g, "");
    if (digits === "") {
      numberInput.setCustomValidity(signIn.getAttribute("data-needs-digits") ?? "");
      numberInput.reportValidity();
      return;
    }

    // A page of the first format showed every sheet, so the student may have begun another one.
    let index = sheetIndex(digits, sheets.length);
    const begun = sheets.findIndex((sheet) => studentKey(sheet.firstFormatDraft()?.name ?? "") === studentKey(name));
    if (begun >= 0 && begun !== index && ask("other-sheet", sheets[begun].problem.sheet)) index = begun;

    // A mistyped number must not open a classmate's work unnoticed.
    const owner = new Draft(sheets[index].problem, studentKey(number)).read()?.name ?? name;
    if (studentKey(owner) === studentKey(name) || ask("other-name", owner)) open({ name, number, index });
  });

  for (const sheet of sheets) {
    sheet.control("name").readOnly = true;
    sheet.control("number").readOnly = true;
    sheet.form.addEventListener("input", (event) => sheet.record(/** @type {Control} */ (event.target)));
    sheet.onClick(".change-student", () => {
      writeStored("sessionStorage", tabKey, null);
      sheet.draft = new Draft(sheet.problem, "signed out");
      sheet.show({});
      signIn.reset();
      showOnly(null);
      nameInput.focus();
    });
    // Until someone signs in, a sheet shows no draft.
    sheet.draft = new Draft(sheet.problem, "signed out");
  }

  const student = readStored("sessionStorage", tabKey);
  if (student) open(student);
  else showOnly(null);
}

const sheets = [...document.querySelectorAll("section form")].map(
  (form) => new SheetForm(/** @type {HTMLFormElement} */ (form)),
);
const signIn = findElement(document, "#sign-in");
document.body.classList.add("has-script");
sheets.forEach(followOtherTabs);
if (signIn instanceof HTMLFormElement) runClassFile(sheets, signIn);
else runSingleSheet(sheets[0]);
