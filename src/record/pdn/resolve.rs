//! Holds a game from a file against the rules.

use super::{Entry, NamedGame, PdnError, at, scan::split_result};
use crate::rules::{Game, Position, RuleSet, Side, Turn, quote};

const MOST_ROUTES_LISTED: usize = 8;

impl Entry {
    /// `usual_rules` apply if the game has no Rules tag.
    pub fn resolve(&self, usual_rules: RuleSet) -> Result<NamedGame, PdnError> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let rules = match self.tag_with_line("Rules") {
            Some((line, text)) => {
                text.parse().map_err(|cause| at(line, format!("bad Rules tag: {cause}")))?
            }
            None => usual_rules,
        };
        let mut game = Game::new(match self.tag_with_line("FEN") {
            // Draughts programs end the position with a full stop.
            Some((line, text)) => Position::parse(rules, text.trim_end().trim_end_matches('.'))
                .map_err(|cause| at(line, format!("bad FEN tag: {cause}")))?,
            None => Position::start(rules),
        });
        for (&(line, turn), number) in self.turns.iter().zip(1..) {
            play(&mut game, turn)
                .map_err(|cause| at(line, format!("turn {number}, \"{turn}\", {cause}")))?;
        }
        self.conclude(&mut game)?;
        Ok(NamedGame {
            game,
            names: ["White", "Black"].map(|tag| self.tag(tag).unwrap_or_default().into()),
        })
    }

    /// A result that the board does not show was a resignation, a flag or an agreement.
    fn conclude(&self, game: &mut Game) -> Result<(), PdnError> {
        let tagged =
            self.tag_with_line("Result").map(|(line, text)| match split_result(text.trim()) {
                Some((result, "")) => Ok((line, result)),
                _ => Err(at(line, format!("{} is not a result, such as 1-0", quote(text)))),
            });
        let on_time =
            self.tag("Termination").is_some_and(|why| why.to_lowercase().contains("time"));
        for (line, result) in
            tagged.transpose()?.into_iter().chain(self.result).filter(|&(_, result)| result != "*")
        {
            let loser = if result == "1-0" { Side::Black } else { Side::White };
            // These fail only if the game is over already, which is checked next.
            let _ = match result {
                "1/2-1/2" => game.agree_draw(),
                _ if on_time => game.time_out(loser),
                _ => game.resign(loser),
            };
            if let Some(outcome) = game.outcome().filter(|outcome| outcome.score() != result) {
                return Err(at(
                    line,
                    format!(
                        "the result is given as {result}, but it was {}: {outcome}",
                        outcome.score()
                    ),
                ));
            }
        }
        Ok(())
    }
}

/// Plays the turn, or else the one chain that it could be the two ends of.
fn play(game: &mut Game, turn: Turn) -> Result<(), String> {
    let Err(illegal) = game.play(turn) else { return Ok(()) };
    let ends = |turn: &Turn| (turn.huff(), turn.origin(), turn.destination());
    let mut routes = if turn.jumps() == 1 { game.turns() } else { Vec::new() };
    routes.retain(|route| route.jumps() > 1 && ends(route) == ends(&turn));
    match routes[..] {
        [] => Err(format!("is not legal: {illegal}")),
        [route] => game.play(route).map(|_| ()).map_err(|illegal| illegal.to_string()),
        _ => {
            let listed: Vec<String> =
                routes.iter().take(MOST_ROUTES_LISTED).map(Turn::to_string).collect();
            let others = routes.len() - listed.len();
            let more = if others > 0 { format!(" or {others} more") } else { String::new() };
            Err(format!("could be {}{more}; write every landing", listed.join(" or ")))
        }
    }
}
