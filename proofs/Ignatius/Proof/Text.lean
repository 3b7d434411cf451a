import Ignatius.Model.Judge
import Ignatius.Proof.Walk

/-! The round trip: reading the text of a route gives back that route. -/
namespace Ignatius
open Maze

theorem digits_are_digits (n : Nat) : ∀ c ∈ Nat.toDigits 10 n, c.isDigit :=
  fun _ => Nat.isDigit_of_mem_toDigits (by decide) (by decide)

@[simp] theorem dropWhile_digits (n : Nat) (rest : List Char) :
    (Nat.toDigits 10 n ++ rest).dropWhile (fun c => !decide (c = '>')) =
      rest.dropWhile (fun c => !decide (c = '>')) :=
  List.dropWhile_append_of_pos fun c h => by
    have := digits_are_digits n c h
    simp; rintro rfl; contradiction

theorem leadingNumber_digits (n : Nat) {c : Char} (rest : List Char) (h : c.isDigit = false) :
    leadingNumber (Nat.toDigits 10 n ++ c :: rest) = n := by
  simp [leadingNumber, List.takeWhile_append_of_pos (digits_are_digits n), h]

@[simp] theorem toList_pos (p : Pos) : (toString p).toList =
    '(' :: (Nat.toDigits 10 p.row ++ ',' :: (Nat.toDigits 10 p.col ++ [')'])) := by
  simp [toString]

@[simp] theorem toString_string (s : String) : toString s = s := rfl

theorem destination_step (a b : Pos) : destination s!"{a}->{b}" = some b := by
  simp [destination, leadingNumber_digits, List.dropWhile_append_of_pos (digits_are_digits b.row)]

theorem destination_fight (b : Pos) : destination s!"FIGHT AT {b}" = none := by
  simp [destination]

theorem destination_numbered (i : Nat) (event : String) :
    destination s!"{i}s:{event}" = destination event := by
  simp [destination]

theorem destination_header (t : Nat) : destination
    s!"It takes {t} seconds to reach the target position, let me show you the way." = none := by
  simp [destination]

theorem readRoute_events (m : Maze) (a : Pos) (r : List Pos) : readRoute (m.events a r) = r := by
  induction r generalizing a with
  | nil => rfl
  | cons b rest ih =>
    simp only [readRoute] at ih
    simp only [readRoute, events, List.filterMap_append, List.filterMap_cons, destination_step,
      List.filterMap_replicate, destination_fight, ih, List.singleton_append]

theorem readRoute_mapIdx {f : Nat → String → String} (lines : List String)
    (same : ∀ i line, destination (f i line) = destination line) :
    readRoute (lines.mapIdx f) = readRoute lines := by
  induction lines generalizing f with
  | nil => rfl
  | cons line rest ih =>
    simp only [readRoute] at ih
    simp [readRoute, List.filterMap_cons, same, ih fun i => same (i + 1)]

theorem readRoute_routeText (m : Maze) (r : List Pos) : readRoute (m.routeText r) = r := by
  have finish : destination "FINISH" = none := by simp [destination]
  have body := (readRoute_mapIdx _ fun i => destination_numbered (i + 1)).trans
    (readRoute_events m start r)
  simp only [readRoute] at body
  simp only [readRoute, routeText, List.filterMap_append, List.filterMap_cons, destination_header,
    finish, body, List.filterMap_nil, List.nil_append, List.append_nil]

theorem length_routeText (m : Maze) (r : List Pos) : (m.routeText r).length = m.time r + 2 := by
  have (a : Pos) : (m.events a r).length = m.time r := by
    induction r generalizing a <;> simp [events, cost, *] <;> omega
  simp [routeText, this]

end Ignatius
