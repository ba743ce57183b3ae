/** Turns text with ANSI escape sequences into runs that carry CSS class names. */

const ESCAPE = "\u001b";
/** What follows ESC in a control sequence; the final letter is missing if it has not come yet. */
const SEQUENCE = /^\[([0-?]*)[ -/]*([@-~]?)/;
const CONTROLS = /[^\P{Cc}\n\t]/gu;

/** @type {Record<number, string>} */
const EFFECTS = { 1: "bold", 2: "dim", 3: "italic", 4: "underline" };
/** @type {Record<number, string[]>} */
const ENDS = { 22: ["bold", "dim"], 23: ["italic"], 24: ["underline"], 39: ["ink"], 49: ["paper"] };

/** @typedef {{text: string, className: string}} Run */

export class AnsiReader {
  /** The class in force for each aspect of the style. @type {Map<string, string>} */
  #style = new Map();
  #unfinished = "";

  /** @param {string} text the next piece, which may end inside a sequence @returns {Run[]} */
  read(text) {
    const [first, ...escaped] = (this.#unfinished + text).split(ESCAPE);
    const runs = [this.#run(first)];
    this.#unfinished = "";
    escaped.forEach((piece, index) => {
      const [sequence = "", parameters = "", letter = ""] = SEQUENCE.exec(piece) ?? [];
      if (!letter && sequence === piece && index === escaped.length - 1) {
        this.#unfinished = ESCAPE + piece;
      }
      if (letter === "m") this.#restyle(parameters.split(";").map(Number));
      runs.push(this.#run(piece.slice(sequence.length)));
    });
    return runs.filter((run) => run.text);
  }

  /** @param {string} text @returns {Run} */
  #run(text) {
    return { text: text.replace(CONTROLS, ""), className: [...this.#style.values()].join(" ") };
  }

  /** @param {number[]} codes */
  #restyle(codes) {
    for (const code of codes) {
      const family = Math.floor(code / 10);
      // The rest are the numbers of an extended colour, which the page does not ask for.
      if (code === 38 || code === 48) return;
      if (code === 0) this.#style.clear();
      else if (code in EFFECTS) this.#style.set(EFFECTS[code], EFFECTS[code]);
      else if (code in ENDS) ENDS[code].forEach((aspect) => this.#style.delete(aspect));
      else if (family === 3 || family === 9) this.#style.set("ink", `ink-${code % 10}`);
      else if (family === 4 || family === 10) this.#style.set("paper", "paper");
    }
  }
}

/** @param {string} text */
export function withoutEscapes(text) {
  return new AnsiReader()
    .read(text)
    .map((run) => run.text)
    .join("");
}
