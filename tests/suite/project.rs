//! `fenlint.toml` and `--stdin-filename`.

use crate::support::{Folder, KINGS};

/// It gets the warning `castling-without-rook`, of the group `position`.
const STALE: &str = "@ w K - 0 9\n";
const BROKEN: &str = "@ x - - 0 9\n";

fn codes<const N: usize>(folder: &Folder, commands: [&str; N]) -> [i32; N] {
    commands.map(|command| folder.shell(&command.replace("fenlint ", "\"$0\" ")).code)
}

/// The files below `folder` that `pattern` excludes.
fn excluded(folder: &Folder, patterns: &str) -> Vec<String> {
    folder.write("fenlint.toml", format!("exclude = {patterns}"));
    let all = ["a.fen", "b/a.fen", "b/c/a.fen", "b/c/d.epd"];
    let is_excluded = |name: &&str| folder.run(&format!("check {name}")).code == 0;
    let reported = folder.run("check --format short .").out;
    let is_reported = |name: &&str| reported.lines().any(|line| line.starts_with(&format!("{name}:")));
    assert!(all.iter().all(|name| is_excluded(name) != is_reported(name)), "{patterns}: {reported}");
    all.into_iter().filter(is_excluded).map(str::to_owned).collect()
}

#[test]
fn the_nearest_file_holds_unless_a_flag_names_another_or_none() {
    let folder = Folder::of(&[
        ("fenlint.toml", "deny = ['position']"),
        ("deep/down/a.fen", STALE),
        ("own/fenlint.toml", ""),
        ("own/a.fen", STALE),
    ]);
    let commands = [
        "cd deep/down && fenlint check a.fen",
        "cd own && fenlint check a.fen",
        "cd own && fenlint check --config ../fenlint.toml a.fen",
        "fenlint check --no-config own/a.fen",
        "fenlint check --config none.toml own/a.fen",
    ];
    assert_eq!(codes(&folder, commands), [1, 0, 1, 0, 2]);
    assert!(folder.shell("cd deep/down && \"$0\" check a.fen").err.contains("settings from ../../fenlint.toml\n"));
}

#[test]
fn a_later_section_beats_an_earlier_and_a_flag_beats_all() {
    let settings = "deny = ['position']\n[[files]]\nmatch = 'tests'\nallow = 'warnings'\nmin-fields = 1\n\
        [[files]]\nmatch = '*.strict.fen'\ndeny = 'castling-without-rook'";
    let files = [("a.fen", STALE), ("tests/a.fen", STALE), ("tests/a.strict.fen", STALE), ("tests/b.txt", "@\n")];
    let folder = Folder::of(&files);
    folder.write("fenlint.toml", settings);
    let reported = folder.run("check --format csv --findings .").out;
    let names: Vec<_> = reported.lines().skip(1).filter_map(|row| row.split(',').next()).collect();
    assert_eq!(names, ["a.fen", "tests/a.strict.fen"]);
    let commands = [
        "fenlint check --allow warnings .",
        "fenlint check --deny position tests/a.fen",
        "fenlint check --min-fields 6 tests/b.txt",
    ];
    assert_eq!(codes(&folder, commands), [0, 1, 1]);
}

#[test]
fn each_key_does_what_its_flag_does() {
    for (key, flag, text) in [
        ("deny = ['position']", "--deny position", STALE),
        ("deny = ['unread']", "--deny unread", "@ w - - bm Ke2; @ x - -\n"),
        ("allow = ['position']", "--allow position", STALE),
        ("min-fields = 2", "--min-fields 2", "@ w\n"),
        ("variant = 'chess960'", "--variant chess960", "4k3/8/8/8/8/8/8/RK6 w Q - 0 9\n"),
        ("from = 'fen'", "--from fen", "@ w - -\n"),
        ("column = 'b'", "--column b", "a,b\n@ x - -,@ w - -\n"),
        ("column = 2", "--column 2", "a,b\n@ x - -,@ w - -\n"),
        ("moves = true", "--moves", "@ w - - bm Ke3;\n"),
        ("moves = true", "--moves", "@ w - - bm Ke2;\n"),
    ] {
        let folder = Folder::of(&[("a", text), ("b", text)]);
        let (plain, flagged) = (folder.run("check a"), folder.run(&format!("check {flag} a")));
        assert_ne!(plain, flagged);
        for (start, holds_for_b) in [("", true), ("[[files]]\nmatch = ['a']\n", false)] {
            folder.write("fenlint.toml", format!("{start}{key}"));
            let mut ran = folder.run("check a");
            ran.err = ran.err.replace("settings from fenlint.toml\n", "");
            assert_eq!(ran, flagged, "{key}");
            assert_eq!(folder.run("check b").code, if holds_for_b { flagged.code } else { plain.code }, "{key}");
        }
    }
}

#[test]
fn patterns_are_those_of_git_and_hold_for_named_files_too() {
    let folder = Folder::of(&[("a.fen", BROKEN), ("b/a.fen", BROKEN), ("b/c/a.fen", BROKEN), ("b/c/d.epd", BROKEN)]);
    for below_b in ["'b'", "'b/'", "'b/**'", "'./b'", "'/b'"] {
        assert_eq!(excluded(&folder, below_b), ["b/a.fen", "b/c/a.fen", "b/c/d.epd"]);
    }
    assert_eq!(excluded(&folder, "'b/*.fen'"), ["b/a.fen"]);
    assert_eq!(excluded(&folder, "'./a.fen'"), ["a.fen"]);
    assert_eq!(excluded(&folder, "['*.fen', '!b/a.fen']"), ["a.fen", "b/c/a.fen"]);
    assert_eq!(excluded(&folder, "'c/*.{epd,pgn}'"), [""; 0]);
    assert_eq!(excluded(&folder, "'**/c/*.{epd,pgn}'"), ["b/c/d.epd"]);
}

#[cfg(unix)]
#[test]
fn patterns_start_from_the_settings_file_however_a_path_is_spelled() {
    let folder = Folder::of(&[
        ("own/fenlint.toml", "exclude = ['*.fen']"),
        ("own/ci/other.toml", "exclude = ['../vendor']"),
        ("own/vendor/a.fen", BROKEN),
        ("outside.fen", BROKEN),
    ]);
    let commands = [
        "cd own/ci && fenlint check ../vendor/./a.fen",
        "ln -s own link && cd link && fenlint check \"$PWD/vendor/a.fen\"",
        "cd own && fenlint check --config ci/other.toml vendor",
        "cd own && fenlint check ../outside.fen",
    ];
    assert_eq!(codes(&folder, commands), [0, 0, 0, 1]);
}

#[test]
fn an_excluded_file_is_never_changed_nor_lost_and_is_still_a_reference() {
    let (fixable, clean) = ("@ W - - 0 9\n", "@ w - - 0 9\n");
    let folder = Folder::of(&[("fenlint.toml", "exclude = ['vendor']"), ("vendor/a.fen", fixable), ("a.fen", fixable)]);
    assert!(folder.run("fix --in-place .").err.contains("1 excluded by the settings file"));
    assert_eq!([folder.text("a.fen"), folder.text("vendor/a.fen")], [clean, fixable]);
    let ran = folder.run("dedupe a.fen vendor/a.fen");
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("vendor/a.fen: the settings file excludes"));
    let ran = folder.run("filter --not-in vendor a.fen");
    assert_eq!((ran.code, &ran.out[..]), (0, ""));
    assert_eq!(folder.run("diff a.fen vendor/a.fen").code, 0);
}

#[test]
fn each_side_of_a_comparison_is_read_by_its_own_settings() {
    let folder = Folder::of(&[
        ("fenlint.toml", "moves = true\n[[files]]\nmatch = '*.csv'\ncolumn = 'after'"),
        ("a.csv", "before,after\n@ w - - 0 8,@ b - - 0 9\n"),
        ("a.pgn", "[FEN \"@ b - - 0 9\"]\n\n9... Ke5 *\n"),
        ("a.fen", "@ w - - 0 9\n@ b - - 0 9\n"),
    ]);
    assert_eq!(codes(&folder, ["fenlint diff a.csv a.pgn", "fenlint same a.csv a.pgn"]), [0, 0]);
    assert_eq!(folder.run("filter --in a.csv a.fen").out, format!("{KINGS} b - - 0 9\n"));
}

#[test]
fn a_fen_among_the_arguments_takes_the_rules_and_no_shape() {
    let folder = Folder::of(&[("fenlint.toml", "deny = ['position']\nfrom = 'json'\ncolumn = 'fen'")]);
    assert_eq!(["-", "K"].map(|rights| folder.run(&format!("{KINGS} w {rights} - 0 9")).code), [0, 1]);
}

#[test]
fn standard_input_goes_by_the_name_that_it_is_given() {
    let settings = "exclude = ['vendor']\n[[files]]\nmatch = 'boards/*'\nmin-fields = 1";
    let folder = Folder::of(&[("fenlint.toml", settings), ("in", "@\n")]);
    let commands = [
        "fenlint check < in",
        "fenlint check --stdin-filename boards/new.txt < in",
        "fenlint check --stdin-filename vendor/new.txt - < in",
        "fenlint fix --stdin-filename vendor/new.txt < in",
    ];
    assert_eq!(codes(&folder, commands), [1, 0, 0, 2]);
    assert!(folder.shell("\"$0\" check --format short --stdin-filename my.fen < in").out.starts_with("my.fen:1:"));
}

#[test]
fn the_list_of_files_says_which_settings_apply() {
    let settings = "exclude = ['vendor']\n\n[[files]]\nmatch = '*.txt'\nfrom = 'epd'";
    let folder = Folder::of(&[("fenlint.toml", settings), ("a.fen", STALE), ("b.txt", STALE), ("vendor/a.fen", STALE)]);
    assert_eq!(
        folder.run("check --show-files a.fen b.txt vendor").out,
        "fenlint.toml\tthe settings\na.fen\tfen\nb.txt\tepd\tfenlint.toml:3\n\
         vendor\tpassed over: excluded by the settings file\n"
    );
}

#[test]
fn a_mistake_in_the_file_gets_a_caret() {
    let texts: [&[u8]; 17] = [
        b"deny = ['position', 'no-king']",
        b"allow = ['syntax']",
        b"# ours\r\nmin_fields = 1\r\n",
        b"[[files]]\nmatch = '*'\nby = 'board'",
        b"[[files]]\nmatch = '*'\nexclude = ['a']",
        b"[[files]]\nmin-fields = 1",
        b"[files]\nmatch = '*'",
        b"min-fields = 7",
        b"variant = 'atomic'",
        b"moves = 'yes'",
        b"column = -1",
        b"from = 'pgn'\ncolumn = 'fen'",
        b"exclude = ['a', 3]",
        b"exclude = ['a[']",
        b"deny = [position]",
        b"deny = ['position'\n",
        b"# caf\xe9",
    ];
    let said = texts.map(|text| {
        let folder = Folder::with(&[("fenlint.toml", text)]);
        let [english, arabic] = ["en", "ar"].map(|language| folder.run(&format!("check --lang {language} none.fen")));
        assert!([&english, &arabic].iter().all(|ran| ran.code == 2 && ran.err.contains('^')), "{english:?}");
        assert_ne!(english.err.lines().next(), arabic.err.lines().next());
        assert_eq!(folder.run("rules").code, 0);
        english.err
    });
    insta::assert_snapshot!(said.concat());
}

#[test]
fn the_file_may_be_saved_as_notepad_does() {
    let folder = Folder::of(&[("fenlint.toml", "\u{feff}deny = ['position']\r\n"), ("a.fen", STALE)]);
    assert_eq!(folder.run("check a.fen").code, 1);
}
