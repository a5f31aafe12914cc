#pragma once

#include <vector>

#include <gallai/core/rational.hpp>
#include <gallai/core/vertex.hpp>

namespace gallai {

/// A bound on the weight of every matching: the dual of Edmonds's linear programme.
///
/// Each edge weighs at most the potentials of its ends and the values of the blossoms that hold
/// both. A matching has at most one edge at a vertex, and at most `size / 2` inside a blossom. So
/// it weighs at most the sum of the potentials, and of each blossom's value times `size / 2`.
struct MatchingDuals {
  /// The vertices `order[first]` to `order[first + size - 1]`.
  struct Blossom {
    Vertex first = 0;
    Vertex size = 0;
    Rational value;
  };

  std::vector<Rational> potentials;  ///< Of each vertex.
  std::vector<Vertex> order;
  std::vector<Blossom> blossoms;
};

/// A bound on the cost of every cover: edges pay for their ends. No vertex is paid more than it
/// costs, and a cover has an end of each edge, so it costs at least the sum of the payments.
struct EdgePayment {
  Edge edge{};
  Rational amount;
};

}  // namespace gallai
