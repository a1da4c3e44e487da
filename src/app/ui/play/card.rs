//! The cards that appear beside the board without covering it: the result, the coach's warning, a
//! question about a link, and the explanation of huffing.

use bevy_egui::egui::Align;

use super::after_game;
use crate::app::ui::game_buttons;
use crate::app::ui::prelude::*;
use crate::game::{caption, game_stats, labels};
use crate::journey::Character;
use crate::onboarding;
use crate::progress::{Feat, Milestone, rewards};
use crate::record::Assist;
use crate::rules::Outcome;
use crate::storage::Settings;
use crate::view::rulebook;

/// How many times the best chain is replayed. The animation then stops, so that the app can sleep.
const REPLAYS: f32 = 2.0;
/// Each replay waits for one hop's time before the chain, and for two after it.
const HOPS_PER_PAUSE: f32 = 3.0;
const HOPS_BEFORE_CHAIN: f32 = 1.0;
const MAX_HEIGHT: f32 = 460.0;
/// Relative to the rise.
const FADE_SPEED: f32 = 3.0;
const RISE_DISTANCE: f32 = 24.0;
const PADDING: f32 = 13.0;
/// A card no higher than this has less padding.
const LOW_CARD: f32 = 240.0;
const BUTTON_GAP: f32 = 5.0;
/// From this height, the title, the picture and the text are stacked.
const STACKED_FROM: f32 = 260.0;
const TITLE_SHARE: f32 = 0.2;
const STACKED_TITLE_FONT_SIZE: f32 = 38.0;
const VICTORY_TITLE_FONT_SIZE: f32 = 34.0;
/// Of the height below the title.
const MIN_PICTURE_SHARE: f32 = 0.4;
const MAX_PICTURE_SHARE: f32 = 0.6;
const TEXT_PADDING: f32 = 3.0;
/// When the picture is beside the text.
const PICTURE_WIDTH_SHARE: f32 = 0.32;
const PICTURE_MARGIN_SHARE: f32 = 0.04;
const MEDAL_SHARE: f32 = 0.36;
const MAX_MEDAL_SIZE: f32 = 58.0;

pub struct Card {
    title: Msg,
    is_victory: bool,
    text: Msg,
    rewards: Vec<Msg>,
    medals: Vec<Feat>,
    facts: Vec<Msg>,
    illustration: Illustration,
    pub buttons: Vec<Button>,
}

enum Illustration {
    /// The index in the history of the turn to replay.
    Chain(usize),
    Picture(Picture),
    MissedJump,
}

impl Card {
    /// `reader` is set face to face, where each edge has its own card.
    pub fn current(state: &UiState, reader: Option<Side>) -> Option<Self> {
        let session = state.session();
        if !state.shown().is_browsing()
            && let Some(warning) = state.board().game.coach_warning()
        {
            return Some(Self::coach(state, warning));
        } else if state.board().game.has_unconfirmed_link() {
            return Some(Self::doubtful_link(state.board().game.link_prompt()?));
        } else if state.is_animating() || state.shown().is_browsing() {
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
        let mut rewards = rewards::describe_game(session, &state.profile);
        rewards.extend(state.board().game.link_prompt());
        // On a phone, a reward may take two lines.
        let most = if state.is_wide() { 5 } else { 3 - usize::from(rewards.len() > 1) };
        rewards.truncate(most);
        let verdict = if session.needs_sending() {
            Msg::StillToSend
        } else {
            caption::result_headline(session, outcome, reader)
        };
        let facts = labels::match_score(session).into_iter().chain(tally).chain(best);
        Self {
            title: milestone_title.unwrap_or(verdict),
            is_victory: milestone.is_some()
                || (session.is_won_by_human() && reader.is_none_or(|side| side == first)),
            text: caption::ending_reason(session, outcome, reader),
            facts: facts.take(most - rewards.len()).collect(),
            rewards,
            medals: rewards::feats_of_game(session, &state.profile).collect(),
            illustration,
            buttons: after_game::buttons(state),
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

    pub fn show(mut self, ui: &mut Ui, state: &UiState, rect: Rect) {
        let height = rect.height().min(MAX_HEIGHT);
        let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), height));
        let risen = (age(ui, state) / duration::CARD_RISE).min(1.0);
        let mut ui = ui.new_child(UiBuilder::new().id_salt("card"));
        ui.set_opacity((FADE_SPEED * risen).min(1.0));
        let rect = rect.translate(vec2(0.0, RISE_DISTANCE * (1.0 - risen).powi(2)));
        let row = self.paint(&ui, state, rect, TOUCH_TARGET + space::XS);
        button_row_in(&mut ui, row, std::mem::take(&mut self.buttons));
    }

    /// Paints everything but the buttons, and returns the rectangle that is left for them.
    pub fn paint(&self, ui: &Ui, state: &UiState, rect: Rect, buttons_height: f32) -> Rect {
        let palette = palette(ui);
        paint_card(ui.painter(), rect);
        if self.is_victory {
            paint_victory_glow(ui.painter(), rect);
        }
        let inner =
            rect.shrink2(vec2(PADDING, if rect.height() > LOW_CARD { PADDING } else { space::M }));
        let (body, row) = inner.split_top_bottom_at_y(inner.bottom() - buttons_height);
        let body = body.with_max_y(body.bottom() - BUTTON_GAP);
        let colour = if self.is_victory { palette.accent } else { palette.text };
        let title = |size| fitted_heading(self.title.clone(), size, colour);
        let with_details = |text: FittedText| {
            text.line(self.text.clone(), font_size::BODY, palette.text)
                .lines(self.rewards.clone(), font_size::BODY, palette.accent)
                .lines(self.facts.clone(), font_size::DETAIL, palette.soft_text)
        };
        if body.height() > STACKED_FROM {
            let (top, below) = body.split_top_bottom_at_fraction(TITLE_SHARE);
            title(STACKED_TITLE_FONT_SIZE).show(ui, top, Align2::CENTER_CENTER);
            paint_divider(ui.painter(), top.x_range(), top.bottom() + space::XS);
            let below = below.with_min_y(below.top() + 2.0 * GAP);
            // The picture shrinks to make room for the text, down to its minimum share.
            let details = with_details(FittedText::default());
            let words = details.fit(ui, below.size(), Align::Center).size().y + space::M;
            let share = (1.0 - words / below.height()).clamp(MIN_PICTURE_SHARE, MAX_PICTURE_SHARE);
            let (picture, words) = below.split_top_bottom_at_fraction(share);
            self.illustrate(ui, state, picture);
            details.show(ui, words.shrink2(vec2(0.0, TEXT_PADDING)), Align2::CENTER_CENTER);
        } else {
            let side = body.height().min(PICTURE_WIDTH_SHARE * body.width() / text_scale(ui));
            let direction = ReadingDirection::of(ui);
            let (picture, words) = direction.split(body, side);
            self.illustrate(ui, state, Rect::from_center_size(picture.center(), Vec2::splat(side)));
            let size =
                if self.is_victory { VICTORY_TITLE_FONT_SIZE } else { font_size::PAGE_TITLE };
            let text = with_details(title(size));
            text.show(ui, direction.skip(words, space::XL), Align2::LEFT_CENTER);
        }
        row
    }

    /// Paints the illustration, with any newly won medals below it.
    fn illustrate(&self, ui: &Ui, state: &UiState, mut rect: Rect) {
        if !self.medals.is_empty() {
            let size = (MEDAL_SHARE * rect.height()).min(MAX_MEDAL_SIZE);
            let pitch = size.min((rect.width() - size) / (self.medals.len() - 1).max(1) as f32);
            let middle = rect.center_bottom() - vec2(0.0, size / 2.0);
            let centres = ReadingDirection::of(ui).row(middle, pitch, self.medals.len());
            for (&feat, centre) in self.medals.iter().zip(centres) {
                Picture::Medal(feat, true)
                    .paint(ui, Rect::from_center_size(centre, Vec2::splat(size)));
            }
            rect.max.y -= size + space::XXS;
        }
        let game = state.session().game();
        let painter = ui.painter();
        let diagram = Diagram::within(rect, game.start().board(), state.board().viewpoint());
        match self.illustration {
            Illustration::Picture(ref picture) => {
                picture.paint(ui, rect.shrink(PICTURE_MARGIN_SHARE * rect.size().min_elem()));
            }
            Illustration::Chain(index) => {
                let hops = game.history()[index].hops();
                let beats = age(ui, state) / duration::DIAGRAM_HOP;
                let loop_length = hops.len() as f32 + HOPS_PER_PAUSE;
                let is_playing = beats < REPLAYS * loop_length;
                if is_playing {
                    ui.request_repaint();
                }
                let played =
                    if is_playing { beats % loop_length - HOPS_BEFORE_CHAIN } else { loop_length };
                diagram.paint_chain(painter, game.position_after(index), hops, played);
            }
            Illustration::MissedJump => {
                let Some(example) = rulebook::jump_example(game.start().rules()) else { return };
                diagram.paint(painter, example.start());
                for hop in example.history().iter().flat_map(|report| report.hops()) {
                    diagram.paint_miss(painter, hop);
                }
            }
        }
    }
}

/// Seconds since the card appeared. With reduced motion this is `f32::MAX`, which skips animations.
fn age(ui: &Ui, state: &UiState) -> f32 {
    let now = ui.input(|input| input.time);
    let pass = ui.cumulative_pass_nr();
    let since = ui.data_mut(|data| {
        let (since, last_pass) = data.get_temp_mut_or(Id::new("card's age"), (now, pass));
        if std::mem::replace(last_pass, pass) + 1 < pass {
            *since = now;
        }
        *since
    });
    let age = if state.settings.reduced_motion() { f32::MAX } else { (now - since) as f32 };
    if age < duration::CARD_RISE {
        ui.request_repaint();
    }
    age
}
