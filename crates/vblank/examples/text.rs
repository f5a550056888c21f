//! The built-in font and a font from a sheet: boxes, alignment, wrapping, shadows. Type to try a character.

use vblank::*;

const DIGITS: &str = "40 7 4
. 0
a 92
b 44
c 42
aaa..a..aaa.aaa.a.a.aaa.aaa.aaa.aaa.aaa.
a.a.aa....a...a.a.a.a...a.....a.a.a.a.a.
b.b..b....b...b.b.b.b...b.....b.b.b.b.b.
b.b..b..bbb..bb.bbb.bbb.bbb..b..bbb.bbb.
b.b..b..b.....b...b...b.b.b..b..b.b...b.
c.c..c..c.....c...c...c.c.c..c..c.c...c.
ccc.ccc.ccc.ccc...c.ccc.ccc..c..ccc.ccc.";

const STORY: &str = "The innkeeper lowers her voice. “Nobody comes back from Château Noir, señor. \
    But if you must go, take the left stair, and never trust a smiling door.”";

pub struct Page {
    narrow: Font,
    digits: Font,
    typed: String,
}

/// A text-mode window, measured in characters.
fn window(screen: &mut Screen, title: &str, (column, row, columns, rows): (i32, i32, i32, i32)) {
    let area = Rect::new(column * 8, row * 8, columns * 8, rows * 8);
    screen.fill_rect(area.moved((4, 4)), 16);
    screen.fill_rect(area, 1);
    let inner = columns as usize - 2;
    let sides = format!("║{:inner$}║\n", "").repeat(rows as usize - 2);
    screen.text(
        &format!("╔{:═^inner$}╗\n{sides}╚{:═^inner$}╝", format!(" {title} "), ""),
        area.top_left(),
        11,
    );
}

impl Game for Page {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input().pressed(Key::Backspace) {
            self.typed.pop();
        }
        self.typed.extend(tick.input().typed().filter(|_| self.typed.chars().count() < 32));
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.gradient((0, 0, 320, 200), &[176, 104, 126], Axis::Vertical);
        let title = TextStyle::new(15).gradient(&[15, 92, 68, 44, 43, 42, 41, 41]).outline(16).shadow(112);
        screen.text_with("THE LAST INN", (160, 8), title.scale(3).align(Align::Centre));

        window(screen, "Wrapped", (1, 5, 38, 7));
        let story = TextStyle::new(15).font(&self.narrow).shadow(16).spacing(0, 1).wrap(280);
        screen.text_with(STORY, (20, 51), story.reveal((moment.millis() % 12_000 / 25) as usize));

        window(screen, "Aligned", (1, 13, 20, 6));
        screen.text("◄ left", (20, 114), 10);
        screen.text_with("♥ centre ♥", (88, 124), TextStyle::new(12).align(Align::Centre));
        screen.text_with("right ►", (156, 134), TextStyle::new(14).align(Align::Right));

        window(screen, "Own font", (22, 13, 17, 6));
        let gold = TextStyle::coloured(&self.digits).scale(3).outline(16).align(Align::Centre);
        screen.text_with(&format!("{:07}", moment.ticks() * 37 % 10_000_000), (245, 118), gold);

        window(screen, "Type here", (1, 20, 38, 4));
        let prompt = format!("> {}", self.typed);
        let style = TextStyle::new(15);
        screen.text_with(&prompt, (20, 172), style);
        if moment.millis() % 600 < 400 {
            screen.text("▄", (20 + style.measure(&prompt).width, 172), 14);
        }
    }
}

pub fn game() -> Result<Page, Error> {
    let digits = Font::from_sheet(&Sheet::grid(&Pixmap::from_text(DIGITS)?, (4, 7))?, "0123456789")?;
    Ok(Page { narrow: Font::builtin().proportional(1, 3), digits, typed: String::new() })
}

fn main() -> Result<(), Error> {
    web::start(game()?);
    Ok(())
}
