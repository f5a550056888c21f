//! The master palette's layout. Colours come in ramps that run from dark to light and shift their hue on
//! the way, towards violet in shadow and towards yellow in light. The values are in `assets/palette.gpl`.

use std::ops::RangeInclusive;

/// A run of neighbouring palette entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    first: u8,
    shades: u8,
}

impl Ramp {
    const fn new(first: u8, shades: u8) -> Self {
        Self { first, shades }
    }

    /// The palette index of a shade, where 0 is the darkest. Shades past either end give that end.
    pub const fn at(self, shade: i32) -> u8 {
        match shade {
            ..0 => self.first,
            _ if shade >= self.shades() => self.last(),
            _ => self.first + shade as u8,
        }
    }

    /// How many shades there are.
    pub const fn shades(self) -> i32 {
        self.shades as i32
    }

    /// The index of the darkest shade.
    pub const fn first(self) -> u8 {
        self.first
    }

    /// The index of the lightest shade.
    pub const fn last(self) -> u8 {
        self.first + (self.shades - 1)
    }

    /// Every index in the ramp.
    pub const fn range(self) -> RangeInclusive<u8> {
        self.first..=self.last()
    }
}

/// Opaque black.
pub const BLACK: u8 = 16;
/// The violet black of every outline.
pub const INK: u8 = 17;
/// Pure white.
pub const WHITE: u8 = 15;

/// The sixteen text-mode colours in their usual order. The first is transparent in a sprite: use [`BLACK`].
pub const TEXT: Ramp = Ramp::new(0, 16);
/// Night sky, from almost black to moonlight, in small steps.
pub const NIGHT: Ramp = Ramp::new(18, 14);
/// Cool grey up to white: metal, white hide, panels.
pub const STEEL: Ramp = Ramp::new(32, 8);
/// Warm grey: rock and concrete.
pub const STONE: Ramp = Ramp::new(40, 8);
/// Wool, bone and paper.
pub const CREAM: Ramp = Ramp::new(48, 8);
/// Barn paint and danger.
pub const RED: Ramp = Ramp::new(56, 8);
/// Fire, beaks and rust.
pub const ORANGE: Ramp = Ramp::new(64, 8);
/// Hay, brass, lamplight and stars.
pub const GOLD: Ramp = Ramp::new(72, 8);
/// Bright alien green.
pub const LIME: Ramp = Ramp::new(80, 8);
/// Leaves and cactus.
pub const GREEN: Ramp = Ramp::new(88, 8);
/// The farm's moonlit ground, in small steps.
pub const GRASS: Ramp = Ramp::new(96, 8);
/// Sea green: alien plants and deep water.
pub const TEAL: Ramp = Ramp::new(104, 8);
/// Glass and glow.
pub const CYAN: Ramp = Ramp::new(112, 8);
/// Denim, shields and menus.
pub const BLUE: Ramp = Ramp::new(120, 8);
/// Crystals and the rival.
pub const PURPLE: Ramp = Ramp::new(128, 8);
/// Plasma and alien flowers.
pub const MAGENTA: Ramp = Ramp::new(136, 8);
/// Muzzles, ears and tongues.
pub const PINK: Ramp = Ramp::new(144, 8);
/// Faces and tan fur.
pub const SKIN: Ramp = Ramp::new(152, 8);
/// Wood and dark fur.
pub const BROWN: Ramp = Ramp::new(160, 8);
/// Army paint.
pub const OLIVE: Ramp = Ramp::new(168, 8);
/// Moonlit earth, in small steps.
pub const SOIL: Ramp = Ramp::new(176, 8);
/// The desert's ground at dusk, in small steps.
pub const SAND: Ramp = Ramp::new(184, 8);
/// The polar ground, in small steps.
pub const SNOW: Ramp = Ramp::new(192, 8);
/// Icebergs and frost.
pub const ICE: Ramp = Ramp::new(200, 8);
/// The alien pasture's ground, in small steps.
pub const PLUM: Ramp = Ramp::new(208, 8);
/// A sunset, from the zenith down to the horizon.
pub const DUSK: Ramp = Ramp::new(216, 8);
/// Cycles: a pulse of white and gold along the lasso.
pub const LASSO: Ramp = Ramp::new(224, 8);
/// Cycles: the mint shimmer of the tractor beam.
pub const BEAM: Ramp = Ramp::new(232, 8);
/// Cycles: dark water with one glint.
pub const WATER: Ramp = Ramp::new(240, 8);
/// Cycles: green through blue to violet.
pub const AURORA: Ramp = Ramp::new(248, 8);

/// The ranges set aside for colour cycling. No figure is drawn in them.
pub const CYCLING: [Ramp; 4] = [LASSO, BEAM, WATER, AURORA];

/// The ramps by the names that the picture scripts use.
pub const NAMED: [(&str, Ramp); 29] = [
    ("night", NIGHT),
    ("steel", STEEL),
    ("stone", STONE),
    ("cream", CREAM),
    ("red", RED),
    ("orange", ORANGE),
    ("gold", GOLD),
    ("lime", LIME),
    ("green", GREEN),
    ("grass", GRASS),
    ("teal", TEAL),
    ("cyan", CYAN),
    ("blue", BLUE),
    ("purple", PURPLE),
    ("magenta", MAGENTA),
    ("pink", PINK),
    ("skin", SKIN),
    ("brown", BROWN),
    ("olive", OLIVE),
    ("soil", SOIL),
    ("sand", SAND),
    ("snow", SNOW),
    ("ice", ICE),
    ("plum", PLUM),
    ("dusk", DUSK),
    ("lasso", LASSO),
    ("beam", BEAM),
    ("water", WATER),
    ("aurora", AURORA),
];

/// Moves a colour along its own ramp.
pub fn lighten(colour: u8, steps: i32) -> u8 {
    let (first, last) = match colour {
        32..224 => (colour & !7, colour | 7),
        _ if NIGHT.range().contains(&colour) => (NIGHT.first(), NIGHT.last()),
        _ => return colour,
    };
    (i32::from(colour) + steps).clamp(first.into(), last.into()) as u8
}
