// Each of these gives the changed figure, and leaves the old one for undo.

import type { NodeLink } from "../engine/protocol.ts";
import {
  type Board,
  cellName,
  type Drawing,
  type Figure,
  isWeighted,
  type Point,
  upTo,
} from "./figure.ts";

export type DrawnFigure = Figure & { graph: Drawing };
export type BoardFigure = Figure & { graph: Board };

export const isDrawn = (figure: Figure): figure is DrawnFigure => figure.graph.kind === "drawing";
export const isBoard = (figure: Figure): figure is BoardFigure => figure.graph.kind === "board";

function changed(figure: DrawnFigure, change: Partial<NodeLink>): DrawnFigure {
  return { ...figure, file: undefined, graph: { ...figure.graph, ...change } };
}

const withoutSides = ({ graph }: DrawnFigure): NodeLink["nodes"] =>
  graph.nodes.map(({ id }) => ({ id }));

export function moved<Kind extends Figure>(figure: Kind, name: string, place: Point): Kind {
  return { ...figure, places: new Map(figure.places).set(name, place) };
}

/** The first free letter if the graph goes by letters, and otherwise the first free number. */
export function freshName({ graph }: DrawnFigure): string {
  const taken = new Set(graph.nodes.map(({ id }) => id));
  const letters = [...taken].every((name) => /^[a-z]$/.test(name))
    ? "abcdefghijklmnopqrstuvwxyz"
    : "";
  const names = [...letters.split(""), ...upTo(taken.size + 1).map(String)];
  return names.find((name) => !taken.has(name)) ?? "";
}

export function withVertex(figure: DrawnFigure, name: string, place: Point): DrawnFigure {
  return moved(changed(figure, { nodes: [...withoutSides(figure), { id: name }] }), name, place);
}

export function withoutVertex(figure: DrawnFigure, name: string): DrawnFigure {
  const { nodes, edges } = figure.graph;
  return changed(figure, {
    nodes: nodes.filter(({ id }) => id !== name),
    edges: edges.filter(({ source, target }) => source !== name && target !== name),
  });
}

/** The place of the edge, or of the arc, among the graph's edges; or -1. */
export function edgeBetween({ graph }: DrawnFigure, from: string, to: string): number {
  return graph.edges.findIndex(
    ({ source, target }) =>
      (source === from && target === to) || (!graph.directed && source === to && target === from),
  );
}

export function withEdge(figure: DrawnFigure, source: string, target: string): DrawnFigure {
  const { nodes, edges } = figure.graph;
  const sideOf = (name: string): number | undefined =>
    nodes.find(({ id }) => id === name)?.bipartite;
  return changed(figure, {
    nodes: sideOf(source) === sideOf(target) ? withoutSides(figure) : nodes,
    edges: [...edges, { source, target, ...(isWeighted(figure) && { weight: "1" }) }],
  });
}

export function withoutEdge(figure: DrawnFigure, place: number): DrawnFigure {
  return changed(figure, { edges: figure.graph.edges.filter((_, i) => i !== place) });
}

export const withDirection = (figure: DrawnFigure, directed: boolean): DrawnFigure =>
  changed(figure, { directed });

export function renamed(figure: DrawnFigure, from: string, to: string): DrawnFigure {
  const name = (old: string): string => (old === from ? to : old);
  const { nodes, edges } = figure.graph;
  const made = changed(figure, {
    nodes: nodes.map((node) => ({ ...node, id: name(node.id) })),
    edges: edges.map((edge) => ({ ...edge, source: name(edge.source), target: name(edge.target) })),
  });
  return moved(made, to, figure.places.get(from) ?? { x: 0, y: 0 });
}

export function withCellToggled(figure: BoardFigure, cell: string): BoardFigure {
  const blocked = new Set(figure.graph.blocked);
  if (!blocked.delete(cell)) blocked.add(cell);
  return { ...figure, file: undefined, graph: { ...figure.graph, blocked } };
}

export function resized(figure: BoardFigure, rows: number, columns: number): BoardFigure {
  const cells = upTo(rows).flatMap((row) => upTo(columns).map((column) => cellName(row, column)));
  const blocked = new Set(cells.filter((cell) => figure.graph.blocked.has(cell)));
  return {
    ...figure,
    file: undefined,
    origin: Math.random(),
    graph: { kind: "board", rows, columns, blocked },
  };
}
