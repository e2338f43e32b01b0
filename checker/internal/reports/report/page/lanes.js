// The drawing beside the rows: a lane for each node, a dot for each step, and arrows between them.

import { byId, classes, element, fill, plain, shape } from "dom.js";
import { lowerBound } from "list.js";
/** @import { Run } from "run.js" */

// In pixels.
const allLanes = 300;
const flatLanes = 170; // names that need more than this side by side stand upright
const margin = 4;
const loopRoom = 18;
const character = 7.3;

export class Lanes {
  /**
   * @param {Run} run
   * @param {(node: string) => void} onName is told of a click on a lane's name
   */
  constructor(run, onName) {
    const { nodes, loop } = run.steps;
    const widest = nodes.reduce((longest, node) => Math.max(longest, node.length), 0) * character;
    const roomy = Math.max(24, widest + 8);
    this.run = run;
    this.width = roomy * nodes.length > flatLanes ? Math.min(18, allLanes / nodes.length) : roomy;
    const upright = widest + 3 > this.width;
    this.numbers = new Map(nodes.map((node, i) => [node, i]));
    this.end = margin + nodes.length * this.width;
    this.names = new Map(this.width < 9 ? [] : nodes.map((node) => [node, element("span", "", node)]));
    for (const [node, name] of this.names) Object.assign(name, { title: plain(node), onclick: () => onName(node) });
    /** Whether a glance at a lane tells its node. */
    this.named = !upright;
    fill(byId("lane-names"), [...this.names.values()]).className = classes({ upright });
    byId("timeline").style.setProperty("--lane", `${this.width}px`);
    byId("timeline").style.setProperty("--lanes", `${this.end + margin + (loop >= 0 ? loopRoom : 0)}px`);
  }

  /**
   * @param {number[]} listed the rows of the list
   * @param {{first: number, end: number, y: (position: number) => number}} view
   * @param {number} chosen
   */
  draw(listed, { first, end, y }, chosen) {
    const { steps, verdictRow, blamed } = this.run;
    const x = (/** @type {number} */ row) => margin + ((this.numbers.get(steps.node(row)) ?? NaN) + 0.5) * this.width;
    const positionOf = (/** @type {number} */ row) => (listed[lowerBound(listed, row)] === row ? lowerBound(listed, row) : NaN);
    const lanes = [...this.names.keys()].map((_, i) => margin + (i + 0.5) * this.width);
    const shapes = lanes.map((at) => shape("line", { class: "lane", x1: at, x2: at, y1: 0, y2: "100%" }));

    /** @type {(from: number, to: number, className: string) => void} */
    const arrow = (from, to, className) => {
      if (to < listed[first] || from > listed[end - 1] || steps.node(from) === steps.node(to)) return;
      const ends = { x1: x(from), y1: y(positionOf(from)), x2: x(to), y2: y(positionOf(to)) };
      if (Object.values(ends).every(Number.isFinite)) shapes.push(shape("line", { class: `arrow ${className}`, ...ends }));
    };
    for (const [from, to] of steps.index.arrows) arrow(from, to, from === chosen || to === chosen ? "chosen" : "");
    for (const from of blamed) arrow(from, verdictRow, "blamed");

    const [back, last] = [y(positionOf(steps.loop)), y(positionOf(steps.lastTaken))];
    if (Number.isFinite(back + last)) {
      shapes.push(shape("path", { class: "loop", d: `M${this.end + margin} ${last + 5}h12V${back - 4}H${this.end - 2}` }));
    }
    for (let position = first; position < end; position++) {
      const row = listed[position];
      const dot = { cx: x(row), cy: y(position), r: steps.fails(row) ? 5 : 3.5 };
      if (steps.node(row)) shapes.push(shape("circle", { class: steps.fails(row) ? "failing" : steps.kind(row), ...dot }));
    }
    fill(byId("drawing"), shapes);
    for (const [node, name] of this.names) name.className = classes({ chosen: node === steps.node(chosen) });
  }
}
