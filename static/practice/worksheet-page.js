import { find, setText } from "../core/dom.js";
import { runScenes } from "../core/scenes.js";
import { CodePane } from "../debugger/code-pane.js";
import { colour } from "../debugger/colouring.js";
import { FramesPane } from "../debugger/frames-pane.js";
import { ListingView } from "../debugger/listing-view.js";
import { Variables } from "../debugger/variables.js";
import { Towers } from "../hanoi/towers.js";
import { Replay } from "./replay.js";
import { TriangleChoices } from "./triangle-choices.js";

/** @import { PracticeScene } from "./page.js" */

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLElement} item @param {Replay} replay */
function drawQuestion(item, replay) {
  const { algorithm, language, asked, question: { topic } } = replay;
  const { mark, stacks } = replay.viewAt(asked, false);
  setText(find(".quiz-sheet-line", item), String(mark.row));

  const variables = new Variables(find(".variables", item));
  variables.show(algorithm, language);
  variables.draw({ ...replay.stateAt(asked), changed: [] }, false);
  new FramesPane(find(".frames", item)).draw([stacks[topic === "swaps" ? 1 : 0]]);

  const canvas = /** @type {HTMLCanvasElement} */ (find("canvas", item));
  if (topic === "triangle") new TriangleChoices(canvas).draw(replay, asked, false);
  else new Towers(canvas).draw(replay.towersAt({ from: asked, to: asked, progress: 1 }, false));
}

find("[data-print]").addEventListener("click", () => print());
// A sandboxed frame may forbid sending a form, but it can always follow a link.
find("form button").addEventListener("click", (event) => {
  event.preventDefault();
  const fields = /** @type {string[][]} */ ([...new FormData(document.forms[0])]);
  location.assign(`?${new URLSearchParams(fields)}`);
});
runScenes((/** @type {PracticeScene} */ { listings, questions, lang }) => {
  for (const pane of all("[data-listing]")) {
    new CodePane(pane).show(new ListingView(listings[Number(pane.dataset.listing)], lang));
  }
  all(".quiz-sheet-questions > li").forEach((item, index) => {
    const { code } = questions[index];
    const written = code && lang in code ? lang : "python";
    if (code) {
      new CodePane(find(".listing-pane", item)).show({ rows: colour(code[written], written) });
    } else drawQuestion(item, new Replay(questions[index], listings, lang));
  });
});
