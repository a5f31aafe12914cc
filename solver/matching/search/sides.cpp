#include <gallai/solver/matching/search/sides.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include <gallai/solver/matching/search/auction.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

enum class Colour : std::uint8_t { none, left, right, peeled, given_up };

/// Two-colours the components of the core that have a root.
class Colouring {
 public:
  Colouring(const Graph& graph, const PartialMatching& matching, Meter& meter)
      : graph_(graph),
        matching_(matching),
        meter_(meter),
        colours_(graph.vertex_count(), Colour::none),
        queue_(graph.vertex_count()) {
    for (const auto [leaf, v] : matching.peeled) colours_[v] = Colour::peeled;
  }

  RootSides run() && {
    sides_.unsided.reserve(matching_.roots.size());
    for (const Vertex v : matching_.roots) {
      if (colours_[v] == Colour::none && failures_ < most_failures) colour_from(v);
      (colours_[v] == Colour::left    ? sides_.more
       : colours_[v] == Colour::right ? sides_.fewer
                                      : sides_.unsided)
          .push_back(v);
    }
    return std::move(sides_);
  }

 private:
  /// A graph with odd cycles all over is not worth a search from every root.
  static constexpr std::size_t most_failures = 4;

  /// A component may have a few arcs within a side, but at most one for every few vertices.
  static constexpr std::size_t most_clashes = 32;
  static constexpr std::size_t vertices_per_clash = 4;

  /// A graph with odd cycles all over shows `most_clashes` well within so many vertices.
  static constexpr std::size_t long_way = 1024;

  void colour_from(Vertex root) {
    colours_[root] = Colour::left;
    queue_.clear();
    queue_.push(root);
    clashes_.clear();
    std::size_t most_rows = 1;  // A few long rows may show all the clashes that it takes.
    for (Colour own = Colour::left, other = Colour::right; !queue_.empty(); std::swap(own, other)) {
      for (auto level = queue_.take(); !level.empty() && clashes_.size() <= most_clashes;) {
        const std::span<const Vertex> piece = level.first(std::min(level.size(), most_rows));
        paint_neighbours(piece, own, other);
        level = level.subspan(piece.size());
        most_rows = std::min(2 * most_rows, piece_size);
      }
    }
    const auto is_given_up = [&](Vertex v) { return colours_[v] == Colour::given_up; };
    const bool failed =
        clashes_.size() > most_clashes || std::ranges::any_of(clashes_, is_given_up);
    if (failed && failures_++ == 0) note_failure();
    if (failed || clashes_.size() > queue_.all().size() / vertices_per_clash) {
      for (const Vertex v : queue_.all()) colours_[v] = Colour::given_up;
      return;
    }
    for (const Vertex clash : clashes_) {
      for (const Vertex v : {clash, matching_.mate[clash]}) {
        if (v == no_vertex) continue;
        colours_[v] = Colour::given_up;
        sides_.set_aside.push_back(v);
      }
    }
  }

  void note_failure() {
    sides_.has_few_odd_cycles = queue_.all().size() >= long_way;
    const auto first = std::span(clashes_).first(std::min(clashes_.size(), most_clashes));
    const std::set<Vertex> distinct(first.begin(), first.end());
    sides_.clashes.assign(distinct.begin(), distinct.end());
  }

  void paint_neighbours(std::span<const Vertex> piece, Colour own, Colour other) {
    const auto paint = [&](Vertex /*v*/, Vertex next) {
      const Colour old = colours_[next];
      if (old == own || old == Colour::given_up) clashes_.push_back(next);
      colours_[next] = old == Colour::none ? other : old;
      queue_.push_if(old == Colour::none, next);
    };
    meter_.count(for_each_arc(graph_, piece, colours_.data(), equals(other), paint));
  }

  const Graph& graph_;
  const PartialMatching& matching_;
  Meter& meter_;
  Array<Colour> colours_;
  Worklist<Vertex> queue_;
  std::vector<Vertex> clashes_;  ///< The heads of the arcs within a side.
  std::size_t failures_ = 0;
  RootSides sides_;
};

/// Whether the first half of all arcs point to `split` or past it. Ids are below 2^31, so the top
/// bit of a difference tells.
bool is_split(const Graph& graph, Vertex split) {
  constexpr std::size_t lanes = 16;  // Each has its own result, so that none waits for another.
  std::array<Vertex, lanes> differences{};
  std::span<const Vertex> rest = graph.targets().first(graph.edge_count());
  for (; rest.size() >= lanes; rest = rest.subspan(lanes)) {
    for (std::size_t k = 0; k < lanes; ++k) differences[k] |= rest[k] - split;
  }
  for (const Vertex next : rest) differences[0] |= next - split;
  return std::ranges::max(differences) >> 31U == 0;
}

/// Takes the roots. In a wide matrix nearly all are on one side, and those are not copied.
RootSides split_at(Vertex split, Array<Vertex>& roots) {
  Vertex left = 0;
  for (const Vertex v : roots) left += v < split ? 1 : 0;
  RootSides sides{.more = std::move(roots), .split = split};
  if (left == 0 || left == sides.more.size()) return sides;
  std::erase_if(sides.more, [&, left_has_fewer = left <= sides.more.size() / 2](Vertex v) {
    if ((v < split) == left_has_fewer) sides.fewer.push_back(v);
    return (v < split) == left_has_fewer;
  });
  return sides;
}

/// The core touches peeled pairs only at their second vertex.
Array<Vertex> barred(const PartialMatching& matching, std::span<const Vertex> set_aside) {
  Array<Vertex> all(matching.peeled.size());
  std::ranges::transform(matching.peeled, all.begin(), &Edge::v);
  all.insert(all.end(), set_aside.begin(), set_aside.end());
  return all;
}

/// `next` splits the vertices into paths and cycles. Pairs them off along each, and returns those
/// that are left over. Most pairs point at each other, and stay as they are.
Array<Vertex> pair_off(std::span<const Vertex> next, std::span<const Vertex> path_starts,
                       Mates& mate) {
  mate.resize(next.size());
  for (Vertex v = 0; v < next.size(); ++v) {
    mate[v] = next[v] != no_vertex && next[next[v]] == v ? next[v] : no_vertex;
  }
  Array<Vertex> left_over;
  const auto walk = [&](Vertex v) {
    for (; v != no_vertex && mate[v] == no_vertex; v = next[next[v]]) {
      if (next[v] == no_vertex || mate[next[v]] != no_vertex) {
        mate[v] = v;
        return left_over.push_back(v);
      }
      mate[v] = next[v];
      mate[next[v]] = v;
    }
  };
  for (const Vertex v : path_starts) walk(v);
  for (Vertex v = 0; v < next.size(); ++v) {
    if (next[v] != no_vertex) walk(v);
  }
  for (const Vertex v : left_over) mate[v] = no_vertex;
  return left_over;
}

}  // namespace

std::optional<Vertex> apparent_split(const Graph& graph) {
  constexpr std::size_t samples = 8;
  const std::size_t edges = graph.edge_count();
  const auto half = std::ranges::lower_bound(graph.offsets(), edges);
  if (*half != edges) return std::nullopt;
  const auto split = static_cast<Vertex>(half - graph.offsets().begin());
  for (std::size_t i = 0; i < edges; i += edges / samples + 1) {
    if (graph.targets()[i] < split) return std::nullopt;
  }
  return split;
}

RootSides split_roots(const Graph& graph, PartialMatching& matching, Meter& meter) {
  const std::optional<Vertex> split = apparent_split(graph);
  RootSides sides = split && is_split(graph, *split) ? split_at(*split, matching.roots)
                                                     : Colouring(graph, matching, meter).run();
  if (sides.fewer.size() > sides.more.size()) std::swap(sides.fewer, sides.more);
  return sides;
}

void match_sides(const Graph& graph, PartialMatching& matching, RootSides& sides,
                 std::size_t rounds, Meter& meter) {
  Auction auction{matching.mate, matching.mate, barred(matching, sides.set_aside),
                  std::move(sides.fewer), std::move(sides.more)};
  serve_all(graph, auction, rounds, meter);
  sides.fewer = std::move(auction.unservable);
  sides.fewer.insert(sides.fewer.end(), auction.bidders.begin(), auction.bidders.end());
  sides.more = std::move(auction.unsold);
}

Array<Vertex> match_double_cover(const Graph& graph, PartialMatching& matching, std::size_t rounds,
                                 Meter& meter) {
  Mates good_of = matching.mate;
  Mates owner_of = matching.mate;
  Auction auction{good_of, owner_of, barred(matching, {}), matching.roots, matching.roots};
  serve_all(graph, auction, rounds, meter);

  Mates rounded;
  Array<Vertex> roots = pair_off(good_of, auction.unsold, rounded);
  Array<Vertex> on_odd_cycles = roots;
  std::erase_if(on_odd_cycles, [&](Vertex v) { return good_of[v] == no_vertex; });
  if (roots.size() < matching.roots.size()) {
    matching.mate = std::move(rounded);
    matching.roots = std::move(roots);
  }
  return on_odd_cycles;
}

}  // namespace gallai::solver
