//! Slips of pasting, typing and autocorrect: each is one report that names it. `@` is a board of two kings.

use fenlint::report::{Style, explain};
use fenlint::{Changes, Options, Variant, check, check_with, fix, fix_with};

use crate::support::{E4, KINGS, START, rules, run};

const CHESS960: &str = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";

fn cases(text: &str) -> Vec<&'static str> {
    check(&text.replace('@', KINGS)).diagnostics().iter().map(|found| found.case()).collect()
}

/// `text` is one mistake of this case, and a safe fix makes `fen` of it.
fn assert_mended(text: &str, case: &str, fen: &str) {
    let (text, fen) = (text.replace('@', KINGS), fen.replace('@', KINGS));
    assert_eq!(cases(&text), [case], "{text}");
    assert_eq!(check(&text).fen().map(|fen| fen.to_string()).as_ref(), Some(&fen), "{text}");
    assert_eq!(fix(&text), Ok(fen), "{text}");
}

fn guessed(text: &str) -> Option<String> {
    let fixed = fix_with(&text.replace('@', KINGS), &Options::new(), Changes::new().unsafe_fixes(true));
    fixed.ok().map(|text| text.replace(KINGS, "@"))
}

/// The paragraphs of `explain`, each on one line.
fn page_with(text: &str, options: Options) -> Vec<String> {
    let page = explain(&check_with(&text.replace('@', KINGS), &options.play_moves(true)), Style::default());
    page.split("\n\n").map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn page(text: &str) -> Vec<String> {
    page_with(text, Options::new())
}

#[test]
fn the_answer_says_where_play_stopped() {
    for (text, place) in [
        ("1. e4 -- 2. Qh8 Kxe1", "the null move `--`, so the rest of that line was not"),
        ("position startpos moves e2e4 0000 d2d4", "the null move `0000`, so the rest of that line was not"),
        ("position startpos moves 0000 d2d4", "the null move `0000`, so the rest of that line was not"),
        ("1. e4 e5 1-0 2. Qh8", "the end of the first game, so no move after it was"),
    ] {
        assert_eq!(page(text)[0], format!("No problems found, but play stopped at {place} checked."));
    }
    assert_eq!(page("1. e4 e5 1-0 resigned")[0], "No problems found, and every move is legal.");
}

#[test]
fn a_position_that_fits_chess960_is_said_to_and_keeps_its_rights() {
    let explained = page(CHESS960);
    assert!(explained[0].starts_with("This position passes as Chess960"), "{explained:?}");
    assert!(!explained.concat().contains("guess"));
    assert!(page_with(CHESS960, Options::new().variant(Variant::Standard))[0].contains("no legal game"));
    assert!(page(&START.replace(" w ", " b "))[0].contains("no legal game"));
    assert!(page("@ w K - 0 9")[1].contains("guess"));

    assert_eq!(guessed(CHESS960).as_deref(), Some(CHESS960));
    assert_eq!(guessed(&CHESS960.replace(" w ", " W ")).as_deref(), Some(CHESS960));
    assert_eq!(guessed("4k3/8/8/8/8/8/8/R4K2 w Q - 0 40").as_deref(), Some("4k3/8/8/8/8/8/8/R4K2 w - - 0 40"));
}

#[test]
fn what_fix_reports_as_left_is_true_of_its_output() {
    for (text, rule) in [
        (CHESS960, "castling-without-king"),
        ("4k3/8/8/8/8/P7/PP6/4K3 w K - 0 9", "impossible-pawns"),
        ("4k3/8/8/8/8/8/8/T7 w - - 0 9", "missing-king"),
        ("4k3/8/8/44/8/8/8/P3K3 W - - 0 9", "back-rank-pawn"),
    ] {
        let ran = run(&["fix", "--unsafe-fixes", "--deny", "warnings", "--fen", text]);
        let left = rules(&check(&ran.out));
        assert!(left.contains(&rule) && ran.code == 1, "{text}: {ran:?}");
        assert_eq!(ran.err.matches("] Error:").count(), left.len(), "{text}: {}", ran.err);
        assert!(left.iter().all(|rule| ran.err.contains(rule)), "{text}: {}", ran.err);
    }
}

#[test]
fn a_square_that_fits_the_other_side_is_not_dropped() {
    let wrong_side = E4.replace(" b ", " w ");
    assert_eq!(guessed(&wrong_side), Some(wrong_side));
    assert_eq!(guessed("@ w - e3 0 9").as_deref(), Some("@ w - - 0 9"));
}

#[test]
fn a_wrapped_fen_is_shown_bare() {
    for text in ["FEN: @ w - - 0 1", "'@ w - - 0 1'", "[FEN \"@ w - - 0 1\"]", "lichess.org/analysis/@_w_-_-_0_1"] {
        assert_eq!(page(text)[1], format!("Without the text around it, which a program may refuse: {KINGS} w - - 0 1"));
    }
    assert!(!page(" @ w - - 0 1\n").concat().contains("around it"));
}

#[test]
fn the_answer_names_a_hint_and_a_phones_capital() {
    let turned = "1KR4R/PPP2PPP/2N2N2/8/8/2n2n2/ppp2ppp/1kr4r w - - 0 17";
    assert!(page(turned)[0].starts_with("No rule is broken, but the board may be upside down"));
    assert!(page(&turned.replace("0 17", "0 017"))[0].contains("Also, the board may be upside down"));

    let explained = page(&START.replacen('r', "R", 1));
    assert!(explained[0].contains("first letter a capital") && explained[1].ends_with(START), "{explained:?}");
    assert!(!page("Rn2k3/8/8/8/8/8/8/4K3 w K - 0 9")[0].contains("capital"));
}

#[test]
fn a_board_alone_is_told_its_side_where_only_one_fits() {
    let answer = |board: &str| page_with(board, Options::new().min_fields(1)).remove(0);
    assert!(answer("4k3/8/8/8/8/8/4R3/4K3").contains("it must be Black's move"));
    assert!(answer(START.split(' ').next().unwrap()).contains("it must be White's move"));
    assert!(!answer("@").contains("must be"));
}

#[test]
fn lost_spaces_are_one_mistake() {
    assert_mended(&E4.replace(' ', ""), "several-absent", E4);
    assert_mended(&START.replace(' ', ""), "several-absent", START);
    assert_mended("@b--012", "several-absent", "@ b - - 0 12");
    assert_mended("@ w-- 5 39", "several-absent", "@ w - - 5 39");
    // 53 half-moves do not fit move 9, but `1 234` and `12 34` both fit.
    assert!(fix(&format!("{KINGS}w--539")).is_err());
    assert_eq!(guessed("@w--539").as_deref(), Some("@ w - - 5 39"));
    assert_eq!((cases("@w--1234"), guessed("@w--1234")), (vec!["several-absent"], None));
}

#[test]
fn whitespace_between_the_ranks_is_one_mistake() {
    for (divider, case) in [
        (" ", "blank-divider"),
        ("\n", "blank-divider"),
        (" \r\n", "blank-divider"),
        (" / ", "padded-slashes"),
        ("/\n", "padded-slashes"),
    ] {
        assert_mended(&E4.replace('/', divider), case, E4);
    }
    assert!(check(&E4.replace('/', "\n")).diagnostics()[0].message().contains("line breaks"));
    assert_mended(&E4.replace("PPPP1", "PP\nPP1"), "line-break", E4);
    assert_eq!(cases("4k3 8 8 7 8 8 8 4K3 w - - 0 1"), ["blank-divider", "length"]);
}

#[test]
fn a_printed_grid_is_a_diagram() {
    let empty = ". . . . . . . .\n";
    let grid = format!(". . . . k . . .\n{}. . . . K . . .", empty.repeat(6));
    assert_mended(&format!("{grid} w - - 0 1"), "diagram", "@ w - - 0 1");
    assert_mended(&format!("{} b - - 0 1", grid.replace('\n', " ")), "diagram", "@ b - - 0 1");
    assert_eq!(cases(&grid), ["diagram", "fields"]);
    assert_eq!(fix_with(&grid, &Options::new().min_fields(1), Changes::new()).as_deref(), Ok(KINGS));
}

#[test]
fn a_caption_is_a_side_to_move() {
    assert_eq!(cases("@ White to move"), ["side", "fields"]);
    assert_mended("@ (black to play) - - 0 1", "side", "@ b - - 0 1");
}

#[test]
fn figurines_are_one_mistake() {
    let figurines = "♜♞♝♛♚♝♞♜/♟♟♟♟♟♟♟♟/8/8/8/8/♙♙♙♙♙♙♙♙/♖♘♗♕♔♗♘♖ w KQkq - 0 1";
    assert_mended(figurines, "figurines", START);
    assert_mended(&figurines.replace('♟', "♟\u{fe0f}"), "figurines", START);
}

#[test]
fn punctuation_is_named() {
    assert_mended("@ w — 0 1", "two-dashes", "@ w - - 0 1");
    assert_eq!(cases("@ w – 0 1"), ["character", "castling-or-en-passant"]);
    assert_mended("@ w - - 0 1.", "full-stop", "@ w - - 0 1");
    assert_eq!(cases("@ w - - 0 1. e4"), ["not-a-number", "text"]);
    assert_mended("@/ w - - 0 1", "extra-slash", "@ w - - 0 1");
    assert!(page("@/ w - - 0 1")[0].contains("a stray `/`"));
}

#[test]
fn a_tags_curly_quotes_are_one_mistake_that_no_fix_hides() {
    for text in ["[FEN “@ w - - 0 1”]", "[Event “Club”]\n[FEN “@ w - - 0 1”]\n\n1. Ke2 *"] {
        assert_eq!(cases(text), ["curly-quotes"], "{text}");
    }
    assert_eq!(page("[FEN “@ w - - 0 1”]")[1], format!("As a FEN: {KINGS} w - - 0 1"));
    assert_eq!(guessed("[FEN “@ W - - 0 1”]"), None);
}

#[test]
fn a_command_that_lacks_a_keyword_is_told_which() {
    for (text, case) in [
        ("position startpos e2e4 e7e5", "no-moves-keyword"),
        ("position startpos move e2e4 e7e5", "no-moves-keyword"),
        ("position fen @ w - - 0 1 e1e2 e8e7", "no-moves-keyword"),
        ("position @ w - - 0 1 moves e1e2 e8e7", "no-fen-keyword"),
    ] {
        assert_eq!(cases(text), [case], "{text}");
        assert!(page(text).concat().contains("After 2 half-moves"), "{text}");
    }
    assert_eq!(cases("position @ w - - 0 1"), ["no-fen-keyword"]);
    assert_eq!(cases("position startpos go"), ["no-moves-keyword"]);
}

#[test]
fn a_command_is_helped_in_ucis_spelling() {
    let helped = |text: &str| check_with(text, &Options::new().play_moves(true)).diagnostics()[0].help();
    let promotion = "position fen k7/4P3/8/8/8/8/8/4K3 w - - 0 1 moves e7e8";
    assert_eq!(helped(promotion), "UCI adds `q`, `r`, `b` or `n`, as in `e7e8q`");
    assert!(helped("position startpos moves e4").starts_with("write the square that the piece leaves"));
}

#[test]
fn moves_are_a_game_however_it_opens() {
    for text in ["e4 e5", "e2e4 e7e5", "1. g1f3 e7e5 *", "; a note\n1. e4 e5", "{a note}\n[Event \"a\"]\n1. e4 e5"] {
        let ran = run(&[text]);
        assert!(ran.code == 0 && ran.out.contains("After 2 half-moves"), "{text}: {ran:?}");
    }
    // Where no move is played, bare moves must not pass for the start position.
    assert_eq!((cases("e4 e5 Nf3 Nc6"), check("e4 e5").fen()), (vec!["move-list"], None));
    assert_eq!(cases("1. b2b4/8/8/8/8/8/8/k3K3 w - - 0 60")[0], "text-before");
    assert!(run(&["[Event \"Club\"]"]).out.contains("no `FEN` tag"));
}
