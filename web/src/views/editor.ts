// The tools that change the graph.

import { announce, area, counted, dialog, input, onChoice, onPress, part } from "../dom.ts";
import * as edits from "../graph/edits.ts";
import { type Figure, longestSide, mostEdges, mostVertices, type Point } from "../graph/figure.ts";
import { springPlaces } from "../graph/layout.ts";
import { focusOn } from "../stage/focus.ts";
import { type Gestures, listen } from "../stage/gestures.ts";
import { show, svg } from "../stage/stage.ts";
import { edit, redo, state, undo, update, watch } from "../store.ts";

type Tool = "choose" | "draw" | "erase" | "block";

const toolsFor: Record<Figure["graph"]["kind"], Tool[]> = {
  drawing: ["choose", "draw", "erase"],
  board: ["choose", "block"],
  summary: ["choose"],
};

const advice: Record<Exclude<Tool, "choose">, string> = {
  draw: "Tap the paper for a vertex. Drag from a vertex, or tap two, for an edge.",
  erase: "Tap a vertex or an edge to delete it.",
  block: "Tap a cell to block it, or to free it.",
};

let tool: Tool = "choose";

/** The first of two vertices to join. */
let loose: string | undefined;

function hold(name: string | undefined): void {
  loose = name;
  show({ selected: loose ?? state.selected });
}

function commit(figure: edits.DrawnFigure): boolean {
  const { nodes, edges } = figure.graph;
  const fits = nodes.length <= mostVertices && edges.length <= mostEdges;
  if (fits) edit(figure);
  else
    announce(
      `The page draws up to ${counted(mostVertices, "vertex", "vertices")} and ${counted(mostEdges, "edge")}.`,
    );
  return fits;
}

/** Gives the new vertex's name. It is joined to `neighbour`, if there is one. */
export function addVertex(at: Point, neighbour?: string): string | undefined {
  if (!edits.isDrawn(state.figure)) return undefined;
  const name = edits.freshName(state.figure);
  const figure = edits.withVertex(state.figure, name, at);
  return commit(neighbour === undefined ? figure : edits.withEdge(figure, neighbour, name))
    ? name
    : undefined;
}

/** Deletes a vertex, or blocks or frees a cell. */
export function remove(name: string): void {
  const { figure } = state;
  if (edits.isBoard(figure)) edit(edits.withCellToggled(figure, name));
  else if (edits.isDrawn(figure)) edit(edits.withoutVertex(figure, name));
}

/** The second call joins the two vertices, or parts them if they were joined. */
export function joinBy(name: string): void {
  const [{ figure }, from] = [state, loose];
  if (!edits.isDrawn(figure)) return;
  hold(from === undefined ? name : undefined);
  if (from === undefined || from === name) return;
  const place = edits.edgeBetween(figure, from, name);
  commit(place < 0 ? edits.withEdge(figure, from, name) : edits.withoutEdge(figure, place));
}

export function deselect(): void {
  hold(undefined);
  update({ selected: undefined });
}

export function carry(name: string, to: Point, done: boolean): void {
  if (!edits.isDrawn(state.figure)) return;
  const figure = edits.moved(state.figure, name, to);
  if (done) edit(figure);
  else show({ figure });
}

function pull(from: string, to: string | Point): void {
  const { figure } = state;
  if (!edits.isDrawn(figure) || from === to) return;
  if (typeof to !== "string") addVertex(to, from);
  else if (edits.edgeBetween(figure, from, to) < 0) commit(edits.withEdge(figure, from, to));
}

function choose(name: string): void {
  const { graph } = state.figure;
  if (graph.kind === "board" && graph.blocked.has(name)) return;
  update({ selected: name === state.selected ? undefined : name });
}

const gesturesOf: Record<Tool, Gestures> = {
  choose: { tapVertex: choose, tapPaper: deselect, carry },
  draw: { tapVertex: joinBy, tapPaper: (at) => void addVertex(at, loose), pull },
  erase: {
    tapVertex: remove,
    tapEdge(_, place) {
      if (edits.isDrawn(state.figure)) edit(edits.withoutEdge(state.figure, place));
    },
    carry,
  },
  block: { tapVertex: remove },
};

export function askName(old: string): void {
  const { figure } = state;
  if (!edits.isDrawn(figure)) return;
  const field = input("new-name");
  const check = (): void => {
    const name = field.value.trim();
    const isTaken = name !== old && figure.graph.nodes.some(({ id }) => id === name);
    field.setCustomValidity(
      name === "" ? "A vertex needs a name." : isTaken ? "Another vertex has this name." : "",
    );
  };
  field.value = old;
  field.oninput = check;
  check();
  part("naming-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    dialog("naming").close();
    const name = field.value.trim();
    if (name !== old)
      edit(edits.renamed(figure, old, name), {
        selected: state.selected === old ? name : undefined,
      });
    focusOn(name);
  };
  dialog("naming").showModal();
  field.select();
}

function setUpShapeControls(): void {
  const sides = [input("rows"), input("columns")] as const;
  for (const side of sides) {
    side.max = String(longestSide);
    side.addEventListener("change", () => {
      if (!edits.isBoard(state.figure) || !sides.every((each) => each.reportValidity())) return;
      edit(edits.resized(state.figure, sides[0].valueAsNumber, sides[1].valueAsNumber));
    });
  }
  const directed = input("directed");
  directed.addEventListener("change", () => {
    if (edits.isDrawn(state.figure)) edit(edits.withDirection(state.figure, directed.checked));
  });
  onPress("tidy", () => {
    const { figure } = state;
    if (edits.isDrawn(figure))
      edit({ ...figure, places: springPlaces(figure.graph), origin: Math.random() });
  });
  watch(
    ({ figure }) => [figure.graph],
    () => {
      const { graph } = state.figure;
      area("tools").dataset.kind = graph.kind;
      directed.checked = graph.kind === "drawing" && graph.directed;
      if (graph.kind === "board")
        [sides[0].valueAsNumber, sides[1].valueAsNumber] = [graph.rows, graph.columns];
    },
  );
}

export function setUpEditor(): void {
  const showTool = onChoice<Tool>("tool", (chosen) => {
    tool = chosen;
    refresh();
  });
  const undoing = onPress("undo", undo);
  const redoing = onPress("redo", redo);
  const renaming = onPress("rename", () => {
    if (state.selected !== undefined) askName(state.selected);
  });

  function refresh(): void {
    const { graph } = state.figure;

    svg.dataset.tool = state.view;
    if (state.view !== "solve") return;
    if (graph.kind === "drawing" && graph.nodes.length === 0) tool = "draw";
    if (!toolsFor[graph.kind].includes(tool)) tool = "choose";
    svg.dataset.tool = tool;
    showTool(tool);
    listen(gesturesOf[tool]);
    area("advice").textContent = adviceNow();
    undoing.disabled = state.past.length === 0;
    redoing.disabled = state.future.length === 0;
    renaming.disabled = state.selected === undefined;
    loose = undefined;
    show({ figure: state.figure, selected: state.selected, targets: [] });
  }

  setUpShapeControls();
  watch(({ view, figure, selected, solve }) => [view, figure, selected, solve.problem], refresh);
}

function adviceNow(): string {
  const { kind } = state.figure.graph;
  if (kind === "summary") return "";
  if (tool !== "choose") return advice[tool];
  const more = kind === "board" ? "Choose Block to change the board." : "Drag a vertex to move it.";
  return state.solve.problem === "geography"
    ? `Tap a vertex to see why it wins or loses. ${more}`
    : more;
}
