// Where the vertices of a graph stand when it arrives.

import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { NodeLink } from "../engine/protocol.ts";
import { type Places, type Point, upTo } from "./figure.ts";

export const edgeLength = 90;

/** With more vertices on a side, the edges between two rows are a blur. */
const longestRow = 10;

/** The file's own positions, scaled so that neighbours neither touch nor lie far apart. */
function givenPlaces({ nodes }: NodeLink): Places | undefined {
  const given = nodes.flatMap(({ id, x, y }) =>
    x === undefined || y === undefined ? [] : [{ id, x, y: -y }],
  );
  const gaps = given
    .map((a) =>
      Math.min(...given.map((b) => (a === b ? Infinity : Math.hypot(a.x - b.x, a.y - b.y)))),
    )
    .sort((a, b) => a - b);
  const usual = gaps[gaps.length >> 1];
  if (usual === undefined || !(usual > 0 && usual < Infinity)) return undefined;
  const scale = usual > edgeLength / 2 && usual < 2 * edgeLength ? 1 : edgeLength / usual;
  return new Map(given.map(({ id, x, y }) => [id, { x: scale * x, y: scale * y }]));
}

function twoRows({ nodes }: NodeLink): Places | undefined {
  const rows = [0, 1].map((side) => nodes.filter((node) => node.bipartite === side));
  if (rows.some((row) => row.length === 0 || row.length > longestRow)) return undefined;
  return new Map(
    rows.flatMap((row, side) =>
      row.map(({ id }, i): [string, Point] => [
        id,
        { x: (i - (row.length - 1) / 2) * edgeLength, y: side * 2 * edgeLength },
      ]),
    ),
  );
}

interface Body extends Point {
  id: string;
}

interface Spring {
  source: Body;
  target: Body;
}

/** Springs along the edges. The `turn` varies where on a spiral each vertex begins. */
function settled({ nodes, edges }: NodeLink, turn: number): { bodies: Body[]; springs: Spring[] } {
  const bodies = nodes.map(({ id }, i) => {
    const [distance, angle] = [30 * Math.sqrt(i + 0.5), i * (2.4 + 0.7 * turn)];
    return { id, x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
  });
  const named = new Map(bodies.map((body) => [body.id, body]));
  const springs = edges.flatMap((edge) => {
    const [source, target] = [named.get(edge.source), named.get(edge.target)];
    return source && target && source !== target ? [{ source, target }] : [];
  });
  // Strong repulsion at first lets the graph unfold.
  const repulsion = forceManyBody().strength(-1400);
  const simulation = forceSimulation(bodies)
    .force("springs", forceLink(springs).distance(edgeLength).iterations(3))
    .force("repulsion", repulsion)
    .force("x", forceX().strength(0.04))
    .force("y", forceY().strength(0.07))
    .stop();
  simulation.alphaDecay(0.005).tick(120);
  repulsion.strength(-750);
  simulation
    .force("room", forceCollide(edgeLength / 2))
    .alphaDecay(0.04)
    .tick(100);
  return { bodies, springs };
}

function crossings(springs: Spring[]): number {
  const side = ({ source: a, target: b }: Spring, c: Point): number =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const parts = (one: Spring, other: Spring): boolean =>
    side(one, other.source) * side(one, other.target) < 0;
  return (
    springs.reduce((sum, a) => sum + springs.filter((b) => parts(a, b) && parts(b, a)).length, 0) /
    2
  );
}

/** The least tangled of some tries. Their number keeps the work near that for 150 vertices. */
export function springPlaces(graph: NodeLink): Places {
  const count = Math.min(8, Math.ceil(150 / (graph.nodes.length + 1)));
  const tries = upTo(count).map((turn) => settled(graph, turn - 1));
  const tangles = tries.map(({ springs }) => crossings(springs));
  const best = tries[tangles.indexOf(Math.min(...tangles))];
  return new Map(best?.bodies.map(({ id, x, y }) => [id, { x, y }]));
}

export const placesFor = (graph: NodeLink): Places =>
  givenPlaces(graph) ?? twoRows(graph) ?? springPlaces(graph);
