//! What every part of the engine answers with.

use serde::Serialize;

/// The JSON of a result, or why there is none.
pub(crate) type Reply = Result<Json, Failure>;

/// A value that has been serialized.
pub(crate) struct Json(String);

/// Why a request was not carried out, in words for the user. `?` makes one of any error.
#[derive(Debug, Serialize)]
pub(crate) struct Failure {
    message: String,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error.to_string())
    }
}

pub(crate) fn ok(value: impl Serialize) -> Reply {
    Ok(Json(serde_json::to_string(&value)?))
}

/// The last line that the page gets for a request.
pub(crate) fn line(reply: Reply) -> String {
    match reply {
        Ok(Json(value)) => format!(r#"{{"ok":{value}}}"#),
        Err(failure) => serde_json::json!({ "error": failure }).to_string(),
    }
}
