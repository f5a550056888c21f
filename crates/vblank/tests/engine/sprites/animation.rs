use vblank::{Clip, Flip, Moment, Playback, Remap, Sheet, Sprite, Stage, TickRate};

use super::{art, picture, run};

fn sheet() -> Sheet {
    Sheet::grid(&art(&["12345"]), (1, 1)).unwrap()
}

fn frames(clip: &Clip, step: u64, count: u64) -> Vec<usize> {
    (0..count).map(|n| clip.index_at(n * step)).collect()
}

#[test]
fn clips_loop_play_once_or_ping_pong() {
    let clip = sheet().clip(1, 3).unwrap();
    assert_eq!(frames(&clip, 100, 7), [0, 1, 2, 0, 1, 2, 0]);
    assert_eq!(frames(&clip.clone().with_playback(Playback::Once), 100, 5), [0, 1, 2, 2, 2]);
    assert_eq!(frames(&clip.clone().with_playback(Playback::PingPong), 100, 7), [0, 1, 2, 1, 0, 1, 2]);
    let timed = clip.with_durations(&[10, 20, 10]).unwrap().with_playback(Playback::PingPong);
    assert_eq!(frames(&timed, 10, 8), [0, 1, 1, 2, 1, 1, 0, 1]);
}

#[test]
fn sprites_share_a_sheet_its_clips_and_its_tint() {
    let tinted = sheet().tinted(&Remap::from_fn(|colour| colour.wrapping_add(9)));
    let mut stage = Stage::new((3, 1));
    stage.add(Sprite::new(sheet().clip(3, 2).unwrap()));
    let ids = [1, 2].map(|x| stage.add(Sprite::new(tinted.clip(x - 1, 2).unwrap()).at((x as i32, 0))));
    assert_eq!(picture(&stage, (3, 1)), ["4ab"]);
    run(&mut stage, 7);
    assert_eq!(picture(&stage, (3, 1)), ["5bc"]);
    assert!(std::ptr::eq(stage[ids[0]].frame(), &stage[ids[1]].clip().frames()[0]));
}

#[test]
fn the_frame_depends_on_the_time_and_not_on_the_tick_rate() {
    for rate in [20, 70, 240] {
        let mut stage = Stage::new((9, 9));
        let id = stage.add(Sprite::new(sheet().with_period(130)));
        (1..=rate / 2).for_each(|tick| stage.step(Moment::at(tick.into(), TickRate::new(rate).unwrap())));
        assert_eq!(stage[id].frame_index(), 3, "at {rate} ticks a second");
    }
}

#[test]
fn an_explosion_starts_on_its_first_frame_however_late_it_comes() {
    let mut stage = Stage::new((9, 9));
    run(&mut stage, 1003);
    let id = stage.add(Sprite::new(Clip::from(sheet()).with_playback(Playback::Once)));
    run(&mut stage, 1);
    assert_eq!(stage[id].frame_index(), 0);
    run(&mut stage, 33);
    assert!(!stage[id].is_finished());
    run(&mut stage, 1);
    assert!(stage[id].is_finished());
    stage.retain(|sprite| !sprite.is_finished());
    assert!(stage.get(id).is_none());
}

#[test]
fn playing_the_same_clip_every_tick_does_not_restart_it() {
    let sheet = sheet();
    let mut stage = Stage::new((9, 9));
    let id = stage.add(Sprite::new(&sheet));
    for _ in 0..15 {
        stage[id].play(&sheet);
        run(&mut stage, 1);
    }
    assert_eq!(stage[id].frame_index(), 2);
    stage[id].play(sheet.clip(0, 4).unwrap());
    assert_eq!(stage[id].frame_index(), 0);
}

#[test]
fn a_zero_period_holds_and_zero_frames_are_refused() {
    assert_eq!(frames(&sheet().with_period(0).into(), 1000, 3), [0, 0, 0]);
    assert_eq!(Clip::from(sheet()).with_durations(&[0; 5]).unwrap().index_at(u64::MAX), 0);
    assert!(
        sheet().clip(0, 0).is_err() && sheet().clip(4, 2).is_err() && sheet().clip(usize::MAX, 2).is_err()
    );
    assert!(Sheet::from_pixmaps([]).is_err() && Sheet::grid(&art(&["123"]), (2, 1)).is_err());
}

#[test]
fn a_transform_carries_over_to_the_next_frame_and_to_the_mask() {
    let mut stage = Stage::new((2, 1));
    let sheet = Sheet::grid(&art(&["1.2."]), (2, 1)).unwrap();
    let id = stage.add(Sprite::new(sheet).at((1, 0)).with_transform(Flip::Horizontal));
    run(&mut stage, 7);
    assert_eq!(picture(&stage, (2, 1)), [".2"]);
    assert!(stage[id].contains((1, 0)) && !stage[id].contains((0, 0)));
}

#[test]
fn a_sprite_that_is_upside_down_stays_so_as_it_faces_either_way() {
    let mut sprite = Sprite::new(sheet()).with_transform(Flip::Vertical);
    for (way, flip) in [(1, Flip::Vertical), (-1, Flip::Both), (0, Flip::Both), (1, Flip::Vertical)] {
        sprite.face(way);
        assert_eq!(sprite.transform(), flip.into());
    }
}
