//! Sounds in words, as JSON, and as charts of their loudness.

use vblank::{Mixer, Sounds, Tune};

use crate::info::counted;
use crate::json::quoted;
use crate::report::printable;
use crate::show::terminal_columns;

const CHART_ROWS: usize = 6;
/// The eighths of a character's height.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The lowest rate that a mixer has is enough for a chart.
const CHART_RATE: usize = 8000;
/// Charts stop after this much sound, since each has to be played to be drawn.
const MOST_CHARTED_MILLIS: u32 = 20 * 60_000;

fn clock(millis: u32) -> String {
    format!("{}:{:02}.{:03}", millis / 60_000, millis / 1000 % 60, millis % 1000)
}

fn summary(number: usize, tune: &Tune) -> String {
    let looping =
        tune.loop_start().map_or("plays once".to_owned(), |start| format!("loops from {}", clock(start)));
    let score = match tune.tempo() {
        0 => String::new(),
        tempo => format!(", tempo {tempo}, notes {}", note_count(tune)),
    };
    format!("{number}: {}, {}, {looping}{score}\n", printable(tune.name()), clock(tune.duration()))
}

fn note_count(tune: &Tune) -> usize {
    (1..=9).map(|channel| tune.notes(channel).count()).sum()
}

pub fn text(format: &str, tunes: &[Tune]) -> String {
    let lines: String = tunes.iter().enumerate().map(|(number, tune)| summary(number, tune)).collect();
    format!("{format}, {}\n{lines}", counted(tunes.len(), "sound"))
}

pub fn json(format: &str, tunes: &[Tune]) -> String {
    let object = |tune: &Tune| {
        let name = quoted(tune.name());
        let duration = tune.duration();
        let loop_start = tune.loop_start().map_or("null".to_owned(), |start| start.to_string());
        let score = match tune.tempo() {
            0 => String::new(),
            tempo => format!(r#", "tempo": {tempo}, "notes": {}"#, note_count(tune)),
        };
        format!(
            "\n  {{\"name\": {name}, \"duration_ms\": {duration}, \"loop_start_ms\": {loop_start}{score}}}"
        )
    };
    let objects: Vec<_> = tunes.iter().map(object).collect();
    format!("{{\"format\": \"{format}\", \"images\": [], \"sounds\": [{}]}}\n", objects.join(","))
}

pub fn charts(tunes: &[Tune]) -> String {
    let columns = terminal_columns().min(1000);
    let mut charted = 0;
    let each = |(number, tune): (usize, &Tune)| {
        charted += tune.duration();
        summary(number, tune)
            + &if charted <= MOST_CHARTED_MILLIS { chart(tune, columns) } else { String::new() }
    };
    tunes.iter().enumerate().map(each).collect::<Vec<_>>().join("\n")
}

/// The peak in each column's share of the time, against the highest.
fn chart(tune: &Tune, columns: usize) -> String {
    let mut sounds = Sounds::default();
    sounds.play_music(&tune.looping(false));
    let mut mixer = Mixer::new(CHART_RATE as u32);
    mixer.send(sounds.requests());
    let mut frames = vec![[0; 2]; (tune.duration() as usize * CHART_RATE / 1000).div_ceil(columns)];
    let mut next_peak = |_| {
        mixer.render(&mut frames);
        frames.as_flattened().iter().map(|sample| usize::from(sample.unsigned_abs())).max().unwrap_or(0)
    };
    let peaks: Vec<_> = (0..columns).map(&mut next_peak).collect();
    let highest = peaks.iter().copied().max().unwrap_or(0).max(1);
    let row = |row: usize| {
        let bar =
            |peak: &usize| BARS[(peak * 8 * CHART_ROWS).div_ceil(highest).saturating_sub(8 * row).min(8)];
        peaks.iter().map(bar).collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..CHART_ROWS).rev().map(row).collect()
}
