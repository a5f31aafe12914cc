// Runs the C++, away from the page's own thread.

import load, { type Runtime } from "gallai-engine";
import type { Letter, Reply } from "./protocol.ts";

let started: Promise<Runtime> | undefined;

async function start(program: WebAssembly.Module): Promise<Runtime> {
  const runtime = await new Promise<Runtime>((resolve, reject) => {
    load({
      // Emscripten warns that a browser has no `ulimit`, which is no fault.
      printErr: console.info,
      instantiateWasm: (imports, done) => {
        WebAssembly.instantiate(program, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
  // In an empty folder, a file may have any name.
  runtime.FS.mkdir("/files");
  runtime.FS.chdir("/files");
  return runtime;
}

async function reply({ program, question: { bytes, ...question } }: Letter): Promise<Reply> {
  const runtime = await (started ??= start(program));
  if (question.name && bytes) {
    runtime.FS.writeFile(question.name, new Uint8Array(await bytes.arrayBuffer()));
  }
  const address = runtime.stringToNewUTF8(JSON.stringify(question));
  const text = runtime.UTF8ToString(runtime._gallai_answer(address));
  runtime._free(address);
  if (question.name && bytes) runtime.FS.unlink(question.name);
  return JSON.parse(text) as Reply;
}

addEventListener("message", ({ data }: MessageEvent<Letter>) => {
  void reply(data)
    .catch((error: unknown) => ({ crash: error instanceof Error ? error.message : "no cause" }))
    .then((made) => postMessage(made));
});
