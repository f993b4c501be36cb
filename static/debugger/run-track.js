/** A run of one program, stepped as a debugger would. A position's `move` is the step's index. */

import { clampBig, CountingTrack } from "../core/player.js";
import { Windows } from "../core/windows.js";
import { Calls } from "./calls.js";
import { endsCall, Replay } from "./run.js";
import { Source } from "./source.js";

/** @import { Position } from "../core/player.js" */
/** @import { Call } from "./calls.js" */
/** @import { Run, RunWindow, Step } from "./run.js" */

/** It does not divide the step limit, or a stopped run's last step would be alone in its window. */
const WINDOW_SIZE = 2048;
/** A search gives up after this many windows, which is fewer than are kept at once. */
const MOST_WINDOWS_SEARCHED = 40;
const STEPS_TO_A_CALL = 8;
const NO_SOURCE = new Source("", "c");

/** @param {bigint} move @returns {Position} */
export const atStep = (move) => ({ move, step: 0 });

export class RunTrack extends CountingTrack {
  #windows;
  #opening;
  #files;
  /** The call that the latest "trust" stepped over. @type {Call | undefined} */
  trusted;

  /**
   * @param {Run} run The first reply, with any window.
   * @param {string} code The text that was sent.
   * @param {(start: string, count: number) => Promise<RunWindow>} fetch Gets a later window.
   * @param {Record<string, string>} [files] The other files that were sent.
   */
  constructor(run, code, fetch, files = {}) {
    super(BigInt(run.total) > 0n ? BigInt(run.total) - 1n : 0n);
    this.run = run;
    this.source = new Source(run.code ?? code, run.lang);
    this.#files = new Map(
      Object.entries(files).map(([name, text]) => [name, new Source(text, run.lang)]),
    );
    this.calls = new Calls(run.tree.length ? run.tree : [{ name: "", steps: 1 }]);
    const load = async (/** @type {bigint} */ start) =>
      new Replay(await fetch(String(start), WINDOW_SIZE));
    this.#windows = new Windows(WINDOW_SIZE, this.total, load);
    this.#opening = new Replay(BigInt(run.total) ? run : neverStarted(run));
  }

  /** The text of an included file, or with no name the program's own. @param {string} [file] */
  sourceOf(file) {
    return file ? this.#files.get(file) ?? NO_SOURCE : this.source;
  }

  /** Resolves once a step can be shown. @param {bigint} index */
  async load(index) {
    index = clampBig(index, 0n, this.total);
    if (!this.#opening.holds(index)) await this.#windows.load(index);
  }

  /** This and the next three throw Pending until the window is in hand. @param {bigint} index */
  windowAt(index) {
    return this.#opening.holds(index) ? this.#opening : this.#windows.at(index);
  }

  /** @param {bigint} index */
  stateAt(index) {
    return this.windowAt(index).stateAt(index);
  }

  /** @param {bigint} index */
  stepAt(index) {
    const { steps, start } = this.windowAt(index);
    return steps[Number(index - start)];
  }

  /** @param {bigint} index */
  depthAt(index) {
    const { depths, start } = this.windowAt(index);
    return depths[Number(index - start)];
  }

  /** How far the innermost call in the tree has got. @param {bigint} index */
  progressAt(index) {
    const path = this.calls.pathAt(index);
    const begun = this.calls.begunBy(path[path.length - 1], index);
    const isTop = this.depthAt(index) === path.length - 1;
    return { begun, returning: isTop && this.stepAt(index).returns !== undefined };
  }

  /** @override @param {Position} position */
  settle(position) {
    const settled = super.settle(position);
    this.windowAt(settled.move);
    return settled;
  }

  /**
   * @override @param {Position} position
   * @param {string} unit "line", "call", "over", "out" or "trust". @param {number} count
   */
  advance(position, unit, count) {
    if (!["call", "over", "out", "trust"].includes(unit)) {
      return super.advance(position, unit, count);
    }
    let index = position.move;
    const direction = BigInt(Math.sign(count));
    for (let done = 0; done < Math.abs(count); done++) {
      const next = unit === "call"
        ? this.#nextCallOrReturn(index, direction)
        : unit === "trust"
        ? this.#trust(index)
        : unit === "out"
        ? this.#outOf(index, this.depthAt(index), direction)
        : this.#over(index, direction);
      index = this.settle(atStep(next)).move;
    }
    return atStep(index);
  }

  /** @param {Position} position @param {string} unit @param {number} rate */
  prefetch({ move }, unit, rate) {
    if (this.#opening.holds(0n) && this.#opening.holds(this.total)) return;
    this.#windows.prefetch(move, 2 * rate * (unit === "call" ? STEPS_TO_A_CALL : 1));
  }

  /** The call that "trust" would step over: the one about to be made, or else the running one. */
  callToTrust(/** @type {bigint} */ index) {
    const running = this.calls.pathAt(index).at(-1);
    const next = this.calls.pathAt(index + 1n).at(-1);
    const call = running?.start === index && running.parent
      ? running
      : next?.start === index + 1n
      ? next
      : running;
    return call?.parent ? call : undefined;
  }

  /** Whether a step comes to a line's statement. @param {Step} step @param {number} line @param {string} [file] */
  stopsOn(step, line, file) {
    const [first, last] = this.sourceOf(file).statementAt(line);
    return step.file === file && !step.same && first <= step.line && step.line <= last;
  }

  /**
   * The next (or last) step on a line's statement. It is null if there is none, and undefined if
   * the search gave up.
   * @param {bigint} from @param {number} line @param {bigint} direction
   */
  findLine(from, line, direction) {
    const { file } = this.stepAt(from);
    const [first, last] = this.sourceOf(file).statementAt(line);
    const owners = this.run.functions.filter((each) =>
      each.line <= last && first <= (each.end ?? first)
    );
    const worthEntering = this.calls.leadingTo((node) =>
      owners.some(({ name }) => name === node.name)
    );
    const searched = new Set();
    for (let index = from + direction; index >= 0n && index <= this.total; index += direction) {
      if (searched.add(this.#windows.startOf(index)).size > MOST_WINDOWS_SEARCHED) return undefined;
      const step = this.stepAt(index);
      if (this.stopsOn(step, line, file)) return index;
      if (index !== from + direction && step.call === undefined && !endsCall(step)) continue;
      const idle = this.calls.pathAt(index).find((call) =>
        call.parent && !worthEntering.has(call.node)
      );
      if (idle) index = direction > 0n ? idle.end - 1n : idle.start;
    }
    return null;
  }

  /** @param {bigint} index */
  #trust(index) {
    this.trusted = this.callToTrust(index);
    return this.trusted?.end ?? index;
  }

  /** @param {bigint} index @param {bigint} direction */
  #nextCallOrReturn(index, direction) {
    do index += direction; while (
      this.#holds(index) && this.stepAt(index).call === undefined && !endsCall(this.stepAt(index))
    );
    return index;
  }

  /** The next step of this call, or of its caller. @param {bigint} index @param {bigint} direction */
  #over(index, direction) {
    const depth = this.depthAt(index);
    index += direction;
    while (
      this.#holds(index) &&
      (this.depthAt(index) > depth || this.stepAt(index).same && this.depthAt(index) === depth)
    ) {
      index = this.depthAt(index) > depth
        ? this.#outOf(index, depth + 1, direction)
        : index + direction;
    }
    return index;
  }

  /** The step just after, or just before, the call that is under way at a depth. */
  #outOf(
    /** @type {bigint} */ index,
    /** @type {number} */ depth,
    /** @type {bigint} */ direction,
  ) {
    if (depth === 0) return direction * this.total;
    if (direction < 0n) return BigInt(this.stateAt(index).frames[depth].first) - 1n;
    const call = this.calls.pathAt(index)[depth];
    if (call) return call.end;
    // The tree was cut short here, so the steps themselves are read.
    while (index < this.total && !(this.depthAt(index) === depth && endsCall(this.stepAt(index)))) {
      index++;
    }
    return index + 1n;
  }

  /** @param {bigint} index */
  #holds(index) {
    return 0n <= index && index <= this.total;
  }
}

/** A program that could not start is shown as one step, on its faulty line. @param {Run} run */
function neverStarted({ error }) {
  const line = error?.line ?? 0;
  const stack = [{ name: "", line, parameters: [], vars: {}, answers: [], first: "0" }];
  return {
    start: "0",
    stack,
    before: { printed: "0", tail: "" },
    steps: [{ line, file: error?.file }],
  };
}
