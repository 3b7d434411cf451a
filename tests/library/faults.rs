//! What a rejection says: the fault, its evidence, its line and the text underlined.

use crate::maze;
use ignatius::judge::Fault;
use ignatius::{Pos, Rejection, check};

/// How many variants `Fault` has.
pub const KINDS: usize = 19;

/// Judges some lines, with `|` between them and `=N` for a header, against one maze that takes 7 s.
fn rejected(lines: impl AsRef<[u8]>) -> Rejection {
    let lines = lines.as_ref().split(|&byte| byte == b'|').map(|line| match line {
        [b'=', n @ ..] => {
            [b"It takes ", n, b" seconds to reach the target position, let me show you the way."].concat()
        }
        _ => line.to_vec(),
    });
    check(&[maze(".2. X.. ..X ...")], lines.collect::<Vec<_>>().join(&b'\n')).unwrap_err()
}

fn underlined(rejection: &Rejection) -> Option<&str> {
    Some(&rejection.text.as_ref()?[rejection.span.clone()])
}

const FOUGHT: &str = "=7|1s:(0,0)->(0,1)|2s:FIGHT AT (0,1)|3s:FIGHT AT (0,1)";
const FASTEST: &str = "4s:(0,1)->(1,1)|5s:(1,1)->(2,1)|6s:(2,1)->(3,1)|7s:(3,1)->(3,2)";
const SLOW: &str =
    "4s:(0,1)->(0,2)|5s:(0,2)->(1,2)|6s:(1,2)->(1,1)|7s:(1,1)->(2,1)|8s:(2,1)->(3,1)|9s:(3,1)->(3,2)";

#[test]
fn each_fault_has_its_evidence_its_line_and_its_span() {
    use Fault::*;
    let at = |row, col| Pos { row, col };
    let (start, lair, target) = (at(0, 0), at(0, 1), at(3, 2));
    let (right, give_up) = (format!("{FOUGHT}|{FASTEST}"), "God please help our poor hero.");
    let faults = [
        ("=7|1s;", Syntax { expected: "`s:` after the number of the second" }, 2, Some(";")),
        (&right, MissingFinish, 9, None),
        (&format!("{right}|{give_up}"), MissingFinish, 9, Some(give_up)),
        (" | |", TooFewCases, 1, None),
        (&format!("{right}|FINISH||done"), ExtraText, 11, Some("done")),
        ("=7|20s:(0,0)->(0,1)", SecondOutOfOrder { found: 20, expected: 1 }, 2, Some("20")),
        ("=7|1s:(1,1)->(0,1)", WrongOrigin { from: at(1, 1), at: start }, 2, Some("(1,1)")),
        ("=7|1s:(0,0)->(1,1)", Jump { from: start, to: at(1, 1) }, 2, Some("(1,1)")),
        (
            &format!("{FOUGHT}|4s:(0,1)->(0,2)|5s:(0,2)->(0,3)"),
            OffMaze { to: at(0, 3), target },
            6,
            Some("(0,3)"),
        ),
        ("=7|1s:(0,0)->(1,0)", IntoTrap { to: at(1, 0) }, 2, Some("(1,0)")),
        (&format!("{FOUGHT}|4s:(0,1)->(0,0)"), Revisit { to: start }, 5, Some("(0,0)")),
        ("=7|1s:(0,0)->(0,1)|2s:(0,1)->(1,1)", FightSkipped { at: lair, monster: 2 }, 3, Some("(0,1)")),
        (
            "=7|1s:(0,0)->(0,1)|2s:FIGHT AT (0,1)|3s:(0,1)->(1,1)",
            FightCutShort { at: lair, fought: 1, monster: 2 },
            4,
            Some("(0,1)"),
        ),
        (&format!("{FOUGHT}|4s:FIGHT AT (0,1)"), FightTooLong { at: lair, monster: 2 }, 5, Some("(0,1)")),
        ("=7|1s:(0,0)->(0,1)|2s:FIGHT AT (0,0)", FightElsewhere { named: start, at: lair }, 3, Some("(0,0)")),
        ("=7|1s:FIGHT AT (0,0)", NoMonster { at: start }, 2, Some("(0,0)")),
        (&format!("{FOUGHT}|FINISH"), EndsOffTarget { at: lair, target }, 5, Some("FINISH")),
        (&format!("{FOUGHT}|{SLOW}|FINISH"), HeaderDisagrees { claimed: 7, taken: 9 }, 1, Some("7")),
        (&format!("{FOUGHT}|{SLOW}|FINISH").replace("=7", "=9"), Slow { taken: 9, fastest: 7 }, 1, Some("9")),
        (give_up, GaveUp { fastest: 7 }, 1, Some(give_up)),
    ];
    for (index, (lines, fault, line, span)) in faults.into_iter().enumerate() {
        let rejection = rejected(lines);
        assert_eq!((&rejection.fault, rejection.line, underlined(&rejection)), (&fault, line, span));
        assert_eq!((rejection.case, fault.is_malformed()), (1, index < 5), "{fault:?}");
    }
}

#[test]
fn bad_syntax_is_underlined_at_its_first_wrong_character() {
    let slips: [(&[u8], &str, &str); 16] = [
        (b"it takes", "a case to open", "it takes"),
        (b"It took", "`It takes `", "o"),
        (b"God please help our poor hero!", "exactly `God", "!"),
        (b"God please help our poor hero. :(", "the end of the line", " :("),
        (b"It takes 7 second to", "exactly ` seconds", " "),
        (b"=07", "the number of seconds", "0"),
        (b"=18446744073709551616", "a far smaller number", "18446744073709551616"),
        (b"=7|+1s:(0,0)->(0,1)", "`FINISH`, or the number", "+"),
        (b"=7|1s::(0,0)->(0,1)", "a position or", ":"),
        (b"=7|1s:(0, 0)->(0,1)", "a column number", " "),
        (b"=7|1s:(0,0)->(0,1", "`)`", ""),
        (b"=7|1s:(0,0)\xe2\x86\x92(0,1)", "`->`", r"\u{2192}"),
        (b"=7|1s:(0\xa3\xac0)->(0,1)", "`,`", r"\xa3"),
        (b"=7|1s:(0,0)->(0,1)\x1b[0m", "the end of the line", r"\u{1b}[0m"),
        (b"=7|1s:(0,0)->(0,1)\"\\", "the end of the line", "\"\\"),
        (b"=7||1s:(0,0)->(0,1)", "no blank line", ""),
    ];
    for (lines, wanted, span) in slips {
        let rejection = rejected(lines);
        assert!(
            matches!(rejection.fault, Fault::Syntax { expected } if expected.starts_with(wanted)),
            "{rejection:?}"
        );
        assert_eq!(underlined(&rejection), Some(span), "{rejection:?}");
    }
}

#[test]
fn a_rejection_reads_like_a_compilers() {
    let expected = "\
case 1, line 2: (1,0) is a trap
2 | 1s:(0,0)->(1,0)
  |           ^^^^^";
    assert_eq!(format!("{:?}", rejected("=7|1s:(0,0)->(1,0)")), expected);
    assert_eq!(rejected("=7").excerpt(), "2 | (the output has ended)");
    assert!(
        rejected("=7||FINISH").excerpt().starts_with("2 | (a blank line)\n  = a case is `It takes 3 seconds")
    );
    assert!(rejected("=7|1s").excerpt().starts_with("2 | 1s\n  |   ^\n"));
}

#[test]
fn a_rejection_counts_cases_and_lines_through_the_whole_output() {
    let sealed = [maze(".X X."), maze(".X X."), maze(".X X.")];
    let output = "God please help our poor hero.\nFINISH\nGod please help our poor hero.\nFINISHED\n";
    let rejection = check(&sealed, output).unwrap_err();
    assert_eq!((rejection.case, rejection.line, rejection.fault), (2, 4, Fault::MissingFinish));
}
