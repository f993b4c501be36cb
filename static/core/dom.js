/** Small tools for building pages. All text goes in as text, never as markup. */

import { wordsAndCode } from "./messages.js";

const FLASH_MS = 2800;

/**
 * The element that a selector names, which must exist.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} [within] @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return /** @type {T} */ (found);
}

/** The data that came in one of the page's script elements. @param {string} selector */
export const readJson = (selector) => JSON.parse(find(selector).textContent ?? "");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} [classes] @param {...(Node | string)} children
 */
export function element(tag, classes = "", ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/** Touches the DOM only on a change, which spares layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  const only = node.firstChild === node.lastChild ? node.firstChild : null;
  if (only instanceof Text) {
    if (only.data !== text) only.data = text;
  } else if (node.textContent !== text) node.textContent = text;
}

/** @param {Element} node @param {string} name @param {string | null | false} value */
export function setAttribute(node, name, value) {
  if (value === null || value === false) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Makes a list hold `count` rows, reusing those it has. */
export function rowsOf(
  /** @type {Element} */ list,
  /** @type {number} */ count,
  /** @type {() => HTMLElement} */ makeRow,
) {
  while (list.children.length > count) list.lastElementChild?.remove();
  while (list.children.length < count) list.append(makeRow());
  return /** @type {HTMLElement[]} */ ([...list.children]);
}

/** @type {WeakMap<Element, string>} */
const rowKeys = new WeakMap();

/**
 * As `rowsOf`, for a list that slides: a row stays with its key, so only new rows need layout.
 * @param {Element} list @param {string[]} keys @param {() => HTMLElement} makeRow
 */
export function keyedRows(list, keys, makeRow) {
  const present = /** @type {HTMLElement[]} */ ([...list.children]);
  const kept = keys.map((key) => present.find((row) => rowKeys.get(row) === key));
  const spare = present.filter((row) => !kept.includes(row));
  const rows = kept.map((row) => row ?? spare.shift() ?? makeRow());
  // After a jump nothing is kept, and the rows are cheapest to reuse where they stand.
  for (const row of kept.some(Boolean) ? present : spare) if (!kept.includes(row)) row.remove();
  rows.forEach((row, index) => {
    rowKeys.set(row, keys[index]);
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
  return rows;
}

/**
 * A sentence is our own words, in which *starred* ones are bold, or else a list of runs. The text
 * of a run is never read for marks, so a student's text belongs in one.
 * @typedef {string | {text: string, classes?: string}} Run An object is bold, with those classes.
 * @typedef {string | Run[]} Sentence
 */

/** @param {Sentence} sentence @returns {Run[]} */
export function runsOf(sentence) {
  if (typeof sentence !== "string") return sentence;
  return sentence.split("*").map((text, index) => index % 2 ? { text } : text);
}

/** @param {Sentence} sentence */
export const richText = (sentence) =>
  runsOf(sentence).map((run) =>
    typeof run === "string" ? run : element("b", run.classes, run.text)
  );

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** @param {Element} node @param {Sentence} sentence */
export function setRichText(node, sentence) {
  const key = JSON.stringify(sentence);
  if (shown.get(node) === key) return;
  shown.set(node, key);
  node.replaceChildren(...richText(sentence));
}

/** Sets a message in which names and code stand between backticks. */
export function setCodeText(/** @type {Element} */ node, /** @type {string} */ message) {
  const parts = wordsAndCode(message);
  node.replaceChildren(
    ...parts.flatMap((text, at) => at % 2 ? element("code", "", text) : text || []),
  );
}

/** Makes a Play button say what pressing it will do.
 * @param {Element} button @param {boolean} playing @param {string} [idle] Its label when paused. */
export function showPlaying(button, playing, idle = "Play") {
  setAttribute(button, "data-playing", playing && "");
  setText(find("span", button), playing ? "Pause" : idle);
}

/** Tells a screen reader. @param {Sentence} sentence */
export function announce(sentence) {
  const words = runsOf(sentence).map((run) => typeof run === "string" ? run : run.text);
  setText(find("#announcer"), words.join(""));
}

/** Shows a message over the page, or with none takes it away. */
export function notify(text = "") {
  setText(find("#notice"), text);
}

/** Shows a message for a moment, or until the next press or key. @param {string} text */
export function flash(text) {
  notify(text);
  const listening = new AbortController();
  const end = () => {
    clearTimeout(timer);
    listening.abort();
    if (find("#notice").textContent === text) notify();
  };
  const timer = setTimeout(end, FLASH_MS);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, end, { capture: true, signal: listening.signal });
  }
}

/** Calls back with how many rows of `rowHeight` rems fit an element, now and when that changes. */
export function watchRowsThatFit(
  /** @type {HTMLElement} */ box,
  /** @type {number} */ rowHeight,
  /** @type {(rows: number) => void} */ callback,
) {
  const measure = () => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    callback(Math.floor(box.clientHeight / (rowHeight * rem) + 0.05));
  };
  new ResizeObserver(measure).observe(box);
  measure();
}

// A button with `data-closes` closes its dialog, with that value as the result.
addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-closes]") : null;
  button?.closest("dialog")?.close(button.getAttribute("data-closes") ?? "");
});
