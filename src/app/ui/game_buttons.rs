//! The buttons that act on the table. The screens, the cards and the menu pick from these.

use super::{
    view::View,
    widgets::{Button, Choice, Icon, button},
};
use crate::{
    app::shared::{Action, Dialog, LibraryTab, Question, Screen, layout::Purpose},
    house::Order,
    journey::{self, Opponent},
    platform,
    play::{
        Entry, Hint, Intent, Players, Prompt, Topic, Touch,
        activity::{GameIntent, Study},
        script::Course,
    },
    record::{Offer, Seat},
    rules::{Captures, Position, Side},
    view::Msg,
};

/// The answers to whatever the game is asking, unless it is simply asking for a move.
pub fn of_the_moment(view: &View) -> Option<Vec<Choice>> {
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
            button(yes).primary().does(GameIntent::Answer(true)),
            button(no).does(GameIntent::Answer(false)),
        ];
        // Face to face, it is at the other edge.
        let shares_buttons = session.humans() == 2 && view.layout.purpose != Purpose::Facing;
        answers.extend(shares_buttons.then(|| withdraw_offer().icon_only()));
        answers
    } else if session.is_over() {
        return None;
    } else if session.is_paused() {
        vec![resume_game()]
    } else if session.humans() == 0 {
        vec![pause()]
    } else {
        return mid_turn(view);
    })
}

/// The ways on from a turn that is half made.
pub fn mid_turn(view: &View) -> Option<Vec<Choice>> {
    let (take_back, confirm) = (Intent::Touch(Touch::TakeBack), Intent::Touch(Touch::Confirm));
    let withdraw = |label| button(label).icon(Icon::Undo).does(take_back.clone());
    let is_by_link = view.table().study().is_none() && view.session().friend().is_some();
    let has_hints = view.layout.purpose != Purpose::Facing && !is_by_link;
    Some(match view.activity().entry()?.prompt() {
        Prompt::Move => return None,
        Prompt::MoveAfterHuff if has_hints => {
            vec![withdraw(Msg::CancelHuff), hint(view)]
        }
        Prompt::Offender | Prompt::MoveAfterHuff => vec![withdraw(Msg::CancelHuff)],
        Prompt::NextJump { may_stop: false } => vec![withdraw(Msg::TakeBack)],
        Prompt::NextJump { may_stop: true } => {
            let detail = if has_huffing(view) { Msg::RisksHuff } else { Msg::EndsTurn };
            vec![withdraw(Msg::TakeBack), button(Msg::StopHere).detail(detail).does(confirm)]
        }
        Prompt::ConfirmMiss(_) => vec![
            button(Msg::GoBack).primary().does(take_back),
            button(Msg::PlayAnyway).does(confirm),
        ],
    })
}

pub fn resume_game() -> Choice {
    button(Msg::Resume).icon(Icon::Play).primary().does(GameIntent::Pause(false))
}

pub fn withdraw_offer() -> Choice {
    button(Msg::WithdrawOffer).icon(Icon::Close).does(GameIntent::WithdrawOffer)
}

/// Puts an offer to the other of two people, from a dialog.
pub fn ask_other_player(view: &View, offer: Offer) -> Action {
    if view.layout.purpose == Purpose::Facing {
        Action::Close.and(propose(offer, view.dialog_opener()))
    } else {
        Dialog::Confirm(Question::WhoOffers(offer)).into()
    }
}

pub fn propose(offer: Offer, by: Side) -> GameIntent {
    match offer {
        Offer::Draw => GameIntent::OfferDraw(by),
        Offer::Undo => GameIntent::AskUndo(by),
        Offer::Redo => GameIntent::AskRedo(by),
        Offer::Restart => GameIntent::AskRestart(by),
        Offer::AskBeforeUndo(asks) => GameIntent::AskBeforeUndo(by, asks),
        Offer::StandIn(player) => GameIntent::SetSeat(by, Seat { player, ..Seat::default() }),
    }
}

pub fn back_to_game() -> Choice {
    button(Msg::BackToGame).primary().does(Intent::Browse(usize::MAX))
}

pub fn moves() -> Choice {
    button(Msg::Moves).icon(Icon::List).does(Dialog::Moves)
}

pub fn retry_engine() -> Choice {
    button(Msg::TryAgain).primary().does(Intent::RetryEngine)
}

/// Only while there is a piece to huff. With the assist off, that is for the player to judge.
pub fn huff(view: &View) -> Option<Choice> {
    let may_claim = view.activity().entry().is_some_and(Entry::may_claim);
    may_claim.then(|| button(Msg::Huff).icon(Icon::Huff).does(Intent::Touch(Touch::ClaimHuff)))
}

/// What is on offer while a move is awaited.
pub fn aids(view: &View) -> Vec<Choice> {
    let (session, start) = (view.session(), view.session().game().start());
    let is_plain = session.match_entry().is_none() && *start == Position::start(start.rules());
    let help = match session.humans() == 2 && !session.has_begun() && is_plain {
        true => button(Msg::NamesAndClock).icon(Icon::People).does(new_game(view).action),
        false => hint(view),
    };
    huff_or_learn(view).into_iter().chain([help]).collect()
}

/// A newcomer is offered the lessons for the first few turns, and never made to take them.
pub fn huff_or_learn(view: &View) -> Option<Choice> {
    let is_new = view.session().game().history().len() < 3
        && view.profile().solved() == 0
        && view.profile().beaten().is_empty()
        && view.honours().stars.total() == 0;
    let learn = (is_new && view.session().humans() == 1).then(|| {
        button(Msg::LearnToPlay).or_shorter(Msg::Learn).icon(Icon::Book).does(Dialog::Lessons)
    });
    huff(view).or(learn)
}

pub fn hint(view: &View) -> Choice {
    let hint = match view.activity().hint() {
        Some(Hint::Piece(_) | Hint::Route(_)) => button(Msg::ShowRoute).or_shorter(Msg::Route),
        _ => button(Msg::Hint),
    };
    priced(view, hint)
        .icon(Icon::Lamp)
        .enabled(view.activity().entry().is_some())
        .does(Intent::Hint)
}

/// Says so on an aid, if taking it would give up an encounter's second star.
pub fn priced(view: &View, aid: Button) -> Button {
    if view.model.would_aid_cost_star() { aid.detail(Msg::CostsStar) } else { aid }
}

/// For a button that shows what the engine thinks of the game on show.
pub fn engine_help(view: &View, help: Button) -> Button {
    match view.table().check_help_allowed() {
        Ok(()) => priced(view, help),
        Err(reason) => help.detail(reason).enabled(false),
    }
}

pub fn review(view: &View) -> Choice {
    engine_help(view, button(Msg::Review)).does(Topic::Review)
}

/// Goes back to a study that was left unfinished.
pub fn resume(study: &Study) -> Option<Choice> {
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
    Some(button(Msg::Continue).detail(detail).does(Topic::Resume(study.kind()?)))
}

/// None once it is solved.
pub fn todays_puzzle(view: &View) -> Option<Choice> {
    let today = platform::today();
    let is_solved = view.honours().diary.of(today).is_solved;
    (!is_solved).then(|| button(Msg::TodaysPuzzle).primary().does(Course::Daily(today)))
}

pub fn scoreboard() -> Choice {
    button(Msg::Scoreboard).does(Dialog::Scoreboard)
}

pub fn undo(view: &View) -> Choice {
    priced(view, button(Msg::Undo))
        .icon(Icon::Undo)
        .enabled(view.activity().can_undo())
        .does(Intent::Undo)
}

pub fn redo(view: &View) -> Choice {
    button(Msg::Redo).icon(Icon::Redo).enabled(view.activity().can_redo()).does(Intent::Redo)
}

pub fn draw_resign(view: &View) -> [Choice; 2] {
    let session = view.session();
    let (offer_draw, ask_to_resign) = match session.lone_human() {
        Some(side) => (Action::Close.and(GameIntent::OfferDraw(side)), Question::Resign(side)),
        None => (ask_other_player(view, Offer::Draw), Question::WhoResigns),
    };
    let may_end = session.humans() > 0 && !session.is_over();
    let draw = button(Msg::OfferDraw).or_shorter(Msg::OfferDrawShort).icon(Icon::Draw);
    let is_early = may_end && session.friend().is_some() && !session.can_send();
    let draw = if is_early { draw.detail(Msg::AfterYourTurn) } else { draw };
    let resign = button(Msg::Resign).icon(Icon::Flag).enabled(may_end);
    [
        draw.enabled(may_end && session.can_offer_draw()).does(offer_draw),
        resign.does(Dialog::Confirm(ask_to_resign)),
    ]
}

pub fn browse(view: &View) -> [Choice; 4] {
    let (shown, played) = (view.activity().turns_shown(), view.activity().game().history().len());
    [
        (Msg::FirstPosition, Icon::First, 0),
        (Msg::PreviousTurn, Icon::Left, shown.saturating_sub(1)),
        (Msg::NextTurn, Icon::Right, played.min(shown + 1)),
        (Msg::LatestPosition, Icon::Last, played),
    ]
    .map(|(label, icon, turns)| {
        button(label).only_icon(icon).enabled(turns != shown).does(Intent::Browse(turns))
    })
}

pub fn browse_and_flip(view: &View) -> impl Iterator<Item = Choice> + use<> {
    browse(view).into_iter().chain([flip().icon_only()])
}

pub fn pause() -> Choice {
    button(Msg::Pause).icon(Icon::Pause).does(GameIntent::Pause(true))
}

pub fn library() -> Choice {
    button(Msg::Library)
        .does(Action::Order(Order::ReadLibrary).and(Dialog::Library(LibraryTab::Games)))
}

/// At the stop where the player has got to.
pub fn journey(view: &View) -> Choice {
    let playing = view.session().opponent().filter(|_| !view.session().is_over());
    let stop = playing.or(view.model.next_encounter()).map_or(&journey::stops()[0], Opponent::stop);
    button(Msg::Journey).or_shorter(Msg::JourneyShort).icon(Icon::Map).does(Dialog::Journey(stop))
}

/// Introduces an opponent, or first their stop if it is new to the player.
pub fn meet(view: &View, opponent: &'static Opponent) -> Action {
    let map = Action::from(Dialog::Journey(opponent.stop()));
    let is_new = view.honours().stars.at(opponent.stop()) == 0
        && view.session().opponent().is_none_or(|last| last.stop() != opponent.stop());
    if is_new { map } else { map.and(Dialog::Encounter(opponent)) }
}

/// Today's puzzle, or the result once it is solved.
pub fn daily(view: &View) -> Choice {
    let today = platform::today();
    let is_solved = view.honours().diary.of(today).is_solved;
    let label = button(Msg::DailyPuzzle).or_shorter(Msg::DailyPuzzleShort).ticked(is_solved);
    let label = label.unseen(Msg::Streak { days: view.honours().diary.streak(today) });
    if is_solved { label.does(Dialog::Daily(today)) } else { label.does(Course::Daily(today)) }
}

pub fn flip() -> Choice {
    button(Msg::Flip).icon(Icon::Flip).does(Intent::Flip)
}

pub fn menu() -> Choice {
    button(Msg::Menu).icon(Icon::Menu).does(Dialog::Menu)
}

pub fn new_game(view: &View) -> Choice {
    let mut choices = view.settings().new_game.clone();
    if view.screen() == Screen::Game && view.session().humans() == 2 {
        choices.players = Players::TwoHumans;
    }
    button(Msg::NewGame).does(Dialog::NewGame(choices.into()))
}

fn has_huffing(view: &View) -> bool {
    view.activity().game().start().rules().captures() == Captures::Huff
}
