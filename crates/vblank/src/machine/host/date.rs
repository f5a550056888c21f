//! The day on the player's calendar.

use std::fmt;
use std::str::FromStr;

use super::Host;
use crate::Error;

const LAST_YEAR: i32 = 9999;

/// A day of the Gregorian calendar, in the years 1 to 9999. It prints and parses as `YYYY-MM-DD`.
///
/// ```
/// use vblank::CalendarDate;
/// let date: CalendarDate = "2028-02-28".parse()?;
/// assert_eq!(CalendarDate::from_days(date.days() + 1).to_string(), "2028-02-29");
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CalendarDate {
    days: i32,
}

impl CalendarDate {
    /// The date with this month and day, both counted from 1. One that the calendar lacks is refused.
    pub fn new(year: i32, month: u32, day: u32) -> Result<Self, Error> {
        if (1..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day)
        {
            let earlier: u32 = (1..month).map(|month| month_length(year, month)).sum();
            Ok(Self { days: new_year(year) + (earlier + day - 1) as i32 })
        } else {
            Err(Error::new(format!("there is no day {year:04}-{month:02}-{day:02}")))
        }
    }

    /// The date so many days after 1 January 1970, or the nearest in range.
    pub fn from_days(days: i32) -> Self {
        Self { days: days.max(new_year(1)).min(new_year(LAST_YEAR + 1) - 1) }
    }

    /// The days since 1 January 1970: a seed for a daily level, or a way to count a streak.
    pub const fn days(self) -> i32 {
        self.days
    }

    /// The year.
    pub fn year(self) -> i32 {
        let mut year = 1 + (self.days - new_year(1)) / 366;
        while new_year(year + 1) <= self.days {
            year += 1;
        }
        year
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u32 {
        self.month_and_day().0
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u32 {
        self.month_and_day().1
    }

    fn month_and_day(self) -> (u32, u32) {
        let year = self.year();
        let mut month = 1;
        let mut day = (self.days - new_year(year)) as u32 + 1;
        while day > month_length(year, month) {
            day -= month_length(year, month);
            month += 1;
        }
        (month, day)
    }
}

/// The days from 1 January 1970 to 1 January of `year`.
const fn new_year(year: i32) -> i32 {
    const DAYS_BEFORE_1970: i32 = 719_162;
    let past = year - 1;
    past * 365 + past / 4 - past / 100 + past / 400 - DAYS_BEFORE_1970
}

const fn month_length(year: i32, month: u32) -> u32 {
    match month {
        2 => 28 + (new_year(year + 1) - new_year(year) - 365) as u32,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for CalendarDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl FromStr for CalendarDate {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |digits: &[u8]| {
            digits.iter().try_fold(0, |number, &digit| Some(number * 10 + char::from(digit).to_digit(10)?))
        };
        if let [year @ .., b'-', m1, m2, b'-', d1, d2] = text.as_bytes()
            && year.len() == 4
            && let (Some(year), Some(month), Some(day)) =
                (number(year), number(&[*m1, *m2]), number(&[*d1, *d2]))
        {
            return Self::new(year as i32, month, day);
        }
        Err(Error::new("a date is written as YYYY-MM-DD"))
    }
}

impl Host {
    /// Today, in the player's time zone. In a test it is 1970-01-01, until [`set_date`](Self::set_date).
    pub const fn date(&self) -> CalendarDate {
        self.date
    }

    /// For a page or a test: says what day it is.
    pub const fn set_date(&mut self, date: CalendarDate) {
        self.date = date;
    }
}
