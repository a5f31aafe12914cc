// Makes and finds elements. A string always becomes text, and never markup.

export type Child = Node | string | false | undefined;

const present = (children: Child[]): (Node | string)[] =>
  children.filter((child) => child !== false && child !== undefined);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...present(children));
}

/** The element of page.html with this id. */
export function part<Type extends Element>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} "${id}"`);
  return element;
}

export const area = (id: string): HTMLElement => part(id, HTMLElement);
export const input = (id: string): HTMLInputElement => part(id, HTMLInputElement);
export const menu = (id: string): HTMLSelectElement => part(id, HTMLSelectElement);
export const dialog = (id: string): HTMLDialogElement => part(id, HTMLDialogElement);

/** The button with this id, which from now on does that. */
export function onPress(id: string, action: () => unknown): HTMLButtonElement {
  const found = part(id, HTMLButtonElement);
  found.addEventListener("click", () => void action());
  return found;
}

export const button = (label: Child, action: () => unknown, className = ""): HTMLButtonElement =>
  make("button", { type: "button", className, onclick: () => void action() }, label);

/** Hears of a choice among the radio buttons in an element. Gives the function that shows one. */
export function onChoice<Value extends string>(
  id: string,
  choose: (value: Value) => void,
): (value: Value) => void {
  const buttons = [...area(id).querySelectorAll("input")];
  for (const each of buttons) each.addEventListener("change", () => choose(each.value as Value));
  return (value) => {
    for (const each of buttons) each.checked = each.value === value;
  };
}

export const withCommas = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;

/** Says something once, to the eye and to a screen reader. */
export function announce(text: string): void {
  fill(area("toast"), make("span", {}, text));
}
