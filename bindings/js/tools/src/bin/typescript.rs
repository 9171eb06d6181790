//! Prints `src/wire.ts`, before it is formatted.

fn main() {
    println!("// Generated from `fenlint::wire::js` by `bindings/js/generate-types`. Do not edit.\n");
    print!("{}", fenlint::wire::js::declarations());
}
