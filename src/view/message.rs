//! Everything that the game can say. A variant's name is its id in `assets/locales`, and its fields
//! are that message's variables.

use std::{borrow::Cow, fmt::Display};

use super::variable::{Men, Value, Variable};
use crate::{
    record::Level,
    rules::{Point, Side, Turn},
};

macro_rules! messages {
    ($($name:ident $({ $($field:ident: $type:ty),* })?,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Msg {
            /// From `lessons.ftl`.
            Lesson { id: &'static str, part: LessonPart },
            $($name $({ $($field: $type),* })?,)*
        }

        impl Msg {
            /// Each id with its variables, for checking a language's files.
            pub const ALL: &[(&str, &[&str])] = &[$((stringify!($name), &[$($(stringify!($field)),*)?])),*];

            pub(crate) fn id(&self) -> Cow<'static, str> {
                match self {
                    Self::Lesson { id, part } => part.id(id).into(),
                    $(Self::$name { .. } => stringify!($name).into(),)*
                }
            }

            pub(crate) fn variables(&self) -> Vec<(&'static str, Value<&Self>)> {
                match self {
                    Self::Lesson { .. } => Vec::new(),
                    $(Self::$name $({ $($field),* })? => {
                        vec![$($((stringify!($field), $field.value())),*)?]
                    })*
                }
            }
        }
    };
}

/// Steps count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPart {
    Title,
    Task(usize),
    IfWrong(usize),
    Moral,
}

impl LessonPart {
    fn id(self, lesson: &str) -> String {
        match self {
            Self::Title => format!("Lesson-{lesson}-title"),
            Self::Task(step) => format!("Lesson-{lesson}-task-{}", step + 1),
            Self::IfWrong(step) => format!("Lesson-{lesson}-wrong-{}", step + 1),
            Self::Moral => format!("Lesson-{lesson}-moral"),
        }
    }
}

impl Msg {
    /// A name, a number or notation: the same in every language.
    pub fn verbatim(text: impl Display) -> Self {
        Self::Verbatim { text: text.to_string() }
    }

    /// This sentence, and then another.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self::Then { first: self.into(), second: next.into() }
    }

    /// Two facts on one line.
    #[must_use]
    pub fn beside(self, next: Self) -> Self {
        Self::Beside { first: self.into(), second: next.into() }
    }

    pub(crate) fn one_of(options: impl IntoIterator<Item = impl Display>) -> Self {
        let either =
            |first: Self, second: Self| Self::Either { first: first.into(), second: second.into() };
        options.into_iter().map(Self::verbatim).reduce(either).unwrap_or(Self::verbatim(""))
    }
}

impl Variable<Msg> for Box<Msg> {
    fn value(&self) -> Value<&Msg> {
        Value::Message(self)
    }
}

messages! {
    // names.ftl
    Verbatim { text: String },
    Then { first: Box<Msg>, second: Box<Msg> },
    Beside { first: Box<Msg>, second: Box<Msg> },
    Either { first: Box<Msg>, second: Box<Msg> },
    Spoken { heading: Box<Msg> },
    Side { side: Side },
    Dama, Alquerque, Bell, SholoGuti, Peralikatuma, Awithlaknannai,
    WithHouseRules { name: Box<Msg> },
    LevelName { level: Level },
    LevelSummary { level: Level },
    TheLevel { level: Level },
    LevelNumber { level: Level },
    ListedComputer { level: Level },
    SeatedComputer { level: Level },
    Player,
    You,
    NumberedPlayer { number: usize },
    Seat { side: Side, who: Box<Msg> },
    Pairing { white: Box<Msg>, black: Box<Msg> },
    WindowTitle { headline: Box<Msg> },

    // game.ftl
    ToMove { who: Box<Msg> },
    YourMove { who: Box<Msg> },
    YouPlay { side: Side },
    IsThinking { side: Side },
    Paused, UndoAsked, DrawOffered,
    ResignWho { who: Box<Msg> },
    Wins { who: Box<Msg> },
    YouWin, Draw, TheStart,
    TurnOf { shown: usize, played: usize },
    Played { who: Box<Msg>, turn: Turn },
    YourTurn,
    TheirTurn { who: Box<Msg> },
    Thinks { who: Box<Msg> },
    YouTook { count: usize },
    Took { who: Box<Msg>, count: usize },
    GoalAgainst { side: Side },
    GoalForTwo,
    Lead { lead: usize },
    Points { points: u32 },
    TheHuff, HuffCard, GotIt,
    LostAllPieces { you: bool, who: Box<Msg> },
    GaveUp { you: bool, who: Box<Msg> },
    LostOnTime { you: bool, who: Box<Msg> },
    Tally { most: usize, fewest: usize, moves: usize },
    BestChain { count: usize, side: Side },
    OneMoment, SeekingTurningPoint,
    TurnedOn { number: usize },
    TryAgainFromThere,
    BothClocksStopped, HowToMove, HowToCapture, NowJump, MayJumpAgain, MustJumpAgain,
    ThisMisses { side: Side },
    MayHuff { side: Side, points: Box<Msg> },
    MustHuff, ChooseOffender, NowMove, SeekingHint,
    HintPiece { point: Point },
    HintRoute { turn: Turn },
    OffersDraw { who: Box<Msg> },
    AsksUndo { who: Box<Msg> },
    DeclinesDraw { who: Box<Msg> },
    DeclinesUndo { who: Box<Msg> },
    Huffed { side: Side, offender: Point },
    HuffedInPlace { side: Side, offender: Point, victim: Point, to: Point },
    HuffedElsewhere { side: Side, offender: Point, from: Point, victim: Point, to: Point },
    NewKing { side: Side },
    CrowningCutChain, StoodTwice,
    DrawIn { turns: u32 },
    NoPieces { side: Side },
    Resigned { side: Side },
    OutOfTime { side: Side },
    StoodThreeTimes,
    NoProgress { turns: u32 },
    DrawAgreed,
    Blocked { side: Side },
    HemmedIn, NoStepBackward, NoReturn, NoStepStraightBack, NoStepOnFarRow,
    MatchPoints { white: Box<Msg>, white_points: u32, black: Box<Msg>, black_points: u32 },
    MatchGame { number: usize, games: u8, score: Box<Msg> },
    MatchFirstTo { points: u8, score: Box<Msg> },
    MatchWon { who: Box<Msg>, score: Box<Msg> },
    MatchLevel { points: u32 },
    MatchLead { you: bool, who: Box<Msg>, most: u32, fewest: u32 },
    WinsMatch { you: bool, who: Box<Msg>, most: u32, fewest: u32 },
    Score { white: u32, black: u32 },
    MatchTied { score: Box<Msg> },
    NothingChosen { side: Side },
    WrongSide { side: Side },
    UseButtons, GameIsPaused, ComputersTurn,
    Stuck { point: Point },
    ChooseCapturer, ChooseCapture, ChooseLanding, NoLanding, NothingToHuff, SeveralRoutes, GameOver,
    TooManyRoutes,
    NoPiece { point: Point },
    NotYourPiece { point: Point },
    Occupied { point: Point },
    NoLine { from: Point, to: Point },
    StepTooLong, JumpTooLong, StepBackward, JumpBackward, Frozen, AlreadyStoodThere,
    JustCameFromThere,
    OwnPieceInTheWay { point: Point },
    TwoPiecesInTheWay,
    NothingToJump { from: Point, to: Point },
    JumpWrittenAsStep { point: Point },
    MustCapture { point: Point },
    ChainUnfinished { point: Point },
    ReversesJump, NoChains, CrowningEndsTurn, StepEndsTurn,
    OtherPieceInChain { point: Point },
    NoHuffing, HuffOfOwnPiece,
    NotAnOffender { point: Point },
    HuffTooLate,
    HuffLeavesNoMove { point: Point },
    MoveMissing, MoveAfterLastHuff,

    // study.ftl
    LessonPlace { number: usize, count: usize, done: bool, chapter: Box<Msg> },
    PuzzlePlace { number: usize, count: usize, done: bool, rules: Box<Msg> },
    Easy, Medium, Hard, EasyPuzzle, MediumPuzzle, HardPuzzle, HuffTrap, KingShot, LongChainMotif,
    Sacrifice,
    Fork,
    PuzzleTask { side: Side },
    PuzzleGoOn, PuzzleWrong, Solved, Next, PlayAGame, Leave, Analysis, LevelPosition,
    Leads { side: Side, men: Men },
    WinsIn { side: Side, turns: i32 },
    BestLine { standing: Box<Msg>, turns: String },
    Thinking, ExactFromTables, LeadInMen, Edit, PlayOn,
    JudgedTurn { number: usize, side: Side, turn: Turn, standing: Box<Msg> },
    MissedWin { turning: bool, best: Turn },
    AvoidableLoss { turning: bool, best: Turn },
    BetterBy { turning: bool, best: Turn, men: Men },
    Reviewed { judged: usize, turns: usize, mistakes: usize },
    ArrowLegend,
    GraphLegend { side: Side },
    WellDone, ThatIsRight,
    NextMistake, NextMistakeShort, TryAgainFromHere, GoOn, Position, HowToEdit,
    Man { side: Side },
    King { side: Side },
    SideMoves { side: Side },
    StartingPosition, Reset, Clear, Analyse,

    // rules.ftl
    RulesIntroduction { rules: Box<Msg> },
    Aim, AimText, Steps,
    StepsText { backward: bool },
    Jumps,
    JumpsText { backward: bool },
    Chains, ChainsText, NoChainsText, MissingACapture, MissHuffedText, MissForbiddenText,
    MissAllowedText, Kings, KingsText, FarRow, FarRowFreezesText, FarRowPlainText,
    NoGoingStraightBack, NoGoingStraightBackText, NoReturning, NoReturningText, Draws,
    DrawsText { turns: u32 },
    EveryStepIsProgress, StepForwardIsProgress, History, HistoryText, Sources, SourcesText,
    OurChoices, OurChoicesText, SholoGutiHistory, SholoGutiSources, SholoGutiChoices,
    PeralikatumaHistory, PeralikatumaSources, PeralikatumaChoices, AwithlaknannaiHistory,
    AwithlaknannaiSources, AwithlaknannaiChoices, CommonChoices,

    // menus.ftl
    Tagline, Continue, Play,
    Against { level: Level },
    MoveNumber { number: usize },
    TwoPlayers, LearnToPlay, Open, Menu, Undo, Redo, Flip, Huff, CancelHuff, Hint, ShowRoute, Route,
    TakeBack, StopHere, RisksHuff, EndsTurn, GoBack, PlayAnyway, OfferDraw, OfferDrawShort,
    AcceptDraw, DeclineDraw, AllowUndo, RefuseUndo, Resign, Pause, Resume, TryAgain, BackToGame,
    FirstPosition, PreviousTurn, NextTurn, LatestPosition, NoMovesYet, Rematch, SwapSides,
    NextLevel, NextGame, NewMatch, Review, ThisGame, ThisGameDetail, FinishedGameDetail, Moves,
    Restart, Home, HomeDetail, Quit, Close, Back,
    PleaseNote, Ok, Cancel, AbandonGame, StaysInLibrary, AbandonMatch, MatchStaysInLibrary, Abandon,
    ResignAs { side: Side },
    WillWin { who: Box<Msg> },
    YesResign, DeleteGame, IsOnBoard, CannotBeBroughtBack, YesDelete, NewGame, Start, Rules,
    DamaSummary, AlquerqueSummary, BellSummary, SholoGutiSummary, PeralikatumaSummary,
    AwithlaknannaiSummary, Game, Computer, AFriend, Opponent, YourSide,
    Odds, NoOdds,
    Gives { side: Side },
    StartsWithout { side: Side },
    MenGiven { count: u8 },
    GivesOdds { side: Side },
    MoreOptions, WithoutClock,
    TwoComputers, HouseRules, NamesAndClock, HouseRulesDetail, ClockDetail, UndoTitle, MissingIs, MissHuffed, MissForbidden, MissAllowed, JumpsInTurn, AChain,
    OnlyOne, MenStep, MenJump, AnyWay, NotBackward, ManOnFarRow, IsCrowned, PlaysOn, OnlyJumps,
    PieceReturns, Freely, NotAtOnce, Never, Clock, NoClock,
    TimeControl { minutes: u8, increment: u8 },
    MinutesEach { count: u8 },
    FewerMinutes, MoreMinutes,
    SecondsATurn { count: u8 },
    FewerSeconds, MoreSeconds, Match, OneGame, BestOf, FirstTo,
    GameCount { count: u8 },
    FewerGames, MoreGames,
    PointCount { count: u8 },
    FewerPoints, MorePoints, MatchScoring, Scoreboard,
    GameNumber { number: usize },
    Total, Players,
    PlayedBy { side: Side },
    APerson, TheComputer,
    NameOf { side: Side },
    YouSit, SideBySide, FaceToFace, UndoAsks, UndoIsFree, HelpWithCaptures, Guide, GuideDetail,
    Warn, WarnDetail, NoAssist, NoAssistDetail, Done, Learn, Lessons, LessonsDetail,
    RulesAndHistory, RulesDetail, DailyPuzzle, DailyPuzzleDetail, Puzzles, PuzzlesDetail,
    AnalysisBoard, AnalysisDetail, Library, Games, Reading, LibraryIsEmpty,
    DailyPuzzleShort, FirstSteps, Tactics, UpNext,
    DoneOf { done: usize, count: usize },
    YouWon,
    WhoWon { who: Box<Msg> },
    Drawn, Unfinished,
    ChangedHands { result: Box<Msg> },
    MoveCount { moves: usize },
    Date { day: u8, month: u8, year: usize },
    StoredGame, Replay, Export, Delete, BackUp, Restore, Statistics, WhatIsCounted,
    Results { won: usize, drawn: usize, lost: usize },
    BeenWinning { level: Level },
    BeenLosing { level: Level },
    SwitchToLevel { level: Level },
    ShareOrOpen, CopyLink, CopyPosition, CopyPdn, SavePdn, Copied, LinksLeadTo, SiteAddress,
    OpenAGame, OpenFile, Paste, HowToOpen, WhichGame,
    GameInFile { number: usize, turns: usize },
    Backups, AllFiles, Settings, Andalus, Comoros, Plain, Sound, Quieter, Louder, Mute,
    SoundOff,
    Percent { percent: u8 },
    Speed, Slow, Normal, Fast, Motion, AutoMotion, FullMotion, ReducedMotion, TextSize, Keyboard,
    KeysUpDown, KeyHelpCursor, KeysEnterSpace, KeyHelpChoose, KeysTurn, KeyHelpType, KeysHuff,
    KeyHelpHuff, KeysStop, KeyHelpStop, KeysEscape, KeyHelpEscape, KeysLeftRight, KeyHelpStep,
    KeysPage, KeyHelpPage, KeysHomeEnd, KeyHelpEnds, KeysHint, KeyHelpHint, KeysUndoRedo,
    KeyHelpUndoRedo, KeysFlip, KeyHelpFlip, KeysPause, KeysMute, KeysPaste, KeyHelpPaste, KeysMenus,
    KeyHelpMenus, KeysTab, KeyHelpTab,

    // faults.ftl
    CannotSave { detail: String },
    CannotRead { detail: String },
    SetAside { key: String, others: usize },
    NewerData, DeletedElsewhere,
    Restored { added: usize },
    StayDeleted { deleted: usize },
    BackupIsPartial, BackupTooLarge, BackupIsNewer, BackupCutShort,
    BackupDamaged { line: usize, column: usize },
    FileUnreadable { name: String, detail: String },
    FileUnwritable { name: String, detail: String },
    ClipboardEmpty, ClipboardRefused, CannotOpen, EngineMisunderstood, EngineThreadStopped,
    EngineNotLoaded { detail: String },
    EngineWorkerFailed { detail: String },
    NoGameInLink,
    NotALinkPart { text: String },
    RepeatedLinkPart { name: String },
    NotALinkEnd { text: String },
    LinkEndAfterEnd, BadRules, BadPosition,
    UnreadableTurn { number: usize, text: String },
    IllegalTurn { number: usize, text: String },
    PdnTooLarge, NoGameInFile,
    OpenComment { line: usize },
    OpenVariation { line: usize },
    DeepVariations { line: usize },
    MalformedTag { line: usize },
    TooManyTags { line: usize },
    TooManyTurns { line: usize },
    BadTag { line: usize, tag: String },
    UnreadableTurnAt { line: usize, number: usize, text: String },
    IllegalTurnAt { line: usize, number: usize, text: String },
    CrowdedTurn { line: usize, number: usize, turn: Turn },
    AmbiguousTurn { line: usize, number: usize, turn: Turn, routes: Box<Msg>, others: usize },
    NotAResult { line: usize, text: String },
    WrongResult { line: usize, given: String, actual: String },
    PointMissing,
    OffBoard { text: String },
    NotOnBoard { text: String },
    NotAPoint { text: String },
    NotATurn, LongStep, StepAndJump,
    LongChain { most: usize },
    NotAPreset { text: String },
    NotAChange { text: String },
    NotAnOption { text: String },
    NotAValue { option: String, text: String, values: String },
    NoForward { option: String, preset: String },
    TwoValues { option: String },
    FieldCount { count: usize },
    NotASide { text: String },
    FieldTag { letter: String },
    TwoPieces { point: Point },
    RepeatedTrailPoint { point: Point, repeated: Point },
    RepeatedOffender { point: Point },
    TooManyPieces { side: Side, count: usize, most: usize },
    EmptyBoard,
    KingWithoutCrowning { point: Point },
    UncrownedMan { point: Point },
    TrailNotKept { point: Point },
    TrailTooLong { point: Point },
    TrailUnderPiece { point: Point },
    OffendersWithoutHuffing,
    FalseOffender { point: Point, side: Side },
}
