import Lean

/-! Audits every declaration of every file under `Ignatius/`, as compiled. A proof may rest only on
Lean's three standard axioms, and no definition may run as anything but what the proofs see. -/
open Lean

def standardAxioms := [``propext, ``Classical.choice, ``Quot.sound]

def escapes (env : Environment) (info : ConstantInfo) : List String :=
  -- Lean runs `f._unsafe_rec` in place of `f`. Those that it derives itself are marked partial.
  let twin := (Compiler.isUnsafeRecName? info.name).isSome
  let tests := [
    (info.isUnsafe, "is unsafe"),
    (info matches .opaqueInfo _ || info.isPartial && !twin, "is partial or opaque"),
    (twin && !info.isPartial, "runs in place of another definition"),
    (isExtern env info.name, "is extern"),
    ((Compiler.getImplementedBy? env info.name).isSome, "is implemented by other code")]
  (tests.filter (·.1)).map (·.2)

def audit (modules : Array Name) : CoreM UInt32 := do
  let env ← getEnv
  let mut count := 0
  let mut faults := #[]
  for module in env.header.moduleNames, data in env.header.moduleData do
    unless modules.contains module do continue
    for info in data.constants do
      count := count + 1
      let axioms := (← collectAxioms info.name).toList.filter (· ∉ standardAxioms)
      for fault in escapes env info ++ axioms.map (s!"rests on the axiom {·}") do
        faults := faults.push s!"{module}: {info.name} {fault}"
  faults.forM (IO.eprintln ·)
  IO.println s!"audited {count} declarations in {modules.size} files: {faults.size} faults"
  return if faults.isEmpty && count > 0 then 0 else 1

def main : IO UInt32 := do
  let files := (← System.FilePath.walkDir "Ignatius").filter (·.extension = some "lean")
  let modules ← files.mapM (moduleNameOfFileName · none)
  initSearchPath (← findSysroot)
  -- With no extensions loaded, `collectAxioms` walks each proof and trusts no recorded summary.
  let env ← importModules (modules.map ({ module := · })) {}
  (audit modules).toIO' { fileName := "Audit.lean", fileMap := default } { env }
