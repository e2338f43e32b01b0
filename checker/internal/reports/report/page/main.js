// Starts the page, and opens the run and the step that its address names.

import { followAddress } from "address.js";
import { byId, fill } from "dom.js";
import { Explorer } from "explorer.js";
import { listenForKeys } from "keys.js";
import { openRun } from "run.js";
import { listRuns, markRun } from "runs.js";
import { showPanel } from "tabs.js";
/** @import { Coverage, StoredRun } from "run.js" */

/** @typedef {{runs: StoredRun[], first: number, totals?: string, coverage: Record<string, Coverage>, sources: string[]}} PageData */

/** @type {PageData} */
const data = JSON.parse(byId("data").textContent ?? "");
/** @type {Explorer | undefined} */
let explorer;

/**
 * @param {number | undefined} named the run, if the address gives its number
 * @param {string} step
 */
async function go(named, step) {
  const ofLog = data.runs.findIndex((run) => step.replace(/:\d+$/, "") === run.name);
  const number = named !== undefined && data.runs[named] ? named : ofLog >= 0 ? ofLog : data.first;
  const stored = data.runs[number];
  if (explorer?.run.stored !== stored) {
    const run = await openRun(stored, data.sources, number === data.first ? "" : `run-${number + 1}/`);
    explorer?.close();
    byId("without-script").hidden = true;
    /** @type {HTMLElement} */ (document.querySelector("main")).hidden = false;
    explorer = new Explorer(run, data.totals ? data.coverage[stored.module ?? ""] : undefined);
    if (!byId("coverage").hidden && !run.findings.coverage) showPanel("report");
    markRun(number);
  }
  const row = step ? explorer.run.rowNamed(step) : explorer.run.verdictRow;
  const isMissing = (step && row < 0) || (named !== undefined && named !== number);
  fill(byId("notice"), isMissing ? [`This page has no step at ${location.hash}.`] : []);
  explorer.show(row < 0 ? explorer.run.verdictRow : row);
}

if (data.runs) {
  let going = Promise.resolve();
  showPanel("report");
  listRuns(data);
  listenForKeys(() => explorer);
  followAddress((run, step) => (going = going.then(() => go(run, step)).catch(reportError)));
}
