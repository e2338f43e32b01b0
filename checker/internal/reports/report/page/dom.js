// Makes elements. Text enters the page only through these functions, so it never becomes markup.

/** @typedef {Node | string} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const selectById = (id) => /** @type {HTMLSelectElement} */ (byId(id));

/**
 * Spells out characters that would hide, or turn the direction of writing.
 * @param {string} text
 */
export const plain = (text) => text.replace(/(?!\t)[\p{Cc}\p{Cf}]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);

/**
 * @template {Element} E
 * @param {E} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  const all = document.createDocumentFragment();
  for (const child of children) all.append(typeof child === "string" ? plain(child) : child);
  parent.replaceChildren(all);
  return parent;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export const element = (tag, className, ...children) => fill(Object.assign(document.createElement(tag), { className }), children);

/**
 * @param {string} href
 * @param {Child[]} children
 */
export const link = (href, ...children) => Object.assign(element("a", "", ...children), { href });

/**
 * @param {() => unknown} onclick
 * @param {Child[]} children
 */
export const button = (onclick, ...children) => Object.assign(element("button", "link", ...children), { onclick });

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  const made = document.createElementNS(byId("arrows").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} names
 */
export const offer = (select, names) => fill(select, names.map((name) => element("option", "", name)));

/**
 * Joins the names whose condition holds.
 * @param {Record<string, unknown>} conditions
 */
export const classes = (conditions) => Object.keys(conditions).filter((name) => conditions[name]).join(" ");

/**
 * @param {number} n
 * @param {string} noun
 */
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
