#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::support::{E4, E4_LEGAL, Folder, START, fenlint, gzip, many, utf16};

#[test]
fn permissions_encoding_compression_and_links_are_kept() {
    let [old, new] = [E4, E4_LEGAL].map(|fen| utf16(&format!("\u{feff}{fen}\r\n"), false));
    let folder =
        Folder::with(&[("plain", &old), ("gz", &gzip(&old)), ("zst", &zstd::encode_all(&old[..], 1).unwrap())]);
    let [plain, link] = ["plain", "link"].map(|name| folder.0.path().join(name));
    fs::set_permissions(&plain, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&plain, &link).unwrap();

    let ran = folder.run("fix --en-passant legal --in-place link gz zst");
    assert_eq!((ran.code, ran.out.as_str(), folder.len()), (0, "", 4));
    assert_eq!(
        (folder.read("plain"), fs::metadata(&plain).unwrap().permissions().mode() & 0o777),
        (new.clone(), 0o640)
    );
    assert!(link.is_symlink());
    let mut unzipped = Vec::new();
    flate2::read::GzDecoder::new(&folder.read("gz")[..]).read_to_end(&mut unzipped).unwrap();
    assert_eq!((unzipped, zstd::decode_all(&folder.read("zst")[..]).unwrap()), (new.clone(), new));
}

#[test]
fn dedupe_works_across_files_and_never_against_the_same_one() {
    let (a, b) = (format!("{E4}\n"), format!("{E4_LEGAL}\n{START}\n"));
    let folder = Folder::with(&[("a", a.as_bytes()), ("b", b.as_bytes())]);
    let ran = folder.run("dedupe --in-place a b ./a");
    assert!(ran.code == 2 && ran.err.contains("given twice"), "{ran:?}");
    assert_eq!((folder.read("a"), folder.read("b")), (a.into(), format!("{START}\n").into()));
}

#[test]
fn the_original_stays_whole_when_anything_goes_wrong() {
    let book = format!("{E4}\n").repeat(20_000);
    let cut_off = gzip(book.as_bytes());
    for (bytes, command, code, why) in [
        (format!("{E4}\n{E4}\njunk\n").as_bytes(), "fix --en-passant legal", 1, "not replaced"),
        (format!("{E4}\n{E4}\njunk\n").as_bytes(), "dedupe", 1, "not replaced"),
        (format!("[FEN \"{E4}\"]\n").repeat(2).as_bytes(), "dedupe", 2, "would destroy"),
        (&cut_off[..cut_off.len() - 9], "dedupe", 2, "cannot read"),
    ] {
        let folder = Folder::with(&[("book", bytes)]);
        let ran = folder.run(&format!("{command} --in-place book"));
        assert!(ran.code == code && ran.err.contains(why), "{ran:?}");
        assert!(folder.read("book") == bytes && folder.len() == 1);
    }
}

/// A limit on file size fails a write as a full disk does or, where its signal is not ignored, kills the process.
#[test]
fn a_failed_write_or_a_kill_leaves_the_original_whole() {
    let book = format!("{E4}\n").repeat(20_000);
    for (trap, code) in [("trap '' XFSZ;", 2), ("", -1)] {
        let folder = Folder::with(&[("book", book.as_bytes())]);
        let script = format!("{trap} ulimit -c 0; ulimit -f 100; exec \"$0\" fix --en-passant legal --in-place book");
        let ran = folder.shell(&script);
        assert!(ran.code == code && folder.read("book") == book.as_bytes(), "{ran:?}");
        assert!(code != 2 || ran.err.contains("the file is unchanged") && folder.len() == 1, "{ran:?}");
    }
}

#[test]
fn once_an_input_fails_no_further_file_loses_a_row() {
    let cut_off = gzip(many(20_000).as_bytes());
    let folder = Folder::with(&[("a.gz", &cut_off[..cut_off.len() / 2]), ("b.fen", many(3).as_bytes())]);
    let ran = folder.run("dedupe --in-place a.gz b.fen");
    assert!(ran.code == 2 && ran.err.contains("b.fen: left unchanged, since an earlier input failed"), "{ran:?}");
    assert_eq!(folder.read("b.fen"), many(3).as_bytes());
}

#[test]
fn an_interrupt_removes_the_temporary_file() {
    for signal in ["-INT", "-TERM", "-HUP"] {
        // The reports fill a pipe that nobody reads, so the run stands still with its temporary file open.
        let book = format!("{START}\n").replace(" 0 1", " 99 1").repeat(20_000);
        let folder = Folder::with(&[("book", book.as_bytes())]);
        let mut command = fenlint();
        command.args(["fix", "--format", "short", "--in-place", "book"]).current_dir(&folder.0);
        let mut child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
        child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        assert_eq!(folder.len(), 2);
        assert!(Command::new("sh").args(["-c", &format!("kill {signal} {}", child.id())]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().code(), None);
        assert!(folder.len() == 1 && folder.read("book") == book.as_bytes());
    }
}

#[cfg(unix)]
#[test]
fn a_hang_up_that_was_to_be_ignored_does_not_end_the_run() {
    let book = format!("{START}\n").replace(" 0 1", "  99 1").repeat(20_000);
    let folder = Folder::with(&[("book", book.as_bytes())]);
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' HUP; exec $0 fix --format short --in-place book", env!("CARGO_BIN_EXE_fenlint")]);
    let mut child = command.current_dir(&folder.0).stderr(std::process::Stdio::piped()).spawn().unwrap();
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap().success());
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(0));
    assert!(folder.len() == 1 && folder.read("book") != book.as_bytes());
}

#[test]
fn an_output_that_is_an_input_is_refused_before_anything_is_written() {
    for script in
        ["$0 fix a b >> b", "$0 dedupe - < b >> b", "$0 check b 2>> b; exit $?", "$0 filter --not-in b a >> b"]
    {
        let folder = Folder::with(&[("a", many(2).as_bytes()), ("b", many(3).as_bytes())]);
        let ran = folder.shell(script);
        assert!(ran.code == 2 && folder.text("b").matches('@').count() == 3, "{script}: {ran:?}");
    }
    let folder = Folder::with(&[("books/a", many(2).as_bytes())]);
    assert_eq!(folder.shell("$0 fix books > books/z").code, 0);
    assert_eq!(folder.read("books/z"), many(2).as_bytes());
}

#[test]
fn a_closed_standard_error_never_cuts_the_data_short() {
    let folder = Folder::with(&[("a", many(30_000).replace("- 0 ", "- 999999 ").as_bytes())]);
    folder.shell("$0 fix --format short a 2>&1 >out | head -n 1");
    assert!(folder.read("out") == folder.read("a"));
}
