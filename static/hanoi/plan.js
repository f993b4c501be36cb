/** Puts the calls under way into words: the plan's outline, and the sentence. */

import { otherPeg } from "./moves.js";
import { counted } from "../core/words.js";

/** @import { Move } from "./moves.js" */
/** @typedef {{depth: number, part: number, text: string, moves: bigint, start: bigint, state: string, note?: string}} PlanRow */

/** @param {number} discs */
const movesFor = (discs) => (1n << BigInt(discs)) - 1n;

/**
 * The three parts of each call, with the part under way unfolded beneath it.
 * @param {Move[]} calls Outermost first, down to the one that the next step makes or belongs to.
 * @param {number} block Calls on this many discs are not unfolded.
 * @param {bigint} made @returns {PlanRow[]}
 */
export function outline(calls, block, made, depth = 0, start = 0n) {
  const [discs, source, target] = calls[depth];
  if (discs <= block) return [];
  const smaller = discs === 2 ? "disc 1" : `${discs - 1} discs`;
  const half = movesFor(discs - 1);
  const parts = [
    { text: `Move ${smaller} to peg ${otherPeg(source, target)}`, start, moves: half },
    { text: `Move disc ${discs} to peg ${target}`, start: start + half, moves: 1n },
    { text: `Move ${smaller} to peg ${target}`, start: start + half + 1n, moves: half },
  ];
  return parts.flatMap((row, part) => {
    const [done, begun] = [row.start + row.moves <= made, row.start <= made];
    const unfolds = begun && !done && part !== 1;
    const inner = unfolds ? outline(calls, block, made, depth + 1, row.start) : [];
    const state = done ? "done" : inner.length ? "open" : begun ? "next" : "later";
    return [{ ...row, depth, part, state }, ...inner];
  });
}

/**
 * The rows that fit. The outermost call keeps its three steps, and so does the innermost for as
 * long as there is room. The calls that are left out between them become one marked row. The next
 * move is always kept.
 * @param {PlanRow[]} rows @param {number} room @returns {PlanRow[]}
 */
export function fitOutline(rows, room) {
  if (rows.length <= room) return rows;
  const levels = rows.length / 3;
  const firstKept = levels - Math.floor((room - 4) / 3);
  if (firstKept >= levels) return outermostAndNext(rows, room);
  const cut = counted(firstKept - 1, "level");
  return rows.flatMap((row) => {
    if (row.depth === 1 && row.state !== "done" && row.state !== "later") {
      return { ...row, text: `⋮ ${cut} left out`, moves: 0n, state: "cut" };
    }
    return row.depth === 0 || row.depth >= firstKept ? row : [];
  });
}

/** @param {PlanRow[]} rows @param {number} room @returns {PlanRow[]} */
function outermostAndNext(rows, room) {
  const kept = rows.flatMap((row) => {
    if (row.depth === 0) return row;
    return row.state === "next" ? { ...row, note: `${counted(row.depth, "level")} down` } : [];
  });
  const count = Math.max(1, room);
  const first = Math.max(0, kept.findIndex(({ state }) => state === "next") + 1 - count);
  return kept.slice(first, first + count);
}

/**
 * What the next step does, and why.
 * @param {Move[]} calls As for `outline`. @param {number} block @param {bigint} made
 */
export function explainStep(calls, block, made) {
  const [discs, from, to] = calls[calls.length - 1];
  const route = `from *peg ${from}* to *peg ${to}*`;
  if (discs > 1 && discs === block) {
    const which = calls.length === 1 ? `all ${discs} discs` : `the top ${discs} discs`;
    if (made % (1n << BigInt(block))) return `Part way through moving *${discs} discs* ${route}.`;
    return `Trust the recursion: move *${which}* ${route}, with peg ${otherPeg(from, to)} holding.`;
  }
  if (discs > 1) {
    const above = discs === 2 ? "Disc 1 is" : `The ${discs - 1} smaller discs are`;
    return `${above} out of the way on peg ${otherPeg(from, to)}, so move disc ${discs} ${route}.`;
  }
  if (calls.length === 1) return `One disc needs no help: move disc 1 ${route}.`;
  const [, , callerTarget] = calls[calls.length - 2];
  return `Move disc 1 ${route}, ${
    to === callerTarget ? "back on top of disc 2" : "to free disc 2"
  }.`;
}

/** @param {number} discs @param {number} target */
export function explainEnd(discs, target) {
  const moves = counted(movesFor(discs), "move");
  return `Solved: *${
    counted(discs, "disc")
  }* on *peg ${target}* in *${moves}*, the fewest possible.`;
}
