// One run: its verdict, its steps, its spec, and the addresses of its steps.

import { Steps, unpack } from "steps.js";
/** @import { Timeline } from "steps.js" */

/**
 * @typedef {{
 *   name: string, verdict: string, headline: string, cause?: string, leftOut?: string, module?: string,
 *   findings?: string, timeline?: Timeline,
 * }} StoredRun
 * @typedef {{file: string, line: number}} Position
 * @typedef {Position & {column: number, endLine: number, endColumn: number}} Mark
 * @typedef {{paths: string[], file?: string, line?: number, step?: string, age: number}} Write
 * @typedef {{name: string, spec: Position, taken: number, branches?: {text: string, spec: Position, taken: number}[]}} ActionCoverage
 * @typedef {{
 *   actions: ActionCoverage[], variables: {name: string, pinned: boolean}[] | null,
 *   arguments?: {action: string, name: string, pinned: boolean}[],
 * }} Coverage
 * @typedef {{
 *   report: {style: string, text: string}[][], sources: number[], actions?: Record<string, Position>, coverage?: Coverage,
 *   failure?: Position, broken?: string, fault?: Position, marks?: Mark[], writes?: Write[],
 * }} Findings
 * @typedef {{path: string, text: string}} Source
 */

const noNames = { names: [], of: [] };
const noRows = {
  variables: [], merged: false, kinds: noNames, lanes: noNames, actions: noNames, files: noNames, lines: [], events: [], levels: [], arrows: [],
};

/** @param {string} path */
export const baseName = (path) => path.replace(/.*[/\\]/, "");

/**
 * Unpacks a run.
 * @param {StoredRun} stored
 * @param {string[]} sources all of the page's, packed
 * @param {string} prefix of its addresses
 */
export async function openRun(stored, sources, prefix) {
  /** @type {Findings} */
  const findings = stored.findings ? await unpack(stored.findings) : { report: [], sources: [] };
  const { timeline } = stored;
  const steps = timeline?.chunks.length ? new Steps(timeline, await unpack(timeline.index)) : new Steps({ index: "", chunks: [] }, noRows);
  return new Run(stored, findings, steps, await Promise.all(findings.sources.map((i) => unpack(sources[i]))), prefix);
}

export class Run {
  /**
   * @param {StoredRun} stored
   * @param {Findings} findings
   * @param {Steps} steps
   * @param {Source[]} sources
   * @param {string} prefix
   */
  constructor(stored, findings, steps, sources, prefix) {
    this.stored = stored;
    this.findings = findings;
    this.steps = steps;
    this.sources = sources;
    this.prefix = prefix;
    /** The row that the verdict is about, or else the last; -1 if there is none. */
    this.verdictRow = [steps.breaking, steps.stuck, steps.lastTaken, steps.length - 1].find((row) => row >= 0) ?? -1;
    /** The rows that wrote what the failing step read. */
    this.blamed = (findings.writes ?? []).map((write) => this.rowOfWrite(write)).filter((row) => row >= 0 && row !== this.verdictRow);
  }

  /** @param {Write} write */
  rowOfWrite({ file, line, step, age }) {
    if (file && line) return this.rowAt(file, line);
    const row = this.steps.lastTaken - age;
    return this.steps.kind(row) === "hidden" && step?.startsWith(this.steps.action(row)) ? row : -1;
  }

  /**
   * The log that a name stands for: its path, or an end of it that no other has.
   * @param {string} name
   */
  logNamed(name) {
    const logs = this.steps.index.files.names.filter(Boolean);
    const alike = logs.filter((path) => path.endsWith(`/${name}`) || baseName(path) === name);
    return logs.find((path) => path === name) ?? (alike.length === 1 ? alike[0] : undefined);
  }

  /**
   * The first row from a line of a log, or -1.
   * @param {string | undefined} file
   * @param {number} line
   */
  rowAt(file, line) {
    const { lines } = this.steps.index;
    let row = lines.indexOf(line);
    while (row >= 0 && this.steps.file(row) !== file) row = lines.indexOf(line, row + 1);
    return row;
  }

  /**
   * The rows from which arrows lead to a row: those that the verdict names first, then those of the clocks.
   * @param {number} row
   */
  senders(row) {
    const { steps } = this;
    const named = row === this.verdictRow ? this.blamed.filter((from) => steps.node(from) !== steps.node(row)) : [];
    return [...new Set([...named, ...steps.index.arrows.filter(([, to]) => to === row).map(([from]) => from)])];
  }

  /** @param {number} row */
  receivers(row) {
    const named = this.senders(this.verdictRow).includes(row) ? [this.verdictRow] : [];
    return [...new Set([...named, ...this.steps.index.arrows.filter(([from]) => from === row).map(([, to]) => to)])];
  }

  /**
   * A step's address, with its "#". One that is on no line, or shares its line with an earlier one, goes by its number.
   * @param {number} row
   */
  address(row) {
    const { lines, levels, events, merged } = this.steps.index;
    const file = this.steps.file(row);
    if (row < 0) return `#${this.prefix}`;
    if (!lines[row]) return `#${this.prefix}state-${levels[row]}`;
    if (this.rowAt(file, lines[row]) !== row) return `#${this.prefix}event-${events[row]}`;
    return `#${this.prefix}${merged ? `${encodeURI(file).replaceAll("#", "%23")}:` : "line-"}${lines[row]}`;
  }

  /**
   * The row that an address names, after its prefix, or -1.
   * @param {string} address
   */
  rowNamed(address) {
    const { levels, events, lines, files } = this.steps.index;
    const [, unit, file, digits] = address.match(/^(?:(line|state|event)-|(.+):)([1-9]\d*)$/s) ?? [];
    const number = Number(digits);
    if (unit === "state") return levels.indexOf(number);
    if (unit === "event") return events.findIndex((event, row) => event === number && lines[row] > 0);
    return this.rowAt(file ? this.logNamed(file) : files.names.find(Boolean), number);
  }

  /**
   * How the text names a step.
   * @param {number} row
   */
  place(row) {
    const { lines, levels, merged } = this.steps.index;
    if (!lines[row]) return `state ${levels[row]}`;
    return merged ? `${baseName(this.steps.file(row))}:${lines[row]}` : `line ${lines[row]}`;
  }
}
