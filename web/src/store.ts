// All that the page remembers. It is saved in the browser at each change.

import { get, set } from "idb-keyval";
import { announce } from "./dom.ts";
import type { Case, Ply } from "./engine/protocol.ts";
import { blankFigure, type Figure } from "./graph/figure.ts";

export type ViewName = "solve" | "play" | "check";
export type GameName = "geography" | "node-kayles" | "arc-kayles";
export type ProblemName = GameName | "matching" | "cover";

export interface State {
  figure: Figure;
  past: Figure[];
  future: Figure[];
  view: ViewName;
  selected: string | undefined;
  solve: {
    problem: ProblemName;
    edge: boolean;
    misere: boolean;
    grundy: boolean;
    roles: boolean;
    count: boolean;
  };
  game: { problem: GameName; edge: boolean; misere: boolean; second: boolean };
  match: { start?: string; plies: Ply[] };
  check: { bug: string; seed: number; bipartite: boolean };
  tally: { graphs: number; starts: number; mixed: number; last?: Case; shrinking: Case[] };
}

export const noMatch: State["match"] = { plies: [] };
export const noTally: State["tally"] = { graphs: 0, starts: 0, mixed: 0, shrinking: [] };

/** Its number goes up whenever State changes its form. */
const key = "gallai-state-1";
const mostUndos = 200;

export let state: Readonly<State> = {
  figure: blankFigure,
  past: [],
  future: [],
  view: "solve",
  selected: undefined,
  solve: {
    problem: "geography",
    edge: false,
    misere: false,
    grundy: false,
    roles: false,
    count: false,
  },
  game: { problem: "geography", edge: false, misere: false, second: false },
  match: noMatch,
  check: { bug: "", seed: 1, bipartite: true },
  tally: noTally,
};

const listeners: (() => void)[] = [];
let canSave = true;

/** Calls `listener` now, and whenever one of the values that `parts` gives is another object. */
export function watch(parts: (state: State) => unknown[], listener: () => void): void {
  let seen = parts(state);
  listeners.push(() => {
    const now = parts(state);
    if (now.every((value, i) => value === seen[i])) return;
    seen = now;
    listener();
  });
  listener();
}

function cannotSave(): void {
  if (canSave)
    announce("This browser keeps nothing for the page, so save your graph before a reload.");
  canSave = false;
}

export function update(change: Partial<State>): void {
  state = { ...state, ...change };
  if (canSave) set(key, state).catch(cannotSave);
  for (const listener of listeners) listener();
}

/** Says whether there was anything to restore. */
export async function restore(): Promise<boolean> {
  try {
    const saved = await get<State>(key);
    state = saved ?? state;
    return saved !== undefined;
  } catch {
    cannotSave();
    return false;
  }
}

/** A game and a selection outlast a change of layout, but not of the graph. */
function turnTo(figure: Figure, change: Partial<State>): void {
  const other = figure.graph !== state.figure.graph;
  update({ figure, ...(other && { match: noMatch, selected: undefined }), ...change });
}

/** A step that can be undone. */
export function edit(figure: Figure, change: Partial<State> = {}): void {
  turnTo(figure, { past: [...state.past, state.figure].slice(-mostUndos), future: [], ...change });
}

export function undo(): void {
  const figure = state.past.at(-1);
  if (figure)
    turnTo(figure, { past: state.past.slice(0, -1), future: [...state.future, state.figure] });
}

export function redo(): void {
  const figure = state.future.at(-1);
  if (figure)
    turnTo(figure, { past: [...state.past, state.figure], future: state.future.slice(0, -1) });
}
