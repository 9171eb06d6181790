//! A running program. Whatever it does, no call waits past its deadline, and only so much of its output is held.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use super::group::{kill, spawn};
use crate::conformance::{Silence, Unusable};
use crate::text::decode;

/// A longer line comes in pieces. No FEN has a hundred bytes.
const LONGEST_LINE: u64 = 1024;
/// The lines that are read ahead. After that the program waits.
const LINES_AHEAD: usize = 256;
/// How much is kept of the end of standard error.
const COMPLAINT_BYTES: usize = 1024;
/// How often a silent program is looked at, to see whether it has died.
const GLANCE: Duration = Duration::from_millis(100);

/// Starts the program, as often as it is needed.
pub(super) struct Launcher {
    program: PathBuf,
    arguments: Vec<OsString>,
    timeout: Duration,
    /// Gives the end of the last process's standard error, once that has closed.
    complaints: RefCell<Option<Receiver<Vec<u8>>>>,
}

impl Launcher {
    pub(super) fn new(program: PathBuf, arguments: Vec<OsString>, timeout: Duration) -> Launcher {
        Launcher { program, arguments, timeout, complaints: RefCell::default() }
    }

    pub(super) fn start(&self) -> Result<Process, Unusable> {
        self.try_start().map_err(|error| Unusable::CannotStart { program: self.program.display().to_string(), error })
    }

    /// Each stream has a thread, so that a full pipe blocks nothing else. They end when the program does.
    fn try_start(&self) -> io::Result<Process> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (input, to_write) = mpsc::channel();
        let (read, output) = mpsc::sync_channel(LINES_AHEAD);
        let (complained, complaints) = mpsc::channel();
        let mut process = Process { child: spawn(&mut command)?, input: Some(input), output, timeout: self.timeout };

        let Child { stdin, stdout, stderr, .. } = &mut process.child;
        let (stdin, stdout, stderr) = (stdin.take(), stdout.take(), stderr.take());
        thread::Builder::new().spawn(move || stdin.map(|stdin| write_texts(stdin, to_write)))?;
        thread::Builder::new().spawn(move || stdout.map(|stdout| read_lines(stdout, read)))?;
        thread::Builder::new().spawn(move || stderr.map(|stderr| complained.send(read_tail(stderr))))?;
        self.complaints.replace(Some(complaints));
        Ok(process)
    }

    /// The last that the last process wrote to standard error.
    pub(super) fn last_complaints(&self) -> String {
        let tail = self.complaints.take().and_then(|complaints| complaints.recv_timeout(self.timeout).ok());
        decode(&tail.unwrap_or_default())
    }
}

/// Dropping it kills the program, and what that has started.
pub(super) struct Process {
    child: Child,
    input: Option<Sender<String>>,
    output: Receiver<String>,
    timeout: Duration,
}

impl Process {
    /// Queues `line`. If the program no longer reads, that shows in its answers.
    pub(super) fn send(&self, line: &str) {
        if let Some(input) = &self.input {
            _ = input.send(format!("{line}\n"));
        }
    }

    /// Ends the input after what is queued, which makes a program that buffers write its answers.
    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// When an answer that is asked for now is overdue.
    pub(super) fn deadline(&self) -> Instant {
        Instant::now() + self.timeout
    }

    /// The next line, with its line feed unless it was cut off.
    pub(super) fn read_line(&mut self, deadline: Instant) -> Result<String, Silence> {
        while Instant::now() < deadline {
            // A child of the dead program may hold the pipe open, so its end cannot be waited for.
            let has_died = matches!(self.child.try_wait(), Ok(Some(status)) if !status.success());
            match self.output.recv_timeout(GLANCE) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) if !has_died => {}
                Err(_) => return Err(Silence::Ended),
            }
        }
        Err(Silence::TimedOut(self.timeout))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&mut self.child);
    }
}

fn write_texts(mut stdin: impl Write, texts: Receiver<String>) -> io::Result<()> {
    texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes()))
}

fn read_lines(stdout: impl Read, lines: SyncSender<String>) {
    let mut stdout = BufReader::new(stdout);
    let mut line = Vec::new();
    while matches!(stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line), Ok(1..)) {
        if lines.send(decode(&line)).is_err() {
            break;
        }
        line.clear();
    }
}

fn read_tail(stderr: impl Read) -> Vec<u8> {
    let mut stderr = BufReader::new(stderr);
    let mut tail = Vec::new();
    while let Ok(bytes @ [_, ..]) = stderr.fill_buf() {
        let length = bytes.len();
        tail.extend_from_slice(bytes);
        tail.drain(..tail.len().saturating_sub(COMPLAINT_BYTES));
        stderr.consume(length);
    }
    tail
}

#[cfg(not(unix))]
fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Without process groups, only the program itself can be ended.
#[cfg(not(unix))]
fn kill(child: &mut Child) {
    _ = child.kill();
    _ = child.wait();
}
