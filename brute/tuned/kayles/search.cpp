#include <gallai/brute/tuned/kayles/search.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include <gallai/brute/tuned/kayles/component_table.hpp>
#include <gallai/brute/tuned/sum_search.hpp>
#include <gallai/core/graph_components.hpp>

namespace gallai::brute {
namespace {

/// The components of a graph are searched apart, so that each gets the narrowest sets that fit.
class GraphSearch {
 public:
  GraphSearch(const Graph& graph, const KaylesQuery& query, Budget& budget)
      : query_(query),
        budget_(budget),
        shapes_(query.symmetry && query.table != nullptr ? *query.table : own_shapes_),
        parts_(components({graph.vertex_count(), graph.edges()})) {
    if (shapes_.bytes() > budget.memory_bytes() / 2) shapes_.clear();
    std::ranges::stable_sort(parts_, {}, [](const Component& c) { return c.vertices.size(); });
  }

  KaylesValues solve() && {
    if (parts_.empty()) {
      found_ = {Outcome::loss, 0};
    } else if (parts_.back().vertices.size() > largest_kayles_component) {
      budget_.spend();
    } else {
      find_value();
    }
    if (query_.winning_moves && found_.grundy) find_winning_moves();
    return std::move(found_);
  }

 private:
  /// Calls `ask` with the game on one component and a search of it, in the narrowest sets that fit.
  template <typename Ask>
  void search(const Component& part, Ask ask) {
    if (part.vertices.size() <= 64) return search_at_width<1>(part, ask);
    if (part.vertices.size() <= 128) return search_at_width<2>(part, ask);
    if (part.vertices.size() <= 256) return search_at_width<4>(part, ask);
    search_at_width<any_width>(part, ask);
  }

  template <std::size_t Words, typename Ask>
  void search_at_width(const Component& part, Ask ask) {
    const Graph graph(part.graph.vertex_count, part.graph.edges);
    const TunedKayles<Words> game(graph, query_.rule);
    const Filing filing{shapes_, budget_, query_.symmetry, part.vertices.front()};
    detail::SumSearch<TunedKayles<Words>, ComponentTable<Words>> sums(game, budget_, filing);
    ask(game, sums);
    found_.positions += sums.positions_searched();
  }

  /// The outcome comes first, since it may be within the budget where the value is not.
  void find_value() {
    Grundy others = 0;
    for (const Component& part : parts_) {
      std::optional<Grundy> value;
      search(part, [&](const auto& game, auto& sums) {
        if (&part == &parts_.back()) {
          const std::optional<bool> loses = sums.has_value(game.start(), others);
          if (!loses) return;
          found_.outcome = *loses ? Outcome::loss : Outcome::win;
        }
        value = found_.outcome == Outcome::loss ? others : sums.value(game.start());
      });
      if (!value) return;
      others ^= values_.emplace_back(*value);
    }
    found_.grundy = others;
  }

  /// A winning move takes one component to the nim-sum of the others.
  void find_winning_moves() {
    std::vector<Edge> winning;
    for (std::size_t i = 0; i < parts_.size() && found_.outcome == Outcome::win; ++i) {
      const std::vector<Vertex>& names = parts_[i].vertices;
      search(parts_[i], [&](const auto& game, auto& sums) {
        const auto start = game.start();
        const std::span<const Edge> legal = game.moves(start);
        for (const Edge move : std::vector(legal.begin(), legal.end())) {
          const auto wins = sums.has_value(game.play(start, move), *found_.grundy ^ values_[i]);
          if (!wins) return;
          if (*wins) winning.push_back({names[move.u], names[move.v]});
        }
      });
      if (budget_.spent()) return;
    }
    std::ranges::sort(winning);
    found_.winning_moves = std::move(winning);
  }

  KaylesQuery query_;
  Budget& budget_;
  ShapeTable own_shapes_;
  ShapeTable& shapes_;
  std::vector<Component> parts_;  // From the smallest.
  std::vector<Grundy> values_;    // Of those that are solved.
  KaylesValues found_;
};

}  // namespace

KaylesValues search_kayles(const Graph& graph, const KaylesQuery& query, Budget& budget) {
  constexpr std::size_t bytes_to_lay_out = 32;  // For each vertex and each edge.
  if (!budget.affords(bytes_to_lay_out * (graph.vertex_count() + graph.edge_count()))) return {};
  return GraphSearch(graph, query, budget).solve();
}

}  // namespace gallai::brute
