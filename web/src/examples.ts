// What the menu of examples offers. Three are the files of the project's own examples.

import blossoms from "../../examples/blossoms.txt";
import contest from "../../examples/contest.in";
import kanto from "../../examples/kanto.csv";
import { clerk } from "./engine/engine.ts";
import { blankFigure, type Figure, type Places, textSource } from "./graph/figure.ts";
import { readFigure } from "./graph/reading.ts";
import type { ProblemName } from "./store.ts";

export interface Example {
  title: string;
  /** The question that it is best known for. */
  problem?: ProblemName;
  make(title: string): Promise<Figure>;
}

const at = (places: Record<string, [number, number]>): Places =>
  new Map(Object.entries(places).map(([name, [x, y]]) => [name, { x, y }]));

const ofText = (name: string, text: string, places?: Places) => (title: string) =>
  readFigure(title, textSource(name, text), undefined, places);

// prettier-ignore
const blossomPlaces = at({
  a: [0, 85], b: [80, 25], c: [160, 85], d: [130, 180], e: [30, 180],
  f: [260, 150], h: [335, 75], g: [410, 150], i: [285, 255], j: [385, 255], k: [385, 350], l: [285, 350],
  m: [510, 105], n: [600, 50], o: [600, 160],
});

// prettier-ignore
const kantoPlaces = at({
  "Indigo Plateau": [0, 150], "Pewter City": [160, 0], "Viridian City": [160, 150],
  "Pallet Town": [160, 305], "Cinnabar Island": [160, 460], "Cerulean City": [520, 0],
  "Celadon City": [340, 150], "Saffron City": [520, 150], "Lavender Town": [700, 150],
  "Vermillion City": [520, 305], "Special Region": [700, 460], "Fuschia City": [340, 460],
});

const board = [".....", ".#...", "...#.", ".....", "....."].join("\n");

export const opening: Example = {
  title: "Blossoms",
  problem: "geography",
  make: ofText("blossoms.txt", blossoms, blossomPlaces),
};

export const examples: Example[] = [
  opening,
  { title: "The contest's sample", problem: "geography", make: ofText("contest.in", contest) },
  { title: "A board", problem: "geography", make: ofText("board.grid", board) },
  { title: "The Kanto map", problem: "cover", make: ofText("kanto.csv", kanto, kantoPlaces) },
  {
    title: "1,000 random vertices",
    problem: "geography",
    async make(title) {
      const settings = { left: 480, right: 520, edges: 50_000 };
      const { text } = await clerk.ask("generate", {
        family: "bipartite",
        settings,
        seed: 1,
        to: "contest",
      });
      return ofText("random.in", text)(title);
    },
  },
];

export const blanks: Example[] = [
  { title: "My graph", make: () => Promise.resolve({ ...blankFigure, origin: Math.random() }) },
  { title: "My board", make: ofText("my-board.grid", "....\n".repeat(4)) },
];
