// The scene as a file of SVG, with its legend.

import { font, lineGlyph, printable, reachOf, spotGlyph } from "./glyphs.ts";
import { boundsOf, type Scene } from "./scene.ts";
import { ink, paper, sample, shape } from "./symbols.ts";

const margin = 60;
const rowHeight = 26;
const letterWidth = 7.5;

export function pictureText(scene: Scene, title: string): string {
  const bounds = boundsOf(scene.spots);
  const reach = 10 + Math.max(0, ...scene.spots.map(reachOf));
  const [left, top] = [bounds.left - reach, bounds.top - margin];
  const legendTop = bounds.top + bounds.height + margin + rowHeight;
  const legendWidth =
    margin + letterWidth * Math.max(0, ...scene.legend.map(({ meaning }) => meaning.length));
  const width = Math.ceil(Math.max(bounds.width + 2 * reach, legendWidth));
  const height = Math.ceil(legendTop + scene.legend.length * rowHeight - top);
  const group = (x: number, y: number, parts: SVGElement[]): SVGElement =>
    shape("g", { transform: `translate(${x},${y})` }, ...parts);
  const svg = shape(
    "svg",
    { width, height, viewBox: `${left} ${top} ${width} ${height}`, "font-family": font },
    shape("title", {}, printable(title)),
    shape("rect", { x: left, y: top, width, height, fill: paper }),
    ...scene.lines.flatMap((line) => lineGlyph(line, scene.directed, 1)),
    ...scene.spots.map((spot) => group(spot.x, spot.y, spotGlyph(spot))),
    ...scene.legend.map(({ symbol, meaning }, row) =>
      group(left + 24, legendTop + row * rowHeight, [
        sample(symbol),
        shape("text", { x: 20, y: 5, "font-size": 14, fill: ink }, meaning),
      ]),
    ),
  );
  return `${new XMLSerializer().serializeToString(svg)}\n`;
}
