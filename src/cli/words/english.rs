use crate::cli::convention::Detail;
use crate::cli::generate::VariantChangesNothing;
use crate::cli::input::LeftOut;
use crate::cli::output::Rewriting;
use crate::cli::printer::{Repetition, SHOWN_PER_RULE};
use crate::cli::problem::{Complaint, Consequence, InPlaceProblem, Problem, Usage, Use, ZipProblem};
use crate::cli::project::{Fault, Wanted};
use crate::cli::work::{Headline, InputShare, Remark};
use crate::records::{Failure, Summary, Task};
use crate::semantic::Verdict;
use crate::text::{count, grouped, list};
use crate::words::english::files::columns;
use crate::words::{Audience, English, FrontEnd, Language};

impl English for Complaint {
    fn english(&self) -> String {
        let name = self.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        let consequence = match self.consequence {
            None => "",
            Some(Consequence::FileIsUnchanged) => "; the file is unchanged",
            Some(Consequence::NothingWasFiltered) => "; a reference must be read whole, so nothing was filtered",
        };
        format!("{name}{}{consequence}", self.problem.english())
    }
}

impl English for Problem {
    fn english(&self) -> String {
        match self {
            Problem::Usage(usage) => usage.english(),
            Problem::Settings(mistake) => format!("{}: {}", mistake.name, mistake.fault.english()),
            Problem::Excluded => "the settings file excludes this, so nothing was written; `--no-config` reads it".into(),
            Problem::RejectsFormat(extension) => format!("`--rejects` writes text, `.gz` or `.zst`, and no `.{extension}`; name another file"),
            Problem::File(failure @ Failure::Incomplete(_)) => format!("{failure} (`fenlint check` on that file says why)"),
            Problem::File(failure) => Audience::new(Language::English, FrontEnd::CommandLine).tell_at_once(failure, failure.remedy()),
            Problem::NoSuchFile => "no such file (if this is meant as a FEN, put `--fen` before it)".into(),
            Problem::Unlisted(cause) => cause.to_string(),
            Problem::SpecialFile => "this is a pipe or a device, which is read only if it is named".into(),
            Problem::OnlyUnreadText(line) => format!("line {} may hold a position, and nothing here is a record", grouped(*line)),
            Problem::FolderForOneFen => "this is a directory, and one FEN is needed here".into(),
            Problem::SeveralFensForOne => "this holds several FENs, and one is needed here".into(),
            Problem::NotOneFile => "`diff` compares single files, and this is a directory or an archive of several".into(),
            Problem::Uneven(uneven) => uneven.english(),
            Problem::Zip(problem) => problem.english(),
            Problem::InUse(Use::StandardOutput) => "standard output goes to this file too; write to another".into(),
            Problem::InUse(Use::StandardError) => "standard error goes to this file too; write to another".into(),
            Problem::InUse(Use::Rejects) => "`--rejects` would overwrite this input; name another file".into(),
            Problem::InUse(Use::Reference) => "this is a reference too, and a reference is never changed".into(),
            Problem::InPlace(problem) => in_place(*problem).into(),
            Problem::RejectsMayBeTheOnlyCopy => {
                "this may be the only copy of rows that an earlier `--in-place` dropped; move it away, or name another file".into()
            }
            Problem::UnreadableFenToFind => "the FEN to look for cannot be read with certainty".into(),
            Problem::NoFenInAnyFile => "no FEN found in any file".into(),
            Problem::NoFenInArchive => "no FEN found in any file of this archive".into(),
            Problem::NoFenInReference => "no FEN found in the reference, so nothing was filtered".into(),
        }
    }
}

impl English for Usage {
    fn english(&self) -> String {
        match self {
            Usage::InputsBeforeCommand => "inputs go after the command, as in `fenlint check FILE`".into(),
            Usage::NoInput => "no input: give a FEN or a file, or `-` to type into standard input".into(),
            Usage::NotUtf8(byte) => format!("the FEN is not valid UTF-8 at byte {byte}"),
            Usage::Rules(error) => format!("{error}; `fenlint rules` lists the rules"),
            Usage::FormatOfRecords => "this command takes `--format pretty`, `short` or `json`".into(),
            Usage::ColumnWithoutTable => "`--column` goes with `--from csv` or `--from json`".into(),
            Usage::UnknownEncoding(label) => format!(
                "`--encoding` does not take `{label}`; give a name such as `windows-1251` or `shift_jis` (UTF-16 needs none)"
            ),
            Usage::RespellingToStandard => "no tool can respell towards `standard` without the moves (`fenlint positions` has \
                them): a FEN holds no last move, so a dash (`-`) does not say whether a pawn has just moved two squares. Use \
                `--en-passant legal` on every file that must match"
                .into(),
            Usage::FenWithoutCounters => "`fix --ignore-counters` needs `--to epd`, since a FEN must have counters".into(),
            Usage::FindWithoutFen => "`find` needs the FEN to look for first, and then the inputs".into(),
            Usage::TwoFensNeeded(given) => format!("`same` compares two FENs, and was given {given}"),
            Usage::TwoInputsNeeded(given) => format!("`diff` compares two inputs, or two columns of one with `--columns X,Y`, and was given {given}"),
            Usage::OutcomeWithoutItsKind => "`--outcome` goes with `--kind en-passant`".into(),
            Usage::InPlaceWithoutFiles => "`--in-place` needs files, not a FEN or standard input".into(),
            Usage::EachOrAcross => "`dedupe --in-place` on a directory needs `--each`, which treats every file on its own, or \
                `--across`, which also drops a row that an earlier file has"
                .into(),
        }
    }
}

impl English for Fault {
    fn english(&self) -> String {
        let any_of = |names: &[&str]| list(names.iter().map(|name| format!("`{name}`")), "or");
        match self {
            Fault::NotUtf8 => "this is not UTF-8; save the file as that".into(),
            Fault::NotToml(why) => format!("this is not TOML: {why}"),
            Fault::UnknownKey { key, known } => format!("`{key}` is no setting; here a key is {}", any_of(known)),
            Fault::WithinSection(key) => format!("`{key}` must stand above the first `[[files]]`"),
            Fault::Value { key, wanted } => {
                let wanted = match wanted {
                    Wanted::Texts => "a list of strings".into(),
                    Wanted::OneOf(names) => any_of(names),
                    Wanted::NumberOfFields => "a number from 1 to 6".into(),
                    Wanted::Column => "a name in quotes, or a number from 1".into(),
                    Wanted::TrueOrFalse => any_of(&["true", "false"]),
                    Wanted::Sections => "tables, each under a line `[[files]]`".into(),
                };
                format!("`{key}` takes {wanted}")
            }
            Fault::Rules(error) => Usage::Rules(error.clone()).english(),
            Fault::NoPattern(why) => format!("this is no pattern of files: {why}"),
            Fault::PatternFromElsewhere => "a pattern starts from the folder of this file, not from the root".into(),
            Fault::SectionWithoutMatch => "this `[[files]]` needs `match`, which says what files it is for".into(),
            Fault::ColumnWithoutTable => "`column` goes with `from = \"csv\"` or `from = \"json\"`".into(),
        }
    }
}

impl English for ZipProblem {
    fn english(&self) -> String {
        let fault = match self {
            ZipProblem::Damaged => "is cut off or damaged, so its list of files cannot be read".into(),
            ZipProblem::Encrypted => "is encrypted; unzip it first".into(),
            ZipProblem::Nested => "holds another, which is not opened; unzip the outer one first".into(),
            ZipProblem::RepeatedName => {
                "holds two files of one name, and one hides the other; unzip it first, and keep both".into()
            }
            ZipProblem::Method(method) => {
                format!(
                    "is packed with {}, which is not read here; unzip it first",
                    method.unwrap_or("an unusual method")
                )
            }
        };
        format!("this zip archive {fault}")
    }
}

fn in_place(problem: InPlaceProblem) -> &'static str {
    match problem {
        InPlaceProblem::Zip => "a zip archive is never written; unzip it first",
        InPlaceProblem::TextIsNoRows => {
            "this is prose, a log or source code, which dropping lines could break; write to a new file"
        }
        InPlaceProblem::NotAnOrdinaryFile => "`--in-place` needs an ordinary file",
        InPlaceProblem::HardLinks => {
            "the file has other hard links, which `--in-place` would leave behind; write to a new file"
        }
        InPlaceProblem::GivenTwice => "this file was given twice, and is done already",
        InPlaceProblem::EarlierInputFailed => "left unchanged, since an earlier input failed",
        InPlaceProblem::ChangedMeanwhile => "another program changed the file meanwhile",
        InPlaceProblem::NoValidRecord => "left unchanged: none of its records is valid, so it was probably misread",
    }
}

/// It follows a number of files.
fn left_out(why: LeftOut) -> &'static str {
    match why {
        LeftOut::NoFen => "with no FEN",
        LeftOut::NoColumn => "without that column",
        LeftOut::OnlyMoves => "with only moves (`--replay` plays them)",
        LeftOut::Binary => "binary",
        LeftOut::Linked => "linked or special",
        LeftOut::Ignored => "hidden or ignored (`--no-ignore` reads them)",
        LeftOut::Excluded => "excluded by the settings file",
        LeftOut::InUse => "in other use by this run",
        LeftOut::CannotRewrite => "that this command cannot rewrite",
    }
}

fn verdicts(summary: &Summary) -> String {
    let all = [Verdict::Standard, Verdict::Either, Verdict::Unknown, Verdict::Neither];
    all.map(|verdict| format!("{} {}", grouped(summary.verdicts(verdict)), verdict.name())).join(", ")
}

impl English for Remark<'_> {
    fn english(&self) -> String {
        match *self {
            Remark::Reading(summary) => {
                let columns =
                    columns(summary.columns_that(true)).map(|columns| format!(", {columns}")).unwrap_or_default();
                let (records, skipped) = (count(summary.records, "record"), count(summary.skipped_lines, "line"));
                format!("{records} (read as {}{columns}), {skipped} skipped", summary.shape.name())
            }
            Remark::Rewriting(Rewriting::NothingToChange) => "nothing to change".into(),
            Remark::Rewriting(Rewriting::Replaced) => "replaced".into(),
            Remark::Rewriting(Rewriting::Withheld(records)) => format!(
                "not replaced: {} cannot be read; mend that, or leave out `--in-place` to pass it through",
                count(records, "record")
            ),
            Remark::NotRead(problem) => format!("not read: {}", problem.english()),
            Remark::LeftAlone(problem) => format!("left alone: {}", problem.english()),
            Remark::PassedOver(why) => format!("passed over: {}", left_out(why)),
            Remark::FilesPassedOver(files) => {
                let each =
                    files.passed_over.iter().map(|(&why, &number)| format!("{} {}", grouped(number), left_out(why)));
                format!("passed over {}: {}", count(files.passed_over.values().sum::<u64>(), "file"), list(each, "and"))
            }
            Remark::FilesWithheld(number) => format!("{} not replaced", count(number, "file")),
            Remark::Findings(0, severity) => format!("no {}s", severity.name()),
            Remark::Findings(records, severity) => format!("{} with {}s", grouped(records), severity.name()),
            Remark::NotEverythingWasRead => "not everything was read (see above)".into(),
            Remark::ReportsAreCapped => {
                format!("only the first {SHOWN_PER_RULE} of each rule are shown; `--format short` lists all")
            }
            Remark::SettingsFrom(name) => format!("settings from {name}"),
            Remark::Settings => "the settings".into(),
            Remark::Verdicts(summary) => format!("en passant: {}", verdicts(summary)),
        }
    }
}

impl English for InputShare {
    fn english(&self) -> String {
        match *self {
            InputShare::Rows { kept, dropped } => format!("kept {}, dropped {}", grouped(kept), grouped(dropped)),
            InputShare::Duplicates(number) => count(number, "duplicate"),
            InputShare::Changed(number) => format!("{} changed", grouped(number)),
        }
    }
}

impl English for Headline<'_> {
    fn english(&self) -> String {
        let Headline { task, total, files, is_diff } = *self;
        let in_files = if files > 1 { format!(" in {}", count(files, "file")) } else { String::new() };
        let records = count(total.records, "record") + &in_files;
        let hidden = grouped(total.hidden_duplicates);
        let duplicates =
            format!("{}, {hidden} hidden only by the en-passant convention", count(total.duplicates, "duplicate"));
        let [changed, kept, dropped] =
            if is_diff { ["would change", "would keep", "would drop"] } else { ["changed", "kept", "dropped"] };
        match task {
            Task::Check | Task::Convention => format!("checked {records}"),
            Task::Fix => format!("{changed} {} of {records}", grouped(total.changed)),
            Task::Dedupe => {
                format!("{kept} {} of {records}; {dropped} {duplicates}", grouped(total.records - total.duplicates))
            }
            Task::Duplicates if total.uncompared > 0 => {
                format!("compared {} of {records}: {duplicates}", grouped(total.records - total.uncompared))
            }
            Task::Duplicates => format!("compared {records}: {duplicates}"),
            Task::Positions => format!("listed {}{in_files}", count(total.listed, "position")),
            Task::Find(_) => format!("found the position in {} of {records}", grouped(total.matches)),
            Task::Filter(_) => {
                let rows = count(total.kept_rows + total.rejected_rows, "row");
                format!(
                    "{kept} {} of {rows}{in_files}; {dropped} {}",
                    grouped(total.kept_rows),
                    grouped(total.rejected_rows)
                )
            }
        }
    }
}

impl English for Detail<'_> {
    fn english(&self) -> String {
        match *self {
            Detail::Witness(witness) => format!("witness, line {}: {}", witness.line, witness.input),
            Detail::Counts(summary) => format!("{}: {}", count(summary.records, "record"), verdicts(summary)),
            Detail::Pairs(number) => format!("{} under both spellings", count(number, "position")),
            Detail::Pair(pair) => {
                format!("line {} has {}, line {} has -", pair.square_line, pair.square, pair.dash_line)
            }
            Detail::MorePairs(number) => format!("and {} more; `--format json` lists all", grouped(number)),
        }
    }
}

impl English for Repetition<'_> {
    fn english(&self) -> String {
        match self {
            Repetition::Of { source, line, spellings } => {
                let spellings: String =
                    spellings.iter().map(|(here, there)| format!(", with `{here}` for `{there}`")).collect();
                format!("repeats {source}:{line}{spellings}")
            }
            Repetition::MirrorOf { source, line } => format!("is the colour mirror of {source}:{line}"),
            Repetition::First => "first".into(),
            Repetition::Again => "again".into(),
        }
    }
}

impl English for VariantChangesNothing {
    fn english(&self) -> String {
        "note: this kind is the same in both variants, so `--variant` changes nothing".into()
    }
}
