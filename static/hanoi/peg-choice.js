/** The menus that choose the source peg, the target peg, and what the pegs are called. */

import { setText } from "../core/dom.js";
import { goTo, whenRefused } from "../core/scenes.js";
import { PEGS } from "./position.js";
import { labelsBesideCode, pegName, setPegStyle } from "./wording.js";

/** @import { Query } from "../core/api.js" */
/** @import { PegStyle } from "./wording.js" */
/** @typedef {{source: number, target: number, pegStyle?: PegStyle}} ChosenPegs */

/** The choice as a link has it, with null for each default. @param {ChosenPegs} chosen */
export function pegParameters({ source, target, pegStyle = "123" }) {
  return {
    from: source === 1 ? null : source,
    to: target === 3 ? null : target,
    pegs: pegStyle === "123" ? null : pegStyle,
  };
}

export class PegChoice {
  #menus = /** @type {HTMLSelectElement[]} */ ([
    ...document.querySelectorAll("select[name=from], select[name=to], select[name=pegs]"),
  ]);
  /** @type {ChosenPegs} */
  #chosen = { source: 1, target: 3 };
  #shown = this.#chosen;
  #isBesideCode;

  /** @param {{onChoice?: (parameters: Query) => unknown, isBesideCode?: boolean}} [options] */
  constructor({ onChoice = goTo, isBesideCode = false } = {}) {
    this.#isBesideCode = isBesideCode;
    whenRefused(() => this.#showMenus(this.#shown));
    for (const menu of this.#menus) {
      menu.addEventListener("change", () => {
        this.#showMenus(withChoice(this.#chosen, menu));
        onChoice(pegParameters(this.#chosen));
      });
    }
  }

  /** Sets the menus, and the names that the whole page gives the pegs. @param {ChosenPegs} chosen */
  show(chosen) {
    setPegStyle(chosen.pegStyle ?? "123");
    this.#showMenus(this.#shown = chosen);
  }

  /** @param {ChosenPegs} chosen */
  #showMenus({ source, target, pegStyle = "123" }) {
    this.#chosen = { source, target, pegStyle };
    const plain = PEGS.map((peg) => `peg ${pegName(peg)}`);
    const labels = this.#isBesideCode ? labelsBesideCode(plain) : plain;
    for (const menu of this.#menus) {
      menu.value = String({ from: source, to: target }[menu.name] ?? pegStyle);
      if (menu.name === "pegs") continue;
      for (const option of menu.options) setText(option, labels[option.index]);
    }
  }
}

/**
 * Choosing the peg that the other end has exchanges the two ends.
 * @param {ChosenPegs} chosen @param {HTMLSelectElement} menu @returns {ChosenPegs}
 */
function withChoice(chosen, { name, value }) {
  if (name === "pegs") return { ...chosen, pegStyle: /** @type {PegStyle} */ (value) };
  const next = { ...chosen, [name === "from" ? "source" : "target"]: Number(value) };
  const exchanged = { ...chosen, source: chosen.target, target: chosen.source };
  return next.source === next.target ? exchanged : next;
}
