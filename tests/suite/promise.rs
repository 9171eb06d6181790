//! "Clean" is a promise, in every shape: no position goes unseen, none is lost, and a text has one meaning.

use std::collections::HashSet;

use fastrand::Rng;
use fenlint::generate::Generator;
use fenlint::records::{self, Settings};

use crate::support::Folder;

/// A file's head, one of its rows, and its foot. `@` is the row's FEN. Other text may go in at a `^`, or on a new line.
const SHAPES: [[&str; 3]; 14] = [
    ["", "@^\n", ""],
    ["", "@ bm e4;^ id \"a\";^\n", ""],
    ["", "@ [0.5]^\n", ""],
    ["id,fen,note\n", "7^,@^,a note^\n", ""],
    ["fen;link\n", "\"@^\";https://example.org/a/b?c^\n", ""],
    ["", "x^\t@^\t1/2-1/2^\n", ""],
    ["", "{\"fen\":\"@^\",\"note\":\"a^\",\"n\":[1^,\"^\"]}^\n", ""],
    ["```json\n", "{\"fen\":\"@^\"}^\n", "```\n"],
    ["[\n", " {\n  \"start\": \"@^\",\n  \"note\": \"^\"^\n },\n", " {}\n]\n"],
    ["{\n", " \"@^\": \"e4^\",^\n", " \"end\": 0\n}\n"],
    ["[\n", " \"@^\",^\n", " \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"\n]\n"],
    ["", "[Event \"a^\"]^\n[FEN \"@^\"]\n\n^ *^\n\n", ""],
    ["const rows = [\n", "    load(\"@^\", 4^);^\n", "];\n"],
    ["uci\n", "12:01:07 >> position fen @^ moves e2e4^\nbestmove e7e5^\n", ""],
];

/// Positions of games, of which none has a warning.
fn positions(count: usize, rng: &mut Rng) -> Vec<String> {
    let mut generator = Generator::from_seed(rng.u64(..));
    (0..count).map(|_| generator.reachable().to_string()).collect()
}

/// `fen` with a mistake that no shape forgives.
fn broken(fen: &str, rng: &mut Rng) -> String {
    let mut fields: Vec<String> = fen.split(' ').map(str::to_owned).collect();
    match rng.u8(..6) {
        0 => fields[1] = "x".to_owned(),
        1 => fields[3] = "e9".to_owned(),
        2 => fields[0] = fields[0].replacen('k', "X", 1),
        3 => fields[0] = fields[0].replacen('/', "p/", 1),
        4 => fields[0] = fields[0].replacen('/', "", 1),
        _ => fields[0] = fields[0].split_once('/').unwrap().1.to_owned(),
    }
    fields.join(" ")
}

fn file([head, row, foot]: [&str; 3], fens: &[String]) -> String {
    let rows: String = fens.iter().map(|fen| row.replace('@', fen)).collect();
    format!("{head}{rows}{foot}")
}

/// `marked` with `text` at one of its marks, or on a line of its own.
fn with_intruder(marked: &str, text: &str, rng: &mut Rng) -> String {
    let (at, mark) = rng.choice(marked.match_indices(['^', '\n']).collect::<Vec<_>>()).unwrap();
    let glue = if mark == "\n" { "\n" } else { rng.choice([" ", " ", "\t", ", ", " | "]).unwrap() };
    format!("{}{glue}{text}{}", &marked[..at], &marked[at..])
}

/// Whether `check --deny unread` would exit 0.
fn is_clean(text: &str) -> bool {
    records::check(text.as_bytes(), &Settings::new(), |_| {}).is_ok_and(|it| it.with_errors == 0 && !it.is_partial())
}

#[test]
fn a_broken_fen_anywhere_outside_a_comment_is_never_clean() {
    let mut rng = Rng::with_seed(1);
    for shape in SHAPES.into_iter().cycle().take(200 * SHAPES.len()) {
        let fens = positions(rng.usize(2..8), &mut rng);
        let marked = file(shape, &fens[1..]);
        assert!(is_clean(&marked.replace('^', "")), "{marked}");
        let text = with_intruder(&marked, &broken(&fens[0], &mut rng), &mut rng).replace('^', "");
        assert!(!is_clean(&text), "{text}");
    }
}

#[test]
fn dedupe_loses_no_board() {
    let (mut rng, mut dropped) = (Rng::with_seed(2), 0);
    for shape in SHAPES.into_iter().cycle().take(200 * SHAPES.len()) {
        let fens = positions(4, &mut rng);
        let rows: Vec<String> = (0..8).map(|_| fens[rng.usize(..2)].clone()).collect();
        let marked = with_intruder(&file(shape, &rows), &fens[2], &mut rng);
        let text = with_intruder(&marked, &broken(&fens[3], &mut rng), &mut rng).replace('^', "");
        let boards: HashSet<&str> =
            fens.iter().flat_map(|fen| fen.split(' ').next()).filter(|it| text.contains(it)).collect();

        let mut kept = Vec::new();
        let Ok(summary) = records::dedupe(text.as_bytes(), &mut kept, &Settings::new().whole(rng.bool()), |_| {})
        else {
            continue;
        };
        let kept = String::from_utf8(kept).unwrap();
        assert!(boards.iter().all(|board| kept.contains(board)), "{text}\n{kept}");
        dropped += summary.duplicates;
    }
    assert!(dropped > 5_000, "{dropped}");
}

/// The same four half-moves, as people write them.
const GAMES: [&str; 12] = [
    "1. e4 e5 2. Nf3 Nc6",
    "1.e4 e5 2.Nf3 Nc6 *",
    "{Notes} 1. e4 {a} e5 (1... c5) 2. Nf3 $1 Nc6 ½-½",
    "; a note\n1. e2-e4 e7-e5\n2. ♘f3 ♞c6",
    "[Event \"a\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0",
    "[pgn]1. e4 e5 2. Nf3 Nc6[/pgn]",
    "position startpos moves e2e4 e7e5 g1f3 b8c6",
    "position\tstartpos\tmoves\te2e4\te7e5 g1f3 b8c6",
    "position startpos moves e2e4 e7e5\ng1f3\r\nb8c6\ngo depth 9",
    "position startpos\nmoves e2e4 e7e5 g1f3 b8c6",
    "position FEN rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves e2e4 e7e5 g1f3 b8c6",
    "position startpos e2e4 e7e5 g1f3 b8c6",
];

const BEFORE: [&str; 7] =
    ["", "\u{feff}", "\n  ", "ucinewgame\n", "12:01:07 >> ", "Here is my game:\n", "Hello.\n\nWhat\nwent\nwrong?\n"];

#[test]
fn a_text_gives_the_same_positions_as_a_file_and_as_an_argument() {
    let (mut rng, folder) = (Rng::with_seed(3), Folder::with(&[]));
    for (game, before) in GAMES.into_iter().flat_map(|game| BEFORE.map(|before| (game, before))) {
        // One game in three has a last move that cannot be played.
        let is_spoilt = rng.u8(..3) == 0;
        let text = format!("{before}{}", game.replace("c6", if is_spoilt { "c5" } else { "c6" }));
        folder.write("game", format!("{text}\n"));
        let [as_file, as_argument] =
            [&["game"][..], &["--fen", &text]].map(|input| folder.run_with(&[&["positions", "-q"], input].concat()));
        assert_eq!(as_file, as_argument, "{text}");
        assert_eq!(as_file.out.lines().count(), if is_spoilt { 3 } else { 4 }, "{text}");
    }
}
