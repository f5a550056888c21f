//! Passes a flight's address on, in the best way that the browser has.

use vblank::{Host, ShareOutcome};

use crate::link;

const FILE_NAME: &str = "star-rustler-run.txt";

/// What came of sharing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It went, and this says how.
    Done(String),
    /// There is no share sheet and no clipboard, so this text must be shown for copying.
    ByHand(String),
}

/// Holds what is being shared until the browser has said how that went.
#[derive(Default)]
pub struct Outbox(Option<Delivery>);

impl Outbox {
    /// Shares an address, after a `preface` that may be empty. One that cannot be a link is saved as a file.
    pub fn send(&mut self, host: &mut Host, preface: &str, address: &str) {
        // A game that is not on the web has no address that a friend could open.
        let reason = if !address.starts_with("http") {
            "This copy has no web address"
        } else if address.len() > link::LONGEST_ADDRESS {
            "Too long for a link"
        } else {
            let text = [preface, address].concat();
            host.share(&text);
            self.0 = Some(Delivery::ByHand(text));
            return;
        };
        host.save_file(FILE_NAME, format!("{address}\n").into_bytes());
        self.0 = Some(Delivery::Done(format!("{reason}, so it is saved as {FILE_NAME}. Import opens it.")));
    }

    /// What came of the last sending, once, as soon as that is known.
    pub fn poll(&mut self, host: &mut Host) -> Option<Delivery> {
        if let Delivery::Done(_) = self.0.as_ref()? {
            return self.0.take();
        }
        let outcome = host.take_share_outcome()?;
        let by_hand = self.0.take();
        match outcome {
            ShareOutcome::Shared => Some(Delivery::Done("Sent.".into())),
            ShareOutcome::Copied => Some(Delivery::Done("The link is copied. Paste it to a friend!".into())),
            ShareOutcome::Cancelled => None,
            _ => by_hand,
        }
    }
}
