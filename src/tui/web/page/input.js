// Passes the keyboard, the mouse, fingers and files on to the host.

/* global page */
/* exported listenToKeys, listenToMouse, listenToFingers, listenForFiles */

/** A finger that moves less than this many pixels makes a tap. */
const TAP_RADIUS = 10;
/** A second finger lands within this many milliseconds, so the first must not draw until then. */
const SECOND_FINGER_DELAY = 100;
/** Fingers that spread by this factor zoom by one level. */
const PINCH_FACTOR = 1.4;
/** A touchpad sends many small wheel events. This many pixels of them make one notch. */
const WHEEL_NOTCH = 50;

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {(name: MouseName, point: Point) => void} SendMouse */

/** @param {Send} send */
function listenToKeys(send) {
  document.addEventListener("keydown", (event) => {
    if (isForTheBrowser(event)) return;
    // AltGr, which types brackets on many keyboards, may be reported as Ctrl.
    const hasCtrl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    send((host) => {
      const isTaken = host.press_key(event.key, hasCtrl, event.shiftKey);
      if (isTaken) event.preventDefault();
      return isTaken;
    });
  });
  page.textField.addEventListener("input", () => send((host) => host.set_prompt_text(page.textField.value)));
}

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  if (event.isComposing || page.notice.open || page.more.open) return true;
  if (event.altKey && !event.getModifierState("AltGraph")) return true;
  if (event.target === page.textField) return !/^(Enter|Escape|Arrow.*)$/.test(event.key);
  return event.target instanceof HTMLButtonElement && ["Enter", " ", "Tab"].includes(event.key);
}

/** @param {SendMouse} sendMouse */
function listenToMouse(sendMouse) {
  const { canvas } = page;
  /** @type {(type: "pointerdown" | "pointermove" | "pointerup" | "pointerleave", handle: (event: PointerEvent) => void) => void} */
  const on = (type, handle) => canvas.addEventListener(type, (event) => event.pointerType === "touch" || handle(event));

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    sendMouse(event.button === 0 ? "press" : "press-other", event);
  });
  on("pointermove", (event) => sendMouse(event.buttons ? "drag" : "move", event));
  on("pointerup", (event) => sendMouse("release", event));
  on("pointerleave", () => sendMouse("move", { x: 0, y: 0 }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click that opens a prompt must not take the focus back from its text field.
  canvas.addEventListener("mousedown", (event) => page.textField.hidden || event.preventDefault());

  let scrolled = 0;
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    // With Ctrl, the wheel zooms the browser.
    if (event.ctrlKey) return;
    event.preventDefault();
    scrolled += event.deltaY;
    if (Math.abs(scrolled) >= WHEEL_NOTCH) {
      sendMouse(scrolled < 0 ? "wheel-up" : "wheel-down", event);
      scrolled = 0;
    }
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * One finger acts as the left button. Two pan as the right button does, and zoom as the wheel does.
 * @param {SendMouse} sendMouse
 */
function listenToFingers(sendMouse) {
  /** @type {"none" | "undecided" | "one" | "two" | "over"} */
  let gesture = "none";
  let start = { x: 0, y: 0 };
  let startTime = 0;
  let startSpread = 0;

  /** @type {(touch: Touch) => Point} */
  const pointOf = (touch) => ({ x: touch.clientX, y: touch.clientY });
  /** @type {(a: Point, b: Point) => number} */
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  /** @type {(a: Point, b: Point) => Point} */
  const middle = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

  /** @param {TouchEvent} event */
  const onStart = (event) => {
    const [first, second] = Array.from(event.targetTouches, pointOf);
    if (!second) {
      gesture = "undecided";
      start = first;
      startTime = event.timeStamp;
    } else if (gesture === "undecided" || gesture === "none") {
      gesture = "two";
      startSpread = distance(first, second);
      sendMouse("press-other", middle(first, second));
    }
  };

  /** @param {TouchEvent} event */
  const onMove = (event) => {
    const [first, second] = Array.from(event.targetTouches, pointOf);
    const isLate = event.timeStamp - startTime > SECOND_FINGER_DELAY;
    if (gesture === "undecided" && isLate && distance(first, start) > TAP_RADIUS) {
      gesture = "one";
      sendMouse("swipe", start);
    }
    if (gesture === "one") sendMouse("drag", first);
    if (gesture !== "two" || !second) return;

    sendMouse("drag", middle(first, second));
    const spread = distance(first, second);
    if (spread > startSpread * PINCH_FACTOR || spread < startSpread / PINCH_FACTOR) {
      sendMouse(spread > startSpread ? "wheel-up" : "wheel-down", middle(first, second));
      startSpread = spread;
    }
  };

  /** @param {TouchEvent} event */
  const onEnd = (event) => {
    // Otherwise the browser would follow a tap with the events of a mouse.
    if (event.cancelable) event.preventDefault();
    const end = pointOf(event.changedTouches[0]);
    if (gesture === "undecided" && event.type === "touchend") {
      const isTap = distance(end, start) <= TAP_RADIUS;
      sendMouse(isTap ? "press" : "swipe", start);
      if (!isTap) sendMouse("drag", end);
    }
    if (gesture !== "over") sendMouse("release", end);
    gesture = event.targetTouches.length > 0 ? "over" : "none";
  };

  page.canvas.addEventListener("touchstart", onStart, { passive: true });
  page.canvas.addEventListener("touchmove", onMove, { passive: true });
  page.canvas.addEventListener("touchend", onEnd);
  page.canvas.addEventListener("touchcancel", onEnd);
}

/**
 * Opens a file that is chosen, dropped or pasted, and a map's text that is dropped or pasted.
 * @param {Send} send
 * @param {number} maxBytes
 */
function listenForFiles(send, maxBytes) {
  /** @param {File} file */
  const openFile = async (file) => {
    // A folder cannot be read, and is reported as an empty file.
    const bytes = await file.slice(0, maxBytes + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
    send((host) => host.open_file(file.name, new Uint8Array(bytes)));
  };
  /** @param {DataTransfer | null} data */
  const openData = (data) => {
    const text = data?.getData("text/plain");
    // A spreadsheet copies a picture of its cells along with their text.
    if (data?.files[0] && (!text || data.files[0].type !== "image/png")) openFile(data.files[0]);
    else if (text) send((host) => host.open_pasted_text(text));
  };

  page.fileChooser.addEventListener("change", () => {
    if (page.fileChooser.files?.[0]) openFile(page.fileChooser.files[0]);
    // This lets the same file be chosen again.
    page.fileChooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    openData(event.dataTransfer);
  });
  document.addEventListener("paste", (event) => {
    if (page.textField.hidden && !page.notice.open) openData(event.clipboardData);
  });
}
