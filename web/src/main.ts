// Puts the page together.

import { setUpBringing } from "./dialogs/bring.ts";
import { setUpSaving } from "./dialogs/save.ts";
import { announce, area, dialog, fill, make, menu, onChoice, onPress } from "./dom.ts";
import { clerk } from "./engine/engine.ts";
import { blanks, type Example, examples, opening } from "./examples.ts";
import { refusalOf } from "./prose.ts";
import { setUpFocus } from "./stage/focus.ts";
import { setUpGestures } from "./stage/gestures.ts";
import { setUpStage } from "./stage/stage.ts";
import { edit, restore, state, update, type ViewName, watch } from "./store.ts";
import { setUpChecking } from "./views/check.ts";
import { setUpEditor } from "./views/editor.ts";
import { setUpEditorKeys } from "./views/editor_keys.ts";
import { setUpPlaying } from "./views/play.ts";
import { setUpSolving } from "./views/solve.ts";

async function load(example: Example): Promise<void> {
  const figure = await example.make(example.title);
  const solve = { ...state.solve, problem: example.problem ?? state.solve.problem };
  edit(figure, { solve, view: state.view === "play" && example.problem ? "play" : "solve" });
}

function setUpExamples(): void {
  const all = [...examples, ...blanks];
  const group = (label: string, members: Example[]): HTMLElement =>
    make("optgroup", { label }, ...members.map(({ title }) => make("option", {}, title)));
  const list = menu("examples");
  list.append(group("Examples", examples), group("Begin afresh", blanks));
  list.addEventListener("change", () => {
    const chosen = all.find(({ title }) => title === list.value);
    if (chosen) load(chosen).catch((error: unknown) => announce(String(error)));
  });
  // The menu's first entry is the title of whatever is on show.
  watch(
    ({ figure }) => [figure],
    () => {
      area("title").textContent = state.figure.title;
      document.title = `${state.figure.title} · gallai`;
      list.value = "";
    },
  );
}

function setUpViews(): void {
  const showView = onChoice<ViewName>("views", (view) => update({ view }));
  watch(
    ({ view }) => [view],
    () => {
      showView(state.view);
      for (const each of document.querySelectorAll<HTMLElement>("[data-view]")) {
        each.hidden = each.dataset.view !== state.view;
      }
    },
  );
}

async function start(): Promise<void> {
  const [description, isRestored] = await Promise.all([clerk.ask("describe", {}), restore()]);
  if (!isRestored) update({ figure: await opening.make(opening.title) });
  area("version").textContent = description.version;
  area("page").inert = false;
  area("loading").hidden = true;
  setUpViews();
  setUpStage();
  setUpGestures();
  setUpFocus();
  setUpEditor();
  setUpEditorKeys();
  setUpSolving();
  setUpPlaying();
  setUpChecking(description.check);
  setUpExamples();
  setUpSaving();
  setUpBringing(description.reading);
  onPress("help", () => dialog("helping").showModal());
}

start().catch((error: unknown) => {
  area("loading").hidden = false;
  fill(
    area("loading"),
    make("p", {}, "The page could not start. It needs a browser of 2023 or later."),
    refusalOf(error),
  );
});
