import Ignatius.Proof.Kernel.Stream
import Ignatius.Proof.Simple

/-! The lines that complete a case from its start are exactly the right answers to its maze. -/
namespace Ignatius.Kernel
open Rs
variable {m : Maze} {best : Option Nat} {a : Rust.Hero}

/-- These events, one after another, bring the hero to the target. -/
def Plays (m : Maze) : Rust.Hero → List String → Prop
  | a, [] => Arrived m a
  | a, event :: events => ∃ b, Event m a event b ∧ Plays m b events

/-- The events are the rest of the hero's fight, and then those of a walk to the target. -/
def Ahead (m : Maze) (a : Rust.Hero) (events : List String) : Prop :=
  ∃ r, m.Walk (place a.at) r m.target ∧
    events = .replicate a.fight_left.val s!"FIGHT AT {place a.at}" ++ m.events (place a.at) r

theorem Plays.ahead {events} (h : Plays m a events) : Ahead m a events := by
  induction events generalizing a with
  | nil => exact ⟨[], h.1, by rw [h.2]; rfl⟩
  | cons event events ih =>
    obtain ⟨b, ⟨_, happens⟩, plays⟩ := h
    obtain ⟨r, walk, rfl⟩ := ih plays
    rcases happens with ⟨left, same, rfl⟩ | ⟨left, _, step, fight, rfl⟩
    · exact ⟨r, same ▸ walk, by rw [left, same]; rfl⟩
    · exact ⟨place b.at :: r, ⟨step, walk⟩, by rw [left, fight]; rfl⟩

theorem Ahead.plays {events} (sides : m.rows ≤ 10000 ∧ m.cols ≤ 10000) (inside : m.Open (place a.at))
    (h : Ahead m a events) : Plays m a events := by
  have small {p} (h : m.Open p) : Small p := by grind [Small, Maze.Open]
  induction events generalizing a with
  | nil =>
    obtain ⟨_ | _, walk, same⟩ := h
    · exact ⟨walk, by simpa [Maze.events] using same⟩
    · simp [Maze.events] at same
  | cons event events ih =>
    obtain ⟨r, walk, same⟩ := h
    rcases left : a.fight_left.val with _ | n <;> rw [left] at same
    · rcases r with _ | ⟨p, r⟩ <;> cases same
      have ⟨_, _⟩ := small walk.1.2
      have := fight_lt m p
      exact ⟨⟨⟨⟨p.row, by omega⟩, ⟨p.col, by omega⟩⟩, ⟨m.fight p, by omega⟩⟩,
        ⟨small inside, .inr ⟨left, small walk.1.2, walk.1, rfl, rfl⟩⟩, ih walk.1.2 ⟨r, walk.2, rfl⟩⟩
    · cases same
      exact ⟨⟨a.at, ⟨n, by grind⟩⟩, ⟨small inside, .inl ⟨left, rfl, rfl⟩⟩, ih inside ⟨r, walk, rfl⟩⟩

/-- The events, numbered from `n`, and then `FINISH`. -/
def closing : Nat → List String → List String
  | _, [] => ["FINISH"]
  | n, event :: events => s!"{n}s:{event}" :: closing (n + 1) events

theorem closing_eq (n events) : closing n events = events.mapIdx (fun i event => s!"{i + n}s:{event}") ++ ["FINISH"] := by
  induction events generalizing n with
  | nil => rfl
  | cons _ _ ih => simp only [closing, ih, List.mapIdx_cons, Nat.zero_add, List.cons_append, Nat.add_assoc, Nat.add_comm 1]

theorem completes_finish {n lines} (last : n = best.getD 0 + 1) :
    Completes m best n a lines ↔ (Arrived m a ∨ best = none) ∧ lines = ["FINISH"] := by
  subst last
  rcases lines with _ | ⟨_, _ | _⟩ <;> simp [Completes, Next, Nat.not_succ_le_self, Nat.add_assoc] <;> grind

theorem completes_route {t n k lines} (small : t < 10 ^ 9) (begun : 0 < n) (left : n + k = t + 1) :
    Completes m (some t) n a lines ↔ ∃ events, events.length = k ∧ Plays m a events ∧ lines = closing n events := by
  induction k generalizing n a lines with
  | zero => simp [completes_finish (best := some t) (n := n) left, Plays, closing]
  | succ k ih =>
    have next {line b} : Next m (some t) n a line b ↔ ∃ event, Event m a event b ∧ line = s!"{n}s:{event}" := by
      rw [Next, if_neg (by omega), if_pos (by simp; omega), and_iff_right (by omega)]
    have ih {a lines} := @ih a (n + 1) lines (by omega) (by omega)
    constructor
    · cases lines with
      | nil => simp [Completes]; omega
      | cons line lines =>
        rintro ⟨b, step, more⟩
        obtain ⟨event, happens, rfl⟩ := next.1 step
        obtain ⟨events, rfl, plays, rfl⟩ := ih.1 more
        exact ⟨event :: events, rfl, ⟨b, happens, plays⟩, rfl⟩
    · rintro ⟨_ | ⟨event, events⟩, ⟨⟩, ⟨b, happens, plays⟩, rfl⟩
      exact ⟨b, next.2 ⟨event, happens, rfl⟩, ih.2 ⟨events, rfl, plays, rfl⟩⟩

theorem completes_header {lines} (small : best.getD 0 < 10 ^ 9) :
    Completes m best 0 a lines ↔ ∃ body, lines = headerOf best :: body ∧ Completes m best 1 a body := by
  cases lines <;> simp [Completes, Next, small] <;> grind

theorem completes_iff_answer {lines} (sides : m.rows ≤ 10000 ∧ m.cols ≤ 10000) (right : m.TrueTime m.target best) :
    Completes m best 0 firstHero lines ↔ m.Answer lines := by
  cases best with
  | none =>
    have stuck : m.NoRoute := right
    simp [completes_header, completes_finish, Maze.Answer, Maze.Fastest, stuck, stuck _, headerOf, Maze.noRouteText]
  | some t =>
    have ⟨route, walk, time⟩ := right.1
    have small : t < 10 ^ 9 := by
      have := (right.fastest_iff.2 ⟨walk, time⟩).time_le
      have := Nat.mul_le_mul sides.1 sides.2
      unfold Maze.size at *; omega
    have length (r) : (m.events start r).length = m.time r := by
      have := length_routeText m r; simp [Maze.routeText] at this; omega
    have text (r) : m.routeText r = headerOf (some (m.time r)) :: closing 1 (m.events start r) := by rw [closing_eq]; rfl
    simp only [completes_header (best := some t) small, completes_route small Nat.one_pos (Nat.add_comm 1 t),
      Maze.Answer, right.fastest_iff, text]
    constructor
    · rintro ⟨_, rfl, events, count, plays, rfl⟩
      obtain ⟨r, walk, (rfl : events = m.events start r)⟩ := plays.ahead
      rw [length] at count
      exact .inl ⟨r, ⟨walk, count⟩, by rw [count]⟩
    · rintro (⟨r, ⟨walk, rfl⟩, rfl⟩ | ⟨stuck, _⟩)
      · exact ⟨_, rfl, _, length r, Ahead.plays sides Maze.open_start ⟨r, walk, rfl⟩, rfl⟩
      · exact absurd walk (stuck route)

theorem Completes.clean {n lines} (h : Completes m best n a lines) : ∀ line ∈ lines, Clean (utf8 line) := by
  induction lines generalizing n a with
  | nil => nofun
  | cons _ _ ih => exact h.elim fun _ h => List.forall_mem_cons.2 ⟨h.1.clean, ih h.2⟩

end Ignatius.Kernel
