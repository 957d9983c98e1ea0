//! The results, as a Markdown table.

use std::fmt;

/// What a ratio should be. The variant also says which way round it is shown.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// At most this multiple of the peer's time.
    TimeAtMost(f64),
    /// At least this multiple of the peer's speed.
    SpeedAtLeast(f64),
    /// The speed is shown for comparison only.
    None,
}

#[derive(Default)]
pub(super) struct Table {
    rows: Vec<[String; 5]>,
    skipped: Vec<String>,
}

impl Table {
    /// Adds a row that compares our time with a peer's, both in seconds.
    pub(super) fn ratio(
        &mut self,
        workload: &str,
        ours: f64,
        peer: &str,
        theirs: f64,
        target: Target,
    ) {
        let speed = format!("{:.1}× as fast", theirs / ours);
        let (ratio, target) = match target {
            Target::TimeAtMost(most) => (
                format!("{:.2}× the time", ours / theirs),
                verdict(&format!("≤ {most}×"), ours / theirs <= most),
            ),
            Target::SpeedAtLeast(least) => {
                (speed, verdict(&format!("≥ {least}×"), theirs / ours >= least))
            }
            Target::None => (speed, String::new()),
        };
        self.rows.push([
            workload.into(),
            time(ours),
            format!("{peer} {}", time(theirs)),
            ratio,
            target,
        ]);
    }

    /// Adds a row for an amount that has no peer and should be at most `most`.
    pub(super) fn amount(&mut self, workload: &str, amount: f64, most: f64, unit: &str) {
        let shown = if unit == "s" { time(amount) } else { format!("{amount:.1} {unit}") };
        self.remark(workload, &shown, &verdict(&format!("≤ {most} {unit}"), amount <= most));
    }

    /// Adds a row for a peak memory, in the units that `amount` has been given.
    pub(super) fn memory(&mut self, workload: &str, amount: Option<f64>, most: f64, unit: &str) {
        match amount {
            Some(amount) => self.amount(workload, amount, most, unit),
            None => self.skip("peak memory", "GNU time is missing"),
        }
    }

    pub(super) fn remark(&mut self, workload: &str, ours: &str, target: &str) {
        self.rows.push([workload.into(), ours.into(), String::new(), String::new(), target.into()]);
    }

    pub(super) fn skip(&mut self, what: &str, why: &str) {
        let line = format!("skipped {what}: {why}");
        if !self.skipped.contains(&line) {
            self.skipped.push(line);
        }
    }
}

fn verdict(target: &str, is_met: bool) -> String {
    format!("{target}, {}", if is_met { "met" } else { "MISSED" })
}

pub(super) fn time(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = ["Workload", "puzzles", "Peer", "Ratio", "Target"].map(String::from);
        let widest = |column: usize| {
            self.rows.iter().chain([&head]).map(|row| row[column].chars().count()).max()
        };
        let widths: [usize; 5] = std::array::from_fn(|column| widest(column).unwrap_or(0));
        for row in [&head, &widths.map(|width| "-".repeat(width))].into_iter().chain(&self.rows) {
            row.iter().zip(widths).try_for_each(|(cell, width)| write!(f, "| {cell:width$} "))?;
            writeln!(f, "|")?;
        }
        self.skipped.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
