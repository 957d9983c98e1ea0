//! The results, as the rows of a Markdown table. Each is printed at once, as a whole run is long.

const WIDTHS: [usize; 5] = [48, 10, 26, 18, 15];

/// The cells after the name.
pub(super) struct Row(pub(super) [String; 4]);

impl Row {
    pub(super) fn remark(text: &str) -> Self {
        Self([text, "", "", ""].map(String::from))
    }

    /// An amount that has no peer and should be at most `most`.
    pub(super) fn amount(amount: f64, most: f64, unit: &str) -> Self {
        let shown = if unit == "s" { time(amount) } else { format!("{amount:.1} {unit}") };
        let target = verdict(&format!("≤ {most} {unit}"), amount <= most);
        Self([shown, String::new(), String::new(), target])
    }

    pub(super) fn print(&self, name: &str) {
        let cells = [name].into_iter().chain(self.0.iter().map(String::as_str));
        for (cell, width) in cells.zip(WIDTHS) {
            print!("| {cell:width$} ");
        }
        println!("|");
    }
}

pub(super) fn print_head(head: [&str; 4]) {
    Row(head.map(String::from)).print("Case");
    let [name, rules @ ..] = WIDTHS.map(|width| "-".repeat(width));
    Row(rules).print(&name);
}

pub(super) fn verdict(target: &str, is_met: bool) -> String {
    format!("{target}, {}", if is_met { "met" } else { "MISSED" })
}

pub(super) fn time(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}
