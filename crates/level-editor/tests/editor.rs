//! The editor, worked through its controls and its field.

use level_editor::{Editor, Presence, Request, best_catch_gif};
use star_rustler::contest::Venue;
use star_rustler::link;
use star_rustler::rules::Level;
use vblank::{HostRequest, Machine, MemoryStorage, Mouse, Point, Rng, ShareOutcome, Storage};

const FIRST: &str = "star-rustler.level.1";

struct Author(Machine<Editor>);

impl Author {
    fn new(storage: &MemoryStorage) -> Self {
        let mut machine = Machine::new(Editor::new("https://example.org/")).with_storage(storage.clone());
        machine.step();
        Self(machine)
    }

    fn send(&mut self, id: &str, value: &str) {
        self.0.game_mut().ask(Request::of_control(id, value).unwrap());
        self.0.step();
    }

    fn press(&mut self, at: (i32, i32)) {
        self.0.click(at);
        self.0.run(2);
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.0.point_at(from);
        self.0.press(Mouse::Left);
        self.0.step();
        for at in [((from.0 + to.0) / 2, from.1), to] {
            self.0.point_at(at);
            self.0.step();
        }
        self.0.release(Mouse::Left);
        self.0.step();
    }

    fn control(&self, id: &str) -> level_editor::Control {
        self.0.game().form().into_iter().find(|control| control.id == id).unwrap()
    }

    fn value(&self, id: &str) -> String {
        self.control(id).value.unwrap_or_default()
    }

    fn can(&self, id: &str) -> bool {
        self.control(id).presence == Presence::Enabled
    }

    fn level(&self) -> Level {
        Level::from_text(&self.value("text")).unwrap()
    }

    fn names(&self) -> Vec<String> {
        self.control("levels").options.into_iter().map(|(_, name)| name).collect()
    }

    /// Plays the level by boxing the first animal in sight, and comes back.
    fn clear(&mut self) {
        self.send("play", "");
        while self.0.game().snapshot().scene == "playing" {
            let (x, y) =
                self.0.game().snapshot().herd.first().map_or((160, 100), |animal| (animal.x, animal.y));
            for (across, down) in [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)] {
                if self.0.game().snapshot().scene == "playing" {
                    self.press(((x + across * 30).clamp(30, 315), (y + down * 30).clamp(2, 180)));
                    self.0.run(32);
                }
            }
        }
        self.send("edit", "");
    }
}

#[test]
fn things_are_placed_dragged_and_erased_and_each_is_one_step_to_undo() {
    let mut author = Author::new(&MemoryStorage::new());
    let mut steps = vec![author.level()];
    author.press((100, 100));
    steps.push(author.level());
    author.send("brush", "props/barn");
    author.drag((200, 60), (250, 70));
    steps.push(author.level());
    author.drag((103, 101), (63, 121));
    steps.push(author.level());
    author.send("brush", "landmarks/creek");
    author.drag((20, 60), (140, 80));
    steps.push(author.level());
    author.drag((160, 160), (300, 150));
    steps.push(author.level());
    let text = author.value("text");
    for line in ["start 300 150", "prop barn 250 70", "landmark creek 20 60 140 80", "wave 1 cow at 60 120"] {
        assert!(text.contains(line), "{line} is not in\n{text}");
    }
    author.send("brush", "tools/erase");
    author.press((300, 150));
    assert!(author.value("news").contains("not removed"));
    author.press((250, 70));
    assert!(author.level().props.is_empty());
    let last = author.level();
    for step in steps.iter().rev() {
        author.send("undo", "");
        assert_eq!(author.level(), *step);
    }
    assert!(!author.can("undo"));
    steps.iter().for_each(|_| author.send("redo", ""));
    assert_eq!(author.level(), last);
}

#[test]
fn a_level_that_cannot_be_played_is_explained_and_a_limit_is_named() {
    let mut author = Author::new(&MemoryStorage::new());
    assert!(author.value("standing").contains("no animals") && !author.can("play"));
    author.send("play", "");
    assert_eq!(author.0.game().snapshot().scene, "editor");
    author.press((60, 60));
    author.send("count", "32");
    author.press((260, 60));
    author.send("count", "9");
    assert!(author.value("news").contains("40"), "{}", author.value("news"));
    assert_eq!(author.level().animals(), 33);
    author.send("brush", "props/barn");
    author.drag((100, 150), (160, 150));
    assert!(author.value("standing").contains("starts inside") && !author.can("play"));
}

#[test]
fn share_opens_once_the_level_as_it_stands_has_been_cleared() {
    let storage = MemoryStorage::new();
    let mut author = Author::new(&storage);
    author.press((160, 100));
    author.send("name", "<b>Two</b> ");
    assert!(!author.can("share"));
    author.clear();
    let address = author.value("link");
    assert_eq!(link::read(&address).unwrap().entry.venue, Venue::Custom(author.level().into()));
    author.0.host_mut().take_requests();
    for (outcome, by_hand) in [(ShareOutcome::Copied, false), (ShareOutcome::Failed, true)].repeat(2) {
        author.send("share", "");
        assert_eq!(author.0.host_mut().take_requests(), [HostRequest::Share(address.clone())]);
        author.0.host_mut().set_share_outcome(outcome);
        author.0.step();
        assert_eq!((author.can("shows-link"), author.value("news").contains("copied")), (by_hand, !by_hand));
        author.send("link-shown", "");
    }
    assert!(best_catch_gif(&address).unwrap().starts_with(b"GIF89a"));
    author.press((60, 100));
    assert!(!author.can("share"));
    author.send("undo", "");
    assert!(author.can("share") && Author::new(&storage).can("share"));
    assert_eq!(storage.get("star-rustler.save").unwrap(), None);

    let mut friend = Author::new(&MemoryStorage::new());
    for _ in 0..2 {
        friend.0.host_mut().set_address(&address);
        friend.0.run(2);
    }
    assert_eq!(
        (friend.level(), friend.names(), friend.can("share")),
        (author.level(), vec!["<b>Two</b>".into()], false)
    );
}

#[test]
fn several_levels_are_kept_and_only_opened_campaign_levels_are_offered() {
    let mut storage = MemoryStorage::new();
    storage.set("star-rustler.save", "star-rustler-save 1\nlevel 2 *-- 1\nend").unwrap();
    storage.set("star-rustler.level.2", "star-rustler level 9").unwrap();
    let mut author = Author::new(&storage);
    assert!(author.value("news").contains("cannot be read"));
    author.send("name", "One");
    assert_eq!(author.control("campaign").options.len(), 4);
    ["4", "3"].into_iter().for_each(|number| author.send("campaign", number));
    author.send("import", include_str!("../../../tests/fixtures/version-1.level"));
    author.send("import", "wave 3 cow");
    assert!(author.value("news").starts_with("That is no level"));
    let (names, level) = (author.names(), author.level());
    assert_eq!(names[..2], ["One", &Level::get(3).unwrap().name]);

    let mut author = Author::new(&storage);
    assert_eq!((author.names(), author.level()), (names.clone(), level));
    author.send("delete", "");
    assert_eq!(Author::new(&storage).names(), names[..2]);
    assert_eq!(storage.get("star-rustler.level.2").unwrap().unwrap(), "star-rustler level 9");
}

#[test]
fn two_tabs_that_change_one_level_both_keep_their_work() {
    let storage = MemoryStorage::new();
    let mut tabs = [Author::new(&storage), Author::new(&storage)];
    tabs[0].send("name", "Left");
    tabs[1].send("name", "Right");
    assert_eq!(Author::new(&storage).names(), ["Left", "Right"]);
}

#[test]
fn full_storage_throws_out_ghosts_first_and_then_keeps_levels_in_memory() {
    let mut storage = MemoryStorage::with_quota(700);
    storage.set("star-rustler.ghost.level-3", &"x".repeat(600)).unwrap();
    let mut author = Author::new(&storage);
    assert!(
        storage.get(FIRST).unwrap().is_some() && storage.get("star-rustler.ghost.level-3").unwrap().is_none()
    );
    for name in ["A", "B", "C", "D", "E", "F", "G"] {
        author.send("name", name);
        author.send("new", "");
    }
    assert!(author.value("unsaved").starts_with("Not saved"));
    assert_eq!(author.names().concat(), "ABCDEFGMy Pasture");
    for _ in 0..5 {
        author.send("levels", &author.control("levels").options[0].0);
        author.send("delete", "");
    }
    assert_eq!(author.control("unsaved").presence, Presence::Hidden);
    assert_eq!(Author::new(&storage).names().concat(), "FGMy Pasture");
}

#[test]
fn random_use_breaks_nothing_and_what_is_shown_is_what_is_stored() {
    let (storage, mut rng) = (MemoryStorage::new(), Rng::new(4));
    let mut author = Author::new(&storage);
    let brushes = [
        "tools/erase",
        "tools/move",
        "threats/jeep",
        "threats/tank",
        "herd/hen",
        "landmarks/sweep",
        "props/tree",
    ];
    let ids = [
        "wave",
        "add-wave",
        "remove-wave",
        "remove-item",
        "undo",
        "undo",
        "redo",
        "count",
        "spread",
        "route-width",
        "gusts",
        "name",
    ];
    for _ in 0..250 {
        let [Point { x, y }, to] = [(); 2].map(|()| rng.point_in((-10, -10, 340, 220)));
        match rng.range(0..6) {
            0 => author.send("brush", rng.pick(&brushes).unwrap()),
            1 => author.press((x, y)),
            2 => author.drag((x, y), (to.x, to.y)),
            _ => author.send(rng.pick(&ids).unwrap(), &rng.range(0..50).to_string()),
        }
        author.0.draw();
        assert_eq!(storage.get(FIRST).unwrap().unwrap(), author.value("text"));
    }
}

#[test]
fn a_comment_or_a_name_that_looks_like_a_link_is_not_taken_for_one() {
    let mut author = Author::new(&MemoryStorage::new());
    author.send("import", "# running order\nstar-rustler level 1\nname First\nwave 3 cow");
    author.send("import", "star-rustler level 1\nname Hen #run1\nwave 3 hen");
    assert_eq!(author.names(), ["First", "Hen #run1"]);
    author.send("import", "# run it twice\nstar-rustler level 1\nwave 3 cows");
    assert!(author.value("news").contains("line 3"), "{}", author.value("news"));
}
