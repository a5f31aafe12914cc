#pragma once

#include <span>
#include <string>
#include <vector>

namespace gallai {

/// The value of a position for the player to move. Each is the letter that gallai prints for it.
enum class Outcome : char {
  win = 'N',      ///< The next player wins.
  loss = 'P',     ///< The previous player wins.
  draw = 'D',     ///< Neither can force a win.
  unknown = '?',  ///< A limit ran out first.
};

/// One outcome for each start.
using Outcomes = std::vector<Outcome>;

/// The same position as the other player sees it.
[[nodiscard]] constexpr Outcome opposite(Outcome outcome) {
  if (outcome == Outcome::win) return Outcome::loss;
  return outcome == Outcome::loss ? Outcome::win : outcome;
}

/// "NPP".
[[nodiscard]] inline std::string to_letters(std::span<const Outcome> outcomes) {
  return {reinterpret_cast<const char*>(outcomes.data()), outcomes.size()};
}

}  // namespace gallai
