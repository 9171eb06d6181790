// The report to download: plain text, with each place in the form `name:line:column` that editors can follow.

import type { FileSummary, Finding } from "fenlint/files";

export function reportHead(name: string, { message, notes }: FileSummary): string {
  return `${[name, message, ...notes.map((note) => note.message)].join("\n")}\n`;
}

export function reportEntry(name: string, { line, column, text, diagnostic }: Finding): string {
  const { severity, rule, message, plainHelp, start, end } = diagnostic;
  const width = (part: string): number => [...part].length;
  const carets = " ".repeat(width(text.slice(0, start))) + "^".repeat(Math.max(1, width(text.slice(start, end))));
  const record = text.replace(/\p{Cc}/gu, " ");
  return `\n${name}:${line}:${column}: ${severity} ${rule}\n  ${message}\n  ${record}\n  ${carets}\n  ${plainHelp}\n`;
}
