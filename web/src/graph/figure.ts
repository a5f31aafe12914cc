// The graph on the page, and the file that stands for it in every question to the engine.

import type { NodeLink, Source } from "../engine/protocol.ts";

/** `y` grows downwards. */
export interface Point {
  x: number;
  y: number;
}

export type Places = ReadonlyMap<string, Point>;

export type Drawing = NodeLink & { kind: "drawing" };

export interface Board {
  kind: "board";
  rows: number;
  columns: number;
  /** Each cell is named "row,column", from 1. */
  blocked: ReadonlySet<string>;
}

/** A graph that is too large to draw. */
export interface Summary {
  kind: "summary";
  vertices: number;
  edges: number;
  file: Source;
}

export interface Figure {
  title: string;
  /** Stays the same while one graph is edited, so that the view need not be fitted again. */
  origin: number;
  graph: Drawing | Board | Summary;
  /** Of a drawing's vertices. */
  places: Places;
  /** The file that the graph came from, until the graph is changed. */
  file?: Source;
}

/** Beyond these, a drawing shows nothing that the eye can follow. */
export const mostVertices = 400;
export const mostEdges = 1500;
export const longestSide = Math.sqrt(mostVertices);

export const blankFigure: Figure = {
  title: "My graph",
  origin: 0,
  graph: { kind: "drawing", directed: false, multigraph: false, nodes: [], edges: [] },
  places: new Map(),
};

export const cellName = (row: number, column: number): string => `${row},${column}`;

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

export function isEmpty({ graph }: Figure): boolean {
  if (graph.kind === "board") return graph.blocked.size === graph.rows * graph.columns;
  return (graph.kind === "drawing" ? graph.nodes.length : graph.vertices) === 0;
}

/** The title, as the beginning of a file's name. */
export const stemOf = ({ title }: Figure): string =>
  title
    .replace(/\.\w+$/, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 60) ?? "graph";

export const textSource = (name: string, text: string): Source => ({
  name,
  bytes: new Blob([text]),
  reading: {},
});

function boardText({ rows, columns, blocked }: Board): string {
  const line = (row: number): string =>
    upTo(columns)
      .map((column) => (blocked.has(cellName(row, column)) ? "#" : "."))
      .join("");
  return [`${rows} ${columns}`, ...upTo(rows).map(line), ""].join("\n");
}

/** A file of the graph as it is on show, with its layout. */
export function drawnSource(figure: Figure): Source {
  const { graph, places } = figure;
  if (graph.kind === "summary") return graph.file;
  if (graph.kind === "board") return textSource(`${stemOf(figure)}.grid`, boardText(graph));
  const { directed, multigraph, edges } = graph;
  const nodes = graph.nodes.map((node) => {
    const place = places.get(node.id);
    return { ...node, ...(place && { x: Math.round(place.x), y: -Math.round(place.y) }) };
  });
  const text = JSON.stringify({ directed, multigraph, nodes, edges });
  return {
    ...textSource(`${stemOf(figure)}.json`, `${text}\n`),
    reading: { weighted: isWeighted(figure) },
  };
}

export const sourceOf = (figure: Figure): Source => figure.file ?? drawnSource(figure);

export function isWeighted({ graph }: Figure): boolean {
  if (graph.kind === "summary")
    return Boolean(graph.file.reading.weighted ?? graph.file.reading.weight);
  return graph.kind === "drawing" && graph.edges[0]?.weight !== undefined;
}
