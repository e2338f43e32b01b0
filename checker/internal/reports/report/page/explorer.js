// Holds the views of one run together, and keeps them at the chosen step.

import { remember } from "address.js";
import { Calls } from "calls.js";
import { showCoverage } from "coverage.js";
import { byId } from "dom.js";
import { History } from "history.js";
import { SpecView } from "spec.js";
import { StepView } from "step.js";
import { Timeline } from "timeline.js";
import { showVerdict } from "verdict.js";
/** @import { Coverage, Run } from "run.js" */

export class Explorer {
  chosen = -1;
  /** Ends when the step and its state are drawn. */
  #drawn = Promise.resolve();

  /**
   * @param {Run} run
   * @param {Coverage | undefined} coverageOfAll
   */
  constructor(run, coverageOfAll) {
    this.run = run;
    for (const part of document.querySelectorAll("nav, #timeline, #chosen")) part.toggleAttribute("hidden", run.steps.length === 0);
    this.spec = new SpecView(run);
    showVerdict(run, this.spec);
    this.calls = new Calls(run);
    this.history = new History(run);
    this.timeline = new Timeline(run, (row) => this.choose(row));
    this.step = new StepView(run, (variable, keys) => this.history.open(variable, keys));
    showCoverage(run, coverageOfAll, this.spec, (action) => this.timeline.filters.only(action));
  }

  /** Stops all that would still draw. */
  close() {
    this.chosen = -1;
    this.history.close();
    this.timeline.filters.close();
  }

  /**
   * Goes to a row, if there is one, and puts it in the address.
   * @param {number | undefined} row
   */
  choose(row, isStep = false) {
    if (row === undefined || row < 0) return;
    byId("notice").replaceChildren();
    if (row !== this.chosen) remember(this.run.address(row), isStep);
    this.show(row);
  }

  /** @param {number} row is -1 in a run without steps */
  show(row) {
    this.chosen = row;
    this.spec.show(row);
    if (row < 0) return;
    for (const view of [this.calls, this.timeline, this.history]) view.show(row);
    // There is one state, so drawings take turns, and one that was overtaken is skipped.
    byId("chosen").ariaBusy = "true";
    this.#drawn = this.#drawn.then(async () => {
      if (row !== this.chosen) return;
      byId("state").inert = true; // its branches are about to change
      const state = await this.run.steps.stateAfter(row);
      const detail = await this.run.steps.detail(row);
      if (row !== this.chosen) return;
      this.step.show(row, detail, state);
      byId("state").inert = false;
      byId("chosen").ariaBusy = "false";
    }).catch(reportError);
  }
}
