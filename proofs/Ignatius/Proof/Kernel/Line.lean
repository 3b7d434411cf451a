import Ignatius.Proof.Kernel.Maze
import Ignatius.Proof.Kernel.Tokens
import Ignatius.Proof.Text

/-! `Replay::line` reads exactly the lines that may come next. -/
namespace Ignatius.Kernel
open Rs
attribute [-simp] bind_pure_comp
variable {z : Rust.Maze} {m : Maze} {best : Option Nat} {r : Rust.Replay}

def headerOf : Option Nat → String
  | none => "God please help our poor hero."
  | some t => s!"It takes {t} seconds to reach the target position, let me show you the way."

/-- The hero goes from `a` to `b` in the second that `event` describes. -/
def Event (m : Maze) (a : Rust.Hero) (event : String) (b : Rust.Hero) : Prop :=
  Small (place a.at) ∧
    (a.fight_left.val = b.fight_left.val + 1 ∧ b.at = a.at ∧ event = s!"FIGHT AT {place a.at}" ∨
    a.fight_left.val = 0 ∧ Small (place b.at) ∧ m.Step (place a.at) (place b.at) ∧
      b.fight_left.val = m.fight (place b.at) ∧ event = s!"{place a.at}->{place b.at}")

def Arrived (m : Maze) (a : Rust.Hero) : Prop := place a.at = m.target ∧ a.fight_left.val = 0

/-- After `n` lines of a case whose fastest time is `best`, `line` takes the hero from `a` to `b`. -/
def Next (m : Maze) (best : Option Nat) (n : Nat) (a : Rust.Hero) (line : String) (b : Rust.Hero) : Prop :=
  if n = 0 then best.getD 0 < 10 ^ 9 ∧ b = a ∧ line = headerOf best
  else if n ≤ best.getD 0 then n < 10 ^ 9 ∧ ∃ event, Event m a event b ∧ line = s!"{n}s:{event}"
  else n = best.getD 0 + 1 ∧ (Arrived m a ∨ best = none) ∧ b = a ∧ line = "FINISH"

/-- What holds of a replay of the maze `m` from the moment that it is made. -/
structure Replays (r : Rust.Replay) (m : Maze) (best : Option Nat) : Prop where
  maze : Represents r.maze m
  fastest : r.fastest.map (·.val) = best
  seconds : r.seconds.val = best.getD 0
  one_line : LF ∉ r.unfinished
  short : r.unfinished.length ≤ 160

theorem Replays.small (h : Replays r m best) : best.getD 0 ≤ 4294967295 := by
  rw [← h.fastest]; cases r.fastest <;> simp [U.le]

@[simp] theorem returns_header (fastest text) : Returns (Rust.«header()» fastest text) := by
  cases fastest <;> simp [Rust.«header()»]

theorem header_gives {fastest text rest} : Rust.«header()» fastest text = pure (some rest) ↔
    (fastest.map (·.val)).getD 0 < 10 ^ 9 ∧ text = utf8 (headerOf (fastest.map (·.val))) ++ rest := by
  cases fastest with
  | none => simp [Rust.«header()», headerOf]
  | some t =>
    have space := @reads_iff " seconds to reach the target position, let me show you the way." (by decide)
    simp only [Rust.«header()», headerOf, catchNone_gives, question_gives, strip_gives, Prod.exists, number_gives]
    constructor
    · simp; grind
    · rintro ⟨small, rfl⟩
      exact ⟨_, by simp; rfl, saturate t.val, _, ⟨by simp; rfl, by simpa using space.2 small⟩, by simp⟩

theorem Represents.returns_event (is : Represents z m) (hero text) : Returns (Rust.«event()» z hero text) := by
  by_cases h : 0 < hero.fight_left.val
  · simp [Rust.«event()», h, sub_eq (show (lit 1).val ≤ hero.fight_left.val from h)]
  · simp [Rust.«event()», h, is.step_eq]

theorem Represents.event_gives (is : Represents z m) {a text b rest} :
    Rust.«event()» z a text = pure (some (b, rest)) ↔ ∃ event, Event m a event b ∧ text = utf8 event ++ rest := by
  obtain ⟨there, left⟩ := b
  by_cases h : 0 < a.fight_left.val
  · simp [Rust.«event()», h, sub_eq (show (lit 1).val ≤ a.fight_left.val from h), Event, Nat.ne_of_gt h, U.ext_iff]
    constructor
    · rintro ⟨_, rfl, _, _, ⟨rfl, small⟩, rfl, ⟨rfl, _⟩, rfl⟩
      exact ⟨_, ⟨small, by grind, rfl, rfl⟩, by simp⟩
    · rintro ⟨_, ⟨small, _, rfl, rfl⟩, rfl⟩
      exact ⟨_, by simp, _, _, ⟨rfl, small⟩, rfl, ⟨rfl, by grind⟩, rfl⟩
  · have fight (p) : min (m.fight p) 255 = m.fight p := by have := fight_lt m p; omega
    simp only [Rust.«event()», Rs.lt, val_lit, h, decide_false, Bool.false_eq_true, if_false, catchNone_gives,
      question_gives, ite_gives, Prod.exists, position_gives, strip_gives]
    simp [Event, Nat.eq_zero_of_not_pos h, is.step_eq, U.ext_iff, fight]
    constructor
    · rintro ⟨_, _, ⟨rfl, small⟩, rfl, _, rfl, _, _, ⟨rfl, other⟩, _, ⟨step, same⟩, ⟨rfl, _⟩, rfl⟩
      exact ⟨_, ⟨small, other, step, by omega, rfl⟩, by simp⟩
    · rintro ⟨_, ⟨small, other, step, same, rfl⟩, rfl⟩
      exact ⟨_, _, ⟨by simp; rfl, small⟩, rfl, _, rfl, _, _, ⟨rfl, other⟩,
        saturate (m.fight (place there)), by simp [step, fight, same]⟩

theorem Replays.returns_line (h : Replays r m best) (text) : Returns (r.«line()» text) := by
  obtain ⟨target, run, _⟩ := h.maze.target_eq
  have := h.small; have := h.seconds
  simp [Rust.Replay.«line()», run, add_eq (show r.seconds.val + (lit 1 : usize).val ≤ _ by simp; omega),
    h.maze.returns_event]

theorem Replays.line_gives (h : Replays r m best) {text b rest} : r.«line()» text = pure (some (b, rest)) ↔
    ∃ line, Next m best r.lines.val r.hero line b ∧ text = utf8 line ++ rest := by
  obtain ⟨target, run, there⟩ := h.maze.target_eq
  have small := h.small
  have seconds := h.seconds
  by_cases first : r.lines.val = 0
  · simp [Rust.Replay.«line()», Next, first, header_gives, h.fastest]; grind
  by_cases middle : r.lines.val ≤ best.getD 0
  · have colon := @reads_iff "s:" (by decide)
    simp [Rust.Replay.«line()», Next, first, middle, seconds, h.maze.event_gives, ← U.ext_iff]
    constructor
    · rintro ⟨_, _, ⟨rfl, reads⟩, rfl, _, rfl, event, happens, rfl⟩
      exact ⟨_, ⟨colon.1 reads, event, happens, rfl⟩, by simp⟩
    · rintro ⟨_, ⟨small, event, happens, rfl⟩, rfl⟩
      exact ⟨_, _, ⟨by simp, colon.2 small⟩, rfl, _, rfl, event, happens, rfl⟩
  · have none : r.fastest = none ↔ best = none := by simp [← h.fastest]
    simp [Rust.Replay.«line()», Next, first, middle, seconds, run, Arrived, ← there, place_inj,
      add_eq (show r.seconds.val + (lit 1 : usize).val ≤ _ by simp; omega)]
    grind

/-! ## Every right line is short, is one line, and ends in a visible character -/

def Clean (line : List u8) : Prop := LF ∉ line ∧ line.length ≤ 160 ∧ line.getLast?.any (!blank ·)

theorem digits_short (e) {n} (small : n < 10 ^ (e + 1)) : LF ∉ digits n ∧ (digits n).length ≤ e + 1 := by
  have one : ∀ d < 10, LF ∉ digits d ∧ (digits d).length = 1 := by decide
  induction e generalizing n with
  | zero => grind
  | succ e ih =>
    by_cases h : n < 10
    · grind
    have := ih (n := n / 10) (by rw [Nat.pow_succ] at small; omega)
    have := one (n % 10) (by omega)
    rw [← Nat.div_add_mod' n 10, digits_more (by omega) (by omega), List.mem_append, List.length_append]
    grind

theorem Clean.prepend {line : List u8} (clean : Clean line) (before : List u8) (one_line : LF ∉ before)
    (short : before.length + line.length ≤ 160) : Clean (before ++ line) := by
  obtain ⟨_, _, last⟩ := clean
  cases h : line.getLast? <;> simp_all [Clean]

theorem Small.clean {p} (small : Small p) : Clean (utf8 (toString p)) ∧ (utf8 (toString p)).length ≤ 21 := by
  have := digits_short 8 small.1; have := digits_short 8 small.2
  rw [utf8_pos, show utf8 "(" = [lit 40] by decide, show utf8 "," = [lit 44] by decide, show utf8 ")" = [lit 41] by decide]
  simp only [Clean, ← List.append_assoc, List.getLast?_concat]
  simp_all [LF, U.ext_iff, blank]; omega

theorem Event.clean {a event b} (h : Event m a event b) : Clean (utf8 event) ∧ (utf8 event).length ≤ 44 := by
  have fight : LF ∉ utf8 "FIGHT AT " ∧ (utf8 "FIGHT AT ").length = 9 := by decide
  have arrow : LF ∉ utf8 "->" ∧ (utf8 "->").length = 2 := by decide
  obtain ⟨small, ⟨_, _, rfl⟩ | ⟨_, other, _, _, rfl⟩⟩ := h <;> simp only [toString_string, utf8_append]
  · have := small.clean
    exact ⟨this.1.prepend _ fight.1 (by omega), by grind⟩
  · have first := small.clean
    have second := other.clean
    exact ⟨second.1.prepend _ (by simp [first.1.1, arrow]) (by grind), by grind⟩

theorem Next.clean {n a line b} (h : Next m best n a line b) : Clean (utf8 line) := by
  unfold Next at h
  split at h
  · obtain ⟨small, _, rfl⟩ := h
    cases best with
    | none => unfold Clean; decide
    | some t =>
      have := digits_short 8 (n := t) small
      have opening : LF ∉ utf8 "It takes " ∧ (utf8 "It takes ").length = 9 := by decide
      simp only [headerOf, toString_string, utf8_append, Nat.toString_eq_repr]
      refine Clean.prepend (by unfold Clean; decide) _ (by simp [opening, this.1]) ?_
      rw [show (utf8 " seconds to reach the target position, let me show you the way.").length = 63 by decide]
      grind
  split at h
  · obtain ⟨small, event, happens, rfl⟩ := h
    have number := digits_short 8 small
    have colon : LF ∉ utf8 "s:" ∧ (utf8 "s:").length = 2 := by decide
    have := happens.clean
    simp only [toString_string, utf8_append, Nat.toString_eq_repr]
    exact this.1.prepend _ (by simp [number.1, colon]) (by grind)
  · rw [h.2.2.2]; unfold Clean; decide

end Ignatius.Kernel
