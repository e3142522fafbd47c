// Shows the buttons and the text field that `../controls.rs` and `../frame.rs` ask for.

/* global page */
/* exported showControls, showTextField */

/** These two are as in page.css. A row's height includes the gap. */
const BUTTON_GAP = 3;
const BUTTON_ROW_HEIGHT = 47;
/** More buttons than this would hide the few that a newcomer needs. */
const MAX_COMMANDS = 16;

/** What is shown, as JSON. Building the same buttons again would lose a scroll position or a tap. */
let shownControls = "";

/**
 * @param {Frame} frame
 * @param {Send} send
 */
function showControls({ controls, words }, send) {
  const json = JSON.stringify([controls, window.innerWidth, window.innerHeight]);
  if (json === shownControls) return;
  shownControls = json;

  const focusedLabel = document.activeElement?.closest("#panel button")?.textContent;
  if (!page.panel.classList.contains(controls.size)) page.choices.scrollTop = 0;
  page.panel.className = controls.size;

  // The host knows a button by its position among all of them.
  let count = 0;
  /** @param {ButtonData} data */
  const toElement = (data) => {
    const index = count++;
    return makeButton(data, () => {
      page.more.close();
      send((host) => host.press_button(index));
    });
  };
  page.choices.replaceChildren(...controls.choices.map((row) => makeRow(row.map(toElement))));

  const commands = controls.commands.map(toElement);
  const capacity = controls.size === "toolbar" ? Infinity : commandCapacity();
  if (commands.length > capacity) {
    const close = makeButton({ label: words.close }, () => page.more.close());
    page.more.replaceChildren(...commands.splice(capacity - 1), close);
    commands.push(makeButton({ label: words.more }, () => page.more.showModal()));
  }
  page.commands.replaceChildren(...commands);

  // A screen reader stays on the button that it was on.
  for (const button of page.panel.querySelectorAll("button")) {
    if (button.textContent === focusedLabel) button.focus();
  }
}

/** How many buttons fit in the grid of commands. */
function commandCapacity() {
  const columns = getComputedStyle(page.commands).gridTemplateColumns.split(" ").length;
  const rows = Math.max(1, Math.floor((page.commands.clientHeight + BUTTON_GAP) / BUTTON_ROW_HEIGHT));
  return Math.min(columns * rows, MAX_COMMANDS);
}

/**
 * @param {Partial<ButtonData>} data
 * @param {() => void} onClick
 */
function makeButton({ label = "", isText, isSelected }, onClick) {
  const element = document.createElement(isText ? "span" : "button");
  element.textContent = label;
  if (isSelected) element.setAttribute("aria-current", "true");
  if (!isText) element.addEventListener("click", onClick);
  // If a click gave it the focus, Space and Enter would no longer reach the app.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}

/** @param {HTMLElement[]} buttons */
function makeRow(buttons) {
  const row = document.createElement("div");
  row.className = "row";
  row.append(...buttons);
  return row;
}

/** @param {TextField | null} field */
function showTextField(field) {
  const input = page.textField;
  const wasHidden = input.hidden;
  input.hidden = !field;
  if (!field) return input.blur();

  input.setAttribute("aria-label", field.question);
  // Setting the value would end what an input method is composing.
  if (input.value !== field.text) input.value = field.text;
  if (wasHidden || page.panel.classList.contains("toolbar")) input.focus();
  if (field.isSuggested) input.select();
}
