/** Takes an output that is typed, pasted, dropped or opened. A file stays bytes. */

import { find, setText } from "../core/dom.js";
import { counted } from "../core/words.js";
import { shortened } from "../debugger/values.js";
import { blobOf, OwnOutputs } from "./outputs.js";

/** @import { Output } from "./outputs.js" */

/** A text box that holds more than this freezes the page. */
const LONGEST_IN_BOX = 200_000;
const LONGEST_LABEL = 30;

export class CheckInput {
  #box;
  #hint;
  #warning;
  /** Offers the student's outputs that are out of sight. */
  #menu;
  #own = new OwnOutputs();
  /** The example's text, while one is on show. @type {string | null} */
  #example = null;

  /** @param {HTMLElement} form @param {() => void} onSubmit @param {() => void} onEdit */
  constructor(form, onSubmit, onEdit) {
    const box = this.#box = /** @type {HTMLTextAreaElement} */ (find("textarea", form));
    const chooser = /** @type {HTMLInputElement} */ (find("[type=file]", form));
    this.#hint = box.placeholder;
    this.#warning = find(".check-unkept", form);
    const menu = this.#menu = /** @type {HTMLSelectElement} */ (find("[name=earlier]", form));
    /** Text and a file never write over each other, since the box could not undo that. */
    const setsAside = (/** @type {Output} */ output) =>
      this.#example !== null || typeof output !== typeof this.#own.all[0];
    /** An output is written over only while it is in sight. @param {Output} output */
    const edit = (output, isAnother = setsAside(output)) => {
      if (isAnother) this.#own.turnTo(output);
      else this.#own.change(output);
      this.show();
      this.#keep();
      onEdit();
    };
    const take = (/** @type {Blob} */ blob, /** @type {string} */ name) => {
      edit({ name, blob });
      onSubmit();
    };

    find("[data-check]", form).addEventListener("click", onSubmit);
    box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) onSubmit();
    });
    box.addEventListener("input", () => edit(box.value));
    menu.addEventListener("change", () => edit(this.#own.all[Number(menu.value)], true));
    box.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LONGEST_IN_BOX) return;
      event.preventDefault();
      take(new Blob([text]), "A long paste");
    });
    find("[data-open]", form).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      const file = chooser.files?.[0];
      if (file) take(file, file.name);
      chooser.value = "";
    });

    const carriesFile = (/** @type {DragEvent} */ event) =>
      event.dataTransfer?.types.includes("Files") ?? false;
    addEventListener("dragover", (event) => {
      if (form.classList.toggle("dropping", carriesFile(event))) event.preventDefault();
    });
    addEventListener("dragleave", () => form.classList.remove("dropping"));
    addEventListener("drop", (event) => {
      form.classList.remove("dropping");
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      take(file, file.name);
    });
  }

  get output() {
    return blobOf(this.#example ?? this.#own.all[0]);
  }

  /** Shows an example's text, or else the student's own output. @param {string | null} [example] */
  show(example = null) {
    this.#example = example;
    const shown = example ?? this.#own.all[0];
    const [text, hint] = typeof shown === "string"
      ? [shown, this.#hint]
      : ["", `${shown.name}\n${counted(shown.blob.size, "byte")}, as first read`];
    if (this.#box.value !== text) this.#box.value = text;
    this.#box.placeholder = hint;
    this.#warning.hidden = example !== null || !this.#warning.textContent;
    const offered = this.#own.all.flatMap((output, index) =>
      output && (index || example !== null) ? [new Option(labelOf(output), String(index))] : []
    );
    this.#menu.replaceChildren(this.#menu.options[0], ...offered);
    this.#menu.value = "";
    this.#menu.hidden = !offered.length;
  }

  async #keep() {
    setText(this.#warning, await this.#own.keep());
    this.show(this.#example);
  }
}

/** @param {Output} output */
function labelOf(output) {
  if (typeof output !== "string") return output.name;
  const lines = output.trim().split("\n");
  return `${shortened(lines[0], LONGEST_LABEL)} (${counted(lines.length, "line")})`;
}
