/**
 * Paints a part of the page on a canvas, where the browser has laid it out. Libraries that do this
 * for any page need a tenth of a second for a picture, and a clip needs thirty pictures a second.
 * Text that a style sheet generates cannot be measured, so the sheets generate none.
 */

import { Surface } from "../core/surface.js";
import { paintBox } from "./paint-box.js";
import { paintLabel, paintStrike, paintText } from "./paint-text.js";

/** @typedef {CanvasRenderingContext2D} Pen */

export const LEFT_OUT =
  ".transport, .button:not(.slide-choices *, .quiz-cells *), button.quiet, a.quiet, [data-not-exported], .unseen, defs";
const enlarged = document.createElement("canvas");

/** The pen's units are the page's pixels. @param {Pen} pen @param {Element} node */
export function paintElement(pen, node) {
  const style = getComputedStyle(node);
  const { display, visibility, opacity } = style;
  if (display === "none" || visibility !== "visible" || opacity === "0") return;
  if (node.matches(LEFT_OUT)) return;
  const box = node.getBoundingClientRect();
  pen.save();
  pen.globalAlpha *= Number(opacity);
  if (node instanceof SVGGeometryElement) paintShape(pen, node, style);
  else if (display !== "contents") {
    for (const part of node.getClientRects()) paintBox(pen, part, style);
    if (style.overflow !== "visible") clipTo(pen, box, parseFloat(style.borderRadius));
  }
  if (node instanceof HTMLCanvasElement) paintCanvas(pen, node, box);
  else if (node instanceof HTMLSelectElement) {
    paintLabel(pen, node.selectedOptions[0]?.text ?? "", box, style);
  } else if (node.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])")) {
    paintLabel(pen, /** @type {HTMLInputElement} */ (node).value, box, style);
  } else paintChildren(pen, node, style);
  pen.restore();
}

/** @param {Pen} pen @param {Element} node @param {CSSStyleDeclaration} style */
function paintChildren(pen, node, style) {
  const closed = node instanceof HTMLDetailsElement && !node.open;
  const children = closed ? node.querySelectorAll("summary") : (node.shadowRoot ?? node).childNodes;
  for (const child of children) {
    if (child instanceof Text) paintText(pen, child, style);
    else if (child instanceof Element) paintElement(pen, child);
  }
  paintStrike(pen, node, style);
}

/** @param {Pen} pen @param {DOMRect} box */
export function clipTo(pen, { x, y, width, height }, radius = 0) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.clip();
}

/** It is drawn afresh, so that it is sharp at any size. */
function paintCanvas(
  /** @type {Pen} */ pen,
  /** @type {HTMLCanvasElement} */ canvas,
  /** @type {DOMRect} */ box,
) {
  const surface = Surface.of(canvas);
  if (!surface?.width || !surface.height) return;
  surface.paintOn(enlarged, pen.getTransform().a);
  pen.drawImage(enlarged, box.x, box.y, box.width, box.height);
}

/** @param {Pen} pen @param {SVGGeometryElement} shape @param {CSSStyleDeclaration} style */
function paintShape(pen, shape, style) {
  const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
  pen.transform(a, b, c, d, e, f);
  const outline = outlineOf(shape);
  pen.fillStyle = style.fill;
  if (style.fill !== "none") pen.fill(outline);
  pen.strokeStyle = style.stroke;
  pen.lineWidth = parseFloat(style.strokeWidth);
  if (style.vectorEffect === "non-scaling-stroke") pen.lineWidth /= a;
  pen.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
  if (style.stroke !== "none") pen.stroke(outline);
}

/** @param {SVGGeometryElement} shape */
function outlineOf(shape) {
  const attributes = (/** @type {string[]} */ ...names) =>
    names.map((name) => shape.getAttribute(name) ?? 0).join(" ");
  if (shape.localName === "path") return new Path2D(attributes("d"));
  if (shape.localName === "line") return new Path2D(`M${attributes("x1", "y1", "x2", "y2")}`);
  if (shape.hasAttribute("points")) return new Path2D(`M${attributes("points")}`);
  const { x, y, width, height } = shape.getBBox();
  const outline = new Path2D();
  const radius = shape instanceof SVGRectElement ? shape.rx.baseVal.value : width / 2;
  outline.roundRect(x, y, width, height, radius);
  return outline;
}
