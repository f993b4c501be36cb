// Where a point of the figure falls on the screen, and back.
//
// Points are in the solver's frame: A is (0, 0), B (1, 0) and C (0, 1). The camera's centre is
// subtracted before anything is scaled, which keeps level 40 true to a small part of a pixel.

import { clamp } from "../core/easing.js";

/** @typedef {[number, number]} Point */
/** @typedef {[Point, Point, Point]} Corners Where A, B and C stand on a plane whose y points up. */
/** @typedef {{x: number, y: number, zoom: number}} Camera At zoom 1 the whole figure fits. */
/** @typedef {{width: number, height: number}} Size */

/**
 * A triangle with corners (x, y), (x + size, y) and (x, y + size). All of the figure's have that
 * form, and a negative size gives one of the upside-down middles.
 * @typedef {{x: number, y: number, size: number}} Spot
 */

/** @type {Corners} */
export const EQUILATERAL = [[0, 0], [1, 0], [0.5, 0.866]];

const OVERSCAN = 8;

export class Projection {
  /** @param {Size} size @param {Corners} corners @param {Camera} camera */
  constructor({ width, height }, corners, camera) {
    this.width = width;
    this.height = height;
    this.corners = corners;
    this.camera = camera;
    const box = bounds(corners);
    const room = Math.min(width, height);
    /** The height of the letters, for which the whole figure leaves room. */
    this.em = Math.max(clamp(room / 16, 11, 14), room / 32);
    const margin = Math.min(4.4 * this.em, room / 3);
    /** Pixels to one unit of the corners' plane. */
    this.scale = camera.zoom *
      Math.min((width - margin) / box.width, (height - margin) / box.height);
    const [[ax, ay], ...others] = corners;
    const [toB, toC] = others.map(([x, y]) => [(x - ax) * this.scale, (ay - y) * this.scale]);
    this.toB = toB;
    this.toC = toC;
    this.determinant = toB[0] * toC[1] - toB[1] * toC[0];
    /** The outer triangle's side in pixels, were it equilateral with the same area. */
    this.side = Math.sqrt(Math.abs(this.determinant) / Math.sin(Math.PI / 3));
    const edges = [1, -1].map((up) =>
      this.offset(width / 2 + OVERSCAN, up * (height / 2 + OVERSCAN))
    );
    /** How far from the centre the screen reaches, in x, in y and in x + y. */
    this.reach = [[1, 0], [0, 1], [1, 1]].map(([ofX, ofY]) =>
      Math.max(...edges.map(([x, y]) => Math.abs(x * ofX + y * ofY)))
    );
  }

  /** The pixel of a point. @param {number} x @param {number} y */
  pixel(x, y) {
    return this.#pixelAt(x - this.camera.x, y - this.camera.y);
  }

  /** The point under a pixel. @param {Point} pixel @returns {Point} */
  point([across, down]) {
    const [x, y] = this.offset(across - this.width / 2, down - this.height / 2);
    return [this.camera.x + x, this.camera.y + y];
  }

  /** A shift in pixels, as a shift of points. @param {number} across @param {number} down */
  offset(across, down) {
    const { toB, toC, determinant } = this;
    return [
      (across * toC[1] - down * toC[0]) / determinant,
      (down * toB[0] - across * toB[1]) / determinant,
    ];
  }

  /** The pixels of a spot's corners. @param {Spot} spot */
  pixels({ x, y, size }) {
    return [this.pixel(x, y), this.pixel(x + size, y), this.pixel(x, y + size)];
  }

  /**
   * The part of a spot near the screen, or null if there is none. Deep in, the outer triangles
   * are 10^15 pixels wide, far more than a canvas can place, so their sides are first pulled in.
   * @param {Spot} spot
   * @returns {Point[] | null}
   */
  outline({ x, y, size }) {
    const sign = Math.sign(size);
    const left = sign * (x - this.camera.x);
    const bottom = sign * (y - this.camera.y);
    const [reachX, reachY, reachSum] = this.reach;
    const lowX = Math.max(left, -reachX);
    const lowY = Math.max(bottom, -reachY);
    const sum = Math.min(left + bottom + Math.abs(size), reachSum);
    if (lowX > reachX || lowY > reachY || sum < -reachSum || lowX + lowY >= sum) return null;
    return [
      this.#pixelAt(sign * lowX, sign * lowY),
      this.#pixelAt(sign * (sum - lowY), sign * lowY),
      this.#pixelAt(sign * lowX, sign * (sum - lowX)),
    ];
  }

  /** @param {number} x @param {number} y @returns {Point} */
  #pixelAt(x, y) {
    const { toB, toC } = this;
    return [this.width / 2 + x * toB[0] + y * toC[0], this.height / 2 + x * toB[1] + y * toC[1]];
  }
}

/** The upright box around some points. @param {number[][]} points */
export function bounds(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Twice the signed area of a triangle. @param {Point[]} corners */
export function cross([[ax, ay], [bx, by], [cx, cy]]) {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}

/** A place in the same plane as some corners, as a point of their figure.
 * @param {Point[]} corners @param {Point} place @returns {Point} */
export function within([a, b, c], place) {
  const whole = cross([a, b, c]);
  return [cross([a, place, c]) / whole, cross([a, b, place]) / whole];
}
