#include <gallai/brute/tuned/geography/search.hpp>

#include <algorithm>
#include <utility>

#include <gallai/brute/tuned/geography/game.hpp>
#include <gallai/brute/tuned/grundy.hpp>
#include <gallai/brute/tuned/search.hpp>
#include <gallai/core/graph_components.hpp>

namespace gallai::brute {
namespace {

/// The tuned game, with the caller's test for its zeros.
template <std::size_t Words>
class AdvisedGeography : public TunedGeography<Words> {
 public:
  using Position = typename TunedGeography<Words>::Position;

  AdvisedGeography(const Board& board, const ZeroTest& is_zero, Budget& budget)
      : TunedGeography<Words>(board, Goal::grundy_value),
        board_(board),
        is_zero_(is_zero),
        budget_(budget) {}

  [[nodiscard]] Bounds bounds(const Position& at) const {
    if (!is_zero_) return {};
    edges_.clear();
    const auto add_edges = [&](Vertex v, Vertex below) {
      for (const Board::Exit exit : board_.exits(v)) {
        if (exit.to < below && at.live.contains(exit.to)) edges_.push_back({v, exit.to});
      }
    };
    add_edges(at.token, no_vertex);
    at.live.for_each([&](Vertex v) { add_edges(v, v); });
    if (budget_.tick(edges_.size())) return {};
    const bool loses = is_zero_(Graph(board_.vertex_count, edges_), at.token);
    return Bounds::exactly(loses ? Outcome::loss : Outcome::win);
  }

 private:
  const Board& board_;
  const ZeroTest& is_zero_;
  Budget& budget_;
  mutable std::vector<Edge> edges_;
};

GeographyValues all_open(Vertex vertices, const GeographyQuery& query) {
  const Vertex starts = query.start ? 1 : vertices;
  return {Outcomes(starts, Outcome::unknown), GrundyValues(query.grundy ? starts : 0), {}};
}

template <typename G, typename AnySearch>
GeographyValues find_outcomes(const Board& board, const G& game, AnySearch& search,
                              const GeographyQuery& query, const Budget& budget) {
  GeographyValues values = all_open(board.vertex_count, query);
  for (Vertex i = 0; i < values.outcomes.size() && !budget.spent(); ++i) {
    values.outcomes[i] = search.outcome(game.start(query.start.value_or(i)));
  }
  if (!query.start || values.outcomes.front() == Outcome::unknown) return values;
  std::vector<Vertex> winning;
  Vertex tried = no_vertex;
  for (const Board::Exit move : board.exits(*query.start)) {
    if (values.outcomes.front() == Outcome::loss) break;
    if (move.to == std::exchange(tried, move.to)) continue;
    const Outcome for_opponent = search.outcome(game.opening(*query.start, move));
    if (for_opponent == Outcome::unknown) return values;
    if (for_opponent == Outcome::loss) winning.push_back(move.to);
  }
  values.winning_moves = std::move(winning);
  return values;
}

template <std::size_t Words>
GeographyValues search_at_width(const Board& board, const GeographyQuery& query, Budget& budget) {
  if (!query.grundy) {
    const TunedGeography<Words> game(
        board, query.variant.misere ? Goal::misere_outcome : Goal::normal_outcome);
    Search search(game, budget);
    return find_outcomes(board, game, search, query, budget);
  }
  const AdvisedGeography<Words> game(board, query.zero_test, budget);
  GrundySearch search(game, budget);
  GeographyValues values = find_outcomes(board, game, search, query, budget);
  for (Vertex i = 0; i < values.grundy.size(); ++i) {
    if (values.outcomes[i] == Outcome::loss) {
      values.grundy[i] = 0;
    } else if (!budget.spent()) {
      values.grundy[i] = search.value(game.start(query.start.value_or(i)));
    }
  }
  return values;
}

GeographyValues search_board(const RawGraph& graph, const GeographyQuery& query, Budget& budget) {
  const Board board{graph, query.variant.rule == GeographyRule::edge};
  if (board.item_count <= 64) return search_at_width<1>(board, query, budget);
  if (board.item_count <= 128) return search_at_width<2>(board, query, budget);
  if (board.item_count <= 256) return search_at_width<4>(board, query, budget);
  return search_at_width<any_width>(board, query, budget);
}

GeographyValues search_one_component(const RawGraph& graph, GeographyQuery query, Budget& budget) {
  for (const Component& component : components(graph)) {
    const auto found = std::ranges::find(component.vertices, *query.start);
    if (found == component.vertices.end()) continue;
    query.start = static_cast<Vertex>(found - component.vertices.begin());
    GeographyValues values = search_board(component.graph, query, budget);
    if (values.winning_moves) {
      for (Vertex& move : *values.winning_moves) move = component.vertices[move];
    }
    return values;
  }
  return all_open(graph.vertex_count, query);
}

/// The small components come first, so that a limit leaves few starts open.
GeographyValues search_every_component(const RawGraph& graph, const GeographyQuery& query,
                                       Budget& budget) {
  GeographyValues all = all_open(graph.vertex_count, query);
  std::vector<Component> parts = components(graph);
  std::ranges::stable_sort(parts, {}, [](const Component& c) { return c.graph.edges.size(); });
  for (const Component& component : parts) {
    if (budget.tick()) break;
    const GeographyValues values = search_board(component.graph, query, budget);
    for (Vertex v = 0; v < component.vertices.size(); ++v) {
      all.outcomes[component.vertices[v]] = values.outcomes[v];
      if (query.grundy) all.grundy[component.vertices[v]] = values.grundy[v];
    }
  }
  return all;
}

}  // namespace

GeographyValues search_geography(const RawGraph& graph, const GeographyQuery& query,
                                 Budget& budget) {
  constexpr std::size_t bytes_to_lay_out = 32;  // For each vertex and each edge.
  if (!budget.affords(bytes_to_lay_out * (graph.vertex_count + graph.edges.size())))
    return all_open(graph.vertex_count, query);
  const RawGraph played = playable(
      {graph.vertex_count, graph.edges, {}, graph.directed, graph.multigraph}, query.variant.rule);
  constexpr Vertex too_few_to_split = 16;
  if (played.vertex_count <= too_few_to_split) return search_board(played, query, budget);
  return query.start ? search_one_component(played, query, budget)
                     : search_every_component(played, query, budget);
}

}  // namespace gallai::brute
