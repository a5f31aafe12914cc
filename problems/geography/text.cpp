#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/problems/lists.hpp>

namespace gallai {
namespace {

using namespace problems;

/// One line on the starts with this outcome, or nothing if there is none.
std::string starts_line(const Instance& instance, const Outcomes& outcomes, Outcome wanted,
                        std::string_view opening) {
  const std::vector<Vertex> starts = vertices_with(outcomes, wanted);
  if (starts.empty()) return {};
  return fmt::format("{} {} ({}): {}\n", opening, counted(starts.size(), "start"),
                     static_cast<char>(wanted), some_names(instance, starts));
}

std::string value_text(std::optional<Grundy> value) {
  return value ? std::to_string(*value) : "unknown";
}

std::string grundy_lines(const Instance& instance, const GrundyValues& values) {
  std::map<std::optional<Grundy>, std::vector<Vertex>> by_value;
  for (Vertex v = 0; v < values.size(); ++v) by_value[values[v]].push_back(v);
  std::string text;
  for (const auto& [value, starts] : by_value) {
    text += fmt::format("Grundy value {} at {}: {}\n", value_text(value),
                        counted(starts.size(), "start"), some_names(instance, starts));
  }
  return text;
}

std::string start_text(const Instance& instance, Vertex start, const GeographyAnswer& answer) {
  const std::string name = printable(instance.name(start));
  if (answer.outcomes.front() == Outcome::unknown) {
    return fmt::format("From {} the outcome is unknown (?).\n", name);
  }
  if (answer.outcomes.front() == Outcome::loss) {
    return fmt::format("From {} the player to move loses (P).\n", name);
  }
  std::string text = fmt::format("From {} the player to move wins (N).\n", name);
  if (const auto& moves = answer.winning_moves; moves && moves->empty()) {
    text += "There is no move, and under misère play that wins.\n";
  } else if (moves) {
    text += fmt::format("Winning moves: {}\n", listed(instance.names(*moves), moves->size()));
  }
  return text;
}

std::string outcomes_text(const Instance& instance, const GeographyOptions& options,
                          const GeographyAnswer& answer) {
  if (options.start) {
    std::string text = start_text(instance, *options.start, answer);
    if (!options.grundy) return text;
    return text + fmt::format("Its Grundy value is {}.\n", value_text(answer.grundy.front()));
  }

  const RawGraph& raw = instance.raw();
  const bool as_listed = raw.directed || (options.variant.rule == GeographyRule::edge &&
                                          raw.edges.size() != instance.graph().edge_count());
  const std::size_t edges =
      as_listed ? playable(raw, options.variant.rule).edges.size() : instance.graph().edge_count();
  std::string text = fmt::format("{}, {}", counted(raw.vertex_count, "vertex", "vertices"),
                                 counted(edges, raw.directed ? "arc" : "edge"));
  if (answer.matching_size) {
    text += fmt::format(", a maximum matching of {}", with_commas(*answer.matching_size));
  }
  return text + fmt::format(" (method: {}).\n", method_name(answer.method)) +
         starts_line(instance, answer.outcomes, Outcome::win, "The first player wins from") +
         starts_line(instance, answer.outcomes, Outcome::loss, "The second player wins from") +
         starts_line(instance, answer.outcomes, Outcome::unknown, "A limit left open") +
         grundy_lines(instance, answer.grundy);
}

/// Why every maximum matching covers all vertices outside the odd components.
std::string barrier_text(const Instance& instance, const GeographyExplanation& explanation) {
  const auto& [matching, barrier] = explanation.maximum;
  const std::size_t odd = explanation.components.size();
  std::string text = fmt::format("Take this matching of {}: {}\n", counted(matching.size(), "edge"),
                                 some_edges(instance, matching));
  if (odd == 0) return text + "It covers every vertex, and so does every maximum matching.\n";
  const std::string components = counted(odd, "component") + " of odd size";
  if (barrier.empty()) {
    text += fmt::format("The graph has {}: {}\nEach must leave a vertex unmatched.\n", components,
                        some_sets(instance, explanation.components));
  } else {
    text += fmt::format(
        "Delete the barrier: {}\nThat leaves {}: {}\nEach has a vertex that is unmatched or "
        "matched into the barrier, which has only {}.\n",
        some_names(instance, barrier), components, some_sets(instance, explanation.components),
        counted(barrier.size(), "vertex", "vertices"));
  }
  return text + fmt::format(
                    "So every matching leaves out at least {} there. This one leaves out no more, "
                    "so it is maximum, and every maximum matching covers all other vertices.\n",
                    counted(odd - barrier.size(), "vertex", "vertices"));
}

std::string path_text(const Instance& instance, std::span<const Vertex> path) {
  std::string text = printable(instance.name(path.front()));
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (i == most_listed + 1 && path.size() > most_listed + 3) {
      i = path.size() - 2;
      text += " ...";
    }
    text += (i % 2 == 1 ? " -- " : " == ") + printable(instance.name(path[i]));
  }
  return text;
}

std::string game_text(const Instance& instance, const ExplainedStart& explained) {
  const std::vector<Vertex>& game = explained.game;
  const auto mover = [](std::size_t move) { return move % 2 == 1 ? "first" : "second"; };
  std::string text = "A sample game:\n";
  for (std::size_t move = 1; move < game.size(); ++move) {
    if (move == most_listed + 1 && game.size() > most_listed + 3) {
      move = game.size() - 2;
      text += "  ...\n";
    }
    text +=
        fmt::format("  {}. The {} player moves from {} to {}.\n", move, mover(move),
                    printable(instance.name(game[move - 1])), printable(instance.name(game[move])));
  }
  return text + fmt::format("  The {} player cannot move from {}, and loses.\n", mover(game.size()),
                            printable(instance.name(game.back())));
}

std::string winning_text(const Instance& instance, const GeographyExplanation& explanation,
                         Vertex start) {
  const bool in_barrier = std::ranges::count(explanation.maximum.barrier, start) != 0;
  return fmt::format(
      "\nWhy the first player wins from {0}:\n"
      "{0} is in {1}, so every maximum matching covers it.\n"
      "The rule for the first player: always move along the token's edge of the matching.\n"
      "There always is one. If the token reached an unmatched vertex, swapping the edges of its "
      "trail would give a maximum matching that misses {0}.\n",
      printable(instance.name(start)), in_barrier ? "the barrier" : "no odd component");
}

std::string losing_text(const Instance& instance, const ExplainedStart& explained) {
  const std::string name = printable(instance.name(explained.start));
  const std::string reason =
      explained.path.size() == 1
          ? fmt::format("The matching misses {}.\n", name)
          : fmt::format(
                "This path from an unmatched vertex alternates between unmatched edges (--) and "
                "matched ones (==): {}\nSwap them. That gives a maximum matching that misses {}: "
                "{}\n",
                path_text(instance, explained.path), name,
                some_edges(instance, explained.matching));
  return fmt::format(
      "\nWhy the second player wins from {}:\n{}"
      "The rule for the second player: always move along the token's edge of that matching.\n"
      "There always is one. If the token reached another unmatched vertex, swapping the edges of "
      "its trail would give a matching larger than the maximum.\n",
      name, reason);
}

}  // namespace

std::string explanation_text(const Instance& instance, const GeographyExplanation& explanation) {
  std::string text =
      "\nThe first player wins exactly when every maximum matching covers the start.\n" +
      barrier_text(instance, explanation);
  for (const ExplainedStart& explained : explanation.starts) {
    text += explained.outcome == Outcome::win ? winning_text(instance, explanation, explained.start)
                                              : losing_text(instance, explained);
    text += game_text(instance, explained);
  }
  return text;
}

std::string geography_text(const Instance& instance, const GeographyOptions& options,
                           const GeographyAnswer& answer) {
  const std::string text = outcomes_text(instance, options, answer);
  return answer.explanation ? text + explanation_text(instance, *answer.explanation) : text;
}

std::string geography_remark(const Instance& instance, const GeographyOptions& options,
                             const GeographyAnswer& answer) {
  if (is_decided_by_matching(instance, options) && !options.grundy) return {};
  constexpr std::array<std::string_view, 6> ways{"one maximum matching",
                                                 "Kuhn's method",
                                                 "even kernels",
                                                 "backward induction, since there is no cycle",
                                                 "search, with matchings for the zeros",
                                                 "search"};
  const bool lacks_certificate = options.certificate && !answer.certified();
  return fmt::format("{}, by {}{}", variant_name(options.variant, instance.raw().directed),
                     ways.at(static_cast<std::size_t>(answer.algorithm)),
                     lacks_certificate ? "; this answer has no certificate" : "");
}

std::string variant_name(GeographyVariant variant, bool directed) {
  return fmt::format("{}{}{} geography", variant.misere ? "misère " : "",
                     directed ? "directed " : "",
                     variant.rule == GeographyRule::edge ? "edge" : "vertex");
}

std::string contest_text(Vertex left_count, const Outcomes& outcomes) {
  return to_letters(outcomes).insert(left_count, 1, '\n') + '\n';
}

}  // namespace gallai
