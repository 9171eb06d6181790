//! The whole program beside a buffered line loop over shakmaty. This binary is its own peer, under `--peer`.

mod support;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode};

const FENLINT: &str = env!("CARGO_BIN_EXE_fenlint");
const ROUNDS: usize = 21;

fn peer(write: bool, path: &str) -> io::Result<()> {
    let (mut input, mut out) =
        (BufReader::with_capacity(1 << 16, File::open(path)?), BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let (mut line, mut written) = (Vec::new(), String::new());
    while input.read_until(b'\n', &mut line)? > 0 {
        let fen = Fen::from_ascii(line.trim_ascii_end()).map_err(io::Error::other)?;
        let position: Chess = black_box(fen.into_position(CastlingMode::Standard).map_err(io::Error::other)?);
        if write {
            Fen::from_position(&position, EnPassantMode::Legal).append_to_string(&mut written);
            written.push('\n');
            out.write_all(written.as_bytes())?;
            written.clear();
        }
        line.clear();
    }
    out.flush()
}

/// Each line with a mistake: in a piece, a rank's length, the side, the counters, a separator or a dash, by turns.
fn all_broken(text: &str) -> String {
    let broken = |(number, line): (usize, &str)| match number % 6 {
        0 => line.replacen('K', "X", 1),
        1 => line.replacen('/', "p/", 1),
        2 => line.replace(" w ", " W ").replace(" b ", " x "),
        3 => line.rsplitn(3, ' ').last().unwrap_or_default().to_owned(),
        4 => line.replace(' ', "_"),
        _ => line.replacen(' ', "\u{a0}", 1),
    };
    text.lines().enumerate().map(|line| broken(line) + "\n").collect()
}

/// The best and the median seconds of each command. They take turns, so that a busy moment slows all alike.
fn timed(commands: &[(&Path, &str, &Path, i32)]) -> io::Result<Vec<[f64; 2]>> {
    let mut times = vec![Vec::new(); commands.len()];
    for _ in 0..ROUNDS {
        for (&(program, args, file, exit), times) in commands.iter().zip(&mut times) {
            let start = Instant::now();
            let status = Command::new(program).args(args.split(' ')).arg(file).stdout(Stdio::null()).status()?;
            times.push(start.elapsed().as_secs_f64());
            assert_eq!(status.code(), Some(exit), "{args}");
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    Ok(times.iter().map(|times| [times[0], times[ROUNDS / 2]]).collect())
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, work, path] = &args[..]
        && flag == "--peer"
    {
        return peer(work == "fix", path);
    }
    let (ours, theirs) = (Path::new(FENLINT), std::env::current_exe()?);
    let [clean, broken] = ["clean.fen", "broken.fen"].map(|name| Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    for (input, text) in support::inputs() {
        fs::write(&clean, &text)?;
        fs::write(&broken, all_broken(&text))?;
        let seconds = timed(&[
            (ours, "check -q --threads 1", &clean, 0),
            (&theirs, "--peer check", &clean, 0),
            (ours, "fix -q --en-passant legal --threads 1", &clean, 0),
            (&theirs, "--peer fix", &clean, 0),
            (ours, "check -q --threads 2", &clean, 0),
            (ours, "fix -q --en-passant legal --threads 2", &clean, 0),
            (ours, "dedupe -q --threads 2", &clean, 0),
            (ours, "dedupe -q --threads 1", &clean, 0),
            (ours, "check -q --threads 1 --from fen", &broken, 1),
        ])?;
        let lines = text.lines().count();
        println!("\n{input}: {lines} FENs, ns a FEN, best of {ROUNDS} runs");
        for (work, ours, other, against) in [
            ("check, one thread", 0, 1, "shakmaty"),
            ("fix, one thread", 2, 3, "shakmaty"),
            ("check, two threads", 4, 0, "one thread"),
            ("fix, two threads", 5, 2, "one thread"),
            ("dedupe, two threads", 6, 7, "one thread"),
            ("check, clean", 0, 8, "all broken"),
        ] {
            let [[ours, our_median], [other, other_median]] =
                [ours, other].map(|at| seconds[at].map(|time| time * 1e9 / lines as f64));
            let (best, median) = (other / ours, other_median / our_median);
            println!("  {work:20} {ours:5.0}   {against:10} {other:5.0}   {best:.2}x   (medians {median:.2}x)");
        }
    }
    Ok(())
}
