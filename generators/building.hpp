#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <gallai/core/array.hpp>
#include <gallai/core/random.hpp>
#include <gallai/core/raw_graph.hpp>

/// What the families are built with.
namespace gallai::generators {

/// Vertices numbered from 1, with room for `edges`. Throws InputError if gallai cannot hold that.
[[nodiscard]] RawGraph empty_graph(std::uint64_t vertices, std::uint64_t edges = 0);

/// The same with two declared sides. The right side's vertices are `left + 0`, `left + 1` and on.
[[nodiscard]] RawGraph empty_bipartite(std::uint64_t left, std::uint64_t right,
                                       std::uint64_t edges = 0);

/// `count` distinct numbers below `bound`, rising. Every choice is equally likely.
[[nodiscard]] std::vector<std::uint64_t> distinct_below(std::uint64_t bound, std::uint64_t count,
                                                        Random& random);

/// How many of `trials` succeed, each with this probability. Takes time in the answer.
[[nodiscard]] std::uint64_t successes(std::uint64_t trials, double probability, Random& random);

void put_lesser_ends_first(std::span<Edge> edges);

/// Drops loops and repeated edges, and sorts the rest, each with `u < v`.
void simplify(RawGraph& graph);

/// Gives each vertex v the label `label[v]`.
void relabel(RawGraph& graph, std::span<const Vertex> label);

/// Permutes the labels (within each side, if there are sides), the order of the edges and, where it
/// means nothing, the order of their ends. A grid's cells become numbers. Returns each new label.
Array<Vertex> shuffle(RawGraph& graph, Random& random);

/// The labels of `shuffle` and another order of the edges, for a reader to whom the order of an
/// edge's ends means nothing. On a small graph it draws a third as many random numbers.
void shuffle_simple(RawGraph& graph, Random& random);

/// Relabels a bipartite graph so that it declares two sides, each in the old order, with every
/// edge from left to right. Returns false, and changes nothing, if the graph has an odd cycle.
bool declare_sides(RawGraph& graph);

/// The graph, renumbered by colour refinement so that isomorphic graphs come out the same. It never
/// backtracks, so highly regular graphs, such as some strongly regular ones, may not. O(n^2 m).
[[nodiscard]] RawGraph with_usual_labels(const RawGraph& graph);

/// A bipartite graph in the making, whose sides each count from 0.
class Sides {
 public:
  Sides(std::uint64_t left, std::uint64_t right, double edges)
      : graph_(empty_bipartite(left, right, static_cast<std::uint64_t>(std::min(edges, 1e18)))),
        left_(left) {}

  void join(std::uint64_t left, std::uint64_t right) {
    graph_.edges.push_back({static_cast<Vertex>(left), static_cast<Vertex>(left_ + right)});
  }

  RawGraph finish() {
    simplify(graph_);
    return std::move(graph_);
  }

 private:
  RawGraph graph_;
  std::uint64_t left_;
};

/// A count of edges for `Sides`, which cannot overflow.
[[nodiscard]] inline double product(std::uint64_t a, std::uint64_t b) {
  return static_cast<double>(a) * static_cast<double>(b);
}

}  // namespace gallai::generators
