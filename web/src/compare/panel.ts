// The panel for comparing two texts or two files.

import { byId, fill } from "../dom";
import type { Editor } from "../editor/editor";
import type { Queue } from "../file/queue";
import type { Source } from "../file/source";
import { type Settings, variantOf } from "../panel";
import { SamenessChooser } from "../views/sameness";
import { type FilesPanel, filesPanel } from "./files";
import { textsPanel } from "./texts";

type Mode = "texts" | "files";

export function comparePanel(settings: Settings, queue: Queue, examine: Source["examine"]): FilesPanel {
  const sameness = new SamenessChooser(draw);
  const texts = textsPanel(settings, () => ({ ...sameness.options, variant: variantOf(settings) }));
  const files = filesPanel(settings, sameness, queue, examine);
  const switches = byId("modes").querySelectorAll("button");
  let mode: Mode = "texts";

  function show(wanted: Mode): void {
    mode = wanted;
    for (const part of byId("compare").querySelectorAll<HTMLElement>("[data-mode]")) {
      part.hidden = part.dataset.mode !== mode;
    }
    for (const each of switches) {
      each.setAttribute("aria-pressed", String(each.value === mode));
    }
  }

  function draw(): void {
    texts.draw();
    files.draw();
  }

  fill(byId("sameness"), sameness.element);
  for (const each of switches) {
    each.addEventListener("click", () => show(each.value as Mode));
  }
  show(mode);
  return {
    draw,
    get editor(): Editor | undefined {
      return mode === "texts" ? texts.editor : undefined;
    },
    open(given, target): void {
      show("files");
      files.open(given, target);
      byId("diff").focus({ preventScroll: true });
    },
    forget(): void {
      sameness.reset();
      texts.forget();
      files.forget();
      show("texts");
    },
  };
}
