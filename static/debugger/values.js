/** A variable's value, as short text or as a small drawing. */

import { element } from "../core/dom.js";
import { grouped } from "../core/words.js";

/**
 * @typedef {object} Structure
 * @property {string} type
 * @property {Value[]} [items]
 * @property {Value[][]} [pairs]
 * @property {[string, Value][]} [fields]
 * @property {Value} [to] What a pointer points at.
 * @property {string} [label] The name of what a pointer points at.
 * @property {number} [more] How many items were left out.
 */
/** @typedef {string | Structure} Value */

/** @type {Record<string, string>} */
const BRACKETS = { tuple: "()", set: "{}", frozenset: "{}", array: "{}" };
const INDEXED = ["list", "array"];

/** @param {string} text @param {number} longest */
export function shortened(text, longest) {
  if (text.length <= longest) return text;
  // A number loses digits before it loses its exponent.
  const characters = [...text.replace(/(\d\.\d{3})\d{2,}(?=e[-+]\d)/g, "$1…")];
  return characters.length > longest
    ? `${characters.slice(0, longest - 1).join("")}…`
    : characters.join("");
}

/** @param {Value} value @returns {string} */
export function valueText(value) {
  if (typeof value === "string") return value;
  const { type, items, pairs, fields, to, label, more } = value;
  if (type === "unset") return "not set";
  if (to !== undefined) return `→ ${label ?? valueText(to)}`;
  if (fields) {
    return `${type}(${fields.map(([name, field]) => `${name}=${valueText(field)}`).join(", ")})`;
  }
  const parts = items?.map(valueText) ?? pairs?.map((pair) => pair.map(valueText).join(": "));
  if (!parts) return type;
  if (type === "set" && !parts.length) return "set()";
  const [open, close] = pairs ? "{}" : BRACKETS[type] ?? "[]";
  const end = more ? ", …" : type === "tuple" && parts.length === 1 ? "," : "";
  return open + parts.join(", ") + end + close;
}

/** Whether no part of a value has been set. @param {Value} value @returns {boolean} */
export function isUnset(value) {
  if (typeof value === "string") return false;
  const parts = value.items ?? value.fields?.map(([, part]) => part) ?? [];
  return value.type === "unset" || parts.length > 0 && parts.every(isUnset);
}

/** @param {Value | undefined} one @param {Value | undefined} another */
export const sameValue = (one, another) =>
  one === another || JSON.stringify(one) === JSON.stringify(another);

/**
 * Draws a value. The parts that differ from `old` are lit.
 * @param {Value} value @param {Value | undefined} old
 * @param {boolean} [indexed] Whether a list has its indices under its cells.
 * @returns {HTMLElement}
 */
export function drawValue(value, old, indexed = false) {
  const [inner, oldInner] = [partsOf(value), partsOf(old)];
  const unchanged = sameValue(value, old);
  if (typeof value === "string" || !inner?.size) {
    const classes = typeof value !== "string" && value.type === "unset" ? "value unset" : "value";
    return element("span", unchanged ? classes : `${classes} changed`, valueText(value));
  }
  const form = formOf(value);
  const cells = [...inner].map(([name, part]) => {
    const cell = element("span", "cell", drawValue(part, oldInner?.get(name)));
    if (!value.items) cell.prepend(element("span", "cell-name", name));
    else if (indexed && form === "row") cell.append(element("span", "cell-index", name));
    return cell;
  });
  if (value.more) cells.push(element("span", "cell-name", `${grouped(value.more)} more`));
  const box = element("span", "cells", ...cells);
  if (!value.to && ![...INDEXED, "dict"].includes(value.type)) {
    box.prepend(element("span", "cell-name", value.type));
  }
  box.dataset.form = form;
  // Something was taken out, so there is no part to light.
  box.classList.toggle("changed", !unchanged && !box.querySelector(".changed"));
  return box;
}

/** How a value's parts are laid out. @param {Structure} value */
function formOf({ type, items, to }) {
  const isTable = items?.every((item) => typeof item !== "string" && INDEXED.includes(item.type));
  return isTable ? "table" : INDEXED.includes(type) ? "row" : to ? "pointer" : "named";
}

/** The parts of a value, by index, key or name. @param {Value | undefined} value */
function partsOf(value) {
  if (typeof value !== "object") return undefined;
  const { items, pairs, fields, to, label } = value;
  if (to !== undefined) return new Map([[label ? `→ ${label}` : "→", to]]);
  if (items) return new Map(items.map((item, index) => [String(index), item]));
  return new Map(fields ?? pairs?.map(([key, part]) => [`${valueText(key)}:`, part]));
}
