#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use tempfile::TempDir;

use crate::support::{E4, E4_LEGAL, Ran, START, fenlint, finish, gzip, utf16};

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Folder {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        Folder(folder)
    }

    fn run(&self, args: &str) -> Ran {
        finish(fenlint().args(args.split(' ')).current_dir(&self.0), "")
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn len(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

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
        let ran =
            finish(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_fenlint")]).current_dir(&folder.0), "");
        assert!(ran.code == code && folder.read("book") == book.as_bytes(), "{ran:?}");
        assert!(code != 2 || ran.err.contains("the file is unchanged") && folder.len() == 1, "{ran:?}");
    }
}
