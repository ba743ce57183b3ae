/** What the manifest's keys are called in a form. A key that is not here goes by its own name. */

import { capitalise } from "../../dom.js";

/** @import { Field } from "../types.js" */

/** A label, then perhaps a hint and an example. FORM.KEY comes before KEY alone. */
const WORDS = new Map(Object.entries({
  story: ["Story", "Shown to each new player."],
  ending: ["Ending", "Shown after a win."],
  entrance: ["Entrance", "Where players start."],
  goal: ["Goal", "Bringing it to the entrance wins. A rule can also win."],
  place: ["Things placed by lot, or in containers"],
  fights: ["Fights, levels and coins"],
  rounds: ["Rounds: a win starts the game again for everyone"],
  needs: ["Needs", "With hunger, players must eat. With battery, lamps run down."],
  reset_seconds: ["With fights, resets every (seconds)"],
  peaceful: ["Peaceful: nobody can fight or steal"],
  no_wandering: ["Characters do not wander in"],
  level: ["Level", "One with no level cannot be attacked."],
  "placement.rooms": ["In one of the rooms"],
  inside: ["Or inside"],
  dark: ["Dark: players need a light"],
  contents: ["Things and characters"],
  scenery: ["Scenery", "Can be looked at and named in rules, but not taken."],
  to: ["Leads to"],
  one_way: ["One way"],
  door: ["Door", "What it is called. Leave it empty for no door.", "oak door"],
  key: ["Locked with", "A kind that is like a key."],
  state: ["The door starts"],
  if: ["Only if"],
  else: ["Otherwise, tell the player"],
  hidden: ["Hidden until its conditions hold"],
  like: ["Like"],
  noun: ["Called", "", "from its name"],
  article: ["Article", "", "a, an, some or none"],
  aliases: ["Also answers to"],
  fixed: ["Fixed: it cannot be carried"],
  light: ["Lights a dark room"],
  wearable: ["Can be worn"],
  closed: ["Starts closed"],
  "kind.text": ["Writing on it"],
  topics: ["Topics", "What players can ask it about."],
  "kind.rooms": ["Keeps to the rooms"],
  lines: ["Now and then"],
  words: ["Wordings"],
  scope: ["Belongs to", "The world has one for everybody; or each player has their own."],
  counter: ["A counter, not just set or clear"],
  lasts: ["Clears after (seconds)"],
  comes_back: ["Comes back for the next player"],
  when: ["When a player types", "The rule runs in place of that.", "pull lever"],
  after: ["Or after a player has done", "", "enter, or take idol"],
  every: ["Or every (seconds)"],
  in: ["In the rooms"],
  then: ["Then"],
  secret: ["Secret: talk does not list it"],
  "quest.if": ["Begins if"],
  done: ["Done once"],
  hint: ["Hints"],
}));

const EFFECTS = new Map(Object.entries({
  tell: "Tell the player", others: "Tell the others", everyone: "Tell everyone",
  set: "Set a flag", clear: "Clear a flag", add: "Add to a counter",
  give: "Give the player", take: "Take from the player", place: "Put in the room",
  remove: "Take from the room", move: "Move the player to", wait: "Wait (seconds)",
  win: "Win the game", call: "Call a script",
}));

/** How each is said when it must hold, and when it must not. */
const CONDITIONS = new Map(Object.entries({
  FLAG: ["Flag is set", "Flag is not set"],
  COUNTER: ["Counter is", "Counter is not"],
  has: ["Player has", "Player lacks"],
  wearing: ["Player wears", "Player does not wear"],
  here: ["Room holds", "Room lacks"],
  done: ["Quest is done", "Quest is not done"],
  players: ["Players here, at least", "Players here, under"],
  chance: ["By chance, in 100", "But for a chance, in 100"],
}));

/** @param {string} form @param {Field} field @returns {Field} */
export function labelled(form, field) {
  const [label, hint, example] = WORDS.get(`${form}.${field.name}`) ?? WORDS.get(field.name) ??
    [capitalise(field.name.replaceAll("_", " "))];
  return { label, hint, example, ...field };
}

/** @param {string} name */
export function effectLabel(name) {
  return EFFECTS.get(name) ?? capitalise(name);
}

/** @param {string} word */
export function conditionLabels(word) {
  return CONDITIONS.get(word) ?? [word, `not ${word}`];
}
