// One vertex or one edge as SVG, for the stage and for a saved picture. `size` enlarges it.

import type { Point } from "../graph/figure.ts";
import type { Line, Spot } from "./scene.ts";
import {
  ink,
  lookShape,
  paper,
  radius,
  ringShape,
  shape,
  strokeColour,
  strokeShapes,
} from "./symbols.ts";

export const font = "system-ui, 'Segoe UI', Roboto, sans-serif";

const longestLabel = 22;
const longestLine = 10;
const bend = 34;

/** XML cannot hold control characters. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");

function labelOf(name: string): string {
  const letters = Array.from(printable(name));
  return letters.length > longestLabel
    ? `${letters.slice(0, longestLabel - 1).join("")}…`
    : letters.join("");
}

/** A long label breaks at the blank nearest to its middle. */
function linesOf(name: string): string[] {
  const label = labelOf(name);
  const off = (place: number): number => Math.abs(2 * place - label.length);
  const [blank] = [...label.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => off(a) - off(b));
  return blank === undefined || label.length <= longestLine
    ? [label]
    : [label.slice(0, blank), label.slice(blank + 1)];
}

export const fitsInside = (name: string): boolean =>
  name.length <= 2 || /^[\w,]{3}$|^\d+,\d+$/.test(name);

/** How far a vertex and its label reach to either side. */
export const reachOf = ({ name }: Spot): number =>
  Math.max(
    radius + 12,
    fitsInside(name) ? 0 : 3.8 * Math.max(...linesOf(name).map(({ length }) => length)),
  );

/** Text on a white ground, so that it can be read across an edge. */
function haloed(text: string, at: Point, size: number): SVGElement[] {
  const common = { ...at, "font-size": size, "text-anchor": "middle" };
  const halo = { fill: paper, stroke: paper, "stroke-width": size / 3, "stroke-linejoin": "round" };
  return [
    shape("text", { ...common, ...halo, "aria-hidden": "true" }, text),
    shape("text", { ...common, fill: ink }, text),
  ];
}

/** Round the origin. */
export function spotGlyph({ name, look, ringed, remark }: Spot): SVGElement[] {
  const parts = [
    shape("title", {}, printable(name)),
    lookShape(look),
    ...(ringed ? [ringShape()] : []),
  ];
  if (look === "wall") return parts;
  const size = name.length <= 2 ? 15 : name.length === 3 ? 12.5 : 10;
  const inside = { y: 0.35 * size, "font-size": size, "font-weight": 600, "text-anchor": "middle" };
  if (fitsInside(name))
    parts.push(
      shape("text", { ...inside, fill: look === "faded" ? "#616e7c" : ink }, printable(name)),
    );
  else
    parts.push(
      ...linesOf(name).flatMap((line, row) =>
        haloed(line, { x: 0, y: radius + (ringed ? 22 : 15) + 15 * row }, 13),
      ),
    );
  if (remark) parts.push(...haloed(remark, { x: 0, y: -radius - 7 }, 12));
  return parts;
}

/** A repeated edge bends, to each side in turn. */
function middleOf({ from, to, twins }: Line): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const side = (twins % 2 === 0 ? 1 : -1) * (from.name < to.name ? 1 : -1);
  const offset = (side * Math.ceil(twins / 2) * bend) / (Math.hypot(dx, dy) || 1);
  return { x: from.x + dx / 2 - dy * offset, y: from.y + dy / 2 + dx * offset };
}

export function linePath(line: Line, size: number): string {
  const { from, to, twins } = line;
  const reach = (55 + 15 * twins) * size;
  if (from === to) return `M${from.x},${from.y}c${-reach},${-reach} ${reach},${-reach} 0,0`;
  const middle = middleOf(line);
  return `M${from.x},${from.y}Q${middle.x},${middle.y} ${to.x},${to.y}`;
}

function arrowhead(line: Line, size: number): SVGElement {
  const { to, stroke } = line;
  const middle = middleOf(line);
  const degrees =
    line.from === to ? 135 : (Math.atan2(to.y - middle.y, to.x - middle.x) * 180) / Math.PI;
  return shape("path", {
    d: `M${-radius},0l-14,${stroke === "thin" ? "-5v10" : "-8v16"}Z`,
    fill: strokeColour(stroke),
    transform: `translate(${to.x},${to.y}) rotate(${degrees}) scale(${size})`,
  });
}

export function lineGlyph(line: Line, directed: boolean, size: number): SVGElement[] {
  const parts = strokeShapes(line.stroke, linePath(line, size), size);
  if (directed) parts.push(arrowhead(line, size));
  if (line.weight === undefined) return parts;
  const [middle, { from, to }] = [middleOf(line), line];
  const at = {
    x: (from.x + to.x + 2 * middle.x) / 4,
    y: (from.y + to.y + 2 * middle.y) / 4 + 4 * size,
  };
  return [...parts, ...haloed(line.weight, at, 12 * size)];
}
