//! Positions from games: `positions`, `--replay`, and `explain` on moves.

use fenlint::records::{self, Settings};
use fenlint::{Convention, Options, State, check, check_with};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode};

use crate::games;
use crate::support::{E4, E4_LEGAL, Folder, KINGS, START, pipe, run};

/// Seeded games as one PGN file, and the position after each move.
fn seeded_games(mode: CastlingMode) -> (String, Vec<Chess>) {
    let (mut pgn, mut positions, mut before) = (String::new(), Vec::new(), Chess::default());
    games::positions(11, mode, 20_000, |game, last| {
        match last {
            Some(step) => {
                pgn += &format!(
                    "{}{}",
                    SanPlus::from_move(before.clone(), step),
                    if positions.len() % 9 == 0 { "\n" } else { " " }
                );
                positions.push(game.clone());
            }
            None => {
                let variant = if mode == CastlingMode::Chess960 { "Chess960" } else { "Standard" };
                pgn += &format!(
                    "\n\n[FEN \"{}\"]\n[Variant \"{variant}\"]\n\n",
                    Fen::from_position(game, EnPassantMode::Legal)
                );
            }
        }
        before = game.clone();
    });
    (pgn, positions)
}

#[test]
fn every_position_of_seeded_games_is_shakmatys_under_each_convention() {
    for mode in [CastlingMode::Standard, CastlingMode::Chess960] {
        let (pgn, positions) = seeded_games(mode);
        for (ours, theirs) in [
            (Convention::Standard, EnPassantMode::Always),
            (Convention::Xfen, EnPassantMode::PseudoLegal),
            (Convention::Legal, EnPassantMode::Legal),
        ] {
            let mut out = Vec::new();
            records::positions(pgn.as_bytes(), &mut out, &Settings::new().en_passant(ours), |found| {
                panic!("{found:?}")
            })
            .unwrap();
            let out = String::from_utf8(out).unwrap();
            let wanted = positions.iter().map(|game| Fen::from_position(game, theirs).to_string());
            assert_eq!(out.lines().zip(wanted).find(|(ours, theirs)| ours != theirs), None);
            assert_eq!(out.lines().count(), positions.len());
        }
    }
}

#[test]
fn any_number_of_threads_plays_the_same_games() {
    let pgn = seeded_games(CastlingMode::Standard).0.repeat(3) + "\n\n[Event \"x\"]\n\n1. e5 *\n";
    for command in ["positions", "positions --final", "dedupe --replay final --whole", "duplicates --replay all"] {
        let alone = pipe(&format!("{command} --threads 1"), &pgn);
        assert!(alone.code == 1 && !alone.out.is_empty(), "{command}: {}", alone.err);
        assert!(pipe(&format!("{command} --threads 200"), &pgn) == alone, "{command}");
    }
}

#[test]
fn games_are_found_however_they_are_saved() {
    let d4 = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1";
    for file in [
        &b"1. e4 *\n1. d4 *\n"[..],
        b"1.e4\n1.d4\n",
        b"1. e4 1-0 1. d4 0-1",
        b"[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4",
        b"[White \"R\xe9ti\"]\r\n\r\n1. e4 {[%clk 0:01:00] \xe9} (1. c4 (1. f4) 1-0) *\r\n\r\n[White \"b\"]\r\n\r\n1. d2-d4 *\r\n",
        b"position startpos moves e2e4\nposition startpos moves d2d4\n",
        b"12:00 >engine(0): position startpos moves e2e4\n<engine(0): bestmove e7e5\nsend(\"position startpos moves d2d4\")\n",
    ] {
        let ran = pipe("positions --final", file);
        assert_eq!((ran.code, &ran.out), (0, &format!("{E4_LEGAL}\n{d4}\n")), "{}: {}", file.escape_ascii(), ran.err);
    }
    assert_eq!(
        run(&["positions", "--en-passant", "standard", "position", "startpos", "moves", "e2e4"]).out,
        format!("{E4}\n")
    );
}

#[test]
fn a_bad_move_gets_a_caret_and_its_reason_and_stops_only_its_game() {
    for (moves, wanted) in [
        ("1. e4 e5 2. Ke3", "3:13: error[illegal-move]: `Ke3` cannot be played: no white king can get to e3"),
        (
            "1. Nf3 a6 2. d3 a5 3. Nd2",
            "3:23: error[illegal-move]: `Nd2` is ambiguous: the white knights on b1 and f3 can each go to d2",
        ),
        ("1. e4 f5 2. Qh5+ a6", "`a6` cannot be played: the king on e8 would still be in check from the queen on h5"),
        ("1. O-O", "`O-O` cannot be played: a piece on f1 is in the way"),
        ("1. Sf3", "`Sf3` is not a move"),
        ("1. e4 {oops", "3:7: error[illegal-move]: this `{` is never closed"),
    ] {
        let ran =
            pipe("positions --final --format short", format!("[Event \"a\"]\n\n{moves}\n\n[Event \"b\"]\n\n1. e4 *\n"));
        assert!(ran.code == 1 && ran.out == format!("{E4_LEGAL}\n") && ran.err.contains(wanted), "{moves}: {ran:?}");
    }
}

#[test]
fn limits_are_refused_and_other_things_are_named() {
    for (game, code, wanted) in [
        (format!("1. e4 {}", "(".repeat(500_000)), 1, "more than 1,000 deep"),
        (format!("1. {}", "Nf3 Nf6 Ng1 Ng8 ".repeat(6000)), 1, "more than 20,000 half-moves"),
        ("[Variant \"Atomic\"]\n\n1. e4 *\n".to_owned(), 1, "atomic"),
        ("1. e4 -- 2. d4 *\n".to_owned(), 0, "a null move ends a line of 1 game, on line 1"),
        ("[Event \"x\"]\n\n*\n".to_owned(), 2, "no move and no FEN found"),
    ] {
        let ran = pipe("positions --format short", game);
        assert!(ran.code == code && ran.err.contains(wanted), "{wanted}: {}", ran.err);
    }
    let unplayed = pipe("check", "1. e4 e5 *\n").err;
    assert!(unplayed.contains("pass `--moves`") && unplayed.contains("pass `--replay all`"), "{unplayed}");
}

#[test]
fn a_broken_start_is_reported_and_is_no_position_of_its_game() {
    let games = format!("[FEN \"{KINGS} x - - 0 1\"]\n\n1. Ke2 *\n\n[FEN \"{KINGS} w K - 0 1\"]\n\n1. Ke2 *\n");
    let ran = pipe("positions --format short", &games);
    assert_eq!((ran.code, ran.out.as_str()), (1, "4k3/8/8/8/8/8/4K3/8 b - - 1 1\n"));
    assert!(ran.err.contains("[invalid-side]") && ran.err.contains("[castling-without-rook]"), "{}", ran.err);
    assert_eq!(pipe("dedupe --replay all", &games).out, ran.out);
}

#[test]
fn replay_makes_the_positions_the_records_of_every_command() {
    let [a, b, bad] = ["1. d4 d5 2. Nf3 *", "1. Nf3 d5 2. d4 *", "1. d4 d5 2. Nf3 Ke6 *"]
        .map(|moves| format!("[Event \"x\"]\n\n{moves}\n\n"));
    let folder = Folder::of(&[
        ("games", &format!("{a}{bad}{b}")),
        ("test", &format!("{}\n", START.replace("8/PPPPPPPP/RNBQKBNR w", "5N2/PPPPPPPP/RNBQKB1R b"))),
    ]);
    assert_eq!(folder.run("dedupe --replay final --whole --ignore-counters games").out, format!("{a}{bad}"));
    assert_eq!(
        folder.run("duplicates --replay final --ignore-counters --format short games").out,
        "games:11: repeats games:3\n"
    );
    assert_eq!(folder.run("filter --replay final games").out, format!("{a}{b}"));
    assert_eq!(folder.run("filter --replay all --not-in test games").out, a);
    assert_eq!(
        folder.run_with(&["find", "--replay", "all", "position startpos moves g1f3", "games"]).out,
        "games:11:1. Nf3 d5 2. d4 *\n"
    );
    let records = folder.run("check --replay all --format json games").json();
    assert_eq!(
        (records.len(), &records[2]["column"], &records[6]["diagnostics"][0]["rule"]),
        (10, &13.into(), &"illegal-move".into())
    );
}

#[test]
fn explain_shows_the_repetition_that_comparing_strings_misses() {
    let uci = "position startpos moves e2e4 g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8 f3g1";
    for pasted in [
        uci,
        "1. e4 Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 Ng8 5. Ng1",
        "[Event \"x\"]\n\n1. e4 Nf6 2. Nf3 Ng8 3. Ng1 Nf6 4. Nf3 Ng8 5. Ng1 *",
    ] {
        let record = run(&["explain", "--format", "json", "--fen", pasted]).json().remove(0);
        let after = &record["after_moves"];
        assert_eq!(
            (&record["fen"], &after["occurrences"], &after["occurrences_as_text"]),
            (&START.into(), &3.into(), &2.into())
        );
        assert!(run(&["--fen", pasted]).out.replace('\n', " ").contains("Comparing FEN strings would count only 2"));
    }
    insta::assert_snapshot!(run(&["position startpos moves e2e4 e7e5 e1e3"]).out);
}

#[test]
fn moves_are_played_only_where_that_is_asked() {
    let command = format!("position fen {START} moves e2e4 e2e4");
    assert!(check(&command).diagnostics().is_empty() && run(&["check", &command]).code == 0);
    let report = check_with(&command, &Options::new().play_moves(true));
    assert_eq!(
        (report.is_valid(), report.has_errors(), &command[report.diagnostics()[0].span()]),
        (true, true, "e2e4")
    );
    assert_eq!(report.after_moves().unwrap().spelling(Convention::Legal).to_string(), E4_LEGAL);
    assert_eq!([run(&[&command]).code, run(&["--allow", "moves", &command]).code], [1, 2]);
}

#[test]
fn check_mate_and_stalemate_are_named() {
    for (position, state, words) in [
        ("4k3/8/8/8/8/8/4R3/4K3 b", Some(State::Check), "Black is in check."),
        ("R3k3/8/4K3/8/8/8/8/8 b", Some(State::Checkmate), "Checkmate"),
        ("k7/8/1Q6/8/8/8/8/4K3 b", Some(State::Stalemate), "bestmove (none)"),
        ("4k3/8/8/8/8/8/4R3/4K3 w", None, ""),
    ] {
        let fen = format!("{position} - - 0 40");
        assert!(check(&fen).state() == state && run(&[&fen]).out.contains(words), "{fen}");
    }
    let mated = run(&["explain", "--format", "json", "--fen", "1. f3 e5 2. g4 Qh4#"]).json().remove(0);
    assert_eq!((&mated["state"], &mated["after_moves"]["state"]), (&serde_json::Value::Null, &"checkmate".into()));
}

#[test]
fn moves_that_were_not_played_are_mentioned() {
    let log = format!("uci\nposition fen {START} moves e2e5\nposition startpos moves e2e4\n");
    assert!(pipe("check", &log).err.contains("the moves of 2 games were not played, first on line 2"));
    assert!(run(&["check", "position startpos moves e2e5"]).err.contains("the moves of 1 game were not played"));
    assert!(pipe("check", "position startpos moves e2e4\n").err.contains("pass `--replay all`"));
    let games = format!("[FEN \"{START}\"]\n\n1. e5 *\n\n[FEN \"{START}\"]\n\n1-0\n");
    assert!(pipe("check", games).err.contains("the moves of 1 game were not played, on line 1"));
    assert!(!pipe("check --replay all", &log).err.contains("not played"));
}

#[test]
fn explain_plays_what_is_piped_too() {
    for piped in [format!("position fen {START} moves e2e4 e7e4\n"), "[Event \"x\"]\n\n1. e4 e4 *\n".to_owned()] {
        let ran = pipe("explain --format json", piped);
        let record = ran.json().remove(0);
        assert_eq!((ran.code, &record["diagnostics"][0]["rule"]), (1, &"illegal-move".into()));
        assert_eq!(record["after_moves"]["fen"], E4);
    }
}

#[test]
fn a_bad_move_of_a_pasted_game_is_shown_on_its_own_line() {
    let shown = pipe("explain", "[Event \"x\"]\n\n1. e4 e4 *\n").out;
    assert!(shown.contains("<stdin>:3:7") && shown.contains(" 3 │ 1. e4 e4 *\n"), "{shown}");
}

#[test]
fn a_command_repeats_its_own_positions_wherever_it_stands() {
    let command = "position startpos moves e2e4 g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8 f3g1";
    let as_argument = run(&["duplicates", "--format", "short", "--ignore-counters", "--replay", "all", command]);
    let piped = pipe("duplicates --format short --ignore-counters --replay all", command);
    assert_eq!([as_argument, piped].map(|ran| ran.out.lines().count()), [5, 5]);
}

#[test]
fn a_game_that_stops_at_a_null_move_is_no_duplicate() {
    let games = "[Event \"a\"]\n\n1. e4 -- 2. d4 *\n\n[Event \"b\"]\n\n1. e4 -- 2. c4 *\n\n[Event \"c\"]\n\n1. e4 *\n";
    for replay in ["final", "all"] {
        assert_eq!(pipe(&format!("dedupe -q --whole --replay {replay}"), games).out, games);
    }
}

#[test]
fn a_game_without_tags_is_known_by_its_first_move() {
    for game in ["1. g1f3 e7e5 *", "; a comment\n1. Nf3 e5 *\n"] {
        assert_eq!(pipe("positions -q", game).out.lines().count(), 2, "{game}");
    }
}
