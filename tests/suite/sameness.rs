//! One notion of "the same", in the library and in every command.

use fenlint::embedding::{cell_key_by, compare_cells};
use fenlint::records::{self, Filter, PositionSet, Settings};
use fenlint::{By, Cause, Fen, Language, Options, Relation, Sameness, check, check_with, strategy};
use proptest::prelude::*;
use shakmaty::fen::Fen as OracleFen;

use crate::support::{E4, E4_LEGAL, Folder, KINGS, run, seeded};

const WHITE: &str = "4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 9";
const MIRROR: &str = "r3k3/8/8/8/3Pp3/8/8/4K3 b q d3 0 9";

fn every_sameness() -> impl Iterator<Item = Sameness> {
    By::ALL.iter().flat_map(|&by| [false, true].map(|mirrors| Sameness::by(by).mirrors(mirrors)))
}

fn mirror_by_shakmaty(fen: &Fen) -> String {
    let mut setup = fen.to_string().parse::<OracleFen>().unwrap().into_setup();
    setup.mirror();
    OracleFen::try_from_setup(setup).unwrap().to_string()
}

/// Whether each way of asking takes `a` and `b` for the same.
fn answers(a: &str, b: &str, by: By, mirrors: bool) -> [bool; 5] {
    let (sameness, settings) = (Sameness::by(by).mirrors(mirrors), Settings::new().by(by).mirrors(mirrors));
    let mut set = PositionSet::by(sameness);
    set.read(a.as_bytes(), &Settings::new()).unwrap();
    let filter = Filter::new().only_in(&set);
    [
        compare_cells(a.as_bytes(), b.as_bytes(), &Options::new(), sameness).unwrap().is_same(),
        cell_key_by(a.as_bytes(), sameness).unwrap().to_string()
            == cell_key_by(b.as_bytes(), sameness).unwrap().to_string(),
        records::duplicates(format!("{a}\n{b}\n").as_bytes(), &settings, |_| {}).unwrap().duplicates == 1,
        records::find(b.as_bytes(), &check(a).fen().unwrap(), &settings, |_| {}).unwrap().matches == 1,
        records::filter(b.as_bytes(), Vec::new(), Vec::new(), filter, &settings).unwrap().kept_rows == 1,
    ]
}

#[test]
fn every_way_of_asking_gives_one_answer() {
    // The strictest `by` under which the two are the same, without mirrors and with them.
    for (other, plain, mirrored) in [
        (WHITE.replace(" Q ", " A "), Some(By::Record), Some(By::Record)),
        (WHITE.replace("0 9", "0 12"), Some(By::Position), Some(By::Position)),
        (WHITE.replace("d6", "-"), Some(By::BoardAndSide), Some(By::BoardAndSide)),
        (WHITE.replace("w Q d6", "b Q -"), Some(By::Board), Some(By::Board)),
        (MIRROR.to_owned(), None, Some(By::Record)),
        (MIRROR.replace("0 9", "0 12"), None, Some(By::Position)),
        (MIRROR.replace(" q ", " - "), None, Some(By::BoardAndSide)),
        (MIRROR.replace("b q d3", "w q -"), None, Some(By::Board)),
        (E4.to_owned(), None, None),
    ] {
        for &by in By::ALL {
            for (mirrors, strictest) in [(false, plain), (true, mirrored)] {
                let expected = strictest.is_some_and(|strictest| by >= strictest);
                assert_eq!(answers(WHITE, &other, by, mirrors), [expected; 5], "{other} by {by:?}, {mirrors}");
            }
        }
    }
    let unnumbered = format!("{KINGS} w - - 0 0");
    assert_eq!(answers(&unnumbered, &format!("{KINGS} w - - 0 1"), By::Record, false), [true; 5]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_mirror_is_what_shakmaty_makes(fen in strategy::reachable()) {
        let (text, mirror) = (fen.to_string(), mirror_by_shakmaty(&fen));
        for &by in By::ALL {
            prop_assert_eq!(answers(&text, &mirror, by, true), [true; 5]);
        }
        let mut firsts = Vec::new();
        let book = format!("{text}\n{mirror}\n");
        records::duplicates(book.as_bytes(), &Settings::new().mirrors(true), |it| firsts.push(it.first_fen.clone())).unwrap();
        prop_assert_eq!(firsts, [fen]);
    }
}

#[test]
fn the_text_of_a_key_is_fixed() {
    let keys: Vec<String> = every_sameness().map(|it| it.key(&MIRROR.parse().unwrap()).to_string()).collect();
    let first = |fields: usize| [MIRROR, WHITE].map(|fen| fen.split(' ').take(fields).collect::<Vec<_>>().join(" "));
    assert_eq!(keys, [6, 4, 2, 1].map(first).concat());
}

#[test]
fn a_board_that_is_mixed_up_names_the_cause() {
    let cause = |seen: &str| {
        let found = compare_cells(b"4k3/8/8/8/8/8/4P3/4K3", seen.as_bytes(), &Options::new(), By::Board);
        found.unwrap().cause()
    };
    assert_eq!(cause("3K4/3P4/8/8/8/8/8/3k4"), Some(Cause::TurnedRound));
    assert_eq!(cause("4K3/4P3/8/8/8/8/8/4k3"), Some(Cause::RanksReversed));
    assert_eq!(cause("3k4/8/8/8/8/8/3P4/3K4"), Some(Cause::FilesReversed));
    assert_eq!(cause("4K3/8/8/8/8/8/4p3/4k3"), Some(Cause::ColorsSwapped));
    assert_eq!([cause("4k3/8/8/8/8/8/4P3/4K3"), cause("3K4/3B4/8/8/8/8/8/3k4")], [None, None]);
}

#[test]
fn a_short_record_is_compared_as_far_as_it_goes_and_a_broken_one_is_not() {
    let relation = |rest: &str, min_fields: u8| {
        let (short, whole) = (format!("{KINGS}{rest}"), format!("{KINGS} w - - 0 1"));
        let options = Options::new().min_fields(min_fields);
        check_with(&short, &options).compare_by(&check(&whole), By::Record).map(|found| found.relation())
    };
    assert_eq!(relation("", 1), Some(Relation::SameBoard));
    assert_eq!(relation(" w", 1), Some(Relation::SameBoardAndSide));
    assert_eq!(relation(" b", 1), Some(Relation::Different));
    assert_eq!([relation("", 6), relation(" x", 1), relation(" w - - x 1", 1)], [None; 3]);
    let board = check_with(KINGS, &Options::new().min_fields(1));
    assert_eq!(board.compare(&board), None);
}

#[test]
fn only_equal_texts_are_called_identical() {
    let title = |other: &str| check(E4).compare(&check(other)).unwrap().title_in(Language::English);
    assert_eq!(title(E4), "identical");
    for other in [format!("\"{E4}\""), format!(" {E4}"), format!("[FEN \"{E4}\"]")] {
        assert!(title(&other).starts_with("same FEN"), "{other}");
        assert!(run(&["same", E4, &other]).out.starts_with("same FEN"), "{other}");
        assert_eq!(run(&["same", "--format", "short", E4, &other]).out, "identical\n");
    }
    assert!(run(&["same", E4, E4_LEGAL]).out.contains("the en-passant fields `e3` and `-`"));
    assert!(run(&["same", WHITE, &WHITE.replace('Q', "-")]).out.contains("the castling fields `Q` and `-`"));
}

#[test]
fn the_commands_take_boards_and_invent_no_field() {
    let folder = Folder::of(&[("boards.txt", "@\n@\n"), ("book.fen", "@ b - - 3 9\n")]);
    let found = &folder.run("duplicates --by board --format json boards.txt").json()[0];
    assert_eq!([&found["fen"], &found["first_fen"]], [KINGS, KINGS]);
    assert_eq!(
        folder.run(&format!("find --min-fields 1 {KINGS} book.fen")).out,
        format!("book.fen:1:{KINGS} b - - 3 9\n")
    );
    assert_eq!(folder.run("filter --by board --not-in boards.txt book.fen").out, "");
    for command in ["dedupe --min-fields 1 boards.txt", "filter --min-fields 1 --not-in book.fen boards.txt"] {
        let ran = folder.run(command);
        assert!(ran.out.lines().count() == 2 && ran.err.contains("pass `--by board`"), "{ran:?}");
    }
}

#[test]
fn a_mirror_is_counted_and_named_as_one() {
    let folder = Folder::of(&[("a.fen", &format!("{WHITE}\n{MIRROR}\n{MIRROR}\n"))]);
    let ran = folder.run("duplicates --mirrors --format short a.fen");
    assert!(ran.out.starts_with("a.fen:2: is the colour mirror of a.fen:1\n"), "{ran:?}");
    assert!(ran.err.contains("2 duplicates, 0 hidden") && ran.err.contains("1 duplicate is only the colour mirror"));
    let ran = run(&["same", "--mirrors", WHITE, &MIRROR.replace("0 9", "0 12")]);
    assert!(ran.code == 1 && ran.out.starts_with("colour mirrors with other counters"), "{ran:?}");
}
