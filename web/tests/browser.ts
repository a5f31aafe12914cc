// Opens the built page in Chromium, as a file, and drives it as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

export const root = resolve(import.meta.dirname, "../..");
export const program = join(process.env.GALLAI_BUILD ?? join(root, "build"), "gallai");
export const address = pathToFileURL(join(root, "build/web/gallai.html")).href;
export const scratch = mkdtempSync(join(tmpdir(), "gallai-page-"));

export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath:
    process.env.GALLAI_CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** The page as a new visitor meets it. The test fails on any error in it, or any use of the network. */
export async function visit(
  test: TestContext,
  options: BrowserContextOptions = {},
  url = address,
): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  await page.locator("#answer .verdict").waitFor();
  return page;
}

export const vertex = (page: Page, name: string): Locator =>
  page.locator(`.spot[data-name=${JSON.stringify(name)}]`);

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();

export const choose = (page: Page, name: string): Promise<void> =>
  page.getByRole("radio", { name, exact: true }).check();

/** Waits until the element says this. */
export const says = (page: Page, selector: string, text: string | RegExp): Promise<void> =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();

export async function example(page: Page, title: string): Promise<void> {
  await page.locator("#examples").selectOption({ label: title });
  await page.locator("#title", { hasText: title }).waitFor({ state: "attached" });
}

export async function centreOf(place: Locator): Promise<{ x: number; y: number }> {
  const box = await place.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function typeIn(page: Page, text: string): Promise<void> {
  await press(page, "Open");
  await page.locator("#pasted").fill(text);
  await press(page, "Read it");
}

/** Types a graph in, and waits until it is on show. */
export async function openText(page: Page, text: string): Promise<void> {
  await typeIn(page, text);
  await page.locator("#bringing").waitFor({ state: "hidden" });
}

export async function drop(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  await page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    { name, bytes: [...bytes] },
  );
}

/** Presses the button, and gives the path of the file that arrives. */
export async function saved(page: Page, label: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const gallai = (...words: string[]): string =>
  execFileSync(program, words, { encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
