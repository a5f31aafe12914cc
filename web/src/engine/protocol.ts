// The questions that the C++ of web/engine answers. Vertices go by their names.

export type Settings = Record<string, boolean | number | string | string[] | undefined>;

/** A graph's file, and the options of reading it. */
export interface Source {
  name: string;
  /** A Blob is not copied when it is posted or stored. */
  bytes: Blob;
  reading: Settings;
}

export interface NodeLink {
  directed: boolean;
  multigraph: boolean;
  nodes: { id: string; bipartite?: number; x?: number; y?: number }[];
  edges: { source: string; target: string; weight?: string }[];
}

/** An edge, or a vertex as both ends. */
export type Ends = [string, string];

export type Look = "plain" | "oval" | "box" | "diamond" | "faded" | "hexagon" | "wall";
export type Stroke = "thin" | "bold" | "doubled" | "dashed";

export interface Mark {
  symbol: Look | Stroke | "ring";
  meaning: string;
  vertices: string[];
  edges: Ends[];
}

/** Later marks cover earlier ones. A remark stands beside its vertex. */
export interface Picture {
  marks: Mark[];
  remarks: [vertex: string, remark: string][];
}

/** For the player to move: a win, a loss, a draw, or unknown. */
export type Outcome = "N" | "P" | "D" | "?";

/** A move. Of the computer's, `outcome` is what it knew of the position before it. */
export interface Ply {
  move: string;
  outcome: Outcome;
}

export interface Choice {
  move: string;
  place?: Ends;
}

export interface Review {
  mistakes: { ply: number; better: Ply }[];
  judgedAll: boolean;
}

export interface Turn {
  picture: Picture;
  choices: Choice[];
  notes: string[];
  /** Once the game is over. */
  result?: Outcome;
  advice?: Ply;
  review?: Review;
}

export interface Solution {
  text: string;
  notes: string[];
  remarks: string[];
  record: string;
  picture: Picture;
}

export interface Case {
  graph: NodeLink;
  reason: string;
  start?: string;
}

export interface ReadingOption {
  name: string;
  flag: string;
  type: "flag" | "toggle" | "whole" | "real" | "text" | "list";
  help: string;
  placeholder: string;
  choices: string[];
}

export interface Description {
  version: string;
  formats: string[];
  reading: ReadingOption[];
  check: { statement: string; bugs: { id: string; bug: string }[] };
}

/** One way to read a file whose reading is in doubt. */
export interface Offer {
  meaning: string;
  flags: string;
  settings: Settings;
}

export interface Exchanges {
  describe: { question: object; answer: Description };
  read: {
    /** Only a graph within both bounds is handed over. */
    question: Source & { mostVertices: number; mostEdges: number };
    answer: {
      vertices: number;
      edges: number;
      notes: string[];
      graph?: NodeLink;
      grid?: { rows: number; columns: number; cells: number[] };
    };
  };
  convert: { question: Source & { to: string }; answer: { text: string; notes: string[] } };
  generate: {
    question: { family: string; settings: Record<string, number>; seed: number; to: string };
    answer: { text: string };
  };
  solve: {
    question: Source & { problem: string; options: Settings; picture?: boolean };
    answer: Solution;
  };
  play: {
    question: Source & {
      problem: string;
      options: Settings;
      second: boolean;
      plies: Ply[];
      seconds: number;
      wants: "position" | "reply" | "hint" | "review";
    };
    answer: Turn;
  };
  check: {
    /** With no such `bug`, it checks the real solver. It stops at the first failure. */
    question: { bug: string; seed: number; bipartite: boolean; first: number; count: number };
    answer: { graphs: number; starts: number; mixed: number; last: Case; shrinking: Case[] };
  };
}

export type Kind = keyof Exchanges;
export type Question<K extends Kind> = Exchanges[K]["question"];
export type Answer<K extends Kind> = Exchanges[K]["answer"];

/** What the page posts to the worker. */
export interface Letter {
  program: WebAssembly.Module;
  question: { kind: Kind } & Partial<Source>;
}

/** After a `crash`, the worker is of no further use. */
export type Reply = { answer: unknown } | { refusal: string; offers?: Offer[] } | { crash: string };
