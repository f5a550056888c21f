//! The mixer runs on the sound device's own thread, and requests reach it through a channel.

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use crate::{Mixer, SoundRequest, Sounds};

/// A device that has stalled with this many requests waiting misses the next.
const MOST_WAITING: usize = 1024;

/// It is empty until the game first asks for a sound.
#[derive(Default)]
pub(super) struct Audio(Option<Output>);

struct Output {
    requests: SyncSender<SoundRequest>,
    /// The sound stops when this is dropped.
    _alive: Sender<()>,
}

impl Audio {
    pub(super) fn play(&mut self, sounds: &Sounds) {
        for request in sounds.requests() {
            // With no device nothing receives it, and the game plays on in silence.
            self.0.get_or_insert_with(Output::open).requests.try_send(request.clone()).ok();
        }
    }
}

impl Output {
    fn open() -> Self {
        let (requests, received) = mpsc::sync_channel(MOST_WAITING);
        let (alive, dropped) = mpsc::channel();
        // Opening a device can take a second, which the game should not wait for.
        std::thread::spawn(move || match open_stream(received) {
            Ok(_stream) => _ = dropped.recv(),
            Err(cause) => eprintln!("playing without sound: {cause}"),
        });
        Self { requests, _alive: alive }
    }
}

fn open_stream(requests: Receiver<SoundRequest>) -> Result<Stream, Box<dyn std::error::Error>> {
    let device = cpal::default_host().default_output_device().ok_or("there is no sound device")?;
    let config = device.default_output_config()?;
    let build = match config.sample_format() {
        SampleFormat::I16 => build_stream::<i16>,
        SampleFormat::U16 => build_stream::<u16>,
        SampleFormat::I32 => build_stream::<i32>,
        _ => build_stream::<f32>,
    };
    let stream = build(&device, config.into(), requests)?;
    stream.play()?;
    Ok(stream)
}

fn build_stream<T: SizedSample + FromSample<i16>>(
    device: &Device,
    config: StreamConfig,
    requests: Receiver<SoundRequest>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let mut mixer = Mixer::new(config.sample_rate);
    let mut frames = Vec::new();
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        requests.try_iter().for_each(|request| mixer.send(&[request]));
        frames.clear();
        frames.resize(samples.len() / channels, [0; 2]);
        mixer.render(&mut frames);
        samples.fill(T::EQUILIBRIUM);
        for (speakers, &[left, right]) in samples.chunks_mut(channels).zip(&frames) {
            match speakers {
                [only] => *only = T::from_sample(left.midpoint(right)),
                [first, second, ..] => [*first, *second] = [left, right].map(T::from_sample),
                [] => {}
            }
        }
    };
    device.build_output_stream(config, fill, |_| {}, None)
}
