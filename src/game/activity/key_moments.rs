//! A review in plain words: the three moments that it opens with, and a remark on any turn.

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
    /// Of the turn that it is about.
    pub index: usize,
    pub sentence: Msg,
    pub(super) preview: LinePreview,
    /// Whether the board has played the line out, and has gone back to the turn.
    pub(super) is_preview_finished: bool,
}

/// A game with all its verdicts, as one side sees it.
pub(super) struct JudgedGame<'a> {
    pub game: &'a Game,
    pub verdicts: &'a [Verdict],
    pub side: Side,
    /// Whether that side is spoken to, and not of.
    pub is_second_person: bool,
}

impl KeyMomentKind {
    pub const ALL: [Self; 3] = [Self::BestTurn, Self::TurningPoint, Self::MissedChance];

    /// What to say where a game has none.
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

    /// The one capture that the rules ask for shows no judgement.
    pub fn was_forced(&self, index: usize) -> bool {
        let position = self.game.position_after(index);
        position.rules().captures() != Captures::Free
            && position.jumpers().len() == 1
            && self.verdicts[index].is_accurate()
    }

    pub fn was_hopeless(&self, index: usize) -> bool {
        self.verdicts[index].was_hopeless(self.game.position_after(index))
    }

    /// The turn with this index, and what was better if it was a mistake.
    pub fn comment_on_turn(&self, index: usize) -> Option<Msg> {
        let (report, verdict) = (self.game.history().get(index)?, self.verdicts.get(index)?);
        let (side, turn, best) = (report.side(), report.turn(), verdict.best);
        let haul = |first, sequel: &[Turn], taker| {
            material_change(&self.preview(index, first, sequel), taker).describe_gain()
        };
        let advice = verdict.mistake().map(|regret| match regret {
            Mistake::MissedWin => Msg::BetterWins { best },
            Mistake::MissedRescue => Msg::BetterDraws { best },
            Mistake::ProvenLoss => Msg::LostButLookedBetter { best },
            Mistake::Worse(_) => match (
                haul(best, &verdict.best_continuation, side),
                haul(turn, &verdict.continuation, side.opponent()),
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

    /// With `first` in the place of the turn with this index.
    fn preview(&self, index: usize, first: Turn, sequel: &[Turn]) -> LinePreview {
        LinePreview::new(self.game.truncated(index), &[&[first], sequel].concat())
    }

    /// The accurate turn that won most, with the captures that came of it.
    fn best_turn(&self) -> Option<KeyMoment> {
        let (history, side, you) = (self.game.history(), self.side, self.is_second_person);
        let takes = |report: &&Report| report.turn().jumps() > 0 || report.huffed().is_some();
        let end = |index: usize| index + 1 + history[index + 1..].iter().take_while(takes).count();
        let haul = |index| {
            let [before, after] = [index, end(index)].map(|it| self.game.position_after(it));
            MaterialChange::between(before, after, side)
        };
        // To take back what has just been taken is no gain.
        let is_recapture = |index: usize| {
            history[..index].last().is_some_and(|it| takes(&it)) && haul(index).gain() < 2
        };
        let gain = |index| if is_recapture(index) { 0 } else { haul(index).gain().max(0) };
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
                haul(index).gave.min(1),
                standing,
                Reverse(index),
            )
        })?;
        let what = match haul(index).describe_gain().filter(|_| gain(index) > 0) {
            Some(haul) => Msg::TookHaul { you, side, turn: history[index].turn(), haul },
            None => Msg::FoundStrongest { you, side, turn: history[index].turn() },
        };
        let turns: Vec<_> = history[index..end(index)].iter().map(Report::turn).collect();
        Some(self.key_moment_at(index, what, LinePreview::new(self.game.truncated(index), &turns)))
    }

    /// The loser's last turn that lost, or else the dearest that changed who stood to win.
    fn turning_point(&self) -> Option<KeyMoment> {
        let loser = self.game.outcome().and_then(Outcome::winner).map(Side::opponent);
        let fatal = loser.and_then(|side| {
            self.turns_of(side).rev().find(|&index| self.verdicts[index].is_losing_turn())
        });
        let turning = (0..self.verdicts.len()).filter(|&it| self.verdicts[it].is_turning_point());
        let index = fatal.or_else(|| turning.max_by_key(|&index| self.verdicts[index].cost()))?;
        let (report, verdict) = (&self.game.history()[index], &self.verdicts[index]);
        let (showing, side) =
            (self.preview(index, report.turn(), &verdict.continuation), report.side());
        let (you, turn) = (self.is_second_person && side == self.side, report.turn());
        let taker = self.actor(side.opponent());
        let what = match (
            verdict.mistake()?,
            material_change(&showing, side.opponent()).describe_gain(),
        ) {
            (Mistake::MissedRescue | Mistake::ProvenLoss, _) => {
                Msg::WalkedIntoLoss { you, side, turn }
            }
            (_, Some(haul)) => Msg::LetTake { you, side, turn, taker, haul },
            (Mistake::MissedWin, None) => Msg::LetWinSlip { you, side, turn },
            (Mistake::Worse(_), None) => Msg::LostGround { you, side, turn },
        };
        Some(self.key_moment_at(index, what, showing))
    }

    /// Of this side's mistakes, the one where the best turn had most to show for it.
    fn missed_chance(&self) -> Option<KeyMoment> {
        let (side, you) = (self.side, self.is_second_person);
        let chance = |index: usize| {
            let verdict = &self.verdicts[index];
            let regret = verdict.mistake()?;
            let turn = verdict.best;
            let showing = self.preview(index, turn, &verdict.best_continuation);
            let (rank, what) = match (regret, material_change(&showing, side).describe_gain()) {
                (Mistake::MissedWin, _) => (3, Msg::HadWin { you, side, turn }),
                (Mistake::MissedRescue, _) => (2, Msg::HadDraw { you, side, turn }),
                (_, Some(haul)) => (1, Msg::CouldHaveTaken { you, side, turn, haul }),
                (_, None) => (0, Msg::HadBetter { you, side, turn }),
            };
            Some(((rank, verdict.cost()), self.key_moment_at(index, what, showing)))
        };
        let best = self.turns_of(side).filter_map(chance).max_by_key(|&(worth, _)| worth);
        best.map(|(_, highlight)| highlight)
    }

    fn key_moment_at(&self, index: usize, what: Msg, showing: LinePreview) -> KeyMoment {
        let number = game_stats::move_number(self.game, index);
        let sentence = Msg::OnMove { number, what: what.into() };
        KeyMoment { index, sentence, preview: showing, is_preview_finished: false }
    }
}

fn material_change(showing: &LinePreview, side: Side) -> MaterialChange {
    MaterialChange::between(showing.first_position(), showing.line().position(), side)
}
