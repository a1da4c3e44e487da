//! Checks a scanned PDN game against the rules, and makes a `GameRecord` of it.

use super::{
    error::{PdnError, PdnErrorKind, error_at},
    raw_game::{RawGame, RawTurn},
    result::PdnResult,
    termination::{TIME_FORFEIT, named_ending},
    tokens::split_result,
    write::EVENT,
};
use crate::{
    record::{
        annotations::{Annotations, contains_tag},
        fen,
        game_record::{GameRecord, apply_outcome},
        game_text::GameTextError,
    },
    rules::{Board, Ending, Game, Illegal, Outcome, Position, RuleSet, TooManyChains, Turn},
};

const MAX_ROUTES_LISTED: usize = 8;
/// Tags that have a field in `GameRecord`, and so are not kept as annotations.
const UNDERSTOOD_TAGS: [&str; 6] = ["White", "Black", "Result", "Rules", "FEN", "AlquerqueId"];

/// A Result tag's line, its result, and any text after the result.
type TaggedResult<'a> = (usize, PdnResult, &'a str);

impl RawGame {
    /// `default_rules` apply if the game has no Rules tag.
    pub fn to_record(&self, default_rules: RuleSet) -> Result<GameRecord, PdnError> {
        self.other_game_error().map_or(Ok(()), Err)?;
        let rules: RuleSet = match self.tag("Rules") {
            Some((line, text)) => {
                text.parse().map_err(|cause| error_at(line, PdnErrorKind::RulesTag(cause)))?
            }
            None => default_rules,
        };
        let error =
            if rules.board() == Board::Square { &self.error_on_square } else { &self.error };
        error.clone().map_or(Ok(()), Err)?;
        let mut game = Game::new(match self.tag("FEN") {
            Some((line, text)) => fen::read(rules, text)
                .map_err(|cause| error_at(line, PdnErrorKind::FenTag(cause)))?,
            None => Position::start(rules),
        });
        for &RawTurn { line, turn, lacks_separators } in &self.turns {
            let played = if lacks_separators {
                play_step_or_jump(&mut game, turn)
            } else {
                play(&mut game, turn)
            };
            played.map_err(|cause| error_at(line, cause))?;
        }
        let tagged = self.tagged_result()?;
        self.apply_result(&mut game, tagged)?;
        let record = GameRecord::imported(&game, self.names());
        let id = self.tag("AlquerqueId").and_then(|(_, text)| text.trim().parse().ok());
        let annotations = self.annotations(tagged.map_or("", |(.., comment)| comment));
        Ok(GameRecord { id: id.unwrap_or(record.id), annotations, ..record })
    }

    fn tagged_result(&self) -> Result<Option<TaggedResult<'_>>, PdnError> {
        let read = |(line, text): (usize, _)| match split_result(str::trim(text)) {
            Some((result, comment))
                if comment.is_empty() || comment.contains(char::is_alphabetic) =>
            {
                Ok((line, result, comment.trim_start_matches([' ', ',', ';', ':'])))
            }
            _ => Err(error_at(line, PdnErrorKind::ResultTag(text.into()))),
        };
        self.tag("Result").map(read).transpose()
    }

    /// Extra text in the Result tag becomes the last comment, because exports write a strict tag.
    fn annotations(&self, on_result: &str) -> Annotations {
        let is_ours = |name: &str, value: &str| {
            contains_tag(&UNDERSTOOD_TAGS, name)
                || [("Event", EVENT), ("Termination", TIME_FORFEIT)].contains(&(name, value))
        };
        let tags = self.tags.iter().filter(|(_, name, value)| !is_ours(name, value));
        let mut comments = self.comments.clone();
        if !on_result.is_empty() {
            let last = comments.entry(self.turns.len()).or_default();
            let space = if last.ends_with('\n') { "" } else { " " };
            last.extend([space, "{", &on_result.replace(['{', '}'], "").replace('\r', "\n"), "}"]);
        }
        Annotations {
            tags: tags.map(|(_, name, value)| (name.clone(), value.clone())).collect(),
            comments,
        }
    }

    /// A result that the turns do not produce is a resignation or an agreed draw, unless the tags
    /// name another ending.
    fn apply_result(&self, game: &mut Game, tagged: Option<TaggedResult>) -> Result<(), PdnError> {
        let reasons = [self.tag("Termination").map(|(_, why)| why), tagged.map(|(.., why)| why)];
        let loss = reasons.into_iter().flatten().find_map(named_ending);
        let loss = loss.unwrap_or(Ending::Resignation);
        for (line, given) in
            tagged.map(|(line, result, _)| (line, result)).into_iter().chain(self.result)
        {
            match given {
                PdnResult::Unfinished => continue,
                PdnResult::Won(winner) => {
                    apply_outcome(game, Outcome::loss(winner.opponent(), loss))
                }
                PdnResult::Drawn => apply_outcome(game, Outcome::draw(Ending::Agreement)),
            }
            if let Some(outcome) =
                game.outcome().filter(|&it| PdnResult::from_outcome(Some(it)) != given)
            {
                return Err(error_at(line, PdnErrorKind::WrongResult { given, outcome }));
            }
        }
        Ok(())
    }
}

/// Plays a turn written without separators. Two points are tried as a step, then as a jump.
fn play_step_or_jump(game: &mut Game, as_jumps: Turn) -> Result<(), PdnErrorKind> {
    let ends = as_jumps.origin().zip(as_jumps.destination());
    let (Some((from, to)), 1) = (ends, as_jumps.jumps()) else { return play(game, as_jumps) };
    let Err(no_step) = play(game, Turn::step(from, to).with_huff(as_jumps.huff())) else {
        return Ok(());
    };
    let passes_enemy = matches!(
        no_step,
        PdnErrorKind::Turn(GameTextError::Illegal { cause: Illegal::JumpWrittenAsStep(_), .. })
    );
    play(game, as_jumps).map_err(|no_jump| match no_jump {
        PdnErrorKind::Turn(_) if !passes_enemy => no_step,
        _ => no_jump,
    })
}

/// Plays `turn`, or else the only chain that has the same start and end.
fn play(game: &mut Game, turn: Turn) -> Result<(), PdnErrorKind> {
    let number = game.history().len() + 1;
    let position = *game.position();
    let Err(illegal) = game.play(turn) else { return Ok(()) };
    let text = turn.to_string();
    // The scanner did not know the board, so points off this board are found only now.
    if let Err(cause) = position.board().parse_turn(&text) {
        return Err(PdnErrorKind::Turn(GameTextError::Unreadable { number, text, cause }));
    }
    let refuse =
        |cause| PdnErrorKind::Turn(GameTextError::Illegal { number, text: text.clone(), cause });
    let may_huff = turn.huff().is_none_or(|offender| position.offenders().contains(offender));
    let is_short = turn.jumps() == 1 && may_huff && game.outcome().is_none();
    if !is_short {
        return Err(refuse(illegal));
    }
    let Some(origin) = turn.origin() else { return Err(refuse(illegal)) };

    let mut routes = Vec::new();
    let mut others = 0;
    let start = turn.huff().map_or(position, |offender| position.after_huff(offender));
    let listed = start.for_each_chain_along(&[origin], |landings| {
        if landings.len() > 1 && landings.last().copied() == turn.destination() {
            if routes.len() == MAX_ROUTES_LISTED {
                others += 1;
            } else {
                routes.push(Turn::chain(origin, landings).with_huff(turn.huff()));
            }
        }
    });
    listed.map_err(|TooManyChains| PdnErrorKind::TooManyRoutes { number, turn })?;
    match routes[..] {
        [] => Err(refuse(illegal)),
        [route] => game.play(route).map(|_| ()).map_err(refuse),
        _ => Err(PdnErrorKind::Ambiguous { number, turn, routes, others }),
    }
}
