//! A table on its way out, as CSV or as a workbook. No cell of either can run as a formula.

use std::borrow::Cow;
use std::io::{self, Write};

use grid_core::text::formula::{could_run, guarded};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

/// Without it, Excel reads a CSV file in the local code page.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";
const WIDEST_COLUMN: u32 = 400;
/// A page header holds 255 characters, and each of these may take two.
const LONGEST_HEADING: usize = 120;

/// A table of text that is ready to be written.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    name: &'static str,
    /// What a workbook prints above each page.
    heading: String,
    /// The header first.
    rows: Vec<Vec<Cow<'a, str>>>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new<Cell: Into<Cow<'a, str>>>(
        name: &'static str,
        rows: impl IntoIterator<Item: IntoIterator<Item = Cell>>,
    ) -> Self {
        let rows = rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect();
        Self { name, heading: String::new(), rows }
    }

    pub(crate) fn headed(self, heading: String) -> Self {
        Self { heading, ..self }
    }

    /// Writes it as UTF-8 CSV. What could run as a formula gets an apostrophe in front.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write_csv(&self, mut output: impl Write) -> io::Result<()> {
        // The writer would wrap the output's errors, and hide a closed pipe.
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| guarded(cell).into_owned()))?;
        }
        output.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    /// Writes the CSV after a byte order mark, by which Excel knows that it is UTF-8.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write_excel_csv(&self, mut output: impl Write) -> io::Result<()> {
        output.write_all(BYTE_ORDER_MARK.as_bytes())?;
        self.write_csv(output)
    }

    /// Writes it as a workbook in which every cell is text.
    ///
    /// # Errors
    ///
    /// If `output` fails, or a cell is longer than a spreadsheet allows.
    pub fn write_xlsx(&self, mut output: impl Write) -> io::Result<()> {
        output.write_all(&self.workbook().map_err(io::Error::other)?)
    }

    fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        // A fixed date lets a seed reproduce the very bytes.
        let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
        let worksheet = workbook.add_worksheet().set_name(self.name)?;
        // Cells formatted as text keep their zeros even when they are edited.
        let text = Format::new().set_num_format("@");
        let formats = [text.clone().set_bold(), text];
        let guarded_formats = formats.clone().map(Format::set_quote_prefix);
        for (cells, row) in self.rows.iter().zip(0..) {
            for (cell, column) in cells.iter().zip(0..).filter(|(cell, _)| !cell.is_empty()) {
                let formats = if could_run(cell) { &guarded_formats } else { &formats };
                worksheet.write_string_with_format(
                    row,
                    column,
                    &**cell,
                    &formats[usize::from(row > 0)],
                )?;
            }
        }
        if !self.heading.is_empty() {
            worksheet.set_header(page_header(&self.heading)).set_repeat_rows(0, 0)?;
        }
        worksheet.set_freeze_panes(1, 0)?.set_autofit_max_width(WIDEST_COLUMN).autofit();
        workbook.save_to_buffer()
    }
}

/// In a page header `&` starts a command, and `&&` stands for the character.
fn page_header(heading: &str) -> String {
    let shown = heading.chars().filter(|c| !c.is_control()).take(LONGEST_HEADING);
    format!("&C{}", shown.collect::<String>().replace('&', "&&"))
}
