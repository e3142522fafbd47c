// Tells whether `check` can parse a field, so that the page can warn before the answer is saved.
// It follows `grading/form/fields.rs`, and knows nothing about whether a field is right.
/* exported halfwidth, isReadable */

/**
 * How the nodes of one sheet are written.
 * @typedef {object} NodeSyntax
 * @property {"grid" | "graph" | "puzzle"} kind
 * @property {string[]} names The names of a graph's nodes.
 * @property {number} width The tiles in a row of a puzzle's board.
 * @property {number} height The rows of a puzzle's board.
 */

const LIST_SEPARATOR = /^[ ,;[\]{}]/;
const PATH_SEPARATOR = /^[ ,;[\]{}>→–—-]/;
const NO_PATH = /^(none|no path|无|没有|无路径|没有路径|无解)\.*$/i;
const EMPTY_LIST = /^(none|empty|[-–—/∅无空])\.*$/i;
const MOVES = /^(up|down|left|right|north|south|west|east|[udlr上下左右向移↑↓←→ ,;>[\]'"-])+\.*$/i;

const OPERAND = String.raw`(?:inf(?:inity)?|∞|(?:\d+(?:\.\d+)?)?√\d+|\d+(?:\.\d+)?)`;
const CALCULATION = String.raw`${OPERAND}(?: ?[+*×=] ?${OPERAND})*`;
const LEADING_NUMBER = new RegExp(`^${CALCULATION}`, "i");
const FIGURE = new RegExp(String.raw`^(?:[fgh] ?[:=] ?)?(?:${CALCULATION}|\d+,\d+)\.*$`, "i");

/**
 * Turns the full-width characters of a Chinese input method into ASCII, and spaces into single ones.
 * @param {string} text
 * @returns {string}
 */
function halfwidth(text) {
  const FULLWIDTH_OFFSET = 0xfee0;
  const punctuation = { "。": ".", "、": ",", "【": "[", "】": "]", "《": "<", "》": ">" };
  let converted = text.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULLWIDTH_OFFSET));
  for (const [wide, narrow] of Object.entries(punctuation)) converted = converted.split(wide).join(narrow);
  return converted.replace(/[|\s]+/g, " ").trim();
}

/**
 * The length of the longest name that begins the text and does not end in the middle of a word.
 * @param {string} text
 * @param {string[]} names
 * @returns {number}
 */
function nameLength(text, names) {
  const isInWord = (/** @type {string} */ character) => /[\p{Lu}\p{Ll}\d]/u.test(character);
  let longest = 0;
  for (const name of names.map(halfwidth)) {
    const splitsWord = isInWord(name.slice(-1)) && isInWord(text.charAt(name.length));
    const isPrefix = text.slice(0, name.length).toLowerCase() === name.toLowerCase();
    if (isPrefix && !splitsWord) longest = Math.max(longest, name.length);
  }
  return longest;
}

/**
 * The length of the board that begins the text. It is one run of digits, or one for each row, or
 * one for each tile.
 * @param {string} text
 * @param {NodeSyntax} syntax
 * @returns {number}
 */
function boardLength(text, { width, height }) {
  const tileCount = width * height;
  const gap = String.raw`[ ,/;[\]()]{1,7}`;
  const spellings = [
    { pattern: String.raw`[\d_]{${tileCount}}`, tile: /[\d_]/g },
    { pattern: String.raw`[\d_]{${width}}(?:${gap}[\d_]{${width}}){${height - 1}}`, tile: /[\d_]/g },
    { pattern: String.raw`(?:\d+|_)(?:${gap}(?:\d+|_)){${tileCount - 1}}`, tile: /\d+|_/g },
  ];
  for (const { pattern, tile } of spellings) {
    const board = text.match(new RegExp(String.raw`^${pattern}(?![\d_])`))?.[0] ?? "";
    const tiles = new Set(board.match(tile)?.map((digits) => (digits === "_" ? 0 : Number(digits))));
    if (tiles.size === tileCount && Math.max(...tiles) === tileCount - 1) return board.length;
  }
  return 0;
}

/**
 * What follows the node that begins the text, or null if none does.
 * @param {string} text
 * @param {NodeSyntax} syntax
 * @returns {string | null}
 */
function afterNode(text, syntax) {
  const cell = /^(?:\( ?\d{1,4}(?: ?, ?| )\d{1,4} ?\)|\d{1,4},\d{1,4}(?!\d))/;
  let length;
  if (syntax.kind === "grid") length = text.match(cell)?.[0].length ?? 0;
  else if (syntax.kind === "graph") length = nameLength(text, syntax.names);
  else length = boardLength(text, syntax);
  return length === 0 ? null : text.slice(length).replace(/^#\d{1,4}/, "");
}

/**
 * What follows the F in `:20`, `=20`, `(20)` or ` 20`, or null if that is malformed.
 * @param {string} text
 * @param {NodeSyntax} syntax
 * @returns {string | null}
 */
function afterListedF(text, syntax) {
  const afterNumber = (/** @type {string} */ rest) => {
    const number = rest.trimStart().match(LEADING_NUMBER)?.[0];
    return number === undefined ? null : rest.trimStart().slice(number.length);
  };
  const rest = text.trimStart();
  if (/^[:=]/.test(rest)) return afterNumber(rest.slice(1));
  if (afterNode(rest, syntax) !== null) return rest;
  if (!rest.startsWith("(")) return afterNumber(rest) ?? rest;
  const inside = afterNumber(rest.slice(1))?.trimStart();
  return inside?.startsWith(")") ? inside.slice(1) : null;
}

/**
 * How many nodes the text lists, or 0 if it has anything else.
 * @param {string} text
 * @param {NodeSyntax} syntax
 * @param {RegExp} separator
 * @param {"never" | "optional" | "required"} numbers Whether a node is followed by its F.
 * @returns {number}
 */
function countNodes(text, syntax, separator, numbers) {
  let count = 0;
  let rest = text;
  while (rest !== "" && rest !== ".") {
    let next = afterNode(rest, syntax);
    if (next !== null) {
      count += 1;
      const afterName = next.trimStart();
      if (numbers !== "never") next = afterListedF(next, syntax);
      if (numbers === "required" && next === afterName) return 0;
    } else if (separator.test(rest)) {
      next = rest.slice(1);
    }
    if (next === null) return 0;
    rest = next;
  }
  return count;
}

/**
 * Whether the text is a sequence of nodes. Names of one letter need nothing between them.
 * @param {string} text
 * @param {NodeSyntax} syntax
 * @returns {boolean}
 */
function isOrder(text, syntax) {
  const letters = syntax.kind === "graph" ? [...text].join(" ") : "";
  return [text, letters].some((spelling) => countNodes(spelling, syntax, PATH_SEPARATOR, "never") > 0);
}

/**
 * Whether a field can be parsed. A blank one can.
 * @param {string} format One of `node`, `number`, `list`, `list-with-f`, `path`, `order` and `cost`.
 * @param {string} typed
 * @param {NodeSyntax} syntax
 * @returns {boolean}
 */
function isReadable(format, typed, syntax) {
  const text = halfwidth(typed);
  if (text === "") return true;
  switch (format) {
    case "node":
      return [text, `(${text})`].some((spelling) => countNodes(spelling, syntax, LIST_SEPARATOR, "never") === 1);
    case "list":
    case "list-with-f": {
      const count = countNodes(text, syntax, LIST_SEPARATOR, format === "list" ? "optional" : "required");
      return count > 0 || EMPTY_LIST.test(text) || /^[ [\]{}]+$/.test(text);
    }
    case "path": {
      const path = text.replace(/ ?= ?\d+(\.\d+)?$/, "");
      return isOrder(path, syntax) || NO_PATH.test(text) || (syntax.kind !== "graph" && MOVES.test(path));
    }
    case "order":
      return isOrder(text, syntax);
    case "cost":
      return FIGURE.test(text) || NO_PATH.test(text);
    default:
      return FIGURE.test(text);
  }
}
