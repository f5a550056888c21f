//! The sprite editor's controls and keys: the command that each gives, and the state that each shows.

use vblank::{Error, Palette, Point, Rgb, Size};
use vblank_import::{Dither, MAX_SIDE};
use vblank_lab::sprite::{Flip, Overlays, Sprite, SpriteCommand, Step, Tool};
use vblank_lab::{DocumentId, InputFile, Kind, Lab, whole_number};
use web_sys::KeyboardEvent;

use crate::page::dom::{self, control};
use crate::page::notices::{self, Answer};
use crate::page::{Page, Shared, gestures, lists, report, saving, shell};

/// Each with the value of its radio button, and its key.
const TOOLS: [(Tool, &str, &str); 10] = [
    (Tool::Pencil, "pencil", "b"),
    (Tool::Eraser, "eraser", "e"),
    (Tool::Fill, "fill", "g"),
    (Tool::Picker, "picker", "i"),
    (Tool::Line, "line", "l"),
    (Tool::Rectangle, "rectangle", "r"),
    (Tool::Ellipse, "ellipse", "o"),
    (Tool::Select, "select", "m"),
    (Tool::Move, "move", "v"),
    (Tool::Hotspot, "hotspot", "p"),
];
const MAPPINGS: [(Option<Dither>, &str); 4] = [
    (Some(Dither::None), "nearest"),
    (Some(Dither::Ordered), "ordered"),
    (Some(Dither::Diffusion), "diffusion"),
    (None, "keep"),
];

pub fn listen(shared: &Shared) {
    gestures::listen(shared, "#paint");
    for (name, command) in [
        ("add-colour", SpriteCommand::AddColour),
        ("clear-colour", SpriteCommand::ClearColour),
        ("use-vga", SpriteCommand::UsePalette(Palette::vga().colours()[..].into())),
        ("add-frame", SpriteCommand::AddFrame),
        ("copy-frame", SpriteCommand::CopyFrame),
        ("delete-frame", SpriteCommand::DeleteFrame),
        ("frame-earlier", SpriteCommand::MoveFrame(Step::Back)),
        ("frame-later", SpriteCommand::MoveFrame(Step::Forward)),
        ("time-every-frame", SpriteCommand::TimeEveryFrame),
        ("add-clip", SpriteCommand::AddClip),
        ("delete-clip", SpriteCommand::DeleteClip),
        ("no-hotspot", SpriteCommand::SetHotspot(None)),
        ("flip-across", SpriteCommand::Flip(Flip::LeftToRight)),
        ("flip-down", SpriteCommand::Flip(Flip::UpsideDown)),
        ("turn", SpriteCommand::Turn),
        ("paste", SpriteCommand::Paste),
        ("apply-text", SpriteCommand::ApplyText),
        ("apply-size", SpriteCommand::ApplyTextAndSize),
        ("discard-text", SpriteCommand::DiscardText),
    ] {
        shared.button(name, command);
    }
    shared.on_click("cut", |page, _| page.copy_pixels(SpriteCommand::Cut));
    shared.on_click("copy", |page, _| page.copy_pixels(SpriteCommand::Copy));
    listen_to_tools(shared);
    listen_to_fields(shared);
    listen_to_sizes(shared);

    shared.on_input("text", |page, text| page.run_typed("text", SpriteCommand::TypeText(text.to_owned())));
    shared.on_click("show-text", |page, _| page.sprite.text.ask_for(page.lab.work().current().id));
    shared.on_click("open-text", |page, _| {
        let typed = InputFile::new("typed", dom::field("text"));
        page.run(SpriteCommand::DiscardText);
        page.open(vec![(typed, None)]);
    });
    shared.on_change("play", |_, _| {});
}

fn listen_to_tools(shared: &Shared) {
    shared.on_change("tool", |page, value| {
        if let Some(&(tool, ..)) = TOOLS.iter().find(|(_, name, _)| *name == value) {
            page.run(SpriteCommand::ChooseTool(tool));
        }
    });
    shared.on_change("mapping", |page, value| {
        if let Some(&(mapping, _)) = MAPPINGS.iter().find(|(_, name)| *name == value) {
            page.run(SpriteCommand::SetMapping(mapping));
        }
    });
    shared.toggle("mirror", SpriteCommand::SetMirrored);
    shared.toggle("clip-loops", SpriteCommand::LoopClip);
    shared.toggle("filled", SpriteCommand::SetFilled);
    for name in ["onion", "mask"] {
        let overlays = || Overlays { onion_skin: dom::is_checked("onion"), mask: dom::is_checked("mask") };
        shared.toggle(name, move |_| SpriteCommand::SetOverlays(overlays()));
    }
    shared.choice("colour", |index| SpriteCommand::ChooseColour(index as u8));
    shared.choice("frame", SpriteCommand::ChooseFrame);
    shared.choice("clip", |number| SpriteCommand::ChooseClip(number.checked_sub(1)));
}

fn listen_to_fields(shared: &Shared) {
    shared.field("set-colour", |text| {
        let levels = u32::from_str_radix(text.trim_start_matches('#'), 16);
        Ok(SpriteCommand::SetColour(Rgb::hex(
            levels.map_err(|_| Error::new("a colour is written as #rrggbb"))?,
        )))
    });
    shared.field("frame-time", |text| {
        Ok(SpriteCommand::TimeFrame(whole_number(text, "the time", 1..=60_000)? as u32))
    });
    shared.field("clip-name", |name| Ok(SpriteCommand::RenameClip(name.to_owned())));
    shared.field("clip-frames", |text| Ok(SpriteCommand::SetClipFrames(text.to_owned())));
    for name in ["hotspot-x", "hotspot-y"] {
        shared.field(name, |_| {
            let reach = -(MAX_SIDE as i32)..=MAX_SIDE as i32;
            let place = |name| match &*dom::field(name) {
                "" => Ok(0),
                text => whole_number(text, "the hotspot's place", reach.clone()),
            };
            Ok(SpriteCommand::SetHotspot(Some(Point::new(place("hotspot-x")?, place("hotspot-y")?))))
        });
    }
}

fn listen_to_sizes(shared: &Shared) {
    fn number(name: &str, least: i32) -> Result<i32, Error> {
        whole_number(&dom::field(name), &format!("the {name}"), least..=MAX_SIDE as i32)
    }
    let on_size = |name, command: fn(Size) -> Result<SpriteCommand, Error>| {
        shared.on_click(name, move |page, _| {
            let size = || Ok(Size::new(number("width", 1)?, number("height", 1)?));
            report(size().and_then(command).map(|command| page.run(command)));
        });
    };
    on_size("resize", |size| Ok(SpriteCommand::Resize(size)));
    on_size("scale", |size| Ok(SpriteCommand::Scale(size)));
    on_size("slice", |cell| {
        Ok(SpriteCommand::Slice { cell, margin: number("margin", 0)? as u16, gap: number("gap", 0)? as u16 })
    });
    shared.on_click("join", |page, _| page.offer_joining());
}

pub fn show(lab: &Lab, sprite: &Sprite) {
    let tools = lab.sprite_tools();
    if !dom::get(&dom::find("#paint [value=hand]"), "checked").is_truthy() {
        show_tool(tools.tool);
    }
    lists::show_size(["width", "height"], lab.work().current().id, sprite.size());
    let names = ["All frames"].into_iter().chain(sprite.clips.iter().map(|clip| &*clip.name));
    lists::show_options("clip", &(0..).map(|number| number.to_string()).zip(names).collect::<Vec<_>>());
    dom::set(&control("clip"), "selectedIndex", tools.clip_number.map_or(0, |number| number as u32 + 1));
    let clip = tools.clip_number.and_then(|number| sprite.clips.get(number));
    dom::set(&control("clip-loops"), "checked", clip.is_none_or(|clip| clip.repeats == 0));
    dom::show_value(&control("clip-name"), clip.map_or("", |clip| &clip.name));
    dom::show_value(&control("clip-frames"), &clip.map(|clip| clip.frame_list()).unwrap_or_default());
    dom::show_value(
        &control("hotspot-x"),
        &sprite.hotspot.map(|point| point.x.to_string()).unwrap_or_default(),
    );
    dom::show_value(
        &control("hotspot-y"),
        &sprite.hotspot.map(|point| point.y.to_string()).unwrap_or_default(),
    );
    for (name, is_possible) in [
        ("delete-frame", sprite.frames.len() > 1),
        ("add-colour", sprite.colours.len() < 256),
        ("delete-clip", clip.is_some()),
        ("clip-name", clip.is_some()),
        ("clip-loops", clip.is_some()),
        ("clip-frames", clip.is_some()),
        ("no-hotspot", sprite.hotspot.is_some()),
        ("paste", tools.can_paste()),
        ("join", lab.work().of_kind(Kind::Sprite).nth(1).is_some()),
    ] {
        dom::enable(name, is_possible);
    }
}

fn show_tool(chosen: Tool) {
    TOOLS.iter().filter(|(tool, ..)| *tool == chosen).for_each(|(_, name, _)| lists::choose("tool", name));
}

impl Page {
    /// Whether the key was the editor's.
    pub(in crate::page) fn on_sprite_key(&mut self, key: &KeyboardEvent) -> bool {
        if shell::is_taken(key) || key.alt_key() {
            return false;
        }
        let name = key.key().to_lowercase();
        let tools = self.lab.sprite_tools();
        let has_selection = tools.selection().is_some() && !self.lab.is_painting();
        let is_moving = has_selection && matches!(tools.tool, Tool::Select | Tool::Move);
        let nudge =
            gestures::arrow(key).filter(|_| is_moving && dom::closest(key, ".desk, button").is_some());
        match (shell::is_shortcut(key), &*name, nudge) {
            (true, "a", _) => self.run(SpriteCommand::SelectAll),
            (true, "c", _) => self.copy_pixels(SpriteCommand::Copy),
            (true, "x", _) => self.copy_pixels(SpriteCommand::Cut),
            (true, "d", _) | (false, "escape", _) => self.run(SpriteCommand::Deselect),
            (true, ..) => return false,
            (false, _, Some(offset)) => {
                notices::dismiss();
                self.run_typed("nudge", SpriteCommand::Nudge(offset));
            }
            (false, "delete" | "backspace", _) if has_selection => self.run(SpriteCommand::EraseSelection),
            (false, ",", _) => self.run(SpriteCommand::StepFrame(Step::Back)),
            (false, ".", _) => self.run(SpriteCommand::StepFrame(Step::Forward)),
            (false, "h", _) => lists::choose("tool", "hand"),
            (false, letter, None) => {
                let Some(&(tool, ..)) = TOOLS.iter().find(|(.., key)| *key == letter) else {
                    return self.sprite.desk.on_key(&mut self.lab, key);
                };
                show_tool(tool);
                self.run(SpriteCommand::ChooseTool(tool));
            }
        }
        true
    }

    /// The system's clipboard gets the pixels as text, so that Ctrl+V can tell them from what was copied later.
    fn copy_pixels(&mut self, command: SpriteCommand) {
        self.run(command);
        saving::copy_text(self.lab.copied_text().as_deref().unwrap_or("").to_owned(), false);
    }

    /// Pastes the Lab's own clipboard, unless the system's holds this other `text`, which is worth opening.
    pub(in crate::page) fn paste_pixels(&mut self, text: &str) -> bool {
        if self.lab.work().kind() != Kind::Sprite || !self.lab.sprite_tools().can_paste() {
            return false;
        }
        let is_own = self.lab.copied_text().is_some_and(|own| own.lines().eq(text.lines()));
        if !is_own && text.lines().nth(1).is_some() {
            return false;
        }
        self.run(SpriteCommand::Paste);
        true
    }

    /// The open sprite is ticked, with those of its size that follow it.
    fn offer_joining(&mut self) {
        let join = Answer::new("Join", |page| {
            let labels =
                std::iter::successors(dom::find("#question-fields").first_element_child(), |label| {
                    label.next_element_sibling()
                });
            let ticked = labels
                .filter_map(|label| label.first_element_child())
                .filter(|tick| dom::get(tick, "checked").is_truthy());
            let ids = ticked.filter_map(|tick| dom::text_of(&tick, "value").parse().ok()).map(DocumentId);
            page.run(SpriteCommand::Join(ids.collect()));
        });
        let fields =
            self.ask("Make a new animation from the frames of these sprites, in this order.", vec![join]);
        let work = self.lab.work();
        let open_size = work.sprite().map(|sprite| sprite.size());
        let mut is_ticked = false;
        for document in work.of_kind(Kind::Sprite) {
            let size = document.content.as_sprite().map(|sprite| sprite.size());
            is_ticked = document.id == work.current().id || (is_ticked && size == open_size);
            let label = dom::append(&fields, "label");
            label.set_class_name("toggle");
            let tick = dom::append(&label, "input");
            dom::set(&tick, "type", "checkbox");
            dom::set(&tick, "value", document.id.0);
            dom::set(&tick, "checked", is_ticked);
            dom::set_text(&dom::append(&label, "span"), &document.name);
        }
    }
}
