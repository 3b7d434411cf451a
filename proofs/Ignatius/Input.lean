import Ignatius.Spec

/-! Reads mazes and labels for the compiled judge. Nothing here is proved, so it takes only the
plain form: two sizes and then the rows, as words between white space. -/
namespace Ignatius

def words (text : String) : List String.Slice :=
  (text.split Char.isWhitespace).toList.filter (!·.isEmpty)

def readNumber (word : String.Slice) : Except String Nat :=
  match word.toNat? with
  | some n => pure n
  | none => throw s!"expected a number, found `{word}`"

def readCell : Char → Except String Cell
  | 'X' => pure .trap
  | '.' => pure (.ground 0)
  | c =>
    if '1' ≤ c ∧ c ≤ '9' then pure (.ground (Fin.ofNat 10 (c.toNat - '0'.toNat)))
    else throw s!"expected a cell, found `{c}`"

def readMaze (rows cols : Nat) (lines : List String.Slice) : Except String Maze := do
  if lines.length ≠ rows then throw s!"expected {rows} rows, found {lines.length}"
  let mut cells := #[]
  for line in lines do
    if line.utf8ByteSize ≠ cols then throw s!"expected a row of {cols} cells, found `{line}`"
    for c in line do cells := cells.push (← readCell c)
  if cells.back? = some .trap then throw "the target is a trap"
  let cell (p : Pos) := cells.getD (p.row * cols + p.col) .trap
  if floor : 0 < rows ∧ 0 < cols ∧ cell start = .ground 0 then return ⟨rows, cols, cell, floor⟩
  else throw "the start is not floor"

def readMazes (text : String) : Except String (List Maze) := do
  let mut mazes := #[]
  let mut rest := words text
  repeat
    let rows :: cols :: lines := rest | throw "expected the two sizes of a maze"
    let rows ← readNumber rows
    mazes := mazes.push (← readMaze rows (← readNumber cols) (lines.take rows))
    rest := lines.drop rows
  until rest.isEmpty
  return mazes.toList

end Ignatius
