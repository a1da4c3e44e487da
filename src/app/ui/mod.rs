//! Menus and the panel. They are plain egui code that reads the game and asks for changes.

mod button;
mod coordinates;
mod dialogs;
mod facing;
mod icons;
mod move_list;
mod panel;
mod seat_card;
mod status;
mod study;
mod style;
mod title;
mod turn_buttons;
mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui};

pub use self::dialogs::Dialog;
use self::dialogs::Question;

use super::{
    GameTable, Preferences, Screen,
    audio::{PlaySound, Sound},
    board::{BoardScene, Playback, Pointer},
    layout::{Form, Layout},
    saving::{Errand, Saves},
    table::Ask,
};
use crate::{
    archive::Library,
    platform::{self, Arrival},
    play::{Intent, NewGame, Session, Settings, Table},
    rules::Side,
};

/// What the menus remember from frame to frame.
#[derive(Resource, Default)]
pub struct Menus {
    dialog: Option<Dialog>,
    /// Face to face, who has pressed Resign and has yet to confirm it.
    resigning: Option<Side>,
    has_focus: bool,
    is_typing: bool,
    /// What the player has to be told, as soon as no other dialog is open.
    notices: Vec<String>,
    arrival: Option<Arrival>,
}

/// What one pass over the menus may read, and what it asks for.
pub struct Gui<'a> {
    pub table: &'a Table,
    pub layout: &'a Layout,
    pub screen: Screen,
    /// Whether a turn is still being shown.
    pub animating: bool,
    pub settings: &'a mut Settings,
    pub menus: &'a mut Menus,
    /// None until it has been read.
    pub library: Option<&'a Library>,
    pub requests: Vec<Request>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Play(Intent),
    Go(Screen),
    Run(Errand),
    Quit,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        // Otherwise letters that are new to the font atlas reach the renderer a frame late.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .init_resource::<Menus>()
        .add_systems(EguiPrimaryContextPass, (run_menus, react_to_pointer).chain());
}

/// This can run twice in a frame, so it changes nothing in the game itself.
fn run_menus(
    mut contexts: EguiContexts,
    (table, layout, playback, saves): (Res<GameTable>, Res<Layout>, Res<Playback>, Res<Saves>),
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (mut preferences, mut menus): (ResMut<Preferences>, ResMut<Menus>),
    (mut ask, mut errands, mut exit): (
        MessageWriter<Ask>,
        MessageWriter<Errand>,
        MessageWriter<AppExit>,
    ),
) -> Result {
    // Edited as a copy, so that the resource counts as changed only when it has.
    let mut settings = preferences.0.clone();
    let mut gui = Gui {
        table: &table,
        layout: &layout,
        screen: *screen.get(),
        animating: playback.is_playing(),
        settings: &mut settings,
        menus: &mut menus,
        library: saves.library(),
        requests: Vec::new(),
    };
    gui.draw(contexts.ctx_mut()?);
    for request in gui.requests {
        match request {
            Request::Play(intent) => _ = ask.write(Ask(intent)),
            Request::Go(screen) => next_screen.set(screen),
            Request::Run(errand) => _ = errands.write(errand),
            Request::Quit => _ = exit.write(AppExit::Success),
        }
    }
    preferences.set_if_neq(Preferences(settings));
    Ok(())
}

/// Menus click, and the pointer shows what it could do on the board.
fn react_to_pointer(
    mut contexts: EguiContexts,
    (pointer, scene, layout): (Res<Pointer>, Res<BoardScene>, Res<Layout>),
    mut play: MessageWriter<PlaySound>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if ctx.output(|output| {
        output.events.iter().any(|event| matches!(event, egui::output::OutputEvent::Clicked(_)))
    }) {
        play.write(PlaySound(Sound::Menu));
    }
    if pointer.drag(&scene, &layout).is_some() {
        ctx.set_cursor_icon(egui::CursorIcon::Grabbing);
    } else if pointer.hovered_choice(&scene, &layout).is_some() {
        ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    Ok(())
}

impl Menus {
    pub fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    pub fn tell(&mut self, notice: String) {
        self.notices.push(notice);
    }

    /// The notice that is on show.
    pub fn notice(&self) -> Option<&str> {
        if let Some(Dialog::Notice(text)) = &self.dialog { Some(text) } else { None }
    }

    pub fn receive(&mut self, arrival: Arrival) {
        (self.arrival, self.dialog) = (Some(arrival), None);
    }

    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    /// Whether the keyboard has moved to a button.
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}

impl Gui<'_> {
    pub fn draw(&mut self, ctx: &egui::Context) {
        if !style::prepare(ctx, self.settings, self.layout.zoom) {
            return;
        }
        coordinates::paint(ctx, self);
        let panel = self.layout.panel;
        let rect = egui::Rect::from_min_max(self.to_ui(panel.min), self.to_ui(panel.max));
        let place = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(rect);
        let mut ui = egui::Ui::new(ctx.clone(), "panel".into(), place);
        match (self.screen, self.table.study()) {
            (Screen::Title, _) => title::show(&mut ui, self),
            (_, Some(study)) => study::show(&mut ui, self, study),
            _ if self.layout.form == Form::Facing => facing::show(&mut ui, self),
            _ => panel::show(&mut ui, self),
        }
        dialogs::show(ctx, self);
        self.menus.is_typing = ctx.text_edit_focused();
        if !self.requests.is_empty() {
            // They are carried out in the next frame.
            ctx.request_repaint();
        }
        self.menus.has_focus = ctx.memory(|memory| memory.focused().is_some());
    }

    fn to_ui(&self, in_window: Vec2) -> egui::Pos2 {
        egui::pos2(in_window.x, in_window.y) / self.layout.zoom
    }

    fn session(&self) -> &Session {
        self.table.session()
    }

    fn ask(&mut self, intent: Intent) {
        self.requests.push(Request::Play(intent));
    }

    fn open(&mut self, dialog: Dialog) {
        self.menus.open(dialog);
    }

    fn send(&mut self, errand: Errand) {
        self.requests.push(Request::Run(errand));
    }

    fn save_file(&mut self, (name, text): (String, String)) {
        self.send(Errand::SaveFile { name, text });
    }

    fn reduces_motion(&self) -> bool {
        self.settings.reduces_motion(platform::prefers_reduced_motion())
    }

    fn start_new(&mut self, choices: &NewGame) {
        self.start(choices.session(platform::fresh_seed()));
    }

    /// Starts a game, asking first if that would abandon one.
    fn start(&mut self, session: Session) {
        let requests =
            vec![Request::Play(Intent::Start(Box::new(session))), Request::Go(Screen::Game)];
        if self.table.own_session().is_under_way() && self.table.own_session().can_undo() {
            let (title, verb) = ("Abandon this game?".into(), "Abandon");
            self.open(Dialog::Confirm(Question {
                title,
                text: "It will stay in the library, unfinished.".into(),
                then: None,
                verb,
                requests,
            }));
        } else {
            self.requests.extend(requests);
        }
    }

    fn resign(&mut self) {
        let side = self.session().acting_side();
        self.open(Dialog::Confirm(Question {
            title: format!("Resign as {side}?"),
            text: format!("{} will win the game.", side.opponent()),
            verb: "Yes, resign",
            then: None,
            requests: vec![Request::Play(Intent::Resign(side))],
        }));
    }
}
