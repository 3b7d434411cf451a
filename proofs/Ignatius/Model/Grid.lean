import Ignatius.Spec

/-! What the algorithms share: the cells, the steps from a cell, and what a label should be. -/
namespace Ignatius.Maze
variable (m : Maze)

instance (a b : Pos) : Decidable (Adjacent a b) := by unfold Adjacent; infer_instance
instance (p : Pos) : Decidable (m.Open p) := by unfold Open; infer_instance
instance (a b : Pos) : Decidable (m.Step a b) := by unfold Step; infer_instance

instance decidableWalk : ∀ a r z, Decidable (m.Walk a r z)
  | a, [], z => inferInstanceAs (Decidable (a = z))
  | a, b :: rest, z =>
    have := decidableWalk b rest z
    inferInstanceAs (Decidable (m.Step a b ∧ m.Walk b rest z))

instance (r : List Pos) : Decidable (m.Route r) := m.decidableWalk ..

def size : Nat := m.rows * m.cols

/-- Every position, in row-major order. -/
def cells : List Pos := (List.range m.size).map fun i => ⟨i / m.cols, i % m.cols⟩

/-- The cells that the hero can step into from `a`. -/
def steps (a : Pos) : List Pos :=
  [⟨a.row + 1, a.col⟩, ⟨a.row, a.col + 1⟩, ⟨a.row - 1, a.col⟩, ⟨a.row, a.col - 1⟩].filter
    (m.Step a ·)

/-- The true time of a cell is that of a fastest walk to it, or `none` if no walk leads there. -/
def TrueTime (p : Pos) : Option Nat → Prop
  | some t => (∃ r, m.Walk start r p ∧ m.time r = t) ∧ ∀ r, m.Walk start r p → t ≤ m.time r
  | none => ∀ r, ¬ m.Walk start r p

end Ignatius.Maze
