// Editing by mouse, touch and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, choose, example, phone, press, says, vertex, visit } from "./browser.ts";

test("the mouse adds, joins, moves and deletes, and the answer follows", async (context) => {
  const page = await visit(context);
  await example(page, "My graph");
  const { x, y } = await centreOf(page.locator("#drawing"));
  const pull = async (
    from: { x: number; y: number },
    to: { x: number; y: number },
  ): Promise<void> => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };
  await page.mouse.click(x - 150, y);
  await page.mouse.click(x, y);
  await says(page, "#answer", "from 0 of 2 starts");
  await pull({ x: x - 150, y }, { x, y });
  await says(page, "#answer", "from 2 of 2 starts");
  await pull({ x, y }, { x: x + 150, y });
  await says(page, "#answer", "from 1 of 3 starts");
  assert.equal(await vertex(page, "b").getAttribute("data-look"), "oval");
  assert.equal(await vertex(page, "c").getAttribute("data-look"), "box");

  await choose(page, "Choose");
  await pull({ x: x + 150, y }, { x: x + 150, y: y + 100 });
  assert.ok(Math.abs((await centreOf(vertex(page, "c"))).y - y - 100) < 2);
  await vertex(page, "c").click();
  await says(page, "#answer", "Why the second player wins from c");

  await choose(page, "Erase");
  await page.mouse.click(x - 75, y);
  await says(page, "#answer", "from 2 of 3 starts");
  await vertex(page, "c").click();
  await says(page, "#answer", "from 0 of 2 starts");
  await press(page, "Undo");
  await press(page, "Undo");
  await says(page, "#answer", "from 1 of 3 starts");
  await press(page, "Redo");
  await says(page, "#answer", "from 2 of 3 starts");
});

test("a finger draws on a phone, and nothing is wider than its screen", async (context) => {
  const page = await visit(context, phone);
  await example(page, "My graph");
  const { x, y } = await centreOf(page.locator("#drawing"));
  await page.touchscreen.tap(x - 100, y);
  await page.touchscreen.tap(x, y);
  await vertex(page, "a").tap();
  await vertex(page, "b").tap();
  await says(page, "#answer", "from 2 of 2 starts");

  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const step of [50, 100]) {
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + step, y }],
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await says(page, "#answer", "from 1 of 3 starts");
  await choose(page, "Erase");
  await vertex(page, "c").tap();
  await says(page, "#answer", "from 2 of 2 starts");

  for (const view of ["Play", "Watch the check", "Draw and solve"]) {
    await choose(page, view);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      phone.viewport.width,
    );
  }
});

test("the keyboard alone edits a graph", async (context) => {
  const page = await visit(context);
  await example(page, "My graph");
  const keys = async (...all: string[]): Promise<void> => {
    for (const key of all) await page.keyboard.press(key);
  };
  await page.locator("#drawing").focus();
  await keys("n", "Shift+N", "n");
  await says(page, "#answer", "from 2 of 3 starts");
  await keys("j", "ArrowLeft", "j");
  await says(page, "#answer", "from 1 of 3 starts");
  await keys("r");
  await page.keyboard.type("middle\n");
  await page.getByRole("radio", { name: "Draw", exact: true }).press("ArrowLeft");
  await page.locator("#drawing").focus();
  await keys("Enter", "Enter");
  await says(page, "#answer", "From middle the player to move wins");
  const before = await centreOf(vertex(page, "middle"));
  await keys("Shift+ArrowUp");
  assert.ok((await centreOf(vertex(page, "middle"))).y < before.y);
  await keys("Delete");
  await says(page, "#answer", "from 0 of 2 starts");
  await keys("Control+z");
  await says(page, "#answer", "from 1 of 3 starts");
});

test("cells are blocked, and a reload keeps the board and its undo", async (context) => {
  const page = await visit(context);
  await example(page, "My board");
  await says(page, "#answer", "from 16 of 16 starts");
  await choose(page, "Block");
  await vertex(page, "1,1").click();
  await says(page, "#answer", "from 7 of 15 starts");
  await page.reload();
  await says(page, "#answer", "from 7 of 15 starts");
  await press(page, "Undo");
  await says(page, "#answer", "from 16 of 16 starts");
  await page.locator("#rows").fill("3");
  await page.keyboard.press("Tab");
  await says(page, "#answer", "from 12 of 12 starts");
});

test("each example has its answer", async (context) => {
  const page = await visit(context);
  await says(page, "#answer", "from 6 of 15 starts");
  await choose(page, "Matching");
  await says(page, "#legend", "the barrier");
  await example(page, "The contest's sample");
  await says(page, "#answer", "The first player wins from 2 starts (N): L1, R1");
  await example(page, "The Kanto map");
  await says(page, "#answer", "A minimum cover has 6 of 12 vertices");
  await example(page, "A board");
  await says(page, "#answer", "of 23 starts");
  await example(page, "1,000 random vertices");
  await says(page, "#answer", "from 480 of 1,000 starts");
  await says(page, "#summary", "50,000 edges");
  assert.equal(await page.locator(".spot").count(), 0);
});
