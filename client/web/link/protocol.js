/** The shapes of the GMCP messages in docs/protocol.md. Only the type checker reads this file. */

/**
 * @typedef {"n" | "e" | "s" | "w"} Direction
 *
 * @typedef {object} Room
 * @property {number} num
 * @property {string} name
 * @property {string} area
 * @property {string} zone
 * @property {Record<string, number>} exits
 * @property {string[]} [locked]
 * @property {Record<string, {name: string, state: "open" | "closed" | "locked"}>} [doors]
 * @property {number} floor
 * @property {number} row
 * @property {number} column
 *
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} command
 * @property {boolean} [primary]
 * @property {string} [warning]
 * @property {string} [key]
 *
 * @typedef {{id: number, from: number, text: string, answers: Choice[], typed?: string}} Question
 *
 * @typedef {object} Item
 * @property {number} id
 * @property {string} name
 * @property {string} kind
 * @property {number} count
 * @property {string} [note]
 * @property {string} [where]
 * @property {Choice[]} actions
 *
 * @typedef {{name: string, title: string, game: string, actions: Choice[]}} Cabinet
 * @typedef {{id: number, name: string, note?: string, actions: Choice[]}} Person
 *
 * @typedef {object} Here
 * @property {string[]} players
 * @property {Person[]} people
 * @property {number} more
 * @property {Item[]} characters
 * @property {string[]} scenery
 * @property {Cabinet[]} cabinets
 *
 * @typedef {{name: string, title: string, done: number, total: number, next?: string}} Quest
 * @typedef {{key: string, max?: string, label: string, prefix?: string}} Gauge
 * @typedef {Record<string, number>} Vitals
 * @typedef {{title: string, guests: boolean, sign_up: "open" | "code" | "closed"}} Offer
 * @typedef {{name: string, token: string}} Ticket
 * @typedef {{guest: boolean, builder: boolean, screen_reader: boolean}} Standing
 * @typedef {Ticket & Standing & {sign_up: Offer["sign_up"]}} Identity
 * @typedef {{game?: string, title?: string}} Playing
 *
 * @typedef {object} Result
 * @property {boolean} success
 * @property {string} [message]
 * @property {boolean} [retry]
 * @property {"account" | "password" | "code"} [field]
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
 * @typedef {{title: string, lines: string[], selected: number, scrolls: boolean}} Menu
 *
 * @typedef {object} Frame
 * @property {[number, number, string][]} [tiles]
 * @property {Sprite[]} [sprites]
 * @property {[string, string][]} [hud]
 * @property {string} [banner]
 * @property {string} [headline]
 * @property {Menu | null} [menu]
 * @property {string} [music]
 *
 * @typedef {{
 *   "Core.Goodbye": string | undefined,
 *   "Char.Login.Result": Result,
 *   "Char.Login.Default": Offer,
 *   "Char.Vitals": Vitals,
 *   "Char.Items.List": {location: "inv" | "room", items: Item[]},
 *   "Room.Info": Room,
 *   "Rookery.Session": Identity,
 *   "Rookery.Session.End": undefined,
 *   "Rookery.SignUp.Result": Result,
 *   "Rookery.Playing": Playing,
 *   "Rookery.Commands": string[],
 *   "Rookery.Map": {reset: boolean, rooms: Room[]},
 *   "Rookery.Here": Here,
 *   "Rookery.Secrets": Record<string, number>,
 *   "Rookery.Gauges": Gauge[],
 *   "Rookery.Quests": Quest[],
 *   "Rookery.Questions": Question[],
 *   "Rookery.Actions": Choice[],
 *   "Rookery.Text": {kind: string, channel?: string, secret?: boolean},
 *   "Rookery.Sound": {name: string},
 *   "Rookery.Board.Open": Opening,
 *   "Rookery.Board.Frame": Frame,
 *   "Rookery.Board.Close": undefined,
 *   "Rookery.Build.Reply": import("../editor/types.js").Reply,
 *   "Rookery.Build.Fault": import("../editor/types.js").Fault,
 *   "Rookery.Build.Changed": import("../editor/types.js").News,
 * }} Messages
 */

export {};
