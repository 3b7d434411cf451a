//! Mazes that [`Maze`]'s own `Arbitrary` does not give, because they need not be official.

use super::reference::steps;
use crate::generate::cells::{self, TRAP, mended, open};
use crate::generate::{Family, Recipe};
use crate::maze::Maze;
use crate::method::Method;
use arbitrary::{Arbitrary, Result, Unstructured};

fn any_cell(data: &mut Unstructured<'_>) -> u8 {
    cells::any(|bound| data.choose_index(bound).unwrap_or(0))
}

/// A maze from 1×1 to 5×5, which the exhaustive checker can always answer. Each cell is one choice.
#[derive(Clone, Debug)]
pub struct SmallMaze(pub Maze);

impl Arbitrary<'_> for SmallMaze {
    fn arbitrary(data: &mut Unstructured<'_>) -> Result<Self> {
        let (rows, cols) = (data.int_in_range(1..=5)?, data.int_in_range(1..=5)?);
        let cells = (0..rows * cols).map(|_| any_cell(data)).collect();
        Ok(Self(mended(rows, cols, cells).expect("the sides and cells are legal")))
    }
}

/// A maze aimed at the fast searches: a side near a vector's width, one row or one column, a long
/// strip, a large odd shape, or a time near the end of 8 or 16 bits.
#[derive(Clone, Debug)]
pub struct OddMaze(pub Maze);

impl Arbitrary<'_> for OddMaze {
    fn arbitrary(data: &mut Unstructured<'_>) -> Result<Self> {
        let maze = match data.int_in_range(0..=31)? {
            ..24 => shaped(near_a_width(data)?, near_a_width(data)?, data)?,
            24..26 => near_8_bits(data)?,
            26..29 => shaped(data.int_in_range(1..=4)?, data.int_in_range(1..=10_000)?, data)?,
            29..31 => shaped(data.int_in_range(1..=300)?, data.int_in_range(1..=300)?, data)?,
            _ => near_16_bits(data)?,
        };
        Ok(Self(if data.arbitrary()? { maze.transposed() } else { maze }))
    }
}

fn near_a_width(data: &mut Unstructured<'_>) -> Result<usize> {
    Ok(match data.choose(&[3, 8, 16, 32, 64, 128, 0, 0])? {
        0 => data.int_in_range(1..=130)?,
        width => data.int_in_range(width - 2..=width + 2)?,
    })
}

/// One family above another, since a search may judge a maze by one part, and a few stray cells.
fn shaped(rows: usize, cols: usize, data: &mut Unstructured<'_>) -> Result<Maze> {
    let mut cells = drawn(rows, cols, data)?;
    if data.ratio(1, 4)? {
        let seam = data.choose_index(rows)?;
        cells.splice(seam * cols.., drawn(rows - seam, cols, data)?);
    }
    for _ in 0..data.int_in_range(0..=15_u8)?.saturating_sub(7) {
        cells[data.choose_index(rows * cols)?] = any_cell(data);
    }
    Ok(mended(rows, cols, cells).expect("the sides and cells are legal"))
}

fn drawn(rows: usize, cols: usize, data: &mut Unstructured<'_>) -> Result<Vec<u8>> {
    let recipe = Recipe::new(*data.choose(Family::ALL)?, rows, cols, u16::arbitrary(data)?.into());
    let ground = Some(data.choose_index(30)?).filter(|&seconds| seconds < 10).map(open);
    Ok(Recipe { ground, ..recipe }.build().expect("the sides and ground are legal").cells().to_vec())
}

/// A maze at the brink of 255 seconds, small enough to be held in registers.
fn near_8_bits(data: &mut Unstructured<'_>) -> Result<Maze> {
    let family = *data.choose(&[Family::Serpentine, Family::Diagonal, Family::Uniform])?;
    at_the_brink(family, data.int_in_range(7..=17)?, data.int_in_range(7..=17)?, 255, data)
}

/// A maze at the brink of 32,767 seconds, of 65,535, or of 65,535 more than open floor takes.
fn near_16_bits(data: &mut Unstructured<'_>) -> Result<Maze> {
    let (family, rows, cols) = match data.choose_index(3)? {
        0 => (Family::Uniform, data.int_in_range(1..=3)?, data.int_in_range(7290..=7330)?),
        1 => (Family::Serpentine, data.int_in_range(117..=130)?, data.int_in_range(117..=130)?),
        _ => (Family::Diagonal, data.int_in_range(103..=112)?, data.int_in_range(103..=112)?),
    };
    let brink = *data.choose(&[65_535 + (rows + cols - 2) as u32, 65_535, 32_767])?;
    at_the_brink(family, rows, cols, brink, data)
}

/// A maze of nines, eased until its fastest time is no more than twelve seconds past `brink`.
/// Sometimes its target is then sealed off.
///
/// Weakening monsters on a fastest route keeps that route fastest, as no other route gains more.
fn at_the_brink(
    family: Family,
    rows: usize,
    cols: usize,
    brink: u32,
    data: &mut Unstructured<'_>,
) -> Result<Maze> {
    let recipe = Recipe { ground: Some(b'9'), ..Recipe::new(family, rows, cols, 0) };
    let maze = recipe.build().expect("the sides and ground are legal");
    let route = Method::Heap.solve(&maze).ok().flatten().expect("these families have a route");
    let goal = brink + data.int_in_range(0..=24)? - 12;
    let (mut cells, mut excess) = (maze.cells().to_vec(), route.seconds().saturating_sub(goal));
    for at in route.cells().skip(1) {
        let relief = excess.min(9);
        cells[maze.index(at)] = open(9 - relief as usize);
        excess -= relief;
    }
    if data.ratio(1, 4)? {
        steps(&maze, maze.target()).for_each(|(at, _)| cells[maze.index(at)] = TRAP);
    }
    Ok(mended(rows, cols, cells).expect("the sides and cells are legal"))
}
