//! The whole program beside plain programs over shakmaty and pgn-reader. This binary is its own peer, under `--peer`.

mod inputs;
mod memory;
mod peers;
mod puzzles;
#[path = "../support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, io};

const FENLINT: &str = env!("CARGO_BIN_EXE_fenlint");
const HALF_MOVES: usize = 1_000_000;
const PUZZLES: usize = 1_000_000;

/// The arguments before the files, and the files. Those of the peer start with `--peer`.
type Work<'a> = (&'a str, &'a [&'a Path]);

/// What is measured, and what it is measured against.
struct Comparison<'a> {
    title: &'a str,
    ours: Work<'a>,
    against: &'a str,
    theirs: Work<'a>,
}

fn rounds() -> usize {
    env::var("FENLINT_BENCH_ROUNDS").ok().and_then(|rounds| rounds.parse().ok()).unwrap_or(11)
}

fn seconds((arguments, files): Work<'_>) -> io::Result<f64> {
    let program = if arguments.starts_with("--peer") { env::current_exe()? } else { PathBuf::from(FENLINT) };
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).args(files).stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status()?;
    assert!(matches!(status.code(), Some(0 | 1)), "{arguments}: {status}");
    Ok(start.elapsed().as_secs_f64())
}

/// Prints the best and the median of each side. The two take turns, so that a busy moment slows both alike.
fn compare(comparison: &Comparison<'_>, records: usize) -> io::Result<()> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..rounds() {
        ours.push(seconds(comparison.ours)?);
        theirs.push(seconds(comparison.theirs)?);
    }
    let [[ours, our_median], [theirs, their_median]] = [ours, theirs].map(|mut times| {
        times.sort_by(f64::total_cmp);
        [times[0], times[times.len() / 2]].map(|time| time * 1e9 / records as f64)
    });
    let (Comparison { title, against, .. }, best, median) = (comparison, theirs / ours, their_median / our_median);
    println!("  {title:24} {ours:5.0}   {against:10} {theirs:5.0}   {best:.2}x   (medians {median:.2}x)");
    Ok(())
}

fn scratch(name: &str, text: &str) -> io::Result<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).map(|()| path)
}

fn output(arguments: &str, file: &Path) -> io::Result<String> {
    let ran = Command::new(FENLINT).args(arguments.split(' ')).arg(file).output()?;
    String::from_utf8(ran.stdout).map_err(io::Error::other)
}

fn fen_lines(input: &str, text: &str) -> io::Result<()> {
    let (clean, broken) = (scratch("clean.fen", text)?, scratch("broken.fen", &inputs::all_broken(text))?);
    let respelled = scratch("respelled.fen", &output("fix -q --en-passant legal", &clean)?)?;
    let (check, fix) = ("check -q --threads 1", "fix -q --en-passant legal --threads 1");
    let (one, both) = (&[clean.as_path()][..], &[clean.as_path(), respelled.as_path()][..]);
    let on = |files| {
        move |title, ours, against, theirs| Comparison { title, ours: (ours, files), against, theirs: (theirs, files) }
    };
    let (on_clean, on_both) = (on(one), on(both));
    let records = text.lines().count();
    println!("\n{input}: {records} FENs, ns a FEN, best of {} runs", rounds());
    for comparison in [
        on_clean("check", check, "shakmaty", "--peer check"),
        on_clean("check --format csv", "check --format csv --threads 1", "shakmaty", "--peer check"),
        on_clean("check --format json", "check --format json --threads 1", "shakmaty", "--peer check"),
        on_clean("fix", fix, "shakmaty", "--peer fix"),
        on_clean("find", "find --threads 1 --fen 4k3/8/8/8/8/8/8/4K3_w_-_-_0_1", "check", check),
        on_clean("filter", "filter --threads 1", "check", check),
        on_clean("check, two threads", "check -q --threads 2", "one thread", check),
        on_clean("fix, two threads", "fix -q --en-passant legal --threads 2", "one thread", fix),
        on_clean("dedupe, two threads", "dedupe -q --threads 2", "one thread", "dedupe -q --threads 1"),
        Comparison {
            ours: ("check -q --threads 1 --from fen", &[&broken]),
            ..on_clean("check, all broken", check, "shakmaty", "--peer check")
        },
        on_both("diff", "diff -q --threads 1", "check both", check),
        on_both("diff, two threads", "diff -q --threads 2", "check both", "check -q --threads 2"),
    ] {
        compare(&comparison, records)?;
    }
    memory::print_bytes_a_record(&output("dedupe -q", &clean)?)
}

fn pgn() -> io::Result<()> {
    let games = scratch("games.pgn", &inputs::pgn_games(HALF_MOVES))?;
    let games = &[games.as_path()][..];
    let alone = ("positions --threads 1", games);
    println!("\nPGN: {HALF_MOVES} half-moves, ns a position, best of {} runs", rounds());
    compare(
        &Comparison { title: "positions", ours: alone, against: "pgn-reader", theirs: ("--peer positions", games) },
        HALF_MOVES,
    )?;
    let both = ("positions --threads 2", games);
    compare(
        &Comparison { title: "positions, two threads", ours: both, against: "one thread", theirs: alone },
        HALF_MOVES,
    )
}

fn moves() -> io::Result<()> {
    let table = scratch("puzzles.csv", &puzzles::table(PUZZLES))?;
    let table = &[table.as_path()][..];
    let (ours, theirs) = (("check -q --moves --threads 1", table), ("--peer puzzles", table));
    println!("\nPuzzles: {PUZZLES} rows, ns a row, best of {} runs", rounds());
    compare(&Comparison { title: "check --moves", ours, against: "shakmaty", theirs }, PUZZLES)
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [flag, work, path] if flag == "--peer" && work == "positions" => peers::positions(path),
        [flag, work, path] if flag == "--peer" && work == "puzzles" => puzzles::peer(path),
        [flag, work, path] if flag == "--peer" => peers::lines(work == "fix", path),
        _ => {
            support::inputs().iter().try_for_each(|(input, text)| fen_lines(input, text))?;
            pgn()?;
            moves()
        }
    }
}
