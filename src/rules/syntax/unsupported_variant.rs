use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "unsupported-variant",
    group: Group::Syntax,
    summary: "a position of another game, such as crazyhouse or three-check",
    explanation: "fenlint knows standard chess and Chess960. Their rules prove nothing about another game, so the \
                  position is not examined. A pocket, a `~` or a count of checks shows the game, and so does a \
                  `Variant` tag or a Lichess address.",
    fix: "None.",
    bad: "4k3/8/8/8/8/8/4P3/4K3[Qn] w - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    UnsupportedVariant {
        Crazyhouse "crazyhouse" {}
        ThreeCheck "three-check" {}
        PromotionMark "promotion-mark" {}
        OtherGame "game" { game: String }
    }
}

impl UnsupportedVariant {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let (game, label) = match self {
            Self::Crazyhouse {} => ("crazyhouse", "captured men, held in hand"),
            Self::PromotionMark {} => ("crazyhouse", "the mark of a promoted pawn"),
            Self::ThreeCheck {} => ("three-check", "a count of checks"),
            Self::OtherGame { game } => (game.as_str(), "not standard chess or Chess960"),
        };
        say!(
            "this position is from {game}, which has its own rules",
            "{label}",
            "use a tool for that variant; fenlint reads standard chess and Chess960",
        )
    }
}
