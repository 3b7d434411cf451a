import Ignatius.Proof.Kernel.Primitives

/-! `tokens.rs`: each function reads exactly the text that the specification writes. -/
namespace Ignatius.Kernel
open Rs Rust
attribute [-simp] bind_pure_comp

@[simp] theorem utf8_append (a b : String) : utf8 (a ++ b) = utf8 a ++ utf8 b := by simp [utf8]

def LF : u8 := lit 10
@[simp] theorem utf8_lf : utf8 "\n" = [LF] := by decide

/-! ## Blanks -/

def blank (b : u8) : Bool := b.val = 32 || b.val = 9 || b.val = 13 || b.val = 12
def Blank (pad : List u8) : Prop := ∀ b ∈ pad, blank b

theorem Blank.no_lf {pad} (h : Blank pad) : LF ∉ pad := fun mem => absurd (h _ mem) (by decide)

@[simp] theorem is_blank_eq (b) : «is_blank()» b = pure (blank b) := by simp [«is_blank()», blank]

@[simp] theorem skip_blanks_eq (text) : «skip_blanks()» text = pure (text.dropWhile blank) := by
  simp [«skip_blanks()»]
  induction text with
  | nil => simp
  | cons b text ih => cases h : blank b <;> simp [h, sliceFrom_eq]; simpa using ih

theorem dropWhile_eq_nil {text} : text.dropWhile blank = [] ↔ Blank text := by
  induction text <;> simp_all [Blank, List.dropWhile_cons]; split <;> simp_all

theorem line_end_eq (text) : «line_end()» text = (text.dropWhile blank).«strip_prefix()» [LF] := by
  cases text with
  | nil => simp [«line_end()», List.«strip_prefix()»]
  | cons b text =>
    by_cases h : LF = b
    · simp [«line_end()», List.«strip_prefix()», ← h, show blank LF = false by decide]
    · simp [«line_end()», List.«strip_prefix()», h]

theorem line_end_gives {text rest} (h : «line_end()» text = pure (some rest)) :
    ∃ pad, Blank pad ∧ text = pad ++ LF :: rest := by
  simp only [line_end_eq, strip_gives, List.singleton_append] at h
  exact ⟨text.takeWhile blank, List.all_eq_true.1 List.all_takeWhile, by simp [← h]⟩

/-! ## Numbers -/

abbrev digits (n : Nat) : List u8 := utf8 n.repr

theorem digits_one : ∀ d < 10, digits d = [saturate (48 + d)] := by decide

theorem digits_more {n d : Nat} (hn : 0 < n) (hd : d < 10) : digits (n * 10 + d) = digits n ++ digits d := by
  rw [← utf8_append]
  refine congrArg utf8 (String.toList_injective ?_)
  simp [Nat.toDigits_append_toDigits (by decide) hn hd, Nat.mul_comm]

@[irreducible] def readDigit : List u8 → Option (Nat × List u8)
  | [] => none
  | b :: rest => if 48 ≤ b.val ∧ b.val ≤ 57 then some (b.val - 48, rest) else none

theorem readDigit_iff {text d rest} : readDigit text = some (d, rest) ↔ d < 10 ∧ text = digits d ++ rest := by
  by_cases small : d < 10
  · rw [digits_one d small]; cases text <;> simp [readDigit, U.ext_iff]; grind
  · cases text <;> simp [readDigit, small]; omega

theorem digit_eq (text) : «digit()» text = pure ((readDigit text).map fun x => (saturate x.1, x.2)) := by
  cases text with
  | nil => simp [«digit()», readDigit]
  | cons b text => simp [«digit()», readDigit, ← apply_ite pure]; grind [U.ext_iff]

/-- Reads up to `k` more digits of a number. -/
def readMore : (k value : Nat) → List u8 → Nat × List u8
  | 0, value, text => (value, text)
  | k + 1, value, text =>
    match readDigit text with
    | none => (value, text)
    | some (d, rest) => readMore k (value * 10 + d) rest

def readNumber (text : List u8) : Option (Nat × List u8) :=
  (readDigit text).map fun x => if x.1 = 0 then x else readMore 8 x.1 x.2

theorem readMore_sound (k) {value text} (positive : 0 < value) :
    digits value ++ text = digits (readMore k value text).1 ++ (readMore k value text).2 ∧
      (readMore k value text).1 < (value + 1) * 10 ^ k := by
  induction k generalizing value text with
  | zero => simp [readMore]
  | succ k ih =>
    rw [readMore, Nat.pow_succ', ← Nat.mul_assoc]
    split
    · exact ⟨rfl, Nat.lt_of_lt_of_le (by simp; omega) (Nat.le_mul_of_pos_right _ (Nat.pow_pos (by decide)))⟩
    · rename_i d rest h
      obtain ⟨small, rfl⟩ := readDigit_iff.1 h
      have ⟨same, bound⟩ := ih (value := value * 10 + d) (text := rest) (by omega)
      exact ⟨by rw [← same, digits_more positive small, List.append_assoc],
        Nat.lt_of_lt_of_le bound (Nat.mul_le_mul_right _ (by omega))⟩

theorem readNumber_sound {text value rest} (h : readNumber text = some (value, rest)) :
    text = digits value ++ rest ∧ value < 10 ^ 9 := by
  obtain ⟨⟨d, after⟩, first, more⟩ := Option.map_eq_some_iff.1 h
  have := readDigit_iff.1 first
  have := readMore_sound 8 (value := d) (text := after)
  grind

theorem readNumber_digits (e) (short : e ≤ 8) {value} (rest) (positive : 0 < value) (small : value < 10 ^ (e + 1)) :
    ∃ k, 8 ≤ k + e ∧ readNumber (digits value ++ rest) = some (readMore k value rest) := by
  have one {value} (positive : 0 < value) (small : value < 10) (rest) :
      readNumber (digits value ++ rest) = some (readMore 8 value rest) := by
    rw [readNumber, readDigit_iff.2 ⟨small, rfl⟩, Option.map_some, if_neg (Nat.ne_of_gt positive)]
  induction e generalizing value rest with
  | zero => exact ⟨8, by omega, one positive small rest⟩
  | succ e ih =>
    by_cases h : value < 10
    · exact ⟨8, by omega, one positive h rest⟩
    obtain ⟨_ | k, enough, read⟩ := ih (by omega) (value := value / 10) (digits (value % 10) ++ rest)
      (by omega) (by rw [Nat.pow_succ] at small; omega)
    · omega
    have last := Nat.mod_lt value (show 0 < 10 by decide)
    rw [← List.append_assoc, ← digits_more (by omega) last, readMore, readDigit_iff.2 ⟨last, rfl⟩] at read
    exact ⟨k, by omega, by simpa only [Nat.div_add_mod'] using read⟩

theorem readNumber_complete {value rest} (small : value < 10 ^ 9) (stops : readDigit rest = none) :
    readNumber (digits value ++ rest) = some (value, rest) := by
  by_cases zero : value = 0
  · rw [readNumber, readDigit_iff.2 ⟨by omega, rfl⟩, Option.map_some, if_pos zero]
  · obtain ⟨_ | k, _, read⟩ := readNumber_digits 8 (by omega) rest (by omega) small <;> simp only [read, readMore, stops]

theorem number_loop {body : usize → usize × List u8 → M (ForInStep _)}
    (stop : ∀ i value text, readDigit text = none → body i (value, text) = pure (.done (value, text)))
    (go : ∀ i (value : usize) text d rest, readDigit text = some (d, rest) → value.val < 10 ^ 9 → d < 10 →
      body i (value, text) = pure (.yield (saturate (value.val * 10 + d), rest)))
    (turns : List usize) (value : usize) (text) (room : (value.val + 1) * 10 ^ turns.length ≤ 10 ^ 9) :
    forIn turns (value, text) body =
      pure (saturate (readMore turns.length value.val text).1, (readMore turns.length value.val text).2) := by
  induction turns generalizing value text with
  | nil => simp [readMore]
  | cons i turns ih =>
    have small := Nat.le_trans (Nat.le_mul_of_pos_right _ (Nat.pow_pos (by decide))) room
    rcases h : readDigit text with _ | ⟨d, rest⟩
    · simp [readMore, h, stop]
    · have digit := (readDigit_iff.1 h).1
      have fits : (saturate (value.val * 10 + d) : usize).val = value.val * 10 + d := by grind
      rw [List.length_cons, Nat.pow_succ', ← Nat.mul_assoc] at room
      have := ih (saturate (value.val * 10 + d)) rest (Nat.le_trans (Nat.mul_le_mul_right _ (by omega)) room)
      simp only [List.forIn_cons, go i value text d rest h small digit, pure_bind, this, fits, List.length_cons, readMore, h]

theorem number_eq (text) : «number()» text = pure ((readNumber text).map fun x => (saturate x.1, x.2)) := by
  rcases h : readDigit text with _ | ⟨d, rest⟩
  · simp [«number()», digit_eq, readNumber, h]
  have digit := (readDigit_iff.1 h).1
  have fits : min d 18446744073709551615 = d := by omega
  by_cases zero : d = 0
  · simp [«number()», digit_eq, readNumber, h, zero]
  simp [«number()», digit_eq, readNumber, h, zero, fits]
  rw [number_loop]
  · simp [range, fits]
  · simp +contextual
  · intro _ value _ d _ h _ _
    simp (disch := grind) [h, mul_eq, add_eq, Nat.min_eq_left]
  · simp [range]; omega

@[simp] theorem returns_number (text) : Returns («number()» text) := ⟨_, number_eq text⟩

/-- `number` reads the digits of `value`, and stops before `rest`. -/
def Reads (value : Nat) (rest : List u8) : Prop := readNumber (digits value ++ rest) = some (value, rest)

@[simp] theorem number_gives {text value rest} :
    «number()» text = pure (some (value, rest)) ↔ text = digits value.val ++ rest ∧ Reads value.val rest := by
  simp only [number_eq, pure_inj, Option.map_eq_some_iff, Reads]
  constructor
  · rintro ⟨⟨v, _⟩, read, ⟨⟩⟩
    obtain ⟨rfl, small⟩ := readNumber_sound read
    simpa only [val_saturate, Nat.min_eq_left (show v ≤ 18446744073709551615 by omega), true_and] using read
  · rintro ⟨rfl, read⟩; exact ⟨_, read, by simp⟩

theorem reads_iff (next : String) (stops : (utf8 next).head?.any fun b => b.val < 48 ∨ 57 < b.val)
    {value rest} :
    Reads value (utf8 next ++ rest) ↔ value < 10 ^ 9 := by
  refine ⟨fun h => (readNumber_sound h).2, fun small => readNumber_complete small ?_⟩
  cases h : utf8 next <;> simp_all [readDigit]; omega

/-! ## Positions -/

def Small (p : Pos) : Prop := p.row < 10 ^ 9 ∧ p.col < 10 ^ 9

@[simp] theorem returns_position (text) : Returns («position()» text) := by simp [«position()»]

theorem utf8_pos (p : Pos) :
    utf8 (toString p) = utf8 "(" ++ (digits p.row ++ (utf8 "," ++ (digits p.col ++ utf8 ")"))) := by
  simp only [digits, ← utf8_append, ← String.append_assoc]; rfl

@[simp] theorem position_gives {text p rest} :
    «position()» text = pure (some (p, rest)) ↔ text = utf8 (toString (place p)) ++ rest ∧ Small (place p) := by
  cases p
  have comma := @reads_iff "," (by decide)
  have close := @reads_iff ")" (by decide)
  simp [«position()», utf8_pos, place, Small]
  constructor
  · grind
  · rintro ⟨rfl, row, col⟩
    exact ⟨_, rfl, _, _, ⟨rfl, comma.2 row⟩, _, rfl, _, _, ⟨rfl, close.2 col⟩, by simp⟩

end Ignatius.Kernel
