//! Which table is on screen: on the journey, in free play, and when one cannot be had.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    task::Poll,
};

use alquerque::{
    app::shared::{ChangeSettings, CurrentTable, Downloads, Navigate},
    game::GameMode,
    journey, platform,
    start::StartGame,
    storage::Settings,
};

use crate::{
    driver::Driver,
    travellers::{opponent, traveller},
};

pub fn table(driver: &Driver) -> &'static str {
    driver.resource::<CurrentTable>().theme.id
}

pub fn start(driver: &mut Driver, game: StartGame) {
    driver.app.world_mut().write_message(Navigate::CloseDialogs);
    driver.app.world_mut().write_message(game);
    driver.frames(5);
    driver.await_player();
}

#[test]
fn a_journey_game_is_played_on_its_stops_table_unless_plain_is_chosen() {
    let own = ["comoros", "andalus", "england", "bengal", "sri-lanka", "zuni"];
    for (chosen, tables) in [("Comoros", own), ("Plain", ["plain"; 6])] {
        let mut driver = traveller(20, &format!(r#""theme": "{chosen}""#), |_| {});
        for (stop, expected) in journey::stops().iter().zip(tables) {
            start(&mut driver, StartGame::Encounter(&stop.opponents[0]));
            assert_eq!(table(&driver), expected);
        }
        start(&mut driver, StartGame::Quick(GameMode::TwoHumans));
        assert_eq!(table(&driver), chosen.to_lowercase());
    }
}

#[test]
fn the_title_shows_the_place_that_has_been_reached() {
    for (wins, expected) in [(0, "comoros"), (9, "england"), (13, "bengal"), (24, "zuni")] {
        assert_eq!(table(&traveller(wins, "", |_| {})), expected);
    }
}

#[test]
fn a_table_that_is_unknown_or_not_won_gives_way_to_the_default_and_keeps_its_name() {
    for name in ["Neon", "Zuni"] {
        let mut driver = traveller(4, &format!(r#""theme": "{name}""#), |_| {});
        start(&mut driver, StartGame::Quick(GameMode::TwoHumans));
        assert_eq!(table(&driver), "andalus");
        let settings = Settings { volume: 2, ..driver.resource::<Settings>().clone() };
        driver.app.world_mut().write_message(ChangeSettings(settings));
        driver.activate(&["Menu", "Settings", "Collection", "Pieces", "Plain counters"]);
        let driver = driver.restart();
        let settings = driver.resource::<Settings>();
        assert_eq!((&*settings.theme, settings.volume), (name, 2));
        assert_eq!(settings.pieces.as_deref(), Some("Plain"));
    }
}

#[test]
fn the_game_goes_on_while_its_table_cannot_be_downloaded() {
    let mut driver = traveller(5, "", |app| {
        app.insert_resource(Downloads::new(|_| Poll::Ready(Err("offline".into()))));
    });
    let before = table(&driver);
    driver.app.world_mut().write_message(StartGame::Encounter(opponent("gardener")));
    driver.frames(5);
    let notice = "The Oak table could not be downloaded (offline). The game goes on at this one.";
    assert_eq!(driver.notice(), notice);
    driver.activate(&["OK"]);
    driver.await_player();
    let turns = driver.turns();
    driver.click_turn(driver.game().turns()[0]);
    driver.await_player();
    assert_ne!(driver.turns(), turns);
    assert_eq!((table(&driver), driver.dialog()), (before, None));

    driver.app.insert_resource(Downloads::new(platform::fetch_extra));
    driver.frames(2);
    assert_eq!(table(&driver), "england");
}

#[test]
fn a_failure_on_the_map_is_not_reported_once_the_table_has_arrived() {
    static IS_ONLINE: AtomicBool = AtomicBool::new(false);
    let mut driver = traveller(5, "", |app| {
        app.insert_resource(Downloads::new(|name| {
            if IS_ONLINE.load(Ordering::Relaxed) {
                platform::fetch_extra(name)
            } else {
                Poll::Ready(Err("offline".into()))
            }
        }));
    });
    driver.activate(&["The journey", "England", "Gardener"]);
    assert_eq!(table(&driver), "andalus");
    IS_ONLINE.store(true, Ordering::Relaxed);
    driver.activate(&["Start"]);
    driver.frames(5);
    assert_eq!((table(&driver), driver.dialog()), ("england", None));
}
