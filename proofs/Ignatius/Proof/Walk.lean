import Ignatius.Model.Grid

/-! Facts about walks and true times that every other proof uses. -/
namespace Ignatius.Maze
variable {m : Maze} {a b p z : Pos} {r : List Pos} {t : Nat}

@[simp] theorem time_nil : m.time [] = 0 := rfl
@[simp] theorem time_cons : m.time (b :: r) = m.cost b + m.time r := rfl

theorem open_start : m.Open start := by
  obtain ⟨rows, cols, floor⟩ := m.start_is_floor
  exact ⟨rows, cols, by simp [floor]⟩

theorem mem_steps : b ∈ m.steps a ↔ m.Step a b := by
  cases b
  simp only [steps, List.mem_filter, decide_eq_true_eq, and_iff_right_iff_imp]
  rintro ⟨adjacent, _⟩
  simp [Adjacent] at adjacent ⊢
  omega

theorem Open.mem_cells (h : m.Open p) : p ∈ m.cells := by
  obtain ⟨row, col, _⟩ := h
  refine List.mem_map.2 ⟨p.col + p.row * m.cols, List.mem_range.2 ?_, ?_⟩
  · have := Nat.mul_le_mul_right m.cols (Nat.succ_le_of_lt row)
    rw [Nat.succ_mul] at this
    unfold size; omega
  · simp [Nat.add_mul_div_right _ _ (Nat.zero_lt_of_lt col), Nat.div_eq_of_lt col,
      Nat.mod_eq_of_lt col]

theorem length_le_size (distinct : r.Nodup) (inside : ∀ p ∈ r, m.Open p) : r.length ≤ m.size := by
  simpa [cells] using distinct.length_le_of_subset fun p h => (inside p h).mem_cells

theorem Walk.open_of_mem (walk : m.Walk a r z) (h : p ∈ r) : m.Open p := by
  induction r generalizing a <;> grind [Walk, Step]

theorem Walk.concat (walk : m.Walk a r z) (step : m.Step z b) : m.Walk a (r ++ [b]) b := by
  induction r generalizing a <;> grind [Walk]

/-- Some walk from the start reaches `p` in exactly `t` seconds. -/
def Reach (m : Maze) (p : Pos) (t : Nat) : Prop := ∃ r, m.Walk start r p ∧ m.time r = t

theorem reach_start : m.Reach start 0 := ⟨[], rfl, rfl⟩

theorem Reach.step (reach : m.Reach a t) (step : m.Step a b) : m.Reach b (t + m.cost b) := by
  obtain ⟨r, walk, rfl⟩ := reach
  exact ⟨r ++ [b], walk.concat step, by simp [time]⟩

/-- What holds at the start, and is kept by every step, holds wherever a walk leads. -/
theorem Walk.invariant (P : Pos → Nat → Prop) (walk : m.Walk start r z) (first : P start 0)
    (next : ∀ a b t, m.Reach a t → P a t → m.Step a b → P b (t + m.cost b)) : P z (m.time r) := by
  suffices ∀ a t, m.Walk a r z → m.Reach a t → P a t → P z (t + m.time r) by
    simpa using this start 0 walk reach_start first
  clear walk
  induction r with
  | nil => rintro a t rfl _ holds; exact holds
  | cons b rest ih =>
    rintro a t ⟨step, walk⟩ reach holds
    simpa [Nat.add_assoc] using ih b _ walk (reach.step step) (next a b t reach holds step)

theorem Reach.open (reach : m.Reach p t) : m.Open p := by
  obtain ⟨r, walk, _⟩ := reach
  exact walk.invariant (fun p _ => m.Open p) open_start fun _ _ _ _ _ step => step.2

theorem TrueTime.le {u : Nat} (h : m.TrueTime p (some t)) (reach : m.Reach p u) : t ≤ u := by
  obtain ⟨r, walk, rfl⟩ := reach
  exact h.2 r walk

theorem TrueTime.some_of_reach {time : Option Nat} (h : m.TrueTime p time) (reach : m.Reach p t) :
    ∃ u, time = some u ∧ u ≤ t := by
  cases time with
  | some u => exact ⟨u, rfl, h.le reach⟩
  | none => exact reach.elim fun r walk => absurd walk.1 (h r)

theorem TrueTime.fastest_iff (h : m.TrueTime m.target (some t)) :
    m.Fastest r ↔ m.Route r ∧ m.time r = t := by
  grind [TrueTime, Fastest, Route]

theorem Route.exists_fastest (route : m.Route r) : ∃ best, m.Fastest best := by
  induction h : m.time r using Nat.strongRecOn generalizing r with
  | ind t ih =>
    by_cases faster : ∃ other, m.Route other ∧ m.time other < t
    · obtain ⟨other, route, less⟩ := faster
      exact ih _ less route rfl
    · exact ⟨r, route, by grind⟩

end Ignatius.Maze
