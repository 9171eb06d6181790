//! One task over one file or two, which stream in from JavaScript and back out.

use std::io::{self, BufReader, Cursor, Read, Write};

use fenlint::records::{Event, GZIP_MAGIC, Gunzip, Outputs, Pair, Replay, Run, Settings, Shape, Task};
use fenlint::wire::js::{DiffOutcome, DiffPair, Duplicate, Failure, FileOutcome, Finding};
use fenlint::{Options, Rule};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::json;
use crate::options::{Given, named};

#[wasm_bindgen]
extern "C" {
    /// The `Job` of `src/job.ts`. None of its methods throws, since that would skip Rust's destructors.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Job;

    /// How many bytes are ready: 0 at the end, and nothing once the job has failed. It may run the caller's code, which
    /// may grow the memory, so it is given no view of that.
    #[wasm_bindgen(method)]
    fn available(this: &Job) -> Option<usize>;
    /// Fills `buffer` with bytes that are ready.
    #[wasm_bindgen(method)]
    fn read(this: &Job, buffer: &mut [u8]);
    #[wasm_bindgen(method)]
    fn write(this: &Job, bytes: &[u8]);
    /// Counts a finding, a duplicate or a pair, and says whether to word it and `take` it.
    #[wasm_bindgen(method)]
    fn wants(this: &Job) -> bool;
    #[wasm_bindgen(method)]
    fn take(this: &Job, document: &str);

    #[wasm_bindgen(method, getter)]
    fn name(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn shape(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn column(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter = movesColumn)]
    fn moves_column(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn replay(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn variations(this: &Given) -> bool;
    #[wasm_bindgen(method, getter)]
    fn rule(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter = ignoreCounters)]
    fn ignore_counters(this: &Given) -> bool;
    #[wasm_bindgen(method, getter)]
    fn whole(this: &Given) -> bool;

    /// An object whose values are all text.
    #[wasm_bindgen(typescript_type = "Record<string, string>")]
    pub type Facts;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Facts, key: &str) -> Option<String>;
}

struct Stream<'a>(&'a Job);

impl Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.available().ok_or_else(|| io::Error::other("stopped by the caller"))?.min(buffer.len());
        self.0.read(&mut buffer[..length]);
        Ok(length)
    }
}

impl Write for Stream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Does the `FileTask` called `task`, and gives a [`FileOutcome`].
#[wasm_bindgen(js_name = runFile)]
pub fn run_file(task: &str, job: &Job, given: &Given) -> Result<String, String> {
    let task = match task {
        "fix" => Task::Fix,
        "dedupe" => Task::Dedupe,
        "duplicates" => Task::Duplicates,
        _ => Task::Check,
    };
    let settings = match task {
        Task::Check => checking_moves(given)?.count_hints(true),
        Task::Fix => settings(given, given.options()?),
        _ => replaying(given, settings(given, given.options()?)),
    };
    let (mut run, name, mut output) = (Run::new(task, &settings), given.name().unwrap_or_default(), Stream(job));
    let only = given.rule().map(|name| Rule::from_name(&name).ok_or(format!("`{name}` is no rule"))).transpose()?;
    let each = |event: Event<'_>| hand_on(event, task, only, job);
    Ok(json(&FileOutcome::of(&mut run, &name, open(job), Outputs::new(&mut output), each)))
}

/// Compares two files, and gives a [`DiffOutcome`]. The first job takes the pairs.
#[wasm_bindgen(js_name = diffFiles)]
pub fn diff_files(job: &Job, name: &str, other: &Job, other_name: &str, given: &Given) -> Result<String, String> {
    let each = |pair: &Pair<'_>| {
        if job.wants() {
            job.take(&json(&DiffPair::new(pair)));
        }
    };
    let settings = replaying(given, settings(given, given.options()?));
    Ok(DiffOutcome::of([name, other_name], [job, other].map(open), &settings, each, |outcome| json(outcome)))
}

/// The words of a `Failure`.
#[wasm_bindgen(js_name = wordFailure)]
pub fn word_failure(facts: &Facts, given: &Given) -> String {
    json(&Failure::word(|key| facts.get(key), given.language()))
}

/// What every task takes.
fn settings(given: &Given, options: Options) -> Settings {
    let settings = Settings::new().options(options).changes(given.changes());
    let settings = named(given.shape(), Shape::ALL, Shape::name).into_iter().fold(settings, Settings::shape);
    let settings = given.column().into_iter().fold(settings, Settings::column);
    let settings = given.by().into_iter().fold(settings.ignore_counters(given.ignore_counters()), Settings::by);
    settings.mirrors(given.mirrors()).whole(given.whole())
}

fn replaying(given: &Given, settings: Settings) -> Settings {
    let replay = given.replay().map(|name| if name == "final" { Replay::Final } else { Replay::All });
    let settings = replay.into_iter().fold(settings.variations(given.variations()), Settings::replay);
    given.moves_column().into_iter().fold(settings, Settings::moves_column)
}

/// Saying which moves to play is asking to check them, unless they are replayed.
fn checking_moves(given: &Given) -> Result<Settings, String> {
    let is_implied = given.replay().is_none() && (given.variations() || given.moves_column().is_some());
    Ok(replaying(given, settings(given, given.options()?.check_moves(given.moves() || is_implied))))
}

/// The job's input, decompressed if it is gzip, unless it has no bytes.
fn open(job: &Job) -> Option<Box<dyn Read + '_>> {
    /// How much compressed data is asked of JavaScript at a time.
    const BUFFER: usize = 64 << 10;
    let mut start = Vec::new();
    // A job that has failed fails again when it is read on.
    if Read::take(Stream(job), GZIP_MAGIC.len() as u64).read_to_end(&mut start).is_ok_and(|length| length == 0) {
        return None;
    }
    let is_gzip = start == GZIP_MAGIC;
    let whole = Cursor::new(start).chain(Stream(job));
    Some(if is_gzip { Box::new(Gunzip::new(BufReader::with_capacity(BUFFER, whole))) } else { Box::new(whole) })
}

fn hand_on(event: Event<'_>, task: Task<'_>, only: Option<Rule>, job: &Job) {
    match event {
        Event::Record(record) if !matches!(task, Task::Duplicates) => {
            for found in record.report().diagnostics() {
                if only.is_none_or(|rule| rule == found.rule()) && job.wants() {
                    job.take(&json(&Finding::new(record, found)));
                }
            }
        }
        Event::Duplicate(duplicate) if job.wants() => job.take(&json(&Duplicate::new(duplicate))),
        _ => {}
    }
}
