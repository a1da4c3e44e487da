//! A review in plain words: the game's three key moments, and a comment on any turn.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    engine::verdict::{Mistake, Verdict},
    game::{game_stats, line_preview::LinePreview},
    rules::{Captures, Game, Outcome, Report, Side, Turn},
    view::{MaterialChange, Msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyMomentKind {
    BestTurn,
    TurningPoint,
    MissedChance,
}

#[derive(Clone, Debug)]
pub struct KeyMoment {
    /// The turn's index in the game's history.
    pub index: usize,
    pub sentence: Msg,
    pub(super) preview: LinePreview,
    /// Whether the preview has finished and the board has returned to the turn.
    pub(super) is_preview_finished: bool,
}

/// A game with all its verdicts, as one side sees it.
pub(super) struct JudgedGame<'a> {
    pub game: &'a Game,
    pub verdicts: &'a [Verdict],
    pub side: Side,
    /// Whether messages address `side` as "you".
    pub is_second_person: bool,
}

impl KeyMomentKind {
    pub const ALL: [Self; 3] = [Self::BestTurn, Self::TurningPoint, Self::MissedChance];

    /// The message for a game that has no key moment of this kind.
    pub(super) fn not_found_message(self) -> Msg {
        match self {
            Self::BestTurn => Msg::NoBestTurn,
            Self::TurningPoint => Msg::NoTurningPoint,
            Self::MissedChance => Msg::NoMissedChance,
        }
    }
}

impl JudgedGame<'_> {
    pub fn key_moment(&self, kind: KeyMomentKind) -> Option<KeyMoment> {
        match kind {
            KeyMomentKind::BestTurn => self.best_turn(),
            KeyMomentKind::TurningPoint => self.turning_point(),
            KeyMomentKind::MissedChance => self.missed_chance(),
        }
    }

    /// The indices of a side's turns.
    pub fn turns_of(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.verdicts.len()).filter(move |&index| self.game.history()[index].side() == side)
    }

    /// Whether the turn was a compulsory capture by the only piece that could jump. Such a turn
    /// shows no judgement.
    pub fn was_forced(&self, index: usize) -> bool {
        let position = self.game.position_after(index);
        position.rules().captures() != Captures::Free
            && position.jumpers().len() == 1
            && self.verdicts[index].is_accurate()
    }

    pub fn was_hopeless(&self, index: usize) -> bool {
        self.verdicts[index].was_hopeless(self.game.position_after(index))
    }

    /// Describes the turn at `index` and, if that turn was a mistake, the better one.
    pub fn comment_on_turn(&self, index: usize) -> Option<Msg> {
        let report = self.game.history().get(index)?;
        let verdict = self.verdicts.get(index)?;
        let side = report.side();
        let turn = report.turn();
        let best = verdict.best;
        let describe_gain = |first, continuation: &[Turn], taker| {
            material_change(&self.preview(index, first, continuation), taker).describe_gain()
        };
        let advice = verdict.mistake().map(|mistake| match mistake {
            Mistake::MissedWin => Msg::BetterWins { best },
            Mistake::MissedRescue => Msg::BetterDraws { best },
            Mistake::ProvenLoss => Msg::LostButLookedBetter { best },
            Mistake::Worse(_) => match (
                describe_gain(best, &verdict.best_continuation, side),
                describe_gain(turn, &verdict.continuation, side.opponent()),
            ) {
                (Some(haul), _) => Msg::BetterTakes { best, haul },
                (_, Some(haul)) => {
                    Msg::BetterSaves { best, taker: self.actor(side.opponent()), haul }
                }
                _ => Msg::BetterLooks { best },
            },
        });
        let what = Msg::PlayedTurn { who: self.actor(side), turn }.into();
        let played = Msg::OnMove { number: game_stats::move_number(self.game, index), what };
        Some(advice.into_iter().fold(played, Msg::then))
    }

    fn actor(&self, side: Side) -> Box<Msg> {
        Msg::Actor { you: self.is_second_person && side == self.side, side }.into()
    }

    /// A preview of the game with `first` played in place of the turn at `index`.
    fn preview(&self, index: usize, first: Turn, continuation: &[Turn]) -> LinePreview {
        LinePreview::new(self.game.truncated(index), &[&[first], continuation].concat())
    }

    /// The accurate turn that gained the most material, counting the captures that followed.
    fn best_turn(&self) -> Option<KeyMoment> {
        let Self { side, is_second_person: you, .. } = *self;
        let history = self.game.history();
        let takes = |report: &&Report| report.turn().jumps() > 0 || report.huffed().is_some();
        let end = |index: usize| index + 1 + history[index + 1..].iter().take_while(takes).count();
        let change = |index| {
            let [before, after] = [index, end(index)].map(|it| self.game.position_after(it));
            MaterialChange::between(before, after, side)
        };
        // A simple recapture does not count as a gain.
        let is_recapture = |index: usize| {
            history[..index].last().is_some_and(|it| takes(&it)) && change(index).gain() < 2
        };
        let gain = |index| if is_recapture(index) { 0 } else { change(index).gain().max(0) };
        let is_strongest = |index: usize| self.verdicts[index].best == history[index].turn();
        let is_worthy = |&index: &usize| {
            let shows_judgement = gain(index) > 1 || !self.was_forced(index);
            self.verdicts[index].is_accurate()
                && !self.was_hopeless(index)
                && shows_judgement
                && (gain(index) > 0 || is_strongest(index))
        };
        let index = self.turns_of(side).filter(is_worthy).max_by_key(|&index| {
            let standing = self.verdicts[index].value.clamped_lead();
            (
                gain(index),
                !self.was_forced(index),
                change(index).gave.min(1),
                standing,
                Reverse(index),
            )
        })?;
        let turn = history[index].turn();
        let what = match change(index).describe_gain() {
            Some(haul) if gain(index) > 0 => Msg::TookHaul { you, side, turn, haul },
            _ => Msg::FoundStrongest { you, side, turn },
        };
        let turns: Vec<_> = history[index..end(index)].iter().map(Report::turn).collect();
        Some(self.key_moment_at(index, what, LinePreview::new(self.game.truncated(index), &turns)))
    }

    /// The loser's last losing turn, or else the costliest turn that changed which side was ahead.
    fn turning_point(&self) -> Option<KeyMoment> {
        let loser = self.game.outcome().and_then(Outcome::winner).map(Side::opponent);
        let fatal = loser.and_then(|side| {
            self.turns_of(side).rev().find(|&index| self.verdicts[index].is_losing_turn())
        });
        let turning = (0..self.verdicts.len()).filter(|&it| self.verdicts[it].is_turning_point());
        let index = fatal.or_else(|| turning.max_by_key(|&index| self.verdicts[index].cost()))?;
        let report = &self.game.history()[index];
        let verdict = &self.verdicts[index];
        let side = report.side();
        let turn = report.turn();
        let preview = self.preview(index, turn, &verdict.continuation);
        let you = self.is_second_person && side == self.side;
        let taker = self.actor(side.opponent());
        let what = match (
            verdict.mistake()?,
            material_change(&preview, side.opponent()).describe_gain(),
        ) {
            (Mistake::MissedRescue | Mistake::ProvenLoss, _) => {
                Msg::WalkedIntoLoss { you, side, turn }
            }
            (_, Some(haul)) => Msg::LetTake { you, side, turn, taker, haul },
            (Mistake::MissedWin, None) => Msg::LetWinSlip { you, side, turn },
            (Mistake::Worse(_), None) => Msg::LostGround { you, side, turn },
        };
        Some(self.key_moment_at(index, what, preview))
    }

    /// The mistake of this side's where the best turn would have gained the most.
    fn missed_chance(&self) -> Option<KeyMoment> {
        let Self { side, is_second_person: you, .. } = *self;
        let chance = |index: usize| {
            let verdict = &self.verdicts[index];
            let mistake = verdict.mistake()?;
            let turn = verdict.best;
            let preview = self.preview(index, turn, &verdict.best_continuation);
            let (rank, what) = match (mistake, material_change(&preview, side).describe_gain()) {
                (Mistake::MissedWin, _) => (3, Msg::HadWin { you, side, turn }),
                (Mistake::MissedRescue, _) => (2, Msg::HadDraw { you, side, turn }),
                (_, Some(haul)) => (1, Msg::CouldHaveTaken { you, side, turn, haul }),
                (_, None) => (0, Msg::HadBetter { you, side, turn }),
            };
            Some(((rank, verdict.cost()), self.key_moment_at(index, what, preview)))
        };
        let best = self.turns_of(side).filter_map(chance).max_by_key(|&(worth, _)| worth);
        best.map(|(_, key_moment)| key_moment)
    }

    fn key_moment_at(&self, index: usize, what: Msg, preview: LinePreview) -> KeyMoment {
        let number = game_stats::move_number(self.game, index);
        let sentence = Msg::OnMove { number, what: what.into() };
        KeyMoment { index, sentence, preview, is_preview_finished: false }
    }
}

fn material_change(preview: &LinePreview, side: Side) -> MaterialChange {
    MaterialChange::between(preview.first_position(), preview.line().position(), side)
}
