import Ignatius.Meaning

/-! Rules that let `simp` run translated code: one set for what it gives, and one for whether it panics. -/
namespace Ignatius.Kernel
open Rs
variable {n : Nat} {α β : Type}

/-! ## Integers and slices -/

theorem U.ext_iff {a b : U n} : a = b ↔ a.val = b.val := by cases a; cases b; simp
grind_pattern U.le => self.val

@[simp, grind =] theorem val_lit (x h) : (lit x h : U n).val = x := (rfl)
@[simp, grind =] theorem val_saturate (x) : (saturate x : U n).val = min x n := (rfl)
@[simp] theorem saturate_val (a : U n) : saturate a.val = a := U.ext_iff.2 (Nat.min_eq_left a.le)
@[simp high] theorem eq_val (a b : U n) : Rs.eq a b = decide (a.val = b.val) := by simp [Rs.eq, U.ext_iff]

@[simp] theorem eq_decide [DecidableEq α] (a b : α) : Rs.eq a b = decide (a = b) := (rfl)

attribute [simp] Rs.lt Rs.le push clear U.«abs_diff()» U.«saturating_sub()» U.«wrapping_sub()»
  U.«checked_add()» U.«is_ascii_digit()» Vec.«new()» List.«len()» List.«is_empty()» List.«iter()»
  List.«zip()» List.«split_first()» Option.«is_none()» Option.«unwrap_or()»

@[simp] theorem andThen_pure (a b) : andThen a (pure b) = pure (a && b) := by cases a <;> rfl
@[simp] theorem orElse_pure (a b) : orElse a (pure b) = pure (a || b) := by cases a <;> rfl

theorem fit_eq {x} (h : x ≤ n) : (fit x : M (U n)) = pure (saturate x) := by
  simp [fit, saturate, h, Nat.min_eq_left]
theorem add_eq {a b : U n} (h : a.val + b.val ≤ n) : add a b = pure (saturate (a.val + b.val)) := fit_eq h
theorem mul_eq {a b : U n} (h : a.val * b.val ≤ n) : mul a b = pure (saturate (a.val * b.val)) := fit_eq h
theorem sub_eq {a b : U n} (h : b.val ≤ a.val) : sub a b = pure (saturate (a.val - b.val)) := by
  simp only [sub, h, if_true]; exact fit_eq (by grind)
@[simp] theorem u32_from_u8 (a : u8) : u32.«from()» a = pure (saturate a.val) := fit_eq (by grind)
@[simp] theorem usize_from_u8 (a : u8) : usize.«from()» a = pure (saturate a.val) := fit_eq (by grind)
@[simp] theorem usize_from_u32 (a : u32) : usize.«from()» a = pure (saturate a.val) := fit_eq (by grind)

@[simp] theorem min_u8 (a : u8) (h : 255 ≤ n) : min a.val n = a.val := by grind
@[simp] theorem min_u32 (a : u32) (h : 4294967295 ≤ n) : min a.val n = a.val := by grind
theorem nth_le (s : List (U n)) (i) : nth s i ≤ n := by unfold nth; cases s[i]? <;> simp [U.le]
@[simp] theorem min_nth (s : List (U n)) (i) : min (nth s i) n = nth s i := Nat.min_eq_left (nth_le s i)

theorem index_eq {s : List (U n)} {i : usize} (h : i.val < s.length) :
    index s i = pure (saturate (nth s i.val)) := by simp [index, nth, h]
theorem sliceFrom_eq {s : List α} {i : usize} (h : i.val ≤ s.length) :
    sliceFrom s i = pure (s.drop i.val) := by simp [sliceFrom, h]
theorem slice_eq {s : List α} {i j : usize} (h : i.val ≤ j.val ∧ j.val ≤ s.length) :
    slice s i j = pure ((s.take j.val).drop i.val) := by
  simp only [slice, h.2, if_true]; exact sliceFrom_eq (by grind)

/-! ## What code gives -/

@[simp] theorem pure_inj {a b : α} : (pure a : M α) = pure b ↔ a = b := by simp [pure, Except.pure]
@[simp] theorem throw_ne {e} {b : α} : (throw e : M α) = pure b ↔ False := ⟨nofun, nofun⟩

theorem bind_gives {x : M α} {f : α → M β} {b} : (x >>= f) = pure b ↔ ∃ a, x = pure a ∧ f a = pure b := by
  cases x <;> simp [bind, Except.bind, pure, Except.pure]

@[simp] theorem question_some (a : α) : question (some a) = pure a := rfl

@[simp] theorem question_gives {x : M (Option α)} {f : α → M β} {b} :
    (x >>= fun o => question o >>= f) = pure b ↔ ∃ a, x = pure (some a) ∧ f a = pure b := by
  rcases x with _ | _ | _ <;> simp [bind, Except.bind, pure, Except.pure, question, throw, throwThe, MonadExceptOf.throw]

@[simp] theorem catchNone_gives {x : M (Option α)} {a} : catchNone x = pure (some a) ↔ x = pure (some a) := by
  rcases x with (_ | _) | _ <;> simp [catchNone, pure, Except.pure]

@[simp] theorem catchNone_pure (a : Option α) : catchNone (pure a) = pure a := rfl
@[simp] theorem catchNone_none (f : α → M (Option β)) : catchNone (question none >>= f) = pure none := rfl

@[simp] theorem ite_gives {c : Prop} [Decidable c] {x y : M α} {b} :
    (if c then x else y) = pure b ↔ c ∧ x = pure b ∨ ¬ c ∧ y = pure b := by split <;> simp [*]

@[simp] theorem strip_gives {text head rest : List u8} :
    text.«strip_prefix()» head = pure (some rest) ↔ text = head ++ rest := by
  simp only [List.«strip_prefix()», pure_inj, List.isPrefixOf_iff_prefix]
  split
  · obtain ⟨_, rfl⟩ := ‹head <+: text›; simp
  · simp; rintro rfl; simp_all

/-! ## Whether code panics -/

/-- The code does not panic, though it may leave by `?`. -/
def Safe (code : M α) : Prop := code ≠ .error .panic

@[simp] theorem returns_pure (a : α) : Returns (pure a) := ⟨a, rfl⟩
theorem Returns.of_spec {x : M α} {P : α → Prop} (h : ∃ a, x = pure a ∧ P a) : Returns x := h.imp fun _ => And.left
@[simp] theorem returns_strip (text head : List u8) : Returns (text.«strip_prefix()» head) := ⟨_, rfl⟩
@[simp] theorem Returns.safe {x : M α} : Returns x → Safe x := by rintro ⟨_, rfl⟩; nofun
@[simp] theorem safe_question (o : Option α) : Safe (question o) := by cases o <;> nofun
@[simp] theorem question_eq {o : Option α} {a} : question o = pure a ↔ o = some a := by cases o <;> simp [question]

@[simp] theorem returns_catchNone {x : M (Option α)} : Returns (catchNone x) ↔ Safe x := by
  rcases x with (_ | _) | _ <;> simp [catchNone, Returns, Safe, pure, Except.pure]

@[simp] theorem safe_bind {x : M α} {f : α → M β} : Safe (x >>= f) ↔ Safe x ∧ ∀ a, x = pure a → Safe (f a) := by
  cases x <;> simp [bind, Except.bind, pure, Except.pure, Safe]

@[simp] theorem safe_ite {c : Prop} [Decidable c] {x y : M α} :
    Safe (if c then x else y) ↔ (c → Safe x) ∧ (¬ c → Safe y) := by split <;> simp [*]

@[simp] theorem foldl_and (xs : List α) (f : α → Bool) (b) :
    xs.foldl (fun all x => all && f x) b = (b && xs.all f) := by
  induction xs generalizing b <;> simp [*, Bool.and_assoc]

end Ignatius.Kernel
