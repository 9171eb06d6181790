// Puts the panels together, and handles what concerns them all: language, keys, and leaving.

import { checkPanel } from "./check/panel";
import { comparePanel } from "./compare/panel";
import { byId, fill, html, paragraph } from "./dom";
import { filePanel } from "./file/panel";
import { showProgress } from "./file/progress";
import { Queue } from "./file/queue";
import { received, whenDropped } from "./file/receive";
import type { Panel, Settings } from "./panel";
import { label } from "./views/parts";
import { ignoreRepeatedClicks } from "./views/steady";
import { tabs } from "./views/tabs";
import { arabic } from "./words/arabic";
import { english, type Words } from "./words/english";

function other(words: Words): Words {
  return words === english ? arabic : english;
}

function translate(words: Words): void {
  Object.assign(document.documentElement, { lang: words.locale, dir: words.direction });
  document.title = `fenlint: ${words.page.tagline}`;
  label(document.body, words);
  fill(byId("language"), other(words).name).lang = other(words).locale;
  const topics = words.about.map(([title, ...text]) =>
    html("div", {}, html("h2", {}, title), ...text.map((part) => paragraph(part))),
  );
  fill(byId("about"), ...topics);
}

/** Gives a paste or an undo to the box of the panel that is `shown`, even while the focus is on a button. */
function routeKeys(shown: () => Panel | undefined): void {
  document.addEventListener("keydown", (event) => shown()?.editor?.press(event));
  document.addEventListener("paste", (event) => {
    const [editor, text] = [shown()?.editor, event.clipboardData?.getData("text/plain")];
    if (editor && text && !editor.hasFocus) {
      event.preventDefault();
      editor.paste(text);
    }
  });
}

function run(settings: Settings, script: string): void {
  const show = tabs(byId("tabs"));
  const queue = new Queue(script, (progress) => showProgress(progress, settings.words));
  const file = filePanel(settings, queue, () => show("file"), examine);
  const check = checkPanel(settings, (text) => file.open([received(new File([text], "pasted.txt"))]));
  const compare = comparePanel(settings, queue, examine);
  const panels = { check, compare, file };
  function examine(text: string): void {
    show("check");
    check.editor.text = text;
    byId(text ? "status" : "fen").focus();
  }
  const redraw = (): void => {
    translate(settings.words);
    for (const panel of Object.values(panels)) {
      panel.draw();
    }
  };
  settings.chess960.addEventListener("change", redraw);
  byId("language").addEventListener("click", () => {
    settings.words = other(settings.words);
    redraw();
  });
  // A browser keeps a page that was left as it stands, and shows it to whoever presses Back.
  addEventListener("pagehide", () => {
    settings.chess960.checked = false;
    for (const panel of Object.values(panels)) {
      panel.forget();
    }
    show("check");
  });
  routeKeys(() => Object.entries(panels).find(([id]) => !byId(id).hidden)?.[1]);
  whenDropped((files, target) => (!byId("compare").hidden && files.length <= 2 ? compare : file).open(files, target));
  ignoreRepeatedClicks();
  redraw();
}

/** `script` is the text of the page's own script, from which it makes its worker. */
export function startPage(script: string): void {
  const preferred = navigator.languages.find((language) => /^(ar|en)\b/.test(language));
  const chess960 = byId<HTMLInputElement>("chess960");
  // Some browsers restore form controls on a reload, whatever `autocomplete` says.
  chess960.checked = false;
  const settings: Settings = { words: preferred?.startsWith("ar") ? arabic : english, chess960 };
  try {
    run(settings, script);
  } catch (error) {
    translate(settings.words);
    byId("broken").hidden = false;
    byId("app").hidden = true;
    throw error;
  }
}
