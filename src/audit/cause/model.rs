//! Wrong models to compare a program's answers with. A model must give every answer of the survey, and
//! then those of mazes that were climbed to set it as far from the truth as possible.

use super::kind::CauseKind::{self, IgnoresFights, MissingDirection, SearchOrder, WrongCost};
use super::probe::{Lead, Probe};
use super::survey::{self, Answer, Survey};
use super::wrong_search::{Variant, depth_first, never_requeued, ordered_by, under_rules};
use crate::Maze;
use crate::audit::plan::build;
use crate::audit::workload::{USUAL_ORDER, fight};
use crate::generate::cells::TRAP;
use crate::generate::{Family, Mutator};
use std::cmp::Reverse;

/// A model must explain at least this many wrong times.
const LEAST_EXPLAINED: usize = 3;

enum Model {
    /// It gives the time.
    Time(fn(&Maze) -> Option<u32>),
    /// It gives the time, which depends on the variant.
    TimeBy(fn(&Maze, Variant) -> Option<u32>),
    /// It gives the time, which depends on one digit.
    TimeByDigit(fn(&Maze, u8) -> Option<u32>),
    /// It gives the number of steps.
    Steps(fn(&Maze) -> Option<u32>),
}

const DOWN: (isize, isize) = (1, 0);
const RIGHT: (isize, isize) = (0, 1);
const UP: (isize, isize) = (-1, 0);
const LEFT: (isize, isize) = (0, -1);

/// The kind of cause, its words, and the model. An earlier row is preferred.
const MODELS: [(CauseKind, &str, Model); 15] = [
    (IgnoresFights, "its times match a search that ignores fights", Model::Time(fewest_steps)),
    (
        WrongCost,
        "its times leave out the fight on the target",
        Model::Time(|maze| Some(under_rules(maze, &USUAL_ORDER, cost)? - fight(*maze.cells().last()?))),
    ),
    (
        WrongCost,
        "its times leave out the second for stepping onto a monster",
        Model::Time(|maze| under_rules(maze, &USUAL_ORDER, |cell| Some((cost(cell)? - 1).max(1)))),
    ),
    (
        WrongCost,
        "its times match a search that walks through traps",
        Model::Time(|maze| under_rules(maze, &USUAL_ORDER, |cell| cost(cell).or(Some(1)))),
    ),
    (
        WrongCost,
        "its times match a search that takes one of the digits for a trap",
        Model::TimeByDigit(|maze, digit| {
            under_rules(maze, &USUAL_ORDER, |cell| cost(cell).filter(|_| cell != digit))
        }),
    ),
    (
        WrongCost,
        "its times match a search that takes one of the digits for floor",
        Model::TimeByDigit(|maze, digit| {
            under_rules(maze, &USUAL_ORDER, |cell| if cell == digit { Some(1) } else { cost(cell) })
        }),
    ),
    (
        MissingDirection,
        "its times match a search that only goes right and down",
        Model::Time(|maze| under_rules(maze, &[DOWN, RIGHT], cost)),
    ),
    (
        MissingDirection,
        "its times match a search whose routes never go up",
        Model::Time(|maze| under_rules(maze, &[DOWN, RIGHT, LEFT], cost)),
    ),
    (
        MissingDirection,
        "its times match a search whose routes never go left",
        Model::Time(|maze| under_rules(maze, &[DOWN, RIGHT, UP], cost)),
    ),
    (
        SearchOrder,
        "its times match a first-in first-out search that never queues an improved cell again",
        Model::TimeBy(never_requeued),
    ),
    (
        IgnoresFights,
        "its routes have the fewest steps, like a search that ignores fights",
        Model::Steps(fewest_steps),
    ),
    (
        SearchOrder,
        "its times match a depth-first search that remembers a time found while some neighbours were barred",
        Model::TimeBy(|maze, variant| depth_first(maze, variant, false)),
    ),
    (
        SearchOrder,
        "its times match a depth-first search that takes the first route that it finds",
        Model::TimeBy(|maze, variant| depth_first(maze, variant, true)),
    ),
    (
        SearchOrder,
        "its times match a queue that sorts times as text, so that 10 comes before 9",
        Model::TimeBy(|maze, variant| ordered_by(maze, variant, |time| time.to_string())),
    ),
    (
        SearchOrder,
        "its times match a queue that gives the largest time first",
        Model::TimeBy(|maze, variant| ordered_by(maze, variant, Reverse)),
    ),
];

fn cost(cell: u8) -> Option<u32> {
    (cell != TRAP).then(|| 1 + fight(cell))
}

fn fewest_steps(maze: &Maze) -> Option<u32> {
    under_rules(maze, &USUAL_ORDER, |cell| cost(cell).map(|_| 1))
}

type Prediction = Box<dyn Fn(&Maze) -> Option<u32>>;

impl Model {
    fn variants(&self) -> Vec<Prediction> {
        match *self {
            Self::Time(model) | Self::Steps(model) => vec![Box::new(model)],
            Self::TimeBy(model) => Variant::all()
                .into_iter()
                .map(|variant| Box::new(move |maze: &Maze| model(maze, variant)) as _)
                .collect(),
            Self::TimeByDigit(model) => {
                (b'1'..=b'9').map(|digit| Box::new(move |maze: &Maze| model(maze, digit)) as _).collect()
            }
        }
    }

    fn fits(&self, predict: &Prediction, answers: &[Answer]) -> bool {
        answers.iter().all(|Answer { maze, case, .. }| {
            let claimed = if let Self::Steps(_) = self {
                case.seconds().and(Some(case.steps() as i64))
            } else {
                case.seconds()
            };
            claimed == predict(maze).map(i64::from)
        })
    }

    /// Mazes on which the model is far from the truth. Being wrong about whether there is a route counts little.
    fn refuters(&self, predict: &Prediction) -> Vec<Maze> {
        let gap = |maze: &Maze| {
            let truth = if let Self::Steps(_) = self {
                build::route(maze).len().saturating_sub(1) as u32
            } else {
                build::seconds(maze)
            };
            predict(maze).map_or(truth.min(1), |predicted| predicted.abs_diff(truth))
        };
        let climb = |seed| {
            let (mut mutator, start) = (Mutator::new(seed), build::family(Family::Digits, 9, 9, seed));
            let step = |(best_gap, best): (u32, Maze), _| {
                let next = mutator.repaint(&best);
                Some((gap(&next), next)).filter(|(gap, _)| *gap >= best_gap).unwrap_or((best_gap, best))
            };
            (0..300).fold((gap(&start), start), step).1
        };
        (0..8).map(climb).collect()
    }
}

pub(super) fn find(probe: &Probe, survey: &Survey) -> Lead {
    if survey.wrong_times() < LEAST_EXPLAINED {
        return Ok(None);
    }
    for (kind, text, model) in &MODELS {
        let mut fitting = model.variants();
        fitting.retain(|predict| model.fits(predict, &survey.answers));
        let Some(first) = fitting.first() else { continue };
        let Some(answers) = survey::answers(&probe.run(&model.refuters(first))?) else { continue };
        if fitting.iter().any(|predict| model.fits(predict, &answers)) {
            let mazes = survey.answers.len() + answers.len();
            return Ok(Some(kind.because(format!("{text}, on all {mazes} mazes of a probe"))));
        }
    }
    Ok(None)
}
