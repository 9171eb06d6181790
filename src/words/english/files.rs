use crate::chess::Variant;
use crate::grammar::Lead;
use crate::records::{Columns, Failure, FileVerdict, Note, PassedOver, Seam, Shape, Summary, Tally, Unread};
use crate::rules::HintKind;
use crate::text::{count, grouped, list};
use crate::words::English;
use crate::words::files::{EmptyFile, Evidence, FileConvention, Offered, Overview, Pause, Remedy};

fn records(number: u64) -> String {
    count(number, "record")
}

/// `one` or `many`, to agree with `number`.
fn agreeing(number: u64, one: &'static str, many: &'static str) -> &'static str {
    if number == 1 { one } else { many }
}

/// `, on line 7`, or `, first on line 7`.
fn place(tally: Tally) -> String {
    let first = agreeing(tally.count(), "", "first ");
    tally.first_line().map(|line| format!(", {first}on line {}", grouped(line))).unwrap_or_default()
}

/// ``columns 1 `fen` and 2 `after` ``, if there are any.
pub(crate) fn columns(columns: Columns<'_>) -> Option<String> {
    let (names, more) = columns.names();
    let noun = if columns.are_keys { "key" } else { "column" };
    let plural = if names.len() > 1 { "s" } else { "" };
    let all = names.iter().cloned().chain((more > 0).then(|| format!("{more} more")));
    (!names.is_empty()).then(|| format!("{noun}{plural} {}", list(all, "and")))
}

impl English<&'static str> for Pause {
    fn english(&self) -> &'static str {
        match self {
            Pause::Comma => ", ",
            Pause::Semicolon => "; ",
        }
    }
}

impl English for Failure {
    fn english(&self) -> String {
        self.to_string()
    }
}

impl English for EmptyFile {
    fn english(&self) -> String {
        "the file is empty".into()
    }
}

impl English for Offered {
    fn english(&self) -> String {
        let purpose = match self.0 {
            Remedy::ReadAs(_) => "read it so",
            Remedy::ReadEveryBoard => "read every board",
            Remedy::CheckAs(Variant::Standard) => "turn this off",
            Remedy::CheckAs(Variant::Chess960) => "check them so",
            Remedy::ChooseColumn => "choose one",
            Remedy::KeepWholeRows => "keep whole lines and whole games",
            Remedy::ListFens => "list its FENs alone",
            Remedy::CheckMoves | Remedy::CheckOrReplayMoves => "check the moves",
            Remedy::ReplayMoves => "take the positions that the moves lead to",
            Remedy::ChooseMoves => "play them anyway",
            Remedy::CompareEndings => "compare where they end",
            Remedy::TreatEachFile => "treat every file on its own",
            Remedy::NameEncoding => "name another encoding",
            Remedy::MakeUnsafeFixes => "make those fixes too",
            Remedy::IgnoreCounters => "take those for duplicates too",
            Remedy::CompareBoards => "compare boards alone",
            Remedy::ComparePositions => "compare positions alone",
            Remedy::DropCounters => "drop the counters",
        };
        format!("to {purpose}, pass `{}`", self.1)
    }
}

fn unread(why: Unread, tally: Tally, others: Columns<'_>) -> String {
    let (number, place) = (tally.count(), place(tally));
    let lines = count(number, "line");
    match why {
        Unread::Board => format!("{lines} with a board where this shape has none{place}"),
        Unread::OtherColumn => format!("the FENs in {}", columns(others).unwrap_or_default()),
        Unread::SwallowedRows => {
            format!("the rows inside {}{place}; remove or double the stray `\"`", count(number, "quoted cell"))
        }
        Unread::CutOff => format!("the lost end of {} of JSON{place}", count(number, "cut-off line")),
        Unread::DeclaredFen => format!("{lines} with a `fen` key or a `FEN` tag that holds no board{place}"),
        Unread::Game => format!("the moves of {} within other text{place}", count(number, "game")),
        Unread::MoveColumn => "a column of moves".into(),
    }
}

fn passed_over(why: PassedOver) -> &'static str {
    match why {
        PassedOver::Comment => "a board in a comment",
        PassedOver::QuotedOperand => "a board in a quoted operand",
        PassedOver::OtherColumn => "a board outside the chosen column or key",
        PassedOver::Fragment => "a part of a board that the program completes",
        PassedOver::Sfen => "a board in shogi's notation",
        PassedOver::CurrentPosition => "a `CurrentPosition` tag",
        PassedOver::OwnAddress => "a web address that repeats its row's FEN",
        PassedOver::Moves | PassedOver::Game => "moves",
        PassedOver::Marked => "the mark `fenlint: allow`",
    }
}

fn suspicion(kind: HintKind) -> &'static str {
    match kind {
        HintKind::UpsideDown => "may have the board upside down",
        HintKind::KingAndQueenSwapped => "may have a king and queen on each other's squares",
        HintKind::OtherSideToMove => "may name the wrong side to move",
    }
}

impl English for Note<'_> {
    fn english(&self) -> String {
        match *self {
            Note::TakenForChess960(evidence) => format!(
                "read as Chess960: at its start, {} of {} with castling rights make sense only so",
                grouped(evidence.only_chess960),
                records(evidence.with_rights),
            ),
            Note::BetterShape(shape) => format!("many records fail, and this would read better as {}", shape.english()),
            Note::Unread(why, tally, others) => format!("not read: {}", unread(why, tally, others)),
            Note::PassedOver(why, tally) => {
                format!("passed over: {} with {}{}", count(tally.count(), "line"), passed_over(why), place(tally))
            }
            Note::SeveralColumns(all) => format!("each row was judged by {}", columns(all).unwrap_or_default()),
            Note::NullMoves(tally) => {
                format!("a null move ends a line of {}{}", count(tally.count(), "game"), place(tally))
            }
            Note::UnplayedMoves(tally, _) => {
                format!("the moves of {} were not played{}", count(tally.count(), "game"), place(tally))
            }
            Note::MoveColumn(moves) => {
                let column = columns(Columns::only(&moves.column)).unwrap_or_default();
                match moves.lead {
                    None if moves.is_passed_over => {
                        format!("passed over: {column}, which holds past moves or mere squares")
                    }
                    None => format!("not checked: the moves in {column}, which fit hardly any FEN beside them"),
                    Some(_) if !moves.has_fens => format!("played the moves in {column} from the start position"),
                    Some(Lead::FromPosition) => format!("played the moves in {column} from the FEN beside them"),
                    Some(Lead::ToPosition) => {
                        format!("played the moves in {column} from the start to the FEN beside them")
                    }
                    Some(Lead::AfterOthers) => format!("played the moves in {column} after those before them"),
                    Some(Lead::EachAlone) => format!("played each move in {column} alone, from the FEN beside it"),
                }
            }
            Note::CheckedMoves(number) => format!("played the moves of {}", records(number)),
            Note::UncheckedMoves(1) => "the moves beside the FENs were not played".into(),
            Note::UncheckedMoves(files) => {
                format!("the moves beside the FENs of {} were not played", count(files, "file"))
            }
            Note::NothingPlayed => "no moves were played, since no game, command or line of moves was found".into(),
            Note::FensOnly(Shape::Pgn) => "only the FENs were written, without their games".into(),
            Note::FensOnly(_) => "only the FENs were written, without what stood around them".into(),
            Note::Seam(Seam::Shapes { earlier, later }) => format!(
                "in the output, this is {} after {}, so the whole is neither; write each shape to a file of its own",
                later.english(),
                earlier.english()
            ),
            Note::Seam(Seam::Headers) => {
                "in the output, this has another header than the table before it, so the whole is no one table".into()
            }
            Note::ComparedByTags => "games were compared by their `FEN` tags alone".into(),
            Note::OtherSide(tally) => format!("the same board is there with the other side to move{}", place(tally)),
            Note::OtherRights(tally) => {
                format!("the same board is there with other castling or en-passant rights{}", place(tally))
            }
            Note::InheritedDuplicates(number) => {
                format!("{} went because of an earlier file", count(number, "duplicate"))
            }
            Note::KeptUnread(number) => format!(
                "kept {} that the filter would drop, since only a row that was read whole may go",
                count(number, "row")
            ),
            Note::LeftKeys(tally) => format!(
                "left {} as written{}, since fixing could give one object the same key twice",
                count(tally.count(), "key"),
                place(tally),
            ),
            Note::GuessedEncoding(lines) => format!("took {} for Windows-1252 to write UTF-8", count(lines, "line")),

            Note::ReadAsChess960(number) => format!("{} read as Chess960", records(number)),
            Note::ListedAsChess960(number) => {
                format!("{} of Chess960, which a FEN with no castling rights cannot show", count(number, "position"))
            }
            Note::FineInChess960(number) => {
                format!("{} with a warning that does not hold in Chess960", records(number))
            }
            Note::Repaired(number) => format!("{} repaired", records(number)),
            Note::LeftUnsafe(number) => {
                format!("{} left as written, since the fix may change the position", records(number))
            }
            Note::LeftEnPassant(number) => {
                format!(
                    "{} left as spelled: the FEN cannot settle the en-passant field under that convention",
                    records(number)
                )
            }
            Note::LeftCastling(number) => {
                format!("{} left with the castling field as spelled, because of a castling warning", records(number))
            }
            Note::LeftCounters(number) => {
                format!("{} left with the counters as they were: the text around allows no other form", records(number))
            }
            Note::PassedThrough(number) => format!(
                "{} could not be read, and {} written unchanged",
                records(number),
                agreeing(number, "was", "were")
            ),
            Note::NotCompared(number) => format!("{} could not be read, and so not compared", records(number)),
            Note::InUnsoundRows(number) => format!(
                "{} {} not compared: a row counts only if it has no error and was read whole, moves too",
                records(number),
                agreeing(number, "was", "were")
            ),
            Note::KeptRepeats(number) => format!(
                "{} {} a row with a new position, and so {} not counted",
                count(number, "repeat"),
                agreeing(number, "shares", "share"),
                agreeing(number, "is", "are")
            ),
            Note::TooShortToCompare(number) => {
                format!(
                    "{} {} a board and too few other fields to compare",
                    records(number),
                    agreeing(number, "has", "have")
                )
            }
            Note::OnlyCounters(pairs) => {
                format!("{} {} only in the counters", count(pairs, "pair"), agreeing(pairs, "differs", "differ"))
            }
            Note::OutOfStep(lines) => {
                let [a, b] = lines.map(grouped);
                format!(
                    "line {a} was paired with line {b}, since a line before holds no record; the pairs may be out of step"
                )
            }
            Note::ShortPairs(pairs) => {
                format!("in {}, a board has too few other fields to compare", count(pairs, "pair"))
            }
            Note::MirroredDuplicates(number) => {
                format!(
                    "{} {} only the colour mirror of an earlier record",
                    count(number, "duplicate"),
                    agreeing(number, "is", "are each")
                )
            }
            Note::Hint(kind, tally) => {
                format!("{} {}{} (the hint `{kind}`)", records(tally.count()), suspicion(kind), place(tally))
            }
            Note::DroppedRights(number) => format!("{} dropped", count(number, "castling right")),
            Note::Recounted(number) => format!(
                "{} {} from an earlier one only in the counters",
                count(number, "more record"),
                agreeing(number, "differs", "differ"),
            ),
        }
    }
}

impl English for Overview<'_> {
    fn english(&self) -> String {
        let have =
            |number, are_left| format!("{}{}", if are_left { "still " } else { "" }, agreeing(number, "has", "have"));
        match *self {
            Overview::Reading(summary) => {
                let from = columns(summary.columns_that(true)).map(|columns| format!(", from {columns}"));
                let lines = summary.skipped_lines;
                let skipped = (lines > 0)
                    .then(|| format!("; {} {} skipped", count(lines, "line"), agreeing(lines, "was", "were")));
                let shape = summary.shape.english();
                format!(
                    "{} read as {shape}{}{}",
                    records(summary.records),
                    from.unwrap_or_default(),
                    skipped.unwrap_or_default()
                )
            }
            Overview::Changed(0) => "nothing was changed".into(),
            Overview::Changed(number) => format!("changed {}", records(number)),
            Overview::Duplicates { summary: Summary { duplicates: 0, .. }, .. } => "no duplicates".into(),
            Overview::Duplicates { summary, were_dropped } => {
                let hidden = Some(summary.hidden_duplicates).filter(|&hidden| hidden > 0);
                let hidden =
                    hidden.map(|hidden| format!(", {} hidden only by the en-passant convention", grouped(hidden)));
                let verb = if were_dropped { "dropped" } else { "found" };
                format!("{verb} {}{}", count(summary.duplicates, "duplicate"), hidden.unwrap_or_default())
            }
            Overview::NoFindings => "no errors and no warnings".into(),
            Overview::Errors { records: number, are_left } => {
                format!("{} {} errors", records(number), have(number, are_left))
            }
            Overview::Warnings { records: number, are_left } => {
                format!("{} {} warnings", records(number), have(number, are_left))
            }
            Overview::NotEverythingWasRead => "not everything was read".into(),
        }
    }
}

impl English<(&'static str, &'static str)> for FileConvention {
    fn english(&self) -> (&'static str, &'static str) {
        match self.0 {
            FileVerdict::Standard => (
                "PGN standard",
                "The file names a square that no pawn stands ready to capture on, which only the PGN standard does.",
            ),
            FileVerdict::StandardOrXfen => (
                "standard or X-FEN",
                "The file names a square on which no capture is legal, so the writer is not legal-only. Each time an enemy \
                 pawn stands beside the pushed one, and both of these conventions write that.",
            ),
            FileVerdict::Unknown => {
                ("unknown", "No sound record names a square without a legal capture, so nothing is proved.")
            }
        }
    }
}

impl English for Evidence {
    fn english(&self) -> String {
        let beside = match self.beside_a_pawn {
            0 => "X-FEN and legal-only would write each of them alike, so they cannot tell those two apart.".to_owned(),
            number => format!(
                "In {} of them a pawn stands beside and cannot capture; only those speak against X-FEN.",
                grouped(number)
            ),
        };
        format!(
            "{} with `-` could follow a double push. The more of those, the less likely is the PGN standard. {beside}",
            records(self.possible_pushes)
        )
    }
}
