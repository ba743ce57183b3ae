/** The shapes of "Building" in docs/protocol.md. Only the type checker reads this file. */

/**
 * @typedef {any} Json A value of the world's tree, whose shape the server's schema gives.
 * @typedef {(string | number)[]} Path
 * @typedef {[number, number, number]} Cell x, y and floor
 * @typedef {{path: Path, text: string, line?: number, rooms?: string[]}} Fault
 * @typedef {{path: Path, before?: Json, after?: Json}} Change
 *
 * @typedef {object} Outcome
 * @property {boolean} ok
 * @property {string} text
 * @property {Fault[]} [faults]
 * @property {Fault[]} [warnings]
 * @property {{path: Path, found?: Json}[]} [conflicts]
 *
 * @typedef {Outcome & Record<string, Json>} Reply
 *
 * @typedef {object} News
 * @property {boolean} [reset]
 * @property {string} by
 * @property {string} text
 * @property {Change[]} changes
 * @property {MapRoom[]} rooms
 * @property {string[]} removed
 *
 * @typedef {object} MapRoom
 * @property {string} key
 * @property {number} num
 * @property {string} name
 * @property {string} zone
 * @property {Cell} at
 * @property {Record<string, {to: string, barrier?: "door" | "lock" | "condition"}>} exits
 *
 * @typedef {object} Zone
 * @property {string} name
 * @property {string} file
 * @property {string} [title]
 * @property {number} rooms
 * @property {number} quota
 * @property {boolean} private
 * @property {boolean} confined
 * @property {boolean} editable
 * @property {string[]} builders
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {string} type
 * @property {string} [label]
 * @property {string} [hint]
 * @property {string} [example]
 * @property {string[]} [choices]
 * @property {boolean} [confined] false if a confined zone cannot use it
 * @property {boolean} [isRare] to be folded away
 * @property {boolean} [isExpected] a list that starts with a row to fill in
 * @property {Json} [default]
 *
 * @typedef {object} Model
 * @property {string} name
 * @property {string} category
 * @property {boolean} confined
 * @property {Field[]} fields
 * @property {Record<string, string>} words
 *
 * @typedef {object} Schema
 * @property {Record<string, Field[]>} forms
 * @property {boolean} [fights] whether the world has them
 * @property {Model[]} models
 * @property {Field[]} effects
 * @property {string[]} conditions
 * @property {Record<string, string>} directions
 * @property {Record<string, string[]>} choices
 *
 * @typedef {{element: HTMLElement, refresh: () => void}} View Refreshed when the world changes.
 */

export {};
