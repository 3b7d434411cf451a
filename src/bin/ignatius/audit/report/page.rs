//! The web pages. Each stands alone, with no script and nothing to fetch.
//!
//! Every text that is not a literal here goes through [`escape`]. A student's page says nothing of
//! the other students, so it can be handed out.

use crate::audit::detail;
use crate::audit::row::{self, Grade, Marks, Row};
use ignatius::draw::{self, printable};

/// How each of our pages begins, so that one can be told from somebody else's file.
pub const OPENING: &str = "<!DOCTYPE html>\n<!-- Written by ignatius. -->\n";
/// A longer input is shown only in part. This holds a dozen mazes of the largest size.
const MOST_INPUT_BYTES: usize = 128 << 10;

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn document(title: &str, body: &str) -> String {
    let (title, style) = (escape(title), include_str!("style.css"));
    format!(
        "{OPENING}<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n<h1>{title}</h1>\n{body}</html>\n"
    )
}

fn badge(grade: Grade) -> String {
    let class = match grade {
        Grade::Passed => "passed",
        Grade::NotJudged => "unjudged",
        _ => "failed",
    };
    format!("<span class=\"grade {class}\">{grade}</span>")
}

/// `pages` has the file name of each student's page.
pub fn index(class: &[Marks], pages: &[String]) -> String {
    let mut body = format!(
        "<p>{} The grade sheet is <a href=\"grades.csv\">grades.csv</a>.</p>\n",
        escape(&row::totals(class))
    );
    body += "<table>\n<tr><th>Student</th><th>Verdict</th><th>What happened</th></tr>\n";
    for (marks, page) in class.iter().zip(pages) {
        let row = marks.deciding_row();
        let count = (marks.rows.len() > 1)
            .then(|| format!("{} of {} programs passed", marks.passed(), marks.rows.len()));
        let notes = row.cause().map(|cause| format!("likely cause: {cause}")).into_iter().chain(count);
        let notes: String = notes.map(|note| format!("<small>{}</small>", escape(&note))).collect();
        body += &format!(
            "<tr><td><a href=\"{}\">{}</a></td><td>{}</td><td>{}{notes}</td></tr>\n",
            escape(page),
            escape(&printable(&marks.student.name)),
            badge(row.grade),
            escape(&row.message),
        );
    }
    document("Grades for HDU 1026", &(body + "</table>\n"))
}

pub fn student(marks: &Marks) -> String {
    let mut body = String::new();
    for row in marks.rows {
        if marks.rows.len() > 1 {
            body += &format!("<h2 class=\"program\">{}</h2>\n", escape(&printable(&row.target.name)));
        }
        body += &program(row);
    }
    document(&printable(&marks.student.name), &body)
}

fn program(row: &Row) -> String {
    let mut html = format!("<p>{} {}</p>\n", badge(row.grade), escape(&row.message));
    for (label, remark) in row.remarks() {
        html += &format!("<p class=\"remark\"><b>{}:</b> {}</p>\n", escape(label), escape(&remark));
    }
    let evidence = detail::evidence(row);
    if !evidence.is_empty() {
        html += &format!("<pre>\n{}</pre>\n", escape(&evidence));
    }
    if let Some(failure) = row.failure() {
        let input = failure.input.to_string();
        let shown = &input[..input.len().min(MOST_INPUT_BYTES)];
        html += &format!("<h2>Input</h2>\n<pre class=\"input\">\n{}</pre>\n", escape(shown));
        if shown.len() < input.len() {
            html += &format!("<p>These are the first {} of its {} bytes.</p>\n", shown.len(), input.len());
        }
    }
    if let Some(name) = row.saved.as_ref().and_then(|saved| saved.path.file_name()) {
        html +=
            &format!("<p>It is saved as <code>{}</code>.</p>\n", escape(&crate::files::name(name.as_ref())));
    }
    if let Some(scene) = row.scene() {
        html += &format!("<h2>Drawing</h2>\n{}", draw::svg(&scene));
    }
    html
}
