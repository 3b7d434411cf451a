import Ignatius.Input
import Ignatius.Model.Certificate
import Ignatius.Model.Judge

/-! The compiled judge: files and pipes around the proved functions. Nothing here is proved. -/
namespace Ignatius

def usage := "usage: judge INPUT OUTPUT    exits 0 if accepted, 1 if rejected, 3 with no verdict
       judge --serve         answers requests on stdin, one line each"

def decode (bytes : ByteArray) : Option String :=
  (String.fromUTF8? bytes).map fun text => (text.dropPrefix '\uFEFF').copy

def decodeOrThrow (bytes : ByteArray) : Except String String :=
  (decode bytes).elim (throw "expected UTF-8 text") pure

def accepts (input output : ByteArray) : Except String Bool := do
  let mazes ← readMazes (← decodeOrThrow input)
  -- UTF-16 may well spell a right transcript, so it gets no verdict. Other stray bytes cannot.
  if [[0xFF, 0xFE], [0xFE, 0xFF]].contains (output.extract 0 2).toList then
    throw "the transcript is UTF-16: convert it to UTF-8"
  return (decode output).any (judge mazes)

def verdict (accepted : Bool) := if accepted then "accepted" else "rejected"

/-- There is one label a cell, in row-major order. -/
def bound (input labels : ByteArray) : Except String String := do
  let [m] ← readMazes (← decodeOrThrow input) | throw "expected one maze"
  let labels ← (words (← decodeOrThrow labels)).toArray.mapM readNumber
  if labels.size ≠ m.size then return "refused"
  return match m.lowerBound unreached fun p => labels.getD (p.row * m.cols + p.col) 0 with
    | .refused => "refused"
    | .noRoute => "no route"
    | .atLeast seconds => s!"at least {seconds}"

/-- A request is a line `judge A B` or `bound A B`, then `A` bytes of input, then `B` bytes of
transcript or of labels. Replies may wait in a buffer until a line `flush`. -/
def serve (requests replies : IO.FS.Stream) : IO Unit := do
  let read (length : String.Slice) : IO ByteArray := do
    let length ← .ofExcept (readNumber length)
    let bytes ← requests.read length.toUSize
    if bytes.size ≠ length then throw (.userError "the request is cut short")
    return bytes
  repeat
    let line ← requests.getLine
    if line.isEmpty then break
    if line = "flush\n" then
      replies.flush
      continue
    let [kind, a, b] := words line | throw (.userError s!"not a request: {line}")
    let input ← read a
    let body ← read b
    replies.putStrLn <| ← .ofExcept <| match kind.copy with
      | "judge" => verdict <$> accepts input body
      | "bound" => bound input body
      | _ => throw s!"not a request: {line}"

def run : List String → IO UInt32
  | ["--serve"] => do
    serve (← IO.getStdin) (← IO.getStdout)
    return 0
  | [input, output] => do
    let accepted ← .ofExcept (accepts (← IO.FS.readBinFile input) (← IO.FS.readBinFile output))
    IO.println (verdict accepted)
    return if accepted then 0 else 1
  | _ => throw (.userError usage)

end Ignatius

def main (arguments : List String) : IO UInt32 :=
  try Ignatius.run arguments catch error => do
    IO.eprintln error
    return 3
