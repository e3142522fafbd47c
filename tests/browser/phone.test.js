// The page on an emulated phone, operated by touch alone.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { ROOT, IS_FIREFOX, LANDSCAPE, PORTRAIT, Tab, launch, sleep } = require("./support.js");

const LESSON_COUNT = fs.readdirSync(path.join(ROOT, "maps")).filter((name) => /^\d/.test(name)).length;
const options = { skip: IS_FIREFOX && "only Chromium can be made to emulate a phone" };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function open(address, viewport = PORTRAIT) {
  return Tab.open(await browser.createBrowserContext(), address, viewport);
}

async function assertIsLegible(tab) {
  assert.ok((await tab.canvas()).fontSize > 10.99);
  assert.doesNotMatch(await tab.screen(), /enlarge the window|[Pp]ress |[Cc]lick/);
  for (const { label, width, height, isCut } of await tab.buttons()) {
    assert.ok(width >= 44 && height >= 44 && !isCut && label.trim(), `"${label}" is ${width}x${height}`);
  }
}

/** Moves each finger from its first point to its second. */
async function moveFingers(tab, ...strokes) {
  const session = await tab.page.createCDPSession();
  const send = (type, fraction) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: strokes.map(([from, to], id) => ({ id, x: from.x + fraction * (to.x - from.x), y: from.y + fraction * (to.y - from.y) })),
    });
  await send("touchStart", 0);
  for (let step = 1; step <= 8; step++) await send("touchMove", step / 8).then(() => sleep(20));
  // The fingers rest before they lift. Otherwise Chromium may take the next tap for the end of a fling.
  await sleep(150);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

for (const viewport of [PORTRAIT, LANDSCAPE]) {
  test(`every lesson can be followed at ${viewport.width}x${viewport.height}`, options, async () => {
    const tab = await open("", viewport);
    for (let number = 1; number <= LESSON_COUNT; number++) {
      await tab.tap("maps");
      await assertIsLegible(tab);
      await tab.tap(`${number}`);
      await tab.shows("Before round 1");
      await assertIsLegible(tab);
      for (let step = 0; step < 4; step++) await tab.tap("next");
      await tab.shows("Round 2");
      await tab.shows("Open list");
      await tab.tap("result");
      await tab.shows("Result");
      await assertIsLegible(tab);
    }
  });
}

test("a finger draws a wall, by a tap and by a stroke", options, async () => {
  const tab = await open("");
  const stroke = [await tab.pointOf("goal", -8, -6), await tab.pointOf("goal", -8, 0)];
  await tab.tapAt(await tab.pointOf("goal", 8, 6));
  await moveFingers(tab, stroke);
  const file = await tab.download(async () => {
    await tab.tap("save");
    await tab.tap("OK");
  });
  assert.ok(file.text.endsWith("....#..\n...##..\n.S.##G.\n...#...\n......#\n"), file.text);
  // A chat app's browser may refuse the download.
  assert.equal(await tab.page.$eval("#notice[open] textarea", (element) => element.value), file.text);
});

test("two fingers zoom and pan, and draw nothing", options, async () => {
  const tab = await open("lesson=maze&round=9");
  const picture = async () => (await tab.screen()).split("\n").slice(1, 16).join("\n");
  const fitted = await picture();
  await moveFingers(tab, [{ x: 170, y: 120 }, { x: 140, y: 120 }], [{ x: 220, y: 120 }, { x: 250, y: 120 }]);
  const zoomed = await picture();
  assert.notEqual(zoomed, fitted);
  await moveFingers(tab, [{ x: 270, y: 160 }, { x: 70, y: 60 }], [{ x: 320, y: 160 }, { x: 120, y: 60 }]);
  assert.notEqual(await picture(), zoomed);
  assert.doesNotMatch((await tab.screen()).split("\n")[0], /\*/);
});

test("the quiz, the rules and a number need no keyboard", options, async () => {
  const tab = await open("lesson=graph");
  for (const label of ["quiz", "S", "1", "0", "next field", "2", "next field", "8"]) await tab.tap(label);
  await assertIsLegible(tab);
  await tab.tap("answer");
  await tab.shows("what happens to B?");

  await tab.go("lesson=graph");
  for (const label of ["rules", "algorithm:", "next value"]) await tab.tap(label);
  await assertIsLegible(tab);
  for (const label of ["back", "go to a round", "3", "OK"]) await tab.tap(label);
  await tab.shows("Round 3");
  await tab.tap("rules");
  assert.ok((await tab.buttons()).some((button) => button.label.includes("Dijkstra")));
});

/** For each question of seed 42, the buttons that answer it. */
function answersOfSeed42() {
  const fixture = fs.readFileSync(path.join(ROOT, "tests/fixtures/practice-questions.txt"), "utf8");
  const buttonsOf = (answer) => {
    if (answer.includes(" = ")) return answer.split(", ").flatMap((field) => [...field.split(" = ")[1], "OK"]);
    return /^\w, /.test(answer) ? [...answer.split(", "), "OK"] : [answer];
  };
  const questions = fixture.split(/^== /m).slice(1);
  return questions.map((text) => [...text.matchAll(/^answer: (.*)/gm)].flatMap((match) => buttonsOf(match[1])));
}

for (const [viewport, count] of [[PORTRAIT, 16], [LANDSCAPE, 8]]) {
  test(`practice at ${viewport.width}x${viewport.height} keeps its progress through a reload`, options, async () => {
    const tab = await open("practice&seed=42", viewport);
    for (const buttons of answersOfSeed42().slice(0, count)) {
      await assertIsLegible(tab);
      for (const label of buttons) await tab.tap(label);
      await tab.shows("Right!");
      await tab.tap("next question");
    }

    await tab.reload();
    await tab.tap("progress");
    await assertIsLegible(tab);
    const streaks = (await tab.buttons()).map((button) => button.label.match(/●+/)?.[0].length).filter(Boolean);
    assert.deepEqual(streaks, Array(8).fill(count / 8));
  });
}
