#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include <gallai/laboratory/campaign/claim.hpp>
#include <gallai/laboratory/stress/listing.hpp>
#include <gallai/laboratory/stress/task.hpp>

namespace gallai::lab {

/// What the problem allows, beyond the domain flags, and who makes its cases.
struct CaseOptions {
  std::optional<std::uint64_t> max_edges;
  std::uint64_t min_edges = 0;
  bool loops = false;
  bool repeats = false;  ///< In drawn graphs. Those of a file keep theirs if it is read so.
  Words generator;       ///< It gets a seed as its last argument, and prints a case.
  Words validator;       ///< It reads an input, and says whether that is allowed.
  std::optional<Interval> weights;
};

/// All but `repeats`, which the reading option `multigraph` sets.
[[nodiscard]] Options options_of(CaseOptions& cases);

/// A grid of about so many cells, of which at least one is free. It has at most `longest` rows, and
/// at most so many columns.
[[nodiscard]] RawGraph sample_grid(Vertex cells, Vertex longest, Random& random);

/// Somebody's program, and the cases to try it on. With no source in the selection and no
/// generator, those are the rungs of generators/ladder.hpp.
struct StressTest {
  Contestant contestant;
  CaseOptions cases;
  Selection selection;  ///< Unlike a claim's, it may ask for repeated edges in drawn graphs.
};

/// The cases of a stress test: where they come from, what form they take, and how they shrink.
/// Threads may share it.
class StressCases {
 public:
  /// Throws InputError if the settings contradict each other, or do not suit the generator's cases.
  /// The test must outlive it.
  StressCases(const StressTest& test, const Budget& budget);

  /// Whether the cases are the rungs of generators/ladder.hpp.
  [[nodiscard]] bool climbs() const;

  /// Whether they are no more than graphs, which a generator's may be.
  [[nodiscard]] bool are_graphs() const { return are_graphs_; }

  /// The generator's seed for the case with this number. It fits a signed 32-bit integer, and the
  /// run with seed 1 counts 1, 2, 3 and on.
  [[nodiscard]] std::uint64_t seed_of(std::uint64_t number) const;

  [[nodiscard]] GraphRange range() const;
  [[nodiscard]] RawGraph sample(Random& random, const Scope& scope, Budget budget) const;

  /// Gives a drawn graph the loops and repeated edges that were asked for, takes from a
  /// file's graph the loops and repeated edges that were not, and fits it for the program.
  void prepare(RawGraph& graph) const;

  [[nodiscard]] bool within_bounds(const RawGraph& graph) const;
  [[nodiscard]] generators::Shrinks<RawGraph> shrinks(const RawGraph& graph) const;

  /// Drops cases, and shrinks each that has weights or more than a graph.
  [[nodiscard]] generators::Shrinks<Batch> shrinks(const Batch& cases, const Budget& budget) const;

  /// With a family and a largest size, the settings that climb to it, unless the size is set.
  [[nodiscard]] std::vector<generators::Settings> growth() const;

  /// The input for `graph`, with weights if they were asked for. In a batch, it stands among parts
  /// and relabellings of itself. So the whole batch shrinks with it, and whatever one case leaves
  /// behind fits the next.
  [[nodiscard]] Batch input_for(const RawGraph& graph, const Budget& budget) const;

  /// Tells what `prepare` has taken away so far, and how to keep it.
  void note_losses(const NoteListener& on_note) const;

 private:
  void meet_generator(Budget budget);

  /// Whether `simpler` keeps the bounds, and these promises of the first cases.
  [[nodiscard]] bool is_like(const RawGraph& simpler, unsigned promises) const;
  [[nodiscard]] unsigned promises_of(const RawGraph& graph) const;
  [[nodiscard]] generators::Shrinks<FedCase> shrinks(const FedCase& whole,
                                                     const Budget& budget) const;
  [[nodiscard]] RawGraph companion(const RawGraph& graph, Random& random,
                                   const Budget& budget) const;

  const Contestant& contestant_;
  const CaseOptions& options_;
  const Selection& selection_;

  // What the first cases of a generator or a family have in common stands in for a validator.
  bool are_graphs_ = true;
  std::vector<RawGraph> first_graphs_;  // Of a generator.
  unsigned promises_ = 0;
  std::vector<Interval> weights_;

  mutable std::atomic<bool> lost_loops_ = false;
  mutable std::atomic<bool> lost_repeats_ = false;
};

}  // namespace gallai::lab
