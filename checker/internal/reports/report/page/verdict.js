// The headline and the report, in which each place in a log or in the spec is a link.

import { button, byId, classes, element, fill, link } from "dom.js";
import { baseName } from "run.js";
/** @import { Child } from "dom.js" */
/** @import { Run } from "run.js" */
/** @import { SpecView } from "spec.js" */

/** @param {string} text */
const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * Returns a function that splits text into links and what lies between them.
 * @param {Run} run
 * @param {SpecView} spec
 * @returns {(text: string) => Child[]}
 */
function linker(run, spec) {
  const paths = [...run.steps.index.files.names, ...run.sources.map(({ path }) => path)].filter(Boolean);
  const names = paths.flatMap((path) => [path, baseName(path)]).map(literally);
  const hidden = new Map((run.findings.writes ?? []).filter((write) => !write.file).map((write) => [`a hidden ${write.step}`, run.rowOfWrite(write)]));
  const forms = [`(?:${["(?!)", ...names].join("|")}):\\d+(?::\\d+)?`, "line \\d+", "[Ss]tate \\d+", ...[...hidden.keys()].map(literally)];
  const places = new RegExp(`(?<![\\w/.-])(${forms.join("|")})`);

  /** @type {(place: string, line: string) => Child} */
  const linked = (place, line) => {
    const [, file, number] = place.match(/^(.*?):(\d+)(?::\d+)?$/) ?? place.match(/^()\w+ (\d+)$/) ?? [];
    const log = file ? run.logNamed(file) : (paths.find((path) => line.startsWith(`${path}: `)) ?? run.findings.failure?.file);
    const row = hidden.get(place) ?? (/^state /i.test(place) ? run.rowNamed(`state-${number}`) : run.rowAt(log, Number(number)));
    if (row >= 0) return link(run.address(row), place);
    return file && spec.moduleNamed(file) >= 0 ? button(() => spec.open({ file, line: Number(number) }), place) : place;
  };
  return (text) => text.split(places).map((part, i) => (i % 2 ? linked(part, text) : part));
}

/**
 * @param {Run} run
 * @param {SpecView} spec
 */
export function showVerdict(run, spec) {
  const { headline, verdict, leftOut, cause } = run.stored;
  const withLinks = linker(run, spec);
  document.title = headline;
  fill(byId("headline"), [headline]).className = verdict;
  fill(byId("left-out"), leftOut ? [`(${leftOut})`] : []);
  fill(byId("cause"), cause ? withLinks(cause) : []);
  fill(byId("report"), run.findings.report.map((spans) => {
    const label = spans.length === 2 && /^ {2}.{12}$/.test(spans[0].text) ? spans[0].text.slice(2) : undefined;
    const parts = spans.map(({ style, text }, i) => element("span", style, ...withLinks(i === 0 && label ? label : text)));
    return element("div", classes({ labelled: label, event: label?.trim() === "event" && run.steps.stuck + run.steps.breaking > -2 }), ...parts);
  }));
}
