//! The daily levels that have been cleared, and the streak that they make.

use vblank::CalendarDate;

/// The latest are kept. This many fit in a save, and make a streak of four years.
const KEPT: usize = 1500;

/// The best that was done on one date's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyRecord {
    pub date: CalendarDate,
    pub points: u32,
    /// Whether it was cleared on its own day, as it must be to count towards a streak.
    pub on_the_day: bool,
}

/// From the earliest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(Vec<DailyRecord>);

impl Dailies {
    pub fn all(&self) -> &[DailyRecord] {
        &self.0
    }

    pub fn get(&self, date: CalendarDate) -> Option<DailyRecord> {
        self.0.binary_search_by_key(&date, |record| record.date).ok().map(|index| self.0[index])
    }

    /// Keeps whatever is better in `new` than in its date's record.
    pub fn improve(&mut self, new: DailyRecord) {
        match self.0.binary_search_by_key(&new.date, |record| record.date) {
            Ok(index) => {
                let record = &mut self.0[index];
                record.points = record.points.max(new.points);
                record.on_the_day |= new.on_the_day;
            }
            Err(index) => self.0.insert(index, new),
        }
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    /// The days running on which the daily was cleared. Today does not break it until it is over.
    pub fn streak(&self, today: CalendarDate) -> u32 {
        let kept_up = |days_ago: i32| {
            self.get(CalendarDate::from_days(today.days() - days_ago)).is_some_and(|record| record.on_the_day)
        };
        let latest = if kept_up(0) { 0 } else { 1 };
        (latest..=KEPT as i32).take_while(|&days_ago| kept_up(days_ago)).count() as u32
    }
}
