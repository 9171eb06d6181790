import { byId } from "../dom";

/** Makes the buttons of `list` switch panels, by pointer and by arrow keys. Gives a way to show one by its id. */
export function tabs(list: HTMLElement): (panel: string) => void {
  const all = [...list.querySelectorAll("button")];
  const panelOf = (tab: Element): string => tab.getAttribute("aria-controls") ?? "";
  const show = (panel: string): void => {
    for (const tab of all) {
      const selected = panelOf(tab) === panel;
      tab.setAttribute("aria-selected", String(selected));
      tab.tabIndex = selected ? 0 : -1;
      byId(panelOf(tab)).hidden = !selected;
    }
  };
  for (const [index, tab] of all.entries()) {
    tab.addEventListener("click", () => show(panelOf(tab)));
    tab.addEventListener("keydown", (event) => {
      const step = document.documentElement.dir === "rtl" ? -1 : 1;
      const target = { ArrowRight: index + step, ArrowLeft: index - step, Home: 0, End: -1 }[event.key];
      const next = target === undefined ? undefined : all.at(target % all.length);
      if (next) {
        event.preventDefault();
        next.focus();
        next.click();
      }
    });
  }
  show("check");
  return show;
}
