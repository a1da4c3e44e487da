//! Plays the games that the network learns from.
//!
//! A position's value is the lead in material over the rest of the game, with later turns counting
//! for less. A win counts as a large lead, and a draw as none. Unlike the chance of winning, that
//! value still rewards a side that is far ahead for finishing sooner.

use std::{array, time::Instant};

use crate::{
    cli::arena::{random_opening, random_position},
    engine::{
        Budget,
        evaluation::{
            inputs::{INPUTS, PIECE_INPUTS, PIECE_KINDS, RuleFamily, for_each_input},
            material, nearest_preset,
            network::Network,
        },
        score::{MAN, is_decided, turns_to_end},
        search::Search,
        skill::Skill,
    },
    rules::{
        Captures, Game, Position, RuleSet, Side,
        kernel::{Bit, Geometry},
    },
};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// The share of a value that comes from the later turns, and not from this turn's search.
const LAMBDA: f32 = 0.8;
/// A win counts as a lead of this many men, or of `WIN_MARGIN` more than the winner's lead.
const WIN_VALUE: f32 = 5.0;
const WIN_MARGIN: f32 = 3.0;
/// The share of games that start from scattered pieces, to cover endings and uneven armies.
const SCATTERED_SHARE: f64 = 0.2;
/// The share of turns that are random, to cover the positions that follow a mistake.
const RANDOM_SHARE: f64 = 0.05;

pub struct Sample {
    /// The index and the value of each input.
    pub inputs: Box<[(u16, i16)]>,
    /// In men, for the side to move, as `value` is.
    material: f32,
    value: f32,
}

impl Sample {
    /// What the network should add to the material.
    pub fn target(&self, scale: ValueScale) -> f32 {
        scale.to_score(self.value) - self.material
    }
}

/// A lead of one man grows in some games and ends in a draw in others, so its value is not one. This
/// scales the values of close games until a man scores about one again.
#[derive(Clone, Copy, Debug)]
pub struct ValueScale {
    value_of_man: f32,
}

impl Default for ValueScale {
    fn default() -> Self {
        Self { value_of_man: 1.0 }
    }
}

impl ValueScale {
    /// Scores beyond this many men are not scaled.
    const CLOSE: f32 = 2.0;

    pub fn fit(samples: &[&Sample]) -> Self {
        let close = samples.iter().filter(|it| it.material.abs() <= Self::CLOSE);
        let covariance: f64 = close.clone().map(|it| f64::from(it.material * it.value)).sum();
        let variance: f64 = close.map(|it| f64::from(it.material * it.material)).sum();
        Self { value_of_man: (covariance / variance).max(0.5) as f32 }
    }

    fn to_score(self, value: f32) -> f32 {
        let limit = Self::CLOSE * self.value_of_man;
        let close_part = value.clamp(-limit, limit);
        close_part / self.value_of_man + value - close_part
    }

    fn to_value(self, score: f32) -> f32 {
        let close_part = score.clamp(-Self::CLOSE, Self::CLOSE);
        close_part * self.value_of_man + score - close_part
    }
}

pub struct SelfPlay<'a> {
    pub network: &'a Network,
    pub scale: ValueScale,
    pub nodes: u64,
    /// Sets the players' noise and habits, but not their nodes.
    pub skill: Skill,
    pub discount: f32,
}

struct PlayedTurn {
    material: f32,
    /// The search's score, as a value.
    searched: f32,
    is_random: bool,
    /// `None` if the position is not to be learnt.
    inputs: Option<Box<[(u16, i16)]>>,
}

impl SelfPlay<'_> {
    pub fn play(&self, rules: RuleSet, random: &mut impl Rng) -> Vec<Sample> {
        let clock = Instant::now();
        let mut game = starting_game(rules, random);
        let mut played = Vec::new();
        // Call a draw early, because the rest of such a game is long and teaches little.
        while 5 * game.quiet_turns() < 3 * game.position().quiet_limit() {
            let search = Search::new(&game, self.network, Budget::about(self.nodes, &clock));
            let mut exchanges = search.exchanges();
            let bonus = |turn| self.skill.bonus(&game, turn, 0, &mut exchanges, random);
            let Some(found) = search.with_bonus(bonus, self.skill.max_loss).run() else { break };
            let position = game.position();
            let material = men(material(position.state()));
            let searched = if is_decided(found.score) {
                let sign = found.score.signum() as f32;
                let weight = self.discount.powi(turns_to_end(found.score));
                material + weight * (sign * win_value(sign * material) - material)
            } else {
                self.scale.to_value(men(found.score))
            };
            // The search evaluates only positions in which no capture is due.
            let is_quiet = position.offenders().is_empty()
                && found.turn.jumps() == 0
                && (position.jumpers().is_empty() || rules.captures() == Captures::Free);
            // Long stretches without progress would add nearly the same position dozens of times.
            let is_wanted = is_quiet && random.random_range(0..16 + game.quiet_turns()) < 16;
            let is_random = random.random_bool(RANDOM_SHARE) && position.jumpers().is_empty();
            let inputs = is_wanted.then(|| inputs(position));
            played.push(PlayedTurn { material, searched, is_random, inputs });
            let random_turn = if is_random { game.turns().choose(random).copied() } else { None };
            game.play(random_turn.unwrap_or(found.turn)).expect("the turn is a legal one");
        }
        self.samples(played, &game)
    }

    /// Works backward from the end of the game, by TD(λ).
    fn samples(&self, played: Vec<PlayedTurn>, game: &Game) -> Vec<Sample> {
        let has_winner = game.outcome().is_some_and(|outcome| outcome.winner().is_some());
        // The side to move is the one that has lost.
        let last_lead = -men(material(game.position().state()));
        let mut value = if has_winner { -win_value(last_lead) } else { 0.0 };
        let mut samples = Vec::new();
        for PlayedTurn { material, searched, is_random, inputs } in played.into_iter().rev() {
            let later = if is_random { searched } else { searched + LAMBDA * (-value - searched) };
            value = material + self.discount * (later - material);
            samples.extend(inputs.map(|inputs| Sample { inputs, material, value }));
        }
        samples
    }
}

fn starting_game(rules: RuleSet, random: &mut impl Rng) -> Game {
    if random.random_bool(SCATTERED_SHARE) {
        let most = rules.board().pieces_per_side() / 2;
        let men = [random.random_range(1..=most + 2), random.random_range(1..=most.min(6))];
        Game::new(random_position(rules, men, random))
    } else {
        random_opening(rules, random.random_range(2..=16), random)
    }
}

fn men(score: i32) -> f32 {
    score as f32 / MAN as f32
}

fn win_value(lead: f32) -> f32 {
    WIN_VALUE.max(lead + WIN_MARGIN)
}

fn inputs(position: &Position) -> Box<[(u16, i16)]> {
    let family = RuleFamily::of(nearest_preset(position.rules()).rules());
    let mut inputs = Vec::new();
    for_each_input(family, position.state(), |input, value| inputs.push((input as u16, value)));
    inputs.into()
}

/// The input that each input becomes when the board is reflected or turned.
pub type InputPermutation = [usize; INPUTS];

/// The ways of reflecting and turning the board that change no position's value.
pub fn symmetries(rules: RuleSet) -> Vec<InputPermutation> {
    let geometry = rules.board().geometry();
    let family = RuleFamily::of(rules);
    let symmetry = |is_mirrored: bool, seen_by: Side| {
        array::from_fn(|input| {
            let point = Bit::new(input);
            if input >= PIECE_INPUTS || !geometry.all.contains(point) {
                return input;
            }
            // A mirror also swaps the men that came from the left with those from the right.
            let plane = match (input / Bit::COUNT, input / Bit::COUNT % PIECE_KINDS) {
                (plane, 1) if is_mirrored && family == RuleFamily::Blocking => plane + 1,
                (plane, 2) if is_mirrored && family == RuleFamily::Blocking => plane - 1,
                (plane, _) => plane,
            };
            let point = if is_mirrored { mirrored(geometry, point) } else { point };
            plane * Bit::COUNT + geometry.seen_by(seen_by, point).index()
        })
    };
    let sides = if family == RuleFamily::NoKings { &Side::BOTH[..] } else { &[Side::White] };
    sides.iter().flat_map(|&side| [symmetry(false, side), symmetry(true, side)]).collect()
}

fn mirrored(geometry: &Geometry, bit: Bit) -> Bit {
    let row: Vec<_> = geometry.points_of(geometry.row_of(bit)).into_iter().collect();
    let pair = row.iter().zip(row.iter().rev()).find(|pair| *pair.0 == geometry.point(bit));
    pair.and_then(|(_, &image)| geometry.bit(image)).unwrap_or(bit)
}
