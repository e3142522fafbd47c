// @ts-nocheck: the benchmark imports this file, but tests are not type-checked.
// Opens target/web/astar-lab.html in a real browser, and reads and operates it as a user does.
//
// The browser is Chromium, or Firefox if BROWSER is `firefox`.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const ROOT = path.join(__dirname, "../..");
const PAGE_URL = pathToFileURL(path.join(ROOT, "target/web/astar-lab.html")).href;
const IS_FIREFOX = process.env.BROWSER === "firefox";

/** With the toolbar, these windows have the same columns and rows as the usual terminals. */
const DESKTOP_80X24 = { width: 866, height: 552 };
const DESKTOP_160X45 = { width: 1730, height: 1006 };
const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 3 };
const PORTRAIT = { ...PHONE, width: 390, height: 664 };
const LANDSCAPE = { ...PHONE, width: 844, height: 390 };

function launch() {
  const which = (names) => execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")]).toString().trim();
  if (IS_FIREFOX) return puppeteer.launch({ browser: "firefox", executablePath: which(["firefox", "firefox-esr"]) });
  // Chromium will not start as root with its sandbox on.
  const args = process.getuid() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({ executablePath: process.env.CHROMIUM ?? which(["chromium", "google-chrome"]), args, pipe: true });
}

/** Retries an assertion for a few seconds, because the page may still be loading or computing. */
async function eventually(assertion) {
  for (const deadline = Date.now() + 20000; ; await sleep(10)) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A Chinese character takes two columns. */
function columnsOf(text) {
  return [...text].length + (text.match(/[\u3000-\u9fff\uff00-\uff60]/g) ?? []).length;
}

class Tab {
  /** `profile` is a browser context. `prepare` runs in the page before its own scripts. */
  static async open(profile, address, viewport = DESKTOP_80X24, prepare = () => {}) {
    const page = await profile.newPage();
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(prepare);
    const tab = new Tab(page);
    await tab.go(address);
    return tab;
  }

  constructor(page) {
    this.page = page;
  }

  /** Loads the page anew. The address is either a whole URL or the part after the `#`. */
  async go(address) {
    await this.page.goto("about:blank");
    await this.page.goto(address.startsWith("file:") ? address : `${PAGE_URL}#${address}`);
    await this.waitForFrame();
  }

  async reload() {
    await this.page.reload();
    await this.waitForFrame();
  }

  waitForFrame() {
    return eventually(async () => assert.notEqual(await this.screen(), ""));
  }

  /** The text that the page offers to screen readers, which is that of the canvas. */
  screen() {
    return this.page.$eval("#screen-text", (element) => element.textContent);
  }

  narration() {
    return this.page.$eval("#narration", (element) => element.textContent);
  }

  /** Asserts that this text is on the screen, wherever its lines break. */
  shows(text) {
    const words = (text) => text.replace(/\s+/g, " ");
    return eventually(async () => {
      const screen = await this.screen();
      assert.ok(words(screen).includes(text), `no "${text}" on\n${screen}`);
    });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The point at which this text begins on the canvas, moved by some columns and rows. */
  async pointOf(text, columnsRight = 0, rowsDown = 0) {
    const lines = (await this.screen()).split("\n");
    const row = lines.findIndex((line) => line.includes(text));
    assert.ok(row >= 0, `no "${text}" on\n${lines.join("\n")}`);
    const column = columnsOf(lines[row].slice(0, lines[row].indexOf(text)));
    const { box, fontSize } = await this.canvas();
    const columnCount = Math.floor(box.width / (0.6 * fontSize) + 0.01);
    return {
      x: box.x + ((column + columnsRight + 0.5) * box.width) / columnCount,
      y: box.y + ((row + rowsDown + 0.5) * box.height) / lines.length,
    };
  }

  /** Where the canvas is, and the size of its font in CSS pixels. */
  canvas() {
    return this.page.$eval("canvas", (canvas) => ({
      box: canvas.getBoundingClientRect().toJSON(),
      pixelWidth: canvas.width,
      fontSize: parseFloat(canvas.getContext("2d").font.replace("bold ", "")) / devicePixelRatio,
    }));
  }

  /** The buttons that can be seen, each with its label and its box. */
  buttons() {
    return this.page.$$eval("button", (buttons) =>
      buttons
        .filter((button) => button.checkVisibility())
        .map((button) => ({
          label: button.textContent,
          isCut: button.scrollWidth > button.clientWidth || button.scrollHeight > button.clientHeight,
          ...button.getBoundingClientRect().toJSON(),
        })),
    );
  }

  /** Taps or clicks the button whose label begins so. It may be behind "more". */
  async tap(label) {
    const find = () =>
      this.page.evaluate((label) => {
        const buttons = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")];
        const visible = buttons.filter((button) => button.checkVisibility());
        const words = (button) => button.textContent.replace(/\s+/g, " ");
        const button = visible.find((one) => words(one) === label) ?? visible.find((one) => words(one).startsWith(`${label} `));
        button?.scrollIntoView({ block: "nearest" });
        return button?.getBoundingClientRect().toJSON();
      }, label);

    let box = await find();
    if (!box && !label.endsWith("…")) {
      await this.tap((await this.buttons()).at(-1).label.startsWith("更多") ? "更多…" : "more…");
      box = await find();
    }
    assert.ok(box, `no button "${label}" beside\n${await this.screen()}`);
    await this.tapAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }

  async tapAt({ x, y }) {
    if (this.page.viewport().hasTouch) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
  }

  /** Returns the name and the text of the file that `action` downloads. */
  async download(action) {
    await this.page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        window.downloaded = { name: this.download, blob: window.lastBlob };
      };
      URL.createObjectURL = (blob) => ((window.lastBlob = blob), "blob:test");
    });
    await action();
    return this.page.evaluate(async () => ({ name: window.downloaded.name, text: await window.downloaded.blob.text() }));
  }
}

module.exports = { ROOT, PAGE_URL, IS_FIREFOX, DESKTOP_80X24, DESKTOP_160X45, PORTRAIT, LANDSCAPE, Tab, eventually, launch, sleep };
