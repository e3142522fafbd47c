// Replays the steps that astar-lab recorded. There is no search here.
"use strict";
const byId = (id) => document.getElementById(id);
const { first, steps } = JSON.parse(byId("data").textContent);
const layer = document.querySelector("#grid .cells");
const cells = new Map(); // each reached cell's states so far, and its place in the drawing
let at = -1;
let timer = null;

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
}

function element(tag, content, className = "") {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...content);
  return node;
}

function draw(step) {
  const lists = { open: [], closed: [] };
  for (const entry of cells.values()) {
    const cell = entry.states.at(-1);
    if (entry.stale) entry.node.innerHTML = cell ? cell.svg : "";
    entry.stale = false;
    if (!cell) continue;
    const tied = cell.open && cell.f === step.tie && cell.id !== step.next;
    entry.node.classList.toggle("tied", tied);
    lists[cell.open ? "open" : "closed"].push(tied ? { ...cell, row: ["=", ...cell.row.slice(1)] } : cell);
  }
  for (const [name, list] of Object.entries(lists)) {
    list.sort((a, b) => (b.id === step.next) - (a.id === step.next) || (a.order < b.order ? -1 : 1));
    byId(name).replaceChildren(...list.map((cell) => element("tr", cell.row.map((text) => element("td", [text])))));
    byId(name + "-count").textContent = list.length;
  }
  byId("closed").closest(".list").scrollTop = 1e9;
  byId("say").replaceChildren(...step.say.map(([tone, text]) => element("p", [text], tone)));
  byId("caption").textContent = step.caption;
  byId("bar").value = at;
}

function roundEnd(way) {
  let target = at + way;
  while (steps[target] && !steps[target].endsRound) target += way;
  return target;
}

function pause() {
  clearInterval(timer);
  timer = null;
}

function play() {
  if (at === steps.length - 1) go(0);
  timer = setInterval(() => (at < steps.length - 1 ? go(at + 1) : pause()), 800);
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
    timer ? pause() : play();
  } else if (key in targets) {
    pause();
    go(targets[key]());
  } else {
    return false;
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey && press(event.key)) event.preventDefault();
});
for (const button of document.querySelectorAll("button")) {
  button.onclick = () => press(button.dataset.key) && button.blur();
}
byId("bar").max = steps.length - 1;
byId("bar").oninput = (event) => go(Number(event.target.value));
go(first ?? 0);
