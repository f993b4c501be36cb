/** A link to another of our pages keeps present mode and the language, and leaves an embed's frame. */

import { address } from "../core/address.js";
import { isSandboxed, withQuery } from "../core/api.js";

/** Every page with code has it in C, but only these have pseudocode. */
const SHOWS_PSEUDOCODE = /\/(compare|trace|practice|sierpinski\/\d+|lesson(\/[^/]+)?)$/;

const modes = document.documentElement.classList;
const fullPage = document.querySelector("a.full-page");

function aimAtThisStep() {
  const query = { ...address.query, embed: null, hide: null, autoplay: null };
  const fragment = address.fragment && `#${address.fragment}`;
  fullPage?.setAttribute("href", withQuery(address.path, query) + fragment);
}

// The step changes too often to follow, so the link catches up whenever it is about to be used.
aimAtThisStep();
for (const type of ["pointerenter", "focus", "click"]) {
  fullPage?.addEventListener(type, aimAtThisStep);
}

/**
 * The page outlasts a click that opens a tab, and by the next its language or mode may have changed.
 * @param {HTMLAnchorElement} link @param {string} href
 */
function aimForThisClick(link, href) {
  const written = link.getAttribute("href") ?? "";
  link.href = href;
  setTimeout(() => link.href === href && link.setAttribute("href", written));
}

addEventListener("click", (event) => {
  const { target, defaultPrevented } = event;
  const link = target instanceof Element && target.closest("a[href]:not([download], [href^='#'])");
  if (defaultPrevented || !(link instanceof HTMLAnchorElement)) return;
  const url = new URL(link.href);
  if (url.host !== location.host) return;
  const { lang } = address.query;
  const offered = lang === "c" || SHOWS_PSEUDOCODE.test(url.pathname);
  const choosesItsOwn = url.hash || url.searchParams.has("lang");
  if (lang && offered && !choosesItsOwn) url.searchParams.set("lang", String(lang));
  if (modes.contains("present")) url.searchParams.set("present", "1");
  else if (modes.contains("embed") && !url.searchParams.has("embed")) link.target = "_blank";
  aimForThisClick(link, url.href);
  if (isSandboxed && link.target === "_blank") {
    // Its sandbox may forbid a new tab, and then the link opens in the frame.
    event.preventDefault();
    if (!open(url)) location.assign(url);
  }
});
