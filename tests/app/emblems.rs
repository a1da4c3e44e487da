//! The computer's emblem at its seat: how it reacts, and how it speaks.

use alquerque::{app::shared::layout::Layout, start::StartGame};
use bevy::prelude::{Rect, Vec2};
use bevy_egui::egui::{Shape, epaint::Vertex};

use crate::{
    driver::Driver,
    fit,
    tables::start,
    travellers::{opponent, traveller},
};

fn watched(position: &str) -> Driver {
    let mut driver = Driver::against_computer("dama", position);
    fit::watch(&mut driver);
    driver.frames(1);
    driver
}

/// The corners of the first picture that is painted at the far seat: upper left and right, and then
/// lower left and right.
fn emblem(driver: &Driver) -> [Vertex; 4] {
    let layout = driver.resource::<Layout>();
    let place = layout.seat_rects(layout.far_seat).medallion;
    let corners = fit::painted(driver).find_map(|shape| {
        let Shape::Mesh(mesh) = shape else { return None };
        let centre = mesh.calc_bounds().center() * layout.zoom;
        let corners = mesh.vertices.as_slice().try_into().ok()?;
        place.contains(Vec2::new(centre.x, centre.y)).then_some(corners)
    });
    corners.unwrap()
}

/// The emblem's width, and the angle of its upper edge, in each frame until the board is still.
fn poses(driver: &mut Driver) -> Vec<(f32, f32)> {
    let mut poses = Vec::new();
    let mut still_frames = 0;
    while still_frames < 60 {
        let [left, right, ..] = emblem(driver).map(|vertex| vertex.pos);
        poses.push((left.distance(right), (right - left).angle()));
        driver.frames(1);
        let is_busy = driver.is_animating() || driver.board().engine.awaited_reply().is_some();
        still_frames = if is_busy { 0 } else { still_frames + 1 };
    }
    poses
}

#[test]
fn it_starts_at_a_chain_and_droops_when_it_has_lost() {
    let mut driver = watched("W:Wa1,e1:Ba2,b3");
    let at_rest = emblem(&driver);
    driver.click("a1 c3");
    let poses = poses(&mut driver);
    assert!(poses.iter().any(|&(_, angle)| angle < -0.05), "{poses:?}");
    assert!(poses.last().unwrap().1 > 0.3, "{poses:?}");
    assert!(emblem(&driver)[0].color.r() < at_rest[0].color.r());
}

#[test]
fn it_thinks_preens_after_its_own_chain_and_bows_when_it_has_won() {
    let mut driver = watched("W:Wa4,b2:Ba5");
    driver.click("b2 b3");
    let poses = poses(&mut driver);
    assert!(driver.board().session().is_over(), "{}", driver.turns());
    let &(width, angle) = poses.last().unwrap();
    assert!(poses[..20].iter().any(|&(_, angle)| angle < -0.05), "{poses:?}");
    assert!(poses.iter().any(|&(it, _)| it > 1.1 * width), "{poses:?}");
    assert!(angle.abs() < 0.01);
}

#[test]
fn a_remark_neither_covers_the_board_nor_moves_it() {
    let mut driver = traveller(0, r#""text_percent": 140"#, |_| {});
    fit::watch(&mut driver);
    start(&mut driver, StartGame::Encounter(opponent("vanilla-grower")));
    let mut silent = traveller(0, r#""text_percent": 140, "remarks": false"#, |_| {});
    fit::watch(&mut silent);
    start(&mut silent, StartGame::Encounter(opponent("vanilla-grower")));
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (1280.0, 720.0)] {
        let [with, without] = [&mut driver, &mut silent].map(|driver| {
            driver.resize(width, height);
            let layout = *driver.resource::<Layout>();
            let rects = fit::painted(driver).filter_map(|shape| match shape {
                Shape::Rect(it) => Some(it.rect * layout.zoom),
                _ => None,
            });
            let rects = rects.map(|it| Rect::new(it.min.x, it.min.y, it.max.x, it.max.y));
            (layout.board(), Vec::from_iter(rects))
        });
        assert_eq!(with.0, without.0);
        let bubbles = Vec::from_iter(with.1.iter().filter(|it| !without.1.contains(it)));
        assert_eq!(bubbles.len(), 1, "{width}");
        assert!(bubbles[0].intersect(with.0).is_empty(), "{width}");
    }
}
