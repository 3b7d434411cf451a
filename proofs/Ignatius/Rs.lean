/-! What the kernel's subset of Rust means. It is trusted, and `tests/lean/translation.rs` compares
each definition with Rust itself. `usize` has 64 bits, and memory never runs out. -/
namespace Rs

/-- How code stops short of a value: by a panic, or by a `?` that met `None`. Overflow counts as a
panic, so code that never panics does the same with overflow checks and without. -/
inductive Exit | panic | question

abbrev M := Except Exit

/-- An unsigned integer. -/
structure U (max : Nat) where
  val : Nat
  le : val ≤ max
  deriving DecidableEq

abbrev u8 := U 255
abbrev u32 := U 4294967295
abbrev usize := U 18446744073709551615
abbrev bool := Bool
/-- Vectors, slices and iterators. -/
abbrev Vec := List
inductive Result (α ε : Type) | Ok (value : α) | Err (error : ε)

variable {n : Nat} {α β : Type}

/-- Lean refuses a literal whose type nothing fixes, which is where Rust would choose `i32`. -/
def lit (x : Nat) (fits : x ≤ n := by decide) : U n := ⟨x, fits⟩
/-- The bytes of a text. -/
def utf8 (text : String) : List u8 :=
  text.toByteArray.data.toList.map fun byte => ⟨byte.toNat, Nat.le_of_lt_succ byte.toNat_lt⟩

def saturate (x : Nat) : U n := ⟨min x n, Nat.min_le_right ..⟩
def fit (x : Nat) : M (U n) := if h : x ≤ n then pure ⟨x, h⟩ else throw .panic

def add (a b : U n) : M (U n) := fit (a.val + b.val)
def sub (a b : U n) : M (U n) := if b.val ≤ a.val then fit (a.val - b.val) else throw .panic
def mul (a b : U n) : M (U n) := fit (a.val * b.val)
def eq [DecidableEq α] (a b : α) : Bool := a = b
def lt (a b : U n) : Bool := a.val < b.val
def le (a b : U n) : Bool := a.val ≤ b.val
def andThen (a : Bool) (b : M Bool) : M Bool := if a then b else pure false
def orElse (a : Bool) (b : M Bool) : M Bool := if a then pure true else b

/-- The operator `?`. Each function that uses it is wrapped in `catchNone`. -/
def question : Option α → M α
  | some value => pure value
  | none => throw .question
def catchNone : M (Option α) → M (Option α)
  | .error .question => pure none
  | other => other

def range (a b : U n) : List (U n) := (List.range' a.val (b.val - a.val)).map saturate
def index (s : List α) (i : usize) : M α := if h : i.val < s.length then pure s[i.val] else throw .panic
def sliceFrom (s : List α) (i : usize) : M (List α) :=
  if i.val ≤ s.length then pure (s.drop i.val) else throw .panic
def slice (s : List α) (i j : usize) : M (List α) :=
  if j.val ≤ s.length then sliceFrom (s.take j.val) i else throw .panic
def push (s : List α) (x : α) : List α := s ++ [x]
def clear (_ : List α) : List α := []

def u32.MAX : u32 := lit 4294967295
def u32.«from()» (a : U n) : M u32 := fit a.val
def usize.«from()» (a : U n) : M usize := fit a.val
def U.«abs_diff()» (a b : U n) : M (U n) := pure (saturate (a.val - b.val + (b.val - a.val)))
def U.«saturating_sub()» (a b : U n) : M (U n) := pure (saturate (a.val - b.val))
def U.«wrapping_sub()» (a b : U n) : M (U n) :=
  pure (saturate (if b.val ≤ a.val then a.val - b.val else n + 1 + a.val - b.val))
def U.«checked_add()» (a b : U n) : M (Option (U n)) :=
  pure (if a.val + b.val ≤ n then some (saturate (a.val + b.val)) else none)
def U.«is_ascii_digit()» (a : u8) : M Bool := pure (48 ≤ a.val ∧ a.val ≤ 57)

def Vec.«new()» : M (List α) := pure []
/-- No slice in Rust is long enough for this to saturate. -/
def _root_.List.«len()» (s : List α) : M usize := pure (saturate s.length)
def _root_.List.«is_empty()» (s : List α) : M Bool := pure s.isEmpty
def _root_.List.«iter()» (s : List α) : M (List α) := pure s
def _root_.List.«zip()» (s : List α) (t : List β) : M (List (α × β)) := pure (s.zip t)
def _root_.List.«split_first()» (s : List α) : M (Option (α × List α)) := pure (s.head?.map (·, s.tail))
def _root_.List.«strip_prefix()» (s head : List u8) : M (Option (List u8)) :=
  pure (if head.isPrefixOf s then some (s.drop head.length) else none)
def _root_.Option.«is_none()» (o : Option α) : M Bool := pure o.isNone
def _root_.Option.«unwrap_or()» (o : Option α) (default : α) : M α := pure (o.getD default)

end Rs
