// The calls of a history as bars in time. Time goes by rank: each start or end is one unit after the one before.

import { byId, classes, element, fill, link, plain } from "dom.js";
import { maxExtent, scrollScale } from "list.js";
import { naturally } from "values.js";
/** @import { Run } from "run.js" */

// In pixels.
const unit = 44;
const trackHeight = 21;
const nameWidth = 72;

const box = byId("calls");
const [extent, tracks] = [element("div", "extent"), element("div", "tracks")];
box.append(extent, tracks);

export class Calls {
  /** @type {{row: number, track: number, left: number, right: number, open: boolean}[]} */
  #bars = [];
  /** The node of each track. Calls of one node that overlap are on different tracks. @type {string[]} */
  #nodes = [];
  #chosen = -1;

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    const { starts = [], ends = [] } = run.steps.index;
    const last = [...starts, ...ends].reduce((a, b) => Math.max(a, b), 0);
    this.width = nameWidth + (last + 3) * unit;
    const { node } = run.steps;
    const rows = [...starts.keys()].filter((row) => starts[row]).sort((a, b) => naturally(node(a), node(b)) || starts[a] - starts[b]);
    /** Where the last bar of each track ends. @type {number[]} */
    const taken = [];
    let firstOfNode = 0;
    for (const row of rows) {
      const left = nameWidth + (starts[row] - 0.9) * unit;
      const right = ends[row] ? nameWidth + (ends[row] - 0.1) * unit : this.width;
      if (this.#nodes[firstOfNode] !== node(row)) firstOfNode = taken.length;
      let track = firstOfNode;
      while (taken[track] > left) track++;
      [taken[track], this.#nodes[track]] = [right, node(row)];
      this.#bars.push({ row, track, left, right, open: !ends[row] });
    }
    box.hidden = rows.length === 0;
    box.onscroll = window.onresize = () => this.#draw();
    extent.style.width = `${Math.min(this.width, maxExtent)}px`;
    tracks.style.height = `${this.#nodes.length * trackHeight + 4}px`;
  }

  get #scale() {
    return scrollScale(this.width, box.clientWidth);
  }

  /** @param {number} row */
  show(row) {
    this.#chosen = row;
    const bar = this.#bars.find((bar) => bar.row === row);
    if (bar) {
      const [left, top] = [bar.left - box.scrollLeft * this.#scale, bar.track * trackHeight - box.scrollTop];
      if (left < nameWidth || left > box.clientWidth - 4 * unit) box.scrollLeft = (bar.left - box.clientWidth / 2) / this.#scale;
      if (top < 0 || top > box.clientHeight - trackHeight) box.scrollTop += top - box.clientHeight / 2;
    }
    this.#draw();
  }

  #draw() {
    const { run } = this;
    const offset = box.scrollLeft * this.#scale;
    const inView = (/** @type {number} */ track) => Math.abs(track * trackHeight - box.scrollTop) < box.clientHeight + trackHeight;
    const bars = this.#bars.filter((bar) => inView(bar.track) && bar.right > offset + nameWidth && bar.left < offset + box.clientWidth);
    /** @type {(made: HTMLElement, track: number, left: number, width: number) => HTMLElement} */
    const placed = (made, track, left, width) => {
      Object.assign(made.style, { top: `${track * trackHeight + 2}px`, left: `${left}px`, width: `${width}px` });
      return made;
    };
    const names = this.#nodes.flatMap((node, track) => (inView(track) ? [placed(element("span", "", node), track, 0, nameWidth)] : []));
    fill(tracks, names.concat(bars.map(({ row, track, left, right, open }) => {
      const label = run.steps.label(row).slice(0, 300);
      const className = classes({ [run.steps.kind(row)]: true, failing: run.steps.fails(row), open, chosen: row === this.#chosen });
      const title = plain(`${run.place(row)}: ${label}${open ? ", which never returned" : ""}`);
      const from = Math.max(left - offset, nameWidth - 2);
      return placed(Object.assign(link(run.address(row), label), { className, title }), track, from, Math.min(right - offset, box.clientWidth + 2) - from);
    })));
    run.steps.whenLabelled(bars.map((bar) => bar.row), () => box.onscroll?.(new Event("scroll")));
  }
}
