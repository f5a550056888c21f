//! The choices that hold for a machine's whole life.

use crate::{Error, Palette, Screen, Size, TickRate};

/// A machine's screen size, tick rate and palette. The default is mode 13h: 320x200, 70 ticks a second.
///
/// ```
/// let config = vblank::Config::new().with_size((640, 480))?;
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub(super) size: Size,
    pub(super) rate: TickRate,
    pub(super) palette: Palette,
    title: Option<Box<str>>,
}

impl Config {
    /// Mode 13h.
    pub fn new() -> Self {
        Self { size: Size::new(320, 200), rate: TickRate::VGA, palette: Palette::vga(), title: None }
    }

    /// Sets the screen's size. A side outside 1 to [`Screen::MAX_SIDE`] is refused.
    pub fn with_size(self, size: impl Into<Size>) -> Result<Self, Error> {
        Ok(Self { size: size.into().within(Screen::MAX_SIDE, "the screen")?, ..self })
    }

    /// Sets the tick rate.
    #[must_use]
    pub fn with_rate(self, rate: TickRate) -> Self {
        Self { rate, ..self }
    }

    /// Sets the palette that every frame starts with.
    #[must_use]
    pub fn with_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    /// Sets the title of the desktop window, which is otherwise the program's name. A page has its own.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The title of the desktop window, if one was set.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The screen's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tick rate.
    pub const fn rate(&self) -> TickRate {
        self.rate
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new()
    }
}
