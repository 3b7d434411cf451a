import Ignatius.Model.Relax
import Ignatius.Proof.Walk

/-! Every label is the time of some walk, and a settled label is no more than that of any walk. -/
namespace Ignatius.Maze
variable {m : Maze} {label : Pos → Option Nat}

theorem Relaxed.start (relaxed : m.Relaxed label) : label start = some 0 := by
  induction relaxed <;> grind [lower]

theorem Relaxed.reach (relaxed : m.Relaxed label) : ∀ p t, label p = some t → m.Reach p t := by
  induction relaxed with
  | initial => grind [reach_start]
  | @step _ label a b t _ _ read step earlier now =>
    have := (earlier a t read).step step
    cases h : label b <;> grind [lower]

theorem Relaxed.trueTime (relaxed : m.Relaxed label) (settled : m.Settled label) (p : Pos) :
    m.TrueTime p (label p) := by
  have below r (walk : m.Walk Ignatius.start r p) : ∃ u, label p = some u ∧ u ≤ m.time r := by
    refine walk.invariant (fun p t => ∃ u, label p = some u ∧ u ≤ t) ⟨0, relaxed.start, by omega⟩ ?_
    rintro a b t _ ⟨u, read, _⟩ step
    have := settled a b u read step
    grind
  cases h : label p with
  | none => grind [TrueTime]
  | some t => exact ⟨relaxed.reach p t h, by grind⟩

end Ignatius.Maze
