//! The plain programs that fenlint is measured against.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position};

/// A buffered line loop that parses and validates, and with `write` prints each FEN under the legal convention.
pub fn lines(write: bool, path: &str) -> io::Result<()> {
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

/// Prints the position after each main-line move of games that start from the usual position.
pub fn positions(path: &str) -> io::Result<()> {
    let mut printer = Printer { out: BufWriter::with_capacity(1 << 16, io::stdout().lock()), line: String::new() };
    let mut reader = Reader::new(File::open(path)?);
    while let Some(printed) = reader.read_game(&mut printer)? {
        printed?;
    }
    printer.out.flush()
}

struct Printer<W> {
    out: W,
    line: String,
}

impl<W: Write> Printer<W> {
    fn play(&mut self, position: &mut Chess, written: SanPlus) -> io::Result<()> {
        position.play_unchecked(written.san.to_move(position).map_err(io::Error::other)?);
        self.line.clear();
        Fen::from_position(position, EnPassantMode::Legal).append_to_string(&mut self.line);
        self.line.push('\n');
        self.out.write_all(self.line.as_bytes())
    }
}

impl<W: Write> Visitor for Printer<W> {
    type Tags = ();
    type Movetext = Chess;
    type Output = io::Result<()>;

    fn begin_tags(&mut self) -> ControlFlow<io::Result<()>> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<io::Result<()>, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<io::Result<()>> {
        match self.play(position, written) {
            Ok(()) => ControlFlow::Continue(()),
            failure => ControlFlow::Break(failure),
        }
    }

    fn end_game(&mut self, _: Chess) -> io::Result<()> {
        Ok(())
    }
}
