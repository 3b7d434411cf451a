import Ignatius.Spec

/-! The other reading of the statement, in which a slain monster stays dead. -/
namespace Ignatius.Maze
variable (m : Maze)

/-- The seconds of fighting, when a cell counts once however often it is entered. -/
def fightsOnce : List Pos → Nat
  | [] => 0
  | b :: rest => (if b ∈ rest then 0 else m.fight b) + fightsOnce rest

def timeIfSlain (r : List Pos) : Nat := r.length + m.fightsOnce r

def FastestIfSlain (r : List Pos) : Prop :=
  m.Route r ∧ ∀ other, m.Route other → m.timeIfSlain r ≤ m.timeIfSlain other

end Ignatius.Maze
