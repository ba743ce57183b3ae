/** The editor's copy of the world: an index of all of it, and the whole of one zone. */

import { Emitter } from "../emitter.js";
import { Refusal } from "./requests.js";
import { isCollection, putAt, valueAt } from "./tree.js";

/** @import { Requests } from "./requests.js" */
/** @import { Json, MapRoom, News, Path, Schema, Zone } from "./types.js" */

/** @extends {Emitter<{change: undefined, refusal: string}>} */
export class World extends Emitter {
  /** @type {Schema} */
  schema = { forms: {}, models: [], effects: [], conditions: [], directions: {}, choices: {} };
  /** @type {Zone[]} */
  zones = [];
  /** @type {{number: number, text: string}[]} */
  links = [];
  isAdmin = false;
  /** @type {Map<string, MapRoom>} */
  rooms = new Map();
  /** @type {{name: string, noun?: string, model: string, zone: string}[]} */
  kinds = [];
  /** @type {{name: string, zone: string}[]} */
  flags = [];
  /** @type {Zone | undefined} */
  zone;
  /** The content of that zone's file. @type {Json} */
  content = {};
  /** Fetching and news take turns, so that news is applied in order. It ends when all is. */
  settled = Promise.resolve();
  #requests;

  /** @param {Requests} requests */
  constructor(requests) {
    super();
    this.#requests = requests;
  }

  get file() {
    return this.zone?.file ?? "";
  }

  /** @param {Path} path from the file's name */
  at([file, ...rest]) {
    return file === this.file ? valueAt(this.content, rest) : undefined;
  }

  /** The built-in kind that it is, or is like. @param {string} name */
  modelOf(name) {
    const model = this.kinds.find((kind) => kind.name === name)?.model ?? name;
    return this.schema.models.find((each) => each.name === model);
  }

  /** @param {{here: number}} [player] whose room's zone is shown, if none is yet */
  load(player) {
    return this.#inTurn(async () => {
      await this.#readZones();
      await this.#readSchema();
      /** @type {MapRoom[]} */
      const rooms = await this.#readIndex("rooms");
      this.rooms = new Map(rooms.map((room) => [room.key, room]));
      this.kinds = await this.#readIndex("kinds");
      this.flags = await this.#readIndex("flags");
      const own = this.zones.filter((zone) => zone.editable);
      const around = rooms.find((room) => room.num === player?.here)?.zone;
      const first = this.zone ?? own.find((zone) => zone.name === around) ??
        own.find((zone) => zone.rooms) ?? own[0];
      if (!first) throw new Refusal("You have no zone yet. An admin can give you one.");
      await this.#readZone(first.name);
    });
  }

  /** Keeps nothing of one builder's for the next who logs in. */
  forget() {
    Object.assign(this, { zones: [], zone: undefined, content: {}, rooms: new Map() });
  }

  /** @param {string} name */
  async showZone(name) {
    if (name !== this.zone?.name) await this.#inTurn(() => this.#readZone(name));
  }

  reloadZones() {
    return this.#inTurn(() => this.#readZones());
  }

  /** @param {News} news */
  hear({ reset, changes, rooms, removed }) {
    if (reset) return this.load();
    return this.#inTurn(async () => {
      for (const key of removed) this.rooms.delete(key);
      for (const room of rooms) this.rooms.set(room.key, room);
      const own = changes.filter(({ path }) => path[0] === this.file);
      // The items of a list move as others come and go, so the server is asked how they stand.
      const isPlain = own.every(({ path }) => path.length > 1 && !path.some(Number.isInteger));
      if (isPlain) for (const { path, after } of own) putAt(this.content, path.slice(1), after);
      else if (this.zone) await this.#readZone(this.zone.name);
      /** @param {string} section */
      const touches = (section) => changes.some(({ path }) =>
        path[1] === section && (path.length <= 3 || path[3] === "like"));
      if (touches("kinds")) this.kinds = await this.#readIndex("kinds");
      if (touches("flags")) this.flags = await this.#readIndex("flags");
      if (touches("fights")) await this.#readSchema();
      if (touches("title") || touches("include")) await this.#readZones();
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.settled = this.settled.then(work).then(() => this.emit("change", undefined))
      .catch((error) => {
        if (error instanceof Refusal) this.emit("refusal", error.message);
        else reportError(error);
      });
    return this.settled;
  }

  async #readSchema() {
    const [schema] = await this.#requests.read("schema");
    this.schema = /** @type {Json} */ (schema);
  }

  async #readZones() {
    const [{ zones, links, admin }] = await this.#requests.read("zones");
    Object.assign(this, { zones, links, isAdmin: admin });
    this.zone = this.zones.find((zone) => zone.name === this.zone?.name);
  }

  /** @param {string} of */
  async #readIndex(of) {
    return (await this.#requests.read("index", { of })).flatMap((page) => page.entries);
  }

  /** @param {string} name */
  async #readZone(name) {
    /** @type {Json} */
    const content = {};
    for (const page of await this.#requests.read("zone", { zone: name })) {
      for (const [section, part] of Object.entries(page.content)) {
        if (!isCollection(content[section])) content[section] = part;
        else if (Array.isArray(part)) content[section].push(...part);
        else for (const [key, entry] of Object.entries(part)) putAt(content, [section, key], entry);
      }
    }
    this.content = content;
    this.zone = this.zones.find((zone) => zone.name === name);
  }
}
