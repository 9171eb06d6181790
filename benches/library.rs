//! The library beside shakmaty and cozy-chess. The throughput is in FENs.

mod support;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use shakmaty::{CastlingMode, Chess};

fn shakmaty_validate(line: &str) -> bool {
    let fen = shakmaty::fen::Fen::from_ascii(line.as_bytes());
    fen.is_ok_and(|fen| black_box(fen.into_position::<Chess>(CastlingMode::Standard)).is_ok())
}

type Reader = fn(&str) -> bool;

fn libraries(criterion: &mut Criterion) {
    let readers: [(&str, Reader); 6] = [
        ("parse/fenlint-grammar", |line| black_box(&fenlint::grammar::fen(line)).is_ok()),
        ("parse/fenlint", |line| black_box(&line.parse::<fenlint::Fen>()).is_ok()),
        ("parse/shakmaty", |line| black_box(&shakmaty::fen::Fen::from_ascii(line.as_bytes())).is_ok()),
        ("check/fenlint", |line| black_box(&fenlint::check(line)).diagnostics().is_empty()),
        ("check/shakmaty", shakmaty_validate),
        ("check/cozy-chess", |line| black_box(&cozy_chess::Board::from_fen(line, false)).is_ok()),
    ];
    for (input, text) in support::inputs() {
        let lines: Vec<&str> = text.lines().collect();
        let mut group = criterion.benchmark_group(input);
        group.throughput(Throughput::Elements(lines.len() as u64)).sampling_mode(SamplingMode::Flat).sample_size(10);
        group.warm_up_time(Duration::from_secs(1));
        for (name, accepts) in readers {
            // A reader that refused its input would look fast.
            group.bench_function(name, |timer| {
                timer.iter(|| assert!(lines.iter().filter(|line| !accepts(line)).count() <= lines.len() / 1000));
            });
        }
    }
}

criterion_group!(benches, libraries);
criterion_main!(benches);
