//! Which card is due, and what it says.

use crate::app::ui::prelude::*;
use crate::app::ui::{
    game_buttons,
    play::{after_game, skirmish},
};
use crate::game::{caption, game_stats, labels};
use crate::journey::Character;
use crate::onboarding;
use crate::progress::{Feat, Milestone, rewards};
use crate::record::Assist;
use crate::rules::Outcome;
use crate::storage::Settings;
use crate::view::caravan_text;

pub struct Card {
    pub(super) title: Msg,
    pub(super) is_victory: bool,
    pub(super) text: Msg,
    pub(super) rewards: Vec<Msg>,
    pub(super) medals: Vec<Feat>,
    pub(super) facts: Vec<Msg>,
    pub(super) illustration: Illustration,
    pub buttons: Vec<Button>,
    /// The seconds since the card appeared.
    pub(super) age: f32,
}

pub(super) enum Illustration {
    /// The index in the history of the turn to replay.
    Chain(usize),
    Picture(Picture),
    MissedJump,
}

impl Card {
    pub(super) fn current(state: &UiState, reader: Option<Side>) -> Option<Self> {
        let session = state.session();
        if !state.shown().is_browsing()
            && let Some(warning) = state.board().game.coach_warning()
        {
            return Some(Self::coach(state, warning));
        } else if state.board().game.has_unconfirmed_link() {
            return Some(Self::doubtful_link(state.board().game.link_prompt()?));
        } else if state.is_animating() || state.turn.is_playing || state.shown().is_browsing() {
            return None;
        } else if session.is_side_unconfirmed() {
            return Some(Self::which_side(state.board().game.link_prompt()?));
        } else if session.offer().is_some() {
            return None;
        }
        let is_for_reader = reader.is_none_or(|side| side == session.side_to_move());
        if let Some(outcome) = session.game().outcome() {
            return Some(Self::result(state, outcome, reader));
        }
        let is_due =
            onboarding::should_explain_huffing(state.board(), &state.settings, &state.profile);
        (is_for_reader && is_due).then(|| Self::huff(state))
    }

    fn result(state: &UiState, outcome: Outcome, reader: Option<Side>) -> Self {
        let session = state.session();
        let game = state.session().game();
        let first = outcome.winner().or(reader).unwrap_or(state.board().viewpoint());
        let [most, fewest] = [first, first.opponent()].map(|side| game_stats::taken_by(game, side));
        let chain = game_stats::best_chain(game);
        let best = chain.map(|index| Msg::BestChain {
            count: game_stats::jump_count(&game.history()[index]),
            side: game.history()[index].side(),
        });
        let moves = game_stats::move_count(game);
        let tally = match most + fewest {
            0 => (moves > 0).then_some(Msg::MoveCount { moves }),
            _ => Some(Msg::Tally { most, fewest, moves }),
        };
        let medallion =
            Medallion { who: Character::from_seat(session.seat(first)), side: outcome.winner() };
        let milestone = rewards::milestone_of_game(session, &state.profile);
        let stars = &state.achievements().stars;
        let milestone_title = milestone.map(|milestone| match milestone {
            Milestone::Champion(stop) => {
                (names::of_stop(stop, AboutPart::Champion), Picture::Champion(stop))
            }
            Milestone::JourneysEnd => (Msg::JourneysEnd, Picture::Mosaic(mosaic(stars))),
        });
        let (milestone_title, trophy) = milestone_title.unzip();
        let encounter = session.journey_opponent().zip(rewards::stars_of_game(session));
        let picture = trophy.or(encounter.map(|(it, stars)| Picture::Encounter(it, stars)));
        let illustration = match (picture, chain) {
            (Some(picture), _) => Illustration::Picture(picture),
            (None, Some(index)) => Illustration::Chain(index),
            (None, None) => Illustration::Picture(Picture::Medallion(medallion)),
        };
        let best = if matches!(illustration, Illustration::Chain(_)) { best } else { None };
        let earned = rewards::describe_game(session, &state.profile);
        let mut rewards =
            Vec::from_iter(earned.into_iter().chain(state.board().game.link_prompt()));
        let verdict = if session.needs_sending() {
            Msg::StillToSend
        } else {
            caption::result_headline(session, outcome, reader)
        };
        // A card that has something earned to show needs no statistics.
        let mut facts = Vec::from_iter(labels::match_score(session));
        if let Some(won) = skirmish::logged(state)
            && let Some(win) = &won.rewards
        {
            rewards.push(Msg::CoinsEarned { count: won.earnings() });
            facts.push(caravan_text::earnings(won, win));
            facts.extend((!won.terms.is_last()).then(|| caravan_text::band_changes(win)));
        }
        if rewards.is_empty() && encounter.is_none() {
            facts.extend(tally.into_iter().chain(best));
        }
        Self {
            title: milestone_title.unwrap_or(verdict),
            is_victory: milestone.is_some()
                || session.is_goal_met_by_draw()
                || (session.is_won_by_human() && reader.is_none_or(|side| side == first)),
            text: caption::ending_reason(session, outcome, reader),
            facts,
            rewards,
            medals: rewards::feats_of_game(session, &state.profile).collect(),
            illustration,
            buttons: after_game::buttons(state),
            age: 0.0,
        }
    }

    /// A card without rewards or facts.
    fn plain(title: Msg, text: Msg, illustration: Illustration, buttons: Vec<Button>) -> Self {
        Self {
            title,
            is_victory: false,
            text,
            rewards: Vec::new(),
            medals: Vec::new(),
            facts: Vec::new(),
            illustration,
            buttons,
            age: 0.0,
        }
    }

    fn coach(state: &UiState, text: Msg) -> Self {
        let take_back = game_buttons::with_star_cost(state, button(Msg::TakeItBack).primary());
        let buttons = vec![
            take_back.on_click(PlayCommand::Undo),
            button(Msg::PlayOn).on_click(GameCommand::IgnoreCoach),
            icon_button(Msg::ShowAgain, Icon::Play).on_click(GameCommand::ShowAgain),
        ];
        let lamp = Illustration::Picture(Picture::Icon(Icon::Lamp));
        Self { facts: vec![Msg::NotPlayedYet], ..Self::plain(Msg::Careful, text, lamp, buttons) }
    }

    fn doubtful_link(text: Msg) -> Self {
        let ignore = button(Msg::IgnoreLink).on_click(GameCommand::TrustLink(false));
        let believe = button(Msg::BelieveLink).on_click(GameCommand::TrustLink(true));
        let people = Illustration::Picture(Picture::Icon(Icon::People));
        Self::plain(Msg::IsThisRight, text, people, vec![ignore, believe])
    }

    /// Asks who sent a link. Making a move also answers the question.
    fn which_side(text: Msg) -> Self {
        let answer =
            |label, is_own_link| button(label).on_click(GameCommand::ConfirmSide { is_own_link });
        let buttons = vec![answer(Msg::ISentIt, true), answer(Msg::BelieveLink, false).primary()];
        Self { buttons, ..Self::doubtful_link(text) }
    }

    fn huff(state: &UiState) -> Self {
        let seat = state.session().seat(state.session().side_to_move());
        let known = Settings { knows_huffing: true, ..state.settings.clone() };
        let buttons = vec![button(Msg::GotIt).primary().on_click(ChangeSettings(known))];
        let facts = Vec::from_iter((seat.assist == Assist::Guide).then_some(Msg::GuideSavesYou));
        Self {
            facts,
            ..Self::plain(Msg::TheHuff, Msg::HuffCard, Illustration::MissedJump, buttons)
        }
    }
}
