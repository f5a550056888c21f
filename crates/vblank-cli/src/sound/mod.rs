//! `info`, `show` and `convert` for sound files.

mod describe;

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

use lexopt::{Parser, ValueExt};
use vblank::{Error, FmBank, SoundFile, Tune};

use crate::files;
use crate::report::{Refusal, located, problems, refuse};

const DEFAULT_RATE: u32 = 44_100;
/// A MOD file's signature ends here.
const SIGNATURE_BYTES: u64 = 1084;

#[derive(Default, PartialEq)]
pub struct Options {
    tune: Option<String>,
    bank: Option<PathBuf>,
    ticks: Option<u32>,
    rate: Option<u32>,
}

pub enum Action {
    Info { json: bool },
    Show,
    Convert(PathBuf),
}

pub struct Job {
    pub path: PathBuf,
    pub action: Action,
    pub options: Options,
    pub strict: bool,
}

impl Action {
    pub fn convert(output: Option<PathBuf>, is_wav: bool) -> Result<Self, &'static str> {
        let output = output.ok_or("`convert` needs -o OUT")?;
        if is_wav {
            Ok(Self::Convert(output))
        } else {
            Err("a sound is written as wav: see OUT's extension, or --to")
        }
    }
}

impl Options {
    /// Takes the option's value if it is one for sounds, and says whether it was.
    pub fn set(&mut self, name: &str, parser: &mut Parser) -> Result<bool, lexopt::Error> {
        let mut number = |low: u32, high: u32| -> Result<u32, lexopt::Error> {
            let value = parser.value()?;
            let number = value.parse().ok().filter(|number| (low..=high).contains(number));
            let mistake = || format!("--{name} is a number from {low} to {high}, not `{}`", value.display());
            Ok(number.ok_or_else(mistake)?)
        };
        match name {
            "ticks" => self.ticks = Some(number(1, 10_000)?),
            "rate" => self.rate = Some(number(8000, 96_000)?),
            "bank" => self.bank = Some(parser.value()?.into()),
            "tune" => self.tune = Some(parser.value()?.string()?),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// Whether a file has the name or the signature of a sound. Nothing is taken from a pipe.
pub fn is_sound(path: &Path) -> bool {
    if path == "-" {
        return io::stdin().lock().fill_buf().is_ok_and(SoundFile::has_signature);
    }
    let mut start = Vec::new();
    let is_read = path.is_file()
        && File::open(path).and_then(|file| file.take(SIGNATURE_BYTES).read_to_end(&mut start)).is_ok();
    SoundFile::has_extension(&path.to_string_lossy()) || is_read && SoundFile::has_signature(&start)
}

impl Job {
    pub fn run(&self) -> Result<(), Refusal> {
        let (format, tunes) = self.load()?;
        let text = match &self.action {
            Action::Info { json: true } => describe::json(format, &tunes),
            Action::Info { json: false } => describe::text(format, &tunes),
            Action::Show => describe::charts(&tunes),
            Action::Convert(output) => return self.convert(&tunes, output),
        };
        files::print(text.as_bytes())
    }

    fn refusal(&self, error: &Error) -> Refusal {
        refuse(located(&self.path, error))
    }

    fn load(&self) -> Result<(&'static str, Vec<Tune>), Refusal> {
        let Options { tune, bank, ticks, .. } = &self.options;
        let read_bank =
            |path| FmBank::from_op2(&files::read(path)?).map_err(|error| refuse(located(path, &error)));
        let bank = bank.as_deref().map(read_bank).transpose()?;
        let bytes = files::read(&self.path)?;
        // Only IMF has ticks, and it has no signature by which to know it on standard input.
        let name = if ticks.is_some() { self.path.with_extension("imf") } else { self.path.clone() };
        let file = SoundFile::read(&name.to_string_lossy(), &bytes, bank.as_ref())
            .map_err(|error| self.refusal(&error))?;
        for (is_given, option, format) in
            [(bank.is_some(), "bank", "MIDI"), (ticks.is_some(), "ticks", "IMF")]
        {
            if is_given && file.format() != format {
                return Err(
                    self.refusal(&Error::new(format!("--{option} is for {format}, not {}", file.format())))
                );
            }
        }
        problems(file.warnings().iter().map(|warning| located(&self.path, warning)), self.strict)?;
        let mut tunes = file.tunes().to_vec();
        if let Some(ticks) = *ticks {
            tunes[0] =
                Tune::from_imf(&bytes, ticks).map_err(|error| self.refusal(&error))?.named(tunes[0].name());
        }
        if let Some(wanted) = tune {
            tunes = vec![find(&tunes, wanted).map_err(|error| self.refusal(&error))?];
        }
        Ok((file.format(), tunes))
    }

    fn convert(&self, tunes: &[Tune], output: &Path) -> Result<(), Refusal> {
        if output
            .canonicalize()
            .is_ok_and(|output| self.path.canonicalize().is_ok_and(|input| input == output))
        {
            return Err(
                self.refusal(&Error::new("OUT is the file itself, which would be lost: give another name"))
            );
        }
        let only_first = format!("only the first of {} tunes is written: see --tune", tunes.len());
        problems((tunes.len() > 1).then(|| located(output, &Error::new(only_first))), self.strict)?;
        let wav = tunes[0].to_wav(self.options.rate.unwrap_or(DEFAULT_RATE));
        files::write(output, &wav.map_err(|error| self.refusal(&error))?)
    }
}

fn find(tunes: &[Tune], wanted: &str) -> Result<Tune, Error> {
    let by_name = tunes.iter().find(|tune| tune.name() == wanted);
    by_name.or_else(|| tunes.get(wanted.parse::<usize>().ok()?)).cloned().ok_or_else(|| {
        let count = tunes.len();
        Error::new(format!(
            "there is no tune `{wanted}`: the file has {count}, counted from 0 (see `vblank info`)"
        ))
    })
}
