//! Prints the bots' table: `cargo run --example bots -- [SEEDS] [easy|normal|hard]`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::io::Write;

    use star_rustler::bots::{Bot, PairTable, Table};
    use star_rustler::rules::Difficulty;

    let mut seeds = 20;
    let mut difficulty = Difficulty::Normal;
    for argument in std::env::args().skip(1) {
        let named =
            Difficulty::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(&argument));
        match (named, argument.parse()) {
            (Some(named), _) => difficulty = named,
            (_, Ok(count @ 1..=1000)) => seeds = count,
            _ => {
                eprintln!(
                    "bots: `{argument}` is neither a number of seeds from 1 to 1000 nor easy, normal or hard"
                );
                return std::process::ExitCode::FAILURE;
            }
        }
    }
    let name = difficulty.name();
    let table = Table::play(&Bot::ALL, difficulty, seeds);
    let pairs = PairTable::play(difficulty, seeds);
    // A reader that has had enough, such as `head`, is no error.
    _ = write!(std::io::stdout(), "Bot results on {name}, over {seeds} seeds a level.\n\n{table}\n{pairs}");
    std::process::ExitCode::SUCCESS
}

/// The bots run natively only.
#[cfg(target_arch = "wasm32")]
fn main() {}
