#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <gallai/core/array.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/core/graph.hpp>

namespace gallai::solver {

/// Each vertex's mate in a matching, or `no_vertex` if it is exposed.
using Mates = Array<Vertex>;

/// The three parts of the Gallai-Edmonds decomposition.
enum class Part : std::uint8_t {
  saturated,  ///< C: in every maximum matching, and with no missable neighbour.
  missable,   ///< D: missed by some maximum matching.
  barrier,    ///< A: in every maximum matching, and next to a missable vertex.
};

struct Decomposition {
  Mates mate;  ///< One maximum matching.
  Array<Part> part;
  Vertex matching_size = 0;
};

/// How to reach a maximum matching. By default the solver chooses from what the graph shows. The
/// other values force a path, so that small graphs can test what only large ones would reach. The
/// plan may change which matching is found, but never its size or the parts.
struct Plan {
  enum class Start : std::uint8_t {
    automatic,
    as_if_large,  ///< The automatic choice, without its short cut for tiny graphs.
    none,
    plain,
    backward,
    repairing,
    by_degree,
    karp_sipser,
    batched,
    folding,  ///< Karp and Sipser's two rules, for as long as either applies.
    mended,
    band,
  };

  /// Where there are odd cycles, a bipartite search runs on the double cover, and then blossoms.
  enum class Search : std::uint8_t {
    automatic,
    push_relabel,
    hopcroft_karp,
    depth_first,
    blossom_forest,
    odd_clusters,   ///< First match the graph with its triangles and pentagons merged.
    impatient,      ///< Each search hands over to the next after a few steps.
    late_blossoms,  ///< The forest of a large graph, which puts its blossoms off.
  };

  /// A sheet or a ring is solved on a copy in breadth-first order.
  enum class Layout : std::uint8_t {
    automatic,
    sheet,  ///< A mesh or a broad band, with little to peel or fold.
    ring,   ///< Long chains without a leaf.
  };

  std::string_view name = "automatic";
  Start start = Start::automatic;
  Search search = Search::automatic;
  Layout layout = Layout::automatic;
};

/// Plans that between them force every path of the solver. Each is right on every graph.
[[nodiscard]] std::span<const Plan> every_plan();

/// Finds one maximum matching, and the parts from it in one linear pass. The worst case is
/// O(m sqrt n) time on bipartite graphs and O(nm log n) on others, and the memory is O(n + m).
/// Checked by the claim `geography-equivalence`.
[[nodiscard]] Decomposition decompose(const Graph& graph, const Plan& plan = {});

/// The same, but it gives nothing if the budget's time or memory runs out or it is cancelled.
[[nodiscard]] std::optional<Decomposition> try_decompose(const Graph& graph, Budget& budget,
                                                         const Plan& plan = {});

/// The matched edges, each with `u < v`, in rising order.
[[nodiscard]] std::vector<Edge> matched_edges(const Mates& mate);

}  // namespace gallai::solver
