//! The `history` rules.

use super::InArabic;
use crate::chess::bitboard::several;
use crate::chess::{Color, Files, Role, Square, Squares};
use crate::rules::history::{ImpossibleCheck, ImpossiblePawns, NoLastMove, StrandedPiece, WrongSideToMove};
use crate::rules::{About, Earlier, Translation, Wording, say};
use crate::words::arabic::glossary::{MAN, PAWN, PROMOTED, TIME, player, the_piece, the_role, the_squares, to_player};
use crate::words::arabic::grammar::{Noun, all_of, code, joined};

const CAPTURE: Noun = Noun::feminine(["عملية أخذ", "عمليتا أخذ", "عمليتي أخذ", "عمليات أخذ"]);
const FILE: Noun = Noun::masculine(["عمود", "عمودًا", "عمودان", "عمودين", "أعمدة"]);
const PROMOTION: Noun = Noun::feminine(["ترقية", "ترقيتان", "ترقيتين", "ترقيات"]);

impl Translation<InArabic> for ImpossibleCheck {
    const ABOUT: About = About {
        summary: "كش لا يمكن أن تعطيه أي نقلة",
        explanation: "قبل النقلة الأخيرة لم يكن صاحب الدور الآن في كش. ويتراجع fenlint عن كل نقلة يمكن أن يكون الخصم \
                      قد لعبها: كل حركة، مع إعادة قطعة مأخوذة ومن دونها، والترقية، والأخذ بالمرور، والتبييت، وفي \
                      شطرنج 960 من كل وضع بداية. والملك أو الرخ الذي له حق تبييت لم يتحرك. فإن ذُكر مربع لم \
                      يُجرَّب إلا تقدّم ذلك البيدق مربعين؛ ومع `-` لا يُجرَّب تقدّم يمكن أخذه بالمرور، لأن كل \
                      الأعراف تذكره. ويجب أن يجتاز الوضع السابق قواعد عدد القطع والبيادق والقطع المعزولة، وإن كان \
                      فيه كش فلا بد له من نقلة أخيرة أيضًا. والنقلة الأخيرة الحقيقية تجتاز هذا كله، فإن لم تجتزه \
                      أي نقلة فلا وجود لها.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let impossible = |color: Color, checkers: Squares, proof: String| {
            let (other, checkers) = (player(!color), the_squares(checkers));
            say!("لا توجد نقلة يمكن أن يكون {other} قد أعطى بها الكش من {checkers}", "يعطي كشًا", "{proof}")
        };
        match *self {
            Self::CheckWithoutMove { color, checkers } => {
                let (other, checked) = (player(!color), player(color));
                let proof = format!("أيًّا كانت النقلة التي نُرجعها من نقلات {other}، نجد {checked} في كش قبلها");
                impossible(color, checkers, proof)
            }
            Self::CheckNotFromPush { color, checkers, from, to } => {
                impossible(color, checkers, in_check_before(color, from, to))
            }
            Self::CheckNeedsSquare { color, checkers, square } => impossible(color, checkers, needs_square(square)),
            Self::CheckFromImpossible { color, checkers, ref earlier } => {
                impossible(color, checkers, from_impossible(earlier))
            }
        }
    }
}

impl Translation<InArabic> for NoLastMove {
    const ABOUT: About = About {
        summary: "وضع لا تؤدي إليه أي نقلة",
        explanation: "هو بحث `impossible-check` نفسه، حين لا يكون صاحب الدور في كش. فلكل وضع غير الأول نقلة \
                      أخيرة، وفي وضع البداية يمكن دائمًا إرجاع نقلة حصان، فيجتاز البحث هو أيضًا.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let no_move = |color: Color, proof: String| {
            let (whose, mover) = (to_player(color), player(color));
            say!("لا توجد نقلة {whose} يمكن أن تكون قد أدت إلى هذا الوضع", "لا بد أن {mover} لعب للتو", "{proof}")
        };
        match *self {
            Self::NoMove { color } => {
                let (mover, other) = (player(color), player(!color));
                let proof = format!(
                    "لا يمكن إرجاع أي نقلة: فكل قطعة من قطع {mover} إما أن لها حق تبييت فلم تتحرك قط، وإما أنه لا \
                     يوجد مربع فارغ جاءت منه، وإما أنها كانت ستعطي {other} كشًا من ذلك المربع"
                );
                no_move(color, proof)
            }
            Self::CheckBeforePush { color, checkers, from, to } => {
                let proof = format!("{} من {}", in_check_before(!color, from, to), the_squares(checkers));
                Wording { label: format!("كان يعطي كشًا قبل `{from}-{to}`"), ..no_move(color, proof) }
            }
            Self::MoveNeedsSquare { color, square } => no_move(color, needs_square(square)),
            Self::MoveFromImpossible { color, ref earlier } => no_move(color, from_impossible(earlier)),
        }
    }
}

fn in_check_before(color: Color, from: Square, to: Square) -> String {
    format!("مربع الأخذ بالمرور يعني أن النقلة الأخيرة هي `{from}-{to}`، وقد كان {} قبلها في كش", player(color))
}

fn needs_square(square: Square) -> String {
    format!(
        "اكتب `{square}` في حقل الأخذ بالمرور: فالنقلة الأخيرة لا يمكن أن تكون إلا تقدّم بيدق مربعين مارًّا بالمربع \
         `{square}`، وما دام أخذه ممكنًا فكل البرامج تذكر المربع"
    )
}

fn from_impossible(Earlier { from, to, fen, breaks }: &Earlier) -> String {
    let reason = breaks.about_in::<InArabic>().summary;
    format!(
        "كل نقلة يمكن أن تكون الأخيرة تبدأ من وضع مستحيل؛ فالنقلة `{from}-{to}` مثلًا تبدأ من `{fen}`، وسبب \
         استحالته: {reason}"
    )
}

impl Translation<InArabic> for ImpossiblePawns {
    const ABOUT: About = About {
        summary: "بيادق يتطلب توزيعها عمليات أخذ أكثر مما وقع",
        explanation: "لا يغيّر البيدق عموده إلا بالأخذ، عمودًا واحدًا مع كل صف يتقدمه، ولم يبدأ بيدقان للاعب واحد \
                      من عمود واحد. فلا بد لكل بيدق من عمود بداية خاص به يمكن أن يأتي منه، ولا يجوز أن يحتاج أقل \
                      الاختيارات كلفةً إلى أخذ قطع أكثر مما خسر الخصم. ثم إن كل عمود يبدأ ببيدق أبيض تحت بيدق \
                      أسود، ويبقى كذلك حتى يأخذ أحدهما أو يؤخذ. والأخذ الواحد يفتح عمودًا واحدًا، أو عمودين \
                      متجاورين إن أخذ بيدقٌ بيدقًا. فالأعمدة المفتوحة لا تزيد على عدد القطع المأخوذة مضافًا إليه \
                      عدد البيادق المأخوذة (قاعدة جون ترومب)، ويحتاج العدد الثاني إلى أزواج من الأعمدة المفتوحة \
                      المتجاورة. وأخيرًا، إن وُجدت قطعة لا بد أنها مرقّاة ولم يؤخذ أكثر من 6 قطع، جرّب fenlint كل \
                      ترتيب لعمليات الأخذ، محتفظًا بترتيب البيادق في كل عمود فقط. ولا بد أن يعطي أحدها البيادق التي \
                      على الرقعة وما يكفي من الترقيات، وكل فيل زائد على لون مربعاته (وهي فكرة نواة البرهان في \
                      Texel). وتبدأ البيادق في شطرنج 960 كما في العادي، فتصح فيه الحجج الثلاث.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match *self {
            Self::NoOrigin { color, pawns, files } => {
                let (many, few) = (PAWN.subject(pawns.0.count_ones()), FILE.genitive(files.0.count_ones()));
                let (owner, pawns, files) = (player(color), the_squares(pawns), the_files(files));
                say!(
                    "لا يمكن أن تكون بيادق {owner} على {pawns} قد جاءت من أعمدة مختلفة",
                    "{many} من {few}",
                    "لا ينحرف البيدق أكثر من عمود واحد مع كل صف يتقدمه، فلا بد أنها بدأت كلها من {files}، ولا يبدأ \
                     في العمود إلا بيدق واحد لكل لاعب",
                )
            }
            Self::TooFewCaptures { color, pawns, captures, lost } => {
                let (owner, other, pawns, needed) =
                    (player(color), player(!color), the_squares(pawns), CAPTURE.genitive(captures));
                let lost = if lost == 0 { "شيئًا".to_owned() } else { format!("إلا {}", MAN.object(lost)) };
                say!(
                    "تحتاج بيادق {owner} إلى {needed} لتبلغ {pawns}، ولم يخسر {other} {lost}",
                    "تحتاج هذه البيادق إلى {needed}",
                    "بدأ كل بيدق من عمود خاص به، ولا يغيّر عموده إلا بالأخذ",
                )
            }
            Self::OpenFiles { files, doubles, captures, lost } => {
                let (files, needed, lost) = (the_files(files), CAPTURE.genitive(captures), captured(lost));
                let how_often =
                    if doubles == 0 { String::new() } else { format!(" أكثر من {}", TIME.genitive(doubles)) };
                say!(
                    "لم تعد البيادق متقابلة في {files}، وهذا يحتاج إلى {needed}، و{lost}",
                    "لا بيدق أبيض هنا تحت بيدق أسود",
                    "يبدأ كل عمود ببيدق أبيض يقابله بيدق أسود، ولا يغيّر ذلك إلا الأخذ؛ وإذا أخذ بيدقٌ بيدقًا فقد \
                     يغيّره في عمودين متجاورين معًا، وهذا لا يمكن أن يكون قد حدث هنا{how_often}",
                )
            }
            Self::NoOrder {
                white_pawns,
                white_promoted,
                white_lost,
                black_pawns,
                black_promoted,
                black_lost,
                bishops,
                cut_off,
            } => {
                let promotions = PROMOTION.genitive(white_promoted + black_promoted);
                let lost = captured(white_lost + black_lost);
                let white = losses(Color::White, white_pawns, white_promoted, white_lost);
                let black = losses(Color::Black, black_pawns, black_promoted, black_lost);
                let bishops = if bishops > 0 {
                    "، بحيث يترقى كل فيل زائد على مربع من لون مربعاته"
                } else {
                    ""
                };
                let cut_off = if cut_off > 0 {
                    " (والقطعة التي تعزلها عن مربع بدايتها قطعٌ لم تتحرك قط تُحسب مرقّاة)"
                } else {
                    ""
                };
                say!(
                    "لا يوجد ترتيب لعمليات الأخذ يعطي هذه البيادق مع {promotions}، و{lost}",
                    "تحتاج هذه البيادق إلى أخذ أكثر",
                    "لا يتخطى البيدق بيدق الخصم في عموده إلا بعد أخذ. {white}. و{black}{cut_off}. ولا يوجد ترتيب \
                     لعمليات الأخذ هذه يترك البيادق في أعمدتها الحالية ويتيح لما يكفي من غيرها أن يترقى{bishops}",
                )
            }
        }
    }
}

/// "File `a`" or "files `a` and `b`", after a preposition.
fn the_files(files: Files) -> String {
    let noun = match files.0.count_ones() {
        1 => "العمود",
        2 => "العمودين",
        _ => "الأعمدة",
    };
    format!("{noun} {}", all_of(files.letters().map(code)))
}

fn captured(men: u32) -> String {
    if men == 0 {
        "لم تؤخذ أي قطعة".to_owned()
    } else {
        format!("لم يؤخذ إلا {}", MAN.subject(men))
    }
}

/// What one side has, and so what it can have lost.
fn losses(color: Color, pawns: u32, promoted: u32, lost: u32) -> String {
    let pieces = if promoted == 0 {
        "بلا قطع مرقّاة".to_owned()
    } else {
        format!("و{}", PROMOTED.subject(promoted))
    };
    let (has, men) = (format!("{} {} {pieces}", to_player(color), PAWN.subject(pawns)), MAN.object(lost));
    match 8u32.saturating_sub(pawns + promoted) {
        _ if lost == 0 => format!("{has}، ولم يخسر شيئًا"),
        0 => format!("{has}، وقد خسر {men} من غير البيادق"),
        spare if spare < lost => {
            format!("{has}، وقد خسر {men}، ولا يزيد ما خسره من البيادق على {}", PAWN.genitive(spare))
        }
        _ => format!("{has}، وقد خسر {men}"),
    }
}

impl Translation<InArabic> for StrandedPiece {
    const ABOUT: About = About {
        summary: "قطعة معزولة عن المربع الذي بدأت منه",
        explanation: "البيدق في صفه الثاني، والفيل الذي تحبسه هذه البيادق في مكانه، والملك أو الرخ الذي له حق \
                      تبييت، كلها لم تتحرك قط، فلم يعبر مربعاتها شيء. والفيل أو الرخ أو الوزير الذي تعزله عن مربع \
                      بدايته كان بيدقًا: وهذا يحتاج إلى بيدق ناقص، وإلى مربع في منطقته يترقى عليه البيدق. ولا بد \
                      للملك من طريق إلى مربع بدايته، ولم يقف قط على مربع يهاجمه بيدق لم يتحرك. والملك والوزير \
                      والرخّان إذا حُبسوا في صفهم الأول لم يغيّر ترتيبهم إلا التبييت. ولا تُطبَّق القاعدة في شطرنج \
                      960، فمربعات البداية فيه مجهولة.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        match *self {
            Self::WalledOff { color, role, square } => {
                let piece = the_piece(role.of(color));
                let proof = if role == Role::King {
                    "كل طريق من مربع بدايته تسدّه قطعة لم تتحرك قط، أو يهاجمه بيدق لم يتحرك قط"
                } else {
                    "تعزله قطعٌ لم تتحرك قط عن مربع بدايته، وعن كل مربع يمكن أن يكون بيدق قد ترقى عليه"
                };
                say!("لا يمكن أن يكون {piece} قد بلغ `{square}`", "معزول", "{proof}")
            }
            Self::NoSparePawn { color, pieces, pawns, promoted } => {
                let which = if several(pieces.0) { "إحدى القطع" } else { "القطعة" };
                let (owner, whose, pieces) = (player(color), to_player(color), the_squares(pieces));
                let (total, pawns, promoted) =
                    (PAWN.subject(pawns + promoted), PAWN.genitive(pawns), PROMOTED.genitive(promoted));
                say!(
                    "لا بد أن {which} على {pieces} جاءت من ترقية، وليس {whose} بيدق ناقص يفسّرها",
                    "معزولة عن مربع بدايتها",
                    "تعزلها عن مربع بدايتها قطعٌ لم تتحرك قط؛ ومع {promoted} و{pawns} على الرقعة يكون {owner} قد بدأ \
                     المباراة ومعه {total}",
                )
            }
            Self::OutOfOrder { color, pieces, ref start, ref now } => {
                let (owner, pieces) = (player(color), the_squares(pieces));
                let [start, now] = [start, now].map(|roles| joined(roles.iter().map(|&role| the_role(role)), " ثم "));
                say!(
                    "لا يمكن أن تكون قطع {owner} على {pieces} قد تبادلت أماكنها",
                    "على غير ترتيبها",
                    "تحبسها في صفها الأول قطعٌ لم تتحرك قط، فلا يغيّر ترتيبها إلا التبييت؛ وكان ترتيبها ابتداءً من \
                     العمود `a`: {start}، وهو الآن: {now}",
                )
            }
        }
    }
}

impl Translation<InArabic> for WrongSideToMove {
    const ABOUT: About = About {
        summary: "الدور لغير صاحبه، حين لا يمكن أن يكون قد تحرك إلا الأحصنة والرخاخ",
        explanation: "إذا بقيت القطع الاثنتان والثلاثون ولم يتحرك أي بيدق، فلا يتحرك إلا الأحصنة، والرخاخ مربعًا \
                      واحدًا. وكل نقلة كهذه تنقل القطعة إلى مربع من اللون الآخر. وتبدأ أربع من هذه القطع على مربعات \
                      فاتحة، فيكون هذا العدد فرديًا حين يكون الدور للأسود، وحينئذ فقط. ولا تُطبَّق القاعدة في شطرنج \
                      960.",
        fix: "لا يوجد.",
    };

    fn translated(&self, _: Option<&str>) -> Wording {
        let Self::Parity { side, light } = *self;
        let (written, expected) = (to_player(side), player(!side));
        let parity = if light % 2 == 1 { "فردي" } else { "زوجي" };
        say!(
            "لا يمكن أن يكون الدور {written}: فقد لُعب عدد {parity} من أنصاف النقلات",
            "المتوقع {expected}",
            "لم يتحرك أي بيدق، فكل نصف نقلة نقل حصانًا أو رخًا إلى مربع من اللون الآخر؛ وكان عدد الأحصنة والرخاخ على \
             المربعات الفاتحة 4 في البداية وهو الآن {light}، وهذا يحتاج إلى عدد {parity} من تلك النقلات",
        )
    }
}
