// Turns the mouse and the finger into taps and drags on vertices, edges and the paper.

import { type D3DragEvent, drag } from "d3-drag";
import { pointer } from "d3-selection";
import { part } from "../dom.ts";
import type { Point } from "../graph/figure.ts";
import type { Line, Spot } from "./scene.ts";
import { glyphSize, onDrawn, scene, spotLayer, svg, tapPixels, world } from "./stage.ts";
import { radius } from "./symbols.ts";

/** What the view on show does with them. */
export interface Gestures {
  tapVertex?(name: string): void;
  tapEdge?(line: Line, place: number): void;
  tapPaper?(at: Point): void;

  /** A vertex is being carried, or has been put down. */
  carry?: ((name: string, to: Point, done: boolean) => void) | undefined;

  /** Goes before `carry`: a line was pulled from a vertex to another, or to the paper. */
  pull?: ((from: string, to: string | Point) => void) | undefined;
}

let gestures: Gestures = {};

export const listen = (listener: Gestures): void => void (gestures = listener);
export const tap = (name: string): void => gestures.tapVertex?.(name);

type Drag = D3DragEvent<SVGGElement, Spot, Spot>;

function spotNear({ x, y }: Point): Spot | undefined {
  const distance = (spot: Spot): number => Math.hypot(spot.x - x, spot.y - y);
  return scene.spots
    .filter((spot) => distance(spot) < 1.5 * radius * glyphSize)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function setUpGestures(): void {
  const thread = part("thread", SVGPathElement);
  let hasMoved = false;
  const dragging = drag<SVGGElement, Spot>()
    .touchable(true)
    .on("start", () => (hasMoved = false))
    .on("drag", ({ subject, x, y }: Drag) => {
      hasMoved ||= Math.hypot(x - subject.x, y - subject.y) * (world.getCTM()?.a ?? 1) > tapPixels;
      if (!hasMoved) return;
      const end = spotNear({ x, y }) ?? { x, y };
      if (gestures.pull) thread.setAttribute("d", `M${subject.x},${subject.y}L${end.x},${end.y}`);
      else gestures.carry?.(subject.name, { x, y }, false);
    })
    .on("end", function ({ subject, x, y }: Drag) {
      thread.removeAttribute("d");
      this.focus({ preventScroll: true });
      if (!hasMoved) tap(subject.name);
      else if (gestures.pull) gestures.pull(subject.name, spotNear({ x, y })?.name ?? { x, y });
      else gestures.carry?.(subject.name, { x, y }, true);
    });
  onDrawn(() =>
    spotLayer
      .selectAll<SVGGElement, Spot>(".spot:not(.draggable)")
      .classed("draggable", true)
      .call(dragging),
  );

  // A tap may delete the vertex under it, so what was hit is noted before that.
  let hit: Element | null = null;
  svg.addEventListener(
    "pointerdown",
    ({ target }) => (hit = (target as Element).closest(".spot, .line")),
  );
  svg.addEventListener("click", (event) => {
    if (hit?.matches(".spot")) return;
    const place = Number(hit?.getAttribute("data-place") ?? NaN);
    const line = scene.lines[place];
    const [x, y] = pointer(event, world);
    if (line && gestures.tapEdge) gestures.tapEdge(line, place);
    else gestures.tapPaper?.({ x, y });
  });
}
