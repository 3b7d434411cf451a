import Ignatius.Model.Grid

/-! The certificate check: a lower bound from labels that may come from anywhere. -/
namespace Ignatius

inductive Bound | refused | noRoute | atLeast (seconds : Nat)
  deriving DecidableEq

/-- `u32::MAX`, the label of a cell that was not reached. -/
def unreached : Nat := 2 ^ 32 - 1

namespace Maze
variable (m : Maze)

/-- The start has 0, and no step between open cells raises the label by more than its cost. -/
def passes (label : Pos → Nat) : Bool :=
  label start = 0 &&
    m.cells.all fun a => !m.Open a || (m.steps a).all fun b => label b ≤ label a + m.cost b

/-- `top` stands for infinity. It is a parameter so that the theorems hold at every size. -/
def lowerBound (top : Nat) (label : Pos → Nat) : Bound :=
  if !m.passes label then .refused
  else if label m.target = top then .noRoute
  else .atLeast (label m.target)

end Maze

/-- Times as labels: none is above `cap`, which is also the label of a cell with no time. -/
def capped (cap : Nat) (times : Pos → Option Nat) (p : Pos) : Nat := min ((times p).getD cap) cap

end Ignatius
