//! The journey's map, and the prizes that its stops give.

use alquerque::{
    app::shared::{CurrentTable, Page},
    game::{GameCommand, GameMode},
    journey,
    progress::{Prize, Profile},
    start::StartGame,
    storage::Settings,
};
use bevy::prelude::{Rect, Vec2};
use tempfile::TempDir;

use crate::{
    driver::Driver,
    tables::{start, table},
    travellers::{opponent, traveller, write_profile},
};

fn owned(driver: &Driver) -> Vec<String> {
    let stars = &driver.resource::<Profile>().achievements().stars;
    let name = |prize| match prize {
        Prize::Table(theme) => format!("{} table", theme.id),
        Prize::Pieces(set) => set.stored_name(),
    };
    Prize::all().filter(|prize| prize.is_owned(stars)).map(name).collect()
}

#[test]
fn prizes_are_derived_from_the_games_of_an_earlier_release() {
    let for_all = ["comoros table", "andalus table", "plain table", "Plain"];
    assert_eq!(owned(&Driver::at_title()), for_all);
    let with = |wins, has_every_star| {
        let home = TempDir::new().unwrap();
        write_profile(home.path(), wins, has_every_star);
        let mut prizes = owned(&Driver::with_plugin(None, home, |_| {}));
        prizes.retain(|prize| !for_all.contains(&prize.as_str()));
        prizes
    };
    assert_eq!(with(3, true), [""; 0]);
    assert_eq!(with(4, true), ["Comoros", "Comoros-fine"]);
    assert_eq!(with(15, false), ["england table", "Comoros", "Andalus", "England"]);
}

#[test]
fn a_champion_is_presented_with_the_table_and_can_use_it_in_free_play() {
    let mut driver = traveller(11, r#""coach": "Never""#, |_| {});
    driver.activate(&["The journey", "England", "Clockmaker"]);
    assert!(driver.shows_text("At stake · Table: Oak"));
    driver.activate(&["Start"]);
    driver.await_player();
    driver.click_turn(driver.game().turns()[0]);
    driver.await_player();
    driver.app.world_mut().write_message(GameCommand::Resign(opponent("clockmaker").side));
    driver.frames(3);
    driver.settle();
    driver.activate(&["Your prize"]);
    assert!(driver.shows_text("Table: Oak") && driver.shows_text("Pieces: Boxwood and ebony"));
    driver.activate(&["Use in free play"]);
    start(&mut driver, StartGame::Quick(GameMode::TwoHumans));
    assert_eq!(table(&driver), "england");
}

#[test]
fn the_collection_chooses_what_is_won_and_leads_to_the_rest() {
    let mut driver = traveller(12, "", |_| {});
    start(&mut driver, StartGame::Quick(GameMode::TwoHumans));
    driver.activate(&["Menu", "Settings", "Collection", "Plain", "Pieces", "Boxwood and ebony"]);
    let shown = driver.resource::<CurrentTable>();
    assert_eq!((shown.theme.id, shown.pieces.theme.id), ("plain", "england"));

    driver.activate(&["Tables", "Granite"]);
    assert_eq!(driver.dialog(), Some(&Page::Journey(opponent("drummer").stop())));
    assert_eq!(driver.resource::<Settings>().theme, "Plain");
}

#[test]
fn the_marker_travels_once_to_a_stop_that_has_opened() {
    let mut driver = traveller(3, "", |_| {});
    let marker = |driver: &Driver| driver.resource::<Settings>().marker_stop;
    driver.activate(&["The journey"]);
    driver.frames(50);
    assert_eq!(marker(&driver), 0);
    driver.frames(100);
    assert_eq!(marker(&driver), 1);
    assert_eq!(marker(&driver.restart()), 1);
}

#[test]
fn the_next_opponent_can_be_pressed_on_a_small_phone_with_large_text() {
    for wins in [0, 6, 19] {
        let mut driver = traveller(wins, r#""text_percent": 140"#, |_| {});
        driver.resize(360.0, 640.0);
        driver.activate(&["The journey"]);
        driver.frames(30);
        let window = Rect::from_corners(Vec2::ZERO, Vec2::new(360.0, 640.0));
        let play = driver.controls("Play")[0];
        assert_eq!(window.intersect(play), play);
        driver.press("Play");
        let next = journey::opponents().nth(wins).unwrap();
        assert_eq!(driver.dialog(), Some(&Page::Encounter(next)));
        driver.press("Start");
        assert_eq!(driver.board().session().journey_opponent(), Some(next));
    }
}
