// A canvas with zoom and pan. Its scene is drawn and pressed in the scene's own units.

import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { redraw } from "./redraw.js";

/** @typedef {import("./gestures.js").Point} Point */
/** @typedef {import("./gestures.js").Drag} Drag */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/**
 * @typedef {object} Scene
 * @property {string} label What a screen reader calls it, with its keys.
 * @property {() => Box} bounds What "fit" shows.
 * @property {Point} [margin] The pixels that it leaves free, if not the usual ones.
 * @property {(context: CanvasRenderingContext2D, viewport: Viewport) => void} draw The context is
 *   in CSS pixels; `toScreen` and `scale` say where things are.
 * @property {(point: Point, event: PointerEvent) => Drag | undefined} [press]
 * @property {(point: Point | undefined) => void} [hover]
 * @property {(event: KeyboardEvent) => boolean} [key] Returns whether it has used the key.
 */

/** Pixels left free round a fitted scene, for the tools that float over it. */
const MARGIN = { x: 16, y: 60 };
const LARGEST_SCALE = 200;
const LARGEST_FITTED_SCALE = 64;
const ZOOM_STEP = 1.4;

export class Viewport {
  canvas = document.createElement("canvas");
  /** Pixels for each unit of the scene. */
  scale = 1;
  #origin = { x: 0, y: 0 };
  #size = { x: 0, y: 0 };
  #scene;
  #isPaintDue = false;
  /**
   * What the view keeps showing whole as the canvas changes size, until the user moves it.
   * @type {(() => Box) | undefined}
   */
  #framed;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#framed = scene.bounds;
    const { canvas } = this;
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", scene.label);
    canvas.onkeydown = (event) => this.#onKey(event);
    watchGestures(canvas, {
      press: (point, event) => this.#inScene(scene.press?.(this.toScene(point), event)),
      hover: (point) => scene.hover?.(point && this.toScene(point)),
      pan: (dx, dy) => this.pan(dx, dy),
      zoom: (factor, centre) => this.zoom(factor, centre),
    });
    new ResizeObserver(() => this.#resize()).observe(canvas);
  }

  /**
   * The canvas with its zoom buttons, and whatever floats over it.
   * @param {...import("./dom.js").Child} overlays
   */
  view(...overlays) {
    this.repaint();
    const zoom = h(
      "div.island.zoom",
      null,
      iconButton("minus", "Zoom out", () => this.zoom(1 / ZOOM_STEP)),
      iconButton("plus", "Zoom in", () => this.zoom(ZOOM_STEP)),
      iconButton("fit", "Show everything", () => this.fit()),
    );
    return h("div.viewport", { key: this }, this.canvas, zoom, overlays);
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    return { x: x * this.scale + this.#origin.x, y: y * this.scale + this.#origin.y };
  }

  /** @param {Point} point */
  toScene({ x, y }) {
    return { x: (x - this.#origin.x) / this.scale, y: (y - this.#origin.y) / this.scale };
  }

  /**
   * The part of the scene that is in view.
   * @returns {Box}
   */
  get visible() {
    const [from, to] = [this.toScene({ x: 0, y: 0 }), this.toScene(this.#size)];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  /** @param {Box} [box] By default, the whole scene. */
  fit(box) {
    this.#framed = box ? () => box : this.#scene.bounds;
    this.#frame();
  }

  /**
   * Pans, if it has to, until `point` is in view.
   * @param {Point} point
   */
  reveal(point) {
    const { x, y } = this.toScreen(point);
    const { margin = MARGIN } = this.#scene;
    const inset = Math.min(margin.y + this.scale / 2, this.#size.x / 2, this.#size.y / 2);
    const dx = Math.max(inset, Math.min(this.#size.x - inset, x)) - x;
    const dy = Math.max(inset, Math.min(this.#size.y - inset, y)) - y;
    if (dx || dy) this.pan(dx, dy);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#origin = { x: this.#origin.x + dx, y: this.#origin.y + dy };
    this.#framed = undefined;
    this.repaint();
  }

  /**
   * @param {number} factor
   * @param {Point} [centre] The pixel that stays where it is.
   */
  zoom(factor, centre = { x: this.#size.x / 2, y: this.#size.y / 2 }) {
    const held = this.toScene(centre);
    const smallest = Math.min(this.scale, this.#scaleFor(this.#scene.bounds()) / 3);
    this.scale = Math.max(smallest, Math.min(LARGEST_SCALE, this.scale * factor));
    const moved = this.toScreen(held);
    this.pan(centre.x - moved.x, centre.y - moved.y);
  }

  /** Draws the scene at the next frame. Every redraw of the page does this too. */
  repaint() {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame(() => {
      this.#isPaintDue = false;
      this.#paint();
    });
  }

  #paint() {
    const context = this.canvas.getContext("2d");
    if (!context || !this.canvas.isConnected || !this.#size.x) return;
    context.reset();
    context.scale(this.canvas.width / this.#size.x, this.canvas.height / this.#size.y);
    this.#scene.draw(context, this);
  }

  #resize() {
    const { clientWidth, clientHeight } = this.canvas;
    if (!clientWidth || !clientHeight) return;
    this.#size = { x: clientWidth, y: clientHeight };
    this.canvas.width = Math.round(clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(clientHeight * devicePixelRatio);
    this.#frame();
    this.#paint();
  }

  #frame() {
    if (!this.#framed || !this.canvas.isConnected) return;
    const box = this.#framed();
    this.scale = this.#scaleFor(box);
    this.#origin = {
      x: (this.#size.x - (box.left + box.right) * this.scale) / 2,
      y: (this.#size.y - (box.top + box.bottom) * this.scale) / 2,
    };
    this.repaint();
  }

  /** @param {Box} box */
  #scaleFor({ left, top, right, bottom }) {
    const { margin = MARGIN } = this.#scene;
    const across = Math.max(this.#size.x - 2 * margin.x, 1) / (right - left);
    const down = Math.max(this.#size.y - 2 * margin.y, this.#size.y / 2, 1) / (bottom - top);
    return Math.min(across, down, LARGEST_FITTED_SCALE);
  }

  /**
   * @param {Drag | undefined} drag
   * @returns {Drag | undefined}
   */
  #inScene(drag) {
    /** @param {((point: Point) => void) | undefined} handle */
    const converted = (handle) =>
      handle &&
      ((/** @type {Point} */ point) => {
        handle(this.toScene(point));
        redraw();
      });
    const { move, end, tap, cancel } = drag ?? {};
    return { move: converted(move), end: converted(end), tap: converted(tap), cancel };
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!this.#scene.key?.(event)) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "+" || event.key === "=") this.zoom(ZOOM_STEP);
      else if (event.key === "-") this.zoom(1 / ZOOM_STEP);
      else if (event.key === "0") this.fit();
      else return;
    }
    event.preventDefault();
    redraw();
  }
}
