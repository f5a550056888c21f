//! What the page knows about the player's device, and what a game asks of the page.
//!
//! It is plain data. The `web` layer fills in the facts before each frame and carries out the requests after
//! it; a test does the same through [`Machine::host_mut`](crate::Machine::host_mut).

mod address;
mod date;
mod devices;
mod sharing;

pub use date::CalendarDate;
pub use sharing::ShareOutcome;

use super::controls::ControlSet;
use super::{DroppedFile, Pad};

/// How the picture is enlarged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DisplayMode {
    /// Square pixels, at the largest whole multiple that fits. Where that would leave over a third of a
    /// small window unused, and on an upright phone, the picture is fitted to the window instead.
    #[default]
    Sharp,
    /// Stretched to a monitor's 4:3, as large as fits.
    Monitor,
    /// The same, with a dark line under each row.
    Scanlines,
}

/// Something that a game has asked the page to do once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HostRequest {
    /// Enter full screen, or leave it.
    Fullscreen(bool),
    /// Offer this file as a download.
    SaveFile(DroppedFile),
    /// Let the player choose a file.
    PickFile,
    /// Offer this text to the system's share sheet, or else copy it.
    Share(String),
    /// Put this text on the clipboard.
    Copy(String),
    /// Go to this page of the site.
    OpenPage(String),
    /// Show this after the `#` of the address.
    SetFragment(String),
    /// Ask the browser not to clear the storage.
    KeepStorage,
}

/// The page or test that the game runs in.
///
/// Browsers grant full screen, a file picker, the share sheet and the clipboard only just after a click, a tap or
/// a key, so ask in that same tick.
///
/// ```
/// use vblank::{Key, Tick};
/// fn update(tick: &mut Tick) {
///     if tick.input().pressed(Key::F) {
///         let host = tick.host();
///         host.set_fullscreen(!host.is_fullscreen());
///     }
/// }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Host {
    reduced_motion: bool,
    can_fullscreen: bool,
    pub(crate) fullscreen: bool,
    display: DisplayMode,
    cursor_hidden: bool,
    pub(crate) claimed_keys: ControlSet,
    pub(crate) touch_pad: Option<Vec<(Pad, String)>>,
    pub(crate) touch_pad_link: crate::web::TouchPadLink,
    touch_screen: bool,
    finger_size: Option<i32>,
    address: String,
    address_change: address::Change,
    date: CalendarDate,
    pub(crate) share_outcome: Option<ShareOutcome>,
    storage_may_vanish: bool,
    requests: Vec<HostRequest>,
}

impl Host {
    /// Whether the player has asked their system for less motion: no shake, no flashes.
    pub const fn reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// Whether the page may go full screen. An iPhone may not, nor may many frames: offer no button then.
    pub const fn can_fullscreen(&self) -> bool {
        self.can_fullscreen
    }

    /// Whether the game is full screen now.
    pub const fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    /// Asks to enter or leave full screen.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.requests.push(HostRequest::Fullscreen(fullscreen));
    }

    /// How the picture is enlarged.
    pub const fn display_mode(&self) -> DisplayMode {
        self.display
    }

    /// Sets how the picture is enlarged.
    pub const fn set_display_mode(&mut self, display: DisplayMode) {
        self.display = display;
    }

    /// Whether the system's cursor is shown over the picture.
    pub const fn is_cursor_visible(&self) -> bool {
        !self.cursor_hidden
    }

    /// Shows the system's cursor, or hides it for a game that draws its own.
    pub const fn set_cursor_visible(&mut self, shown: bool) {
        self.cursor_hidden = !shown;
    }

    /// Offers the player a file to download.
    pub fn save_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.requests.push(HostRequest::SaveFile(DroppedFile::new(name, bytes)));
    }

    /// Lets the player choose a file. If they do, it arrives later in [`Tick::file`](crate::Tick::file).
    pub fn pick_file(&mut self) {
        self.requests.push(HostRequest::PickFile);
    }

    /// Asks the browser not to clear the storage. Firefox asks the player, so wait until there is something to keep.
    pub fn keep_storage(&mut self) {
        self.requests.push(HostRequest::KeepStorage);
    }

    /// Whether the browser is one that clears storage unasked: Safari does after seven days without a visit, and in
    /// a frame when it quits. If so, offer to export the save. It is known soon after
    /// [`keep_storage`](Self::keep_storage), and false until then.
    pub const fn storage_may_vanish(&self) -> bool {
        self.storage_may_vanish
    }

    /// For a page or a test: says whether the storage may be cleared unasked.
    pub const fn set_storage_may_vanish(&mut self, may: bool) {
        self.storage_may_vanish = may;
    }

    /// For a page or a test: says whether the player wants less motion. At first they do not.
    pub const fn set_reduced_motion(&mut self, reduced: bool) {
        self.reduced_motion = reduced;
    }

    /// For a page or a test: says whether full screen is on offer. At first it is not.
    pub const fn set_can_fullscreen(&mut self, can: bool) {
        self.can_fullscreen = can;
    }

    /// For a page or a test: takes what the game has asked for, oldest first.
    pub fn take_requests(&mut self) -> Vec<HostRequest> {
        std::mem::take(&mut self.requests)
    }
}
