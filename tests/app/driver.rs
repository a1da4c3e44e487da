//! Runs the real app without a window, and works it as a player would.

use std::{
    ops::Deref,
    time::{Duration, Instant},
};

use alquerque::{
    app::{
        self,
        board::{BoardPiece, PieceLocation, Pose},
        gameplay::LaunchOptions,
        shared::{Animating, CurrentScene, Localization, Page, PageStack, layout::Layout},
    },
    game::{BoardActivity, BoardView, labels},
    platform::{self, DiskStorage},
    record::{GameRecord, GameText, Scoresheet},
    rules::{Game, Piece, Point, Turn},
    storage::Library,
    text::Translator,
    view::{Mark, Narration},
};
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::WindowEvent,
};
use bevy_egui::{EguiContext, EguiInput, EguiOutput, egui, egui::accesskit};
use tempfile::TempDir;

pub struct Driver {
    pub app: App,
    pub window: Entity,
    /// After the app, so that it is removed after the last save.
    pub home: TempDir,
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

impl Driver {
    /// Tall enough for most dialogs to show whole, and wide enough for the list of moves.
    pub const WINDOW: Vec2 = Vec2::new(1420.0, 1100.0);

    pub fn at_title() -> Self {
        Self::launch(None)
    }

    /// As `alquerque --rules … --position …`: the player has the move, against level 1.
    pub fn against_computer(rules: &str, position: &str) -> Self {
        let text = GameText {
            rules: Some(rules.into()),
            position: Some(position.into()),
            turns: Vec::new(),
        };
        Self::launch(Some(text.replay().unwrap()))
    }

    /// The same, with a person in the other seat too.
    pub fn two_players(rules: &str, position: &str) -> Self {
        let mut driver = Self::against_computer(rules, position);
        let other = driver.game().position().side_to_move().opponent();
        driver.in_players_dialog("A person", other as usize);
        driver.in_players_dialog("Is free", 0);
        driver
    }

    fn launch(given: Option<Game>) -> Self {
        Self::with_plugin(given, TempDir::new().unwrap(), |_| {})
    }

    /// Closes the app and opens it again.
    pub fn restart(self) -> Self {
        drop(self.app);
        Self::with_plugin(None, self.home, |_| {})
    }

    pub fn with_plugin(given: Option<Game>, home: TempDir, plugin: fn(&mut App)) -> Self {
        let mut app = App::new();
        let resolution = Self::WINDOW.as_uvec2().into();
        app::add_windowless_plugins(&mut app, Window { resolution, ..default() });
        app::add_game(
            &mut app,
            LaunchOptions {
                storage: DiskStorage::new(home.path().into()),
                requested_game: given.map(|game| GameRecord::imported(&game, default())),
                first_page: Page::Title,
                starts_journey: false,
                seed: platform::random_seed(),
            },
        );
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
        plugin(&mut app);
        app.finish();
        app.cleanup();
        app.update();
        let world = app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().enable_accesskit();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut driver = Self { app, window, home };
        driver.settle();
        driver
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !done(self) {
            assert!(
                started.elapsed() < Duration::from_secs(60),
                "never happened: {what}\n{:?}",
                self.words()
            );
            self.frames(1);
        }
    }

    /// Waits for everything to stop moving, and checks that the pieces stand where the scene says.
    pub fn settle(&mut self) {
        // The computer may begin a turn meanwhile.
        loop {
            self.wait_until("the end of the animation", |driver| !driver.is_animating());
            // Winners go on cheering for a while.
            let may_cheer = self.board().session().is_over() || self.board().study().is_some();
            let has_stayed_still = (0..if may_cheer { 90 } else { 20 }).all(|_| {
                self.frames(1);
                !self.is_animating()
            });
            if has_stayed_still {
                break;
            }
        }
        let scene = self.app.world().resource::<CurrentScene>().deref().clone();
        let layout = *self.app.world().resource::<Layout>();
        let world = self.app.world_mut();
        let (mut standing, mut taken) = (Vec::new(), [0, 0]);
        for (piece, pose) in world.query::<(&BoardPiece, &Pose)>().iter(world) {
            match piece.location {
                PieceLocation::On(at) => {
                    assert_eq!(pose.position, layout.point_position(at));
                    standing.push((
                        at,
                        if piece.king { Piece::king(piece.side) } else { Piece::man(piece.side) },
                    ));
                }
                PieceLocation::Tray(_) => taken[piece.side as usize] += 1,
                PieceLocation::Unused => {}
            }
        }
        standing.sort_by_key(|&(at, _)| at);
        assert_eq!(standing, scene.pieces);
        assert_eq!(taken, alquerque::rules::Side::BOTH.map(|side| scene.taken[side]));
    }

    pub fn await_player(&mut self) {
        self.wait_until("the player's turn", |driver| {
            driver.activity().turn_builder().is_some() || driver.board().session().is_over()
        });
        self.settle();
    }

    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    pub fn place_of(&self, point: Point) -> Vec2 {
        let layout = self.app.world().resource::<Layout>();
        layout.to_window(layout.point_position(point))
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.frames(1);
    }

    pub fn mouse_button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        self.frames(1);
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frames(1);
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.move_mouse(position);
        self.mouse_button(ButtonState::Pressed);
        self.mouse_button(ButtonState::Released);
    }

    /// Clicks each of the points, without waiting for animations.
    pub fn click(&mut self, points: &str) {
        points.split(' ').for_each(|name| {
            self.click_at(self.place_of(self.board().scene().board.parse_point(name).unwrap()))
        });
    }

    pub fn click_turn(&mut self, turn: Turn) {
        turn.huff()
            .into_iter()
            .chain(turn.path())
            .for_each(|point| self.click_at(self.place_of(point)));
    }

    pub fn nodes(&mut self) -> Vec<(accesskit::NodeId, accesskit::Node)> {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        output
            .platform_output
            .accesskit_update
            .iter()
            .flat_map(|update| update.nodes.clone())
            .collect()
    }

    pub fn shows_text(&mut self, text: &str) -> bool {
        self.nodes().iter().any(|(_, node)| node.value() == Some(text))
    }

    /// The rectangles of the controls with this label, from the top down.
    pub fn controls(&mut self, label: &str) -> Vec<Rect> {
        let named = self.nodes().into_iter().filter(|(_, node)| node.label() == Some(label));
        let bounds = named.filter_map(|(_, node)| node.bounds());
        let mut rects: Vec<Rect> =
            bounds.map(|b| Rect::new(b.x0 as f32, b.y0 as f32, b.x1 as f32, b.y1 as f32)).collect();
        rects.sort_by(|a, b| a.min.y.total_cmp(&b.min.y));
        rects
    }

    pub fn press(&mut self, label: &str) {
        self.press_nth(label, 0);
    }

    pub fn press_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    /// As a screen reader would, so that the control need not be in view.
    pub fn activate(&mut self, labels: &[&str]) {
        for label in labels {
            let found = self
                .nodes()
                .into_iter()
                .filter(|(_, node)| node.label() == Some(label))
                .max_by_key(|(_, node)| node.bounds().map(|it| it.y0 as i32));
            let request = accesskit::ActionRequest {
                action: accesskit::Action::Click,
                target_node: found.unwrap_or_else(|| panic!("no control {label:?}")).0,
                target_tree: accesskit::TreeId::ROOT,
                data: None,
            };
            let world = self.app.world_mut();
            let mut input = world.query::<&mut EguiInput>().single_mut(world).unwrap();
            input.events.push(egui::Event::AccessKitActionRequest(request));
            self.frames(5);
        }
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(bevy::window::WindowResized { window: self.window, width, height });
        self.frames(5);
    }

    pub fn press_nth(&mut self, label: &str, index: usize) {
        let rect =
            *self.controls(label).get(index).unwrap_or_else(|| panic!("no control {label:?}"));
        self.click_at(rect.center());
        self.frames(4);
        // Long enough for a dialog to scroll, and for the next press not to be a double tap.
        self.pass_time(Duration::from_millis(500));
    }

    /// One long frame, as after a sleep, and an ordinary one.
    pub fn pass_time(&mut self, time: Duration) {
        let usual = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        for step in [TimeUpdateStrategy::ManualDuration(time), usual] {
            self.app.insert_resource(step);
            self.frames(1);
        }
    }

    pub fn in_players_dialog(&mut self, label: &str, index: usize) {
        self.in_game_menu(&["Players"]);
        self.press_nth(label, index);
        self.press("Done");
    }

    pub fn in_game_menu(&mut self, labels: &[&str]) {
        self.press_all(&[&["Menu", "This game"], labels].concat());
    }

    pub fn resign(&mut self) {
        // Of two people side by side, the one who is to move.
        let (session, side) = (self.board().session(), self.game().position().side_to_move());
        let name = Translator::english().plain_text(&labels::player_name(session, side));
        let answer = if session.human_count() == 2 { &name } else { "Yes, resign" };
        self.in_game_menu(&["Resign"]);
        self.activate(&[answer]);
        self.settle();
    }

    pub fn dialog(&self) -> Option<&Page> {
        self.app.world().resource::<PageStack>().dialog()
    }

    pub fn screen(&self) -> Page {
        self.resource::<PageStack>().screen().clone()
    }

    pub fn await_engine(&mut self) {
        self.wait_until("the engine", |driver| driver.board().engine.awaited_reply().is_none());
        self.await_showing();
    }

    /// Until the board has played whatever it plays by itself.
    pub fn await_showing(&mut self) {
        self.wait_until("the end of the line", |driver| !driver.activity().wants_autoplay_step());
        self.settle();
    }

    pub fn await_library(&mut self) {
        self.wait_until("the library", |driver| driver.resource::<Library>().is_loaded());
        self.frames(3);
    }

    pub fn drop_file(&mut self, text: &str) {
        let path_buf = self.home.path().join("dropped.pdn");
        std::fs::write(&path_buf, text).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf });
        self.frames(5);
    }

    pub fn key(&mut self, logical_key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
            let text =
                if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
            self.send(KeyboardInput {
                key_code,
                logical_key: logical_key.clone(),
                state,
                text,
                repeat: false,
                window: self.window,
            });
            self.frames(1);
        }
    }

    /// Presses the keys in order and releases them in reverse, all within one frame.
    pub fn chord(&mut self, keys: &[(KeyCode, Key)]) {
        let presses = keys.iter().map(|key| (key, ButtonState::Pressed));
        let releases = keys.iter().rev().map(|key| (key, ButtonState::Released));
        for (key, state) in presses.chain(releases) {
            let ((key_code, logical_key), window) = (key.clone(), self.window);
            self.send(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window,
            });
        }
        self.frames(1);
    }

    pub fn shift_and(&mut self, capital: &str) {
        let code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        self.chord(&[(KeyCode::ShiftLeft, Key::Shift), (code, Key::Character(capital.into()))]);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|letter| self.key(Key::Character(letter.to_string().into())));
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn board(&self) -> BoardView<'_> {
        BoardView { game: self.resource(), activity: self.resource(), engine: self.resource() }
    }

    pub fn activity(&self) -> &dyn BoardActivity {
        self.board().shown()
    }

    pub fn notice(&self) -> String {
        let Some(Page::Notice(parts)) = self.dialog() else { panic!("no notice is on show") };
        parts
            .iter()
            .map(|part| self.app.world().resource::<Localization>().plain_text(part))
            .collect()
    }

    pub fn game(&self) -> &Game {
        self.activity().game()
    }

    pub fn turns(&self) -> String {
        GameText::from(Scoresheet::from_game(self.game())).turns.join(" ")
    }

    pub fn words(&self) -> Narration<String> {
        self.board()
            .narration()
            .map(|message| self.app.world().resource::<Localization>().plain_text(message))
    }

    pub fn alert(&self) -> String {
        self.words().alert.unwrap_or_default()
    }

    pub fn marks(&self) -> Vec<Mark> {
        let scene = self.app.world().resource::<CurrentScene>();
        scene.huff_marks.iter().chain(&scene.marks).copied().collect()
    }

    pub fn is_animating(&self) -> bool {
        **self.app.world().resource::<Animating>()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }
}
