//! Compressed files and zip archives, whole and damaged.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::support::{Folder, gzip, many, pipe};

fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_cut_off_archive_gives_every_whole_row_on_any_number_of_threads() {
    let book = many(40_000);
    for packed in [gzip(book.as_bytes()), zstd::encode_all(book.as_bytes(), 1).unwrap()] {
        let cut = &packed[..packed.len() * 2 / 3];
        let alone = pipe("fix --threads 1", cut);
        assert!(
            alone.code == 2 && alone.err.contains("cut off") && alone.err.contains("changed 0 of"),
            "{}",
            alone.err
        );
        assert!(book.starts_with(&alone.out) && alone.out.ends_with('\n') && alone.out.len() > book.len() / 3);
        assert!([17, 256].iter().all(|threads| pipe(&format!("fix --threads {threads}"), cut) == alone));
    }
    let short = gzip(many(3).as_bytes());
    assert_eq!(pipe("fix", &short[..short.len() - 4]).out, many(3));
}

#[test]
fn zeros_after_a_gzip_member_are_padding() {
    let member = gzip(many(2).as_bytes());
    let ran = pipe("fix", [&member[..], &[0; 600], &member, &[0; 9]].concat());
    assert_eq!((ran.code, ran.out), (0, many(2).repeat(2)));
}

#[test]
fn zstd_with_the_longest_window_is_read() {
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.window_log(31).unwrap();
    encoder.write_all(many(3).as_bytes()).unwrap();
    // Without knowing the size, the encoder must name the whole window.
    encoder.flush().unwrap();
    let packed = encoder.finish().unwrap();
    assert!(zstd::decode_all(&packed[..]).is_err());
    assert_eq!(pipe("fix", packed).out, many(3));
}

#[test]
fn bzip2_is_recognised_at_every_level() {
    for level in 1..=9 {
        assert!(pipe("check", format!("BZh{level}1AY&SY....")).err.contains("bzip2 -dc"));
    }
}

#[test]
fn the_members_of_a_zip_are_read_and_never_written() {
    let book = many(2).replace(" w ", " W ");
    let archive = zip_of(&[("README", b"words"), ("in/a.epd", book.as_bytes()), ("b.gz", &gzip(many(1).as_bytes()))]);
    let folder = Folder::with(&[("books.zip", &archive)]);
    let ran = folder.run("check --format json books.zip");
    let sources: Vec<_> = ran.json().iter().map(|record| record["source"].clone()).collect();
    assert_eq!(sources, ["books.zip!in/a.epd", "books.zip!in/a.epd", "books.zip!b.gz"]);
    assert!(ran.err.contains("passed over 1 file: 1 with no FEN"), "{}", ran.err);
    assert_eq!(folder.run("fix books.zip").out, many(2) + &many(1));
    assert!(folder.run("fix --in-place books.zip").code == 2 && folder.read("books.zip") == archive);
}

#[test]
fn a_zip_that_cannot_be_read_gets_one_message() {
    let plain = zip_of(&[("a.fen", many(2).as_bytes()), ("b.fen", many(2).as_bytes())]);
    let mut encrypted = plain.clone();
    // The lowest bit of the flags, 8 bytes into each entry of the central directory.
    for entry in memchr::memmem::find_iter(&plain, b"PK\x01\x02") {
        encrypted[entry + 8] |= 1;
    }
    for (archive, why) in [
        (encrypted, "encrypted"),
        (plain[..plain.len() / 2].to_vec(), "cut off"),
        (zip_of(&[("x.zip", &plain), ("y.zip", &plain)]), "holds another"),
        (zip_of(&[("[Content_Types].xml", b"<Types/>")]), "spreadsheet"),
        (zip_of(&[("README", b"words")]), "no FEN found"),
    ] {
        let ran = Folder::with(&[("a.zip", &archive)]).run("check -q a.zip");
        assert!(ran.code == 2 && ran.err.contains(why) && ran.err.lines().count() == 1, "{ran:?}");
    }
}
