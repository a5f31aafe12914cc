// Bringing a graph in, and taking things away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  choose,
  drop,
  example,
  gallai,
  openText,
  press,
  saved,
  says,
  typeIn,
  vertex,
  visit,
} from "./browser.ts";

test("a click chooses among the readings of a file in doubt", async (context) => {
  const page = await visit(context);
  await drop(page, "pairs.csv", Buffer.from("user_id,item_id\n1,1\n2,3\n3,2\n"));
  await says(page, "#doubt pre", "user_id,item_id");
  await page.locator(".offer", { hasText: /--bipartite$/ }).click();
  await says(page, "#answer", "from 6 of 6 starts");
});

test("what the page leaves out is refused by name, and the graph stays", async (context) => {
  const page = await visit(context);
  await typeIn(page, "graph { a -- b }");
  await says(page, "#doubt", "leaves out the reading of DOT");
  await drop(page, "map.csv.gz", gzipSync("a,b\n"));
  await says(page, "#doubt", "leaves out gzip");
  await drop(page, "game.nfg", Buffer.from('NFG 1 R "" { "A" "B" } { 1 1 }\n1 -1\n'));
  await says(page, "#doubt", "leaves out matrix games");
  await press(page, "Close");
  await says(page, "#answer", "from 6 of 15 starts");
});

test("`gallai check` accepts the saved records, of a file and of a drawing", async (context) => {
  const page = await visit(context);
  const checked = async (): Promise<string> => {
    await press(page, "Save");
    const paths = [await saved(page, "Save the graph"), await saved(page, "Save the record")];
    await press(page, "Close");
    return gallai("check", ...paths);
  };
  await example(page, "The Kanto map");
  assert.match(await checked(), /^Accepted/);
  await choose(page, "Erase");
  await vertex(page, "Pallet Town").click();
  for (const problem of ["Geography", "Matching"]) {
    await choose(page, problem);
    assert.match(await checked(), /^Accepted/);
  }
});

test("names stay text in the answer, the picture, the link and the saved graph", async (context) => {
  const page = await visit(context);
  const names = ["<img src=x>", "</script><b>", "a & 'b' \"c\"", "__proto__", "名前"];
  const edges = names.slice(1).map((target, i) => ({ source: names[i], target }));
  await openText(page, JSON.stringify({ nodes: names.map((id) => ({ id })), edges }));
  await says(page, "#answer", "(P): <img src=x>");
  assert.equal(await page.locator("img").count(), 0);

  await press(page, "Save");
  const picture = readFileSync(await saved(page, "Save the picture"), "utf8");
  const labels = await page.evaluate(
    (text) =>
      [
        ...new DOMParser()
          .parseFromString(text, "image/svg+xml")
          .querySelectorAll("g > title, parsererror"),
      ].map((title) => title.textContent),
    picture,
  );
  assert.deepEqual(labels, names);
  assert.match(picture, /the first player wins/);
  await page.locator("#format").selectOption("graphml");
  assert.match(
    gallai("solve", "geography", await saved(page, "Save the graph")),
    /\(P\): <img src=x>/,
  );

  await press(page, "Copy the link");
  await says(page, "#link-remarks", "paste it into this page");
  const link = await page.locator("#link").inputValue();
  const other = await visit(context, {}, link);
  await says(other, "#answer", "(N): </script><b>, __proto__");
  await typeIn(other, link.slice(0, -20));
  await says(other, "#doubt", "The link is damaged");
});
