use std::process::ExitCode;

fn main() -> ExitCode {
    fenlint::cli::run()
}
