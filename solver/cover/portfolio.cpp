#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <future>
#include <limits>
#include <mutex>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/solver/cover/hidden_cliques.hpp>
#include <gallai/solver/cover/searches.hpp>

namespace gallai::solver::cover {
namespace {

/// Each runner needs a thread, and a web page that is opened as a file cannot start one.
#if defined(__wasm__) && !defined(_REENTRANT)
constexpr bool can_race = false;
#else
constexpr bool can_race = true;
#endif

struct Runner {
  /// Says whether it has settled the question. It must end soon after its budget is spent.
  std::function<bool(Budget&)> run;

  std::uint64_t readings_a_turn = 1;  ///< How often its budget reads the clock in one turn.
  std::int64_t head_start = 0;        ///< In turns.
  bool is_complete = true;            ///< Whether it would settle every question in the end.
};

class Track {
 public:
  Track(std::span<const Runner> runners, unsigned jobs)
      : runners_(runners), jobs_(std::max(jobs, 1U)) {
    for (std::size_t i = 0; i < runners.size(); ++i)
      places_.emplace_back(Place{-runners[i].head_start, i});
  }

  void run(std::size_t i, Limits limits) {
    limits.cancelled = [this, i, readings = std::uint64_t{0}]() mutable {
      return called_off_ || (++readings % runners_[i].readings_a_turn == 0 && !await_turn(i, 1));
    };
    try {
      Budget budget(std::move(limits));
      leave(i, await_turn(i, 0) && runners_[i].run(budget));
    } catch (...) {
      call_off();
      throw;
    }
  }

  void call_off() {
    const std::scoped_lock lock(lock_);
    called_off_ = true;
    changed_.notify_all();
  }

  [[nodiscard]] std::optional<std::size_t> winner() const {
    return finish_ ? std::optional(finish_->second) : std::nullopt;
  }

 private:
  /// The turn that a runner is in, and its number.
  using Place = std::pair<std::int64_t, std::size_t>;

  /// Waits until this runner is among those that have had the fewest turns. False if it cannot win.
  bool await_turn(std::size_t i, int turns_ended) {
    std::unique_lock lock(lock_);
    places_[i]->first += turns_ended;
    changed_.notify_all();
    const auto is_over = [&] { return called_off_ || (finish_ && finish_ < places_[i]); };
    const auto is_behind = [&](const std::optional<Place>& other) {
      return other && other < places_[i];
    };
    changed_.wait(lock, [&] {
      return is_over() || std::cmp_less(std::ranges::count_if(places_, is_behind), jobs_);
    });
    return !is_over();
  }

  void leave(std::size_t i, bool settled) {
    const std::scoped_lock lock(lock_);
    if (settled && (!finish_ || places_[i] < finish_)) finish_ = places_[i];
    places_[i].reset();
    const auto can_finish = [&](const std::optional<Place>& place) {
      return place && runners_[place->second].is_complete;
    };
    if (!finish_ && std::ranges::none_of(places_, can_finish)) called_off_ = true;
    changed_.notify_all();
  }

  std::span<const Runner> runners_;
  unsigned jobs_;
  std::mutex lock_;
  std::condition_variable changed_;
  std::vector<std::optional<Place>> places_;  // Of the runners that have not left.
  std::optional<Place> finish_;
  std::atomic<bool> called_off_ = false;
};

/// Runs searches side by side, `jobs` at a time, and gives the one that settles the question in the
/// fewest turns. Turns count work and not time, so the winner is the same on any machine and for
/// any number of jobs. If there is none, `budget` is spent. The runners share its memory evenly,
/// and the calling thread calls `report` now and then.
std::optional<std::size_t> race(std::span<const Runner> runners, unsigned jobs, Budget& budget,
                                const std::function<void()>& report) {
  Track track(runners, jobs);
  Limits limits = budget.remaining();
  limits.mebibytes = (budget.memory_bytes() >> 20U) / runners.size();
  limits.on_progress = nullptr;
  std::vector<std::future<void>> lanes;
  try {
    for (std::size_t i = 0; i < runners.size(); ++i) {
      lanes.push_back(std::async(std::launch::async, [&, i] { track.run(i, limits); }));
    }
    for (std::future<void>& lane : lanes) {
      while (lane.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
        if (budget.expired()) track.call_off();
        report();
      }
      lane.get();
    }
  } catch (...) {
    track.call_off();
    throw;
  }
  if (!track.winner()) budget.spend();
  return track.winner();
}

/// So many readings of the clock take each search about 5 ms.
constexpr std::uint64_t branching_readings = 25;
constexpr std::uint64_t learning_readings = 8;
constexpr std::uint64_t walk_readings = 40;

constexpr std::int64_t branching_head_start = 2;

bool has_small_cliques(const Graph& graph, std::size_t count) {
  return graph.vertex_count() < 5 * count;
}

BoundedSet run_race(const Graph& graph, const std::optional<Cliques>& cliques, BoundedSet known,
                    Window window, const Branching& branching, unsigned jobs,
                    std::int64_t head_start, Budget& budget) {
  if (cliques) known.bound = std::min(known.bound, static_cast<int>(cliques->size()));
  window = {std::max(window.floor, size_of(known.set)), std::min(window.enough, known.bound)};
  if (window.floor >= window.enough) return known;

  std::array<BoundedSet, 4> found;
  found.fill(known);
  std::atomic<int> largest = size_of(known.set);
  const auto settles = [&](std::size_t lane, BoundedSet result) {
    found[lane] = combined(std::move(result), known);
    return size_of(found[lane].set) >= std::min(window.enough, found[lane].bound) ||
           found[lane].bound <= window.floor;
  };
  std::atomic<int> bound = known.bound;
  const auto on_bounds = [&](Window now) {
    largest = std::max<int>(largest, now.floor);
    bound = std::min<int>(bound, now.enough);
  };
  if (!can_race) return combined(branching(budget, on_bounds), known);
  std::vector<Runner> runners{
      {[&](Budget& share) { return settles(0, branching(share, on_bounds)); },
       2 * branching_readings, head_start}};
  if (cliques) {
    // Clause learning suits the small cliques of a formula, and walks large ones.
    const bool is_formula = has_small_cliques(graph, cliques->size());
    runners.push_back({[&](Budget& share) {
                         return settles(1, clause_learning(graph, *cliques, window.floor, share));
                       },
                       learning_readings * (is_formula ? 4 : 1)});
    for (std::size_t seed = 1; seed <= (is_formula ? 1 : 2); ++seed) {
      const auto walk = [&, seed](Budget& share) {
        return settles(1 + seed,
                       {clique_walk(graph, *cliques, window.enough, share, seed), known.bound});
      };
      runners.push_back({walk, walk_readings * (is_formula ? 1 : 4), 0, false});
    }
  }
  const auto report = [&] {
    const auto cover = [&](int set) {
      return with_commas(graph.vertex_count() - static_cast<Vertex>(set));
    };
    budget.report(
        {.activity = "searching",
         .detail = fmt::format("best cover {}, lower bound {}", cover(largest), cover(bound))});
  };
  if (const auto winner = race(runners, jobs, budget, report)) return std::move(found[*winner]);
  return std::accumulate(found.begin() + 1, found.end(), std::move(found[0]), combined);
}

}  // namespace

BoundedSet portfolio(const Graph& graph, BoundedSet known, Window window,
                     const Branching& branching, unsigned jobs, Budget& budget) {
  constexpr std::uint64_t most_steps = 1'000'000'000;
  // Further from the set, picking from the cliques only delays the branching.
  const int size = size_of(known.set);
  const int most =
      size + (has_small_cliques(graph, known.set.size()) ? 2 + size / 50 : 1 + size / 6);
  std::optional<Cliques> cliques =
      hidden_cliques(graph, static_cast<std::size_t>(most), most_steps, budget);
  BoundedSet found = run_race(graph, cliques, std::move(known), window, branching, jobs,
                              branching_head_start, budget);
  found.cliques = std::move(cliques);
  return found;
}

BoundedSet forced_portfolio(const Graph& graph, Window window, const Plan& plan, Budget& budget) {
  const auto cliques = hidden_cliques(graph, graph.vertex_count(),
                                      std::numeric_limits<std::uint64_t>::max(), budget);
  BoundedSet trivial{{}, static_cast<int>(graph.vertex_count())};
  if (!cliques) return trivial;
  if (plan.search == Plan::Search::race) {
    const auto branching = [&](Budget& share, const OnBounds& /*on_bounds*/) {
      return branch_and_reduce(graph, window, {}, share);
    };
    return run_race(graph, cliques, trivial, window, branching, plan.jobs, -1, budget);
  }
  BoundedSet learnt = clause_learning(graph, *cliques, window.floor, budget);
  if (plan.search == Plan::Search::clause_learning) return learnt;
  Budget moment({.cancelled = [readings = 0]() mutable { return ++readings > 2; }});
  return combined({clique_walk(graph, *cliques, size_of(learnt.set), moment), learnt.bound},
                  learnt);
}

}  // namespace gallai::solver::cover
