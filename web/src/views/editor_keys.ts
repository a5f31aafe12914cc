// The keys that change the graph. page.html lists them.

import type { Point } from "../graph/figure.ts";
import { edgeLength } from "../graph/layout.ts";
import { arrows, focusedSpot, focusOn } from "../stage/focus.ts";
import { scene, svg } from "../stage/stage.ts";
import { redo, state, undo } from "../store.ts";
import { addVertex, askName, carry, deselect, joinBy, remove } from "./editor.ts";

const stride = 15;

/** The first free place on a spiral round a point. */
function placeBeside(centre: Point): Point {
  for (let step = 0; ; ++step) {
    const [distance, angle] = [edgeLength * (1 + Math.floor(step / 6) / 2), (step * Math.PI) / 3];
    const place = {
      x: centre.x + distance * Math.cos(angle),
      y: centre.y + distance * Math.sin(angle),
    };
    if (scene.spots.every(({ x, y }) => Math.hypot(x - place.x, y - place.y) > 0.7 * edgeLength))
      return place;
  }
}

/** Says whether the key means something. */
function obey({ key, shiftKey }: KeyboardEvent): boolean {
  const spot = focusedSpot();
  const way = shiftKey ? arrows[key] : undefined;
  if (key.toLowerCase() === "n") {
    const place = placeBeside(spot ?? scene.spots.at(-1) ?? { x: -edgeLength, y: 0 });
    focusOn(addVertex(place, shiftKey ? spot?.name : undefined) ?? spot?.name);
  } else if (key === "Escape") deselect();
  else if (!spot) return false;
  else if (key.toLowerCase() === "j") joinBy(spot.name);
  else if (key === "F2" || key.toLowerCase() === "r") askName(spot.name);
  else if (way) carry(spot.name, { x: spot.x + stride * way.x, y: spot.y + stride * way.y }, true);
  else if (key === "Delete" || key === "Backspace") {
    remove(spot.name);
    focusOn((focusedSpot() ?? scene.spots.at(-1))?.name);
  } else return false;
  return true;
}

export function setUpEditorKeys(): void {
  svg.addEventListener("keydown", (event) => {
    if (state.view !== "solve" || event.ctrlKey || event.metaKey || event.altKey) return;
    if (obey(event)) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).closest(
      "dialog, textarea, input[type=text], input[type=number]",
    );
    if (state.view !== "solve" || isTyping || !(event.ctrlKey || event.metaKey)) return;
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    const wasDrawing = svg.contains(document.activeElement);
    (key === "y" || event.shiftKey ? redo : undo)();
    if (wasDrawing && !focusedSpot()) focusOn(undefined);
  });
}
