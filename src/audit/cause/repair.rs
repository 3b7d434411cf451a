//! Repairs to try on the output. If a few make the judge accept every answer whose time is right, they
//! name what is wrong with it.

use super::kind::CauseKind::{self, ExtraText, Layout, Spelling};
use super::lines::{Case, Line};
use super::probe::Lead;
use super::survey::{Answer, Survey};
use crate::audit::subject::printable;
use crate::audit::trial::{certify, judge};
use crate::audit::workload::fight;
use crate::{Maze, Transcript, solve};
use std::{io, mem, slice};

/// The kind of cause, the words that follow "the output is right once", and the repair of one case.
type Repair = (CauseKind, &'static str, fn(&mut Vec<Line>, &Maze));

/// Repairs are applied in this order, and an earlier one is preferred.
const REPAIRS: [Repair; 12] = [
    (ExtraText, "the extra text (a prompt, debug output or a blank line?) is taken out", |lines, _| {
        lines.retain(|line| !matches!(line, Line::Other(_)));
    }),
    (Layout, "each case ends with one `FINISH`", |lines, _| {
        lines.retain(|line| *line != Line::Finish);
        lines.push(Line::Finish);
    }),
    (Layout, "the header comes before the route", |lines, _| lines.sort_by_key(|line| !line.opens_case())),
    (Layout, "the seconds are counted from 1, and not from 0", |lines, _| {
        lines.iter_mut().filter_map(Line::second).for_each(|second| *second = second.saturating_add(1));
    }),
    (Layout, "the seconds are printed in rising order", |lines, _| {
        if let [_, seconds @ .., _] = &mut lines[..] {
            seconds.sort_by_key(|line| line.clone().second().copied());
        }
    }),
    (Layout, "the seconds are numbered 1, 2, 3 and so on", |lines, _| renumber(lines)),
    (Layout, "each position is (row,col), and not (col,row)", |lines, _| {
        lines.iter_mut().flat_map(Line::places).for_each(|place| place.reverse());
    }),
    (Layout, "rows and columns are counted from 0, and not from 1", |lines, _| {
        lines
            .iter_mut()
            .flat_map(Line::places)
            .flatten()
            .for_each(|number| *number = number.saturating_sub(1));
    }),
    (Layout, "each step names the cell that it leaves first", |lines, _| {
        for line in lines {
            if let Line::Step { from, to, .. } = line {
                mem::swap(from, to);
            }
        }
    }),
    (Layout, "the header gives the number of seconds that are listed", |lines, _| {
        let listed = lines.iter_mut().filter_map(Line::second).count() as i64;
        if let Some(Line::Header { seconds }) = lines.first_mut() {
            *seconds = listed;
        }
    }),
    (
        Layout,
        "each step onto a monster is followed by one `FIGHT AT` line for each second of its fight",
        refight,
    ),
    (Layout, "the route is printed, a line for each second", |lines, maze| {
        if let [Line::Header { .. }, Line::Finish] = lines[..] {
            let right = Transcript::new(&[solve(maze)]).to_string();
            lines.splice(1.., right.lines().skip(1).map(Line::read));
        }
    }),
];

fn renumber(lines: &mut [Line]) {
    lines.iter_mut().filter_map(Line::second).zip(1..).for_each(|(second, number)| *second = number);
}

fn refight(lines: &mut Vec<Line>, maze: &Maze) {
    for line in mem::take(lines).into_iter().filter(|line| !matches!(line, Line::Fight { .. })) {
        lines.push(line.clone());
        if let Line::Step { to: at @ [row @ 0..100, col @ 0..100], .. } = line {
            let cell = maze
                .cells()
                .get(row as usize * maze.cols() + col as usize)
                .filter(|cell| cell.is_ascii_digit());
            lines.extend(vec![Line::Fight { second: 0, at }; cell.map_or(0, |&cell| fight(cell) as usize)]);
        }
    }
    renumber(lines);
}

pub(super) fn find(survey: &Survey) -> Lead {
    // Each set of up to three repairs, as the bits of a number, the smallest sets first.
    let mut sets: Vec<u32> = (0..1 << REPAIRS.len()).filter(|set: &u32| set.count_ones() <= 3).collect();
    sets.sort_by_key(|set| set.count_ones());
    let misspelt = survey.answers.iter().find_map(|answer| answer.case.misspelt.as_ref());
    for set in sets {
        let repairs: Vec<_> = REPAIRS
            .iter()
            .zip(0..)
            .filter(|(_, bit)| set >> bit & 1 == 1)
            .map(|(repair, _)| repair)
            .collect();
        if mends(&repairs, survey)? {
            let spelling = misspelt.map(|(wrong, right)| (Spelling, respelling(wrong, right)));
            let all: Vec<_> = spelling
                .into_iter()
                .chain(repairs.iter().map(|&&(kind, text, _)| (kind, text.to_owned())))
                .collect();
            let texts: Vec<_> = all.iter().map(|(_, text)| text.as_str()).collect();
            let what = if survey.wrong_times() == 0 { "output" } else { "format" };
            return Ok(all.first().map(|(kind, _)| {
                kind.because(format!("the {what} is right once {}", texts.join(", and ")))
            }));
        }
    }
    Ok(None)
}

/// A character that only looks right is named.
fn respelling(wrong: &str, right: &str) -> String {
    let odd = wrong.chars().find(|c| !c.is_ascii()).map(|c| format!(" (it has U+{:04X})", u32::from(c)));
    format!("`{}`{} is spelt `{right}`", printable(wrong), odd.unwrap_or_default())
}

/// An answer with a wrong time is past repair, and is passed over. Enough must be left, and the
/// failing answer must be one that needs the repairs.
fn mends(repairs: &[&Repair], survey: &Survey) -> io::Result<bool> {
    let mut accepted = 0;
    for (place, Answer { maze, fastest, case }) in survey.answers.iter().enumerate() {
        let mut repaired = Case { lines: case.lines.clone(), misspelt: None };
        repairs.iter().for_each(|(.., repair)| repair(&mut repaired.lines, maze));
        let text: String = repaired.lines.iter().map(|line| format!("{line}\n")).collect();
        let is_stray = |line: &Line| matches!(line, Line::Other(_));
        match judge(&certify(slice::from_ref(maze))?, text.as_bytes())? {
            // The judge allows blank lines at the very end, but this case may not be the last.
            None if repaired.lines.iter().any(is_stray) => return Ok(false),
            None => accepted += 1,
            Some(_) if repaired.seconds() == fastest.map(i64::from) => return Ok(false),
            Some(_) if place == 0 && repaired.lines == case.lines && case.misspelt.is_none() => {
                return Ok(false);
            }
            Some(wrong) if place == 0 && wrong.fault.is_malformed() => return Ok(false),
            Some(_) => {}
        }
    }
    Ok(accepted * 2 > survey.answers.len())
}
