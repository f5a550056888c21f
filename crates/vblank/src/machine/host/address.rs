//! The page's address: reading it, and going elsewhere.

use super::{Host, HostRequest};
use crate::Error;

/// A change of address is shown to exactly one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Change {
    #[default]
    None,
    Waiting,
    InThisTick,
}

impl Host {
    /// The page's whole address. It is empty in a test, until [`set_address`](Self::set_address).
    pub fn address(&self) -> &str {
        &self.address
    }

    /// The address without its query and fragment: the start of a link to share.
    pub fn page_address(&self) -> &str {
        let address = self.without_fragment();
        address.split_once('?').map_or(address, |(page, _)| page)
    }

    /// The value of `name` in the address's query, decoded: `3` for `level` in `index.html?level=3`.
    pub fn query(&self, name: &str) -> Option<String> {
        let (_, query) = self.without_fragment().split_once('?')?;
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(known, _)| known == name).map(|(_, value)| value.into_owned())
    }

    /// What follows the `#` of the address, not decoded.
    pub fn fragment(&self) -> &str {
        self.address.split_once('#').map_or("", |(_, fragment)| fragment)
    }

    /// Whether the address changed just before this tick. A link that differs only in its fragment does not load
    /// the page again, so this is the only sign of it. It is false in the first tick.
    pub fn address_changed(&self) -> bool {
        self.address_change == Change::InThisTick
    }

    /// Replaces the fragment, or removes it if `fragment` is empty. The page stays, its history does not grow, and
    /// [`address_changed`](Self::address_changed) stays false.
    pub fn set_fragment(&mut self, fragment: &str) {
        self.address.truncate(self.without_fragment().len());
        if !fragment.is_empty() {
            self.address.push('#');
            self.address.push_str(fragment);
        }
        self.requests.push(HostRequest::SetFragment(fragment.into()));
    }

    /// Leaves the game for another page of the site, such as `editor/index.html#abc`. An address with a scheme or a
    /// host is refused, so that text from a player can never lead elsewhere or run a script.
    pub fn open_page(&mut self, relative_address: &str) -> Result<(), Error> {
        // Browsers skip spaces and control characters, and read a backslash as a slash.
        let start = relative_address.bytes().filter(|&byte| byte > b' ');
        let names_a_host = start.clone().take_while(|byte| b"/\\".contains(byte)).count() > 1;
        let has_a_scheme = start.take_while(|byte| !b"/?#".contains(byte)).any(|byte| byte == b':');
        if names_a_host || has_a_scheme {
            return Err(Error::new(format!("'{relative_address}' is not relative to this page")));
        }
        self.requests.push(HostRequest::OpenPage(relative_address.into()));
        Ok(())
    }

    /// For a page or a test: says what the address is.
    pub fn set_address(&mut self, address: &str) {
        if self.address != address {
            self.address = address.into();
            self.address_change = Change::Waiting;
        }
    }

    pub(in crate::machine) fn begin_tick(&mut self, is_first: bool) {
        let is_news = self.address_change == Change::Waiting && !is_first;
        self.address_change = if is_news { Change::InThisTick } else { Change::None };
    }

    fn without_fragment(&self) -> &str {
        self.address.split_once('#').map_or(&self.address, |(rest, _)| rest)
    }
}
