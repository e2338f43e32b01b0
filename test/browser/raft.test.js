// The page on runs of the example Raft cluster.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { chosenRow, simulate, visit, write } from "./visit.js";

const lines = simulate("run.log", "--events 5000");
const accepted = write("run.log");
simulate("stale.log", "--bug no-up-to-date-check");
const staleVote = write("stale.log");

/** The numbers of the lines of run.log whose events pass a test. */
const linesWhere = (passes) => [...lines.keys()].filter((n) => n > 1 && passes(JSON.parse(lines[n])));
const countOf = (found) => new RegExp(`^${found.length.toLocaleString("en")} of `);
const at = (line) => new RegExp(`^${line}\\D`);

test("Home is the start of the run, and End its end", async () => {
  const v = await visit(accepted);
  await v.press("Home");
  await v.sees(chosenRow, "the initial state");
  await v.press("ArrowDown");
  await v.sees("#step", lines[2]);
  await v.press("End");
  await v.sees("#step", lines.at(-1));
  assert.ok(await v.inView(chosenRow));
  assert.ok((await v.texts("#rows [role=option]")).length < 40, "only the rows in view are drawn");
  assert.equal(await v.text("#left-out"), "");
});

test("20,000 events fit whole in 5 MB, and any step opens", async () => {
  const long = simulate("long.log", "--events 20000");
  const written = write("long.log");
  assert.ok(statSync(written.path).size < 5_000_000);
  const v = await visit(written);
  await v.sees("#count", `${(long.length - 1).toLocaleString("en")} steps`);
  for (const line of [2, 19_999, 7001, 7000, 13_456]) {
    await v.page.evaluate((line) => (location.hash = `line-${line}`), line);
    await v.sees("#step", long[line]);
    const { node, local } = JSON.parse(long[line]);
    await v.sees("#state", new RegExp(`term \\[[^\\]]*${node} \\|-> ${local.term}\\D`));
  }
});

test("the headline says what a range leaves out", async () => {
  const v = await visit(write("--html-events 2500-2600 run.log"));
  await v.sees("h1", "the events before 2500 and after 2600 are left out");
  await v.press("Home");
  await v.sees("#step", lines[2501]);
  assert.equal(await v.text("#state"), await (await visit(accepted, "#line-2501")).text("#state"));
});

test("filters list the steps of an action and a node", async () => {
  const v = await visit(accepted);
  const elections = linesWhere((e) => e.action === "BecomeLeader");
  await v.select("#action", "BecomeLeader");
  await v.sees("#count", countOf(elections));
  await v.press("Home");
  await v.sees(chosenRow, at(elections[0]));
  await v.press("ArrowDown");
  await v.sees(chosenRow, at(elections[1]));
  await v.click("#lane-names span", "n2");
  await v.sees("#count", countOf(linesWhere((e) => e.action === "BecomeLeader" && e.node === "n2")));
  await v.press("Escape");
  await v.sees("#count", /^5,\d+ steps/);
  await v.sees(chosenRow, at(elections[1]));
});

test("a search finds a value in events, and one in changes", async () => {
  const v = await visit(accepted);
  const command = JSON.parse(lines[linesWhere((e) => e.action === "Propose")[3]]).args[1];
  const proposals = linesWhere((e) => e.action === "Propose" && e.args[1] === command);
  await v.press("/");
  await v.page.keyboard.type(`propose ${command}`);
  await v.sees("#count", countOf(proposals));
  await v.press("Enter");
  await v.sees(chosenRow, at(proposals[0]));
  await v.press("Escape", "/");
  await v.page.keyboard.type('role["n2"] = "leader"');
  await v.sees("#count", countOf(linesWhere((e) => e.action === "BecomeLeader" && e.node === "n2")));
});

test("the address keeps the step through a reload, and Back works", async () => {
  const v = await visit(staleVote, "#line-14");
  await v.sees(chosenRow, at(14));
  await v.press("ArrowDown", "ArrowDown", "ArrowDown");
  await v.page.waitForFunction(() => location.hash === "#line-17");
  await v.page.reload();
  await v.sees(chosenRow, at(17));
  await v.press("Home");
  assert.equal(await v.hash(), "#state-1");
  for (const line of [17, 14]) {
    await v.page.evaluate(() => history.back());
    await v.sees(chosenRow, at(line));
  }
  await (await visit(staleVote, "#line-999999")).sees("#notice", "no step at #line-999999");
});

test("the address of a merged log's step names its file", async () => {
  simulate("unused", "--events 300 --dir nodes");
  const written = write("--merge nodes");
  const v = await visit(written, "#n1.log:5");
  await v.sees("#step", "nodes/n1.log:5");
  await v.press("ArrowRight");
  assert.equal(await v.hash(), "#nodes/n1.log:6");
  await v.page.reload();
  await v.sees("#step", "nodes/n1.log:6");
});

test("a variable lists its changes, for a key or a node", async () => {
  const terms = {};
  const rises = linesWhere(({ node, local }) => (terms[node] ?? 0) !== (terms[node] = local.term));
  const ofN3 = rises.filter((line) => JSON.parse(lines[line]).node === "n3");
  const v = await visit(accepted, "#line-2");
  await v.click("#state .link", "term");
  await v.sees("#history-count", new RegExp(`^${rises.length} changes`));
  await v.select("#history-node", "n3");
  await v.sees("#history-count", new RegExp(`^${ofN3.length} changes`));
  await v.select("#history-node", "by any node");
  await v.select("#history-key", '"n3"');
  await v.sees("#history-path", 'term["n3"]');
  await v.sees("#history-count", new RegExp(`^${ofN3.length} changes`));
  await v.click("#history-rows a", "0 → 1");
  await v.sees(chosenRow, at(ofN3[0]));
});

test("the verdict links to the steps that it names, and stays open", async () => {
  const v = await visit(staleVote);
  const [, line] = staleVote.printed.match(/log\["n\d"\] at line (\d+)/);
  await v.click("#report a", `line ${line}`);
  await v.sees(chosenRow, at(line));
  await v.press("ArrowUp");
  assert.ok(await v.inView("#report a"));
  await v.click("#cause a");
  await v.sees("#step-title", "not matched");
  await v.sees("mark", "m.lastTerm > LastTerm(log[n])");
});

test("an arrow and a key lead to the sender that the verdict names", async () => {
  const v = await visit(staleVote);
  const [, line] = staleVote.printed.match(/in net at line (\d+)/);
  assert.ok(await v.inView(".arrow.blamed"));
  await v.press("s");
  await v.sees(chosenRow, at(line));
  await v.press("r");
  await v.sees("#step-title", "not matched");
});

test("the failing node's log opens whole, and stays open", async () => {
  simulate("prev.log", "--bug no-prev-check");
  const written = write("prev.log");
  const [, node, index] = written.printed.match(/log\["(n\d)"\]\[(\d+)\]/);
  const [, last, length] = written.printed.match(/l = <<\.\.\., (.*)>> \(length (\d+)\)/);
  const v = await visit(written);
  assert.ok(await v.inView("#spec .chosen .number, #spec .chosen mark"), "a long line of the spec keeps its number");
  await v.click("#state .link", "log", { twisty: true });
  await v.click("#state .link", `["${node}"]`, { twisty: true });
  await v.press("ArrowUp");
  const entries = await v.texts("#state .parts .parts .text");
  assert.equal(entries.length, Number(length));
  assert.equal(entries.at(-1), `[${length}] ${last}`);
  await v.click("#state .link", `[${index}]`);
  await v.sees("#history-rows", written.printed.match(/\.term at (line \d+)/)[1]);
});

test("at 1280x720 the state and the main sentence stay in view", async () => {
  const v = await visit(staleVote);
  assert.equal(await v.text("#cause"), staleVote.printed.split("\n")[1]);
  assert.ok(await v.inView("#state .branch"));
  await v.click("#state .link", "net", { twisty: true });
  await v.page.$eval("#state", (state) => (state.scrollTop = 200));
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "PageUp", "ArrowDown"]) {
    await v.press(key);
    assert.ok(await v.inView(`#cause, #state, ${chosenRow}`));
    assert.equal(await v.page.$eval("#state", (state) => state.scrollTop), 200);
  }
  assert.ok(await v.page.$eval("#cause", (cause) => cause.scrollWidth <= cause.clientWidth));
});

test("a page of several runs has the totals, and each run can be picked", async () => {
  const v = await visit(write("run.log stale.log"));
  await v.sees("#totals", "2 runs: 1 accepted, 1 rejected");
  await v.sees("h1", "stale.log: rejected");
  const timeouts = async () => Number((await v.texts(".counted")).find((row) => row.endsWith("Timeout")).replace(/\D/g, ""));
  await v.click("[role=tab]", "Coverage");
  const ofRejected = await timeouts();
  await v.click("[role=tab]", "All runs");
  await v.click("#runs a", "accepted");
  await v.sees("h1", "run.log: accepted");
  await v.press("ArrowUp");
  assert.equal(await v.hash(), `#run-1/line-${lines.length - 2}`);
  await v.click("[role=tab]", "Coverage");
  const ofAccepted = linesWhere((e) => e.action === "Timeout").length;
  assert.equal(await timeouts(), ofAccepted);
  await v.select("#coverage-of", "all runs");
  assert.equal(await timeouts(), ofAccepted + ofRejected);
  await v.select("#run", (await v.page.$$eval("#run option", (all) => all.map((option) => option.value)))[1]);
  await v.sees("h1", "stale.log: rejected");
});

test("coverage is in view, and links into the spec and to the steps", async () => {
  const v = await visit(accepted);
  assert.ok(await v.inView("[aria-controls=coverage]"));
  await v.click("[role=tab]", "Coverage");
  await v.click("#branches .link", "GrantVote");
  const grants = linesWhere((e) => e.action === "GrantVote");
  await v.sees("#spec .chosen", ` ${grants.length}GrantVote(n, m) ==`);
  await v.click("#branches .link", String(grants.length));
  await v.sees("#count", countOf(grants));
});

test("25 nodes have readable lanes", async () => {
  simulate("wide.log", "--nodes 25 --events 1500");
  const v = await visit(write("wide.log"));
  assert.deepEqual(await v.texts("#lane-names span"), Array.from({ length: 25 }, (_, i) => `n${i + 1}`));
  assert.ok(await v.inView(`#lane-names span, ${chosenRow} span`));
  assert.ok(await v.page.$$eval("#lane-names span", (all) => all.every((name) => name.scrollHeight <= name.clientHeight)));
});
