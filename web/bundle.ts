// Puts the engine, the scripts and the style into one HTML file. scripts/web runs it.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";

const folder = "../build/web";

/** It must be small enough to send by mail. */
const mostBytes = 4_000_000;

async function bundled(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    loader: { ".csv": "text", ".in": "text", ".txt": "text" },
  });
  return outputFiles.map((file) => file.text).join("");
}

const script = await bundled("src/main.ts");
const parts: Record<string, string> = {
  style: `<style>${await bundled("src/page.css")}</style>`,
  hash: createHash("sha256").update(script).digest("base64"),
  wasm: gzipSync(readFileSync(`${folder}/engine/engine.wasm`), { level: 9 }).toString("base64"),
  worker: await bundled("src/engine/worker.ts", {
    alias: { "gallai-engine": `${folder}/engine/engine.js` },
  }),
  script: `<script>${script}</script>`,
};
const page = readFileSync("src/page.html", "utf8").replace(
  /<!-- (\w+) -->|@(\w+)@/g,
  (_, element?: string, text?: string) => parts[element ?? text ?? ""] ?? "",
);

const bytes = Buffer.byteLength(page);
if (bytes > mostBytes) throw new Error(`the page has ${bytes} bytes; the limit is ${mostBytes}`);
writeFileSync(`${folder}/gallai.html`, page);
console.log(`build/web/gallai.html: ${(bytes / 1e6).toFixed(2)} MB`);
