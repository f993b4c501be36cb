/** The ways to open a program: the menu of examples and of earlier work, and files. */

import { find } from "../core/dom.js";
import { forgetPrograms, labelOf, recentPrograms } from "../editor/recent-programs.js";
import { nameOf, programOf } from "./program.js";

/** @import { Program } from "./program.js" */
/**
 * @typedef {object} MenuActions
 * @property {(name: string, languages: string[]) => void} onExample
 * @property {(program: Program | null) => void} onProgram Null asks for a blank one.
 * @property {(files: File[]) => void} onFiles
 */

export const OWN_PROGRAMS = "programs";

export class ProgramMenu {
  /** @type {HTMLSelectElement} */
  #menu = find("[name=program]");
  /** @type {Program[]} */
  #recent = [];
  #current = "mine";

  /** @param {MenuActions} actions */
  constructor({ onExample, onProgram, onFiles }) {
    /** @type {HTMLInputElement} */
    const chooser = find("[type=file]");
    this.#menu.addEventListener("focus", () => this.#listRecent());
    this.#menu.addEventListener("change", () => {
      const { value, dataset } = this.#menu.selectedOptions[0];
      this.#menu.value = this.#current;
      if (dataset.languages) onExample(value.slice(1), dataset.languages.split(" "));
      else if (value === "file") chooser.click();
      else if (value === "forget") this.#forget();
      else onProgram(this.#recent[Number(value)] ?? null);
    });
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) onFiles([...chooser.files]);
      chooser.value = "";
    });
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") onFiles([...event.dataTransfer.files]);
      });
    }
  }

  /** @param {string} [example] With none, the program is the student's own. */
  show(example) {
    const current = example ? `/${example}` : "mine";
    if (current !== this.#current) this.#listRecent();
    this.#menu.value = this.#current = current;
  }

  /** A stray letter or arrow key can choose any entry of a menu that has the focus. */
  #forget() {
    if (!confirm("Forget every program that is kept in this browser? This cannot be undone.")) {
      return;
    }
    forgetPrograms(OWN_PROGRAMS);
    this.#listRecent();
  }

  #listRecent() {
    const entries = recentPrograms(OWN_PROGRAMS);
    this.#recent = entries.map(({ program }) => programOf(program));
    const options = entries.map((entry, index) =>
      new Option(labelOf(nameOf(this.#recent[index]), entry), String(index))
    );
    const group = find("[data-recent]");
    group.replaceChildren(...options, new Option("Forget all of these", "forget"));
    group.hidden = !options.length;
  }
}
