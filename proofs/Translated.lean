import Ignatius.Meaning
import Ignatius.Probe.control
import Ignatius.Probe.primitives

/-! Runs translated Rust, so that `tests/lean/translation.rs` can compare it with the compiled Rust.

A request is a line: a name, and then lists of numbers, each after a `;`. The reply is a line of
numbers, or `panic`. -/
namespace Ignatius.Translated
open Rs

def ints {n : Nat} (numbers : List Nat) : List (U n) := numbers.map saturate
def values {n : Nat} (code : M (List (U n))) : M (List Nat) := List.map (·.val) <$> code
def optional (value : Option u32) : List Nat := value.elim [0] fun value => [1, value.val]

def maze : List Nat → Rust.Maze
  | rows :: cols :: cells => ⟨saturate rows, saturate cols, ints cells⟩
  | _ => ⟨lit 0, lit 0, []⟩

def positions : List Nat → List Rust.Pos
  | row :: col :: rest => ⟨saturate row, saturate col⟩ :: positions rest
  | _ => []

def validate (z : Rust.Maze) : M (List Nat) := do
  return match ← Rust.Maze.«validate()» z.rows z.cols z.cells with
    | .Ok _ => []
    | .Err error => [error.ctorIdx]

def confirm (z : Rust.Maze) (labels : List u32) (route : Option (List Rust.Pos)) : M (List Nat) := do
  return match ← Rust.«confirm()» z labels route with
    | .Ok fastest => optional fastest
    | .Err (.Labels .Count) => [2]
    | .Err (.Labels .Start) => [3]
    | .Err (.Labels (.Leap row)) => [4, row.val]
    | .Err .Route => [5]
    | .Err (.Gap bound taken) => 6 :: optional bound ++ optional taken

/-- The state after each call of `feed`. It feeds on past an acceptance, and drops a refused read. -/
def trace (z : Rust.Maze) (fastest : Option u32) (reads : List (List u8)) : M (List Nat) := do
  let mut replay ← Rust.Replay.«new()» z fastest
  let mut states := #[]
  for read in reads do
    let mut bytes := read
    for _ in read do
      let (next, rest) ← replay.«feed(&mut)» bytes
      let (lines, hero, unfinished) ← next.«progress()»
      states := states ++ #[rest.isSome.toNat, (rest.getD []).length, (← next.«is_accepted()»).toNat, lines.val,
        hero.at.row.val, hero.at.col.val, hero.fight_left.val, unfinished.length]
      replay := next
      bytes := rest.getD []
      if bytes.isEmpty then break
  return states.toList

def cases : List (List Nat) → List (Rust.Maze × Option u32)
  | z :: fastest :: rest => (maze z, (ints fastest).head?) :: cases rest
  | _ => []

def run : String → List (List Nat) → Option (M (List Nat))
  | "u8", [[op, a, b]] => some <| values (Probe.«on_u8()» (saturate op) (saturate a) (saturate b))
  | "u32", [[op, a, b]] => some <| values (Probe.«on_u32()» (saturate op) (saturate a) (saturate b))
  | "usize", [[op, a, b]] => some <| values (Probe.«on_usize()» (saturate op) (saturate a) (saturate b))
  | "slices", [[op, i, j], s, t] =>
    some <| values (Probe.«on_slices()» (saturate op) (ints s) (ints t) (saturate i) (saturate j))
  | "control", [[op, a, b]] => some <| values (Probe.«control()» (saturate op) (saturate a) (saturate b))
  | "validate", [z] => some (validate (maze z))
  | "confirm", z :: labels :: route => some (confirm (maze z) (ints labels) (route.head?.map positions))
  | "feed", z :: fastest :: reads => some (trace (maze z) (ints fastest).head? (reads.map ints))
  | "verdict", [count] :: rest => some do
    let reads := (rest.drop (2 * count)).map ints ++ [Rust.END_OF_OUTPUT]
    return [(← Kernel.feedCases (cases (rest.take (2 * count))) reads).toNat]
  | _, _ => none

def reply (request : String) : Option String := do
  let name :: lists := (request.split ';').toList | none
  let lists ← lists.mapM fun list => ((list.split Char.isWhitespace).toList.filter (!·.isEmpty)).mapM (·.toNat?)
  return match ← run name.copy lists with
    | .ok numbers => " ".intercalate (numbers.map toString)
    | .error .panic => "panic"
    | .error .question => "a `?` left its function"

end Ignatius.Translated

def main : IO Unit := do
  let (requests, replies) := (← IO.getStdin, ← IO.getStdout)
  repeat
    let request ← requests.getLine
    if request.isEmpty then break
    replies.putStrLn ((Ignatius.Translated.reply request).getD "not a request")
