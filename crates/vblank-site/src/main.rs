//! The library as a program, for `scripts/build`. Makers use `vblank package`.

use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let finished = match &arguments[..] {
        [folder] => vblank_site::finish_pages(Path::new(folder)),
        [folder, name] => vblank_site::finish(Path::new(folder), &name.to_string_lossy()),
        _ => {
            eprintln!("Usage: vblank-site FOLDER [NAME]");
            return ExitCode::from(2);
        }
    };
    match finished {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
