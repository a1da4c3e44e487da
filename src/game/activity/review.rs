//! Reviews a game with the engine, from one player's side.

use serde::{Deserialize, Serialize};

use super::{
    board_activity::{BoardActivity, EngineQuery},
    key_moments::{JudgedGame, KeyMoment, KeyMomentKind},
};
use crate::{
    engine::{Answer, EngineError, EngineTask, verdict::Verdict},
    game::{PlayCommand, game_stats, history_cursor::HistoryCursor},
    record::{
        GameInfo, Scoresheet, apply_outcome,
        codec::{self, StoredSide},
    },
    rules::{Game, Outcome, Side},
    view::{BoardScene, GameEvent, Mark, Mover, Msg, Narration},
};

#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    side: Side,
    solo_info: Option<GameInfo>,
    cursor: HistoryCursor,
    /// One verdict for each turn judged so far.
    verdicts: Vec<Verdict>,
    is_stopped: bool,
    /// The open card, with its key moment if the game has one of that kind.
    card: Option<(KeyMomentKind, Option<KeyMoment>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedReview {
    game: Scoresheet,
    #[serde(with = "codec::outcome_if_any")]
    outcome: Option<Outcome>,
    #[serde(with = "StoredSide")]
    #[serde(rename = "me")]
    side: Side,
    #[serde(rename = "solo")]
    solo_info: Option<GameInfo>,
    shown: usize,
    /// Empty while the review is running, or each new verdict would save all the others again.
    verdicts: Vec<Verdict>,
    is_stopped: bool,
    card: Option<KeyMomentKind>,
}

impl Review {
    /// Reviews the only human player in `played`, or else the `viewpoint` side. Reuses the verdicts
    /// of an `earlier` review for the turns that both games share.
    pub(in crate::game) fn new(
        game: Game,
        played: Option<&GameInfo>,
        viewpoint: Side,
        earlier: Option<&Self>,
    ) -> Self {
        let human = played.and_then(GameInfo::lone_human);
        let verdicts = earlier.filter(|it| it.game.start() == game.start()).map(|earlier| {
            let shared = game_stats::shared_turns(&earlier.game, &game);
            earlier.verdicts.iter().take(shared).cloned().collect()
        });
        let mut review = Self {
            game,
            side: human.unwrap_or(viewpoint),
            solo_info: human.and(played).cloned(),
            cursor: HistoryCursor::default(),
            verdicts: verdicts.unwrap_or_default(),
            is_stopped: false,
            card: None,
        };
        review.open_first_card_if_complete(&mut Vec::new());
        review
    }

    pub(super) fn to_saved(&self) -> SavedReview {
        SavedReview {
            game: Scoresheet::from_game(&self.game),
            outcome: self.game.outcome(),
            side: self.side,
            solo_info: self.solo_info.clone(),
            shown: self.turns_shown(),
            verdicts: if self.is_running() { Vec::new() } else { self.verdicts.clone() },
            is_stopped: self.is_stopped,
            card: self.card.as_ref().map(|&(kind, _)| kind),
        }
    }

    pub(super) fn restore(saved: SavedReview) -> Option<Self> {
        let SavedReview { side, solo_info, mut verdicts, is_stopped, .. } = saved;
        let mut game = saved.game.replay().ok()?;
        if let Some(outcome) = saved.outcome {
            apply_outcome(&mut game, outcome);
        }
        verdicts.truncate(game.history().len());
        let cursor = HistoryCursor::at(saved.shown, &game);
        let mut review = Self { game, side, solo_info, cursor, verdicts, is_stopped, card: None };
        if let Some(kind) = saved.card {
            review.apply_study_command(PlayCommand::ShowKeyMoment(kind), &mut Vec::new());
        }
        Some(review)
    }

    /// The game up to the position shown. If the next turn is the opponent's, that turn is
    /// included, so that the player can take the chance it gave.
    pub fn game_to_retry(&self) -> Game {
        let shown = self.turns_shown();
        let history = self.game.history();
        let is_opponents = history.get(shown).is_some_and(|report| report.side() != self.side);
        let with_next_turn = self.game.truncated(shown + 1);
        if is_opponents && with_next_turn.outcome().is_none() {
            with_next_turn
        } else {
            self.game_shown()
        }
    }

    pub fn side(&self) -> Side {
        self.side
    }

    /// The game's info, if exactly one person played at this screen.
    pub fn solo_info(&self) -> Option<&GameInfo> {
        self.solo_info.as_ref()
    }

    /// [`Self::solo_info`], unless the game was by link. The player can retry such a game from any
    /// turn.
    pub fn against_computer(&self) -> Option<&GameInfo> {
        self.solo_info().filter(|it| it.remote_side().is_none())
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

    /// The open card's kind and text.
    pub fn card(&self) -> Option<(KeyMomentKind, Msg)> {
        let (kind, key_moment) = self.card.as_ref()?;
        Some((
            *kind,
            key_moment.as_ref().map_or(kind.not_found_message(), |it| it.sentence.clone()),
        ))
    }

    /// The reviewed side's lead after each judged turn.
    pub fn leads(&self) -> impl Iterator<Item = i32> {
        let judged = self.verdicts.iter().zip(self.game.history());
        judged.map(|(it, report)| {
            if report.side() == self.side { it.value } else { -it.value }.clamped_lead()
        })
    }

    /// The indices of a side's turns that were mistakes.
    pub fn mistakes_of(&self, side: Side) -> Vec<usize> {
        let judged = self.judged();
        judged.turns_of(side).filter(|&index| self.verdicts[index].mistake().is_some()).collect()
    }

    /// The index of the next mistake, wrapping around. The reviewed side's mistakes come first. The
    /// opponent's follow, unless the game had a single human player.
    pub fn next_mistake(&self) -> Option<usize> {
        let own = self.mistakes_of(self.side);
        let shown = self.turns_shown();
        let later = own.iter().position(|&index| index > shown);
        let opponents = self.solo_info.is_none().then(|| self.mistakes_of(self.side.opponent()));
        let all = [own, opponents.unwrap_or_default()].concat();
        if self.card.is_some() {
            return all.first().copied();
        }
        let current = all.iter().position(|&index| index == shown);
        all.get(current.map(|it| it + 1).or(later).unwrap_or(0)).or(all.first()).copied()
    }

    /// A comment on the turn after the position shown, once that turn has been judged.
    pub fn comment_on_next_turn(&self) -> Option<Msg> {
        self.judged().comment_on_turn(self.turns_shown())
    }

    /// Explains the marks on the board when the next turn is a mistake.
    pub fn legend(&self) -> Option<Msg> {
        let shown = self.turns_shown();
        let best = self.verdicts.get(shown).filter(|it| it.mistake().is_some())?.best;
        let is_same_move = self.game.history()[shown].turn().path().eq(best.path());
        Some(if is_same_move { Msg::HuffLegend } else { Msg::ArrowLegend })
    }

    /// The share of the reviewed side's choices that were best or nearly best. `None` if that side
    /// never had a choice.
    pub fn accuracy(&self) -> Option<Msg> {
        let judged = self.judged();
        let was_choice = |&it: &usize| !judged.was_forced(it) && !judged.was_hopeless(it);
        let choices: Vec<_> = judged.turns_of(self.side).filter(was_choice).collect();
        let accurate = choices.iter().filter(|&&index| self.verdicts[index].is_accurate()).count();
        let percent = (100 * accurate).checked_div(choices.len())?;
        let mistakes = self.mistakes_of(self.side).len();
        Some(Msg::Accuracy { you: judged.is_second_person, side: self.side, percent, mistakes })
    }

    fn judged(&self) -> JudgedGame<'_> {
        let Self { game, verdicts, .. } = self;
        JudgedGame { game, verdicts, side: self.side, is_second_person: self.solo_info.is_some() }
    }

    fn key_moment(&self) -> Option<&KeyMoment> {
        self.card.as_ref()?.1.as_ref()
    }

    fn previewed_key_moment(&self) -> Option<&KeyMoment> {
        self.key_moment().filter(|key_moment| !key_moment.is_preview_finished)
    }

    fn progress_message(&self) -> Msg {
        Msg::Reviewed {
            judged: self.verdicts.len(),
            turns: self.game.history().len(),
            mistakes: self.mistakes_of(self.side).len(),
        }
    }

    fn open_card(&mut self, kind: KeyMomentKind, events: &mut Vec<GameEvent>) {
        let key_moment = self.judged().key_moment(kind);
        self.cursor =
            HistoryCursor::at(key_moment.as_ref().map_or(usize::MAX, |it| it.index), &self.game);
        self.card = Some((kind, key_moment));
        events.push(GameEvent::BoardChanged);
    }

    /// Opens the first card that has a key moment, unless the player is already browsing.
    fn open_first_card_if_complete(&mut self, events: &mut Vec<GameEvent>) {
        if self.is_complete() && !self.cursor.is_browsing() {
            let first =
                KeyMomentKind::ALL.into_iter().find(|&it| self.judged().key_moment(it).is_some());
            self.open_card(first.unwrap_or(KeyMomentKind::BestTurn), events);
        }
    }
}

/// Unless a card is open, a review describes the turn after the position shown.
impl BoardActivity for Review {
    fn game(&self) -> &Game {
        &self.game
    }

    fn scene(&self, viewpoint: Side) -> BoardScene {
        if let Some(key_moment) = self.previewed_key_moment() {
            return key_moment.preview.scene(viewpoint);
        }
        let shown = self.turns_shown();
        let mut scene = BoardScene::after_turns(&self.game, shown, viewpoint);
        if let Some(next) = self.game.history().get(shown) {
            scene.marks = next.hops().iter().copied().map(Mark::Missed).collect();
            scene.huff_marks.clear();
        }
        if let Some(verdict) = self.verdicts.get(shown).filter(|it| it.mistake().is_some()) {
            scene.mark_suggestion(verdict.best);
        }
        scene
    }

    fn narration(&self) -> Narration {
        // Show each legend only while the player is looking at what the legend explains.
        let graph_legend = Msg::GraphLegend { you: self.solo_info.is_some(), side: self.side };
        let (main, detail) = match self.card() {
            Some((_, sentence)) => (Some(sentence), self.accuracy()),
            None if self.is_browsing() => (self.comment_on_next_turn(), self.legend()),
            None if self.is_complete() => (self.accuracy(), Some(graph_legend)),
            None => (None, Some(graph_legend)),
        };
        Narration {
            prompt: Some(main.unwrap_or_else(|| self.progress_message())),
            notes: Vec::from_iter(detail),
            last_turn: self.key_moment().and_then(|key_moment| key_moment.preview.describe_turns()),
            ..Narration::with_headline(Msg::Review)
        }
    }

    fn turns_shown(&self) -> usize {
        self.cursor.turns_shown(&self.game)
    }

    /// The highlight follows a card's preview for as long as the preview matches the game.
    fn highlighted_turn(&self) -> usize {
        match self.key_moment() {
            Some(key_moment) if key_moment.is_preview_finished => key_moment.index + 1,
            Some(key_moment) => key_moment.preview.turns_shared_with(&self.game),
            None => self.turns_shown(),
        }
    }

    fn apply_study_command(&mut self, command: PlayCommand, events: &mut Vec<GameEvent>) {
        match command {
            PlayCommand::ShowKeyMoment(kind) if self.is_complete() => self.open_card(kind, events),
            PlayCommand::StopReview => self.is_stopped = true,
            PlayCommand::ResumeReview => self.is_stopped = false,
            _ => {}
        }
    }

    fn browse(&mut self, turns: usize, events: &mut Vec<GameEvent>) {
        let event = self.cursor.move_to(turns, &self.game, Mover::Player);
        events.extend(self.card.take().map(|_| GameEvent::BoardChanged).or(event));
    }

    fn wants_autoplay_step(&self) -> bool {
        self.previewed_key_moment().is_some()
    }

    fn autoplay_step(&mut self, events: &mut Vec<GameEvent>) {
        let Some((_, Some(key_moment))) = &mut self.card else { return };
        if key_moment.preview.is_running() {
            key_moment.preview.step(events);
        } else {
            key_moment.is_preview_finished = true;
            events.push(GameEvent::BoardChanged);
        }
    }

    fn engine_query(&self) -> Option<EngineQuery> {
        let task = self.is_running().then_some(EngineTask::JudgeLastTurn)?;
        let game = Scoresheet::from_first_turns(&self.game, self.verdicts.len() + 1);
        let goal = self.solo_info.as_ref().and_then(|info| info.goal);
        Some(EngineQuery { game, goal, task, seed: 0 })
    }

    fn on_engine_answer(
        &mut self,
        answer: Answer,
        _: u64,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), EngineError> {
        let Answer::Verdict(verdict) = answer else { return Err(EngineError::InvalidMessage) };
        self.verdicts.push(verdict);
        self.open_first_card_if_complete(events);
        Ok(())
    }
}
