// Exponential searches. Minimum covers stand beside cliquer, which searches the complement for
// cliques, and the games beside plain searches, since no library plays them.

#include <bit>
#include <cstdint>
#include <unordered_map>

#include <fmt/ranges.h>

#include <gallai/bench/topic.hpp>
#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/brute/tuned/geography/search.hpp>
#include <gallai/problems/cover.hpp>
#include <gallai/problems/kayles.hpp>

namespace gallai::bench {
namespace {

/// What one would write first, for up to 64 vertices: the value of each component is the least
/// that none of its moves has, and is kept in a hash table under its set of vertices.
class SplittingMemo {
 public:
  using Bits = std::uint64_t;

  SplittingMemo(const Graph& graph, KaylesRule rule) : rule_(rule), rows_(graph.vertex_count()) {
    for (Vertex v = 0; v < graph.vertex_count(); ++v) {
      for (const Vertex w : graph.neighbours(v)) rows_[v] |= Bits{1} << w;
    }
  }

  Grundy value(Bits left) {
    Grundy sum = 0;
    while (left != 0) {
      Bits component = lowest(left);
      for (Bits wave = component; wave != 0; component |= wave) {
        Bits next = 0;
        for (; wave != 0; wave &= wave - 1) next |= row_of_lowest(wave);
        wave = next & left & ~component;
      }
      left &= ~component;
      sum ^= value_of_component(component);
    }
    return sum;
  }

 private:
  static Bits lowest(Bits bits) { return bits & -bits; }
  [[nodiscard]] Bits row_of_lowest(Bits bits) const {
    return rows_[static_cast<Vertex>(std::countr_zero(bits))];
  }

  Grundy value_of_component(Bits component) {
    if (const auto found = known_.find(component); found != known_.end()) return found->second;
    Bits options = 0;
    for (Bits rest = component; rest != 0; rest &= rest - 1) {
      const Bits others = component ^ lowest(rest);
      if (rule_ == KaylesRule::node) {
        options |= Bits{1} << value(others & ~row_of_lowest(rest));
        continue;
      }
      for (Bits ends = row_of_lowest(rest) & rest; ends != 0; ends &= ends - 1) {
        options |= Bits{1} << value(others ^ lowest(ends));
      }
    }
    return known_[component] = static_cast<Grundy>(std::countr_one(options));
  }

  KaylesRule rule_;
  std::vector<Bits> rows_;
  std::unordered_map<Bits, Grundy> known_;
};

/// gallai finds all the winning moves too, and the memo only the value.
Race kayles_race(KaylesRule rule, Vertex rows, Vertex columns) {
  const auto own = [rule](const Instance& board, bool /*checked*/) {
    return std::to_string(solve_kayles(board, {rule}).grundy.value());
  };
  const auto memo = [rule](const Instance& board, bool /*checked*/) {
    const Graph& graph = board.graph();
    return std::to_string(SplittingMemo(graph, rule).value((1ULL << graph.vertex_count()) - 1));
  };
  return {
      fmt::format("{}, {} x {}", rule == KaylesRule::node ? "Node Kayles" : "Cram", rows, columns),
      generated("grid", {{"rows", rows}, {"columns", columns}}),
      {on_instance("gallai", own), on_instance("plain memo", memo)}};
}

/// Every start of a random bipartite graph of mean degree 3.
Race geography_race(Vertex side) {
  const auto own = [](const Instance& instance, bool /*checked*/) {
    Budget unlimited;
    return to_letters(brute::search_geography(instance.raw(), {}, unlimited).outcomes);
  };
  const auto minimax = [](const Instance& instance, bool /*checked*/) {
    Budget unlimited;
    return to_letters(brute::geography_outcomes(instance.graph(), unlimited));
  };
  return {fmt::format("Geography, {} vertices", 2 * side),
          generated("bipartite", {{"left", side}, {"right", side}, {"edges", 3 * side}}),
          {on_instance("gallai", own), on_instance("plain minimax", minimax)}};
}

/// cliquer gives no certificate, so gallai looks for none.
std::vector<Code> cover_codes(bool all) {
  const auto own = [all](const Instance& instance, bool /*checked*/) {
    const CoverAnswer answer = solve_cover(instance, {.all = all, .certify = false});
    std::int64_t visited = 0;
    const auto count = [&](std::span<const Vertex>) { return ++visited > 0; };
    if (all) answer.for_each_independent_set(count);
    return fmt::to_string(std::pair(answer.cover.size(), visited));
  };
  std::vector<Code> codes{on_instance("gallai", own)};
#ifdef GALLAI_HAS_CLIQUER
  const auto peer = [all](const RawGraph& graph) -> Solve {
    return [search = prepare_cliquer(peer_graph(graph), all)](bool) {
      return fmt::to_string(search());
    };
  };
  codes.push_back({"cliquer", peer});
#endif
  return codes;
}

}  // namespace

Topic cover_topic(const Sizes& sizes) {
  const Vertex n = sizes.smoke ? 20 : 200;
  const auto random = [](Vertex vertices, const char* density, double value) {
    return generated("general", {{"vertices", vertices}, {density, value}});
  };
  const auto map = [](Vertex vertices) { return generated("delaunay", {{"vertices", vertices}}); };
  const std::vector<Code> one = cover_codes(/*all=*/false);
  const std::vector<Code> all = cover_codes(/*all=*/true);
  return {"covers",
          "Vertex covers",
          {{"One cover, density 0.3", random(n, "probability", 0.3), one},
           {"One cover, density 0.5", random(n, "probability", 0.5), one},
           {"One cover, density 0.9", random(n, "probability", 0.9), one},
           {"One cover, Delaunay", map(n), one},
           {"All covers, king's board", generated("king"), all},
           {"All covers, degree 3", random(n / 2, "degree", 3), all},
           {"All covers, Delaunay", map(n / 2), all},
           {"All covers, density 0.5", random(n, "probability", 0.5), all}}};
}

Topic game_topic(const Sizes& sizes) {
  const bool smoke = sizes.smoke;
  return {"games",
          "Games by search",
          {kayles_race(KaylesRule::arc, 4, smoke ? 3 : 7),
           kayles_race(KaylesRule::node, 3, smoke ? 5 : 17), geography_race(smoke ? 8 : 28)}};
}

}  // namespace gallai::bench
