// How marks look. Each has a shape or an outline of its own, so colour is never the only cue. They
// are attributes, and not CSS, so that a saved picture looks the same in any program.

import type { Look, Mark, Stroke } from "../engine/protocol.ts";

export const ink = "#1f2933";
export const paper = "#ffffff";
export const radius = 18;

type Attributes = Record<string, string | number>;

export function shape(
  tag: string,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

const circle = (r: number): string =>
  `M${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0Z`;

const looks: Record<Look, Attributes> = {
  plain: { d: circle(radius - 2), fill: paper, stroke: "#52606d", "stroke-width": 1.25 },
  oval: { d: circle(radius), fill: "#cfe6fb", stroke: "#0b5fa5", "stroke-width": 3 },
  box: { d: "M-16,-16h32v32h-32Z", fill: "#ffe0b8", stroke: "#b45309", "stroke-width": 2.5 },
  hexagon: {
    d: "M-21,0L-10.5,-18H10.5L21,0L10.5,18H-10.5Z",
    fill: "#c8efd9",
    stroke: "#0a7448",
    "stroke-width": 2.5,
  },
  diamond: {
    d: "M-22,0L0,-22L22,0L0,22Z",
    fill: paper,
    stroke: ink,
    "stroke-width": 1.5,
    "stroke-dasharray": "5 3",
  },
  faded: {
    d: circle(radius - 2),
    fill: "#f0f2f4",
    stroke: "#7b8794",
    "stroke-width": 1.5,
    "stroke-dasharray": "2 4",
  },
  wall: {
    d: "M-22,-22h44v44h-44ZM-22,0L0,-22M-22,22L22,-22M0,22L22,0",
    fill: "#616e7c",
    stroke: "#3e4c59",
    "stroke-width": 1.5,
  },
};

/** The lines of each stroke, from the lowest. */
const strokes: Record<Stroke, { colour: string; width: number; dashes?: number[] }[]> = {
  thin: [{ colour: "#8793a0", width: 1.5 }],
  bold: [{ colour: ink, width: 5.5 }],
  doubled: [
    { colour: "#0a7448", width: 9 },
    { colour: paper, width: 3.5 },
  ],
  dashed: [{ colour: "#8793a0", width: 1.5, dashes: [6, 5] }],
};

export const isStroke = (symbol: Mark["symbol"]): symbol is Stroke => symbol in strokes;

export const lookShape = (look: Look): SVGElement =>
  shape("path", { ...looks[look], "stroke-linejoin": "round" });

export const ringShape = (): SVGElement =>
  shape("circle", { r: radius + 8, fill: "none", stroke: ink, "stroke-width": 2 });

export const strokeColour = (stroke: Stroke): string => strokes[stroke][0]?.colour ?? ink;

export const strokeShapes = (stroke: Stroke, d: string, size = 1): SVGElement[] =>
  strokes[stroke].map(({ colour, width, dashes }) =>
    shape("path", {
      d,
      fill: "none",
      stroke: colour,
      "stroke-width": width * size,
      ...(dashes && { "stroke-dasharray": dashes.map((dash) => dash * size).join(" ") }),
    }),
  );

/** A mark's sample for a legend, about 22 units across and round the origin. */
export function sample(symbol: Mark["symbol"]): SVGElement {
  if (isStroke(symbol)) return shape("g", {}, ...strokeShapes(symbol, "M-11,0H11", 0.8));
  const parts = symbol === "ring" ? [lookShape("plain"), ringShape()] : [lookShape(symbol)];
  return shape("g", { transform: `scale(${symbol === "ring" ? 0.38 : 0.45})` }, ...parts);
}
