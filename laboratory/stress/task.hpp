#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/laboratory/stress/contestant.hpp>

/// From graphs to what a program reads and should print, and back from what it has printed.
namespace gallai::lab {

/// One case as the program reads it. It has no graph if it holds more than a graph and its weights.
struct FedCase {
  std::string text;
  std::optional<RawGraph> graph;
};

/// The cases of one input: just one, unless the program reads a batch.
using Batch = std::vector<FedCase>;

/// One input with its right answer.
struct Task {
  Batch cases;
  std::string input;
  std::string expected;
  Words answers;  ///< Where they are gallai's own: the letters or the size for each case.
};

/// What went wrong on one input.
struct Fault {
  enum class Kind : std::uint8_t { wrong_answer, garbage, crash, time_out, memory };

  Kind kind;
  std::string cause;
  std::optional<Vertex> start;
  std::string hint;

  /// As records have it, such as "wrong answer".
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string reason() const { return name() + ": " + cause; }
  [[nodiscard]] bool exceeds_a_limit() const {
    return kind == Kind::time_out || kind == Kind::memory;
  }
};

/// Names the vertices as the program sees them. Throws InputError if its format cannot hold the
/// graph.
void fit_for(const Contestant& contestant, RawGraph& graph);

/// The case of a fitted graph.
[[nodiscard]] FedCase fed_case(const Contestant& contestant, RawGraph graph);

[[nodiscard]] std::string input_text(const Contestant& contestant, const Batch& cases);

/// Without graphs or a reference, nothing is expected. Throws ProgramError if the reference fails.
[[nodiscard]] Task make_task(const Contestant& contestant, Batch cases, Budget& budget);

/// Compares an output with the reference's, word by word, or else with gallai's own answers.
[[nodiscard]] std::optional<Fault> judge_output(const Contestant& contestant, const Task& task,
                                                std::string output);

[[nodiscard]] std::optional<std::int64_t> whole_number(std::string_view word);

/// The runs of characters between blanks and line breaks.
[[nodiscard]] std::vector<std::string_view> words_in(std::string_view text);

}  // namespace gallai::lab
