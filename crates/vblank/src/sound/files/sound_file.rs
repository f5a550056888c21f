//! A sound file of any kind, known by its content and, where that says nothing, by its name.

use std::path::Path;

use super::tracker_layout::Format;
use super::{Bytes, FmBank, check_size, imf, midi, tracker, vgm, wav};
use crate::sound::baked::{self, Baked};
use crate::sound::sound_tools;
use crate::{Error, Tune, text_steps};

#[derive(Clone, Copy, Debug)]
enum Kind {
    Text,
    Basic,
    Wav,
    Midi,
    Imf { ticks_a_second: u32 },
    Vgm,
    Tracker,
}

const EXTENSIONS: [(&str, Kind); 15] = [
    ("tune", Kind::Text),
    ("play", Kind::Basic),
    ("bas", Kind::Basic),
    ("wav", Kind::Wav),
    ("mid", Kind::Midi),
    ("midi", Kind::Midi),
    ("rmi", Kind::Midi),
    ("kar", Kind::Midi),
    ("imf", Kind::Imf { ticks_a_second: 560 }),
    ("wlf", Kind::Imf { ticks_a_second: 700 }),
    ("vgm", Kind::Vgm),
    ("vgz", Kind::Vgm),
    ("mod", Kind::Tracker),
    ("s3m", Kind::Tracker),
    ("xm", Kind::Tracker),
];

/// The signatures of sound files that are not read, their names, and what to do.
const UNREAD: [(&[u8], &str); 14] = [
    (b"OggS", "Ogg is not read: save it as WAV"),
    (b"fLaC", "FLAC is not read: save it as WAV"),
    (b"ID3\x02", "MP3 is not read: save it as WAV"),
    (b"ID3\x03", "MP3 is not read: save it as WAV"),
    (b"ID3\x04", "MP3 is not read: save it as WAV"),
    (b"\xFF\xFB", "MP3 is not read: save it as WAV"),
    (b"RIFX", "big-endian WAV is not read: save it as plain WAV"),
    (b"RF64", "RF64 is not read: save it as plain WAV"),
    (b"Creative Voice File", "Creative's VOC is not read: save it as WAV"),
    (b"IMPM", "Impulse Tracker's IT is not read: save it as XM or S3M"),
    (b"MUS\x1A", "DOOM's MUS is not read: save it as MIDI"),
    (b"CTMF", "Creative's CMF is not read: save it as MIDI or VGM"),
    (b"DBRAWOPL", "DOSBox's DRO is not read: save it as VGM or IMF"),
    (b"#OPL_II#", "this is an .op2 bank: it holds instruments for a MIDI file, and no music"),
];

/// The tunes in a file of any kind that the engine plays, with what was wrong in it. Needs the `sound-files`
/// feature, and links every reader: a game that knows its files calls [`Tune::from_wav`] and the like.
///
/// ```
/// let file = vblank::SoundFile::read("sounds/win.play", b"T180 L8 CEG>C", None)?;
/// assert_eq!((file.format(), file.tunes()[0].name()), ("BASIC", "win"));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SoundFile {
    format: &'static str,
    tunes: Vec<Tune>,
    warnings: Vec<Error>,
    kind: Kind,
    /// The text or the module, which is baked as it is.
    original: Vec<u8>,
}

fn kind_by_name(name: &str) -> Option<Kind> {
    let extension = Path::new(name).extension()?;
    EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|(_, kind)| *kind)
}

fn kind_by_content(file: &[u8]) -> Option<Kind> {
    let riff_form = Bytes::at(file, 8).array::<4>().filter(|_| file.starts_with(b"RIFF"));
    if riff_form == Some(*b"WAVE") {
        Some(Kind::Wav)
    } else if file.starts_with(b"MThd") || riff_form == Some(*b"RMID") {
        Some(Kind::Midi)
    } else if file.starts_with(b"Vgm ") {
        Some(Kind::Vgm)
    } else {
        // A text, or a picture's pixels, may have a MOD's four letters by chance. Its song is at most 128 long.
        let is_module = match Format::of(file) {
            Format::Soundtracker => false,
            Format::Mod { .. } => (1..=128).contains(&file[950]) && file[..950].contains(&0),
            Format::S3m | Format::Xm => true,
        };
        is_module.then_some(Kind::Tracker)
    }
}

fn unsupported_format(file: &[u8]) -> Option<&'static str> {
    UNREAD.iter().find(|(signature, _)| file.starts_with(signature)).map(|(_, cause)| *cause)
}

impl SoundFile {
    /// Whether a file's name ends as that of a sound that is read.
    pub fn has_extension(name: &str) -> bool {
        kind_by_name(name).is_some()
    }

    /// Whether a file starts as a sound does, be it one that is read or one that is refused by name.
    pub fn has_signature(file: &[u8]) -> bool {
        kind_by_content(file).is_some() || unsupported_format(file).is_some()
    }

    /// Reads a file. Its `name` tells the kinds that have no signature, and names a tune that has no name. MIDI is
    /// played on `bank`, or on the built-in instruments.
    ///
    /// # Errors
    /// If it is damaged, past a limit, or of a kind that is not read.
    pub fn read(name: &str, file: &[u8], bank: Option<&FmBank>) -> Result<Self, Error> {
        let is_gzip = file.starts_with(&[0x1F, 0x8B]);
        let kind = match (kind_by_content(file), unsupported_format(file)) {
            (Some(kind), _) => kind,
            (None, Some(cause)) => return Err(Error::new(cause)),
            (None, None) => kind_by_name(name).unwrap_or(if is_gzip { Kind::Vgm } else { Kind::Text }),
        };
        let mut warnings = Vec::new();
        let mut original = Vec::new();
        let (format, mut tunes) = match kind {
            Kind::Text => {
                let text = decode(file)?;
                let (tunes, outline) = sound_tools::outline(&text)?;
                warnings = outline.warnings;
                original = text.into_bytes();
                ("tune", tunes)
            }
            Kind::Basic => {
                let text = decode(file)?;
                let tune = Tune::from_basic(&text)?;
                original = text.into_bytes();
                ("BASIC", vec![tune])
            }
            Kind::Wav => ("WAV", vec![wav::read(file, &mut warnings)?]),
            Kind::Midi => {
                ("MIDI", vec![midi::read(file, bank.unwrap_or(&FmBank::default()), &mut warnings)?])
            }
            Kind::Imf { ticks_a_second } => ("IMF", vec![imf::read(file, ticks_a_second, &mut warnings)?]),
            Kind::Vgm => ("VGM", vec![vgm::read(file, &mut warnings)?]),
            Kind::Tracker => {
                let tune = tracker::read(file, &mut warnings)?;
                original = file.to_vec();
                (Format::of(file).name(), vec![tune])
            }
        };
        if tunes[0].name().is_empty() {
            tunes[0] = tunes[0].named(&Path::new(name).file_stem().unwrap_or_default().to_string_lossy());
        }
        Ok(Self { format, tunes, warnings, kind, original })
    }

    /// `tune`, `BASIC`, `WAV`, `MIDI`, `IMF`, `VGM`, `MOD`, `S3M` or `XM`.
    pub fn format(&self) -> &'static str {
        self.format
    }

    /// There is one, but a text may have more.
    pub fn tunes(&self) -> &[Tune] {
        &self.tunes
    }

    /// What was missing or left out.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// The file in the form in which a game is built with it.
    #[doc(hidden)]
    pub fn bake(&self) -> Baked {
        let first = &self.tunes[0];
        let (loader, body) = match self.kind {
            Kind::Text => ("load_text", self.original.clone()),
            Kind::Basic => ("load_basic", self.original.clone()),
            Kind::Tracker => ("load_tracker", self.original.clone()),
            Kind::Wav => ("load_samples", baked::pack(first)),
            Kind::Midi | Kind::Imf { .. } | Kind::Vgm => ("load_chip_log", baked::pack(first)),
        };
        let feature = matches!(self.kind, Kind::Tracker).then_some("tracker");
        Baked { loader, bytes: [baked::header(first), body].concat(), feature }
    }
}

/// The parsers have a lower limit, but wide characters take four bytes each.
fn decode(file: &[u8]) -> Result<String, Error> {
    check_size(file, 1)?;
    Ok(text_steps::decode(file))
}
