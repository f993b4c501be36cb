/** Hides panes, and the boxes that are then left with nothing to show. */

const HOLDERS = ".side, [data-slot], [data-slots]";
const GONE = "[data-hidden], [hidden], [data-hidden] + .program-sentence";

/** A page shows and hides panes as it runs, so a holder can fill or empty at any time. */
const changes = new MutationObserver(closeGaps);

/** Hides the panes with these names, and shows the others. @param {string[]} names */
export function hidePanes(names) {
  for (const pane of document.querySelectorAll("[data-pane]")) {
    pane.toggleAttribute("data-hidden", names.includes(pane.getAttribute("data-pane") ?? ""));
  }
  // A grid reads this, to give up the track of a pane.
  document.body.dataset.hides = names.join(" ");
  closeGaps();
  if (!names.length) changes.disconnect();
  else changes.observe(document.body, { subtree: true, attributeFilter: ["hidden"] });
  document.body.classList.remove("hiding-panes");
}

/** A style sheet would need `:has()` for this, which Firefox lacks before 121. */
export function closeGaps() {
  const innermostFirst = [...document.querySelectorAll(HOLDERS)].reverse();
  for (const holder of innermostFirst) {
    const parts = [...holder.children];
    const isEmptied = parts.some((part) => part.hasAttribute("data-hidden")) &&
      parts.every((part) => part.matches(GONE));
    holder.toggleAttribute("data-hidden", isEmptied);
  }
}
