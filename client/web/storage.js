/** What the browser remembers. Where a player has blocked storage, the page works without it. */

/** @typedef {"sessionStorage" | "localStorage"} Shelf */

/** @param {Shelf} shelf @param {string} name @returns {unknown} null if nothing is stored */
export function recall(shelf, name) {
  try {
    return JSON.parse(window[shelf].getItem(keyFor(name)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Shelf} shelf @param {string} name @param {unknown} value null forgets it */
export function remember(shelf, name, value) {
  try {
    if (value === null) window[shelf].removeItem(keyFor(name));
    else window[shelf].setItem(keyFor(name), JSON.stringify(value));
  } catch {
    // It lasts only until the page is closed, then.
  }
}

/** What follows `prefix` in each name that has it. @param {Shelf} shelf @param {string} prefix */
export function namesAfter(shelf, prefix) {
  const start = keyFor(prefix);
  try {
    return Object.keys(window[shelf]).filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length)).sort();
  } catch {
    return [];
  }
}

/** Servers behind one proxy share an origin, and differ by path. @param {string} name */
function keyFor(name) {
  return `rookery:${new URL(".", document.baseURI).pathname}:${name}`;
}
