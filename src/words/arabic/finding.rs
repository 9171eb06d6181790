//! What findings share, their related places, hints, and the meanings of fields.

use super::glossary::{HALF_MOVE, MAN, player, the_piece, to_player};
use super::grammar::all_of;
use super::rules::InArabic;
use crate::check::{Reading, SelectRulesError};
use crate::chess::{Color, Variant, Wing};
use crate::fen::Castling;
use crate::rules::hint::{Alteration, Cause};
use crate::rules::{About, Diagnostic, Note, Related, Rule, Wording};
use crate::text::printable;
use crate::words::Arabic;

impl Arabic<Wording> for Diagnostic {
    fn arabic(&self) -> Wording {
        let mut wording = self.fault.wording_in::<InArabic>(self.replacement());
        if self.bad_encoding {
            wording.message += " (النص ليس بترميز UTF-8 سليم)";
            wording.help += "؛ واحفظ النص بترميز UTF-8";
        }
        if let Some(cause) = self.likely_cause {
            wording.help = format!("انظر التلميح قبل أن تغيّر شيئًا هنا: {}", cause.arabic());
        }
        if let Some(side) = self.legal_for {
            let (able, to_move) = (player(side), to_player(!side));
            wording.help = format!("يستطيع {able} لعبها، لكن الدور {to_move}؛ فربما سقطت نقلة، أو كُتب صاحب الدور خطأً");
        }
        if self.fine_in_chess960 && self.rule() == Rule::IllegalMove {
            wording.help = "لو كانت المباراة بقواعد شطرنج 960 لكانت هذه النقلة تبييتًا".to_owned();
        }
        if self.holds_for_either_side {
            wording.help += "؛ ولم يُكتب صاحب الدور، والوضع مستحيل أيًّا كان";
        }
        Wording { advice: self.advice(), ..wording.printable() }
    }
}

impl Arabic<About> for Rule {
    fn arabic(&self) -> About {
        self.about_in::<InArabic>()
    }
}

impl Arabic for Related {
    fn arabic(&self) -> String {
        match self.note {
            Note::Square(square, Some(piece)) => format!("{} على `{square}`", the_piece(piece)),
            Note::Square(square, None) => format!("المربع `{square}` فارغ"),
            Note::DoublePush => "تحرك بيدق للتو".into(),
            Note::MoveNumber => "رقم النقلة".into(),
            Note::OtherRight => "الحق الآخر".into(),
        }
    }
}

impl Arabic for Cause {
    fn arabic(&self) -> String {
        match *self {
            Cause::UpsideDown => "قد تكون الرقعة مقلوبة، فقطع كل لاعب تقف في جهة خصمه".into(),
            Cause::KingAndQueenSwapped => "ربما وُضع الملك والوزير كلٌّ منهما على مربع الآخر".into(),
            Cause::ToMove(side) => format!("ربما كان الدور {}", to_player(side)),
        }
    }
}

impl Arabic for Alteration {
    fn arabic(&self) -> String {
        match *self {
            Alteration::TurnedRound => "بعد تدوير الرقعة، إن كانت قد كُتبت كما يراها الأسود".into(),
            Alteration::ReadFromRank1 => "بقراءتها من الصف الأول، مع أن FEN يبدأ من الصف الثامن".into(),
            Alteration::ColorsSwapped => "بعد تبديل اللونين، فالحروف الكبيرة للأبيض".into(),
            Alteration::BothKingsAndQueensSwapped => "بعد تبديل الملك والوزير لدى اللاعبين كليهما".into(),
            Alteration::KingAndQueenSwapped(color) => format!("بعد تبديل ملك {} ووزيره", player(color)),
            Alteration::ToMove(side) => format!("والدور {}", to_player(side)),
        }
    }
}

impl Arabic for Reading {
    fn arabic(&self) -> String {
        match *self {
            Reading::Men { white, black } => format!("للأبيض {}، وللأسود {}", MAN.subject(white), MAN.subject(black)),
            Reading::ToMove(side) => format!("الدور {}", to_player(side)),
            Reading::Rights(castling, _) if castling.is_empty() => "لا يحق التبييت لأي من اللاعبين".into(),
            Reading::Rights(castling, variant) => {
                let [white, black] = Color::ALL.map(|color| rights(castling, color));
                let game = if variant == Variant::Chess960 { " (شطرنج 960)" } else { "" };
                format!("للأبيض: {white}؛ للأسود: {black}{game}")
            }
            Reading::NoSquare => "لم يُذكر أي مربع".into(),
            Reading::PassedOver(square) => format!("تقدّم بيدق للتو مربعين مارًّا بالمربع `{square}`"),
            Reading::ImpossibleSquare(square) => format!("لا يمكن أن يكون بيدق قد مرّ بالمربع `{square}` للتو"),
            Reading::Clock(0) => "لا نقلات منذ آخر أخذ أو نقلة بيدق".into(),
            Reading::Clock(clock) => format!("{} منذ آخر أخذ أو نقلة بيدق", HALF_MOVE.subject(clock)),
            Reading::MoveNumber(number) => format!("النقلة رقم {number}"),
        }
    }
}

fn rights(castling: Castling, color: Color) -> String {
    let rights = all_of(castling.rights_of(color).map(|right| match (right.file(), right.wing()) {
        (None, Wing::King) => "القصير".to_owned(),
        (None, Wing::Queen) => "الطويل".to_owned(),
        (Some(_), _) => format!("برخ العمود `{}`", right.name()),
    }));
    if rights.is_empty() { "لا تبييت".to_owned() } else { format!("التبييت {rights}") }
}

impl Arabic for SelectRulesError {
    fn arabic(&self) -> String {
        match self {
            SelectRulesError::Unknown { name, nearest } => {
                let nearest = nearest.map_or(String::new(), |rule| format!(" (وأقرب اسم إليه `{rule}`)"));
                format!("ليس `{}` اسم قاعدة ولا مجموعة{nearest}", printable(name))
            }
            SelectRulesError::CannotAllow { name } => {
                format!("لا يمكن التغاضي عن `{name}`: فهذا الخطأ يعني أن FEN لا يُقرأ، أو أن نقلة لا تُلعب")
            }
        }
    }
}
