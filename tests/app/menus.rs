//! The menus on their own, through egui_kittest.

use alquerque::{
    app::{
        Screen,
        layout::Layout,
        ui::{Gui, Menus, Request},
    },
    engine::Level,
    play::{Intent, Player, Settings, Table},
    rules::Side,
};
use bevy::math::Vec2;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::{Harness, kittest::Queryable};

pub struct State {
    pub table: Table,
    pub screen: Screen,
    pub settings: Settings,
    menus: Menus,
}

pub fn menus(width: f32, height: f32) -> Harness<'static, State> {
    let settings = Settings::default();
    let table = Table::new(settings.new_game.session(1));
    let state = State { table, screen: Screen::Title, settings, menus: Menus::default() };
    let draw = move |ui: &mut bevy_egui::egui::Ui, state: &mut State| {
        let mut gui = Gui {
            table: &state.table,
            layout: &Layout::new(Vec2::new(width, height), state.screen, false, 1.0),
            screen: state.screen,
            animating: false,
            settings: &mut state.settings,
            menus: &mut state.menus,
            library: None,
            requests: Vec::new(),
        };
        gui.draw(ui.ctx());
        for request in gui.requests {
            match request {
                Request::Play(intent) => drop(state.table.apply(intent)),
                Request::Go(screen) => state.screen = screen,
                Request::Run(_) | Request::Quit => {}
            }
        }
    };
    let mut harness = Harness::builder().with_size([width, height]).build_ui_state(draw, state);
    harness.run_steps(3);
    harness
}

pub fn press(harness: &mut Harness<State>, labels: &[&str]) {
    for label in labels {
        harness.get_all_by_label(label).last().unwrap().click_accesskit();
        harness.run_steps(3);
    }
}

fn players(harness: &Harness<State>) -> [Player; 2] {
    Side::BOTH.map(|side| harness.state().table.session().seat(side).player)
}

#[test]
fn play_and_two_players_are_one_click_each() {
    for (label, white) in [("Play", Player::Computer(Level::FIRST)), ("Two players", Player::Human)]
    {
        let mut harness = menus(360.0, 640.0);
        press(&mut harness, &[label]);
        assert_eq!(
            (harness.state().screen, players(&harness)),
            (Screen::Game, [white, Player::Human])
        );
    }
}

#[test]
fn new_game_chooses_rules_side_and_level() {
    let mut harness = menus(1280.0, 720.0);
    press(
        &mut harness,
        &[
            "New game",
            "Bell's rules",
            "White",
            "8",
            "Advanced",
            "Forbidden",
            "Not at once",
            "Start",
        ],
    );
    let rules = harness.state().table.session().game().start().rules();
    assert_eq!(rules.to_string(), "bell,captures=forced,return=not-last");
    assert_eq!(players(&harness), [Player::Human, Player::Computer(Level::LAST)]);
}

#[test]
fn the_computer_can_play_itself() {
    let mut harness = menus(1280.0, 720.0);
    press(
        &mut harness,
        &["New game", "Advanced", "Computer against computer", "8", "Start", "Pause"],
    );
    assert_eq!(players(&harness), [Player::Computer(Level::FIRST), Player::Computer(Level::LAST)]);
    assert!(harness.state().table.session().is_paused());
}

#[test]
fn resigning_and_restarting_ask_first_on_a_phone_too() {
    let mut harness = menus(360.0, 640.0);
    press(&mut harness, &["Two players"]);
    for point in ["c2", "c3"] {
        harness.state_mut().table.apply(Intent::Choose(point.parse().unwrap()));
    }
    press(
        &mut harness,
        &["Menu", "Resign", "Cancel", "Menu", "Restart", "Cancel", "Menu", "Moves"],
    );
    assert!(harness.state().table.session().is_under_way());
    assert!(harness.query_by_label("c2-c3").is_some());
    press(&mut harness, &["Close", "Menu", "Resign", "Yes, resign"]);
    assert!(harness.query_by_label("Black resigned.").is_some());
}

#[test]
fn every_control_is_a_full_sized_target_on_a_small_phone() {
    let mut harness = menus(360.0, 640.0);
    for label in [
        "Settings", "140%", "Close", "New game", "Advanced", "A friend", "Start", "Menu",
        "Players", "Done",
    ] {
        press(&mut harness, &[label]);
        for role in [Role::Button, Role::RadioButton, Role::TextInput] {
            for control in harness.query_all_by_role(role) {
                let rect = control.rect();
                assert!(
                    rect.size().min_elem() >= 43.9 && rect.left() >= 0.0 && rect.right() <= 360.0,
                    "after {label}: {control:?}"
                );
            }
        }
    }
}
