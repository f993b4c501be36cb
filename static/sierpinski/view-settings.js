/** How the figure is being looked at: its corners, its colours and the view. */

import { EQUILATERAL } from "./projection.js";

/** @import { Picture } from "./triangle-canvas.js" */
/** @import { Camera, Corners } from "./projection.js" */

/** Decimal places that fix the centre to a hundredth of a pixel at zoom 1. */
const PLACES = 5;
/** A view this many levels finer than anything drawn shows one flat colour. */
const TOO_CLOSE = 4;

export class ViewSettings {
  level = 0;
  watch = "calls";
  /** @type {"level" | "corner"} */
  colour = "level";
  corners = EQUILATERAL;
  limits = { farthest: 0, shortest: 0, flattest: 0 };
  follow = true;
  /** Whether the charts are on show. */
  numbers = false;
  /** The view that the reader chose, which comes before following. @type {Camera | null} */
  view = null;
  /** The camera while a corner is held. It is not in the link. @type {Camera | null} */
  held = null;
  /** How fast to go to `view`. @type {number | undefined} */
  pace;
  onChange = () => {};

  /** @param {Partial<ViewSettings>} changes */
  change(changes) {
    Object.assign(this, changes);
    this.onChange();
  }

  /** Goes to a view, rounded so that the link is short and yet names it exactly.
   * @param {Camera} camera @param {number} [pace] */
  aim({ x, y, zoom }, pace) {
    if (this.watch === "endless") return;
    const places = PLACES + Math.ceil(Math.log10(zoom));
    const view = {
      x: Number(x.toFixed(places)),
      y: Number(y.toFixed(places)),
      zoom: Number(zoom.toFixed(zoom < 1e4 ? PLACES - 1 : 0)),
    };
    this.change({ view, pace });
  }

  /** @param {boolean} followingZooms Then following must stop, or the view would not come out. */
  home(followingZooms) {
    if (this.watch === "endless") return;
    this.change({ view: null, pace: undefined, follow: this.follow && !followingZooms });
  }

  /** Whether the view has nothing to show. @param {number} finest The last level drawn. */
  isTooCloseFor(finest) {
    return this.view !== null && this.view.zoom > 2 ** (finest + TOO_CLOSE);
  }

  /** Gives up a view in which nothing is left to see. @param {number} finest The last level drawn. */
  backOutTo(finest) {
    if (this.isTooCloseFor(finest)) [this.view, this.pace] = [null, undefined];
  }

  /** @param {Picture} picture @returns {Picture} */
  applyTo(picture) {
    const { corners, colour, held, view, follow, pace } = this;
    if (this.watch === "endless") return { ...picture, corners };
    const aimed = held ?? view ?? (follow ? "follow" : "whole");
    return { ...picture, corners, colour, view: aimed, pace: held ? Infinity : pace };
  }

  get reshaped() {
    return String(this.corners) !== String(EQUILATERAL);
  }

  /** The link's parameters, with null for each default. */
  get link() {
    const { watch, colour, follow, view, numbers } = this;
    const [a, b, c] = this.corners.map(String).map((corner, index) =>
      corner === String(EQUILATERAL[index]) ? null : corner
    );
    return {
      watch: watch === "calls" ? null : watch,
      colour: colour === "level" ? null : colour,
      follow: follow ? null : 0,
      numbers,
      a,
      b,
      c,
      view: view && `${view.x},${view.y},${view.zoom}`,
    };
  }
}
