// The changes of one variable, or of a part of it, over the whole run.

import { button, byId, classes, counted, element, fill, link, offer, selectById } from "dom.js";
import { List, lowerBound } from "list.js";
import { keysText, sidesOf, textOf } from "notation.js";
import { showPanel, tabOf } from "tabs.js";
import { follow, idOf, naturally } from "values.js";
/** @import { Run } from "run.js" */
/** @import { Change, Encoded } from "values.js" */

/** @typedef {{row: number, below: Encoded[], before?: Encoded, after?: Encoded, moves?: boolean}} Entry */

const offeredKeys = 500;
const list = new List(byId("history-rows"), 19);
const [keyChoice, nodeChoice] = [selectById("history-key"), selectById("history-node")];

/**
 * What a change means for the part to which some keys lead; undefined if nothing. A set's member counts as a key.
 * @param {Change} change
 * @param {Encoded[]} keys
 * @param {string[]} ids of the keys
 * @returns {Omit<Entry, "row"> | undefined}
 */
function seenFrom({ keys: changed, before, after, how }, keys, ids) {
  const path = how === "member" && keys.length > changed.length ? [...changed, before ?? after ?? ""] : changed;
  const parting = path.slice(0, keys.length).findIndex((key, i) => idOf(key) !== ids[i]);
  if (how === "shift" && keys.length >= path.length && [-1, path.length - 1].includes(parting)) {
    return Number(keys[path.length - 1]) >= Number(path.at(-1)) ? { below: [], moves: true } : undefined;
  }
  if (parting >= 0) return undefined;
  if (path.length >= keys.length) return { below: path.slice(keys.length), before, after };
  const [was, is] = [before, after].map((whole) => /** @type {Encoded | undefined} */ (follow(whole, keys.slice(path.length))));
  return (was === undefined ? "" : idOf(was)) === (is === undefined ? "" : idOf(is)) ? undefined : { below: [], before: was, after: is };
}

export class History {
  /** @type {Entry[]} */
  #entries = [];
  #chosen = -1;
  /** Counts the scans, so that one that was overtaken can stop. */
  #latest = 0;

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    tabOf("history").hidden = true;
    offer(nodeChoice, ["by any node", ...run.steps.nodes]).hidden = run.steps.nodes.length === 0;
    nodeChoice.onchange = () => this.#list();
  }

  close() {
    this.#latest++;
  }

  /**
   * @param {number} variable
   * @param {Encoded[]} keys
   */
  async open(variable, keys) {
    const { steps } = this.run;
    const [scan, ids] = [++this.#latest, keys.map(idOf)];
    const names = [steps.index.variables[variable], ...keys.map((key) => `[${textOf(key, 30)}]`)];
    fill(byId("history-path"), names.map((name, i) => button(() => this.open(variable, keys.slice(0, i)), name)));
    tabOf("history").hidden = false;
    showPanel("history");
    keyChoice.hidden = true;
    this.#entries = [];
    this.#list("searching: ");
    for await (const [first, details] of steps.scan()) {
      if (scan !== this.#latest) return;
      details.forEach(({ changes = [] }, i) => {
        for (const change of changes) {
          const entry = change.variable === variable && seenFrom(change, keys, ids);
          if (entry) this.#entries.push({ row: first + i, ...entry });
        }
      });
    }
    const below = new Map(this.#entries.flatMap(({ below }) => below.slice(0, 1).map((key) => [idOf(key), key])));
    const offered = [...below].slice(0, offeredKeys).sort(([a], [b]) => naturally(a, b)).map(([, key]) => key);
    offer(keyChoice, ["all keys", ...offered.map((key) => textOf(key, 60))]).hidden = offered.length === 0;
    keyChoice.onchange = () => this.open(variable, [...keys, offered[keyChoice.selectedIndex - 1]]);
    this.#list();
  }

  /** The rows of the listed entries. @type {number[]} */
  #rows = [];

  #list(status = "") {
    const node = this.run.steps.nodes[nodeChoice.selectedIndex - 1];
    const entries = this.#entries.filter(({ row }) => !node || this.run.steps.node(row) === node);
    this.#rows = entries.map(({ row }) => row);
    fill(byId("history-count"), [status + counted(entries.length, "change")]);
    list.show(entries.length, (position) => this.#row(entries[position]));
    this.show(this.#chosen);
  }

  /** @param {Entry} entry */
  #row(entry) {
    const { run } = this;
    const { row, below, moves } = entry;
    const { was = "", is = "" } = sidesOf(entry);
    const step = [run.place(row), run.steps.node(row), run.steps.action(row)].filter(Boolean).join(" ");
    const change = moves ? ["the items move"] : [element("del", "", was), was && is && " → ", element("ins", "", is)];
    const made = link(run.address(row), element("span", "faint", `${step}  `), below.length ? `${keysText(below)} ` : "", ...change);
    return Object.assign(made, { className: classes({ chosen: row === this.#chosen }), title: made.textContent });
  }

  /**
   * Scrolls to the last change up to a row.
   * @param {number} row
   */
  show(row) {
    this.#chosen = row;
    list.reveal(Math.max(lowerBound(this.#rows, row + 1) - 1, 0));
  }
}
