//! Warnings and errors, on standard error, in the form that editors jump to: `FILE:LINE:COLUMN`.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;

use vblank::Error;

/// The command failed, and has said why.
pub struct Refusal;

/// Text from a file or its name, without the control characters that would drive the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|character| if character.is_control() { '\u{FFFD}' } else { character }).collect()
}

fn say(level: &str, message: impl Display) {
    // There is nowhere left to report a failure to report.
    _ = writeln!(std::io::stderr(), "{level}: {}", printable(&message.to_string()));
}

/// News that is neither a warning nor the command's output.
pub fn note(message: impl Display) {
    say("vblank", message);
}

pub fn refuse(message: impl Display) -> Refusal {
    say("error", message);
    Refusal
}

pub fn located(path: &Path, error: &Error) -> String {
    let place = error.line().zip(error.column()).map(|(line, column)| format!(":{line}:{column}"));
    format!("{}{}: {}", path.display(), place.unwrap_or_default(), error.cause())
}

/// Prints the messages as warnings, or as errors if they are fatal.
pub fn problems(messages: impl IntoIterator<Item = String>, fatal: bool) -> Result<(), Refusal> {
    const MOST: usize = 100;
    let level = if fatal { "error" } else { "warning" };
    let mut count = 0;
    for message in messages {
        count += 1;
        if count <= MOST {
            say(level, message);
        }
    }
    if count > MOST {
        say(level, format!("and {} more", count - MOST));
    }
    if fatal && count > 0 { Err(Refusal) } else { Ok(()) }
}
