//! Going over a game with the engine, from one player's side.

use serde::{Deserialize, Serialize};

use super::{
    contract::{Activity, Question},
    highlights::{Highlight, Judged, Kind},
};
use crate::{
    engine::{Answer, Failure, Task, verdict::Verdict},
    play::{counts, lookback::Lookback},
    record::{
        Particulars, Scoresheet,
        codec::{self, StoredSide},
        declare,
    },
    rules::{Game, Outcome, Side},
    view::{Event, Mark, Msg, Narration, Scene},
};

#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    me: Side,
    solo: Option<Particulars>,
    lookback: Lookback,
    /// For as many of the turns as have been judged.
    verdicts: Vec<Verdict>,
    is_stopped: bool,
    /// The card that is open. The game may have nothing for it.
    card: Option<(Kind, Option<Highlight>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedReview {
    game: Scoresheet,
    #[serde(with = "codec::outcome_if_any")]
    outcome: Option<Outcome>,
    #[serde(with = "StoredSide")]
    me: Side,
    solo: Option<Particulars>,
    shown: usize,
    /// Empty while the engine is at work, or each verdict would write all the others again.
    verdicts: Vec<Verdict>,
    is_stopped: bool,
    card: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewIntent {
    Stop,
    GoOn,
    /// Plays it from its start.
    Open(Kind),
}

impl Review {
    /// It is about the one person who `played`, or else about the side at the bottom. What an
    /// `earlier` review has judged of the same turns is not judged again.
    pub(in crate::play) fn new(
        game: Game,
        played: Option<&Particulars>,
        viewpoint: Side,
        earlier: Option<&Self>,
    ) -> Self {
        let human = played.and_then(Particulars::lone_human);
        let verdicts = earlier.filter(|it| it.game.start() == game.start()).map(|earlier| {
            let shared = counts::shared_turns(&earlier.game, &game);
            earlier.verdicts.iter().take(shared).cloned().collect()
        });
        let mut review = Self {
            game,
            me: human.unwrap_or(viewpoint),
            solo: human.and(played).cloned(),
            lookback: Lookback::default(),
            verdicts: verdicts.unwrap_or_default(),
            is_stopped: false,
            card: None,
        };
        review.conclude(&mut Vec::new());
        review
    }

    pub(super) fn saved(&self) -> SavedReview {
        SavedReview {
            game: Scoresheet::of(&self.game),
            outcome: self.game.outcome(),
            me: self.me,
            solo: self.solo.clone(),
            shown: self.turns_shown(),
            verdicts: if self.is_running() { Vec::new() } else { self.verdicts.clone() },
            is_stopped: self.is_stopped,
            card: self.card.as_ref().map(|&(kind, _)| kind),
        }
    }

    pub(super) fn restore(saved: SavedReview) -> Option<Self> {
        let SavedReview { me, solo, mut verdicts, is_stopped, .. } = saved;
        let mut game = saved.game.replay().ok()?;
        if let Some(outcome) = saved.outcome {
            declare(&mut game, outcome);
        }
        verdicts.truncate(game.history().len());
        let lookback = Lookback::at(saved.shown, &game);
        let mut review = Self { game, me, solo, lookback, verdicts, is_stopped, card: None };
        if let Some(kind) = saved.card {
            review.apply(ReviewIntent::Open(kind), &mut Vec::new());
        }
        Some(review)
    }

    /// The game up to the turn on show. If that turn is the opponent's it stays, so that the chance
    /// which it gave is there to be taken.
    pub fn game_to_retry(&self) -> Game {
        let (shown, history) = (self.turns_shown(), self.game.history());
        let is_opponents = history.get(shown).is_some_and(|report| report.side() != self.me);
        let with_it = self.game.truncated(shown + 1);
        if is_opponents && with_it.outcome().is_none() { with_it } else { self.game_shown() }
    }

    pub fn me(&self) -> Side {
        self.me
    }

    /// The game's terms, if I played it alone at this screen.
    pub fn solo(&self) -> Option<&Particulars> {
        self.solo.as_ref()
    }

    /// The same, if I could play on from any of its turns.
    pub fn against_computer(&self) -> Option<&Particulars> {
        self.solo().filter(|it| it.friend().is_none())
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() == self.game.history().len()
    }

    pub fn is_running(&self) -> bool {
        !self.is_stopped && !self.is_complete()
    }

    /// The card that is open, and what it says.
    pub fn card(&self) -> Option<(Kind, Msg)> {
        let (kind, highlight) = self.card.as_ref()?;
        Some((*kind, highlight.as_ref().map_or(kind.absence(), |it| it.sentence.clone())))
    }

    /// My lead after each turn that has been judged.
    pub fn leads(&self) -> impl Iterator<Item = i32> {
        let judged = self.verdicts.iter().zip(self.game.history());
        judged
            .map(|(it, report)| if report.side() == self.me { it.value } else { -it.value }.lead())
    }

    /// The indices of a side's turns that were mistakes.
    pub fn mistakes_of(&self, side: Side) -> Vec<usize> {
        let judged = self.judged();
        judged.turns_of(side).filter(|&index| self.verdicts[index].regret().is_some()).collect()
    }

    /// The one after the turn on show, and round again. Against the computer only mine count, and
    /// otherwise they come first.
    pub fn next_mistake(&self) -> Option<usize> {
        let (mine, shown) = (self.mistakes_of(self.me), self.turns_shown());
        let later = mine.iter().position(|&index| index > shown).filter(|_| self.card.is_none());
        let theirs = self.solo.is_none().then(|| self.mistakes_of(self.me.opponent()));
        let all = [mine, theirs.unwrap_or_default()].concat();
        let current = all.iter().position(|&index| index == shown).filter(|_| self.card.is_none());
        all.get(current.map(|it| it + 1).or(later).unwrap_or(0)).or(all.first()).copied()
    }

    /// On the turn that comes next, once it has been judged.
    pub fn remark(&self) -> Option<Msg> {
        self.judged().remark(self.turns_shown())
    }

    /// What the marks on the board mean, while a mistake comes next.
    pub fn legend(&self) -> Option<Msg> {
        let shown = self.turns_shown();
        let best = self.verdicts.get(shown).filter(|it| it.regret().is_some())?.best;
        let is_same_move = self.game.history()[shown].turn().path().eq(best.path());
        Some(if is_same_move { Msg::HuffLegend } else { Msg::ArrowLegend })
    }

    /// The share of my choices that were as good as the best, or nearly. None if I had none.
    pub fn accuracy(&self) -> Option<Msg> {
        let judged = self.judged();
        let was_choice = |&it: &usize| !judged.was_obvious(it) && !judged.was_hopeless(it);
        let choices: Vec<_> = judged.turns_of(self.me).filter(was_choice).collect();
        let accurate = choices.iter().filter(|&&index| self.verdicts[index].is_accurate()).count();
        let percent = (100 * accurate).checked_div(choices.len())?;
        let mistakes = self.mistakes_of(self.me).len();
        Some(Msg::Accuracy { you: judged.is_reader, side: self.me, percent, mistakes })
    }

    pub(in crate::play) fn apply(&mut self, intent: ReviewIntent, events: &mut Vec<Event>) {
        match intent {
            ReviewIntent::Open(kind) if self.is_complete() => self.open(kind, events),
            ReviewIntent::Open(_) => {}
            ReviewIntent::Stop | ReviewIntent::GoOn => {
                self.is_stopped = intent == ReviewIntent::Stop
            }
        }
    }

    fn judged(&self) -> Judged<'_> {
        let (game, verdicts) = (&self.game, &self.verdicts);
        Judged { game, verdicts, me: self.me, is_reader: self.solo.is_some() }
    }

    fn highlight(&self) -> Option<&Highlight> {
        self.card.as_ref()?.1.as_ref()
    }

    fn playing_highlight(&self) -> Option<&Highlight> {
        self.highlight().filter(|highlight| !highlight.is_at_rest)
    }

    fn progress(&self) -> Msg {
        Msg::Reviewed {
            judged: self.verdicts.len(),
            turns: self.game.history().len(),
            mistakes: self.mistakes_of(self.me).len(),
        }
    }

    fn open(&mut self, kind: Kind, events: &mut Vec<Event>) {
        let highlight = self.judged().highlight(kind);
        self.lookback =
            Lookback::at(highlight.as_ref().map_or(usize::MAX, |it| it.index), &self.game);
        self.card = Some((kind, highlight));
        events.push(Event::Rearranged);
    }

    /// Opens the first card that has something, unless the player is already looking around.
    fn conclude(&mut self, events: &mut Vec<Event>) {
        if self.is_complete() && !self.lookback.is_active() {
            let first = Kind::ALL.into_iter().find(|&it| self.judged().highlight(it).is_some());
            self.open(first.unwrap_or(Kind::BestTurn), events);
        }
    }
}

/// Apart from its cards, a review speaks of the turn that comes next.
impl Activity for Review {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> Scene {
        if let Some(highlight) = self.playing_highlight() {
            return highlight.showing.scene(viewpoint);
        }
        let shown = self.turns_shown();
        let mut scene = Scene::after(&self.game, shown, viewpoint);
        if let Some(next) = self.game.history().get(shown) {
            scene.marks = next.hops().iter().copied().map(Mark::Missed).collect();
            scene.accusation.clear();
        }
        if let Some(verdict) = self.verdicts.get(shown).filter(|it| it.regret().is_some()) {
            scene.suggest(verdict.best);
        }
        scene
    }

    fn narration(&self) -> Narration {
        // Each legend is given while what it explains is what the player is looking at.
        let graph_legend = Msg::GraphLegend { you: self.solo.is_some(), side: self.me };
        let (main, detail) = match self.card() {
            Some((_, sentence)) => (Some(sentence), self.accuracy()),
            None if self.is_browsing() => (self.remark(), self.legend()),
            None if self.is_complete() => (self.accuracy(), Some(graph_legend)),
            None => (None, Some(graph_legend)),
        };
        Narration {
            prompt: Some(main.unwrap_or_else(|| self.progress())),
            notes: Vec::from_iter(detail),
            last_turn: self.highlight().and_then(|highlight| highlight.showing.turns_in_words()),
            ..Narration::headed(Msg::Review)
        }
    }

    fn turns_shown(&self) -> usize {
        self.lookback.shown(&self.game)
    }

    /// It follows a card for as long as that keeps to the game.
    fn turn_marked(&self) -> usize {
        match self.highlight() {
            Some(highlight) if highlight.is_at_rest => highlight.index + 1,
            Some(highlight) => highlight.showing.shared_with(&self.game),
            None => self.turns_shown(),
        }
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<Event>) {
        let event = self.lookback.go(turns, &self.game);
        events.extend(self.card.take().map(|_| Event::Rearranged).or(event));
    }

    fn wants_step(&self) -> bool {
        self.playing_highlight().is_some()
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        let Some((_, Some(highlight))) = &mut self.card else { return };
        if highlight.showing.is_running() {
            highlight.showing.step(events);
        } else {
            highlight.is_at_rest = true;
            events.push(Event::Rearranged);
        }
    }

    fn question(&self) -> Option<Question> {
        let task = self.is_running().then_some(Task::JudgeLastTurn)?;
        let game = Scoresheet::of_first(&self.game, self.verdicts.len() + 1);
        Some(Question { game, task, seed: 0 })
    }

    fn hear(&mut self, answer: Answer, _: u64, events: &mut Vec<Event>) -> Result<(), Failure> {
        let Answer::Verdict(verdict) = answer else { return Err(Failure::Misunderstood) };
        self.verdicts.push(verdict);
        self.conclude(events);
        Ok(())
    }
}
