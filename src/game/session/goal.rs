//! Journey encounters, and games that have a goal.

use super::Session;
use crate::{
    journey::Opponent,
    record::{Aim, Assist, Clock, GameId, GameInfo, Goal, Persona, Seat},
    rules::{BySide, Game, Turn},
};

impl Session {
    /// `is_guided` leads the player through the encounter's first turns, if it has any.
    pub(crate) fn new_encounter(
        opponent: &Opponent,
        assist: Assist,
        is_guided: bool,
        random: u64,
    ) -> Self {
        let seats = BySide::from_fn(|side| {
            let seat = if side == opponent.side {
                Seat::from_persona(opponent.persona())
            } else {
                Seat::default()
            };
            Seat { assist, ..seat }
        });
        let info = GameInfo {
            goal: opponent.goal,
            clock: opponent.clock.map(Clock::new),
            guided_turns: if is_guided { opponent.guided_turns().into() } else { Vec::new() },
            ..GameInfo::new(seats, random)
        };
        Self::new(GameId::new(random), Game::new(opponent.start()), info)
    }

    /// The computer's persona, in a game against one.
    pub fn opposing_persona(&self) -> Option<&Persona> {
        self.seat(self.lone_human()?.opponent()).persona.as_ref()
    }

    /// The goal to keep on screen. In a full game on the journey, it is to win.
    pub fn shown_goal(&self) -> Option<Goal> {
        self.info.goal.or_else(|| {
            self.journey_opponent()?;
            Some(Goal { side: self.lone_human()?, aim: Aim::Win, threat: None, moves: None })
        })
    }

    /// Whether the game has ended in a draw that its goal asked for.
    pub fn is_goal_met_by_draw(&self) -> bool {
        let is_drawn = self.game().outcome().is_some_and(|outcome| outcome.winner().is_none());
        is_drawn && self.info.goal.is_some_and(Goal::is_met_by_draw)
    }

    /// The next of the game's guided turns, whichever side is to play it.
    pub fn guided_turn(&self) -> Option<Turn> {
        let turn = *self.info.guided_turns.get(self.history.played())?;
        self.game().position().play(turn).is_ok().then_some(turn)
    }
}
