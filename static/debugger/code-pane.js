/** A listing, with one line marked and kept in sight. */

import { element, find, setAttribute, setCodeText, setText } from "../core/dom.js";
import { clamp } from "../core/easing.js";
import { afterChanges } from "../core/measuring.js";
import { codeOf, textOf } from "./colouring.js";

/** @import { Row } from "./colouring.js" */
/**
 * Rows are counted from 1.
 * @typedef {object} Listing
 * @property {Row[]} rows
 * @property {number[]} [stops] The rows that a step can stop on, if their text does not show it.
 * @property {Record<number, number>} [blocks] The block of each row, which gives it a colour.
 * @property {Record<number, string | number>} [resumes] The resume points, by row.
 */
/**
 * @typedef {object} Mark
 * @property {number} row 0 marks nothing.
 * @property {string} [tag] A word or two beside the row, if there is room.
 * @property {boolean} [waits] Whether the program stays on this row for the next step.
 * @property {number[]} [waiting] The row of each call that is waiting.
 * @property {string} [message] Shown under the row.
 * @property {boolean} [failed] Whether the message is an error.
 */
/**
 * @typedef {object} CodeActions
 * @property {(row: number, direction: number) => void} [onPick] Makes the rows into buttons.
 * @property {(row: number) => void} [onPoint] Gets 0 when the pointer leaves.
 * @property {string} [pickHint]
 */

const ONLY_ELSE = /^}?\s*(else|try|finally|do)\s*[:{]?$/;
const ONLY_BRACKETS = /^[{}()[\];,\s]*$/;
/** The type is sized for most lines, and the few longest ones wrap. */
const SHARE_UNWRAPPED = 0.95;

/** @param {Row} row */
const indentOf = (row) => textOf(row).search(/\S|$/);

/** A C function that meets no `return` returns from its closing brace. @param {Row} row */
const endsFunction = (row) => codeOf(row) === "}" && textOf(row).startsWith("}");

/** @param {number} row @param {number} direction */
export const noSuchStep = (row, direction) =>
  direction > 0
    ? `No later step stops on line ${row}. Shift-click looks for an earlier one.`
    : `No earlier step stops on line ${row}.`;

export class CodePane {
  #box;
  #list;
  #actions;
  #message = element("p", "line-message");
  /** @type {HTMLElement[]} */
  #rows = [];
  /** The rows that have a tag now. @type {Set<HTMLElement>} */
  #tagged = new Set();
  /** @type {HTMLElement | undefined} */
  #marked;
  /** @type {string | undefined} */
  #said;

  /** @param {HTMLElement} pane Holds a `.listing-box`. @param {CodeActions} [actions] */
  constructor(pane, actions = {}) {
    this.pane = pane;
    this.#box = find(".listing-box", pane);
    this.#actions = actions;
    const list = this.#list = find(".listing", pane);
    const rowOf = (/** @type {Event} */ { target }) =>
      /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(".line"))
        ?.dataset ?? {};
    list.addEventListener("click", (event) => {
      const row = Number(rowOf(event).runsTo);
      if (row && !String(getSelection())) actions.onPick?.(row, event.shiftKey ? -1 : 1);
    });
    // Shift-click would otherwise select text.
    list.addEventListener("mousedown", (event) => event.shiftKey && event.preventDefault());
    for (const type of ["pointerover", "focusin"]) {
      list.addEventListener(type, (event) => actions.onPoint?.(Number(rowOf(event).row ?? 0)));
    }
    for (const type of ["pointerleave", "focusout"]) {
      list.addEventListener(type, () => actions.onPoint?.(0));
    }
    list.addEventListener("keydown", (event) => this.#moveFocus(event));
    const sizes = new ResizeObserver(() => {
      const scrolls = this.#box.scrollHeight > this.#box.clientHeight;
      setAttribute(this.#box, "tabindex", scrolls && !actions.onPick && "0");
      this.#reveal();
    });
    for (const sized of [this.#box, list]) sizes.observe(sized);
  }

  /** @param {Listing} listing */
  show({ rows, stops, blocks = {}, resumes = {} }) {
    const code = rows.map(codeOf);
    const isStop = (/** @type {string} */ text, /** @type {number} */ index) =>
      !ONLY_ELSE.test(text) &&
      (stops?.includes(index + 1) ?? (!ONLY_BRACKETS.test(text) || endsFunction(rows[index])));
    this.#rows = rows.map((row, index) => {
      // An `else` never runs by itself, so it stands for the first line of its branch.
      const isBlank = ONLY_BRACKETS.test(code[index]) && !isStop(code[index], index);
      const runsTo = isBlank
        ? 0
        : 1 + code.findIndex((text, at) => at >= index && isStop(text, at));
      const item = this.#drawRow(row, index + 1, runsTo, resumes[index + 1]);
      if (index + 1 in blocks) {
        item.style.setProperty("--block-number", item.dataset.block = String(blocks[index + 1]));
      }
      return item;
    });
    this.#list.replaceChildren(...this.#rows);
    this.#list.querySelector("button")?.setAttribute("tabindex", "0");
    this.#tagged.clear();
    this.#marked = undefined;
    const widths = rows.map((row) => textOf(row).length).sort((one, another) => one - another);
    const columns = widths[Math.ceil(widths.length * SHARE_UNWRAPPED) - 1];
    this.pane.style.setProperty("--columns", String(columns + String(rows.length).length));
    const indents = rows.map(indentOf).filter(Boolean);
    this.pane.style.setProperty("--indent-step", String(Math.min(...indents)));
    this.pane.style.setProperty("--rows", String(rows.length));
    this.pane.style.setProperty("--digits", String(String(rows.length).length));
  }

  /** @param {Mark} mark */
  draw({ row, waits = false, tag = waits ? "waits" : "runs next", waiting = [], message, failed }) {
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const each of waiting) counts.set(each, (counts.get(each) ?? 0) + 1);
    const tags = new Map(
      [...counts].map(([row, count]) => [this.#rows[row - 1], `${count} waiting`]),
    );
    const marked = this.#rows[Math.min(row, this.#rows.length) - 1];
    tags.set(marked, failed ? "" : tag);
    for (const item of new Set([...this.#tagged, ...tags.keys()])) {
      if (!item) continue;
      setAttribute(item, "aria-current", item === marked && "step");
      setAttribute(item, "data-state", item === marked && (failed ? "failed" : waits && "waits"));
      setText(find(".line-tag", item), tags.get(item) ?? "");
    }
    this.#tagged = new Set(tags.keys());
    const moved = marked !== this.#marked || message !== this.#said;
    [this.#marked, this.#said] = [marked, message];
    if (!moved) return;
    setCodeText(this.#message, message ?? "");
    if (message) (marked ?? this.#rows[0])?.append(this.#message);
    else this.#message.remove();
    afterChanges(() => this.#reveal());
  }

  /** Puts a row near the top. @param {number} row */
  scrollTo(row) {
    this.#box.scrollTop = this.#rows[row - 2]?.offsetTop ?? 0;
  }

  /**
   * Gives a class to some rows and takes it from the rest: "lit", "pointed" or "struck". While a row
   * has it, the pane has the class "with-lit", and so on.
   */
  flag(/** @type {string} */ name, /** @type {(row: number) => boolean} */ test) {
    this.#rows.forEach((item, index) => item.classList.toggle(name, test(index + 1)));
    this.pane.classList.toggle(`with-${name}`, this.#rows.some((_, index) => test(index + 1)));
  }

  /** @param {Row} row @param {number} number @param {number} runsTo @param {string | number} [resume] */
  #drawRow(row, number, runsTo, resume) {
    const { onPick, pickHint = "Run to this line" } = this.#actions;
    const pieces = row.map(([text, style], place) => {
      // A long call may break before a string, so that it need not break inside one.
      if (style === "string") return [element("wbr"), element("span", style, text)];
      if (style) return [element("span", style, text)];
      const indent = place ? 0 : text.search(/\S|$/);
      return indent
        ? [element("span", "indent", text.slice(0, indent)), text.slice(indent)]
        : [text];
    });
    const text = element("code", "", ...pieces.flat());
    text.style.setProperty("--indent", String(indentOf(row)));
    const line = element(
      onPick && runsTo ? "button" : "div",
      "line",
      element("span", "line-number", `${number}`),
      text,
    );
    line.dataset.row = String(number);
    if (onPick && runsTo) {
      Object.assign(line, { tabIndex: -1, title: pickHint }).dataset.runsTo = String(runsTo);
    }
    const end = element("span", "line-end", element("span", "line-tag"));
    if (resume !== undefined) {
      line.append(
        element("span", "resume-point", element("span", "unseen", "resume point "), `${resume}`),
      );
    }
    line.append(end);
    return element("li", "", line);
  }

  #reveal() {
    if (!this.#marked) return;
    const [box, { offsetTop, offsetHeight }] = [this.#box, this.#marked];
    const margin = clamp((box.clientHeight - offsetHeight) / 2, 0, box.clientHeight * 0.36);
    const lowest = offsetTop + offsetHeight + margin - box.clientHeight;
    box.scrollTop = clamp(box.scrollTop, lowest, offsetTop - margin);
  }

  /** The listing is one tab stop, and the arrows move within it. @param {KeyboardEvent} event */
  #moveFocus(event) {
    const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const buttons = [...this.#list.querySelectorAll("button")];
    const next = offset && buttons[buttons.findIndex((each) => each === event.target) + offset];
    if (!next) return;
    event.preventDefault();
    for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
  }
}
