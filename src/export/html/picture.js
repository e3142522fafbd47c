// The drawing on the page: which layout it uses, how large it is, and which part is in view.
//
// Digits are never made too small to read. A map that does not fit then scrolls to the nodes of the
// step, and a tree shows only their part of itself, which is called the close-up.
/* exported Picture */

/** @typedef {[number, number, number, number]} Box The x, y, width and height in a drawing's units. */

/**
 * One layout of the picture, as `export/html/mod.rs` writes it.
 * @typedef {object} Drawing
 * @property {[number, number]} size
 * @property {string} background The SVG that no step changes.
 * @property {string} shorter The SVG of a shorter path than the one that was found.
 * @property {number} digit The font size of the smallest digits.
 * @property {{ rows?: string[], boxes?: [string, Box][], tree?: TreeShape }} places
 */

/**
 * @typedef {object} TreeShape
 * @property {Box | null} goal Where a puzzle's goal board is.
 * @property {[number, number]} gaps The space between two boxes, across and down.
 * @property {number} stem The length of the vertical end of an edge.
 */

/**
 * What the picture shows at one step.
 * @typedef {object} Scene
 * @property {Map<string, { svg: string[], parent: string, isTied: boolean }>} nodes Those reached.
 * @property {string} about The node that the step is about.
 * @property {string[]} neighbors Its neighbors that the step examines.
 * @property {string | null} inspected
 * @property {boolean} isResult
 */

const SVG_NAMESPACE = document.querySelector("svg")?.namespaceURI ?? "";
/** The side of a grid's cell, in the drawing's units. */
const CELL = 60;
/** The room for a grid's coordinates, and the margin of any other drawing. */
const MARGINS = { grid: 26, other: 16 };
/** In pixels. It is a little over 10, so that rounding cannot make it less. */
const MIN_DIGIT_SIZE = 10.1;
/** A grid that scrolls needs only a few cells in view, so its digits can be larger. */
const SCROLLED_GRID_DIGIT_SIZE = 12;
const MAX_CLOSE_UP_SCALE = 1.2;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function svgElement(tag, attributes = {}) {
  const element = /** @type {SVGElement} */ (document.createElementNS(SVG_NAMESPACE, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * The smallest box that contains all of these.
 * @param {Box[]} boxes
 * @returns {Box}
 */
function boundingBox(boxes) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y, width, height] of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return [left, top, right - left, bottom - top];
}

class Picture {
  /**
   * @param {HTMLElement} view The scrolling box around the drawing.
   * @param {SVGSVGElement} svg
   * @param {Drawing[]} drawings
   */
  constructor(view, svg, drawings) {
    this.view = view;
    this.svg = svg;
    this.drawings = drawings;
    this.drawingIndex = -1;
    /** Whether the reader has asked to see all of the drawing, however small that makes it. */
    this.wantsWhole = false;
    /** @type {Map<string, { element: SVGElement, svg: string }>} */
    this.drawn = new Map();
    /** @type {Map<string, Box>} Where each node of a graph or a tree is in the whole drawing. */
    this.boxes = new Map();
    /** @type {Map<string, Box> | null} Where the nodes of the close-up are, if there is one. */
    this.closeUp = null;
    this.closeUpSize = [0, 0];
    /** @type {Element} The group of the reached nodes. The next two are drawn with it. */
    this.layer = svgElement("g");
    this.lines = svgElement("g");
    this.outline = svgElement("g");
    this.pixelsPerUnit = 1;
    view.addEventListener("scroll", () => this.holdAxesInView());
  }

  get drawing() {
    return this.drawings[this.drawingIndex];
  }

  get margin() {
    return this.drawing.places.rows ? MARGINS.grid : MARGINS.other;
  }

  /** Whether the whole drawing would have digits that are too small. */
  get isTooLarge() {
    return this.scaleToFit(this.drawing.size) * this.drawing.digit < MIN_DIGIT_SIZE;
  }

  /** @param {number[]} size */
  scaleToFit([width, height]) {
    return Math.min(this.view.offsetWidth / width, this.view.offsetHeight / height);
  }

  /**
   * Each iteration of a search has drawings of its own.
   * @param {Drawing[]} drawings
   */
  useDrawings(drawings) {
    if (drawings === this.drawings) return;
    this.drawings = drawings;
    this.drawingIndex = -1;
  }

  /** @param {Scene} scene */
  show(scene) {
    this.chooseDrawing();
    this.drawNodes(scene);

    const { tree } = this.drawing.places;
    this.closeUp = tree && this.isTooLarge && !this.wantsWhole ? this.arrangeCloseUp(scene, tree) : null;
    this.lines.innerHTML = scene.isResult ? this.drawing.shorter : "";
    // The labels come after this layer, so that no line strikes through a cost.
    this.layer.append(this.lines);
    if (tree) this.moveTreeNodes(scene, tree);
    this.resize();

    const inspectedBox = scene.inspected === null ? null : this.boxOf(scene.inspected);
    this.outline.replaceChildren();
    if (inspectedBox) {
      const [x, y, width, height] = inspectedBox;
      this.outline.append(svgElement("rect", { id: "tapped", x, y, width, height }));
    }
    this.scrollTo([scene.about, ...scene.neighbors]);
  }

  /** Takes the layout that comes out largest in the view. */
  chooseDrawing() {
    const scales = this.drawings.map((drawing) => this.scaleToFit(drawing.size));
    const index = Math.max(0, scales.indexOf(Math.max(...scales)));
    if (index === this.drawingIndex) return;

    this.drawingIndex = index;
    this.svg.innerHTML = this.drawing.background;
    this.layer = this.svg.querySelector(".cells") ?? this.layer;
    this.layer.parentElement?.append(this.outline);
    this.boxes = new Map(this.drawing.places.boxes);
    this.drawn.clear();
  }

  /** @param {Scene} scene */
  drawNodes({ nodes }) {
    for (const [id, { element }] of this.drawn) {
      if (nodes.has(id)) continue;
      element.remove();
      this.drawn.delete(id);
    }
    for (const [id, node] of nodes) {
      const entry = this.drawn.get(id) ?? { element: this.layer.appendChild(svgElement("g")), svg: "" };
      const svg = node.svg[this.drawingIndex];
      if (svg !== entry.svg) entry.element.innerHTML = entry.svg = svg;
      entry.element.classList.toggle("tied", node.isTied);
      entry.element.dataset.node = id;
      this.drawn.set(id, entry);
    }
  }

  /**
   * Where a node is shown, or null if it is not.
   * @param {string} id
   * @returns {Box | null}
   */
  boxOf(id) {
    if (!this.drawing.places.rows) return (this.closeUp ?? this.boxes).get(id) ?? null;
    // A cell's name gives its coordinates.
    const [column, row] = (id.match(/\d+/g) ?? []).map(Number);
    return [column * CELL, row * CELL, CELL, CELL];
  }

  /** @param {string} id */
  isWall(id) {
    const [x, y] = this.boxOf(id) ?? [0, 0];
    return this.drawing.places.rows?.[y / CELL][x / CELL] === "#";
  }

  /**
   * The node at a point of the window, if any.
   * @param {number} clientX
   * @param {number} clientY
   * @returns {string | null}
   */
  nodeAt(clientX, clientY) {
    const toUnits = this.svg.getScreenCTM()?.translate(this.margin, this.margin).inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toUnits);
    const { rows } = this.drawing.places;
    if (rows) {
      const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
      return rows[row]?.[column] ? `(${column},${row})` : null;
    }
    for (const [id, [left, top, width, height]] of this.closeUp ?? this.boxes) {
      if (x >= left && x <= left + width && y >= top && y <= top + height) return id;
    }
    return null;
  }

  /**
   * The rows of the close-up, from the bottom up: the step's neighbors, and then the step's node
   * and each of its ancestors among its siblings.
   * @param {Scene} scene
   * @param {number} maxRows
   * @param {number} maxColumns
   * @returns {string[][]}
   */
  closeUpRows({ nodes, about, neighbors, isResult }, maxRows, maxColumns) {
    const childrenOf = (/** @type {string} */ parent) => [...this.boxes.keys()].filter((id) => nodes.get(id)?.parent === parent);
    const rows = [];
    let id = about;
    // The bottom row is kept free before the expansion too, so that the other rows hold still.
    const maxSiblingRows = maxRows - (isResult ? 1 : 2);
    for (let parent = nodes.get(id)?.parent; parent && rows.length < maxSiblingRows; parent = nodes.get(id)?.parent) {
      const siblings = childrenOf(parent);
      const first = Math.max(0, Math.min(siblings.indexOf(id) - 1, siblings.length - maxColumns));
      rows.push(siblings.slice(first, first + maxColumns));
      id = parent;
    }
    rows.push([id]);

    const below = new Set([...neighbors, ...childrenOf(about)]);
    const placed = new Set(rows.flat());
    return [[...below].filter((other) => nodes.has(other) && !placed.has(other)), ...rows];
  }

  /**
   * @param {Scene} scene
   * @param {TreeShape} tree
   * @returns {Map<string, Box>}
   */
  arrangeCloseUp(scene, tree) {
    const [, , width, height] = this.boxes.values().next().value ?? [0, 0, 0, 0];
    const [pitchX, pitchY] = [width + tree.gaps[0], height + tree.gaps[1]];
    const room = (/** @type {number} */ pixels, /** @type {number} */ gap) => (pixels * this.drawing.digit) / MIN_DIGIT_SIZE - 2 * this.margin + gap;
    const maxColumns = Math.max(3, Math.floor(room(this.view.offsetWidth, tree.gaps[0]) / pitchX));
    const maxRows = Math.max(2, Math.floor(room(this.view.offsetHeight, tree.gaps[1]) / pitchY));
    const rows = this.closeUpRows(scene, maxRows, maxColumns).reverse();

    // Three columns leave room for a puzzle's goal beside the top node.
    const columnCount = Math.max(3, Math.min(maxColumns, 4), ...rows.map((row) => row.length));
    const size = [columnCount * pitchX - tree.gaps[0], maxRows * pitchY - tree.gaps[1]];
    /** @type {Map<string, Box>} */
    const boxes = new Map();
    rows.forEach((row, level) => {
      const left = ((columnCount - row.length) * pitchX) / 2;
      row.forEach((id, column) => boxes.set(id, [left + column * pitchX, level * pitchY, width, height]));
    });
    this.closeUpSize = size.map((length) => length + 2 * this.margin);
    return boxes;
  }

  /**
   * Moves the nodes and a puzzle's goal to their places in the close-up, or back from them.
   * @param {Scene} scene
   * @param {TreeShape} tree
   */
  moveTreeNodes(scene, tree) {
    this.svg.classList.toggle("close-up", this.closeUp !== null);
    for (const [id, { element }] of this.drawn) {
      const [from, to] = [this.boxes.get(id), this.boxOf(id)];
      element.style.display = to ? "" : "none";
      if (from && to) element.setAttribute("transform", `translate(${to[0] - from[0]} ${to[1] - from[1]})`);
      if (to && this.closeUp) this.drawCloseUpEdge(scene, tree, id, element);
    }
    if (this.closeUp) this.markFoldedNodes(scene, this.closeUp);
    // The lines go under the boxes.
    this.layer.prepend(this.lines);

    if (!tree.goal) return;
    const [x, , width] = tree.goal;
    const shift = this.closeUp ? this.closeUpSize[0] - 2 * this.margin - width - x : 0;
    this.svg.querySelector(".goal")?.setAttribute("transform", `translate(${shift} 0)`);
  }

  /**
   * Puts dots below a node of the close-up that would otherwise look like a leaf.
   * @param {Scene} scene
   * @param {Map<string, Box>} closeUp
   */
  markFoldedNodes({ nodes }, closeUp) {
    for (const [id, [x, y, width, height]] of closeUp) {
      const children = [...nodes.keys()].filter((other) => nodes.get(other)?.parent === id);
      if (children.length === 0 || children.some((child) => closeUp.has(child))) continue;
      const position = { x: x + width / 2, y: y + height + 12, "text-anchor": "middle" };
      this.lines.appendChild(svgElement("text", position)).textContent = "⋯";
    }
  }

  /**
   * Draws a copy of a node's edge and its label between the boxes of the close-up. A neighbor that
   * has another parent gets a dashed line instead.
   * @param {Scene} scene
   * @param {TreeShape} tree
   * @param {string} id
   * @param {SVGElement} element
   */
  drawCloseUpEdge(scene, tree, id, element) {
    const [box, aboutBox] = [this.boxOf(id), this.boxOf(scene.about)];
    if (!box || !aboutBox) return;
    const parent = scene.nodes.get(id)?.parent ?? "";
    const isSkipped = box[1] > aboutBox[1] && parent !== scene.about;
    const from = isSkipped ? aboutBox : this.boxOf(parent);
    const [x, y] = [box[0] + box[2] / 2, box[1]];
    if (!from || from[1] >= y) {
      // Dots above the top node say that the tree goes on.
      if (parent) this.lines.appendChild(svgElement("text", { x, y: y - 3, "text-anchor": "middle" })).textContent = "⋮";
      return;
    }

    const d = `M${from[0] + from[2] / 2} ${from[1] + from[3]}L${x} ${y - tree.stem}v${tree.stem}`;
    const [line, label] = isSkipped ? [] : (element.querySelector(".edge")?.children ?? []);
    const style = line ? { stroke: line.getAttribute("stroke") ?? "", "stroke-width": line.getAttribute("stroke-width") ?? "" } : null;
    this.lines.append(svgElement("path", { d, fill: "none", ...(style ?? { stroke: "#777", "stroke-dasharray": "4 5" }) }));
    this.lines.appendChild(svgElement("text", { x: x + 6, y: y - 3 })).textContent = label?.textContent ?? "";
  }

  /** Fits the drawing to the view, or enlarges it until its digits can be read. */
  resize() {
    const size = this.closeUp ? this.closeUpSize : this.drawing.size;
    const fitting = Math.min(this.scaleToFit(size), this.closeUp ? MAX_CLOSE_UP_SCALE : Infinity);
    const enlarged = (this.drawing.places.rows ? SCROLLED_GRID_DIGIT_SIZE : MIN_DIGIT_SIZE) / this.drawing.digit;
    this.pixelsPerUnit = this.wantsWhole || fitting * this.drawing.digit >= MIN_DIGIT_SIZE ? fitting : enlarged;
    this.svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    this.svg.style.width = `${size[0] * this.pixelsPerUnit}px`;
    this.svg.style.height = `${size[1] * this.pixelsPerUnit}px`;
    // A drawing that just fits must not get scroll bars from a rounding error.
    this.view.style.overflow = this.pixelsPerUnit > fitting ? "auto" : "hidden";
  }

  /**
   * Scrolls only if these nodes are not all in view, so that the picture mostly holds still. If
   * they do not fit together, the first one is shown.
   * @param {string[]} ids
   */
  scrollTo(ids) {
    const boxes = ids.map((id) => this.boxOf(id)).filter((box) => box !== null);
    if (boxes.length === 0) return;
    const all = boundingBox(boxes);
    // A grid's coordinates cover the first part of the view.
    const covered = this.drawing.places.rows ? this.margin * this.pixelsPerUnit : 0;
    const scroll = [this.view.scrollLeft, this.view.scrollTop];
    [this.view.clientWidth, this.view.clientHeight].forEach((viewLength, axis) => {
      const room = viewLength - covered;
      const box = all[axis + 2] * this.pixelsPerUnit <= room ? all : boxes[0];
      const start = (box[axis] + this.margin) * this.pixelsPerUnit - covered;
      const length = box[axis + 2] * this.pixelsPerUnit;
      if (start < scroll[axis] || start + length > scroll[axis] + room) scroll[axis] = start - (room - length) / 2;
    });
    this.view.scrollTo(scroll[0], scroll[1]);
    this.holdAxesInView();
  }

  holdAxesInView() {
    const [x, y] = [this.view.scrollLeft, this.view.scrollTop].map((pixels) => pixels / this.pixelsPerUnit);
    this.svg.querySelector(".columns")?.setAttribute("transform", `translate(0 ${y})`);
    this.svg.querySelector(".rows")?.setAttribute("transform", `translate(${x} 0)`);
  }
}
