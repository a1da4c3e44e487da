//! Looks at each screen of a test in every language, at every size and both extremes of text.

use std::time::Instant;

use alquerque::{
    app::shared::{BackupOffer, ChangeSettings},
    engine::Engine,
    storage::{Coaching, Settings},
    text::Language,
};
use bevy::{
    ecs::schedule::{Schedules, SingleThreadedExecutor},
    prelude::{Message, NextState},
};

use crate::{driver::Driver, fit};

const SIZES: [(f32, f32); 5] =
    [(360.0, 640.0), (640.0, 360.0), (768.0, 1024.0), (1280.0, 720.0), (1920.0, 1080.0)];
pub const LONG_NAME: &str = "Maximiliana Wolkenstein";

/// Dropping it fails the test if it has met with faults.
pub struct Walk {
    pub driver: Driver,
    faults: Vec<String>,
}

impl Walk {
    pub fn from(mut driver: Driver) -> Self {
        fit::watch(&mut driver);
        // Passing systems between threads would take a third of these long walks.
        for (_, schedule) in driver.app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        Self { driver, faults: Vec::new() }
    }

    pub fn act(&mut self, message: impl Message) {
        self.driver.app.world_mut().write_message(message);
        self.driver.frames(3);
    }

    pub fn look(&mut self, screen: &str) {
        self.driver.settle();
        self.look_while_moving(screen);
    }

    pub fn look_while_moving(&mut self, screen: &str) {
        self.driver.frames(15);
        // English comes last, since the walk knows the controls by their English names.
        let others = Language::all().iter().filter(|&it| it != Language::english());
        let languages = Vec::from_iter(others.chain([Language::english()]).map(|it| it.tag));
        for tag in languages {
            for text_percent in [140, 100] {
                let (language, settings) =
                    (Some(tag.into()), self.driver.resource::<Settings>().clone());
                self.act(ChangeSettings(Settings { text_percent, language, ..settings }));
                for (width, height) in SIZES {
                    self.driver.resize(width, height);
                    let place = format!("{screen}, {tag}, {width}×{height}, {text_percent}%");
                    let faults = fit::faults(&mut self.driver, tag == "en");
                    self.faults.extend(faults.iter().map(|fault| format!("{place}: {fault}")));
                }
            }
        }
        self.driver.resize(Driver::WINDOW.x, Driver::WINDOW.y);
    }

    /// Presses each in turn, and looks at what comes.
    pub fn through(&mut self, labels: &[&str]) {
        for label in labels {
            self.driver.activate(&[label]);
            if !["Back", "Close"].contains(label) {
                self.look(label);
            }
        }
    }

    /// A game counts only once the player has moved.
    pub fn play_a_turn(&mut self) {
        // A careless turn can lose a scene at once.
        let turn = Engine::default().hint(self.driver.game(), true, &Instant::now());
        let turn = self.driver.board().session().guided_turn().or(turn);
        self.act(ChangeSettings(Settings {
            coach: Coaching::Never,
            ..self.driver.resource::<Settings>().clone()
        }));
        self.driver.click_turn(turn.unwrap());
        self.driver.await_player();
    }

    /// A desktop's storage is persistent, so there it never comes by itself.
    pub fn offer_backup(&mut self) {
        self.driver
            .app
            .world_mut()
            .resource_mut::<NextState<BackupOffer>>()
            .set(BackupOffer::Shown);
    }

    pub fn two_named_players(choices: &[&str]) -> Self {
        let mut walk = Self::from(Driver::at_title());
        walk.driver.press_all(&["New game", "Two players", "White's name"]);
        walk.driver.type_text(LONG_NAME);
        walk.driver.activate(&[choices, &["More options", "10 + 5", "Best of"]].concat());
        walk.look("the options for two");
        walk.through(&["Start"]);
        walk
    }
}

impl Drop for Walk {
    fn drop(&mut self) {
        assert!(self.faults.is_empty() || std::thread::panicking(), "{}", self.faults.join("\n"));
    }
}
