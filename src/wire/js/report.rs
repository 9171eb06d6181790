use super::diagnostic::Diagnostic;
use super::place::{Piece, Place, Shown};
use crate::check::{self, PlayVerdict, Reading, Status};
use crate::chess::{Color, Square, Variant};
use crate::fen::{Fen, FieldName, PositionKey};
use crate::game::State;
use crate::rules::{self, HintKind};
use crate::semantic;
use crate::text::Span;
use crate::wire::{self, FieldArgs, Spellings};
use crate::words::{Audience, Caption, EnPassantRemark, FrontEnd, Language, PlayRemark};

documents! {
    /// One checked FEN. Its place is the FEN's own text, within any packaging.
    pub struct Report {
        /// The worst of the diagnostics. This is the one to ask first.
        status: Status,
        /// Whether no `syntax` rule fired. That is true of an empty board too.
        valid: bool,
        /// The variant that the position was held to.
        variant: Variant,
        /// Whether a warning is likely to mean only that this is Chess960.
        better_as_chess960: bool,
        /// The six fields after the safe fixes, if they are certain.
        fen: Option<Fen>,
        /// The position of `fen`, as text that never changes.
        key: Option<PositionKey>,
        #[serde(flatten)]
        place: Place,
        /// The fields that are written.
        fields: Vec<Field>,
        /// Each square that could be read. A broken placement gives as many as it can.
        squares: Vec<BoardSquare>,
        /// The findings from left to right, at most 32.
        diagnostics: Vec<Diagnostic>,
        /// The likely causes, those that explain a warning first.
        hints: Vec<Hint>,
        /// The en-passant verdict, if the board, the side and the square are certain.
        en_passant: Option<EnPassant>,
        /// The side to move, if it is certain.
        side: Option<Color>,
        /// Whether that side is in check, mated or stalemated.
        state: Option<State>,
        /// The `state`, in a sentence.
        state_message: Option<String>,
        /// Where the moves of a UCI command or of a pasted game lead.
        after_moves: Option<AfterMoves>,
        /// Whether it has moves, and every one was played and is legal.
        all_moves_legal: bool,
        /// What the legal moves of its EPD operations do, with the option `moves`.
        operations: Vec<Operation>,
    }

    /// One move of an operation such as `bm`, or all those of one such as `pv`.
    pub(super) struct Operation {
        message: String,
        /// Where a single move starts and, unless it castles, where it ends.
        squares: Vec<Square>,
    }

    /// A field as it is written.
    pub(super) struct Field {
        name: FieldName,
        value: String,
        #[serde(flatten)]
        place: Place,
        /// What it says.
        meaning: String,
        /// The facts in its meaning, if it can be read with certainty.
        args: Option<FieldArgs>,
        /// Whether it names an en-passant square that no pawn can just have passed over.
        impossible: bool,
    }

    /// A square. Its place is its man's letter, or the digit that counts it.
    pub(super) struct BoardSquare {
        square: Square,
        piece: Option<Piece>,
        #[serde(flatten)]
        place: Place,
    }

    /// A likely cause, which proves nothing.
    pub(super) struct Hint {
        hint: HintKind,
        message: String,
        /// The FENs that may have been meant, those with fewest warnings first.
        candidates: Vec<Fen>,
        /// How each candidate was made from the text.
        descriptions: Vec<String>,
        /// The indices of the diagnostics that it would account for.
        explains: Vec<usize>,
    }

    /// The en-passant field, examined.
    pub(super) struct EnPassant {
        #[serde(flatten)]
        facts: wire::EnPassant,
        /// The verdict in a word or two.
        title: String,
        /// Each attempt, and what the field shows of its writer, in sentences.
        message: String,
    }

    /// The position after the last move that was played.
    pub(super) struct AfterMoves {
        /// In the standard convention.
        fen: Fen,
        spellings: Spellings,
        side: Color,
        state: Option<State>,
        /// How many half-moves were played. An illegal move stops the game.
        played: usize,
        /// Whether the main line has no illegal move, so that any is in a variation.
        main_line_is_legal: bool,
        /// How often the position has occurred in the game, this time included.
        occurrences: usize,
        /// What comparing the first four fields of the standard's FENs would count.
        occurrences_as_text: usize,
        /// After how many half-moves any position first occurred for the third time, if one did.
        first_threefold: Option<usize>,
        /// Whether a null move or another game follows, which was not played.
        stopped_early: bool,
        /// How far the game was played, any check, mate or repetition, and why the spellings differ, in sentences.
        message: String,
    }
}

impl Report {
    /// Its places index the text that was checked.
    pub fn new(report: &check::Report<'_>) -> Report {
        Report::in_language(report, Language::English)
    }

    /// The same, with its sentences in `language`.
    pub fn in_language(report: &check::Report<'_>, language: Language) -> Report {
        let audience = Audience::new(language, FrontEnd::JavaScript);
        let shown = Shown::all_of(report.source);
        let squares = report.squares().map(|(square, piece, span)| BoardSquare {
            square,
            piece: piece.map(Piece::from),
            place: shown.place(Span::new(span.start, span.end)),
        });
        let fen = report.fen();
        Report {
            status: report.status(),
            valid: report.is_valid(),
            variant: report.variant(),
            better_as_chess960: report.diagnostics().iter().any(|found| found.suggests_chess960()),
            key: fen.as_ref().map(Fen::key),
            fen,
            place: shown.place(report.parsed.span),
            fields: report.fields().map(|field| Field::new(field, shown, language)).collect(),
            squares: squares.collect(),
            diagnostics: report.diagnostics().iter().map(|found| Diagnostic::new(found, shown, audience)).collect(),
            hints: report.hints().iter().map(|hint| Hint::new(hint, report.diagnostics(), language)).collect(),
            en_passant: report.en_passant().map(|examined| EnPassant::new(&examined, language)),
            side: report.parsed.values.side,
            state: report.state(),
            state_message: PlayRemark::state(report).map(|state| language.sentences([&state])),
            after_moves: report.after_moves().map(|after| AfterMoves::new(report, after, language)),
            all_moves_legal: report.play_verdict() == Some(&PlayVerdict::AllLegal),
            operations: PlayRemark::operations(report).iter().map(|it| Operation::new(it, language)).collect(),
        }
    }
}

impl Field {
    fn new(field: check::Field<'_>, shown: Shown<'_>, language: Language) -> Field {
        let reading = field.reading();
        Field {
            name: field.name(),
            value: field.value(),
            place: shown.place(Span::new(field.span().start, field.span().end)),
            meaning: reading.map_or_else(|| language.word(&Caption::Unreadable), |reading| language.word(&reading)),
            args: reading.map(FieldArgs::new),
            impossible: matches!(reading, Some(Reading::ImpossibleSquare(_))),
        }
    }
}

impl Operation {
    fn new(remark: &PlayRemark, language: Language) -> Operation {
        let squares = match *remark {
            PlayRemark::Choice { from, to, .. } => [from].into_iter().chain(to).collect(),
            _ => Vec::new(),
        };
        Operation { message: language.word(remark), squares }
    }
}

impl Hint {
    fn new(hint: &rules::Hint, diagnostics: &[rules::Diagnostic], language: Language) -> Hint {
        let (candidates, descriptions) =
            hint.candidates.iter().map(|(fen, how)| (fen.clone(), language.word(how))).unzip();
        let explains = (0..diagnostics.len()).filter(|&index| hint.explains(&diagnostics[index])).collect();
        Hint { hint: hint.kind(), message: language.word(&hint.cause), candidates, descriptions, explains }
    }
}

impl EnPassant {
    fn new(examined: &semantic::EnPassant, language: Language) -> EnPassant {
        EnPassant {
            facts: wire::EnPassant::new(examined),
            title: language.word(&examined.verdict()),
            message: language.sentences(&EnPassantRemark::on_field(examined)),
        }
    }
}

impl AfterMoves {
    fn new(report: &check::Report<'_>, after: &check::AfterMoves, language: Language) -> AfterMoves {
        let mut remarks = vec![PlayRemark::reached(report, after)];
        remarks.extend(PlayRemark::state_after(after));
        remarks.extend(PlayRemark::repetition(after));
        remarks.extend(PlayRemark::early_stop(report));
        let why_spellings_differ = language.sentences(&EnPassantRemark::on_last_move(after.fen()));
        let message = format!("{} {why_spellings_differ}", language.sentences(&remarks)).trim_end().to_owned();

        let wire::AfterMoves { fen, spellings, played, occurrences, occurrences_as_text, first_threefold, state } =
            wire::AfterMoves::new(after);
        let (side, stopped_early) = (fen.side(), after.stopped_early);
        AfterMoves {
            fen,
            spellings,
            side,
            state,
            played,
            main_line_is_legal: report.reached().is_some(),
            occurrences,
            occurrences_as_text,
            first_threefold,
            stopped_early,
            message,
        }
    }
}
