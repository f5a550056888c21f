//! A tile as it lies in a cell, and what its number stands for.

use std::num::NonZeroU32;
use std::ops::{BitOr, BitOrAssign};

use super::MapProperties;
use crate::{Flip, Mask, Point, Size};

/// A tile in a cell: the number of its [`TileKind`], and which way round it lies. A number converts to it.
///
/// It is transposed first and then flipped, as in Tiled, so both together make the quarter turns.
///
/// ```
/// use vblank::{Flip, MapTile};
/// let clockwise = MapTile::new(7).transposed(true).flipped(Flip::Horizontal);
/// assert_eq!(clockwise.number(), 7);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MapTile(NonZeroU32);

impl MapTile {
    pub(super) const ORIENTATIONS: usize = 8;
    const MIRRORED: u32 = 1;
    const UPENDED: u32 = 2;
    const TRANSPOSED: u32 = 4;
    /// Keeps the value from zero, so that a cell is four bytes with or without a tile.
    const PRESENT: NonZeroU32 = NonZeroU32::new(8).unwrap();
    const NUMBER_SHIFT: u32 = 4;

    /// The tile of this number, the way round that it was drawn.
    pub fn new(number: u32) -> Self {
        Self(Self::PRESENT | number.min(u32::MAX >> Self::NUMBER_SHIFT) << Self::NUMBER_SHIFT)
    }

    /// Sets how it is mirrored.
    #[must_use]
    pub fn flipped(self, flip: Flip) -> Self {
        let (mirrored, upended) = flip.axes();
        self.with_bit(Self::MIRRORED, mirrored).with_bit(Self::UPENDED, upended)
    }

    /// Sets whether x and y change places.
    #[must_use]
    pub fn transposed(self, transposed: bool) -> Self {
        self.with_bit(Self::TRANSPOSED, transposed)
    }

    /// The number of its [kind](crate::TileMap::kind).
    #[inline]
    pub const fn number(self) -> u32 {
        self.0.get() >> Self::NUMBER_SHIFT
    }

    /// How it is mirrored.
    pub const fn flip(self) -> Flip {
        Flip::of_axes(self.has_bit(Self::MIRRORED), self.has_bit(Self::UPENDED))
    }

    /// Whether x and y change places.
    pub const fn is_transposed(self) -> bool {
        self.has_bit(Self::TRANSPOSED)
    }

    /// Which of the eight ways round it lies; 0 as it was drawn.
    #[inline]
    pub(super) const fn orientation(self) -> usize {
        self.0.get() as usize % Self::ORIENTATIONS
    }

    /// The size of a picture once it lies this way round.
    pub(super) const fn turned_size(self, size: Size) -> Size {
        if self.is_transposed() { Size::new(size.height, size.width) } else { size }
    }

    /// The pixel of the picture as drawn that comes to lie at `(x, y)`, within the `turned` size.
    pub(super) const fn source_of(self, x: i32, y: i32, turned: Size) -> Point {
        let x = if self.has_bit(Self::MIRRORED) { turned.width - 1 - x } else { x };
        let y = if self.has_bit(Self::UPENDED) { turned.height - 1 - y } else { y };
        if self.is_transposed() { Point::new(y, x) } else { Point::new(x, y) }
    }

    const fn has_bit(self, bit: u32) -> bool {
        self.0.get() & bit != 0
    }

    fn with_bit(self, bit: u32, is_set: bool) -> Self {
        Self(Self::PRESENT | if is_set { self.0.get() | bit } else { self.0.get() & !bit })
    }
}

impl From<u32> for MapTile {
    fn from(number: u32) -> Self {
        Self::new(number)
    }
}

/// As in a map's text: the number, then `d` if transposed, `h` if mirrored and `v` if upside down.
impl std::fmt::Debug for MapTile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let letter = |bit, letter| if self.has_bit(bit) { letter } else { "" };
        let (d, h, v) =
            (letter(Self::TRANSPOSED, "d"), letter(Self::MIRRORED, "h"), letter(Self::UPENDED, "v"));
        write!(f, "{}{d}{h}{v}", self.number())
    }
}

/// What a tile does to sprites, and up to 16 meanings of your own. Join flags with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileFlags(u32);

impl TileFlags {
    /// No flag.
    pub const NONE: Self = Self(0);
    /// It blocks from every side.
    pub const SOLID: Self = Self(1);
    /// It blocks only what comes from above.
    pub const ONE_WAY: Self = Self(2);
    /// It can be climbed.
    pub const LADDER: Self = Self(4);

    pub(super) const USER_COUNT: u8 = 16;

    /// A flag of your own, 0 to 15: for water, spikes or ice. A higher number gives [`NONE`](Self::NONE).
    pub const fn user(number: u8) -> Self {
        if number < Self::USER_COUNT { Self(1 << (16 + number)) } else { Self::NONE }
    }

    /// The flags of both: `|` for constants.
    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it has every flag of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether it has any flag of `other`.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The engine's flags, with their words in a map's text.
    pub(super) const WORDS: [(Self, &str); 3] =
        [(Self::SOLID, "solid"), (Self::ONE_WAY, "one-way"), (Self::LADDER, "ladder")];

    pub(super) fn named(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, name)| *name == word).map(|(flag, _)| *flag)
    }
}

impl BitOr for TileFlags {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for TileFlags {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// What a tile number stands for: how the tile looks and what it does. The default shows nothing.
///
/// Its picture and its shape stand on the bottom left corner of their cell, so those that are larger than
/// the cell reach up and to the right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TileKind {
    /// The frames of the map's sheet that it shows in turn, each with its time in milliseconds.
    pub frames: Vec<(u32, u32)>,
    /// What it does.
    pub flags: TileFlags,
    /// The pixels to which its flags apply. Without this they are the opaque pixels of its first frame, or
    /// the map's whole cell if it has no frames.
    pub shape: Option<Mask>,
    /// How far its picture and shape are moved, in pixels.
    pub offset: Point,
    /// From unseen at 0 to solid at 255.
    pub opacity: u8,
    /// The character by which [`get`](crate::TileMap::get) and [`set`](crate::TileMap::set) know it.
    pub symbol: Option<char>,
    /// What the map's author calls this sort of tile.
    pub class: String,
    /// Whatever else the author says about it.
    pub properties: MapProperties,
}

impl TileKind {
    /// A tile that shows one frame of the sheet, and has no flags.
    pub fn new(frame: u32) -> Self {
        Self { frames: vec![(frame, 0)], ..Self::default() }
    }
}

impl Default for TileKind {
    fn default() -> Self {
        Self {
            frames: Vec::new(),
            flags: TileFlags::NONE,
            shape: None,
            offset: Point::ZERO,
            opacity: u8::MAX,
            symbol: None,
            class: String::new(),
            properties: MapProperties::default(),
        }
    }
}
