//! The Caravan in words.

use super::{goal_text, message::Msg, names, text_parts::AboutPart};
use crate::{
    caravan::{
        Gift, Gifts, Run, STAGES, Skirmish, SkirmishTerms, SkirmishType, WinRewards, pay::Payment,
    },
    engine::bait::Bait,
    record::RunSeed,
};

pub fn of_gift(gift: &'static Gift, part: AboutPart) -> Msg {
    Msg::AboutGift { id: &gift.id, part }
}

/// A day's run is named by its date.
pub fn run_name(seed: RunSeed) -> Msg {
    let numbered = Msg::NumberedRun { seed: seed.number.to_string() };
    match seed.day() {
        Some(day) => names::date(day),
        None if seed.grade > 1 => numbered.beside(Msg::Grade { grade: seed.grade }),
        None => numbered,
    }
}

/// `stage` counts from 0.
pub fn stage(stage: usize) -> Msg {
    Msg::SkirmishOf { number: stage + 1, count: STAGES }
}

pub fn twist(skirmish: &'static SkirmishType) -> Option<Msg> {
    skirmish.twist.as_deref().map(|id| Msg::Twist { id })
}

/// Who the champion is, and their twist of the rules.
pub fn champion(skirmish: &'static SkirmishType) -> Msg {
    let who = names::trade_and_place(skirmish.opponent()).into();
    twist(skirmish).into_iter().fold(Msg::ChampionWaits { who }, Msg::then)
}

/// What a road leads to: its pay and danger, its board and enemies, and its goal.
pub fn road(terms: &SkirmishTerms, gifts: &Gifts) -> [Msg; 3] {
    let danger = terms.road.danger;
    let pay = Msg::PaysTimes { factor: terms.road.pay_factor() };
    let pay = if danger > 0 { pay.beside(Msg::DangerEffect { danger }) } else { pay };
    let count = terms.enemies();
    let board = names::preset(terms.rules.nearest_preset()).beside(Msg::Enemies { count });
    let useless = gifts.iter().filter(|gift| terms.makes_useless(gift));
    let useless = useless.map(|gift| of_gift(gift, AboutPart::Name)).reduce(Msg::and_also);
    let useless = useless.map(|gifts| Msg::NoUseHere { gifts: gifts.into() });
    let notes = twist(terms.road.skirmish).into_iter().chain(useless);
    [pay, board, notes.fold(goal_text::description_against(terms.goal, count), Msg::then)]
}

pub fn bait(bait: Bait) -> Msg {
    Msg::BaitHere { given: bait.given, count: bait.jumps }
}

pub fn payment(payment: &Payment) -> Msg {
    let coins = Msg::CoinsEarned { count: payment.coins() };
    let gifts = payment.raises.iter().map(|(gift, _)| of_gift(gift, AboutPart::Name));
    match gifts.reduce(Msg::and_also) {
        Some(gifts) => Msg::PaidWith { coins: coins.into(), gifts: gifts.into() },
        None => coins,
    }
}

/// Where a won skirmish's coins came from.
pub fn earnings(skirmish: &Skirmish, rewards: &WinRewards) -> Msg {
    let bonus =
        |&(gift, count)| Msg::GiftPay { gift: of_gift(gift, AboutPart::Name).into(), count };
    let count = rewards.arrival_pay;
    let rest = [Msg::WinPay { count: rewards.win_pay }].into_iter();
    let rest = rest.chain(rewards.bonuses.iter().map(bonus));
    let rest = rest.chain((count > 0).then_some(Msg::ArrivalPay { count }));
    rest.fold(Msg::CapturePay { count: skirmish.capture_pay() }, Msg::beside)
}

pub fn band_changes(rewards: &WinRewards) -> Msg {
    let count = rewards.men_joined;
    let joined = (count > 0).then_some(Msg::MenJoined { count });
    joined.into_iter().fold(Msg::MenLost { count: rewards.men_lost }, Msg::beside)
}

/// A run's result for sharing. `run` is `None` if it cannot be replayed.
pub fn shared_lines(seed: RunSeed, run: Option<&Run>, score: u32, best: u32) -> Vec<Msg> {
    let mut lines = vec![Msg::SharedRun { run: run_name(seed).into() }];
    let mut facts = Msg::Coins { count: score };
    if let Some(run) = run {
        let wins = Msg::WonOf { wins: run.wins(), count: STAGES };
        lines.push(Msg::verbatim(road_taken(run)).beside(wins));
        facts = facts.beside(Msg::LongestChain { count: run.best_chain() });
    }
    lines.push(facts.beside(Msg::SharedBest { count: best }));
    lines
}

/// A mark for each skirmish, which tells the danger of a road that was won.
fn road_taken(run: &Run) -> String {
    const DANGERS: [char; 3] = ['🐪', '🌵', '🦂'];
    let mark = |stage: usize| match run.skirmishes().get(stage) {
        Some(won) if won.is_won() => DANGERS[won.terms.road.danger.min(DANGERS.len() - 1)],
        Some(_) => '❌',
        None => '⬜',
    };
    (0..STAGES).map(mark).collect()
}
