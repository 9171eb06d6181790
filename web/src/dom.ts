// Building elements. Text only ever becomes a text node, so nothing that is pasted can become markup.

import { directionOf, RIGHT_TO_LEFT } from "./direction";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number>;

export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

function build<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

export function html<T extends keyof HTMLElementTagNameMap>(
  tag: T,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[T] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

export function button(
  label: string,
  press: (event: MouseEvent) => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, ...prose(label));
  element.addEventListener("click", press);
  return element;
}

/** A checkbox whose label is the page's text of the name `words`. */
export function checkbox(
  words: string,
  changed?: (isOn: boolean) => void,
): { element: HTMLElement; input: HTMLInputElement } {
  const input = html("input", { type: "checkbox", autocomplete: "off" });
  input.addEventListener("change", () => changed?.(input.checked));
  return { input, element: html("label", { class: "option" }, input, html("span", { "data-words": words })) };
}

/** `control` after its label, which is the page's text of the name `words`. */
export function labelled(words: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "option labelled" }, html("span", { "data-words": words }), control);
}

/** Pasted text, for use inside `code`. Words that read right to left are set apart, so they are not drawn backwards. */
export function verbatim(text: string): Child[] {
  return text.split(RIGHT_TO_LEFT).map((part, index) => (index % 2 ? html("bdi", { dir: "rtl" }, part) : part));
}

/** A FEN, or a part of one. */
export function code(text: string, className = ""): HTMLElement {
  return html("code", { class: className, translate: "no" }, ...verbatim(text));
}

/** The name of a file, a column or a command, in the order in which any other program would show it. */
function name(text: string): HTMLElement {
  return html("code", { class: "name", dir: directionOf(text), translate: "no" }, text);
}

function withCode(text: string, draw: (quoted: string) => HTMLElement): Child[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? draw(part) : part));
}

/** A sentence with names between backticks. */
export function prose(text: string): Child[] {
  return withCode(text, name);
}

/** A sentence with parts of a FEN between backticks. */
export function quoting(text: string): Child[] {
  return withCode(text, code);
}

export function paragraph(text: string, className = ""): HTMLElement {
  return html("p", { class: className }, ...prose(text));
}

/** Calls `show` while the pointer or the focus is on `element`, and `hide` when it leaves. */
export function whileOn(element: Element, show: () => void, hide: () => void): void {
  element.addEventListener("pointerenter", show);
  element.addEventListener("focusin", show);
  element.addEventListener("pointerleave", hide);
  element.addEventListener("focusout", hide);
}
