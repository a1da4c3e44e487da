//! A review in plain words: the three moments that it opens with, and a remark on any turn.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    engine::verdict::{Regret, Verdict},
    play::{counts, showing::Showing},
    rules::{Captures, Game, Outcome, Report, Side, Turn},
    view::{Haul, Msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    BestTurn,
    TurningPoint,
    MissedChance,
}

#[derive(Clone, Debug)]
pub struct Highlight {
    /// Of the turn that it is about.
    pub index: usize,
    pub sentence: Msg,
    pub(super) showing: Showing,
    /// Whether the board has played the line out, and has gone back to the turn.
    pub(super) is_at_rest: bool,
}

/// A game with all its verdicts, as one side sees it.
pub(super) struct Judged<'a> {
    pub game: &'a Game,
    pub verdicts: &'a [Verdict],
    pub me: Side,
    /// Whether that side is spoken to, and not of.
    pub is_reader: bool,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::BestTurn, Self::TurningPoint, Self::MissedChance];

    /// What to say where a game has none.
    pub(super) fn absence(self) -> Msg {
        match self {
            Self::BestTurn => Msg::NoBestTurn,
            Self::TurningPoint => Msg::NoTurningPoint,
            Self::MissedChance => Msg::NoMissedChance,
        }
    }
}

impl Judged<'_> {
    pub fn highlight(&self, kind: Kind) -> Option<Highlight> {
        match kind {
            Kind::BestTurn => self.best_turn(),
            Kind::TurningPoint => self.turning_point(),
            Kind::MissedChance => self.missed_chance(),
        }
    }

    /// The indices of a side's turns.
    pub fn turns_of(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.verdicts.len()).filter(move |&index| self.game.history()[index].side() == side)
    }

    /// The one capture that the rules ask for shows no judgement.
    pub fn was_obvious(&self, index: usize) -> bool {
        let position = self.game.position_after(index);
        position.rules().captures() != Captures::Free
            && position.jumpers().len() == 1
            && self.verdicts[index].is_accurate()
    }

    pub fn was_hopeless(&self, index: usize) -> bool {
        self.verdicts[index].was_hopeless(self.game.position_after(index))
    }

    /// The turn with this index, and what was better if it was a mistake.
    pub fn remark(&self, index: usize) -> Option<Msg> {
        let (report, verdict) = (self.game.history().get(index)?, self.verdicts.get(index)?);
        let (side, turn, best) = (report.side(), report.turn(), verdict.best);
        let haul = |first, sequel: &[Turn], taker| {
            haul_of(&self.showing(index, first, sequel), taker).in_words()
        };
        let advice = verdict.regret().map(|regret| match regret {
            Regret::MissedWin => Msg::BetterWins { best },
            Regret::MissedRescue => Msg::BetterDraws { best },
            Regret::ProvenLoss => Msg::LostButLookedBetter { best },
            Regret::Worse(_) => match (
                haul(best, &verdict.best_sequel, side),
                haul(turn, &verdict.sequel, side.opponent()),
            ) {
                (Some(haul), _) => Msg::BetterTakes { best, haul },
                (_, Some(haul)) => {
                    Msg::BetterSaves { best, taker: self.actor(side.opponent()), haul }
                }
                _ => Msg::BetterLooks { best },
            },
        });
        let what = Msg::PlayedTurn { who: self.actor(side), turn }.into();
        let played = Msg::OnMove { number: counts::move_number(self.game, index), what };
        Some(advice.into_iter().fold(played, Msg::then))
    }

    fn actor(&self, side: Side) -> Box<Msg> {
        Msg::Actor { you: self.is_reader && side == self.me, side }.into()
    }

    /// With `first` in the place of the turn with this index.
    fn showing(&self, index: usize, first: Turn, sequel: &[Turn]) -> Showing {
        Showing::new(self.game.truncated(index), &[&[first], sequel].concat())
    }

    /// The accurate turn that won most, with the captures that came of it.
    fn best_turn(&self) -> Option<Highlight> {
        let (history, side, you) = (self.game.history(), self.me, self.is_reader);
        let takes = |report: &&Report| report.turn().jumps() > 0 || report.huffed().is_some();
        let end = |index: usize| index + 1 + history[index + 1..].iter().take_while(takes).count();
        let haul = |index| {
            let [before, after] = [index, end(index)].map(|it| self.game.position_after(it));
            Haul::between(before, after, side)
        };
        // To take back what has just been taken is no gain.
        let is_recapture = |index: usize| {
            history[..index].last().is_some_and(|it| takes(&it)) && haul(index).gain() < 2
        };
        let gain = |index| if is_recapture(index) { 0 } else { haul(index).gain().max(0) };
        let is_strongest = |index: usize| self.verdicts[index].best == history[index].turn();
        let is_worthy = |&index: &usize| {
            let shows_judgement = gain(index) > 1 || !self.was_obvious(index);
            self.verdicts[index].is_accurate()
                && !self.was_hopeless(index)
                && shows_judgement
                && (gain(index) > 0 || is_strongest(index))
        };
        let index = self.turns_of(side).filter(is_worthy).max_by_key(|&index| {
            let standing = self.verdicts[index].value.lead();
            (
                gain(index),
                !self.was_obvious(index),
                haul(index).gave.min(1),
                standing,
                Reverse(index),
            )
        })?;
        let what = match haul(index).in_words().filter(|_| gain(index) > 0) {
            Some(haul) => Msg::TookHaul { you, side, turn: history[index].turn(), haul },
            None => Msg::FoundStrongest { you, side, turn: history[index].turn() },
        };
        let turns: Vec<_> = history[index..end(index)].iter().map(Report::turn).collect();
        Some(self.at(index, what, Showing::new(self.game.truncated(index), &turns)))
    }

    /// The loser's last turn that lost, or else the dearest that changed who stood to win.
    fn turning_point(&self) -> Option<Highlight> {
        let loser = self.game.outcome().and_then(Outcome::winner).map(Side::opponent);
        let fatal = loser.and_then(|side| {
            self.turns_of(side).rev().find(|&index| self.verdicts[index].is_losing_turn())
        });
        let turning = (0..self.verdicts.len()).filter(|&it| self.verdicts[it].is_turning_point());
        let index = fatal.or_else(|| turning.max_by_key(|&index| self.verdicts[index].cost()))?;
        let (report, verdict) = (&self.game.history()[index], &self.verdicts[index]);
        let (showing, side) = (self.showing(index, report.turn(), &verdict.sequel), report.side());
        let (you, turn) = (self.is_reader && side == self.me, report.turn());
        let taker = self.actor(side.opponent());
        let what = match (verdict.regret()?, haul_of(&showing, side.opponent()).in_words()) {
            (Regret::MissedRescue | Regret::ProvenLoss, _) => {
                Msg::WalkedIntoLoss { you, side, turn }
            }
            (_, Some(haul)) => Msg::LetTake { you, side, turn, taker, haul },
            (Regret::MissedWin, None) => Msg::LetWinSlip { you, side, turn },
            (Regret::Worse(_), None) => Msg::LostGround { you, side, turn },
        };
        Some(self.at(index, what, showing))
    }

    /// Of this side's mistakes, the one where the best turn had most to show for it.
    fn missed_chance(&self) -> Option<Highlight> {
        let (side, you) = (self.me, self.is_reader);
        let chance = |index: usize| {
            let verdict = &self.verdicts[index];
            let regret = verdict.regret()?;
            let turn = verdict.best;
            let showing = self.showing(index, turn, &verdict.best_sequel);
            let (rank, what) = match (regret, haul_of(&showing, side).in_words()) {
                (Regret::MissedWin, _) => (3, Msg::HadWin { you, side, turn }),
                (Regret::MissedRescue, _) => (2, Msg::HadDraw { you, side, turn }),
                (_, Some(haul)) => (1, Msg::CouldHaveTaken { you, side, turn, haul }),
                (_, None) => (0, Msg::HadBetter { you, side, turn }),
            };
            Some(((rank, verdict.cost()), self.at(index, what, showing)))
        };
        let best = self.turns_of(side).filter_map(chance).max_by_key(|&(worth, _)| worth);
        best.map(|(_, highlight)| highlight)
    }

    fn at(&self, index: usize, what: Msg, showing: Showing) -> Highlight {
        let number = counts::move_number(self.game, index);
        let sentence = Msg::OnMove { number, what: what.into() };
        Highlight { index, sentence, showing, is_at_rest: false }
    }
}

fn haul_of(showing: &Showing, side: Side) -> Haul {
    Haul::between(showing.first_position(), showing.line().position(), side)
}
