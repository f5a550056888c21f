//! Handing text to the player's friends, or to their clipboard.

use super::{Host, HostRequest};

/// What became of [`Host::share`] or [`Host::copy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShareOutcome {
    /// The share sheet passed the text on.
    Shared,
    /// The text is on the clipboard.
    Copied,
    /// The player closed the share sheet.
    Cancelled,
    /// Neither way was allowed: show the text instead.
    Failed,
}

impl Host {
    /// Opens the system's share sheet with `text`. Where there is none, it copies the text.
    ///
    /// ```
    /// use vblank::{Key, ShareOutcome, Tick};
    /// fn update(tick: &mut Tick, notice: &mut String) {
    ///     let link = format!("{}#best=1200", tick.host().page_address());
    ///     if tick.input().pressed(Key::S) {
    ///         tick.host().share(&link);
    ///     }
    ///     match tick.host().take_share_outcome() {
    ///         Some(ShareOutcome::Copied) => *notice = "Link copied".into(),
    ///         Some(ShareOutcome::Failed) => *notice = link,
    ///         _ => {}
    ///     }
    /// }
    /// ```
    pub fn share(&mut self, text: &str) {
        self.request_sharing(HostRequest::Share(text.into()));
    }

    /// Puts `text` on the clipboard.
    #[doc(alias = "clipboard")]
    pub fn copy(&mut self, text: &str) {
        self.request_sharing(HostRequest::Copy(text.into()));
    }

    /// How the last [`share`](Self::share) or [`copy`](Self::copy) ended. It is given once, some ticks later.
    pub const fn take_share_outcome(&mut self) -> Option<ShareOutcome> {
        self.share_outcome.take()
    }

    /// For a page or a test: says how sharing or copying ended.
    pub const fn set_share_outcome(&mut self, outcome: ShareOutcome) {
        self.share_outcome = Some(outcome);
    }

    fn request_sharing(&mut self, request: HostRequest) {
        self.share_outcome = None;
        self.requests.push(request);
    }
}
