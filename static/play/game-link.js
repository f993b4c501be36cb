/** A game as the parameters of a link. */

import { towerPeg, writePosition } from "../hanoi/position.js";

/** @import { Game } from "./game.js" */
/** @import { Position } from "../hanoi/position.js" */
/**
 * The pegs of the default start and goal, the most moves that a link holds, and the symbol that
 * stands for each run of three moves.
 * @typedef {{source: number, target: number, longestTrail: number, triples: Record<string, string>}} LinkRules
 */

/** A trail up to this long is left as digits, which people can read. */
const LONGEST_UNPACKED = 64;

/** @param {Position} position @param {Position} goal @param {LinkRules} rules */
export function newGameLink(position, goal, { source, target }) {
  return {
    position: towerPeg(position) === source ? null : writePosition(position),
    goal: towerPeg(goal) === target ? null : writePosition(goal),
    trail: null,
    rest: null,
    helped: null,
    hinted: null,
  };
}

/** @param {Game} game @param {LinkRules} rules */
export const fitsInLink = (game, rules) => game.made <= rules.longestTrail;

/** @param {Game} game @param {LinkRules} rules */
export function gameLink(game, rules) {
  const { here, made, history } = game;
  const { goal, trail, unaided } = history;
  const moves = fitsInLink(game, rules) ? trail.slice(0, rules.longestTrail) : "";
  return {
    ...newGameLink(here, goal, rules),
    trail: pack(moves.slice(0, made), rules.triples),
    rest: pack(moves.slice(made), rules.triples),
    helped: moves && unaided < Infinity ? Math.min(unaided, moves.length) + 1 : null,
    // With moves behind it, `helped` says as much.
    hinted: !(moves && made) && history.isHelpedAfter(made),
  };
}

/** @param {string} digits @param {Record<string, string>} triples */
function pack(digits, triples) {
  if (digits.length <= LONGEST_UNPACKED) return digits || null;
  return digits.replace(/.../g, (three) => triples[three]);
}
