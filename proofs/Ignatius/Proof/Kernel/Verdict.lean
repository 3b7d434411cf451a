import Ignatius.Proof.Kernel.Answer
import Ignatius.Proof.Kernel.Bytes
import Ignatius.Proof.Kernel.Certificate

/-! One case after another, and the end of the output. -/
namespace Ignatius.Kernel
open Rs

theorem may_follow_eq (bytes) : Rust.«may_follow_last_case()» bytes = pure (bytes.all fun b => blank b || b = LF) := by
  simp [Rust.«may_follow_last_case()», U.ext_iff, LF]

theorem spells_append {first others text rest} :
    Spells (first ++ others) text rest ↔ ∃ next, Spells first text next ∧ Spells others next rest := by
  induction first generalizing text <;> simp [Spells, *]; grind

theorem Optimum.completes (optimum : Optimum) {lines} :
    Completes optimum.maze (optimum.fastest.map (·.val)) 0 firstHero lines ↔ optimum.maze.Answer lines :=
  have ⟨_, _, confirmed⟩ := optimum.confirmed
  completes_iff_answer optimum.represents.sides (optimum.represents.confirmed confirmed)

theorem answers_clean {optima : List Optimum} {lines} (h : Answers (optima.map (·.maze)) lines) :
    ∀ line ∈ lines, Clean (utf8 line) := by
  induction optima generalizing lines with
  | nil => cases h; nofun
  | cons optimum _ ih =>
    obtain ⟨_, _, rfl, answer, others⟩ := h
    exact List.forall_mem_append.2 ⟨(optimum.completes.2 answer).clean, ih others⟩

theorem feedCases_spec (optima : List Optimum) (reads) :
    ∃ accepted, feedCases (optima.map fun optimum => (optimum.rust, optimum.fastest)) reads = pure accepted ∧
      (accepted ↔ ∃ lines, Answers (optima.map (·.maze)) lines ∧ Spelled lines reads.flatten) := by
  induction optima generalizing reads with
  | nil =>
    simp [feedCases, funext may_follow_eq, Answers, Spelled, Spells, White]; grind
  | cons optimum optima ih =>
    obtain ⟨r, made, replays, lines, hero, empty⟩ := optimum.represents.new optimum.fastest
    obtain ⟨left, run, spec⟩ := replays.feedCase reads fun _ => empty
    simp only [lines, hero, empty, List.nil_append, Expects, optimum.completes] at spec
    have split : (∃ lines, Answers (optimum.maze :: optima.map (·.maze)) lines ∧ Spelled lines reads.flatten) ↔
        ∃ next, left.map List.flatten = some next ∧ ∃ lines, Answers (optima.map (·.maze)) lines ∧ Spelled lines next := by
      simp only [spec]
      constructor
      · rintro ⟨_, ⟨first, others, rfl, answer, answers⟩, rest, spells, white⟩
        obtain ⟨next, before, after⟩ := spells_append.1 spells
        exact ⟨next, ⟨first, answer, before⟩, others, answers, rest, after, white⟩
      · rintro ⟨next, ⟨first, answer, before⟩, others, answers, rest, after, white⟩
        exact ⟨_, ⟨first, others, rfl, answer, answers⟩, rest, spells_append.2 ⟨next, before, after⟩, white⟩
    simp only [List.map_cons, feedCases, made, run, pure_bind, split]
    cases left with
    | none => simp
    | some left => simpa only [Option.map_some, Option.some.injEq, exists_eq_left'] using ih left

theorem verdict_spec (optima : List Optimum) (reads) : ∃ accepted, verdict optima reads = pure accepted ∧
    (accepted ↔ ∃ text, utf8 text = reads.flatten ∧ RightTranscript (optima.map (·.maze)) text) := by
  obtain ⟨accepted, run, spec⟩ := feedCases_spec optima (reads ++ [Rust.END_OF_OUTPUT])
  refine ⟨accepted, run, ?_⟩
  rw [spec, show (reads ++ [Rust.END_OF_OUTPUT]).flatten = reads.flatten ++ [LF] by simp [Rust.END_OF_OUTPUT]]
  constructor
  · rintro ⟨lines, answers, spelled⟩
    obtain ⟨text, same, rfl⟩ := (spelled_iff (answers_clean answers)).1 spelled
    exact ⟨text, same, answers⟩
  · rintro ⟨text, same, answers⟩
    exact ⟨_, answers, (spelled_iff (answers_clean answers)).2 ⟨text, same, rfl⟩⟩

end Ignatius.Kernel
