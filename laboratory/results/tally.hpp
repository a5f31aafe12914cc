#pragma once

#include <any>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <gallai/core/raw_graph.hpp>
#include <gallai/laboratory/results/selection.hpp>

namespace gallai::lab {

/// How many cases bear each label.
using Counts = std::map<std::string, std::uint64_t>;

[[nodiscard]] std::uint64_t sum_of(const Counts& counts);

/// The runner's own reasons to skip a case. A test may give others.
inline constexpr const char* outside_the_class = "outside the class";
inline constexpr const char* above_max_vertices = "above the chosen size";
inline constexpr const char* too_large_for_the_test = "too large for the test";
inline constexpr const char* repeated_case = "repeated";
inline constexpr const char* undefined_hypothesis = "undefined in the hypothesis";

/// Why a conjecture skips a graph on which it is neither true nor false.
inline constexpr const char* undefined_case = "undefined";

/// The vertices and edges of a graph, or the size of another case.
struct CaseSize {
  std::uint64_t size = 0;
  std::optional<std::uint64_t> edges;  ///< Set for a graph.

  bool operator==(const CaseSize&) const = default;
};

/// A case on which a claim fails, in a form that can be written down.
struct Counterexample {
  std::string reason;
  std::optional<CaseSize> size;
  std::optional<RawGraph> graph;
  std::string code;  ///< A small graph's graph6 or digraph6, if that holds all of it.
  std::optional<std::string> start;
  std::optional<std::string> text;  ///< A case that is no graph.
  Details details;
  std::optional<CaseSize> shrunk_from;
  std::uint64_t shrink_steps = 0;

  /// The detail with this name, or nothing.
  [[nodiscard]] std::string detail(std::string_view name) const;
};

/// A graph that a run keeps to show, such as one on which a bound is tight.
struct Example {
  std::uint64_t vertices = 0;
  std::uint64_t edges = 0;
  std::string code;  ///< Its graph6, or its digraph6 if it is directed.

  auto operator<=>(const Example&) const = default;
};

/// For each label, the least `most_examples` graphs that bear it.
using Examples = std::map<std::string, std::set<Example>>;
inline constexpr std::size_t most_examples = 12;

/// Orders failures, so that threads and shards agree on the least.
struct Rank {
  std::uint64_t size = 0;  ///< Of a graph, its vertices.
  std::uint64_t edges = 0;
  std::string text;  ///< Of a graph, its graph6 if it is small.
  std::uint64_t unit = 0;

  auto operator<=>(const Rank&) const = default;
};

struct Failure {
  Rank rank;
  std::any unexplained;  ///< What the runner keeps of the case, until it has a `counterexample`.
  std::optional<Counterexample> counterexample;
};

/// What was found on some cases. Tallies add up to the same in any order, but for `passed_first`.
struct Tally {
  struct Row {
    std::uint64_t checked = 0;
    Counts notes;

    void add(const Row& other);
  };

  std::map<std::uint64_t, Row> by_size;
  std::uint64_t skipped = 0;
  Counts skipped_as;           ///< Those of the skipped that have a reason.
  std::uint64_t excluded = 0;  ///< The cases that did not meet the hypothesis.
  Counts undecided;            ///< The cases on which the test could not tell, by reason.
  Examples examples;
  std::optional<Failure> least_failure;
  std::uint64_t passed_first = 0;  ///< The cases that came before any failed.

  void add(const Tally& later);
  void keep(const std::string& label, Example example);

  /// All sizes together.
  [[nodiscard]] Row total() const;

  /// Every case that was met, whether or not it was checked.
  [[nodiscard]] std::uint64_t cases() const;
};

/// How far a run has come. Its cases come in stages, and a stage in units.
struct Progress {
  std::vector<Tally> stages;  ///< The last is the one in hand.
  std::uint64_t units = 0;    ///< The first so many units of that stage are in its tally.
  std::uint64_t digest = 0;   ///< Of the graphs that those units read from files.
  std::uint64_t graphs = 0;   ///< How many those were, in all shards together.

  [[nodiscard]] Tally total() const;
};

}  // namespace gallai::lab
