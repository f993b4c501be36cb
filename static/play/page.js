/** The page on which the puzzle is solved by hand. */

import { address } from "../core/address.js";
import { fetchJson, withQuery } from "../core/api.js";
import { announce, find, flash, setAttribute, setRichText, showPlaying } from "../core/dom.js";
import { showNavigation } from "../core/header.js";
import { bindKeys } from "../core/keys.js";
import { playback } from "../core/playback.js";
import { goTo, resume, runScenes } from "../core/scenes.js";
import { grouped } from "../core/words.js";
import { readInTab, saveInTab } from "../core/storage.js";
import { GraphPane } from "../hanoi/graph-pane.js";
import { PegChoice, pegParameters } from "../hanoi/peg-choice.js";
import { readPosition, shuffled, towerPeg } from "../hanoi/position.js";
import { hanoiSentence } from "../hanoi/wording.js";
import { Board } from "./board.js";
import { Coach } from "./coach.js";
import { fitsInLink, gameLink, newGameLink } from "./game-link.js";
import { describeGame, describeHint } from "./game-story.js";
import { Guide } from "./guide.js";
import { offerSetUp } from "./set-up.js";

/** @import { Query } from "../core/api.js" */
/** @import { Scene } from "../core/scenes.js" */
/** @import { ChosenPegs } from "../hanoi/peg-choice.js" */
/** @import { Position } from "../hanoi/position.js" */
/** @import { LinkRules } from "./game-link.js" */
/** @import { Advice } from "./guide.js" */
/**
 * @typedef {Scene & ChosenPegs & LinkRules & {visited: string[], made: number, goal: string,
 *   unaided: number | null, distances: Record<string, string>, hint: boolean, hinted: boolean,
 *   showGraph: boolean, resumes: boolean}} PlayScene
 */

const NEW_GAME = {
  position: null,
  goal: null,
  trail: null,
  rest: null,
  helped: null,
  hinted: null,
};
const AT_REST = { hint: null, autoplay: null };

const board = new Board(find(".play-board"), draw);
const { game } = board;
const coach = new Coach();
const graph = new GraphPane(find(".graph-pane"), () => game.onChange());
const pegChoice = new PegChoice({ onChoice: renamePegs });
const speedMenu = /** @type {HTMLSelectElement} */ (find("[name=speed]"));
const button = (/** @type {string} */ action) => find(`.play-controls [data-action=${action}]`);

/** @type {PlayScene} */
let scene;
/** @type {Guide} */
let guide;
/** A hint lasts while the position does. @type {{at: Position, advice?: Advice} | undefined} */
let hint;

/** The frames of a page share the tab's storage, and each has games of its own. */
const owner = self === top ? "tab" : Math.random();
const gameName = (/** @type {number} */ discs) =>
  `game ${owner} ${discs} ${scene.source} ${scene.target}`;

/** The game that this tab left unfinished there, or else a new one. @param {number} discs */
const gameAt = (discs) => ({ ...NEW_GAME, ...AT_REST, ...readInTab(gameName(discs)) });

/** @param {PlayScene} opened */
function open(opened) {
  scene = opened;
  const kept = scene.resumes && readInTab(gameName(scene.goal.length));
  if (kept) return resume(address.path, kept);
  pegChoice.show(scene);
  graph.show(scene.showGraph);
  const [visited, goal] = [scene.visited.map(readPosition), readPosition(scene.goal)];
  adoptEnds(visited[0], goal);
  load(visited, goal, scene.distances);
  game.history.unaided = scene.unaided ?? Infinity;
  if (scene.hinted) game.history.noteHelp();
  game.seek({ move: BigInt(scene.made), step: 0 });
  game.speed = scene.options.speed;
  speedMenu.value = String(game.speed);
  find("[data-action=larger]").hidden = scene.goal.length === scene.size?.high;
  if (scene.hint) toggleHint();
  if (scene.options.autoplay) game.play();
  board.draw();
}

/** @param {Position[]} visited @param {Position} goal @param {Record<string, string>} [distances] */
function load(visited, goal, distances) {
  const ownGuide = guide = new Guide(goal, () => game.onChange(), distances);
  game.open(visited, goal, async (from) => (await ownGuide.advise(from)).moves);
}

/**
 * A new game needs nothing from the server, so it starts at once and cannot arrive late.
 * @param {Position} start @param {Position} goal
 */
function begin(start, goal) {
  adoptEnds(start, goal);
  const link = { ...newGameLink(start, goal, scene), ...pegParameters(scene) };
  const query = { ...address.query, ...AT_REST, ...link };
  address.push(withQuery(address.path, query));
  address.update(query);
  saveInTab(gameName(start.length), null);
  load([start], goal);
}

/**
 * A game from one tower to another is the puzzle that `from` and `to` name in the other views.
 * @param {Position} start @param {Position} goal
 */
function adoptEnds(start, goal) {
  const [source, target] = [start, goal].map(towerPeg);
  if (!source || !target || source === target) return;
  if (source === scene.source && target === scene.target) return;
  Object.assign(scene, { source, target });
  updateHeader();
}

/** @param {Query} names */
function renamePegs(names) {
  scene.pegStyle = names.pegs ? "abc" : "123";
  pegChoice.show(scene);
  game.onChange();
  updateHeader();
}

/** A new scene would replace the game, so only the header's links are fetched. */
async function updateHeader() {
  const link = () => withQuery(address.path, { ...pegParameters(scene), format: "json" });
  const asked = link();
  const { nav } = await fetchJson(asked, { retry: "while idle" });
  if (asked === link()) showNavigation(nav);
}

function draw() {
  const { here, playing, history: { visited: [start] } } = game;
  if (hint?.at !== here || playing) hint = undefined;
  if (!playing) guide.learnNeighbours(here);
  if (guide.distance(start) === undefined) guide.learnNeighbours(start);
  const advice = hint?.advice;
  board.suggestion = advice?.moves[0];
  if (advice) game.history.noteHelp();

  const showsHint = advice && !game.hand.disc && !game.objection;
  const words = hanoiSentence(
    showsHint ? describeHint(advice) : describeGame(game, guide.distance),
  );
  setRichText(find(".sentence"), words);
  if (!playing) announce(words);
  coach.draw(game, guide.distance, advice);
  if (graph.isShown) drawGraph(advice?.way);
  drawButtons();

  const link = gameLink(game, scene);
  // Leaving the page, or trying another number of discs, must not lose a game that is under way.
  const isUnderWay = (link.trail || link.rest || link.hinted) && !game.history.endsAtGoal;
  const name = gameName(here.length);
  // A game with no moves is kept for its hint, but never in place of one that has some.
  if (game.history.total || (isUnderWay && !readInTab(name))) {
    saveInTab(name, isUnderWay ? link : null);
  }
  scene.options.autoplay &&= playing;
  address.update({
    ...link,
    ...pegParameters(scene),
    hint: Boolean(hint),
    ...graph.link,
    speed: game.speed === 1 ? null : game.speed,
    autoplay: scene.options.autoplay,
  }, playing);
}

function drawButtons() {
  const { made, playing, solved, history } = game;
  const idle = { restart: !made, undo: !made, redo: !game.canRedo, hint: solved };
  for (const [action, isIdle] of Object.entries({ ...idle, finish: solved && !history.total })) {
    // A `disabled` button would lose the keyboard's focus.
    setAttribute(button(action), "aria-disabled", isIdle && "true");
  }
  setAttribute(button("hint"), "aria-pressed", String(Boolean(hint)));
  const replay = made && !solved ? "Carry on" : "Replay";
  showPlaying(button("finish"), playing, history.endsAtGoal ? replay : "Finish for me");
}

/** @param {Position[]} [ahead] */
function drawGraph(ahead) {
  const { made, motion: { before, progress }, history: { visited, goal } } = game;
  graph.draw({
    position: game.here,
    before: visited[before],
    progress,
    trail: visited.slice(0, (progress < 1 ? Math.min(before, made) : made) + 1),
    isDetour(index) {
      const [from, to] = [visited[index], visited[index + 1]];
      const crossed = index < (progress < 1 ? Math.max(before, made) : made);
      return crossed && Number(guide.distance(to)) >= Number(guide.distance(from));
    },
    ahead,
    goal,
    rate: game.playing ? game.rate : 0,
  });
}

async function toggleHint() {
  if (game.playing) game.pause();
  const asked = hint = hint?.at === game.here || game.solved ? undefined : { at: game.here };
  game.objection = null;
  game.onChange();
  if (!asked) return;
  try {
    Object.assign(asked, { advice: await guide.advise(asked.at) });
  } catch (refusal) {
    // The next press must ask again, and not put away a hint that never came.
    if (hint === asked) hint = undefined;
    throw refusal;
  } finally {
    game.onChange();
  }
}

/** @type {Record<string, () => unknown>} */
const actions = {
  restart: () => game.restart(),
  again: () => begin(game.history.visited[0], game.history.goal),
  undo: () => game.undo(),
  redo: () => game.canRedo ? game.redo() : flash("There is no move to redo."),
  hint: toggleHint,
  finish: () => game.toggle(),
  shuffle: () => begin(shuffled(game.history.goal, Math.random), game.history.goal),
  larger() {
    const discs = game.here.length + 1;
    goTo(gameAt(discs), scene.size?.path.replace("SIZE", String(discs)));
  },
  "set-up"() {
    game.pause();
    offerSetUp(game.history.visited[0], game.history.goal, begin);
  },
};

for (const control of document.querySelectorAll("main [data-action]")) {
  control.addEventListener("click", actions[control.getAttribute("data-action") ?? ""]);
}
speedMenu.addEventListener("change", () => game.set({ speed: Number(speedMenu.value) }));
bindKeys({
  ...board.keys,
  ArrowLeft: actions.undo,
  PageUp: actions.undo,
  ArrowRight: actions.redo,
  PageDown: () => game.step(1),
  " ": ({ repeat }) => repeat || game.toggle(),
  Home: actions.restart,
  End: () => game.end(),
  h: actions.hint,
  s: actions.shuffle,
});
addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  const typing = target instanceof Element && target.closest("input, dialog");
  if (typing || !(ctrlKey || metaKey) || key.toLowerCase() !== "z") return;
  event.preventDefault();
  actions[shiftKey ? "redo" : "undo"]();
});

// The game is not offered as `playback.player`: recording it from the start would replace its moves.
playback.atStart = () => ({
  ...AT_REST,
  ...newGameLink(game.history.visited[0], game.history.goal, scene),
});
playback.cancel = () => board.putBack();
playback.shorter = { trail: null, rest: null, helped: null };
playback.leftOut = () =>
  fitsInLink(game, scene)
    ? ""
    : `A link holds ${grouped(scene.longestTrail)} moves, so this one has only the position.`;
runScenes(open, gameAt);
