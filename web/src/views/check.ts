// The main check at work: the claim's own cases, test and shrinker, some graphs at a time.

import { area, counted, fill, input, make, menu, onPress, withCommas } from "../dom.ts";
import { searcher } from "../engine/engine.ts";
import type { Case, Description } from "../engine/protocol.ts";
import { blankFigure, sourceOf } from "../graph/figure.ts";
import { drawnFigure } from "../graph/reading.ts";
import { pause } from "../job.ts";
import { refusalOf, sentence } from "../prose.ts";
import { listen } from "../stage/gestures.ts";
import { noPicture } from "../stage/scene.ts";
import { show } from "../stage/stage.ts";
import { edit, noTally, state, update, watch } from "../store.ts";

/** One graph of each batch is on show for at least so long. */
const frameMilliseconds = 250;
const shrinkMilliseconds = 600;

/** Batches grow by half, so that the first graphs pass one by one, and the later ones by hundreds. */
const batchAfter = (graphs: number): number => Math.min(1 + Math.floor(graphs / 2), 1000);

let work = new AbortController();
let isRunning = false;
let onShow = blankFigure;

const sizeOf = ({ graph }: Case): string =>
  `${counted(graph.nodes.length, "vertex", "vertices")} and ${counted(graph.edges.length, "edge")}`;

function begin(run: (signal: AbortSignal) => Promise<void>, running = false): void {
  work.abort();
  const { signal } = (work = new AbortController());
  isRunning = running;
  showTally();
  run(signal).catch((error: unknown) => {
    if (signal.aborted) return;
    isRunning = false;
    showTally();
    fill(area("check-verdict"), refusalOf(error));
  });
}

/** With the real solver's outcomes, and a ring round the start where the two methods differ. */
async function showCase(
  { graph, start }: Case,
  caption: string,
  signal: AbortSignal,
): Promise<void> {
  const figure = drawnFigure("Counterexample", graph);
  const question = { ...sourceOf(figure), problem: "geography", options: {}, picture: true };
  const { picture } = await searcher.ask("solve", question, signal);
  if (start !== undefined)
    picture.marks.push({
      symbol: "ring",
      meaning: "where the two disagree",
      vertices: [start],
      edges: [],
    });
  show({ figure: (onShow = figure), picture });
  area("advice").textContent = caption;
}

async function showStep(step: number, signal: AbortSignal): Promise<void> {
  const { shrinking } = state.tally;
  const shown = shrinking[step];
  if (!shown) return;
  const stage = step === 0 ? "As it was found" : `Step ${step} of ${shrinking.length - 1}`;
  await showCase(shown, `${stage}: ${sizeOf(shown)}.`, signal);
  input("step").valueAsNumber = step;
  area("step-text").textContent = `${stage}: ${sizeOf(shown)}. ${sentence(shown.reason)}`;
}

async function run(signal: AbortSignal): Promise<void> {
  while (state.tally.shrinking.length === 0) {
    const { graphs, starts, mixed } = state.tally;
    const [batch] = await Promise.all([
      searcher.ask("check", { ...state.check, first: graphs, count: batchAfter(graphs) }, signal),
      pause(frameMilliseconds, signal),
    ]);
    signal.throwIfAborted();
    update({
      tally: {
        ...batch,
        graphs: graphs + batch.graphs,
        starts: starts + batch.starts,
        mixed: mixed + batch.mixed,
      },
    });
    await showLast(signal);
  }
  for (const step of state.tally.shrinking.keys()) {
    await showStep(step, signal);
    await pause(shrinkMilliseconds, signal);
  }
}

async function showLast(signal: AbortSignal): Promise<void> {
  const { last, graphs } = state.tally;
  if (last) return showCase(last, `Graph ${withCommas(graphs)}: ${sizeOf(last)}.`, signal);
  show({ figure: blankFigure, picture: noPicture });
  area("advice").textContent = "Press Start, and the graphs under test will pass by here.";
}

function verdictNow(): string {
  const { tally, check } = state;
  const [found, least] = [tally.shrinking[0], tally.shrinking.at(-1)];
  if (found && least) {
    const shrunk =
      found === least
        ? `It has ${sizeOf(found)}, and cannot be shrunk`
        : `It shrinks from ${sizeOf(found)} to ${sizeOf(least)}`;
    return `Caught, on graph ${withCommas(tally.graphs)}. ${shrunk}.`;
  }
  if (tally.graphs === 0) return "";
  if (check.bug === "") return "They agree on every start so far.";
  return `Not caught so far.${check.bipartite ? " Some bugs show only on odd cycles, which bipartite graphs lack." : ""}`;
}

function showTally(): void {
  const { graphs, starts, mixed, shrinking } = state.tally;
  const counts = { graphs, starts, mixed, failures: Math.min(1, shrinking.length) };
  for (const [name, count] of Object.entries(counts))
    area(`count-${name}`).textContent = withCommas(count);
  if (area("check-verdict").textContent !== verdictNow())
    area("check-verdict").textContent = verdictNow();
  area("run").textContent =
    shrinking.length > 0 ? "Run again" : isRunning ? "Stop" : graphs > 0 ? "Go on" : "Start";
  area("running-count").textContent =
    graphs === 0
      ? ""
      : `${counted(graphs, "graph")}: ${shrinking.length > 0 ? "the last one fails" : "all agree"}`;
  area("shrinking").hidden = shrinking.length === 0;
  input("step").max = String(shrinking.length - 1);
}

function rest(): void {
  const steps = state.tally.shrinking.length;
  begin((signal) => (steps > 0 ? showStep(steps - 1, signal) : showLast(signal)));
}

export function setUpChecking({ bugs }: Description["check"]): void {
  menu("bug").append(...bugs.map(({ id, bug }) => make("option", { value: id }, bug)));
  area("check-settings").addEventListener("change", () => {
    if (!input("seed").reportValidity()) return;
    const check = {
      bug: menu("bug").value,
      seed: input("seed").valueAsNumber,
      bipartite: input("bipartite").checked,
    };
    update({ check, tally: noTally });
  });
  onPress("run", () => {
    const isOver = state.tally.shrinking.length > 0;
    if (isOver) update({ tally: noTally });
    if (isRunning && !isOver) rest();
    else begin(run, true);
  });
  input("step").addEventListener("input", () => {
    const step = input("step").valueAsNumber;
    begin((signal) => showStep(step, signal));
  });
  onPress("adopt", () =>
    edit(onShow, {
      view: "solve",
      solve: { ...state.solve, problem: "geography", edge: false, misere: false },
    }),
  );
  watch(({ tally }) => [tally], showTally);
  watch(
    ({ view, check }) => [view, check],
    () => {
      const { bug, seed, bipartite } = state.check;
      [menu("bug").value, input("seed").valueAsNumber, input("bipartite").checked] = [
        bug,
        seed,
        bipartite,
      ];
      work.abort();
      if (state.view !== "check") return;
      listen({});
      show({ selected: undefined, targets: [] });
      rest();
    },
  );
}
