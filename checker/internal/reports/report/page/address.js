// Keeps the chosen step in the page's address, so that reloading, copying and Back work.

/** Browsers refuse more changes of the address than about this, in milliseconds. */
const pause = 100;

/** Whether the latest entry of the history was made by stepping. */
let stepping = false;
/** @type {string | undefined} */
let waiting;
/** @type {number | undefined} */
let timer;

function flush() {
  if (waiting !== undefined) history.replaceState(null, "", waiting);
  timer = waiting === undefined ? undefined : setTimeout(flush, pause);
  waiting = undefined;
}

/**
 * Sets the address. Single steps in a row share an entry of the history, so Back undoes them together.
 * @param {string} address
 * @param {boolean} isStep
 */
export function remember(address, isStep) {
  if (isStep && stepping) {
    waiting = address;
    if (timer === undefined) flush();
  } else {
    flush();
    if (address !== location.hash) history.pushState(null, "", address);
  }
  stepping = isStep;
}

/**
 * Calls back with the number of the run that the address names, if it does, and the rest: now, and on each change.
 * @param {(run: number | undefined, rest: string) => void} go
 */
export function followAddress(go) {
  const read = () => {
    [stepping, waiting] = [false, undefined];
    const [, run, rest] = /** @type {string[]} */ (location.hash.match(/^#?(?:run-(\d+)\/?)?(.*)$/s));
    go(run ? Number(run) - 1 : undefined, new URLSearchParams(`rest=${rest.replace(/[+&]/g, encodeURIComponent)}`).get("rest") ?? "");
  };
  addEventListener("hashchange", read);
  read();
}
