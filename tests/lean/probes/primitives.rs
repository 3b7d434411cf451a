//! Each primitive alone. The subset has no generics, so each width has a function of its own.

pub fn bit(value: bool) -> usize {
    if value { 1 } else { 0 }
}

fn bits(a: bool, b: bool, c: bool) -> usize {
    bit(a) * 4 + bit(b) * 2 + bit(c)
}

pub fn on_u8(op: u8, a: u8, b: u8) -> Vec<usize> {
    let mut out = Vec::new();
    if op == 0 {
        out.push(usize::from(a + b));
    } else if op == 1 {
        out.push(usize::from(a - b));
    } else if op == 2 {
        out.push(usize::from(a * b));
    } else {
        out.push(bits(a == b, a != b, a < b) * 8 + bits(a <= b, a > b, a >= b));
        out.push(usize::from(a.abs_diff(b)));
        out.push(usize::from(a.saturating_sub(b)));
        out.push(usize::from(a.wrapping_sub(b)));
        out.push(usize::from(a.checked_add(b).unwrap_or(7)));
        out.push(bit(a.checked_add(b).is_none()));
        out.push(bit(a.is_ascii_digit()));
        out.push(u32::from(a) as usize);
    }
    out
}

pub fn on_u32(op: u8, a: u32, b: u32) -> Vec<usize> {
    let mut out = Vec::new();
    if op == 0 {
        out.push((a + b) as usize);
    } else if op == 1 {
        out.push((a - b) as usize);
    } else if op == 2 {
        out.push((a * b) as usize);
    } else {
        out.push(bits(a == b, a != b, a < b) * 8 + bits(a <= b, a > b, a >= b));
        out.push(a.abs_diff(b) as usize);
        out.push(a.saturating_sub(b) as usize);
        out.push(a.wrapping_sub(b) as usize);
        out.push(a.checked_add(b).unwrap_or(7) as usize);
        out.push(bit(a.checked_add(b).is_none()));
        out.push(bit(a == u32::MAX));
    }
    out
}

pub fn on_usize(op: u8, a: usize, b: usize) -> Vec<usize> {
    let mut out = Vec::new();
    if op == 0 {
        out.push(a + b);
    } else if op == 1 {
        out.push(a - b);
    } else if op == 2 {
        out.push(a * b);
    } else {
        out.push(bits(a == b, a != b, a < b) * 8 + bits(a <= b, a > b, a >= b));
        out.push(a.abs_diff(b));
        out.push(a.saturating_sub(b));
        out.push(a.wrapping_sub(b));
        out.push(a.checked_add(b).unwrap_or(7));
        out.push(bit(a.checked_add(b).is_none()));
    }
    out
}

fn widen(bytes: &[u8]) -> Vec<usize> {
    let mut out = Vec::new();
    for &byte in bytes {
        out.push(usize::from(byte));
    }
    out
}

pub fn on_slices(op: u8, s: &[u8], t: &[u8], i: usize, j: usize) -> Vec<usize> {
    let mut out = widen(t);
    if op == 0 {
        out.clear();
        out.push(usize::from(s[i]));
    } else if op == 1 {
        out = widen(&s[i..]);
    } else if op == 2 {
        out = widen(&s[i..j]);
    } else if op == 3 {
        out = widen(s.strip_prefix(t).unwrap_or(b"none"));
    } else if op == 4 {
        let Some((&first, rest)) = s.split_first() else { return widen(b"\t\n\r \"'\\\x00\x0c\x7f{a}") };
        out = widen(rest);
        out.push(usize::from(first));
    } else {
        out.push(s.len() * 2 + bit(s.is_empty()));
        for (&a, &b) in s.iter().zip(t) {
            out.push(usize::from(a) * 256 + usize::from(b));
        }
    }
    out
}
