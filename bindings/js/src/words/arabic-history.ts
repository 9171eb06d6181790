// The `history` rules in Arabic.

import type { Color, Facts, Role, Rule, Square } from "../wire.js";
import { RULE_SUMMARIES } from "./arabic-summaries.js";
import { COLORS, codes, count, files, OPPONENTS, type Phrases, TO_COLORS, the } from "./arabic-terms.js";
import { code } from "./words.js";

type Earlier = Facts["no-last-move"]["earlier"]["earlier"];

const PAWNS_AT_START = 8;
const UNMOVED = "قطعٌ لم تتحرك قط";

/** Why a position is impossible, for each rule that the position before a move can break. */
const FLAWS: Partial<Record<Rule, string>> = {
  "too-much-material": "فيها من البيادق والقطع المرقّاة أكثر مما تعطيه ثمانية بيادق",
  "impossible-pawns": "بيادقها تحتاج إلى أسر أكثر مما جرى",
  "stranded-piece": "فيها قطعة على مربع لا سبيل لها إليه",
  "impossible-check": "فيها كش لا يمكن أن تعطيه أي نقلة",
  "no-last-move": "لا نقلة تؤدي إليها",
};

const noCheck = (color: Color, checkers: Square[]): string =>
  `لا توجد نقلة يمكن أن يكون ${OPPONENTS[color]} قد أعطى بها الكش من ${codes(checkers)}`;

const noMove = (color: Color): string => `لا توجد نقلة ${TO_COLORS[color]} يمكن أن تكون قد أدت إلى هذه الوضعية`;

const pushed = (from: Square, to: Square): string =>
  `مربع الأخذ بالتجاوز يعني أن النقلة الأخيرة هي ${code(`${from}-${to}`)}`;

const needsSquare = (square: Square): string =>
  `اكتب ${code(square)} في حقل الأخذ بالتجاوز: فالنقلة الأخيرة لا يمكن أن تكون إلا تقدّم بيدق مربعين مارًّا بالمربع ${code(square)}، وما دام أخذه ممكنًا فكل البرامج تذكر المربع`;

const fromImpossible = ({ from, to, fen, breaks }: Earlier): string =>
  `كل نقلة يمكن أن تكون الأخيرة تبدأ من وضعية مستحيلة؛ فالنقلة ${code(`${from}-${to}`)} مثلًا تبدأ من ${code(fen)}، وسبب استحالتها: ${FLAWS[breaks] ?? RULE_SUMMARIES[breaks]}`;

const captured = (men: number): string => (men > 0 ? `لم يُؤسر إلا ${count(men, "man")}` : "لم تُؤسر أي قطعة");

const order = (roles: Role[]): string => roles.map((role) => the(role)).join(" ثم ");

/** What one side has, and so what it can have lost. */
function losses(color: Color, pawns: number, promoted: number, lost: number): string {
  const has = `${TO_COLORS[color]} ${count(pawns, "pawn")}${promoted > 0 ? ` و${count(promoted, "promoted")}` : " بلا قطع مرقّاة"}`;
  const spare = Math.max(0, PAWNS_AT_START - pawns - promoted);
  if (lost === 0) {
    return `${has}، ولم يخسر شيئًا`;
  }
  const limit =
    spare === 0 ? " من غير البيادق" : `، ولا يزيد ما خسره من البيادق على ${count(spare, "pawn", "genitive")}`;
  return `${has}، وقد خسر ${count(lost, "man", "object")}${spare < lost ? limit : ""}`;
}

export const HISTORY = {
  "impossible-check": {
    "no-move": ({ color, checkers }) => [
      noCheck(color, checkers),
      `أيًّا كانت النقلة التي نُرجعها من نقلات ${OPPONENTS[color]}، نجد ${COLORS[color]} في كش قبلها`,
    ],
    "double-push": ({ color, checkers, from, to }) => [
      noCheck(color, checkers),
      `${pushed(from, to)}، وقد كان ${COLORS[color]} في كش قبلها`,
    ],
    "needs-square": ({ color, checkers, square }) => [noCheck(color, checkers), needsSquare(square)],
    earlier: ({ color, checkers, earlier }) => [noCheck(color, checkers), fromImpossible(earlier)],
  },
  "no-last-move": {
    "no-move": ({ color }) => [
      noMove(color),
      `لا يمكن إرجاع أي نقلة: فكل قطعة من قطع ${COLORS[color]} إما أن لها حق تبييت فلم تتحرك قط، وإما أنه لا يوجد مربع فارغ جاءت منه، وإما أنها كانت ستعطي ${OPPONENTS[color]} كشًا من ذلك المربع`,
    ],
    "double-push": ({ color, checkers, from, to }) => [
      noMove(color),
      `${pushed(from, to)}، وقد كان ${OPPONENTS[color]} قبلها في كش من ${codes(checkers)}`,
    ],
    "needs-square": ({ color, square }) => [noMove(color), needsSquare(square)],
    earlier: ({ color, earlier }) => [noMove(color), fromImpossible(earlier)],
  },
  "impossible-pawns": {
    origins: (facts) => [
      `لا يمكن أن تكون بيادق ${COLORS[facts.color]} على ${codes(facts.pawns)} قد جاءت من أعمدة مختلفة`,
      `لا ينحرف البيدق أكثر من عمود واحد مع كل صف يتقدمه، فلا بد أنها بدأت كلها من ${files(facts.files)}، ولا يبدأ في العمود إلا بيدق واحد لكل لاعب`,
    ],
    captures: ({ color, pawns, captures, lost }) => [
      `تحتاج بيادق ${COLORS[color]} إلى ${count(captures, "capture", "genitive")} لتبلغ ${codes(pawns)}، ولم يخسر ${OPPONENTS[color]} ${lost > 0 ? `إلا ${count(lost, "man", "object")}` : "شيئًا"}`,
      "بدأ كل بيدق من عمود خاص به، ولا يغيّر عموده إلا بالأسر",
    ],
    "open-files": (facts) => [
      `لم تعد البيادق متقابلة في ${files(facts.files)}، وهذا يحتاج إلى ${count(facts.captures, "capture", "genitive")}، و${captured(facts.lost)}`,
      `يبدأ كل عمود ببيدق أبيض يقابله بيدق أسود، ولا يغيّر ذلك إلا الأسر؛ وإذا أسر بيدقٌ بيدقًا فقد يغيّره في عمودين متجاورين معًا، وهذا لا يمكن أن يكون قد حدث هنا${facts.doubles > 0 ? ` أكثر من ${count(facts.doubles, "time", "genitive")}` : ""}`,
    ],
    "capture-order": (facts) => {
      const promotions = count(facts.white_promoted + facts.black_promoted, "promotion", "genitive");
      const white = losses("white", facts.white_pawns, facts.white_promoted, facts.white_lost);
      const black = losses("black", facts.black_pawns, facts.black_promoted, facts.black_lost);
      const cutOff = facts.cut_off > 0 ? ` (والقطعة التي تعزلها عن مربع بدايتها ${UNMOVED} تُحسب مرقّاة)` : "";
      const bishops = facts.bishops > 0 ? "، بحيث يترقى كل فيل زائد على مربع من لون مربعاته" : "";
      return [
        `لا يوجد ترتيب لعمليات الأسر يعطي هذه البيادق مع ${promotions}، و${captured(facts.white_lost + facts.black_lost)}`,
        `لا يتخطى البيدق بيدق الخصم في عموده إلا بعد أسر. ${white}. و${black}${cutOff}. ولا يوجد ترتيب لعمليات الأسر هذه يترك البيادق في أعمدتها الحالية ويتيح لما يكفي من غيرها أن يترقى${bishops}`,
      ];
    },
  },
  "stranded-piece": {
    "walled-off": ({ color, role, square }) => [
      `لا يمكن أن يكون ${the(role, color)} قد بلغ ${code(square)}`,
      role === "king"
        ? "كل طريق من مربع بدايته تسدّه قطعة لم تتحرك قط، أو يهاجمه بيدق لم يتحرك قط"
        : `تعزله ${UNMOVED} عن مربع بدايته، وعن كل مربع يمكن أن يكون بيدق قد ترقى عليه`,
    ],
    "no-spare-pawn": ({ color, pieces, pawns, promoted }) => [
      `لا بد أن ${pieces.length > 1 ? "إحدى القطع" : "القطعة"} على ${codes(pieces)} جاءت من ترقية، وليس ${TO_COLORS[color]} بيدق ناقص يفسّرها`,
      `تعزلها عن مربع بدايتها ${UNMOVED}؛ ومع ${count(promoted, "promoted", "genitive")} و${count(pawns, "pawn", "genitive")} على الرقعة يكون ${COLORS[color]} قد بدأ المباراة ومعه ${count(pawns + promoted, "pawn")}`,
    ],
    order: ({ color, pieces, start, now }) => [
      `لا يمكن أن تكون قطع ${COLORS[color]} على ${codes(pieces)} قد تبادلت أماكنها`,
      `تحبسها في صفها الأول ${UNMOVED}، فلا يغيّر ترتيبها إلا التبييت؛ وكان ترتيبها ابتداءً من العمود \`a\`: ${order(start)}، وهو الآن: ${order(now)}`,
    ],
  },
  "wrong-side-to-move": {
    parity: ({ side, light }) => {
      const parity = light % 2 === 1 ? "فردي" : "زوجي";
      return [
        `لا يمكن أن يكون الدور ${TO_COLORS[side]}: فقد لُعب عدد ${parity} من أنصاف النقلات`,
        `لم يتحرك أي بيدق، فكل نصف نقلة نقل حصانًا أو رخًا إلى مربع من اللون الآخر؛ وكان عدد الأحصنة والرخاخ على المربعات الفاتحة 4 في البداية وهو الآن ${light}، وهذا يحتاج إلى عدد ${parity} من تلك النقلات`,
      ];
    },
  },
} satisfies Partial<Phrases>;
