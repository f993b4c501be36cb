/** Lays out the panes that a step of the lesson names. */

import { element, find } from "../core/dom.js";
import { closeGaps } from "../core/panes.js";
import { Surface } from "../core/surface.js";

const area = find(".lesson-figure");

/** @param {string} name */
export const slot = (name) => find(`[data-slot=${name}]`);

/** @param {string} name */
export const isShown = (name) => area.contains(slot(name));

/** @param {string} panes Names in columns, as in "left stacks | right", or in rows, split by "/". */
export function arrange(panes) {
  if (area.dataset.panes === panes) return;
  find("#panes").append(...area.querySelectorAll("[data-slot]"));
  area.dataset.panes = panes;
  const groups = panes.split(/[|/]/).map((group) => group.match(/\S+/g) ?? []);
  area.replaceChildren(...groups.map(groupOf));
  find(".lesson").classList.toggle("with-pair", isShown("left") && isShown("right"));
  closeGaps();
}

/** @param {string[]} names */
function groupOf(names) {
  const group = element("div", "", ...names.map(slot));
  group.dataset.slots = names.join(" ");
  return group;
}

/** A canvas that has just been placed would not learn its size until after the next drawing. */
export function measureCanvases() {
  for (const canvas of area.querySelectorAll("canvas")) Surface.of(canvas)?.measure();
}
