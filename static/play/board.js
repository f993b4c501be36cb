/** A board to solve by hand: towers that take drags, taps and keys. */

import { followPointer } from "./board-pointer.js";
import { runClock } from "../core/clock.js";
import { Game } from "./game.js";
import { describePegs, pegName } from "../hanoi/wording.js";
import { PEGS, pegsOf } from "../hanoi/position.js";
import { paintBoard } from "./board-painter.js";
import { element, setAttribute } from "../core/dom.js";
import { reducedMotion, Surface } from "../core/surface.js";
import { labelledLayout } from "../hanoi/towers.js";

/** @import { Move } from "../hanoi/moves.js" */

export class Board {
  /** Start with `game.open(visited, goal)`. */
  game = new Game();
  /** For `bindKeys`. @type {Record<string, (event: KeyboardEvent) => void>} */
  keys = { Escape: () => this.putBack() };
  /** Shown by an arrow. @type {Move | undefined} */
  suggestion;
  #onDraw;
  #buttons;

  /**
   * @param {HTMLElement} figure An empty `.figure`, which CSS gives its size.
   * @param {(game: Game) => void} [onDraw] Called before each frame, to draw what goes with it.
   */
  constructor(figure, onDraw = () => {}) {
    const { game } = this;
    const canvas = element("canvas", "towers");
    canvas.setAttribute("role", "img");
    this.#onDraw = onDraw;
    this.#buttons = PEGS.map((peg) => {
      const button = element("button", "board-peg");
      button.addEventListener("click", () => game.choose(peg));
      this.keys[peg] = ({ repeat }) => repeat || game.choose(peg);
      return button;
    });
    figure.classList.add("board");
    figure.append(canvas, ...this.#buttons);
    this.surface = new Surface(canvas, (pen, width, height, theme) => {
      game.hand.layout = labelledLayout(width, height, theme, game.here.length);
      const spacing = `${game.hand.layout.spacing}px`;
      figure.style.setProperty("--spacing", spacing);
      paintBoard(pen, theme, game, this.suggestion);
    });
    followPointer(canvas, game);
    runClock(game, () => this.draw());
  }

  /** Returns whether a disc was held. */
  putBack() {
    const held = this.game.hand.disc > 0;
    this.game.put();
    return held;
  }

  draw() {
    const { game } = this;
    game.still = reducedMotion.matches;
    this.#onDraw(game);
    setAttribute(this.surface.canvas, "aria-label", describePegs(pegsOf(game.here)));
    const action = game.hand.disc ? `Put disc ${game.hand.disc} on` : "Pick up from";
    this.#buttons.forEach((button, index) => {
      setAttribute(button, "aria-label", `${action} peg ${pegName(index + 1)}`);
    });
    this.surface.redraw();
  }
}
