// The chosen step: what it is, what it changed, and the state.

import { button, byId, element, fill, link } from "dom.js";
import { keysText, textOf } from "notation.js";
import { Tree, branchId } from "tree.js";
import { naturally, sizeOf } from "values.js";
/** @import { Child } from "dom.js" */
/** @import { Run } from "run.js" */
/** @import { Detail } from "steps.js" */
/** @import { Change, Encoded, Value } from "values.js" */

const listedChanges = 100;

export class StepView {
  #state = new Tree();
  #changes = new Tree();

  /**
   * @param {Run} run
   * @param {(variable: number, keys: Encoded[]) => void} showHistory
   */
  constructor(run, showHistory) {
    this.run = run;
    this.showHistory = showHistory;
  }

  /**
   * @param {number} row
   * @param {Detail} detail
   * @param {Value[]} state
   */
  show(row, detail, state) {
    const { steps } = this.run;
    const kind = steps.kind(row);
    fill(byId("step-title"), [this.#title(row)]).className = steps.fails(row) ? "rejected" : "";
    const changed = steps.index.levels[row] > 1 ? [element("h3", "", "Changed"), ...this.#listChanges(inOrder(detail.changes ?? []), listedChanges)] : [];
    const logged = facts({ "log line": detail.original, event: detail.event, "logged at": detail.source });
    fill(byId("step"), [...this.#facts(row, detail), ...changed, ...(logged.length ? [element("h3", "", "Logged"), ...logged] : [])]);

    const titles = { initial: "Initial state", stuck: "State before", unreached: "Last state reached" };
    fill(byId("state-title"), [Object.entries(titles).find(([name]) => name === kind)?.[1] ?? "State after"]);
    this.#state.changed = new Set((detail.changes ?? []).flatMap(({ variable, keys, how, after }) => {
      const path = how === "member" && after !== undefined ? [...keys, after] : keys;
      return [[], ...path.map((_, i) => path.slice(0, i + 1))].map((start) => branchId(String(variable), start));
    }));
    fill(byId("state"), state.map((value, variable) => {
      /** @type {(keys: Encoded[], text: string) => Child} */
      const nameOf = (keys, text) => this.#name(variable, keys, text);
      return this.#state.draw(String(variable), [nameOf([], steps.index.variables[variable]), " "], value, nameOf);
    }));
  }

  /** @param {number} row */
  #title(row) {
    const { steps, findings } = this.run;
    const event = `Event ${steps.index.events[row]}`;
    /** @type {Record<string, string>} */
    const titles = {
      initial: "The initial state", matched: event, hidden: "Hidden step", taken: `Step to state ${steps.index.levels[row]}`,
      stuck: `${event}, ${steps.breaking >= 0 ? "after a step that fails" : "not matched"}`, unreached: `${event}, not reached`,
    };
    return titles[steps.kind(row)] + (row === steps.breaking ? ` breaks ${findings.broken}` : "");
  }

  /**
   * @param {number} row
   * @param {Detail} detail
   */
  #facts(row, detail) {
    const { run } = this;
    const { steps } = run;
    /** @type {(rows: number[], key: string) => Child[] | undefined} */
    const links = (rows, key) => {
      const all = rows.slice(0, 8).flatMap((other) => [link(run.address(other), run.place(other)), ` ${steps.node(other)}  `]);
      return rows.length ? [...all, element("span", "faint", `(key ${key})`)] : undefined;
    };
    const back = steps.loop === row ? ["stays in this state for ever"] : ["back to ", link(run.address(steps.loop), run.place(steps.loop)), ", for ever"];
    return facts({
      action: steps.kind(row) === "initial" ? undefined : steps.label(row),
      node: steps.node(row),
      at: steps.index.lines[row] ? `${steps.file(row)}:${steps.index.lines[row]}` : undefined,
      time: detail.time,
      start: detail.start,
      end: detail.start && (detail.end ?? "it never returned"),
      sender: links(run.senders(row), "s"),
      receiver: links(run.receivers(row), "r"),
      then: steps.loop >= 0 && row === steps.lastTaken ? back : undefined,
    });
  }

  /**
   * @param {number} variable
   * @param {Encoded[]} keys
   * @param {string} text
   */
  #name(variable, keys, text) {
    return Object.assign(button(() => this.showHistory(variable, keys), text), { title: "List its changes" });
  }

  /**
   * @param {Change[]} changes
   * @param {number} count
   * @returns {HTMLElement[]}
   */
  #listChanges(changes, count) {
    if (changes.length === 0) return [element("div", "faint", "nothing")];
    const listed = changes.slice(0, count).map((change) => this.#change(change));
    if (changes.length <= count) return listed;
    const rest = changes.slice(count);
    /** @type {HTMLElement} */
    const more = button(() => more.replaceWith(fill(element("div", ""), this.#listChanges(rest, count * 4))), `${rest.length} more…`);
    return [...listed, more];
  }

  /** @param {Change} change */
  #change({ variable, keys, before, after }) {
    const path = this.run.steps.index.variables[variable] + keysText(keys);
    const name = this.#name(variable, keys, path);
    const isShort = (/** @type {Encoded} */ value) => !sizeOf(value) && textOf(value).length < 40;
    if (before !== undefined && after !== undefined && isShort(before) && isShort(after)) {
      return element("div", "change", name, " ", element("del", "", textOf(before)), " → ", element("ins", "", textOf(after)));
    }
    /** @type {(tag: "del" | "ins", sign: string, value?: Encoded) => Child} */
    const side = (tag, sign, value) => (value === undefined ? "" : element(tag, "", this.#changes.draw(sign + path, [sign], value)));
    return element("div", "change", name, side("del", "− ", before), side("ins", "+ ", after));
  }
}

/** @param {Change[]} changes */
const inOrder = (changes) => changes.toSorted((a, b) => a.variable - b.variable || naturally(keysText(a.keys), keysText(b.keys)));

/**
 * A row for each label that has something to say.
 * @param {Record<string, string | Child[] | undefined>} all
 */
function facts(all) {
  return Object.entries(all).flatMap(([label, text]) =>
    text ? [element("div", "fact", element("span", "faint", label), element("span", "", ...[text].flat()))] : []);
}
