#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gallai/laboratory/campaign/claim.hpp>
#include <gallai/laboratory/results/selection.hpp>
#include <gallai/laboratory/stress/contestant.hpp>
#include <gallai/laboratory/stress/listing.hpp>

namespace gallai::lab {

/// What the problem allows, beyond the domain flags, and who makes its cases.
struct CaseOptions {
  std::optional<std::uint64_t> max_edges;
  std::uint64_t min_edges = 0;
  bool loops = false;
  bool repeats = false;  ///< In drawn graphs. Those of a file keep theirs if it is read so.
  std::vector<std::string> generator;  ///< It gets a seed as its last argument, and prints a case.
  std::vector<std::string> validator;  ///< It reads an input, and says whether that is allowed.
  std::optional<Interval> weights;
};

/// All but `repeats`, which the reading option `multigraph` sets.
[[nodiscard]] Options options_of(CaseOptions& cases);

/// The first cases of a generator or a family. What they have in common stands in for a validator.
struct FirstCases {
  std::vector<RawGraph> graphs;  ///< Of a generator, if its cases are no more than graphs.
  bool are_graphs = true;
  unsigned promises = 0;  ///< Those of `promises_kept` that all keep.
  std::vector<Interval> weights;
};

/// Throws InputError if the other settings do not suit the generator's cases.
[[nodiscard]] FirstCases first_cases(const Contestant& contestant, const CaseOptions& options,
                                     const Selection& selection, const Budget& budget);

/// The graphs of a stress test: where they come from, what form they take, and how they shrink.
/// Threads may share it.
class StressCases {
 public:
  /// Throws InputError if the settings contradict
  /// each other.
  StressCases(Contestant contestant, CaseOptions options, Selection selection, FirstCases first);

  /// Whether the cases are the rungs of generators/ladder.hpp.
  [[nodiscard]] bool climbs() const;

  [[nodiscard]] GraphRange range() const;
  [[nodiscard]] RawGraph sample(Random& random, const Scope& scope, Budget budget) const;

  /// Gives a drawn graph the loops and repeated edges that were asked for, takes from a
  /// file's graph the loops and repeated edges that were not, and fits it for the program.
  void prepare(RawGraph& graph) const;

  [[nodiscard]] bool within_bounds(const RawGraph& graph) const;
  [[nodiscard]] generators::Shrinks<RawGraph> shrinks(const RawGraph& graph) const;

  /// For an input with weights, or with more than a graph.
  [[nodiscard]] generators::Shrinks<std::string> shrinks(const std::string& input,
                                                         const Budget& budget) const;

  /// The text of these cases, with weights if they were asked for.
  [[nodiscard]] std::string input_text(std::span<const RawGraph> graphs) const;

  /// With a family and a largest size, the settings that climb to it.
  [[nodiscard]] std::vector<generators::Settings> growth() const;

  /// The cases of the input for `graph`. In a batch, it stands among parts and relabellings of
  /// itself. So the whole batch shrinks with it, and whatever one case leaves behind fits the next.
  [[nodiscard]] std::vector<RawGraph> input_for(const RawGraph& graph, const Budget& budget) const;

  /// What `prepare` has taken away so far, and how to keep it.
  [[nodiscard]] std::vector<std::string> losses() const;

 private:
  /// Whether `simpler` keeps the bounds, and these promises of the first cases.
  [[nodiscard]] bool is_like(const RawGraph& simpler, unsigned promises) const;
  [[nodiscard]] unsigned promises_of(const RawGraph& graph) const;
  void roughen(RawGraph& graph) const;
  void smooth(RawGraph& graph) const;
  [[nodiscard]] RawGraph draw(Random& random, const Scope& scope, Vertex further_vertices,
                              const Budget& budget) const;
  [[nodiscard]] RawGraph companion(const RawGraph& graph, Random& random,
                                   const Budget& budget) const;
  [[nodiscard]] Random random_for(const RawGraph& graph) const;

  Contestant contestant_;
  CaseOptions options_;
  Selection selection_;
  FirstCases first_;
  mutable std::atomic<bool> lost_loops_ = false;
  mutable std::atomic<bool> lost_repeats_ = false;
};

}  // namespace gallai::lab
