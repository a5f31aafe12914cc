#include <array>
#include <map>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/geography/explain.hpp>

namespace gallai {
namespace {

constexpr std::size_t most_names = 40;

/// Some starts, of which the first few are kept by name.
struct Starts {
  std::vector<std::string> shown;
  std::size_t count = 0;

  void add(const Instance& instance, Vertex v) {
    if (++count <= most_names) shown.push_back(instance.name(v));
  }
};

/// One line on the starts with this outcome, or nothing if there is none.
std::string starts_line(const Instance& instance, const Outcomes& outcomes, Outcome wanted,
                        std::string_view opening) {
  Starts starts;
  for (Vertex v = 0; v < outcomes.size(); ++v) {
    if (outcomes[v] == wanted) starts.add(instance, v);
  }
  if (starts.count == 0) return {};
  return fmt::format("{} {} ({}): {}\n", opening, counted(starts.count, "start"),
                     static_cast<char>(wanted), listed(starts.shown, starts.count));
}

std::string value_text(std::optional<Grundy> value) {
  return value ? std::to_string(*value) : "unknown";
}

std::string grundy_lines(const Instance& instance, const GrundyValues& values) {
  std::map<std::optional<Grundy>, Starts> by_value;
  for (Vertex v = 0; v < values.size(); ++v) by_value[values[v]].add(instance, v);
  std::string text;
  for (const auto& [value, starts] : by_value) {
    text += fmt::format("Grundy value {} at {}: {}\n", value_text(value),
                        counted(starts.count, "start"), listed(starts.shown, starts.count));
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

}  // namespace

std::string geography_text(const Instance& instance, const GeographyOptions& options,
                           const GeographyAnswer& answer) {
  const std::string text = outcomes_text(instance, options, answer);
  return answer.explanation ? text + explanation_text(instance, *answer.explanation) : text;
}

std::string geography_remark(const Instance& instance, const GeographyOptions& options,
                             const GeographyAnswer& answer) {
  const bool plain = options.variant == GeographyVariant{} && !instance.raw().directed;
  if (plain && !options.grundy) return {};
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
