//! WAV files: a 44-byte header, then the samples as they are.

use crate::{Error, Mixer, Sounds, Tune};

const FRAME_BYTES: u32 = 4;
const HEADER_BYTES: usize = 44;

/// The bytes of a 16-bit stereo WAV file that holds `frames`. See [`Mixer`](crate::Mixer).
///
/// # Errors
/// If the frames pass the format's limit of 4 GB, or the rate is not from 1 to 384,000.
pub fn wav(frames: &[[i16; 2]], sample_rate: u32) -> Result<Vec<u8>, Error> {
    let mut file = header(frames.len(), sample_rate)?;
    append(&mut file, frames);
    Ok(file)
}

impl Tune {
    /// Plays the tune once through a mixer, as music, until its last notes have died away, and gives the bytes of a
    /// 16-bit stereo WAV file.
    ///
    /// # Errors
    /// If the rate is not from 8,000 to 96,000.
    pub fn to_wav(&self, sample_rate: u32) -> Result<Vec<u8>, Error> {
        if !(8000..=96_000).contains(&sample_rate) {
            return Err(Error::new("the sample rate must be from 8000 to 96000"));
        }
        let mut sounds = Sounds::default();
        sounds.play_music(&self.looping(false));
        let mut mixer = Mixer::new(sample_rate);
        mixer.send(sounds.requests());
        let seconds = self.duration() as usize / 1000 + 3;
        let mut file = Vec::with_capacity(seconds * (sample_rate * FRAME_BYTES) as usize);
        file.resize(HEADER_BYTES, 0);
        let mut block = [[0; 2]; 64];
        while mixer.is_playing() {
            mixer.render(&mut block);
            append(&mut file, &block);
        }
        let frames = (file.len() - HEADER_BYTES) / FRAME_BYTES as usize;
        file[..HEADER_BYTES].copy_from_slice(&header(frames, sample_rate)?);
        Ok(file)
    }
}

fn append(file: &mut Vec<u8>, frames: &[[i16; 2]]) {
    file.extend(frames.as_flattened().iter().flat_map(|sample| sample.to_le_bytes()));
}

fn header(frames: usize, sample_rate: u32) -> Result<Vec<u8>, Error> {
    if !(1..=384_000).contains(&sample_rate) {
        return Err(Error::new("the sample rate must be from 1 to 384000"));
    }
    let riff_bytes = u32::try_from(frames as u64 * u64::from(FRAME_BYTES) + 36)
        .map_err(|_| Error::new("a WAV file holds 4 GB at most"))?;
    let pcm = 1_u16;
    let channels = 2_u16;
    let bits = 16_u16;
    let header: [&[u8]; 12] = [
        b"RIFF",
        &riff_bytes.to_le_bytes(),
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &sample_rate.to_le_bytes(),
        &(sample_rate * FRAME_BYTES).to_le_bytes(),
        &(FRAME_BYTES as u16).to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &(riff_bytes - 36).to_le_bytes(),
    ];
    Ok(header.concat())
}
