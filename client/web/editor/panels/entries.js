/** What a zone has by name: kinds, flags and quests. */

import { make } from "../../dom.js";
import { askFor } from "../forms/ask.js";
import { isAllowed } from "../forms/controls.js";
import { Form } from "../forms/form.js";
import { checkKeyName, keyFor, spellAsKey } from "../tree.js";
import { counted, entryButton, hint, live, stack } from "../views.js";
import { backButton, editButton, fieldsOf, heading, removeButton } from "./parts.js";

/** @import { Editor } from "../editor.js" */
/** @import { Field, Json } from "../types.js" */

/**
 * @typedef {object} Sort
 * @property {string} noun
 * @property {string} tab
 * @property {string} about
 * @property {string} example of a name
 * @property {(entry: Json) => string} detail
 * @property {(editor: Editor, name: string) => Field[]} fields
 * @property {(editor: Editor) => Field} [first] a choice that is enough to make one
 */

const MOST_LISTED = 200;
const PLAIN_MODELS = ["thing", "key", "container", "surface", "character"];
const COMMON_KEYS = ["noun", "article", "description", "fixed", "light", "wearable", "closed",
  "key", "text", "greeting", "topics", "moves"];

/** @param {Field[]} fields @param {string} key */
const hasField = (fields, key) => fields.some(({ name }) => name === key);

/** @type {Sort} */
const KINDS = {
  noun: "kind",
  tab: "Kinds",
  about: "Every thing and character is of a kind. Make the kind here, then add it to a room.",
  example: "brass key",
  detail: ({ like }) => (like ? `like ${like}` : "built in, and changed"),
  first: ({ world }) => {
    const models = world.schema.models.filter((model) => isAllowed(world, model));
    const choices = [...new Set([...PLAIN_MODELS, ...models.map(({ name }) => name)])];
    return { name: "like", type: "kind", label: "Like", choices };
  },
  fields: (editor, name) => {
    const { world } = editor;
    const { forms } = world.schema;
    const model = world.modelOf(name);
    const all = [...forms.kind, ...(model?.category === "character" ? forms.character : []),
      ...(model?.fields ?? []), { name: "words", type: "words", default: model?.words ?? {} }];
    const unique = all.filter((field) => field === all.find((each) => each.name === field.name));
    // What sets it apart from a plain thing, such as a weapon's damage, is why it was chosen.
    const plain = world.modelOf(model?.category ?? "")?.fields ?? [];
    const isSpecial = (/** @type {string} */ key) => hasField(model?.fields ?? [], key) &&
      !hasField(plain, key);
    const common = [...COMMON_KEYS, ...(world.schema.fights ? ["level"] : [])];
    return fieldsOf(editor, "kind", unique).map((field) =>
      ({ ...field, isRare: !common.includes(field.name) && !isSpecial(field.name) }));
  },
};

/** @type {Sort} */
const FLAGS = {
  noun: "flag",
  tab: "Flags",
  about: "A flag remembers that something has happened. Rules set it, and conditions test it.",
  example: "lever pulled",
  detail: ({ scope, counter }) => `the ${scope}'s${counter ? ", a counter" : ""}`,
  first: () =>
    ({ name: "scope", type: "scope", label: "Belongs to", choices: ["player", "world"] }),
  fields: (editor) => fieldsOf(editor, "flag"),
};

/** @type {Sort} */
const QUESTS = {
  noun: "quest",
  tab: "Quests",
  about: "A quest shows each player how far they have got, and gives hints.",
  example: "the way up",
  detail: ({ title, steps }) => `${title}: ${counted(steps?.length ?? 0, "step")}`,
  fields: (editor) => fieldsOf(editor, "quest"),
};

export const kindsPanel = (/** @type {Editor} */ editor) => listPanel(editor, KINDS);
export const flagsPanel = (/** @type {Editor} */ editor) => listPanel(editor, FLAGS);
export const questsPanel = (/** @type {Editor} */ editor) => listPanel(editor, QUESTS);

/** By their sections of a zone's file. @type {Record<string, Sort>} */
export const SORTS = { kinds: KINDS, flags: FLAGS, quests: QUESTS };

/** @param {Editor} editor @param {Sort} sort */
function listPanel(editor, sort) {
  const filter = Object.assign(make("input", ""), { type: "search" });
  filter.ariaLabel = filter.placeholder = `Find a ${sort.noun}`;
  const read = () => Object.entries(editor.world.content[`${sort.noun}s`] ?? {})
    .map(([name, entry]) => [name, entry.noun ?? "", sort.detail(entry)])
    .filter((words) => words.join(" ").toLowerCase().includes(filter.value.toLowerCase()));
  const list = live(read, (entries) => [
    ...entries.slice(0, MOST_LISTED).map(([name, noun, detail]) => entryButton(name,
      noun ? `${noun}, ${detail}` : detail, () => showEntry(editor, sort, name))),
    entries.length > MOST_LISTED ? hint(`And ${entries.length - MOST_LISTED} more.`) : "",
  ]);
  filter.oninput = list.refresh;
  const add = editButton(editor, `New ${sort.noun}`, () => addEntry(editor, sort));
  return stack(heading(sort.tab, add), hint(sort.about), filter, list);
}

/** Without these, players are shown the key, which has no capitals, accents or apostrophes.
 * @param {Editor} editor @param {string} name @param {string} like */
function namesFor({ world }, name, like) {
  const isProper = world.modelOf(like)?.category === "character" && /^\p{Lu}/u.test(name);
  if (isProper) return { noun: name, article: "none" };
  return /^[\w -]+$/.test(name) ? {} : { noun: name };
}

/** A name that is taken is refused, but kinds in another alphabet differ only in their nouns.
 * @param {Editor} editor @param {Sort} sort @param {string} name */
function newKey({ world }, sort, name) {
  const isTaken = (/** @type {string} */ key) => world.kinds.some((kind) => kind.name === key);
  return sort === KINDS && !spellAsKey(name) ? keyFor(name, isTaken) : keyFor(name);
}

/** @param {Editor} editor @param {Sort} sort */
async function addEntry(editor, sort) {
  const first = sort.first?.(editor);
  const { file } = editor.world;
  let key = "";
  const asked = await askFor(editor.world, {
    title: `A new ${sort.noun}`,
    verb: `Make the ${sort.noun}`,
    fields: [{ name: "name", type: "line", label: "Name", example: sort.example },
      ...(first ? [first] : [])],
    values: first && { [first.name]: first.choices?.[0] },
    send: async ({ name, ...value }) => {
      key = newKey(editor, sort, name);
      const checked = checkKeyName(name);
      if (!first || (sort !== KINDS && !checked.ok)) return checked;
      const path = [file, `${sort.noun}s`, key];
      if (sort === KINDS) Object.assign(value, namesFor(editor, name, value.like));
      return editor.edit("set", { path, value, new: true }, { isQuiet: true });
    },
  });
  if (asked) showEntry(editor, sort, key);
}

/** One that does not exist yet is made when its form is saved.
 * @param {Editor} editor @param {Sort} sort @param {string} name */
export function showEntry(editor, sort, name) {
  const path = [editor.world.file, `${sort.noun}s`, name];
  const fields = sort.fields(editor, name);
  const remove = removeButton(editor, `the ${sort.noun} ${name}`, sort.tab,
    () => ["set", { path, before: editor.world.at(path) }]);
  const form = new Form(editor, editor.world.at(path) ? { path, fields, buttons: [remove] } :
    { path, fields, fresh: {}, saved: () => showEntry(editor, sort, name) });
  editor.open(sort.tab, stack(heading(name, backButton(editor, sort.tab)), form));
}
