// A game against perfect play.

import { announce, area, button, fill, input, make, onChoice, onPress } from "../dom.ts";
import type { Outcome, Turn } from "../engine/protocol.ts";
import { isEmpty, isWeighted } from "../graph/figure.ts";
import { Job, pause } from "../job.ts";
import { notesOf, refusalOf } from "../prose.ts";
import { listen } from "../stage/gestures.ts";
import { noPicture, pairKey } from "../stage/scene.ts";
import { show } from "../stage/stage.ts";
import { type GameName, noMatch, type State, state, update, watch } from "../store.ts";
import { carry } from "./editor.ts";
import { askTurn, isPersons, pointing, setPlies } from "./game.ts";
import { type Mistake, movesOf, reviewOf } from "./review.ts";
import { rulesOf } from "./rules.ts";

/** Long enough to see one's own move before the reply. */
const replyMilliseconds = 250;

/** More moves than these are found sooner on the drawing than in a list. */
const mostListed = 12;

const hints: Record<Outcome, string> = {
  N: "You can win. Play",
  D: "You can draw. Play",
  P: "Every move loses against perfect play. Try",
  "?": "This is too large to solve. Try",
};

const howToMove: Record<GameName, string> = {
  geography: "Tap a highlighted vertex.",
  "node-kayles": "Tap a highlighted vertex to take it.",
  "arc-kayles": "Tap a highlighted edge, or its two ends, to take it.",
};

const job = new Job(area("play-status"));
const hinting = onPress("hint", () => begin(hint));
const reviewing = onPress("review", () => begin(review));
const undoing = onPress("take-back", () => setPlies(state.match.plies.slice(0, lastOwnPly())));

function lastOwnPly(): number {
  return state.match.plies.findLastIndex((_, ply) => isPersons(ply));
}

function begin(run: (signal: AbortSignal) => Promise<void>): void {
  job.start({
    run,
    failed(error) {
      say("");
      fill(area("game"), refusalOf(error));
    },
  });
}

function say(verdict: string, advice = ""): void {
  area("turn").textContent = verdict;
  area("advice").textContent = `${verdict} ${advice}`;
}

function move(name: string): void {
  setPlies([...state.match.plies, { move: name, outcome: "?" }]);
}

/** Lets the person tap one of the turn's moves. An edge takes one tap, or one on each end. */
function offer({ choices }: Turn): void {
  const moves = new Map(
    choices.flatMap(({ move, place }) => (place ? [[pairKey(...place), move]] : [])),
  );
  let held: string | undefined;
  const tryMove = (u: string, v: string): boolean => {
    const found = moves.get(pairKey(u, v));
    if (found !== undefined) move(found);
    return found !== undefined;
  };
  listen({
    carry,
    tapEdge: ({ from, to }) => void tryMove(from.name, to.name),
    tapVertex(name) {
      if (tryMove(held ?? name, name)) return;
      held = name !== held && choices.some(({ place }) => place?.includes(name)) ? name : undefined;
      if (state.game.problem === "arc-kayles") show({ selected: held });
      else announce(`${name} is no legal move.`);
    },
  });
  show({ targets: choices.flatMap(({ place }) => (place ? [place] : [])) });
}

function listOf({ choices }: Turn): HTMLElement {
  const listed = choices.filter(({ place }) => !place || choices.length <= mostListed);
  const buttons = listed.map((choice) =>
    button(choice.move, () => {
      area("turn").focus({ preventScroll: true });
      move(choice.move);
    }),
  );
  return make(
    "div",
    { className: "row choices", role: "group", ariaLabel: "Legal moves" },
    ...buttons,
  );
}

async function hint(signal: AbortSignal): Promise<void> {
  const turn = await askTurn("hint", signal);
  if (!turn.advice) return;
  const marks = [...turn.picture.marks, ...pointing(turn, turn.advice.move, "the hint", "doubled")];
  show({ picture: { ...turn.picture, marks } });
  say(`${hints[turn.advice.outcome]} ${turn.advice.move}.`);
}

async function showMistake({ ply, better }: Mistake, signal: AbortSignal): Promise<void> {
  const { plies } = state.match;
  const turn = await askTurn("position", signal, plies.slice(0, ply));
  const marks = [
    ...turn.picture.marks,
    ...pointing(turn, plies[ply]?.move ?? "", "your move", "dashed"),
    ...pointing(turn, better.move, "the better move", "doubled"),
  ];
  listen({ carry, tapPaper: refresh, tapVertex: refresh });
  show({ picture: { ...turn.picture, marks }, targets: [] });
  area("advice").textContent = `This is the position before move ${ply + 1}. Tap it to go back.`;
  area("advice").scrollIntoView({ block: "nearest" });
}

async function review(signal: AbortSignal): Promise<void> {
  const turn = await askTurn("review", signal);
  if (!turn.review) return;
  const lost = turn.result !== undefined && endingOf(turn.result) === "P";
  const told = reviewOf(turn.review, lost, (mistake) =>
    begin((later) => showMistake(mistake, later)),
  );
  fill(area("game"), listOf(turn), told, movesOf(turn.review));
}

/** The outcome for the person, from that for the player to move. */
function endingOf(result: Outcome): Outcome {
  if (isPersons(state.match.plies.length) || result === "D") return result;
  return result === "N" ? "P" : "N";
}

async function advance(signal: AbortSignal): Promise<void> {
  const { plies } = state.match;
  const turn = await askTurn("position", signal);
  show({ picture: turn.picture });
  fill(area("game"), movesOf(), ...notesOf(turn.notes));
  if (turn.result) {
    say(
      { N: "You win.", P: "The computer wins.", D: "It is a draw.", "?": "" }[
        endingOf(turn.result)
      ],
    );
    await review(signal);
  } else if (isPersons(plies.length)) {
    say("Your move.", howToMove[state.game.problem]);
    area("game").prepend(listOf(turn));
    offer(turn);
    hinting.disabled = false;
    reviewing.disabled = lastOwnPly() < 0;
  } else {
    say("The computer is to move.");
    const [{ advice }] = await Promise.all([
      askTurn("reply", signal),
      pause(replyMilliseconds, signal),
    ]);
    signal.throwIfAborted();
    if (advice) setPlies([...plies, advice]);
  }
}

function placeToken(start: string): void {
  const { graph } = state.figure;
  if (graph.kind !== "board" || !graph.blocked.has(start)) update({ match: { start, plies: [] } });
}

function refresh(): void {
  const { figure, game, match, view } = state;
  job.cancel();
  if (view !== "play") return;
  hinting.disabled = reviewing.disabled = true;
  undoing.disabled = lastOwnPly() < 0;
  listen({ carry });
  show({
    figure,
    selected: undefined,
    targets: [],
    ...(match.plies.length === 0 && { picture: noPicture }),
  });
  const needsStart = game.problem === "geography" && match.start === undefined;
  const hasBoard = figure.graph.kind !== "summary" && !isEmpty(figure);
  if (hasBoard && !needsStart) {
    begin(advance);
    return;
  }
  fill(area("game"));
  if (hasBoard) listen({ carry, tapVertex: placeToken });
  say(
    hasBoard
      ? "Tap the vertex where the token starts."
      : "To play, draw a graph or open a small one.",
  );
}

export function setUpPlaying(): void {
  const change = (part: Partial<State["game"]>): void =>
    update({ game: { ...state.game, ...part }, match: { ...state.match, plies: [] } });
  const showGame = onChoice<GameName>("game-name", (problem) => change({ problem }));
  const switches = ["edge", "misere", "second"] as const;
  for (const name of switches) {
    input(`play-${name}`).addEventListener("change", () =>
      change({ [name]: input(`play-${name}`).checked }),
    );
  }
  onPress("new-game", () => update({ match: { ...noMatch } }));
  watch(
    ({ game, figure }) => [game, figure.graph],
    () => {
      const [{ game }, weighted] = [state, isWeighted(state.figure)];
      showGame(game.problem);
      for (const name of switches) input(`play-${name}`).checked = game[name];
      area("play-variants").hidden = game.problem !== "geography" || weighted;
      area("play-rules").textContent = rulesOf(game, weighted);
    },
  );
  watch(({ view, game, match, figure }) => [view, game, match, figure.graph], refresh);
  watch(
    ({ figure }) => [figure.places],
    () => {
      if (state.view === "play") show({ figure: state.figure });
    },
  );
}
