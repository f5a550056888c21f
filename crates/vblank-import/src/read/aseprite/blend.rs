//! Aseprite's blend modes. The formulas are the usual ones of PDF and CSS; the rounding is Aseprite's, so
//! that a flattened frame equals the editor's own export. No crate offers them apart from its own loader.

use aseprite_loader::binary::blend_mode::BlendMode;

use crate::picture::Rgba;

type Channels = [i32; 4];
type Unit = [f64; 3];

/// Which Aseprite saved a file, so that it is drawn as its artist saw it. No field gives the version, but only
/// those before 1.3.5 wrote the palette in both its old and its new form.
#[derive(Clone, Copy)]
pub(super) enum Version {
    Old,
    Current,
}

/// The product of two fractions of 255, rounded.
pub(super) fn multiply(left: i32, right: i32) -> i32 {
    let product = left * right + 128;
    ((product >> 8) + product) >> 8
}

fn divide(left: i32, right: i32) -> i32 {
    match left {
        0 => 0,
        _ if left >= right => 255,
        _ => (left * 255 + right / 2) / right,
    }
}

pub(super) fn blend(back: Rgba, front: Rgba, opacity: i32, mode: BlendMode, version: Version) -> Rgba {
    let (back, front) = (back.map(i32::from), front.map(i32::from));
    let alpha = multiply(front[3], opacity);
    let mut result = over(back, [front[0], front[1], front[2]], alpha);
    // The mode shows as far as there is something beneath for it to act on.
    if mode != BlendMode::Normal && back[3] > 0 {
        let blended = over(back, mix(back, front, mode, version), alpha);
        for amount in [back[3], multiply(back[3], alpha)] {
            result = std::array::from_fn(|c| result[c] + multiply(blended[c] - result[c], amount));
        }
    }
    result.map(|level| level as u8)
}

fn over(back: Channels, front: [i32; 3], alpha: i32) -> Channels {
    let total = alpha + back[3] - multiply(back[3], alpha);
    std::array::from_fn(|c| if c < 3 { back[c] + (front[c] - back[c]) * alpha / total.max(1) } else { total })
}

fn mix(back: Channels, front: Channels, mode: BlendMode, version: Version) -> [i32; 3] {
    let with_saturation = match version {
        Version::Old => with_old_saturation,
        Version::Current => with_saturation,
    };
    let unit = |colour: Channels| [0, 1, 2].map(|c| f64::from(colour[c]) / 255.0);
    let (hue, luminous) = match mode {
        BlendMode::Hue => (with_saturation(unit(front), saturation(unit(back))), back),
        BlendMode::Saturation => (with_saturation(unit(back), saturation(unit(front))), back),
        BlendMode::Color => (unit(front), back),
        BlendMode::Luminosity => (unit(back), front),
        _ => return [0, 1, 2].map(|c| mix_channel(back[c], front[c], mode)),
    };
    with_luminosity(hue, luminosity(unit(luminous))).map(|level| ((level * 255.0) as i32).clamp(0, 255))
}

fn mix_channel(back: i32, front: i32, mode: BlendMode) -> i32 {
    match mode {
        BlendMode::Multiply => multiply(back, front),
        BlendMode::Screen => back + front - multiply(back, front),
        BlendMode::Overlay => mix_channel(front, back, BlendMode::HardLight),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => divide(back, 255 - front),
        BlendMode::ColorBurn => 255 - divide(255 - back, front),
        BlendMode::HardLight if front < 128 => multiply(back, 2 * front),
        BlendMode::HardLight => mix_channel(back, 2 * front - 255, BlendMode::Screen),
        BlendMode::SoftLight => soft_light(f64::from(back) / 255.0, f64::from(front) / 255.0),
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2 * multiply(back, front),
        BlendMode::Addition => (back + front).min(255),
        BlendMode::Subtract => (back - front).max(0),
        BlendMode::Divide => divide(back, front),
        _ => front,
    }
}

fn soft_light(back: f64, front: f64) -> i32 {
    let lifted = if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
    let level = if front <= 0.5 {
        back - (1.0 - 2.0 * front) * back * (1.0 - back)
    } else {
        back + (2.0 * front - 1.0) * (lifted - back)
    };
    (level * 255.0 + 0.5) as i32
}

fn extremes([red, green, blue]: Unit) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturation(colour: Unit) -> f64 {
    let (lowest, highest) = extremes(colour);
    highest - lowest
}

fn luminosity([red, green, blue]: Unit) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn with_luminosity(colour: Unit, wanted: f64) -> Unit {
    let shift = wanted - luminosity(colour);
    let mut colour = colour.map(|level| level + shift);
    let grey = luminosity(colour);
    let (lowest, highest) = extremes(colour);
    if lowest < 0.0 {
        colour = colour.map(|level| grey + (level - grey) * grey / (grey - lowest));
    }
    if highest > 1.0 {
        colour = colour.map(|level| grey + (level - grey) * (1.0 - grey) / (highest - grey));
    }
    colour
}

/// A grey has no hue to strengthen, and stays grey.
fn with_saturation(colour: Unit, wanted: f64) -> Unit {
    let (lowest, highest) = extremes(colour);
    let range = highest - lowest;
    colour.map(|level| if range > 0.0 { (level - lowest) * wanted / range } else { 0.0 })
}

/// Where channels tie, Aseprite before 1.3.15.1 gave one of them two ranks and left another as it was.
fn with_old_saturation(mut colour: Unit, wanted: f64) -> Unit {
    let [red, green, blue] = colour;
    let lowest = if red < green.min(blue) { 0 } else { 1 + usize::from(green >= blue) };
    let highest = if red > green.max(blue) { 0 } else { 1 + usize::from(green <= blue) };
    let middle = match (red > green, green > blue) {
        (true, true) | (false, false) => 1,
        (true, false) if red > blue => 2,
        (false, true) if blue > red => 2,
        _ => 0,
    };
    let range = colour[highest] - colour[lowest];
    colour[middle] = if range > 0.0 { (colour[middle] - colour[lowest]) * wanted / range } else { 0.0 };
    colour[highest] = if range > 0.0 { wanted } else { 0.0 };
    colour[lowest] = 0.0;
    colour
}
