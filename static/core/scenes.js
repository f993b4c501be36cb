/** Opens the scene (a page's data) that came with the page, and later ones without a reload. */

import { readJson } from "./dom.js";
import { address, isOutdated } from "./address.js";
import { fetchJson, withQuery } from "./api.js";
import { showHeading, showSize, wireSizeControl } from "./header.js";
import { finishDrawing } from "./measuring.js";
import { hidePanes } from "./panes.js";
import { playback } from "./playback.js";

/** @import { Options, Query } from "./api.js" */
/** @import { Navigation, Size } from "./header.js" */

/**
 * @typedef {object} Scene What every page's data holds.
 * @property {string} title
 * @property {Navigation} nav
 * @property {{speed: number, autoplay: boolean, present: boolean, embed: boolean,
 *   hide: string[]}} options
 * @property {Size} [size]
 */

/** These say how a page is viewed, not what it shows, so they outlast a change of scene. */
const viewing = () => {
  const { present, embed, hide } = address.query;
  return { present, embed, hide };
};

/** @type {(scene: any) => unknown} */
let openScene;
/** @type {Scene} */
let current;
let latestRequest = new AbortController();
/** The choices whose scene has not yet arrived. @type {{path: string, chosen: () => Query} | null} */
let wanted = null;

/**
 * @template {Scene} S
 * @param {(scene: S) => unknown} open Draws a scene, and gives `address` its parameters.
 * @param {(size: number) => Query} [onResize] The parameters that change along with the size.
 */
export function runScenes(open, onResize = () => ({})) {
  if (isOutdated) return address.hold(), location.reload();
  openScene = open;
  const scene = readJson("#scene");
  const { present, embed, hide } = scene.options;
  hidePanes(hide);
  const drawing = show(scene, { present, embed, hide: hide.join(",") || null });
  if (drawing instanceof Promise) drawing.finally(markFirstPicture);
  else markFirstPicture();
  if (scene.size) wireSizeControl((size) => resize(size, onResize));
  whenRefused(() => current.size && showSize(current.size.value));
  addEventListener("popstate", async () => {
    const [kept, path] = [viewing(), location.pathname];
    const query = Object.fromEntries(new URLSearchParams(location.search));
    // Until the scene arrives, nothing may write the old one's link over this entry.
    address.hold();
    wanted = null;
    // If the scene is refused, the page on show must not stay under another's address.
    const scene = await request(path, query, true).catch(() => location.reload());
    if (!scene) return;
    address.reset(path);
    address.fragment = location.hash.slice(1);
    show(scene, kept);
  });
}

/**
 * Shows the scene of this link with some changes, as a new entry in the history.
 * @param {Query | (() => Query)} changes A function suits kept work, which may grow during the wait.
 */
export async function goTo(changes, path = wanted?.path ?? address.path) {
  // A choice that is still on its way holds too, whichever reply comes first.
  const earlier = wanted?.chosen;
  const chosen = () => ({ ...earlier?.(), ...typeof changes === "function" ? changes() : changes });
  // So does one made during the wait that needed no scene, such as opening a pane. The playhead
  // is not a choice, and the way of viewing is kept without the server.
  const choices = () => {
    const query = { ...address.query, ...playback.atStart?.(), ...chosen() };
    return withQuery(path, { ...query, present: null, embed: null, hide: null });
  };
  let asked, query, scene;
  do {
    [wanted, asked] = [{ path, chosen }, choices()];
    query = { ...address.query, ...chosen() };
    scene = await request(path, query, "while idle");
    if (!scene) return;
  } while (choices() !== asked);
  const kept = viewing();
  address.push(withQuery(path, query));
  show(scene, kept);
}

/**
 * Opens work that the tab has kept, in place of this page, which never has a first picture.
 * @param {string} path @param {Query} kept The link that led here adds to it, as with present mode.
 * @returns {Promise<never>}
 */
export function resume(path, kept) {
  const query = { ...Object.fromEntries(new URLSearchParams(location.search)), resume: null };
  address.hold();
  return new Promise(() => location.replace(withQuery(path, { ...kept, ...query })));
}

/** Drops a `goTo` that is still on its way. */
export function stayHere() {
  if (wanted) latestRequest.abort();
  wanted = null;
}

/** @param {() => unknown} putBack Sets controls back to the scene on show, when `goTo` fails. */
export function whenRefused(putBack) {
  addEventListener("scene-refused", putBack);
}

/**
 * Null if a later request overtook it.
 * @param {string} path @param {Query} query @param {Options["retry"]} retry
 */
async function request(path, query, retry) {
  latestRequest.abort();
  const { signal } = latestRequest = new AbortController();
  try {
    return await fetchJson(withQuery(path, { ...query, format: "json" }), { signal, retry });
  } catch (error) {
    if (signal.aborted) return null;
    dispatchEvent(new Event("scene-refused"));
    throw error;
  } finally {
    if (!signal.aborted) wanted = null;
  }
}

/** @param {Scene} scene @param {Query} kept */
function show(scene, kept) {
  current = scene;
  showHeading(scene);
  if (scene.size) {
    address.path = pathOfSize(scene.size.value);
    showSize(scene.size.value);
  }
  Object.assign(address.query, kept);
  return openScene(scene);
}

function markFirstPicture() {
  finishDrawing();
  performance.mark("first-picture");
  dispatchEvent(new Event("first-picture"));
}

/** @param {number} size */
const pathOfSize = (size) => current.size?.path.replace("SIZE", String(size)) ?? address.path;

/** @param {number} size @param {(size: number) => Query} onResize */
function resize(size, onResize) {
  const path = pathOfSize(size);
  if (path !== (wanted?.path ?? address.path)) goTo(() => onResize(size), path);
}
