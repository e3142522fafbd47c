// Keeps each student's work on each sheet in the browser's local storage.
//
// A change writes only its own field into the stored draft. So a tab that has been open for a long
// time cannot erase what was typed in a newer one.
/* exported Draft, firstFormatDraft, readStored, writeStored */

/**
 * The text of each field, by the field's name.
 * @typedef {Record<string, string>} Fields
 */

/**
 * Some browsers have no storage for a local file. The sheet still works in those.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {any} The stored value, or null.
 */
function readStored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was stored.
 */
function writeStored(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

class Draft {
  /**
   * @param {{sheet: string, map: string}} problem
   * @param {string} student What tells this student from the others who use the computer.
   */
  constructor({ sheet, map }, student) {
    this.student = student;
    // Existing drafts depend on this key, and on the names of the fields.
    this.key = `astar-lab draft ${JSON.stringify([sheet, map, student])}`;
  }

  /** @returns {Fields | null} */
  read() {
    return readStored("localStorage", this.key);
  }

  /**
   * @param {Fields | null} fields
   * @returns {boolean} Whether they were stored.
   */
  replace(fields) {
    return writeStored("localStorage", this.key, fields);
  }

  /**
   * @param {Fields} changes
   * @returns {boolean} Whether they were stored.
   */
  update(changes) {
    return this.replace({ ...this.read(), ...changes });
  }
}

/**
 * The draft that a page of the first format kept for a sheet, if there is one. Such a page had one
 * draft for all students, which was an array with the value of each input in the page's order.
 * @param {{sheet: string, map: string}} problem
 * @param {boolean} hasOpenList
 * @param {number} firstBlankRound
 * @returns {Fields | null}
 */
function firstFormatDraft({ sheet, map }, hasOpenList, firstBlankRound) {
  const problemText = JSON.stringify({ sheet, map }).replace(/</g, "\\u003c");
  const studentFields = { en: ["name", "class"], "zh-CN": ["name", "class", "number"] };
  const columns = ["pick", "f", "g", "h", ...(hasOpenList ? ["open"] : [])];

  for (const [lang, names] of Object.entries(studentFields)) {
    /** @type {(string | boolean)[] | null} */
    const values = readStored("localStorage", `astar-lab ${lang} ${problemText}`);
    if (!Array.isArray(values)) continue;

    const texts = values.filter((value) => typeof value === "string");
    const [isAdmissible, isNotAdmissible, isConsistent, isNotConsistent] = values.slice(texts.length);
    /** @type {Fields} */
    const fields = { cost: texts.pop() ?? "", path: texts.pop() ?? "" };
    for (const name of names) fields[name] = texts.shift() ?? "";
    texts.forEach((text, index) => {
      const round = firstBlankRound + Math.floor(index / columns.length);
      if (text !== "") fields[`${round}-${columns[index % columns.length]}`] = text;
    });
    if (isAdmissible || isNotAdmissible) fields.admissible = isAdmissible ? "yes" : "no";
    if (isConsistent || isNotConsistent) fields.consistent = isConsistent ? "yes" : "no";
    return fields;
  }
  return null;
}
