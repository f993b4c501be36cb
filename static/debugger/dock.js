/** Wires the one player to the dock, the keys and the address bar, for every animated page. */

import { address } from "../core/address.js";
import { runClock } from "../core/clock.js";
import { announce, find, setRichText, setText } from "../core/dom.js";
import { bindKeys } from "../core/keys.js";
import { playback } from "../core/playback.js";
import { CountingTrack, Player, START } from "../core/player.js";
import { runScenes } from "../core/scenes.js";
import { callsOfShape } from "./calls.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";

/** @import { Query } from "../core/api.js" */
/** @import { Sentence } from "../core/dom.js" */
/** @import { Frame, Position, Track } from "../core/player.js" */
/** @import { Scene } from "../core/scenes.js" */
/** @import { Calls, TreeShape } from "./calls.js" */

/**
 * What a page gives the dock to play.
 * @template [Told=any]
 * @typedef {object} Show
 * @property {Track} track
 * @property {Position} position
 * @property {Calls} [calls] What the timeline draws.
 * @property {string} [bar] What a bar of the timeline stands for, if not a call.
 * @property {TreeShape} [tree] With `hue`, a shorter way to give `calls`.
 * @property {(depth: number) => number} [hue] The disc colour of each depth of `tree`, from 0.
 * @property {(frame: Frame) => Told} [drawPicture] Draws the page's canvases. What it gives goes to
 *   `draw`, so that a frame is worked out once.
 * @property {(frame: Frame, told: Told) => Sentence} draw Draws the other panes, and gives the sentence.
 * @property {(position: Position) => Query} link The page's own parameters; null for a default.
 * @property {(position: Position) => bigint} [made] The timeline's place, if not `position.move`.
 */

/** Above this many steps a second, text could not be read, so it changes only now and then. */
const FASTEST_READ = 60;
const TEXT_HELD_MS = 200;
/** A shorter wait is not told of, since the sentence would flicker. */
const LONG_WAIT_MS = 400;
const WAITING = "Waiting for the server to work out that step…";

/** The page's player. It has nothing to play until `openShow` is called. */
export const player = new Player(new CountingTrack(0n));

const sentence = find(".dock .sentence");
const transport = new Transport(find(".dock"), player);
const timeline = new Timeline(find(".timeline"), (move) => player.seek({ move, step: 0 }));
/** @type {Show | undefined} */
let show;
let autoplay = false;
let textDrawnAt = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let longWait;

/**
 * Puts something on the player, in place of what was there.
 * @param {Show} opened @param {{speed?: number, autoplay?: boolean}} [options]
 */
export function openShow(opened, options = {}) {
  const { track, position, calls, tree = { sizes: [], shape: [] }, hue } = show = opened;
  timeline.show(calls ?? callsOfShape(tree, (depth) => hue?.(depth - 1) ?? depth), track.total);
  const legend = find(".timeline-label span");
  legend.hidden = !calls && !tree.sizes.length;
  setText(legend, `a bar is a ${opened.bar ?? "call"}`);
  Object.assign(playback, { player, atStart: () => opened.link(START) });
  player.speed = options.speed ?? player.speed;
  player.load(track, position);
  textDrawnAt = -Infinity;
  autoplay = options.autoplay ?? false;
  if (autoplay) player.play();
  draw();
}

/**
 * Opens the page's scene, and each later one, on the player.
 * @template {Scene} S
 * @param {(scene: S) => Show} open
 * @param {(size: number) => Query} [onResize] The parameters that change along with the size.
 */
export function runPlayerPage(open, onResize) {
  runScenes((/** @type {S} */ scene) => openShow(open(scene), scene.options), onResize);
}

function draw() {
  if (!show) return;
  const { frame, position, playing, speed } = player;
  clearTimeout(longWait);
  if (player.waiting) longWait = setTimeout(tellOfWait, LONG_WAIT_MS);
  const told = show.drawPicture?.(frame);
  timeline.draw(show.made?.(position) ?? position.move);
  const now = performance.now();
  if (playing && player.rate > FASTEST_READ && now < textDrawnAt + TEXT_HELD_MS) return;
  textDrawnAt = now;
  const words = show.draw(frame, told);
  setRichText(sentence, words);
  transport.draw();
  autoplay &&= playing;
  address.update({ ...show.link(position), speed: speed === 1 ? null : speed, autoplay }, playing);
  if (!player.moving) announce(words);
}

function tellOfWait() {
  setRichText(sentence, WAITING);
  announce(WAITING);
}

runClock(player, draw);
bindKeys({
  ArrowRight: () => player.step(1),
  PageDown: () => player.step(1),
  ArrowLeft: () => player.step(-1),
  PageUp: () => player.step(-1),
  " ": ({ repeat }) => repeat || player.toggle(),
  Home: () => player.restart(),
  End: () => player.end(),
  "]": () => transport.changeSpeed(1),
  "[": () => transport.changeSpeed(-1),
});
