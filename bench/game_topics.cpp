// The tuned searches against plain ones, since no library plays these games.

#include <bit>
#include <cstdint>
#include <memory>
#include <unordered_map>

#include <fmt/core.h>

#include <gallai/bench/topic.hpp>
#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/brute/tuned/geography/search.hpp>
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
  const Code own{"gallai", [rule](const RawGraph& graph) -> Solve {
                   return [rule, board = std::make_shared<const Instance>(graph)](bool) {
                     return std::to_string(solve_kayles(*board, {rule}).grundy.value());
                   };
                 }};
  const Code memo{"plain memo", [rule](const RawGraph& raw) -> Solve {
                    return [rule, graph = Graph(raw.vertex_count, raw.edges)](bool) {
                      return std::to_string(
                          SplittingMemo(graph, rule).value((1ULL << graph.vertex_count()) - 1));
                    };
                  }};
  return {
      fmt::format("{}, {} x {}", rule == KaylesRule::node ? "Node Kayles" : "Cram", rows, columns),
      generated("grid", {{"rows", rows}, {"columns", columns}}),
      {own, memo}};
}

/// Every start of a random bipartite graph of mean degree 3.
Race geography_race(Vertex side) {
  const Code own{"gallai", [](const RawGraph& graph) -> Solve {
                   return [&graph](bool) {
                     Budget unlimited;
                     return to_letters(brute::search_geography(graph, {}, unlimited).outcomes);
                   };
                 }};
  const Code minimax{"plain minimax", [](const RawGraph& raw) -> Solve {
                       return [graph = Graph(raw.vertex_count, raw.edges)](bool) {
                         Budget unlimited;
                         return to_letters(brute::geography_outcomes(graph, unlimited));
                       };
                     }};
  return {fmt::format("Geography, {} vertices", 2 * side),
          generated("bipartite", {{"left", side}, {"right", side}, {"edges", 3 * side}}),
          {own, minimax}};
}

}  // namespace

Topic game_topic(const Sizes& sizes) {
  const bool smoke = sizes.smoke;
  return {"games",
          "Games by search",
          {kayles_race(KaylesRule::arc, 4, smoke ? 3 : 7),
           kayles_race(KaylesRule::node, 3, smoke ? 5 : 17), geography_race(smoke ? 8 : 28)}};
}

}  // namespace gallai::bench
