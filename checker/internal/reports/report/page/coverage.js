// The actions and branches that the steps took, each with a link into the spec.

import { button, byId, element, fill, selectById } from "dom.js";
import { baseName } from "run.js";
import { tabOf } from "tabs.js";
/** @import { Coverage, Position, Run } from "run.js" */
/** @import { SpecView } from "spec.js" */

const scope = selectById("coverage-of");

/**
 * @param {Run} run
 * @param {Coverage | undefined} ofAll the coverage of all runs of its spec, if the page has several
 * @param {SpecView} spec
 * @param {(action: string) => void} listSteps
 */
export function showCoverage(run, ofAll, spec, listSteps) {
  scope.hidden = !ofAll;
  scope.onchange = () => showCoverage(run, ofAll, spec, listSteps);
  const coverage = scope.selectedIndex === 1 && ofAll ? ofAll : run.findings.coverage;
  spec.count(coverage);
  tabOf("coverage").hidden = !coverage;
  if (!coverage) return;

  const all = coverage.actions.flatMap((action) => [action, ...(action.branches ?? [])]);
  const taken = all.filter((part) => part.taken).length;
  fill(tabOf("coverage"), [`Coverage ${taken}/${all.length}`]);
  fill(byId("covered"), [`${taken} of ${all.length} actions and branches were taken${ofAll ? " in" : ""}`]);
  /** @type {(part: {taken: number, spec: Position}, text: string, action?: string) => HTMLElement} */
  const row = ({ taken, spec: at }, text, action) => {
    const isListed = action && run.steps.index.actions.names.includes(action);
    const count = !taken ? element("span", "never", "never")
      : isListed ? Object.assign(button(() => listSteps(action), String(taken)), { title: "List these steps" })
      : element("span", "", String(taken));
    const name = button(() => spec.open(at), text);
    return element("div", "counted", count, Object.assign(name, { title: `${baseName(at.file)}:${at.line}` }));
  };
  const unpinned = (coverage.variables ?? []).filter((variable) => !variable.pinned).map((variable) => variable.name);
  const open = (coverage.arguments ?? []).filter(({ pinned }) => !pinned).map(({ name, action }) => `${name} of ${action}`);
  fill(byId("branches"), [
    ...coverage.actions.flatMap((action) => [
      row(action, action.name, action.name), ...(action.branches ?? []).map((branch) => row(branch, `  ${branch.text}`)),
    ]),
    element("div", "faint", `variables that no event pinned: ${unpinned.join(", ") || "none"}`),
    element("div", "faint", `arguments that no event pinned: ${open.join(", ") || "none"}`),
  ]);
}
