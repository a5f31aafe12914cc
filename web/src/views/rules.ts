// Each question in a sentence or two, for someone who meets it for the first time.

import type { ProblemName } from "../store.ts";

export function rulesOf(
  { problem, edge, misere }: { problem: ProblemName; edge: boolean; misere: boolean },
  weighted: boolean,
): string {
  switch (problem) {
    case "geography":
      if (weighted) {
        return "Two players take turns to move a token to an unvisited neighbour. The mover gains the edge's weight, and may stop the game.";
      }
      return `Two players take turns to move a token along an edge. No ${edge ? "edge may be used" : "vertex may be visited"} twice, and whoever cannot move ${misere ? "wins" : "loses"}.`;
    case "matching":
      return `A matching is a set of edges that share no vertex. How ${weighted ? "heavy" : "large"} can it be?`;
    case "cover":
      return "A cover is a set of vertices that touches every edge. How small can it be? The other vertices are then a largest independent set.";
    case "node-kayles":
      return "Two players take turns to take a vertex that is not next to a taken one. Whoever cannot move loses.";
    case "arc-kayles":
      return "Two players take turns to take an edge that does not touch a taken one. Whoever cannot move loses. On a board, this is Cram.";
  }
}
