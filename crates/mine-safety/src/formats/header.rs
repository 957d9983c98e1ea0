//! Finds a column of a table by its title.

/// The titles of a table's columns.
pub(super) struct Header<'a>(pub(super) Vec<&'a str>);

impl Header<'_> {
    /// The first column that has one of `names` as its title, in any letter case and perhaps with a
    /// unit. Earlier names win. A `_` in a name stands for any way of joining words.
    pub(super) fn find(&self, names: &[&str]) -> Option<usize> {
        let find_where = |is_unit: fn(&str) -> bool| {
            let is_named = |title: &str, name| {
                after_name(title.trim_start_matches(['#', ' ']), name).is_some_and(is_unit)
            };
            names.iter().find_map(|name| self.0.iter().position(|title| is_named(title, name)))
        };
        // `radius` and `radius (m)` come before `radius_m`, so that `row_id` does not hide `row`.
        find_where(|rest| rest.is_empty() || rest.trim_start().starts_with(['(', '[']))
            .or_else(|| find_where(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic())))
    }
}

/// What follows `name` in `title`, if the title begins with it.
fn after_name<'a>(title: &'a str, name: &str) -> Option<&'a str> {
    name.split('_').try_fold(title, |rest, word| {
        let is_first = rest.len() == title.len();
        let rest =
            if is_first { rest } else { rest.trim_start_matches(['_', '-', '.', ' ', '\n']) };
        let (own, rest) = rest.split_at_checked(word.len())?;
        own.eq_ignore_ascii_case(word).then_some(rest)
    })
}
