/** The positions of a game, as a track for the player: undo is a step back, and redo a step on. */

import { CountingTrack, Pending } from "../core/player.js";
import { otherPeg } from "../hanoi/moves.js";
import { after, moveBetween, samePosition } from "../hanoi/position.js";

/** @import { Position as Playhead } from "../core/player.js" */
/** @import { Move } from "../hanoi/moves.js" */
/** @import { Position } from "../hanoi/position.js" */
/** @typedef {(from: Position) => Promise<Move[]>} FindWay */

/** The player's unit for steps that may go past the last move, with the solver's moves. */
export const WITH_SOLVER = "with-solver";

export class History extends CountingTrack {
  /** How many moves were made before the first hint, or the solver's first move. */
  unaided = Infinity;
  /** Whether a new first move begins a new game, as it does after "Start over" but not after Undo. */
  startsAfresh = true;
  /** For each move, the peg that it left alone. */
  trail = "";
  #findWay;
  /** The solver's moves to the goal. They join the history only as they are played. */
  #way = { moves: /** @type {Move[]} */ ([]), taken: 0 };

  /** @param {Position[]} visited @param {Position} goal @param {FindWay} [findWay] */
  constructor(visited, goal, findWay) {
    super(0n);
    this.visited = visited.slice(0, 1);
    this.goal = goal;
    this.#findWay = findWay;
    for (const position of visited.slice(1)) this.#append(moveBetween(this.#last, position));
  }

  get #last() {
    return this.visited[this.visited.length - 1];
  }

  get endsAtGoal() {
    return samePosition(this.#last, this.goal);
  }

  /** How many moves there are to watch: the solver's way, or else the whole game. */
  get playLength() {
    return this.endsAtGoal ? this.trail.length : this.#way.moves.length;
  }

  /** Every move that is made from now on counts as helped. */
  noteHelp() {
    this.unaided = Math.min(this.unaided, this.trail.length);
    this.startsAfresh = false;
  }

  /** Whether a new move after the first `made` would count as helped. @param {number} made */
  isHelpedAfter(made) {
    return this.unaided < Infinity && (made > 0 || !this.startsAfresh);
  }

  /** Forgets whatever came after the first `made` moves. @param {number} made */
  cutAt(made) {
    this.visited.length = made + 1;
    this.trail = this.trail.slice(0, made);
    this.total = BigInt(made);
    this.#way = { moves: [], taken: 0 };
    this.unaided = this.isHelpedAfter(made) ? Math.min(this.unaided, made) : Infinity;
  }

  /** A move by hand replaces those that were undone. */
  record(/** @type {number} */ made, /** @type {Move} */ move) {
    this.cutAt(made);
    this.#append(move);
  }

  /** @override @param {Playhead} playhead @param {string} unit @param {number} count */
  advance(playhead, unit, count) {
    const wanted = playhead.move + BigInt(count);
    while (unit === WITH_SOLVER && this.#findWay && wanted > this.total && !this.endsAtGoal) {
      const move = this.#takeSolversMove(this.#findWay);
      this.noteHelp();
      this.#append(move);
    }
    return super.advance(playhead, unit, count);
  }

  /** @param {FindWay} findWay */
  #takeSolversMove(findWay) {
    const way = this.#way;
    if (way.moves.length) return way.moves[way.taken++];
    // If the game changes meanwhile, this way has been replaced, and filling it does no harm.
    const from = this.#last;
    throw new Pending(async () => way.moves = await findWay(from));
  }

  /** @param {Move} move */
  #append(move) {
    this.visited.push(after(this.#last, move));
    this.trail += otherPeg(move[1], move[2]);
    this.total++;
  }
}
