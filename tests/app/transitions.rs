//! Pages come and go, and buttons give. Only the painting moves, and the board stays put.

use alquerque::{
    app::shared::{ChangeSettings, CurrentScene, Navigate, Page, layout::Layout},
    storage::{MotionPreference, Settings},
};
use bevy::{input::ButtonState, prelude::*, window::RequestRedraw};
use bevy_egui::egui::{Pos2, Shape, epaint::TextShape};

use crate::{driver::Driver, fit};

/// 200 ms.
const TRANSITION_FRAMES: usize = 10;

pub fn change_settings(driver: &mut Driver, change: impl FnOnce(&mut Settings)) {
    let mut settings = driver.resource::<Settings>().clone();
    change(&mut settings);
    driver.app.world_mut().write_message(ChangeSettings(settings));
    driver.frames(5);
}

/// The topmost painting of this text.
pub fn painted_text(driver: &Driver, text: &str) -> Option<TextShape> {
    let texts = fit::painted(driver).filter_map(|shape| match shape {
        Shape::Text(shape) if shape.galley.text() == text => Some(shape.clone()),
        _ => None,
    });
    texts.last()
}

pub fn is_idle(driver: &Driver) -> bool {
    driver.resource::<Messages<RequestRedraw>>().is_empty()
}

fn game() -> Driver {
    let mut driver = Driver::two_players("dama", "W:Wa1,b1:Bd5,e5");
    fit::watch(&mut driver);
    driver.frames(30);
    driver
}

fn navigate(driver: &mut Driver, navigate: Navigate) {
    driver.app.world_mut().write_message(navigate);
    driver.frames(1);
}

/// Where the text is painted, and its opacity, in this frame and those of a transition.
fn follow(driver: &mut Driver, text: &str) -> Vec<(Pos2, f32)> {
    let mut track = Vec::new();
    for _ in 0..=TRANSITION_FRAMES {
        track.extend(painted_text(driver, text).map(|it| (it.pos, it.opacity_factor)));
        driver.frames(1);
    }
    track
}

/// Ends with the first frame of the page that the control opens.
fn click(driver: &mut Driver, label: &str) -> Pos2 {
    let centre = driver.controls(label)[0].center();
    driver.click_at(centre);
    driver.frames(1);
    Pos2::new(centre.x, centre.y)
}

fn dimming(driver: &Driver) -> u8 {
    let window = driver.resource::<Layout>().window;
    let alphas = fit::painted(driver).filter_map(|shape| match shape {
        Shape::Rect(shape) if shape.rect.width() == window.x => Some(shape.fill.a()),
        _ => None,
    });
    alphas.max().unwrap_or(0)
}

#[test]
fn a_dialog_grows_from_its_button_and_goes_back_there() {
    let mut driver = game();
    let button = click(&mut driver, "Menu");
    let first_frame = driver.controls("Settings");
    let track = follow(&mut driver, "Settings");
    assert_eq!(driver.controls("Settings"), first_frame);
    let (rest, opacity) = track[TRANSITION_FRAMES];
    assert_eq!((track[0].1, opacity), (0.0, 1.0));
    assert!(track[7].1 < 1.0, "the transition takes less than 150 ms");
    assert!(track[0].0.distance(button) < rest.distance(button) - 20.0);

    navigate(&mut driver, Navigate::Back);
    assert!(driver.controls("Settings").is_empty());
    let track = follow(&mut driver, "Settings");
    let (last, opacity) = track[track.len() - 1];
    assert_eq!(track[0], (rest, 1.0));
    assert!(opacity < 0.1 && last.distance(button) < rest.distance(button) - 20.0);
    driver.frames(20);
    assert!(painted_text(&driver, "Settings").is_none() && is_idle(&driver));
}

#[test]
fn a_phones_sheet_rises_and_takes_a_press_on_its_way() {
    let mut driver = game();
    driver.resize(360.0, 640.0);
    click(&mut driver, "Menu");
    assert!(painted_text(&driver, "Settings").unwrap().pos.y > 640.0);
    let target = driver.controls("Settings")[0];
    driver.click_at(target.center());
    assert!(painted_text(&driver, "Settings").unwrap().pos.y > target.max.y);
    driver.frames(1);
    assert_eq!(driver.dialog(), Some(&Page::Settings));
}

#[test]
fn nested_pages_move_in_the_reading_direction_over_a_steady_backdrop() {
    for (language, ahead) in [("en", 1.0), ("ar", -1.0)] {
        let mut driver = game();
        change_settings(&mut driver, |settings| settings.language = Some(language.into()));
        navigate(&mut driver, Navigate::Open(Page::Menu));
        driver.frames(3);
        assert!((1..150).contains(&dimming(&driver)));
        driver.frames(TRANSITION_FRAMES);
        let last_text = |driver: &Driver| {
            let texts = fit::painted(driver).filter_map(|shape| match shape {
                Shape::Text(text) => Some(text.pos),
                _ => None,
            });
            texts.last().unwrap()
        };
        for (step, side) in [(Navigate::Open(Page::ThisGame), ahead), (Navigate::Back, -ahead)] {
            navigate(&mut driver, step);
            let start = last_text(&driver);
            for _ in 0..TRANSITION_FRAMES {
                assert_eq!(dimming(&driver), 150);
                driver.frames(1);
            }
            let offset = start - last_text(&driver);
            assert!(side * offset.x > 20.0 && offset.y == 0.0, "{language}: {offset}");
        }
    }
}

#[test]
fn the_far_players_dialog_stays_upside_down_as_it_goes() {
    let mut driver = game();
    change_settings(&mut driver, |settings| settings.face_to_face = true);
    driver.press_nth("Menu", 0);
    let laid_out = painted_text(&driver, "Settings").unwrap().pos;
    navigate(&mut driver, Navigate::Back);
    let leaving = painted_text(&driver, "Settings").unwrap();
    let window = Driver::WINDOW;
    assert!(leaving.pos.distance(Pos2::new(window.x, window.y) - laid_out.to_vec2()) < 0.1);
    assert_eq!(leaving.angle, std::f32::consts::PI);
}

#[test]
fn a_leaving_pages_text_stays_legible_when_the_next_page_adds_a_font() {
    let mut driver = game();
    navigate(&mut driver, Navigate::Open(Page::Menu));
    driver.frames(TRANSITION_FRAMES);
    let glyph_places = |driver: &Driver| -> Vec<Pos2> {
        let text = painted_text(driver, "This game").unwrap();
        text.galley.rows[0].visuals.mesh.vertices.iter().map(|vertex| vertex.uv).collect()
    };
    let before = glyph_places(&driver);
    // This page names a language in Arabic, and egui rebuilds its atlas for that font.
    navigate(&mut driver, Navigate::Open(Page::Settings));
    driver.frames(3);
    let after = glyph_places(&driver);
    assert!(after.len() == before.len() && after != before);
}

#[test]
fn screens_cross_fade() {
    let mut driver = game();
    navigate(&mut driver, Navigate::Open(Page::Title));
    driver.frames(3);
    for text in ["Undo", "New game"] {
        let opacity = painted_text(&driver, text).unwrap().opacity_factor;
        assert!(0.0 < opacity && opacity < 1.0, "{text}: {opacity}");
    }
    assert!(driver.controls("Undo").is_empty());
    driver.frames(TRANSITION_FRAMES);
    assert!(painted_text(&driver, "Undo").is_none());
}

#[test]
fn with_reduced_motion_pages_only_fade() {
    for (width, height) in [(360.0, 640.0), (1280.0, 720.0)] {
        let mut driver = game();
        driver.resize(width, height);
        change_settings(&mut driver, |settings| settings.motion = MotionPreference::Reduced);
        click(&mut driver, "Menu");
        let mut track = follow(&mut driver, "Settings");
        navigate(&mut driver, Navigate::Open(Page::ThisGame));
        track.extend(follow(&mut driver, "Settings"));
        assert!(track.len() > 15 && track.iter().all(|it| it.0 == track[0].0), "{track:?}");
    }
}

#[test]
fn a_button_gives_under_a_press_and_under_the_quickest_tap() {
    let mut driver = game();
    let width = |driver: &Driver| painted_text(driver, "Hint").unwrap().galley.size().x;
    let at_rest = width(&driver);
    let hint = driver.controls("Hint")[0];
    driver.move_mouse(hint.center());
    driver.mouse_button(ButtonState::Pressed);
    driver.frames(20);
    assert!(width(&driver) < at_rest && is_idle(&driver));
    assert_eq!(driver.controls("Hint"), [hint]);
    driver.move_mouse(Vec2::ZERO);
    driver.mouse_button(ButtonState::Released);
    driver.frames(20);
    assert_eq!(width(&driver), at_rest);

    let mut driver = Driver::at_title();
    fit::watch(&mut driver);
    driver.frames(1);
    let width = |driver: &Driver| painted_text(driver, "New game").unwrap().galley.size().x;
    let at_rest = width(&driver);
    let tile = driver.controls("New game")[0].center();
    driver.move_mouse(tile);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let button = MouseButton::Left;
        driver.send(bevy::input::mouse::MouseButtonInput { button, state, window: driver.window });
    }
    driver.frames(1);
    assert!(width(&driver) < at_rest);
}

#[test]
fn no_dialog_moves_the_board_or_interrupts_a_chain() {
    let rules = alquerque::rules::Preset::SholoGuti.rules();
    let journey = Page::Journey(&alquerque::journey::stops()[0]);
    let pages =
        [Page::Menu, Page::Players, Page::Moves, Page::Settings, Page::Rules(rules), journey];
    let mut driver = Driver::two_players("dama", "W:Wa1:Ba2,b3,d3,d4,a5");
    driver.click("a1 c5");
    let layout = *driver.resource::<Layout>();
    let pieces = driver.resource::<CurrentScene>().pieces.clone();
    for page in pages {
        navigate(&mut driver, Navigate::Open(page));
        driver.frames(2);
        assert!(driver.is_animating());
        assert_eq!(*driver.resource::<Layout>(), layout);
        assert_eq!(driver.resource::<CurrentScene>().pieces, pieces);
    }
}

#[test]
fn new_seating_and_a_new_text_size_move_the_board_only_once_the_dialog_has_closed() {
    let changes: [fn(&mut Settings); 2] =
        [|settings| settings.face_to_face = true, |settings| settings.text_percent = 140];
    for change in changes {
        let mut driver = game();
        driver.resize(360.0, 640.0);
        let layout = *driver.resource::<Layout>();
        navigate(&mut driver, Navigate::Open(Page::Settings));
        change_settings(&mut driver, change);
        assert_eq!(*driver.resource::<Layout>(), layout);
        navigate(&mut driver, Navigate::CloseDialogs);
        assert_ne!(driver.resource::<Layout>().board_area, layout.board_area);
    }
}
