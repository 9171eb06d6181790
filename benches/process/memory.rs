//! What remembering a record takes at the peak, from the resident memory that GNU `time` reports.

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{FENLINT, scratch};

/// A table doubles when it is seven eighths full, so one record more is the worst case.
const WORST_COUNT: usize = (1 << 20) / 8 * 7 + 1;

fn peak_bytes(command: &str, file: &Path) -> io::Result<f64> {
    let mut time = Command::new("time");
    time.args(["-f", "%M", FENLINT, command, "-q", "--threads", "1"]).arg(file).stdout(Stdio::null());
    let said = time.output().map_err(|error| io::Error::other(format!("GNU `time` is needed: {error}")))?.stderr;
    let said = String::from_utf8_lossy(&said);
    let kibibytes: f64 = said.trim().parse().map_err(|_| io::Error::other(format!("{command}: {said}")))?;
    Ok(kibibytes * 1024.0)
}

/// `distinct` is lines of FEN with no duplicate. What `check` takes on them is not counted.
pub fn print_bytes_a_record(distinct: &str) -> io::Result<()> {
    let lines: Vec<&str> = distinct.split_inclusive('\n').take(WORST_COUNT).collect();
    let file = scratch("distinct.fen", &lines.concat())?;
    let streaming = peak_bytes("check", &file)?;
    for command in ["dedupe", "duplicates"] {
        let bytes = (peak_bytes(command, &file)? - streaming) / lines.len() as f64;
        println!("  {command:24} {bytes:5.0}   bytes at the peak for each of {} distinct records", lines.len());
    }
    Ok(())
}
