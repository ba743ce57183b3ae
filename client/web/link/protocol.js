/** The shapes of the GMCP messages in docs/protocol.md. Only the type checker reads this file. */

/**
 * @typedef {"n" | "e" | "s" | "w"} Direction
 *
 * @typedef {object} Room
 * @property {number} num
 * @property {string} name
 * @property {string} area
 * @property {Partial<Record<Direction, number>>} exits
 * @property {Direction[]} [locked]
 * @property {number} row
 * @property {number} column
 *
 * @typedef {{id: number, name: string, kind: string, count: number, verbs: string[]}} Item
 * @typedef {{name: string, title: string}} Cabinet
 * @typedef {{players: string[], more: number, characters: Item[], cabinets: Cabinet[]}} Here
 * @typedef {{hp: number, maxhp: number, energy: number, maxenergy: number, money: number}} Vitals
 * @typedef {{title: string, guests: boolean, sign_up: "open" | "code" | "closed"}} Offer
 * @typedef {{name: string, token: string}} Ticket
 *
 * @typedef {object} Opening
 * @property {"collect" | "maze"} game
 * @property {string} title
 * @property {number} rows
 * @property {number} columns
 * @property {number} top
 * @property {number} left
 * @property {string[]} tiles
 *
 * @typedef {object} Sprite
 * @property {number} id
 * @property {string} look
 * @property {number} row
 * @property {number} column
 * @property {Direction} facing
 * @property {string} state
 * @property {number} ms
 * @property {string} [name]
 * @property {boolean} [you]
 *
 * @typedef {{title: string, lines: string[], selected: number}} Menu
 *
 * @typedef {object} Frame
 * @property {[number, number, string][]} [tiles]
 * @property {Sprite[]} [sprites]
 * @property {[string, string][]} [hud]
 * @property {string} [banner]
 * @property {Menu | null} [menu]
 * @property {string} [music]
 *
 * @typedef {{
 *   "Core.Goodbye": string | undefined,
 *   "Char.Login.Result": {success: boolean, message?: string, retry?: boolean},
 *   "Char.Login.Default": Offer,
 *   "Char.Vitals": Vitals,
 *   "Char.Items.List": {location: "inv" | "room", items: Item[]},
 *   "Room.Info": Room,
 *   "Rookery.Session": Ticket,
 *   "Rookery.Commands": string[],
 *   "Rookery.Map": {reset: boolean, rooms: Room[]},
 *   "Rookery.Here": Here,
 *   "Rookery.Choices": {text: string, commands: string[]},
 *   "Rookery.Sound": {name: string},
 *   "Rookery.Board.Open": Opening,
 *   "Rookery.Board.Frame": Frame,
 *   "Rookery.Board.Close": undefined,
 * }} Messages
 */

export {};
