// The moves so far, and what the review says of them.

import { button, make } from "../dom.ts";
import type { Review } from "../engine/protocol.ts";
import { state } from "../store.ts";
import { isPersons, setPlies } from "./game.ts";

export type Mistake = Review["mistakes"][number];

export function movesOf(review?: Review): HTMLElement {
  const items = state.match.plies.map(({ move, outcome }, ply) => {
    const isMistake = review?.mistakes.some((mistake) => mistake.ply === ply) ?? false;
    const isGuess = !isPersons(ply) && outcome === "?";
    return make(
      "li",
      { className: isMistake ? "mistake" : "" },
      make("span", { className: "who" }, isPersons(ply) ? "You" : "Computer"),
      make("bdi", {}, move),
      isMistake && make("em", {}, "the mistake"),
      isGuess && make("em", {}, "a guess: too large to solve"),
    );
  });
  return make("ol", { className: "moves", ariaLabel: "The moves" }, ...items);
}

/** `lost` says whether the game has ended in the person's defeat. */
export function reviewOf(
  review: Review,
  lost: boolean,
  showMistake: (mistake: Mistake) => void,
): HTMLElement {
  const { plies } = state.match;
  const told = review.mistakes.flatMap((mistake) => [
    make(
      "p",
      {},
      `At move ${mistake.ply + 1}, `,
      make("b", {}, plies[mistake.ply]?.move),
      ` threw away a ${mistake.better.outcome === "N" ? "win" : "draw"}. Better was `,
      make("b", {}, mistake.better.move),
      ".",
    ),
    make(
      "div",
      { className: "row" },
      button("Show that position", () => showMistake(mistake)),
      button("Play on from there", () => setPlies(plies.slice(0, mistake.ply))),
    ),
  ]);
  const faultless = lost
    ? "You made no mistake: this game was lost from the start."
    : "You made no mistake.";
  return make(
    "div",
    { className: "review" },
    make("h3", {}, "Review"),
    ...told,
    !review.judgedAll && make("p", {}, "Some of your positions were too large to judge."),
    review.judgedAll && told.length === 0 && make("p", {}, faultless),
  );
}
