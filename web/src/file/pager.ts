// The controls that choose a page of a long list.

import { button, fill, html, labelled, prose } from "../dom";

/** The numbers of items that a page may have. */
const SIZES = [10, 50, 250] as const;

/** Arabic and Persian digits lie at the same offsets in their blocks as Western ones do. */
function numberIn(text: string): number {
  return Number.parseInt(text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16)).replace(/\D/g, ""), 10);
}

export class Pager {
  readonly element: HTMLElement;
  private readonly position = html("span", { class: "note", role: "status" });
  private readonly previous = button("", () => this.turnTo(this.page - 1), { "data-words": "previous" });
  private readonly next = button("", () => this.turnTo(this.page + 1), { "data-words": "next" });
  private readonly number = html("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
  private readonly sizes = html("select", {}, ...SIZES.map((size) => html("option", {}, String(size))));
  /** The index of the first item of the page. */
  first = 0;
  total = 0;

  constructor(private readonly turned: () => void) {
    this.number.addEventListener("change", () => this.turnTo(numberIn(this.number.value) || this.page));
    this.sizes.addEventListener("change", () => this.turnTo(this.page));
    this.element = html(
      "div",
      { class: "pager" },
      html("div", { class: "actions" }, this.previous, this.next, this.position),
      html("div", { class: "choices" }, labelled("pageNumber", this.number), labelled("pageSize", this.sizes)),
    );
  }

  get size(): number {
    return Number(this.sizes.value);
  }

  /** From 1. */
  get page(): number {
    return 1 + Math.floor(this.first / this.size);
  }

  get isAtEnd(): boolean {
    return this.first + this.size >= this.total;
  }

  /** Goes to `page`, or to the nearest that there is. */
  turnTo(page: number): void {
    this.first = (Math.max(1, Math.min(page, Math.ceil(this.total / this.size))) - 1) * this.size;
    this.turned();
  }

  draw(position: string): void {
    this.element.hidden = this.total <= SIZES[0];
    this.number.value = String(this.page);
    fill(this.position, ...prose(position));
    this.previous.setAttribute("aria-disabled", String(this.first === 0));
    this.next.setAttribute("aria-disabled", String(this.isAtEnd));
  }
}
