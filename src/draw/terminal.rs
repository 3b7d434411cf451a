//! A scene as text. Arrows carry the route and brackets the mark, so colour only adds emphasis.
//! All of it is ASCII, as arrows and box lines are twice as wide in some terminals.

use super::scene::{Panel, Scene};
use super::window::Window;
use crate::maze::{Maze, Pos};
use anstyle::{AnsiColor, Style};
use std::fmt::Display;

/// The style of what is right.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// The style of what is wrong.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// The style of a warning.
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
const FAINT: Style = Style::new().dimmed();
const MONSTER: Style = AnsiColor::Yellow.on_default();

/// Characters from one cell to the next.
const PITCH: usize = 4;
/// Characters between two panels.
const GAP: usize = 3;
/// The rows of a cropped maze that is drawn once. Drawn twice, it gets half as many.
const MOST_ROWS: usize = 20;

type Line = Vec<(char, Style)>;

/// How much room a drawing may take.
#[derive(Clone, Copy, Debug)]
pub enum Width {
    /// The maze is cropped to fit this many characters across.
    Columns(usize),
    /// The maze is not cropped.
    Whole,
}

/// Whether a drawing holds ANSI escape codes.
#[derive(Clone, Copy, Debug)]
pub enum Colour {
    /// For a stream that strips the codes where they are not wanted.
    Ansi,
    /// For a panic message or a file.
    Plain,
}

/// Text between the ANSI escape codes of a style.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The drawing as lines of text.
pub fn terminal(scene: &Scene, width: Width, colour: Colour) -> String {
    let paint = |style, text: &str| match colour {
        Colour::Ansi => paint(style, text),
        Colour::Plain => text.to_owned(),
    };
    let panels = scene.panels();
    let window = window(scene, width, panels.len());
    let pictures: Vec<_> = panels.iter().map(|panel| picture(scene.maze(), panel, &window)).collect();
    let panel_width = pictures[0].iter().map(Vec::len).max().unwrap_or(0) + GAP;

    let mut text = scene.heading() + "\n";
    for number in 0..pictures[0].len() {
        let mut line = Line::new();
        for (place, picture) in pictures.iter().enumerate() {
            line.resize(place * panel_width, (' ', Style::new()));
            line.extend(&picture[number]);
        }
        line.truncate(line.iter().rposition(|&(c, _)| c != ' ').map_or(0, |last| last + 1));
        for run in line.chunk_by(|a, b| a.1 == b.1) {
            text += &paint(run[0].1, &run.iter().map(|&(c, _)| c).collect::<String>());
        }
        text.push('\n');
    }
    let legend = scene.legend().map(|legend| format!("{} {legend}.", paint(BAD, "[ ]")));
    text.extend(legend.into_iter().chain(window.crop_notice(scene.maze())).map(|line| line + "\n"));
    text
}

/// The most of the maze that lets this many panels stand side by side.
fn window(scene: &Scene, width: Width, panels: usize) -> Window {
    let around = |rows, cols| Window::around(scene.focus(), scene.maze(), rows, cols);
    let Width::Columns(width) = width else { return around(usize::MAX, usize::MAX) };
    let rows = MOST_ROWS / panels;
    // Beside its cells a panel has the rows' numbers, the frame, and an arrow that leaves it.
    let margins = gutter(&around(rows, 1)) + 2;
    let room = (width.saturating_add(GAP) / panels).saturating_sub(GAP + margins);
    around(rows, (room / PITCH).max(2))
}

/// The width of the rows' numbers.
fn gutter(window: &Window) -> usize {
    (window.rows.end - 1).to_string().len()
}

/// A title, the columns' numbers, a frame, and the cells with a line of arrows between each two rows.
fn picture(maze: &Maze, panel: &Panel, window: &Window) -> Vec<Line> {
    let gutter = gutter(window);
    // One line and one arrow beyond each edge show where a route leaves a cropped window.
    let top = 3 + usize::from(window.rows.start > 0);
    let height = top + 2 * window.rows.len() - usize::from(window.rows.end == maze.rows());
    let mut lines = vec![Line::new(); height];
    let mut write = |(y, x): (usize, usize), text: &str, style| {
        let line: &mut Line = &mut lines[y];
        line.resize(line.len().max(x + text.len()), (' ', Style::new()));
        line[x..].iter_mut().zip(text.chars()).for_each(|(slot, c)| *slot = (c, style));
    };
    let place =
        |at: Pos| (top + 2 * (at.row - window.rows.start), gutter + 3 + PITCH * (at.col - window.cols.start));
    let glyph = |at: Pos| char::from(maze.cells()[at.row * maze.cols() + at.col]);
    let colour = if panel.is_wrong { BAD } else { GOOD };

    write((0, 0), &panel.title, colour);
    for col in window.cols.clone().filter(|col| *col < 1000 || col % 2 == 0) {
        let (_, x) = place(Pos { row: window.rows.start, col });
        write((1, x - col.to_string().len() / 2), &col.to_string(), FAINT);
    }
    // The frame keeps the numbers from reading as monsters.
    write((2, gutter), &format!("+{}", "-".repeat(PITCH * window.cols.len())), FAINT);
    for y in 3..height {
        write((y, gutter), "|", FAINT);
    }
    for row in window.rows.clone() {
        write((place(Pos { row, col: window.cols.start }).0, 0), &format!("{row:>gutter$}"), FAINT);
        for at in window.cols.clone().map(|col| Pos { row, col }) {
            let style = if glyph(at).is_ascii_digit() { MONSTER } else { Style::new() };
            write(place(at), &glyph(at).to_string(), style);
        }
    }
    for &[from, to] in panel.route.array_windows() {
        let (arrow, down, right) = match (to.row as isize - from.row as isize, to.col > from.col) {
            (0, true) => (">", 0, 2),
            (0, false) => ("<", 0, -2),
            (1, _) => ("v", 1, 0),
            _ => ("^", -1, 0),
        };
        for (at, way) in [(from, 1), (to, -1)].into_iter().filter(|&(at, _)| window.contains(at)) {
            let (y, x) = place(at);
            write((y, x), &glyph(at).to_string(), colour);
            write((y.wrapping_add_signed(down * way), x.wrapping_add_signed(right * way)), arrow, colour);
        }
    }
    if let Some(at) = panel.mark {
        let (y, x) = place(at);
        write((y, x - 1), &format!("[{}]", glyph(at)), BAD.invert());
    }
    lines
}
