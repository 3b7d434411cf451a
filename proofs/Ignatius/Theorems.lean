import Ignatius.Proof.BreadthFirst
import Ignatius.Proof.Judge
import Ignatius.Proof.Relax

/-! The claims. Their words are defined in `Spec.lean` and `Model/`; nothing in `Proof/` needs to
be read to believe them. -/
namespace Ignatius
open Maze Search
variable {m : Maze} {r : List Pos}

/-! ## 1. The certificate check -/
section
variable {label : Pos → Nat} {times : Pos → Option Nat} {top cap : Nat}

/-- Whatever the labels, a route that takes the time that they certify is a fastest one. -/
theorem certified_route_is_fastest (route : m.Route r)
    (certified : m.lowerBound top label = .atLeast (m.time r)) : m.Fastest r :=
  ⟨route, fun _ => atLeast_sound certified⟩

/-- Whatever the labels, if they certify that there is no route then there is none, provided
that the label for infinity is above the bound of theorem 6. -/
theorem certified_no_route_is_true (room : 10 * (m.size - 1) < top)
    (certified : m.lowerBound top label = .noRoute) : m.NoRoute :=
  noRoute_sound room certified

/-- True times certify the fastest time, even when capped anywhere from that time up, as they are
by a search that stops early. -/
theorem true_times_certify_fastest (right : ∀ p, m.TrueTime p (times p)) (fastest : m.Fastest r)
    (room : 10 * (m.size - 1) < top) (high : m.time r ≤ cap) :
    m.lowerBound top (capped cap times) = .atLeast (m.time r) :=
  atLeast_complete right fastest room high

/-- Where there is no route, true times certify that. -/
theorem true_times_certify_no_route (right : ∀ p, m.TrueTime p (times p)) (stuck : m.NoRoute) :
    m.lowerBound top (capped top times) = .noRoute :=
  noRoute_complete right stuck

end

/-! ## 2. The judge -/

/-- The judge accepts a text exactly when it is, case after case, the text of a fastest route, or
the no-route text where there is no route. -/
theorem judge_accepts_exactly_right_transcripts (mazes : List Maze) (text : String) :
    judge mazes text = true ↔ RightTranscript mazes text :=
  judgeLines_iff

/-- Reading the text of a route gives back that route, so no two routes share a text. -/
theorem route_text_round_trips : readRoute (m.routeText r) = r :=
  readRoute_routeText m r

/-! ## 3. Simple paths are enough -/

/-- A fastest route never revisits a cell, not even the start. -/
theorem fastest_route_never_revisits (fastest : m.Fastest r) : (start :: r).Nodup :=
  fastest.nodup

/-- If there is any route, there is a fastest one, and so one that revisits no cell. -/
theorem simple_paths_are_enough (route : m.Route r) :
    ∃ best, m.Fastest best ∧ (start :: best).Nodup :=
  route.exists_fastest.imp fun _ fastest => ⟨fastest, fastest.nodup⟩

/-- The fastest routes are the same whether or not a slain monster returns. -/
theorem slain_monsters_do_not_matter : m.FastestIfSlain r ↔ m.Fastest r :=
  fastestIfSlain_iff

/-! ## 4. Best-first search -/
section
variable {taken : List Pos} {s : Search}

/-- Under any tie-break, a label is the true time from the moment that it is written. So the
search may stop as soon as it reaches the target. -/
theorem best_first_labels_are_final (run : Run m taken s) {p : Pos} {t : Nat}
    (labelled : s.label[p]? = some t) : m.TrueTime p (some t) :=
  run.invariant.right p t labelled

/-- Once the queue is empty, the cells with no label are exactly those that cannot be reached. -/
theorem best_first_finds_true_times (run : Run m taken s) (empty : s.queue = []) (p : Pos) :
    m.TrueTime p s.label[p]? :=
  run.finished empty p

/-- The search can go on until its queue is empty, and takes no more cells than the maze has. -/
theorem best_first_ends (run : Run m taken s) :
    (s.queue ≠ [] → ∃ a, s.Earliest a) ∧ taken.length ≤ m.size :=
  ⟨fun waiting => ⟨_, earliest_minOn waiting⟩, run.length_le⟩

end

/-! ## 5. Relaxation -/

/-- Relaxation in any order, once nothing improves, holds the true times. -/
theorem settled_relaxation_holds_true_times {label : Pos → Option Nat} (relaxed : m.Relaxed label)
    (settled : m.Settled label) (p : Pos) : m.TrueTime p (label p) :=
  relaxed.trueTime settled p

/-! ## 6. How long a fastest route can take -/

/-- A fastest time is at most 10 × (cells − 1). -/
theorem fastest_time_is_bounded (fastest : m.Fastest r) : m.time r ≤ 10 * (m.size - 1) :=
  fastest.time_le

/-- With sides up to 10,000 that bound is below `u32::MAX`. So a `u32` holds any fastest time, and
`u32::MAX` has the room that theorem 1 asks of infinity. -/
theorem bound_fits_u32 (rows : m.rows ≤ 10000) (cols : m.cols ≤ 10000) :
    10 * (m.size - 1) < unreached := by
  have := Nat.mul_le_mul rows cols
  unfold size unreached
  omega

/-! ## 7. Breadth-first search -/

/-- On the maze `detour`, plain breadth-first search finds a route that is not a fastest one. No
other tie-break would help, since every fastest route has more steps. -/
theorem breadth_first_is_wrong : ∃ found, detour.breadthFirst = some found ∧ detour.Route found ∧
    ¬ detour.Fastest found ∧ ∀ best, detour.Fastest best → found.length < best.length := by
  refine ⟨detour.breadthFirst.getD [], by decide, by decide, fun fastest => ?_, fun _ fastest => ?_⟩
  · exact absurd (detour.length_of_fastest fastest) (by decide)
  · rw [detour.length_of_fastest fastest]; decide

end Ignatius
