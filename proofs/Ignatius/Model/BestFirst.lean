import Std.Data.HashMap
import Ignatius.Model.Grid

/-! Best-first search that labels a cell when it is first reached, and never again. -/
namespace Ignatius

structure Search where
  label : Std.HashMap Pos Nat
  queue : List Pos

namespace Search

def initial : Search := ⟨{(start, 0)}, [start]⟩

def time (s : Search) (p : Pos) : Nat := s.label[p]?.getD 0

/-- Takes `a` off the queue, then labels and queues each neighbour that has no label yet. -/
def expand (m : Maze) (s : Search) (a : Pos) : Search :=
  let now := s.time a
  let fresh := (m.steps a).filter (· ∉ s.label)
  { label := fresh.foldl (fun label b => label.insert b (now + m.cost b)) s.label
    queue := fresh ++ s.queue.filter (· ≠ a) }

/-- Nothing in the queue is earlier than `a`. Any such cell may go next: that is the tie-break. -/
def Earliest (s : Search) (a : Pos) : Prop := a ∈ s.queue ∧ ∀ b ∈ s.queue, s.time a ≤ s.time b

/-- `Run m taken s`: some tie-break takes the cells `taken`, latest first, and leaves `s`. -/
inductive Run (m : Maze) : List Pos → Search → Prop
  | initial : Run m [] initial
  | expand {taken s a} : Run m taken s → s.Earliest a → Run m (a :: taken) (s.expand m a)

/-- Takes up to `fuel` cells, under one particular tie-break. -/
def advance (m : Maze) : (fuel : Nat) → Search → Search
  | 0, s => s
  | fuel + 1, s =>
    if empty : s.queue = [] then s else advance m fuel (s.expand m (s.queue.minOn s.time empty))

end Search

def Maze.fastestTime (m : Maze) : Option Nat := (Search.initial.advance m m.size).label[m.target]?

end Ignatius
