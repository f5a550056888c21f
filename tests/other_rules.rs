//! A link outlives the rules. The tuning and the sprites are compiled in, so this builds a copy of the game in which
//! both are changed, and has that copy open and race the stored links.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use star_rustler::flight::Flight;
use star_rustler::rules::{self, TICKS_PER_SECOND};
use star_rustler::{StarRustler, link};
use vblank::Machine;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn edit(file: &Path, change: impl Fn(&str) -> String) {
    let before = fs::read_to_string(file).unwrap();
    let after = change(&before);
    assert_ne!(before, after, "{} was not changed", file.display());
    fs::write(file, after).unwrap();
}

/// Makes the first clear pixel of a text sprite solid.
fn with_a_bump(sprite: &str) -> String {
    let colours: usize = sprite.split_whitespace().nth(2).unwrap().parse().unwrap();
    let (header, pixels) = sprite.split_at(sprite.match_indices('\n').nth(colours).unwrap().0);
    format!("{header}{}", pixels.replacen('.', "#", 1))
}

#[test]
fn a_game_with_another_tuning_and_another_mask_races_the_stored_links() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let copy = scratch.join("other-rules");
    _ = fs::remove_dir_all(&copy);
    fs::create_dir_all(&copy).unwrap();
    let own = ["Cargo.toml", "Cargo.lock", "build.rs", "src", "assets"];
    assert!(Command::new("cp").current_dir(ROOT).arg("-R").args(own).arg(&copy).status().unwrap().success());
    for shared in ["crates", "tests"] {
        symlink(Path::new(ROOT).join(shared), copy.join(shared)).unwrap();
    }

    edit(&copy.join("assets/tuning.txt"), |text| {
        text.replacen("\nsaucer.speed ", "\nsaucer.speed 131 # was ", 1)
    });
    edit(&copy.join("assets/sprites/cow.txt"), with_a_bump);
    // With a version of its own it can share the engine's build, and overwrites nothing of the real game's.
    edit(&copy.join("Cargo.toml"), |text| {
        text.replacen("version.workspace = true", "version = \"0.0.0\"", 1)
    });

    let run = Command::new(env!("CARGO"))
        .current_dir(&copy)
        .env("CARGO_TARGET_DIR", scratch.parent().unwrap())
        .args(["test", "--offline", "--workspace", "--test", "other_rules"])
        .args(["--config", "profile.dev.package.star-rustler.opt-level=0", "--", "--ignored"])
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into_owned();
    assert!(run.status.success() && said.contains("1 passed"), "{said}");
}

fn digest_of_replay(flight: &Flight) -> u64 {
    let (mut contest, mut commands) = (flight.entry.begin(), flight.commands());
    for _ in 0..flight.track.end() {
        contest.play([commands.take(), rules::Command::Wait]);
    }
    contest.digest()
}

#[test]
#[ignore = "the changed copy runs it"]
fn the_stored_links_are_unverified_and_say_so_and_race() {
    for kind in ["level", "stampede", "daily", "custom"] {
        let fragment = fs::read_to_string(format!("{ROOT}/tests/fixtures/link-1-{kind}.txt")).unwrap();
        let flight = link::read(&fragment).unwrap();
        assert_ne!(digest_of_replay(&flight), flight.digest, "{kind}: its commands still work");

        let mut machine = Machine::new(StarRustler::at_address(&format!("#{fragment}"), 0));
        machine.run(TICKS_PER_SECOND);
        let challenge = machine.game().snapshot();
        assert!(challenge.notice.unwrap().contains("other rules"), "{kind}");
        machine.click(challenge.buttons.iter().find(|button| button.0 == "Race").unwrap().1.centre());
        machine.run(2 * TICKS_PER_SECOND);
        let start = machine.game().snapshot().saucer;
        machine.click((160, 60));
        machine.run(8 * TICKS_PER_SECOND);

        let race = machine.game().snapshot();
        let ghost = race.ghost.unwrap();
        let is_ghost_at =
            |tick| (flight.track.place(tick), flight.track.points_at(tick)) == (ghost.at, ghost.score);
        let mut lately = (7 * TICKS_PER_SECOND..11 * TICKS_PER_SECOND).map(|tick| flight.track.start + tick);
        assert!(race.scene == "playing" && race.saucer != start, "{kind}");
        assert!(lately.any(is_ghost_at), "{kind}: {ghost:?} is off its track");
    }
}
