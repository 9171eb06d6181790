use crate::chess::bitboard::FILE_A;
use crate::chess::{Board, Color, Files, Role, Squares};
use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};
use crate::semantic::capture_order::{self, Budget};
use crate::semantic::census::{Army, surplus};
use crate::semantic::open_files::{self, TooManyOpen};
use crate::semantic::pawn_origins::{self, Shortage};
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
                  plus the pawns lost (John Tromp's rule), and the second term needs pairs of open neighbours. Last, \
                  where a piece must have promoted and at most 6 men are lost, fenlint tries every order of the captures, \
                  keeping only the order of the pawns on each file. One must give the pawns on the board and enough \
                  promotions, with each extra bishop on its own colour (the idea of Texel's proof kernel). Pawns start \
                  alike in Chess960, so all three hold there.",
    fix: "None.",
    bad: "4k3/8/8/8/8/P7/PP6/4K3 w - - 0 40",
    good: "4k3/8/8/8/8/P7/P1P5/4K3 w - - 0 40",
};

cases! {
    ImpossiblePawns {
        NoOrigin "origins" { color: Color, pawns: Squares, files: Files }
        TooFewCaptures "captures" { color: Color, pawns: Squares, captures: u32, lost: u32 }
        OpenFiles "open-files" { files: Files, doubles: u32, captures: u32, lost: u32 }
        NoOrder "capture-order" {
            white_pawns: u32, white_promoted: u32, white_lost: u32,
            black_pawns: u32, black_promoted: u32, black_lost: u32,
            bishops: u32, cut_off: u32
        }
    }
}

/// Each side's pawns by themselves.
pub(in crate::rules) fn check_origins(
    subject: &Subject<'_>,
    board: &Board,
    armies: [Army; 2],
    found: &mut Vec<Diagnostic>,
) {
    for color in Color::ALL {
        let lost = armies[!color as usize].lost();
        if let Some(shortage) = pawn_origins::analyse(board, color, lost) {
            found.push(report_origins(subject, board, color, lost, shortage));
        }
    }
}

/// Both sides' pawns together, with the promotions that `stranded-piece` has proved.
pub(in crate::rules) fn check_captures(
    subject: &Subject<'_>,
    board: &Board,
    armies: [Army; 2],
    found: &mut Vec<Diagnostic>,
) {
    if let Some(open) = open_files::analyse(board, armies) {
        found.push(report_open_files(subject, board, open));
    } else if capture_order::is_impossible(board, armies, &mut Budget::full()) {
        found.push(report_order(subject, board, armies));
    }
}

#[cold]
fn report_origins(subject: &Subject<'_>, board: &Board, color: Color, lost: u32, shortage: Shortage) -> Diagnostic {
    match shortage {
        Shortage::Files { pawns, files } => {
            subject.at_men(ImpossiblePawns::NoOrigin { color, pawns: Squares(pawns), files }, pawns)
        }
        Shortage::Captures(captures) => {
            let pawns = pawn_origins::capturers(board, color, captures);
            subject.at_men(ImpossiblePawns::TooFewCaptures { color, pawns: Squares(pawns), captures, lost }, pawns)
        }
    }
}

#[cold]
fn report_open_files(subject: &Subject<'_>, board: &Board, open: TooManyOpen) -> Diagnostic {
    let TooManyOpen { files, doubles, captures, lost } = open;
    let pawns = board.role(Role::Pawn) & (FILE_A * u64::from(files.0));
    let men = if pawns != 0 { pawns } else { surplus(board, Color::White) | surplus(board, Color::Black) };
    subject.at_men(ImpossiblePawns::OpenFiles { files, doubles, captures, lost }, men)
}

#[cold]
fn report_order(subject: &Subject<'_>, board: &Board, [white, black]: [Army; 2]) -> Diagnostic {
    let by_count_alone: u32 = Army::both(board).iter().map(|army| army.promoted).sum();
    let fault = ImpossiblePawns::NoOrder {
        white_pawns: white.pawns,
        white_promoted: white.promoted,
        white_lost: white.lost(),
        black_pawns: black.pawns,
        black_promoted: black.promoted,
        black_lost: black.lost(),
        bishops: Color::ALL.into_iter().flat_map(|color| capture_order::extra_bishops(board, color)).sum(),
        cut_off: white.promoted + black.promoted - by_count_alone,
    };
    subject.at_field(fault, FieldName::Placement).marking(board.role(Role::Pawn))
}

impl ImpossiblePawns {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match *self {
            Self::NoOrigin { color, pawns, files } => {
                let (many, few) = (pawns.0.count_ones(), count(files.0.count_ones(), "starting file"));
                let files = named(files);
                say!(
                    "{color}'s pawns on {pawns} cannot all have come from different files",
                    "{many} pawns for {few}",
                    "a pawn moves at most one file sideways for each rank that it advances, so all {many} must have \
                     started on {files}, and a file starts with one pawn of each colour",
                )
            }
            Self::TooFewCaptures { color, pawns, captures, lost } => {
                let (other, needed, lost) = (!color, count(captures, "capture"), only(lost));
                say!(
                    "{color}'s pawns on {pawns} need {needed} to get there, but {other} has lost {lost}",
                    "these pawns need {needed}",
                    "each pawn started on a file of its own, and changes file only by capturing",
                )
            }
            Self::OpenFiles { files, doubles, captures, lost } => {
                let (files, needed, lost) = (named(files), count(captures, "capture"), captured(lost));
                let how_often = if doubles == 0 {
                    "no capture".to_owned()
                } else {
                    format!("at most {}", count(doubles, "capture"))
                };
                say!(
                    "the pawns no longer face each other on {files}, which takes {needed}, but {lost}",
                    "no white pawn stands below a black one here",
                    "every file starts with a white pawn facing a black one, and only a capture ends that; a pawn that \
                     takes a pawn can end it on two neighbouring files at once, and here {how_often} can have done so",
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
                let (promotions, lost) =
                    (count(white_promoted + black_promoted, "promotion"), captured(white_lost + black_lost));
                let white = losses(Color::White, white_pawns, white_promoted, white_lost);
                let black = losses(Color::Black, black_pawns, black_promoted, black_lost);
                let bishops = if bishops > 0 { ", with each extra bishop on its own colour of square" } else { "" };
                let cut_off = if cut_off > 0 {
                    " (a piece that unmoved men cut off from its start counts as promoted)"
                } else {
                    ""
                };
                say!(
                    "no order of captures gives these pawns and {promotions}, when {lost}",
                    "these pawns need more captures",
                    "a pawn gets past the enemy pawn on its file only through a capture. {white}. {black}{cut_off}. No \
                     order of those captures leaves the pawns on their files as they stand and lets enough others \
                     promote{bishops}",
                )
            }
        }
    }
}

/// `the a-file`, `files a and b`.
fn named(files: Files) -> String {
    if files.0.count_ones() == 1 { format!("the {files}-file") } else { format!("files {files}") }
}

/// `no man`, `only 2 men`.
fn only(men: u32) -> String {
    if men == 0 { "no man".to_owned() } else { format!("only {}", count(men, "man")) }
}

fn captured(men: u32) -> String {
    format!("{} {} been captured", only(men), if men > 1 { "have" } else { "has" })
}

/// What one side has, and so what it can have lost.
fn losses(color: Color, pawns: u32, promoted: u32, lost: u32) -> String {
    let has = format!("{color} has {} and {}", count(pawns, "pawn"), count(promoted, "promoted piece"));
    let men = count(lost, "man");
    match 8u32.saturating_sub(pawns + promoted) {
        _ if lost == 0 => format!("{has}, and has lost no man"),
        0 => format!("{has}, so it has lost {men} but no pawn"),
        spare if spare < lost => format!("{has}, so it has lost {men} but at most {}", count(spare, "pawn")),
        _ => format!("{has}, and has lost {men}"),
    }
}
