//! What the host tells a game, in a form that the journal can store.

use crate::{CalendarDate, Host, ShareOutcome};

const OUTCOMES: [Option<ShareOutcome>; 5] = [
    None,
    Some(ShareOutcome::Shared),
    Some(ShareOutcome::Copied),
    Some(ShareOutcome::Cancelled),
    Some(ShareOutcome::Failed),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Facts {
    pub(super) address: String,
    pub(super) numbers: [u32; 8],
}

impl Facts {
    pub(super) fn of(host: &Host) -> Self {
        let numbers = [
            host.reduced_motion().into(),
            host.can_fullscreen().into(),
            host.is_fullscreen().into(),
            host.is_touch_screen().into(),
            host.storage_may_vanish().into(),
            host.finger_size().cast_unsigned(),
            host.date().days().cast_unsigned(),
            OUTCOMES.iter().position(|&outcome| outcome == host.share_outcome).unwrap_or(0) as u32,
        ];
        Self { address: host.address().into(), numbers }
    }

    pub(super) fn tell(&self, host: &mut Host) {
        let [
            reduced_motion,
            can_fullscreen,
            fullscreen,
            touch_screen,
            may_vanish,
            finger_size,
            days,
            outcome,
        ] = self.numbers;
        host.set_address(&self.address);
        host.set_reduced_motion(reduced_motion != 0);
        host.set_can_fullscreen(can_fullscreen != 0);
        host.fullscreen = fullscreen != 0;
        host.set_touch_screen(touch_screen != 0);
        host.set_storage_may_vanish(may_vanish != 0);
        host.set_finger_size(finger_size.cast_signed());
        host.set_date(CalendarDate::from_days(days.cast_signed()));
        host.share_outcome = OUTCOMES.get(outcome as usize).copied().flatten();
    }
}
