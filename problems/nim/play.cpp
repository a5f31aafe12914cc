#include <algorithm>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/problems/nim/parts.hpp>
#include <gallai/problems/play/match.hpp>

namespace gallai {
namespace {

class NimMatch : public play::Match {
 public:
  NimMatch(const Piles& piles, NimRules rules) : history_{piles}, rules_(rules) {}

  [[nodiscard]] std::string introduction() const override {
    return fmt::format(
        "This is Nim. Take counters from one pile{}. Who takes the last one {}.\nType {}.\n",
        rules_.merge ? ", or merge two piles" : "", rules_.misere ? "loses" : "wins", forms());
  }

  [[nodiscard]] std::string position() const override {
    constexpr unsigned most_drawn = 40;
    std::string text;
    for (std::size_t i = 0; i < piles().size(); ++i) {
      const mpz_class& pile = piles()[i];
      const std::string counters(pile <= most_drawn ? pile.get_ui() : 0, 'o');
      text += fmt::format("  pile {}: {:>2}{}{}\n", i + 1, pile.get_str(),
                          counters.empty() ? "" : "  ", counters);
    }
    return text;
  }

  [[nodiscard]] std::optional<Outcome> result() const override {
    if (std::ranges::any_of(piles(), [](const mpz_class& pile) { return pile > 0; })) return {};
    return rules_.misere ? Outcome::win : Outcome::loss;
  }

  /// Without a winning move it takes one counter, which leaves the most room for a mistake.
  [[nodiscard]] play::Advice advise(const Limits& limits) const override {
    const NimAnswer answer =
        solve_nim(piles(), {.rules = rules_, .limits = limits, .grundy = false});
    const auto largest = std::ranges::max_element(piles());
    const NimMove stall{static_cast<std::size_t>(largest - piles().begin()), *largest - 1, {}};
    return {answer.outcome,
            nim_move_name(piles(), answer.winning_moves.empty() ? stall : answer.winning_moves[0])};
  }

  std::string play(std::string_view typed) override {
    const NimMove move = parse(typed);
    std::string name = nim_move_name(piles(), move);
    history_.push_back(move.applied_to(piles()));
    return name;
  }

  void take_back() override { history_.pop_back(); }

 private:
  [[nodiscard]] const Piles& piles() const { return history_.back(); }

  [[nodiscard]] std::string forms() const {
    return std::string(R"("take 2 from pile 1", or "1 2" for short)") +
           (rules_.merge ? R"(, or "merge 1 2")" : "");
  }

  [[nodiscard]] std::size_t pile_named(const std::string& word) const {
    const auto pile = play::place_named(word, piles().size());
    if (!pile) throw InputError(fmt::format("the piles are numbered 1 to {}", piles().size()));
    if (piles()[*pile] == 0) throw InputError(fmt::format("pile {} is empty", *pile + 1));
    return *pile;
  }

  [[nodiscard]] NimMove taking(const std::string& pile_word, const std::string& count_word) const {
    const std::size_t pile = pile_named(pile_word);
    const mpz_class count(count_word, 10);
    if (count == 0 || count > piles()[pile]) {
      throw InputError(
          fmt::format("you can take from 1 to {} from pile {}", piles()[pile].get_str(), pile + 1));
    }
    return {pile, piles()[pile] - count, {}};
  }

  [[nodiscard]] NimMove merging(const std::string& one, const std::string& other) const {
    if (!rules_.merge)
      throw InputError("piles can be merged only in a game begun with " + option("merge"));
    const auto [first, second] = std::minmax({pile_named(one), pile_named(other)});
    if (first == second) throw InputError("merge two different piles");
    return {first, piles()[first] + piles()[second], second};
  }

  [[nodiscard]] NimMove parse(std::string_view typed) const {
    std::vector<std::string> numbers;
    std::string shape;
    for (const std::string& word : play::words_of(typed)) {
      const bool is_number = word.find_first_not_of("0123456789") == std::string::npos;
      if (is_number) numbers.push_back(word);
      if (word != "pile" && word != "piles" && word != "and") shape += is_number ? "_" : word;
    }
    if (numbers.size() == 2) {
      if (shape == "__") return taking(numbers[0], numbers[1]);
      if (shape == "take_from_" || shape == "_from_") return taking(numbers[1], numbers[0]);
      if (shape == "merge__" || shape == "join__") return merging(numbers[0], numbers[1]);
    }
    throw InputError("type " + forms());
  }

  std::vector<Piles> history_;
  NimRules rules_;
};

}  // namespace

void play_nim(const Piles& piles, NimRules rules, const PlayOptions& options) {
  require_piles(piles);
  NimMatch match(piles, rules);
  play::host(match, options);
}

}  // namespace gallai
