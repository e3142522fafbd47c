// Measures the browser version in Chromium, for docs/performance.md. `.ci/javascript/bench` runs it.

const { DESKTOP_80X24, DESKTOP_160X45, PORTRAIT, Tab, launch, sleep } = require("../tests/browser/support.js");

const LESSONS = ["wall", "maze", "romania", "puzzle"];

/** Runs in the page, and notes when the first frame has been painted on the canvas. */
function watchForFirstFrame() {
  new MutationObserver((_, observer) => {
    if (document.getElementById("screen-text")?.textContent) {
      Object.assign(window, { firstFrame: performance.now() });
      observer.disconnect();
    }
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Runs in the page. Reading a pixel back makes the browser finish its painting.
 * @returns {Promise<number[]>} The milliseconds that each key took.
 */
async function timeKeys() {
  const context = document.querySelector("canvas")?.getContext("2d");
  const times = [];
  for (const key of [...Array(15).fill("ArrowRight"), ...Array(15).fill("ArrowLeft")]) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    context?.getImageData(0, 0, 1, 1);
    times.push(performance.now() - start);
  }
  return times;
}

/** @param {number[]} times */
function summary(times) {
  const sorted = [...times].sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(1)} ms, slowest ${sorted[sorted.length - 1].toFixed(1)} ms`;
}

async function main() {
  const browser = await launch();
  for (const [name, viewport] of Object.entries({ DESKTOP_80X24, DESKTOP_160X45, PORTRAIT })) {
    const loads = [];
    const keys = [];
    let idleSeconds = 0;
    for (const lesson of LESSONS) {
      const profile = await browser.createBrowserContext();
      const { page } = await Tab.open(profile, `lesson=${lesson}`, viewport, watchForFirstFrame);
      loads.push(Number(await page.evaluate("window.firstFrame")));
      await sleep(1000);
      keys.push(...(await page.evaluate(timeKeys)));

      await sleep(1000);
      const before = await page.metrics();
      await sleep(1000);
      idleSeconds += ((await page.metrics()).ScriptDuration ?? NaN) - (before.ScriptDuration ?? NaN);
      await profile.close();
    }
    console.log(`${name}\n  first frame: ${summary(loads)}\n  key: ${summary(keys)}`);
    console.log(`  script while idle: ${(1000 * idleSeconds).toFixed(1)} ms in ${LESSONS.length} s`);
  }
  await browser.close();
}

main();
