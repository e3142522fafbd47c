// The page with a keyboard and a mouse: editing, links, files, and what it keeps.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const zlib = require("node:zlib");
const { after, before, test } = require("node:test");
const { ROOT, PAGE_URL, IS_FIREFOX, DESKTOP_80X24, Tab, eventually, launch, sleep } = require("./support.js");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Each test has a fresh profile. */
async function open(address, ...rest) {
  return Tab.open(await browser.createBrowserContext(), address, ...rest);
}

/** Drags the mouse from the first lesson's cell (4,0) to its cell (4,2). */
async function drawWall(tab) {
  const from = await tab.pointOf("goal", -8, -6);
  const to = await tab.pointOf("goal", -8, 0);
  await tab.page.mouse.move(from.x, from.y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(to.x, to.y);
  await tab.page.mouse.up();
}
const EDITED_GRID = "....#..\n...##..\n.S.##G.\n...#...\n.......\n";

async function save(tab) {
  return tab.download(async () => {
    await tab.tap("save");
    await tab.press("Enter");
  });
}

function paste(tab, text) {
  return tab.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
  }, text);
}

function drop(tab, name, bytes) {
  return tab.page.evaluate(
    (name, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([typeof bytes === "string" ? bytes : new Uint8Array(bytes)], name));
      document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    },
    name,
    bytes,
  );
}

test("the page loads nothing else, offers no way to quit, and speaks the browser's language", async () => {
  const tab = await open("", DESKTOP_80X24, () => Object.defineProperty(navigator, "languages", { value: ["fr", "zh-TW", "en"] }));
  await tab.shows("按 → 进入下一步");
  assert.doesNotMatch(await tab.screen(), /退出/);
  assert.deepEqual(await tab.page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name)), []);
  await tab.press("l", "ArrowRight");
  assert.match(await tab.narration(), /\(1,2\)/);
  assert.equal(await tab.page.$eval("#narration", (element) => element.ariaLive), "polite");
});

test("a wall that is drawn with the mouse is saved as a download", async () => {
  const tab = await open("");
  await drawWall(tab);
  const file = await save(tab);
  assert.equal(file.name, "wall.txt");
  assert.ok(file.text.endsWith(EDITED_GRID), file.text);
  await tab.shows("Saved wall.txt");

  const picture = await tab.download(() => tab.press("p", "Enter"));
  assert.equal(picture.name, "wall.svg");
  assert.match(picture.text, /<svg/);
});

test("a copied link opens the same map, rules and step in a fresh profile", async () => {
  const tab = await open("");
  await drawWall(tab);
  await tab.press("r", "ArrowDown", "ArrowRight", "Escape", "ArrowDown", "ArrowDown", "ArrowRight", "Tab", "ArrowRight");
  await tab.tap("copy link");
  const link = await tab.page.$eval("#notice-text", (element) => element.value);
  assert.match(link, /#map=[\w-]+&round=3&phase=close$/);

  const student = await open(link);
  // Only the mark of unsaved edits differs.
  const words = async (tab) => (await tab.screen()).split("\n").slice(0, -1).join(" ").replace("*", "").split(/\s+/);
  await student.shows("Dijkstra");
  assert.deepEqual(await words(student), await words(tab));
});

test("an address opens its lesson, and a new one is followed without a reload", async () => {
  const tab = await open("lesson=romania&round=3&lang=zh");
  await tab.shows("第 3 轮");
  await tab.shows("Rimnicu");
  await tab.page.evaluate(() => (location.hash = "practice&lang=en"));
  await tab.shows("Question 1");
});

test("the browser's Back returns to the last lesson", async () => {
  const tab = await open("lesson=1");
  const hash = () => tab.page.evaluate(() => location.hash);
  await eventually(async () => assert.equal(await hash(), "#lesson=wall"));
  for (const key of ["m", "ArrowDown", "Enter"]) await tab.press(key);
  await eventually(async () => assert.notEqual(await hash(), "#lesson=wall"));
  await tab.page.evaluate(() => history.back());
  await tab.shows("A wall in the way");
});

test("a damaged, oversized or hostile address gets a message", async () => {
  const packed = (text) => zlib.deflateSync(text).toString("base64url");
  const tab = await open("");
  for (const [address, message] of [
    [`map=${packed("S...G").slice(0, -3)}`, "damaged"],
    [`map=${packed(".".repeat(5e6))}`, "the limit is 4 MB"],
    [`map=${packed(`S${".".repeat(2000)}G`)}`, "the limit is 1024 cells a side"],
    ["lesson=<img src=x onerror=alert(1)>", "“lesson=<img src=x"],
    [`map=${packed("title: </pre><b id=bold>x\n\nS.G")}`, "</pre><b id=bold>x"],
  ]) {
    await tab.go(address);
    await tab.shows(message);
    assert.equal(await tab.page.$("img, #bold"), null);
  }
});

test("a page that is saved with a map opens on that map", async () => {
  const tab = await open("round=2");
  await drawWall(tab);
  const { name, text } = await tab.download(() => tab.tap("save as a page"));
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "astar-lab-"));
  fs.writeFileSync(path.join(folder, name), text);

  const student = await open(pathToFileURL(path.join(folder, "wall.html")).href);
  await student.shows("Round 2");
  assert.ok((await save(student)).text.endsWith(EDITED_GRID));
  fs.rmSync(folder, { recursive: true });
});

test("files open by the button, by a drop and by a paste", async () => {
  const tab = await open("");
  if (IS_FIREFOX) {
    await (await tab.page.$("#file-chooser")).uploadFile(path.join(ROOT, "examples/maze.csv"));
  } else {
    const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.tap("open a file")]);
    await chooser.accept([path.join(ROOT, "examples/maze.csv")]);
  }
  await tab.shows("maze.csv");

  await drop(tab, "roads.dot", fs.readFileSync(path.join(ROOT, "tests/fixtures/released.dot"), "utf8"));
  await tab.shows("read as DOT");
  await drop(tab, "utf-16.txt", [...Buffer.from("\ufefftitle: 迷宫\r\n\r\nS.#\r\n..G\r\n", "utf16le")]);
  await tab.shows("迷宫");
  await drop(tab, "empty.txt", "");
  await tab.shows("empty.txt");
  await paste(tab, "start: Home\ngoal: School\nHome -> School: 7");
  await tab.shows("School");
});

test("a prompt takes Chinese from an input method", async () => {
  const tab = await open("");
  await tab.press("w", "ArrowUp", "Enter");
  for (const character of "第一课") await tab.page.keyboard.sendCharacter(character);
  await tab.press("Enter", "Escape", "ArrowRight");
  await tab.shows("A wall in the way第一课*");
  await tab.shows("Round 1");
});

test("a grid that is too large for a browser is refused", async () => {
  const tab = await open("");
  await tab.press("e", "z");
  await tab.page.keyboard.type("2000x9");
  await tab.press("Enter");
  await tab.shows("the limit is 1024 cells a side");
});

test("unsaved edits survive a reload, and a second tab takes none of them away", async () => {
  const tab = await open("round=2");
  await drawWall(tab);
  await tab.reload();
  await tab.shows("These are the edits from last time");
  await tab.shows("Round 2");

  const second = await Tab.open(tab.page.browserContext(), "");
  await second.shows("press y to open them");
  await second.press("y");
  assert.ok((await save(second)).text.endsWith(EDITED_GRID));

  await tab.page.bringToFront();
  await eventually(async () => assert.equal(await tab.page.evaluate(() => localStorage.length), 1));
  await tab.reload();
  assert.ok((await save(tab)).text.endsWith(EDITED_GRID));
  assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
});

test("the answers in two tabs add up", async () => {
  const first = await open("practice&skill=pick&seed=1");
  const second = await Tab.open(first.page.browserContext(), "practice&skill=pick&seed=1");
  await second.press("g", "Enter");
  // Another tab sees a change a moment later.
  await eventually(async () => assert.match(await first.page.evaluate(() => localStorage["astar-lab.practice"]), /"streak": 1/));
  await first.page.bringToFront();
  await first.press("g", "Enter");
  await first.shows("●●○○○○○");
});

test("without storage, it works and says that nothing is kept", async () => {
  const forbidStorage = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const tab = await open("", DESKTOP_80X24, forbidStorage);
  await tab.shows("This browser keeps nothing");
  await drawWall(tab);
  assert.ok((await save(tab)).text.endsWith(EDITED_GRID));
  await tab.go("practice&skill=pick&seed=1");
  await tab.shows("cannot be saved");
  await tab.press("g", "Enter");
  await tab.shows("●○○○○○○");
});

test("a crash shows a message and keeps the edits", async () => {
  // A panic ends in a trap, which this makes happen at the next key.
  const trapOnDemand = () => {
    const encodeInto = TextEncoder.prototype.encodeInto;
    TextEncoder.prototype.encodeInto = function (text, view) {
      if (text === "é") throw new WebAssembly.RuntimeError("unreachable");
      return encodeInto.call(this, text, view);
    };
  };
  const tab = await open("", DESKTOP_80X24, trapOnDemand);
  await drawWall(tab);
  await tab.page.evaluate(() => document.dispatchEvent(new KeyboardEvent("keydown", { key: "é" })));
  assert.match(await tab.page.$eval("#notice[open]", (element) => element.textContent), /has crashed/);
  assert.ok((await tab.page.$eval("#notice-text", (element) => element.value)).endsWith(EDITED_GRID));
  await tab.reload();
  await tab.shows("the edits from last time");
});

test("the browser keeps its own keys, and the canvas has a pixel for each of the device's", async () => {
  const tab = await open("", { ...DESKTOP_80X24, deviceScaleFactor: 1.5 });
  const isTaken = (key, ctrlKey) =>
    tab.page.evaluate((init) => !document.dispatchEvent(new KeyboardEvent("keydown", init)), { key, ctrlKey, cancelable: true });
  for (const key of ["+", "-", "0", "c", "v", "l", "r"]) assert.equal(await isTaken(key, true), false, key);
  assert.equal(await isTaken("F5", false), false);
  assert.equal(await isTaken("s", true), true);
  assert.equal((await tab.canvas()).pixelWidth, DESKTOP_80X24.width * 1.5);
});

test("playing goes on by itself, and then nothing runs", async () => {
  const countTimers = () => {
    const { setTimeout } = window;
    window.timerCount = 0;
    window.setTimeout = (...rest) => (window.timerCount++, setTimeout(...rest));
  };
  const tab = await open(`${PAGE_URL}#round=11`, DESKTOP_80X24, countTimers);
  await tab.press(" ");
  await tab.shows("Result");
  await eventually(async () => assert.match(await tab.page.evaluate(() => location.hash), /round=end/));
  const count = await tab.page.evaluate(() => window.timerCount);
  await sleep(1000);
  assert.equal(await tab.page.evaluate(() => window.timerCount), count);
});
