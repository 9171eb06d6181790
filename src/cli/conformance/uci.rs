//! Talking to a UCI engine. Every wait ends with `readyok`.
//!
//! UCI has no way to refuse a position. So each input is sent over the [`LANDMARK`], and an engine that still shows
//! that has refused.

use super::process::{Launcher, Process};
use super::progress::Progress;
use super::protocol::{LANDMARK, Protocol, first_word};
use super::shown::ShownFen;
use crate::chess::Variant;
use crate::conformance::{Answer, Silence, Unusable};
use crate::game::standard_start;

/// Stockfish's and Ethereal's. UCI itself has none.
const SHOW_COMMANDS: [&str; 2] = ["d", "print"];
/// The FENs that are kept of one reply.
const MOST_FENS: usize = 16;

pub(super) struct Uci<'a> {
    launcher: &'a Launcher,
    variant: Variant,
    show: &'a str,
    /// How the engine shows the landmark, and so any position.
    landmark: ShownFen,
}

impl<'a> Uci<'a> {
    /// Finds the command on which the engine shows its position, or tries the one that is given.
    pub(super) fn probe(launcher: &'a Launcher, variant: Variant, show: Option<&'a str>) -> Result<Uci<'a>, Unusable> {
        let commands = show.map_or(SHOW_COMMANDS.to_vec(), |show| vec![show]);
        for &show in &commands {
            // An engine may not survive a command that it does not know, so each gets a new one.
            if let Some(landmark) = shown_landmark(&mut start(launcher, variant)?, show) {
                return Ok(Uci { launcher, variant, show, landmark });
            }
        }
        Err(Unusable::ShowsNoPosition { tried: commands.into_iter().map(str::to_owned).collect() })
    }

    fn ask(&self, engine: &mut Process, input: &str) -> Result<Answer, Silence> {
        let reply = exchange(engine, &format!("position fen {LANDMARK}\nposition fen {input}\n{}", self.show))?;
        let fen = self.landmark.counterpart_in(&reply).unwrap_or_default();
        Ok(if self.is_a_refusal(first_word(&fen), input) { Answer::Refusal } else { Answer::Text(fen) })
    }

    /// Whether an engine that shows `placement` has kept its position, or fallen back on the start.
    fn is_a_refusal(&self, placement: &str, input: &str) -> bool {
        let could_be_the_start = input.starts_with(placement) || input.contains(" moves ");
        let has_fallen_back = placement == standard_start().board.to_string() && !could_be_the_start;
        placement == self.landmark.placement() || has_fallen_back
    }
}

impl Protocol for Uci<'_> {
    fn ask_together(&self, inputs: &[String], progress: &Progress) -> Vec<Answer> {
        let Ok(mut engine) = start(self.launcher, self.variant) else { return Vec::new() };
        let in_time = inputs.iter().take_while(|_| !progress.is_out_of_time());
        in_time.map_while(|input| self.ask(&mut engine, input).ok()).inspect(|_| progress.count_answer()).collect()
    }

    fn ask_alone(&self, input: &str) -> Answer {
        match start(self.launcher, self.variant) {
            Ok(mut engine) => self.ask(&mut engine, input).unwrap_or_else(Answer::from),
            Err(Unusable::NoUciReply { silence, .. }) => silence.into(),
            Err(_) => Answer::Crash,
        }
    }

    fn may_buffer(&self) -> bool {
        false
    }
}

/// The engine, ready for a position.
fn start(launcher: &Launcher, variant: Variant) -> Result<Process, Unusable> {
    let mut engine = launcher.start()?;
    insist(&mut engine, "uci", "uciok")?;
    if variant == Variant::Chess960 {
        engine.send("setoption name UCI_Chess960 value true");
    }
    insist(&mut engine, "isready", "readyok")?;
    Ok(engine)
}

/// The landmark as the engine writes it on the command `show`, if it does. It may write it in other notations too.
fn shown_landmark(engine: &mut Process, show: &str) -> Option<ShownFen> {
    // Apart, so that an echo of the position is not taken for the reply.
    exchange(engine, &format!("position fen {LANDMARK}")).ok()?;
    exchange(engine, show).ok()?.into_iter().max_by_key(|shown| shown.likeness_to(LANDMARK))
}

fn insist(engine: &mut Process, command: &'static str, reply: &'static str) -> Result<(), Unusable> {
    engine.send(command);
    read_until(engine, reply).map(drop).map_err(|silence| Unusable::NoUciReply { command, reply, silence })
}

/// Sends `commands`, and gives the FENs that the engine shows before it is ready again.
fn exchange(engine: &mut Process, commands: &str) -> Result<Vec<ShownFen>, Silence> {
    engine.send(&format!("{commands}\nisready"));
    read_until(engine, "readyok")
}

/// The FENs in the lines up to `last_word`. A prompt may stand before that.
fn read_until(engine: &mut Process, last_word: &str) -> Result<Vec<ShownFen>, Silence> {
    let deadline = engine.deadline();
    let mut fens = Vec::new();
    loop {
        let line = engine.read_line(deadline)?;
        let before_the_end = line.trim_end().strip_suffix(last_word);
        fens.extend(ShownFen::find(before_the_end.unwrap_or(&line)));
        fens.truncate(MOST_FENS);
        if before_the_end.is_some() {
            return Ok(fens);
        }
    }
}
