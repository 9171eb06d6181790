use crate::chess::Color;
use crate::rules::fault::{Files, Squares, cases};
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};
use crate::text::count;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "impossible-pawns",
    group: Group::History,
    summary: "pawns that need more captures than were made",
    explanation: "A pawn changes file only by capturing, one file for each rank that it advances, and no two pawns of a \
                  side started on one file. So each pawn needs a starting file of its own within its reach, and the \
                  cheapest choice cannot need more captures than the opponent has lost men. Also, every file starts with a \
                  white pawn below a black one, and stays so until one of the two captures or is captured. One capture \
                  opens one file, or two neighbours if a pawn takes a pawn. So the open files number at most the men lost \
                  plus the pawns lost (John Tromp's rule), and the second term needs pairs of open neighbours. Pawns \
                  start alike in Chess960, so both hold there.",
    fix: "None.",
    bad: "4k3/8/8/8/8/P7/PP6/4K3 w - - 0 40",
    good: "4k3/8/8/8/8/P7/P1P5/4K3 w - - 0 40",
};

cases! {
    ImpossiblePawns {
        NoOrigin "origins" { color: Color, pawns: Squares, files: Files }
        TooFewCaptures "captures" { color: Color, pawns: Squares, captures: u32, lost: u32 }
        OpenFiles "open-files" { files: Files, doubles: u32, captures: u32, lost: u32 }
    }
}

impl ImpossiblePawns {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::NoOrigin { color, pawns, files } => {
                let (many, few) = (pawns.0.count_ones(), count(files.0.count_ones(), "starting file"));
                say!(
                    "{color}'s pawns on {pawns} cannot all have come from different files",
                    "{many} pawns for {few}",
                    "a pawn shifts at most one file for each rank that it advances, so these {many} all started on {files}",
                )
            }
            Self::TooFewCaptures { color, pawns, captures, lost } => {
                let (other, needed) = (!*color, count(*captures, "capture"));
                let lost = men_or_nothing(*lost);
                say!(
                    "{color}'s pawns on {pawns} need {needed}, and {other} has lost {lost}",
                    "these pawns need {needed}",
                    "each pawn started on a file of its own, and changes file only by capturing",
                )
            }
            Self::OpenFiles { files, doubles, captures, lost } => {
                let (open, needed) = (count(files.0.count_ones(), "file"), count(*captures, "capture"));
                let lost = men_or_nothing(*lost);
                say!(
                    "opening {open} ({files}) takes {needed}, and the board lacks {lost}",
                    "no white pawn stands below a black one here",
                    "each file starts with two pawns face to face; a capture opens one file, or two neighbours if a pawn \
                 takes a pawn, and the files and the pawns neither standing nor promoted allow {doubles} of those",
                )
            }
        }
    }
}

fn men_or_nothing(men: u32) -> String {
    if men == 0 { "nothing".to_owned() } else { count(men, "man") }
}
