//! The player's own game.

mod by_link;
mod consent;
mod consulting;
mod wording;

use super::{
    coach::Coach,
    contract::{Activity, Question},
    inquest::Inquest,
    mailbox::{Handover, Mailbox},
};
use crate::{
    engine::{Answer, Failure},
    play::{
        entry::Entry,
        hand::{Hand, Hint, Touch},
        lookback::Lookback,
        session::Session,
        showing::Showing,
        stopwatch::{Moment, Stopwatch},
    },
    record::Seat,
    rules::{Game, Illegal, Side, Turn},
    view::{Event, Mark, Msg, Narration, Scene, Timeline},
};

#[derive(Clone, Debug)]
pub struct Playing {
    session: Session,
    hand: Hand,
    lookback: Lookback,
    stopwatch: Stopwatch,
    is_covered: bool,
    pub(in crate::play) is_clock_covered: bool,
    /// Whether the game's ending has had its fanfare.
    is_concluded: bool,
    /// How many turns the game had when it was put on the board.
    turns_at_opening: usize,
    inquest: Inquest,
    coach: Coach,
    mailbox: Mailbox,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameIntent {
    Pause(bool),
    SetSeat(Side, Seat),
    /// This side wants undo to need consent, or to be free.
    AskBeforeUndo(Side, bool),
    Resign(Side),
    OfferDraw(Side),
    /// Undo, where it is known who pressed it.
    AskUndo(Side),
    /// Redo, where it is known who pressed it.
    AskRedo(Side),
    /// Between two people.
    AskRestart(Side),
    /// To an offer.
    Answer(bool),
    WithdrawOffer,
    /// To the coach. Undo takes its advice.
    PlayOn,
    /// What the coach has warned of, or else the friend's last turn.
    ShowAgain,
    /// A link to the friend is being made.
    Seal,
    /// The player has cancelled sending that link.
    Unseal,
    /// That link has left the game.
    Delivered(Handover),
    /// Whether a doubtful link is to be believed.
    TrustLink(bool),
    /// Whether the link that brought the game here was the player's own.
    ConfirmSide {
        is_own_link: bool,
    },
}

impl Playing {
    pub(in crate::play) fn new(session: Session) -> Self {
        Self {
            hand: empty_hand(&session),
            lookback: Lookback::default(),
            stopwatch: Stopwatch::default(),
            is_covered: false,
            is_clock_covered: false,
            is_concluded: session.is_over(),
            turns_at_opening: session.game().history().len(),
            inquest: Inquest::open(&session),
            coach: Coach::default(),
            mailbox: Mailbox::default(),
            session,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// For what storage has to tell the game: its match, or a result that it has had elsewhere.
    pub(in crate::play) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn inquest(&self) -> Inquest {
        self.inquest
    }

    /// What the coach says, while it has the board.
    pub fn warning(&self) -> Option<Msg> {
        self.coach.words(&self.session)
    }

    /// Whose clock is running.
    pub fn on_the_clock(&self) -> Option<Side> {
        self.stopwatch.running()
    }

    pub(in crate::play) fn flip(&mut self) {
        self.session.flip();
    }

    pub(in crate::play) fn set_coaching(&mut self, is_wanted: bool) {
        self.coach.is_wanted = is_wanted;
    }

    pub(in crate::play) fn recall_coach(&mut self) {
        self.coach.is_wanted = true;
        if !self.is_humans_turn() {
            self.coach.consider(&self.session);
        }
    }

    pub(in crate::play) fn apply(
        &mut self,
        intent: GameIntent,
        events: &mut Vec<Event>,
    ) -> Result<(), Msg> {
        self.return_to_present(events);
        let answers_coach = match &intent {
            GameIntent::SetSeat(side, seat) => !seat.has_same_player(self.session.seat(*side)),
            GameIntent::PlayOn | GameIntent::Resign(_) | GameIntent::OfferDraw(_) => true,
            _ => false,
        };
        if answers_coach {
            self.dismiss_coach(events);
        }
        match intent {
            GameIntent::Pause(paused) => self.session.set_paused(paused),
            GameIntent::SetSeat(side, seat) => self.session.set_seat(side, seat),
            GameIntent::AskBeforeUndo(side, asks) => self.session.request_undo_setting(asks, side),
            GameIntent::Resign(side) => self.session.resign(side)?,
            GameIntent::OfferDraw(side) => self.session.offer_draw(side),
            GameIntent::AskUndo(side) => self.request_undo(Some(side), events),
            GameIntent::AskRedo(side) => self.request_redo(Some(side), events)?,
            GameIntent::AskRestart(side) => self.request_restart(side),
            GameIntent::WithdrawOffer => self.session.withdraw_offer(),
            GameIntent::Answer(accepted) => self.answer(accepted, events)?,
            GameIntent::PlayOn => self.coach.overrule(self.session.game()),
            GameIntent::Seal => self.seal(),
            GameIntent::Unseal => self.unseal(),
            GameIntent::ConfirmSide { is_own_link } => {
                self.session.confirm_side(is_own_link);
                events.push(Event::Rearranged);
            }
            GameIntent::Delivered(handover) => self.note_delivery(handover),
            GameIntent::TrustLink(is_trusted) => self.settle_doubt(is_trusted, events),
            GameIntent::ShowAgain if self.session.friend().is_some() => {
                self.rewind_friends_turn(events)
            }
            GameIntent::ShowAgain => self.coach.warning.iter_mut().for_each(|it| it.rewind(events)),
        }
        self.drop_stale_entry(events);
        Ok(())
    }

    /// A person's clock runs while it is their move, they can see the position and the clock, and
    /// they are not waiting for an answer.
    pub(in crate::play) fn tick(&mut self, moment: Moment, events: &mut Vec<Event>) {
        self.is_covered = moment.is_covered;
        if let Some((side, millis)) = self.stopwatch.lap(moment.now) {
            self.session.charge(side, millis);
            self.drop_stale_entry(events);
        }
        let (side, entry) = (self.session.side_to_move(), &self.hand.entry);
        let runs = self.session.clock().is_some()
            && self.awaits_human()
            && !moment.is_covered
            && !self.is_clock_covered
            && self.session.side_asked() == side
            && !self.session.awaits_stand_in(side)
            && !self.session.is_finished()
            && (self.session.has_started_clock(side) || !entry.is_untouched())
            && (!moment.is_animating || entry.has_begun());
        self.stopwatch.run(runs.then_some(side), moment.now);

        let outcome = self.game().outcome();
        if std::mem::replace(&mut self.is_concluded, outcome.is_some()) != outcome.is_some() {
            self.inquest = Inquest::open(&self.session);
            if let Some(outcome) = outcome {
                self.animate(Timeline::finale(self.mood(outcome)), events);
            }
        }
    }

    fn is_humans_turn(&self) -> bool {
        self.session.seat(self.session.side_to_move()).is_human() && !self.session.is_over()
    }

    fn awaits_human(&self) -> bool {
        self.is_humans_turn() && !self.session.is_paused()
    }

    fn check_awaits_human(&self) -> Result<(), Msg> {
        match (self.session.is_over(), self.session.is_paused()) {
            (true, _) => Err(Illegal::GameOver.into()),
            (_, true) => Err(Msg::GameIsPaused),
            _ if self.doubts_link() => Err(Msg::UseButtons),
            _ if self.is_humans_turn() => Ok(()),
            _ if self.session.friend().is_some() => Err(Msg::FriendsTurn),
            _ if self.coach.warning.is_some() => Err(Msg::UseButtons),
            _ => Err(Msg::ComputersTurn),
        }
    }

    fn dismiss_coach(&mut self, events: &mut Vec<Event>) {
        events.extend(self.coach.dismiss().then_some(Event::Rearranged));
    }

    /// Returns whether the player had been looking back.
    fn return_to_present(&mut self, events: &mut Vec<Event>) -> bool {
        self.mailbox.is_unseen = false;
        let was_browsing = std::mem::take(&mut self.lookback).is_active();
        events.extend(was_browsing.then_some(Event::Rearranged));
        was_browsing
    }

    /// A half-made turn survives everything but a change of its position, its player or its assist.
    fn drop_stale_entry(&mut self, events: &mut Vec<Event>) {
        let (entry, fresh) = (&self.hand.entry, empty_hand(&self.session));
        let has_moved = entry.position() != fresh.entry.position();
        if has_moved || entry.assist() != fresh.entry.assist() || !self.is_humans_turn() {
            events.extend((has_moved || entry.has_begun()).then_some(Event::Rearranged));
            self.hand = fresh;
        }
    }

    fn play(&mut self, turn: Turn) -> Result<(), Illegal> {
        self.session.play(turn)?;
        self.hand = empty_hand(&self.session);
        Ok(())
    }

    /// Plays a turn that nobody has entered, and so has yet to be shown.
    fn play_unseen(&mut self, turn: Turn, events: &mut Vec<Event>) -> Result<(), Illegal> {
        self.play(turn)?;
        self.animate(Timeline::of_turn(self.game(), self.game().history().len(), true), events);
        Ok(())
    }

    /// Shows something that has happened in the game, unless the player is looking at the past.
    fn animate(&self, timeline: Timeline, events: &mut Vec<Event>) {
        if !self.lookback.is_active() {
            events.push(Event::Animate(timeline));
        }
    }
}

fn empty_hand(session: &Session) -> Hand {
    Hand::new(session.game().position(), session.seat(session.side_to_move()).assist)
}

impl Activity for Playing {
    fn game(&self) -> &Game {
        self.session.game()
    }

    fn scene(&self, viewpoint: Side) -> Scene {
        if let Some(warning) = self.coach.warning.as_ref().filter(|_| !self.is_browsing()) {
            return warning.scene(viewpoint);
        } else if self.lookback.is_active() || !self.is_humans_turn() {
            let mut scene = Scene::after(self.game(), self.turns_shown(), viewpoint);
            // A loser wants to see what happened. A winner knows.
            if self.session.is_won_by_human() && !self.lookback.is_active() {
                scene.marks.retain(|mark| !matches!(mark, Mark::Path(_) | Mark::Moved(_)));
                scene.accusation.clear();
            }
            return scene;
        }
        let scene = self.hand.scene(self.game(), viewpoint);
        if self.session.is_paused() { Scene { active: Default::default(), ..scene } } else { scene }
    }

    fn narration(&self) -> Narration {
        self.narrate()
    }

    fn turns_shown(&self) -> usize {
        self.lookback.shown(self.game())
    }

    fn entry(&self) -> Option<&Entry> {
        (self.awaits_human() && !self.doubts_link()).then_some(&self.hand.entry)
    }

    fn hint(&self) -> Option<Hint> {
        self.hand.hint
    }

    fn can_undo(&self) -> bool {
        self.hand.entry.has_begun() || self.session.can_undo(None)
    }

    fn can_redo(&self) -> bool {
        let awaits_answer = self.session.offer().is_some() && self.session.humans() == 2;
        !self.hand.entry.has_begun() && self.session.next_undone().is_some() && !awaits_answer
    }

    fn touch(&mut self, touch: Touch, events: &mut Vec<Event>) -> Result<(), Msg> {
        // A click on the old position was not aimed at the present one.
        if self.return_to_present(events) && touch.point().is_some() {
            return Ok(());
        }
        if touch != Touch::TakeBack {
            self.check_awaits_human()?;
        }
        if let Some(turn) = self.hand.touch(touch, events)? {
            self.play(turn)?;
            self.coach.consider(&self.session);
        }
        Ok(())
    }

    fn undo(&mut self, events: &mut Vec<Event>) {
        self.return_to_present(events);
        self.request_undo(None, events);
    }

    fn redo(&mut self, events: &mut Vec<Event>) -> Result<(), Msg> {
        self.return_to_present(events);
        Ok(self.request_redo(None, events)?)
    }

    fn give_hint(&mut self, events: &mut Vec<Event>) -> Result<(), Msg> {
        self.return_to_present(events);
        self.check_awaits_human()?;
        if self.session.friend().is_some() {
            return Err(Msg::NoHintsByLink);
        } else if self.hand.hint.is_none() {
            self.session.count_hint();
        }
        self.hand.hint_further(Hint::Sought);
        Ok(())
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<Event>) {
        self.mailbox.is_unseen = false;
        let event = self.lookback.go(turns, self.session.game());
        // A turn that is half entered is not where the last one's animation would end.
        let is_mid_turn = !self.lookback.is_active() && self.hand.entry.has_begun();
        let is_elsewhere = is_mid_turn || self.coach.warning.is_some();
        events.extend(event.map(|event| if is_elsewhere { Event::Rearranged } else { event }));
    }

    fn wants_step(&self) -> bool {
        self.has_unseen_turn()
            || (!self.is_browsing() && self.coach.warning.as_ref().is_some_and(Showing::is_running))
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        if self.has_unseen_turn() {
            self.browse(usize::MAX, events);
            self.is_concluded = false;
        }
        self.coach.warning.iter_mut().for_each(|warning| warning.step(events));
    }

    fn question(&self) -> Option<Question> {
        self.ask_engine()
    }

    fn hear(
        &mut self,
        answer: Answer,
        millis: u64,
        events: &mut Vec<Event>,
    ) -> Result<(), Failure> {
        self.hear_engine(answer, millis, events)
    }
}
