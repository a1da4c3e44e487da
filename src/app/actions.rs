//! Carries out what buttons and keys have asked for.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};

use super::shared::{
    Action, AppSystems, Ask, Confirmation, FileRequest, Happened, Model, Page, PageStack, Screen,
};
use crate::{game::PlayCommand, house::Order, view::GameEvent};

#[derive(SystemParam)]
struct Executor<'w> {
    model: Res<'w, Model>,
    menus: ResMut<'w, PageStack>,
    screen: Res<'w, State<Screen>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    ask: MessageWriter<'w, Ask>,
    errands: MessageWriter<'w, FileRequest>,
    exit: MessageWriter<'w, AppExit>,
}

pub(super) fn plugin(app: &mut App) {
    // Before the state changes, so that a new screen and its game come in the same frame.
    app.add_systems(PreUpdate, carry_out_actions)
        .add_systems(OnExit(Screen::Game), stop_asking_to_resign)
        .add_systems(
            Update,
            (
                catch_up_with_other_windows.in_set(AppSystems::Input),
                stop_asking_to_resign.run_if(has_board_changed).in_set(AppSystems::Present),
                show_notices.run_if(has_notices_to_show).in_set(AppSystems::Present),
            ),
        );
}

impl Executor<'_> {
    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Order(order) => _ = self.ask.write(Ask(order)),
            Action::Start(launch) => self.carry_out(match self.model.stake(&launch) {
                Some(stake) => Page::Confirm(Confirmation::Start(launch, stake)).into(),
                None => Action::on_board(Order::Start(launch)),
            }),
            Action::Go(screen) if *self.screen == screen => {}
            Action::Go(screen) => self.next_screen.set(screen),
            Action::Open(dialog) => self.menus.open(dialog),
            Action::TurnRound => self.menus.turn_round(),
            Action::Back => self.go_back(),
            Action::Close => self.menus.close_all(),
            Action::Study(order) => {
                if self.model.table().study().is_none() {
                    self.menus.put_aside(*self.screen.get());
                }
                self.carry_out(Action::on_board(order));
            }
            Action::AskToResign(side) => self.menus.resigning = side,
            Action::CloseBackupOffer => self.menus.offers_backup = false,
            Action::Run(errand) => _ = self.errands.write(errand),
            Action::Quit => _ = self.exit.write(AppExit::Success),
            Action::Both(actions) => {
                for action in *actions {
                    self.carry_out(action);
                }
            }
        }
    }

    fn go_back(&mut self) {
        if self.menus.close_last() || self.model.table().study().is_none() {
            return;
        }
        self.ask.write(Ask(PlayCommand::LeaveStudy.into()));
        if let Some(screen) = self.menus.bring_back() {
            self.carry_out(Action::Go(screen));
        }
    }
}

fn carry_out_actions(mut actions: MessageReader<Action>, mut executor: Executor) {
    for action in actions.read() {
        executor.carry_out(action.clone());
    }
}

/// "Yes, resign" lies where Undo does, which is what a player reaches for after a move.
fn has_board_changed(mut happened: MessageReader<Happened>) -> bool {
    let changes = happened.read().filter(|Happened(event)| {
        matches!(event, GameEvent::Started | GameEvent::BoardChanged | GameEvent::Animate(_))
    });
    changes.count() > 0
}

fn stop_asking_to_resign(mut menus: ResMut<PageStack>) {
    menus.resigning = None;
}

fn catch_up_with_other_windows(
    mut focus: MessageReader<WindowFocused>,
    mut ask: MessageWriter<Ask>,
) {
    if focus.read().last().is_some_and(|window| window.focused) {
        ask.write(Ask(Order::CatchUp));
    }
}

fn has_notices_to_show(menus: Res<PageStack>) -> bool {
    menus.dialog().is_none() && !menus.notices.is_empty()
}

fn show_notices(mut menus: ResMut<PageStack>) {
    let notices = std::mem::take(&mut menus.notices);
    menus.open(Page::Notice(notices));
}
