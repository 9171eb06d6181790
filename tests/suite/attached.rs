//! The moves that come with a position: operations, cells, keys and variations.

use fastrand::Rng;
use fenlint::records::{self, Settings};
use fenlint::{Options, Rule, check_with};
use shakmaty::fen::Fen;
use shakmaty::san::San;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, Role};

use crate::games::positions;
use crate::support::{E4, E4_LEGAL, START, pipe, rules, run};

/// Each finding of `check --moves`, as its line, its rule and the text under its caret.
fn faults(flags: &str, input: &str) -> Vec<(usize, String, String)> {
    let ran = pipe(&format!("check --moves --format short {flags}"), input);
    let fault = |report: &str| {
        let [_, line, column, rest] = report.splitn(4, ':').collect::<Vec<_>>()[..] else { panic!("{ran:?}") };
        let (line, column): (usize, usize) = (line.parse().unwrap(), column.parse().unwrap());
        let marked = input.lines().nth(line - 1).unwrap().chars().skip(column - 1);
        let rule = rest.split(['[', ']']).nth(1).unwrap();
        (line, rule.to_owned(), marked.take_while(|it| it.is_alphanumeric() || *it == '-').collect())
    };
    let found: Vec<_> = ran.out.lines().filter(|report| !report.contains(" hint[")).map(fault).collect();
    assert_eq!(ran.code, i32::from(!found.is_empty()), "{ran:?}");
    found
}

fn illegal(line: usize, written: &str) -> (usize, String, String) {
    (line, "illegal-move".to_owned(), written.to_owned())
}

fn epd(fen: &str) -> &str {
    fen.rsplitn(3, ' ').last().unwrap()
}

fn fen_of(game: &Chess) -> String {
    Fen::from_position(game, EnPassantMode::Always).to_string()
}

#[test]
fn best_moves_are_played_each_alone_and_a_variation_in_order() {
    let start = epd(START);
    let suite = format!("{start} bm e4 d4; pv e4 e5;\n{start} am e4 e5;\n{start} pv e4 d4;\n{start} c0 \"bm e5\";\n");
    assert_eq!(faults("", &suite), [illegal(2, "e5"), illegal(3, "d4")]);
    assert!(pipe("check --moves", &suite).err.contains("played the moves of 3 records"));
    let unasked = pipe("check", &suite);
    assert!(unasked.code == 0 && unasked.err.contains("pass `--moves`"), "{unasked:?}");
}

#[test]
fn the_spellings_of_real_suites_raise_no_alarm() {
    let board = "4k3/P7/8/3pP3/8/3Q4/8/4K2R w K d6";
    let sound =
        ["#3", "#-2", "Rh3+ M15", "Qd3-f5", "e5xd6/ep", "exd6 e.p.", "Qd1 +", "0-0", "a8 = B", "a8Q", "Qf5!!, Qe4"];
    let suite: String = sound.iter().map(|operand| format!("{board} bm {operand};\n")).collect();
    assert_eq!(faults("", &suite), []);
    assert_eq!(faults("", &format!("{board} bm Qd3-f6;\n{board} bm a8 = K;\n")).len(), 2);
}

#[test]
fn a_wrong_side_is_one_report_with_a_hint() {
    let line = format!("{} bm d4 Nf3; pv d4 d5;", epd(E4_LEGAL));
    assert_eq!(faults("", &line), [illegal(1, "d4")]);
    let ran = pipe("check --moves", &line);
    assert!(ran.out.contains("it may be White's move") && ran.out.contains("White could play it"), "{}", ran.out);
}

#[test]
fn an_ambiguous_move_lists_the_spellings_that_would_do() {
    let ran = pipe("check --moves", "4k3/8/8/8/8/8/4N3/1N2K3 w - - bm Nc3;");
    assert!(ran.out.contains("`Nbc3`") && ran.out.contains("`Nec3`"), "{}", ran.out);
}

#[test]
fn a_cell_or_a_key_of_moves_is_read_however_it_is_written() {
    for [good, bad] in [
        ["e2e4 e7e5", "e2e4 e7e4"],
        ["1. e4 e5", "1. e4 e7e4"],
        ["\"e2e4,e7e5\"", "\"e2e4,e7e4\""],
        ["\"['e2e4', 'e7e5']\"", "\"['e2e4', 'e7e4']\""],
        ["\"[\"\"e2e4\"\", \"\"e7e5\"\"]\"", "\"[\"\"e2e4\"\", \"\"e7e4\"\"]\""],
    ] {
        let table = format!("fen,x\n{START},{good}\n{START},\n{START},{bad}\n{START},{good}\n");
        assert_eq!(faults("", &table), [illegal(4, "e7e4")], "{table}");
    }
    for [good, bad] in [[r#""e4 e5""#, r#""e4 e7e4""#], [r#"["e2e4","e7e5"]"#, r#"["e2e4","e7e4"]"#]] {
        let row = |moves| format!("{{\"line\":{moves},\"fen\":\"{START}\"}}\n");
        assert_eq!(faults("", &[good, bad, good].map(row).concat()), [illegal(2, "e7e4")]);
    }
    let spread = format!("[\n{{\"fen\": \"{START}\",\n\"moves\": [\n\"e2e4\",\n\"e7e4\"\n]}}\n]\n");
    assert_eq!(faults("", &spread), [illegal(5, "e7e4")]);
}

#[test]
fn a_named_column_is_played_and_a_missing_one_is_refused() {
    let table = format!("fen,solution,guess\n{START},e4,e5\n{START},d4,d4\n");
    assert_eq!(faults("--moves-column solution", &table), []);
    assert_eq!(faults("--moves-column guess", &table), [illegal(2, "e5")]);
    let ran = pipe("check --moves --moves-column answer", &table);
    assert!(ran.code == 2 && ran.err.contains("`answer`"), "{ran:?}");
}

#[test]
fn a_column_that_goes_on_from_another_is_played_after_it() {
    let table =
        format!("fen,bestmove,ponder\n{START},e2e4,e7e5\n{START},d2d4,d7d5\n{START},d2d4,d7d4\n{START},e2e5,e7e5\n");
    assert_eq!(faults("", &table), [illegal(4, "d7d4"), illegal(5, "e2e5")]);
    let row = |first: &str, second: &str| {
        format!("{{\"fen\":\"{START}\",\"moves\":[{{\"san\":\"{first}\"}},{{\"san\":\"{second}\"}}]}}\n")
    };
    assert_eq!(faults("", &[row("e4", "e5"), row("d4", "Nf6"), row("d4", "Nf5")].concat()), [illegal(3, "Nf5")]);
    assert_eq!(faults("", &[row("e4", "d4"), row("d4", "Nf3"), row("d4", "Nf5")].concat()), [illegal(3, "Nf5")]);
}

#[test]
fn the_move_that_led_to_each_fen_is_passed_over() {
    let mut log = "ply,move,fen\n".to_owned();
    for (ply, line) in ["e4", "e4 e5", "e4 e5 Nf3", "e4 e5 Nf3 Nc6"].iter().enumerate() {
        let fen = run(&["positions", "--final", &format!("1. {line} *")]).out;
        log += &format!("{ply},{},{fen}", line.rsplit(' ').next().unwrap());
    }
    let ran = pipe("check --moves --deny unread", log);
    assert!(ran.code == 0 && ran.err.contains("passed over: column 2 `move`"), "{ran:?}");
}

#[test]
fn a_column_of_solutions_is_played_however_wrong_and_any_other_is_not_read() {
    for (cell, first_fault) in [("g8g1 b2b4", "g8g1"), ("Sf3 Sf6", "Sf3"), ("e4 Nf9", "Nf9"), ("حf3", "حf3")] {
        let table = "fen,solution\n".to_owned() + &format!("{START},{cell}\n").repeat(10);
        assert_eq!(faults("", &table), (2..12).map(|line| illegal(line, first_fault)).collect::<Vec<_>>());
    }
    for (name, cell) in [("moves", "1. e4 e5 2. Nf3"), ("x", "1... Sf6 2. Sc3 d5")] {
        let table = format!("fen,{name}\n") + &format!("{E4},{cell}\n").repeat(10);
        let ran = pipe("check --moves --deny unread", table);
        assert!(
            ran.code == 1 && ran.out.is_empty() && ran.err.contains("not checked: the moves in column 2"),
            "{ran:?}"
        );
    }
}

#[test]
fn moves_are_found_after_a_lost_semicolon_and_beside_a_nested_fen() {
    let start = epd(START);
    let suite = format!("{start} bm e4;\n{start} id \"bm e6\" bm e5;\n{start} acd 3 bm d5;\n{start} c0 no bm here;\n");
    assert_eq!(faults("", &suite), [illegal(2, "e5"), illegal(3, "d5")]);
    let nested = format!(r#"{{"position":{{"fen":"{START}"}},"solution":{{"moves":["e2e5"]}}}}"#);
    assert_eq!(faults("", &nested), [illegal(1, "e2e5")]);
}

#[test]
fn moves_that_lead_to_another_position_disagree_whatever_the_convention() {
    let table = format!("pgn\tfen\n1. e4\t{E4}\n1. e4\t{E4_LEGAL}\n1. d4\t{E4}\n");
    assert_eq!(faults("", &table), [(4, "moves-disagree".to_owned(), "1".to_owned())]);
    let ran = pipe("check --moves", &table);
    assert!(ran.out.contains("rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq"), "{}", ran.out);
    assert!(ran.err.contains("from the start to the FEN"), "{}", ran.err);
}

#[test]
fn a_sheet_with_no_fen_has_a_game_in_each_row() {
    let sheet = "name,moves\nItalian,1. e4 e5 2. Nf3\nSlip,1. e4 e5 2. Nf4\nQueen,1. d4\n";
    assert_eq!(faults("", sheet), [illegal(3, "Nf4")]);
    assert_eq!(pipe("filter --moves", sheet).out, sheet.replace("Slip,1. e4 e5 2. Nf4\n", ""));
    assert_eq!(pipe("positions --final", sheet).out.lines().count(), 2);
}

#[test]
fn lines_that_share_a_start_are_duplicates_only_where_they_lead() {
    let book = format!("{START} moves g1f3 g8f6 b1c3\n{START} moves e2e4\n{START} moves b1c3 g8f6 g1f3\n");
    assert_eq!(pipe("dedupe", &book).out, book);
    assert_eq!(
        pipe("dedupe --replay final --whole", &book).out.lines().collect::<Vec<_>>(),
        book.lines().take(2).collect::<Vec<_>>()
    );
}

#[test]
fn a_bad_move_ends_only_its_own_variation() {
    let game = "1. d4 Nf6 (1... d5 2. c4 Qh4 3. a3) (1... e6 (1... Ke7)) 2. c4 *";
    assert_eq!(faults("", game), [illegal(1, "Qh4"), illegal(1, "Ke7")]);
    let last_moves = ["d4", "d4 Nf6", "d4 d5", "d4 d5 c4", "d4 e6", "d4 Nf6 c4"];
    let wanted = last_moves.map(|line| run(&["positions", "--final", &format!("1. {line} *")]).out).concat();
    assert_eq!(pipe("positions --variations", game).out, wanted);

    let report = check_with(game, &Options::new().play_moves(true));
    assert_eq!(rules(&report), ["illegal-move"; 2]);
    assert_eq!(report.reached().unwrap().fullmove(), 2);
    assert!(!run(&[game]).out.contains("every move is legal"));
}

#[test]
fn variations_and_cells_are_played_up_to_their_limits() {
    let nested = |depth| format!("1. e4 {}{} *", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(faults("", &nested(1_000)), []);
    assert!(pipe("check --moves", nested(1_001)).out.contains("1,000"));
    let cell = |more| format!("fen,moves\n{START},{}{more}\n", "g1f3 g8f6 f3g1 f6g8 ".repeat(5_000));
    assert_eq!(faults("", &cell("")), []);
    assert!(pipe("check --moves", cell("e2e4")).out.contains("20,000"));
}

#[test]
fn threads_and_blocks_change_no_finding() {
    let row = |number: usize| format!("{number},{START},{}\n", if number % 1_000 == 7 { "e4 e4" } else { "e4 e5" });
    let table = "id,fen,moves\n".to_owned() + &(0..12_000).map(row).collect::<String>();
    let wanted: Vec<_> = (0..12).map(|thousand| illegal(1_000 * thousand + 9, "e4")).collect();
    assert_eq!(faults("--threads 1", &table), wanted);
    assert_eq!(faults("--threads 3", &table), wanted);
}

/// Each row has a legal move of its own position, or one of the position two half-moves earlier, which may still be legal.
#[test]
fn a_move_is_refused_exactly_where_shakmaty_refuses_it() {
    let (mut rng, mut table, mut wanted) = (Rng::with_seed(1), "fen,move\n".to_owned(), Vec::new());
    let mut earlier = [Chess::default(), Chess::default()];
    positions(1, CastlingMode::Standard, 4_000, |game, _| {
        let source = if rng.bool() { game } else { &earlier[0] };
        if let Some(step) = rng.choice(source.legal_moves()) {
            let (written, is_legal) = if rng.bool() {
                let uci = UciMove::from_standard(step);
                (uci.to_string(), uci.to_move(game).is_ok())
            } else {
                let san = San::from_move(source, step);
                // fenlint does not insist on the `x` of a piece's capture.
                let is_legal = |takes| match san {
                    San::Normal { role, file, rank, to, promotion, .. } if role != Role::Pawn => {
                        San::Normal { role, file, rank, capture: takes, to, promotion }.to_move(game).is_ok()
                    }
                    other => other.to_move(game).is_ok(),
                };
                (san.to_string(), is_legal(true) || is_legal(false))
            };
            table += &format!("{},{written}\n", fen_of(game));
            wanted.push(is_legal);
        }
        earlier = [earlier[1].clone(), game.clone()];
    });
    let (settings, mut found) = (Settings::new().options(Options::new().check_moves(true)), Vec::new());
    records::check(table.as_bytes(), &settings, |record| {
        found.push(record.report().diagnostics().iter().all(|it| it.rule() != Rule::IllegalMove));
    })
    .unwrap();
    assert!(wanted.iter().filter(|is_legal| !**is_legal).count() > 100 && found.len() == wanted.len());
    let differing: Vec<_> = table.lines().skip(1).zip(found.iter().zip(&wanted)).filter(|(_, (a, b))| a != b).collect();
    assert_eq!(differing, []);
}

#[test]
fn move_numbers_may_be_in_arabic_digits() {
    let wanted = run(&["positions", "1. e4 e5 2. Nf3"]).out;
    assert_eq!(wanted.lines().count(), 3);
    for game in ["١. e4 e5 ٢. Nf3", "۱. e4 e5 ۲.Nf3", "1. e4 e5 ٢. Nf3"] {
        assert_eq!([run(&["positions", game]).out, pipe("positions", game).out], [&wanted[..]; 2], "{game}");
    }
}
