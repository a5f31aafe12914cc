// The library's texts and refusals, set as paragraphs.

import { button, make } from "./dom.ts";
import { Refusal } from "./engine/engine.ts";
import type { Offer } from "./engine/protocol.ts";

/** A longer block with no heading, such as the edges of a large matching, scrolls by itself. */
const mostLines = 14;

/** A message begins in lower case, after the program's name. A file's name keeps its case. */
export const sentence = (text: string): string =>
  text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()).replace(/(?<![.?])$/, ".");

/** The text, in which an edge such as "a -- b" stays on one line. */
const unbroken = (text: string): (HTMLElement | string)[] =>
  text
    .split(/(\S{1,12} (?:--|==) \S{1,12})/)
    .map((piece, i) => (i % 2 === 0 ? piece : make("span", { className: "edge" }, piece)));

function paragraph(line: string): HTMLElement {
  const className = line.startsWith(" ") ? "indented" : "";
  const [, label, rest = line.trim()] = /^([^:.]{1,80}:)( .*|)$/.exec(line.trim()) ?? [];
  return make("p", { className }, label !== undefined && make("b", {}, label), ...unbroken(rest));
}

export function prose(text: string): HTMLElement[] {
  return text
    .split("\n\n")
    .map((block) => block.split("\n").filter((line) => line !== ""))
    .filter((lines) => lines.length > 0)
    .map((lines) =>
      lines.length > mostLines && !lines[0]?.endsWith(":")
        ? make("div", { className: "block long", tabIndex: 0 }, lines.join("\n"))
        : make("div", { className: "block" }, ...lines.map(paragraph)),
    );
}

export const notesOf = (notes: string[]): HTMLElement[] =>
  notes.map((note) => make("p", { className: "note" }, sentence(note)));

/** The cause, the file's first rows if it gives them, and a button for each reading on offer. */
export function refusalOf(error: unknown, choose?: (offer: Offer) => unknown): HTMLElement {
  const [cause = "", ...more] = (error instanceof Error ? error.message : String(error)).split(
    "\n",
  );
  const rows = more.filter((line) => line.startsWith("  | ")).map((line) => line.slice(4));
  const offers = error instanceof Refusal && choose ? error.offers : [];
  const offered = (offer: Offer): HTMLElement =>
    button(
      make("span", {}, sentence(offer.meaning), make("code", {}, offer.flags)),
      () => choose?.(offer),
      "offer",
    );
  return make(
    "div",
    { className: "refusal", role: "alert" },
    make("p", {}, sentence(cause)),
    rows.length > 0 && make("pre", {}, rows.join("\n")),
    offers.length > 0 && make("p", {}, make("b", {}, "Which is meant?")),
    ...offers.map(offered),
  );
}
