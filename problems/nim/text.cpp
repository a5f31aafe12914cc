#include <algorithm>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/nim/parts.hpp>

namespace gallai {
namespace {

/// "4 2 1".
std::string spaced(const Piles& piles) {
  std::string text;
  for (const mpz_class& pile : piles) text += (text.empty() ? "" : " ") + pile.get_str();
  return text;
}

mpz_class sum_without_carries(const Piles& piles) {
  mpz_class sum;
  for (const mpz_class& pile : piles) sum ^= pile;
  return sum;
}

std::string columns_text(const Piles& piles) {
  const std::vector<std::string> rows = binary_rows(piles);
  const std::size_t width = std::max<std::size_t>(7, fmt::format("pile {}", piles.size()).size());
  const auto line = [&](const std::string& title, const std::string& bits, const mpz_class& value) {
    std::string spread;
    for (const char bit : bits) spread += {' ', bit};
    return fmt::format("  {:<{}} {}  = {}\n", title, width, spread, value.get_str());
  };
  std::string text = "\nWrite the piles in binary, and add each column without carrying:\n";
  for (std::size_t i = 0; i < piles.size(); ++i) {
    text += line(fmt::format("pile {}", i + 1), rows[i], piles[i]);
  }
  return text +
         fmt::format("  {:<{}}  {}\n", "", width, std::string(2 * rows.back().size() - 1, '-')) +
         line("nim-sum", rows.back(), sum_without_carries(piles));
}

std::string normal_play_text(const Piles& piles, const NimAnswer& answer) {
  if (answer.outcome == Outcome::loss) {
    return "Every column is even. Any move changes one pile, and so makes some column odd. The "
           "opponent then makes them all even again, and so takes the last counter.\n";
  }
  const mpz_class sum = sum_without_carries(piles);
  std::string text =
      "Some column is odd. Choose a pile with a 1 in the leftmost odd column, and change its digit "
      "in every odd column. That makes the pile smaller, and every column even:\n";
  for (const NimMove& move : answer.winning_moves) {
    text += fmt::format("  {} xor {} = {}, so {}\n", piles[move.pile].get_str(), sum.get_str(),
                        move.left.get_str(), nim_move_name(piles, move));
  }
  return text +
         "Any reply makes some column odd again. Keep making them even, and you take the last "
         "counter.\n";
}

std::string misere_play_text(const Piles& piles, const NimAnswer& answer) {
  const auto large = std::ranges::count_if(piles, [](const mpz_class& pile) { return pile > 1; });
  const std::string rule =
      "Under misère play, leave every column even as long as a pile of 2 or more remains. With the "
      "move that ends that, leave an odd number of piles of 1.\n";
  if (large == 0) {
    const auto ones = static_cast<std::size_t>(std::ranges::count(piles, 1));
    return rule + fmt::format(
                      "Here no pile is above 1, and the number of piles of 1 is {}, which is "
                      "{}.\n",
                      with_commas(ones), ones % 2 == 0 ? "even" : "odd");
  }
  if (large == 1) return rule + "Here only one pile is above 1, so that move can be made now.\n";
  return rule +
         (answer.outcome == Outcome::win
              ? "Here two or more piles are above 1, and a move can make every column even.\n"
              : "Here two or more piles are above 1, and the opponent has left every column "
                "even.\n");
}

std::string replies_text(const Piles& piles, const NimAnswer& answer) {
  const auto& [position, replies, complete] = *answer.replies;
  std::string text = "\n";
  if (answer.outcome == Outcome::win) {
    text += fmt::format("To win, {}, leaving {}. ",
                        nim_move_name(piles, answer.winning_moves.front()), spaced(position));
  }
  if (replies.empty()) return text + "No move is left.\n";
  text += fmt::format("Each move from {} has a winning reply:\n", spaced(position));
  for (const auto& [move, reply] : replies) {
    const Piles next = move.applied_to(position);
    text += fmt::format("  {}, leaving {}; ", nim_move_name(position, move), spaced(next));
    text += reply ? fmt::format("reply: {}, leaving {}\n", nim_move_name(next, *reply),
                                spaced(reply->applied_to(next)))
                  : "that took the last counter, and loses\n";
  }
  if (!complete)
    text += fmt::format("  These are the first {} moves.\n", with_commas(replies.size()));
  return text +
         "The same goes for each position that a reply leaves, down to the end of the game.\n";
}

}  // namespace

std::vector<std::string> binary_rows(const Piles& piles) {
  std::vector<std::string> rows;
  for (const mpz_class& pile : piles) rows.push_back(pile.get_str(2));
  rows.push_back(sum_without_carries(piles).get_str(2));
  const std::size_t width = std::ranges::max(rows, {}, &std::string::size).size();
  for (std::string& row : rows) row.insert(0, width - row.size(), '0');
  return rows;
}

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
  const mpz_class taken = piles[move.pile] - move.left;
  return fmt::format("take {} from pile {}", taken.get_str(), move.pile + 1);
}

std::string nim_text(const Piles& piles, const NimOptions& options, const NimAnswer& answer) {
  if (answer.outcome == Outcome::unknown) return "The outcome is unknown (?).\n";
  std::string text = answer.outcome == Outcome::win ? "The player to move wins (N).\n"
                                                    : "The player to move loses (P).\n";
  if (answer.grundy) {
    text += fmt::format("The {} is {}.\n", options.rules.merge ? "Grundy value" : "nim-sum",
                        answer.grundy->get_str());
  }
  if (!answer.winning_moves.empty()) text += "Winning moves:\n";
  for (const NimMove& move : answer.winning_moves) {
    text += fmt::format("  {}, leaving {}\n", nim_move_name(piles, move),
                        spaced(move.applied_to(piles)));
  }
  if (!options.explain) return text;
  if (nim_sum_decides(piles, options.rules)) {
    text += columns_text(piles);
    text +=
        options.rules.misere ? misere_play_text(piles, answer) : normal_play_text(piles, answer);
    if (options.rules.merge)
      text += "With only two piles, a merge lets the opponent win at once.\n";
  }
  return answer.replies ? text + replies_text(piles, answer) : text;
}

std::string nim_text(const NimTable& table) {
  std::string text;
  for (const auto& piles : table.losing_positions)
    text += fmt::format("{}\n", fmt::join(piles, " "));
  return text;
}

}  // namespace gallai
