// Keeps what is typed into each sheet through a reload, and saves it as the text that `check` reads.

function answerOf(form, sheet) {
  // A bar would split a field of the table.
  const typed = (text) => text.replace(/[|｜\s]+/g, " ").trim();
  const lines = (keys) =>
    keys.filter((key) => typed(form.elements[key]?.value ?? "")).map((key) => `${key}: ${typed(form.elements[key].value)}`);
  const cells = (row) => [...row.cells].map((cell) => typed(cell.firstElementChild?.value ?? cell.textContent));
  const rows = [...form.querySelectorAll("tbody tr")].map(cells).filter((row) => row.slice(1).some(Boolean));
  return [
    ...lines(["name", "class", "number"]),
    `sheet: ${sheet}`,
    "",
    ...[["round", "pick", "F", "G", "H", "open list"], ...rows].map((row) => row.join(" | ")),
    "",
    ...lines(["path", "cost", "admissible", "consistent"]),
    "",
  ].join("\n");
}

function save(form, sheet) {
  const name = form.elements.name;
  if (!name.reportValidity()) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([answerOf(form, sheet)], { type: "text/plain;charset=utf-8" }));
  link.download = `sheet-${sheet}-${name.value.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40)}.txt`;
  link.click();
}

for (const form of document.forms) {
  const problem = form.querySelector(".problem").textContent;
  const [key, inputs] = [`astar-lab ${document.documentElement.lang} ${problem}`, [...form.querySelectorAll("input")]];
  const held = (input) => (input.type === "radio" ? "checked" : "value");
  // Some browsers keep nothing for a local file. The sheet still works in those.
  try {
    JSON.parse(localStorage.getItem(key) ?? "[]").forEach((kept, at) => (inputs[at][held(inputs[at])] = kept));
  } catch {}
  form.addEventListener("input", () => {
    try {
      localStorage.setItem(key, JSON.stringify(inputs.map((input) => input[held(input)])));
    } catch {}
  });
  form.elements.name.required = true;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.querySelector("button").addEventListener("click", () => save(form, JSON.parse(problem).sheet));
}
