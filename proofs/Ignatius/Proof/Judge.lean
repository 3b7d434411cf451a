import Ignatius.Proof.BestFirst
import Ignatius.Proof.Text

/-! The judge decides the specification: one case first, then the cutting of lines into cases. -/
namespace Ignatius
open Maze
variable {m : Maze} {lines : List String} {best : Option Nat}

theorem judgeCase_iff (right : m.TrueTime m.target best) :
    m.judgeCase lines best ↔ m.Answer lines := by
  cases best with
  | none =>
    have stuck : m.NoRoute := right
    simp [judgeCase, Answer, Fastest, stuck, stuck _]
  | some t =>
    have : ¬ m.NoRoute := fun stuck => right.1.elim fun r walk => stuck r walk.1
    simp only [judgeCase, Answer, right.fastest_iff, this, decide_eq_true_eq]
    grind [readRoute_routeText]

theorem length_of_judgeCase (h : m.judgeCase lines best) : lines.length = best.getD 0 + 2 := by
  cases best <;> simp only [judgeCase, decide_eq_true_eq] at h
  · simp [h, noRouteText]
  · simpa [length_routeText, h.2.1] using congrArg List.length h.2.2

theorem judgeLines_iff {mazes : List Maze} : judgeLines mazes lines ↔ Answers mazes lines := by
  induction mazes generalizing lines with
  | nil => simp [judgeLines, Answers]
  | cons m mazes ih =>
    simp only [judgeLines, Answers, Bool.and_eq_true, ih, ← judgeCase_iff m.trueTime_fastestTime]
    constructor
    · exact fun h => ⟨_, _, (List.take_append_drop ..).symm, h⟩
    · rintro ⟨first, rest, rfl, answer, others⟩
      simp [← length_of_judgeCase answer, answer, others]

end Ignatius
