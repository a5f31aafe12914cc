// The moves that explanations of geography recommend, against the plain minimax.

#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/proofs/check/matching.hpp>

namespace gallai::claims {
namespace {

using brute::VertexGeography;

struct Explainer {
  decltype(&solve_geography) solve = solve_geography;
};

bool joins(std::span<const Edge> matching, Vertex u, Vertex v) {
  return std::ranges::count(matching, Edge{std::min(u, v), std::max(u, v)}) == 1;
}

/// Whether the path leads from an exposed vertex to the start, with every second edge matched.
bool alternates(const Graph& graph, std::span<const Edge> matching, const ExplainedStart& start) {
  const std::vector<Vertex>& path = start.path;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const bool is_matched = joins(matching, path[i - 1], path[i]);
    if (!graph.has_edge(path[i - 1], path[i]) || is_matched != (i % 2 == 0)) return false;
  }
  const auto covers_first = [&](Edge edge) { return edge.u == path[0] || edge.v == path[0]; };
  return path.size() % 2 == 1 && path.back() == start.start &&
         std::set(path.begin(), path.end()).size() == path.size() &&
         std::ranges::none_of(matching, covers_first);
}

/// The sample game must be legal and whole, and each move of its winner be matched and win.
void require_won_game(const VertexGeography& game, brute::Minimax<VertexGeography>& minimax,
                      const ExplainedStart& explained) {
  const Vertex start = explained.start;
  VertexGeography::Position at = VertexGeography::start(start);
  require_at(start, minimax.outcome(at) == explained.outcome && explained.game.at(0) == start,
             "the outcome of the start is not minimax's");
  bool winners_turn = explained.outcome == Outcome::win;
  for (const Vertex next : std::span(explained.game).subspan(1)) {
    require_at(start, game.moves(at).contains(next), "the sample game breaks the rules");
    const bool by_rule = joins(explained.matching, at.token, next);
    at = VertexGeography::play(at, next);
    require_at(start, !winners_turn || (by_rule && minimax.outcome(at) == Outcome::loss),
               "a move of the winner is not matched, or does not win");
    winners_turn = !winners_turn;
  }
  require_at(start, !winners_turn && game.moves(at).empty(),
             "the sample game does not end with the loser unable to move");
}

void require_evidence(const Graph& graph, const GeographyExplanation& explanation,
                      const ExplainedStart& explained) {
  const Vertex start = explained.start;
  const MatchingCertificate& maximum = explanation.maximum;
  for (const auto* matching : {&maximum.matching, &explained.matching}) {
    const Verdict verdict = check::check_matching(graph, {*matching, maximum.barrier});
    require_at(start, verdict.accepted(), "{}", verdict.reason());
  }
  const bool loses = explained.outcome == Outcome::loss;
  const auto has_start = [&](const auto& part) { return std::ranges::count(part, start) != 0; };
  require_at(start, std::ranges::any_of(explanation.components, has_start) == loses,
             "the odd components are not the losing starts");
  const bool needs_path = loses || !explained.path.empty();
  require_at(start, !needs_path || alternates(graph, maximum.matching, explained),
             "the path does not alternate");
}

Finding geography_is_explained(const Explainer& explainer, const RawGraph& raw, Budget& budget) {
  if (raw.directed) return Finding::skip();
  const Instance instance(raw);
  const VertexGeography game(instance.graph());
  brute::Minimax minimax(game, budget);
  std::vector<std::optional<Vertex>> starts{std::nullopt};
  for (Vertex v = 0; v < raw.vertex_count; ++v) starts.emplace_back(v);

  bool has_path = false;
  for (const std::optional<Vertex> start : starts) {
    const GeographyExplanation explanation =
        explainer.solve(instance, {.start = start, .explain = true}).explanation.value();
    if (start) {
      require_at(*start, explanation.starts.at(0).start == start, "another start is explained");
    }
    for (const ExplainedStart& explained : explanation.starts) {
      require_evidence(instance.graph(), explanation, explained);
      require_won_game(game, minimax, explained);
      has_path = has_path || explained.path.size() > 1;
    }
  }
  return Finding::holds().noting("with an alternating path", has_path);
}

Claims explanation_claims(const Explainer& explainer) {
  return {claim("geography-explanation",
                "An explanation's matchings are maximum, its path alternates, and each move of the "
                "winner in its sample game wins by minimax.",
                graph_domain({.max_vertices = 12}), 300, geography_is_explained, explainer)};
}

GeographyAnswer with_unswapped_matching(const Instance& instance, const GeographyOptions& options) {
  GeographyAnswer answer = solve_geography(instance, options);
  for (ExplainedStart& start : answer.explanation->starts) {
    start.matching = answer.explanation->maximum.matching;
  }
  return answer;
}

}  // namespace

void add_explanation_claims(Catalogue& into) {
  const Topic topic(into, explanation_claims);
  topic.plant("explain-unswapped", "Has the second player keep to a matching with the start.",
              "geography-explanation", {with_unswapped_matching});
}

}  // namespace gallai::claims
