use fenlint::records::{self, Settings};
use fenlint::{Convention, Fen, check};
use shakmaty::{CastlingMode, EnPassantMode};

use crate::games;

fn game_positions(count: usize) -> Vec<String> {
    let mut fens = Vec::new();
    games::positions(9, CastlingMode::Standard, count, |game, _| {
        fens.push(shakmaty::fen::Fen::from_position(game, EnPassantMode::Always).to_string());
    });
    fens
}

#[test]
fn a_clean_record_allocates_nothing() {
    let fens = game_positions(30_000);
    let counted = allocation_counter::measure(|| {
        for text in &fens {
            let report = check(text);
            assert!(report.diagnostics().is_empty());
            std::hint::black_box(report.en_passant().map(|it| (it.verdict(), it.spelling(Convention::Legal))));
            std::hint::black_box(text.parse::<Fen>().unwrap().key());
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(allocation_counter::measure(|| drop(check("x"))).count_total > 0, "the counter works");
}

#[test]
fn a_longer_file_takes_no_more_memory_to_check_or_fix() {
    let text = game_positions(20_000).join("\n") + "\n";
    let settings = Settings::new().en_passant(Convention::Legal);
    let [short, long] = [text.clone(), text.repeat(8)].map(|text| {
        allocation_counter::measure(|| _ = records::fix(text.as_bytes(), std::io::sink(), &settings, |_| {}).unwrap())
    });
    assert!(long.bytes_max <= short.bytes_max + 1024, "{short:?} {long:?}");
    assert!(long.count_total < 160_000 / 100, "a block may allocate, and a record may not: {long:?}");
}

#[test]
fn dedupe_takes_at_most_40_bytes_for_other_counters_of_a_position() {
    let peak = |records: u32| {
        let text: String = (1..=records).map(|number| format!("4k3/8/8/8/8/8/8/4K3 w - - 0 {number}\n")).collect();
        let run = || _ = records::dedupe(text.as_bytes(), std::io::sink(), &Settings::new(), |_| {}).unwrap();
        allocation_counter::measure(run).bytes_max
    };
    // The larger count is just past a doubling of the table, which is the worst case.
    let (few, many) = (20_000, 229_400);
    assert!(peak(many) - peak(few) <= 40 * u64::from(many - few));
}

/// The bytes that `work` adds for each further distinct position of 32 men, just past a doubling of its table.
fn bytes_a_position(work: impl Fn(&[u8])) -> u64 {
    let peak = |positions: usize| {
        let rank = |men: usize| (0..8).map(|file| if men >> file & 1 == 1 { "N" } else { "n" }).collect::<String>();
        let line =
            |n: usize| format!("4k3/pppppp2/{}/{}/{}/8/8/4K3 w - - 99 200\n", rank(n), rank(n >> 8), rank(n >> 16));
        let text: String = (0..positions).map(line).collect();
        allocation_counter::measure(|| work(text.as_bytes())).bytes_max
    };
    let (few, many) = (20_000, 229_400);
    (peak(many) - peak(few)) / (many - few) as u64
}

#[test]
fn each_position_that_is_remembered_takes_little_memory() {
    let settings = Settings::new();
    assert!(bytes_a_position(|text| _ = records::dedupe(text, std::io::sink(), &settings, |_| {}).unwrap()) <= 50);
    assert!(bytes_a_position(|text| _ = records::duplicates(text, &settings, |_| {}).unwrap()) <= 70);
    assert!(bytes_a_position(|text| _ = records::PositionSet::new().read(text, &settings).unwrap()) <= 48);
}
