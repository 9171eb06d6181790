use super::glossary::{HALF_MOVE, TIME, player, the_piece, to_player};
use crate::game::State;
use crate::words::{Arabic, PlayRemark};

impl Arabic for PlayRemark {
    fn arabic(&self) -> String {
        match *self {
            Self::Reached { played, side, before_illegal_move } => {
                let before = if before_illegal_move { "قبل النقلة غير المشروعة، و" } else { "" };
                format!("{before}بعد {}، يكون الدور {}", HALF_MOVE.genitive(played), to_player(side))
            }
            Self::State(State::Check, side) => format!("الملك {} في كش", player(side)),
            Self::State(State::Checkmate, side) => {
                format!("كش مات: الملك {} في كش، وليس {} نقلة مشروعة", player(side), to_player(side))
            }
            Self::State(State::Stalemate, side) => {
                format!("تعادل بالخنق (بات): لا يملك {} نقلة مشروعة، وملكه ليس في كش", player(side))
            }
            Self::EngineHasNoMove => "ولا يجد المحرك هنا نقلة يقترحها، فيكون جوابه `bestmove (none)`".to_owned(),
            Self::OccurredOnceBefore => "ظهر هذا الوضع مرة واحدة من قبل".to_owned(),
            Self::DrawCanBeClaimed { times } => {
                format!("ظهر هذا الوضع حتى الآن {}، فيجوز طلب التعادل بالتكرار", TIME.object(times))
            }
            Self::DrawnByRepetition { times } => {
                format!("ظهر هذا الوضع حتى الآن {}، فالمباراة تعادل بالتكرار الخماسي", TIME.object(times))
            }
            Self::TextCountsFewer { times } => format!(
                "ولو قورنت نصوص FEN لحُسب {} فقط: ففي المرة الأولى يذكر معيار PGN مربع أخذ بالمرور، مع أنه لا بيدق \
                 يستطيع الأخذ عليه",
                TIME.object(times),
            ),
            Self::EarlierThreefold { played } => {
                format!(
                    "وقبل ذلك، بعد {}، ظهر وضع للمرة الثالثة، فكان يجوز طلب التعادل بالتكرار",
                    HALF_MOVE.genitive(played)
                )
            }
            Self::Choice { ref written, piece, from, to, state } => {
                let does = match to {
                    Some(to) => format!("ينتقل {} من `{from}` إلى `{to}`", the_piece(piece)),
                    None => format!("يبيّت {}", player(piece.color)),
                };
                let outcome = match state {
                    None => "",
                    Some(State::Check) => "، مع كش",
                    Some(State::Checkmate) => "، وهذا كش مات",
                    Some(State::Stalemate) => "، وهذا تعادل بالخنق",
                };
                format!("في `{written}` {does}{outcome}")
            }
            Self::Line { ref opcode, played, ref fen } => {
                format!("في `{opcode}` يصير الوضع بعد {}: `{fen}`", HALF_MOVE.genitive(played))
            }
            Self::StoppedAtNullMove(ref written) => {
                format!("توقف اللعب عند النقلة الفارغة `{written}`، فلم يُفحص باقي ذلك الخط")
            }
            Self::StoppedAtNextGame => "توقف اللعب عند نهاية المباراة الأولى، فلم يُفحص ما بعدها".to_owned(),
        }
    }
}
