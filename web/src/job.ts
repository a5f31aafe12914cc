// Work that the next piece of work replaces, and that the person can stop.

import { button, fill, make } from "./dom.ts";

/** Quicker work shows no sign of itself, so that the page does not flicker. */
const patienceMilliseconds = 300;

export interface Work {
  run(signal: AbortSignal): Promise<void>;
  failed(error: unknown): void;

  /** What is on show is out of date, and its successor is slow to come. */
  slow?(): void;
}

export class Job {
  readonly #status: HTMLElement;
  #controller = new AbortController();

  /** `status` is where it shows the time and the button to stop. */
  constructor(status: HTMLElement) {
    this.#status = status;
  }

  cancel(): void {
    this.#controller.abort();
    fill(this.#status);
  }

  start(work: Work): void {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    const began = performance.now();
    const clock = make("span", { className: "clock", ariaHidden: "true" });
    const stop = button("Stop", () => {
      this.cancel();
      const again = button("Try again", () => this.start(work));
      fill(this.#status, make("span", {}, "Stopped, with no answer."), again);
      again.focus();
    });
    const timer = setInterval(() => {
      if (signal.aborted) return;
      clock.textContent = `${Math.floor((performance.now() - began) / 1000)} s`;
      if (stop.isConnected) return;
      fill(this.#status, make("span", { className: "working" }, "Working"), clock, stop);
      work.slow?.();
    }, patienceMilliseconds);
    void work
      .run(signal)
      .catch((error: unknown) => {
        if (!signal.aborted) work.failed(error);
      })
      .finally(() => {
        clearInterval(timer);
        if (!signal.aborted) fill(this.#status);
      });
  }
}

/** A pause, for the eye to follow. Throws if the signal has ended the work meanwhile. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
