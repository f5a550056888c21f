//! Readers of sound files. A file that is cut short gives what it has, with a warning.

mod bytes;
mod imf;
#[cfg(feature = "midi")]
mod midi;
#[cfg(feature = "sound-files")]
mod sound_file;
#[cfg(feature = "tracker")]
mod tracker;
#[cfg(feature = "tracker")]
mod tracker_layout;
#[cfg(feature = "tracker")]
mod tracker_work;
#[cfg(feature = "vgm")]
mod vgm;
mod wav;

pub(super) use bytes::Bytes;
#[cfg(feature = "midi")]
pub use midi::FmBank;
#[cfg(feature = "sound-files")]
pub use sound_file::SoundFile;

use crate::{Error, Tune};

const CUT_SHORT: &str = "the file is cut short: only what is there is played";

fn check_size(file: &[u8], megabytes: usize) -> Result<(), Error> {
    if file.len() > megabytes << 20 {
        return Err(Error::new(format!("the file is larger than the limit of {megabytes} MB")));
    }
    Ok(())
}

impl Tune {
    /// Reads a WAV file: mono or stereo, at any rate, with integers of up to 32 bits, floats, A-law or µ-law. As
    /// music it loops if the file has a sampler's loop.
    ///
    /// # Errors
    /// If it is damaged, compressed in another way, or past a limit.
    pub fn from_wav(file: &[u8]) -> Result<Self, Error> {
        wav::read(file, &mut Vec::new())
    }

    /// Reads id Software's AdLib music, which loops. The file does not give its speed: a `.wlf` file has 700 ticks
    /// a second, most `.imf` files 560, and those of Duke Nukem II 280.
    ///
    /// # Errors
    /// If it is not such a file, or is past a limit.
    pub fn from_imf(file: &[u8], ticks_a_second: u32) -> Result<Self, Error> {
        imf::read(file, ticks_a_second, &mut Vec::new())
    }

    /// Reads a VGM or VGZ log of one or two OPL2 or OPL3 chips. It loops if the file says so. Needs the `vgm`
    /// feature.
    ///
    /// # Errors
    /// If it is damaged, for other chips alone, or past a limit.
    #[cfg(feature = "vgm")]
    pub fn from_vgm(file: &[u8]) -> Result<Self, Error> {
        vgm::read(file, &mut Vec::new())
    }

    /// Reads a Standard MIDI File, which loops, for the FM chip with the built-in General MIDI instruments. Needs
    /// the `midi` feature.
    ///
    /// # Errors
    /// If it is damaged, or past a limit.
    #[cfg(feature = "midi")]
    pub fn from_midi(file: &[u8]) -> Result<Self, Error> {
        Self::from_midi_with_bank(file, &FmBank::default())
    }

    /// Like [`from_midi`](Self::from_midi), with instruments of your own.
    ///
    /// # Errors
    /// As for [`from_midi`](Self::from_midi).
    #[cfg(feature = "midi")]
    pub fn from_midi_with_bank(file: &[u8], bank: &FmBank) -> Result<Self, Error> {
        midi::read(file, bank, &mut Vec::new())
    }

    /// Reads a MOD, S3M or XM module, which loops. Needs the `tracker` feature.
    ///
    /// # Errors
    /// If it is damaged, or past a limit.
    #[cfg(feature = "tracker")]
    pub fn from_tracker(file: &[u8]) -> Result<Self, Error> {
        tracker::read(file, &mut Vec::new())
    }
}
