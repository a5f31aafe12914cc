// From a file to a figure, by the library's readers.

import { clerk } from "../engine/engine.ts";
import type { NodeLink, Source } from "../engine/protocol.ts";
import {
  cellName,
  type Figure,
  longestSide,
  mostEdges,
  mostVertices,
  type Places,
  upTo,
} from "./figure.ts";
import { placesFor } from "./layout.ts";

export function drawnFigure(title: string, graph: NodeLink, places = placesFor(graph)): Figure {
  const nodes = graph.nodes.map(({ id, bipartite }) => ({ id, bipartite }));
  return { title, origin: Math.random(), graph: { ...graph, kind: "drawing", nodes }, places };
}

/** Throws a Refusal if the file cannot be read, or if its reading is in doubt. */
export async function readFigure(
  title: string,
  file: Source,
  signal?: AbortSignal,
  places?: Places,
): Promise<Figure> {
  const { vertices, edges, graph, grid } = await clerk.ask(
    "read",
    { ...file, mostVertices, mostEdges },
    signal,
  );
  const common = { title, origin: Math.random(), places: new Map(), file };
  if (!graph) return { ...common, graph: { kind: "summary", vertices, edges, file } };
  if (!grid || graph.directed || Math.max(grid.rows, grid.columns) > longestSide) {
    return { ...drawnFigure(title, graph, places), file };
  }
  const { rows, columns } = grid;
  const blocked = new Set(
    upTo(rows).flatMap((row) => upTo(columns).map((column) => cellName(row, column))),
  );
  for (const { id } of graph.nodes) blocked.delete(id);
  return { ...common, graph: { kind: "board", rows, columns, blocked } };
}
