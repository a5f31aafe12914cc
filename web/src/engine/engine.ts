// Puts questions to the C++ in a worker.

import { fromBase64, transformed } from "../bytes.ts";
import type { Answer, Kind, Letter, Offer, Question, Reply, Source } from "./protocol.ts";

/** A question that has no answer, and why. Any `offers` are the readings to choose from. */
export class Refusal extends Error {
  readonly offers: Offer[];

  constructor(message: string, offers: Offer[] = []) {
    super(message);
    this.offers = offers;
  }
}

/** Most answers come within this time, and then a new worker need not be started. */
const graceMilliseconds = 150;

const embedded = (id: string): string => document.getElementById(id)?.textContent ?? "";

let program: Promise<WebAssembly.Module> | undefined;
let script: string | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const packed = fromBase64(embedded("wasm"));
  return WebAssembly.compile(await transformed([packed], new DecompressionStream("gzip")));
}

function newWorker(): Worker {
  script ??= URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
  return new Worker(script);
}

/** One worker, which takes its questions in turn. */
export class Engine {
  #worker: Worker | undefined;
  #idle: Promise<unknown> = Promise.resolve();

  /** Throws a Refusal, or the signal's reason if that ends the search. */
  async ask<K extends Kind>(
    kind: K,
    question: Question<K>,
    signal?: AbortSignal,
  ): Promise<Answer<K>> {
    const exchange = this.#idle.then(async () => {
      const letter = {
        program: await (program ??= compile()),
        question: { ...(question as Partial<Source>), kind },
      };
      signal?.throwIfAborted();
      return this.#exchange(letter, signal);
    });
    this.#idle = exchange.catch(() => undefined);
    const reply = await exchange;
    signal?.throwIfAborted();
    if ("crash" in reply) throw new Refusal(`the browser could not finish this (${reply.crash})`);
    if ("refusal" in reply) throw new Refusal(reply.refusal, reply.offers);
    return reply.answer as Answer<K>;
  }

  #exchange(letter: Letter, signal?: AbortSignal): Promise<Reply> {
    const worker = (this.#worker ??= newWorker());
    return new Promise((resolve) => {
      let timer: number | undefined;
      const finish = (reply: Reply): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
        if ("crash" in reply) {
          worker.terminate();
          worker.onmessage = worker.onerror = null;
          this.#worker = undefined;
        }
        resolve(reply);
      };
      const stop = (): void => {
        timer = window.setTimeout(() => finish({ crash: "stopped" }), graceMilliseconds);
      };
      signal?.addEventListener("abort", stop);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => finish(data);
      worker.onerror = ({ message }) => finish({ crash: message });
      worker.postMessage(letter);
    });
  }
}

/** Searches have a worker to themselves, so that files open and save meanwhile. */
export const searcher = new Engine();
export const clerk = new Engine();
