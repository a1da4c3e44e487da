//! Selectors for the several texts that a lesson, stop, opponent or feat has in the locale files.

/// One of a lesson's texts. Steps count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPart {
    Title,
    Task(usize),
    IfWrong(usize),
    Conclusion,
}

impl LessonPart {
    pub(super) fn id(self, lesson: &str) -> String {
        match self {
            Self::Title => format!("Lesson-{lesson}-title"),
            Self::Task(step) => format!("Lesson-{lesson}-task-{}", step + 1),
            Self::IfWrong(step) => format!("Lesson-{lesson}-wrong-{}", step + 1),
            Self::Conclusion => format!("Lesson-{lesson}-moral"),
        }
    }
}

/// One of the texts of a stop, an opponent, a feat or a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AboutPart {
    Name,
    /// A stop's history, an encounter's twist, or how a feat is earned.
    Text,
    /// The name as the subject of a sentence.
    Subject,
    Place,
    /// The title earned by beating every opponent at a stop.
    Champion,
    /// The title of an opponent's encounter.
    Scene,
    Greeting,
    OnOwnStep,
    OnTakingPiece,
    OnLosingPiece,
    /// When the player is near the goal.
    OnDanger,
    OnHuff,
    OnChain,
    OnWinning,
    OnLosing,
    /// The names of a theme's two sets of pieces.
    Pieces,
    FinePieces,
}

impl AboutPart {
    pub(super) fn attribute(self) -> &'static str {
        match self {
            Self::Name => "",
            Self::Text => ".text",
            Self::Subject => ".subject",
            Self::Place => ".place",
            Self::Champion => ".champion",
            Self::Scene => ".scene",
            Self::Greeting => ".greeting",
            Self::OnOwnStep => ".steps",
            Self::OnTakingPiece => ".takes",
            Self::OnLosingPiece => ".gives",
            Self::OnDanger => ".danger",
            Self::OnHuff => ".huff",
            Self::OnChain => ".chain",
            Self::OnWinning => ".wins",
            Self::OnLosing => ".loses",
            Self::Pieces => ".pieces",
            Self::FinePieces => ".fine-pieces",
        }
    }
}
