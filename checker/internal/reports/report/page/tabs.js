// Panels that take turns in one pane.

import { byId } from "dom.js";

/** @param {string} panel */
export const tabOf = (panel) => /** @type {HTMLElement} */ (document.querySelector(`[aria-controls=${panel}]`));

/** @param {Element} tab */
const panelOf = (tab) => /** @type {string} */ (tab.getAttribute("aria-controls"));

/** @param {string} panel */
export function showPanel(panel) {
  for (const tab of tabOf(panel).parentElement?.querySelectorAll("[role=tab]") ?? []) {
    tab.setAttribute("aria-selected", String(panelOf(tab) === panel));
    byId(panelOf(tab)).hidden = panelOf(tab) !== panel;
  }
}

for (const tab of document.querySelectorAll("[role=tab]")) tab.addEventListener("click", () => showPanel(panelOf(tab)));
