import Ignatius.Model.Grid

/-! Relaxation: lowering labels along steps, in any order. -/
namespace Ignatius

/-- Lowers the label of `b` to `t`, unless it is already lower. -/
def lower (label : Pos → Option Nat) (b : Pos) (t : Nat) (p : Pos) : Option Nat :=
  if p = b then some (min t ((label b).getD t)) else label p

/-- The labellings that relaxation can arrive at. A step may read from an `earlier` labelling,
as the lanes of a vector do when all of them load before any of them stores. -/
inductive Maze.Relaxed (m : Maze) : (Pos → Option Nat) → Prop
  | initial : m.Relaxed fun p => if p = start then some 0 else none
  | step {earlier label a b t} : m.Relaxed earlier → m.Relaxed label →
      earlier a = some t → m.Step a b → m.Relaxed (lower label b (t + m.cost b))

/-- No step would lower any label. -/
def Maze.Settled (m : Maze) (label : Pos → Option Nat) : Prop :=
  ∀ a b t, label a = some t → m.Step a b → ∃ u, label b = some u ∧ u ≤ t + m.cost b

end Ignatius
