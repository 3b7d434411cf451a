import Ignatius.Model.Certificate
import Ignatius.Rust.optimum
import Ignatius.Rust.replay

/-! What the kernel's values stand for, and how the kernel is called. The theorems about the Rust are
stated in these words, so this file is trusted as `Spec.lean` is. -/
namespace Ignatius.Kernel
open Rs

/-- The code gives a value: it neither panics nor overflows. -/
def Returns {α : Type} (code : M α) : Prop := ∃ value, code = pure value

def byteOf : Cell → Nat
  | .trap => 'X'.toNat
  | .ground n => if n = 0 then '.'.toNat else '0'.toNat + n

/-- An entry of a slice, as a number. -/
def nth {n : Nat} (s : List (U n)) (i : Nat) : Nat := (s[i]?.map (·.val)).getD 0

def place (p : Rust.Pos) : Pos := ⟨p.row.val, p.col.val⟩

/-- The Rust maze `z` holds the maze `m`, and `m` is within the crate's limits. -/
structure Represents (z : Rust.Maze) (m : Maze) : Prop where
  rows : z.rows.val = m.rows
  cols : z.cols.val = m.cols
  sides : m.rows ≤ 10000 ∧ m.cols ≤ 10000
  length : z.cells.length = m.rows * m.cols
  cell : ∀ p : Pos, p.row < m.rows → p.col < m.cols →
    nth z.cells (p.row * m.cols + p.col) = byteOf (m.cell p)
  target : m.cell m.target ≠ .trap

def labelOf (m : Maze) (labels : List u32) (p : Pos) : Nat := nth labels (p.row * m.cols + p.col)

def boundOf : Result (Option u32) Rust.BadLabels → Bound
  | .Err _ => .refused
  | .Ok none => .noRoute
  | .Ok (some seconds) => .atLeast seconds.val

/-- The mazes that can exist in Rust, where the fields are private. -/
def Valid (z : Rust.Maze) : Prop :=
  ∃ rows cols cells, Rust.Maze.«validate()» rows cols cells = pure (.Ok z)

/-- The replays that can exist in Rust, whatever time they were given and whatever they were fed. -/
inductive Reachable : Rust.Replay → Prop
  | new {z fastest r} : Valid z → Rust.Replay.«new()» z fastest = pure r → Reachable r
  | feed {r bytes next rest} : Reachable r → r.«feed(&mut)» bytes = pure (next, rest) → Reachable next

/-- A maze and a time that `confirm` gave for it, from any labels and any route: a `judge::Optimum`. -/
structure Optimum where
  maze : Maze
  rust : Rust.Maze
  fastest : Option u32
  represents : Represents rust maze
  confirmed : ∃ labels route, Rust.«confirm()» rust labels route = pure (.Ok fastest)

/-- Feeds reads to one case until it is accepted, and gives the reads that are left. It gives `none`
if the kernel refuses, or the reads run out. A call that takes no byte counts as a panic. -/
def feedCase (replay : Rust.Replay) (reads : List (List u8)) : M (Option (List (List u8))) := do
  if ← replay.«is_accepted()» then return some reads
  match reads with
  | [] => return none
  | [] :: later => feedCase replay later
  | (byte :: bytes) :: later =>
    let (replay, some rest) ← replay.«feed(&mut)» (byte :: bytes) | return none
    if _ : rest.length ≤ bytes.length then feedCase replay (rest :: later) else throw .panic
termination_by reads.length + reads.flatten.length
decreasing_by all_goals simp <;> omega

def feedCases : List (Rust.Maze × Option u32) → List (List u8) → M Bool
  | [], reads => reads.allM Rust.«may_follow_last_case()»
  | (z, fastest) :: cases, reads => do
    let some reads ← feedCase (← Rust.Replay.«new()» z fastest) reads | return false
    feedCases cases reads

/-- The kernel's verdict on an output that arrives as `reads`. These are the calls that `Judge`, in
`src/judge/mod.rs`, makes. -/
def verdict (optima : List Optimum) (reads : List (List u8)) : M Bool :=
  feedCases (optima.map fun optimum => (optimum.rust, optimum.fastest)) (reads ++ [Rust.END_OF_OUTPUT])

end Ignatius.Kernel
