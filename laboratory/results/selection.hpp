#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/option.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/generators/graph_class.hpp>

/// What a run is: its cases, its subject, and how it is carried out.
namespace gallai::lab {

/// The values that one parameter of a family takes in turn.
struct Sweep {
  std::string parameter;
  std::vector<double> values;
};

/// A condition that a graph must meet to be checked.
struct Hypothesis {
  enum class Answer : std::uint8_t { met, unmet, undefined, unsettled };

  std::string text;  ///< An expression, or the name of a function.
  bool is_expression = false;

  /// Threads call it at once. On a spent budget its answer is ignored.
  std::function<Answer(const RawGraph&, Budget&)> test;
};

/// Which cases to try: a record's `params.domain`. With none of `random`, `exhaustive` and
/// `graphs`, a claim runs on its default budget.
struct Selection {
  std::optional<std::uint64_t> random;
  std::optional<std::uint64_t> exhaustive;
  std::vector<std::string> graphs;  ///< Files and folders.
  ReadOptions reading;

  /// The graphs of `graphs`, if they are in no file that can be read again.
  std::shared_ptr<const std::vector<RawGraph>> held;

  std::uint64_t seed = 1;
  generators::GraphClass graph_class;
  std::optional<std::uint64_t> max_vertices;

  /// How many shuffled copies stand in for each listed graph. With 0 it is tested as it comes,
  /// as is then a graph of a family.
  std::optional<std::uint64_t> relabellings;

  /// With `random`, a family to draw from in place of the claim's own sampler.
  std::string family;
  generators::Settings settings;
  std::optional<Sweep> sweep;

  Hypothesis where;

  /// Throws InputError if the options contradict each other, or if ignoring one could change the
  /// verdict.
  void validate() const;

  /// `graph_class`, and only digraphs if they are asked for and come from no file.
  [[nodiscard]] generators::GraphClass wanted_class() const;

  [[nodiscard]] bool uses_seed() const { return random || relabellings > 0U; }

  /// "random", "exhaustive" or "file".
  [[nodiscard]] const char* source_name() const;
};

/// All but the reading options. Of `where` it sets only the text.
[[nodiscard]] Options options_of(Selection& selection);

/// One of the parts into which a run is cut. The cases are dealt out in turn, a unit at a time.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;
};

using NoteListener = std::function<void(std::string_view)>;

/// How to run. Unless a limit runs out, only `shard` has any bearing on the result.
struct RunOptions {
  std::optional<std::uint64_t> jobs;
  std::optional<Shard> shard;
  std::string checkpoint;
  Limits limits;

  /// Hears of options that have no effect, and of other things that the user should know.
  NoteListener on_note = [](std::string_view /*note*/) {};

  /// Runs each claim in a copy of the process, so that a crash is a failure with its case. It suits
  /// only a caller without other threads, and `limits.cancelled` is then asked in the copy.
  bool survive_crashes = false;

  /// With `survive_crashes`, a graph fails if its test takes longer.
  std::optional<double> case_seconds;

  /// Throws InputError if `jobs` is out of range.
  [[nodiscard]] unsigned threads() const;
};

/// `jobs`, `shard` and `checkpoint`.
[[nodiscard]] Options options_of(RunOptions& running);

/// An option whose one word needs parsing. `get` gives an empty text while it is unset.
[[nodiscard]] Option parsed_option(std::string name, std::string placeholder,
                                   std::function<std::string()> get,
                                   std::function<void(const std::string&)> set, std::string help);

using Params = std::vector<std::pair<std::string, OptionValue>>;

/// The value of each option that is set.
[[nodiscard]] Params params_of(const Options& options);

/// Pairs of a field's name and its text, in the order in which they are written.
using Details = std::vector<std::pair<std::string, std::string>>;

/// All that a result depends on. Records, checkpoints, shards and replay commands derive from it.
struct Run {
  enum class Kind : std::uint8_t { claim, conjecture, stress, census, find, table, hunt };

  Kind kind = Kind::claim;
  std::string subject;     ///< The claim's id, the expression, or the program's command line.
  std::string statement;   ///< Of a claim.
  bool among_all = false;  ///< The claim was not asked for by name.
  bool per_start = false;  ///< The expression has a value at each start.
  Params settings;         ///< The further options of a stress test, a table or a hunt.

  Selection cases;
  std::string plural = "graphs";  ///< What the cases are.
  bool of_graphs = true;
  std::optional<Shard> shard;

  /// Of the user's code that takes part, by a name such as "program". That of all that it reaches
  /// in turn, such as imported files, is named `helpers_digest`.
  Details digests;

  /// The setting with this name, or nothing if it is absent or no text.
  [[nodiscard]] std::string setting(std::string_view name) const;
};

inline constexpr const char* helpers_digest = "helpers";

}  // namespace gallai::lab
