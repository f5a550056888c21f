use vblank::testing::{Gif, History, compare};
use vblank::{Event, Fixed, Game, Input, Key, Machine, Moment, Mouse, Pad, Point, Rgb, Screen, Tick, Vec2};

/// Keeps every tick's input, and draws a dot that moves a pixel a tick.
#[derive(Clone, Debug, Default)]
pub struct Log(pub Vec<Input>);

impl Game for Log {
    fn update(&mut self, tick: &mut Tick) {
        self.0.push(tick.input());
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.fill_rect((moment.ticks() as i32, 0, 1, 1), 15);
        screen.set_origin((9, 9));
        screen.palette_mut()[15].r -= 1;
    }
}

#[test]
fn every_display_gets_70_ticks_a_second_even_with_rounded_timestamps() {
    for hertz in [30.0, 59.94, 60.0, 70.0, 75.0, 120.0, 144.0, 240.0] {
        let mut machine =
            Machine::with_config(Log::default(), vblank::Config::new().with_size((1, 1)).unwrap());
        let timestamps = (0..).map(|frame| (f64::from(frame) * 1000.0 / hertz).round());
        for timestamp in timestamps.take_while(|&millis| millis < 60_000.0).chain([60_000.0]) {
            machine.advance(12_345.0 + timestamp);
        }
        assert_eq!(machine.now().ticks(), 4200, "at {hertz} Hz");
    }
}

#[test]
fn gaps_are_capped_and_strange_timestamps_do_no_harm() {
    let mut machine = Machine::new(Log::default());
    let mut ticks_after = |timestamp| {
        machine.advance(timestamp);
        machine.now().ticks()
    };
    let ticks = [0.0, 600_000.0, f64::NAN, 599_990.0, 600_100.0, -1e300, 1e300].map(&mut ticks_after);
    assert_eq!(ticks, [0, 7, 7, 7, 14, 14, 21]);
}

#[test]
fn each_frame_starts_afresh() {
    let mut machine = Machine::new(Log::default());
    machine.draw();
    machine.step();
    let screen = machine.draw();
    assert_eq!(screen.pixmap().pixels()[..3], [0, 15, 0]);
    assert_eq!(screen.palette()[15], Rgb::new(254, 255, 255));
}

#[test]
fn presses_wait_for_a_tick_and_none_is_lost() {
    let mut machine = Machine::new(Log::default());
    machine.advance(0.0);
    machine.click((5, 6));
    machine.click((900, -4));
    machine.send(Event::Pointer(Point::new(1, 1)));
    "ab".chars().for_each(|character| machine.send(Event::Typed(character)));
    machine.advance(7.0);
    assert!(machine.game().0.is_empty());
    machine.run(3);
    let log = &machine.game().0;
    assert_eq!(
        log.iter().map(Input::click).collect::<Vec<_>>(),
        [Some((5, 6).into()), Some((319, 0).into()), None]
    );
    assert_eq!(log.iter().filter_map(Input::typed).collect::<String>(), "ab");
    assert!(log[0].released(Mouse::Left) && !log[2].held(Mouse::Left));
}

#[test]
fn a_key_is_pressed_once_held_and_let_go_with_the_focus() {
    let mut machine = Machine::new(Log::default());
    for event in [
        Event::Down(Key::D.into()),
        Event::Down(Key::D.into()),
        Event::Down(Pad::Down.into()),
        Event::FocusLost,
    ] {
        machine.send(event);
        machine.step();
    }
    let log = &machine.game().0;
    let states: Vec<_> =
        log.iter().map(|input| (input.pressed(Key::D), input.held(Key::D), input.released(Key::D))).collect();
    assert_eq!(
        states,
        [(true, true, false), (false, true, false), (false, true, false), (false, false, true)]
    );
    assert_eq!((log[1].direction(), log[3].direction()), (Vec2::new(1, 0), Vec2::ZERO));
    assert!((log[2].direction().length() - Fixed::ONE).abs() < Fixed::ratio(1, 1000));
}

#[test]
fn history_goes_back_as_far_as_it_remembers() {
    let (mut machine, mut history) = (Machine::new(Log::default()), History::new(10));
    for _ in 0..30 {
        machine.step();
        history.keep(&machine);
    }
    assert_eq!((history.rewind(&mut machine, 4), machine.game().0.len()), (4, 26));
    assert_eq!((history.rewind(&mut machine, 99), machine.now().ticks()), (5, 21));
}

#[test]
fn a_reference_picture_is_written_then_matched_then_told_apart() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("reference");
    let _ = std::fs::remove_dir_all(&folder);
    let (path, mut screen) = (folder.join("dot.png"), Screen::new((8, 8)).unwrap());
    if std::env::var_os("VBLANK_UPDATE").is_some() {
        return;
    }
    assert!(compare(&screen, &path).unwrap_err().cause().contains("there was no reference"));
    assert_eq!(compare(&screen, &path), Ok(()));
    screen.fill_rect((2, 3, 2, 1), 4);
    assert!(compare(&screen, &path).unwrap_err().cause().contains("2 pixels differ, within 2x1 at (2, 3)"));
    assert!(folder.join("dot.diff.png").exists());
    assert_eq!(compare(&screen, folder.join("dot.actual.png")), Ok(()));
}

#[test]
fn a_gif_holds_each_frame_for_its_time() {
    let (mut gif, mut screen) = (Gif::new(2), Screen::new((2, 1)).unwrap());
    for x in [0, 1, 1] {
        screen.fill_rect((x, 0, 1, 1), 15);
        gif.add(&screen, 25).unwrap();
    }
    assert!(gif.add(&Screen::new((3, 1)).unwrap(), 25).is_err() && Gif::new(0).add(&screen, 25).is_err());
    let (file, mut options) = (gif.finish().unwrap(), gif::DecodeOptions::new());
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(&file[..]).unwrap().into_iter().map(Result::unwrap);
    let read: Vec<_> =
        frames.map(|frame| (frame.delay, frame.buffer[3], frame.buffer[8], frame.buffer[11])).collect();
    assert_eq!(read, [(2, 255, 0, 255), (3, 0, 255, 255), (2, 0, 0, 0)]);
}
