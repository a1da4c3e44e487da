//! The app draws no needless frames, and leaks no entities or memory.
//!
//! The ignored tests are measurements: `cargo test --test app -- --ignored --nocapture`.

use std::time::{Duration, Instant};

use alquerque::{
    app::{
        FramePacing,
        audio::speaker,
        board::Particle,
        shared::{AppSystems, Navigate, Page},
    },
    rules::Preset,
};
use bevy::{input::ButtonState, prelude::*, time::TimeUpdateStrategy, window::RequestRedraw};

use crate::driver::{Driver, point};

#[test]
fn an_idle_game_asks_for_no_frames() {
    let mut driver = Driver::against_computer("dama", "W:Wa3,a1:Ba4,e4,e5");
    driver.click("a3 a5");
    driver.await_player();
    driver.frames(150);
    assert!(driver.app.world().resource::<Messages<RequestRedraw>>().is_empty());
}

/// Moves the mouse, and counts the frames that are drawn until the app sleeps again.
fn drawn_for_move(driver: &mut Driver, to: Vec2) -> usize {
    driver.move_mouse(to);
    let mut drawn = 0;
    for _ in 0..20 {
        drawn += usize::from(driver.app.world().resource::<FramePacing>().is_drawn());
        if driver.app.world().resource::<Messages<RequestRedraw>>().is_empty() {
            return drawn;
        }
        driver.frames(1);
    }
    panic!("the app does not go back to sleep");
}

#[test]
fn a_pointer_move_is_drawn_only_if_it_changes_something() {
    let mut driver = Driver::against_computer("dama", "W:Wa1:Be5");
    driver.frames(100);
    let [empty, piece] = ["c3", "a1"].map(|name| driver.place_of(point(name)));
    let button = driver.controls("Menu")[0].center();
    let moves = [empty, empty + 3.0, piece, piece + 3.0, button, button + 3.0, empty];
    let is_drawn = moves.map(|to| drawn_for_move(&mut driver, to) > 0);
    assert_eq!(is_drawn, [false, false, true, false, true, false, true]);
}

#[test]
fn a_redraw_request_is_drawn_even_during_a_pointer_move() {
    let mut driver = Driver::against_computer("dama", "W:Wa1:Be5");
    driver.frames(100);
    let empty = driver.place_of(point("c3"));
    assert_eq!(drawn_for_move(&mut driver, empty), 0);
    let effect = |mut redraw: MessageWriter<RequestRedraw>| _ = redraw.write(RequestRedraw);
    driver.app.add_systems(Update, effect.run_if(run_once));
    assert!(drawn_for_move(&mut driver, empty + 3.0) > 0);
}

#[test]
fn a_dragged_piece_is_drawn_only_while_it_moves() {
    let mut driver = Driver::against_computer("dama", "W:Wa1:Be5");
    driver.move_mouse(driver.place_of(point("a1")));
    driver.mouse_button(ButtonState::Pressed);
    let empty = driver.place_of(point("c3"));
    driver.move_mouse(empty);
    driver.frames(100);
    assert!(driver.app.world().resource::<Messages<RequestRedraw>>().is_empty());
    assert!(drawn_for_move(&mut driver, empty + 3.0) > 0);
}

#[test]
fn no_frame_is_asked_for_while_waiting_for_the_engine() {
    let mut driver = Driver::against_computer("dama", "W:Wa1,b1:Bd5,e5");
    driver.click("a1 a2");
    driver.wait_until("the end of the step", |driver| !driver.is_animating());
    // The piece settles. After that, with time stopped, the computer's reply is never due.
    driver.frames(13);
    driver.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    driver.frames(8);
    assert!(driver.board().engine.awaited_reply().is_some());
    assert!(driver.app.world().resource::<Messages<RequestRedraw>>().is_empty());
}

/// Entities, and resident memory in KB (0 outside Linux), after each game of computer against computer.
fn play_games(games: usize) -> Vec<(usize, usize)> {
    let mut driver = Driver::with_plugin(None, tempfile::TempDir::new().unwrap(), speaker::plugin);
    driver.activate(&["New game", "More options", "Computer against computer", "Start"]);
    assert!(driver.board().session().human_count() == 0);
    driver.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250)));
    let play = |_| {
        driver.wait_until("the end", |driver| driver.board().session().is_over());
        driver.settle();
        // The title screen has no marks, which differ from game to game.
        driver.press_all(&["Menu", "Home"]);
        let pages = std::fs::read_to_string("/proc/self/statm")
            .ok()
            .and_then(|text| text.split(' ').nth(1)?.parse().ok());
        let sizes =
            (driver.app.world().entities().count_spawned() as usize, 4 * pages.unwrap_or(0));
        driver.press_all(&["New game", "Start"]);
        sizes
    };
    (0..games).map(play).collect()
}

#[test]
fn entities_do_not_pile_up() {
    let sizes = play_games(4);
    assert!(sizes.iter().all(|(entities, _)| *entities == sizes[0].0), "{sizes:?}");
}

#[test]
#[ignore = "a measurement"]
fn entities_and_memory_over_200_games() {
    let sizes = play_games(200);
    for game in [1, 10, 50, 100, 150, 200] {
        println!("after game {game}: {} entities, {} KB", sizes[game - 1].0, sizes[game - 1].1);
    }
    assert_eq!(sizes[199].0, sizes[0].0);
}

#[test]
#[ignore = "a measurement"]
fn frame_time_during_the_biggest_effect() {
    #[derive(Resource, Default)]
    struct Laps(Option<Instant>, Vec<(Duration, usize)>);

    let mut driver = Driver::against_computer("dama", "W:Wa1:Ba2,b3,d3,d4");
    let start = |mut laps: ResMut<Laps>| laps.0 = Some(Instant::now());
    let stop = |mut laps: ResMut<Laps>, particles: Query<&Particle>| {
        let lap = (laps.0.unwrap().elapsed(), particles.iter().len());
        laps.1.push(lap);
    };
    driver
        .app
        .init_resource::<Laps>()
        .add_systems(Update, (start.before(AppSystems::Input), stop.after(AppSystems::Present)));
    driver.click("a1 c5");
    driver.frames(400);
    let mut laps = std::mem::take(&mut driver.app.world_mut().resource_mut::<Laps>().1);
    laps.retain(|&(_, particles)| particles > 0);
    laps.sort();
    let most = laps.iter().map(|lap| lap.1).max().unwrap();
    println!(
        "up to {most} particles: median {:?}, worst {:?}",
        laps[laps.len() / 2].0,
        laps[laps.len() - 1].0
    );
    assert_eq!(driver.words().headline, "You win");
}

#[test]
#[ignore = "a measurement"]
fn frame_time_of_a_page_of_text() {
    for language in ["English", "العربية"] {
        let mut driver = Driver::at_title();
        driver.press_all(&["Menu", "Settings", language]);
        let rules = Page::Rules(Preset::Dama.rules());
        driver.app.world_mut().write_message_batch([Navigate::CloseDialogs, Navigate::Open(rules)]);
        driver.frames(30);
        let lap = |_| {
            let start = Instant::now();
            driver.frames(1);
            start.elapsed()
        };
        let mut laps: Vec<Duration> = (0..200).map(lap).collect();
        laps.sort();
        println!("the rules in {language}: median {:?}", laps[laps.len() / 2]);
    }
}
