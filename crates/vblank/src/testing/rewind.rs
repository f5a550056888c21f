//! Stepping backwards, by keeping recent snapshots.

use std::collections::VecDeque;

use crate::{Game, Machine, Snapshot};

/// The latest snapshots of a machine, to go back through.
#[derive(Clone, Debug)]
pub struct History<G> {
    snapshots: VecDeque<(u64, Snapshot<G>)>,
    capacity: usize,
}

impl<G: Game + Clone> History<G> {
    /// An empty history that holds up to `capacity` snapshots, and at least one.
    pub fn new(capacity: usize) -> Self {
        Self { snapshots: VecDeque::new(), capacity: capacity.max(1) }
    }

    /// Keeps the machine's present state, forgetting the oldest if there is no room.
    pub fn keep(&mut self, machine: &Machine<G>) {
        if self.snapshots.len() == self.capacity {
            self.snapshots.pop_front();
        }
        self.snapshots.push_back((machine.now().ticks(), machine.snapshot()));
    }

    /// Takes the machine back to the latest snapshot that is at least `ticks` old, or else to the oldest,
    /// and forgets those after it. Gives the number of ticks gone back.
    pub fn rewind(&mut self, machine: &mut Machine<G>, ticks: u64) -> u64 {
        let now = machine.now().ticks();
        let wanted = now.saturating_sub(ticks);
        self.snapshots.truncate(self.snapshots.partition_point(|&(at, _)| at <= wanted).max(1));
        let Some((at, snapshot)) = self.snapshots.back() else { return 0 };
        machine.restore(snapshot);
        now.saturating_sub(*at)
    }
}
