// Keeps a draft of each sheet in local storage, so that it survives a reload, and downloads the
// answer as the text file that `check` reads.

// The text of the answer: "key: value" lines around a table whose columns are separated by bars.
function answerText(form, sheet) {
  // A typed bar would split a column of the table, so it becomes a space.
  const cleaned = (text) => text.replace(/[|｜\s]+/g, " ").trim();
  const fieldLines = (keys) =>
    keys.filter((key) => cleaned(form.elements[key]?.value ?? "")).map((key) => `${key}: ${cleaned(form.elements[key].value)}`);
  const cells = (row) => [...row.cells].map((cell) => cleaned(cell.firstElementChild?.value ?? cell.textContent));
  const rows = [...form.querySelectorAll("tbody tr")].map(cells).filter((row) => row.slice(1).some(Boolean));
  return [
    ...fieldLines(["name", "class", "number"]),
    `sheet: ${sheet}`,
    "",
    ...[["round", "pick", "F", "G", "H", "open list"], ...rows].map((row) => row.join(" | ")),
    "",
    ...fieldLines(["path", "cost", "admissible", "consistent"]),
    "",
  ].join("\n");
}

function downloadAnswer(form, sheet) {
  const name = form.elements.name;
  if (!name.reportValidity()) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([answerText(form, sheet)], { type: "text/plain;charset=utf-8" }));
  link.download = `sheet-${sheet}-${name.value.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40)}.txt`;
  link.click();
}

for (const form of document.forms) {
  const problem = form.querySelector(".problem").textContent;
  // Existing drafts depend on this key, and on the order of the inputs.
  const draftKey = `astar-lab ${document.documentElement.lang} ${problem}`;
  const inputs = [...form.querySelectorAll("input")];
  const valueProperty = (input) => (input.type === "radio" ? "checked" : "value");
  // Some browsers have no local storage for a local file. The sheet still works in those.
  try {
    JSON.parse(localStorage.getItem(draftKey) ?? "[]").forEach((value, index) => (inputs[index][valueProperty(inputs[index])] = value));
  } catch {}
  form.addEventListener("input", () => {
    try {
      localStorage.setItem(draftKey, JSON.stringify(inputs.map((input) => input[valueProperty(input)])));
    } catch {}
  });
  form.elements.name.required = true;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.querySelector("button").addEventListener("click", () => downloadAnswer(form, JSON.parse(problem).sheet));
}
