// Brings a graph in: from a file that is picked, dropped or pasted, or from a link.

import { area, dialog, fill, input, onPress, part } from "../dom.ts";
import type { ReadingOption, Source } from "../engine/protocol.ts";
import { textSource } from "../graph/figure.ts";
import { isLink, linkedFile } from "../graph/link.ts";
import { readFigure } from "../graph/reading.ts";
import { Job } from "../job.ts";
import { refusalOf } from "../prose.ts";
import { edit, state } from "../store.ts";
import { ReadingForm } from "./reading_form.ts";

/** The engine has 2 GB in all, for the file, its graph and the work. */
const mostMegabytes = 200;

interface Arrival {
  title: string;
  file: Source;
}

const box = dialog("bringing");
const pasted = part("pasted", HTMLTextAreaElement);
const job = new Job(area("bring-status"));

/** The file that the dialog is about, unless text has been typed since. */
let held: Arrival | undefined;

function hold(arrival: Arrival | undefined): void {
  held = arrival;
  area("held").textContent = arrival?.file.name ?? "";
}

function reveal(): void {
  if (!box.open) box.showModal();
}

/** A name that is neither a path nor "-", which would be standard input. */
const plainName = (name: string): string => name.replace(/[/\0]|^[-.]*$/g, "_").slice(-120);

/** The dialog opens only if the file is slow to read, is refused, or is in doubt. */
function receive(arrive: () => Promise<Arrival>): void {
  let arrival: Arrival | undefined;
  fill(area("doubt"));
  job.start({
    async run(signal) {
      const { title, file } = (arrival = await arrive());
      const figure = await readFigure(title, { ...file, name: plainName(file.name) }, signal);
      edit(figure, { view: state.view === "check" ? "solve" : state.view });
      box.close();
    },
    slow: reveal,
    failed(error) {
      const refused = arrival;
      const refusal = refusalOf(
        error,
        refused &&
          (({ settings }) =>
            bring(refused.title, {
              ...refused.file,
              reading: { ...refused.file.reading, ...settings },
            })),
      );
      reveal();
      fill(area("doubt"), refusal);
      refusal.scrollIntoView({ block: "nearest" });
      refusal.querySelector("button")?.focus();
    },
  });
}

export function bring(title: string, file: Source): void {
  receive(() => Promise.resolve({ title, file }));
}

export function setUpBringing(options: ReadingOption[]): void {
  const form = new ReadingForm(area("reading-form"), options);
  const withForm = ({ title, file }: Arrival): Arrival => ({
    title,
    file: { ...file, reading: form.settings() },
  });

  function bringText(text: string): void {
    hold(undefined);
    pasted.value = text;
    if (isLink(text)) receive(() => linkedFile(text));
    else
      receive(() =>
        Promise.resolve(withForm({ title: "Pasted graph", file: textSource("pasted.txt", text) })),
      );
  }

  function bringFile(file: File): void {
    pasted.value = "";
    hold(undefined);
    receive(async () => {
      if (file.size > mostMegabytes * 1e6)
        throw new Error(`${file.name} is larger than the page's limit of ${mostMegabytes} MB`);
      const arrival = {
        title: file.name,
        file: { name: file.name, bytes: new Blob([await file.arrayBuffer()]), reading: {} },
      };
      hold(arrival);
      return withForm(arrival);
    });
  }

  function followLink(): void {
    const { hash } = location;
    if (!isLink(hash)) return;
    // A reload must not bring the link's graph back over later work.
    history.replaceState(null, "", location.href.replace(/#.*/, ""));
    receive(() => linkedFile(hash));
  }

  onPress("open", () => {
    // The file on show can be read again in another way.
    const { title, file } = state.figure;
    hold(file && pasted.value === "" ? { title, file } : undefined);
    fill(area("doubt"));
    reveal();
  });
  onPress("pick", () => input("file").click());
  onPress("read", () => {
    const again = held;
    if (again) receive(() => Promise.resolve(withForm(again)));
    else bringText(pasted.value);
  });
  pasted.addEventListener("input", () => hold(undefined));
  box.addEventListener("close", () => {
    job.cancel();
    form.clear();
  });
  input("file").addEventListener("change", () => {
    const file = input("file").files?.[0];
    if (file) bringFile(file);
    input("file").value = "";
  });

  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const isTyping =
      event.target instanceof Element &&
      event.target.closest("textarea, input[type=text], input[type=number]");
    if (!file && (isTyping || !text)) return;
    event.preventDefault();
    if (file) bringFile(file);
    else if (text) bringText(text);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", followLink);
  followLink();
}
