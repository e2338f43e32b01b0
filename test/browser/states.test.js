// The page rebuilds each state from changes. This holds what it shows to the values that a seeded run really had.

import assert from "node:assert/strict";
import { test } from "node:test";
import { save, visit, write } from "./visit.js";

let seed = 1;
const below = (n) => (seed = (seed * 48271) % 2147483647) % n;

// A value is a number, a Set of even numbers, or a Map. A Map whose keys are 1..n is a sequence.
const sequence = (items) => new Map(items.map((item, i) => [i + 1, item]));
const isSequence = (map) => [...map.keys()].every((key) => key >= 1 && key <= map.size);

function fresh(depth) {
  const parts = depth > 0 ? Array.from({ length: below(6) }, () => fresh(depth - 1)) : [];
  return [below(9), new Set([2 * below(5)]), sequence(parts), new Map(parts.map((part) => [below(7), part]))][below(4)];
}

function edited(value, depth) {
  if (value instanceof Set && below(8)) return new Set([...value, 2 * below(5)].filter(() => below(5)));
  if (!(value instanceof Map) || !below(30)) return fresh(depth);
  const items = [...value].sort(([a], [b]) => a - b).map(([, item]) => item);
  const [key, place] = [below(7), below(items.length + 1)];
  switch (below(isSequence(value) ? 9 : 4)) {
    case 0: return new Map([...value].filter(([other]) => other !== key));
    case 1: return new Map([...value, [key, fresh(depth - 1)]]);
    case 2: return new Map([...value].map(([other, part]) => [other, below(2) ? edited(part, depth - 1) : part]));
    case 3: return isSequence(value) ? value : new Map([...value].filter(([other]) => other > 0 && other < key));
    case 4: return sequence(items.toSpliced(place, 1 + below(2)));
    case 5: return sequence([...items.slice(1), fresh(depth - 1)]);
    default: return sequence(items.toSpliced(place, 0, fresh(depth - 1)));
  }
}

function written(value) {
  if (value instanceof Set) return `{${[...value].sort().join(", ")}}`;
  if (!(value instanceof Map)) return String(value);
  const pairs = [...value].sort(([a], [b]) => a - b);
  if (isSequence(value)) return `<<${pairs.map(([, item]) => written(item)).join(", ")}>>`;
  return `(${pairs.map(([key, part]) => `${key} :> ${written(part)}`).join(" @@ ")})`;
}

test("every state is rebuilt exactly, forwards, backwards and by jumps", async () => {
  const [distinct, events] = [1500, 3500];
  let value = fresh(2);
  const values = Array.from({ length: distinct }, () => written((value = edited(value, 2))));
  save({
    "Walk.tla": `---- MODULE Walk ----
EXTENDS Integers, TLC
VARIABLES x, i
Values == <<${values.join(",\n")}>>
Init == i = 0 /\\ x = Values[1]
Next == i' = i + 1 /\\ x' = Values[(i' % ${distinct}) + 1]
====`,
    "walk.log": '{"action":"Next"}\n'.repeat(events),
  });
  const v = await visit(write("--spec Walk.tla walk.log"));
  await v.sees("h1", "accepted");
  const forwards = [...Array(events + 1).keys()];
  const rows = [...forwards, ...forwards.toReversed(), ...Array.from({ length: 200 }, () => below(events + 1))];
  const shown = await v.page.evaluate(`(async () => {
    const [{ openRun }, { textOf }] = await Promise.all([import("run.js"), import("notation.js")]);
    const { runs, sources } = JSON.parse(document.getElementById("data").textContent);
    const { steps } = await openRun(runs[0], sources, "");
    const shown = [];
    for (const row of ${JSON.stringify(rows)}) shown.push(textOf((await steps.stateAfter(row))[0], Infinity));
    return shown;
  })()`);
  rows.forEach((row, i) => assert.equal(shown[i], values[row % distinct], `row ${row}, visit ${i}`));
});
