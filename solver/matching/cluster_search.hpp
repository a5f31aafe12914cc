#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <gallai/solver/matching/meter.hpp>
#include <gallai/solver/matching/partial_matching.hpp>

namespace gallai::solver {

/// Divides a graph into clusters, each held together by odd cycles of at most 2 `radius` + 1 edges.
/// A vertex on no such cycle is a cluster by itself. All of them take O(n + m) time.
class ClusterSearch {
 public:
  ClusterSearch(const Graph& graph, Vertex radius, Meter& meter);

  [[nodiscard]] bool is_taken(Vertex v) const { return places_[v] == taken; }

  /// The cluster of a vertex that is not taken yet, which stops growing once it has `enough`
  /// vertices. The next call overwrites it.
  std::span<const Vertex> take_cluster(Vertex first, std::size_t enough = max_vertices);

 private:
  using Places = std::uint64_t;  ///< A bit for each place in the ball.
  static constexpr std::size_t room = 64;
  static constexpr Byte taken = room;

  Places shortest_odd_cycles(Vertex centre);
  void reach(Vertex v, Places path);

  const Graph& graph_;
  Vertex radius_;
  Meter& meter_;
  Array<Byte> places_;  ///< Where each vertex last stood in the ball, so that nothing is reset.
  std::array<Vertex, room> ball_{};
  std::array<Places, room> paths_{};  ///< From each vertex back to the centre, without that.
  std::size_t size_ = 0;
  std::vector<Vertex> cluster_;
};

}  // namespace gallai::solver
