import Ignatius.Proof.Judge
import Ignatius.Proof.Kernel.Verdict
import Ignatius.Proof.Relax

/-! The claims. Their words are defined in `Spec.lean`, `Meaning.lean` and `Model/`; nothing in `Proof/`
needs to be read to believe them. A name under `Rust` is the kernel's own code, translated. -/
namespace Ignatius
open Maze Search
variable {m : Maze} {r : List Pos}

/-! ## 1. The kernel -/
section
open Kernel Rs
variable {z : Rust.Maze}

/-- No function of the kernel panics or overflows, whatever its arguments. A maze or a replay may be
any that Rust code outside the kernel can make. -/
theorem kernel_never_panics :
    (∀ byte, Returns (Rust.«fight()» byte) ∧ Returns (Rust.«is_blank()» byte)) ∧
    (∀ bytes, Returns (Rust.«are_cells()» bytes) ∧ Returns (Rust.«skip_blanks()» bytes) ∧
      Returns (Rust.«line_end()» bytes) ∧ Returns (Rust.«digit()» bytes) ∧ Returns (Rust.«number()» bytes) ∧
      Returns (Rust.«position()» bytes) ∧ Returns (Rust.«may_follow_last_case()» bytes)) ∧
    (∀ rows cols cells, Returns (Rust.Maze.«validate()» rows cols cells)) ∧
    (∀ cells labels others theirs, Returns (Rust.«pairs_hold()» cells labels others theirs)) ∧
    (∀ fastest text, Returns (Rust.«header()» fastest text)) ∧
    (∀ z, Valid z →
      (Returns z.«rows()» ∧ Returns z.«cols()» ∧ Returns z.«cells()» ∧ Returns z.«target()») ∧
      (∀ a b, Returns (z.«step()» a b)) ∧
      (∀ labels, Returns (Rust.«lower_bound()» z labels)) ∧
      (∀ route, Returns (Rust.«route_time()» z route)) ∧
      (∀ labels route, Returns (Rust.«confirm()» z labels route)) ∧
      (∀ hero text, Returns (Rust.«event()» z hero text)) ∧
      (∀ fastest, Returns (Rust.Replay.«new()» z fastest))) ∧
    (∀ replay, Reachable replay → Returns replay.«is_accepted()» ∧ Returns replay.«progress()» ∧
      ∀ bytes, Returns (replay.«line()» bytes) ∧ Returns (replay.«feed_byte(&mut)» bytes) ∧
        Returns (replay.«feed(&mut)» bytes)) := by
  refine ⟨by simp, by simp [are_cells_eq, line_end_eq, digit_eq, may_follow_eq],
    fun _ _ _ => .of_spec (validate_spec ..), by simp [pairs_hold_eq], returns_header, fun z valid => ?_,
    fun replay reachable => ?_⟩
  · obtain ⟨m, is⟩ := valid.represents
    exact ⟨by simpa using .of_spec is.target_eq, by simp [is.step_eq], fun _ => .of_spec (is.lower_bound_spec _),
      by simp [is.route_time_eq], fun _ _ => .of_spec (is.confirm_spec ..), is.returns_event,
      fun _ => .of_spec (is.new _)⟩
  · obtain ⟨m, best, replays⟩ := reachable.replays
    exact ⟨⟨_, replays.is_accepted⟩, ⟨_, rfl⟩,
      fun bytes => ⟨replays.returns_line _, (replays.feed_byte _).returns, (replays.feed _).returns⟩⟩

/-- Given valid mazes with confirmed optima, and however a text's bytes are split into reads, the
kernel accepts if the text is right, and refuses if it is not. -/
theorem kernel_accepts_exactly_right_transcripts (optima : List Optimum) (text : String)
    (reads : List (List u8)) (split : reads.flatten = utf8 text) :
    ∃ accepted, verdict optima reads = pure accepted ∧
      (accepted = true ↔ RightTranscript (optima.map (·.maze)) text) := by
  simpa [split, utf8_inj] using verdict_spec optima reads

/-- Bytes that are no text at all are refused. -/
theorem kernel_refuses_what_is_not_utf8 (optima : List Optimum) (reads : List (List u8))
    (garbled : ∀ text, utf8 text ≠ reads.flatten) : verdict optima reads = pure false := by
  simpa [garbled] using verdict_spec optima reads

/-- `validate` keeps its arguments as they are, and takes them exactly when they hold a maze of the
specification. So every Rust maze is one that the theorems speak of. -/
theorem kernel_validates_exactly_the_mazes {rows cols cells} :
    Rust.Maze.«validate()» rows cols cells = pure (.Ok z) ↔ z = ⟨rows, cols, cells⟩ ∧ ∃ m, Represents z m :=
  validate_gives

/-- Whatever the labels and the route, a confirmed time is the fastest, and a confirmed "no route" is true. -/
theorem kernel_confirms_only_true_times (is : Represents z m) {labels route fastest}
    (confirmed : Rust.«confirm()» z labels route = pure (.Ok fastest)) :
    m.TrueTime m.target (fastest.map (·.val)) :=
  is.confirmed confirmed

/-- `lower_bound` computes the model's `lowerBound`, which section 2 shows to pass true times. -/
theorem kernel_checks_labels_as_the_model_does (is : Represents z m) (labels : List u32) :
    ∃ result, Rust.«lower_bound()» z labels = pure result ∧ boundOf result =
      if labels.length = m.size then m.lowerBound unreached (labelOf m labels) else .refused :=
  is.lower_bound_spec labels

/-- Whatever it is fed, a replay keeps at most 160 bytes of it. -/
theorem kernel_keeps_at_most_one_short_line {replay} (reachable : Reachable replay) :
    replay.unfinished.length ≤ 160 :=
  have ⟨_, _, replays⟩ := reachable.replays
  replays.short

end

/-! ## 2. A right search passes the certificate check -/
section
variable {times : Pos → Option Nat} {top cap : Nat}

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

/-! ## 3. The independent judge -/

/-- The judge written in Lean accepts a text exactly when it is, case after case, the text of a fastest route, or
the no-route text where there is no route. -/
theorem judge_accepts_exactly_right_transcripts (mazes : List Maze) (text : String) :
    judge mazes text = true ↔ RightTranscript mazes text :=
  judgeLines_iff

/-! ## 4. Simple paths are enough -/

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

/-! ## 5. Best-first search -/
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

/-! ## 6. Relaxation -/

/-- Relaxation in any order, once nothing improves, holds the true times. -/
theorem settled_relaxation_holds_true_times {label : Pos → Option Nat} (relaxed : m.Relaxed label)
    (settled : m.Settled label) (p : Pos) : m.TrueTime p (label p) :=
  relaxed.trueTime settled p

/-! ## 7. How long a fastest route can take -/

/-- A fastest time is at most 10 × (cells − 1). -/
theorem fastest_time_is_bounded (fastest : m.Fastest r) : m.time r ≤ 10 * (m.size - 1) :=
  fastest.time_le

end Ignatius
