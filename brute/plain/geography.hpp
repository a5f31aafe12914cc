#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <gallai/brute/small_set.hpp>
#include <gallai/core/geography_variant.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>

namespace gallai::brute {

/// Every variant of geography as the rule book has it, for up to 64 vertices or, under the edge
/// rule, 64 edges. It is the reference for the tuned game, and shares no code with it.
class Geography {
 public:
  struct Position {
    SmallSet deleted;  ///< Vertices, or places in the list of edges.
    Vertex token = 0;
    bool operator==(const Position&) const = default;
  };
  struct Move {
    Vertex to = 0;
    Vertex edge = 0;
  };

  [[nodiscard]] static bool fits(const RawGraph& graph, GeographyRule rule) {
    return (rule == GeographyRule::edge ? graph.edges.size() : graph.vertex_count) <=
           SmallSet::capacity;
  }

  /// The graph must fit.
  Geography(const RawGraph& graph, GeographyVariant variant)
      : variant_(variant), leaving_(graph.vertex_count) {
    for (Vertex edge = 0; edge < graph.edges.size(); ++edge) {
      const auto [u, v] = graph.edges[edge];
      if (!graph.multigraph && std::ranges::count(leaving_[u], v, &Move::to) != 0) continue;
      leaving_[u].push_back({v, edge});
      if (!graph.directed && u != v) leaving_[v].push_back({u, edge});
    }
  }

  [[nodiscard]] static Position start(Vertex v) { return {{}, v}; }

  [[nodiscard]] std::vector<Move> moves(const Position& at) const {
    std::vector<Move> legal;
    for (const Move move : leaving_[at.token]) {
      const bool gone = deletes_edges() ? at.deleted.contains(move.edge)
                                        : at.deleted.with(at.token).contains(move.to);
      if (!gone) legal.push_back(move);
    }
    return legal;
  }
  [[nodiscard]] Position play(const Position& at, Move move) const {
    return {at.deleted.with(deletes_edges() ? move.edge : at.token), move.to};
  }
  [[nodiscard]] Outcome final_outcome(const Position& /*at*/) const {
    return variant_.misere ? Outcome::win : Outcome::loss;
  }
  [[nodiscard]] static std::uint64_t hash(const Position& at) {
    return mix(at.token, at.deleted.bits);
  }

 private:
  [[nodiscard]] bool deletes_edges() const { return variant_.rule == GeographyRule::edge; }

  GeographyVariant variant_;
  std::vector<std::vector<Move>> leaving_;
};

}  // namespace gallai::brute
