//! `grades.csv`, written so that a spreadsheet shows each text as it is.

use crate::audit::row::Marks;
use csv::{Terminator, WriterBuilder};
use ignatius::draw::printable;

const HEADER: [&str; 9] =
    ["student", "verdict", "message", "cause", "warnings", "programs", "programs_passed", "input", "page"];
/// Without it, Excel reads the file in the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What can start a formula. East Asian editions of Excel take the wide forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// `pages` has the file name of each student's page.
pub fn bytes(class: &[Marks], pages: &[String]) -> anyhow::Result<Vec<u8>> {
    let mut sheet = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(HEADER)?;
    for (marks, page) in class.iter().zip(pages) {
        let row = marks.deciding_row();
        let program = if marks.rows.len() > 1 { printable(&row.target.name) + ": " } else { String::new() };
        let cells = [
            name_cell(&printable(&marks.student.name)),
            row.grade.to_string(),
            program + &row.message,
            row.cause().unwrap_or_default(),
            row.warnings.join(" | "),
            marks.rows.iter().filter(|row| row.target.content.is_program()).count().to_string(),
            marks.passed().to_string(),
            row.saved.as_ref().map(|saved| crate::files::name(&saved.path)).unwrap_or_default(),
            page.clone(),
        ];
        sheet.write_record(cells.iter().map(|cell| without_formula(cell)))?;
    }
    Ok(sheet.into_inner()?)
}

/// Puts an apostrophe before a name that Excel would turn into a date or a different number, such
/// as `3-1`, `007` or a student number of twelve digits.
fn name_cell(name: &str) -> String {
    let is_numeric = name.starts_with(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_digit() || " .,:/%+-eE".contains(c));
    let is_short_number =
        name.len() < 12 && name.parse::<u64>().is_ok_and(|number| number.to_string() == name);
    if is_numeric && !is_short_number { format!("'{name}") } else { name.to_owned() }
}

/// Puts an apostrophe before what could start a formula. That includes the text after a semicolon,
/// since in many countries Excel starts a new cell there.
fn without_formula(cell: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}
