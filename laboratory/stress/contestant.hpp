#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gallai/core/outcome.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/laboratory/results/selection.hpp>

namespace gallai::lab {

/// The problems whose answers gallai knows.
enum class Problem : std::uint8_t {
  geography,        ///< N or P for each vertex.
  matching,         ///< The size of a maximum matching.
  cover,            ///< The size of a minimum vertex cover.
  independent_set,  ///< The size of a maximum independent set.
};

/// What a program prints in place of the letters, or after the size.
enum class AnswerForm : std::uint8_t { mates, vertices, winning, losing };

[[nodiscard]] std::string problem_name(Problem problem);

/// The right answers, with which a program's are compared. Each takes the graph as it is, with its
/// loops, repeated edges and direction. If the budget runs out, the answer has no meaning.
struct References {
  Outcomes (*geography)(const RawGraph&, Budget&);
  std::vector<Edge> (*matching)(const RawGraph&, Budget&);
  std::vector<Vertex> (*cover)(const RawGraph&, Budget&);
};

using WordPair = std::optional<std::pair<std::string, std::string>>;

/// The words of a command, as a shell splits them. Throws InputError, which names the option.
[[nodiscard]] Words parse_command(std::string_view option_name, const std::string& text);

/// An option whose value is a command, which is split into words as a shell would.
[[nodiscard]] Option command_option(const std::string& name, Words& command, std::string help);

/// Somebody's program, with its formats, its limits and its judge.
struct Contestant {
  Words command;
  Problem problem = Problem::geography;

  /// `contest` holds bipartite graphs only, and `edges` is "n m" and then the pairs.
  GraphFormat format = GraphFormat::contest;
  std::optional<std::uint64_t> feed_base;  ///< The first vertex's number, if not the usual one.
  bool pairs = false;                      ///< A matching's size is followed by its pairs.
  std::optional<AnswerForm> prints;
  WordPair words;  ///< What stands before a list of starts in place of its length, and for none.
  std::optional<std::uint64_t> batch;  ///< An input is a count, and up to so many cases.
  WordPair files;  ///< What it reads and writes in place of its standard streams.

  double case_seconds = 5;  ///< Of processor time.
  std::optional<std::uint64_t> case_mebibytes;
  std::optional<std::uint64_t> stack_mebibytes;

  std::optional<double> tolerance;
  bool ignore_case = false;

  Words reference;           ///< A program whose output is the right answer.
  Words checker;             ///< A program that judges, as testlib's checkers do.
  References own_answers{};  ///< They count if there is no reference.

  /// The number of the first vertex in its input, and in its pairs.
  [[nodiscard]] unsigned base() const;

  /// Whether gallai both knows the answer and judges the output.
  [[nodiscard]] bool judged_by_gallai() const { return reference.empty() && checker.empty(); }

  /// With a reference, it is "other".
  [[nodiscard]] std::string problem_in_records() const;

  /// Its options as a record has them.
  [[nodiscard]] Params params() const;

  /// How its settings contradict each other, if they do.
  [[nodiscard]] std::string contradiction() const;
};

/// All but the `command`.
[[nodiscard]] Options options_of(Contestant& contestant);

}  // namespace gallai::lab
