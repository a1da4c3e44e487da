//! The one place where a game changes: intents go in, events come out.

mod studying;

use std::time::Duration;

pub use self::studying::Hint;

use super::{
    Entry, Event, Intent, Mood, Notice, Offer, Prompt, Refusal, Session, Timeline, study::Study,
};
use crate::{
    engine::{Answer, Request},
    record::GameText,
    rules::{Draft, Illegal, Side, Turn},
};

#[derive(Clone, Debug)]
pub struct Table {
    session: Session,
    entry: Entry,
    /// The side at the bottom of the screen.
    viewpoint: Side,
    /// How many turns in the board is shown, while that is not all of them.
    browsing: Option<usize>,
    replaying: bool,
    notice: Option<Notice>,
    /// Why the computer cannot go on until it is retried.
    engine_failure: Option<String>,
    /// Grows whenever an answer from the engine could go stale.
    revision: u64,
    events: Vec<Event>,
    hint: Option<Hint>,
    study: Option<Study>,
    /// The player's own game and viewpoint, during a study.
    parked: Option<(Session, Side)>,
}

impl Table {
    pub fn new(session: Session) -> Self {
        Self {
            entry: fresh_entry(&session),
            viewpoint: session.lone_human().unwrap_or(Side::White),
            session,
            browsing: None,
            replaying: false,
            notice: None,
            engine_failure: None,
            revision: 0,
            events: Vec::new(),
            hint: None,
            study: None,
            parked: None,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The turn being entered, while it is a human's move.
    pub fn entry(&self) -> Option<&Entry> {
        (self.session.awaits_human() && self.takes_turns()).then_some(&self.entry)
    }

    pub fn viewpoint(&self) -> Side {
        self.viewpoint
    }

    pub fn is_browsing(&self) -> bool {
        self.browsing.is_some()
    }

    pub fn is_replaying(&self) -> bool {
        self.replaying && self.is_browsing()
    }

    pub fn turns_shown(&self) -> usize {
        self.browsing.unwrap_or(self.session.game().history().len())
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn engine_failure(&self) -> Option<&str> {
        self.engine_failure.as_deref()
    }

    pub fn can_undo(&self) -> bool {
        self.has_begun_turn() || self.session.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.has_begun_turn() && self.session.can_redo()
    }

    /// The id that a reply from the engine must carry, if one is wanted.
    pub fn awaited_reply(&self) -> Option<u64> {
        (self.engine_failure.is_none() && self.engine_task().is_some()).then_some(self.revision)
    }

    pub fn engine_request(&self) -> Option<Request> {
        let (id, (task, turns)) = self.awaited_reply().zip(self.engine_task())?;
        Some(Request {
            id,
            task,
            game: GameText::of(&self.session.game().truncated(turns)),
            seed: self.session.seed(),
        })
    }

    pub fn apply(&mut self, intent: Intent) -> Vec<Event> {
        let Some(intent) = self.intercept(intent) else { return std::mem::take(&mut self.events) };
        // The press that began this drag was refused, and that reason should stay on show.
        if matches!(intent, Intent::Drop { from, .. } if self.entry().and_then(Entry::selected) != Some(from))
        {
            return Vec::new();
        }
        let point = if let Intent::Choose(point) | Intent::Drop { to: point, .. } = intent {
            Some(point)
        } else {
            None
        };
        let was_over = self.session.is_over()
            || matches!(
                intent,
                Intent::Start(_) | Intent::Resume(_) | Intent::Study(..) | Intent::LeaveStudy
            );
        self.notice = None;
        let leaves_past_on_show = matches!(
            intent,
            Intent::Browse(_) | Intent::ReplayNext | Intent::Flip | Intent::Engine(_)
        );
        self.replaying &= !matches!(intent, Intent::Browse(_));
        if self.is_browsing() && !leaves_past_on_show {
            self.browsing = None;
            self.events.push(Event::Rearranged);
            // A click on the old position was not aimed at the present one.
            if point.is_some() {
                return std::mem::take(&mut self.events);
            }
        }
        if let Err(refusal) = self.carry_out(intent) {
            self.notice = Some(Notice::Refused(refusal));
            self.events.push(Event::Refused(point));
        }
        if !was_over {
            self.announce_ending();
        }
        std::mem::take(&mut self.events)
    }

    /// Brings the clocks up to `now`. A person's runs while it is their move, the game is `on_show`,
    /// and the opponent's turn is not `animating`. There are events only if a flag falls.
    pub fn tick(&mut self, now: Duration, on_show: bool, animating: bool) -> Vec<Event> {
        let has_sat_down = !self.session.game().history().is_empty() || !self.entry.is_untouched();
        let runs = on_show
            && has_sat_down
            && self.session.awaits_human()
            && (!animating || self.has_begun_turn());
        let side = runs.then_some(self.session.side_to_move());
        self.session.clock.iter_mut().for_each(|clock| clock.tick(now, side));
        if self.session.check_flag() {
            self.session.offer = None;
            self.begin_turn();
            self.events.push(Event::Rearranged);
            self.announce_ending();
        }
        std::mem::take(&mut self.events)
    }

    fn announce_ending(&mut self) {
        let Some(outcome) = self.session.game().outcome() else { return };
        self.animate(Timeline::finale(match outcome.winner() {
            None => Mood::Drawn,
            Some(winner) if self.session.lone_human() == Some(winner.opponent()) => Mood::Defeat,
            Some(winner) => Mood::Triumph(winner),
        }));
    }

    fn carry_out(&mut self, intent: Intent) -> Result<(), Refusal> {
        match intent {
            Intent::Start(session) => {
                self.carry_out(Intent::Resume(session))?;
                self.events.push(Event::Replaced);
            }
            Intent::Replay => {
                self.browsing = self.session.game().history().first().map(|_| 0);
                self.replaying = true;
            }
            Intent::ReplayNext if self.is_replaying() => self.browse(self.turns_shown() + 1),
            Intent::ReplayNext => {}
            Intent::Resume(session) => {
                *self = Self { revision: self.revision + 1, ..Self::new(*session) };
                self.events.push(Event::Started);
            }
            Intent::Choose(point) => self.enter(|entry| entry.choose(point))?,
            Intent::Drop { from, to } => self.enter(|entry| entry.drop_on(from, to))?,
            Intent::Confirm => self.enter(Entry::confirm)?,
            Intent::Name(point) if self.entry().and_then(Entry::selected) == Some(point) => {}
            Intent::Name(point) => self.enter(|entry| entry.choose(point))?,
            Intent::ClaimHuff => self.enter(Entry::claim_huff)?,
            Intent::Browse(turns) => self.browse(turns),
            Intent::AskBeforeUndo(asks) => self.session.set_asks_before_undo(asks),
            Intent::TakeBack => self.take_back(),
            Intent::Undo if self.has_begun_turn() => self.take_back(),
            Intent::Undo if self.session.can_undo() => {
                self.change(Session::request_undo);
                self.events.push(Event::Rearranged);
            }
            Intent::Redo if self.can_redo() => self.redo()?,
            Intent::Undo | Intent::Redo => {}
            Intent::Flip => {
                self.viewpoint = self.viewpoint.opponent();
                self.events.push(Event::Rearranged);
            }
            Intent::Pause(paused) => self.change(|session| session.set_paused(paused)),
            Intent::SetSeat(side, seat) => self.change(|session| session.set_seat(side, seat)),
            Intent::Resign(side) => self.change(|session| session.resign(side))?,
            Intent::OfferDraw(side) => self.change(|session| session.offer_draw(side)),
            Intent::Answer(accepted) => self.answer_offer(accepted)?,
            Intent::Engine(reply) if self.awaited_reply() == Some(reply.id) => {
                if let (Ok(Answer::Turn(_)), side) = (&reply.answer, self.session.side_to_move()) {
                    self.session
                        .clock
                        .iter_mut()
                        .for_each(|clock| clock.charge(side, reply.millis));
                }
                if !self.session.check_flag() {
                    self.engine_failure = reply.answer.and_then(|answer| self.follow(answer)).err();
                }
            }
            Intent::Engine(_stale) => {}
            Intent::Hint => self.give_hint()?,
            Intent::Study(study, game) => self.begin_study(*study, *game),
            Intent::LeaveStudy => self.leave_study(),
            Intent::Edit(_) => {}
            Intent::RetryEngine => self.change(|_| {}),
        }
        Ok(())
    }

    pub(super) fn has_begun_turn(&self) -> bool {
        self.entry().is_some_and(|entry| entry.prompt() != Prompt::Move)
    }

    /// Changes the session other than by a turn, dropping any turn that was half entered.
    fn change<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        if self.has_begun_turn() {
            self.events.push(Event::Rearranged);
        }
        let result = change(&mut self.session);
        self.begin_turn();
        result
    }

    fn begin_turn(&mut self) {
        self.entry = fresh_entry(&self.session);
        (self.engine_failure, self.hint) = (None, None);
        self.forget_findings();
        self.revision += 1;
    }

    fn enter(
        &mut self,
        input: impl FnOnce(&mut Entry) -> Result<Option<Turn>, Refusal>,
    ) -> Result<(), Refusal> {
        if self.entry().is_none() {
            return Err(match (self.session.is_over(), self.session.is_paused()) {
                (true, _) => Illegal::GameOver.into(),
                (_, true) => Refusal::Paused,
                _ if self.study.is_some() => Refusal::UseButtons,
                _ => Refusal::ComputersTurn,
            });
        }
        let (shown, selected) = (self.entry.draft().clone(), self.entry.selected());
        if let Some(turn) = input(&mut self.entry)? {
            self.commit(turn, &shown, false)?;
            self.mark_exercise(turn)?;
        } else if *self.entry.draft() != shown {
            self.events.push(Event::Animate(Timeline::between(&shown, self.entry.draft(), false)));
        } else if self.entry.selected().is_some_and(|point| Some(point) != selected) {
            self.events.push(Event::PickedUp);
        }
        Ok(())
    }

    fn take_back(&mut self) {
        let shown = self.entry.draft().clone();
        self.entry.take_back();
        if *self.entry.draft() != shown {
            self.events.push(Event::Rearranged);
        }
    }

    /// Plays a turn, of which `shown` has already been animated.
    fn commit(&mut self, turn: Turn, shown: &Draft, by_computer: bool) -> Result<(), Illegal> {
        let draft = self.session.play(turn)?.draft();
        let mut timeline = Timeline::between(shown, draft, by_computer);
        timeline.conclude(draft);
        self.animate(timeline);
        self.begin_turn();
        Ok(())
    }

    fn commit_unseen(&mut self, turn: Turn) -> Result<(), Illegal> {
        self.commit(turn, &Draft::new(self.session.game().position()), true)
    }

    /// Replays one turn, and the computer's answer to it.
    fn redo(&mut self) -> Result<(), Illegal> {
        while let Some(turn) = self.session.next_undone() {
            self.commit_unseen(turn)?;
            if self.session.seat(self.session.side_to_move()).is_human()
                || !self.session.has_human()
            {
                break;
            }
        }
        Ok(())
    }

    fn answer_offer(&mut self, accepted: bool) -> Result<(), Illegal> {
        match self.session.offer() {
            Some((offer, by)) if !accepted => {
                self.notice = Some(Notice::Declined(offer, by.opponent()))
            }
            Some((Offer::Undo, _)) => self.events.push(Event::Rearranged),
            _ => {}
        }
        self.change(|session| session.answer(accepted))
    }

    fn browse(&mut self, turns: usize) {
        let (game, shown) = (self.session.game(), self.turns_shown());
        let turns = turns.min(game.history().len());
        self.browsing = (turns < game.history().len()).then_some(turns);
        // One step forward is played out, unless it leads to a turn that is half entered.
        if turns == shown + 1 && (self.browsing.is_some() || !self.has_begun_turn()) {
            let draft = game.history()[shown].draft();
            let mut timeline =
                Timeline::between(&Draft::new(game.position_after(shown)), draft, false);
            timeline.conclude(draft);
            self.events.push(Event::Animate(timeline));
        } else if turns != shown {
            self.events.push(Event::Rearranged);
        }
        self.forget_findings();
    }

    /// Shows something that has happened in the game, unless the player is looking at the past.
    fn animate(&mut self, timeline: Timeline) {
        if !self.is_browsing() {
            self.events.push(Event::Animate(timeline));
        }
    }

    fn follow(&mut self, answer: Answer) -> Result<(), String> {
        match self.learn(answer) {
            Some(Answer::Turn(text)) => {
                self.commit_unseen(text.parse::<Turn>().map_err(|error| error.to_string())?)
            }
            Some(Answer::AcceptsDraw(accepted)) => self.answer_offer(accepted),
            _ => Ok(()),
        }
        .map_err(|illegal| illegal.to_string())
    }
}

fn fresh_entry(session: &Session) -> Entry {
    Entry::new(session.game().position(), session.seat(session.side_to_move()).assist)
}
