/** The board to solve by hand. A step can instead play one attempt at a move on it. */

import { withQuery } from "../../core/api.js";
import { bindKeys } from "../../core/keys.js";
import { playback } from "../../core/playback.js";
import { describeGame } from "../../play/game-story.js";
import { writePosition } from "../../hanoi/position.js";
import { CountingTrack } from "../../core/player.js";
import { hanoiSentence } from "../../hanoi/wording.js";
import { Board } from "../../play/board.js";
import { announce, find, setRichText } from "../../core/dom.js";
import { isShown, slot } from "../panes.js";
import { graph } from "./graph.js";

/** @import { Position } from "../../hanoi/position.js" */
/** @import { Setting, Shown } from "../stage.js" */

const caption = find(".board-caption p");
const again = find(".board-caption button");
const figure = find(".figure", slot("board"));
const board = new Board(figure, draw);
const { game } = board;
let onMove = () => {};
let scripted = false;

const takesMoves = () => isShown("board") && !scripted;

playback.cancel = () => takesMoves() && board.putBack();
again.addEventListener("click", () => game.restart());
for (const [key, action] of Object.entries(board.keys)) {
  bindKeys({ [key]: (event) => takesMoves() && action(event) });
}

/** Each move as the peg that it leaves and the peg that it reaches. */
function movesMade() {
  const { visited } = game.history;
  return visited.slice(1, game.made + 1).map((after, index) => {
    const disc = after.findIndex((peg, each) => peg !== visited[index][each]);
    return `${visited[index][disc]}${after[disc]}`;
  }).join("");
}

function draw() {
  if (!isShown("board")) return;
  const { made, here, motion: { before, progress }, history: { visited, goal } } = game;
  const words = hanoiSentence(describeGame(game));
  setRichText(caption, words);
  // Until someone plays, a screen reader is left to finish the step's own text.
  if (!scripted && (made || game.hand.disc || game.objection)) announce(words);
  again.hidden = !made;
  const trail = visited.slice(0, (progress < 1 ? Math.min(before, made) : made) + 1);
  graph.draw({ position: here, before: visited[before], progress, trail, goal });
  onMove();
}

/**
 * @param {{start: Position, goal: Position}} run
 * @param {Setting & {attempt: number[] | null}} state @returns {Shown}
 */
export function open({ start, goal }, { attempt, player, moves }) {
  let played = Infinity;
  scripted = Boolean(attempt);
  // The step's text is about its own attempt, so nobody else may move.
  figure.style.pointerEvents = scripted ? "none" : "";
  for (const button of figure.querySelectorAll("button")) button.hidden = scripted;
  onMove = () => player.onChange();
  return {
    track: new CountingTrack(BigInt(attempt?.length ?? 0)),
    draw({ to }) {
      const wanted = Number(to.move);
      if (wanted === played) return;
      if (wanted < played) {
        game.open([start], goal);
        played = 0;
        for (const peg of moves) game.choose(Number(peg));
      }
      for (const peg of attempt?.slice(played, wanted) ?? []) game.choose(peg);
      played = wanted;
      board.draw();
    },
    moves: () => scripted ? "" : movesMade(),
    link: () =>
      withQuery(`/hanoi/${start.length}/play`, {
        position: writePosition(game.here),
        trail: game.history.trail.slice(0, game.made) || null,
        graph: isShown("graph") && "large",
      }),
  };
}
