//! The `vblank` command. `help.txt` says what it does.

mod arguments;
mod convert;
mod files;
mod info;
mod json;
mod map_info;
mod new;
mod overwrite;
mod project;
mod report;
mod show;
mod sound;
mod source;
mod templates;

use std::process::ExitCode;

use arguments::Command;
use report::Refusal;

fn main() -> ExitCode {
    match arguments::parse(lexopt::Parser::from_env()).map(run) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(Refusal)) => ExitCode::from(1),
        Err(mistake) => {
            report::refuse(format!("{mistake} (see `vblank --help`)"));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<(), Refusal> {
    let text = match command {
        Command::Help => include_str!("help.txt").to_owned(),
        Command::Version => format!("vblank {}\n", env!("CARGO_PKG_VERSION")),
        Command::Info { source, json } => source.info(json)?,
        Command::Show { source, plain } => show::preview(&source.load()?, plain),
        Command::Convert { source, path, output, force } => {
            return convert::convert(&source, &path, output, force);
        }
        Command::Sound(job) => return job.run(),
        Command::New { path, template, git } => new::create(&path, template, git.as_deref())?,
        Command::Run(options) => return project::run(&options),
        Command::Package(options) => project::package(&options)?,
    };
    files::print(text.as_bytes())
}
