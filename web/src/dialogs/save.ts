// Takes things away: the graph, its picture, the record of its answer, and a link.

import { area, dialog, fill, input, make, menu, onPress } from "../dom.ts";
import { clerk } from "../engine/engine.ts";
import { drawnSource, isEmpty, sourceOf, stemOf } from "../graph/figure.ts";
import { linkTo } from "../graph/link.ts";
import { Job } from "../job.ts";
import { notesOf, refusalOf } from "../prose.ts";
import { pictureText } from "../stage/picture.ts";
import { scene } from "../stage/stage.ts";
import { state } from "../store.ts";
import { chosenOptions } from "../views/solve.ts";

/** Browsers refuse an address of more than 2 MB. */
const longestLink = 2_000_000;

const job = new Job(area("save-status"));

function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  // The browser may fetch it only once the person has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Runs `work`, which says in `remarks` how it went. */
function attempt(
  remarks: HTMLElement,
  work: (signal: AbortSignal) => Promise<(HTMLElement | string)[]>,
): void {
  fill(remarks);
  job.start({
    run: async (signal) => fill(remarks, ...(await work(signal))),
    failed: (error) => fill(remarks, refusalOf(error)),
  });
}

async function saveGraph(signal: AbortSignal): Promise<HTMLElement[]> {
  const [{ figure }, { value: to, selectedOptions }] = [state, menu("format")];
  if (to === "") {
    download(sourceOf(figure).name, sourceOf(figure).bytes);
    return [];
  }
  const { text, notes } = await clerk.ask("convert", { ...drawnSource(figure), to }, signal);
  download(`${stemOf(figure)}.${selectedOptions[0]?.dataset.extension ?? to}`, text);
  return notesOf(notes);
}

const quoted = (word: string): string =>
  /^[\w][\w.,-]*$/.test(word) ? word : `'./${word.replaceAll("'", `'\\''`)}'`;

async function saveRecord(signal: AbortSignal): Promise<(HTMLElement | string)[]> {
  const { figure, solve } = state;
  const source = sourceOf(figure);
  const options = { ...chosenOptions(), certificate: true };
  const { record } = await clerk.ask(
    "solve",
    { ...source, problem: solve.problem, options },
    signal,
  );
  const name = `${stemOf(figure)}-${solve.problem}.json`;
  download(name, record);
  if (!("certificate" in (JSON.parse(record) as { result: object }).result)) {
    return notesOf(["this answer has no short proof, so its record holds no certificate"]);
  }
  return [
    make(
      "p",
      {},
      `Save the graph too, as ${source.name}. Then the program confirms the record with:`,
    ),
    make("pre", {}, `gallai check ${quoted(source.name)} ${quoted(name)}`),
  ];
}

async function copyLink(): Promise<HTMLElement[]> {
  const link = await linkTo(state.figure);
  if (link.length > longestLink)
    throw new Error("this graph is too large for a link; save its file");
  const field = input("link");
  [field.hidden, field.value] = [false, link];
  field.select();
  const said = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(link))
    .then(
      () => "Copied",
      () => "Copy it from here",
    );
  const elsewhere =
    location.protocol === "file:" ? ". On another computer, paste it into this page" : "";
  return notesOf([said + elsewhere]);
}

export function setUpSaving(): void {
  const picturing = onPress("save-picture", () =>
    download(`${stemOf(state.figure)}.svg`, pictureText(scene, state.figure.title)),
  );
  onPress("save-graph", () => attempt(area("graph-remarks"), saveGraph));
  const recording = onPress("save-record", () => attempt(area("record-remarks"), saveRecord));
  onPress("copy-link", () => attempt(area("link-remarks"), copyLink));
  onPress("save", () => {
    for (const id of ["graph-remarks", "record-remarks", "link-remarks"]) fill(area(id));
    input("link").hidden = true;
    area("own-format").textContent = sourceOf(state.figure).name;
    area("record-of").textContent =
      area("problem").querySelector(":checked")?.parentElement?.textContent.trim() ?? "";
    picturing.disabled = scene.spots.length === 0;
    recording.disabled = isEmpty(state.figure);
    dialog("saving").showModal();
  });
  dialog("saving").addEventListener("close", () => job.cancel());
}
