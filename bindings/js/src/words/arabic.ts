// Everything about one FEN in Arabic, phrased from the facts of the engine's documents.

import type * as wire from "../wire.js";
import { advice, diagnostic, hint, related } from "./arabic-findings.js";
import { RULE_SUMMARIES } from "./arabic-summaries.js";
import { COLORS, codes, count, FIELDS, justPassed, TO_COLORS, the } from "./arabic-terms.js";
import { code, FIVEFOLD, sentences, THREEFOLD, type Words } from "./words.js";

const WINGS: Record<string, string> = { kingside: "القصير", queenside: "الطويل" };

/** More changed squares than this are only named. */
const MOST_CHANGES_DESCRIBED = 4;

const cannotHavePassed = (square: string | null): string => `لا يمكن أن يكون بيدق قد مرّ بالمربع ${code(square)} للتو`;

function rights(white: string[], black: string[], variant: wire.Variant): string {
  if (white.length + black.length === 0) {
    return "لا يحق التبييت لأي من اللاعبين";
  }
  const of = (names: string[]): string =>
    names.length > 0
      ? `التبييت ${names.map((name) => WINGS[name] ?? `برخ العمود ${code(name)}`).join(" و")}`
      : "لا تبييت";
  return `للأبيض: ${of(white)}؛ للأسود: ${of(black)}${variant === "chess960" ? " (شطرنج 960)" : ""}`;
}

function meaning({ name, args, impossible }: wire.Field, variant: wire.Variant): string {
  if (!args) {
    return "تتعذر قراءته";
  }
  if ("color" in args) {
    return `الدور ${TO_COLORS[args.color]}`;
  }
  if ("square" in args) {
    return args.square ? (impossible ? cannotHavePassed : justPassed)(args.square) : "لم يُذكر أي مربع";
  }
  if ("number" in args) {
    const since = `${args.number > 0 ? count(args.number, "halfmove") : "لا نقلات"} منذ آخر أسر أو نقلة بيدق`;
    return name === "fullmove" ? `النقلة رقم ${args.number}` : since;
  }
  const { white, black } = args;
  return typeof white === "number" || typeof black === "number"
    ? `للأبيض ${count(Number(white), "man")}، وللأسود ${count(Number(black), "man")}`
    : rights(white, black, variant);
}

function boards(changes: wire.ChangedSquare[]): string {
  if (changes.length > MOST_CHANGES_DESCRIBED) {
    return `تختلف الرقعتان في ${count(changes.length, "square", "genitive")}: ${codes(changes.map(({ square }) => square))}`;
  }
  const man = (piece: wire.Piece | null): string => (piece ? `عليه ${the(piece.role, piece.color)}` : "فارغ");
  const each = changes.map(({ square, a, b }) => `${code(square)} (${man(a)} في الأول، و${man(b)} في الثاني)`);
  return `تختلف الرقعتان في ${each.join(" و")}`;
}

function difference({ field, args, squares }: wire.Difference): string {
  switch (args.case) {
    case "men":
      return boards(args.changes);
    case "side":
      return `الدور ${TO_COLORS[args.a]} في الأول، و${TO_COLORS[args.b]} في الثاني`;
    case "other-rooks":
      return `يختلف ${codes([args.a, args.b])} في حق التبييت بالرخ على ${codes(squares)}`;
    case "same-rooks":
      return `يعني ${codes([args.a, args.b])} الرخاخ نفسها`;
    case "capture":
      return `يختلف ${codes([args.a, args.b])} في أخذ قانوني بالتجاوز على ${codes(squares)}`;
    case "convention":
      return `لا يتيح ${code(args.a)} ولا ${code(args.b)} أخذًا قانونيًا، فلا يختلفان إلا في عُرف الكتابة`;
    case "impossible-square":
      return `لا يتيح ${code(args.a)} ولا ${code(args.b)} أي أخذ؛ وذِكر مربع لم يمرّ به بيدق للتو خطأ`;
    case "counter":
      return `${FIELDS[field]} ${args.a ?? "غير مكتوب"} في الأول، و${args.b ?? "غير مكتوب"} في الثاني`;
    case "spelling": {
      const [a, b] = [args.a, args.b].map((text) => (text ? code(text) : "غياب الحقل"));
      return `${a} و${b} معناهما واحد في حقل ${FIELDS[field]}`;
    }
    case "separator":
      return `يختلف النص المجاور لحقل ${FIELDS[field]}`;
    case "operations":
      return "تختلف عمليات EPD التي بعد الحقول";
  }
}

function repetition({ occurrences, occurrencesAsText }: wire.AfterMoves): string {
  const times = `ظهرت هذه الوضعية حتى الآن ${count(occurrences, "time", "object")}`;
  return sentences(
    occurrences === 2 && "ظهرت هذه الوضعية مرة واحدة من قبل.",
    occurrences >= THREEFOLD && occurrences < FIVEFOLD && `${times}، فيجوز طلب التعادل بالتكرار.`,
    occurrences >= FIVEFOLD && `${times}، فالمباراة تعادل بالتكرار الخماسي.`,
    occurrencesAsText < occurrences &&
      `ولو قورنت نصوص FEN لحُسبت ${count(occurrencesAsText, "time", "object")} فقط: ففي المرة الأولى يذكر معيار PGN مربع أخذ بالتجاوز، مع أنه لا بيدق يستطيع الأخذ عليه.`,
  );
}

export const arabic: Words = {
  diagnostic,
  withAdvice: (help, it, reading) => `${help}؛ ${advice(it, reading)}`,
  related,
  hint,
  ruleSummary: ({ rule, summary }) => RULE_SUMMARIES[rule] ?? summary,
  meaning,
  difference,

  verdicts: { standard: "معيار PGN", either: "أيٌّ من العُرفين", unknown: "غير معروف", neither: "لا يوافق أي عُرف" },
  relations: {
    identical: "متطابقان",
    "same-record": "السجل نفسه بكتابة مختلفة",
    "same-position": "الوضعية نفسها بعدّادات مختلفة",
    different: "وضعيتان مختلفتان",
  },

  verdict({ verdict, square, attempts, candidates }) {
    const writer =
      "البرنامج الذي كتب هذا يتبع معيار PGN، الذي يذكر المربع كلما تقدّم بيدق مربعين. ولو كان لا يذكر إلا الأخذ القانوني لكتب `-`.";
    switch (verdict) {
      case "standard":
        return attempts.length > 0
          ? `${writer} وعُرف X-FEN يذكر المربع أيضًا.`
          : `لا يقف أي بيدق مستعدًا للأخذ على ${code(square)}. ${writer}`;
      case "either":
        return "كل الأعراف تذكر المربع هنا، فلا يدل على البرنامج الذي كتبه.";
      case "unknown":
        return candidates.length > 0
          ? `لا يحفظ FEN النقلة الأخيرة، فلا تكشف \`-\` هنا عن العُرف المتّبع. فإن كان بيدق قد تقدّم مربعين للتو، فمعيار PGN يذكر ${codes(candidates, " أو ")}.`
          : "كل الأعراف تكتب `-` هنا، فلا تدل على البرنامج الذي كتبها.";
      case "neither":
        return `${cannotHavePassed(square)}، فلا يكتب هذا أي برنامج سليم.`;
    }
  },

  attempt({ from, outcome, attacker, king }, square, role) {
    const capture = `يستطيع البيدق الواقف على ${code(from)} أن يأخذ بالتجاوز على ${code(square)}`;
    if (outcome === "legal") {
      return `${capture}.`;
    }
    const culprit = `${the(role)} على ${code(attacker)}`;
    const why = {
      "in-check": `فالملك على ${code(king)} في كش من ${culprit}، وسيبقى كذلك`,
      pinned: `فهو مسمَّر أمام الملك على ${code(king)} بسبب ${culprit}`,
      discovered: `فبذهاب البيدقين ينكشف الملك على ${code(king)} أمام ${culprit}`,
    }[outcome];
    return `لا ${capture}: ${why}.`;
  },

  state: (state, side) =>
    ({
      check: `${the("king", side)} في كش.`,
      checkmate: `كش مات: ${the("king", side)} في كش، وليس ${TO_COLORS[side]} نقلة قانونية.`,
      stalemate: `تعادل بالخنق (بات): لا يملك ${COLORS[side]} نقلة قانونية، وملكه ليس في كش.`,
    })[state],

  afterMoves: (after, wasStopped) =>
    sentences(
      `${wasStopped ? "قبل النقلة غير القانونية، وبعد" : "بعد"} ${count(after.played, "halfmove", "genitive")}، يكون الدور ${TO_COLORS[after.side]}.`,
      after.state && arabic.state(after.state, after.side),
      repetition(after),
      after.stoppedEarly && "لم يُلعب ما يأتي بعد نقلة فارغة أو بعد نهاية المباراة الأولى.",
    ),
};
