#pragma once

#include <cstddef>
#include <span>

#include <gallai/solver/matching/support/partial_matching.hpp>

namespace gallai::solver {

/// A bipartite matching problem, in which bidders want goods that are their neighbours.
///
/// In a bipartite core these are the two sides, which share one table of mates. In the double cover
/// of any core each vertex is a bidder and a good, and there are two tables.
struct Auction {
  std::span<Vertex> good_of;
  std::span<Vertex> owner_of;
  Array<Vertex> barred;   ///< No search enters these, as bidders or as goods.
  Array<Vertex> bidders;  ///< Those that have no good and may yet get one.
  Array<Vertex> unsold;
  Array<Vertex> unservable;  ///< The bidders that had no augmenting path, and so never will.

  [[nodiscard]] bool is_over() const { return bidders.empty() || unsold.empty(); }

  void drop_sold() {
    std::erase_if(unsold, [this](Vertex good) { return owner_of[good] != no_vertex; });
  }
};

/// Serves as many bidders as can be served, by push-relabel with double pushes. Each of its
/// `rounds` is a global relabelling and the pushes that follow it, and takes linear time. Hopcroft
/// and Karp's phases, which are slower on every family known here, then take over to keep to O(m
/// sqrt n).
void serve_all(const Graph& graph, Auction& auction, std::size_t rounds, Meter& meter);

}  // namespace gallai::solver
