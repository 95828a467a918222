import type { Coord } from '@lairlands/core/conquest/map';
import { styleTempo } from '../../../../settings/tempo.ts';
import { type Point, ROW, spotOf, TILE } from '../geometry.ts';
import { type Box, bestFit, boxAround, clearSpot, gather, isClear, type View } from './framing.ts';

/** The least zoom that a map opens at: a tile that a finger can hit, or that a mouse user can read. */
const FINGER_ZOOM = 45 / ROW;
const MOUSE_ZOOM = 0.42;
const CLOSEST_ZOOM = 1.8;
/** How many tiles are kept in view around what is brought clear. */
const ROOM = 1.2;
const SETTLE_MS = 200;
const HOLD_MS = 4000;
/** How much nearer a close shot is than a wide one. */
const CLOSE_UP = 1.45;
/** A map that would fit if it were this much smaller is shown whole. */
const NEARLY_FITS = 1.2;
const GLIDE_MS = 650;
/** The edge's numbers and letters, the coast, and the figures on the back row, in pixels. */
const MARGIN = { left: 66, right: 15, top: 24, bottom: 58 };

/** The elements that a camera works with. It is attached to them once they exist. */
export interface Rig {
  /** It scrolls, so that the browser does the panning, off the main thread. */
  readonly viewport: HTMLElement;
  /** It takes the room of the world at the present zoom. */
  readonly frame: HTMLElement;
  readonly world: HTMLElement;
}

/** Where the panels lie over the map. */
export function panelBoxes(): Box[] {
  return [...document.querySelectorAll('[data-panel] > *')]
    .map((panel) => panel.getBoundingClientRect())
    .filter((box) => box.width > 0 && box.height > 0);
}

/** Pans and zooms the map. It keeps clear of whatever is marked `data-panel`, and aims at `data-clearing`. */
export class Camera {
  readonly #tiles: number;
  #rig: Rig | undefined;
  #zoom = 1;
  #heldAt = -Infinity;
  #settling: ReturnType<typeof setTimeout> | undefined;
  /** The player has not chosen a zoom, so a new screen size may. */
  #automatic = true;
  #glide = 0;
  #onHold: (() => void) | undefined;

  constructor(tiles: number) {
    this.#tiles = tiles;
  }

  attach(rig: Rig | undefined): void {
    cancelAnimationFrame(this.#glide);
    this.#rig = rig;
  }

  /** Shows the whole map if its tiles are then large enough, and else the part with `tiles`. */
  open(tiles: readonly Coord[]): void {
    if (!this.#automatic) return;
    const { zoom, centre } = this.#fit();
    const least = matchMedia('(pointer: coarse)').matches ? FINGER_ZOOM : MOUSE_ZOOM;
    this.#put(this.#heart(), centre, Math.max(zoom, least));
    if (zoom < least) this.#bring(tiles, 'instant');
  }

  /** Goes out to the whole map, or from there back in to `at`. */
  toggleOverview(at: Coord): void {
    const { zoom, centre } = this.#fit();
    this.#interrupt();
    this.#automatic = false;
    if (this.#zoom > zoom * 1.1) this.#put(this.#heart(), centre, zoom);
    else this.#put(spotOf(at), this.#view().middle, Math.max(FINGER_ZOOM, zoom * 1.6));
  }

  /** What is under `anchor`, a point of the screen, stays there. */
  zoomBy(factor: number, anchor: Point = this.#view().middle): void {
    const { zoom } = this.#fit();
    const origin = this.#onScreen({ x: 0, y: 0 });
    const held = { x: (anchor.x - origin.x) / this.#zoom, y: (anchor.y - origin.y) / this.#zoom };
    const wanted = Math.min(Math.max(CLOSEST_ZOOM, 2 * zoom), this.#zoom * factor);
    this.#automatic = false;
    this.#put(held, anchor, Math.max(Math.min(zoom, this.#zoom), wanted), true);
  }

  panBy(x: number, y: number, behavior: ScrollBehavior = styleTempo() > 0 ? 'smooth' : 'instant'): void {
    this.#rig?.viewport.scrollBy({ left: x, top: y, behavior });
  }

  /** Where a tile is on screen. */
  boxOf(at: Coord): Box {
    return boxAround(this.#onScreen(spotOf(at)), TILE * this.#zoom, ROW * this.#zoom);
  }

  /** The viewer has taken hold of the map. */
  hold(): void {
    this.#heldAt = performance.now();
    this.#interrupt();
  }

  /** Returns the function that stops the listening. */
  onHold(listener: () => void): () => void {
    this.#onHold = listener;
    return () => {
      this.#onHold = undefined;
    };
  }

  shows(tiles: readonly Coord[]): boolean {
    const view = this.#view();
    return tiles.every((at) => isClear(this.boxOf(at), view));
  }

  /** Puts the tiles in the middle. A wide shot has the whole map instead, if its tiles can then be read. */
  frame(tiles: readonly Coord[], close: boolean): void {
    const { zoom, centre } = this.#fit();
    const { middle } = this.#view();
    const wide = Math.max(zoom, MOUSE_ZOOM);
    this.#automatic = true;
    if (tiles.length === 0 || (!close && zoom * NEARLY_FITS >= wide)) {
      this.#glideTo(this.#heart(), centre, zoom * NEARLY_FITS >= wide ? zoom : wide);
      return;
    }
    const spots = tiles.map(spotOf);
    const mean = (axis: keyof Point): number =>
      spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
    const near = close ? wide * CLOSE_UP : wide;
    this.#glideTo(this.#inland({ x: mean('x'), y: mean('y') }, near), middle, near);
  }

  /** Goes to where others act, unless the viewer has held the map lately. */
  follow(at: Coord): void {
    if (performance.now() - this.#heldAt > HOLD_MS) this.reveal([at]);
  }

  /** Moves only if any of the tiles is hidden. */
  reveal(tiles: readonly Coord[]): void {
    if (!this.shows(tiles)) this.#bring(tiles);
  }

  #interrupt(): void {
    cancelAnimationFrame(this.#glide);
    this.#onHold?.();
  }

  /** The nearest point to aim at that does not fill the picture with sea. */
  #inland({ x, y }: Point, zoom: number): Point {
    const { width, height } = this.#clearing();
    const within = (value: number, size: number, seen: number): number => {
      const edge = Math.min(size / 2, Math.max(0, (seen / zoom - TILE) / 2));
      return Math.max(edge, Math.min(size - edge, value));
    };
    return { x: within(x, this.#tiles * TILE, width), y: within(y, this.#tiles * ROW, height) };
  }

  /** As `#put`, but over a moment, unless motion is turned off. */
  #glideTo(point: Point, target: Point, zoom: number): void {
    cancelAnimationFrame(this.#glide);
    const [began, ms, startZoom] = [performance.now(), GLIDE_MS * styleTempo(), this.#zoom];
    const start = this.#onScreen(point);
    const step = (): void => {
      const time = ms > 0 ? Math.min(1, (performance.now() - began) / ms) : 1;
      const between = (from: number, to: number): number => from + (to - from) * time * time * (3 - 2 * time);
      const spot = { x: between(start.x, target.x), y: between(start.y, target.y) };
      this.#put(point, spot, between(startZoom, zoom), time < 1 && zoom !== startZoom);
      if (time < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** Brings the first tile clear, and as many of the rest as fit with it. */
  #bring(tiles: readonly Coord[], behavior?: ScrollBehavior): void {
    const view = this.#view();
    const boxes = tiles.map((at) => this.boxOf(at));
    const box = gather(boxes, view);
    if (!box) return;
    const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    const room = 2 * ROOM * this.#zoom;
    const spot = clearSpot(
      centre,
      box.right - box.left + room * TILE,
      box.bottom - box.top + room * ROW,
      view,
    );
    this.panBy(centre.x - spot.x, centre.y - spot.y, behavior);
  }

  #heart(): Point {
    return {
      x: (this.#tiles * TILE + MARGIN.right - MARGIN.left) / 2,
      y: (this.#tiles * ROW + MARGIN.bottom - MARGIN.top) / 2,
    };
  }

  #fit(): { zoom: number; centre: Point } {
    return bestFit(
      this.#tiles * TILE + MARGIN.left + MARGIN.right,
      this.#tiles * ROW + MARGIN.top + MARGIN.bottom,
      this.#view(),
    );
  }

  /** Puts a point of the world at a point of the screen. */
  #put(point: Point, target: Point, zoom: number, gradual = false): void {
    if (!this.#rig || !(zoom > 0)) return;
    this.#zoom = zoom;
    const { frame, world } = this.#rig;
    frame.style.width = `${this.#tiles * TILE * zoom}px`;
    frame.style.height = `${this.#tiles * ROW * zoom}px`;
    // A scale is quick to change, but a `zoom` lets the browser scroll the ground as one picture, twice as fast.
    const settle = (): void => void Object.assign(world.style, { zoom, scale: '' });
    clearTimeout(this.#settling);
    if (gradual) {
      world.style.scale = String(zoom / Number(world.style.zoom));
      this.#settling = setTimeout(settle, SETTLE_MS);
    } else settle();
    const { x, y } = this.#onScreen(point);
    this.panBy(x - target.x, y - target.y, 'instant');
  }

  #onScreen({ x, y }: Point): Point {
    const { left = 0, top = 0 } = this.#rig?.frame.getBoundingClientRect() ?? {};
    return { x: left + x * this.#zoom, y: top + y * this.#zoom };
  }

  #clearing(): DOMRect {
    const clearing = document.querySelector('[data-clearing]') ?? this.#rig?.viewport;
    return clearing?.getBoundingClientRect() ?? new DOMRect();
  }

  #view(): View {
    const screen = this.#rig?.viewport.getBoundingClientRect() ?? new DOMRect();
    const { x, y, width, height } = this.#clearing();
    return { screen, panels: panelBoxes(), middle: { x: x + width / 2, y: y + height / 2 } };
  }
}
