#include <gallai/generators/delaunay.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include <gallai/generators/building.hpp>

namespace gallai::generators {
namespace {

/// Whether p is strictly inside the circle through a, b and c, which run anticlockwise.
bool in_circle(Point a, Point b, Point c, Point p) {
  const auto lifted = [p](Point q) -> __int128_t {
    return (q.x - p.x) * (q.x - p.x) + (q.y - p.y) * (q.y - p.y);
  };
  return lifted(a) * turn(p, b, c) + lifted(b) * turn(p, c, a) + lifted(c) * turn(p, a, b) > 0;
}

/// Bowyer and Watson's method: a new point replaces the triangles whose circles hold it by a fan.
/// Each edge of the hull has an outer triangle, with a corner at infinity.
class Triangulation {
 public:
  /// The next point must not be in line with these two.
  Triangulation(std::span<const Point> points, Vertex a, Vertex b)
      : points_(points),
        infinity_(static_cast<Vertex>(points.size())),
        triangles_{{{a, b, infinity_}, {1, 1, 1}}, {{b, a, infinity_}, {0, 0, 0}}},
        fan_from_(points.size() + 1) {}

  void insert(Vertex v) {
    const std::vector<Side> rim = dig_cavity(points_[v]);
    for (const auto [from, to, beyond] : rim) {
      if (unused_.empty()) {
        unused_.push_back(triangles_.size());
        triangles_.emplace_back();
      }
      fan_from_[from] = latest_ = unused_.back();
      unused_.pop_back();
      triangles_[latest_] = {{from, to, v}, {beyond, 0, 0}};
      Triangle& outer = triangles_[beyond];
      outer.across[outer.place_of(to)] = latest_;
    }
    for (const Side& side : rim) {
      triangles_[fan_from_[side.from]].across[1] = fan_from_[side.to];
      triangles_[fan_from_[side.to]].across[2] = fan_from_[side.from];
    }
  }

  [[nodiscard]] std::vector<Edge> edges() const {
    std::vector<Edge> all;
    for (const Triangle& triangle : triangles_) {
      for (std::size_t i = 0; i < 3; ++i) {
        const auto [u, v] = triangle.side(i);
        if (u < v && v != infinity_) all.push_back({u, v});
      }
    }
    return all;
  }

 private:
  struct Triangle {
    std::array<Vertex, 3> corners;      ///< Anticlockwise.
    std::array<std::size_t, 3> across;  ///< The triangle beyond the side that leaves each corner.
    bool dug = false;

    [[nodiscard]] Edge side(std::size_t i) const { return {corners[i % 3], corners[(i + 1) % 3]}; }
    [[nodiscard]] std::size_t place_of(Vertex v) const {
      return static_cast<std::size_t>(std::ranges::find(corners, v) - corners.begin());
    }
  };

  struct Side {
    Vertex from;
    Vertex to;
    std::size_t beyond;
  };

  /// The circle of an outer triangle is the half-plane beyond its edge, with that edge itself.
  [[nodiscard]] bool encircles(const Triangle& triangle, Point p) const {
    const std::size_t far = triangle.place_of(infinity_);
    const auto [u, v] = triangle.side(far + 1);
    const Point a = points_[u];
    const Point b = points_[v];
    if (far == 3) return in_circle(a, b, points_[triangle.corners[0]], p);
    return turn(a, b, p) != 0 ? turn(a, b, p) > 0 : (a < p) == (p < b);
  }

  /// Walks towards p from the triangle that was made last.
  [[nodiscard]] std::size_t first_encircling(Point p) const {
    std::size_t at = latest_;
    while (!encircles(triangles_[at], p)) {
      const Triangle& triangle = triangles_[at];
      const std::size_t far = triangle.place_of(infinity_);
      std::size_t i = (far + 1) % 3;
      while (far == 3 && turn(points_[triangle.side(i).u], points_[triangle.side(i).v], p) >= 0) {
        i = (i + 1) % 3;
      }
      at = triangle.across[i];
    }
    return at;
  }

  std::vector<Side> dig_cavity(Point p) {
    std::vector<Side> rim;
    unused_.assign(1, first_encircling(p));
    triangles_[unused_[0]].dug = true;
    for (std::size_t head = 0; head < unused_.size(); ++head) {
      const Triangle& triangle = triangles_[unused_[head]];
      for (std::size_t i = 0; i < 3; ++i) {
        Triangle& next = triangles_[triangle.across[i]];
        if (next.dug) continue;
        next.dug = encircles(next, p);
        if (next.dug) {
          unused_.push_back(triangle.across[i]);
        } else {
          rim.push_back({triangle.side(i).u, triangle.side(i).v, triangle.across[i]});
        }
      }
    }
    return rim;
  }

  std::span<const Point> points_;
  Vertex infinity_;
  std::vector<Triangle> triangles_;
  std::vector<std::size_t> fan_from_;  // The newest triangle whose first corner is this vertex.
  std::vector<std::size_t> unused_;
  std::size_t latest_ = 0;
};

/// Up one strip and down the next, so that each point is near the one before.
std::vector<Vertex> snake_order(std::span<const Point> points) {
  std::vector<Vertex> order(points.size());
  std::iota(order.begin(), order.end(), Vertex{0});
  std::ranges::sort(order, {}, [&](Vertex v) { return points[v]; });
  const auto strip = static_cast<std::size_t>(2 * std::sqrt(static_cast<double>(order.size()))) + 1;
  for (std::size_t begin = 0; begin < order.size(); begin += strip) {
    const std::int64_t sign = begin / strip % 2 == 0 ? 1 : -1;
    std::ranges::sort(std::span(order).subspan(begin, std::min(strip, order.size() - begin)), {},
                      [&](Vertex v) { return std::pair(sign * points[v].y, points[v].x); });
  }
  return order;
}

}  // namespace

std::vector<Edge> delaunay_edges(std::span<const Point> points) {
  if (points.size() < 2) return {};
  std::vector<Vertex> order = snake_order(points);
  const auto third = std::ranges::find_if(
      order, [&](Vertex v) { return turn(points[order[0]], points[order[1]], points[v]) != 0; });
  std::vector<Edge> edges;
  if (third == order.end()) {
    std::ranges::sort(order, {}, [&](Vertex v) { return points[v]; });
    for (std::size_t i = 1; i < order.size(); ++i) edges.push_back({order[i - 1], order[i]});
    put_lesser_ends_first(edges);
  } else {
    std::iter_swap(order.begin() + 2, third);
    Triangulation triangulation(points, order[0], order[1]);
    for (const Vertex v : std::span(order).subspan(2)) triangulation.insert(v);
    edges = triangulation.edges();
  }
  std::ranges::sort(edges);
  return edges;
}

RawGraph delaunay(Vertex vertices, Random& random) {
  constexpr std::uint64_t side = 1U << 24U;
  RawGraph graph = empty_graph(vertices, 3 * std::uint64_t{vertices});
  std::vector<Point> points;
  for (const std::uint64_t cell : distinct_below(side * side, vertices, random)) {
    points.push_back(
        {static_cast<std::int64_t>(cell / side), static_cast<std::int64_t>(cell % side)});
  }
  graph.edges = delaunay_edges(points);
  return graph;
}

}  // namespace gallai::generators
