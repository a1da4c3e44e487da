//! Saving the best chain as a clip. There is no renderer, so a stand-in answers the screenshots.

use std::{sync::Arc, time::Duration};

use alquerque::{
    app::{
        board::{BoardPiece, PieceLocation, Pose},
        shared::{ChangeSettings, CurrentScene, Navigate, Page, PageStack, layout::Layout},
    },
    clip::Clip,
    game::{GameCommand, PlayCommand},
    progress::Profile,
    rules::Side,
    start::StartGame,
    storage::{AnimationSpeed, Settings},
};
use bevy::{
    asset::RenderAssetUsages,
    input::keyboard::Key,
    prelude::*,
    render::{
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
};

use crate::driver::Driver;

pub const CHAIN_OF_FOUR: &str = "W:Wa1,c1,e1:Ba2,b3,d3,d4";
const SAVE: &str = "Save the best chain";
const BOARD_BGRA: [u8; 4] = [20, 60, 120, 255];
const SURROUND_BGRA: [u8; 4] = [0, 255, 0, 255];

/// Draws a small square for each piece, in a picture a quarter of the window's size.
pub fn answer_screenshots(
    requests: Query<Entity, With<Screenshot>>,
    pieces: Query<(&BoardPiece, &Pose)>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for entity in requests {
        let size = (layout.window / 4.0).as_uvec2();
        let mut pixels = vec![SURROUND_BGRA; size.element_product() as usize];
        let mut fill = |rect: Rect, colour| {
            let [min, max] = [rect.min, rect.max].map(|it| (it / 4.0).round().as_uvec2().min(size));
            for y in min.y..max.y {
                pixels[(y * size.x + min.x) as usize..(y * size.x + max.x) as usize].fill(colour);
            }
        };
        fill(layout.board_area.inflate(4.0), BOARD_BGRA);
        for (piece, pose) in
            pieces.iter().filter(|(piece, _)| piece.location != PieceLocation::Unused)
        {
            let grey = if piece.side == Side::White { 250 } else { 5 };
            let square = Rect::from_center_size(layout.to_window(pose.position), Vec2::splat(60.0));
            fill(square, [grey, grey, grey, 255]);
        }
        let image = Image::new(
            Extent3d { width: size.x, height: size.y, ..default() },
            TextureDimension::D2,
            pixels.into_flattened(),
            TextureFormat::Bgra8UnormSrgb,
            RenderAssetUsages::MAIN_WORLD,
        );
        commands.trigger(ScreenshotCaptured { entity, image });
        commands.entity(entity).despawn();
    }
}

fn after_a_winning_chain() -> Driver {
    let mut driver = Driver::against_computer("dama", CHAIN_OF_FOUR);
    driver.app.add_systems(Last, answer_screenshots);
    driver.click("a1 c5");
    driver.settle();
    driver
}

pub fn await_clip(driver: &mut Driver) -> Arc<Clip> {
    driver.wait_until("the clip", |driver| driver.dialog() != Some(&Page::Clip(None)));
    let Some(Page::Clip(Some(clip))) = driver.dialog().cloned() else {
        panic!("{:?} is open", driver.dialog())
    };
    driver.settle();
    clip
}

fn record(driver: &mut Driver) -> Arc<Clip> {
    driver.activate(&[SAVE]);
    await_clip(driver)
}

fn start_recording_mid_chain(driver: &mut Driver) {
    driver.activate(&[SAVE]);
    driver.wait_until("the replay", |it| it.resource::<CurrentScene>().taken[Side::Black] == 4);
    driver.frames(25);
    assert!(driver.is_animating() && driver.resource::<PageStack>().is_recording_clip());
}

fn assert_shows_the_game(driver: &mut Driver) {
    driver.settle();
    assert_eq!(driver.resource::<CurrentScene>().pieces, driver.board().scene().pieces);
}

#[test]
fn the_card_records_the_board_alone_and_leaves_the_game_as_it_was() {
    let mut driver = after_a_winning_chain();
    let record_before = driver.board().session().record();
    let profile_changed = |it: &Driver| it.app.world().resource_ref::<Profile>().last_changed();
    let profile_before = profile_changed(&driver);
    driver.press(SAVE);
    let [cancel] = driver.controls("Cancel")[..] else { panic!("no Cancel button") };
    assert!(cancel.intersect(driver.resource::<Layout>().board_area).is_empty());
    let clip = await_clip(&mut driver);
    assert!(clip.file_name.starts_with("alquerque-chain-of-4-"), "{}", clip.file_name);
    assert!(driver.shows_text("Best chain: four, by White"));
    assert_eq!((driver.controls("Save").len(), driver.controls("Share").len()), (1, 0));

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(&clip.gif[..]).unwrap();
    assert_eq!([decoder.width(), decoder.height()], [400, 400]);
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    assert!(frames.len() > 30, "{} frames", frames.len());
    let (still, _) = frames[0].buffer.as_chunks::<4>();
    assert!(still.iter().all(|&[red, green, ..]| green <= red.saturating_add(12)));
    let is_black = |pixel: &&[u8; 4]| pixel[0] < 20;
    let square = (60.0 * 400.0 / driver.resource::<Layout>().board_area.width()).powi(2);
    assert_eq!((still.iter().filter(is_black).count() as f32 / square).round(), 4.0);

    driver.press("Close");
    assert_shows_the_game(&mut driver);
    assert_eq!(driver.board().session().record(), record_before);
    assert_eq!(profile_changed(&driver), profile_before);
}

#[test]
fn the_clip_is_the_same_at_any_speed_on_a_slow_machine_and_under_taps() {
    let mut driver = after_a_winning_chain();
    let usual = record(&mut driver);
    driver.key(Key::Escape);
    let settings = driver.resource::<Settings>().clone();
    let settings = Settings { speed: AnimationSpeed::Slow, ..settings };
    driver.app.world_mut().write_message(ChangeSettings(settings));
    driver.frames(5);
    start_recording_mid_chain(&mut driver);
    driver.click("c3 c3 a1");
    driver.type_text("uf");
    driver.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(700)));
    let delays = |clip: &Clip| -> Vec<u16> {
        let frames = gif::Decoder::new(&clip.gif[..]).unwrap().into_iter();
        frames.map(|frame| frame.unwrap().delay).collect()
    };
    assert_eq!(delays(&await_clip(&mut driver)), delays(&usual));
}

#[test]
fn whatever_interrupts_a_recording_the_board_goes_back_to_the_game() {
    let interruptions: [fn(&mut Driver); 4] = [
        |driver| driver.press("Cancel"),
        |driver| driver.key(Key::Escape),
        |driver| _ = driver.app.world_mut().write_message(Navigate::Back),
        |driver| _ = driver.app.world_mut().write_message(StartGame::Restart),
    ];
    let mut driver = after_a_winning_chain();
    for interrupt in interruptions {
        start_recording_mid_chain(&mut driver);
        interrupt(&mut driver);
        driver.frames(3);
        assert_shows_the_game(&mut driver);
        assert_eq!(driver.dialog(), None);
    }
    assert_eq!(driver.turns(), "");
}

#[test]
fn a_resize_starts_the_recording_again() {
    let mut driver = after_a_winning_chain();
    start_recording_mid_chain(&mut driver);
    driver.resize(360.0, 640.0);
    let clip = await_clip(&mut driver);
    let width = gif::Decoder::new(&clip.gif[..]).unwrap().width();
    assert_eq!(f32::from(width), driver.resource::<Layout>().board_area.width());
}

#[test]
fn screenshots_that_never_come_are_reported() {
    let mut driver = Driver::against_computer("dama", CHAIN_OF_FOUR);
    driver.click("a1 c5");
    driver.settle();
    driver.activate(&[SAVE]);
    driver.wait_until("the notice", |driver| matches!(driver.dialog(), Some(Page::Notice(_))));
    assert!(driver.notice().starts_with("The clip could not be recorded."));
    assert_shows_the_game(&mut driver);
}

#[test]
fn only_a_finished_game_with_a_chain_of_the_players_own_offers_a_clip() {
    let is_offered = |driver: &mut Driver| {
        driver.settle();
        let is_on_card = !driver.controls(SAVE).is_empty();
        driver.in_game_menu(&[]);
        assert_eq!(!driver.controls(SAVE).is_empty(), is_on_card);
        driver.app.world_mut().write_message(Navigate::CloseDialogs);
        driver.frames(20);
        is_on_card
    };
    let mut driver = after_a_winning_chain();
    assert!(is_offered(&mut driver));
    driver.app.world_mut().write_message(PlayCommand::Undo);
    driver.frames(3);
    assert!(!is_offered(&mut driver));

    // The computer has to take both men.
    let mut driver = Driver::against_computer("dama,captures=forced", "W:Wa4,b2,e1:Ba5");
    driver.click("b2 a2");
    driver.wait_until("the computer's chain", |driver| driver.game().history().len() == 2);
    assert_eq!(driver.game().history()[1].hops().len(), 2);
    driver.app.world_mut().write_message(GameCommand::Resign(Side::White));
    driver.frames(3);
    assert!(driver.board().session().is_over() && !is_offered(&mut driver));
}

#[test]
fn a_clip_that_the_far_player_asks_for_is_recorded_upright() {
    let mut driver = Driver::two_players("dama", CHAIN_OF_FOUR);
    driver.app.add_systems(Last, answer_screenshots);
    let settings = Settings { face_to_face: true, ..driver.resource::<Settings>().clone() };
    driver.app.world_mut().write_message(ChangeSettings(settings));
    driver.frames(3);
    driver.click("a1 c5");
    driver.settle();
    driver.press(SAVE);
    let pages = driver.resource::<PageStack>();
    assert!(pages.is_recording_clip() && !pages.is_rotated());
    await_clip(&mut driver);
    assert!(driver.resource::<PageStack>().is_rotated());
}
