/-! HDU 1026, as a definition: which texts are right answers to which mazes. -/
namespace Ignatius

structure Pos where
  (row col : Nat)
  deriving DecidableEq, Hashable

/-- Floor is `ground 0`; a monster with `n` hit points is `ground n`. -/
inductive Cell | trap | ground (fight : Fin 10)
  deriving DecidableEq

def start : Pos := ⟨0, 0⟩

structure Maze where
  (rows cols : Nat)
  cell : Pos → Cell
  start_is_floor : 0 < rows ∧ 0 < cols ∧ cell start = .ground 0

def Adjacent (a b : Pos) : Prop :=
  a.row = b.row ∧ (a.col + 1 = b.col ∨ b.col + 1 = a.col) ∨
  a.col = b.col ∧ (a.row + 1 = b.row ∨ b.row + 1 = a.row)

instance : ToString Pos := ⟨fun p => s!"({p.row},{p.col})"⟩

namespace Maze
variable (m : Maze)

def target : Pos := ⟨m.rows - 1, m.cols - 1⟩

def Open (p : Pos) : Prop := p.row < m.rows ∧ p.col < m.cols ∧ m.cell p ≠ .trap

def Step (a b : Pos) : Prop := Adjacent a b ∧ m.Open b

/-- `Walk a cells z`: from `a` the hero can step into each of `cells` in turn, and is then at `z`. -/
def Walk : Pos → List Pos → Pos → Prop
  | a, [], z => a = z
  | a, b :: rest, z => m.Step a b ∧ Walk b rest z

/-- A route lists the cells stepped into, so it leaves out the start. -/
def Route (r : List Pos) : Prop := m.Walk start r m.target

def NoRoute : Prop := ∀ r, ¬ m.Route r

def fight (p : Pos) : Nat := match m.cell p with | .ground n => n | .trap => 0

/-- Stepping into a cell takes one second, and then its fight. -/
def cost (p : Pos) : Nat := 1 + m.fight p

def time (r : List Pos) : Nat := (r.map m.cost).sum

def Fastest (r : List Pos) : Prop := m.Route r ∧ ∀ other, m.Route other → m.time r ≤ m.time other

/-- What happens in each second of a walk from `a`. -/
def events : Pos → List Pos → List String
  | _, [] => []
  | a, b :: rest => s!"{a}->{b}" :: .replicate (m.fight b) s!"FIGHT AT {b}" ++ events b rest

def routeText (r : List Pos) : List String :=
  [s!"It takes {m.time r} seconds to reach the target position, let me show you the way."]
    ++ (m.events start r).mapIdx (fun i event => s!"{i + 1}s:{event}")
    ++ ["FINISH"]

def noRouteText : List String := ["God please help our poor hero.", "FINISH"]

/-- The lines are a right answer to this maze. -/
def Answer (lines : List String) : Prop :=
  (∃ r, m.Fastest r ∧ lines = m.routeText r) ∨ (m.NoRoute ∧ lines = noRouteText)

end Maze

/-- The lines are a right answer to each maze in turn, and nothing more. -/
def Answers : List Maze → List String → Prop
  | [], lines => lines = []
  | m :: mazes, lines => ∃ first rest, lines = first ++ rest ∧ m.Answer first ∧ Answers mazes rest

/-- White space at the end of a line, and blank lines at the very end, do not count. -/
def linesOf (text : String) : List String :=
  let blank (c : Char) : Bool := c = ' ' || c = '\t' || c = '\r' || c = '\x0c'
  let lines := (text.split '\n').toList.map fun line => (line.dropEndWhile blank).copy
  (lines.reverse.dropWhile (· = "")).reverse

def RightTranscript (mazes : List Maze) (text : String) : Prop := Answers mazes (linesOf text)

end Ignatius
