// The drawing on the screen: what it shows, and how far it is zoomed.

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { area, counted, fill, make, onPress, part } from "../dom.ts";
import type { Ends, Picture } from "../engine/protocol.ts";
import { blankFigure, type Figure, mostEdges, mostVertices } from "../graph/figure.ts";
import { fitsInside, font, lineGlyph, linePath, reachOf, spotGlyph } from "./glyphs.ts";
import { boundsOf, noPicture, pairKey, sceneOf, type Spot } from "./scene.ts";
import { radius, sample, shape } from "./symbols.ts";

export interface Showing {
  figure: Figure;
  picture: Picture;
  /** The vertex that was chosen, or that an edge is to be drawn from. */
  selected?: string | undefined;
  /** The moves that can be made. */
  targets: Ends[];
}

/** A finger strays so many pixels in a tap. */
export const tapPixels = 7;

const largestFit = 1.25;

export const svg = part("drawing", SVGSVGElement);
export const world = part("world", SVGGElement);
const lineLayer = part("lines", SVGGElement);
export const spotLayer = select(part("spots", SVGGElement));

let showing: Showing = { figure: blankFigure, picture: noPicture, targets: [] };
export let scene = sceneOf(blankFigure, noPicture);
export let glyphSize = 1;
let isFitted = true;
let scale = 1;

const afterDrawing: (() => void)[] = [];
export const onDrawn = (listener: () => void): void => void afterDrawing.push(listener);

const zooming = zoom<SVGSVGElement, unknown>()
  .scaleExtent([0.05, 4])
  .clickDistance(tapPixels)
  .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
    world.setAttribute("transform", transform.toString());
    if (sourceEvent) isFitted = false;
    scale = transform.k;
  })
  .on("end", () => {
    if (roomySize() !== glyphSize) draw();
  });

/** Zoomed out, vertices shrink only once there is no room between them. */
function roomySize(): number {
  const gaps = scene.lines
    .map(({ from, to }) => Math.hypot(from.x - to.x, from.y - to.y))
    .sort((a, b) => a - b);
  const needed = (scene.spots.every(({ name }) => fitsInside(name)) ? 3.3 : 4.6) * radius;
  const room = (gaps[gaps.length >> 2] ?? Infinity) / needed;
  return Math.max(1, Math.min(0.85 / scale, room));
}

function drawLines(targets: Set<string>): void {
  const drawn = scene.lines.map((line, place) => {
    const isTarget = line.from !== line.to && targets.has(pairKey(line.from.name, line.to.name));
    return shape(
      "g",
      { class: isTarget ? "line target" : "line", "data-place": place },
      shape("path", {
        class: "reach",
        d: linePath(line, glyphSize),
        "stroke-width": 20 * glyphSize,
      }),
      ...lineGlyph(line, scene.directed, glyphSize),
    );
  });
  fill(lineLayer, ...drawn);
}

/** A vertex keeps its element, and with it the keyboard's focus and the finger that drags it. */
function drawSpots(targets: Set<string>): void {
  const isTarget = ({ name }: Spot): boolean => targets.has(pairKey(name, name));
  spotLayer
    .selectAll<SVGGElement, Spot>(".spot")
    .data(scene.spots, ({ name }) => name)
    .join((fresh) => {
      const made = fresh
        .append("g")
        .attr("class", "spot")
        .attr("role", "button")
        .attr("tabindex", -1);
      made
        .append("circle")
        .attr("class", "halo")
        .attr("r", radius + 11);
      made.append("g").attr("class", "glyph");
      return made;
    })
    .attr("data-name", ({ name }) => name)
    .attr("data-look", ({ look }) => look)
    .attr("aria-label", (spot) =>
      [spot.name, ...spot.meanings, spot.remark, isTarget(spot) && "a legal move"]
        .filter(Boolean)
        .join("; "),
    )
    .attr("transform", ({ x, y }) => `translate(${x},${y}) scale(${glyphSize})`)
    .classed("selected", ({ name }) => name === showing.selected)
    .classed("target", isTarget)
    .each(function (spot) {
      this.lastElementChild?.replaceChildren(...spotGlyph(spot));
    });
}

function drawLegend(): void {
  const entries = scene.legend.map(({ symbol, meaning }) =>
    make(
      "li",
      {},
      shape("svg", { viewBox: "-12 -12 24 24", "aria-hidden": "true" }, sample(symbol)),
      meaning,
    ),
  );
  fill(area("legend"), ...entries);
}

function drawSummary(): void {
  const { graph } = showing.figure;
  area("summary").hidden = graph.kind !== "summary";
  if (graph.kind !== "summary") return;
  fill(
    area("summary"),
    make("strong", {}, counted(graph.vertices, "vertex", "vertices")),
    make("strong", {}, counted(graph.edges, "edge")),
    make(
      "p",
      {},
      `It is solved, but not drawn. The page draws up to ${counted(mostVertices, "vertex", "vertices")} and ${counted(mostEdges, "edge")}.`,
    ),
  );
}

function draw(): void {
  const targets = new Set(showing.targets.map((ends) => pairKey(...ends)));
  glyphSize = roomySize();
  drawLines(targets);
  drawSpots(targets);
  for (const listener of afterDrawing) listener();
}

export function fit(): void {
  const { left, top, width, height } = boundsOf(scene.spots);
  const { clientWidth, clientHeight } = svg;
  const reach = 2 * Math.max(0, ...scene.spots.map(reachOf));
  const across = Math.max(clientWidth - 1.2 * reach - 12, 50) / width;
  const labels = scene.spots.every(({ name }) => fitsInside(name)) ? 0 : clientHeight / 20;
  const down = Math.max(clientHeight - Math.min(110, clientHeight / 4) - labels, 50) / height;
  const k = Math.min(scene.spots.length > 1 ? largestFit : 1, across, down);
  const centred = zoomIdentity
    .translate(clientWidth / 2, clientHeight / 2 - labels / 2)
    .scale(k)
    .translate(-left - width / 2, -top - height / 2);
  zooming.transform(select(svg), centred);
  isFitted = true;
}

export function show(change: Partial<Showing>): void {
  const isNew = change.figure !== undefined && change.figure.origin !== showing.figure.origin;
  showing = { ...showing, ...(isNew && { picture: noPicture, targets: [] }), ...change };
  scene = sceneOf(showing.figure, showing.picture);
  drawLegend();
  drawSummary();
  if (isNew) fit();
  else if (change.figure) isFitted = false;
  draw();
}

/** Pans, if it must, so that the vertex can be seen. */
export function reveal(spot: Spot): void {
  const at = new DOMPoint(spot.x, spot.y).matrixTransform(world.getCTM() ?? undefined);
  const within = (value: number, length: number): boolean =>
    value > radius && value < length - radius;
  if (!within(at.x, svg.clientWidth) || !within(at.y, svg.clientHeight))
    zooming.translateTo(select(svg), spot.x, spot.y);
}

export function setUpStage(): void {
  svg.setAttribute("font-family", font);
  select(svg).call(zooming).on("dblclick.zoom", null);
  const zoomBy = (factor: number) => () => {
    zooming.scaleBy(select(svg), factor);
    isFitted = false;
  };
  onPress("zoom-in", zoomBy(1.3));
  onPress("zoom-out", zoomBy(1 / 1.3));
  onPress("fit", fit);
  let width = svg.clientWidth;
  new ResizeObserver(() => {
    if (isFitted || width !== svg.clientWidth) fit();
    width = svg.clientWidth;
  }).observe(svg);
}
