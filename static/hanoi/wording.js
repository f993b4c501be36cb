/** What the pegs are called on this page, and sentences that use those names. */

import { runsOf } from "../core/dom.js";
import { hueOf } from "../core/surface.js";
import { PEGS } from "./position.js";

/** @import { Run, Sentence } from "../core/dom.js" */
/** @import { Pegs } from "./moves.js" */
/** @typedef {"123" | "abc"} PegStyle */

let names = "123";

/** The pegs are always numbered in data. Only what is shown changes. @param {PegStyle} style */
export function setPegStyle(style) {
  names = style.toUpperCase();
}

/** "2", or "B". @param {number} peg */
export const pegName = (peg) => names[peg - 1];

export const pegLabels = () => PEGS.map((peg) => `Peg ${pegName(peg)}`);

/** Code numbers its pegs, so beside it a lettered peg shows its number too. */
export const labelsBesideCode = (plain = pegLabels()) =>
  names === "123" ? plain : PEGS.map((peg) => `${pegName(peg)} = ${peg}`);

/** Turns each "peg 2" into "peg B", if the pegs are lettered. @param {string} text */
export const withPegNames = (text) =>
  text.replace(/\b([Pp]eg\s)([123])\b/g, (_, word, peg) => word + pegName(Number(peg)));

/**
 * One of our own sentences, with this page's peg names, and each "disc 3" in that disc's colour.
 * @param {Sentence} sentence @returns {Run[]}
 */
export function hanoiSentence(sentence) {
  return runsOf(sentence).flatMap((run) => {
    const whole = withPegNames(typeof run === "string" ? run : run.text);
    return whole.split(/\b([Dd]isc \d+)\b/).map((text, index) => {
      if (index % 2) return { text, classes: `tinted hue-${hueOf(Number(text.slice(5)))}` };
      return typeof run === "string" ? text : { ...run, text };
    });
  });
}

/** The towers in words, for a screen reader. @param {Pegs} pegs */
export const describePegs = (pegs) =>
  pegLabels().map((label, index) => `${label}: ${pegs[index].join(", ") || "empty"}.`).join(" ");
