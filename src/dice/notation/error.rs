use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use crate::dice::FaceError;

/// Why text is not a roll, or why a roll could not be finished. It displays as advice for a player.
///
/// ```
/// use rollcall::dice::Expression;
///
/// let text = "1d6 + 2.5";
/// let error = text.parse::<Expression>().unwrap_err();
/// assert_eq!(&text[error.span().unwrap()], "2.5");
/// assert!(error.to_string().contains("whole numbers"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError(Cause);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Text(Cow<'static, str>, Option<Range<usize>>),
    Face(FaceError),
}

impl NotationError {
    pub(super) fn at(span: Range<usize>, message: &'static str) -> Self {
        Self(Cause::Text(Cow::Borrowed(message), Some(span)))
    }

    pub(super) fn worded(span: Range<usize>, message: String) -> Self {
        Self(Cause::Text(Cow::Owned(message), Some(span)))
    }

    pub(super) fn unplaced(message: &'static str) -> Self {
        Self(Cause::Text(Cow::Borrowed(message), None))
    }

    /// The bytes at fault in the text that was parsed, on character boundaries.
    /// `None` where no part of the text is to blame, as when scripted faces run out.
    pub fn span(&self) -> Option<Range<usize>> {
        match &self.0 {
            Cause::Text(_, span) => span.clone(),
            Cause::Face(_) => None,
        }
    }

    /// Set where the source of faces failed and the text is fine.
    pub(crate) fn face_error(&self) -> Option<FaceError> {
        match self.0 {
            Cause::Face(error) => Some(error),
            Cause::Text(..) => None,
        }
    }
}

impl From<FaceError> for NotationError {
    fn from(error: FaceError) -> Self {
        Self(Cause::Face(error))
    }
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Text(message, _) => f.write_str(message),
            Cause::Face(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for NotationError {}
