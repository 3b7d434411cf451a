//! `Maze` and `Batch`, and what a user's own tests print.

use crate::sampling::for_all;
use crate::{batch, maze, panic_of};
use ignatius::{Batch, Cell, Maze, MazeError, Pos};

#[test]
fn a_maze_that_breaks_the_statement_cannot_be_made() {
    let refusals = [
        (0, 1, "", MazeError::Side),
        (1, 0, "", MazeError::Side),
        (10_001, 1, ".", MazeError::Side),
        (1, usize::MAX, ".", MazeError::Side),
        (2, 3, ".....", MazeError::CellCount),
        (1, 3, ".0.", MazeError::Cell),
        (1, 3, ".x.", MazeError::Cell),
        (1, 3, "..:", MazeError::Cell),
        (1, 2, "1.", MazeError::StartNotFloor),
        (1, 2, "X.", MazeError::StartNotFloor),
        (1, 2, ".X", MazeError::TrapOnTarget),
    ];
    for (rows, cols, cells, error) in refusals {
        assert_eq!(Maze::new(rows, cols, cells), Err(error), "{rows} {cols} {cells}");
    }
}

#[test]
fn a_maze_gives_its_cells_by_row_and_column() {
    let maze = maze(".X3 9.1");
    let cell = |row, col| maze.get(Pos { row, col });
    assert_eq!([cell(0, 0), cell(0, 1), cell(1, 0)], [Cell::Floor, Cell::Trap, Cell::Monster(9)].map(Some));
    assert_eq!([cell(2, 0), cell(0, 3)], [None, None]);
    assert_eq!(maze.target().to_string(), "(1,2)");
    assert_eq!(format!("{:?}", maze.transposed()), "\n3 2\n.9\nX.\n31\n");
}

#[test]
fn a_batch_is_one_or_more_official_mazes() {
    let open = |rows, cols| Maze::new(rows, cols, vec![b'.'; rows * cols]).unwrap();
    assert!(Batch::new(vec![open(2, 100), open(100, 2)]).is_some());
    assert_eq!(Batch::new(vec![]), None);
    for (rows, cols) in [(1, 2), (2, 1), (101, 2), (2, 101)] {
        assert_eq!(Batch::new(vec![open(2, 2), open(rows, cols)]), None);
    }
}

#[test]
fn debug_text_can_be_pasted_as_input() {
    for_all(50, |batch: Batch| ignatius::parse(format!("{batch:?}")).unwrap() == batch.mazes());
}

#[test]
fn a_failed_fuzz_target_prints_the_fault_a_shrunk_input_and_both_routes() {
    let gives_up = |_: &str| "God please help our poor hero.\nFINISH\n".to_owned();
    batch(&[".X X."]).assert_solved_by(gives_up);
    let message = panic_of(|| batch(&[".X3 1X. 42."]).assert_solved_by(gives_up));
    for part in ["one takes 2 seconds", "\n2 2\n..\n..\n", "the output gives up", "a fastest route: 2 s"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn indexing_gives_each_kind_of_cell() {
    let maze = Maze::new(2, 6, ".X123456789.").unwrap();
    for at in (0..12).map(|index| Pos::from((index / 6, index % 6))) {
        assert_eq!(Some(maze[at]), maze.get(at));
    }
    assert_eq!(maze[Pos::from((1, 4))], Cell::Monster(9));
}

#[test]
#[should_panic = "(0,2) is off the maze, whose last cell is (1,1)"]
fn indexing_past_the_end_of_a_row_panics() {
    let _ = Maze::new(2, 2, "....").unwrap()[Pos::from((0, 2))];
}
