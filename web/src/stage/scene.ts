// A figure and a picture, put together: where each vertex and edge is, and how it is marked.

import type { Ends, Look, Mark, Picture, Stroke } from "../engine/protocol.ts";
import { type Board, cellName, type Figure, type Point, upTo } from "../graph/figure.ts";
import { isStroke } from "./symbols.ts";

export interface Spot extends Point {
  name: string;
  look: Look;
  ringed: boolean;
  meanings: string[];
  remark?: string;
}

export interface Line {
  from: Spot;
  to: Spot;
  stroke: Stroke;
  /** How many earlier edges have the same ends. */
  twins: number;
  weight?: string;
}

export interface Scene {
  spots: Spot[];
  /** In the order of a drawing's edges. */
  lines: Line[];
  directed: boolean;
  legend: Pick<Mark, "symbol" | "meaning">[];
}

export const noPicture: Picture = { marks: [], remarks: [] };

const cellPitch = 64;

export const pairKey = (...ends: Ends): string => JSON.stringify(ends.sort());

const spotAt = (name: string, place: Point): Spot => ({
  ...place,
  name,
  look: "plain",
  ringed: false,
  meanings: [],
});

function boardParts({ rows, columns, blocked }: Board): {
  spots: Spot[];
  edges: { source: string; target: string }[];
} {
  const cells = upTo(rows).flatMap((row) => upTo(columns).map((column) => ({ row, column })));
  return {
    spots: cells.map(({ row, column }) =>
      spotAt(cellName(row, column), { x: column * cellPitch, y: row * cellPitch }),
    ),
    edges: cells
      .flatMap(({ row, column }) =>
        [cellName(row, column + 1), cellName(row + 1, column)].map((target) => ({
          source: cellName(row, column),
          target,
        })),
      )
      .filter(({ source, target }) => !blocked.has(source) && !blocked.has(target)),
  };
}

function bareScene({ graph, places }: Figure): Scene {
  if (graph.kind === "summary") return { spots: [], lines: [], directed: false, legend: [] };
  const { spots, edges } =
    graph.kind === "board"
      ? boardParts(graph)
      : {
          spots: graph.nodes.map(({ id }) => spotAt(id, places.get(id) ?? { x: 0, y: 0 })),
          edges: graph.edges,
        };
  const named = new Map(spots.map((spot) => [spot.name, spot]));
  const counts = new Map<string, number>();
  const lines = edges.flatMap(({ source, target, ...rest }): Line[] => {
    const [from, to] = [named.get(source), named.get(target)];
    const twins = counts.get(pairKey(source, target)) ?? 0;
    counts.set(pairKey(source, target), twins + 1);
    return from && to ? [{ ...rest, from, to, stroke: "thin", twins }] : [];
  });
  return { spots, lines, directed: graph.kind === "drawing" && graph.directed, legend: [] };
}

/** An edge with these ends: in their order if there is one, and without this stroke as yet. */
function lineFor(lines: Line[], [u, v]: Ends, stroke: Stroke): Line | undefined {
  const between = (a: string, b: string): Line[] =>
    lines.filter(({ from, to }) => from.name === a && to.name === b);
  return [...between(u, v), ...between(v, u)].find((line) => line.stroke !== stroke);
}

export function sceneOf(figure: Figure, picture: Picture): Scene {
  const scene = bareScene(figure);
  const named = new Map(scene.spots.map((spot) => [spot.name, spot]));
  const walls = figure.graph.kind === "board" ? [...figure.graph.blocked] : [];
  const marks: Mark[] = [
    ...picture.marks,
    { symbol: "wall", meaning: "blocked", vertices: walls, edges: [] },
  ];
  for (const { symbol, meaning, vertices, edges } of marks) {
    if (isStroke(symbol)) {
      for (const ends of edges)
        Object.assign(lineFor(scene.lines, ends, symbol) ?? {}, { stroke: symbol });
    } else {
      for (const spot of vertices.flatMap((name) => named.get(name) ?? [])) {
        Object.assign(spot, symbol === "ring" ? { ringed: true } : { look: symbol });
        spot.meanings.push(meaning);
      }
    }
    const shows = isStroke(symbol) ? edges.length > 0 : vertices.length > 0;
    if (shows && !scene.legend.some((entry) => entry.meaning === meaning))
      scene.legend.push({ symbol, meaning });
  }
  for (const [name, remark] of picture.remarks) Object.assign(named.get(name) ?? {}, { remark });
  // A stroke that later ones have covered everywhere needs no explanation.
  scene.legend = scene.legend.filter(
    ({ symbol }) => !isStroke(symbol) || scene.lines.some((line) => line.stroke === symbol),
  );
  return scene;
}

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Of the vertices' centres. */
export function boundsOf(spots: Point[]): Bounds {
  if (spots.length === 0) return { left: 0, top: 0, width: 0, height: 0 };
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}
