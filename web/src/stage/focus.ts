// The keyboard's way round the drawing, which is one stop for the Tab key.

import type { Point } from "../graph/figure.ts";
import { tap } from "./gestures.ts";
import type { Spot } from "./scene.ts";
import { onDrawn, reveal, scene, spotLayer, svg } from "./stage.ts";

export const arrows: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function focusedSpot(): Spot | undefined {
  const name = document.activeElement?.closest(".spot")?.getAttribute("data-name");
  return scene.spots.find((spot) => spot.name === name);
}

/** Focuses the vertex, or the drawing if there is none. */
export function focusOn(name: string | undefined): void {
  const found = spotLayer
    .selectAll<SVGGElement, Spot>(".spot")
    .filter((spot) => spot.name === name);
  (found.node() ?? svg).focus({ preventScroll: true });
  if (!found.empty()) reveal(found.datum());
}

/** The nearest vertex in a direction. Those off to the side count as further. */
function nextSpot(from: Spot, way: Point): Spot | undefined {
  const along = (to: Spot): number => (to.x - from.x) * way.x + (to.y - from.y) * way.y;
  const aside = (to: Spot): number => Math.abs((to.x - from.x) * way.y - (to.y - from.y) * way.x);
  const cost = (to: Spot): number => along(to) + 2 * aside(to);
  return scene.spots.filter((to) => along(to) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

export function setUpFocus(): void {
  let last: string | undefined;
  svg.addEventListener("focusin", () => (last = focusedSpot()?.name ?? last));
  onDrawn(() => {
    if (!scene.spots.some(({ name }) => name === last)) last = scene.spots[0]?.name;
  });
  svg.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const spot = focusedSpot();
    const way = arrows[event.key];
    const step = { PageDown: 1, PageUp: -1 }[event.key];
    if (!way && !step && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!spot) focusOn(last);
    else if (way) focusOn((nextSpot(spot, way) ?? spot).name);
    else if (step)
      focusOn(scene.spots.at((scene.spots.indexOf(spot) + step) % scene.spots.length)?.name);
    else tap(spot.name);
  });
}
