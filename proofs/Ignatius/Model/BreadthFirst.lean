import Ignatius.Model.Grid

/-! Plain breadth-first search, the classic wrong answer, and a maze that defeats it. -/
namespace Ignatius

/-- The queue is first in, first out, and holds each cell with the walk that first reached it. -/
def Maze.breadthFirst (m : Maze) : Option (List Pos) := go m.size [(start, [])] [start] where
  go : (fuel : Nat) → (queue : List (Pos × List Pos)) → (seen : List Pos) → Option (List Pos)
  | fuel + 1, (a, walk) :: queue, seen =>
    let fresh := (m.steps a).filter (· ∉ seen)
    if a = m.target then some walk
    else go fuel (queue ++ fresh.map fun b => (b, walk ++ [b])) (fresh ++ seen)
  | _, _, _ => none

/-- Every route of six steps meets a monster; the way round them takes ten seconds.
```text
.9...
.9.9.
...9.
```
-/
def detour : Maze where
  rows := 3
  cols := 5
  cell p := if p ∈ [⟨0, 1⟩, ⟨1, 1⟩, ⟨1, 3⟩, ⟨2, 3⟩] then .ground 9 else .ground 0
  start_is_floor := by decide

end Ignatius
