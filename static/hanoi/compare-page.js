import { find, setText } from "../core/dom.js";
import { grouped } from "../core/words.js";
import { runComparePage } from "../debugger/comparison.js";
import { rolesSide, towersAt } from "./compare-towers.js";
import { moveAt } from "./moves.js";
import { PegChoice, pegParameters } from "./peg-choice.js";
import { Towers } from "./towers.js";
import { hanoiSentence, labelsBesideCode } from "./wording.js";

/** @import { CompareScene } from "../debugger/comparison.js" */
/** @import { HanoiCompareWindow } from "./compare-towers.js" */
/** @import { ChosenPegs } from "./peg-choice.js" */

const towers = new Towers(find(".towers"));
const rolesNote = find(".roles-note");
const pegChoice = new PegChoice({ isBesideCode: true });

runComparePage((/** @type {CompareScene & ChosenPegs & {discs: number}} */ scene) => {
  const puzzle = [scene.discs, scene.source, scene.target];
  pegChoice.show(scene);
  return {
    query: pegParameters(scene),
    hue: (depth) => scene.discs + 1 - depth,
    draw(track, frame) {
      towers.draw({ ...towersAt(track, puzzle, frame), names: labelsBesideCode() });
      // Until a swap is made or undone, the two sides give the pegs different roles.
      const [left, right] = track.tickAt(frame.to).states.map(({ values }) =>
        `${values.source} ${values.target}`
      );
      const owner = track.alone < 0 && left !== right && scene.sides[rolesSide(track)];
      setText(rolesNote, owner ? `Roles as in ${owner.title}` : "");
    },
    tellOutput(/** @type {HanoiCompareWindow} */ window, made) {
      const [disc, from, to] = moveAt(window, made - 1n) ?? window.earlierCalls.at(-1) ?? [];
      return hanoiSentence(
        `Move ${grouped(made)} has taken disc ${disc} from *peg ${from}* to *peg ${to}*.`,
      );
    },
  };
});
