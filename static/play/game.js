/** A game played by hand: a player of the game's history, with a hand that holds discs. */

import { Hand } from "./hand.js";
import { History, WITH_SOLVER } from "./history.js";
import { Player } from "../core/player.js";
import { brokenRule, samePosition, topDisc } from "../hanoi/position.js";

/** @import { FindWay } from "./history.js" */
/** @import { Position as Playhead } from "../core/player.js" */
/** @import { Position } from "../hanoi/position.js" */

export const CHEER_SECONDS = 2.6;
/** Moves a second when it plays by itself, unless that would take longer than `LONGEST_RUN`. */
const CALM_PACE = 1.6;
const LONGEST_RUN = 30;

export class Game extends Player {
  hand = new Hand();
  /** Why the last attempt failed, and the disc in its way. @type {{text: string, culprit: number} | null} */
  objection = null;
  /** Seconds since the goal was reached. */
  cheer = 0;
  /** With reduced motion, discs go straight to their places. */
  still = false;
  /** The disc last moved by hand, or 0. */
  #dropped = 0;

  constructor() {
    super(new History([[1]], [3]));
    this.unit = WITH_SOLVER;
  }

  /** @param {Position[]} visited So far. @param {Position} goal @param {FindWay} [findWay] */
  open(visited, goal, findWay) {
    const history = new History(visited, goal, findWay);
    this.#letGo();
    this.load(history, { move: history.total, step: 0 });
    this.cheer = this.solved ? CHEER_SECONDS : 0;
  }

  get history() {
    return /** @type {History} */ (this.track);
  }

  get made() {
    return Number(this.position.move);
  }

  get here() {
    return this.history.visited[this.made];
  }

  get solved() {
    return samePosition(this.here, this.history.goal);
  }

  get canRedo() {
    return this.made < this.history.total;
  }

  /** The move under way, by hand or by the player: `before` counts the moves at its start. */
  get motion() {
    const falling = this.hand.disc !== this.#dropped && this.hand.loose.get(this.#dropped);
    return falling
      ? { before: this.made - 1, progress: falling.progress }
      : { before: Number(this.frame.from.move), progress: this.frame.progress };
  }

  /** Whether the last disc has landed on the goal. */
  get finished() {
    return this.solved && this.made > 0 && this.motion.progress === 1;
  }

  /** @override */
  get rate() {
    return this.speed * Math.max(CALM_PACE, this.history.playLength / LONGEST_RUN);
  }

  /** @override */
  get moving() {
    return super.moving || this.hand.moving || (this.finished && this.cheer < CHEER_SECONDS);
  }

  /** A tap or a key: pick up from this peg, or put down on it. @param {number} peg */
  choose(peg) {
    this.hand.disc ? this.put(peg) : this.pickUp(peg);
  }

  /** @param {number} peg @param {number} [disc] The top one, unless someone tugs at another. */
  pickUp(peg, disc = topDisc(this.here, peg)) {
    super.seek(this.position);
    this.objection = disc
      ? brokenRule(this.here, [disc, peg, peg])
      : { text: `*Peg ${peg}* is empty. Pick up a disc from another peg.`, culprit: 0 };
    if (this.objection) return;
    if (disc === this.#dropped) this.#dropped = 0;
    this.hand.take(this.here, disc);
  }

  /** Put the held disc down. Its own peg takes it back, at no cost. @param {number} [to] */
  put(to = this.here[this.hand.disc - 1]) {
    const { disc } = this.hand;
    if (!disc) return;
    const move = [disc, this.here[disc - 1], to];
    this.objection = brokenRule(this.here, move);
    this.hand.release(this.objection ? to : undefined);
    if (!this.objection && to !== move[1]) {
      this.history.record(this.made, move);
      this.#dropped = disc;
      this.cheer = 0;
      super.seek({ move: this.history.total, step: 0 });
    }
    this.onChange();
  }

  undo() {
    if (this.made) this.history.startsAfresh = false;
    this.step(-1, "move");
  }

  redo() {
    this.step(1, "move");
  }

  /** @override */
  restart() {
    if (this.made) this.history.startsAfresh = true;
    super.restart();
  }

  /** A solved game is replayed, and never changed. Any other is finished by the solver. @override */
  play() {
    this.#letGo();
    if (!this.history.endsAtGoal) {
      super.seek(this.position);
      this.history.cutAt(this.made);
    }
    super.play();
  }

  /** A way that has not yet come from the solver is no longer wanted. @override */
  pause() {
    if (this.waiting) super.seek(this.position);
    super.pause();
  }

  /** @override @param {(from: Playhead) => Playhead} find */
  travel(find) {
    this.#letGo();
    super.travel(find);
  }

  /** @override @param {Playhead} playhead */
  seek(playhead) {
    this.#letGo();
    super.seek(playhead);
  }

  /** @override @param {number} seconds */
  tick(seconds) {
    super.tick(seconds);
    const passed = this.still ? CHEER_SECONDS : seconds;
    this.hand.tick(this.here, passed);
    this.cheer = this.finished ? this.cheer + passed : 0;
  }

  #letGo() {
    this.hand.clear();
    this.objection = null;
    this.#dropped = 0;
  }
}
