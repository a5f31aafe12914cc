#include <gallai/laboratory/hunt/hunt.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <deque>
#include <limits>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/parallel.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/graph6.hpp>
#include <gallai/laboratory/campaign/source.hpp>
#include <gallai/laboratory/hunt/walker.hpp>
#include <gallai/laboratory/results/message.hpp>

namespace gallai::lab {
namespace {

constexpr double usual_seconds = 10;
constexpr Vertex usual_vertices = 300;

/// Past this a step takes so long that a search gets nowhere.
constexpr Vertex most_hunted_vertices = 10'000;

/// The graph6 of a graph of this order has 83,000 characters.
constexpr Vertex most_in_graph6 = 1'000;

/// Fixed, so that the threads cannot change a result. A hunt without `steps` may have more.
constexpr auto walker_styles =
    std::to_array({Walker::Style::graph, Walker::Style::equitable, Walker::Style::blow_up,
                   Walker::Style::graph, Walker::Style::equitable, Walker::Style::blow_up,
                   Walker::Style::graph, Walker::Style::equitable});

/// A function in Python spends no steps of a budget, and must not make a turn long.
constexpr std::uint64_t most_steps_in_a_turn = 1'000;

std::vector<RawGraph> read_origins(const Selection& cases, const NoteListener& on_note) {
  if (cases.graphs.empty()) return {};
  std::vector<RawGraph> origins = all_selected_graphs(cases);
  const std::size_t left_out = std::erase_if(origins, [&](const RawGraph& graph) {
    return graph.vertex_count == 0 || graph.vertex_count > cases.max_vertices ||
           !cases.graph_class.contains(graph);
  });
  require(!origins.empty(), "no graph of <graphs> is in the class and has at most {} vertices",
          *cases.max_vertices);
  if (left_out > 0)
    on_note(fmt::format("{} outside the class or too large to start from",
                        counted(left_out, "graph is", "graphs are")));
  return origins;
}

std::deque<Walker> party_of(std::size_t size, const Quarry& quarry, const Walker::Terms& terms,
                            std::uint64_t seed) {
  // A blow-up or a quotient matrix can hardly be changed without leaving these classes.
  const bool is_rigid = quarry.graph_class().regular || quarry.graph_class().cubic;
  std::deque<Walker> party;
  for (std::size_t i = 0; i < size; ++i) {
    const Walker::Style style =
        is_rigid && i != 1 ? Walker::Style::graph : walker_styles.at(i % walker_styles.size());
    party.emplace_back(quarry, terms, style, mix(seed, i));
  }
  return party;
}

/// The walkers take a turn side by side, with at most so many steps in all. Only in the next round
/// do they learn of each other's trophies.
void play_round(std::deque<Walker>& party, std::optional<Trophy>& best, std::uint64_t steps,
                unsigned threads, const Budget& clock) {
  const std::size_t size = party.size();
  std::atomic<std::size_t> next = 0;
  in_parallel(std::min<std::size_t>(threads, size), [&](std::size_t /*thread*/) {
    for (std::size_t i = next++; i < size; i = next++) {
      const std::uint64_t share = steps / size + (i < steps % size ? 1 : 0);
      party[i].take_turn(best, std::min(share, most_steps_in_a_turn), clock);
    }
  });
  for (const Walker& walker : party) {
    const std::optional<Trophy>& own = walker.trophy;
    if (own && would_beat(best, own->score, own->graph.vertex_count)) best = own;
  }
}

std::string standing(const std::optional<Trophy>& best, bool is_extremal) {
  if (!best) return is_extremal ? "no value yet" : "no counterexample yet";
  const std::string size = counted(best->graph.vertex_count, "vertex", "vertices");
  return is_extremal ? fmt::format("{:.10g} on {}", best->confirmation.value, size)
                     : "false on " + size;
}

void enter_trophy(Result& result, Trophy best, bool is_extremal) {
  best.graph.names = NumberedNames{0};  // As graph6 counts.
  std::ranges::sort(best.graph.edges);
  const Vertex n = best.graph.vertex_count;
  Counterexample found{best.confirmation.reason, CaseSize{n, best.graph.edges.size()}, best.graph,
                       n <= most_in_graph6 ? encode_nauty_line(best.graph) : ""};
  if (best.confirmation.start) found.start = best.graph.name(*best.confirmation.start);
  result.status = is_extremal ? Status::done : Status::fails;
  if (is_extremal) {
    result.extreme = {best.confirmation.value, std::move(found)};
  } else {
    result.counterexample = std::move(found);
  }
}

}  // namespace

Options options_of(HuntOptions& hunting) {
  return {
      options::flag("maximize", hunting.maximize,
                    "Search for a graph on which the value is greatest"),
      options::flag("minimize", hunting.minimize, "Search for a graph on which the value is least"),
      options::flag("first", hunting.first,
                    "Stop at the first counterexample, and seek no smaller one"),
      options::value("steps", "COUNT", hunting.steps,
                     "Try so many graphs, with a result that depends on the seed alone (default: "
                     "as many as fit in 10 s)")};
}

Options hunt_options(Selection& cases, RunOptions& running) {
  const auto taken = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"class", ""},
       {"where", ""},
       {"min_degree", ""},
       {"max_degree", ""},
       {"max_vertices", "The largest graph to try (default: 300)"},
       {"graphs", "Start from the graphs of a file or a folder; - for standard input (repeatable)"},
       {"seed", "Of the search (default: 1)"},
       {"jobs", ""}});
  const Options all = options_of(cases) + options_of(running);
  Options chosen;
  for (const auto& [name, help] : taken) {
    chosen.push_back(*std::ranges::find(all, name, &Option::name));
    if (!help.empty()) chosen.back().help = help;
  }
  return chosen;
}

Result hunt(Variables variables, const HuntSubject& subject, HuntOptions options, Selection cases,
            const RunOptions& running) {
  require(static_cast<int>(options.maximize) + options.minimize + options.first <= 1,
          "give only one of <maximize>, <minimize> and <first>");
  require(cases.max_vertices <= most_hunted_vertices, "<max_vertices> takes at most {} in a hunt",
          with_commas(most_hunted_vertices));
  cases.validate();
  cases.max_vertices = cases.max_vertices.value_or(usual_vertices);
  const Quarry quarry(variables, subject, options, cases, running.on_note);
  const std::vector<RawGraph> origins = read_origins(cases, running.on_note);
  const Walker::Terms terms{static_cast<Vertex>(*cases.max_vertices), options.first, origins,
                            running.limits.mebibytes};
  const unsigned threads = running.threads();
  std::deque<Walker> party =
      party_of(std::max<std::size_t>(walker_styles.size(), options.steps ? 0 : threads), quarry,
               terms, cases.seed);

  Limits limits = running.limits;
  if (!options.steps && !limits.seconds) limits.seconds = usual_seconds;
  Budget clock(limits);
  const Stopwatch stopwatch;
  Result result{.run = {.kind = Run::Kind::hunt,
                        .subject = subject.text,
                        .per_start = quarry.per_start(),
                        .settings = params_of(options_of(options)),
                        .cases = cases}};
  std::optional<Trophy> best;
  const std::uint64_t all_steps = options.steps.value_or(std::numeric_limits<std::uint64_t>::max());
  while (result.steps < all_steps && !clock.expired()) {
    play_round(party, best, all_steps - result.steps, threads, clock);
    result.steps = 0;
    for (const Walker& walker : party) result.steps += walker.steps;
    clock.report(
        {"hunting", "steps", result.steps, options.steps, standing(best, quarry.is_extremal())});
    if (best && !quarry.is_extremal() && (options.first || best->graph.vertex_count == 1)) break;
  }
  for (const Walker& walker : party) result.checked += walker.scored;
  result.cut_short = options.steps && clock.expired();
  result.execution = {.threads = threads, .seconds = stopwatch.seconds()};
  if (best) enter_trophy(result, std::move(*best), quarry.is_extremal());
  return result;
}

}  // namespace gallai::lab
