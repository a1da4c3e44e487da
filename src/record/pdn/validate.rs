//! Holds a game from a file against the rules.

use super::{
    error::{PdnError, PdnErrorKind, error_at},
    raw_game::{RawGame, RawTurn},
    result::PdnResult,
    termination::{TIME_FORFEIT, is_time_forfeit},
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
/// What these say goes into the record itself.
const UNDERSTOOD_TAGS: [&str; 6] = ["White", "Black", "Result", "Rules", "FEN", "AlquerqueId"];

/// A Result tag: its line, its score, and any words after that.
type TaggedResult<'a> = (usize, PdnResult, &'a str);

impl RawGame {
    /// `usual_rules` apply if the game has no Rules tag.
    pub fn to_record(&self, usual_rules: RuleSet) -> Result<GameRecord, PdnError> {
        self.other_game_error().map_or(Ok(()), Err)?;
        let rules: RuleSet = match self.tag("Rules") {
            Some((line, text)) => {
                text.parse().map_err(|cause| error_at(line, PdnErrorKind::RulesTag(cause)))?
            }
            None => usual_rules,
        };
        let fault =
            if rules.board() == Board::Square { &self.error_on_square } else { &self.error };
        fault.clone().map_or(Ok(()), Err)?;
        let mut game = Game::new(match self.tag("FEN") {
            Some((line, text)) => fen::read(rules, text)
                .map_err(|cause| error_at(line, PdnErrorKind::FenTag(cause)))?,
            None => Position::start(rules),
        });
        for &RawTurn { line, turn, lacks_separators: is_bare } in &self.turns {
            let played =
                if is_bare { play_step_or_jump(&mut game, turn) } else { play(&mut game, turn) };
            played.map_err(|cause| error_at(line, cause))?;
        }
        let tagged = self.tagged_result()?;
        self.apply_result(&mut game, tagged)?;
        let record = GameRecord::imported(&game, self.names());
        let id = self.tag("AlquerqueId").and_then(|(_, text)| text.trim().parse().ok());
        let annotations = self.annotations(tagged.map_or("", |(.., remark)| remark));
        Ok(GameRecord { id: id.unwrap_or(record.id), annotations, ..record })
    }

    fn tagged_result(&self) -> Result<Option<TaggedResult<'_>>, PdnError> {
        let read = |(line, text): (usize, _)| match split_result(str::trim(text)) {
            Some((score, remark)) if remark.is_empty() || remark.contains(char::is_alphabetic) => {
                Ok((line, score, remark.trim_start_matches([' ', ',', ';', ':'])))
            }
            _ => Err(error_at(line, PdnErrorKind::ResultTag(text.into()))),
        };
        self.tag("Result").map(read).transpose()
    }

    /// A remark in the Result tag becomes the last comment, since an export's tag is strict.
    fn annotations(&self, on_result: &str) -> Annotations {
        let is_ours = |name: &str, value: &str| {
            contains_tag(&UNDERSTOOD_TAGS, name)
                || [("Event", EVENT), ("Termination", TIME_FORFEIT)].contains(&(name, value))
        };
        let tags = self.tags.iter().filter(|(_, name, value)| !is_ours(name, value));
        let mut remarks = self.comments.clone();
        if !on_result.is_empty() {
            let last = remarks.entry(self.turns.len()).or_default();
            let space = if last.ends_with('\n') { "" } else { " " };
            last.extend([space, "{", &on_result.replace(['{', '}'], "").replace('\r', "\n"), "}"]);
        }
        Annotations {
            tags: tags.map(|(_, name, value)| (name.clone(), value.clone())).collect(),
            comments: remarks,
        }
    }

    /// A result that the board does not show was a resignation, a flag or an agreement.
    fn apply_result(&self, game: &mut Game, tagged: Option<TaggedResult>) -> Result<(), PdnError> {
        let reasons = [self.tag("Termination").map(|(_, why)| why), tagged.map(|(.., why)| why)];
        let on_time = reasons.into_iter().flatten().any(is_time_forfeit);
        let loss = if on_time { Ending::Timeout } else { Ending::Resignation };
        for (line, given) in
            tagged.map(|(line, score, _)| (line, score)).into_iter().chain(self.result)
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

/// Two points with nothing between them are a step, unless only a capture makes sense of them.
fn play_step_or_jump(game: &mut Game, as_jumps: Turn) -> Result<(), PdnErrorKind> {
    let ends = as_jumps.origin().zip(as_jumps.destination()).filter(|_| as_jumps.jumps() == 1);
    let Some((from, to)) = ends else { return play(game, as_jumps) };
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

/// Plays the turn, or else the one chain that it could be the two ends of.
fn play(game: &mut Game, turn: Turn) -> Result<(), PdnErrorKind> {
    let (number, position) = (game.history().len() + 1, *game.position());
    let Err(illegal) = game.play(turn) else { return Ok(()) };
    let text = turn.to_string();
    // The turns were read before the board was known.
    if let Err(cause) = position.board().parse_turn(&text) {
        return Err(PdnErrorKind::Turn(GameTextError::Unreadable { number, text, cause }));
    }
    let refuse =
        |cause| PdnErrorKind::Turn(GameTextError::Illegal { number, text: text.clone(), cause });
    let may_huff = turn.huff().is_none_or(|offender| position.offenders().contains(offender));
    let is_short = turn.jumps() == 1 && may_huff && game.outcome().is_none();
    let Some(origin) = turn.origin().filter(|_| is_short) else { return Err(refuse(illegal)) };

    let (mut routes, mut others) = (Vec::new(), 0);
    let start = turn.huff().map_or(position, |offender| position.after_huff(offender));
    let listed = start.for_each_chain_along(&[origin], |landings| {
        match landings.len() > 1 && landings.last().copied() == turn.destination() {
            true if routes.len() == MAX_ROUTES_LISTED => others += 1,
            true => routes.push(Turn::chain(origin, landings).with_huff(turn.huff())),
            false => {}
        }
    });
    listed.map_err(|TooManyChains| PdnErrorKind::TooManyRoutes { number, turn })?;
    match routes[..] {
        [] => Err(refuse(illegal)),
        [route] => game.play(route).map(|_| ()).map_err(refuse),
        _ => Err(PdnErrorKind::Ambiguous { number, turn, routes, others }),
    }
}
