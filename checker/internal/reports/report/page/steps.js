// The steps of one run, by row. The index of all rows is at hand; their details are unpacked a chunk at a time.

import { lowerBound } from "list.js";
import { apply, naturally, reversed } from "values.js";
/** @import { Change, Value } from "values.js" */

/**
 * @typedef {{index: string, chunks: {rows: number, details: string, state?: string}[]}} Timeline
 * @typedef {{names: string[], of: number[]}} Column
 * @typedef {{
 *   variables: string[], merged: boolean, breaking?: number, loop?: number,
 *   kinds: Column, lanes: Column, actions: Column, files: Column, lines: number[], events: number[], levels: number[],
 *   arrows: [number, number][], starts?: number[], ends?: number[],
 * }} Index
 * @typedef {{
 *   args?: string, event?: string, original?: string, time?: string, source?: string, start?: string, end?: string,
 *   changes?: Change[],
 * }} Detail
 * @typedef {{loading: Promise<Detail[]>, details?: Detail[]}} Unpacked
 */

const keptChunks = 48;

/**
 * Reads JSON that is compressed by gzip and written in base64.
 * @param {string} packed
 * @returns {Promise<any>}
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export class Steps {
  #chunks;
  /** The first row of each chunk. @type {number[]} */
  #firsts = [];
  /** By chunk, the least recently wanted first. @type {Map<number, Unpacked>} */
  #unpacked = new Map();
  /** The state before a row. @type {{state: Value[], row: number} | undefined} */
  #cursor;

  /**
   * @param {Timeline} timeline
   * @param {Index} index
   */
  constructor(timeline, index) {
    this.index = index;
    this.#chunks = timeline.chunks;
    this.length = 0;
    for (const chunk of timeline.chunks) {
      this.#firsts.push(this.length);
      this.length += chunk.rows;
    }
    this.nodes = index.lanes.names.filter((name) => name).sort(naturally);
    /** The last row that has a state of its own, or -1. */
    this.lastTaken = index.levels.findLastIndex((level) => level > 0);
    this.breaking = index.breaking ? index.levels.indexOf(index.breaking) : -1;
    this.stuck = index.kinds.of.indexOf(index.kinds.names.indexOf("stuck"));
    this.loop = index.loop ? index.levels.indexOf(index.loop) : -1;
  }

  /** @param {number} row */
  kind = (row) => this.index.kinds.names[this.index.kinds.of[row]];
  /** @param {number} row */
  node = (row) => this.index.lanes.names[this.index.lanes.of[row]];
  /** @param {number} row */
  action = (row) => this.index.actions.names[this.index.actions.of[row]];
  /** @param {number} row */
  file = (row) => this.index.files.names[this.index.files.of[row]];
  /** @param {number} row */
  fails = (row) => row === this.breaking || row === this.stuck;

  /**
   * The step's action, with its arguments if they are unpacked.
   * @param {number} row
   */
  label(row) {
    if (this.kind(row) === "initial") return "the initial state";
    const chunk = this.#chunkOf(row);
    return (this.action(row) || "a step") + (this.#unpacked.get(chunk)?.details?.[row - this.#firsts[chunk]].args ?? "");
  }

  /**
   * The number by which a list shows a step: its line in the log, or in a counterexample that of its state.
   * @param {number} row
   */
  number = (row) => String(this.index.lines[row] || (this.index.files.names.some(Boolean) ? "" : this.index.levels[row]));

  /**
   * Unpacks what the labels of some rows need, and then calls back, unless nothing was needed.
   * @param {number[]} rows
   * @param {() => void} then
   */
  whenLabelled(rows, then) {
    const chunks = [...new Set(rows.map((row) => this.#chunkOf(row)))].slice(0, keptChunks - 4);
    const missing = chunks.some((chunk) => !this.#unpacked.get(chunk)?.details);
    const loading = chunks.map((chunk) => this.#load(chunk));
    if (missing) Promise.all(loading).then(then);
  }

  /** @param {number} row */
  #chunkOf(row) {
    return lowerBound(this.#firsts, row + 1) - 1;
  }

  /** @param {number} chunk */
  #load(chunk) {
    /** @type {Unpacked} */
    const kept = this.#unpacked.get(chunk) ?? { loading: unpack(this.#chunks[chunk].details) };
    this.#unpacked.delete(chunk);
    this.#unpacked.set(chunk, kept);
    for (const oldest of [...this.#unpacked.keys()].slice(0, -keptChunks)) this.#unpacked.delete(oldest);
    return kept.loading.then((details) => (kept.details = details));
  }

  /** @param {number} row */
  async detail(row) {
    const chunk = this.#chunkOf(row);
    return (await this.#load(chunk))[row - this.#firsts[chunk]];
  }

  /**
   * All details in their order, a chunk at a time, each with its first row.
   * @returns {AsyncGenerator<[number, Detail[]]>}
   */
  async *scan() {
    for (const [chunk, first] of this.#firsts.entries()) yield [first, await unpack(this.#chunks[chunk].details)];
  }

  /**
   * The state after a row. There is one state, which each call changes, so calls must not overlap.
   * @param {number} row
   */
  async stateAfter(row) {
    const whole = this.#chunks.findLastIndex((chunk, i) => chunk.state && this.#firsts[i] <= row);
    if (!this.#cursor || Math.abs(this.#cursor.row - row) > row - this.#firsts[whole] + 1000) {
      this.#cursor = { state: await unpack(/** @type {string} */ (this.#chunks[whole].state)), row: this.#firsts[whole] };
    }
    const cursor = this.#cursor;
    while (cursor.row !== row + 1) {
      const chunk = this.#chunkOf(cursor.row <= row ? cursor.row : cursor.row - 1);
      const [first, details] = [this.#firsts[chunk], await this.#load(chunk)];
      while (cursor.row <= row && cursor.row < first + details.length) apply(cursor.state, details[cursor.row++ - first].changes ?? []);
      while (cursor.row > row + 1 && cursor.row > first) apply(cursor.state, reversed(details[--cursor.row - first].changes ?? []));
    }
    return cursor.state;
  }
}
