// The page's engine, in Chromium, against the native program.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test, type TestContext } from "node:test";
import { buildSync } from "esbuild";
import type { Engine } from "../src/engine/engine.ts";
import type { Answer, Kind, Question, Settings } from "../src/engine/protocol.ts";
import { gallai, program, root, scratch, visit } from "./browser.ts";

type Sent<K extends Kind> = Omit<Question<K>, "bytes"> & { bytes?: string };
type Heard<K extends Kind> = Answer<K> | string;

/** Puts questions to the engine of the built page. A refusal comes back as its message. */
async function engineOf(
  context: TestContext,
): Promise<<K extends Kind>(kind: K, all: Sent<K>[]) => Promise<Heard<K>[]>> {
  const page = await visit(context);
  const { outputFiles } = buildSync({
    entryPoints: [join(root, "web/src/engine/engine.ts")],
    bundle: true,
    write: false,
    globalName: "engines",
  });
  await page.evaluate(`${outputFiles[0]?.text ?? ""}; window.engine = engines.clerk; 0`);
  return async <K extends Kind>(kind: K, all: Sent<K>[]) => {
    const heard = await page.evaluate(
      async (text) => {
        const { engine } = window as unknown as { engine: Engine };
        const answers = (JSON.parse(text) as { kind: "describe"; bytes?: string }[]).map((sent) => {
          const bytes = new Blob([
            Uint8Array.from(sent.bytes ?? "", (letter) => letter.charCodeAt(0)),
          ]);
          return engine
            .ask(sent.kind, { ...sent, bytes })
            .catch((error: unknown) => (error as Error).message);
        });
        return JSON.stringify(await Promise.all(answers));
      },
      JSON.stringify(all.map((sent) => ({ ...sent, kind }))),
    );
    return JSON.parse(heard) as Heard<K>[];
  };
}

const flagsOf = (settings: Settings): string[] =>
  Object.entries(settings).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, String(value)],
  );

/** All of a record but how it was run. */
const essence = (record: string): unknown => ({ ...(JSON.parse(record) as object), run: null });

const heardRecord = (heard: Heard<"solve"> | undefined): unknown =>
  typeof heard === "object" ? essence(heard.record) : heard;

const quick: [string, Settings][] = [
  ["geography", { certificate: true }],
  ["matching", { structure: true, roles: true, certificate: true }],
  ["cover", { certificate: true }],
];

const searches: [string, Settings][] = [
  ["geography", { explain: true }],
  ["geography", { misere: true }],
  ["geography", { grundy: true }],
  ["geography", { rule: "edge", certificate: true }],
  ["cover", { count: true }],
  ["node-kayles", {}],
  ["arc-kayles", {}],
];

/** The first 700 are small enough for every search. */
const smallCount = 700;

function seededGraph(seed: number): Question<"generate"> {
  const n = seed < smallCount ? 4 + (seed % 11) : 20 + ((seed * 7) % 110);
  const [half, side] = [n >> 1, Math.floor(Math.sqrt(n))];
  const families: [string, Record<string, number>][] = [
    ["general", { vertices: n, edges: n + (seed % 3) }],
    ["bipartite", { left: half, right: n - half + 1, edges: n + 1 }],
    ["grid", { rows: side, columns: side + 1, holes: 0.2 }],
    ["tree", { vertices: n }],
    ["cubic", { vertices: 2 * Math.min(half, 30) }],
    ["general", { vertices: n, edges: Math.floor(1.4 * n) }],
  ];
  const [family, settings] = families[seed % families.length] ?? ["", {}];
  return { family, settings, seed, to: "json" };
}

test("1,000 seeded graphs, and their records, are the program's", async (context) => {
  const ask = await engineOf(context);
  const recipes = Array.from({ length: 1000 }, (_, seed) => seededGraph(seed));
  const texts = recipes.map(({ family, settings, seed, to }) =>
    gallai("generate", family, ...flagsOf({ ...settings, seed, to })),
  );
  assert.deepEqual(
    await ask("generate", recipes),
    texts.map((text) => ({ text })),
  );

  for (const [questions, graphs] of [
    [quick, texts],
    [searches, texts.slice(0, smallCount)],
  ] as const) {
    const file = join(scratch, "graphs.json");
    writeFileSync(file, graphs.join(""));
    for (const [problem, options] of questions) {
      const native = gallai("solve", problem, file, "--json", ...flagsOf(options))
        .trimEnd()
        .split("\n");
      const heard = await ask(
        "solve",
        graphs.map((bytes) => ({ name: "graph.json", bytes, reading: {}, problem, options })),
      );
      assert.equal(native.length, graphs.length);
      native.forEach((record, seed) => assert.deepEqual(heardRecord(heard[seed]), essence(record)));
    }
  }
});

/** The program's record for a file, or its refusal. */
function natively(path: string, words: string[]): unknown {
  const run = spawnSync(program, ["solve", ...words, "--json", basename(path)], {
    cwd: dirname(path),
    encoding: "utf8",
  });
  return run.status === 0
    ? essence(run.stdout)
    : run.stderr.replace(/^gallai: error: /, "").trimEnd();
}

test("each file of the tests gives the program's record, or its refusal", async (context) => {
  const ask = await engineOf(context);
  const paths = readdirSync(join(root, "tests/cases"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".dot"))
    .map((entry) => join(entry.parentPath, entry.name));
  let records = 0;
  for (const [problem, options] of quick) {
    const heard = await ask(
      "solve",
      paths.map((path) => ({
        name: basename(path),
        bytes: readFileSync(path, "latin1"),
        reading: {},
        problem,
        options,
      })),
    );
    for (const [i, path] of paths.entries()) {
      const answer = heard[i];
      if (typeof answer === "string" && answer.includes("holds several graphs")) {
        assert.ok(gallai("solve", problem, path, "--json").trimEnd().includes("\n"));
        continue;
      }
      assert.deepEqual(
        [path, heardRecord(answer)],
        [path, natively(path, [problem, ...flagsOf(options)])],
      );
      if (typeof answer === "object") ++records;
    }
  }
  context.diagnostic(`${paths.length} files, ${records} records`);
  assert.ok(records > paths.length);
});

test("numbers beyond 32 bits, and other encodings, are read as the program reads them", async (context) => {
  const ask = await engineOf(context);
  const shared = (name: string): string =>
    readFileSync(join(root, "tests/cases/reading", name), "latin1");
  const files: [string, string, Settings][] = [
    [
      "wide.csv",
      "from,to,weight\na,b,4294967297\nb,c,3\nc,d,9007199254740993.5\nd,e,1/4294967311\n",
      { weighted: true },
    ],
    ["names.edgelist", "4294967297 1\n1 8589934593\n18446744073709551615 1\n", {}],
    ["count.col", "p edge 4294967299 1\ne 1 2\n", {}],
    ["end.col", "p edge 3 1\ne 1 4294967298\n", {}],
    ["size.mtx", "%%MatrixMarket matrix coordinate pattern general\n2 2 4294967297\n1 1\n", {}],
    ["cyrillic.csv", shared("cyrillic-1251.csv"), { encoding: "windows-1251" }],
    ["chinese.csv", shared("gbk-names.csv"), { encoding: "gbk" }],
  ];
  for (const [name, bytes, reading] of files) {
    writeFileSync(join(scratch, name), bytes, "latin1");
    for (const problem of ["matching", "geography"]) {
      const [heard] = await ask("solve", [{ name, bytes, reading, problem, options: {} }]);
      assert.deepEqual(
        heardRecord(heard),
        natively(join(scratch, name), [problem, ...flagsOf(reading)]),
      );
    }
  }
});

test("a cover that the program finds by a race of threads has the same size", async (context) => {
  const ask = await engineOf(context);
  const bytes = gallai(
    "generate",
    "general",
    "--vertices",
    "170",
    "--edges",
    "900",
    "--to",
    "json",
  );
  writeFileSync(join(scratch, "hard.json"), bytes);
  const [heard] = await ask("solve", [
    { name: "hard.json", bytes, reading: {}, problem: "cover", options: {} },
  ]);
  const sizeOf = (record: unknown): number => (record as { result: { size: number } }).result.size;
  assert.equal(sizeOf(heardRecord(heard)), sizeOf(natively(join(scratch, "hard.json"), ["cover"])));
});

test("the check takes the graphs of `gallai verify`, and catches every planted bug", async (context) => {
  const ask = await engineOf(context);
  const native = gallai(
    "verify",
    "geography-equivalence",
    "--random",
    "1000",
    "--class",
    "bipartite",
    "--seed",
    "5",
    "--json",
  );
  const { counts } = (
    JSON.parse(native) as { result: { coverage: { counts: Record<string, number> } } }
  ).result.coverage;
  const [real] = await ask("check", [{ bug: "", seed: 5, bipartite: true, first: 0, count: 1000 }]);
  assert.ok(typeof real === "object");
  assert.deepEqual([real.graphs, real.mixed, real.shrinking], [1000, counts["mixed outcomes"], []]);

  const [description] = await ask("describe", [{}]);
  assert.ok(typeof description === "object" && description.check.bugs.length > 0);
  const questions = description.check.bugs.map(({ id }) => ({
    bug: id,
    seed: 1,
    bipartite: false,
    first: 0,
    count: 20_000,
  }));
  for (const caught of await ask("check", questions)) {
    assert.ok(typeof caught === "object");
    assert.match(caught.shrinking.at(-1)?.reason ?? "", /minimax says/);
  }
});
