// Best-first search, with ties to the bottom right.
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let (mut words, mut out) = (text.split_whitespace(), BufWriter::new(io::stdout()));
    while let (Some(n), Some(m)) = (words.next(), words.next()) {
        let (n, m): (usize, usize) = (n.parse().unwrap(), m.parse().unwrap());
        let maze: Vec<u8> = words.by_ref().take(n).flat_map(str::bytes).collect();
        let fight = |at: usize| usize::from(maze[at].saturating_sub(b'0'));
        let mut best = vec![None; n * m];
        let mut heap = BinaryHeap::from([(Reverse(0), 0, 0)]);
        while let Some((Reverse(time), at, from)) = heap.pop() {
            if best[at].is_some() {
                continue;
            }
            best[at] = Some((time, from));
            let (r, c) = (at / m, at % m);
            for (y, x) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if y < n && x < m && maze[y * m + x] != b'X' {
                    heap.push((Reverse(time + 1 + fight(y * m + x)), y * m + x, at));
                }
            }
        }
        let Some((total, _)) = best[n * m - 1] else {
            writeln!(out, "God please help our poor hero.\nFINISH")?;
            continue;
        };
        let (mut acts, mut at) = (Vec::new(), n * m - 1);
        while let Some((1.., from)) = best[at] {
            acts.extend(vec![format!("FIGHT AT ({},{})", at / m, at % m); fight(at)]);
            acts.push(format!("({},{})->({},{})", from / m, from % m, at / m, at % m));
            at = from;
        }
        writeln!(out, "It takes {total} seconds to reach the target position, let me show you the way.")?;
        for (second, act) in (1..).zip(acts.iter().rev()) {
            writeln!(out, "{second}s:{act}")?;
        }
        writeln!(out, "FINISH")?;
    }
    out.flush()
}
