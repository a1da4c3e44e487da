//! A goal in words, and the progress towards it. The texts address the side that has the goal.

use super::message::Msg;
use crate::{
    record::{Aim, Goal},
    rules::{Game, Position, Side},
};

/// The aim alone, in a few words.
pub fn title(goal: Goal, start: &Position) -> Msg {
    title_against(goal, start.pieces(goal.side.opponent()).len())
}

fn title_against(goal: Goal, enemies: usize) -> Msg {
    match goal.aim {
        Aim::Win => Msg::AimWin { count: enemies },
        Aim::Draw => Msg::AimDraw,
        Aim::HoldOut => Msg::AimHoldOut { count: goal.moves.unwrap_or(0) },
        Aim::Take(count) => Msg::AimTake { count },
        Aim::CatchUp => Msg::AimCatchUp,
        Aim::Crown => Msg::AimCrown,
        Aim::Reach(_) => Msg::AimReach,
    }
}

/// The whole goal, in sentences.
pub fn description(goal: Goal, start: &Position) -> Msg {
    description_against(goal, start.pieces(goal.side.opponent()).len())
}

/// The same for a game whose position is not known yet.
pub fn description_against(goal: Goal, enemies: usize) -> Msg {
    let aim = title_against(goal, enemies).into();
    let aim = match goal.moves {
        Some(count) if goal.aim != Aim::HoldOut => Msg::AimWithin { aim, count },
        _ => Msg::Spoken { heading: aim },
    };
    let side = goal.side.opponent();
    let threat = match goal.threat {
        Some(Aim::Take(count)) => Some(Msg::ThreatTake { count }),
        Some(Aim::Crown) => Some(Msg::ThreatCrown { side }),
        Some(Aim::Reach(_)) => Some(Msg::ThreatReach { side }),
        _ => None,
    };
    threat.into_iter().fold(aim, Msg::then)
}

/// Names the flagged points, for a screen reader.
pub fn flags(goal: Goal, start: &Position) -> impl Iterator<Item = Msg> {
    goal.aims().filter_map(move |(side, aim)| {
        let points = aim.points(side, start);
        (!points.is_empty()).then(|| Msg::FlagsAt { side, points: Msg::one_of(points).into() })
    })
}

/// Short facts on how the goal stands after `shown` turns.
pub fn progress(goal: Goal, game: &Game, shown: usize) -> Vec<Msg> {
    let start = game.start();
    let position = game.position_after(shown);
    let of_aim = |(side, aim): (Side, Aim)| {
        let count = aim.remaining(side, start, position.state());
        let is_own = side == goal.side;
        Some(match aim {
            Aim::HoldOut => return None,
            Aim::Win => Msg::EnemiesLeft { count },
            Aim::Take(all) if is_own => Msg::TakenOf { done: all - count, count: all },
            Aim::Take(all) => Msg::LostOf { done: all - count, count: all },
            Aim::CatchUp | Aim::Draw => Msg::MenBehind { count },
            Aim::Crown | Aim::Reach(_) if is_own => Msg::StepsToGo { count },
            Aim::Crown | Aim::Reach(_) => Msg::EnemyStepsToGo { side, count },
        })
    };
    let moves_left = goal.moves_left(start, shown).map(|count| Msg::MovesLeft { count });
    goal.aims().filter_map(of_aim).chain(moves_left).collect()
}

/// Why the goal has ended `game`. `who` is the other side's player.
pub fn ending(goal: Goal, game: &Game, winner: Side, who: Msg) -> Msg {
    let start = game.start();
    if winner == goal.side {
        return Msg::GoalReached { aim: title(goal, start).into() };
    }
    let who = who.into();
    match goal.threat.filter(|it| it.is_met(winner, start, game.position().state())) {
        Some(Aim::Take(count)) => Msg::TookEnough { who, count },
        Some(Aim::Crown) => Msg::CrownedFirst { who },
        Some(_) => Msg::ReachedFlag { who },
        None => Msg::OutOfMoves,
    }
}
