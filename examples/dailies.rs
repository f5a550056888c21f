//! Has the bots play the dailies: `cargo run --release --example dailies -- [DAYS] [FIRST_DATE]`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), String> {
    use star_rustler::bots::Bot;
    use star_rustler::daily::{self, trials};
    use vblank::CalendarDate;

    let usage = "usage: dailies [DAYS, 1 to 10000] [FIRST_DATE, as 2027-01-01]";
    let argument = |place, usual: &str| std::env::args().nth(place).unwrap_or(usual.into());
    let days: i32 =
        argument(1, "365").parse().ok().filter(|days| (1..=10_000).contains(days)).ok_or(usage)?;
    let first: CalendarDate = argument(2, "2027-01-01").parse().map_err(|_| usage)?;
    let dates = || (0..days).map(|day| CalendarDate::from_days(first.days() + day));

    let mut on_try = [0; trials::TRIES as usize];
    let mut seconds = Vec::new();
    for date in dates() {
        match trials::herder_clears(date) {
            Some((attempt, took)) => {
                on_try[attempt as usize - 1] += 1;
                seconds.push(took);
            }
            None => {
                println!("Herder fails {date}, {} in {:?}", daily::level(date).name, daily::level(date).world)
            }
        }
    }
    seconds.sort_unstable();
    println!("Herder clears {} of {days}; on each try: {on_try:?}", seconds.len());
    let tenths = [1, 5, 9].map(|tenth| seconds.get(seconds.len() * tenth / 10).copied().unwrap_or(0));
    println!("Seconds at the 10th, 50th and 90th percentile: {tenths:?}");
    for bot in Bot::MINDLESS {
        println!("{} clears {}", bot.name(), dates().filter(|&date| trials::clears(bot, date)).count());
    }
    Ok(())
}

/// The bots run natively only.
#[cfg(target_arch = "wasm32")]
fn main() {}
