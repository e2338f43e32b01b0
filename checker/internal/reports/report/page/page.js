// Draws the steps and the spec from the JSON in #data. Text enters the page only through element().
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const steps = data.steps ?? [];
const files = data.files ?? [];
const rowHeight = 24; // as --row
const stuckAt = steps.findIndex((step) => step.kind === "stuck");
const verdictAt = stuckAt >= 0 ? stuckAt : steps.length - 1;
const picker = document.querySelector("#modules select");
let current = -1;

// plain spells out characters that would hide, or turn the direction of writing.
const plain = (text) => text.replace(/(?!\t)[\p{Cc}\p{Cf}]/gu, (c) => `\\u{${c.codePointAt(0).toString(16)}}`);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.map((child) => (typeof child === "string" ? plain(child) : child)));
  return made;
}

function draw(tag, attributes) {
  const made = document.createElementNS(byId("arrows").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  byId("arrows").append(made);
}

// The timeline: a row for each step, and over the rows a drawing of lanes and arrows.

function drawTimeline() {
  const drawn = steps.filter((step) => step.kind !== "initial");
  const lanes = [...new Set(drawn.map((step) => step.lane))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const longest = Math.max(0, ...lanes.map((lane) => lane.length));
  const laneWidth = Math.round(Math.max(24, Math.min(340 / lanes.length, 96, Math.max(44, 8 * longest + 12))));
  const x = (i) => (lanes.indexOf(steps[i].lane) + 0.5) * laneWidth;
  const y = (i) => (i + 0.5) * rowHeight;

  const style = byId("timeline").style;
  style.setProperty("--lane", `${laneWidth}px`);
  style.setProperty("--lanes", `${lanes.length * laneWidth + 6}px`);
  style.setProperty("--number", `${String(Math.max(...steps.map((step) => step.number ?? 0))).length}ch`);
  byId("arrows").setAttribute("width", lanes.length * laneWidth);
  byId("arrows").setAttribute("height", steps.length * rowHeight);

  lanes.forEach((lane, i) => {
    byId("lanes").append(Object.assign(element("span", "", lane || "–"), { title: plain(lane) || "no node" }));
    draw("line", { class: "lane", x1: (i + 0.5) * laneWidth, x2: (i + 0.5) * laneWidth, y1: 0, y2: steps.length * rowHeight });
  });
  const first = steps.find((step) => step.number)?.number;
  if (first > 1) byId("lanes").append(element("span", "faint", `from event ${first} on`));

  steps.forEach((step, i) => {
    for (const from of step.after ?? []) {
      draw("line", { class: "arrow", "data-from": from, "data-to": i, x1: x(from), y1: y(from), x2: x(i), y2: y(i) });
    }
    const row = element("div", step.kind, element("span", "faint", String(step.number ?? "")), step.label);
    byId("rows").append(Object.assign(row, { id: `step-${i}`, role: "option", onclick: () => choose(i) }));
  });
  steps.forEach((step, i) => {
    if (step.kind !== "initial") draw("circle", { class: step.kind, cx: x(i), cy: y(i), r: step.kind === "stuck" ? 6 : 4 });
  });
}

// The chosen step: its event, what it changed, and the state.

function table(title, rows) {
  if (rows.length === 0) return [];
  const cells = (row) => element("tr", "", element("td", "", row[0]), element("td", "", ...row.slice(1)));
  return [element("h2", "", title), element("table", "", ...rows.map(cells))];
}

function changeRow({ path, before, after }) {
  if (!before) return [path, element("ins", "", `+ ${after}`)];
  if (!after) return [path, element("del", "", `− ${before}`)];
  return [path, element("del", "", before), " → ", element("ins", "", after)];
}

function stateRows(upTo) {
  const taken = steps.slice(0, upTo + 1).filter((step) => step.kind !== "stuck");
  const values = Object.assign({}, ...taken.map((step) => step.values));
  return Object.entries(values).map(([variable, text]) => [data.variables[variable], text]);
}

function describe(i) {
  const step = steps[i];
  const title = { matched: `Event ${step.number}`, stuck: `Event ${step.number}, not matched`, hidden: "Hidden step", unreached: "Event, not reached" }[step.kind];
  const facts = [["action", step.label], ["node", step.lane], ["log", step.place], ["time", step.time], ["logged at", step.source], ["event", step.event]];
  const changes = (step.changes ?? []).map(changeRow);
  if (changes.length === 0 && i > 0 && (step.kind === "matched" || step.kind === "hidden")) changes.push(["nothing", ""]);
  const stateTitle = { initial: "The initial state", stuck: "State before" }[step.kind] ?? "State after";
  byId("step").replaceChildren(
    ...table(title, title ? facts.filter((fact) => fact[1]) : []),
    ...table(step.kind === "stuck" ? "Would change" : "Changed", changes),
    ...table(stateTitle, step.kind === "unreached" ? [] : stateRows(i)),
  );
}

// The spec: one module at a time.

// marked splits a line of the source into plain and marked stretches.
function marked(text, number, marks) {
  const here = marks.filter((mark) => mark.line <= number && number <= mark.endLine);
  if (here.length === 0) return [text];
  const indent = text.search(/\S|$/);
  const covers = (mark, column) =>
    column >= (number === mark.line ? mark.column : indent + 1) && (number < mark.endLine || !mark.endColumn || column < mark.endColumn);
  const stretches = [];
  [...text].forEach((character, i) => {
    const tag = here.some((mark) => covers(mark, i + 1)) ? "mark" : "span";
    if (stretches.at(-1)?.tag !== tag) stretches.push({ tag, text: "" });
    stretches.at(-1).text += character;
  });
  return stretches.map((stretch) => element(stretch.tag, "", stretch.text));
}

function sourceLine(file, text, number) {
  const counts = (file.taken[number] ?? []).map((n) => element("span", n ? "" : "never", ` ${n || "never"}`));
  const code = element("span", "", ...marked(text, number, file.marks));
  const taken = Object.assign(element("span", "taken", ...counts), { title: counts.map((count) => count.textContent).join(",") });
  return element("div", "", element("span", "number", String(number)), taken, code);
}

function listModule(index) {
  picker.selectedIndex = index;
  const file = files[index];
  const lines = document.createDocumentFragment();
  file.lines.forEach((text, i) => lines.append(sourceLine(file, text, file.first + i)));
  byId("source").replaceChildren(lines);
}

// showInSpec goes to the false condition at the verdict, and elsewhere to the step's action.
function showInSpec(action, atVerdict) {
  let index = atVerdict ? files.findIndex((file) => file.fault) : -1;
  let line = files[index]?.fault;
  if (index < 0) {
    index = files.findIndex((file) => Object.hasOwn(file.actions, action));
    line = files[index]?.actions[action];
  }
  byId("source").querySelector(".chosen")?.classList.remove("chosen");
  if (index < 0) return;
  if (index !== picker.selectedIndex) listModule(index);
  const row = byId("source").children[line - files[index].first];
  if (!row) return;
  row.classList.add("chosen");
  byId("source").scrollTop = row.offsetTop - byId("source").clientHeight / 3;
}

function choose(i, block = "nearest") {
  if (!steps[i]) return;
  byId(`step-${current}`)?.removeAttribute("aria-selected");
  current = i;
  const row = byId(`step-${i}`);
  row.setAttribute("aria-selected", "true");
  byId("rows").setAttribute("aria-activedescendant", row.id);
  row.scrollIntoView({ block });
  for (const arrow of document.querySelectorAll(".arrow")) {
    arrow.classList.toggle("chosen", Number(arrow.dataset.from) === i || Number(arrow.dataset.to) === i);
  }
  byId("report").open = i === verdictAt;
  byId("about").scrollTop = 0;
  describe(i);
  showInSpec(steps[i].action, i === verdictAt);
}

const sameLane = (step) => step.kind !== "initial" && step.lane === steps[current].lane;
const moves = {
  ArrowUp: () => current - 1,
  ArrowDown: () => current + 1,
  k: () => current - 1,
  j: () => current + 1,
  ArrowLeft: () => steps.findLastIndex((step, i) => i < current && sameLane(step)),
  ArrowRight: () => steps.findIndex((step, i) => i > current && sameLane(step)),
  Home: () => 0,
  End: () => steps.length - 1,
  f: () => verdictAt,
};

function onKey(event) {
  if (!Object.hasOwn(moves, event.key) || event.target === picker || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  choose(moves[event.key]());
}

byId("timeline").hidden = document.querySelector("nav").hidden = steps.length === 0;
byId("spec").hidden = files.length === 0;
if (files.length > 0) {
  picker.append(...files.map((file) => element("option", "", file.path)));
  picker.onchange = () => listModule(picker.selectedIndex);
  listModule(0);
  showInSpec(undefined, true);
}
if (steps.length > 0) {
  drawTimeline();
  choose(verdictAt, "center");
  byId("previous").onclick = () => choose(current - 1);
  byId("next").onclick = () => choose(current + 1);
  byId("verdict").onclick = () => choose(verdictAt, "center");
  document.addEventListener("keydown", onKey);
}
