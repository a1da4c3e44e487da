//! The buttons that act on the game or the study, shared by screens, cards and menus.

use crate::app::shared::{LibraryCommand, LibraryTab, RetryDownloads, RetryEngine};
use crate::app::ui::{held, prelude::*};
use crate::game::{GameMode, Hint, TurnBuilder, TurnPrompt, activity::Study, script::Course};
use crate::journey::Opponent;
use crate::platform;
use crate::progress::{itinerary, rewards};
use crate::record::{Offer, Seat};
use crate::rules::Captures;
use crate::storage::Settings;
use crate::theme::Theme;
use crate::view::LessonPart;

/// The buttons that take the place of the usual row: the answers to the game's question, or else
/// those for a turn that is half made.
pub fn for_prompt(ctx: &Context, state: &UiState) -> Option<Vec<Button>> {
    let answers = answers(state);
    let mid_turn = if answers.is_none() { mid_turn(state) } else { None };
    held::question(ctx, state, "answers", answers).or(mid_turn)
}

/// `None` if the game is only waiting for a move.
fn answers(state: &UiState) -> Option<Vec<Button>> {
    let session = state.session();
    Some(if state.shown().is_browsing() {
        vec![back_to_game()]
    } else if state.board().engine.has_failed() && !session.is_over() {
        vec![retry_engine()]
    } else if session.is_computer_asking() {
        let accept = accept_computer_offer(state).map(Button::primary);
        let play_on = button(Msg::PlayOn).on_click(GameCommand::AnswerOffer(false));
        accept.into_iter().chain([play_on]).collect()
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
        let shares_buttons = session.human_count() == 2 && !state.is_face_to_face();
        answers.extend(shares_buttons.then(|| withdraw_offer().icon_only()));
        answers
    } else if session.is_paused() && !session.is_over() {
        vec![resume_game()]
    } else {
        return None;
    })
}

/// The buttons for a turn that is half made.
pub fn mid_turn(state: &UiState) -> Option<Vec<Button>> {
    let withdraw = |label| button(label).icon(Icon::Undo).on_click(PlayCommand::CancelLastInput);
    let is_by_link = state.board().study().is_none() && state.session().friend().is_some();
    let has_hints = !state.is_face_to_face() && !is_by_link;
    Some(match state.shown().turn_builder()?.prompt() {
        TurnPrompt::Move => return None,
        TurnPrompt::MoveAfterHuff if has_hints => vec![withdraw(Msg::CancelHuff), hint(state)],
        TurnPrompt::ChooseOffender | TurnPrompt::MoveAfterHuff => vec![withdraw(Msg::CancelHuff)],
        TurnPrompt::NextJump { may_stop: false } => vec![withdraw(Msg::TakeBack)],
        TurnPrompt::NextJump { may_stop: true } => {
            let detail = if has_huffing(state) { Msg::RisksHuff } else { Msg::EndsTurn };
            vec![
                withdraw(Msg::TakeBack),
                button(Msg::StopHere).detail(detail).on_click(PlayCommand::ConfirmTurn),
            ]
        }
        TurnPrompt::ConfirmMiss(_) => vec![
            button(Msg::GoBack).primary().on_click(PlayCommand::CancelLastInput),
            button(Msg::PlayAnyway).on_click(PlayCommand::ConfirmTurn),
        ],
    })
}

/// The main button of a page, which starts or continues a game.
pub fn play(label: Msg) -> Button {
    button(label).icon(Icon::Play).primary()
}

pub fn resume_game() -> Button {
    play(Msg::Resume).on_click(GameCommand::Pause(false))
}

/// `None` unless an offer of the computer's stands.
pub fn accept_computer_offer(state: &UiState) -> Option<Button> {
    let mut accept = match state.session().standing_offer()? {
        Offer::Resign => button(Msg::AcceptResignation).short_label(Msg::AcceptShort),
        _ => button(Msg::AcceptDraw),
    };
    if rewards::would_resignation_cost_star(state.session(), &state.profile) {
        accept = accept.detail(Msg::CostsStar);
    }
    Some(accept.on_click(GameCommand::AcceptStandingOffer))
}

pub fn withdraw_offer() -> Button {
    button(Msg::WithdrawOffer).icon(Icon::Close).on_click(GameCommand::WithdrawOffer)
}

/// Makes a button on a page put an offer to the other of two people.
pub fn ask_other_player(state: &UiState, button: Button, offer: Offer) -> Button {
    if state.is_face_to_face() {
        button.on_click(propose(offer, state.dialog_opener())).closes_dialogs()
    } else {
        button.opens(Page::Confirm(Confirmation::WhoOffers(offer)))
    }
}

pub fn propose(offer: Offer, by: Side) -> GameCommand {
    match offer {
        Offer::Draw => GameCommand::OfferDraw(by),
        Offer::Resign => GameCommand::Resign(by),
        Offer::Undo => GameCommand::AskUndo(by),
        Offer::Redo => GameCommand::AskRedo(by),
        Offer::Restart => GameCommand::AskRestart(by),
        Offer::AskBeforeUndo(asks) => GameCommand::AskBeforeUndo(by, asks),
        Offer::Substitute(player) => GameCommand::SetSeat(by, Seat { player, ..Seat::default() }),
    }
}

pub fn back_to_game() -> Button {
    button(Msg::BackToGame).primary().on_click(PlayCommand::Browse(usize::MAX))
}

pub fn moves() -> Button {
    button(Msg::Moves).icon(Icon::List).opens(Page::Moves)
}

pub fn retry_engine() -> Button {
    button(Msg::TryAgain).primary().on_click(RetryEngine)
}

/// `None` unless a huff may be claimed. With the assist off, the player judges whether one is due.
pub fn huff(state: &UiState) -> Option<Button> {
    let may_claim = state.shown().turn_builder().is_some_and(TurnBuilder::can_claim_huff);
    may_claim.then(|| button(Msg::Huff).icon(Icon::Huff).on_click(PlayCommand::ClaimHuff))
}

/// The help that is available while the game waits for a move.
pub fn help_buttons(state: &UiState) -> Vec<Button> {
    huff_or_learn(state).into_iter().chain([hint(state)]).collect()
}

/// Huff, if one may be claimed. Otherwise a newcomer is offered the lessons for the first few
/// turns.
pub fn huff_or_learn(state: &UiState) -> Option<Button> {
    let is_new = state.session().game().history().len() < 3
        && state.profile.solved_count() == 0
        && state.profile.beaten_levels().is_empty()
        && state.session().journey_opponent().is_none()
        && state.achievements().stars.total() == 0;
    let learn = (is_new && state.session().human_count() == 1).then(|| {
        button(Msg::LearnToPlay).short_label(Msg::Learn).icon(Icon::Book).opens(Page::Lessons)
    });
    huff(state).or(learn)
}

pub fn hint(state: &UiState) -> Button {
    let hint = match state.shown().hint() {
        Some(Hint::Piece(_) | Hint::Route(_)) => button(Msg::ShowRoute).short_label(Msg::Route),
        _ => button(Msg::Hint),
    };
    let is_allowed = state.board().study().is_some() || state.board().game.can_hint();
    with_star_cost(state, hint)
        .icon(Icon::Lamp)
        .enabled(state.shown().turn_builder().is_some() && is_allowed)
        .on_click(PlayCommand::Hint)
}

/// Adds a warning to a help button, if using it would forfeit an encounter's second star.
pub fn with_star_cost(state: &UiState, help: Button) -> Button {
    if rewards::would_aid_cost_star(state.board(), &state.profile) {
        help.detail(Msg::CostsStar)
    } else {
        help
    }
}

/// Disables a button that reveals the engine's opinion, where the game allows no such help.
pub fn engine_help(state: &UiState, help: Button) -> Button {
    match state.board().check_help_allowed() {
        Ok(()) => with_star_cost(state, help),
        Err(reason) => help.detail(reason).enabled(false),
    }
}

pub fn review(state: &UiState) -> Button {
    engine_help(state, button(Msg::Review)).on_click(OpenStudy::Review)
}

/// Goes back to a study that was left unfinished.
pub fn resume_study(study: &Study) -> Option<Button> {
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
pub fn todays_puzzle(state: &UiState) -> Option<Button> {
    let today = platform::today();
    let is_solved = state.achievements().daily.get(today).is_solved;
    (!is_solved).then(|| {
        button(Msg::TodaysPuzzle).primary().on_click(OpenStudy::Exercise(Course::Daily(today)))
    })
}

pub fn scoreboard() -> Button {
    button(Msg::Scoreboard).opens(Page::Scoreboard)
}

pub fn undo(state: &UiState) -> Button {
    unbound_undo(state).on_click(PlayCommand::Undo)
}

pub fn redo(state: &UiState) -> Button {
    unbound_redo(state).on_click(PlayCommand::Redo)
}

pub fn draw_resign(state: &UiState) -> [Button; 2] {
    let [draw, resign] = unbound_draw_resign(state);
    match state.session().lone_human() {
        Some(side) => [
            draw.on_click(GameCommand::OfferDraw(side)).closes_dialogs(),
            resign.opens(Page::Confirm(Confirmation::Resign(side))),
        ],
        None => [
            ask_other_player(state, draw, Offer::Draw),
            resign.opens(Page::Confirm(Confirmation::WhoResigns)),
        ],
    }
}

// An unbound button has no message yet. Face to face, the message names the player who pressed it.

pub fn unbound_undo(state: &UiState) -> Button {
    with_star_cost(state, button(Msg::Undo)).icon(Icon::Undo).enabled(state.shown().can_undo())
}

pub fn unbound_redo(state: &UiState) -> Button {
    button(Msg::Redo).icon(Icon::Redo).enabled(state.shown().can_redo())
}

pub fn unbound_draw_resign(state: &UiState) -> [Button; 2] {
    let session = state.session();
    let may_end = session.human_count() > 0 && !session.is_over();
    let draw = button(Msg::OfferDraw).short_label(Msg::OfferDrawShort).icon(Icon::Draw);
    let is_early = may_end && session.friend().is_some() && !session.can_send();
    let draw = if is_early { draw.detail(Msg::AfterYourTurn) } else { draw };
    let resign = button(Msg::Resign).icon(Icon::Flag).enabled(may_end);
    [draw.enabled(may_end && session.can_offer_draw()), resign]
}

pub fn browse(state: &UiState) -> [Button; 4] {
    let shown = state.shown().turns_shown();
    let played = state.shown().game().history().len();
    [
        (Msg::FirstPosition, Icon::First, 0),
        (Msg::PreviousTurn, Icon::Left, shown.saturating_sub(1)),
        (Msg::NextTurn, Icon::Right, played.min(shown + 1)),
        (Msg::LatestPosition, Icon::Last, played),
    ]
    .map(|(label, icon, turns)| {
        icon_button(label, icon).enabled(turns != shown).on_click(PlayCommand::Browse(turns))
    })
}

pub fn browse_and_flip(state: &UiState) -> impl Iterator<Item = Button> + use<> {
    browse(state).into_iter().chain([flip().icon_only()])
}

pub fn pause() -> Button {
    button(Msg::Pause).icon(Icon::Pause).on_click(GameCommand::Pause(true))
}

pub fn library() -> Button {
    button(Msg::Library).on_click(LibraryCommand::Load).opens(Page::Library(LibraryTab::Games))
}

/// Opens the map at the stop that the player has reached.
pub fn journey(state: &UiState) -> Button {
    let stop = itinerary::reached_stop(state.session(), &state.profile);
    button(Msg::Journey).short_label(Msg::JourneyShort).icon(Icon::Map).opens(Page::Journey(stop))
}

/// Ticked once today's run is over.
pub fn caravan(state: &UiState) -> Button {
    let is_done = state.achievements().daily.get(platform::today()).has_ended_run;
    let grade = state.profile.caravans().highest_open_grade();
    button(Msg::CaravanShort).ticked(is_done).opens(Page::Caravan(grade))
}

/// Makes a button open an opponent's page, or only the map if their stop is new to the player.
pub fn open_encounter(state: &UiState, button: Button, opponent: &'static Opponent) -> Button {
    let to_map = button.opens(Page::Journey(opponent.stop()));
    let is_new = state.achievements().stars.earned_at(opponent.stop()) == 0
        && state.session().journey_opponent().is_none_or(|last| last.stop() != opponent.stop());
    if is_new { to_map } else { to_map.opens(Page::Encounter(opponent)) }
}

/// `None` unless the opponent has a lesson that the player has not finished.
pub fn lesson_for(state: &UiState, opponent: &'static Opponent) -> Option<Button> {
    let course = Course::Encounter(opponent);
    let script = course.script().filter(|it| !state.profile.has_solved(&it.id))?;
    let lesson = button(Msg::TheLesson).detail(script.message(LessonPart::Title)).icon(Icon::Book);
    Some(lesson.on_click(OpenStudy::Exercise(course)))
}

/// Makes a button choose the table for free play.
pub fn choosing_table(state: &UiState, button: Button, theme: &Theme) -> Button {
    let settings = Settings { theme: theme.stored_name(), ..state.settings.clone() };
    button.on_click(ChangeSettings(settings)).on_click(RetryDownloads)
}

/// Opens today's puzzle, or its result once it is solved.
pub fn daily(state: &UiState) -> Button {
    let today = platform::today();
    let is_solved = state.achievements().daily.get(today).is_solved;
    let label = button(Msg::DailyPuzzle).short_label(Msg::DailyPuzzleShort).ticked(is_solved);
    let label = label.spoken_detail(Msg::Streak { days: state.achievements().daily.streak(today) });
    if is_solved {
        label.opens(Page::DailyResult(today))
    } else {
        label.on_click(OpenStudy::Exercise(Course::Daily(today)))
    }
}

pub fn flip() -> Button {
    button(Msg::Flip).icon(Icon::Flip).on_click(PlayCommand::Flip)
}

pub fn menu() -> Button {
    button(Msg::Menu).icon(Icon::Menu).opens(Page::Menu)
}

pub fn new_game(state: &UiState) -> Button {
    let mut setup = state.settings.new_game.clone();
    if !state.pages.is_title() && state.session().human_count() == 2 {
        setup.mode = GameMode::TwoHumans;
    }
    button(Msg::NewGame).opens(Page::NewGame(setup.into()))
}

fn has_huffing(state: &UiState) -> bool {
    state.shown().game().start().rules().captures() == Captures::Huff
}
