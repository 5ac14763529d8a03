//! Result codes, and the errors behind them.

use std::{borrow::Cow, fmt};

use super::ids::Id;

/// What a call did: `m3_success`, or a negative reason why it changed nothing.
pub type m3Result = i32;
/// The call took effect.
pub const m3_success: m3Result = 0;
/// A null pointer or id, a NaN, a def that is not from its default call, or a value with no meaning.
pub const m3_errorInvalid: m3Result = -1;
/// A full pool, a short buffer, or no memory.
pub const m3_errorCapacity: m3Result = -2;
/// An id of something that has been destroyed.
pub const m3_errorStale: m3Result = -3;
/// A setting or an instruction set that this build or this CPU does not offer.
pub const m3_errorUnsupported: m3Result = -4;
/// A call that does not fit the state that the world is in, or a fault inside the library.
pub const m3_errorState: m3Result = -6;
/// A def or saved bytes of a version that this library does not read.
pub const m3_errorVersion: m3Result = -7;
/// Saved bytes that are cut short or damaged.
pub const m3_errorFormat: m3Result = -8;
/// A value past a published limit, infinities included. `m3_errorInvalid` outranks it.
pub const m3_errorLimit: m3Result = -9;
/// A call from a task hook to the world that runs it, or one that has waited a second behind a step with hooks.
pub const m3_errorBusy: m3Result = -10;

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Why a call was refused. Field refusals and static texts do not allocate.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{field} is {}; it must be {rule}", Number(*value))]
    Field { code: m3Result, field: &'static str, value: f64, rule: Rule },
    #[error("{0} is null")]
    Null(&'static str),
    #[error("the {0} id is null")]
    NullId(&'static str),
    #[error("the {0} id is stale: it names nothing alive in this world")]
    Stale(&'static str),
    #[error("the def did not come from {0}")]
    Cookie(&'static str),
    #[error("the world already holds {1} of kind \"{0}\", which is its capacity")]
    Full(&'static str, usize),
    #[error("{1}")]
    Other(m3Result, Cow<'static, str>),
    /// The arguments were sound, and the state of the world stood in the way.
    #[error(transparent)]
    Excused(Box<Error>),
}

impl Error {
    pub fn new(code: m3Result, message: impl Into<Cow<'static, str>>) -> Self {
        Self::Other(code, message.into())
    }

    pub fn invalid(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(m3_errorInvalid, message)
    }

    pub fn limit(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(m3_errorLimit, message)
    }

    /// For an id that names nothing.
    #[cold]
    pub fn dead<I: Id>(id: I) -> Self {
        if id.is_null() { Self::NullId(I::NOUN) } else { Self::Stale(I::NOUN) }
    }

    /// Says which element of an array the error is about.
    pub fn in_element(self, array: &str, index: usize) -> Self {
        Self::new(self.code(), format!("{array}[{index}]: {self}"))
    }

    /// Marks a refusal that a correct program can meet.
    pub fn excused(self) -> Self {
        Self::Excused(Box::new(self))
    }

    /// Whether the caller is at fault, and not the world's state, its memory or saved bytes.
    pub fn is_misuse(&self) -> bool {
        !matches!(self, Self::Excused(_))
            && ![m3_errorCapacity, m3_errorVersion, m3_errorFormat].contains(&self.code())
    }

    pub fn code(&self) -> m3Result {
        match *self {
            Self::Field { code, .. } | Self::Other(code, _) => code,
            Self::Null(_) | Self::NullId(_) | Self::Cookie(_) => m3_errorInvalid,
            Self::Stale(_) => m3_errorStale,
            Self::Full(..) => m3_errorCapacity,
            Self::Excused(ref error) => error.code(),
        }
    }
}

/// What a field accepts.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Rule {
    #[error("within {} of 0", Number(*.0))]
    Within(f64),
    #[error("above 0 and at most {}", Number(*.0))]
    Positive(f64),
    #[error("from {} to {}", Number(*.0), Number(*.1))]
    Between(f64, f64),
    #[error("{0}")]
    Text(&'static str),
}

/// Prints a number as a person would write it: 0.1, 256, 2e6.
pub struct Number(pub f64);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (wide, narrow) = (self.0, self.0 as f32);
        let plain = wide == 0.0 || (1e-3..1e5).contains(&wide.abs());
        match (f64::from(narrow) == wide, plain) {
            (true, true) => write!(out, "{narrow}"),
            (true, false) => write!(out, "{narrow:e}"),
            (false, true) => write!(out, "{wide}"),
            (false, false) => write!(out, "{wide:e}"),
        }
    }
}
