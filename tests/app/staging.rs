//! The board's effects: their order, hurrying, interruptions and reduced motion.

use std::time::Duration;

use alquerque::{
    app::{
        board::{
            Beam, BoardPiece, ChainCount, CueStarted, DropTarget, EffectTimer, Flash,
            MissedJumpGhost, Particle, PieceLocation, PieceTouchedDown, Pose, Spotlight,
            TouchdownKind,
        },
        shared::{BoardZoom, layout::Layout},
    },
    storage::{AnimationSpeed, MotionPreference},
    view::{Cue, Mark, Mover},
};
use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};

use crate::{
    driver::{Driver, point},
    transitions::change_settings,
};

/// `a1 c5` takes four, and the game goes on.
const FOUR: &str = "W:Wa1,b1:Ba2,b3,d3,d4,a5";
const FRAME_SECONDS: f32 = 0.02;

/// What the board has done, with the game time at which it did it.
#[derive(Resource, Default)]
struct Log {
    cues: Vec<(Cue, Mover)>,
    flashes: Vec<Duration>,
    touchdowns: Vec<TouchdownKind>,
}

fn logged(mut driver: Driver) -> Driver {
    let app = driver.app.init_resource::<Log>();
    app.add_observer(|it: On<CueStarted>, mut log: ResMut<Log>| log.cues.push((it.cue, it.mover)));
    app.add_observer(|it: On<PieceTouchedDown>, mut log: ResMut<Log>| log.touchdowns.push(it.kind));
    app.add_observer(|_: On<Add, Flash>, time: Res<Time<Real>>, mut log: ResMut<Log>| {
        log.flashes.push(time.elapsed());
    });
    driver
}

/// Runs to the end of the animation, and returns what `look` saw in each frame.
fn film<T>(driver: &mut Driver, mut look: impl FnMut(&mut Driver) -> T) -> Vec<T> {
    let mut frames = Vec::new();
    while driver.is_animating() {
        frames.push(look(driver));
        driver.frames(1);
    }
    frames
}

fn seconds_to_rest(driver: &mut Driver) -> f32 {
    film(driver, |_| ()).len() as f32 * FRAME_SECONDS
}

fn pose_on(driver: &mut Driver, name: &str) -> Option<Pose> {
    let world = driver.app.world_mut();
    let mut pieces = world.query::<(&BoardPiece, &Pose)>();
    let location = PieceLocation::On(point(name));
    pieces.iter(world).find(|(piece, _)| piece.location == location).map(|(_, pose)| *pose)
}

fn shown_count(driver: &mut Driver) -> Option<(usize, f32)> {
    let world = driver.app.world_mut();
    world.query::<&ChainCount>().iter(world).map(|it| (it.count, it.size)).next()
}

fn zoom(driver: &Driver) -> f32 {
    driver.resource::<BoardZoom>().scale
}

#[test]
fn a_chain_of_four_builds_and_ends_within_two_seconds() {
    let mut driver = logged(Driver::two_players("alquerque", FOUR));
    driver.click("a1 c5");
    assert_eq!((driver.count::<Beam>(), driver.resource::<Log>().flashes.len()), (1, 0));
    let frames = film(&mut driver, |driver| (shown_count(driver), zoom(driver)));
    assert!((1.6..2.0).contains(&(frames.len() as f32 * FRAME_SECONDS)), "{}", frames.len());

    let mut counts: Vec<(usize, f32)> = frames.iter().filter_map(|frame| frame.0).collect();
    counts.dedup_by_key(|(count, _)| *count);
    assert_eq!(counts.iter().map(|it| it.0).collect::<Vec<_>>(), [2, 3, 4]);
    assert!(counts.array_windows().all(|[a, b]| a.1 < b.1), "{counts:?}");
    assert!(frames.iter().any(|frame| frame.1 > 1.1));
    assert_eq!((zoom(&driver), driver.resource::<Spotlight>().darkness), (1.0, 0.0));
    assert_eq!(driver.resource::<Log>().flashes.len(), 4);
    driver.frames(40);
    assert_eq!(driver.resource::<Log>().touchdowns, [TouchdownKind::InTray; 4]);
}

#[test]
fn each_jump_is_higher_and_holds_on_impact() {
    let mut driver = Driver::two_players("alquerque", FOUR);
    driver.click("a1 c5");
    let landings = ["a3", "c3", "e3", "c5"];
    let frames = film(&mut driver, |driver| landings.map(|name| pose_on(driver, name)));
    let heights = [0, 1, 2, 3].map(|jump| {
        let flight: Vec<Pose> = frames.iter().filter_map(|poses| poses[jump]).collect();
        let is_held = |[a, b]: &[Pose; 2]| a.lift > 0.9 && a.position.distance(b.position) < 0.02;
        assert!(flight.array_windows().any(is_held), "{jump}");
        flight.iter().map(|pose| pose.lift).fold(0.0, f32::max)
    });
    assert!(heights.array_windows().all(|[a, b]| a < b), "{heights:?}");
}

#[test]
fn a_chain_of_two_has_no_close_up() {
    let mut driver = Driver::two_players("alquerque", FOUR);
    driver.click("a1 c3");
    let zooms = film(&mut driver, |driver| zoom(driver));
    assert!(zooms.len() > 30 && zooms.iter().all(|&scale| scale == 1.0));
}

#[test]
fn the_computers_chain_is_counted_but_does_not_flash() {
    let position = "W:Wa4,b3,d3,c1:Ba5,e5,d5,b5";
    let mut driver = logged(Driver::against_computer("alquerque,captures=forced", position));
    driver.click("c1 b1");
    driver.wait_until("the reply", |driver| driver.game().history().len() == 2);
    let counts = film(&mut driver, shown_count);
    assert_eq!(counts.iter().flatten().map(|it| it.0).max(), Some(3));
    let log = driver.resource::<Log>();
    assert_eq!((log.cues.last().unwrap().1, log.flashes.len()), (Mover::Opponent, 0));
}

#[test]
fn a_hurried_turn_plays_the_same_cues_in_the_same_order() {
    let play = |is_hurried: bool| {
        let mut driver = logged(Driver::against_computer("dama", "W:Wa1:Ba2,b3,d3,d4"));
        driver.click("a1 c5");
        if is_hurried {
            driver.click("e1");
        }
        let seconds = seconds_to_rest(&mut driver);
        (seconds, driver.resource::<Log>().cues.clone())
    };
    let ((unhurried, cues), (hurried, hurried_cues)) = (play(false), play(true));
    assert_eq!(cues, hurried_cues);
    assert!(hurried < unhurried / 5.0, "{hurried} {unhurried}");
    let last = |is_wanted: fn(&Cue) -> bool| cues.iter().rposition(|(cue, _)| is_wanted(cue));
    let order = [
        last(|cue| matches!(cue, Cue::LightRoute { .. })),
        last(|cue| matches!(cue, Cue::Take { .. })),
        last(|cue| matches!(cue, Cue::ChainEnd { .. })),
        last(|cue| matches!(cue, Cue::CrownFalls(_))),
        last(|cue| matches!(cue, Cue::Crown(_))),
        last(|cue| matches!(cue, Cue::KingLine { .. })),
        last(|cue| matches!(cue, Cue::Finale(_))),
        last(|cue| matches!(cue, Cue::Fireworks(_))),
    ];
    assert!(order[0].is_some() && order.is_sorted(), "{order:?}");
}

#[test]
fn a_tap_during_the_zoom_hits_the_piece_that_is_seen_under_it() {
    let mut driver = Driver::two_players("alquerque", FOUR);
    driver.click("a1 c5");
    driver.wait_until("the close-up", |driver| zoom(driver) > 1.12);
    let (layout, zoom) = (driver.resource::<Layout>(), driver.resource::<BoardZoom>());
    // Without the zoom, this position would be off the board.
    let piece_edge = layout.point_position(point("a5")) + Vec2::new(-0.33, 0.0);
    driver.click_at(layout.to_window(zoom.apply(piece_edge)));
    assert!(driver.marks().contains(&Mark::Selected(point("a5"))));
}

#[test]
fn undo_at_any_moment_of_a_chain_clears_every_effect() {
    let mut driver = Driver::two_players("dama", FOUR);
    for frames in (0..170).step_by(13) {
        driver.click("a1 c5");
        driver.frames(frames);
        driver.type_text("u");
        assert_eq!((driver.count::<EffectTimer>(), driver.count::<Particle>()), (0, 0), "{frames}");
        assert_eq!((zoom(&driver), driver.resource::<Spotlight>().darkness), (1.0, 0.0));
        driver.settle();
        assert_eq!(driver.game().position(), driver.game().start());
    }
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let position = "W:Wa1:Ba2,a4,b5,c4,c2,d1,e2,e4";
    let mut driver = logged(Driver::against_computer("alquerque", position));
    change_settings(&mut driver, |settings| settings.speed = AnimationSpeed::Fast);
    driver.click("a1 a3 a5 c5 c3 c1 e1 e3 e5");
    driver.settle();
    assert_eq!(driver.words().headline, "You win");
    let flashes = &driver.resource::<Log>().flashes;
    assert!(flashes.len() > 3);
    assert!(flashes.array_windows().all(|[a, _, _, d]| *d - *a >= Duration::from_secs(1)));
}

#[test]
fn reduced_motion_has_no_zoom_flash_shake_or_slow_motion() {
    let play = |motion| {
        let mut driver = logged(Driver::against_computer("dama", "W:Wa1:Ba2,b3,d3,d4"));
        change_settings(&mut driver, |settings| settings.motion = motion);
        driver.click("a1 c5");
        let frames = film(&mut driver, |driver| {
            let world = driver.app.world_mut();
            let is_deformed = |pose: &Pose| (pose.squash, pose.spin, pose.tilt) != default();
            let is_any_deformed = world.query::<&Pose>().iter(world).any(is_deformed);
            let has_effects = driver.count::<Particle>() + driver.count::<Flash>() > 0;
            (is_any_deformed || has_effects || zoom(driver) > 1.0, shown_count(driver))
        });
        assert!(frames.iter().any(|frame| frame.1.is_some_and(|(count, _)| count == 4)));
        (frames.iter().any(|frame| frame.0), frames.len() as f32 * FRAME_SECONDS)
    };
    let (full, reduced) = (play(MotionPreference::Full), play(MotionPreference::Reduced));
    assert_eq!((full.0, reduced.0), (true, false));
    // The deciding capture's slow motion and the four impacts are missing.
    assert!((0.7..1.0).contains(&(full.1 - reduced.1)), "{full:?} {reduced:?}");
}

#[test]
fn a_ghost_makes_the_missed_jump_before_the_huff() {
    let mut driver = Driver::two_players("dama", "W:Wc3,a1:Bc4,a5");
    driver.in_players_dialog("Off", 0);
    driver.click("a1 a2");
    driver.settle();
    driver.click("c3");
    let frames = film(&mut driver, |driver| {
        let is_standing = pose_on(driver, "c3").is_some();
        let world = driver.app.world_mut();
        let mut ghosts = world.query_filtered::<&Transform, With<MissedJumpGhost>>();
        ghosts.iter(world).next().filter(|_| is_standing).map(|it| it.translation.xy())
    });
    let path: Vec<Vec2> = frames.into_iter().flatten().collect();
    let layout = driver.resource::<Layout>();
    let ends = ["c3", "c5"].map(|name| layout.point_position(point(name)));
    assert_eq!([path[0], path[path.len() - 1]], ends);
}

#[test]
fn a_frozen_man_stays_frosted_until_the_move_is_undone() {
    let mut driver = Driver::two_players("bell", "W:Wc4,a1:Be3");
    driver.click("c4 c5");
    driver.settle();
    assert_eq!(pose_on(&mut driver, "c5").unwrap().frost, 1.0);
    driver.type_text("u");
    driver.settle();
    assert_eq!(pose_on(&mut driver, "c4").unwrap().frost, 0.0);
}

#[test]
fn a_dragged_piece_rides_above_the_finger_over_its_target() {
    let mut driver = logged(Driver::two_players("dama", "W:Wb2:Be5"));
    let [start, target, too_far] = ["b2", "c2", "d2"].map(|name| driver.place_of(point(name)));
    driver.touch(1, TouchPhase::Started, start);
    driver.touch(1, TouchPhase::Moved, target);
    let moving = pose_on(&mut driver, "b2").unwrap();
    driver.touch(1, TouchPhase::Moved, target + Vec2::X * 20.0);
    assert!(pose_on(&mut driver, "b2").unwrap().tilt.x > moving.tilt.x);
    driver.frames(30);
    let held = pose_on(&mut driver, "b2").unwrap();
    assert!(held.position.y > -0.5 && held.lift > 1.0 && held.tilt == Vec2::ZERO, "{held:?}");
    assert_eq!(driver.count::<DropTarget>(), 1);

    driver.touch(1, TouchPhase::Moved, too_far);
    assert_eq!(driver.count::<DropTarget>(), 0);
    driver.touch(1, TouchPhase::Ended, too_far);
    let overshoots = (0..20).any(|_| {
        driver.frames(1);
        pose_on(&mut driver, "b2").unwrap().position.x < -1.05
    });
    assert!(overshoots);
    driver.settle();
    assert_eq!(driver.resource::<Log>().touchdowns, [TouchdownKind::Returned]);
}

#[test]
fn a_dropped_piece_lands_at_once_with_a_squash() {
    let mut driver = Driver::two_players("dama", "W:Wb2:Be5");
    driver.move_mouse(driver.place_of(point("b2")));
    driver.mouse_button(ButtonState::Pressed);
    driver.move_mouse(driver.place_of(point("c2")));
    driver.frames(10);
    driver.mouse_button(ButtonState::Released);
    assert!(seconds_to_rest(&mut driver) < 0.15);
    assert!(pose_on(&mut driver, "c2").unwrap().squash > 0.0);
}
