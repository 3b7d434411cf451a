//! Wrong searches, written here in other ways than their models are.

use super::fake::{Fake, GIVE_UP, SEGV, answer, assert_says, open, prints};
use crate::{Cell, Maze, Pos, Route, Transcript, parse, solve};

fn fight(maze: &Maze, at: Pos) -> u32 {
    if let Some(Cell::Monster(seconds)) = maze.get(at) { seconds.into() } else { 0 }
}

fn disarmed(maze: &Maze, from: usize) -> Maze {
    let mut cells = maze.cells().to_vec();
    cells[from..].iter_mut().filter(|cell| cell.is_ascii_digit()).for_each(|cell| *cell = b'.');
    Maze::new(maze.rows(), maze.cols(), cells).unwrap()
}

fn ignores_fights(maze: &Maze) -> String {
    answer(&disarmed(maze, 0))
}

fn fewest_steps(maze: &Maze) -> String {
    let route = solve(&disarmed(maze, 0)).map(|route| {
        let cells: Vec<_> = route.cells().collect();
        Route::through(maze, cells[1..].iter().map(|&at| 1 + fight(maze, at)).sum(), &cells)
    });
    Transcript::new(&[route]).to_string()
}

fn right_and_down(maze: &Maze, at: Pos) -> Option<u32> {
    maze.get(at).filter(|&cell| cell != Cell::Trap)?;
    let onward = [Pos { row: at.row + 1, ..at }, Pos { col: at.col + 1, ..at }];
    let rest = onward.into_iter().filter_map(|next| Some(1 + right_and_down(maze, next)?)).min();
    Some(fight(maze, at) + if at == maze.target() { 0 } else { rest? })
}

/// Each of these searches is wrong on one of the two.
fn cause(fake: Fake) -> Option<String> {
    let mazes = parse("3 3\n.99\n9X9\n991\n5 5\n.X...\n.X.X.\n...X.\n9XXX.\n9999.\n").unwrap();
    fake.cause(&mazes)
}

#[test]
fn each_known_wrong_search_is_named() {
    assert_says(cause(Fake::each(ignores_fights)), "times match a search that ignores fights, on all 300");
    assert_says(cause(Fake::each(fewest_steps)), "its routes have the fewest steps");
    let spares_the_last = Fake::each(|maze| answer(&disarmed(maze, maze.cells().len() - 1)));
    assert_says(cause(spares_the_last), "leave out the fight on the target");
    let never_turns_back = Fake::each(|maze| match right_and_down(maze, Pos::START) {
        Some(time) => {
            format!(
                "It takes {time} seconds to reach the target position, let me show you the way.\nFINISH\n"
            )
        }
        None => GIVE_UP.to_owned(),
    });
    assert_says(cause(never_turns_back), "only goes right and down");
}

#[test]
fn a_model_must_explain_every_answer_of_the_probe() {
    let mostly = Fake::each(|maze| if maze.rows() == 6 { answer(maze) } else { ignores_fights(maze) });
    assert_eq!(cause(mostly), None);
    let cut_short = Fake::new(|mazes| prints(mazes.iter().take(299).map(ignores_fights).collect::<String>()));
    assert_eq!(cause(cut_short), None);
}

#[test]
fn a_search_is_not_blamed_for_a_crash_or_for_the_format() {
    let crashes = Fake::new(|mazes| prints(mazes.iter().map(ignores_fights).collect::<String>()).ends(SEGV));
    assert_eq!(cause(crashes), None);
    assert_eq!(cause(Fake::each(|maze| ignores_fights(maze).replace("seconds", "secs"))), None);
}

#[test]
fn mixed_up_sides_need_a_small_oblong_and_no_wrong_square() {
    let oblongs = Fake::crashes_if(|maze| maze.rows() != maze.cols());
    assert_says(oblongs.cause(&[open(2, 4)]), "rows and columns mixed up?");
    assert_eq!(oblongs.cause(&[open(2, 5)]), None);
    assert_eq!(Fake::crashes_if(|maze| maze.cols() == 4).cause(&[open(2, 4)]), None);
}
