// Replays the steps that astar-lab recorded. There is no search here.
"use strict";
const byId = (id) => document.getElementById(id);
const { first, steps, shorter, places, digit, words } = JSON.parse(byId("data").textContent);
const [view, grid, layer] = [byId("view"), byId("grid"), document.querySelector("#grid .cells")];
const playButton = document.querySelector('[data-key=" "]');
const CELL = 60; // in the drawing's units
const LEAST_DIGIT = 10; // in pixels
const cells = new Map(); // each reached cell's states so far, and its place in the drawing
const overlay = layer.parentNode.appendChild(document.createElementNS(layer.namespaceURI, "g"));
let at = -1;
let timer = null;
let addressTimer = null;
let tapped = null;
let wantsWhole = false;

function change(id, update) {
  if (!cells.has(id)) {
    const node = layer.appendChild(document.createElementNS(layer.namespaceURI, "g"));
    cells.set(id, { states: [], node, stale: true });
  }
  update(cells.get(id).states);
  cells.get(id).stale = true;
}

function go(target) {
  target = Math.max(0, Math.min(steps.length - 1, target));
  while (at < target) steps[++at].cells.forEach((cell) => change(cell.id, (states) => states.push(cell)));
  while (at > target) steps[at--].cells.forEach((cell) => change(cell.id, (states) => states.pop()));
  draw(steps[at]);
  follow();
  keepInAddress();
}

// Safari throws when the address changes too often, so a refused change is tried again later.
function keepInAddress() {
  clearTimeout(addressTimer);
  try {
    history.replaceState(null, "", `#step=${at}`);
  } catch {
    addressTimer = setTimeout(keepInAddress, 2000);
  }
}

function stepInAddress() {
  const found = location.hash.match(/^#step=(\d+)$/);
  return found ? Number(found[1]) : null;
}

function element(tag, content, className = "") {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...content);
  return node;
}

// A grid has its rows, and a graph a box for each node.
const boxes = new Map(places.boxes);
const placeOf = (id) => id.match(/\d+/g).map(Number);
const boxOf = (id) => boxes.get(id) ?? [...placeOf(id).map((at) => at * CELL), CELL, CELL];
const isWall = (id) => !boxes.has(id) && places.rows[placeOf(id)[1]][placeOf(id)[0]] === "#";

function idAt(x, y) {
  const [column, row] = [x, y].map((units) => Math.floor(units / CELL));
  if (places.rows) return places.rows[row]?.[column] ? `(${column},${row})` : null;
  const holds = ([, [left, top, width, height]]) => x >= left && x <= left + width && y >= top && y <= top + height;
  return [...boxes].find(holds)?.[0] ?? null;
}

// A node's name comes between two invisible marks.
const styled = (text) => text.split(/[\u2063\u2064]/).map((run, index) => (index % 2 ? element("b", [run]) : run));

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
  byId("say").replaceChildren(...step.say.map(([tone, text]) => element("p", styled(text), tone)));
  byId("caption").textContent = step.caption;
  byId("bar").value = at;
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

function drawTapped() {
  overlay.innerHTML = at === steps.length - 1 ? shorter : "";
  byId("why").className = tapped ? "told" : "";
  byId("why").textContent = words.tap;
  if (!tapped) return;
  const [x, y, width, height] = boxOf(tapped);
  overlay.innerHTML += `<rect id="tapped" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
  const without = `${tapped} ${isWall(tapped) ? words.wall : words.unreached}`;
  byId("why").replaceChildren(...styled(cells.get(tapped)?.states.at(-1)?.why ?? without));
}

// A map whose numbers would be too small is drawn larger than its box, unless it is wanted whole.
function fit() {
  const { width, height } = grid.viewBox.baseVal;
  const scale = Math.min(view.offsetWidth / width, view.offsetHeight / height);
  const isSmall = scale * digit < LEAST_DIGIT;
  const zoom = isSmall && !wantsWhole ? (1.2 * LEAST_DIGIT) / digit : null;
  grid.style.width = zoom ? `${width * zoom}px` : "";
  grid.style.height = zoom ? `${height * zoom}px` : "";
  byId("zoom").hidden = !isSmall;
  byId("zoom").textContent = wantsWhole ? words.zoom : words.whole;
  follow();
}

// Scrolls only when the cell in question nears an edge, so that the picture mostly holds still.
function follow() {
  const [x, y, width, height] = boxOf(steps[at].about);
  const toScreen = layer.getScreenCTM();
  const center = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toScreen);
  const box = view.getBoundingClientRect();
  const margin = 1.5 * CELL * toScreen.a;
  const shift = (place, from, to) => (place < from + margin || place > to - margin ? place - (from + to) / 2 : 0);
  view.scrollBy(shift(center.x, box.left, box.right), shift(center.y, box.top, box.bottom));
}

function roundEnd(way) {
  let target = at + way;
  while (steps[target] && !steps[target].endsRound) target += way;
  return target;
}

function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = isPlaying ? setInterval(advance, 800) : null;
  playButton.textContent = isPlaying ? "❚❚" : "▶";
  playButton.title = isPlaying ? words.pause : words.play;
  playButton.setAttribute("aria-label", playButton.title);
}

function advance() {
  go(at + 1);
  if (at === steps.length - 1) setPlaying(false);
}

const targets = {
  ArrowRight: () => at + 1,
  PageDown: () => at + 1,
  ArrowLeft: () => at - 1,
  PageUp: () => at - 1,
  ArrowDown: () => roundEnd(1),
  ArrowUp: () => roundEnd(-1),
  Home: () => 0,
  End: () => steps.length - 1,
};

function press(key) {
  if (key === " ") {
    if (!timer && at === steps.length - 1) go(0);
    setPlaying(!timer);
  } else if (key in targets) {
    setPlaying(false);
    go(targets[key]());
  } else {
    return false;
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  // Space presses the button that has the focus.
  const isButtons = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!event.altKey && !event.ctrlKey && !event.metaKey && !isButtons && press(event.key)) event.preventDefault();
});
for (const button of document.querySelectorAll("[data-key]")) {
  button.onclick = () => press(button.dataset.key);
}
grid.onclick = (event) => {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(layer.getScreenCTM().inverse());
  const id = idAt(point.x, point.y);
  tapped = id === tapped ? null : id;
  draw(steps[at]);
};
byId("zoom").onclick = () => {
  wantsWhole = !wantsWhole;
  fit();
};
byId("bar").max = steps.length - 1;
byId("bar").oninput = (event) => go(Number(event.target.value));
addEventListener("resize", fit);
addEventListener("hashchange", () => go(stepInAddress() ?? at));
go(stepInAddress() ?? first ?? 0);
fit();
