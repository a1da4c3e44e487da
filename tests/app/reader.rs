//! The outline that screen readers get, and what they can do with it.

use alquerque::{
    app::{
        access::{AccessTree, build_access_tree},
        shared::Page,
    },
    storage::Store,
};
use bevy::{a11y::ActionRequest, ecs::system::RunSystemOnce, input::keyboard::Key};
use bevy_egui::egui::accesskit::{self, Action, Node, NodeId, Role};

use crate::driver::Driver;

fn read(driver: &mut Driver) -> AccessTree {
    driver.app.world_mut().run_system_once(build_access_tree).unwrap()
}

fn find(driver: &mut Driver, start: &str) -> (NodeId, Node) {
    let AccessTree { points, widgets: parts, .. } = read(driver);
    let is_it = |node: &Node| {
        node.role() != Role::Heading && node.label().is_some_and(|it| it.starts_with(start))
    };
    points
        .into_iter()
        .chain(parts)
        .find(|(_, it)| is_it(it))
        .unwrap_or_else(|| panic!("no {start}"))
}

fn ask(driver: &mut Driver, action: Action, start: &str) {
    let (target_node, target_tree) = (find(driver, start).0, accesskit::TreeId::ROOT);
    let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
    driver.app.world_mut().write_message(ActionRequest(request));
    driver.frames(5);
}

#[test]
fn every_point_of_every_board_is_there_from_the_top_left() {
    for (rules, position, count) in [("dama", "W:Wa1:Be5", 25), ("peralikatuma", "W:Wc1:Bg9", 49)] {
        let points = read(&mut Driver::against_computer(rules, position)).points;
        let corners = Vec::from_iter(points.iter().map(|(_, it)| it.bounds().unwrap().origin()));
        assert_eq!(points.len(), count);
        assert!(corners.is_sorted_by_key(|it| (it.y.round() as i32, it.x as i32)), "{corners:?}");
    }
}

#[test]
fn a_dialog_hides_all_that_is_behind_it() {
    let mut driver = Driver::against_computer("dama", "W:Wa1:Be5");
    ask(&mut driver, Action::Click, "Menu");
    let AccessTree { dialog, points, widgets: parts, .. } = read(&mut driver);
    assert_eq!((&*dialog.unwrap().1, points.len()), ("Menu", 0));
    assert!(parts.iter().all(|(_, node)| node.label() != Some("Undo")));
    assert_eq!(find(&mut driver, "Home").1.description(), Some("Library and daily puzzle"));
    ask(&mut driver, Action::Click, "Settings");
    assert_eq!(driver.dialog(), Some(&Page::Settings));
    assert_eq!(find(&mut driver, "Fast").1.description(), Some("Speed"));
}

#[test]
fn a_long_list_is_walked_to_its_end_and_back() {
    let mut driver = Driver::at_title();
    driver.drop_file(&String::from_iter((1..=30).map(|it| format!("[White \"{it}\"] c2-c3 *\n"))));
    for number in (1..=30).chain((1..30).rev()) {
        ask(&mut driver, Action::Focus, &format!("{number} – "));
    }
    assert_eq!(read(&mut driver).focus, Some(find(&mut driver, "1 – ").0));
}

#[test]
fn the_focus_goes_between_the_buttons_and_the_board_and_a_turn_is_played() {
    let mut driver = Driver::two_players("dama", "W:Wa1:Bd5,e5");
    for start in ["Menu", "a1, White man, can move"] {
        ask(&mut driver, Action::Focus, start);
        assert_eq!(read(&mut driver).focus, Some(find(&mut driver, start).0));
    }
    driver.key(Key::ArrowRight);
    assert_eq!(read(&mut driver).focus, Some(find(&mut driver, "b1, empty").0));
    ask(&mut driver, Action::Click, "a1");
    ask(&mut driver, Action::Click, "b2, empty, step here");
    // A move is announced only once another thread has saved it.
    driver.wait_until("the save", |driver| driver.app.world().resource::<Store>().is_move_saved());
    let status = read(&mut driver).status;
    assert!(status.starts_with("White played a1-b2. Black to move."), "{status}");
    ask(&mut driver, Action::Blur, "b1");
    assert_eq!(read(&mut driver).focus, None);
}
