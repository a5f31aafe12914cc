#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/nim.hpp>
#include <gallai/problems/nim/decimal.hpp>
#include <gallai/problems/nim/explain.hpp>

namespace gallai {

Piles parse_piles(std::span<const std::string> words) {
  Piles piles;
  for (const std::string& word : words) {
    if (word.empty() || word.find_first_not_of("0123456789") != std::string::npos) {
      throw InputError(
          fmt::format("pile {} is {}; a pile is a whole number that is not negative, as in `3 2 1`",
                      piles.size() + 1, in_quotes(word)));
    }
    piles.emplace_back(word, 10);
  }
  return piles;
}

std::string nim_move_name(const Piles& piles, const NimMove& move) {
  if (move.joined) return fmt::format("merge piles {} and {}", move.pile + 1, *move.joined + 1);
  return fmt::format("take {} from pile {}", decimal(piles[move.pile] - move.left), move.pile + 1);
}

std::string nim_text(const Piles& piles, const NimOptions& options, const NimAnswer& answer) {
  if (answer.outcome == Outcome::unknown) return "The outcome is unknown (?).\n";
  std::string text = answer.outcome == Outcome::win ? "The player to move wins (N).\n"
                                                    : "The player to move loses (P).\n";
  if (answer.grundy) {
    text += fmt::format("The {} is {}.\n", options.rules.merge ? "Grundy value" : "nim-sum",
                        decimal(*answer.grundy));
  }
  if (!answer.winning_moves.empty()) text += "Winning moves:\n";
  for (const NimMove& move : answer.winning_moves) {
    text += fmt::format("  {}, leaving {}\n", nim_move_name(piles, move),
                        spaced(move.applied_to(piles)));
  }
  return options.explain ? text + explanation_text(piles, options.rules, answer) : text;
}

std::string nim_text(const NimTable& table) {
  std::string text;
  for (const auto& piles : table.losing_positions) text += spaced(piles) + "\n";
  return text;
}

}  // namespace gallai
