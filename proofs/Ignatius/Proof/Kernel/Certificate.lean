import Ignatius.Proof.Certificate
import Ignatius.Proof.Kernel.Maze

/-! `certificate.rs` computes the model's `lowerBound`, and `optimum.rs` gives only true times. -/
namespace Ignatius.Kernel
open Rs
attribute [-simp] bind_pure_comp
variable {z : Rust.Maze} {m : Maze} {labels : List u32}

/-- The steps both ways between two cells keep the certificate's rule. -/
def Hold (a labelA b labelB : Nat) : Prop :=
  a = 88 ∨ b = 88 ∨ labelB ≤ labelA + 1 + (b - 48) ∧ labelA ≤ labelB + 1 + (a - 48)
  deriving Decidable

theorem pairs_hold_eq (cells labels others theirs) : Rust.«pairs_hold()» cells labels others theirs =
    pure (decide (∀ i < min (min cells.length labels.length) (min others.length theirs.length),
      Hold (nth cells i) (nth labels i) (nth others i) (nth theirs i))) := by
  have cost (c : u8) : add (lit 1 : u32) (saturate (min (c.val - 48) 255)) = pure (saturate (1 + (c.val - 48))) := by
    rw [add_eq (by grind)]; grind
  simp [Rust.«pairs_hold()», cost, -Nat.min_assoc]
  rw [Bool.eq_iff_iff, List.all_eq_true, List.forall_mem_iff_forall_getElem]
  simp only [List.length_zip, decide_eq_true_eq]
  refine forall_congr' fun i => forall_congr' fun inside => ?_
  simp only [Nat.lt_min] at inside
  simp [nth, inside, Hold]
  have := labels[i].le; have := theirs[i].le; have := cells[i].le; have := others[i].le
  omega

def Pair (z : Rust.Maze) (labels : List u32) (i j : Nat) : Prop :=
  Hold (nth z.cells i) (nth labels i) (nth z.cells j) (nth labels j)

def Row (z : Rust.Maze) (m : Maze) (labels : List u32) (row : Nat) : Prop :=
  (∀ i < m.cols - 1, Pair z labels (row * m.cols + i) (row * m.cols + (1 + i))) ∧
  (row + 1 < m.rows → ∀ i < m.cols, Pair z labels (row * m.cols + i) (row * m.cols + (m.cols + i)))

theorem Represents.pair (is : Represents z m) {a b : Pos} (ha : a.row < m.rows ∧ a.col < m.cols)
    (hb : b.row < m.rows ∧ b.col < m.cols) :
    Pair z labels (a.row * m.cols + a.col) (b.row * m.cols + b.col) ↔ (m.Open a → m.Open b →
      labelOf m labels b ≤ labelOf m labels a + m.cost b ∧ labelOf m labels a ≤ labelOf m labels b + m.cost a) := by
  simp only [Pair, Hold, is.cell a ha.1 ha.2, is.cell b hb.1 hb.2, labelOf, Maze.Open, Maze.cost, ha, hb]
  have := byteOf_cases m a; have := byteOf_cases m b
  grind

theorem Represents.passes (is : Represents z m) :
    m.passes (labelOf m labels) ↔ nth labels 0 = 0 ∧ ∀ row < m.rows, Row z m labels row := by
  have across (r c) (h : r < m.rows ∧ c < m.cols - 1) :=
    is.pair (labels := labels) (a := ⟨r, c⟩) (b := ⟨r, 1 + c⟩) (by grind) (by grind)
  have down (r c) (h : r + 1 < m.rows ∧ c < m.cols) :=
    is.pair (labels := labels) (a := ⟨r, c⟩) (b := ⟨r + 1, c⟩) (by grind) (by grind)
  simp only [Nat.succ_mul, Nat.add_assoc] at across down
  simp only [Maze.passes_iff, Row]
  refine and_congr (by simp [labelOf, start]) ⟨fun h r hr => ⟨fun c hc => ?_, fun hr c hc => ?_⟩, ?_⟩
  · exact (across r c ⟨hr, hc⟩).2 fun a b => ⟨h _ _ a ⟨by grind [Adjacent], b⟩, h _ _ b ⟨by grind [Adjacent], a⟩⟩
  · exact (down r c ⟨hr, hc⟩).2 fun a b => ⟨h _ _ a ⟨by grind [Adjacent], b⟩, h _ _ b ⟨by grind [Adjacent], a⟩⟩
  · rintro h ⟨r, c⟩ ⟨r', c'⟩ a ⟨adjacent, b⟩
    have across (r c H) := (across r c H).1 ((h r H.1).1 c H.2)
    have down (r c H) := (down r c H).1 ((h r (by omega)).2 H.1 c H.2)
    simp only [Nat.add_comm 1] at across
    rcases adjacent with ⟨same, next | next⟩ | ⟨same, next | next⟩ <;> dsimp only at same next <;> subst same next
    · exact (across _ _ (by grind [Maze.Open]) a b).1
    · exact (across _ _ (by grind [Maze.Open]) b a).2
    · exact (down _ _ (by grind [Maze.Open]) a b).1
    · exact (down _ _ (by grind [Maze.Open]) b a).2

/-- A loop that returns at the first item that fails a test. -/
theorem test_loop {α ρ : Type} {body : α → Option ρ × Unit → M (ForInStep _)} (test : α → Bool) (error : α → ρ)
    (items : List α) (turn : ∀ x ∈ items, ∀ state,
      body x state = pure (if test x then .yield (none, ()) else .done (some (error x), ()))) :
    forIn items (none, ()) body = pure ((items.find? (!test ·)).map error, ()) := by
  induction items with
  | nil => rfl
  | cons x items ih => cases h : test x <;> simp_all

theorem nth_drop {n} (s : List (U n)) (k i) : nth (s.drop k) i = nth s (k + i) := by simp [nth]
theorem nth_take {n} (s : List (U n)) {k i} (h : i < k) : nth (s.take k) i = nth s i := by simp [nth, h]

open Classical in
theorem Represents.lower_bound_spec (is : Represents z m) (labels) :
    ∃ result, Rust.«lower_bound()» z labels = pure result ∧ boundOf result =
      if labels.length = m.size then m.lowerBound unreached (labelOf m labels) else .refused := by
  have size := is.size
  have ⟨rows, cols, _⟩ := m.start_is_floor
  have sides := is.sides
  rw [Maze.size, ← is.length]
  by_cases length : labels.length ≠ z.cells.length
  · exact ⟨.Err .Count, by simp [Rust.«lower_bound()»]; omega, by simp [length, boundOf]⟩
  replace length := Decidable.not_not.1 length
  have last : labelOf m labels m.target = nth labels (z.cells.length - 1) := by
    rw [is.length, ← last_index ⟨rows, cols⟩]; rfl
  simp (disch := first | omega | (simp; omega)) only [Rust.«lower_bound()», Rust.Maze.«rows()», Rust.Maze.«cols()»,
    Rust.Maze.«cells()», List.«len()», pure_bind, index_eq, sub_eq, andThen_pure, length]
  rw [test_loop (fun (row : usize) => Row z m labels row.val) (fun row => .Err (.Leap row))]
  · have all : (range (lit 0) z.rows).find? (fun row => !decide (Row z m labels row.val)) = none ↔
        ∀ row < m.rows, Row z m labels row := by
      simp [range, is.rows]; grind
    have passes := is.passes (labels := labels)
    rw [← all] at passes
    generalize List.find? _ _ = found at passes
    have fits : min z.cells.length 18446744073709551615 - 1 = z.cells.length - 1 := by omega
    have fits' : min (z.cells.length - 1) 18446744073709551615 = z.cells.length - 1 := by omega
    by_cases zero : nth labels 0 = 0 <;> cases found <;> simp [zero] at passes <;>
      by_cases lost : nth labels (z.cells.length - 1) = 4294967295 <;>
      simp [Maze.lowerBound, last, Rust.UNREACHED, u32.MAX, fits, fits', zero, passes, lost, boundOf, unreached]
  · intro row mem _
    have inside : row.val < m.rows := by simp [range, is.rows] at mem; grind
    have room := is.length ▸ row_end m.cols inside
    have below : row.val + 1 < m.rows → row.val * m.cols + m.cols + m.cols ≤ z.cells.length :=
      fun h => Nat.succ_mul .. ▸ is.length ▸ row_end m.cols h
    have bottom : ¬ row.val + 1 < m.rows → row.val * m.cols + m.cols = z.cells.length :=
      fun h => by rw [is.length, ← Nat.succ_mul]; congr 1; omega
    have start : mul row z.cols = pure (saturate (row.val * m.cols)) := by rw [mul_eq] <;> rw [is.cols]; omega
    have next : add row (lit 1) = pure (saturate (row.val + 1)) := add_eq (by simp; omega)
    have stop : mul (saturate (row.val + 1)) z.cols = pure (saturate (row.val * m.cols + m.cols)) := by
      rw [mul_eq] <;> rw [is.cols, val_saturate, Nat.min_eq_left (by omega), Nat.succ_mul]; omega
    simp (disch := first | omega | (simp; omega)) only [start, next, stop, pure_bind, slice_eq, sliceFrom_eq,
      pairs_hold_eq, val_saturate, val_lit, Nat.min_eq_left, ← apply_ite pure, pure_inj]
    simp only [Bool.not_eq_true', ← Bool.not_eq_true, ite_not, ← Bool.decide_and]
    congr 2
    rw [decide_eq_decide]
    simp only [Row, Pair, nth_drop, List.length_drop, List.length_take, Nat.min_eq_left room, Nat.add_sub_cancel_left]
    clear start next stop last mem
    generalize row.val * m.cols = start at *
    refine and_congr (forall_congr' fun i => imp_congr_ctx (by omega) fun _ => ?_) ?_
    · simp (disch := omega) only [nth_take]
    · rw [forall_comm]
      refine forall_congr' fun i => Iff.trans (imp_congr_ctx (by omega) fun _ => ?_) and_imp
      simp (disch := omega) only [nth_take, Nat.add_assoc]

/-! ## Confirming an optimum -/

theorem Represents.route_time_eq (is : Represents z m) (route) : Rust.«route_time()» z route =
    pure (if m.Route (route.map place) ∧ m.time (route.map place) ≤ unreached
      then some (saturate (m.time (route.map place))) else none) := by
  obtain ⟨target, run, there⟩ := is.target_eq
  suffices Rust.«route_time()» z route =
      pure (if m.Walk (place Rust.Pos.START) (route.map place) m.target ∧
          (lit 0 : u32).val + m.time (route.map place) ≤ unreached
        then some (saturate ((lit 0 : u32).val + m.time (route.map place))) else none) by
    simp only [val_lit, Nat.zero_add] at this; exact this
  simp only [Rust.«route_time()», run, is.step_eq, pure_bind]
  generalize Rust.Pos.START = here, (lit 0 : u32) = seconds
  induction route generalizing here seconds with
  | nil => simp [Maze.Walk, ← there, place_inj, unreached, seconds.le, ← apply_ite pure]
  | cons to route ih =>
    have := fight_lt m (place to)
    have cost : add (lit 1 : u32) (saturate (min (m.fight (place to)) 255)) = pure (saturate (m.cost (place to))) := by
      rw [add_eq (by grind)]; grind [Maze.cost]
    have fits : min (m.cost (place to)) 4294967295 = m.cost (place to) := by grind [Maze.cost]
    rw [List.forIn_cons]
    by_cases step : m.Step (place here) (place to)
    · by_cases room : seconds.val + m.cost (place to) ≤ 4294967295
      · have ih := ih to (saturate (seconds.val + m.cost (place to)))
        simpa [step, cost, fits, room, Maze.Walk, Nat.min_eq_left room, Nat.add_assoc] using ih
      · simp [step, cost, fits, room, unreached]; omega
    · simp [step, Maze.Walk]

theorem Represents.confirm_spec (is : Represents z m) (labels route) :
    ∃ result, Rust.«confirm()» z labels route = pure result ∧ ∀ fastest, result = .Ok fastest ↔
      Rust.«lower_bound()» z labels = pure (.Ok fastest) ∧
      fastest.map (·.val) = route.map (m.time <| ·.map place) ∧ ∀ r ∈ route, m.Route (r.map place) := by
  obtain ⟨bound, run, _⟩ := is.lower_bound_spec labels
  rcases route with _ | route
  · rcases bound with (_ | _) | _ <;> simp [Rust.«confirm()», run] <;> grind
  have fits (t : u32) := t.le
  by_cases legal : m.Route (route.map place) ∧ m.time (route.map place) ≤ 4294967295
  · rcases bound with (_ | t) | _ <;>
      simp [Rust.«confirm()», run, is.route_time_eq, unreached, legal, ← apply_ite pure, -ite_gives, U.ext_iff,
        Nat.min_eq_left legal.2]
    split <;> simp_all
  · simp [Rust.«confirm()», is.route_time_eq, unreached, legal]; grind

theorem Represents.confirmed (is : Represents z m) {route fastest}
    (h : Rust.«confirm()» z labels route = pure (.Ok fastest)) : m.TrueTime m.target (fastest.map (·.val)) := by
  obtain ⟨_, run, spec⟩ := is.confirm_spec labels route
  obtain ⟨certified, time, legal⟩ := (spec fastest).1 (pure_inj.1 (run.symm.trans h))
  obtain ⟨_, run, model⟩ := is.lower_bound_spec labels
  cases pure_inj.1 (run.symm.trans certified)
  have room : 10 * (m.size - 1) < unreached := by
    have := is.length ▸ is.size; unfold Maze.size unreached; omega
  cases fastest with
  | none => exact Maze.noRoute_sound room (label := labelOf m labels) (by grind [boundOf])
  | some t =>
    obtain ⟨r, rfl, taken⟩ := Option.map_eq_some_iff.1 time.symm
    exact ⟨⟨_, legal r rfl, taken⟩, fun _ => Maze.atLeast_sound (top := unreached) (label := labelOf m labels) (by grind [boundOf])⟩

end Ignatius.Kernel
