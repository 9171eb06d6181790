//! Where a record ends in each shape of file, and what `fix` then dares to write. `@` is a board of two kings.

use crate::support::{KINGS, pipe};

/// The rules that fire in each record of `file`.
fn rules(shape: &str, file: &str) -> Vec<String> {
    let records = pipe(&format!("check --format json --from {shape}"), file.replace('@', KINGS)).json();
    let rules = |record: &serde_json::Value| {
        let found = record["diagnostics"].as_array().unwrap().iter().map(|it| it["rule"].as_str().unwrap());
        found.collect::<Vec<_>>().join(" ")
    };
    records.iter().map(rules).collect()
}

fn fixed(shape: &str, file: &str) -> String {
    pipe(&format!("fix -q --from {shape}"), file.replace('@', KINGS)).out.replace(KINGS, "@")
}

#[test]
fn labels_in_further_columns_are_never_rewritten() {
    let file = "@ w - -\t35\t0\n@ w - - 35\t0\n@ w - -|35|0\n@ w - -,35,0\n";
    for shape in ["fen", "epd", "text"] {
        assert_eq!(fixed(shape, file), file, "{shape}");
    }
    assert_eq!(rules("epd", file), ["", "missing-field", "", "invalid-separator"]);
}

#[test]
fn doubtful_counters_are_reported_and_left_alone() {
    let file = "@ W - - 025\n@ W - - 12\u{200b}40\n@ W - - 1,25\n@ W - - 2+3\n@ W - - NaN NaN\n";
    for shape in ["fen", "epd", "text"] {
        assert_eq!(fixed(shape, file), file, "{shape}");
        assert_eq!(rules(shape, file)[3..], ["unsupported-variant", "invalid-side invalid-counter invalid-counter"]);
    }
}

#[test]
fn a_lone_counter_is_completed_only_where_the_record_is_known_to_end() {
    assert_eq!(fixed("fen", "@ w - - 0\n"), "@ w - - 0 1\n");
    assert_eq!(fixed("csv", "id,fen\n1,@ w - - 0\n"), "id,fen\n1,@ w - - 0 1\n");
    let text = "a = f\"@ w - - 0 {n}\"\nWe reach @ w - - 7\n40 after the trade.\n";
    assert_eq!(
        (fixed("text", text).as_str(), rules("text", text)),
        (text, vec![String::new(), "missing-field".to_owned()])
    );
}

#[test]
fn a_cell_takes_only_real_operations_and_a_line_any_tail() {
    let records = "@ w - - dm 12 0 1\n@ w - - 0 1 x\n@ w - - bm e4;\n";
    assert_eq!(rules("epd", records), ["", "", ""]);
    let table = format!("id,fen\n{}", records.replace('@', "1,@"));
    assert_eq!(rules("csv", &table), ["trailing-text", "trailing-text", ""]);
}

#[test]
fn a_lost_space_is_mended_before_a_tail() {
    assert_eq!(fixed("epd", "@ w - -0 1 bm Kd1;\n"), "@ w - - 0 1 bm Kd1;\n");
}
