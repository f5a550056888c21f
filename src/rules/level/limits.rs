//! What a level may hold. Text that goes past a limit is refused as it is read.

use std::ops::RangeInclusive;

/// The longest text.
pub const TEXT_BYTES: usize = 16_384;
/// The longest name.
pub const NAME_CHARS: usize = 24;
/// The longest hint.
pub const HINT_CHARS: usize = 64;
/// How many grounds each world has.
pub const SCENERIES: u8 = 6;
/// The most landmarks.
pub const LANDMARKS: usize = 16;
/// The most props.
pub const PROPS: usize = 32;
/// The most waves.
pub const WAVES: usize = 8;
/// The most waves against a boss: one for each phase.
pub const BOSS_WAVES: usize = 3;
/// The most creatures and pick-ups in one wave.
pub const WAVE_SIZE: u32 = 40;
/// The most threats in one wave.
pub const WAVE_THREATS: u32 = 10;
/// The size of a group.
pub const GROUP: RangeInclusive<i32> = 1..=32;
/// How loosely a group gathers, in pixels.
pub const SPREAD: RangeInclusive<i32> = 0..=160;
/// The time to beat.
pub const PAR_SECONDS: RangeInclusive<i32> = 10..=300;
/// The catch that earns a star.
pub const BIG_CATCH: RangeInclusive<i32> = 2..=32;
/// The pace of threats, in per cent.
pub const MENACE: RangeInclusive<i32> = 50..=200;
/// The calm between gusts.
pub const GUST_SECONDS: RangeInclusive<i32> = 2..=60;
