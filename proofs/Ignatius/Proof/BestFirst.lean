import Ignatius.Model.BestFirst
import Ignatius.Proof.Walk

/-! Why the first label is final: the cost of a step depends only on the cell entered, so the best
way into a cell is from its earliest neighbour, and that neighbour is the first to be taken. -/
namespace Ignatius.Search
open Maze
variable {m : Maze} {s : Search} {taken : List Pos} {a p : Pos} {t : Nat}

theorem label_expand : (s.expand m a).label[p]? =
    if m.Step a p ∧ p ∉ s.label then some (s.time a + m.cost p) else s.label[p]? := by
  have insert (f : Pos → Nat) (fresh : List Pos) (label : Std.HashMap Pos Nat) :
      (fresh.foldl (fun label b => label.insert b (f b)) label)[p]? =
        if p ∈ fresh then some (f p) else label[p]? := by
    induction fresh generalizing label <;> grind
  simp [expand, insert, mem_steps]

theorem mem_label_expand : p ∈ (s.expand m a).label ↔ m.Step a p ∨ p ∈ s.label := by
  rw [Std.HashMap.mem_iff_isSome_getElem?, label_expand]
  grind

theorem mem_queue_expand :
    p ∈ (s.expand m a).queue ↔ m.Step a p ∧ p ∉ s.label ∨ p ∈ s.queue ∧ p ≠ a := by
  simp [expand, mem_steps]

structure Invariant (m : Maze) (taken : List Pos) (s : Search) : Prop where
  right : ∀ p t, s.label[p]? = some t → m.TrueTime p (some t)
  started : start ∈ s.label
  labelled : ∀ p, p ∈ s.label ↔ p ∈ taken ∨ p ∈ s.queue
  expanded : ∀ a ∈ taken, ∀ b, m.Step a b → b ∈ s.label
  gone : ∀ p ∈ taken, p ∉ s.queue
  distinct : taken.Nodup

theorem Invariant.trueTime (inv : Invariant m taken s) (h : p ∈ s.label) :
    m.TrueTime p (some (s.time p)) :=
  inv.right _ _ (by simp [time, h])

/-- A walk that ends outside the taken cells has passed through the queue. -/
theorem Invariant.frontier {r : List Pos} (inv : Invariant m taken s) (walk : m.Walk start r p) :
    p ∈ taken ∨ ∃ q ∈ s.queue, s.time q ≤ m.time r := by
  have known p t (reach : m.Reach p t) (h : p ∈ s.label) :
      p ∈ taken ∨ ∃ q ∈ s.queue, s.time q ≤ t :=
    ((inv.labelled p).1 h).imp_right fun queued => ⟨p, queued, (inv.trueTime h).le reach⟩
  refine walk.invariant (fun p t => p ∈ taken ∨ ∃ q ∈ s.queue, s.time q ≤ t)
    (known _ _ reach_start inv.started) ?_
  rintro a b t reach (done | ⟨q, queued, _⟩) step
  · exact known _ _ (reach.step step) (inv.expanded a done b step)
  · exact .inr ⟨q, queued, by omega⟩

theorem Invariant.first_touch (inv : Invariant m taken s) (earliest : s.Earliest a)
    (step : m.Step a p) (fresh : p ∉ s.label) : m.TrueTime p (some (s.time a + m.cost p)) := by
  refine ⟨Reach.step (inv.trueTime ((inv.labelled a).2 (.inr earliest.1))).1 step, fun r walk => ?_⟩
  refine walk.invariant (fun p t => p ∉ s.label → s.time a + m.cost p ≤ t)
    (absurd inv.started) ?_ fresh
  rintro c b _ ⟨r, walk, rfl⟩ _ step fresh
  obtain done | ⟨q, queued, _⟩ := inv.frontier walk
  · exact absurd (inv.expanded c done b step) fresh
  · have := earliest.2 q queued
    omega

theorem Run.invariant (run : Run m taken s) : Invariant m taken s := by
  induction run with
  | initial =>
    have : m.TrueTime start (some 0) := ⟨reach_start, by simp⟩
    constructor <;> simp [Search.initial] <;> grind
  | @expand taken s a _ earliest inv =>
    have queued := earliest.1
    have ⟨right, started, labelled, expanded, gone, distinct⟩ := inv
    constructor
    · intro p t
      rw [label_expand]
      split
      next h => exact fun same => same ▸ inv.first_touch earliest h.1 h.2
      next => exact right p t
    all_goals clear right; grind [mem_label_expand, mem_queue_expand]

theorem Run.finished (run : Run m taken s) (empty : s.queue = []) (p : Pos) :
    m.TrueTime p s.label[p]? := by
  have inv := run.invariant
  cases h : s.label[p]? with
  | some t => exact inv.right p t h
  | none =>
    intro r walk
    have := inv.frontier walk
    have := inv.labelled p
    grind

theorem Run.length_le (run : Run m taken s) : taken.length ≤ m.size :=
  have inv := run.invariant
  length_le_size inv.distinct fun p h => Reach.open (inv.trueTime ((inv.labelled p).2 (.inl h))).1

theorem earliest_minOn (waiting : s.queue ≠ []) : s.Earliest (s.queue.minOn s.time waiting) :=
  ⟨List.minOn_mem, fun _ => List.apply_minOn_le_of_mem⟩

theorem Run.advance {fuel : Nat} (run : Run m taken s) (enough : m.size ≤ taken.length + fuel) :
    m.TrueTime p (s.advance m fuel).label[p]? := by
  fun_induction Search.advance m fuel s generalizing taken with
  | case1 s =>
    refine run.finished (Decidable.byContradiction fun waiting => ?_) p
    have := (run.expand (earliest_minOn waiting)).length_le
    grind
  | case2 _ _ empty => exact run.finished empty p
  | case3 _ _ waiting ih => exact ih (run.expand (earliest_minOn waiting)) (by grind)

end Search

theorem Maze.trueTime_fastestTime (m : Maze) : m.TrueTime m.target m.fastestTime :=
  Search.Run.initial.advance (by simp)

end Ignatius
