//! A scene as an SVG that stands alone: no script, no link and no font of its own.

use super::scene::{Panel, Scene};
use super::window::Window;
use crate::maze::{Maze, Pos};
use std::collections::BTreeMap;
use svg::Document;
use svg::node::element::{Circle, Group, Path, Rectangle, Text, Title};

/// How each of our drawings begins, so that one can be told from somebody else's file.
pub const SVG_SIGNATURE: &str = "<!-- Drawn by ignatius. -->\n";

/// The most cells drawn along a side.
const MOST_SIDE: usize = 200;
const MARGIN: usize = 24;
const LINE_HEIGHT: usize = 22;
/// The widest that a character of the captions is likely to be.
const LETTER_WIDTH: usize = 8;
const INK: &str = "#1f2933";
/// Blue and vermilion, which colour-blind readers can tell apart.
const RIGHT: &str = "#0060b0";
const WRONG: &str = "#c8321e";
/// Floor, then the monsters from 1 to 9.
const GROUND: [&str; 10] = [
    "#ffffff", "#fdf6dc", "#fcf0c6", "#fbe9b0", "#fae29a", "#f8da85", "#f6d170", "#f3c75c", "#efbd49",
    "#eab237",
];
const TRAP: &str = "#59636e";

/// The drawing as an SVG document. A large maze is cropped.
pub fn svg(scene: &Scene) -> String {
    let (panels, window) =
        (scene.panels(), Window::around(scene.focus(), scene.maze(), MOST_SIDE, MOST_SIDE));
    let cell = (700 / window.rows.len().max(window.cols.len())).clamp(6, 44);
    let stride = (cell * window.cols.len()).max(220) + MARGIN;
    let captions = [
        scene.rejection().map(ToString::to_string),
        scene.legend().map(|legend| format!("Ringed: {legend}.")),
        window.crop_notice(scene.maze()),
        Some("Grey is a trap. Deeper yellow is a longer fight.".to_owned()),
    ];
    let captions: Vec<_> = captions.into_iter().flatten().collect();
    let widest = captions.iter().map(|caption| caption.len() * LETTER_WIDTH + MARGIN).max().unwrap_or(0);
    let (top, width) = (MARGIN + 2 * LINE_HEIGHT + 8, MARGIN + widest.max(stride * panels.len()));
    let bottom = top + cell * window.rows.len() + 8;
    let height = bottom + LINE_HEIGHT * captions.len() + MARGIN;

    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("font-size", 14)
        .set("fill", INK)
        .add(Title::new(scene.heading()))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "#ffffff"))
        .add(text(scene.heading(), MARGIN, MARGIN + 10).set("font-weight", "bold").set("font-size", 16));
    for (place, panel) in panels.iter().enumerate() {
        let offset = format!("translate({} {top})", MARGIN + place * stride);
        document = document.add(picture(scene.maze(), panel, &window, cell).set("transform", offset));
    }
    for (number, caption) in (1..).zip(captions) {
        document = document.add(text(caption, MARGIN, bottom + number * LINE_HEIGHT));
    }
    format!("{SVG_SIGNATURE}{document}\n")
}

fn text(content: String, x: usize, y: usize) -> Text {
    Text::new(content).set("x", x).set("y", y)
}

fn picture(maze: &Maze, panel: &Panel, window: &Window, cell: usize) -> Group {
    let colour = if panel.is_wrong { WRONG } else { RIGHT };
    let corner = |at: Pos| ((at.col - window.cols.start) * cell, (at.row - window.rows.start) * cell);
    let middle = |at: Pos| (corner(at).0 + cell / 2, corner(at).1 + cell / 2);
    let stroke = |data: String, colour: &str, width: usize| {
        Path::new().set("d", data).set("fill", "none").set("stroke", colour).set("stroke-width", width)
    };
    let ring =
        |at, radius: usize| Circle::new().set("cx", middle(at).0).set("cy", middle(at).1).set("r", radius);

    // One path for each kind of cell keeps a large drawing small.
    let (mut kinds, mut digits) = (BTreeMap::<&str, String>::new(), Group::new());
    for at in window.rows.clone().flat_map(|row| window.cols.clone().map(move |col| Pos { row, col })) {
        let (glyph, (x, y)) = (maze.cells()[at.row * maze.cols() + at.col], corner(at));
        let fill = GROUND.get(usize::from(glyph.saturating_sub(b'0'))).unwrap_or(&TRAP);
        if glyph != b'.' {
            *kinds.entry(fill).or_default() += &format!("M{x} {y}h{cell}v{cell}h-{cell}z");
        }
        // A digit stands in the corner, clear of the route.
        if glyph.is_ascii_digit() && cell >= 20 {
            digits = digits.add(text(char::from(glyph).to_string(), x + cell / 12, y + cell * 3 / 8));
        }
    }
    let title = Text::new(&panel.title).set("y", -10).set("fill", colour).set("font-weight", "bold");
    let mut group = Group::new().add(title);
    for (fill, data) in kinds {
        group = group.add(Path::new().set("d", data).set("fill", fill).set("shape-rendering", "crispEdges"));
    }
    let (width, height) = (cell * window.cols.len(), cell * window.rows.len());
    if cell >= 20 {
        let across = (0..height).step_by(cell).map(|y| format!("M0 {y}h{width}"));
        let down = (0..width).step_by(cell).map(|x| format!("M{x} 0v{height}"));
        group = group.add(stroke(across.chain(down).collect(), "#c9ced4", 1));
    }
    let mut route = String::new();
    for stretch in panel.route.split(|&at| !window.contains(at)) {
        for (place, (x, y)) in stretch.iter().map(|&at| middle(at)).enumerate() {
            route += &format!("{}{x} {y}", if place == 0 { 'M' } else { 'L' });
        }
    }
    group = group
        .add(stroke(format!("M0 0h{width}v{height}H0z"), TRAP, 1))
        .add(stroke(route, colour, (cell / 8).max(3)).set("stroke-linejoin", "round"))
        .add(digits.set("font-size", cell * 3 / 8));
    for &end in panel.route.first().into_iter().chain(panel.route.last()).filter(|&&end| window.contains(end))
    {
        group = group.add(ring(end, (cell / 6).max(4)).set("fill", colour));
    }
    // White under the ink lets the ring show on traps too.
    for (at, (ink, width)) in panel.mark.into_iter().flat_map(|at| [(at, (GROUND[0], 7)), (at, (INK, 3))]) {
        let mark = ring(at, (cell * 5 / 8).max(16)).set("fill", "none");
        group = group.add(mark.set("stroke", ink).set("stroke-width", width));
    }
    group
}
