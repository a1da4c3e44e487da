//! The buttons that act on the game or the study, shared by screens, cards and menus.

use super::{
    view::View,
    widgets::{ActionButton, Button, Icon, button},
};
use crate::{
    app::shared::{Action, Confirmation, LibraryTab, Page, Screen, layout::LayoutMode},
    game::{
        GameMode, Hint, OpenStudy, PlayCommand, Touch, TurnBuilder, TurnPrompt,
        activity::{GameCommand, Study},
        script::Course,
    },
    house::Order,
    journey::{self, Opponent},
    platform,
    record::{Offer, Seat},
    rules::{Captures, Position, Side},
    view::Msg,
};

/// The answers to the game's current question. `None` if the game is only waiting for a move.
pub fn for_prompt(view: &View) -> Option<Vec<ActionButton>> {
    let session = view.session();
    Some(if view.activity().is_browsing() {
        vec![back_to_game()]
    } else if view.table().has_engine_failed() && !session.is_over() {
        vec![retry_engine()]
    } else if let Some((offer, _)) =
        session.offer().filter(|&(_, by)| session.seat(by.opponent()).is_human())
    {
        let (yes, no) = match offer {
            Offer::Draw => (Msg::AcceptDraw, Msg::DeclineDraw),
            Offer::Undo => (Msg::AllowUndo, Msg::RefuseUndo),
            _ => (Msg::Agree, Msg::RefuseUndo),
        };
        let mut answers = vec![
            button(yes).primary().on_click(GameCommand::AnswerOffer(true)),
            button(no).on_click(GameCommand::AnswerOffer(false)),
        ];
        // Face to face, Withdraw is at the other player's edge.
        let shares_buttons =
            session.human_count() == 2 && view.layout.mode != LayoutMode::FaceToFace;
        answers.extend(shares_buttons.then(|| withdraw_offer().icon_only()));
        answers
    } else if session.is_over() {
        return None;
    } else if session.is_paused() {
        vec![resume_game()]
    } else if session.human_count() == 0 {
        vec![pause()]
    } else {
        return mid_turn(view);
    })
}

/// The buttons for a turn that is half made.
pub fn mid_turn(view: &View) -> Option<Vec<ActionButton>> {
    let take_back = PlayCommand::Touch(Touch::TakeBack);
    let confirm = PlayCommand::Touch(Touch::Confirm);
    let withdraw = |label| button(label).icon(Icon::Undo).on_click(take_back.clone());
    let is_by_link = view.table().study().is_none() && view.session().friend().is_some();
    let has_hints = view.layout.mode != LayoutMode::FaceToFace && !is_by_link;
    Some(match view.activity().turn_builder()?.prompt() {
        TurnPrompt::Move => return None,
        TurnPrompt::MoveAfterHuff if has_hints => {
            vec![withdraw(Msg::CancelHuff), hint(view)]
        }
        TurnPrompt::ChooseOffender | TurnPrompt::MoveAfterHuff => vec![withdraw(Msg::CancelHuff)],
        TurnPrompt::NextJump { may_stop: false } => vec![withdraw(Msg::TakeBack)],
        TurnPrompt::NextJump { may_stop: true } => {
            let detail = if has_huffing(view) { Msg::RisksHuff } else { Msg::EndsTurn };
            vec![withdraw(Msg::TakeBack), button(Msg::StopHere).detail(detail).on_click(confirm)]
        }
        TurnPrompt::ConfirmMiss(_) => vec![
            button(Msg::GoBack).primary().on_click(take_back),
            button(Msg::PlayAnyway).on_click(confirm),
        ],
    })
}

pub fn resume_game() -> ActionButton {
    button(Msg::Resume).icon(Icon::Play).primary().on_click(GameCommand::Pause(false))
}

pub fn withdraw_offer() -> ActionButton {
    button(Msg::WithdrawOffer).icon(Icon::Close).on_click(GameCommand::WithdrawOffer)
}

/// Makes an offer from a page, in a game between two people.
pub fn ask_other_player(view: &View, offer: Offer) -> Action {
    if view.layout.mode == LayoutMode::FaceToFace {
        Action::Close.and(propose(offer, view.dialog_opener()))
    } else {
        Page::Confirm(Confirmation::WhoOffers(offer)).into()
    }
}

pub fn propose(offer: Offer, by: Side) -> GameCommand {
    match offer {
        Offer::Draw => GameCommand::OfferDraw(by),
        Offer::Undo => GameCommand::AskUndo(by),
        Offer::Redo => GameCommand::AskRedo(by),
        Offer::Restart => GameCommand::AskRestart(by),
        Offer::AskBeforeUndo(asks) => GameCommand::AskBeforeUndo(by, asks),
        Offer::Substitute(player) => GameCommand::SetSeat(by, Seat { player, ..Seat::default() }),
    }
}

pub fn back_to_game() -> ActionButton {
    button(Msg::BackToGame).primary().on_click(PlayCommand::Browse(usize::MAX))
}

pub fn moves() -> ActionButton {
    button(Msg::Moves).icon(Icon::List).on_click(Page::Moves)
}

pub fn retry_engine() -> ActionButton {
    button(Msg::TryAgain).primary().on_click(PlayCommand::RetryEngine)
}

/// `None` unless a huff may be claimed. With the assist off, the player judges whether one is due.
pub fn huff(view: &View) -> Option<ActionButton> {
    let may_claim = view.activity().turn_builder().is_some_and(TurnBuilder::can_claim_huff);
    may_claim
        .then(|| button(Msg::Huff).icon(Icon::Huff).on_click(PlayCommand::Touch(Touch::ClaimHuff)))
}

/// The help that is available while the game waits for a move.
pub fn help_buttons(view: &View) -> Vec<ActionButton> {
    let session = view.session();
    let start = view.session().game().start();
    let is_plain = session.match_entry().is_none() && *start == Position::start(start.rules());
    let help = if session.human_count() == 2 && !session.is_worth_saving() && is_plain {
        button(Msg::NamesAndClock).icon(Icon::People).on_click(new_game(view).action)
    } else {
        hint(view)
    };
    huff_or_learn(view).into_iter().chain([help]).collect()
}

/// Huff, if one may be claimed. Otherwise a newcomer is offered the lessons for the first few
/// turns.
pub fn huff_or_learn(view: &View) -> Option<ActionButton> {
    let is_new = view.session().game().history().len() < 3
        && view.profile().solved_count() == 0
        && view.profile().beaten_levels().is_empty()
        && view.achievements().stars.total() == 0;
    let learn = (is_new && view.session().human_count() == 1).then(|| {
        button(Msg::LearnToPlay).short_label(Msg::Learn).icon(Icon::Book).on_click(Page::Lessons)
    });
    huff(view).or(learn)
}

pub fn hint(view: &View) -> ActionButton {
    let hint = match view.activity().hint() {
        Some(Hint::Piece(_) | Hint::Route(_)) => button(Msg::ShowRoute).short_label(Msg::Route),
        _ => button(Msg::Hint),
    };
    with_star_cost(view, hint)
        .icon(Icon::Lamp)
        .enabled(view.activity().turn_builder().is_some())
        .on_click(PlayCommand::Hint)
}

/// Adds a warning to a help button, if using it would forfeit an encounter's second star.
pub fn with_star_cost(view: &View, help: Button) -> Button {
    if view.model.would_aid_cost_star() { help.detail(Msg::CostsStar) } else { help }
}

/// Disables a button that reveals the engine's opinion, where the game allows no such help.
pub fn engine_help(view: &View, help: Button) -> Button {
    match view.table().check_help_allowed() {
        Ok(()) => with_star_cost(view, help),
        Err(reason) => help.detail(reason).enabled(false),
    }
}

pub fn review(view: &View) -> ActionButton {
    engine_help(view, button(Msg::Review)).on_click(OpenStudy::Review)
}

/// Goes back to a study that was left unfinished.
pub fn resume_study(study: &Study) -> Option<ActionButton> {
    let detail = match study {
        Study::Analysis(_) => Msg::Analysis,
        Study::Editor(_) => Msg::Position,
        Study::Review(_) => Msg::Review,
        Study::Exercise(exercise) => match exercise.course() {
            Course::Run(run) => Msg::Run.beside(Msg::RunScore { score: run.score() }),
            _ => Msg::DailyPuzzle,
        },
        Study::Replay(_) => return None,
    };
    Some(button(Msg::Continue).detail(detail).on_click(OpenStudy::Resume(study.kind()?)))
}

/// `None` once today's puzzle is solved.
pub fn todays_puzzle(view: &View) -> Option<ActionButton> {
    let today = platform::today();
    let is_solved = view.achievements().daily.get(today).is_solved;
    (!is_solved).then(|| button(Msg::TodaysPuzzle).primary().on_click(Course::Daily(today)))
}

pub fn scoreboard() -> ActionButton {
    button(Msg::Scoreboard).on_click(Page::Scoreboard)
}

pub fn undo(view: &View) -> ActionButton {
    with_star_cost(view, button(Msg::Undo))
        .icon(Icon::Undo)
        .enabled(view.activity().can_undo())
        .on_click(PlayCommand::Undo)
}

pub fn redo(view: &View) -> ActionButton {
    button(Msg::Redo)
        .icon(Icon::Redo)
        .enabled(view.activity().can_redo())
        .on_click(PlayCommand::Redo)
}

pub fn draw_resign(view: &View) -> [ActionButton; 2] {
    let session = view.session();
    let (offer_draw, ask_to_resign) = match session.lone_human() {
        Some(side) => (Action::Close.and(GameCommand::OfferDraw(side)), Confirmation::Resign(side)),
        None => (ask_other_player(view, Offer::Draw), Confirmation::WhoResigns),
    };
    let may_end = session.human_count() > 0 && !session.is_over();
    let draw = button(Msg::OfferDraw).short_label(Msg::OfferDrawShort).icon(Icon::Draw);
    let is_early = may_end && session.friend().is_some() && !session.can_send();
    let draw = if is_early { draw.detail(Msg::AfterYourTurn) } else { draw };
    let resign = button(Msg::Resign).icon(Icon::Flag).enabled(may_end);
    [
        draw.enabled(may_end && session.can_offer_draw()).on_click(offer_draw),
        resign.on_click(Page::Confirm(ask_to_resign)),
    ]
}

pub fn browse(view: &View) -> [ActionButton; 4] {
    let shown = view.activity().turns_shown();
    let played = view.activity().game().history().len();
    [
        (Msg::FirstPosition, Icon::First, 0),
        (Msg::PreviousTurn, Icon::Left, shown.saturating_sub(1)),
        (Msg::NextTurn, Icon::Right, played.min(shown + 1)),
        (Msg::LatestPosition, Icon::Last, played),
    ]
    .map(|(label, icon, turns)| {
        button(label).only_icon(icon).enabled(turns != shown).on_click(PlayCommand::Browse(turns))
    })
}

pub fn browse_and_flip(view: &View) -> impl Iterator<Item = ActionButton> + use<> {
    browse(view).into_iter().chain([flip().icon_only()])
}

pub fn pause() -> ActionButton {
    button(Msg::Pause).icon(Icon::Pause).on_click(GameCommand::Pause(true))
}

pub fn library() -> ActionButton {
    button(Msg::Library)
        .on_click(Action::Order(Order::ReadLibrary).and(Page::Library(LibraryTab::Games)))
}

/// Opens the map at the stop that the player has reached.
pub fn journey(view: &View) -> ActionButton {
    let playing = if view.session().is_over() { None } else { view.session().journey_opponent() };
    let stop = playing.or(view.model.next_encounter()).map_or(&journey::stops()[0], Opponent::stop);
    button(Msg::Journey)
        .short_label(Msg::JourneyShort)
        .icon(Icon::Map)
        .on_click(Page::Journey(stop))
}

/// Opens an opponent's page, or only the map if their stop is new to the player.
pub fn open_encounter(view: &View, opponent: &'static Opponent) -> Action {
    let map = Action::from(Page::Journey(opponent.stop()));
    let is_new = view.achievements().stars.earned_at(opponent.stop()) == 0
        && view.session().journey_opponent().is_none_or(|last| last.stop() != opponent.stop());
    if is_new { map } else { map.and(Page::Encounter(opponent)) }
}

/// Opens today's puzzle, or its result once it is solved.
pub fn daily(view: &View) -> ActionButton {
    let today = platform::today();
    let is_solved = view.achievements().daily.get(today).is_solved;
    let label = button(Msg::DailyPuzzle).short_label(Msg::DailyPuzzleShort).ticked(is_solved);
    let label = label.spoken_detail(Msg::Streak { days: view.achievements().daily.streak(today) });
    if is_solved {
        label.on_click(Page::DailyResult(today))
    } else {
        label.on_click(Course::Daily(today))
    }
}

pub fn flip() -> ActionButton {
    button(Msg::Flip).icon(Icon::Flip).on_click(PlayCommand::Flip)
}

pub fn menu() -> ActionButton {
    button(Msg::Menu).icon(Icon::Menu).on_click(Page::Menu)
}

pub fn new_game(view: &View) -> ActionButton {
    let mut buttons = view.settings().new_game.clone();
    if view.screen() == Screen::Game && view.session().human_count() == 2 {
        buttons.mode = GameMode::TwoHumans;
    }
    button(Msg::NewGame).on_click(Page::NewGame(buttons.into()))
}

fn has_huffing(view: &View) -> bool {
    view.activity().game().start().rules().captures() == Captures::Huff
}
