use crate::rules::Severity;
use crate::words::{Answer, Caption, English, NoPosition, Offer, OfferKind};

impl English for Answer {
    fn english(&self) -> String {
        match self {
            Self::MistakeAroundThePosition => "there is a mistake in the text around the position".into(),
            Self::NotAFen => "this is not a valid FEN".into(),
            Self::MovesCannotBePlayed => "the moves cannot all be played".into(),
            Self::OnlyChess960 => "this position passes as Chess960, but no game of standard chess reaches it".into(),
            Self::Unreachable => "the FEN is well formed, but no legal game reaches this position".into(),
            Self::WrongCounters => "the FEN is well formed, but its counters cannot be right".into(),
            Self::Misspelled => "the FEN can be read, but is not spelled as the standard says".into(),
            Self::Because(found) => found.message(),
            Self::Likely(cause) => cause.english(),
            Self::PhoneCapital => {
                "a phone may have made the first letter a capital, which turns a black piece white".into()
            }
            Self::FindingsInAll(findings) => format!("there are {findings} findings in all"),
            Self::Also(cause) => format!("also, {}", cause.english()),
            Self::NoRuleBrokenBut(cause) => format!("no rule is broken, but {}", cause.english()),
            Self::NoProblems => "no problems found. That does not prove that a game can reach this position".into(),
            Self::NoProblemsBut(stop) => format!("no problems found, but {}", stop.english()),
            Self::EveryMoveIsLegal => "no problems found, and every move is legal".into(),
            Self::MovesNotPlayed => "no problems found in the position. Its moves were not played".into(),
            Self::OnlySideToMove(side, found) => {
                format!("no side to move is written, but it must be {side}'s move. With {} to move, {found}", !*side)
            }
        }
    }
}

impl English for Offer {
    fn english(&self) -> String {
        let title = match self.kind {
            OfferKind::Corrected => "Corrected",
            OfferKind::AsFen => "As a FEN",
            OfferKind::Unwrapped => "Without the text around it, which a program may refuse",
            OfferKind::Guessed => "Corrected by a guess (unsafe, since it may change the position)",
        };
        format!("{title}{}:", if self.has_findings { ", and still not right" } else { "" })
    }
}

impl English for NoPosition {
    fn english(&self) -> String {
        match self {
            Self::Unreadable => "cannot read the FEN".into(),
            Self::IllegalMove => "cannot play the moves".into(),
            Self::UnplayedGame => {
                "this is a game with no FEN; for its last position, call `key` with `play_moves=True`".into()
            }
            Self::TooFewFields => "this board has too few fields after it; `key` and `compare` take a board alone \
                                   with `by=\"board\"`, and `fix` with `min_fields=1`"
                .into(),
        }
    }
}

impl English for Caption {
    fn english(&self) -> String {
        match self {
            Self::Semicolon => ";".into(),
            Self::Severity(Severity::Error) => "Error".into(),
            Self::Severity(Severity::Warning) => "Warning".into(),
            Self::Help => "Help".into(),
            Self::Hint => "Hint".into(),
            Self::NothingFound => "No problems found.".into(),
            Self::At => "at".into(),
            Self::Here => "here".into(),
            Self::Field => "Field".into(),
            Self::Value => "Value".into(),
            Self::Meaning => "Meaning".into(),
            Self::FieldTitle(field) => field.name().replace('_', " "),
            Self::NotWritten => "not written".into(),
            Self::UpperCaseIsWhite => "upper case is White".into(),
            Self::NamedInAReport => "named in a report".into(),
            Self::EnPassantSquares(squares) => format!("en passant: {squares}"),
            Self::Unreadable => "cannot be read".into(),
            Self::EnPassant => "En passant".into(),
            Self::SameInEveryConvention => "Every en-passant convention spells it so.".into(),
            Self::Chess960 => "Read as Chess960.".into(),
            Self::Chess960ByFileLetter => "Read as Chess960, since a castling right is a file letter.".into(),
            Self::UnusableRight => "A castling right only says that the king and that rook have not moved. It stays \
                                    while men are in the way or the king is in check."
                .into(),
            Self::GroupGives(severity) => format!("{}s", severity.name()),
            Self::RuleKind(group) => format!("{} {}", group.name(), group.severity().name()),
            Self::FiresOn => "Fires on".into(),
            Self::Why => "Why".into(),
            Self::Fix => "Fix".into(),
            Self::Bad => "Bad".into(),
            Self::Good => "Good".into(),
            Self::HowToExplainARule => "`fenlint rules RULE` explains one.".into(),
        }
    }
}
