// A scrolling list of rows of one height, which draws only those in view.

import { element, fill } from "dom.js";

/** Browsers cannot scroll much further, in pixels. Past it, a pixel of the scroll bar stands for several. */
export const maxExtent = 8_000_000;

/**
 * How many pixels of content one pixel of scrolling moves.
 * @param {number} content
 * @param {number} view
 */
export const scrollScale = (content, view) => (content > maxExtent ? (content - view) / (maxExtent - view) : 1);

export class List {
  #extent = element("div", "extent");
  #window = element("div", "window");
  #length = 0;
  /** @type {(position: number) => HTMLElement} */
  #row = () => element("div", "");
  /** Is told the positions that were drawn, from first up to end. @type {(first: number, end: number) => void} */
  onDraw = () => {};

  /**
   * @param {HTMLElement} box
   * @param {number} rowHeight
   */
  constructor(box, rowHeight) {
    this.box = box;
    this.rowHeight = rowHeight;
    box.classList.add("list");
    box.style.setProperty("--row", `${rowHeight}px`);
    box.append(this.#extent, this.#window);
    box.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(box);
  }

  get #scale() {
    return scrollScale(this.#length * this.rowHeight, this.box.clientHeight);
  }

  /** The pixels of rows that are above the view. */
  get offset() {
    return this.box.scrollTop * this.#scale;
  }

  /**
   * @param {number} length
   * @param {(position: number) => HTMLElement} row
   */
  show(length, row) {
    this.#length = length;
    this.#row = row;
    this.#extent.style.height = `${Math.min(length * this.rowHeight, maxExtent)}px`;
    this.#window.hidden = true; // or it would hold the old scroll position open
    this.draw();
  }

  draw() {
    const { offset, rowHeight, box } = this;
    const first = Math.min(Math.floor(offset / rowHeight), this.#length);
    const end = Math.min(Math.ceil((offset + box.clientHeight) / rowHeight), this.#length);
    this.#window.style.top = `${box.scrollTop - offset + first * rowHeight}px`;
    this.#window.hidden = false;
    fill(this.#window, Array.from({ length: end - first }, (_, i) => this.#row(first + i)));
    this.onDraw(first, end);
  }

  /**
   * Scrolls a row into view: only just, if it is next to the view, and otherwise to a part of the way down.
   * @param {number} position
   */
  reveal(position, part = 0.5) {
    const { offset, rowHeight, box } = this;
    const top = position * rowHeight;
    const room = box.clientHeight - rowHeight;
    const nearest = Math.min(Math.max(offset, top - room), top);
    box.scrollTop = (Math.abs(nearest - offset) <= rowHeight + 1 ? nearest : top - room * part) / this.#scale;
    this.draw();
  }

  /**
   * Scrolls a row to a part of the way down the view.
   * @param {number} position
   * @param {number} part
   */
  place(position, part) {
    this.box.scrollTop = (position * this.rowHeight - this.box.clientHeight * part) / this.#scale;
    this.draw();
  }
}

/**
 * The first position in rising numbers that holds at least a number.
 * @param {number[]} numbers
 * @param {number} least
 */
export function lowerBound(numbers, least) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
