import { address } from "../core/address.js";
import { sitePath } from "../core/api.js";
import { bindKeys } from "../core/keys.js";
import { playback } from "../core/playback.js";
import { runScenes } from "../core/scenes.js";
import { find, readJson } from "../core/dom.js";
import { reducedMotion } from "../core/surface.js";
// Most figures need these small modules. Named here, they cost no requests of their own.
import "../core/easing.js";
import "../core/windows.js";
import "../core/words.js";
import { readInTab, saveInTab } from "../core/storage.js";
import { Slides } from "./slides.js";
import { LessonStage } from "./stage.js";

/** @import { Scene } from "../core/scenes.js" */
/** @import { How, Step } from "./stage.js" */
/** @typedef {Scene & {lecture: string, lectureTitle: string, chapter: string, step: number,
 *   lang: string, at: string, moves: string, handout: boolean}} LessonScene */

/** @type {{steps: Step[], runs: Record<string, unknown>, speeds: number[]}} */
const { steps, runs, speeds } = readJson("#lesson");
/** @type {LessonScene} */
const opening = readJson("#scene");
const language = /** @type {HTMLSelectElement} */ (find("[name=lang]"));
const stage = new LessonStage(runs, `/${opening.lecture}.json`, () => {
  saveInTab(gameName(), stage.link.moves);
  address.update({ ...stage.link, autoplay: address.query.autoplay && player.playing });
});
const { player } = stage;
const slides = new Slides({
  onTurn: whenOpen(turn),
  onChapter: whenOpen((name) => show(indexOf(name, 1), { play: !reducedMotion.matches })),
});
let index = 0;
/** The language on show. The menu's choice takes its place once its figure is in hand. */
let { lang } = opening;
let latestChoice = lang;
/** The moves made by hand at each step wait in the tab for a return to it. */
const gameName = () => `moves ${opening.lecture} ${steps[index].chapter} ${steps[index].number}`;
playback.player = player;
playback.atStart = () => ({ step: null, at: null, moves: null });

/** @param {string} chapter @param {number} number */
const indexOf = (chapter, number) =>
  Math.max(0, steps.findIndex((step) => step.chapter === chapter && step.number === number));

/** Going on plays the figure. Going back finds it as it ended. @param {number} count */
function turn(count) {
  if (index + count in steps) show(index + count, { play: count > 0 && !reducedMotion.matches });
}

/** The text and the link change at once, so no press waits for a figure to load.
 * @param {number} wanted @param {How} how
 * @returns {Promise<void>} */
function show(wanted, how = {}, autoplay = false) {
  const step = steps[index = wanted];
  const moves = how.moves ?? readInTab(gameName()) ?? "";
  slides.show(index);
  const title = `${opening.lectureTitle}: ${slides.chapterTitle}`;
  document.title = `${title} · Recursion Lab`;
  find("[data-title]").textContent = title;
  address.path = sitePath(`/${opening.lecture}/${step.chapter}`);
  address.update({
    step: step.number === 1 ? null : step.number,
    lang: lang === "python" ? null : lang,
    speed: player.speed === 1 ? null : player.speed,
    autoplay,
    at: how.at || null,
    moves: moves || null,
  });
  for (const scroller of [document.documentElement, find(".lesson")]) scroller.scrollTop = 0;
  return stage.show(step, slides.cardOf(index), lang, { ...how, moves });
}

/** @param {string} chosen */
async function changeLanguage(chosen) {
  latestChoice = chosen;
  try {
    await stage.prepare([steps[index]], chosen);
  } catch (refusal) {
    if (latestChoice === chosen) stage.showLanguage(lang);
    throw refusal;
  }
  if (latestChoice !== chosen) return;
  lang = chosen;
  await show(index, stage.place);
  await fetchAhead();
}

/** With everything in hand, the rest of the hour needs no server. */
function fetchAhead() {
  return Promise.all([stage.load(steps), document.fonts.load('1em "Source Code Pro"')])
    .then(() => stage.prepare(steps, lang))
    .then(() => performance.mark("fetched-ahead"))
    .catch(leaveToItsStep);
}

/** A step fetches what it lacks when it is shown, and says so if that fails too. */
function leaveToItsStep() {}

/** @param {number} direction */
function changeSpeed(direction) {
  const speed = direction > 0
    ? speeds.find((each) => each > player.speed)
    : speeds.findLast((each) => each < player.speed);
  player.set({ speed: speed ?? player.speed });
  address.update({ speed: player.speed === 1 ? null : player.speed });
}

/** @param {number} count */
const arrow = (count) => (/** @type {KeyboardEvent} */ { shiftKey }) =>
  shiftKey ? player.step(count) : turn(count);

/** @param {LessonScene} scene @returns {Promise<void>} */
function open({ chapter, step, at, moves, handout, options: { speed, autoplay } }) {
  language.value = lang;
  player.speed = speed;
  if (!handout) return show(indexOf(chapter, step), { play: autoplay, at, moves }, autoplay);
  address.update({ handout, lang: lang === "python" ? null : lang });
  return import("./handout.js").then(({ layOutHandout }) =>
    layOutHandout((at) => stage.show(steps[at], slides.cardOf(at), lang, {}))
  );
}

const opened = stage.load([steps[indexOf(opening.chapter, opening.step)]])
  .catch(leaveToItsStep).then(() => runScenes(open));

/**
 * A press that comes before the first picture waits for it, and keeps its turn.
 * @template T @param {(argument: T) => unknown} action
 */
function whenOpen(action) {
  return (/** @type {T} */ argument) => opened.then(() => action(argument));
}

language.addEventListener("change", () => whenOpen(changeLanguage)(language.value));
if (!opening.handout) {
  bindKeys({
    ArrowRight: whenOpen(arrow(1)),
    ArrowLeft: whenOpen(arrow(-1)),
    PageDown: whenOpen(() => turn(1)),
    PageUp: whenOpen(() => turn(-1)),
    Home: whenOpen(() => show(0)),
    End: whenOpen(() => show(steps.length - 1)),
    " ": ({ repeat }) => repeat || stage.toggle(),
    "]": () => changeSpeed(1),
    "[": () => changeSpeed(-1),
  });
}
opened.then(fetchAhead);
