// Finds the conventions under which a failing program is right.

#include <algorithm>
#include <utility>
#include <vector>

#include <gallai/generators/classic.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/laboratory/stress/cases.hpp>
#include <gallai/laboratory/stress/programs.hpp>

namespace gallai::lab {
namespace {

constexpr int probe_count = 12;

/// A program may have a bug as well as another convention, but not on the first probes, which are
/// simple.
constexpr int simple_probes = 2;
constexpr int most_slips = 2;

/// A program that misreads its input may run for ever, or take any number for a size.
constexpr double most_probe_seconds = 1;
constexpr std::uint64_t most_probe_mebibytes = 1024;
constexpr double most_advice_seconds = 8;

/// A small bipartite graph with an edge, which every format but the grid can hold.
FedCase probe_case(const Contestant& contestant, int number) {
  Random random(static_cast<std::uint64_t>(number));
  const auto size = static_cast<Vertex>(2 + number / 2);
  RawGraph graph;
  while (graph.edges.empty()) {
    graph = contestant.format == GraphFormat::grid
                ? sample_grid(3 * size, 3 * size, random)
                : generators::random_bipartite(size, size + 1, size + size / 2, random);
  }
  fit_for(contestant, graph);
  return fed_case(contestant, graph);
}

struct Probing {
  bool right = true;
  bool silent = true;  ///< It printed nothing at all.
};

Probing probe(Contestant contestant, Budget& budget) {
  contestant.case_seconds = std::min(contestant.case_seconds, most_probe_seconds);
  contestant.case_mebibytes = contestant.case_mebibytes.value_or(most_probe_mebibytes);
  Probing found;
  for (int number = 0, slips = 0; number < probe_count && found.right; ++number) {
    const Trial trial = try_program(
        contestant, make_task(contestant, {probe_case(contestant, number)}, budget), budget);
    found.silent = found.silent && trial.run.output.empty();
    if (trial.fault) found.right = number >= simple_probes && ++slips <= most_slips;
    if (budget.expired()) found.right = false;
  }
  return found;
}

/// Other conventions, with the options to add and to drop for them.
struct Conventions {
  Contestant contestant;
  std::string with;
  std::string without;
  int changes = 0;
};

/// Every mixture of the common conventions that makes sense, with the fewest changes first.
std::vector<Conventions> other_conventions(const Contestant& given) {
  std::vector<Conventions> all{{given}};
  // Makes a copy with the field changed of each mixture that still has the given value.
  const auto vary = [&](auto field, auto value, const std::string& named, bool is_dropped) {
    for (Conventions each : std::vector(all)) {
      if (each.contestant.*field != given.*field || given.*field == value) continue;
      each.contestant.*field = value;
      (is_dropped ? each.without : each.with) += " " + named;
      ++each.changes;
      all.push_back(std::move(each));
    }
  };
  for (const Problem problem : {Problem::geography, Problem::matching, Problem::cover}) {
    vary(&Contestant::problem, problem, option("problem", problem_name(problem)), false);
  }
  vary(&Contestant::pairs, !given.pairs, option("pairs"), given.pairs);
  using enum GraphFormat;
  for (const GraphFormat format : {contest, edges, grid, dimacs}) {
    vary(&Contestant::format, format, option("to", format_name(format)), false);
  }
  vary(&Contestant::feed_base, std::nullopt, option("feed_base"), true);
  if (!given.feed_base) vary(&Contestant::feed_base, 0U, option("feed_base", "0"), false);
  vary(&Contestant::batch, std::nullopt, option("batch"), true);
  if (!given.batch) vary(&Contestant::batch, 1U, option("batch", "10"), false);
  std::erase_if(all, [](const Conventions& each) {
    return each.changes == 0 || !each.contestant.contradiction().empty();
  });
  std::ranges::stable_sort(all, {}, &Conventions::changes);
  return all;
}

}  // namespace

std::optional<std::string> advise(const Contestant& contestant, bool edgeless, Limits limits) {
  if (!contestant.judged_by_gallai()) return std::nullopt;
  limits.seconds = std::min({limits.seconds.value_or(most_advice_seconds), most_advice_seconds,
                             4 * contestant.case_seconds});
  Budget budget(std::move(limits));
  const Probing as_given = probe(contestant, budget);
  if (as_given.right && edgeless)
    return message("if the problem promises an edge, give <min_edges 1>");
  if (as_given.right) return std::nullopt;
  for (const auto& [other, with, without, changes] : other_conventions(contestant)) {
    if (budget.expired()) break;
    if (!probe(other, budget).right) continue;
    return "on small graphs, the program is right" + (with.empty() ? "" : " with" + with) +
           (without.empty() ? "" : (with.empty() ? " without" : " and without") + without);
  }
  if (!as_given.silent || contestant.files) return std::nullopt;
  return message(
      "the program printed nothing; if it reads and writes files, name them with <files IN,OUT>");
}

}  // namespace gallai::lab
