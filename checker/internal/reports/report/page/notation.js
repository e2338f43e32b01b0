// Writes values and their changes in TLA+.

import { isSet, partsOf, sizeOf } from "values.js";
/** @import { Change, Encoded, Value } from "values.js" */

/** A value with more parts is told only by their number, unless it is wanted whole. */
const manyParts = 300;

/** @param {Encoded} key */
const isField = (key) => typeof key === "string" && /^\w*[A-Za-z]\w*$/.test(key);

/**
 * Writes a value, leaving out the parts that would start after so many characters.
 * @param {Value} value
 * @returns {string}
 */
export function textOf(value, width = 200) {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "object") return JSON.stringify(value);
  if ("text" in value) return value.text;
  if (width < Infinity && Number(sizeOf(value)) > manyParts) return `… ${sizeText(value)}`;
  const parts = partsOf(value);
  /**
   * @param {string} open
   * @param {string} separator
   * @param {string} close
   * @param {(key: Encoded) => string} lead
   */
  const join = (open, separator, close, lead = () => "") => {
    let text = "";
    for (const [key, part] of parts) {
      if (text) text += separator;
      if (text.length >= width) return `${open}${text}…${close}`;
      text += lead(key) + textOf(part, width - text.length);
    }
    return open + text + close;
  };
  if (isSet(value)) {
    const first = parts[0]?.[0];
    const isInterval = parts.length > 4 && typeof first === "number" && parts.every(([member], i) => member === first + i);
    return isInterval ? `${first}..${first + parts.length - 1}` : join("{", ", ", "}");
  }
  if (parts.every(([key], i) => key === i + 1)) return join("<<", ", ", ">>");
  if (parts.every(([key]) => isField(key))) return join("[", ", ", "]", (key) => `${key} |-> `);
  return join("(", " @@ ", ")", (key) => `${textOf(key, width)} :> `);
}

/** @param {Value} value */
export function sizeText(value) {
  const size = sizeOf(value);
  return `${size?.toLocaleString("en")} ${isSet(value) ? "member" : "item"}${size === 1 ? "" : "s"}`;
}

/** @param {Encoded[]} keys */
export const keysText = (keys) => keys.map((key) => `[${textOf(key)}]`).join("");

/**
 * What a change did, without saying where.
 * @param {{before?: Value, after?: Value}} change
 * @returns {{was?: string, is?: string}}
 */
export function sidesOf({ before, after }) {
  if (before === undefined) return after === undefined ? {} : { is: `+ ${textOf(after)}` };
  return after === undefined ? { was: `− ${textOf(before)}` } : { was: textOf(before), is: textOf(after) };
}

/**
 * A change as a search sees it: PATH=VALUE, with the new value or else the one that is gone.
 * @param {string[]} variables
 * @param {Change} change
 */
export const searchText = (variables, { variable, keys, before, after }) =>
  `${variables[variable]}${keysText(keys)}=${textOf(after ?? before ?? "", Infinity)}`;
