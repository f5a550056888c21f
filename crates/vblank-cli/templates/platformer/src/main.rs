//! A platformer from a Tiled map, Aseprite and PNG sheets, WAVs and a tune. Run and jump to the rocket; land on the
//! slugs, and keep clear of the wasps. `vblank new NAME --template platformer` gives you a copy.

mod menu;
mod world;

use menu::{Item, Page, TEXT};
use vblank::*;
use world::World;

// Declares `mod assets`, with a function for each file in the assets folder.
include!(env!("VBLANK_ASSETS"));

// Games on one host share their storage.
const BEST_KEY: &str = concat!(env!("CARGO_PKG_NAME"), ".best");
const CONTROLS_KEY: &str = concat!(env!("CARGO_PKG_NAME"), ".controls");

struct Platformer {
    world: World,
    /// The last is on show. With none, the game is in play.
    pages: Vec<Page>,
    menu: MenuFocus,
    controls: ActionMap,
    best: u32,
}

impl Platformer {
    fn new() -> Self {
        let controls = ActionMap::new()
            .with_steering([Key::Up, Key::Left, Key::Down, Key::Right])
            .with_steering([Key::W, Key::A, Key::S, Key::D])
            .with("jump", Key::Space)
            .with("jump", Pad::A);
        Self { world: World::new(), pages: vec![Page::Title], menu: MenuFocus::new(), controls, best: 0 }
    }

    fn play(&mut self, tick: &mut Tick) {
        let input = tick.input();
        tick.host().show_touch_pad(&[(Pad::A, "Jump"), (Pad::Start, "Pause")]);
        if input.pressed(Key::Escape) || input.pressed(Pad::Start) || input.focus_lost() {
            self.pages.push(Page::Paused);
            return;
        }
        self.world.update(tick, &self.controls);
        if self.world.score > self.best {
            self.best = self.world.score;
            // The game plays on where it cannot save.
            _ = tick.storage().set(BEST_KEY, &self.best.to_string());
        }
        if self.world.won || self.world.lives == 0 {
            self.pages.push(if self.world.won { Page::Won } else { Page::Lost });
        }
    }

    fn work_menu(&mut self, page: Page, tick: &mut Tick) {
        tick.host().hide_touch_pad();
        if let Page::Rebinding(action) = page
            && let Some(control) = tick.input().pressed_control()
            && ![Key::Escape.into(), Pad::Start.into(), Mouse::Left.into()].contains(&control)
        {
            self.controls.rebind(action, control);
            _ = tick.storage().set(CONTROLS_KEY, &self.controls.to_text());
            self.pages.pop();
            return;
        }
        let (items, areas): (Vec<_>, Vec<_>) = page.items().into_iter().unzip();
        self.menu.set_reach(tick.host().finger_size() / 2);
        let item = match self.menu.update(tick.input(), &areas) {
            Some(MenuChoice::Item(row)) => items[row],
            Some(MenuChoice::Back) if !matches!(page, Page::Title | Page::Won | Page::Lost) => Item::Back,
            _ => return,
        };
        match item {
            Item::Play => {
                self.world = World::new();
                self.pages.clear();
                tick.sounds().play_music(assets::theme());
            }
            Item::Back => _ = self.pages.pop(),
            Item::Controls => self.pages.push(Page::Controls),
            Item::Rebind(action) => self.pages.push(Page::Rebinding(action)),
            Item::Quit => self.pages = vec![Page::Title],
        }
    }
}

impl Game for Platformer {
    fn start(&mut self, tick: &mut Tick) {
        self.best = tick.storage().load(BEST_KEY).unwrap_or(0);
        _ = self.controls.load_text(&tick.storage().load::<String>(CONTROLS_KEY).unwrap_or_default());
        tick.sounds().play_music(assets::theme());
    }

    fn update(&mut self, tick: &mut Tick) {
        let page = self.pages.last().copied();
        match page {
            Some(page) => self.work_menu(page, tick),
            None => self.play(tick),
        }
        if self.pages.last().copied() != page {
            self.menu = MenuFocus::new();
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.world.stage.draw(screen, moment);
        screen.text_with(&format!("SCORE {}  BEST {}", self.world.score, self.best), (6, 6), TEXT);
        let hearts = "♥".repeat(self.world.lives as usize);
        screen.text_with(&hearts, (314, 6), TEXT.colour(assets::colour(0xf0385a)).align(Align::Right));
        if let Some(page) = self.pages.last() {
            page.draw(screen, self.menu.focus(), &self.controls);
        }
    }
}

fn config() -> Config {
    Config::new().with_palette(assets::palette())
}

fn main() {
    web::start_with_config(Platformer::new(), config());
}

/// After a change that you meant, accept the new picture with `VBLANK_UPDATE=1 cargo test`.
#[test]
#[cfg(not(target_arch = "wasm32"))]
fn running_up_the_slope_collects_gems() {
    let mut machine = Machine::with_config(Platformer::new(), config());
    machine.press_once(Key::Enter);
    machine.press(Key::Right);
    machine.run(110);
    assert_eq!(machine.game().best, 20);
    testing::assert_matches(machine.draw(), "tests/pictures/first-steps.png");
}
