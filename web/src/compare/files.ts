// Comparing two files, row by row.

import { isolated } from "../direction";
import { button, byId, fill, html } from "../dom";
import type { Queue } from "../file/queue";
import { type Received, whenChosen } from "../file/receive";
import type { Reading, Source } from "../file/source";
import { type Panel, type Settings, variantOf } from "../panel";
import { banner } from "../views/parts";
import type { SamenessChooser } from "../views/sameness";
import { holdStill } from "../views/steady";
import type { Label } from "../words/english";
import { ComparedFiles } from "./rows";

/** The place for one of the two files. */
class Slot {
  readonly element: HTMLElement;
  private readonly name = html("p");
  content: Received | undefined;

  constructor(words: Label, take: (files: Received[], target: Node) => void) {
    const choose = button("", () => chooser.click(), { "data-words": words, class: "primary" });
    const chooser = html("input", { id: words, type: "file", autocomplete: "off", multiple: "", hidden: "" });
    this.element = html("div", { class: "card drop" }, choose, chooser, this.name);
    whenChosen(chooser, (files) => take(files, this.element));
  }

  draw({ words }: Settings): void {
    const { file, obstacle } = this.content ?? {};
    if (file) {
      banner(this.name, obstacle ? "error" : "neutral", isolated(file.name), obstacle ? words.obstacles[obstacle] : "");
    } else {
      fill(this.name, words.page.dropOne).className = "";
    }
  }
}

export interface FilesPanel extends Panel {
  /** Takes two files, or one for the place that holds `target`, and otherwise for the first that is free. */
  open(files: Received[], target: Node): void;
}

export function filesPanel(
  settings: Settings,
  sameness: SamenessChooser,
  queue: Queue,
  examine: Source["examine"],
): FilesPanel {
  const slots = [new Slot("chooseFirst", open), new Slot("chooseSecond", open)] as const;
  let compared: ComparedFiles | undefined;
  /** The options under which that was started. */
  let started = "";
  let replay: Reading["replay"];
  let closing = new AbortController();
  fill(byId("slots"), ...slots.map(({ element }) => element));

  function close(): void {
    closing.abort();
    closing = new AbortController();
    compared = undefined;
    fill(byId("diff"));
  }

  /** Makes a change that takes away the button which asked for it. */
  function restart(change: () => void): void {
    holdStill();
    change();
    byId("diff").focus({ preventScroll: true });
  }

  function start(file: File, other: File): ComparedFiles {
    const [reading, closed] = [{ variant: variantOf(settings), replay }, closing.signal];
    const source = { file, other, reading, settings, queue, examine, closed, left: closed };
    const files = new ComparedFiles(source, sameness.options, {
      loosen: (by) => restart(() => sameness.choose(by)),
      playGames: () =>
        restart(() => {
          replay = "final";
          draw();
        }),
    });
    fill(byId("diff"), files.element);
    return files;
  }

  function draw(): void {
    const options = JSON.stringify([sameness.options, variantOf(settings), replay]);
    if (options !== started) {
      started = options;
      close();
    }
    const [a, b] = slots.map(({ content }) => (content?.obstacle ? undefined : content?.file));
    compared ??= a && b && start(a, b);
    compared?.draw();
    for (const slot of slots) {
      slot.draw(settings);
    }
  }

  function open([first, second]: Received[], target: Node): void {
    if (second) {
      [slots[0].content, slots[1].content] = [first, second];
    } else if (first) {
      const aimedAt = slots.find(({ element }) => element.contains(target));
      (aimedAt ?? slots[slots[0].content ? 1 : 0]).content = first;
    }
    replay = undefined;
    close();
    draw();
    byId("diff-status")?.scrollIntoView({ block: "nearest" });
  }

  return {
    draw,
    open,
    forget(): void {
      for (const slot of slots) {
        slot.content = undefined;
      }
      close();
      draw();
    },
  };
}
