//! Draws a maze in which a large share of the cells are reached in the very same second.
//!
//! Open floor ties only one diagonal, and no small edit leads far beyond that. Here a corridor leads
//! to the middle and forks again and again, so all its ends are equally far from the start. Each cell
//! beside it then holds the monster that makes it tie, one second after those ends.

use super::canvas::Canvas;
use super::cells::{FLOOR, TRAP, open};

/// The shortest arm that keeps a cell between two corridors.
const SHORTEST_ARM: usize = 2;

pub(super) fn draw(canvas: &mut Canvas) {
    let (rows, cols) = (canvas.rows, canvas.cols);
    // Each fork's stride through the cells, and the length of its two arms. They alternate across and down.
    let forks = (2..usize::BITS).flat_map(|level| [(1, cols >> level), (cols, rows >> level)]);
    let forks: Vec<(usize, usize)> = forks.take_while(|&(_, arm)| arm >= SHORTEST_ARM).collect();

    // The cells of the corridors, by their distance from the start.
    let way_in = (0..=cols / 2).chain((1..=rows / 2).map(|row| row * cols + cols / 2));
    let mut layers: Vec<Vec<usize>> = way_in.map(|cell| vec![cell]).collect();
    for (stride, arm) in forks {
        let ends = layers[layers.len() - 1].clone();
        let layer = |step| ends.iter().flat_map(|end| [end - step * stride, end + step * stride]).collect();
        layers.extend((1..=arm).map(layer));
    }

    // A cell is entered from its earliest neighbour, so the layers nearest the start are drawn last.
    canvas.cells.fill(TRAP);
    for (seconds_left, layer) in layers.iter().rev().enumerate() {
        for beside in
            layer.iter().flat_map(|cell| [1, cols].map(|by| [cell.wrapping_sub(by), cell + by])).flatten()
        {
            if let Some(cell) = canvas.cells.get_mut(beside) {
                *cell = if seconds_left <= 9 { open(seconds_left) } else { TRAP };
            }
        }
    }
    layers.iter().flatten().for_each(|&cell| canvas.cells[cell] = FLOOR);
}
