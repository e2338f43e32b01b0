// The spec, one module at a time, with what the verdict blames and the steps that took each action and branch.

import { byId, classes, element, offer, selectById } from "dom.js";
import { List } from "list.js";
import { baseName } from "run.js";
import { showPanel } from "tabs.js";
/** @import { Coverage, Mark, Position, Run } from "run.js" */

const list = new List(byId("spec"), 18);
const picker = selectById("module");

/**
 * Splits a line of the source into plain and marked stretches.
 * @param {string} text
 * @param {number} number
 * @param {Mark[]} marks
 */
function marked(text, number, marks) {
  const here = marks.filter((mark) => mark.line <= number && number <= mark.endLine);
  if (here.length === 0) return [text];
  const indent = text.search(/\S|$/);
  /** @type {(mark: Mark, column: number) => boolean} */
  const covers = (mark, column) =>
    column >= (number === mark.line ? (mark.column ?? 1) : indent + 1) && (number < mark.endLine || !mark.endColumn || column < mark.endColumn);
  /** @type {{tag: "mark" | "span", text: string}[]} */
  const stretches = [];
  [...text].forEach((character, i) => {
    const tag = here.some((mark) => covers(mark, i + 1)) ? "mark" : "span";
    if (stretches.at(-1)?.tag !== tag) stretches.push({ tag, text: "" });
    stretches[stretches.length - 1].text += character;
  });
  return stretches.map((stretch) => element(stretch.tag, "", stretch.text));
}

export class SpecView {
  /** @type {Coverage | undefined} */
  #coverage;
  /** @type {{module: number, line: number} | undefined} */
  #chosen;

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.modules = run.sources.map(({ text }) => text.trimEnd().split(/\r\n?|\n/));
    offer(picker, run.sources.map(({ path }) => path)).hidden = run.sources.length === 0;
    picker.onchange = () => {
      showPanel("spec");
      this.#list();
      list.place(0, 0);
    };
    const [main] = Object.values(run.findings.actions ?? {});
    picker.selectedIndex = Math.max(main ? this.moduleNamed(main.file) : 0, 0);
    showPanel("spec");
    this.#list();
  }

  /**
   * The module of a path, or -1. Coverage joins runs whose specs lie in different folders, so a file's name will do.
   * @param {string} path
   */
  moduleNamed(path) {
    const paths = this.run.sources.map((source) => source.path);
    return paths.includes(path) ? paths.indexOf(path) : paths.map(baseName).indexOf(baseName(path));
  }

  /** @param {Coverage | undefined} coverage */
  count(coverage) {
    this.#coverage = coverage;
    this.#list();
  }

  #list() {
    const module = picker.selectedIndex;
    const isHere = (/** @type {Position} */ at) => this.moduleNamed(at.file) === module;
    const marks = (this.run.findings.marks ?? []).filter(isHere);
    const counts = (this.#coverage?.actions ?? []).flatMap((action) => [action, ...(action.branches ?? [])]).filter(({ spec }) => isHere(spec));
    const lines = this.modules[module] ?? [];
    list.show(lines.length, (i) => {
      const taken = counts.filter(({ spec }) => spec.line === i + 1).map(({ taken }) => element("span", taken ? "" : "never", ` ${taken || "never"}`));
      const gutter = element("span", "taken", ...taken);
      if (taken.length) gutter.title = `steps that took it:${gutter.textContent}`;
      const chosen = this.#chosen?.module === module && this.#chosen.line === i + 1;
      return element("div", classes({ chosen }), element("span", "number", String(i + 1)), gutter, element("span", "", ...marked(lines[i], i + 1, marks)));
    });
  }

  /**
   * Scrolls to a place, without bringing the spec to the front.
   * @param {Position | undefined} at
   */
  scrollTo(at) {
    const module = at ? this.moduleNamed(at.file) : -1;
    this.#chosen = at && { module, line: at.line };
    if (module >= 0) picker.selectedIndex = module;
    this.#list();
    if (!at || module < 0) return;
    list.place(at.line - 1, 0.25);
    const mark = /** @type {HTMLElement | null} */ (list.box.querySelector(".chosen mark"));
    list.box.scrollLeft = mark ? Math.min(mark.offsetLeft - 60, mark.offsetLeft + mark.offsetWidth + 20 - list.box.clientWidth) : 0;
  }

  /** @param {Position} at */
  open(at) {
    showPanel("spec");
    this.scrollTo(at);
  }

  /**
   * Goes to what the verdict blames, at its row, and elsewhere to the step's action.
   * @param {number} row
   */
  show(row) {
    const { findings, steps, verdictRow } = this.run;
    const action = Object.entries(findings.actions ?? {}).find(([name]) => name === steps.action(row))?.[1];
    this.scrollTo((row === verdictRow && findings.fault) || action);
  }
}
