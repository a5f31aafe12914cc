#include <gallai/generators/delaunay.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <numeric>
#include <utility>

#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>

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
        rings_(infinity_ + 1),
        latest_{a, b} {
    rings_[a] = {b, infinity_};
    rings_[b] = {a, infinity_};
    rings_[infinity_] = {a, b};
  }

  /// The cavity grows from one triangle, and its sides are passed anticlockwise.
  [[gnu::flatten]] void insert(Vertex v) {
    constexpr std::size_t usual_degree = 8;
    rings_[v].reserve(usual_degree);
    const auto [a, b, c] = first_encircling(points_[v]);
    for (sides_ = {{c, a}, {b, c}, {a, b}}; !sides_.empty();) {
      const auto [from, to] = latest_ = sides_.back();
      sides_.pop_back();
      const Vertex beyond = left_of({to, from})[2];
      if (encircles({to, from, beyond}, points_[v])) {
        rings_[from].erase(std::ranges::find(rings_[from], to));
        rings_[to].erase(std::ranges::find(rings_[to], from));
        sides_.push_back({beyond, to});
        sides_.push_back({from, beyond});
      } else {
        rings_[v].push_back(from);
        rings_[from].insert(std::ranges::find(rings_[from], to) + 1, v);
      }
    }
  }

  /// In ascending order.
  [[nodiscard]] std::vector<Edge> edges() && {
    std::vector<Edge> all;
    for (Vertex u = 0; u < infinity_; ++u) {
      std::ranges::sort(rings_[u]);
      for (const Vertex v : rings_[u]) {
        if (u < v && v != infinity_) all.push_back({u, v});
      }
    }
    return all;
  }

 private:
  using Triangle = std::array<Vertex, 3>;  ///< Anticlockwise.

  [[nodiscard]] Triangle left_of(Edge side) const {
    const std::vector<Vertex>& ring = rings_[side.u];
    if (ring.back() == side.v) return {side.u, side.v, ring.front()};
    return {side.u, side.v, *std::next(std::ranges::find(ring, side.v))};
  }

  /// The same triangle, with infinity first if it is an outer one.
  [[nodiscard]] Triangle far_corner_first(Triangle corners) const {
    if (corners[1] == infinity_) return {corners[1], corners[2], corners[0]};
    return corners[2] == infinity_ ? Triangle{corners[2], corners[0], corners[1]} : corners;
  }

  /// The circle of an outer triangle is the half-plane beyond its edge, with that edge itself.
  [[nodiscard]] bool encircles(Triangle triangle, Point p) const {
    const auto [far, u, v] = far_corner_first(triangle);
    const Point a = points_[u];
    const Point b = points_[v];
    if (far != infinity_) return in_circle(a, b, points_[far], p);
    return turn(a, b, p) != 0 ? turn(a, b, p) > 0 : (a < p) == (p < b);
  }

  /// Walks towards p from the triangle that was made last.
  [[nodiscard]] Triangle first_encircling(Point p) const {
    Triangle at = left_of(latest_);
    while (!encircles(at, p)) {
      at = far_corner_first(at);
      while (at[0] != infinity_ && turn(points_[at[1]], points_[at[2]], p) >= 0) {
        at = {at[1], at[2], at[0]};
      }
      at = left_of({at[2], at[1]});
    }
    return at;
  }

  std::span<const Point> points_;
  Vertex infinity_;
  std::vector<std::vector<Vertex>> rings_;  // Each vertex's neighbours, anticlockwise.
  std::vector<Edge> sides_;                 // Of the cavity, that are yet to be passed.
  Edge latest_;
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
  if (third == order.end()) {
    std::ranges::sort(order, {}, [&](Vertex v) { return points[v]; });
    RawGraph line = path(static_cast<Vertex>(order.size()));
    relabel(line, order);
    simplify(line);
    return line.edges;
  }
  std::iter_swap(order.begin() + 2, third);
  Triangulation triangulation(points, order[0], order[1]);
  for (const Vertex v : std::span(order).subspan(2)) triangulation.insert(v);
  return std::move(triangulation).edges();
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
