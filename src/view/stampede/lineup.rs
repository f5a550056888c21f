//! The order in which a herd is drawn.

use crate::sorting::sort_few_by_key;
use crate::stampede::Runner;
use crate::view::FIELD_HEIGHT;

/// Fills `lineup` with the runners, from the back of the field to the front.
pub fn arrange(lineup: &mut Vec<Runner>, runners: &[Runner]) {
    // Dealing them out by row leaves only neighbours to be sorted.
    let row = |runner: &Runner| runner.at().y.clamp(0, FIELD_HEIGHT - 1) as usize;
    let mut next_place = [0; FIELD_HEIGHT as usize + 1];
    for runner in runners {
        next_place[row(runner) + 1] += 1;
    }
    for row in 1..next_place.len() {
        next_place[row] += next_place[row - 1];
    }
    lineup.clear();
    lineup.extend_from_slice(runners);
    for runner in runners {
        let place = &mut next_place[row(runner)];
        lineup[*place] = *runner;
        *place += 1;
    }
    sort_few_by_key(lineup, |runner| (runner.position.y, runner.id));
}
