// Games that take no graph as input: Nim, k in a row, the directed tori and matrix games.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include <gallai/core/wording.hpp>
#include <gallai/report/figures/chart.hpp>
#include <gallai/report/sections/builders.hpp>

namespace gallai::report {
namespace {

/// "(1, 2, 4)".
std::string tuple(const Field& items) { return "(" + some_of(items.texts()) + ")"; }

std::vector<std::string> tuples(const Field& list) {
  std::vector<std::string> all;
  for (const Field& item : list.items()) all.push_back(tuple(item));
  return all;
}

Chart losing_position_chart(const Field& positions) {
  constexpr std::size_t most_points = 20'000;
  const std::vector<Field> all = positions.items();
  Chart chart{
      "The losing positions, each at its smallest and its largest pile. Ordinary Nim is lost "
      "exactly where the nim-sum is 0.",
      {"largest pile", Axis::Scale::count},
      {"smallest pile", Axis::Scale::count},
      {{"nim-sum not 0", Series::Style::dots}, {"nim-sum 0", Series::Style::dots}}};
  if (all.size() > most_points)
    chart.caption += fmt::format(" Only the first {} are shown.", with_commas(most_points));
  for (const Field& position : std::span(all).first(std::min(all.size(), most_points))) {
    std::vector<double> piles;
    std::uint64_t nim_sum = 0;
    for (const std::string& pile : position.texts()) {
      nim_sum ^= std::strtoull(pile.c_str(), nullptr, 10);
      piles.push_back(std::strtod(pile.c_str(), nullptr));
    }
    if (!piles.empty())
      chart.series[nim_sum == 0 ? 1 : 0].points.push_back({piles.back(), piles.front()});
  }
  return chart;
}

void add_worked_nim(Section& section, const Entry& entry) {
  const Field saved = entry.result["explanation"];
  if (saved["binary_sum"]) {
    const std::vector<std::string> piles = entry.input["piles"].texts();
    Table sum{"The piles in binary, with each column added without carrying.",
              {{"Pile"}, {"In binary"}}};
    for (const std::string& bits : saved["binary_piles"].texts()) {
      if (sum.rows.size() < piles.size()) sum.rows.push_back({piles[sum.rows.size()], bits});
    }
    sum.rows.push_back({"nim-sum", saved["binary_sum"].text()});
    add_table(section, std::move(sum));
    Text rule =
        "If every column is even, any move makes one odd. If one is odd, take a pile with a 1 in "
        "the leftmost odd column and change its digit in every odd column: that makes the pile "
        "smaller, and every column even. So the winner always leaves every column even.";
    if (entry.params["misere"].is_true()) {
      rule = rule +
             " Under misère play, the move that ends the last pile of 2 or more leaves an "
             "odd number of piles of 1 instead.";
    }
    section.blocks.emplace_back(rule);
  }
  Table replies{"Each move from " + tuple(saved["losing_position"]) + " has a winning reply.",
                {{"The move leaves", Holds::labels}, {"The reply leaves", Holds::labels}}};
  for (const Field& each : saved["replies"].items()) {
    replies.rows.push_back(
        {tuple(each["move"]), each["reply"] ? tuple(each["reply"]) : "none is needed"});
  }
  add_table(section, std::move(replies));
}

void describe_nim(Section& section, const Entry& entry) {
  const Field& result = entry.result;
  const std::string game = fmt::format("{}Nim{}", entry.params["misere"].is_true() ? "Misère " : "",
                                       entry.params["merge"].is_true() ? " with merging" : "");
  section.question =
      fmt::format("A move takes any counters from one pile{}. Whoever takes the last counter {}. ",
                  entry.params["merge"].is_true() ? ", or joins two piles" : "",
                  entry.params["misere"].is_true() ? "loses" : "wins");
  if (const Field lost = result["losing_positions"]) {
    const std::vector<std::string> positions = tuples(lost);
    const std::string piles = "With " + counted(entry.input["pile_count"].count(), "pile") +
                              " of 1 to " + entry.input["largest"].text();
    section.question += piles + ", where does the player to move lose?";
    section.title = game + ": the losing positions";
    say(section, piles + ", the player to move loses from " +
                     (section.status == Status::unknown ? "at least " : "") +
                     counted(positions.size(), "position") + ".");
    add_chart(section, losing_position_chart(lost));
    section.blocks.emplace_back(Text("They are: " + some_of(positions) + "."));
    return;
  }
  section.title = game + " from " + tuple(entry.input["piles"]);
  say_outcome(section, result,
              {{"N", "The player to move wins."}, {"P", "The player to move loses."}});
  say(section, "The Grundy value is {}.", result["grundy"]);
  const std::vector<std::string> moves = tuples(result["winning_moves"]);
  if (!moves.empty()) say(section, "Winning moves lead to: " + some_of(moves) + ".");
  section.question += "Who wins, and how?";
  add_worked_nim(section, entry);
}

void describe_mnk(Section& section, const Entry& entry) {
  section.title = fmt::format("{} in a row on {} × {}", entry.input["k"].count(),
                              entry.input["m"].count(), entry.input["n"].count());
  say_outcome(section, entry.result,
              {{"first", "The first player wins."},
               {"draw", "It is a draw."},
               {"second", "The second player wins."}});
  say(section, entry.result["known"].text());
  section.question =
      "The players take turns to put a stone on a free cell. Can either force a win?";
  for (const std::string& step : entry.result["explanation"].texts())
    section.blocks.emplace_back(Text(step));
}

void describe_torus(Section& section, const Entry& entry) {
  const Field& result = entry.result;
  section.question = "For which n does the second player win?";
  section.title = fmt::format("Geography on the directed tori C{} × Cn", entry.input["m"].count());
  const std::string outcomes = result["outcomes"].required().text();
  if (outcomes.find_first_not_of("NP") != outcomes.npos) result["outcomes"].refuse("N and P");
  const std::uint64_t period = result["period"] ? result["period"].count() : 0;
  if (period > outcomes.size()) result["period"].refuse("at most the number of outcomes");
  const std::size_t before = outcomes.size() - period;
  say(section, period == 0
                   ? "No period was proved."
                   : fmt::format("From n = {} on, the outcomes repeat for ever with period {}.",
                                 before + 1, period));

  Table table{"Where the second player wins. The first wins for every other n of these ranges.",
              {{"Range of n", Holds::labels}, {"Values of n", Holds::prose}}};
  const auto add_range = [&](std::size_t first, std::size_t last, const std::string& remark) {
    std::vector<std::string> losing;
    for (std::size_t n = first; n <= last; ++n) {
      if (outcomes[n - 1] == 'P') losing.push_back(std::to_string(n));
    }
    if (first > last) return;
    table.rows.push_back({fmt::format("{} to {}{}", first, last, remark),
                          losing.empty() ? "none" : fmt::to_string(fmt::join(losing, ", "))});
  };
  add_range(1, before, "");
  add_range(before + 1, outcomes.size(), ", which repeats");
  add_table(section, std::move(table));
}

/// The names of one player's strategies: their labels, or their numbers from 1.
struct Strategies {
  std::string player;
  std::vector<std::string> labels;

  [[nodiscard]] std::string operator[](std::size_t index) const {
    return index < labels.size() ? shortened(labels[index], 40)
                                 : fmt::format("{} {}", player, index + 1);
  }

  /// "1/4 on row 1, 3/4 on row 5".
  [[nodiscard]] std::string mixture(const Field& weights) const {
    const std::vector<std::string> all = weights.texts();
    std::vector<std::string> used;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (all[i] != "0") used.push_back(shortened(all[i], 100) + " on " + (*this)[i]);
    }
    return some_of(used);
  }
};

void add_payoffs(Section& section, const Entry& entry, const Strategies& rows,
                 const Strategies& columns) {
  constexpr std::uint64_t most_columns = 12;
  const std::uint64_t width = entry.input["columns"].count();
  if (!entry.input["payoffs"] || width > most_columns) {
    section.blocks.emplace_back(Text("The matrix is too large to show."));
    return;
  }
  Table table{"The row player's payoffs.", {{"", Holds::labels}}};
  for (std::size_t j = 0; j < width; ++j) table.columns.push_back({columns[j]});
  for (const Field& row : entry.input["payoffs"].items()) {
    std::vector<std::string> cells{rows[table.rows.size()]};
    for (const std::string& payoff : row.texts()) cells.push_back(shortened(payoff, 40));
    if (cells.size() != table.columns.size()) row.refuse("one payoff for each column");
    table.rows.push_back(std::move(cells));
  }
  add_table(section, std::move(table));
}

void add_explanation(Section& section, const Field& explanation, const Strategies& rows,
                     const Strategies& columns) {
  Table table{"Dominated strategies, in the order of their removal.",
              {{"Removed", Holds::labels}, {"Domination", Holds::labels}, {"By", Holds::prose}}};
  for (const Field& step : explanation["eliminations"].items()) {
    const Strategies& names = step["player"].text() == "row" ? rows : columns;
    std::vector<std::string> parts;
    for (const Field& part : step["by"].items()) {
      parts.push_back(part["weight"].text() + " on " + names[part["strategy"].count() - 1]);
    }
    table.rows.push_back(
        {names[step["removed"].count() - 1], step["domination"].text(), some_of(parts)});
  }
  add_table(section, std::move(table));
  if (explanation["keeps_every_equilibrium"].text() == "false") {
    section.blocks.emplace_back(Text("Weak domination keeps the value, but can lose equilibria."));
  }
  for (const Strategies* names : {&rows, &columns}) {
    const std::vector<std::string> lines = explanation[names->player + "_equations"].texts();
    if (lines.empty()) continue;
    section.blocks.emplace_back(Listing{"The " + names->player + " player's equations:",
                                        fmt::to_string(fmt::join(lines, "\n"))});
  }
}

void describe_matrix(Section& section, const Entry& entry) {
  const Field& result = entry.result;
  const Strategies rows{"row", entry.input["row_labels"].texts()};
  const Strategies columns{"column", entry.input["column_labels"].texts()};
  section.title = fmt::format("Zero-sum game of {} × {}", entry.input["rows"].count(),
                              entry.input["columns"].count());
  say(section, "Its value is {}.", result["value"]);
  say(section, "With pure strategies, maximin is {}", result["maximin"]);
  say(section, "and minimax is {}.", result["minimax"]);
  std::vector<std::string> saddles;
  for (const Field& saddle : result["saddle_points"].items()) {
    const std::vector<Field> place = saddle.items();
    if (place.size() != 2) saddle.refuse("a pair");
    saddles.push_back(rows[place[0].count() - 1] + " against " + columns[place[1].count() - 1]);
  }
  say(section, "Saddle points: " + some_of(saddles) + ".");

  add_payoffs(section, entry, rows, columns);
  section.question = "Find the value of the game, and an optimal strategy for each player.";
  section.given = section.blocks;
  const bool all =
      static_cast<bool>(result["extreme_row_strategies"]) && section.status != Status::unknown;
  Table table{all ? "The extreme optimal strategies. A player's optimal strategies are exactly "
                    "their mixtures."
                  : "Optimal strategies.",
              {{"Player", Holds::labels}, {"Probabilities", Holds::prose}}};
  for (const Strategies* names : {&rows, &columns}) {
    const Field extreme = result["extreme_" + names->player + "_strategies"];
    for (const Field& weights :
         extreme ? extreme.items() : std::vector{result[names->player + "_strategy"]}) {
      if (weights) table.rows.push_back({names->player, names->mixture(weights)});
    }
  }
  add_table(section, std::move(table));
  add_explanation(section, result["explanation"], rows, columns);
}

}  // namespace

void add_game_sections(Builders& builders) {
  builders["solve.nim"] = {describe_nim};
  builders["solve.torus"] = {describe_torus};
  builders["solve.mnk"] = {describe_mnk};
  builders["solve.matrix"] = {describe_matrix};
}

}  // namespace gallai::report
