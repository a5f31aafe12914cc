// The answer, which follows every change of the graph.

import { area, button, counted, fill, input, make, onChoice, withCommas } from "../dom.ts";
import { bring } from "../dialogs/bring.ts";
import { searcher } from "../engine/engine.ts";
import type { Ends, Picture, Settings, Solution } from "../engine/protocol.ts";
import { isEmpty, isWeighted, sourceOf } from "../graph/figure.ts";
import { Job } from "../job.ts";
import { notesOf, prose, refusalOf } from "../prose.ts";
import { noPicture } from "../stage/scene.ts";
import { show } from "../stage/stage.ts";
import { isStroke } from "../stage/symbols.ts";
import { type ProblemName, state, update, watch } from "../store.ts";
import { rulesOf } from "./rules.ts";

const switches = ["edge", "misere", "grundy", "roles", "count"] as const;

/** The options of the problem on show, by their names in its description. */
export function chosenOptions(): Settings {
  const { problem, edge, misere, grundy, roles, count } = state.solve;
  if (isWeighted(state.figure)) return {};
  if (problem === "geography")
    return { rule: edge ? "edge" : "vertex", misere, grundy: grundy && !misere };
  if (problem === "matching") return { structure: true, roles };
  return problem === "cover" ? { count } : {};
}

interface Result {
  params: { algorithm?: string; weighted?: boolean };
  result: { outcomes?: string; explanation?: { starts?: { matching: Ends[] }[] } };
}

/** The solution's first line and the rest; but geography's first line gives only the sizes. */
function headed({ text, record }: Solution): [string, string] {
  const { outcomes } = (JSON.parse(record) as Result).result;
  const [first = "", ...rest] = text.split("\n");
  if (outcomes === undefined) return [first, rest.join("\n")];
  const wins = outcomes.replace(/[^N]/g, "").length;
  const least = outcomes.includes("?") ? "at least " : "";
  return [
    `The first player wins from ${least}${withCommas(wins)} of ${counted(outcomes.length, "start")}.`,
    `${rest.join("\n")}\n${first.replace(/ \(method: \w+\)/, "")}`,
  ];
}

/** Every vertex keeps its outcome, and the edges show the matching that the text of one start names. */
function overlaid(all: Picture, one: Solution): Picture {
  const named = (JSON.parse(one.record) as Result).result.explanation?.starts?.[0]?.matching;
  const own = one.picture.marks
    .filter(({ symbol }) => isStroke(symbol) || symbol === "ring")
    .map((mark) => (named && mark.symbol === "bold" ? { ...mark, edges: named } : mark));
  return { ...all, marks: [...all.marks.filter(({ symbol }) => !isStroke(symbol)), ...own] };
}

function playFrom(start: string): void {
  const { edge, misere } = state.solve;
  update({
    view: "play",
    game: { problem: "geography", edge, misere, second: false },
    match: { start, plies: [] },
  });
}

async function answer(signal: AbortSignal): Promise<void> {
  const { figure, selected, solve } = state;
  if (isEmpty(figure)) {
    show({ picture: noPicture });
    fill(area("answer"), make("p", { className: "verdict" }, "There is no vertex yet."));
    return;
  }
  const isDrawn = figure.graph.kind !== "summary";
  const question = {
    ...sourceOf(figure),
    problem: solve.problem,
    options: chosenOptions(),
    picture: isDrawn,
  };
  const all = await searcher.ask("solve", question, signal);
  const start = solve.problem === "geography" ? selected : undefined;
  const notes = notesOf([...all.notes, ...all.remarks]);
  const [verdict, details] = headed(all);
  if (start === undefined) {
    show({ picture: all.picture });
    fill(area("answer"), make("p", { className: "verdict" }, verdict), ...prose(details), ...notes);
    return;
  }

  const { params } = JSON.parse(all.record) as Result;
  const explain =
    params.weighted === true || (params.algorithm === "matching" && !solve.misere && !solve.edge);
  const one = await searcher.ask(
    "solve",
    { ...question, options: { ...question.options, start, explain } },
    signal,
  );
  const [first = "", ...rest] = one.text.split("\n");
  show({ picture: isDrawn ? overlaid(all.picture, one) : noPicture });
  fill(
    area("answer"),
    make("p", { className: "verdict" }, first),
    make(
      "div",
      { className: "row" },
      isDrawn && button("Play from here", () => playFrom(start), "primary"),
      button("All starts", () => update({ selected: undefined })),
    ),
    ...prose(rest.join("\n")),
    ...notes,
  );
}

function showControls(showProblem: (problem: ProblemName) => void): void {
  const { solve, figure, selected } = state;
  showProblem(solve.problem);
  area("solve-rules").textContent = rulesOf(solve, isWeighted(figure));
  for (const name of switches) input(`solve-${name}`).checked = solve[name];
  input("solve-grundy").disabled = solve.misere;
  for (const group of area("solve").querySelectorAll<HTMLElement>("[data-problem]")) {
    group.hidden = group.dataset.problem !== solve.problem || isWeighted(figure);
  }
  area("start-field").hidden = solve.problem !== "geography" || figure.graph.kind !== "summary";
  input("start").value = selected ?? "";
}

export function setUpSolving(): void {
  const job = new Job(area("solve-status"));
  const showProblem = onChoice<ProblemName>("problem", (problem) =>
    update({ solve: { ...state.solve, problem } }),
  );
  for (const name of switches) {
    const box = input(`solve-${name}`);
    box.addEventListener("change", () =>
      update({ solve: { ...state.solve, [name]: box.checked } }),
    );
  }
  input("start").addEventListener("change", () =>
    update({ selected: input("start").value.trim() || undefined }),
  );

  const clear = (): void => {
    show({ picture: noPicture });
    fill(area("answer"));
  };
  const failed = (error: unknown): void => {
    const { title, file } = state.figure;
    clear();
    fill(
      area("answer"),
      refusalOf(
        error,
        file &&
          (({ settings }) => bring(title, { ...file, reading: { ...file.reading, ...settings } })),
      ),
    );
  };
  watch(
    ({ view, figure, solve, selected }) => [
      view,
      figure.graph,
      figure.origin,
      solve,
      solve.problem === "geography" && selected,
    ],
    () => {
      showControls(showProblem);
      if (state.view === "solve") job.start({ run: answer, failed, slow: clear });
      else job.cancel();
    },
  );
}
