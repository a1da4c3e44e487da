//! Carries out orders, and saves after each.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    exercises,
    order::{Launch, Order, Stake},
};
use crate::{
    journey::Character,
    platform::storage::Storage,
    play::{Intent, Moment, Players, Session, Table, activity::Study},
    record::GameRecord,
    rules::{Position, Side},
    store::{Coaching, Settings, Slot, Store},
    view::{Event, Mark, Msg, Scene},
};

/// A running clock is saved each time that it passes a multiple of this.
const MILLIS_BETWEEN_SAVES: u32 = 5000;

/// Dropping it waits for what has yet to be written.
pub struct House {
    pub(super) table: Table,
    pub(super) store: Store,
    random: ChaCha8Rng,
    now: Duration,
    /// The game that the house set out by itself, until somebody touches it. It is not saved,
    /// so that merely opening a window or a link does not change what Continue opens.
    untouched: Option<GameRecord>,
    /// A friend's link that is waiting for the library to be read.
    pub(super) unchecked_link: Option<Box<GameRecord>>,
    pub(super) notices: Vec<Msg>,
}

impl House {
    /// Sets out the `given` game, or else the last one, or else a new one.
    pub fn open(storage: Box<dyn Storage>, given: Option<GameRecord>, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut store = Store::open(storage, random.random());
        let (last, choices) =
            (store.continue_game(random.random()), store.settings().new_game.clone());
        let (link, given) = match given {
            Some(record) if record.particulars.friend().is_some() => (Some(record), None),
            given => (None, given),
        };
        let given = given.and_then(|record| choices.play_on(record, random.random()).ok());
        let is_continued = given.is_none() && last.is_some();
        let session = given.or(last).unwrap_or_else(|| {
            evened(choices.with_players(Players::AgainstComputer).session(random.random()), &store)
        });
        let untouched = (!is_continued).then(|| {
            store.clear_board();
            session.record()
        });
        let mut table = Table::new(session);
        if is_continued && is_coached(table.session(), store.settings()) {
            table.recall_coach();
        }
        let (now, notices) = (Duration::ZERO, Vec::new());
        let mut house =
            Self { table, store, random, now, untouched, unchecked_link: None, notices };
        if let Some(link) = link {
            house.check_link(link.into());
        }
        house
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    /// The table's scene. Someone who has finished nothing yet is also shown their first jump.
    pub fn scene(&self) -> Scene {
        let mut scene = self.table.scene();
        if self.should_explain_huffing() {
            // One thing at a time.
            scene.marks.retain(|mark| !matches!(mark, Mark::MustCapture(_)));
        } else if self.store.profile().is_empty() && self.table.study().is_none() {
            scene.demonstration = self.table.first_jump();
        }
        if scene.demonstration.is_some() {
            // The hand would be lost among them.
            scene.marks.retain(|mark| !matches!(mark, Mark::Path(_) | Mark::Moved(_)));
        }
        scene
    }

    /// The game to continue, or else the start of the one that Play would begin.
    pub fn title_scene(&self) -> Scene {
        let (session, choices) = (self.table.session(), &self.settings().new_game);
        match session.can_continue() {
            true => Scene::of_position(session.game().position(), session.particulars().viewpoint),
            false => match self.title_encounter() {
                Some(it) => {
                    Scene::of_position(&Position::start(it.stop().rules), it.side.opponent())
                }
                None => Scene::of_position(&Position::start(choices.rules), choices.side),
            },
        }
    }

    /// Whether huffing matters now, and has never been explained.
    pub fn should_explain_huffing(&self) -> bool {
        let is_known = self.settings().knows_huffing || self.store.profile().has_solved("huffing");
        !is_known && self.table.study().is_none() && self.table.involves_huffing()
    }

    /// Whether a restart would bring back the game on the board, as it is now.
    pub fn would_continue(&self) -> bool {
        let is_undecided = self.is_opening_link() || self.table.playing().doubts_link();
        self.untouched.is_none()
            && self.store.is_saved()
            && !self.store.is_board_deleted()
            && !is_undecided
    }

    pub fn is_opening_link(&self) -> bool {
        self.unchecked_link.is_some()
    }

    /// What the player should be asked about before this launch.
    pub fn stake(&self, launch: &Launch) -> Option<Stake> {
        let session = self.table.session();
        let keeps_score = match launch {
            _ if self.store.is_board_deleted() => return None,
            // A game by link is mostly spent waiting, and its next link brings it back.
            _ if session.friend().is_some() => return None,
            Launch::Stored(slot) if self.store.slot_on_board() == Some(slot) => return None,
            Launch::Rematch => session.is_over(),
            Launch::Restart => !session.is_over(),
            _ => false,
        };
        if session.is_mid_match() && !keeps_score {
            Some(Stake::Match)
        } else {
            (session.is_under_way() && !session.is_closed()).then_some(Stake::Game)
        }
    }

    pub fn apply(&mut self, order: impl Into<Order>) -> Vec<Event> {
        let mut events = Vec::new();
        match order.into() {
            Order::Table(intent) => events = self.hand_to_table(intent),
            Order::Start(launch) => events = self.start(launch),
            Order::Prefer(settings) => *self.store.settings_mut() = *settings,
            Order::ReadLibrary => self.store.read_library(),
            Order::CatchUp => self.catch_up(),
            Order::Replay(slot) => events = self.replay(&slot).unwrap_or_default(),
            Order::Delete(slot) => events = self.delete(&slot),
            Order::Restore(backup) => self.store.restore(*backup),
        }
        self.keep();
        events.extend(self.pump());
        events
    }

    /// Brings the clocks and the store up to this moment.
    pub fn tick(&mut self, moment: Moment) -> Vec<Event> {
        let coarse_clock = |table: &Table| {
            let left = |side| table.session().clock().map(|clock| clock.millis_left(side));
            let rough =
                Side::BOTH.map(|side| left(side).map(|it| it.div_ceil(MILLIS_BETWEEN_SAVES)));
            (rough, table.playing().on_the_clock().is_some())
        };
        let before = coarse_clock(&self.table);
        let mut events = self.table.tick(moment);
        if coarse_clock(&self.table) != before {
            self.keep();
        }
        self.now = moment.now;
        events.extend(self.pump());
        events
    }

    /// What storage has read is acted on at once, before anything can make it stale.
    fn pump(&mut self) -> Vec<Event> {
        self.store.pump(self.now);
        let events = self.sort_mail();
        if !events.is_empty() {
            self.keep();
            self.store.pump(self.now);
        }
        events
    }

    /// When the house next needs a tick: a clock shows another second, or a failed write is due.
    pub fn next_tick(&self) -> Option<Duration> {
        let running = self.table.playing().on_the_clock().zip(self.table.session().clock());
        let to_next_second =
            running.map(|(side, clock)| clock.millis_left(side).saturating_sub(1) % 1000 + 1);
        let second = to_next_second.map(|millis| self.now + Duration::from_millis(millis.into()));
        second.into_iter().chain(self.store.next_try()).min()
    }

    /// What the player has to be told.
    pub fn take_notices(&mut self) -> Vec<Msg> {
        [std::mem::take(&mut self.notices), self.store.take_notices()].concat()
    }

    fn hand_to_table(&mut self, intent: Intent) -> Vec<Event> {
        let is_engines = matches!(intent, Intent::Engine(_));
        let before = self.table.session().particulars().clone();
        self.table.set_coaching(is_coached(self.table.session(), self.settings()));
        let events = self.table.apply(intent);
        let session = self.table.session();
        if let Some(untouched) = self.untouched.as_mut().filter(|_| is_engines) {
            *untouched = session.record();
        }
        self.store.settings_mut().new_game.remember(&before, session.particulars());
        if let Some(Study::Exercise(exercise)) = self.table.study() {
            for deed in exercises::deeds(exercise, self.store.profile()) {
                self.store.note(deed);
            }
        }
        events
    }

    fn keep(&mut self) {
        let session = self.table.session();
        self.untouched.take_if(|untouched| *untouched != session.record());
        if self.untouched.is_none() {
            self.store.keep(session);
        }
    }

    /// The player may have been told that it stays in the library.
    pub(super) fn keep_if_begun(&mut self) {
        if self.table.session().has_begun() {
            self.store.keep(self.table.session());
        }
    }

    pub(super) fn put_on_table(&mut self, session: Session) -> Vec<Event> {
        self.untouched = None;
        self.table.start(session)
    }

    fn start(&mut self, launch: Launch) -> Vec<Event> {
        self.keep_if_begun();
        let session = match launch {
            Launch::Given(link) if link.particulars.friend().is_some() => {
                self.check_link(link);
                None
            }
            Launch::Stored(slot) => {
                let game = self.store.library().and_then(|library| library.game(&slot)).cloned();
                let mut session = game.and_then(|game| self.store.take_up(&game));
                if let Some(session) = &mut session {
                    session.close();
                }
                session
            }
            launch => {
                let session = self.set_up(launch).inspect(|_| self.store.clear_board());
                session.map(|session| evened(session, &self.store))
            }
        };
        session.map(|session| self.put_on_table(session)).unwrap_or_default()
    }

    fn set_up(&mut self, launch: Launch) -> Option<Session> {
        let (random, session) = (self.random.random(), self.table.session());
        let choices = &mut self.store.settings_mut().new_game;
        let from_outside = match launch {
            Launch::New(chosen) => {
                *choices = *chosen;
                return Some(choices.session(random));
            }
            Launch::Quick(players) => return Some(choices.with_players(players).session(random)),
            Launch::Encounter(opponent) => {
                let session = Session::encounter(opponent, choices.assist, random);
                let stars = &self.store.profile().honours().stars;
                return stars.may_meet(opponent).then_some(session);
            }
            Launch::Restart => return Some(session.restarted(random)),
            Launch::Rematch => return Some(session.rematch(random)),
            Launch::Retry(_) if session.friend().is_some() => return None,
            Launch::Retry(turns) => return Some(session.retried(turns, random)),
            Launch::NextLevel => {
                choices.level = session.next_level()?;
                return session.promoted(random);
            }
            Launch::Stored(_) => return None,
            Launch::PlayOn => {
                let shown = self.table.activity().game_shown();
                if let Some(Study::Review(review)) = self.table.study()
                    && let Some(earlier) = review.against_computer()
                {
                    return Some(Session::taken_up(shown, earlier, random));
                }
                choices.play_on(GameRecord::given(&shown, Default::default()), random)
            }
            Launch::Given(record) => choices.play_on(*record, random),
            Launch::File(record) => choices.look_at(*record),
        };
        from_outside.map_err(|error| self.notices.push(Msg::CannotOpen.then(error.into()))).ok()
    }

    fn replay(&mut self, slot: &Slot) -> Option<Vec<Event>> {
        let game = self.store.library()?.game(slot)?.clone();
        let session = self.store.restore_session(&game)?;
        Some(self.table.replay(session.game().clone(), game.record.particulars))
    }

    /// A deleted game leaves the board too, or the next save would bring it back.
    fn delete(&mut self, slot: &Slot) -> Vec<Event> {
        let is_on_board = self.store.slot_on_board() == Some(slot);
        self.store.delete(slot);
        if !is_on_board {
            return Vec::new();
        }
        let choices = self.settings().new_game.with_players(Players::AgainstComputer);
        let session = evened(choices.session(self.random.random()), &self.store);
        self.store.clear_board();
        self.untouched = Some(session.record());
        self.table.start(session)
    }
}

fn is_coached(session: &Session, settings: &Settings) -> bool {
    match settings.coach {
        Coaching::FirstStop => session.opponent().is_some_and(|it| it.stop().index() == 0),
        coaching => coaching == Coaching::Always,
    }
}

/// An even match that is about to start takes the player's latest rating.
fn evened(session: Session, store: &Store) -> Session {
    if session.game().history().is_empty() && matches!(session.rival(), Some(Character::Even(_))) {
        let preset = session.game().start().rules().nearest_preset();
        return session.evened(store.profile().honours().rating(preset).strength());
    }
    session
}

impl Drop for House {
    fn drop(&mut self) {
        self.keep();
        self.store.flush();
    }
}
