import Ignatius.Proof.Kernel.Stream

/-! From bytes to the specification's `linesOf`, which splits and trims a `String`. -/
namespace Ignatius.Kernel
open Rs

/-! ## `linesOf`, a line at a time -/

def blankChar (c : Char) : Bool := c = ' ' || c = '\t' || c = '\r' || c = '\x0c'
def trim (line : List Char) : List Char := (line.reverse.dropWhile blankChar).reverse

/-- Puts a line before others, unless it is a blank line at the very end. -/
def consLine (line : List Char) (lines : List String) : List String :=
  if line = [] ∧ lines = [] then [] else .ofList line :: lines

def linesOfChars (text : List Char) : List String := ((text.splitOn '\n').map trim).foldr consLine []

theorem toList_dropEndWhile (s : String.Slice) (p : Char → Bool) :
    (s.dropEndWhile p).copy.toList = (s.copy.toList.reverse.dropWhile p).reverse := by
  have stops := String.Slice.endsWith_dropEndWhile (pat := p) (s := s)
  have blank := String.Slice.revAll_takeEndWhile (pat := p) (s := s)
  rw [String.Slice.endsWith_bool_eq_getLast?, ← List.head?_reverse] at stops
  rw [String.Slice.revAll_bool_eq] at blank
  conv => rhs; rw [← String.Slice.dropEndWhile_append_takeEndWhile (pat := p) (s := s)]
  rw [String.toList_append, List.reverse_append, List.dropWhile_append_of_pos (by simpa using List.all_eq_true.1 blank)]
  apply List.reverse_inj.1
  rw [List.reverse_reverse]
  generalize (s.dropEndWhile p).copy.toList.reverse = l at stops ⊢
  cases l <;> simp_all

theorem linesOf_eq (text : String) : linesOf text = linesOfChars text.toList := by
  have trimmed : (text.split '\n').toList.map (fun line => (line.dropEndWhile blankChar).copy) =
      ((text.toList.splitOn '\n').map trim).map String.ofList := by
    have := congrArg (List.map fun line => String.ofList (trim line.toList)) (String.toList_split_char (s := text) (c := '\n'))
    simpa [Function.comp_def, trim, ← toList_dropEndWhile] using this
  refine (congrArg (fun lines => (lines.reverse.dropWhile (· = "")).reverse) trimmed).trans ?_
  rw [linesOfChars]
  induction (text.toList.splitOn '\n').map trim with
  | nil => rfl
  | cons line lines ih =>
    rw [List.foldr_cons, ← ih, List.map_cons, List.reverse_cons, List.dropWhile_append]
    generalize List.dropWhile _ (List.map String.ofList lines).reverse = others
    cases others <;> cases line <;> simp [consLine]

theorem lines_last {line} (h : '\n' ∉ line) : linesOfChars line = consLine (trim line) [] := by
  simp [linesOfChars, List.splitOn_eq_singleton h]

theorem lines_next {line} (h : '\n' ∉ line) (text) :
    linesOfChars (line ++ '\n' :: text) = consLine (trim line) (linesOfChars text) := by
  simp [linesOfChars, List.splitOn_append_cons_self_of_not_mem h]

theorem by_lines {P : List Char → Prop} (last : ∀ line, '\n' ∉ line → P line)
    (next : ∀ line text, '\n' ∉ line → P text → P (line ++ '\n' :: text)) (text) : P text := by
  induction size : text.length using Nat.strongRecOn generalizing text with | ind _ ih
  by_cases h : '\n' ∈ text
  · obtain ⟨line, text, rfl, one_line⟩ := List.eq_append_cons_of_mem h
    exact next _ _ one_line (ih _ (by simp at size; omega) _ rfl)
  · exact last _ h

theorem trim_split (line) : ∃ pad, (∀ c ∈ pad, blankChar c) ∧ line = trim line ++ pad :=
  ⟨(line.reverse.takeWhile blankChar).reverse, by simpa using List.all_eq_true.1 List.all_takeWhile,
    by simp [trim, ← List.reverse_append]⟩

theorem trim_pad (line) {pad} (h : ∀ c ∈ pad, blankChar c) : trim (line ++ pad) = trim line := by
  rw [trim, List.reverse_append, List.dropWhile_append_of_pos (by simpa using h), trim]

theorem trim_eq_nil {line} : trim line = [] ↔ ∀ c ∈ line, blankChar c := by
  refine ⟨fun h => ?_, trim_pad []⟩
  obtain ⟨pad, all, same⟩ := trim_split line
  rw [same, h]; exact all

theorem lines_eq_nil {text} : linesOfChars text = [] ↔ ∀ c ∈ text, blankChar c ∨ c = '\n' := by
  induction text using by_lines with
  | last line h => simp [lines_last h, consLine, trim_eq_nil]; grind
  | next line text h ih => simp only [lines_next h, consLine, trim_eq_nil, ih]; grind

/-! ## Characters as bytes -/

def encode (text : List Char) : List u8 := utf8 (.ofList text)

@[simp] theorem encode_append (a b) : encode (a ++ b) = encode a ++ encode b := by simp [encode]
@[simp] theorem encode_nil : encode [] = [] := by decide
@[simp] theorem encode_toList (text : String) : encode text.toList = utf8 text := by simp [encode]
@[simp] theorem encode_lf (text) : encode ('\n' :: text) = LF :: encode text :=
  (encode_append ['\n'] text).trans (by rw [show encode ['\n'] = [LF] by decide]; rfl)

theorem utf8_inj {a b : String} : utf8 a = utf8 b ↔ a = b := by
  refine ⟨fun h => String.toByteArray_inj.1 (ByteArray.ext (Array.toList_inj.1 ?_)), congrArg _⟩
  exact (List.map_inj_right fun _ _ h => UInt8.toNat_inj.1 (congrArg U.val h)).1 h

/-- Where two classes of characters and of bytes match one to one, so do the texts made of them. -/
theorem encode_all {P : Char → Prop} {Q : u8 → Prop} (there : ∀ c, P c → ∃ b, Q b ∧ encode [c] = [b])
    (back : ∀ b, Q b → ∃ c, P c ∧ encode [c] = [b]) {bytes : List u8} :
    (∀ b ∈ bytes, Q b) ↔ ∃ text, (∀ c ∈ text, P c) ∧ encode text = bytes := by
  have cons (c text) : encode (c :: text) = encode [c] ++ encode text := encode_append [c] text
  constructor
  · induction bytes with
    | nil => exact fun _ => ⟨[], nofun, encode_nil⟩
    | cons b bytes ih =>
      simp only [List.forall_mem_cons]
      rintro ⟨first, others⟩
      obtain ⟨c, first, same⟩ := back b first
      obtain ⟨text, all, rfl⟩ := ih others
      exact ⟨c :: text, List.forall_mem_cons.2 ⟨first, all⟩, by rw [cons, same]; rfl⟩
  · rintro ⟨text, all, rfl⟩
    induction text with
    | nil => simp
    | cons c text ih =>
      have ⟨first, others⟩ := List.forall_mem_cons.1 all
      obtain ⟨b, first, same⟩ := there c first
      rw [cons, same]; exact List.forall_mem_cons.2 ⟨first, ih others⟩

theorem blank_there (c) (h : blankChar c) : ∃ b, blank b ∧ encode [c] = [b] := by
  refine ⟨saturate c.toNat, ?_⟩
  simp [blankChar] at h
  rcases h with ((rfl | rfl) | rfl) | rfl <;> decide

theorem blank_back (b) (h : blank b) : ∃ c, blankChar c ∧ encode [c] = [b] := by
  refine ⟨.ofNat b.val, ?_⟩
  obtain ⟨b, _⟩ := b
  simp [blank] at h
  rcases h with ((rfl | rfl) | rfl) | rfl <;> decide +revert

theorem blank_iff {pad} : Blank pad ↔ ∃ text, (∀ c ∈ text, blankChar c) ∧ encode text = pad :=
  encode_all blank_there blank_back

def White (bytes : List u8) : Prop := ∀ b ∈ bytes, blank b ∨ b = LF

theorem white_iff {bytes} : White bytes ↔ ∃ text, linesOfChars text = [] ∧ encode text = bytes := by
  simp only [lines_eq_nil]
  refine encode_all ?_ ?_
  · rintro c (h | rfl)
    · exact (blank_there c h).imp fun _ => .imp_left .inl
    · exact ⟨LF, by simp⟩
  · rintro b (h | rfl)
    · exact (blank_back b h).imp fun _ => .imp_left .inl
    · exact ⟨'\n', by simp⟩

theorem Clean.chars {line} (clean : Clean (encode line)) : '\n' ∉ line ∧ line ≠ [] ∧ trim line = line := by
  refine ⟨fun mem => ?_, by rintro rfl; simp [Clean] at clean, ?_⟩
  · obtain ⟨_, _, rfl⟩ := List.append_of_mem mem
    simp [Clean] at clean
  · rcases List.eq_nil_or_concat line with rfl | ⟨before, c, rfl⟩
    · rfl
    cases h : blankChar c
    · simp [trim, h]
    · obtain ⟨b, white, same⟩ := blank_there c h
      simp [Clean, same, white] at clean

/-! ## Whole texts -/

/-- The bytes are these lines, each with its end, and then white space. -/
def Spelled (lines : List String) (bytes : List u8) : Prop := ∃ rest, Spells lines bytes rest ∧ White rest

theorem spelled_nil {bytes} : Spelled [] (bytes ++ [LF]) ↔ White bytes := by simp [Spelled, Spells, White]; grind

theorem spelled_linesOf (text) : Spelled (linesOfChars text) (encode text ++ [LF]) := by
  have opens (line next) : Opens (utf8 (.ofList (trim line))) (encode line ++ LF :: next) next := by
    obtain ⟨pad, all, same⟩ := trim_split line
    exact ⟨_, by rw [← List.append_assoc, ← encode, ← encode_append, ← same], _, blank_iff.2 ⟨pad, all, rfl⟩, rfl⟩
  have blank (text) (h : linesOfChars text = []) : Spelled (linesOfChars text) (encode text ++ [LF]) :=
    h ▸ spelled_nil.2 (white_iff.2 ⟨text, h, rfl⟩)
  induction text using by_lines with
  | last line h =>
    by_cases empty : trim line = []
    · exact blank _ (by simp [lines_last h, consLine, empty])
    · rw [lines_last h, consLine, if_neg (by simp [empty])]
      exact ⟨[], ⟨[], opens line [], rfl⟩, nofun⟩
  | next line text h ih =>
    by_cases empty : trim line = [] ∧ linesOfChars text = []
    · exact blank _ (by simp [lines_next h, consLine, empty])
    · obtain ⟨rest, spells, white⟩ := ih
      rw [lines_next h, consLine, if_neg empty]
      exact ⟨rest, ⟨_, by simpa using opens line _, spells⟩, white⟩

theorem Spelled.text {lines bytes} (clean : ∀ line ∈ lines, Clean (utf8 line)) (h : Spelled lines (bytes ++ [LF])) :
    ∃ text, linesOfChars text = lines ∧ encode text = bytes := by
  induction lines generalizing bytes with
  | nil => exact white_iff.1 (spelled_nil.1 h)
  | cons line lines ih =>
    obtain ⟨rest, ⟨next, ⟨_, same, _, blanks, rfl⟩, spells⟩, white⟩ := h
    obtain ⟨pad, all, rfl⟩ := blank_iff.1 blanks
    have ⟨first, others⟩ := List.forall_mem_cons.1 clean
    obtain ⟨one_line, filled, trimmed⟩ := Clean.chars (encode_toList line ▸ first)
    have one_line : '\n' ∉ line.toList ++ pad := by
      simp only [List.mem_append, one_line, false_or]; exact fun h => absurd (all _ h) (by decide)
    have keeps (lines) : consLine (trim (line.toList ++ pad)) lines = line :: lines := by
      rw [trim_pad _ all, trimmed, consLine, if_neg (filled ·.1), String.ofList_toList]
    rcases List.eq_nil_or_concat next with rfl | ⟨next, last, rfl⟩
    · obtain rfl : lines = [] := by
        cases lines with
        | nil => rfl
        | cons => obtain ⟨_, ⟨_, empty, _, _, rfl⟩, _⟩ := spells; simp at empty
      rw [← List.append_assoc, List.append_cancel_right_eq] at same
      exact ⟨line.toList ++ pad, by rw [lines_last one_line, keeps], by simp [same]⟩
    · obtain ⟨rfl, ⟨⟩⟩ := List.append_inj' (t₂ := [last]) (s₂ := utf8 line ++ encode pad ++ LF :: next)
        (same.trans (by simp)) rfl
      obtain ⟨text, rfl, rfl⟩ := ih others ⟨rest, List.concat_eq_append ▸ spells, white⟩
      exact ⟨line.toList ++ pad ++ '\n' :: text, by rw [lines_next one_line, keeps], by simp⟩

theorem spelled_iff {lines bytes} (clean : ∀ line ∈ lines, Clean (utf8 line)) :
    Spelled lines (bytes ++ [LF]) ↔ ∃ text, utf8 text = bytes ∧ linesOf text = lines := by
  constructor
  · intro h
    obtain ⟨text, rfl, rfl⟩ := h.text clean
    exact ⟨.ofList text, rfl, by simp [linesOf_eq]⟩
  · rintro ⟨text, rfl, rfl⟩
    simpa [linesOf_eq] using spelled_linesOf text.toList

end Ignatius.Kernel
