use vblank::{Clip, Pixmap, Playback, Point, Rect, Sheet};

fn clip() -> Clip {
    Sheet::grid(&Pixmap::new((8, 2)).unwrap(), (2, 2)).unwrap().with_period(1).clip(1, 3).unwrap()
}

#[test]
fn a_clip_plays_so_many_times_and_then_holds_its_frame() {
    for (playback, repeats, frames) in [
        (Playback::Loop, 2, &[0, 1, 2, 0, 1, 2][..]),
        (Playback::PingPong, 1, &[0, 1, 2]),
        (Playback::PingPong, 2, &[0, 1, 2, 1, 0]),
        (Playback::PingPong, 3, &[0, 1, 2, 1, 0, 1, 2]),
    ] {
        let clip = clip().with_playback(playback).with_repeats(repeats);
        let played: Vec<_> =
            (0..99).take_while(|&time| !clip.is_finished(time)).map(|time| clip.index_at(time)).collect();
        assert_eq!((&*played, Some(&clip.index_at(999))), (frames, frames.last()));
    }
}

#[test]
fn a_clip_keeps_its_times_and_slices_when_it_takes_a_hotspot() {
    let areas = [Rect::new(0, 0, 1, 1), Rect::default(), Rect::new(1, 1, 1, 1)];
    let held =
        clip().with_durations(&[5, 5, 90]).unwrap().with_slice("fist", &areas).unwrap().with_hotspot((0, 2));
    assert_eq!(
        (held.frames().len(), held.frame_at(50).hotspot(), held.duration()),
        (3, Point::new(0, 2), 100)
    );
    let even = held.with_period(7);
    assert_eq!((even.duration(), even.slice("fist", 1), even.slice("fist", 2)), (21, None, Some(areas[2])));
}
