// The list of steps: those that pass the filters, and the chosen one.

import { byId, classes, counted, element, fill } from "dom.js";
import { Filters } from "filters.js";
import { Lanes } from "lanes.js";
import { List, lowerBound } from "list.js";
/** @import { Run } from "run.js" */

const list = new List(byId("rows"), 22);

export class Timeline {
  /** The rows that pass the filters. @type {number[]} */
  #passing = [];
  /** Those, and the chosen one. @type {number[]} */
  #listed = [];
  #chosen = -1;

  /**
   * @param {Run} run
   * @param {(row: number) => void} choose
   */
  constructor(run, choose) {
    this.steps = run.steps;
    this.filters = new Filters(run.steps, (rows, done) => this.#setPassing(rows, done));
    this.lanes = new Lanes(run, (node) => this.filters.toggleNode(node));
    const { lines, levels } = run.steps.index;
    const highest = lines.reduce((a, b) => Math.max(a, b), 0) || levels.at(-1);
    list.box.style.setProperty("--number", `${String(highest).length}ch`);
    list.box.onclick = ({ target }) => {
      const option = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[role=option]"));
      if (option) choose(Number(option.dataset.row));
    };
    byId("filters").onsubmit = (event) => {
      event.preventDefault();
      list.box.focus();
      choose(this.#passing[lowerBound(this.#passing, this.#chosen + 1)] ?? this.#passing[0]);
    };
    list.onDraw = (first, end) => {
      const y = (/** @type {number} */ position) => (position + 0.5) * list.rowHeight - list.offset;
      this.lanes.draw(this.#listed, { first, end, y }, this.#chosen);
      this.steps.whenLabelled(this.#listed.slice(first, end), () => list.draw());
    };
    this.filters.select();
  }

  /**
   * @param {number[]} rows
   * @param {boolean} done
   */
  #setPassing(rows, done) {
    const all = counted(this.steps.length, "step");
    const count = rows.length === this.steps.length ? all : `${rows.length.toLocaleString("en")} of ${all}`;
    fill(byId("count"), [done ? count : `searching: ${count}`]);
    this.#passing = rows;
    this.#list();
    list.place(lowerBound(this.#listed, this.#chosen), 0.5);
  }

  /** @param {number} row */
  #passes(row) {
    return this.#passing[lowerBound(this.#passing, row)] === row;
  }

  #list() {
    const [passing, chosen] = [this.#passing, this.#chosen];
    this.#listed = chosen < 0 || this.#passes(chosen) ? passing : passing.toSpliced(lowerBound(passing, chosen), 0, chosen);
    list.show(this.#listed.length, (position) => this.#row(this.#listed[position]));
  }

  /** @param {number} row */
  #row(row) {
    const { steps } = this;
    const kind = steps.kind(row);
    const marks = { [kind]: true, failing: steps.fails(row), unfiltered: !this.#passes(row), "in-loop": steps.loop >= 0 && row >= steps.loop };
    const node = this.lanes.named || !steps.node(row) ? "" : `${steps.node(row).slice(0, 24)} `;
    const label = steps.label(row).slice(0, 300) + (kind === "hidden" ? ", not logged" : "");
    const made = element("div", classes(marks), element("span", "number", steps.number(row)), element("span", "faint", node), label);
    Object.assign(made, { id: `row-${row}`, role: "option", ariaSelected: String(row === this.#chosen) }).dataset.row = String(row);
    return made;
  }

  /** @param {number} row */
  show(row) {
    this.#chosen = row;
    this.#list();
    list.box.setAttribute("aria-activedescendant", `row-${row}`);
    list.reveal(lowerBound(this.#listed, row), 0.6);
  }

  /**
   * The row so many places from the chosen one, or the one at that end of the list.
   * @param {number} places
   */
  rowAway(places) {
    const position = Math.min(Math.max(lowerBound(this.#listed, this.#chosen) + places, 0), this.#listed.length - 1);
    return this.#listed[position];
  }

  /** The number of rows in view. */
  get page() {
    return Math.floor(list.box.clientHeight / list.rowHeight) - 1;
  }

  /**
   * The nearest listed row of the chosen one's node.
   * @param {1 | -1} direction
   */
  rowOfSameNode(direction) {
    const [listed, chosen] = [this.#listed, this.#chosen];
    const isNext = (/** @type {number} */ row) => (row - chosen) * direction > 0 && this.steps.node(row) === this.steps.node(chosen);
    return direction > 0 ? listed.find(isNext) : listed.findLast(isNext);
  }
}
