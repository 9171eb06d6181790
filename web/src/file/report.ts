// The report to download: plain text, with each place in the form `name:line:column` that editors can follow.

import type { FileSummary, Finding } from "fenlint/files";
import { isolated, REORDERING, RIGHT_TO_LEFT } from "../direction";
import { helpOf } from "../views/parts";
import type { Words } from "../words/english";
import { described } from "./rules";

const LEFT_TO_RIGHT_MARK = "\u200e";

export class TextReport {
  private readonly name: string;

  constructor(
    name: string,
    private readonly words: Words,
  ) {
    // Only a name that needs them gets marks of direction, since an editor may take them for a part of it.
    this.name = REORDERING.test(name) ? isolated(name) + LEFT_TO_RIGHT_MARK : name;
  }

  head({ message, notes, rules }: FileSummary): string {
    const { words } = this;
    const counts = described(rules, words).map(
      ({ severity, summary, rule, count }) =>
        `${words.page[severity]}: ${summary} (\`${rule}\`): ${words.number(count)}`,
    );
    const sentences = [message, ...notes.map((note) => note.message), ...counts];
    return `${[this.name, ...sentences.map((sentence) => this.ordered(sentence))].join("\n")}\n`;
  }

  entry({ line, column, text, diagnostic }: Finding): string {
    const { severity, rule, message, start, end } = diagnostic;
    const width = (part: string): number => [...part].length;
    const carets = " ".repeat(width(text.slice(0, start))) + "^".repeat(Math.max(1, width(text.slice(start, end))));
    const title = this.ordered(`${this.words.page[severity].toLowerCase()}: ${message} (\`${rule}\`)`);
    const lines = [inOrder(text), carets, this.ordered(helpOf(diagnostic, this.words))];
    return `\n${this.name}:${line}:${column}: ${title}\n${lines.map((part) => `  ${part}\n`).join("")}`;
  }

  /** A sentence that keeps its order in any editor, as does the code in it. */
  private ordered(sentence: string): string {
    const isRightToLeft = this.words.direction === "rtl";
    const isolating = (code: string): string => (isRightToLeft || REORDERING.test(code) ? isolated(code) : code);
    const marked = sentence.replace(/`[^`]+`/g, isolating);
    return isRightToLeft ? `\u2067${marked}\u2069` : marked;
  }
}

/** A record on one line, in which an Arabic word moves no field away from its caret. */
function inOrder(record: string): string {
  const parts = record.replace(/\p{Cc}/gu, " ").split(RIGHT_TO_LEFT);
  return parts.map((part, index) => (index % 2 ? isolated(part) : part)).join("");
}
