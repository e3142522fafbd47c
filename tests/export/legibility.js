// Checks exported pages and slides of the lessons. Each is in a frame of the size to be checked.
/* exported checkAll */

const isInside = (a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left - 1 && a.right <= b.right + 1;
const box = (element) => element.getBoundingClientRect();
const hasPoint = (area, { x, y }) => x > area.left && x < area.right && y > area.top && y < area.bottom;

/** The size in pixels of the smallest digits in an element. */
function smallestDigits(element, frame) {
  const texts = [...element.querySelectorAll("text")].filter((text) => /\d/.test(text.textContent) && box(text).width > 0);
  return Math.min(...texts.map((text) => parseFloat(frame.getComputedStyle(text).fontSize) * text.getScreenCTM().a));
}

/** The names of the checks that fail at some step of a page, each with the first such step. */
function pageFaults(frame) {
  const one = (selector) => frame.document.querySelector(selector);
  const { steps } = JSON.parse(one("#data").textContent);
  const faults = {};
  steps.forEach((step, index) => {
    const view = box(one("#view"));
    const isAxis = one(".rows") !== null;
    const uncovered = isAxis ? { top: box(one(".columns")).bottom, left: box(one(".rows")).right, right: view.right, bottom: view.bottom } : view;
    const isInView = (id) => {
      const node = one(`[data-node="${id}"] > g:not(.edge):last-of-type`);
      // Only a wall has no element, and the cells around it are checked.
      return node ? box(node).width > 0 && isInside(box(node), uncovered) : isAxis;
    };
    const checks = {
      nodes: [step.about, ...step.neighbors].every(isInView),
      digits: smallestDigits(one("#grid"), frame) >= 10,
      narration: box(one("#say")).bottom <= box(one("footer")).top && isInside(box(one("#say")), box(one("#story"))),
      buttons: box(one("footer")).bottom <= frame.innerHeight && view.top >= 0,
      goal: !one(".goal rect") || isInside(box(one(".goal")), view),
      axes: !isAxis || (box(one(".columns")).top >= view.top - 1 && box(one(".rows")).left >= view.left - 1),
      shortest: index === steps.length - 1 || !one("#legend").innerText.includes("shortest"),
    };
    for (const [name, holds] of Object.entries(checks)) if (!holds) faults[name] ??= index;
    one('[data-key="ArrowRight"]').click();
  });
  return faults;
}

/** Points along a line, one pixel apart. */
function pointsOf(line) {
  const toScreen = line.getScreenCTM();
  const count = Math.floor(line.getTotalLength() * toScreen.a);
  return Array.from({ length: count }, (_, index) => line.getPointAtLength(index / toScreen.a).matrixTransform(toScreen));
}

/** The names of the checks that a slide fails. At 960x540 a pixel is a point. */
function slideFaults(frame) {
  const svg = frame.document.documentElement;
  const isLabelBox = (rect) => rect.getAttribute("rx") === "6" && !rect.hasAttribute("stroke");
  const labelBoxes = [...svg.querySelectorAll("rect")].filter(isLabelBox).map(box);
  const visiblePoints = (line) => pointsOf(line).filter((point) => !labelBoxes.some((area) => hasPoint(area, point)));
  const edges = [...svg.querySelectorAll("polyline:not([stroke-opacity]), .edge path")];
  const lines = [...svg.querySelectorAll("polyline, .edge path")].flatMap(visiblePoints);
  // A text's box is taller than its digits.
  const digitsOf = (text) => {
    const { left, right, top, height } = box(text);
    return { left, right, top: top + 0.25 * height, bottom: top + 0.75 * height };
  };
  const numbers = [...svg.querySelectorAll("text")].filter((text) => /^[\d.]+$/.test(text.textContent));
  const isOnBadge = (text) => text.previousElementSibling?.getAttribute("rx") === "8.5";
  const checks = {
    shape: svg.getAttribute("viewBox") === "0 0 960 540",
    digits: smallestDigits(svg, frame) >= 11,
    inside: [...svg.querySelectorAll("text")].every((text) => isInside(box(text), box(svg))),
    edges: edges.every((edge) => visiblePoints(edge).length >= 10),
    strikes: numbers.filter((text) => !isOnBadge(text)).map(digitsOf).every((area) => !lines.some((point) => hasPoint(area, point))),
  };
  return Object.fromEntries(Object.entries(checks).filter(([, holds]) => !holds));
}

/** Opens each file in turn, and writes the faults of all into the title. */
async function checkAll(files, width, height) {
  const faults = {};
  for (const file of files) {
    const frame = Object.assign(document.createElement("iframe"), { src: file, width, height });
    await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    const found = (file.endsWith(".svg") ? slideFaults : pageFaults)(frame.contentWindow);
    if (Object.keys(found).length > 0) faults[file] = found;
    frame.remove();
  }
  document.title = "@" + "@" + JSON.stringify({ checked: files.length, faults }) + "@" + "@";
}
