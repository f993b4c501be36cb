/** Two built-in listings in step, of which a lecture's step may show either or both. */

import { api, withQuery } from "../../core/api.js";
import { find } from "../../core/dom.js";
import { CompareTrack } from "../../debugger/compare-track.js";
import { ListingPair } from "../../debugger/listing-pair.js";
import { TwinPrograms } from "../../debugger/twin-programs.js";
import { towersAt } from "../../hanoi/compare-towers.js";
import { isShown, slot } from "../panes.js";
import { towers } from "./towers.js";

/** @import { HanoiComparison } from "../../hanoi/compare-towers.js" */
/** @import { Setting, Shown } from "../stage.js" */

const SIDES = ["left", "right"];
const twins = new TwinPrograms(find("#trace-panes"));
const listings = new ListingPair(twins, slot("memory"));

/** @param {HanoiComparison} run @param {Setting & {lines: number[] | null}} state @returns {Shown} */
export function open(run, { first, lines, lang }) {
  const { sides, discs, source, target } = run;
  const [path, pair] = [`/hanoi/${discs}/compare`, { left: sides[0].name, right: sides[1].name }];
  const fetch = (/** @type {bigint} */ start, /** @type {number} */ count) =>
    api(path, { ...pair, start, count });
  const track = new CompareTrack(run, fetch, (depth) => discs + 1 - depth);
  track.showOnly(isShown("left") === isShown("right") ? -1 : SIDES.findIndex(isShown));
  listings.show(track, lang, first.move);
  const marked = Math.max(0, track.alone);
  twins.sides.forEach(({ code }, side) =>
    code.flag("pointed", listings.views[side].rowsOf(side === marked ? lines : null))
  );

  return {
    track: { advance: (from, _unit, direction) => track.advance(from, "line", direction) },
    draw(frame) {
      listings.draw(track.tickAt(frame.to), frame);
      towers.draw(towersAt(track, [discs, source, target], frame));
    },
    link: ({ move, step }) =>
      withQuery(path, { move: move || null, step: step || null, ...pair, lang }),
  };
}
