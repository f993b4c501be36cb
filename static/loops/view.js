/** The code page's view of a recursion beside the loop that was made from it. */

import { post } from "../core/api.js";
import { copyText } from "../core/clipboard.js";
import { find, flash, setAttribute, setText } from "../core/dom.js";
import { clampBig, CountingTrack, START } from "../core/player.js";
import { openShow, player } from "../debugger/dock.js";
import { PairPanes } from "../debugger/pair-panes.js";
import { noSuchStep } from "../debugger/code-pane.js";
import { atStep, RunTrack } from "../debugger/run-track.js";
import { viewOf } from "../debugger/run-view.js";
import { drawStepControls } from "../debugger/step-controls.js";
import { outputAt } from "../debugger/transcript.js";
import { ticksOf, TickTrack } from "./clock.js";
import { hasFrameForEachCall, loopListing, originalBlocks } from "./derivation.js";
import { loopView } from "./twins.js";
import { Working } from "./working.js";

/** @import { Query } from "../core/api.js" */
/** @import { Frame } from "../core/player.js" */
/** @import { Place } from "../code/link.js" */
/** @import { Derivation } from "./derivation.js" */
/** @typedef {{code: string, lang: string}} Program */
/**
 * @typedef {object} LoopActions
 * @property {() => void} onClose
 * @property {(code: string) => void} onEdit
 * @property {(place: Place) => void} onPlace
 * @property {(step: bigint) => Query} link
 */
/** @typedef {{derivation: Derivation, lang: string, sides: RunTrack[], ticks: number[][], isWhole: boolean}} Opened */

const MOST_STEPS = 10_000;
const TOO_FAR = "That is further than the two are stepped together. Try a smaller problem.";

export class LoopView {
  #root = find(".loop-view");
  #stages = [...find(".loop-stages").querySelectorAll("button")];
  #working = new Working();
  #panes = new PairPanes(find(".pair", this.#root), {
    onPickLine: (side, row, direction) => this.#runTo(side, row, direction),
    onPickCall: ({ start }) => this.#seekLeft(Number(start)),
  });
  #actions;
  /** @type {Opened | undefined} */
  #opened;
  /** The place in the run, which is kept while the working is on show. */
  #step = 0n;

  /** @param {LoopActions} actions */
  constructor(actions) {
    this.#actions = actions;
    const code = () => this.#opened?.derivation.code ?? "";
    for (const button of this.#stages) {
      button.addEventListener("click", () => this.#show(button.value));
    }
    find("[data-loop-next]").addEventListener("click", () => this.#following()?.click());
    find("[data-loop-close]").addEventListener("click", actions.onClose);
    find("[data-loop-edit]").addEventListener("click", () => actions.onEdit(code()));
    find("[data-loop-copy]").addEventListener("click", async () => {
      flash(
        await copyText(code())
          ? "The loop is on the clipboard."
          : "This browser would not copy it. Download it instead.",
      );
    });
  }

  /** Gives the reason if there is no loop. @param {Program} program @param {Place} place @param {AbortSignal} signal */
  async open(program, { stage = "", step, tab = "" }, signal) {
    const options = { signal, retry: /** @type {const} */ ("while idle") };
    const runOf = async (/** @type {string} */ code) => {
      const run = await post("/run", { ...program, code, count: MOST_STEPS }, options);
      return new RunTrack(run, code, () => Promise.resolve(run));
    };
    const [derivation, original] = await Promise.all([
      post("/loop", program, options),
      runOf(program.code),
    ]);
    if (!derivation.code) return /** @type {string} */ (derivation.reason);
    const sides = [original, await runOf(derivation.code)];
    const isWhole = sides.every(({ total }) => total < MOST_STEPS);
    const ticks = ticksOf(sides[0].run.steps, sides[1].run.steps, derivation, isWhole);
    this.#opened = { derivation, lang: program.lang, sides, ticks, isWhole };
    /** @type {HTMLAnchorElement} */
    const download = find("[data-loop-download]");
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([derivation.code], { type: "text/plain" }));
    download.download = program.lang === "c" ? "loop.c" : "loop.py";
    this.#setShown(true);
    this.#panes.tabs.choose(tab);
    this.#step = step ?? 0n;
    this.#show(this.#stages.some(({ value }) => value === stage) ? stage : "");
  }

  get isOpen() {
    return !this.#root.hidden;
  }

  close() {
    this.#setShown(false);
    document.body.classList.remove("loop-working-shown");
  }

  /** @param {boolean} isShown */
  #setShown(isShown) {
    this.#root.hidden = !isShown;
    find(".code-run").hidden = find(".code-bar").hidden = isShown;
  }

  #following() {
    return this.#stages[this.#stages.findIndex((each) => each.matches("[aria-pressed=true]")) + 1];
  }

  /** @param {string} stage Empty for the run. */
  #show(stage) {
    if (!this.#opened) return;
    const { derivation, lang, sides: [original], ticks } = this.#opened;
    for (const button of this.#stages) {
      setAttribute(button, "aria-pressed", String(button.value === stage));
    }
    document.body.classList.toggle("loop-working-shown", Boolean(stage));
    this.#actions.onPlace({ loop: true, stage: stage || undefined, step: this.#step });
    const link = (/** @type {{move: bigint}} */ { move }) => this.#actions.link(move);
    if (stage) {
      setText(find("[data-loop-next] span"), this.#following().getAttribute("aria-label") ?? "");
      this.#working.show(derivation, original.source.rows, lang, stage);
      return openShow({ track: new CountingTrack(0n), position: START, link, draw: () => "" });
    }
    this.#panes.show([
      {
        rows: original.source.rows,
        blocks: originalBlocks(derivation),
        title: "Your recursion",
        stackTitle: "Call stack",
      },
      { ...loopListing(derivation, lang), title: "The loop", stackTitle: "The loop’s stack" },
    ], hasFrameForEachCall(derivation));
    this.#panes.tree.show(original.calls, BigInt(original.run.calls));
    const track = new TickTrack(ticks, original.run.steps);
    const position = atStep(clampBig(this.#step, 0n, track.total));
    openShow({ track, position, link, draw: (frame) => this.#draw(frame) });
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const { derivation, sides: [original, loop], ticks, isWhole } =
      /** @type {Opened} */ (this.#opened);
    const at = Number(frame.to.move);
    const [left, right] = ticks[at].map(BigInt);
    const waits = ticks[at].map((index, side) => ticks[at + 1]?.[side] === index);
    const first = viewOf(original, left);
    const views = [first, loopView(derivation, loop, right, original.stateAt(left).frames)];
    views.forEach(({ mark }, side) =>
      waits[side] && Object.assign(mark, { waits: true, tag: "waits" })
    );
    const panes = this.#panes;
    panes.draw(views, Number(waits[0]), frame);
    panes.drawTree({ path: first.path, ...original.progressAt(left) }, frame);
    panes.output.draw(outputAt(loop, right).pieces);
    drawStepControls(panes.tabs, { calls: false });
    this.#step = frame.to.move;
    // Once closed, this is still drawn until the run that replaces it has come.
    if (this.isOpen) {
      this.#actions.onPlace({ loop: true, step: this.#step, tab: panes.tabs.inLink });
    }
    if (at === ticks.length - 1) {
      return isWhole
        ? [derivation.checked]
        : "The two are stepped together only this far. Try a smaller problem.";
    }
    const waiter = waits[0]
      ? "The recursion waits for the loop"
      : "The loop waits for the recursion";
    return waits.includes(true) ? `${waiter} to catch up.` : "Both take the next step together.";
  }

  /** @param {number} index One of the recursion's steps. */
  #seekLeft(index) {
    const at = this.#opened?.ticks.findIndex(([left]) => left === index) ?? -1;
    if (at >= 0) player.travel(() => atStep(BigInt(at)));
    else flash(TOO_FAR);
  }

  /** @param {number} side @param {number} row @param {number} direction */
  #runTo(side, row, direction) {
    const { ticks = [], sides = [], isWhole } = this.#opened ?? {};
    for (let at = Number(player.position.move) + direction; ticks[at]; at += direction) {
      const isNew = ticks[at][side] !== ticks[at - 1]?.[side];
      if (isNew && sides[side].stopsOn(sides[side].run.steps[ticks[at][side]], row)) {
        return player.travel(() => atStep(BigInt(at)));
      }
    }
    flash(
      isWhole || direction < 0
        ? noSuchStep(row, direction)
        : `Line ${row} is not reached while the two are stepped together. Try a smaller problem.`,
    );
  }
}
