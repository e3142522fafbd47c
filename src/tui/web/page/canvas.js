// Paints the screen's cells on a canvas.
//
// Every cell begins and ends on a whole pixel of the device, and lines, blocks and braille dots are
// drawn as rectangles. So they are sharp and meet without gaps, whatever fonts the device has.

/* exported CellCanvas */

const FONT_FAMILY = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Noto Sans Mono", monospace';
/** A cell's width and height, as multiples of the font's size. */
const CELL_WIDTH = 0.6;
const CELL_HEIGHT = 1.2;
/** The limits of the font's size, in CSS pixels. */
const MIN_TOUCH_FONT = 11;
const MAX_FONT = 18;

/** The arms of each line-drawing character: left, right, up and down. */
const LINE_ARMS = new Map(
  Object.entries({
    "─": "lr", "━": "lr", "│": "ud", "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu",
    "├": "rud", "┤": "lud", "┬": "lrd", "┴": "lru", "┼": "lrud",
  }),
);
/** The top and the bottom of each block, as fractions of a cell. */
const BLOCKS = new Map(Object.entries({ "▀": [0, 0.5], "▄": [0.5, 1], "█": [0, 1] }));
const FIRST_BRAILLE = 0x2800;
/** The column and the row of the dot that each bit of a braille character stands for. */
const BRAILLE_DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];

/**
 * The size of the font, in CSS pixels, for a view of this size.
 * @param {number} width
 * @param {number} height
 * @param {boolean} isTouch
 */
function chooseFontSize(width, height, isTouch) {
  /** @type {(columns: number, rows: number) => number} */
  const fitting = (columns, rows) => Math.min(width / columns / CELL_WIDTH, height / rows / CELL_HEIGHT);
  if (!isTouch) {
    // The size is fixed, so that the browser's zoom has an effect, until the smallest layout is left.
    return Math.min(MAX_FONT, Math.max(fitting(60, 18), fitting(50, 30)));
  }
  // The lessons are made for a picture of 58 columns, with the lists beside it or under it.
  const size = window.innerHeight > window.innerWidth ? fitting(58, 32) : fitting(80, 23);
  return Math.min(MAX_FONT, Math.max(MIN_TOUCH_FONT, size));
}

class CellCanvas {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.columns = 0;
    this.rows = 0;
    /** In the device's pixels. */
    this.fontSize = 0;
    /**
     * Each row as it was last painted, in JSON. Only the rows that change are painted again.
     * @type {string[]}
     */
    this.paintedRows = [];
  }

  /**
   * Fills a view with as many cells as fit. Returns whether anything has changed.
   * @param {DOMRect} view
   * @param {boolean} isTouch
   */
  fit(view, isTouch) {
    const ratio = window.devicePixelRatio;
    const width = Math.floor(view.width * ratio);
    const height = Math.floor(view.height * ratio);
    const fontSize = chooseFontSize(view.width, view.height, isTouch);
    if (width === this.canvas.width && height === this.canvas.height && fontSize * ratio === this.fontSize) {
      return false;
    }

    // The margin keeps a rounding error from costing a whole column.
    this.columns = Math.floor(view.width / (fontSize * CELL_WIDTH) + 0.01);
    this.rows = Math.floor(view.height / (fontSize * CELL_HEIGHT) + 0.01);
    this.fontSize = fontSize * ratio;
    this.canvas.width = width;
    this.canvas.height = height;
    this.canvas.style.width = `${width / ratio}px`;
    this.canvas.style.height = `${height / ratio}px`;
    this.context.font = `${this.fontSize}px ${FONT_FAMILY}`;
    this.context.textAlign = "center";
    this.paintedRows = [];
    return true;
  }

  /**
   * The column and the row at a point of the window. A point outside gives the nearest cell.
   * @param {{ x: number, y: number }} point
   */
  cellAt({ x, y }) {
    const box = this.canvas.getBoundingClientRect();
    /** @type {(fraction: number, count: number) => number} */
    const index = (fraction, count) => Math.max(0, Math.min(count - 1, Math.floor(fraction * count)));
    return { column: index((x - box.x) / box.width, this.columns), row: index((y - box.y) / box.height, this.rows) };
  }

  /** @param {Run[][]} rows */
  paint(rows) {
    rows.forEach((runs, row) => {
      const json = JSON.stringify(runs);
      if (json !== this.paintedRows[row]) {
        this.paintedRows[row] = json;
        this.paintRow(runs, row);
      }
    });
  }

  /**
   * @param {Run[]} runs
   * @param {number} row
   */
  paintRow(runs, row) {
    const { context } = this;
    // A tall letter must not leave a trace in a row that is not painted again.
    const whole = this.cellBox(0, row, this.columns);
    context.save();
    context.beginPath();
    context.rect(whole.x, whole.y, whole.width, whole.height);
    context.clip();

    let column = 0;
    for (const run of runs) {
      const box = this.cellBox(column, row, run.symbols.length * run.symbolWidth);
      context.fillStyle = run.background;
      context.fillRect(box.x, box.y, box.width, box.height);
      context.fillStyle = run.color;
      context.font = `${run.isBold ? "bold " : ""}${this.fontSize}px ${FONT_FAMILY}`;
      for (const symbol of run.symbols) {
        if (symbol !== " ") this.paintSymbol(symbol, this.cellBox(column, row, run.symbolWidth));
        column += run.symbolWidth;
      }
      const thickness = this.lineThickness();
      if (run.isUnderlined) context.fillRect(box.x, box.bottom - thickness, box.width, thickness);
      if (run.isCrossedOut) context.fillRect(box.x, box.y + Math.round(box.height / 2), box.width, thickness);
    }
    context.restore();
  }

  /**
   * @param {string} symbol
   * @param {DOMRect} box
   */
  paintSymbol(symbol, box) {
    const arms = LINE_ARMS.get(symbol);
    const block = BLOCKS.get(symbol);
    const dots = symbol.charCodeAt(0) - FIRST_BRAILLE;
    if (arms) {
      this.paintLine(arms, box, this.lineThickness() * (symbol === "━" ? 3 : 1));
    } else if (block) {
      const [top, bottom] = block.map((fraction) => Math.round(fraction * box.height));
      this.context.fillRect(box.x, box.y + top, box.width, bottom - top);
    } else if (dots >= 0 && dots < 256) {
      this.paintDots(dots, box);
    } else {
      const baseline = Math.round(box.y + box.height / 2 + 0.36 * this.fontSize);
      // A symbol from another font may be wider than its cell, and is then squeezed.
      this.context.fillText(symbol, box.x + box.width / 2, baseline, box.width + 1);
    }
  }

  /**
   * @param {string} arms
   * @param {DOMRect} box
   * @param {number} thickness
   */
  paintLine(arms, box, thickness) {
    const x = box.x + Math.floor((box.width - thickness) / 2);
    const y = box.y + Math.floor((box.height - thickness) / 2);
    const left = arms.includes("l") ? box.x : x;
    const right = arms.includes("r") ? box.right : x + thickness;
    const top = arms.includes("u") ? box.y : y;
    const bottom = arms.includes("d") ? box.bottom : y + thickness;
    this.context.fillRect(left, y, right - left, thickness);
    this.context.fillRect(x, top, thickness, bottom - top);
  }

  /**
   * @param {number} dots
   * @param {DOMRect} box
   */
  paintDots(dots, box) {
    const size = Math.max(1, Math.round(box.width * 0.36));
    BRAILLE_DOTS.forEach(([column, row], bit) => {
      if (dots & (1 << bit)) {
        const x = box.x + ((column + 0.5) * box.width) / 2 - size / 2;
        const y = box.y + ((row + 0.5) * box.height) / 4 - size / 2;
        this.context.fillRect(Math.round(x), Math.round(y), size, size);
      }
    });
  }

  lineThickness() {
    return Math.max(1, Math.round(this.fontSize / 14));
  }

  /**
   * The pixels of some cells in one row.
   * @param {number} column
   * @param {number} row
   * @param {number} count
   */
  cellBox(column, row, count) {
    const cellWidth = this.canvas.width / this.columns;
    const cellHeight = this.canvas.height / this.rows;
    const x = Math.round(column * cellWidth);
    const y = Math.round(row * cellHeight);
    return new DOMRect(x, y, Math.round((column + count) * cellWidth) - x, Math.round((row + 1) * cellHeight) - y);
  }
}
