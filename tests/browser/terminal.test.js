// Steps through every lesson in the browser and in tmux, and compares the two screens.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { ROOT, DESKTOP_80X24, DESKTOP_160X45, Tab, eventually, launch } = require("./support.js");

const PROGRAM = process.env.ASTAR_LAB ?? path.join(ROOT, "target/debug/astar-lab");
const LESSONS = JSON.parse(execFileSync(PROGRAM, ["maps", "--json"])).map((lesson) => lesson.name);
/** Longer lessons go on with a jump to their result. */
const MAX_STEPS = 40;

let browser;
let folder;
const tmux = (...words) => execFileSync("tmux", ["-u", "-S", path.join(folder, "socket"), ...words]).toString();

before(async () => {
  browser = await launch();
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "astar-lab-"));
  // This session keeps the server alive between the lessons.
  tmux("-f", "/dev/null", "new-session", "-d", "-s", "idle", "cat");
});
after(async () => {
  await browser.close();
  tmux("kill-server");
  fs.rmSync(folder, { recursive: true });
});

/**
 * Leaves out the footer, whose key hints differ. Chinese lines break elsewhere, which can also leave
 * room for more of a puzzle's long chain of parents.
 */
function comparable(screen, rows, lang) {
  const text = screen.split("\n").slice(0, rows - 1).map((line) => line.trimEnd()).join("\n");
  return lang === "zh" ? text.replace(/\s/g, "").replace(/(#\d+,){10}[#\d,.]+/, "chain") : text;
}

for (const [viewport, columns, rows, lang, maxSteps] of [
  [DESKTOP_80X24, 80, 24, "en", MAX_STEPS],
  [DESKTOP_80X24, 80, 24, "zh", MAX_STEPS / 4],
  [DESKTOP_160X45, 160, 45, "en", MAX_STEPS / 4],
]) {
  test(`every lesson has the terminal's text at ${columns}x${rows} in ${lang}`, async () => {
    const tab = await Tab.open(browser, "", viewport);
    for (const lesson of LESSONS) {
      const command = ["env", `XDG_STATE_HOME=${folder}`, PROGRAM, lesson, "--lang", lang, "--theme", "dark"];
      const session = `${lesson}-${lang}-${columns}`;
      tmux("new-session", "-d", "-s", session, "-x", `${columns}`, "-y", `${rows}`, ...command);
      await tab.go(`lesson=${lesson}&lang=${lang}`);

      let previous = "";
      /** Waits until both have drawn a new screen, and it is the same. */
      const assertSame = () =>
        eventually(async () => {
          const screen = comparable(await tab.screen(), rows, lang);
          assert.equal(screen, comparable(tmux("capture-pane", "-p", "-t", session), rows, lang));
          assert.notEqual(screen, previous);
          previous = screen;
        });
      const press = async (browserKey, tmuxKey) => {
        await tab.press(browserKey);
        tmux("send-keys", "-t", session, tmuxKey);
        await assertSame();
      };
      const isAtResult = async () => /(Result|结果)$/.test((await tab.screen()).split("\n")[0]);

      await assertSame();
      for (let step = 0; step < maxSteps && !(await isAtResult()); step++) await press("ArrowRight", "Right");
      if (!(await isAtResult())) await press("End", "End");
      assert.ok(await isAtResult());
      tmux("kill-session", "-t", session);
    }
    await tab.page.close();
  });
}
