import Ignatius.Model.Slain
import Ignatius.Proof.Walk

/-! Cutting the loops out of a route leaves a faster one, whether or not monsters return. -/
namespace Ignatius.Maze
open List
variable {m : Maze} {a b z : Pos} {r s : List Pos}

theorem Walk.suffix {before : List Pos} (walk : m.Walk a r z) (h : a :: r = before ++ b :: s) :
    m.Walk b s z := by
  induction before generalizing a r with
  | nil => grind
  | cons _ before ih =>
    cases r with
    | nil => simp at h
    | cons c rest => exact ih walk.2 (by grind)

theorem Walk.without_loops (walk : m.Walk a r z) : ∃ s, m.Walk a s z ∧ (a :: s).Nodup ∧ s <+ r := by
  induction r generalizing a with
  | nil => exact ⟨[], walk, by simp, .slnil⟩
  | cons b rest ih =>
    obtain ⟨s, tail, distinct, within⟩ := ih walk.2
    by_cases again : a ∈ b :: s
    · obtain ⟨before, after, split⟩ := append_of_mem again
      have inside : a :: after <+ b :: s := split ▸ sublist_append_right ..
      exact ⟨after, tail.suffix split, distinct.sublist inside, within.cons_cons b |>
        ((sublist_cons_self ..).trans inside).trans⟩
    · exact ⟨b :: s, ⟨walk.1, tail⟩, nodup_cons.2 ⟨again, distinct⟩, within.cons_cons b⟩

theorem time_eq : m.time r = r.length + (r.map m.fight).sum := by
  induction r <;> simp [cost, *] <;> omega

theorem timeIfSlain_le_time : m.timeIfSlain r ≤ m.time r := by
  induction r <;> simp [timeIfSlain, fightsOnce, cost] at * <;> grind

theorem fights_le_fightsOnce (distinct : s.Nodup) (within : s ⊆ r) :
    (s.map m.fight).sum ≤ m.fightsOnce r := by
  induction r generalizing s with
  | nil => simp [subset_nil.1 within]
  | cons b rest ih =>
    by_cases only : b ∈ s ∧ b ∉ rest
    · have := ih (distinct.erase b) fun p h => by grind [distinct.mem_erase_iff]
      simpa [((perm_cons_erase only.1).map m.fight).sum_nat, fightsOnce, only.2]
    · have := ih distinct fun p h => by grind
      simp only [fightsOnce]; omega

/-- Every route has a rival that is no slower even if the rival's monsters return and its own do
not. The rival is strictly faster if the route revisits a cell. -/
theorem Route.rival (route : m.Route r) : ∃ s, m.Route s ∧ m.time s ≤ m.timeIfSlain r ∧
    (m.timeIfSlain r ≤ m.time s → (start :: r).Nodup) := by
  obtain ⟨s, walk, distinct, within⟩ := Walk.without_loops route
  have fights := fights_le_fightsOnce (m := m) (nodup_cons.1 distinct).2 within.subset
  have := within.length_le
  refine ⟨s, walk, ?_⟩
  rw [time_eq, timeIfSlain]
  exact ⟨by omega, fun _ => within.eq_of_length (by omega) ▸ distinct⟩

theorem Fastest.nodup (fastest : m.Fastest r) : (start :: r).Nodup := by
  obtain ⟨s, route, _, distinct⟩ := fastest.1.rival
  exact distinct (Nat.le_trans timeIfSlain_le_time (fastest.2 s route))

theorem timeIfSlain_eq_time (distinct : r.Nodup) : m.timeIfSlain r = m.time r := by
  induction r <;> simp [timeIfSlain, fightsOnce, cost] at * <;> grind

theorem fastestIfSlain_iff : m.FastestIfSlain r ↔ m.Fastest r := by
  have le := @timeIfSlain_le_time m
  constructor
  · rintro ⟨route, least⟩
    obtain ⟨s, rival, _, distinct⟩ := route.rival
    have distinct := distinct (Nat.le_trans (least s rival) le)
    rw [timeIfSlain_eq_time (nodup_cons.1 distinct).2] at least
    exact ⟨route, fun other h => Nat.le_trans (least other h) le⟩
  · rintro ⟨route, least⟩
    refine ⟨route, fun other h => ?_⟩
    obtain ⟨s, rival, faster, _⟩ := h.rival
    exact Nat.le_trans le (Nat.le_trans (least s rival) faster)

theorem time_le_length : m.time r ≤ 10 * r.length := by
  induction r with
  | nil => simp
  | cons b rest ih =>
    have : m.fight b < 10 := by unfold fight; split <;> omega
    simp [cost]; omega

theorem Fastest.time_le (fastest : m.Fastest r) : m.time r ≤ 10 * (m.size - 1) := by
  have := length_le_size (m := m) fastest.nodup <|
    forall_mem_cons.2 ⟨open_start, fun _ => Walk.open_of_mem fastest.1⟩
  have := @time_le_length m r
  simp only [length_cons] at *; omega

end Ignatius.Maze
