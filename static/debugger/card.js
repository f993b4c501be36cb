/** One frame of a stack, drawn as a card. */

import { element } from "../core/dom.js";
import { hueOf } from "../core/surface.js";
import { drawValue, sameValue, shortened, valueText } from "./values.js";

/** @import { Value } from "./values.js" */
/**
 * A piece of a frame's line: [text, style], or what stands in the place of a call.
 * @typedef {string[] | Slot} CardPart
 * @typedef {object} Slot
 * @property {string} [hole] The call that is awaited.
 * @property {boolean} [due] Whether that call is about to return.
 * @property {Value} [answer] What a finished call handed back.
 * @property {string} [done] A finished call that handed nothing back.
 * @property {string} [from] The key of the card that the answer has just come from.
 */
/**
 * @typedef {object} Card
 * @property {string} key Stays the same for as long as the frame lives.
 * @property {number} hue A disc colour, or 0 for none.
 * @property {string} name
 * @property {[string, Value][]} [args] Without these, the name has no brackets.
 * @property {string} [status]
 * @property {boolean} [active]
 * @property {boolean} [failed]
 * @property {Value} [answer] What it is handing back.
 * @property {[string, Value][]} [vars]
 * @property {Record<string, Value | null>} [before] What the variables that just changed held.
 * @property {Record<string, string>} [ties] As a call begins, what was written for each parameter.
 * @property {CardPart[]} [line]
 * @property {number} [row] The row of the listing at which it carries on.
 * @property {boolean} [needless] At the bottom of a stack, it is then left out.
 * @property {boolean} [boxed] Whether the name is the value of a cell, such as a resume point.
 */

/** A longer argument goes below the heading, with the other variables. */
const LONGEST_ARGUMENT = 14;
/** A waiting frame shortens longer values than this. */
const LONGEST_AT_REST = 44;
const LONGEST_CODE = 60;

/** @param {Card} card */
export function drawCard(card) {
  const { args = [], vars = [], line = [], ties = {} } = card;
  const below = [...args.filter(([, value]) => !fitsHeading(value)), ...vars];
  const drawn = element("div", "frame", drawHeading(card));
  drawn.classList.toggle("active", Boolean(card.active));
  drawn.classList.toggle("failed", Boolean(card.failed));
  if (card.hue) drawn.classList.add(`hue-${hueOf(card.hue)}`);
  const tied = args.filter(([name]) => Object.hasOwn(ties, name));
  if (tied.length) {
    drawn.append(element("p", "frame-ties", ...tied.map(([name]) => drawTie(name, ties[name]))));
  }
  if (line.length) drawn.append(element("code", "frame-line", ...line.map(drawPart)));
  if (below.length) {
    drawn.append(
      element(
        "dl",
        "frame-vars",
        ...below.map(([name, value]) =>
          element(
            "div",
            "",
            element("dt", "", name),
            element("dd", "", drawVariable(card, name, value)),
          )
        ),
      ),
    );
  }
  return drawn;
}

/** @param {Value} value */
const fitsHeading = (value) => typeof value === "string" && value.length <= LONGEST_ARGUMENT;

/** @param {Card} card */
function drawHeading(card) {
  const { name, args, status = "", answer, key, boxed } = card;
  const title = element(
    args || boxed ? "code" : "span",
    "frame-name",
    element("b", boxed ? "resume-point" : "", name),
  );
  args?.forEach(([name, value], index) => {
    const named = fitsHeading(value) ? [`${name}=`, drawVariable(card, name, value)] : [name];
    title.append(
      index ? " " : "(",
      element("span", "argument", ...named, index < args.length - 1 ? "," : ""),
    );
  });
  if (args) title.append(args.length ? ")" : "()");
  const note = element("span", "frame-status", status);
  if (answer !== undefined) note.append(" ", marked(drawAnswer(answer), "place", key));
  return element("div", "frame-heading", title, note);
}

/** @param {Card} card @param {string} name @param {Value} value */
function drawVariable({ key, before = {}, active, ties }, name, value) {
  const changed = Object.hasOwn(before, name);
  const text = valueText(value);
  const drawn = active || changed || text.length <= LONGEST_AT_REST
    ? drawValue(value, changed ? before[name] ?? undefined : value, active)
    : element("span", "value", shortened(text, LONGEST_AT_REST));
  if (ties) return marked(drawn, "from", "hole");
  // Two variables that swap their values are seen to do so.
  const giver = changed && Object.keys(before).length === 2 &&
    Object.keys(before).find((other) =>
      other !== name && sameValue(before[other] ?? undefined, value)
    );
  if (giver) marked(drawn, "from", `${key} ${giver}`);
  return marked(drawn, "place", `${key} ${name}`);
}

/** @param {string} name @param {string} written */
const drawTie = (name, written) =>
  element(
    "span",
    "",
    element("code", "", name),
    " gets ",
    element("code", "", shortened(written, LONGEST_CODE / 2)),
  );

/** @param {Value} answer */
const drawAnswer = (answer) =>
  element("code", "answer", shortened(valueText(answer), LONGEST_AT_REST));

/** @param {CardPart} part */
function drawPart(part) {
  if (Array.isArray(part)) return element("span", part[1], shortened(part[0], LONGEST_CODE));
  const { hole, due, answer, done = "", from } = part;
  if (hole !== undefined) {
    const drawn = element("span", due ? "hole due" : "hole", shortened(hole, LONGEST_AT_REST));
    return marked(drawn, "place", "hole");
  }
  if (answer === undefined) return element("span", "muted", shortened(done, LONGEST_CODE), " ✓");
  return from ? marked(drawAnswer(answer), "from", from) : drawAnswer(answer);
}

/** Names an element as a place that things fly from, or says which place it flies from. */
function marked(
  /** @type {HTMLElement} */ drawn,
  /** @type {"place" | "from"} */ role,
  /** @type {string} */ name,
) {
  drawn.dataset[role] = name;
  return drawn;
}
