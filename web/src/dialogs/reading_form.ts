// A field for each option of reading that the library declares.

import { fill, make } from "../dom.ts";
import type { ReadingOption, Settings } from "../engine/protocol.ts";

/** The page holds no costs of vertices. */
const leftOut = new Set(["costs", "cost"]);

function fieldFor({
  type,
  choices,
  placeholder,
}: ReadingOption): HTMLInputElement | HTMLSelectElement {
  const words = type === "flag" ? ["yes"] : type === "toggle" ? ["yes", "no"] : choices;
  if (words.length === 0)
    return make("input", { type: "text", placeholder, autocapitalize: "none" });
  return make(
    "select",
    {},
    make("option", { value: "" }, "by the file"),
    ...words.map((word) => make("option", {}, word)),
  );
}

function valueOf({ type }: ReadingOption, text: string): Settings[string] {
  if (type === "flag" || type === "toggle") return text === "yes";
  if (type === "list") return [text];
  // The library refuses what is no number, and names the option.
  return type === "text" || Number.isNaN(Number(text)) ? text : Number(text);
}

export class ReadingForm {
  readonly #fields;

  constructor(place: HTMLElement, options: ReadingOption[]) {
    this.#fields = options
      .filter(({ name }) => !leftOut.has(name))
      .map((option) => ({ option, field: fieldFor(option) }));
    const rows = this.#fields.map(({ option, field }) =>
      make("label", {}, make("span", {}, option.help, " ", make("code", {}, option.flag)), field),
    );
    fill(place, ...rows);
  }

  settings(): Settings {
    const given = this.#fields.filter(({ field }) => field.value.trim() !== "");
    return Object.fromEntries(
      given.map(({ option, field }) => [option.name, valueOf(option, field.value.trim())]),
    );
  }

  clear(): void {
    for (const { field } of this.#fields) field.value = "";
  }
}
