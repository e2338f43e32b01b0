// A value as a tree that opens.

import { button, classes, element } from "dom.js";
import { sizeText, textOf } from "notation.js";
import { idOf, isSet, partsOf, sizeOf } from "values.js";
/** @import { Child } from "dom.js" */
/** @import { Encoded, Value } from "values.js" */

/** The parts that are listed at a time. */
const batch = 100;
/** A value without parts is cut short until it is opened, if it is longer than this. */
const longText = 120;

/**
 * Tells a branch from all others.
 * @param {string} root
 * @param {Encoded[]} keys
 */
export const branchId = (root, keys) => [root, ...keys.map(idOf)].join("\n");

export class Tree {
  /** How many parts each open branch lists. It outlasts a drawing, so branches stay open from step to step. @type {Map<string, number>} */
  #open = new Map();
  /** The branches to highlight. @type {Set<string>} */
  changed = new Set();

  /**
   * @param {string} root
   * @param {Child[]} name
   * @param {Value} value
   * @param {(keys: Encoded[], text: string) => Child} [nameOf] wraps the name of a part
   * @param {Encoded[]} keys that lead from the root to the value
   * @returns {HTMLElement}
   */
  draw(root, name, value, nameOf = (_, text) => element("span", "faint", text), keys = []) {
    const id = branchId(root, keys);
    const text = textOf(value);
    const listed = this.#open.get(id) ?? 0;
    const opens = Boolean(sizeOf(value) ?? text.length > longText);
    const made = element("div", "");
    const list = (/** @type {number} */ count) => {
      this.#open.set(id, count);
      const again = this.draw(root, name, value, nameOf, keys);
      made.replaceWith(again);
      again.querySelector("button")?.focus({ preventScroll: true });
    };
    const twisty = opens ? button(() => list(listed ? 0 : batch), listed ? "▾" : "▸") : element("span", "");
    Object.assign(twisty, { className: "twisty" }, opens && { ariaExpanded: String(listed > 0), ariaLabel: listed ? "Close" : "Open" });
    const shown = listed && sizeOf(value) ? element("span", "faint", sizeText(value)) : opens && !listed ? text.slice(0, 300) : text;
    const line = element("span", classes({ text: true, closed: opens && !listed }), ...name, shown);
    made.append(element("div", classes({ branch: true, changed: this.changed.has(id) }), twisty, line));
    if (!listed || !sizeOf(value)) return made;

    const parts = partsOf(value);
    const branches = element("div", "parts");
    for (const [key, part] of parts.slice(0, listed)) {
      const partName = [nameOf([...keys, key], isSet(value) ? "∋" : `[${textOf(key)}]`), " "];
      branches.append(this.draw(root, partName, part, nameOf, [...keys, key]));
    }
    if (parts.length > listed) branches.append(button(() => list(listed * 4), `${(parts.length - listed).toLocaleString("en")} more…`));
    made.append(branches);
    return made;
  }
}
