#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gallai/laboratory/results/selection.hpp>

namespace gallai::lab {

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
