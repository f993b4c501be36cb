/** The plan pane: the solution as three steps, each of which unfolds into three more. */

import { fitOutline, outline } from "./plan.js";
import { withPegNames } from "./wording.js";
import { counted, superscript } from "../core/words.js";
import {
  element,
  find,
  keyedRows,
  setAttribute,
  setRichText,
  setText,
  watchRowsThatFit,
} from "../core/dom.js";
import { hueOf } from "../core/surface.js";

/** @import { Move } from "./moves.js" */

const ROW_REMS = 1.625;
const LONGEST_COUNT = 99_999n;

export class Plan {
  #goal;
  #list;
  #rows = 0;
  #redraw = () => {};

  /** @param {HTMLElement} pane @param {(made: bigint) => void} onPick */
  constructor(pane, onPick) {
    this.#goal = find(".plan-goal", pane);
    this.#list = find(".plan-steps", pane);
    watchRowsThatFit(this.#list, ROW_REMS, (rows) => {
      this.#rows = rows;
      this.#redraw();
    });
    this.#list.addEventListener("click", ({ target }) => {
      const picked = /** @type {Element} */ (target).closest("button")?.value;
      if (picked) onPick(BigInt(picked));
    });
  }

  /** @param {Move[]} calls Outermost first. @param {number} block @param {bigint} made */
  draw(calls, block, made) {
    this.#redraw = () => this.draw(calls, block, made);
    const [discs, source, target] = calls[0];
    const shown = fitOutline(outline(calls, block, made), this.#rows);
    const depths = [...new Set(shown.map(({ depth }) => depth))].sort((one, other) => one - other);
    const goal = `*${counted(discs, "disc")}* from peg ${source} to peg ${target}`;
    const heading = shown.length ? `To move ${goal}:` : `Move ${goal}, in one step.`;
    setRichText(this.#goal, withPegNames(heading));
    const keys = shown.map(({ depth, part }) => `${depth} ${part}`);
    keyedRows(this.#list, keys, makeRow).forEach((item, index) => {
      const { depth, part, text, moves, start, state, note } = shown[index];
      const button = /** @type {HTMLButtonElement} */ (item.firstChild);
      const [number, words, cost] = button.children;
      setAttribute(button, "value", String(start));
      button.style.setProperty("--indent", String(Math.min(6, depths.indexOf(depth))));
      setAttribute(button, "class", `${state} hue-${hueOf(discs - depth)}`);
      setAttribute(button, "aria-current", state === "next" && "true");
      setText(number, String(part + 1));
      setText(words, withPegNames(text));
      const power = `2${superscript(discs - depth - 1)} − 1`;
      const length = moves > LONGEST_COUNT ? power : moves > 1n ? counted(moves, "move") : "";
      setText(cost, note ?? length);
    });
  }
}

function makeRow() {
  const parts = [element("span", "plan-part"), element("span"), element("span", "note plan-cost")];
  return element("li", "", element("button", "", ...parts));
}
