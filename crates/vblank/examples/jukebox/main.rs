//! AdLib sound: click an instrument to hear it, or play a tune and watch its channels' levels.
//!
//! Sound never reports back to a game, so the meters run mixers of their own, at a low rate.

use vblank::{
    Effect, Error, Game, Mixer, Moment, Point, Rect, Screen, SoundDevice, SoundSettings, Sounds, Tick, Tune,
};

const METER_RATE: u32 = 8400;
const FRAMES_A_TICK: usize = METER_RATE as usize / 70;
const CHANNELS: usize = 8;
const SEGMENTS: i32 = 14;
const PLAY: Rect = Rect::new(8, 24, 72, 14);
const DEVICE: Rect = Rect::new(8, 42, 72, 14);
const ROLL: Rect = Rect::new(8, 60, 72, 38);

/// Colours of the default palette.
const BLUE: u8 = 1;
const GREY: u8 = 7;
const GREEN: u8 = 10;
const CYAN: u8 = 11;
const RED: u8 = 12;
const YELLOW: u8 = 14;
const WHITE: u8 = 15;
const DARK: u8 = 19;

/// The peak level of whatever it is asked to play, falling back slowly like a needle.
struct Meter {
    mixer: Mixer,
    peak: u32,
}

impl Meter {
    fn new() -> Self {
        Self { mixer: Mixer::new(METER_RATE), peak: 0 }
    }

    fn ask(&mut self, ask: impl FnOnce(&mut Sounds)) {
        let mut sounds = Sounds::default();
        ask(&mut sounds);
        self.mixer.send(sounds.requests());
    }

    fn update(&mut self) {
        let mut frames = [[0; 2]; FRAMES_A_TICK];
        self.mixer.render(&mut frames);
        let samples = frames.as_flattened().iter().map(|sample| u32::from(sample.unsigned_abs()));
        self.peak = samples.fold(self.peak * 7 / 8, u32::max);
    }

    /// A segment for every 3 dB.
    fn draw(&self, screen: &mut Screen, x: i32, label: &str) {
        let lit = (self.peak * self.peak).checked_ilog2().unwrap_or(0) as i32 - 14;
        for segment in 0..SEGMENTS {
            let colour = match segment {
                _ if segment >= lit => DARK,
                ..9 => GREEN,
                9..12 => YELLOW,
                _ => RED,
            };
            screen.fill_rect((x, 84 - segment * 4, 20, 3), colour);
        }
        screen.text(label, (x + 10 - 4 * label.len() as i32, 90), GREY);
    }
}

pub struct Jukebox {
    band: Tune,
    /// A short phrase on each instrument of the bank.
    phrases: Vec<Tune>,
    chosen: Option<usize>,
    started_millis: Option<u64>,
    speaker: bool,
    channel_meters: Vec<Meter>,
    master_meter: Meter,
}

impl Jukebox {
    fn new() -> Result<Self, Error> {
        let phrase = |name| {
            let notes = match name {
                "kick" => "k k",
                "snare" => "s s",
                "hat" => "h8 h8 h8",
                "openhat" => "i i",
                "crash" => "x1",
                "hightom" => "m m",
                "lowtom" => "n n",
                "bass" | "slap" => "o2 l8 a >c e a2",
                _ => "l8 a >c e a2",
            };
            Tune::from_text(&format!("tune {name}\n1 @{name} {notes}"))
        };
        Ok(Self {
            band: Tune::from_text(include_str!("band.tune"))?,
            phrases: Tune::instruments().map(phrase).collect::<Result<_, _>>()?,
            chosen: None,
            started_millis: None,
            speaker: false,
            channel_meters: (0..CHANNELS).map(|_| Meter::new()).collect(),
            master_meter: Meter::new(),
        })
    }

    fn click(&mut self, at: Point, tick: &mut Tick) {
        if PLAY.contains(at) {
            self.started_millis = self.started_millis.xor(Some(tick.now().millis()));
            let playing = self.started_millis.is_some();
            let switch = |sounds: &mut Sounds, tune: &Tune| {
                if playing { sounds.play_music(tune) } else { sounds.fade_out_music(800) }
            };
            switch(tick.sounds(), &self.band);
            for (meter, channel) in self.channel_meters.iter_mut().zip(1..) {
                meter.ask(|sounds| switch(sounds, &self.band.solo(channel)));
            }
        } else if DEVICE.contains(at) {
            self.speaker = !self.speaker;
            let device = if self.speaker { SoundDevice::Speaker } else { SoundDevice::AdLib };
            let settings = SoundSettings::default().device(device);
            tick.sounds().configure(settings);
            self.channel_meters.iter_mut().for_each(|meter| meter.ask(|sounds| sounds.configure(settings)));
        } else if let Some(index) = (0..self.phrases.len()).find(|&index| key(index).contains(at)) {
            self.chosen = Some(index);
            tick.sounds().play(Effect::new(&self.phrases[index]).pan((at.x - 160) / 3));
        }
    }

    /// The melody and the bass scroll past, and a note lights up as it sounds.
    fn draw_roll(&self, screen: &mut Screen, moment: Moment) {
        screen.fill_rect(ROLL, DARK);
        let elapsed = self.started_millis.map_or(0, |started| moment.millis().saturating_sub(started));
        let now = (elapsed % u64::from(self.band.duration())) as i32;
        for note in self.band.notes(1).chain(self.band.notes(2)) {
            let (start, end) = (note.start as i32 - now, note.end as i32 - now);
            let y = ROLL.bottom() - 3 - (i32::from(note.key.unwrap_or(0)) - 36) * 2 / 3;
            let bar = Rect::new(ROLL.x + 16 + start / 40, y, (end - start) / 40 - 1, 2);
            screen.fill_rect(bar.intersection(ROLL), if (start..end).contains(&0) { WHITE } else { CYAN });
        }
    }
}

fn key(index: usize) -> Rect {
    Rect::new(8 + 77 * (index % 4) as i32, 104 + 13 * (index / 4) as i32, 73, 12)
}

fn draw_button(screen: &mut Screen, area: Rect, label: &str, lit: bool) {
    screen.fill_rect(area, if lit { CYAN } else { BLUE });
    screen.text(
        label,
        (area.centre().x - 4 * label.len() as i32, area.centre().y - 4),
        if lit { BLUE } else { WHITE },
    );
}

impl Game for Jukebox {
    fn update(&mut self, tick: &mut Tick) {
        // The queue may still hold the requests of an earlier tick of this frame.
        let earlier = tick.sounds().requests().len();
        if let Some(at) = tick.input().click() {
            self.click(at, tick);
        }
        self.master_meter.mixer.send(&tick.sounds().requests()[earlier..]);
        self.master_meter.update();
        self.channel_meters.iter_mut().for_each(Meter::update);
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.text("JUKEBOX", (8, 8), YELLOW);
        screen.text("Click Play, or an instrument", (88, 8), GREY);
        let playing = self.started_millis.is_some();
        draw_button(screen, PLAY, if playing { "Stop" } else { "Play" }, playing);
        draw_button(screen, DEVICE, if self.speaker { "Speaker" } else { "AdLib" }, false);
        self.draw_roll(screen, moment);
        for (meter, channel) in self.channel_meters.iter().zip(1..) {
            meter.draw(screen, 66 + 24 * channel, &channel.to_string());
        }
        self.master_meter.draw(screen, 290, "All");
        for (index, phrase) in self.phrases.iter().enumerate() {
            draw_button(screen, key(index), phrase.name(), self.chosen == Some(index));
        }
    }
}

pub fn game() -> Result<Jukebox, Error> {
    Jukebox::new()
}

fn main() -> Result<(), Error> {
    vblank::web::start(game()?);
    Ok(())
}
