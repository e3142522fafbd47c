// Replays the steps that astar-lab recorded. There is no search here.
//
// Each step lists the nodes that it changes, and each node has a stack of its states. Stepping
// forward pushes a step's changes, and stepping back pops them.
"use strict";
const byId = (id) => document.getElementById(id);
const { first: firstStep, steps, shorter: shorterPath, places, digit: fontSize, words } = JSON.parse(byId("data").textContent);
const view = byId("view");
const grid = byId("grid");
const layer = document.querySelector("#grid .cells");
const playButton = document.querySelector('[data-key=" "]');
const CELL = 60; // in the drawing's units
const MIN_FONT_SIZE = 10; // in pixels
const cells = new Map(); // for each reached node, its stack of states and its SVG element
const overlay = layer.parentNode.appendChild(document.createElementNS(layer.namespaceURI, "g"));
let stepIndex = -1;
let playTimer = null;
let urlRetryTimer = null;
let tapped = null;
let wantsWhole = false;

function changeNode(id, update) {
  if (!cells.has(id)) {
    const node = layer.appendChild(document.createElementNS(layer.namespaceURI, "g"));
    cells.set(id, { states: [], node, stale: true });
  }
  update(cells.get(id).states);
  cells.get(id).stale = true;
}

function goToStep(target) {
  target = Math.max(0, Math.min(steps.length - 1, target));
  while (stepIndex < target) steps[++stepIndex].cells.forEach((cell) => changeNode(cell.id, (states) => states.push(cell)));
  while (stepIndex > target) steps[stepIndex--].cells.forEach((cell) => changeNode(cell.id, (states) => states.pop()));
  draw(steps[stepIndex]);
  scrollToFocus();
  saveStepInUrl();
}

// Safari throws when the URL changes too often, so a failed update is tried again later.
function saveStepInUrl() {
  clearTimeout(urlRetryTimer);
  try {
    history.replaceState(null, "", `#step=${stepIndex}`);
  } catch {
    urlRetryTimer = setTimeout(saveStepInUrl, 2000);
  }
}

function stepInUrl() {
  const found = location.hash.match(/^#step=(\d+)$/);
  return found ? Number(found[1]) : null;
}

function element(tag, content, className = "") {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...content);
  return node;
}

// A graph or a tree lists a box for each node. On a grid, a cell's name gives its coordinates.
const boxes = new Map(places.boxes);
const coordinatesOf = (id) => id.match(/\d+/g).map(Number);
const boxOf = (id) => boxes.get(id) ?? [...coordinatesOf(id).map((index) => index * CELL), CELL, CELL];
const isWall = (id) => !boxes.has(id) && places.rows[coordinatesOf(id)[1]][coordinatesOf(id)[0]] === "#";

function idAt(x, y) {
  const [column, row] = [x, y].map((units) => Math.floor(units / CELL));
  if (places.rows) return places.rows[row]?.[column] ? `(${column},${row})` : null;
  const containsPoint = ([, [left, top, width, height]]) => x >= left && x <= left + width && y >= top && y <= top + height;
  return [...boxes].find(containsPoint)?.[0] ?? null;
}

// In narration, a node's name comes between two invisible characters.
const withBoldNames = (text) => text.split(/[\u2063\u2064]/).map((run, index) => (index % 2 ? element("b", [run]) : run));

function draw(step) {
  const lists = { open: [], closed: [] };
  for (const entry of cells.values()) {
    const cell = entry.states.at(-1);
    if (entry.stale) entry.node.innerHTML = cell ? cell.svg : "";
    entry.stale = false;
    if (!cell) continue;
    const tied = cell.open && cell.f === step.tie && cell.id !== step.about;
    entry.node.classList.toggle("tied", tied);
    lists[cell.open ? "open" : "closed"].push(tied ? { ...cell, role: "Tied" } : cell);
  }
  for (const [name, list] of Object.entries(lists)) {
    list.sort((a, b) => (a.order < b.order ? -1 : 1));
    drawList(name, list);
  }
  byId("say").replaceChildren(...step.say.map(([tone, text]) => element("p", withBoldNames(text), tone)));
  byId("caption").textContent = step.caption;
  byId("bar").value = stepIndex;
  drawTapped();
}

function drawList(name, list) {
  const body = byId(name);
  body.replaceChildren(...list.map((cell) => element("tr", cell.row.map((text) => element("td", [text])), cell.role)));
  byId(name + "-count").textContent = list.length;
  const box = body.closest(".list");
  const row = body.children[list.findIndex((cell) => cell.id === tapped)] ?? body.querySelector(".Current, .Added, .Improved, .Rerouted");
  if (row) box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  else box.scrollTop = name === "closed" ? box.scrollHeight : 0;
}

// Outlines and explains the tapped node. The last step also shows any shorter path.
function drawTapped() {
  overlay.innerHTML = stepIndex === steps.length - 1 ? shorterPath : "";
  byId("why").className = tapped ? "told" : "";
  byId("why").textContent = words.tap;
  if (!tapped) return;
  const [x, y, width, height] = boxOf(tapped);
  overlay.innerHTML += `<rect id="tapped" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
  const fallback = `${tapped} ${isWall(tapped) ? words.wall : words.unreached}`;
  byId("why").replaceChildren(...withBoldNames(cells.get(tapped)?.states.at(-1)?.why ?? fallback));
}

// A map whose numbers would be too small to read is enlarged and scrolls, unless the reader has
// asked to see all of it.
function fitDrawing() {
  const { width, height } = grid.viewBox.baseVal;
  const scale = Math.min(view.offsetWidth / width, view.offsetHeight / height);
  const isSmall = scale * fontSize < MIN_FONT_SIZE;
  const zoom = isSmall && !wantsWhole ? (1.2 * MIN_FONT_SIZE) / fontSize : null;
  grid.style.width = zoom ? `${width * zoom}px` : "";
  grid.style.height = zoom ? `${height * zoom}px` : "";
  byId("zoom").hidden = !isSmall;
  byId("zoom").textContent = wantsWhole ? words.zoom : words.whole;
  scrollToFocus();
}

// Scrolls only when the node that the step is about nears an edge, so that the picture mostly holds still.
function scrollToFocus() {
  const [x, y, width, height] = boxOf(steps[stepIndex].about);
  const toScreen = layer.getScreenCTM();
  const center = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toScreen);
  const box = view.getBoundingClientRect();
  const margin = 1.5 * CELL * toScreen.a;
  const shift = (place, from, to) => (place < from + margin || place > to - margin ? place - (from + to) / 2 : 0);
  view.scrollBy(shift(center.x, box.left, box.right), shift(center.y, box.top, box.bottom));
}

// The nearest step that ends a round, forward (1) or back (-1).
function nextRoundEnd(direction) {
  let target = stepIndex + direction;
  while (steps[target] && !steps[target].endsRound) target += direction;
  return target;
}

function setPlaying(isPlaying) {
  clearInterval(playTimer);
  playTimer = isPlaying ? setInterval(advance, 800) : null;
  playButton.textContent = isPlaying ? "❚❚" : "▶";
  playButton.title = isPlaying ? words.pause : words.play;
  playButton.setAttribute("aria-label", playButton.title);
}

function advance() {
  goToStep(stepIndex + 1);
  if (stepIndex === steps.length - 1) setPlaying(false);
}

const targetStepByKey = {
  ArrowRight: () => stepIndex + 1,
  PageDown: () => stepIndex + 1,
  ArrowLeft: () => stepIndex - 1,
  PageUp: () => stepIndex - 1,
  ArrowDown: () => nextRoundEnd(1),
  ArrowUp: () => nextRoundEnd(-1),
  Home: () => 0,
  End: () => steps.length - 1,
};

// Returns whether the page uses this key.
function press(key) {
  if (key === " ") {
    if (!playTimer && stepIndex === steps.length - 1) goToStep(0);
    setPlaying(!playTimer);
  } else if (key in targetStepByKey) {
    setPlaying(false);
    goToStep(targetStepByKey[key]());
  } else {
    return false;
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  // Space presses the button that has the focus.
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!event.altKey && !event.ctrlKey && !event.metaKey && !pressesButton && press(event.key)) event.preventDefault();
});
for (const button of document.querySelectorAll("[data-key]")) {
  button.onclick = () => press(button.dataset.key);
}
grid.onclick = (event) => {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(layer.getScreenCTM().inverse());
  const id = idAt(point.x, point.y);
  tapped = id === tapped ? null : id;
  draw(steps[stepIndex]);
};
byId("zoom").onclick = () => {
  wantsWhole = !wantsWhole;
  fitDrawing();
};
byId("bar").max = steps.length - 1;
byId("bar").oninput = (event) => goToStep(Number(event.target.value));
addEventListener("resize", fitDrawing);
addEventListener("hashchange", () => goToStep(stepInUrl() ?? stepIndex));
goToStep(stepInUrl() ?? firstStep ?? 0);
fitDrawing();
