import Ignatius.Input
import Ignatius.Theorems

/-! The specification against the official sample, so that it can be neither empty nor everything. -/
namespace Ignatius.Sample

def input := include_str "../../tests/data/sample.in"
def output := include_str "../../tests/data/sample.out"

-- The independent judge is what lets these guards evaluate the specification itself.
instance (mazes : List Maze) (text : String) : Decidable (RightTranscript mazes text) :=
  decidable_of_iff _ (judge_accepts_exactly_right_transcripts mazes text)

/-- `none` if the input is unreadable, so that a typing slip here cannot pass for a rejection. -/
def right (input output : String) : Option Bool :=
  (readMazes input).toOption.map fun mazes => RightTranscript mazes output

#guard right input output = some true
#guard right input (output.replace "\n" " \r\n" ++ "\n") = some true

#guard right input (output.replace "14s:FIGHT AT (4,5)\n" "") = some false
#guard right input (output.replace "takes 13" "takes 12") = some false
#guard right input (output.replace "\n1s:" "\n01s:") = some false
#guard right input (output.replace "FINISH\n" "FINISH\n\n") = some false
#guard right input (output ++ "FINISH\n") = some false
#guard right input "" = some false

def viaRight := "It takes 2 seconds to reach the target position, let me show you the way.
1s:(0,0)->(0,1)
2s:(0,1)->(1,1)
FINISH"

-- Both sides of a tie are right; a way through a trap and giving up are not.
#guard right "2 2 .. .." viaRight = some true
#guard right "2 2 .. .." (viaRight.replace "(0,1)" "(1,0)") = some true
#guard right "2 2 .X .." viaRight = some false
#guard right "2 2 .. .." "God please help our poor hero.\nFINISH" = some false

def viaMonster := "It takes 3 seconds to reach the target position, let me show you the way.
1s:(0,0)->(0,1)
2s:FIGHT AT (0,1)
3s:(0,1)->(1,1)
FINISH"

-- A legal route is right only while no other is faster.
#guard right "2 2 .1 X." viaMonster = some true
#guard right "2 2 .1 .." viaMonster = some false

open Kernel Rs in
/-- The kernel's theorem asks for an `Optimum`, and there is one. -/
example : ∃ optimum : Optimum, optimum.fastest = some (lit 2) := by
  let z : Rust.Maze := ⟨lit 1, lit 2, utf8 ".1"⟩
  obtain ⟨m, is⟩ := checked_iff.1 (show Checked z by unfold Checked; decide)
  exact ⟨⟨m, z, _, is, [lit 0, lit 2], some [⟨lit 0, lit 1⟩], rfl⟩, rfl⟩

end Ignatius.Sample
