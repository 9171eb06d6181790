//! Standard output and standard error, and how each is drawn on.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::AutoStream;
use anstream::stream::RawStream;

use super::flags::Shared;
use super::problem::{Complaint, Problem};
use super::status::{Status, Stop};
use crate::report::{self, Style};
use crate::rules::Severity;
use crate::words::FrontEnd;

pub(super) struct Console {
    pub(super) out: Style,
    pub(super) err: Style,
}

impl Console {
    pub(super) fn new(shared: &Shared) -> Console {
        Console { out: style(io::stdout(), shared), err: style(io::stderr(), shared) }
    }

    pub(super) fn print(&self, text: impl Display) -> Result<Status, Stop> {
        let mut stdout = io::stdout();
        stdout.write_all(text.to_string().as_bytes())?;
        stdout.flush()?;
        Ok(Status::Clean)
    }

    /// Writes to standard error. If that fails there is nowhere left to say so.
    pub(super) fn note(&self, text: &str) {
        _ = io::stderr().write_all(text.as_bytes());
    }

    pub(super) fn complain(&self, complaint: &Complaint) -> Status {
        let status = self.fail(&self.err.word(complaint));
        if let Problem::Settings(mistake) = &complaint.problem {
            self.note(&report::point_at(&mistake.name, &mistake.text, mistake.span, self.err));
        }
        status
    }

    pub(super) fn fail(&self, why: &str) -> Status {
        self.note(&format!("{} {}\n", self.err.alarm(Severity::Error, "fenlint:"), self.err.prose(why)));
        Status::Failed
    }
}

fn style(stream: impl RawStream, shared: &Shared) -> Style {
    let choice = match shared.color {
        clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
        clap::ColorChoice::Always => anstream::ColorChoice::AlwaysAnsi,
        clap::ColorChoice::Never => anstream::ColorChoice::Never,
    };
    // Opening the stream also turns on ANSI colours in a Windows console.
    let color = AutoStream::new(stream, choice).current_choice() == anstream::ColorChoice::AlwaysAnsi;
    Style::default()
        .color(color)
        .ascii(shared.ascii)
        .language(shared.language.chosen())
        .front_end(FrontEnd::CommandLine)
}
