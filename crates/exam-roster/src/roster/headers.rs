//! The headers that are recognised, as [`header_key`] spells them.

use crate::table::header_key;

pub(super) const CANVAS_TEST_STUDENT: &str = "Student, Test";
pub(super) const CANVAS_POINTS_ROW: &str = "pointspossible";
pub(super) const CANVAS_SCHOOL_ID: &str = "sisuserid";

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Id,
    /// Tells students apart if nothing else does, but often spells out their names.
    Login,
    Name,
    /// A name, unless another column is.
    Student,
    GivenName,
    FamilyName,
    Needs,
    Seat,
    Room,
    Version,
}

impl Role {
    pub(super) fn of(header: &str) -> Option<Self> {
        let key = header_key(header);
        Some(match key.strip_prefix("student").filter(|rest| !rest.is_empty()).unwrap_or(&key) {
            "id" | "idnumber" | "idno" | "sid" | "uid" | "sisid" | CANVAS_SCHOOL_ID
            | "orgdefinedid" => Self::Id,
            "number" | "no" | "nr" | "num" if key.starts_with("student") => Self::Id,
            "matriculationnumber"
            | "matricno"
            | "matrikelnummer"
            | "matrikelnr"
            | "rollno"
            | "rollnumber" => Self::Id,
            "candidatenumber" | "candidateno" | "registrationnumber" | "학번" => Self::Id,
            "email" | "emailaddress" | "username" | "userid" | "login" | "loginid" | "netid" => {
                Self::Login
            }
            "name" | "names" | "fullname" | "이름" | "성명" => Self::Name,
            "student" | "s" if key.starts_with("student") => Self::Student,
            "firstname" | "first" | "givenname" | "givennames" | "forename" | "vorname"
            | "prénom" => Self::GivenName,
            "lastname" | "last" | "surname" | "familyname" | "nachname" | "nom" | "성" => {
                Self::FamilyName
            }
            "needs" | "need" => Self::Needs,
            "seat" => Self::Seat,
            "room" => Self::Room,
            "version" => Self::Version,
            _ => return None,
        })
    }

    pub(super) fn identifies(self) -> bool {
        !matches!(self, Self::Needs | Self::Seat | Self::Room | Self::Version)
    }
}

/// Canvas's gradebook has its own `ID` and then the school's login.
pub(super) fn is_canvas(headers: &[String]) -> bool {
    let has = |key| headers.iter().any(|header| header_key(header) == key);
    has("id")
        && (has("sisloginid") || (has(CANVAS_SCHOOL_ID) && (has("student") || has("section"))))
}
