/** Paints the page's text on a canvas, in its own font and at its own place. */

/** @typedef {CanvasRenderingContext2D} Pen */

const range = new Range();

/** @param {Pen} pen @param {Text} text @param {CSSStyleDeclaration} style */
export function paintText(pen, text, style) {
  if (!text.data.trim()) return;
  const parent = text.parentElement;
  useFont(pen, style, parent instanceof SVGElement ? style.fill : style.color);
  for (const { 0: word, index } of text.data.matchAll(/[^\s-]+-?|-/g)) {
    paintWord(word, index);
  }

  /** @param {string} word @param {number} start */
  function paintWord(word, start) {
    range.setStart(text, start);
    range.setEnd(text, start + word.length);
    const boxes = [...range.getClientRects()].filter(({ width }) => width);
    const isWhole = boxes.length === 1 && style.letterSpacing === "normal";
    // A word that is spaced out, or broken over lines, has a place for each letter.
    const letters = isWhole ? [] : [...word.matchAll(/./gu)];
    if (letters.length > 1) {
      for (const { 0: letter, index } of letters) paintWord(letter, start + index);
      return;
    }
    const [box] = boxes;
    const shown = style.textTransform === "uppercase" ? word.toUpperCase() : word;
    const { width, fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen
      .measureText(shown);
    if (!box || !width) return;
    // Text in a zoomed picture is larger or smaller than its font says.
    const zoom = isWhole ? box.width / width : 1;
    pen.save();
    pen.translate(box.x, box.y + box.height * (above / (above + below) || 0.75));
    pen.scale(zoom, zoom);
    pen.fillText(shown, 0, 0);
    pen.restore();
  }
}

/** The text of a form control, which the page cannot measure. */
export function paintLabel(
  /** @type {Pen} */ pen,
  /** @type {string} */ text,
  /** @type {DOMRect} */ box,
  /** @type {CSSStyleDeclaration} */ style,
) {
  useFont(pen, style, style.color);
  pen.textBaseline = "middle";
  const lines = text.split("\n", 100);
  const lineHeight = lines.length > 1 ? 1.35 * parseFloat(style.fontSize) : box.height;
  const left = box.left + parseFloat(style.paddingLeft);
  const right = box.right - parseFloat(style.paddingRight);
  lines.forEach((line, row) => {
    const { width } = pen.measureText(line);
    const x = style.textAlign === "center" ? (left + right - width) / 2 : left;
    const place = new DOMRect(x, box.y + row * lineHeight, width, lineHeight);
    pen.fillText(line, x, place.y + lineHeight / 2);
    if (isStruck(style)) strike(pen, place, style);
  });
}

/** Strikes out an element's text, if its style does. */
export function paintStrike(
  /** @type {Pen} */ pen,
  /** @type {Element} */ node,
  /** @type {CSSStyleDeclaration} */ style,
) {
  if (!isStruck(style)) return;
  range.selectNodeContents(node);
  for (const box of range.getClientRects()) strike(pen, box, style);
}

/** @param {CSSStyleDeclaration} style */
const isStruck = (style) => style.textDecorationLine.includes("line-through");

/** @param {Pen} pen @param {DOMRect} box @param {CSSStyleDeclaration} style */
function strike(pen, { x, y, width, height }, style) {
  const thickness = parseFloat(style.fontSize) / 10;
  pen.fillStyle = style.textDecorationColor;
  pen.fillRect(x, y + (height - thickness) / 2, width, thickness);
}

/** @param {Pen} pen @param {CSSStyleDeclaration} style @param {string} colour */
function useFont(pen, { fontStyle, fontWeight, fontSize, fontFamily }, colour) {
  pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  pen.fillStyle = colour;
}
