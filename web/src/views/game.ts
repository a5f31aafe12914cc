// The game in the store, as questions to the engine, which knows its rules.

import { searcher } from "../engine/engine.ts";
import type { Ends, Mark, Ply, Question, Turn } from "../engine/protocol.ts";
import { isWeighted, sourceOf } from "../graph/figure.ts";
import { state, update } from "../store.ts";

/** For each position. Where that is too little, the computer says that it guesses. */
const thinkingSeconds = 10;

export const isPersons = (ply: number): boolean => (ply % 2 === 1) === state.game.second;

export function askTurn(
  wants: Question<"play">["wants"],
  signal: AbortSignal,
  plies = state.match.plies,
): Promise<Turn> {
  const { figure, game, match } = state;
  const variant = isWeighted(figure)
    ? {}
    : { rule: game.edge ? "edge" : "vertex", misere: game.misere };
  const { problem, second } = game;
  const options = { ...variant, start: match.start };
  return searcher.ask(
    "play",
    { ...sourceOf(figure), problem, options, second, plies, wants, seconds: thinkingSeconds },
    signal,
  );
}

export const setPlies = (plies: Ply[]): void => update({ match: { ...state.match, plies } });

/** A mark that points at a move: a ring round its vertex, or this stroke along its edge. */
export function pointing(
  turn: Turn,
  move: string,
  meaning: string,
  stroke: "doubled" | "dashed",
): Mark[] {
  const place = turn.choices.find((choice) => choice.move === move)?.place;
  if (!place) return [];
  const edges: Ends[] = [place];
  if (place[0] !== place[1]) return [{ symbol: stroke, meaning, vertices: [], edges }];
  return [
    { symbol: stroke === "doubled" ? "ring" : "diamond", meaning, vertices: [place[0]], edges: [] },
  ];
}
