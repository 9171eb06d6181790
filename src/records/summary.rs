use super::{Record, Shape};
use crate::chess::Variant;
use crate::rules::{Group, Rule};
use crate::semantic::Verdict;
use crate::text;

/// What a whole file shows of its en-passant convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileVerdict {
    /// A record without a warning names a square with no enemy pawn beside the pushed one.
    Standard,
    /// Some squares allow no legal capture, but each has an enemy pawn beside the pushed one.
    StandardOrXfen,
    /// No record proves anything. Many records and no such square suggest a legal-only writer.
    Unknown,
}

impl FileVerdict {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["standard", "standard-or-xfen", "unknown"][self as usize]
    }
}

/// The first record that proves a [`FileVerdict`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// Its line, from 1.
    pub line: u64,
    /// Its text.
    pub input: String,
}

/// The counts of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How the input was read.
    pub shape: Shape,
    /// The FENs found, broken ones too.
    pub records: u64,
    /// The lines that hold none: blank ones, comments, a header, other text.
    pub skipped_lines: u64,
    /// The records with an error. After `fix`, those that still have one.
    pub with_errors: u64,
    /// The other records with a warning.
    pub with_warnings: u64,
    /// The records that `fix` changed.
    pub changed: u64,
    /// The records that `dedupe` dropped.
    pub duplicates: u64,
    /// Those of them whose en-passant field is unlike that of every earlier copy, so that `sort -u` would keep them.
    pub hidden_duplicates: u64,
    pub(crate) chess960: u64,
    /// The records that `fix` or `dedupe` had to pass through.
    pub(crate) unreadable: u64,
    pub(crate) repaired: u64,
    /// The records whose spelling under the convention asked for is open.
    pub(crate) left_open: u64,
    /// The records whose castling field could not be respelled.
    pub(crate) left_castling: u64,
    /// The records with `-` where a double push may have been the last move. Only `convention` counts them.
    pub(crate) possible_pushes: u64,
    /// The `standard` records with an enemy pawn beside the pushed one.
    pub(crate) adjacent: u64,
    rules: [u64; Rule::ALL.len()],
    verdicts: [u64; 4],
    /// The first witness of each of the two verdicts that have one.
    witnesses: [Option<Witness>; 2],
}

impl Summary {
    pub(crate) fn new(shape: Shape) -> Summary {
        Summary {
            shape,
            records: 0,
            skipped_lines: 0,
            with_errors: 0,
            with_warnings: 0,
            changed: 0,
            duplicates: 0,
            hidden_duplicates: 0,
            chess960: 0,
            unreadable: 0,
            repaired: 0,
            left_open: 0,
            left_castling: 0,
            possible_pushes: 0,
            adjacent: 0,
            rules: [0; Rule::ALL.len()],
            verdicts: [0; 4],
            witnesses: [None, None],
        }
    }

    /// How often `rule` fired.
    pub fn diagnostics(&self, rule: Rule) -> u64 {
        self.rules[rule as usize]
    }

    /// How many records got `verdict`.
    pub fn verdicts(&self, verdict: Verdict) -> u64 {
        self.verdicts[verdict as usize]
    }

    /// The verdict on the whole file.
    pub fn convention(&self) -> FileVerdict {
        match self.witnesses {
            [Some(_), _] => FileVerdict::Standard,
            [None, Some(_)] => FileVerdict::StandardOrXfen,
            [None, None] => FileVerdict::Unknown,
        }
    }

    /// The record that proves [`convention`](Self::convention).
    pub fn witness(&self) -> Option<&Witness> {
        self.witnesses.iter().flatten().next()
    }

    #[inline]
    pub(super) fn count(&mut self, record: &Record<'_>) {
        let (report, parsed) = (&record.report, &record.report.parsed);
        self.records += 1;
        self.chess960 += u64::from(report.variant() == Variant::Chess960);
        if !report.diagnostics().is_empty() {
            *if report.has_errors() { &mut self.with_errors } else { &mut self.with_warnings } += 1;
            report.diagnostics().iter().for_each(|diagnostic| self.rules[diagnostic.rule() as usize] += 1);
        }
        if let (Some(board), Some(side), Some(square)) =
            (&parsed.values.board, parsed.values.side, parsed.values.en_passant)
        {
            let verdict = Verdict::of(board, side, square);
            self.verdicts[verdict as usize] += 1;
            if verdict == Verdict::Standard {
                self.count_standard(record);
            }
        }
    }

    fn count_standard(&mut self, Record { report, line, .. }: &Record<'_>) {
        let adjacent = report.en_passant().is_some_and(|en_passant| en_passant.attempts().next().is_some());
        self.adjacent += u64::from(adjacent);
        let witness = &mut self.witnesses[usize::from(adjacent)];
        if witness.is_none() && report.diagnostics().iter().all(|diagnostic| diagnostic.rule().group() == Group::Syntax)
        {
            *witness = Some(Witness { line: *line, input: text::decode(&report.source[report.span()]) });
        }
    }

    /// Adds the counts of what came later.
    pub(crate) fn absorb(&mut self, later: Summary) {
        macro_rules! add {
            ($($field:ident)*) => { $(self.$field += later.$field;)* };
        }
        add!(records skipped_lines with_errors with_warnings changed duplicates hidden_duplicates);
        add!(chess960 unreadable repaired left_open left_castling possible_pushes adjacent);
        let counts = self.rules.iter_mut().chain(&mut self.verdicts);
        counts.zip(later.rules.into_iter().chain(later.verdicts)).for_each(|(sum, count)| *sum += count);
        for (witness, later) in self.witnesses.iter_mut().zip(later.witnesses) {
            *witness = witness.take().or(later);
        }
    }
}
