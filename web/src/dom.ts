// Building elements. Text only ever becomes a text node, so nothing that is pasted can become markup.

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

export function button(label: string, press: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, ...prose(label));
  element.addEventListener("click", press);
  return element;
}

/** `text` with what stands between backticks as code, which reads left to right in any language. */
export function prose(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part));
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
