#include <gallai/proofs/check/structure.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include <gallai/core/disjoint_sets.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/proofs/check/require.hpp>

namespace gallai::check {
namespace {

std::vector<bool> membership(const Graph& graph, std::span<const Vertex> members) {
  std::vector<bool> is_member(graph.vertex_count());
  for (const Vertex v : members) is_member[v] = true;
  return is_member;
}

std::vector<Vertex> mates_in(const Graph& graph, std::span<const Edge> matching) {
  std::vector<Vertex> mate(graph.vertex_count(), no_vertex);
  for (const auto [u, v] : matching) {
    mate[u] = v;
    mate[v] = u;
  }
  return mate;
}

/// A step leads from a vertex to any neighbour of its mate. Only vertices with a rank take part.
struct Steps {
  const Graph& graph;
  std::vector<Vertex> mate;
  std::vector<Vertex> rank;

  /// Marks what steps within the root's rank lead to from it or, `backwards`, lead from to it.
  void spread(Vertex root, bool backwards, std::vector<bool>& reached) const {
    reached[root] = true;
    for (std::vector<Vertex> pending{root}; !pending.empty();) {
      const Vertex v = pending.back();
      pending.pop_back();
      for (const Vertex neighbour : graph.neighbours(backwards ? v : mate[v])) {
        const Vertex next = backwards ? mate[neighbour] : neighbour;
        if (next == no_vertex || rank[next] != rank[root] || reached[next]) continue;
        reached[next] = true;
        pending.push_back(next);
      }
    }
  }

  /// The ranks, each below the vertex count, must be the strong components in their order.
  void require_strong_components() const {
    const Vertex n = graph.vertex_count();
    std::vector<bool> has_root(n);
    std::vector<bool> from_root(n);
    std::vector<bool> to_root(n);
    for (Vertex v = 0; v < n; ++v) {
      if (rank[v] == no_vertex) continue;
      for (const Vertex next : graph.neighbours(mate[v])) {
        require(rank[next] >= rank[v], "edge {}-{} leads to an earlier block", mate[v], next);
      }
      if (!has_root[rank[v]]) {
        has_root[rank[v]] = true;
        spread(v, /*backwards=*/false, from_root);
        spread(v, /*backwards=*/true, to_root);
      }
      require(from_root[v] && to_root[v], "the block of vertex {} can be split", v);
    }
  }
};

std::vector<Vertex> sorted_union(std::span<const Vertex> first, std::span<const Vertex> last) {
  std::vector<Vertex> both(first.begin(), first.end());
  both.insert(both.end(), last.begin(), last.end());
  std::ranges::sort(both);
  return both;
}

void require_two_sides(const Graph& graph, const BlockForm& form) {
  std::vector<Vertex> all(graph.vertex_count());
  std::iota(all.begin(), all.end(), Vertex{0});
  require(sorted_union(form.rows, form.columns) == all,
          "the rows and columns do not list each vertex once");
  const std::vector<bool> is_row = membership(graph, form.rows);
  for (const auto [u, v] : graph.edges()) {
    require(is_row[u] != is_row[v], "edge {}-{} does not join a row and a column", u, v);
  }
}

/// What is proved so far about the unmatched edges of the saturated part.
class RoleProof {
 public:
  explicit RoleProof(const Steps& steps) : steps_(steps), mate_(steps.mate) {}

  [[nodiscard]] bool ruled_out(Vertex u, Vertex v) const {
    if (steps_.rank[u] == no_vertex || steps_.rank[v] == no_vertex) return true;
    return steps_.rank[steps_.mate[u]] != steps_.rank[v] || obstructed_.contains(ordered(u, v));
  }

  /// Where no matched edge has both ends in a strong component, its cycles are alternating.
  [[nodiscard]] bool usable(Vertex u, Vertex v) const {
    if (ruled_out(u, v)) return false;
    return steps_.rank[u] != steps_.rank[v] || exchanged_.contains(ordered(u, v));
  }

  /// The list in which an edge belongs, if neither of its ends is missable.
  [[nodiscard]] std::vector<Edge>& list_for(Edge edge, EdgeRoles& roles) const {
    if (steps_.mate[edge.u] == edge.v) {
      const auto is_rival = [&](Vertex next) { return next != edge.v && usable(edge.u, next); };
      const bool has_rival = std::ranges::any_of(steps_.graph.neighbours(edge.u), is_rival);
      return has_rival ? roles.sometimes : roles.always;
    }
    if (usable(edge.u, edge.v)) return roles.sometimes;
    require(ruled_out(edge.u, edge.v), "nothing settles the role of edge {}-{}", edge.u, edge.v);
    return roles.never;
  }

  bool add_exchange(std::span<const Edge> edges, bool is_kept) {
    std::set<Vertex> ends;
    for (const auto [u, v] : edges) {
      if (!is_saturated(u) || !is_saturated(v) || !steps_.graph.has_edge(u, v)) return false;
      if (!ends.insert(u).second || !ends.insert(v).second) return false;
      exchanged_.insert(ordered(u, v));
    }
    if (!std::ranges::all_of(ends, [&](Vertex v) { return ends.contains(mate_[v]); })) return false;
    if (!is_kept) return true;
    for (const auto [u, v] : edges) {
      mate_[u] = v;
      mate_[v] = u;
    }
    return true;
  }

  bool add_obstacle(std::span<const Vertex> vertices) {
    if (!std::ranges::all_of(vertices, [&](Vertex v) { return is_saturated(v); })) return false;
    const std::set<Vertex> inside(vertices.begin(), vertices.end());
    std::set<Vertex> around;
    const std::size_t needed = odd_components(inside, around);
    for (const Vertex u : around) {
      for (const Vertex v : steps_.graph.neighbours(u)) {
        const std::size_t taken = around.contains(v) ? 2 : 1;
        if (!inside.contains(v) && needed + taken > around.size())
          obstructed_.insert(ordered(u, v));
      }
    }
    return true;
  }

 private:
  static Edge ordered(Vertex u, Vertex v) { return {std::min(u, v), std::max(u, v)}; }

  [[nodiscard]] bool is_saturated(Vertex v) const {
    return v < steps_.rank.size() && steps_.rank[v] != no_vertex;
  }

  /// Counts them, and puts their neighbours into `around`.
  std::size_t odd_components(const std::set<Vertex>& inside, std::set<Vertex>& around) const {
    std::size_t odd = 0;
    for (std::set<Vertex> unseen = inside; !unseen.empty();) {
      std::vector<Vertex> component{unseen.extract(unseen.begin()).value()};
      for (std::size_t i = 0; i < component.size(); ++i) {
        for (const Vertex next : steps_.graph.neighbours(component[i])) {
          if (ruled_out(component[i], next)) continue;
          if (!inside.contains(next)) around.insert(next);
          if (unseen.erase(next) != 0) component.push_back(next);
        }
      }
      odd += component.size() % 2;
    }
    return odd;
  }

  const Steps& steps_;
  std::vector<Vertex> mate_;  ///< After the exchanges that were kept.
  std::set<Edge> exchanged_;
  std::set<Edge> obstructed_;
};

}  // namespace

GallaiEdmonds proved_parts(const Graph& graph, const GeographyCertificate& certificate) {
  const Vertex n = graph.vertex_count();
  const Outcomes outcomes = argued_outcomes(graph, certificate);
  const auto is_missable = [&](Vertex v) { return outcomes[v] == Outcome::loss; };
  const std::vector<Vertex> mate = mates_in(graph, certificate.maximum.matching);
  DisjointSets joined(n);
  for (const auto [u, v] : graph.edges()) {
    if (is_missable(u) && is_missable(v)) joined.merge(u, v);
  }

  GallaiEdmonds parts;
  std::vector<std::size_t> place(n, n);
  for (Vertex v = 0; v < n; ++v) {
    if (mate[v] == no_vertex) parts.exposed.push_back(v);
    if (!is_missable(v)) {
      const bool in_barrier = std::ranges::any_of(graph.neighbours(v), is_missable);
      (in_barrier ? parts.barrier : parts.saturated).push_back(v);
      continue;
    }
    parts.missable.push_back(v);
    std::size_t& own = place[joined.find(v)];
    own = std::min(own, parts.components.size());
    if (own == parts.components.size()) parts.components.emplace_back();
    parts.components[own].push_back(v);
  }
  return parts;
}

Verdict check_block_form(const Graph& graph, const GallaiEdmonds& parts, const BlockForm& form) {
  return verdict_of([&] {
    require_two_sides(graph, form);
    const std::uint64_t square =
        std::accumulate(form.block_sizes.begin(), form.block_sizes.end(), std::uint64_t{0});
    require(square + form.horizontal.rows + form.vertical.rows == form.rows.size() &&
                square + form.horizontal.columns + form.vertical.columns == form.columns.size() &&
                std::ranges::count(form.block_sizes, 0) == 0,
            "the sizes of the blocks do not fit the rows and columns");
    const auto first_rows = std::span(form.rows).first(form.horizontal.rows);
    const auto first_columns = std::span(form.columns).first(form.horizontal.columns);
    require(sorted_union(first_columns, form.hall_violator()) == parts.missable &&
                sorted_union(first_rows, form.hall_neighbours()) == parts.barrier,
            "the horizontal and vertical parts are not those of the barrier");

    std::vector<Edge> diagonal;
    std::vector<Vertex> rank(graph.vertex_count(), no_vertex);
    for (Vertex block = 0; block < form.block_sizes.size(); ++block) {
      for (Vertex i = 0; i < form.block_sizes[block]; ++i) {
        const Vertex row = form.rows[form.horizontal.rows + diagonal.size()];
        const Vertex column = form.columns[form.horizontal.columns + diagonal.size()];
        require(graph.has_edge(row, column), "the diagonal has {}-{}, which is not an edge", row,
                column);
        diagonal.push_back({row, column});
        rank[column] = block;
      }
    }
    Steps{graph, mates_in(graph, diagonal), std::move(rank)}.require_strong_components();
  });
}

Verdict prove_roles(const Graph& graph, const MatchingCertificate& maximum,
                    const GallaiEdmonds& parts, const RolesCertificate& certificate,
                    EdgeRoles& proved) {
  const Vertex n = graph.vertex_count();
  return verdict_of([&] {
    require(certificate.ranks.size() == parts.saturated.size() &&
                std::ranges::all_of(certificate.ranks, [n](Vertex rank) { return rank < n; }),
            "the ranks do not fit the saturated vertices");
    Steps steps{graph, mates_in(graph, maximum.matching), std::vector<Vertex>(n, no_vertex)};
    for (std::size_t i = 0; i < parts.saturated.size(); ++i) {
      steps.rank[parts.saturated[i]] = certificate.ranks[i];
    }
    steps.require_strong_components();

    RoleProof proof(steps);
    for (std::size_t i = 0; i < certificate.exchanges.size(); ++i) {
      require(proof.add_exchange(certificate.exchanges[i], certificate.successive),
              "exchange {} cannot take the place of matched edges", i);
    }
    for (std::size_t i = 0; i < certificate.obstacles.size(); ++i) {
      require(proof.add_obstacle(certificate.obstacles[i]),
              "obstacle {} is not inside the saturated part", i);
    }

    // By the Gallai-Edmonds theorem, every edge at a missable vertex is in some maximum matching.
    const std::vector<bool> missable = membership(graph, parts.missable);
    for (const Edge edge : graph.edges()) {
      const bool at_missable = missable[edge.u] || missable[edge.v];
      (at_missable ? proved.sometimes : proof.list_for(edge, proved)).push_back(edge);
    }
  });
}

}  // namespace gallai::check
