//! Plays a run of the Caravan with a program in the player's seat.

use std::time::Instant;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    caravan::{PLAYER, Preparation, Run, RunPhase, RunStep, Skirmish, SkirmishTerms, content},
    engine::{Engine, Limit, bait::best_bait, compose::ComposedStart},
    record::StartEdit,
    rules::{Game, Turn},
};

/// It chooses gifts and roads at random, and does not play for pay. It uses the other gifts as
/// [`Self::play_skirmish`] and [`prepare`] say.
#[derive(Clone)]
pub struct SimulatedPlayer {
    limit: Limit,
    random: ChaCha8Rng,
}

impl SimulatedPlayer {
    pub fn new(limit: Limit, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        // The run draws its roads from the first stream of the same seed.
        random.set_stream(1);
        Self { limit, random }
    }

    pub fn finish(&mut self, run: &mut Run) {
        while !matches!(run.phase(), RunPhase::Over(_)) {
            self.advance(run);
        }
    }

    /// Takes the next step of a run that is not over, and returns it.
    pub fn advance(&mut self, run: &mut Run) -> RunStep {
        let step = match (run.phase(), run.current()) {
            (_, Some(skirmish)) => self.play_skirmish(skirmish),
            (RunPhase::SettingUp(road), _) => RunStep::set_up(compose(&run.terms(road)).as_ref()),
            (RunPhase::ChoosingGift, _) => {
                let offered = &run.market().gifts;
                RunStep::Gift(offered.choose(&mut self.random).expect("gifts are left").id.clone())
            }
            (RunPhase::Shopping, _) => self.shop(run),
            _ => RunStep::Road(usize::from(self.random.random::<bool>())),
        };
        run.apply(&step).expect("the player takes only the steps that a run allows");
        step
    }

    /// Hires men up to the size of the first band, then buys a gift, and then hires more.
    fn shop(&mut self, run: &Run) -> RunStep {
        let market = run.market();
        let can_hire = run.man_price().is_some_and(|price| price <= market.wallet);
        let gift = market.gifts.choose(&mut self.random);
        match gift.filter(|_| market.gift_price() <= market.wallet) {
            Some(gift) if !can_hire || run.men() >= content().first_men => {
                RunStep::Gift(gift.id.clone())
            }
            _ if can_hire => RunStep::Hire,
            _ => RunStep::LeaveMarket,
        }
    }

    /// Takes back a turn that has lost a chain, asks for hints when half of the moves are gone, and
    /// plays every bait that is marked.
    fn play_skirmish(&mut self, skirmish: &Skirmish) -> RunStep {
        let Skirmish { game, terms, gifts, .. } = skirmish;
        let mut engine = Engine::default();
        engine.set_goal(Some(terms.goal));
        let search = |limit, seed| {
            let turn = engine.best_turn(game, limit, seed, &Instant::now());
            RunStep::Turn(turn.expect("a running game has a turn"))
        };
        if skirmish.edits.is_none() {
            return RunStep::Prepare(prepare(skirmish.preparation()).edits().into());
        } else if game.position().side_to_move() != PLAYER {
            return search(terms.opponent(), terms.road.seed);
        }
        if skirmish.take_backs < gifts.total(|it| it.take_backs) && has_lost_chain(game) {
            return RunStep::TakeBack;
        }
        let moves = game.history().len() / 2;
        let hinted_moves = moves.checked_sub(terms.goal.moves.unwrap_or(0) / 2);
        match hinted_moves.filter(|&it| it < gifts.total(|it| it.hints) as usize) {
            Some(earlier) if skirmish.hints as usize <= earlier => RunStep::Hint,
            Some(_) => {
                let hint = engine.hint(game, true, &Instant::now());
                RunStep::Turn(hint.expect("a running game has a turn"))
            }
            None => match best_bait(game, terms.goal) {
                Some(bait) if gifts.mark_baits() => RunStep::Turn(bait.step),
                _ => search(self.limit, self.random.random()),
            },
        }
    }
}

/// What the app asks of the engine.
pub fn compose(terms: &SkirmishTerms) -> Option<ComposedStart> {
    let mut engine = Engine::default();
    engine.set_goal(Some(terms.goal));
    engine.compose(terms.rules, terms.recipe, terms.road.seed, &Instant::now())
}

fn has_lost_chain(game: &Game) -> bool {
    game.history().last().is_some_and(|report| report.turn().jumps() > 1)
}

/// Makes each change to the enemy where it leaves the most to gain, at once or by a bait. Then
/// places a man wherever that gains more.
fn prepare(mut preparation: Preparation) -> Preparation {
    let gain = |it: &Preparation| {
        let at_once = it.position().turns().into_iter().map(Turn::jumps).max().unwrap_or(0);
        at_once.max(it.bait().map_or(0, |bait| bait.jumps - bait.given))
    };
    loop {
        let has_enemy_edit = preparation.next_enemy_edit().is_some();
        let own = preparation.position().pieces(PLAYER);
        let movers =
            if has_enemy_edit { preparation.movable() - own } else { preparation.movable() };
        let mut edits = Vec::from_iter(preparation.takeable().into_iter().map(StartEdit::Take));
        for from in movers {
            edits.extend(preparation.targets(from).into_iter().map(|to| StartEdit::Move(from, to)));
        }
        let edited = edits.into_iter().filter_map(|edit| {
            let mut changed = preparation.clone();
            changed.apply(edit).is_ok().then_some(changed)
        });
        match edited.max_by_key(gain) {
            Some(best) if has_enemy_edit || gain(&best) > gain(&preparation) => preparation = best,
            _ => return preparation,
        }
    }
}
