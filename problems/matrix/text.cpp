#include <algorithm>

#include <fmt/core.h>

#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/matrix/parts.hpp>

namespace gallai {
namespace {

using enum MatrixPlayer;

/// Up to so many strategies are shown as a tuple, or as a side of a table.
constexpr std::size_t few = 12;

MatrixPlayer opponent(MatrixPlayer player) { return player == row ? column : row; }

void append(std::string& text, std::string_view separator, std::string_view item) {
  if (!text.empty()) text += separator;
  text += item;
}

/// "-4 p1 + 6 p2", over the strategies that have a weight.
template <typename Coefficient>
std::string linear_form(MatrixPlayer player, const MixedStrategy& weights,
                        Coefficient coefficient) {
  std::string text;
  for (std::size_t s = 0; s < weights.size(); ++s) {
    const Rational factor = weights[s] == 0 ? Rational() : coefficient(s);
    if (factor == 0) continue;
    text += text.empty() ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ");
    if (abs(factor) != 1) text += Rational(abs(factor)).get_str() + ' ';
    text += fmt::format("{}{}", player == row ? 'p' : 'q', s + 1);
  }
  return text.empty() ? "0" : text;
}

/// The text of one answer.
struct Writer {
  const MatrixGame& game;
  const MatrixAnswer& answer;

  [[nodiscard]] const std::vector<std::string>& labels(MatrixPlayer player) const {
    return player == row ? game.row_labels : game.column_labels;
  }

  /// `row 2`, or `row 2 "Paper"`.
  [[nodiscard]] std::string name(MatrixPlayer player, std::size_t strategy) const {
    std::string text = fmt::format("{} {}", player == row ? "row" : "column", strategy + 1);
    if (strategy < labels(player).size()) text += " " + in_quotes(labels(player)[strategy]);
    return text;
  }

  [[nodiscard]] std::string names(MatrixPlayer player, const Indices& strategies) const {
    std::string text;
    for (const std::size_t strategy : strategies) append(text, ", ", name(player, strategy));
    return text;
  }

  [[nodiscard]] std::string mixture(MatrixPlayer player, const MixedStrategy& weights) const {
    std::string tuple;
    std::string parts;
    for (std::size_t s = 0; s < weights.size(); ++s) {
      if (weights.size() <= few) append(tuple, ", ", weights[s].get_str());
      if (weights[s] != 0)
        parts += fmt::format("    {}: {}\n", name(player, s), weights[s].get_str());
    }
    if (tuple.empty()) return "every probability is 0 but\n" + parts;
    return fmt::format("({})\n{}", tuple, labels(player).empty() ? "" : parts);
  }

  [[nodiscard]] std::string pure_play() const {
    const auto& [maximin, minimax, rows, columns] = answer.pure;
    const std::string bounds =
        fmt::format("Pure maximin {}, minimax {}", maximin.get_str(), minimax.get_str());
    if (rows.empty()) return bounds + ": no saddle point.\n";
    return fmt::format("{}: {}, at {} against {}.\n", bounds,
                       counted(rows.size() * columns.size(), "saddle point"), names(row, rows),
                       names(column, columns));
  }

  [[nodiscard]] std::string saddle_step() const {
    const Payoffs& payoffs = game.payoffs;
    std::string minima;
    std::string maxima;
    for (std::size_t i = 0; i < payoffs.rows(); ++i) {
      append(minima, ", ", std::ranges::min_element(payoffs.row(i))->get_str());
    }
    const Payoffs swapped = swap_players(payoffs);
    for (std::size_t j = 0; j < payoffs.columns(); ++j) {
      append(maxima, ", ", Rational(-*std::ranges::min_element(swapped.row(j))).get_str());
    }
    return fmt::format(
        "1. Look for a saddle point: a payoff that is least in its row and greatest in its "
        "column.\n   Row minima: {}\n   Column maxima: {}\n   {}",
        minima, maxima, pure_play());
  }

  [[nodiscard]] std::string elimination(const Elimination& step) const {
    std::string by;
    for (const auto& [strategy, weight] : step.by) {
      append(by, " + ",
             (weight == 1 ? "" : weight.get_str() + " of ") + name(step.player, strategy));
    }
    const char* how = step.domination == Domination::strict ? "is strictly dominated by"
                      : step.domination == Domination::weak ? "is weakly dominated by"
                                                            : "pays the same as";
    return fmt::format("   Remove {}: it {} {}{}.\n", name(step.player, step.removed), how,
                       step.by.size() > 1 ? "the mixture " : "", by);
  }

  [[nodiscard]] std::string domination_step() const {
    const std::vector<Elimination>& steps = *answer.eliminations;
    std::string text = "\n2. Remove dominated strategies, one at a time.\n";
    if (steps.empty()) return text + "   None is dominated, by a pure strategy or by a mixture.\n";
    for (const Elimination& step : steps) text += elimination(step);
    text += keeps_every_equilibrium(steps)
                ? "   Strict domination keeps the value and every equilibrium.\n"
                : "   Weak domination keeps the value but can lose equilibria, as can removing an "
                  "equal;\n   " +
                      option("all") + " lists those of the whole game.\n";
    const Indices rows = remaining(game.payoffs, row, steps);
    const Indices columns = remaining(game.payoffs, column, steps);
    text += fmt::format("   Left: {} against {}.\n", names(row, rows), names(column, columns));
    if (rows.size() > few || columns.size() > few) return text;
    const Payoffs left = game.payoffs.submatrix(rows, columns);
    std::size_t width = 0;
    for (const Rational& payoff : left.entries()) width = std::max(width, payoff.get_str().size());
    for (std::size_t i = 0; i < left.rows(); ++i) {
      text += "   ";
      for (const Rational& payoff : left.row(i))
        text += fmt::format("  {:>{}}", payoff.get_str(), width);
      text += '\n';
    }
    return text;
  }

  [[nodiscard]] std::string equations(MatrixPlayer player) const {
    const auto& [value, x, y] = *answer.equilibrium;
    const MixedStrategy& weights = player == row ? x : y;
    std::string text = player == row ? "   With p1, p2, ... the probabilities of the rows:\n"
                                     : "   With q1, q2, ... the probabilities of the columns:\n";
    for (const std::string& line : equalising_equations(game.payoffs, answer, player)) {
      text += fmt::format("     {}\n", line);
    }
    text += "   So ";
    for (const std::size_t s : remaining(game.payoffs, player, *answer.eliminations)) {
      text += fmt::format("{}{} = {}, ", player == row ? 'p' : 'q', s + 1, weights[s].get_str());
    }
    text += fmt::format("v = {}.\n", value.get_str());
    const auto gets =
        player == row ? against_columns(game.payoffs, x) : against_rows(game.payoffs, y);
    for (const std::size_t s : remaining(game.payoffs, opponent(player), *answer.eliminations)) {
      if (gets[s] == value) continue;
      text += fmt::format("   Against {} this gives {}, so the opponent avoids it.\n",
                          name(opponent(player), s), gets[s].get_str());
    }
    return text;
  }

  [[nodiscard]] std::string explanation() const {
    return saddle_step() + domination_step() +
           "\n3. Equalise: each player mixes so that the opponent's best replies all give the "
           "value v.\n" +
           equations(row) + equations(column) + "\n";
  }

  [[nodiscard]] std::string extreme(MatrixPlayer player) const {
    const auto& all = player == row ? answer.extreme->row : answer.extreme->column;
    std::string text =
        fmt::format("The {} player has {}:\n", player == row ? "row" : "column",
                    counted(all.size(), "extreme optimal strategy", "extreme optimal strategies"));
    for (const MixedStrategy& strategy : all) text += "  " + mixture(player, strategy);
    return text;
  }
};

}  // namespace

std::vector<std::string> equalising_equations(const Payoffs& payoffs, const MatrixAnswer& answer,
                                              MatrixPlayer player) {
  const auto& [value, x, y] = *answer.equilibrium;
  const MixedStrategy& weights = player == row ? x : y;
  const auto gets = player == row ? against_columns(payoffs, x) : against_rows(payoffs, y);
  std::vector<std::string> equations;
  for (const std::size_t k : remaining(payoffs, opponent(player), *answer.eliminations)) {
    const auto payoff = [&](std::size_t s) {
      return player == row ? payoffs(s, k) : payoffs(k, s);
    };
    if (gets[k] == value) equations.push_back(linear_form(player, weights, payoff) + " = v");
  }
  const auto one = [](std::size_t) { return Rational(1); };
  equations.push_back(linear_form(player, weights, one) + " = 1");
  return equations;
}

bool keeps_every_equilibrium(const std::vector<Elimination>& steps) {
  return std::ranges::all_of(steps,
                             [](const auto& s) { return s.domination == Domination::strict; });
}

std::string matrix_text(const MatrixGame& game, const MatrixAnswer& answer) {
  const Writer writer{game, answer};
  if (!answer.equilibrium) return "The value is unknown: a limit ran out.\n" + writer.pure_play();
  const auto& [value, x, y] = *answer.equilibrium;
  std::string text = answer.eliminations ? writer.explanation() : "";
  text += fmt::format("Value: {}{}\nRow strategy: {}Column strategy: {}{}", value.get_str(),
                      value.get_den() == 1 ? "" : " (about " + approximately(value) + ")",
                      writer.mixture(row, x), writer.mixture(column, y), writer.pure_play());
  if (answer.extreme) {
    const bool unique = answer.extreme->row.size() == 1 && answer.extreme->column.size() == 1;
    text += "\n" + writer.extreme(row) + writer.extreme(column) +
            (unique ? "This is the only equilibrium.\n"
                    : "The equilibria are all pairs of mixtures of these.\n");
  } else if (answer.asked.all) {
    text += "The extreme strategies are unknown: a limit ran out.\n";
  }
  if (answer.asked.explain && !answer.eliminations)
    text += "The steps are unknown: a limit ran out.\n";
  return text;
}

}  // namespace gallai
