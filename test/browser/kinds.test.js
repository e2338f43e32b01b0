// The page on each kind of run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chosenRow, jsonLines, save, visit, write } from "./visit.js";

save({
  "Door.tla": `---- MODULE Door ----
VARIABLE at
Node == {"a", "b"}
Init == at = [n \\in Node |-> "out"]
Knock(n) == at[n] = "out" /\\ at' = [at EXCEPT ![n] = "waiting"]
Enter(n) == at[n] = "waiting" /\\ at' = [at EXCEPT ![n] = "in"]
Leave(n) == at[n] = "in" /\\ at' = [at EXCEPT ![n] = "out"]
Next == \\E n \\in Node : Knock(n) \\/ Enter(n) \\/ Leave(n)
Spec == Init /\\ [][Next]_at /\\ WF_at(Next)
Alone == \\E n \\in Node : at[n] # "in"
Served == at["a"] = "waiting" ~> at["a"] = "in"
====`,
  "Door.cfg": "SPECIFICATION Spec\nINVARIANT Alone",
  "Live.cfg": "SPECIFICATION Spec\nPROPERTY Served",
});
const step = (action, node, more) => ({ action, node, args: [node], ...more });

test("a hidden step has its node and its arguments", async () => {
  save({ "hidden.log": jsonLines([step("Enter", "a"), step("Leave", "a"), step("Enter", "b")]) });
  const v = await visit(write("--spec Door.tla --hidden Knock hidden.log"));
  assert.deepEqual(await v.texts("#lane-names span"), ["a", "b"]);
  await v.press("ArrowLeft");
  await v.sees(chosenRow, 'Knock("b"), not logged');
  assert.deepEqual(await v.texts("#step .fact"), ['actionKnock("b")', "nodeb"]);
  assert.equal(await v.text("#step .change"), 'at["b"] "out" → "waiting"');
});

test("an event that breaks an invariant says so, and shows the state that does", async () => {
  save({ "both.log": jsonLines([step("Knock", "a"), step("Knock", "b"), step("Enter", "a"), step("Enter", "b"), step("Leave", "a")]) });
  const v = await visit(write("--spec Door.tla both.log"));
  assert.equal(await v.text("#step-title"), "Event 4 breaks an invariant: Alone");
  await v.sees("#state", '[a |-> "in", b |-> "in"]');
  await v.press("ArrowDown");
  await v.sees("#step-title", "Event 5, not reached");
});

test("a mapped log shows its own line, and each of its events has an address", async () => {
  save({
    "own.txt": "starting\nvisit by a\n",
    "own.jq": 'capture("visit by (?<n>.)").n as $n | ("Knock", "Enter") | {action: ., node: $n, args: [$n]}',
  });
  const v = await visit(write("--spec Door.tla --map own.jq --text own.txt"), "#line-2");
  await v.sees("#step", /log linevisit by a.*"Knock"/s);
  await v.press("ArrowDown");
  assert.equal(await v.hash(), "#event-2");
  await v.page.reload();
  await v.sees(chosenRow, 'Enter("a")');
});

test("a history's calls are bars in time", async () => {
  save({
    "calls.log": jsonLines([
      { tracecheck: 2, spec: "Door" },
      step("Knock", "a", { start: 10, end: 40 }), step("Enter", "a", { start: 50, end: 60 }),
      step("Knock", "b", { start: 20, end: 30 }), step("Leave", "b", { start: 55 }),
    ]),
  });
  const v = await visit(write("calls.log"));
  await v.sees("#calls", 'Leave("b")');
  const bars = await v.page.$$eval("#calls a", (all) => all.map((bar) => ({ ...bar.getBoundingClientRect().toJSON(), text: bar.textContent })));
  assert.deepEqual(bars.map((bar) => bar.text), ['Knock("a")', 'Enter("a")', 'Knock("b")', 'Leave("b")']);
  const [outer, later, inner, open] = bars;
  assert.ok(outer.left < inner.left && inner.right < outer.right && outer.right < later.left);
  assert.ok(later.left < open.left && open.left < later.right && later.right < open.right);
  assert.ok(outer.top === later.top && inner.top === open.top && outer.bottom <= inner.top);
  await v.click("#calls a.open");
  await v.sees("#step", "start55endit never returned");
});

test("a counterexample shows its loop", async () => {
  const written = write("model --config Live.cfg Door.tla");
  const [, back] = written.printed.match(/Back to state (\d+)/i);
  const v = await visit(written);
  await v.sees("h1", "a counterexample");
  assert.ok(await v.inView("#arrows .loop"));
  assert.deepEqual(await v.texts("#lane-names span"), ["a", "b"]);
  await v.click("#step a", `state ${back}`);
  await v.sees("#step-title", `Step to state ${back}`);
  await (await visit(write("model Door.tla"))).sees("#step-title", "Step to state 5 breaks an invariant");
});

test("a PlusCal run is shown in the algorithm's lines", async () => {
  save({
    "Till.tla": `---- MODULE Till ----
EXTENDS Integers
(* --algorithm Till {
  variable cash = 3;
  { Pay: while (TRUE) {
      await 2 <= cash;
      cash := cash - 2;
    Thank: skip;
  } }
} *)
====`,
    "till.log": jsonLines([{ action: "Pay" }, { action: "Thank" }, { action: "Pay" }]),
  });
  const v = await visit(write("--spec Till.tla till.log"));
  await v.sees("#spec .chosen", /^6.*await 2 <= cash/);
  await v.sees("mark", "2 <= cash");
  await v.press("ArrowUp", "ArrowUp");
  await v.sees("#spec .chosen", "Pay: while");
});

test("a run with an error has a page", async () => {
  await (await visit(write("--spec Door.tla missing.log"))).sees("#cause", "missing.log");
});

test("a log's text stays text", async () => {
  const markup = "</script><img src=x>";
  save({ "<b>.log": jsonLines([step("Knock", "a", { node: markup, time: "\u202eon" }), step("Knock", markup, { source: markup })]) });
  const v = await visit(write("--spec Door.tla <b>.log"));
  await v.sees("h1", "<b>.log");
  await v.sees("#step", markup);
  await v.press("ArrowUp");
  await v.sees("#step", "\\u{202e}on");
  assert.deepEqual(await v.texts("#lane-names span"), [markup]);
  assert.equal(await v.page.$("img"), null);
});

test("a time of any shape is shown as it was logged", async () => {
  save({ "time.log": '{"action":"Knock","args":["a"],"time":{"ns":1700000000000000001}}\n' });
  await (await visit(write("--spec Door.tla time.log"))).sees("#step .fact", 'time{"ns":1700000000000000001}');
});
