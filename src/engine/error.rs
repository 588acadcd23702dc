//! What can go wrong with an engine.

use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum EngineError {
    #[error("the engine could not be started: {0}")]
    Launch(String),
    #[error("the engine stopped running ({0})")]
    Crashed(String),
    /// Holds the command that got no answer.
    #[error("the engine did not answer `{0}` in time")]
    Silent(String),
    #[error("the engine sent a line that does not end")]
    Flood,
    #[error("the engine played an illegal move: {0}")]
    IllegalMove(String),
    #[error("the engine does not play {0}")]
    Unsupported(String),
    #[error("the engine has no option called {0:?}")]
    UnknownOption(String),
    #[error("the engine reported an error: {0}")]
    Reported(String),
    /// It was told to stop, and had no move ready.
    #[error("the engine was stopped before it had a move")]
    Interrupted,
    #[error("there is no move to play")]
    NoMove,
}

impl EngineError {
    /// The Fluent message, which takes [`Self::detail`] as `$detail`.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::Launch(_) => "engine-error-launch",
            Self::Crashed(_) => "engine-error-crashed",
            Self::Silent(_) => "engine-error-silent",
            Self::Flood => "engine-error-flood",
            Self::IllegalMove(_) => "engine-error-illegal-move",
            Self::Unsupported(_) => "engine-error-unsupported",
            Self::UnknownOption(_) => "engine-error-unknown-option",
            Self::Reported(_) => "engine-error-reported",
            Self::Interrupted => "engine-error-interrupted",
            Self::NoMove => "engine-error-no-move",
        }
    }

    pub(crate) fn detail(&self) -> String {
        match self {
            Self::Launch(detail)
            | Self::Crashed(detail)
            | Self::Silent(detail)
            | Self::IllegalMove(detail)
            | Self::Unsupported(detail)
            | Self::UnknownOption(detail)
            | Self::Reported(detail) => detail.clone(),
            Self::Flood | Self::Interrupted | Self::NoMove => String::new(),
        }
    }
}

/// As much of another program's text as is fit to show in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().filter(|character| !character.is_control()).take(80).collect()
}
