// Replays the steps that astar-lab recorded. There is no search here.
//
// Each step lists the nodes that it changes, and each node has a stack of its states. Stepping
// forward pushes a step's changes, and stepping back pops them.
const byId = (id) => document.getElementById(id);
const { first: firstStep, steps, drawings, words } = JSON.parse(byId("data").textContent);
const picture = new Picture(byId("view"), byId("grid"), drawings[0]);
const playButton = document.querySelector('[data-key=" "]');
const stacks = new Map(); // for each node, its states so far
let stepIndex = -1;
let playTimer = null;
let urlRetryTimer = null;
let inspected = null;

function stackOf(id) {
  if (!stacks.has(id)) stacks.set(id, []);
  return stacks.get(id);
}

function goToStep(target) {
  target = Math.max(0, Math.min(steps.length - 1, target));
  while (stepIndex < target) steps[++stepIndex].cells.forEach((cell) => stackOf(cell.id).push(cell));
  while (stepIndex > target) steps[stepIndex--].cells.forEach((cell) => stackOf(cell.id).pop());
  draw();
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

// In narration, a node's name comes between two invisible characters.
const withBoldNames = (text) => text.split(/[\u2063\u2064]/).map((run, index) => (index % 2 ? element("b", [run]) : run));

// A node's state at this step. Whatever an earlier iteration has left behind does not count.
function stateOf(id) {
  const cell = stacks.get(id)?.at(-1);
  return cell?.iteration === steps[stepIndex].iteration ? cell : undefined;
}

// The open and the closed list at this step, each in its order, and the reached nodes that are in neither.
function currentLists() {
  const step = steps[stepIndex];
  const lists = { open: [], closed: [], neither: [] };
  for (const id of stacks.keys()) {
    const cell = stateOf(id);
    if (!cell) continue;
    const isTied = cell.list === "open" && cell.f === step.tie && cell.id !== step.about;
    lists[cell.list].push(isTied ? { ...cell, role: "Tied" } : cell);
  }
  for (const list of Object.values(lists)) list.sort((a, b) => (a.order < b.order ? -1 : 1));
  return lists;
}

function draw() {
  const step = steps[stepIndex];
  const isResult = stepIndex === steps.length - 1;
  const { open, closed, neither } = currentLists();
  drawList("open", open);
  drawList("closed", closed);
  byId("caption").textContent = step.caption;
  byId("bar").value = stepIndex;
  byId("legend-at-result").innerHTML = isResult ? byId("result-legend").innerHTML : "";
  drawStory(step);

  const nodes = new Map([...closed, ...open, ...neither].map((cell) => [cell.id, { svg: cell.svg, parent: cell.row.at(-1), isTied: cell.role === "Tied" }]));
  picture.useDrawings(drawings[step.iteration ?? 0]);
  picture.show({ nodes, about: step.about, neighbors: step.neighbors, inspected, isResult });
  byId("zoom").hidden = !picture.isTooLarge;
  byId("zoom").textContent = picture.wantsWhole ? words.zoom : words.whole;
}

// If the narration does not fit above the buttons, the hint goes, then the sentences take their
// short forms, and then the font shrinks.
function drawStory(step) {
  byId("why").className = inspected ? "told" : "";
  byId("why").replaceChildren(...withBoldNames(inspected ? explain(inspected) : words.tap));
  for (let attempt = 0; attempt < 4; attempt++) {
    const isShort = attempt >= 2;
    byId("why").hidden = attempt >= 1 && !inspected;
    byId("say").style.fontSize = attempt >= 3 ? "0.85em" : "";
    const paragraph = ([tone, text, shortText]) => element("p", withBoldNames((isShort && shortText) || text), tone);
    byId("say").replaceChildren(...step.say.map(paragraph));
    if (byId("story").scrollHeight <= byId("story").clientHeight) break;
  }
}

function explain(id) {
  return stateOf(id)?.why ?? `${id} ${picture.isWall(id) ? words.wall : words.unreached}`;
}

// Moves on to the next node of the lists (1) or the previous one (-1), beginning at the step's own.
function inspectNext(direction) {
  const { open, closed, neither } = currentLists();
  const ids = [...open, ...closed, ...neither].map((cell) => cell.id);
  const index = ids.indexOf(inspected);
  inspected = index < 0 ? steps[stepIndex].about : ids.at((index + direction) % ids.length);
  draw();
  picture.scrollTo([inspected]);
}

function drawList(name, list) {
  const body = byId(name);
  body.replaceChildren(...list.map((cell) => element("tr", cell.row.map((text) => element("td", [text])), cell.role)));
  byId(name + "-count").textContent = list.length;
  const box = body.closest(".list");
  const row = body.children[list.findIndex((cell) => cell.id === inspected)] ?? body.querySelector(".Current");
  // Otherwise the open list shows its top, which has the next pick.
  if (row) box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  else box.scrollTop = name === "closed" ? box.scrollHeight : 0;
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
  } else if (key === "i" || key === "I") {
    inspectNext(key === "i" ? 1 : -1);
  } else if (key === "Escape") {
    inspected = null;
    draw();
  } else {
    return false;
  }
  return true;
}

document.addEventListener("keydown", (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey && press(event.key)) event.preventDefault();
});
// Space always plays. Some browsers would also press the button that has the focus, on release.
document.addEventListener("keyup", (event) => {
  if (event.key === " ") event.preventDefault();
});
for (const button of document.querySelectorAll("[data-key]")) {
  button.onclick = () => press(button.dataset.key);
}
byId("grid").onclick = (event) => {
  const id = picture.nodeAt(event.clientX, event.clientY);
  inspected = id === inspected ? null : id;
  draw();
  // The reader may have scrolled away from the step's nodes to reach this one.
  if (id) picture.scrollTo([id]);
};
byId("zoom").onclick = () => {
  picture.wantsWhole = !picture.wantsWhole;
  draw();
};
byId("bar").max = steps.length - 1;
byId("bar").oninput = (event) => {
  setPlaying(false);
  goToStep(Number(event.target.value));
};
addEventListener("resize", draw);
addEventListener("hashchange", () => goToStep(stepInUrl() ?? stepIndex));
goToStep(stepInUrl() ?? firstStep ?? 0);
// Showing the button for the whole map can change the room for the drawing.
draw();
