//! Refusals.

use crate::base::error::{
    self, m3_errorCapacity, m3_errorFormat, m3_errorInvalid, m3_errorLimit, m3_errorStale, m3_errorVersion,
    m3Result,
};

/// The result of a call that may be refused.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why a call was refused. Its message names the cause.
///
/// ```
/// use m3_water_core::{Environment, ErrorKind, WindDef, glam::Vec3};
///
/// let mut environment = Environment::new(Vec3::NEG_Y * 9.81)?;
/// let error = environment.add_wind(&WindDef { gust_period: 2e6, ..WindDef::default() }).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Limit);
/// assert_eq!(error.to_string(), "gust_period is 2e6; it must be from 0.001 to 1e6");
/// # Ok::<(), m3_water_core::Error>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{}", .body.map(|index| format!("bodies[{index}]: ")).unwrap_or_default(), in_snake_case(.cause))]
pub struct Error {
    cause: error::Error,
    body: Option<usize>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A NaN, or a value with no meaning.
    Invalid,
    /// A value past a published limit, infinities included.
    Limit,
    /// An id of something that has been removed.
    Stale,
    /// There is no room, or no memory, for one more.
    Capacity,
    /// A baked hull of a later format than this version reads.
    Version,
    /// A baked hull that is cut short or damaged.
    Format,
    /// The call does not fit the state that the environment is in.
    State,
}

impl Error {
    /// What kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::of(self.cause.code())
    }

    /// The place, among those passed, of the body that was refused. `None` if the whole call was.
    pub fn body(&self) -> Option<usize> {
        self.body
    }

    pub(super) fn of_body(index: usize, cause: error::Error) -> Self {
        Self { cause, body: Some(index) }
    }
}

impl ErrorKind {
    pub(super) fn of(code: m3Result) -> Self {
        match code {
            m3_errorInvalid => Self::Invalid,
            m3_errorLimit => Self::Limit,
            m3_errorStale => Self::Stale,
            m3_errorCapacity => Self::Capacity,
            m3_errorVersion => Self::Version,
            m3_errorFormat => Self::Format,
            _ => Self::State,
        }
    }
}

#[doc(hidden)]
impl From<error::Error> for Error {
    fn from(cause: error::Error) -> Self {
        Self { cause, body: None }
    }
}

#[doc(hidden)]
impl From<Error> for error::Error {
    fn from(error: Error) -> Self {
        error.cause
    }
}

/// The checks name fields as the C header does. A user's own text, in quotes, stays as it is, and so does `NaN`.
fn in_snake_case(cause: &error::Error) -> String {
    let mut text = String::new();
    let mut is_quoted = false;
    for word in cause.to_string().split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let is_field = !is_quoted && word.starts_with(char::is_lowercase) && !word.starts_with("m3");
        for letter in word.chars() {
            if is_field && letter.is_ascii_uppercase() {
                text.extend(['_', letter.to_ascii_lowercase()]);
            } else {
                text.push(letter);
            }
        }
        is_quoted ^= word.ends_with('"');
    }
    text
}
