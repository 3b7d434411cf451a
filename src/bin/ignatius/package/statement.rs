//! The statement, as TeX for Kattis's tools and as HTML for DOMjudge, both from `statement.md`.
//!
//! That file uses only paragraphs, `# ` headings, `- ` lists, indented lines and backquotes, and no
//! character that is special to TeX.

pub const TITLE: &str = "Ignatius and the Princess I";
const TEXT: &str = include_str!("statement.md");

/// What a markup language puts before and after each kind of text.
struct Markup {
    escape: fn(&str) -> String,
    heading: [&'static str; 2],
    paragraph: [&'static str; 2],
    list: [&'static str; 2],
    item: [&'static str; 2],
    verbatim: [&'static str; 2],
    code: [&'static str; 2],
}

const TEX: Markup = Markup {
    escape: str::to_owned,
    heading: ["\\section*{", "}"],
    paragraph: ["", ""],
    list: ["\\begin{itemize}\n", "\\end{itemize}"],
    item: ["\\item ", "\n"],
    verbatim: ["\\begin{verbatim}\n", "\n\\end{verbatim}"],
    code: ["\\texttt{", "}"],
};

const HTML: Markup = Markup {
    escape: |text| text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
    heading: ["<h2>", "</h2>"],
    paragraph: ["<p>", "</p>"],
    list: ["<ul>\n", "</ul>"],
    item: ["<li>", "</li>\n"],
    verbatim: ["<pre>", "</pre>"],
    code: ["<code>", "</code>"],
};

/// The tools that read this add the sample themselves.
pub fn tex() -> String {
    format!("\\problemname{{{TITLE}}}\n\n{}\n", TEX.render(TEXT))
}

/// A page that stands alone, with the sample.
pub fn html(sample_input: &str, sample_output: &str) -> String {
    let sample = |title, text| HTML.heading.join(title) + &HTML.verbatim.join(&(HTML.escape)(text));
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{TITLE}</title>\n\
         <body style=\"max-width: 48em; margin: 2em auto; font-family: sans-serif; line-height: 1.4\">\n\
         <h1>{TITLE}</h1>\n{}\n{}\n{}\n</body>\n</html>\n",
        HTML.render(TEXT),
        sample("Sample input", sample_input),
        sample("Sample output", sample_output),
    )
}

impl Markup {
    fn render(&self, text: &str) -> String {
        let lines: Vec<_> = text.lines().collect();
        let blocks =
            lines.split(|line| line.is_empty()).map(|lines| self.block(&(self.escape)(&lines.join("\n"))));
        blocks.collect::<Vec<_>>().join("\n\n")
    }

    fn block(&self, text: &str) -> String {
        if let Some(heading) = text.strip_prefix("# ") {
            self.heading.join(heading)
        } else if let Some(line) = text.strip_prefix("    ") {
            self.verbatim.join(line)
        } else if let Some(items) = text.strip_prefix("- ") {
            self.list
                .join(&items.split("\n- ").map(|item| self.item.join(&self.inline(item))).collect::<String>())
        } else {
            self.paragraph.join(&self.inline(text))
        }
    }

    fn inline(&self, text: &str) -> String {
        let parts = text.split('`').zip([["", ""], self.code].into_iter().cycle());
        parts.map(|(part, around)| around.join(part)).collect()
    }
}
