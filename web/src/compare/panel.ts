// The panel for comparing.

import { byId, fill } from "../dom";
import type { Editor } from "../editor/editor";
import { type Panel, type Settings, variantOf } from "../panel";
import { SamenessChooser } from "../views/sameness";
import { textsPanel } from "./texts";

export function comparePanel(settings: Settings): Panel {
  const sameness = new SamenessChooser(() => texts.draw());
  const texts = textsPanel(settings, () => ({ ...sameness.options, variant: variantOf(settings) }));
  fill(byId("sameness"), sameness.element);

  return {
    draw: texts.draw,
    get editor(): Editor {
      return texts.editor;
    },
    forget(): void {
      sameness.reset();
      texts.forget();
    },
  };
}
