// Playing, long searches, and the check.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, choose, example, openText, press, says, vertex, visit } from "./browser.ts";

test("geography: the review shows the losing move, and the hint wins", async (context) => {
  const page = await visit(context);
  await example(page, "The contest's sample");
  await choose(page, "Play");
  await vertex(page, "L1").click();
  await says(page, "#turn", "Your move");
  await vertex(page, "R1").click();
  await says(page, "#turn", "The computer wins");
  await page.reload();
  await says(page, ".review", "At move 1, R1 threw away a win. Better was R2.");
  await press(page, "Show that position");
  await says(page, "#legend", "the better move");
  await press(page, "Take back");
  await press(page, "Hint");
  await says(page, "#turn", "You can win. Play R2.");
  await press(page, "R2");
  await says(page, "#turn", "You win");
  await says(page, ".review", "You made no mistake");
});

test("the Kayles games take a vertex, an edge, or its two ends", async (context) => {
  const page = await visit(context);
  await openText(page, "a b\nb c\nc d\n");
  await choose(page, "Play");
  await choose(page, "Node Kayles");
  await says(page, "#turn", "Your move");
  await vertex(page, "b").click();
  await says(page, ".review", "lost from the start");

  await choose(page, "Arc Kayles");
  await says(page, "#turn", "Your move");
  await vertex(page, "b").click();
  await vertex(page, "a").click();
  await says(page, ".review", "a - b threw away a win. Better was b - c.");
  await press(page, "Play on from there");
  await says(page, "#turn", "Your move");
  const [b, c] = [await centreOf(vertex(page, "b")), await centreOf(vertex(page, "c"))];
  await page.mouse.click((b.x + c.x) / 2, (b.y + c.y) / 2);
  await says(page, "#turn", "You win");
  await page.getByLabel("The computer begins").check();
  await says(page, "#turn", "The computer wins");
});

test("a long search can be stopped, and the page goes on", async (context) => {
  const page = await visit(context);
  await openText(page, `${".".repeat(12)}\n`.repeat(11));
  await choose(page, "Arc Kayles");
  await press(page, "Stop");
  await says(page, "#solve-status", "Stopped");
  assert.equal(await page.locator("#answer").textContent(), "");
  await choose(page, "Matching");
  await says(page, "#answer", "A maximum matching has 66 edges");
});

test("the check counts on, and a planted bug is caught and shrunk", async (context) => {
  const page = await visit(context);
  await choose(page, "Watch the check");
  await press(page, "Start");
  await says(page, "#count-graphs", /\d\d/);
  await press(page, "Stop");
  await says(page, "#check-verdict", "They agree");
  await page.locator("#bug").selectOption("exposed-only");
  await press(page, "Start");
  await says(page, "#check-verdict", /Caught.* 3 vertices and 2 edges/);
  await says(page, "#step-text", /3 vertices and 2 edges.*fast says N and minimax says P/);
  await press(page, "Open this graph in the editor");
  await says(page, "#answer", "from 1 of 3 starts");
});
