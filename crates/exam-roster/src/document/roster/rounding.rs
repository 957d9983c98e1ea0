//! IDs that a spreadsheet has rounded. It saves a long number as `1.23457E+11`, or as its first 15
//! digits and then zeros.

use super::Roster;

pub(crate) const USE_THE_ORIGINAL: &str = "a spreadsheet may have changed the IDs; use the file as it was written, or an .xlsx result, which keeps them";

const KEPT_DIGITS: usize = 15;

/// Tells which of the IDs of one file are rounded.
#[derive(Clone, Copy)]
pub(crate) struct Rounding {
    /// Whether most long numbers end in zeros. One intact 16-digit ID in ten does so by chance.
    has_lost_digits: bool,
}

impl Rounding {
    pub(crate) fn of(roster: &Roster) -> Self {
        let ids = (0..roster.rows.len()).filter_map(|row| roster.id(row));
        let long: Vec<bool> = ids.filter_map(ends_in_zeros).collect();
        let with_zeros = long.iter().filter(|&&has_zeros| has_zeros).count();
        Self { has_lost_digits: 2 * with_zeros > long.len() }
    }

    pub(crate) fn affects(self, id: &str) -> bool {
        is_scientific(id) || (self.has_lost_digits && ends_in_zeros(id) == Some(true))
    }
}

pub(crate) fn is_scientific(id: &str) -> bool {
    id.to_ascii_uppercase().contains("E+") && id.replace(',', ".").parse::<f64>().is_ok()
}

/// Whether all digits after the kept ones are zeros, or `None` if `id` is not so long a number.
fn ends_in_zeros(id: &str) -> Option<bool> {
    let is_long = id.len() > KEPT_DIGITS && id.bytes().all(|byte| byte.is_ascii_digit());
    is_long.then(|| id[KEPT_DIGITS..].bytes().all(|byte| byte == b'0'))
}
