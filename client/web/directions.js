/** Exits, as the protocol spells them and as a map sees them. */

/** @import { Room } from "./link/protocol.js" */

/** @type {{letter: string, word: string, down: number, across: number}[]} */
export const COMPASS = [
  { letter: "n", word: "north", down: -1, across: 0 },
  { letter: "e", word: "east", down: 0, across: 1 },
  { letter: "s", word: "south", down: 1, across: 0 },
  { letter: "w", word: "west", down: 0, across: -1 },
  { letter: "ne", word: "northeast", down: -1, across: 1 },
  { letter: "se", word: "southeast", down: 1, across: 1 },
  { letter: "sw", word: "southwest", down: 1, across: -1 },
  { letter: "nw", word: "northwest", down: -1, across: -1 },
];

const WORDS = new Map([["u", "up"], ["d", "down"]]);

/**
 * @typedef {object} Exit
 * @property {string} key as in `Room.exits`
 * @property {string} word what a player types
 * @property {number} to
 * @property {"open" | "closed" | "locked"} state
 * @property {(typeof COMPASS)[number]} [point] unless it is no compass point
 */

/** @param {Room} room @returns {Exit[]} */
export function exitsOf({ exits, locked = [], doors = {} }) {
  return Object.entries(exits).map(([key, to]) => {
    const point = COMPASS.find(({ letter }) => letter === key);
    const word = point?.word ?? WORDS.get(key) ?? key;
    const state = locked.includes(key) ? "locked" : (doors[key]?.state ?? "open");
    return { key, word, to, state, point };
  });
}

/** "north", or "north, locked". @param {Exit} exit */
export function describeExit({ word, state }) {
  return state === "open" ? word : `${word}, ${state}`;
}
