import Ignatius.Model.BestFirst

/-! The executable judge. It reads a route out of the lines, checks that route, prints it again
and compares. So the reader may be lax: what it wrongly lets through cannot survive the comparison. -/
namespace Ignatius

def leadingNumber (text : List Char) : Nat := Nat.ofDigitChars 10 (text.takeWhile Char.isDigit) 0

/-- The position after the arrow, in a line that has one. -/
def destination (line : String) : Option Pos :=
  match line.toList.dropWhile (· ≠ '>') with
  | _ :: _ :: text => some ⟨leadingNumber text, leadingNumber (text.dropWhile Char.isDigit).tail⟩
  | _ => none

def readRoute (lines : List String) : List Pos := lines.filterMap destination

/-- Judges the lines of one case, given its fastest time. -/
def Maze.judgeCase (m : Maze) (lines : List String) : Option Nat → Bool
  | none => lines = noRouteText
  | some best =>
    let r := readRoute lines
    m.Route r ∧ m.time r = best ∧ lines = m.routeText r

def judgeLines : List Maze → List String → Bool
  | [], lines => lines = []
  | m :: mazes, lines =>
    let best := m.fastestTime
    -- A right answer has a header, a line for each second, and `FINISH`.
    let length := best.getD 0 + 2
    m.judgeCase (lines.take length) best && judgeLines mazes (lines.drop length)

def judge (mazes : List Maze) (text : String) : Bool := judgeLines mazes (linesOf text)

end Ignatius
