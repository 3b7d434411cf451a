import Ignatius.Proof.Kernel.Line

/-! However the bytes are split into reads, a replay accepts the same texts.

`Expects` says what text would complete a case. Each call of `feed` takes bytes from the front of the
text, and leaves a replay that expects exactly the rest. -/
namespace Ignatius.Kernel
open Rs
attribute [-simp] bind_pure_comp
variable {m : Maze} {best : Option Nat} {r : Rust.Replay}

/-- `text` is some blanks, a line feed, and `next`. -/
def Ends (text next : List u8) : Prop := ∃ pad, Blank pad ∧ text = pad ++ LF :: next

/-- `text` is `line`, its end, and `next`. -/
def Opens (line text next : List u8) : Prop := ∃ tail, text = line ++ tail ∧ Ends tail next

/-- `kept` is `line` and some blanks. -/
def Padded (line kept : List u8) : Prop := ∃ pad, Blank pad ∧ kept = line ++ pad

theorem ends_cons {b text next} : Ends (b :: text) next ↔ if b = LF then text = next else blank b ∧ Ends text next := by
  have lf : blank LF = false := by decide
  constructor
  · rintro ⟨_ | ⟨c, pad⟩, all, ⟨⟩⟩
    · simp
    · have ⟨first, others⟩ := List.forall_mem_cons.1 all
      rw [if_neg (by grind)]; exact ⟨first, pad, others, rfl⟩
  · split
    · rintro rfl; exact ⟨[], nofun, by simp [*]⟩
    · rintro ⟨first, pad, others, rfl⟩; exact ⟨b :: pad, List.forall_mem_cons.2 ⟨first, others⟩, rfl⟩

theorem ends_append {kept text next} (h : LF ∉ kept) : Ends (kept ++ text) next ↔ Blank kept ∧ Ends text next := by
  induction kept <;> simp_all [Blank, ends_cons]; grind

/-- Once a whole line has been kept, only its end may follow. -/
theorem opens_append {line kept text next} (one_line : LF ∉ kept) (clean : Clean line)
    (whole : 160 ≤ kept.length ∨ text.head? = some LF) :
    Opens line (kept ++ text) next ↔ Padded line kept ∧ Ends text next := by
  constructor
  · rintro ⟨tail, same, ends⟩
    obtain ⟨pad, rfl, rfl⟩ : ∃ pad, kept = line ++ pad ∧ tail = pad ++ text := by
      obtain ⟨_, _, _⟩ := clean
      rcases List.append_eq_append_iff.1 same with ⟨_ | _, rfl, rfl⟩ | ⟨pad, rfl, rfl⟩
      · exact ⟨[], by simp⟩
      · grind
      · exact ⟨pad, rfl, rfl⟩
    have ⟨all, ends⟩ := (ends_append (by grind)).1 ends
    exact ⟨⟨pad, all, rfl⟩, ends⟩
  · rintro ⟨⟨pad, all, rfl⟩, ends⟩
    exact ⟨pad ++ text, by simp, (ends_append all.no_lf).2 ⟨all, ends⟩⟩

/-- `text` is these lines, each with its end, and then `rest`. -/
def Spells : List String → List u8 → List u8 → Prop
  | [], text, rest => text = rest
  | line :: lines, text, rest => ∃ next, Opens (utf8 line) text next ∧ Spells lines next rest

/-- After `n` lines that left the hero as `a`, these lines complete the case. -/
def Completes (m : Maze) (best : Option Nat) : Nat → Rust.Hero → List String → Prop
  | n, _, [] => n = best.getD 0 + 2
  | n, a, line :: lines => ∃ b, Next m best n a line b ∧ Completes m best (n + 1) b lines

def Expects (m : Maze) (best : Option Nat) (n : Nat) (a : Rust.Hero) (text rest : List u8) : Prop :=
  ∃ lines, Completes m best n a lines ∧ Spells lines text rest

theorem Next.early {n a line b} (h : Next m best n a line b) : n < best.getD 0 + 2 := by grind [Next]

theorem expects_done {a text rest} : Expects m best (best.getD 0 + 2) a text rest ↔ text = rest := by
  refine ⟨?_, fun h => ⟨[], rfl, h⟩⟩
  rintro ⟨_ | _, completes, spells⟩
  · exact spells
  · exact completes.elim fun _ h => absurd h.1.early (by omega)

theorem expects_more {n a text rest} (open_ : n ≠ best.getD 0 + 2) : Expects m best n a text rest ↔
    ∃ line b, Next m best n a line b ∧ ∃ next, Opens (utf8 line) text next ∧ Expects m best (n + 1) b next rest := by
  constructor
  · rintro ⟨_ | ⟨line, lines⟩, completes, spells⟩
    · exact absurd completes open_
    · obtain ⟨b, step, completes⟩ := completes
      obtain ⟨next, opens, spells⟩ := spells
      exact ⟨line, b, step, next, opens, lines, completes, spells⟩
  · rintro ⟨line, b, step, next, opens, lines, completes, spells⟩
    exact ⟨line :: lines, ⟨b, step, completes⟩, next, opens, spells⟩

/-- A line is judged when its line feed arrives. -/
theorem Replays.expects_line (h : Replays r m best) (open_ : r.lines.val ≠ best.getD 0 + 2) {kept text rest}
    (one_line : LF ∉ kept) : Expects m best r.lines.val r.hero (kept ++ LF :: text) rest ↔
      ∃ b pad, r.«line()» kept = pure (some (b, pad)) ∧ Blank pad ∧ Expects m best (r.lines.val + 1) b text rest := by
  simp only [expects_more open_, h.line_gives]
  constructor
  · rintro ⟨line, b, step, next, opens, more⟩
    obtain ⟨⟨pad, all, same⟩, ends⟩ := (opens_append one_line step.clean (.inr rfl)).1 opens
    obtain rfl : text = next := by simpa [ends_cons] using ends
    exact ⟨b, pad, ⟨line, step, same⟩, all, more⟩
  · rintro ⟨b, pad, ⟨line, step, rfl⟩, all, more⟩
    exact ⟨line, b, step, text, ⟨_, List.append_assoc .., pad, all, rfl⟩, more⟩

/-- Past the longest line, a blank changes nothing and any other byte is fatal. -/
theorem expects_long {n a kept byte text rest} (open_ : n ≠ best.getD 0 + 2) (one_line : LF ∉ kept)
    (long : 160 ≤ kept.length) (inside : byte ≠ LF) :
    Expects m best n a (kept ++ byte :: text) rest ↔ blank byte ∧ Expects m best n a (kept ++ text) rest := by
  have whole {line b} (step : Next m best n a line b) {text next} :=
    opens_append (text := text) (next := next) one_line step.clean (.inl long)
  simp only [expects_more open_]
  constructor
  · rintro ⟨line, b, step, next, opens, more⟩
    rw [whole step, ends_cons, if_neg inside] at opens
    exact ⟨opens.2.1, line, b, step, next, (whole step).2 ⟨opens.1, opens.2.2⟩, more⟩
  · rintro ⟨white, line, b, step, next, opens, more⟩
    rw [whole step] at opens
    exact ⟨line, b, step, next, by simp [whole step, ends_cons, inside, white, opens], more⟩

/-- What a call that was given `bytes` must have done, if the case was still open. -/
def Fed (m : Maze) (best : Option Nat) (r : Rust.Replay) (bytes : List u8) (next : Rust.Replay) : Option (List u8) → Prop
  | none => ∀ text rest, ¬ Expects m best r.lines.val r.hero (r.unfinished ++ (bytes ++ text)) rest
  | some left => left.length < bytes.length ∧ (next.lines.val = best.getD 0 + 2 → next.unfinished = []) ∧
    ∀ text rest, Expects m best next.lines.val next.hero (next.unfinished ++ (left ++ text)) rest ↔
      Expects m best r.lines.val r.hero (r.unfinished ++ (bytes ++ text)) rest

def Feeds (m : Maze) (best : Option Nat) (r : Rust.Replay) (bytes : List u8) (call : M (Rust.Replay × Option (List u8))) : Prop :=
  ∃ next left, call = pure (next, left) ∧ Replays next m best ∧
    (r.lines.val ≠ best.getD 0 + 2 → bytes ≠ [] → Fed m best r bytes next left)

theorem Feeds.returns {bytes call} : Feeds m best r bytes call → Returns call := fun ⟨_, _, h, _⟩ => ⟨_, h⟩

theorem Replays.count (h : Replays r m best) {text x} (read : r.«line()» text = pure (some x)) :
    ∃ n, add r.lines (lit 1) = pure n ∧ n.val = r.lines.val + 1 := by
  obtain ⟨_, step, _⟩ := h.line_gives.1 read
  have := step.early; have := h.small
  exact ⟨_, add_eq (by simp; omega), by simp; omega⟩

theorem Replays.feed_byte (h : Replays r m best) (bytes) : Feeds m best r bytes (r.«feed_byte(&mut)» bytes) := by
  rcases bytes with _ | ⟨byte, left⟩
  · exact ⟨r, _, rfl, h, by simp⟩
  have lf : byte.val = 10 ↔ byte = LF := U.ext_iff (b := LF).symm
  by_cases inside : byte = LF
  · subst inside
    obtain ⟨result, read⟩ := h.returns_line r.unfinished
    have line := fun open_ text rest => h.expects_line open_ (text := text) (rest := rest) h.one_line
    simp only [read, pure_inj] at line
    rcases result with _ | ⟨b, pad⟩
    · exact ⟨r, none, by simp [Rust.Replay.«feed_byte(&mut)», lf, read], h, by simp +contextual [Fed, line]⟩
    by_cases all : Blank pad
    · obtain ⟨n, count, next⟩ := h.count read
      refine ⟨{ r with hero := b, lines := n, unfinished := [] }, some left, ?_,
        ⟨h.maze, h.fastest, h.seconds, by simp, by simp⟩, by simp +contextual [Fed, line, next, all, and_assoc]⟩
      simp [Rust.Replay.«feed_byte(&mut)», lf, read, dropWhile_eq_nil, all, count]
    · refine ⟨r, none, ?_, h, by simp +contextual [Fed, line, all, and_assoc]⟩
      simp [Rust.Replay.«feed_byte(&mut)», lf, read, dropWhile_eq_nil, all]
  have short := h.short
  have length : min r.unfinished.length 18446744073709551615 = r.unfinished.length := by omega
  by_cases room : r.unfinished.length < 160
  · refine ⟨{ r with unfinished := r.unfinished ++ [byte] }, some left, ?_,
      ⟨h.maze, h.fastest, h.seconds, by simp [h.one_line, Ne.symm inside], by simp; omega⟩, by simp +contextual [Fed]⟩
    simp [Rust.Replay.«feed_byte(&mut)», lf, inside, length, room, Rust.LONGEST_LINE]
  have long := fun open_ text rest => expects_long (m := m) (best := best) (n := r.lines.val) (a := r.hero)
    (text := text) (rest := rest) open_ h.one_line (by omega) inside
  refine ⟨r, if blank byte then some left else none, ?_, h, ?_⟩
  · cases visible : blank byte <;> simp [Rust.Replay.«feed_byte(&mut)», lf, inside, length, room, Rust.LONGEST_LINE, visible]
  · cases visible : blank byte <;> simp +contextual [Fed, long, visible]

theorem Replays.feed (h : Replays r m best) (bytes) : Feeds m best r bytes (r.«feed(&mut)» bytes) := by
  have slow := h.feed_byte bytes
  by_cases empty : r.unfinished ≠ []
  · simpa [Rust.Replay.«feed(&mut)», empty] using slow
  replace empty := Decidable.not_not.1 empty
  obtain ⟨_ | ⟨b, tail⟩, read⟩ := h.returns_line bytes
  · simpa [Rust.Replay.«feed(&mut)», read] using slow
  obtain ⟨_ | left, ends⟩ : Returns (Rust.«line_end()» tail) := by simp [line_end_eq]
  · simpa [Rust.Replay.«feed(&mut)», read, ends] using slow
  obtain ⟨n, count, next⟩ := h.count read
  refine ⟨{ r with hero := b, lines := n }, some left, by simp [Rust.Replay.«feed(&mut)», empty, read, ends, count],
    ⟨h.maze, h.fastest, h.seconds, h.one_line, h.short⟩, fun open_ _ => ?_⟩
  obtain ⟨line, step, rfl⟩ := h.line_gives.1 read
  obtain ⟨pad, all, rfl⟩ := line_end_gives ends
  refine ⟨by simp; omega, fun _ => empty, fun text rest => ?_⟩
  have whole := h.expects_line open_ (kept := utf8 line ++ pad) (text := left ++ text) (rest := rest)
    (by simp [step.clean.1, all.no_lf])
  rw [h.line_gives.2 ⟨line, step, rfl⟩] at whole
  simpa [empty, next, all, and_assoc] using whole.symm

theorem Replays.is_accepted (h : Replays r m best) : r.«is_accepted()» = pure (decide (r.lines.val = best.getD 0 + 2)) := by
  have := h.small; have := h.seconds
  rw [Rust.Replay.«is_accepted()», add_eq (by simp; omega)]
  simp; omega

theorem Replays.feedCase (h : Replays r m best) (reads) (tidy : r.lines.val = best.getD 0 + 2 → r.unfinished = []) :
    ∃ left, feedCase r reads = pure left ∧ ∀ rest, left.map List.flatten = some rest ↔
      Expects m best r.lines.val r.hero (r.unfinished ++ reads.flatten) rest := by
  induction size : reads.length + reads.flatten.length using Nat.strongRecOn generalizing r reads with | ind _ ih
  subst size
  rw [Kernel.feedCase.eq_def, h.is_accepted]
  by_cases done : r.lines.val = best.getD 0 + 2
  · simp [done, tidy done, expects_done]
  simp only [done, decide_false, pure_bind, Bool.false_eq_true, if_false]
  rcases reads with _ | ⟨_ | ⟨byte, bytes⟩, later⟩
  · refine ⟨none, rfl, fun rest => ⟨nofun, fun expects => ?_⟩⟩
    obtain ⟨_, _, _, _, ⟨_, same, _, _, rfl⟩, _⟩ := (expects_more done).1 expects
    exact absurd (by simp at same; simp [same]) h.one_line
  · exact ih _ (by simp) h later tidy rfl
  obtain ⟨next, left, run, replays, fed⟩ := h.feed (byte :: bytes)
  have fed := fed done nofun
  simp only [run, pure_bind]
  cases left with
  | none => exact ⟨none, rfl, fun rest => ⟨nofun, fun expects => absurd expects (fed _ _)⟩⟩
  | some left =>
    obtain ⟨shorter, tidy, same⟩ := fed
    rw [List.length_cons] at shorter
    simp only [dif_pos (Nat.le_of_lt_succ shorter), List.flatten_cons, ← same]
    exact ih _ (by simp; omega) replays (left :: later) tidy rfl

def firstHero : Rust.Hero := ⟨Rust.Pos.START, lit 0⟩

theorem Represents.new {z} (is : Represents z m) (fastest) : ∃ r, Rust.Replay.«new()» z fastest = pure r ∧
    Replays r m (fastest.map (·.val)) ∧ r.lines.val = 0 ∧ r.hero = firstHero ∧ r.unfinished = [] := by
  simp [Rust.Replay.«new()», firstHero]
  exact ⟨is, rfl, by cases fastest <;> simp, by simp, by simp⟩

theorem Reachable.replays (h : Reachable r) : ∃ m best, Replays r m best := by
  induction h with
  | @new _ fastest _ valid made =>
    obtain ⟨m, is⟩ := valid.represents
    obtain ⟨_, run, replays, _⟩ := is.new fastest
    exact ⟨_, _, pure_inj.1 (run.symm.trans made) ▸ replays⟩
  | @feed _ bytes _ _ _ fed ih =>
    obtain ⟨m, best, replays⟩ := ih
    obtain ⟨_, _, run, replays, _⟩ := replays.feed bytes
    cases pure_inj.1 (run.symm.trans fed)
    exact ⟨m, best, replays⟩

end Ignatius.Kernel
