import Gallai.Graph

/-! # The scored game, and its value

The mover gains the weight of the edge used, and is free to stop, which ends the game. Weights are
integers of either sign; fractions become such over a common denominator. -/

namespace Gallai
open Graph List

/-- The total weight of some edges. -/
@[grind] def weight (w : Nat → Nat → Int) : List Edge → Int
  | [] => 0
  | e :: rest => w e.1 e.2 + weight w rest

/-- `W` is the weight of a heaviest matching. -/
structure Graph.Heaviest (G : Graph) (w : Nat → Nat → Int) (W : Int) : Prop where
  reached : ∃ M, G.IsMatching M ∧ weight w M = W
  bound : ∀ M, G.IsMatching M → weight w M ≤ W

/-- **The game.** The token stands on `v`. The player to move can finish at least `s` ahead by
stopping, if `s ≤ 0`, or by a move to `u` after which the opponent cannot win back more than
`w v u - s`. -/
def Secures (w : Nat → Nat → Int) (G : Graph) (v : Nat) (s : Int) : Prop :=
  s ≤ 0 ∨ ∃ u, ∃ _ : G.Adj v u, ¬ Secures w (G.delete v) u (w v u - s + 1)
termination_by G.vertices.length
decreasing_by exact delete_smaller ‹_›

variable {G : Graph} {w : Nat → Nat → Int} {M : List Edge} {u v : Nat} {a b c : Int}

/-- A function is bounded on a list. -/
theorem exists_bound (f : Nat → Int) (l : List Nat) : ∃ B : Nat, ∀ x ∈ l, f x ≤ B := by
  induction l with
  | nil => exact ⟨0, nofun⟩
  | cons x l ih =>
    obtain ⟨B, h⟩ := ih
    exact ⟨B + (f x).toNat, by grind⟩

/-- The weights of a graph's matchings are bounded. -/
theorem exists_weight_bound (G : Graph) (w : Nat → Nat → Int) :
    ∃ B : Nat, ∀ M, G.IsMatching M → weight w M ≤ B := by
  have row (x : Nat) := exists_bound (w x) G.vertices
  obtain ⟨B, every⟩ := exists_bound (fun x => (row x).choose) G.vertices
  have each (M : List Edge) (h : G.IsMatching M) : weight w M ≤ (M.length * B : Nat) := by
    induction M with
    | nil => simp [weight]
    | cons e M ih =>
      obtain ⟨adj, -, -, rest⟩ := isMatching_cons.mp h
      have := (row e.1).choose_spec e.2 (G.mem_vertices (G.symm adj))
      have := every e.1 (G.mem_vertices adj)
      have := ih rest
      simp only [weight, length_cons, Nat.succ_mul]
      omega
  obtain ⟨N, maximum⟩ := G.exists_maximumMatching
  refine ⟨N.length * B, fun M h => ?_⟩
  have := each M h
  have := Nat.mul_le_mul_right B (maximum.largest M h)
  omega

/-- Every graph has a heaviest matching. -/
theorem exists_heaviest (G : Graph) (w : Nat → Nat → Int) : ∃ W, G.Heaviest w W := by
  refine Classical.byContradiction fun none => ?_
  have unbounded (k : Nat) : ∃ M, G.IsMatching M ∧ k ≤ weight w M := by
    induction k with
    | zero => exact ⟨[], isMatching_nil, by simp [weight]⟩
    | succ k ih =>
      obtain ⟨M, matching, heavy⟩ := ih
      have : ¬ ∀ N, G.IsMatching N → weight w N ≤ weight w M :=
        fun h => none ⟨_, ⟨M, matching, rfl⟩, h⟩
      grind
  obtain ⟨B, bound⟩ := exists_weight_bound G w
  obtain ⟨M, matching, heavy⟩ := unbounded (B + 1)
  have := bound M matching
  omega

/-- A matched vertex `v` has a mate `u`, and their edge has its share of the weight. -/
theorem exists_weighted_mate (symm : ∀ x y, w x y = w y x) (h : G.IsMatching M)
    (matched : v ∈ ends M) :
    ∃ u N, G.Adj v u ∧ G.IsMatching N ∧ v ∉ ends N ∧ u ∉ ends N ∧
      weight w M = w v u + weight w N := by
  suffices ∃ u N, G.Adj v u ∧ (∀ e ∈ N, e ∈ M) ∧ ends M ~ v :: u :: ends N ∧
      weight w M = w v u + weight w N by
    obtain ⟨u, N, adj, inside, same, total⟩ := this
    have distinct := same.nodup h.nodup
    exact ⟨u, N, adj, ⟨fun e he => h.adj e (inside e he), by grind⟩, by grind, by grind, total⟩
  induction M with
  | nil => cases matched
  | cons e M ih =>
    obtain ⟨adj, -, -, rest⟩ := isMatching_cons.mp h
    obtain rfl | rfl | later : v = e.1 ∨ v = e.2 ∨ v ∈ ends M := by grind
    · exact ⟨e.2, M, adj, by grind, .refl _, rfl⟩
    · exact ⟨e.1, M, G.symm adj, by grind, .swap .., by rw [weight, symm]⟩
    · obtain ⟨u, N, adj, inside, same, total⟩ := ih rest later
      exact ⟨u, e :: N, adj, by grind, by grind, by simp only [weight]; omega⟩

/-- Deleting a vertex makes no matching heavier. -/
theorem heaviest_delete_le (whole : G.Heaviest w a) (rest : (G.delete v).Heaviest w b) : b ≤ a := by
  obtain ⟨M, matching, rfl⟩ := rest.reached
  exact whole.bound M (isMatching_delete.mp matching).1

/-- An edge and a matching that misses both its ends are a matching. -/
theorem edge_add_le (whole : G.Heaviest w a) (adj : G.Adj v u)
    (rest : ((G.delete v).delete u).Heaviest w c) : w v u + c ≤ a := by
  obtain ⟨M, matching, rfl⟩ := rest.reached
  obtain ⟨matching, misses_u⟩ := isMatching_delete.mp matching
  obtain ⟨matching, misses_v⟩ := isMatching_delete.mp matching
  exact whole.bound ((v, u) :: M) (isMatching_cons.mpr ⟨adj, misses_v, misses_u, matching⟩)

/-- **The theorem.** The value of the scored game from `v` is the weight of a heaviest matching,
less that of a heaviest matching without `v`. -/
theorem secures_iff (symm : ∀ x y, w x y = w y x) (G : Graph) (v : Nat) (s a b : Int)
    (whole : G.Heaviest w a) (rest : (G.delete v).Heaviest w b) :
    Secures w G v s ↔ s ≤ a - b := by
  have lighter := heaviest_delete_le whole rest
  rw [Secures]
  constructor
  · rintro (stop | ⟨u, adj, held⟩)
    · omega
    · obtain ⟨c, after⟩ := exists_heaviest ((G.delete v).delete u) w
      rw [secures_iff symm (G.delete v) u _ b c rest after] at held
      have := edge_add_le whole adj after
      omega
  · refine fun within => (Classical.em (s ≤ 0)).imp_right fun positive => ?_
    -- Every heaviest matching has `v`, and the mover goes to its mate.
    obtain ⟨M, matching, total⟩ := whole.reached
    have matched : v ∈ ends M := Classical.byContradiction fun misses => by
      have := rest.bound M (isMatching_delete.mpr ⟨matching, misses⟩)
      omega
    obtain ⟨u, N, adj, others, misses_v, misses_u, share⟩ :=
      exists_weighted_mate symm matching matched
    obtain ⟨c, after⟩ := exists_heaviest ((G.delete v).delete u) w
    have := after.bound N
      (isMatching_delete.mpr ⟨isMatching_delete.mpr ⟨others, misses_v⟩, misses_u⟩)
    refine ⟨u, adj, ?_⟩
    rw [secures_iff symm (G.delete v) u _ b c rest after]
    omega
termination_by G.vertices.length
decreasing_by all_goals exact delete_smaller ‹_›

end Gallai
