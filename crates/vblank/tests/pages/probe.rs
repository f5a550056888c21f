//! A game that reports what the engine tells it, for the end-to-end tests of the `web` layer.
//! It draws a chequerboard of single pixels, on which any blur or uneven row shows.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod probe {
    use std::cell::Cell;

    use vblank::{Control, DisplayMode, Game, Key, Machine, Moment, Mouse, Pad, Rgb, Screen, Tick, web};
    use wasm_bindgen::prelude::*;

    #[derive(Default)]
    struct Witness {
        order: String,
        presses: Vec<[i32; 2]>,
        pressed: Vec<&'static str>,
        typed: String,
        files: Vec<String>,
        stored: String,
        /// What has happened that lasts only a tick.
        news: Vec<String>,
        /// The members of the report that describe the last tick.
        latest: String,
        drawn_millis: Cell<u64>,
    }

    impl Witness {
        fn obey(&mut self, tick: &mut Tick) {
            match std::mem::take(&mut self.order).as_str() {
                "monitor" => tick.host().set_display_mode(DisplayMode::Monitor),
                "scanlines" => tick.host().set_display_mode(DisplayMode::Scanlines),
                "fullscreen" => tick.host().set_fullscreen(true),
                "window" => tick.host().set_fullscreen(false),
                "hide cursor" => tick.host().set_cursor_visible(false),
                "save" => tick.host().save_file("<b>.bin", [0, 128, 255]),
                "pick" => tick.host().pick_file(),
                "store" => {
                    let stored = tick.storage().set("probe", "é").and_then(|()| tick.storage().get("probe"));
                    self.stored = stored.map_or_else(|error| error.to_string(), Option::unwrap_or_default);
                }
                "keep" => tick.host().keep_storage(),
                "claim" => tick.host().claim_keys(&[Key::Alt, Key::Tab]),
                "touch pad" => {
                    tick.host().show_touch_pad(&[(Pad::A, "<b>Jump"), (Pad::B, "Fire"), (Pad::Start, "Menu")])
                }
                "no touch pad" => tick.host().hide_touch_pad(),
                "clear fragment" => tick.host().set_fragment(""),
                "leave" => tick.host().open_page("article.html#é").unwrap(),
                "share on release" if tick.input().released(Mouse::Left) => tick.host().share("a <link> é"),
                "pick on release" if tick.input().released(Mouse::Left) => tick.host().pick_file(),
                "panic" => panic!("the probe was told to panic"),
                "fullscreen on press" if tick.input().click().is_some() => tick.host().set_fullscreen(true),
                waiting => self.order = waiting.into(),
            }
        }
    }

    /// The members of the report that tell of fingers, each pad, and the host.
    fn surroundings(tick: &mut Tick) -> String {
        let input = tick.input();
        let fingers: Vec<_> = input.fingers().map(|finger| [finger.at().x, finger.at().y]).collect();
        let pad = |pad: usize| {
            let buttons =
                (0..16).filter_map(Control::from_pad_index).filter(|&button| input.pad(pad).held(button));
            let [left, right] =
                [input.pad(pad).stick(), input.pad(pad).right_stick()].map(|stick| (stick * 100).round());
            let held: Vec<_> = buttons.map(|button| button.to_string()).collect();
            format!(r#"{{"held":{held:?},"sticks":{:?}}}"#, [left.x, left.y, right.x, right.y])
        };
        let pads: Vec<_> =
            (0..4).map(|number| if input.has_pad(number) { pad(number) } else { "null".into() }).collect();
        let host = tick.host();
        format!(
            r#""fingers":{fingers:?},"pads":[{}],"address":{:?},"date":"{}","fingerSize":{},"touchScreen":{},"mayVanish":{},"#,
            pads.join(","),
            host.address(),
            host.date(),
            host.finger_size(),
            host.is_touch_screen(),
            host.storage_may_vanish(),
        )
    }

    impl Game for Witness {
        fn update(&mut self, tick: &mut Tick) {
            self.obey(tick);
            let input = tick.input();
            let watched: [(&str, Control); 7] = [
                ("pointer", Mouse::Left.into()),
                ("right button", Mouse::Right.into()),
                ("wheel down", Mouse::WheelDown.into()),
                ("W", Key::W.into()),
                ("D", Key::D.into()),
                ("down", Key::Down.into()),
                ("pad A", Pad::A.into()),
            ];
            let named = |test: &dyn Fn(Control) -> bool| -> Vec<&'static str> {
                watched.iter().filter(|(_, control)| test(*control)).map(|(name, _)| *name).collect()
            };
            self.pressed.extend(named(&|control| input.pressed(control)));
            self.presses.extend(input.click().map(|at| [at.x, at.y]));
            self.typed.extend(input.typed());
            self.files.extend(tick.file().map(|file| format!("{} {:?}", file.name(), file.bytes())));
            self.news.extend(tick.host().take_share_outcome().map(|outcome| format!("{outcome:?}")));
            let flags = [
                ("focus lost", input.focus_lost()),
                ("cancelled", input.pointer_cancelled()),
                ("new address", tick.host().address_changed()),
            ];
            self.news.extend(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(name, _)| name.into()));
            let stick = (input.stick() * 100).round();
            self.latest = format!(
                r#""ticks":{},"pointer":{:?},"stick":{:?},"held":{:?},"canFullscreen":{},"fullscreen":{},"reducedMotion":{},"#,
                tick.now().ticks(),
                [input.pointer().x, input.pointer().y],
                [stick.x, stick.y],
                named(&|control| input.held(control)),
                tick.host().can_fullscreen(),
                tick.host().is_fullscreen(),
                tick.host().reduced_motion(),
            );
            self.latest += &surroundings(tick);
        }

        fn draw(&self, screen: &mut Screen, moment: Moment) {
            self.drawn_millis.set(moment.millis());
            screen.set_colour_from(0, 0, Rgb::new(255, 0, 0));
            screen.set_colour_from(0, 1, Rgb::new(0, 255, 0));
            for y in 0..screen.height() {
                for x in (1 - y % 2..screen.width()).step_by(2) {
                    screen.fill_rect((x, y, 1, 1), 1);
                }
            }
        }
    }

    /// JavaScript's `free()` drops the handle.
    #[wasm_bindgen]
    pub struct Probe(web::Handle<Witness>);

    #[wasm_bindgen]
    impl Probe {
        /// With no selector, the probe has the page to itself.
        #[wasm_bindgen(constructor)]
        pub fn new(selector: Option<String>) -> Result<Self, String> {
            web::log_panics();
            let machine = Machine::new(Witness::default());
            let handle = match selector {
                Some(selector) => web::run(&selector, machine),
                None => web::run_page(machine),
            };
            handle.map(Self).map_err(|error| error.to_string())
        }

        pub fn order(&self, what: String) {
            self.0.with(|machine| machine.game_mut().order = what);
        }

        /// As JSON.
        pub fn report(&self) -> String {
            self.0.with(|machine| {
                let Witness { presses, pressed, typed, files, stored, news, latest, drawn_millis, .. } = machine.game();
                format!(
                    r#"{{{latest}"presses":{presses:?},"pressed":{pressed:?},"typed":{typed:?},"files":{files:?},"stored":{stored:?},"news":{news:?},"drawnMillis":{}}}"#,
                    drawn_millis.get()
                )
            })
        }
    }
}
