import Ignatius.Proof.Kernel.Primitives
import Ignatius.Proof.Walk

/-! `maze.rs`: the valid mazes are those of the specification, and so are the legal steps. -/
namespace Ignatius.Kernel
open Rs
attribute [-simp] bind_pure_comp
variable {z : Rust.Maze} {m : Maze}

attribute [simp] Rust.Maze.«rows()» Rust.Maze.«cols()» Rust.Maze.«cells()» Rust.«fight()»

theorem place_inj {a b : Rust.Pos} : place a = place b ↔ a = b := by
  cases a; cases b; simp [place, U.ext_iff]

theorem byteOf_cases (m : Maze) (p : Pos) :
    (byteOf (m.cell p) = 88 ↔ m.cell p = .trap) ∧ (m.cell p ≠ .trap → byteOf (m.cell p) - 48 = m.fight p) := by
  unfold Maze.fight; cases m.cell p <;> simp [byteOf]; grind

theorem fight_lt (m : Maze) (p : Pos) : m.fight p < 10 := by unfold Maze.fight; split <;> omega

theorem last_index {rows cols : Nat} (h : 0 < rows ∧ 0 < cols) : (rows - 1) * cols + (cols - 1) = rows * cols - 1 := by
  have := Nat.succ_mul (rows - 1) cols
  rw [show (rows - 1).succ = rows by omega] at this
  omega

theorem row_end {row rows : Nat} (cols : Nat) (h : row < rows) : row * cols + cols ≤ rows * cols :=
  Nat.succ_mul .. ▸ Nat.mul_le_mul_right _ h

theorem Represents.size (is : Represents z m) : 0 < z.cells.length ∧ z.cells.length ≤ 100000000 :=
  is.length ▸ ⟨Nat.mul_pos m.start_is_floor.1 m.start_is_floor.2.1, Nat.mul_le_mul is.sides.1 is.sides.2⟩

/-! ## Validity -/

def IsCell (b : Nat) : Prop := b = 46 ∨ b = 88 ∨ 49 ≤ b ∧ b ≤ 57
  deriving Decidable

theorem are_cells_eq (bytes) : Rust.«are_cells()» bytes = pure (decide (∀ b ∈ bytes, IsCell b.val)) := by
  simp [Rust.«are_cells()»]
  rw [Bool.eq_iff_iff]; simp [IsCell]; grind

/-- What `validate` tests. -/
def Checked (z : Rust.Maze) : Prop :=
  (0 < z.rows.val ∧ 0 < z.cols.val) ∧ (z.rows.val ≤ 10000 ∧ z.cols.val ≤ 10000) ∧
    z.cells.length = z.rows.val * z.cols.val ∧ (∀ b ∈ z.cells, IsCell b.val) ∧
    nth z.cells 0 = 46 ∧ nth z.cells (z.cells.length - 1) ≠ 88

theorem validate_spec (rows cols cells) : ∃ result, Rust.Maze.«validate()» rows cols cells = pure result ∧
    ∀ z, result = .Ok z ↔ z = ⟨rows, cols, cells⟩ ∧ Checked ⟨rows, cols, cells⟩ := by
  simp only [Rust.Maze.«validate()», orElse_pure, pure_bind]
  split
  · exact ⟨_, rfl, by simp_all [Checked, Rust.LONGEST_SIDE]; omega⟩
  rename_i sides
  simp [Rust.LONGEST_SIDE] at sides
  have small := Nat.mul_le_mul sides.1.2 sides.2
  have positive : 0 < rows.val * cols.val := Nat.mul_pos (by omega) (by omega)
  rw [mul_eq (by omega)]
  by_cases length : cells.length = rows.val * cols.val
  · simp (disch := first | omega | (simp; omega)) only
      [List.«len()», pure_bind, are_cells_eq, index_eq, sub_eq, ← apply_ite pure]
    refine ⟨_, rfl, ?_⟩
    simp (disch := omega) [Checked, length, Nat.min_eq_left]
    repeat' split
    all_goals simp <;> grind
  · exact ⟨.Err .CellCount, by simp; omega, by simp [Checked, length]⟩

def cellOf (b : Nat) : Cell := if b = 88 then .trap else .ground (Fin.ofNat 10 (b - 48))

theorem checked_iff : Checked z ↔ ∃ m, Represents z m := by
  constructor
  · rintro ⟨positive, sides, length, cells, first, last⟩
    have round : ∀ b ≤ 88, IsCell b → b = byteOf (cellOf b) := by decide
    refine ⟨⟨z.rows.val, z.cols.val, fun p => cellOf (nth z.cells (p.row * z.cols.val + p.col)),
      positive.1, positive.2, by simp [start, first, cellOf]⟩, rfl, rfl, sides, length, fun p row col => ?_, ?_⟩
    · have inside : p.row * z.cols.val + p.col < z.cells.length := by have := row_end z.cols.val row; grind
      have := cells _ (List.getElem_mem inside)
      simp only [nth, List.getElem?_eq_getElem inside]
      exact round _ (by grind [IsCell]) this
    · simp [Maze.target, last_index positive, ← length, cellOf, last]
  · rintro ⟨m, is⟩
    obtain ⟨rows, cols, floor⟩ := m.start_is_floor
    simp only [Checked, is.rows, is.cols]
    refine ⟨⟨rows, cols⟩, is.sides, is.length, fun b mem => ?_, ?_, ?_⟩
    · obtain ⟨i, inside, rfl⟩ := List.getElem_of_mem mem
      have := is.cell ⟨i / m.cols, i % m.cols⟩ ((Nat.div_lt_iff_lt_mul cols).2 (is.length ▸ inside)) (Nat.mod_lt _ cols)
      simp [Nat.div_add_mod', nth, inside] at this
      rw [this]; cases m.cell _ <;> simp [byteOf, IsCell]; grind
    · have := is.cell start rows cols
      rw [floor] at this; simpa [start, byteOf] using this
    · rw [is.length, ← last_index ⟨rows, cols⟩]
      exact fun h => is.target <| (byteOf_cases ..).1.1 <|
        (is.cell m.target (Nat.sub_one_lt_of_lt rows) (Nat.sub_one_lt_of_lt cols)).symm.trans h

theorem validate_gives {rows cols cells} :
    Rust.Maze.«validate()» rows cols cells = pure (.Ok z) ↔ z = ⟨rows, cols, cells⟩ ∧ ∃ m, Represents z m := by
  obtain ⟨_, run, spec⟩ := validate_spec rows cols cells
  rw [run, pure_inj, spec, ← checked_iff]
  exact and_congr_right fun h => h ▸ .rfl

theorem Valid.represents : Valid z → ∃ m, Represents z m := fun ⟨_, _, _, h⟩ => (validate_gives.1 h).2

/-! ## Steps -/

theorem Represents.target_eq (is : Represents z m) : ∃ p, z.«target()» = pure p ∧ place p = m.target := by
  have ⟨rows, cols, _, _, _, _⟩ := is
  have := m.start_is_floor
  simp (disch := simp; omega) [Rust.Maze.«target()», sub_eq, place, Maze.target]
  omega

theorem Represents.step_eq (is : Represents z m) (a b) : z.«step()» a b =
    pure (if m.Step (place a) (place b) then some (saturate (m.fight (place b))) else none) := by
  simp only [Rust.Maze.«step()», U.«abs_diff()», pure_bind, andThen_pure, orElse_pure]
  split <;> rename_i test <;> simp [is.rows, is.cols] at test
  · rw [if_neg]; simp only [Maze.Step, Maze.Open, Adjacent, place]; omega
  have legal : m.Step (place a) (place b) ↔ m.cell (place b) ≠ .trap := by
    simp only [Maze.Step, Maze.Open, Adjacent, place]; grind
  have cell : nth z.cells (b.row.val * m.cols + b.col.val) = _ := is.cell (place b) test.1.2 test.2
  have room := is.length ▸ row_end m.cols test.1.2
  have size := is.size
  have kind := byteOf_cases m (place b)
  simp (disch := first | omega | (simp [is.cols]; omega)) only
    [mul_eq, add_eq, index_eq, pure_bind, val_saturate, is.cols, Nat.min_eq_left]
  simp [legal]; grind

end Ignatius.Kernel
