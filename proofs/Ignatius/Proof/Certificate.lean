import Ignatius.Model.Certificate
import Ignatius.Proof.Simple

/-! Summing the certificate's inequality along a route bounds that route's time from below. -/
namespace Ignatius.Maze
variable {m : Maze} {label : Pos → Nat} {times : Pos → Option Nat} {r : List Pos} {top t : Nat}

theorem passes_iff : m.passes label ↔
    label start = 0 ∧ ∀ a b, m.Open a → m.Step a b → label b ≤ label a + m.cost b := by
  simp [passes, mem_steps]
  grind [Open.mem_cells]

theorem label_le_time (h : m.passes label) (route : m.Route r) : label m.target ≤ m.time r := by
  obtain ⟨first, next⟩ := passes_iff.1 h
  refine Walk.invariant (label · ≤ ·) route (by omega) fun a b t reach _ step => ?_
  have := next a b reach.open step
  omega

theorem atLeast_sound (h : m.lowerBound top label = .atLeast t) (route : m.Route r) :
    t ≤ m.time r := by
  have := @label_le_time m label r
  grind [lowerBound]

theorem noRoute_sound (room : 10 * (m.size - 1) < top) (h : m.lowerBound top label = .noRoute) :
    m.NoRoute := by
  intro r route
  obtain ⟨best, fastest⟩ := route.exists_fastest
  have := fastest.time_le
  have := fun passes => label_le_time (label := label) passes fastest.1
  grind [lowerBound]

theorem capped_passes (right : ∀ p, m.TrueTime p (times p)) (cap : Nat) :
    m.passes (capped cap times) := by
  refine passes_iff.2 ⟨?_, fun a b _ step => ?_⟩
  · have := (right start).some_of_reach reach_start
    grind [capped]
  · cases h : times a with
    | none => grind [capped]
    | some t =>
      have := (right b).some_of_reach (Reach.step (h ▸ right a).1 step)
      grind [capped]

theorem atLeast_complete (right : ∀ p, m.TrueTime p (times p)) (fastest : m.Fastest r) {cap : Nat}
    (room : 10 * (m.size - 1) < top) (high : m.time r ≤ cap) :
    m.lowerBound top (capped cap times) = .atLeast (m.time r) := by
  obtain ⟨t, h, _⟩ := (right m.target).some_of_reach ⟨r, fastest.1, rfl⟩
  have := ((h ▸ right m.target).fastest_iff.1 fastest).2
  have := fastest.time_le
  grind [lowerBound, capped_passes right cap, capped]

theorem noRoute_complete (right : ∀ p, m.TrueTime p (times p)) (stuck : m.NoRoute) :
    m.lowerBound top (capped top times) = .noRoute := by
  cases h : times m.target with
  | none => simp [lowerBound, capped_passes right, capped, h]
  | some t => exact (h ▸ right m.target).1.elim fun r walk => absurd walk.1 (stuck r)

end Ignatius.Maze
