import { type RuleCount, type RuleInfo, rules } from "fenlint/files";
import type { Words } from "../words/english";

/** Each rule that fired, with its entry in the catalogue. */
export function described(counts: RuleCount[], { locale }: Words): (RuleCount & RuleInfo)[] {
  const catalogue = new Map(rules({ locale }).map((info) => [info.rule, info]));
  return counts.map((counted) => ({ ...counted, ...(catalogue.get(counted.rule) as RuleInfo) }));
}
