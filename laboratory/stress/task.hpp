#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/laboratory/stress/contestant.hpp>
#include <gallai/laboratory/stress/references.hpp>

/// From graphs to what a program reads and what it should print.
namespace gallai::lab {

/// One input with its right answer.
struct Task {
  std::string input;
  std::string expected;

  /// The cases of the input; and where the answer is gallai's own, the letters or the size of each.
  std::vector<RawGraph> graphs;
  std::vector<std::string> answers;
};

/// Names the vertices as the program sees them. Throws InputError if its format cannot hold the
/// graph.
void fit_for(const Contestant& contestant, RawGraph& graph);

/// The text of one fitted graph.
[[nodiscard]] std::string case_text(const Contestant& contestant, const RawGraph& graph);

/// The task for one fitted graph, or for a batch of them. Throws
/// ProgramError if the contestant's reference fails.
[[nodiscard]] Task make_task(const References& references, const Contestant& contestant,
                             std::span<const RawGraph> graphs, Budget& budget);

/// The task for an input that is already text. If it has no `graphs` and there is no reference,
/// nothing is expected.
[[nodiscard]] Task make_task(const References& references, const Contestant& contestant,
                             std::span<const RawGraph> graphs, std::string input, Budget& budget);

[[nodiscard]] std::optional<std::int64_t> whole_number(std::string_view word);

/// The runs of characters between blanks and line breaks.
[[nodiscard]] std::vector<std::string_view> words_in(std::string_view text);

}  // namespace gallai::lab
