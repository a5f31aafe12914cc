#include <gallai/laboratory/stress/advice.hpp>

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/laboratory/stress/grids.hpp>
#include <gallai/laboratory/stress/judge.hpp>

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
RawGraph probe_graph(const Contestant& contestant, int number) {
  Random random(static_cast<std::uint64_t>(number));
  const auto size = static_cast<Vertex>(2 + number / 2);
  RawGraph graph;
  while (graph.edges.empty()) {
    graph = contestant.format == GraphFormat::grid
                ? sample_grid(3 * size, 3 * size, random)
                : generators::random_bipartite(size, size + 1, size + size / 2, random);
  }
  fit_for(contestant, graph);
  return graph;
}

struct Probing {
  bool right = true;
  bool silent = true;  ///< It printed nothing at all.
};

Probing probe(const References& references, Contestant contestant, Budget& budget) {
  contestant.case_seconds = std::min(contestant.case_seconds, most_probe_seconds);
  contestant.case_mebibytes = contestant.case_mebibytes.value_or(most_probe_mebibytes);
  Probing found;
  for (int number = 0, slips = 0; number < probe_count && found.right; ++number) {
    const RawGraph graph = probe_graph(contestant, number);
    const Trial trial =
        try_program(contestant, make_task(references, contestant, {&graph, 1}, budget), budget);
    found.silent = found.silent && trial.run.output.empty();
    if (trial.fault) found.right = number >= simple_probes && ++slips <= most_slips;
    if (budget.expired()) found.right = false;
  }
  return found;
}

/// Other conventions, with the options that state them.
struct Conventions {
  Contestant contestant;
  std::vector<std::string> added;
  std::vector<std::string> dropped;

  [[nodiscard]] std::size_t changes() const { return added.size() + dropped.size(); }

  [[nodiscard]] std::string in_words() const {
    std::string with = added.empty() ? "" : fmt::format("with {}", fmt::join(added, " "));
    if (dropped.empty()) return with;
    return fmt::format("{}{}without {}", with, with.empty() ? "" : " and ",
                       fmt::join(dropped, " "));
  }
};

/// Every mixture of the common conventions, with the fewest changes first.
std::vector<Conventions> other_conventions(const Contestant& given) {
  std::vector<Conventions> all{{given}};
  // Each change is made to all that the earlier kinds of change gave.
  std::size_t earlier = 0;
  const auto vary = [&](const std::string& named, bool dropped, const auto& change) {
    for (std::size_t i = 0; i < earlier; ++i) {
      Conventions conventions = all[i];
      change(conventions.contestant);
      (dropped ? conventions.dropped : conventions.added).push_back(named);
      all.push_back(std::move(conventions));
    }
  };
  earlier = all.size();
  for (const Problem problem : {Problem::geography, Problem::matching, Problem::cover}) {
    if (problem == given.problem) continue;
    vary(option("problem", problem_name(problem)), false,
         [&](Contestant& c) { c.problem = problem; });
  }
  earlier = all.size();
  vary(option("pairs"), given.pairs, [](Contestant& c) { c.pairs = !c.pairs; });
  earlier = all.size();
  using enum GraphFormat;
  for (const GraphFormat format : {contest, edges, grid, dimacs}) {
    if (format == given.format) continue;
    vary(option("to", format_name(format)), false, [&](Contestant& c) { c.format = format; });
  }
  earlier = all.size();
  vary(given.feed_base ? option("feed_base") : option("feed_base", "0"),
       given.feed_base.has_value(),
       [](Contestant& c) { c.feed_base = c.feed_base ? std::nullopt : std::optional(0U); });
  earlier = all.size();
  vary(given.batch ? option("batch") : option("batch", "10"), given.batch.has_value(),
       [](Contestant& c) { c.batch = c.batch ? std::nullopt : std::optional(1U); });

  std::erase_if(all, [](const Conventions& conventions) {
    try {
      conventions.contestant.validate();
    } catch (const InputError&) {
      return true;
    }
    return conventions.changes() == 0;
  });
  std::ranges::stable_sort(all, {}, &Conventions::changes);
  return all;
}

}  // namespace

std::optional<std::string> advise(const References& references, const Contestant& contestant,
                                  bool edgeless, Limits limits) {
  if (!contestant.judged_by_gallai()) return std::nullopt;
  limits.seconds = std::min({limits.seconds.value_or(most_advice_seconds), most_advice_seconds,
                             4 * contestant.case_seconds});
  Budget budget(std::move(limits));
  const Probing as_given = probe(references, contestant, budget);
  if (as_given.right) {
    if (!edgeless) return std::nullopt;
    return "if the problem promises an edge, give " + option("min_edges", "1");
  }
  for (const Conventions& conventions : other_conventions(contestant)) {
    if (budget.expired()) break;
    if (probe(references, conventions.contestant, budget).right) {
      return fmt::format("on small graphs, the program is right {}", conventions.in_words());
    }
  }
  if (!as_given.silent || contestant.files) return std::nullopt;
  return "the program printed nothing; if it reads and writes files, name them with " +
         option("files", "IN,OUT");
}

}  // namespace gallai::lab
