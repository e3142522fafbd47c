// Starts the WebAssembly module, and shows a frame after each event. While nothing is playing or
// being computed, no timer runs.

/* global page, CellCanvas, showControls, showTextField, runTask, showCrash */
/* global listenToKeys, listenToMouse, listenToFingers, listenForFiles */

/** How many milliseconds a computation may take before a frame is shown. */
const WORK_SLICE = 8;
/** The address follows the screen this many milliseconds later. Safari allows few changes a second. */
const ADDRESS_DELAY = 350;

const touchScreen = matchMedia("(pointer: coarse)");

class Session {
  /**
   * @param {Host} host
   * @param {string} pageId
   */
  constructor(host, pageId) {
    this.host = host;
    this.pageId = pageId;
    this.canvas = new CellCanvas(page.canvas);
    /** @type {Frame["words"]} */
    this.words = { crash: "Sorry, astar-lab has crashed. 抱歉，astar-lab 出错了。" };
    this.hasCrashed = false;
    this.frameTimer = 0;
    this.addressTimer = 0;
    /** When the app was last told the time. It is undefined while nothing plays. @type {number | undefined} */
    this.lastTick = undefined;
    /** The first part of the last address that this page wrote. @type {string | undefined} */
    this.lastPlace = undefined;
  }

  /** @type {Send} */
  send = (call) => {
    if (this.hasCrashed) return;
    try {
      if (call(this.host) !== false) this.showFrame();
    } catch (error) {
      // A panic ends the module with an exception.
      console.error(error);
      this.hasCrashed = true;
      showCrash(this.words);
    }
  };

  showFrame() {
    let frame = this.takeFrame();
    const tasks = frame.tasks;
    // The buttons decide how much room is left, so they may change the size of the frame itself.
    if (this.fit()) {
      frame = this.takeFrame();
      tasks.push(...frame.tasks);
    }

    this.canvas.paint(frame.rows);
    const lines = frame.rows.map((runs) => runs.flatMap((run) => run.symbols).join("").trimEnd());
    page.screenText.textContent = lines.join("\n");
    page.screenText.setAttribute("aria-label", frame.words.screen);
    if (page.narration.textContent !== frame.narration) page.narration.textContent = frame.narration;
    document.title = `${frame.title} · astar-lab`;

    for (const task of tasks) runTask(task, frame.words, touchScreen.matches);
    this.scheduleNextFrame(frame.wait);
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.updateAddress(), ADDRESS_DELAY);
  }

  /** Gets a frame from the host, and shows the parts of it that take room from the canvas. */
  takeFrame() {
    const frame = /** @type {Frame} */ (JSON.parse(this.host.frame()));
    this.words = frame.words;
    if (document.documentElement.lang !== frame.lang) document.documentElement.lang = frame.lang;
    document.documentElement.classList.toggle("dark", frame.isDark);
    showControls(frame, this.send);
    showTextField(frame.textField);
    return frame;
  }

  /** Tells the host the size of the canvas. Returns whether that has changed. */
  fit() {
    page.main.classList.toggle("touch", touchScreen.matches);
    const hasChanged = this.canvas.fit(page.view.getBoundingClientRect(), touchScreen.matches);
    this.host.resize(this.canvas.columns, this.canvas.rows, touchScreen.matches);
    return hasChanged;
  }

  /** @param {number | null} wait */
  scheduleNextFrame(wait) {
    clearTimeout(this.frameTimer);
    if (wait === null) {
      this.lastTick = undefined;
      return;
    }
    this.lastTick ??= performance.now();
    const due = this.lastTick + wait;
    this.frameTimer = setTimeout(() => this.send(() => this.advance()), due - performance.now());
  }

  advance() {
    const now = performance.now();
    this.host.tick(Math.ceil(now - (this.lastTick ?? now)));
    this.lastTick = now;
    while (this.host.work() && performance.now() - now < WORK_SLICE);
  }

  /** The browser keeps the address and the page's id through a reload, which so finds its edits. */
  updateAddress() {
    this.send((host) => {
      const address = host.address();
      const place = address.split("&")[0];
      // The browser's Back button returns to the last lesson, and not to each step or edit.
      const isNewPlace = this.lastPlace !== undefined && place !== this.lastPlace && /^(lesson|practice)/.test(place);
      if (isNewPlace) history.pushState({ pageId: this.pageId }, "", `#${address}`);
      else history.replaceState({ pageId: this.pageId }, "", `#${address}`);
      this.lastPlace = place;
      return false;
    });
  }

  /** Opens an address that was typed, or that the browser went back to. */
  followAddress() {
    this.lastPlace = undefined;
    this.send((host) => host.open_address(location.hash.slice(1)));
  }
}

/** Unpacks the module that `.ci/web` has put into the page. */
async function unpackModule() {
  const text = atob(page.module.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function main() {
  // @ts-expect-error: wasm-bindgen writes the script that defines it.
  const bindings = wasm_bindgen; // eslint-disable-line no-undef
  await bindings({ module_or_path: await unpackModule() });

  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  const pageId = `${Date.now()}-${seed}`;
  const session = new Session(bindings.start(pageId, [...navigator.languages], seed), pageId);
  const { send } = session;

  send((host) => {
    // A page that was saved with a map inside has that map's address.
    const address = location.hash.slice(1) || page.original.dataset.address || "";
    session.fit();
    host.open_first_address(address, history.state?.pageId);
    history.replaceState({ pageId }, "");
  });

  /** @type {SendMouse} */
  const sendMouse = (name, point) => {
    const { column, row } = session.canvas.cellAt(point);
    send((host) => host.use_mouse(name, column, row));
  };
  listenToKeys(send);
  listenToMouse(sendMouse);
  listenToFingers(sendMouse);
  listenForFiles(send, session.host.max_file_bytes());

  const refit = () => send(() => void session.fit());
  window.addEventListener("resize", refit);
  touchScreen.addEventListener("change", refit);
  window.addEventListener("storage", () => send((host) => host.keep_edits()));
  window.addEventListener("hashchange", () => session.followAddress());
}

main().catch((error) => {
  console.error(error);
  page.tooOld.hidden = false;
});
