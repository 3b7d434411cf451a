//! Control flow and names, where Rust and Lean could differ.

use super::primitives::bit;

#[derive(PartialEq)]
struct Pair {
    first: u8,
    second: u8,
}

fn sum_of_range(start: u8, end: u8) -> Option<u8> {
    let mut sum = 0_u8;
    for each in start..end {
        if each == 200 {
            break;
        }
        if each == 5 {
            return Some(each);
        }
        sum = sum.checked_add(each)?;
    }
    Some(sum)
}

/// A `?` in the function that it calls must not end this one.
fn sum_or_start(start: u8, end: u8) -> Option<Result<u8, u8>> {
    let end = end.checked_add(1)?;
    let Some(sum) = sum_of_range(start, end) else { return Some(Err(start)) };
    Some(Ok(sum))
}

pub fn control(op: u8, a: u8, b: u8) -> Vec<usize> {
    let mut out = Vec::new();
    if op == 0 {
        // The subtraction panics exactly where it must not run.
        out.push(bit(a >= b && a - b < 2) * 2 + bit(a < b || a - b < 2));
    } else if op == 1 {
        out.push(bit((a >= b) & (a - b < 2)) * 2 + bit((a == 1) | !b.is_ascii_digit()));
    } else if op == 2 {
        // In Lean, `none` would be a constructor.
        if let Some(none) = sum_or_start(a, b) {
            match none {
                Ok(sum) => out.push(usize::from(sum)),
                Err(_) => out.push(256),
            }
        }
    } else {
        let (mut total, mut all) = (a, true);
        if a > 1
            && let Some(a) = a.checked_add(b)
            && a > 100
        {
            let b = a - 100;
            total += b;
            all &= b > 3;
        }
        let (a, b) = (b, a);
        let pair = Pair { second: a, first: b };
        out.push(usize::from(total) * 2 + bit(all));
        out.push(usize::from(pair.first) * 2 + bit(pair == Pair { first: a, second: b }));
    }
    out
}
