//! What holds for a sound whatever file it came from.

use vblank::{Effect, Mixer, Rng, SoundFile, SoundSettings, Tune, sound_tools};

use crate::listen::{Listener, heard, key, peak, peaks};
use crate::make;

fn each(check: impl Fn(&str, &Tune)) {
    for (name, file) in make::every_kind() {
        let file = SoundFile::read(name, &file, None).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(file.warnings(), [], "{name}");
        check(name, &file.tunes()[0]);
    }
}

#[test]
fn it_has_its_name_length_and_pitch_and_ends() {
    each(|name, tune| {
        assert_eq!(tune.name(), "a");
        assert!((960..=1000).contains(&tune.duration()), "{name}: {tune:?}");
        let mut listener = Listener::new(|sounds| sounds.play(tune));
        assert_eq!(key(&listener.take(800)), 69, "{name}");
        listener.take(900);
        assert!(!listener.0.is_playing(), "{name}");
    });
}

#[test]
fn it_follows_pitch_pan_volume_and_mute() {
    each(|name, tune| {
        let played = |effect: Effect, settings| {
            let mut listener = Listener::new(|sounds| sounds.configure(settings));
            listener.ask(|sounds| sounds.play(effect));
            listener.take(300)
        };
        let (plain, normal) = (Effect::new(tune), SoundSettings::default());
        assert_eq!(key(&played(plain.clone().semitones(7), normal)), 76, "{name}");
        assert_eq!(peaks(&played(plain.clone().pan(-100), normal))[1], 0, "{name}");
        assert_eq!(peak(&played(plain.clone(), normal.muted(true))), 0, "{name}");
        let ratio = 100 * peak(&played(plain.clone(), normal.effects(50))) / peak(&played(plain, normal));
        assert!((24..=25).contains(&ratio), "{name}: {ratio}");
    });
}

#[test]
fn it_loops_as_music_or_as_an_effect_until_it_is_stopped() {
    each(|name, tune| {
        assert_eq!(key(&heard(&tune.looping(true), 2200, 2500)), 69, "{name}");
        assert_eq!(peak(&heard(&tune.looping(false), 2200, 2500)), 0, "{name}");
        let mut listener = Listener::new(|sounds| sounds.play(Effect::new(tune).looping()));
        listener.take(2100);
        listener.ask(|sounds| sounds.play(Effect::new(tune).looping().semitones(-5)));
        assert_eq!(key(&listener.take(300)), 64, "{name}");
        listener.ask(|sounds| sounds.stop(tune));
        listener.take(25);
        assert!(!listener.0.is_playing(), "{name}");
    });
}

#[test]
fn it_can_start_part_of_the_way_through() {
    each(|name, tune| {
        let length = |tune: &Tune| tune.to_wav(8000).unwrap().len() as i32 / 32;
        let saved = length(tune) - length(&tune.starting_at(600));
        assert!((560..=640).contains(&saved), "{name}: {saved} ms");
        assert!(length(&tune.starting_at(u32::MAX)) < 100, "{name}");
    });
}

#[test]
fn its_samples_do_not_depend_on_the_buffers() {
    each(|name, tune| {
        let play = || Listener::new(|sounds| sounds.play(Effect::new(tune).cents(30)));
        let (whole, mut listener) = (play().take(1200), play());
        let mut pieces = vec![[0; 2]; whole.len()];
        pieces.chunks_mut(77).for_each(|piece| listener.0.render(piece));
        // The filters' last few steps are dropped with the player.
        assert!(whole[..23_000] == pieces[..23_000], "{name}");
    });
}

#[test]
fn it_is_the_same_when_baked() {
    for (name, file) in make::every_kind() {
        let file = SoundFile::read(name, &file, None).unwrap();
        let baked = file.bake();
        let load = match baked.loader {
            "load_text" => sound_tools::load_text,
            "load_basic" => sound_tools::load_basic,
            "load_samples" => sound_tools::load_samples,
            "load_chip_log" => sound_tools::load_chip_log,
            _ => sound_tools::load_tracker,
        };
        assert_eq!(load(&baked.bytes).unwrap(), file.tunes(), "{name}");
        assert!(load(&[0; 40]).unwrap_err().cause().contains("another version"));
    }
}

#[test]
fn a_damaged_file_plays_or_is_refused() {
    let mut rng = Rng::new(1);
    for (name, whole) in make::every_kind() {
        for round in 0..200 {
            let mut file = whole.clone();
            for _ in 0..rng.range(1..6) {
                let at = rng.range(0..file.len().min(1200) as i32) as usize;
                file[at] = [0, 255, rng.range(0..256) as u8][round % 3];
            }
            if round % 4 == 0 {
                file.truncate(rng.range(0..file.len() as i32) as usize);
            }
            match SoundFile::read(name, &file, None) {
                Ok(file) => assert!(peak(&heard(&file.tunes()[0].looping(true), 0, 30)) <= 15_400),
                Err(error) => assert!(error.cause().len() > 10),
            }
        }
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_or_has_a_warning() {
    for (name, file) in &make::every_kind()[2..] {
        let outcome = SoundFile::read(name, &file[..file.len() - 5], None);
        assert!(outcome.map_or(true, |file| file.warnings().len() == 1), "{name}");
    }
}

#[test]
fn what_is_not_read_or_not_played_as_written_is_named() {
    let refusal = |name, file: &[u8]| SoundFile::read(name, file, None).unwrap_err().to_string();
    assert_eq!(refusal("a.wav", b"OggS...."), "Ogg is not read: save it as WAV");
    assert!(refusal("a.mod", b"IMPM....").contains("Impulse Tracker"));
    assert_eq!(refusal("a.mod", &[7; 100]), "this is not a MOD, S3M or XM file");
    assert!(refusal("a.imf", &make::wav(100)[50..]).contains("not IMF"));
    assert!(refusal("a.xm", &vec![0; (16 << 20) + 1]).contains("limit of 16 MB"));
    for (written, played) in [(11, 10), (13, 12), (14, 15)] {
        let read = |ratio| {
            let text = format!("instrument x 1 63 000F 0 {ratio} 0 F00F 0 0\n1 @x o2 c");
            SoundFile::read("a.tune", text.as_bytes(), None).unwrap()
        };
        let warning = format!("line 1, column 12: the chip has no ratio {written}, and plays {played}");
        assert_eq!(read(written).warnings()[0].to_string(), warning);
        assert!(heard(&read(written).tunes()[0], 0, 50) == heard(&read(played).tunes()[0], 0, 50));
    }
}

#[test]
fn tunes_and_mixers_can_cross_threads_and_panics() {
    fn crosses<T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    crosses::<Tune>();
    crosses::<Mixer>();
}
