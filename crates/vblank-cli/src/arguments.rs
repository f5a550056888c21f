//! The command line, as a value.

use std::path::PathBuf;
use std::str::FromStr;

use lexopt::prelude::*;
use lexopt::{Error, Parser};
use vblank::Rgb;
use vblank_import::{Dither, Output};

use crate::project::{PackageOptions, RunOptions};
use crate::sound;
use crate::source::{Key, Source};
use crate::templates::Template;

pub enum Command {
    Help,
    Version,
    Info { source: Source, json: bool },
    Show { source: Source, plain: bool },
    Convert { source: Source, path: PathBuf, output: Output, force: bool },
    Sound(sound::Job),
    New { path: PathBuf, template: Template, git: Option<String> },
    Run(RunOptions),
    Package(PackageOptions),
}

pub fn parse(mut parser: Parser) -> Result<Command, Error> {
    let verb = match parser.next()?.ok_or("expected a command: info, show, convert, new, run or package")? {
        Short('h') | Long("help") => return Ok(Command::Help),
        Short('V') | Long("version") => return Ok(Command::Version),
        Value(verb) => verb.string()?,
        other => return Err(other.unexpected()),
    };
    match &*verb {
        "info" => parse_file_command(Verb::Info, &verb, parser),
        "show" => parse_file_command(Verb::Show, &verb, parser),
        "convert" => parse_file_command(Verb::Convert, &verb, parser),
        "new" => parse_new(parser),
        "run" => parse_run(parser),
        "package" => parse_package(parser),
        "help" => Ok(Command::Help),
        _ => {
            Err(format!("there is no command `{verb}`: expected info, show, convert, new, run or package")
                .into())
        }
    }
}

/// The commands that read a file, and share their options.
#[derive(Clone, Copy)]
enum Verb {
    Info,
    Show,
    Convert,
}

fn parse_file_command(verb: Verb, verb_name: &str, mut parser: Parser) -> Result<Command, Error> {
    let mut source = Source::default();
    let mut path = None;
    let mut destination = None;
    let mut format = None;
    let mut json = false;
    let mut plain = false;
    let mut force = false;
    let mut sound_options = sound::Options::default();
    let mut picture_option = None;
    while let Some(argument) = parser.next()? {
        match (verb, argument) {
            (_, Short('h') | Long("help")) => return Ok(Command::Help),
            (_, Value(value)) if path.is_none() => path = Some(PathBuf::from(value)),
            (Verb::Info, Long("json")) => json = true,
            (Verb::Show, Long("plain")) => plain = true,
            (Verb::Convert, Short('o') | Long("output")) => {
                destination = Some(PathBuf::from(parser.value()?))
            }
            (Verb::Convert, Long("force")) => force = true,
            (Verb::Convert, Long("to")) => format = Some(parser.value()?.string()?),
            (_, Long(name)) => {
                let name = name.to_owned();
                if !sound_options.set(&name, &mut parser)? {
                    source_option(&name, &mut parser, &mut source)?;
                    picture_option = picture_option.or((name != "strict").then_some(name));
                }
            }
            (_, other) => return Err(other.unexpected()),
        }
    }
    source.path = path.ok_or_else(|| format!("`{verb_name}` needs a FILE"))?;
    let format = format.or_else(|| Some(destination.as_ref()?.extension()?.to_string_lossy().into_owned()));
    let writes_wav = format.as_ref().is_some_and(|format| format.eq_ignore_ascii_case("wav"));
    if writes_wav || sound_options != sound::Options::default() || sound::is_sound(&source.path) {
        if let Some(name) = picture_option {
            return Err(format!("--{name} is not for sounds").into());
        }
        let action = match verb {
            Verb::Info => sound::Action::Info { json },
            Verb::Show => sound::Action::Show,
            Verb::Convert => sound::Action::convert(destination, writes_wav)?,
        };
        let Source { path, strict, .. } = source;
        return Ok(Command::Sound(sound::Job { path, action, options: sound_options, strict }));
    }
    if source.dither != Dither::None && source.palette.is_none() {
        return Err("--dither needs --palette".into());
    }
    if (source.margin, source.spacing) != Default::default() && source.grid.is_none() {
        return Err("--margin and --spacing need --grid".into());
    }
    Ok(match verb {
        Verb::Info => Command::Info { source, json },
        Verb::Show => Command::Show { source, plain },
        Verb::Convert => {
            let path = destination.ok_or("`convert` needs -o OUT")?;
            let output = format.as_deref().and_then(Output::from_extension).ok_or_else(|| {
                let known: Vec<_> = Output::ALL.iter().map(|output| output.extension()).collect();
                format!("OUT's extension, or --to, must be one of {}", known.join(", "))
            })?;
            Command::Convert { source, path, output, force }
        }
    })
}

fn parse_new(mut parser: Parser) -> Result<Command, Error> {
    let mut path = None;
    let mut git = None;
    let mut template = Template::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Value(value) if path.is_none() => path = Some(PathBuf::from(value)),
            Long("template") => template = Template::named(&parser.value()?.string()?)?,
            Long("git") => git = Some(parser.value()?.string()?),
            other => return Err(other.unexpected()),
        }
    }
    Ok(Command::New { path: path.ok_or("`new` needs a NAME")?, template, git })
}

fn parse_run(mut parser: Parser) -> Result<Command, Error> {
    let mut options = RunOptions::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Long("web") => options.web = true,
            Long("port") => options.port = Some(number("port", &mut parser, "a number up to 65535")?),
            other => return Err(other.unexpected()),
        }
    }
    if options.port.is_some() && !options.web {
        return Err("--port needs --web".into());
    }
    Ok(Command::Run(options))
}

fn parse_package(mut parser: Parser) -> Result<Command, Error> {
    let mut options = PackageOptions::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Long("desktop") => options.desktop = true,
            Long("name") => options.name = Some(parser.value()?.string()?),
            other => return Err(other.unexpected()),
        }
    }
    Ok(Command::Package(options))
}

fn source_option(name: &str, parser: &mut Parser, source: &mut Source) -> Result<(), Error> {
    match name {
        "image" => source.image = Some(parser.value()?.string()?),
        "colours" | "colors" => source.colours = Some(parser.value()?.into()),
        "key" => source.key = Some(key(&parser.value()?.string()?)?),
        "palette" => source.palette = Some(parser.value()?.into()),
        "dither" => {
            // The kind may be left out, so the next argument is taken only if it is one.
            let is_kind =
                |next: &std::ffi::OsStr| ["ordered", "diffusion", "none"].iter().any(|kind| next == *kind);
            let kind = parser.optional_value().or_else(|| parser.try_raw_args()?.next_if(is_kind));
            source.dither = match kind.map(ValueExt::string).transpose()?.as_deref() {
                None | Some("diffusion") => Dither::Diffusion,
                Some("ordered") => Dither::Ordered,
                Some("none") => Dither::None,
                Some(other) => {
                    return Err(format!("--dither is `ordered` or `diffusion`, not `{other}`").into());
                }
            };
        }
        "join" => source.join = true,
        "grid" => {
            let value = parser.value()?.string()?;
            let (width, height) = value.split_once(['x', 'X']).unwrap_or((&value, &value));
            let side = |side: &str| side.parse().ok().filter(|&side| side > 0);
            let mistake = || format!("--grid is a size such as 16x16, not `{value}`");
            source.grid = Some(side(width).zip(side(height)).ok_or_else(mistake)?);
        }
        "margin" => source.margin = gaps(name, parser)?,
        "spacing" => source.spacing = gaps(name, parser)?,
        "frame" => source.frame = Some(number(name, parser, "a number from 0")?),
        "duration" => source.duration_ms = Some(number(name, parser, "a number of milliseconds")?),
        "strict" => source.strict = true,
        _ => return Err(Long(name).unexpected()),
    }
    Ok(())
}

fn key(value: &str) -> Result<Key, Error> {
    let digits = value.trim_start_matches('#');
    let colour = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
    let key =
        colour.map(|colour| Key::Colour(Rgb::hex(colour))).or_else(|| value.parse().ok().map(Key::Index));
    key.ok_or_else(|| {
        format!("--key is an index from 0 to 255, or a colour such as ff00ff, not `{value}`").into()
    })
}

/// One number for both ways, or one across and one down.
fn gaps(name: &str, parser: &mut Parser) -> Result<(u16, u16), Error> {
    let value = parser.value()?.string()?;
    let (across, down) = value.split_once(['x', 'X', ',']).unwrap_or((&value, &value));
    let gaps = across.parse().ok().zip(down.parse().ok());
    gaps.ok_or_else(|| format!("--{name} is a number of pixels, or two such as 0x1, not `{value}`").into())
}

fn number<T: FromStr>(name: &str, parser: &mut Parser, expected: &str) -> Result<T, Error> {
    let value = parser.value()?.string()?;
    value.parse().map_err(|_| format!("--{name} is {expected}, not `{value}`").into())
}
