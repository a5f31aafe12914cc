#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gallai/core/version.hpp>
#include <gallai/laboratory/results/selection.hpp>
#include <gallai/laboratory/results/tally.hpp>

/// What the laboratory finds. saved.hpp turns it into records and back.
namespace gallai::lab {

enum class Status : std::uint8_t {
  holds,
  done,     ///< Of a run that claims nothing, such as a census.
  fails,    ///< There is a counterexample, or no case was checked.
  unknown,  ///< A limit ran out, or the test could not tell on some case.
  foreign,  ///< A record has a status that this version does not know.
};

/// The checked cases of one size, or in the census of a sweep those at one value.
struct ResultRow {
  std::optional<double> at;
  std::uint64_t size = 0;  ///< Of a graph, its vertices. In a sweep, the greatest.
  std::uint64_t checked = 0;
  Counts values;            ///< Of a census.
  bool incomplete = false;  ///< A limit ran out before its last case. Records do not keep this.

  /// Of the values that are numbers.
  [[nodiscard]] double mean() const;
};

/// The values of a census are text. A rational is exact: "12", "0.5" or "1/3". An irrational number
/// is tallied under a mark and its first digits, and shown more briefly. "nan" is undefined.
inline constexpr char irrational_mark = '~';
inline constexpr std::size_t census_digits = 100;

/// About the number that a value spells, or NaN.
[[nodiscard]] double census_number(const std::string& value);

/// Every value in the rows, in ascending order, and last those that are no numbers.
[[nodiscard]] std::vector<std::string> census_values(std::span<const ResultRow> rows);

/// What a run read from its files of graphs.
struct InputFiles {
  std::string digest;  ///< Empty unless they were read to the end.
  std::optional<std::uint64_t> graphs;
};

/// What may differ between two runs of one command: a record's `run`.
struct Execution {
  struct Slowest {
    double seconds = 0;
    std::uint64_t vertices = 0;
    std::uint64_t edges = 0;
  };

  std::optional<std::uint64_t> threads;
  std::optional<double> seconds;
  std::optional<std::uint64_t> resumed_after;  ///< The checked cases that a checkpoint held.
  std::optional<std::uint64_t> shards;
  std::optional<Slowest> slowest;  ///< Of a program under test.
  std::optional<double> peak_mib;
  std::vector<std::string> remarks;  ///< Lines for the summary, such as a hint.
  std::vector<std::string> saved;    ///< The files that hold the counterexample.
  std::string replay;
};

/// The best graph of a hunt for an extreme value. The `reason` is the value, exactly if it is
/// rational.
struct Extreme {
  double value = 0;
  Counterexample found;
};

struct Result {
  Run run;
  InputFiles input;
  Status status = Status::unknown;
  std::uint64_t checked = 0;
  std::uint64_t skipped = 0;
  Counts skipped_as;
  std::uint64_t excluded = 0;
  Counts undecided;
  std::vector<ResultRow> rows;
  Counts coverage;  ///< How many of the checked cases bear each note. A census has none.
  Examples examples;
  std::optional<Counterexample> counterexample;
  bool cut_short = false;  ///< A limit ran out before the last case.

  /// Of a hunt: the graphs that it tried, of which `checked` got a score.
  std::uint64_t steps = 0;
  std::optional<Extreme> extreme;

  /// Of a finished shard: the tallies from which it is merged.
  std::optional<std::vector<Tally>> stages;

  Execution execution;
  std::string version{gallai::version()};

  /// Whether the claim ran only as one of all, and says nothing about any of the cases. That is no
  /// failure as long as another claim checks something.
  [[nodiscard]] bool is_beside_the_point() const;
};

/// A run whose cases may repeat notes each under this word and a digest, and counts it only once.
inline constexpr std::string_view input_label = "input ";

/// What the tallies of a run come to. Their failures must have been explained.
[[nodiscard]] Result conclude(Run run, std::span<const Tally> stages, bool finished);

/// The search for one planted bug.
struct Catch {
  enum class Status : std::uint8_t { caught, survived, unknown };

  std::string mutant;
  std::string bug;
  std::string claim;
  Status status = Status::unknown;
  std::uint64_t cases = 0;
  std::optional<Counterexample> counterexample;
};

struct Hunt {
  std::uint64_t seed = 1;
  Status status = Status::unknown;
  std::uint64_t planted = 0;
  std::uint64_t caught = 0;
  std::vector<Catch> mutants;
  Execution execution;
};

/// The verdict on the results of one command.
struct Scoreboard {
  std::uint64_t counted = 0;
  std::uint64_t held = 0;
  std::uint64_t failed = 0;
  std::uint64_t unknown = 0;
  std::vector<std::string> left_out;  ///< The claims that were beside the point.
  std::vector<std::string> causes;    ///< Why the first of them checked nothing.

  /// Gives false for a result that is left out.
  bool add(const Result& result);

  /// With no result to count, nothing was checked, and so it fails.
  [[nodiscard]] Status status() const;

  /// The `causes` if no result counts, and otherwise none.
  [[nodiscard]] std::vector<std::string> why_nothing_counts() const;
};

}  // namespace gallai::lab
