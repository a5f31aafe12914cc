// A link holds the graph's file after its "#", which a browser sends to no server.

import { fromBase64, toBase64, transformed } from "../bytes.ts";
import type { Source } from "../engine/protocol.ts";
import { drawnSource, type Figure } from "./figure.ts";

const marker = "#graph=";

export const isLink = (text: string): boolean => /^(\w+:\S*)?#graph=\S*$/.test(text.trim());

/** A line of JSON and then the file's bytes, deflated, in the base 64 of URLs. */
export async function linkTo(figure: Figure): Promise<string> {
  const { name, reading, bytes } = drawnSource(figure);
  const head = `${JSON.stringify({ title: figure.title, name, reading })}\n`;

  const packed = toBase64(await transformed([head, bytes], new CompressionStream("deflate")));
  const code = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.href.replace(/#.*/, "") + marker + code;
}

export async function linkedFile(link: string): Promise<{ title: string; file: Source }> {
  try {
    const code = link.slice(link.indexOf(marker) + marker.length).trim();
    const packed = fromBase64(code.replaceAll("-", "+").replaceAll("_", "/"));
    const whole = await transformed([packed], new DecompressionStream("deflate"));
    const end = whole.indexOf("\n".charCodeAt(0));
    const head = JSON.parse(new TextDecoder().decode(whole.slice(0, end))) as Record<
      string,
      unknown
    >;
    const reading = { ...(head.reading as Source["reading"]) };
    return {
      title: String(head.title),
      file: { name: String(head.name), reading, bytes: new Blob([whole.slice(end + 1)]) },
    };
  } catch (cause) {
    throw new Error("the link is damaged or cut short; ask for it again, or for the graph's file", {
      cause,
    });
  }
}
