#include <gallai/laboratory/hunt/hunt.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <deque>
#include <limits>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/parallel.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/graph6.hpp>
#include <gallai/laboratory/campaign/counterexample.hpp>
#include <gallai/laboratory/campaign/source.hpp>
#include <gallai/laboratory/hunt/walker.hpp>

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

void check_hunt(const HuntOptions& options, const Selection& cases) {
  if (static_cast<int>(options.maximize) + options.minimize + options.first > 1) {
    throw InputError(fmt::format("give only one of {}, {} and {}", option("maximize"),
                                 option("minimize"), option("first")));
  }
  if (cases.max_vertices > most_hunted_vertices) {
    throw InputError(fmt::format("{} takes at most {} in a hunt", option("max_vertices"),
                                 with_commas(most_hunted_vertices)));
  }
  cases.validate();
}

std::vector<RawGraph> read_origins(const Selection& cases, const NoteListener& on_note) {
  if (cases.graphs.empty()) return {};
  std::vector<RawGraph> origins = all_selected_graphs(cases);
  const std::size_t left_out = std::erase_if(origins, [&](const RawGraph& graph) {
    return graph.vertex_count == 0 || graph.vertex_count > cases.max_vertices ||
           !cases.graph_class.contains(graph);
  });
  if (origins.empty()) {
    throw InputError(fmt::format("no graph of {} is in the class and has at most {} vertices",
                                 option("graphs"), *cases.max_vertices));
  }
  if (left_out > 0)
    on_note(fmt::format("{} outside the class or too large to start from",
                        counted(left_out, "graph is", "graphs are")));
  return origins;
}

/// Walkers that take turns side by side, and after each round learn of the best trophy.
class Party {
 public:
  Party(const Quarry& quarry, const Walker::Terms& terms, std::size_t size, std::uint64_t seed) {
    // A blow-up or a quotient matrix can hardly be changed without leaving these classes.
    const bool is_rigid = quarry.graph_class().regular || quarry.graph_class().cubic;
    for (std::size_t i = 0; i < size; ++i) {
      const Walker::Style style =
          is_rigid && i != 1 ? Walker::Style::graph : walker_styles.at(i % walker_styles.size());
      walkers_.emplace_back(quarry, terms, style, mix(seed, i));
    }
  }

  /// Takes at most so many steps.
  void round(std::uint64_t steps, unsigned threads, const Budget& clock) {
    const std::size_t size = walkers_.size();
    std::atomic<std::size_t> next = 0;
    in_parallel(std::min<std::size_t>(threads, size), [&](std::size_t /*thread*/) {
      for (std::size_t i = next++; i < size; i = next++) {
        const std::uint64_t share = steps / size + (i < steps % size ? 1 : 0);
        walkers_[i].take_turn(best_, std::min(share, most_steps_in_a_turn), clock);
      }
    });
    for (const Walker& walker : walkers_) {
      const std::optional<Trophy>& own = walker.trophy();
      if (own && would_beat(best_, own->score, own->graph.vertex_count)) best_ = own;
    }
  }

  [[nodiscard]] const std::optional<Trophy>& best() const { return best_; }

  [[nodiscard]] std::uint64_t total(std::uint64_t (Walker::*count)() const) const {
    std::uint64_t sum = 0;
    for (const Walker& walker : walkers_) sum += (walker.*count)();
    return sum;
  }

 private:
  std::deque<Walker> walkers_;
  std::optional<Trophy> best_;
};

std::string standing(const std::optional<Trophy>& best, bool is_extremal) {
  if (!best) return is_extremal ? "no value yet" : "no counterexample yet";
  const std::string size = counted(best->graph.vertex_count, "vertex", "vertices");
  return is_extremal ? fmt::format("{:.10g} on {}", best->confirmation.value, size)
                     : "false on " + size;
}

void enter_trophy(Result& result, Trophy best, bool is_extremal) {
  best.graph.names = NumberedNames{0};  // As graph6 counts.
  std::ranges::sort(best.graph.edges);
  Counterexample found{.reason = best.confirmation.reason};
  describe_graph(found, best.graph, best.confirmation.start);
  if (best.graph.vertex_count <= most_in_graph6) found.code = encode_nauty_line(best.graph);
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
  check_hunt(options, cases);
  cases.max_vertices = cases.max_vertices.value_or(usual_vertices);
  const Quarry quarry(variables, subject, options, cases, running.on_note);
  const std::vector<RawGraph> origins = read_origins(cases, running.on_note);
  const Walker::Terms terms{static_cast<Vertex>(*cases.max_vertices), options.first, origins,
                            running.limits.mebibytes};
  const unsigned threads = running.threads();
  Party party(quarry, terms,
              std::max<std::size_t>(walker_styles.size(), options.steps ? 0 : threads), cases.seed);

  Limits limits = running.limits;
  if (!options.steps && !limits.seconds) limits.seconds = usual_seconds;
  Budget clock(limits);
  const Stopwatch stopwatch;
  const auto is_over = [&] {
    const std::optional<Trophy>& best = party.best();
    return best && !quarry.is_extremal() && (options.first || best->graph.vertex_count == 1);
  };
  const std::uint64_t all_steps = options.steps.value_or(std::numeric_limits<std::uint64_t>::max());
  std::uint64_t steps = 0;
  while (steps < all_steps && !is_over() && !clock.expired()) {
    party.round(all_steps - steps, threads, clock);
    steps = party.total(&Walker::steps);
    clock.report(
        {"hunting", "steps", steps, options.steps, standing(party.best(), quarry.is_extremal())});
  }

  Result result{.run = {.kind = Run::Kind::hunt,
                        .subject = subject.text,
                        .per_start = quarry.per_start(),
                        .settings = params_of(options_of(options)),
                        .cases = cases},
                .checked = party.total(&Walker::scored),
                .cut_short = options.steps && clock.expired(),
                .steps = steps,
                .execution = {.threads = threads, .seconds = stopwatch.seconds()}};
  if (party.best()) enter_trophy(result, *party.best(), quarry.is_extremal());
  return result;
}

}  // namespace gallai::lab
