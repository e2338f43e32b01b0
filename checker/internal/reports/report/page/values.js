// TLA+ values, and the changes that steps make to them.

/**
 * A value as the page stores it, which never changes. Pairs are a function's keys and values in turn.
 * @typedef {boolean | number | string | {text: string} | {set: Encoded[]} | {items: Encoded[]} | {pairs: Encoded[]}} Encoded
 */
/**
 * A value that changes have reached into. Maps go by idOf. A sequence has holes while it is only a function.
 * @typedef {{members: Map<string, Encoded>} | {sequence: Value[]} | {entries: Map<string, [Encoded, Value]>}} Thawed
 * @typedef {Encoded | Thawed} Value
 */
/**
 * One part of the state that a step changed. With "member" the keys lead to a set; with "shift" later items move.
 * @typedef {{variable: number, keys: Encoded[], before?: Encoded, after?: Encoded, how?: "member" | "shift"}} Change
 */

/**
 * Text that is the same exactly for equal values.
 * @param {Encoded} value
 * @returns {string}
 */
export function idOf(value) {
  if (typeof value !== "object") return JSON.stringify(value);
  if ("text" in value) return `(${value.text})`;
  if ("set" in value) return `{${value.set.map(idOf).sort()}}`;
  if ("items" in value) return `<${value.items.map(idOf)}>`;
  return `[${pairsOf(value.pairs).map(([key, part]) => `${idOf(key)}:${idOf(part)}`).sort()}]`;
}

/**
 * @param {Encoded[]} flat
 * @returns {[Encoded, Encoded][]}
 */
const pairsOf = (flat) => Array.from({ length: flat.length / 2 }, (_, i) => [flat[2 * i], flat[2 * i + 1]]);

/** @param {Value} value */
export const isSet = (value) => typeof value === "object" && ("set" in value || "members" in value);

/**
 * The number of members or keys; undefined for a value without parts.
 * @param {Value} value
 */
export function sizeOf(value) {
  if (typeof value !== "object" || "text" in value) return undefined;
  if ("set" in value) return value.set.length;
  if ("items" in value) return value.items.length;
  if ("pairs" in value) return value.pairs.length / 2;
  if ("sequence" in value) return value.sequence.reduce((/** @type {number} */ n) => n + 1, 0);
  return ("members" in value ? value.members : value.entries).size;
}

/**
 * The keys and their values, in no fixed order. A member of a set is its own key.
 * @param {Value} value
 * @returns {[Encoded, Value][]}
 */
function unsortedParts(value) {
  if (typeof value !== "object" || "text" in value) return [];
  if ("pairs" in value) return pairsOf(value.pairs);
  if ("entries" in value) return [...value.entries.values()];
  if ("set" in value) return value.set.map((member) => [member, member]);
  if ("members" in value) return [...value.members.values()].map((member) => [member, member]);
  return ("items" in value ? value.items : value.sequence).flatMap((item, i) => [/** @type {[Encoded, Value]} */ ([i + 1, item])]);
}

/** Orders names as people count: n2 before n10. */
export const naturally = new Intl.Collator("en", { numeric: true }).compare;

/**
 * The keys and their values, in an order that does not depend on the changes that led to them.
 * @param {Value} value
 */
export function partsOf(value) {
  const parts = unsortedParts(value);
  if (parts.every(([key]) => typeof key === "number")) return parts.sort(([a], [b]) => Number(a) - Number(b));
  return parts.map((part) => ({ part, id: idOf(part[0]) })).sort((a, b) => naturally(a.id, b.id)).map(({ part }) => part);
}

/**
 * The part to which some keys lead, if there is one.
 * @param {Value | undefined} value
 * @param {Encoded[]} keys
 */
export function follow(value, keys) {
  for (const id of keys.map(idOf)) {
    value = value === undefined ? undefined : unsortedParts(value).find(([key]) => idOf(key) === id)?.[1];
  }
  return value;
}

/**
 * Returns a value in a form that can be changed at a key.
 * @param {Value} value
 * @param {Encoded} key
 * @param {boolean} shifts
 * @returns {Exclude<Thawed, {members: unknown}>}
 */
function thaw(value, key, shifts) {
  const thawed = typeof value === "object" && "items" in value ? { sequence: /** @type {Value[]} */ ([...value.items]) } : value;
  if (typeof thawed === "object") {
    if ("sequence" in thawed && typeof key === "number" && key >= 1 && key <= thawed.sequence.length + 100) return thawed;
    if ("entries" in thawed && !shifts) return thawed;
  }
  if (shifts) return { sequence: partsOf(thawed).map(([, item]) => item) };
  return { entries: new Map(unsortedParts(thawed).map((part) => [idOf(part[0]), part])) };
}

/**
 * Makes a change from a depth of its keys on, in place where it can, and returns the new value.
 * @param {Value} value
 * @param {Change} change
 * @param {number} depth
 * @returns {Value | undefined}
 */
function changed(value, change, depth) {
  const { keys, before, after, how } = change;
  if (depth === keys.length) {
    if (how !== "member") return after;
    const isThawed = typeof value === "object" && "members" in value;
    const set = isThawed ? value : { members: new Map(unsortedParts(value).map(([member]) => [idOf(member), member])) };
    if (before !== undefined) set.members.delete(idOf(before));
    if (after !== undefined) set.members.set(idOf(after), after);
    return set;
  }
  const key = keys[depth];
  const shifts = how === "shift" && depth === keys.length - 1;
  const whole = thaw(value, key, shifts);
  if ("entries" in whole) {
    const id = idOf(key);
    const part = changed(/** @type {Value} */ (whole.entries.get(id)?.[1]), change, depth + 1);
    if (part === undefined) whole.entries.delete(id);
    else whole.entries.set(id, [key, part]);
    return whole;
  }
  const { sequence } = whole;
  const i = Number(key) - 1;
  const part = changed(sequence[i], change, depth + 1);
  if (shifts && part === undefined) sequence.splice(i, 1);
  else if (shifts) sequence.splice(i, 0, /** @type {Value} */ (part));
  else if (part === undefined) delete sequence[i];
  else sequence[i] = part;
  while (sequence.length > 0 && sequence.at(-1) === undefined) sequence.pop();
  return whole;
}

/**
 * @param {Value[]} state
 * @param {Change[]} changes
 */
export function apply(state, changes) {
  for (const change of changes) state[change.variable] = /** @type {Value} */ (changed(state[change.variable], change, 0));
}

/**
 * The changes that undo some.
 * @param {Change[]} changes
 */
export const reversed = (changes) => changes.map((c) => ({ ...c, before: c.after, after: c.before })).reverse();
