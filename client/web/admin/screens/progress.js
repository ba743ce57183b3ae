/** How far everyone has come: a bar for each group, or for each member of one. */

import { make } from "../../dom.js";
import { list, operate } from "../api.js";
import { Table } from "../table.js";
import { attempt, button, counted, download, field, hint, panel, row, when } from "../widgets.js";

/** @import { Row } from "../api.js" */

const MEASURES = [["rooms_seen", "Rooms explored"], ["quests_done", "Quests finished"],
  ["results", "Games finished"], ["best_score", "Best score"]];
const MOST_BARS = 60;

/** @typedef {{label: string, value: number}} Bar */

/** @param {Row[]} people @param {Row[]} groups @param {string} measure @returns {Bar[]} */
function averages(people, groups, measure) {
  // A group's name may hold a comma, so a person's list of them cannot be split.
  const lists = people.map((person) => `, ${person.groups}, `);
  return groups.map(({ name }) => {
    const members = people.filter((_, index) => lists[index].includes(`, ${name}, `));
    const total = members.reduce((sum, person) => sum + (person[measure] ?? 0), 0);
    return { label: `${name} (${members.length})`, value: total / (members.length || 1) };
  });
}

/** @param {Bar[]} bars @param {string} caption */
function drawChart(bars, caption) {
  const shown = bars.sort((a, b) => b.value - a.value).slice(0, MOST_BARS);
  const longest = shown[0]?.value || 1;
  const lines = shown.map(({ label, value }) => {
    const bar = make("span", "bar");
    bar.style.setProperty("--share", `${Math.max(value, 0) / longest}`);
    const figure = value.toLocaleString([], { maximumFractionDigits: 1 });
    return make("li", "", make("bdi", "", label), make("span", "", bar, figure));
  });
  const rest = bars.length > shown.length ? ` The first ${MOST_BARS} of ${bars.length}.` : "";
  return [hint(caption + rest), make("ul", "chart", ...lines)];
}

/** @param {Row[]} people @param {Row[]} groups none to compare people @param {string} measure */
function chartOf(people, groups, measure) {
  if (groups.length) return drawChart(averages(people, groups, measure), "Each group's average.");
  const bars = people.map((each) => ({ label: each.real_name ?? each.name,
    value: each[measure] ?? 0 }));
  return drawChart(bars, `${counted(people.length, "person", "people")}.`);
}

const makeTable = () => new Table([
  ["Login", (person) => person.name],
  ["Real name", (person) => person.real_name],
  ["Rooms", (person) => person.rooms_seen],
  ["Quests", (person) => person.quests_done],
  ["Best score", (person) => person.best_score],
  ["Working on", (person) => person.working_on],
  ["Last seen", (person) => when(person.last_seen) || "Never"],
], "There is nobody yet.");

/** @type {import("../main.js").Screen} */
export const progress = {
  title: "Progress",
  needs: "progress",
  open() {
    const group = field({ name: "group", label: "Group", choices: [["", "All groups"]] });
    const measure = field({ name: "measure", label: "Measure", choices: MEASURES });
    const [chart, table] = [make("div", "stack"), makeTable()];
    /** @type {Row[][]} */
    let [people, groups] = [[], []];
    const draw = () => chart.replaceChildren(
      ...chartOf(people, group.input.value ? [] : groups, measure.input.value));
    const load = async () => {
      const chosen = group.input.value;
      const rows = await list("progress", { argument: chosen });
      if (chosen !== group.input.value) return;
      table.show((people = rows));
      draw();
    };
    const save = async () => download("progress.csv",
      (await operate("progress", { argument: group.input.value, csv: true })).csv);
    group.input.onchange = () => attempt(load);
    measure.input.onchange = draw;
    return {
      parts: [row(group.element, measure.element, button("Download as a spreadsheet", save)),
        panel("Chart", chart), panel("Everyone", table.element)],
      async refresh() {
        groups = await list("groups");
        const [all, chosen] = [group.input.children[0], group.input.value];
        group.input.replaceChildren(all, ...groups.map(({ name }) => new Option(name, name)));
        group.input.value = chosen;
        await load();
      },
    };
  },
};
