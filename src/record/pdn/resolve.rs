//! Holds a game from a file against the rules.

use super::{
    error::{Cause, PdnError, at},
    raw_game::RawGame,
    scan::split_result,
    score::Score,
};
use crate::{
    record::{
        game_record::{GameRecord, declare},
        game_text::GameTextError,
    },
    rules::{Board, Crowd, Ending, Game, Outcome, Position, RuleSet, Turn},
};

const MOST_ROUTES_LISTED: usize = 8;

impl RawGame {
    /// `usual_rules` apply if the game has no Rules tag.
    pub fn resolve(&self, usual_rules: RuleSet) -> Result<GameRecord, PdnError> {
        let rules: RuleSet = match self.tag("Rules") {
            Some((line, text)) => text.parse().map_err(|cause| at(line, Cause::RulesTag(cause)))?,
            None => usual_rules,
        };
        let fault =
            if rules.board() == Board::Square { &self.fault_on_square } else { &self.fault };
        fault.clone().map_or(Ok(()), Err)?;
        let mut game = Game::new(match self.tag("FEN") {
            // Draughts programs end the position with a full stop.
            Some((line, text)) => Position::parse(rules, text.trim_end().trim_end_matches('.'))
                .map_err(|cause| at(line, Cause::FenTag(cause)))?,
            None => Position::start(rules),
        });
        for &(line, turn) in &self.turns {
            play(&mut game, turn).map_err(|cause| at(line, cause))?;
        }
        self.conclude(&mut game)?;
        let record = GameRecord::given(&game, self.names());
        let id = self.tag("AlquerqueId").and_then(|(_, text)| text.trim().parse().ok());
        Ok(GameRecord { id: id.unwrap_or(record.id), ..record })
    }

    /// A result that the board does not show was a resignation, a flag or an agreement.
    fn conclude(&self, game: &mut Game) -> Result<(), PdnError> {
        let tagged = self.tag("Result").map(|(line, text)| match split_result(text.trim()) {
            Some((score, "")) => Ok((line, score)),
            _ => Err(at(line, Cause::ResultTag(text.into()))),
        });
        let on_time =
            self.tag("Termination").is_some_and(|(_, why)| why.to_lowercase().contains("time"));
        let loss = if on_time { Ending::Timeout } else { Ending::Resignation };
        for (line, given) in tagged.transpose()?.into_iter().chain(self.result) {
            match given {
                Score::Open => continue,
                Score::Won(winner) => declare(game, Outcome::loss(winner.opponent(), loss)),
                Score::Drawn => declare(game, Outcome::draw(Ending::Agreement)),
            }
            if let Some(outcome) = game.outcome().filter(|&it| Score::of(Some(it)) != given) {
                return Err(at(line, Cause::WrongResult { given, outcome }));
            }
        }
        Ok(())
    }
}

/// Plays the turn, or else the one chain that it could be the two ends of.
fn play(game: &mut Game, turn: Turn) -> Result<(), Cause> {
    let (number, position) = (game.history().len() + 1, *game.position());
    let Err(illegal) = game.play(turn) else { return Ok(()) };
    let text = turn.to_string();
    // The turns were read before the board was known.
    if let Err(cause) = position.board().parse_turn(&text) {
        return Err(Cause::Turn(GameTextError::Unreadable { number, text, cause }));
    }
    let refuse = |cause| Cause::Turn(GameTextError::Illegal { number, text: text.clone(), cause });
    let may_huff = turn.huff().is_none_or(|offender| position.offenders().contains(offender));
    let is_short = turn.jumps() == 1 && may_huff && game.outcome().is_none();
    let Some(origin) = turn.origin().filter(|_| is_short) else { return Err(refuse(illegal)) };

    let (mut routes, mut others) = (Vec::new(), 0);
    let start = turn.huff().map_or(position, |offender| position.without(offender));
    let listed = start.for_each_chain_along(&[origin], |landings| {
        match landings.len() > 1 && landings.last().copied() == turn.destination() {
            true if routes.len() == MOST_ROUTES_LISTED => others += 1,
            true => routes.push(Turn::chain(origin, landings).with_huff(turn.huff())),
            false => {}
        }
    });
    listed.map_err(|Crowd| Cause::Crowded { number, turn })?;
    match routes[..] {
        [] => Err(refuse(illegal)),
        [route] => game.play(route).map(|_| ()).map_err(refuse),
        _ => Err(Cause::Ambiguous { number, turn, routes, others }),
    }
}
