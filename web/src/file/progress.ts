// How far the worker has got. It stands at the foot of the window, where it moves nothing and is always seen.

import { byId, fill, html, prose } from "../dom";
import type { Words } from "../words/english";

export interface Progress {
  name: string;
  percent: number;
}

export function showProgress(progress: Progress | undefined, words: Words): void {
  const bar =
    progress &&
    html(
      "label",
      {},
      ...prose(words.reading(progress.name, progress.percent)),
      html("progress", { max: 100, value: progress.percent }),
    );
  fill(byId("progress"), bar).hidden = !progress;
}
