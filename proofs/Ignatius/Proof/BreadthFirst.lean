import Ignatius.Model.BreadthFirst
import Ignatius.Proof.Certificate

/-! In `detour`, every fastest route takes ten steps, and breadth-first search finds one of six. -/
namespace Ignatius
open Maze
variable {r : List Pos}

def detour.labels (p : Pos) : Nat :=
  [0, 10, 6, 7, 8, 1, 11, 5, 15, 9, 2, 3, 4, 14, 10].getD (p.row * 5 + p.col) 0

def detour.wayRound : List Pos :=
  [⟨1, 0⟩, ⟨2, 0⟩, ⟨2, 1⟩, ⟨2, 2⟩, ⟨1, 2⟩, ⟨0, 2⟩, ⟨0, 3⟩, ⟨0, 4⟩, ⟨1, 4⟩, ⟨2, 4⟩]

theorem detour.time_mod_nine (r : List Pos) : ∃ monsters, detour.time r = r.length + 9 * monsters := by
  induction r with
  | nil => exact ⟨0, rfl⟩
  | cons b rest ih =>
    obtain ⟨monsters, _⟩ := ih
    have : detour.fight b = 0 ∨ detour.fight b = 9 := by unfold fight detour; grind
    exact ⟨monsters + detour.fight b / 9, by simp [cost]; omega⟩

theorem detour.length_of_fastest (fastest : detour.Fastest r) : r.length = 10 := by
  have : 10 ≤ detour.time r := label_le_time (label := detour.labels) (by decide) fastest.1
  have : detour.time r ≤ 10 := fastest.2 detour.wayRound (by decide)
  have : r.length ≠ 1 := fun one => by
    obtain ⟨b, rfl⟩ := List.length_eq_one_iff.1 one
    obtain ⟨step, rfl⟩ := fastest.1
    exact absurd step (by decide)
  obtain ⟨monsters, _⟩ := detour.time_mod_nine r
  omega

end Ignatius
