/** Values of the world's tree. Builders choose its keys, and may well choose "constructor". */

/** @import { Json, Path } from "./types.js" */

/** @param {Json} root @param {Path} path @returns {Json} */
export function valueAt(root, path) {
  let value = root;
  for (const step of path) {
    if (!isCollection(value) || !Object.hasOwn(value, step)) return undefined;
    value = value[step];
  }
  return value;
}

/** With no value, it removes. @param {Json} root @param {Path} path @param {Json} value */
export function putAt(root, [step, ...rest], value) {
  if (rest.length) {
    if (valueAt(root, [step]) === undefined) putAt(root, [step], {});
    putAt(root[step], rest, value);
  } else if (value === undefined) {
    delete root[step];
  } else {
    const ordinary = { writable: true, enumerable: true, configurable: true };
    Object.defineProperty(root, step, { value, ...ordinary });
  }
}

/** @param {Json} one @param {Json} other @returns {boolean} */
export function isSame(one, other) {
  if (!isCollection(one) || !isCollection(other)) return one === other;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length &&
    keys.every((key) => isSame(one[key], valueAt(other, [key])));
}

/** @param {Json} value */
export function isCollection(value) {
  return typeof value === "object" && value !== null;
}

/** In words, for a list or a conflict. @param {Json} value @returns {string} */
export function describe(value) {
  if (value === undefined || value === null) return "(nothing)";
  if (Array.isArray(value)) return value.map(describe).join("; ");
  if (!isCollection(value)) return String(value);
  return Object.entries(value).map(([key, each]) => `${key}: ${describe(each)}`).join(", ");
}

/** "The Café" gives the_cafe. A name in another alphabet gives none. @param {string} name */
export function spellAsKey(name) {
  const words = name.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase().match(/[a-z\d-]+/g);
  return words?.join("_").slice(0, 28);
}

/** For what has no name but its key: accepts a name only if a key can be made of it.
 * @param {string} name */
export function checkKeyName(name) {
  const ok = Boolean(spellAsKey(name));
  return { ok, text: ok ? "" : "This name needs some Latin letters or digits." };
}

/** A key that is not taken yet. @param {string} name @param {(key: string) => boolean} isTaken */
export function keyFor(name, isTaken = () => false) {
  const stem = spellAsKey(name) ?? "unnamed";
  let key = stem;
  for (let number = 2; isTaken(key); number++) key = `${stem}_${number}`;
  return key;
}
