// The totals of a page of several runs, and the ways to pick one.

import { byId, classes, element, fill, link, offer, selectById } from "dom.js";
import { List } from "list.js";
import { tabOf } from "tabs.js";
/** @import { PageData } from "main.js" */

const picker = selectById("run");
const list = new List(byId("runs"), 20);

/** @param {PageData} data */
export function listRuns({ runs, totals }) {
  byId("all-runs").hidden = tabOf("runs").hidden = !totals;
  fill(byId("totals"), [totals ?? ""]);
  offer(picker, runs.map((run) => run.headline)).onchange = () => (location.hash = `run-${picker.selectedIndex + 1}`);
  const failedFirst = [...runs.keys()].sort((a, b) => Number(runs[a].verdict === "accepted") - Number(runs[b].verdict === "accepted"));
  list.show(runs.length, (position) => {
    const number = failedFirst[position];
    const { verdict, cause, name } = runs[number];
    const made = link(`#run-${number + 1}`, element("span", verdict, verdict.padEnd(13)), cause ?? name);
    return Object.assign(made, { className: classes({ chosen: number === picker.selectedIndex }), title: made.textContent });
  });
}

/** @param {number} number */
export function markRun(number) {
  picker.selectedIndex = number;
  list.draw();
}
