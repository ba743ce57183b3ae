/** The compass, as the protocol spells it and as a grid sees it. */

/** @import { Direction } from "./link/protocol.js" */

/** @type {{letter: Direction, word: string, down: number, across: number}[]} */
export const DIRECTIONS = [
  { letter: "n", word: "north", down: -1, across: 0 },
  { letter: "e", word: "east", down: 0, across: 1 },
  { letter: "s", word: "south", down: 1, across: 0 },
  { letter: "w", word: "west", down: 0, across: -1 },
];
