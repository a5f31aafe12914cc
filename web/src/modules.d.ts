// What bundle.ts supplies.

declare module "*/kanto.csv" {
  const text: string;
  export default text;
}

declare module "*/contest.in" {
  const text: string;
  export default text;
}

declare module "*/blossoms.txt" {
  const text: string;
  export default text;
}

/** Emscripten's loader for web/engine. */
declare module "gallai-engine" {
  export interface Runtime {
    FS: {
      writeFile(path: string, bytes: Uint8Array): void;
      unlink(path: string): void;
      mkdir(path: string): void;
      chdir(path: string): void;
    };
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _gallai_answer(question: number): number;
    _free(address: number): void;
  }

  export default function load(options: {
    printErr(text: string): void;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Runtime>;
}
