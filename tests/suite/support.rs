use std::io::Write;
use std::process::{Command, Stdio};

use fenlint::{Group, Report};
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use serde_json::Value;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
pub const E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
pub const E4_LEGAL: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
pub const KINGS: &str = "4k3/8/8/8/8/8/8/4K3";

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn fenlint() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fenlint"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

pub fn finish(command: &mut Command, stdin: impl AsRef<[u8]>) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = std::thread::scope(|scope| {
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    let [out, err] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    Ran { code: output.status.code().unwrap_or(-1), bytes: output.stdout, out, err }
}

pub fn run(args: &[&str]) -> Ran {
    finish(fenlint().args(args), "")
}

/// Runs the program on piped input. `args` is split at spaces.
pub fn pipe(args: &str, stdin: impl AsRef<[u8]>) -> Ran {
    finish(fenlint().args(args.split_whitespace()), stdin)
}

pub fn rules(report: &Report) -> Vec<&'static str> {
    report.diagnostics().iter().map(|found| found.rule().name()).collect()
}

pub fn is_about_text(found: &fenlint::Diagnostic) -> bool {
    matches!(found.rule().group(), Group::Syntax | Group::Spelling)
}

/// `PROPTEST_CASES` overrides the count, for a longer run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn utf16(text: &str, big_endian: bool) -> Vec<u8> {
    text.encode_utf16().flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes }).collect()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A scratch folder in which the program runs.
pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &[u8])]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
        folder
    }

    /// `@` in a file stands for a board of two kings.
    pub fn of(files: &[(&str, &str)]) -> Folder {
        let folder = Folder::with(&[]);
        files.iter().for_each(|(name, text)| folder.write(name, text.replace('@', KINGS)));
        folder
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    /// `args` is split at spaces.
    pub fn run(&self, args: &str) -> Ran {
        self.run_with(&args.split(' ').collect::<Vec<_>>())
    }

    pub fn run_with(&self, args: &[&str]) -> Ran {
        finish(fenlint().args(args).current_dir(&self.0), "")
    }

    /// Runs `script` in `sh`, where `$0` is the program.
    pub fn shell(&self, script: &str) -> Ran {
        finish(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_fenlint")]).current_dir(&self.0), "")
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    /// The file, with `@` for a board of two kings.
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap().replace(KINGS, "@")
    }

    pub fn len(&self) -> usize {
        std::fs::read_dir(&self.0).unwrap().count()
    }
}

/// `count` distinct records, a line each.
pub fn many(count: usize) -> String {
    (1..=count).map(|number| format!("{KINGS} w - - 0 {number}\n")).collect()
}
