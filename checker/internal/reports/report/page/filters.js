// The search box and the choices of node and action, which together select the rows to list.

import { byId, offer, selectById } from "dom.js";
import { searchText } from "notation.js";
import { naturally } from "values.js";
/** @import { Detail, Steps } from "steps.js" */

const search = /** @type {HTMLInputElement} */ (byId("search"));
const [node, action] = [selectById("node"), selectById("action")];

export class Filters {
  /** Counts the selections, so that one that was overtaken can stop. */
  #latest = 0;

  /**
   * @param {Steps} steps
   * @param {(rows: number[], done: boolean) => void} onSelect is called as the rows are found
   */
  constructor(steps, onSelect) {
    this.steps = steps;
    this.onSelect = onSelect;
    this.actions = steps.index.actions.names.filter(Boolean).sort(naturally);
    offer(node, ["all nodes", ...steps.nodes]).hidden = steps.nodes.length === 0;
    offer(action, ["all actions", ...this.actions]);
    search.value = "";
    search.oninput = node.onchange = action.onchange = () => this.select();
  }

  /** @param {string} name */
  toggleNode(name) {
    const option = this.steps.nodes.indexOf(name) + 1;
    node.selectedIndex = node.selectedIndex === option ? 0 : option;
    this.select();
  }

  /** @param {string} name */
  only(name) {
    action.selectedIndex = this.actions.indexOf(name) + 1;
    this.select();
  }

  clear() {
    [search.value, node.selectedIndex, action.selectedIndex] = ["", 0, 0];
    this.select();
  }

  close() {
    this.#latest++;
  }

  async select() {
    const { steps } = this;
    const selection = ++this.#latest;
    const [ofNode, ofAction] = [steps.nodes[node.selectedIndex - 1], this.actions[action.selectedIndex - 1]];
    const passes = (/** @type {number} */ row) => (!ofNode || steps.node(row) === ofNode) && (!ofAction || steps.action(row) === ofAction);
    const words = search.value.toLowerCase().replace(/\s*=\s*/g, "=").split(/\s+/).filter(Boolean);
    if (words.length === 0) return this.onSelect([...Array(steps.length).keys()].filter(passes), true);
    /** @type {number[]} */
    const rows = [];
    this.onSelect(rows, false);
    for await (const [first, details] of steps.scan()) {
      if (selection !== this.#latest) return;
      details.forEach((detail, i) => {
        if (passes(first + i) && this.#holds(first + i, detail, words)) rows.push(first + i);
      });
      this.onSelect(rows, first + details.length === steps.length);
    }
  }

  /**
   * Whether each word is somewhere in a step's action, node, event or changes.
   * @param {number} row
   * @param {Detail} detail
   * @param {string[]} words
   */
  #holds(row, { args = "", event = "", original = "", changes = [] }, words) {
    const { steps } = this;
    const logged = [steps.action(row) + args, steps.node(row), event, original].join("\n").toLowerCase();
    const missing = words.filter((word) => !logged.includes(word));
    if (missing.length === 0) return true;
    const changed = changes.map((change) => searchText(steps.index.variables, change)).join("\n").toLowerCase();
    return missing.every((word) => changed.includes(word));
  }
}
