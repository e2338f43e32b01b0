// The keys and buttons that move through a run.

import { byId, element, fill } from "dom.js";
import { showPanel } from "tabs.js";
/** @import { Explorer } from "explorer.js" */

const help = /** @type {HTMLDialogElement} */ (byId("keys"));

/** @param {Explorer} x */
function toVerdict(x) {
  showPanel("report");
  showPanel("spec");
  x.choose(x.run.verdictRow);
}

/** @type {{keys: string[], does: string, act: (x: Explorer) => void}[]} */
const commands = [
  { keys: ["ArrowUp", "k"], does: "the step before", act: (x) => x.choose(x.timeline.rowAway(-1), true) },
  { keys: ["ArrowDown", "j"], does: "the step after", act: (x) => x.choose(x.timeline.rowAway(1), true) },
  { keys: ["ArrowLeft"], does: "the same node's step before", act: (x) => x.choose(x.timeline.rowOfSameNode(-1), true) },
  { keys: ["ArrowRight"], does: "the same node's step after", act: (x) => x.choose(x.timeline.rowOfSameNode(1), true) },
  { keys: ["PageUp"], does: "a screen back", act: (x) => x.choose(x.timeline.rowAway(-x.timeline.page), true) },
  { keys: ["PageDown"], does: "a screen on", act: (x) => x.choose(x.timeline.rowAway(x.timeline.page), true) },
  { keys: ["Home"], does: "the first step", act: (x) => x.choose(x.timeline.rowAway(-Infinity)) },
  { keys: ["End"], does: "the last step", act: (x) => x.choose(x.timeline.rowAway(Infinity)) },
  { keys: ["s"], does: "the sender: back along an arrow", act: (x) => x.choose(x.run.senders(x.chosen)[0]) },
  { keys: ["r"], does: "the receiver: on along an arrow", act: (x) => x.choose(x.run.receivers(x.chosen)[0]) },
  { keys: ["f"], does: "the step that the verdict is about", act: toVerdict },
  { keys: ["/"], does: "search; Enter goes to the next match", act: () => byId("search").focus() },
  { keys: ["Escape"], does: "clear the search and the filters", act: (x) => (x.timeline.filters.clear(), byId("rows").focus()) },
  { keys: ["?"], does: "this list", act: () => help.showModal() },
];

/** @param {() => Explorer | undefined} current */
export function listenForKeys(current) {
  /** @param {string} key */
  const press = (key) => {
    const [explorer, command] = [current(), commands.find(({ keys }) => keys.includes(key))];
    if (explorer && explorer.chosen >= 0) command?.act(explorer);
    return Boolean(command);
  };
  document.addEventListener("keydown", (event) => {
    const isTyping = event.key !== "Escape" && (event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement);
    if (!isTyping && !help.open && !event.altKey && !event.ctrlKey && !event.metaKey && press(event.key)) event.preventDefault();
  });
  for (const [id, key] of Object.entries({ previous: "k", next: "j", "to-verdict": "f", "show-keys": "?" })) byId(id).onclick = () => press(key);
  const rows = commands.map(({ keys, does }) => element("tr", "", element("td", "strong", keys.join(", ").replace("Arrow", "")), element("td", "", does)));
  fill(/** @type {Element} */ (help.querySelector("table")), rows);
}
