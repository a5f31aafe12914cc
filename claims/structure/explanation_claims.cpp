// The moves that explanations recommend, against the plain minimax.

#include <algorithm>
#include <numeric>
#include <set>
#include <span>
#include <vector>

#include <fmt/ranges.h>

#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/plain/nim.hpp>
#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/catalogue.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/nim.hpp>
#include <gallai/proofs/check/matching.hpp>

namespace gallai::claims {
namespace {

using brute::VertexGeography;

struct Explainer {
  std::function<decltype(solve_geography)> geography = solve_geography;
  std::function<decltype(solve_nim)> nim = solve_nim;
};

bool joins(std::span<const Edge> matching, Vertex u, Vertex v) {
  return std::ranges::count(matching, Edge{std::min(u, v), std::max(u, v)}) == 1;
}

Verdict path_alternates(const Graph& graph, std::span<const Edge> matching,
                        const ExplainedStart& explained) {
  const std::vector<Vertex>& path = explained.path;
  if (explained.outcome == Outcome::win && path.empty()) return Verdict::accept();
  const auto covers_first = [&](Edge edge) { return edge.u == path[0] || edge.v == path[0]; };
  bool alternates = path.size() % 2 == 1 && path.back() == explained.start &&
                    std::set(path.begin(), path.end()).size() == path.size() &&
                    std::ranges::none_of(matching, covers_first);
  for (std::size_t i = 1; alternates && i < path.size(); ++i) {
    alternates = graph.has_edge(path[i - 1], path[i]) &&
                 joins(matching, path[i - 1], path[i]) == (i % 2 == 0);
  }
  return alternates ? Verdict::accept() : Verdict::reject("the path does not alternate");
}

/// Whether the sample game is legal and whole, and each move of its winner is matched and wins.
Verdict game_is_won(const VertexGeography& game, brute::Minimax<VertexGeography>& minimax,
                    const ExplainedStart& explained) {
  VertexGeography::Position at = VertexGeography::start(explained.start);
  if (minimax.outcome(at) != explained.outcome || explained.game.at(0) != explained.start) {
    return Verdict::reject("the outcome of the start is not minimax's");
  }
  bool winners_turn = explained.outcome == Outcome::win;
  for (const Vertex next : std::span(explained.game).subspan(1)) {
    if (!game.moves(at).contains(next)) return Verdict::reject("the sample game breaks the rules");
    const bool by_rule = joins(explained.matching, at.token, next);
    at = VertexGeography::play(at, next);
    if (winners_turn && (!by_rule || minimax.outcome(at) != Outcome::loss)) {
      return Verdict::reject("a move of the winner is not matched, or does not win");
    }
    winners_turn = !winners_turn;
  }
  if (!winners_turn && game.moves(at).empty()) return Verdict::accept();
  return Verdict::reject("the sample game does not end with the loser unable to move");
}

Verdict start_is_explained(const Graph& graph, const GeographyExplanation& explanation,
                           const ExplainedStart& explained, const VertexGeography& game,
                           brute::Minimax<VertexGeography>& minimax) {
  const MatchingCertificate& maximum = explanation.maximum;
  for (const auto* matching : {&maximum.matching, &explained.matching}) {
    if (Verdict step = check::check_matching(graph, {*matching, maximum.barrier}); !step)
      return step;
  }
  const auto has_start = [&](const std::vector<Vertex>& component) {
    return std::ranges::count(component, explained.start) != 0;
  };
  if (std::ranges::any_of(explanation.components, has_start) !=
      (explained.outcome == Outcome::loss)) {
    return Verdict::reject("the odd components are not the losing starts");
  }
  if (Verdict step = path_alternates(graph, maximum.matching, explained); !step) return step;
  return game_is_won(game, minimax, explained);
}

Finding geography_is_explained(const Explainer& explainer, const RawGraph& raw, Budget& budget) {
  if (raw.directed) return Finding::skip();
  const Instance instance(raw);
  const Graph& graph = instance.graph();
  const VertexGeography game(graph);
  brute::Minimax minimax(game, budget);
  std::vector<std::optional<Vertex>> starts{std::nullopt};
  for (Vertex v = 0; v < graph.vertex_count(); ++v) starts.emplace_back(v);

  bool has_path = false;
  for (const std::optional<Vertex> start : starts) {
    const GeographyExplanation explanation =
        explainer.geography(instance, {.start = start, .explain = true}).explanation.value();
    if (start && explanation.starts.at(0).start != start) {
      return Finding::fails("another start is explained", start);
    }
    for (const ExplainedStart& explained : explanation.starts) {
      const Verdict verdict = start_is_explained(graph, explanation, explained, game, minimax);
      if (!verdict) return Finding::fails(verdict.reason(), explained.start);
      has_path = has_path || explained.path.size() > 1;
    }
  }
  return Finding::holds().noting("with an alternating path", has_path);
}

using SmallPiles = brute::Nim::Position;

SmallPiles as_small(const Piles& piles) {
  SmallPiles small;
  for (const mpz_class& pile : piles) small.push_back(static_cast<std::uint32_t>(pile.get_ui()));
  return small;
}

Verdict replies_win(const brute::Nim& game, const NimReplies& listed, Budget& budget) {
  brute::Minimax minimax(game, budget);
  std::multiset<SmallPiles> answered;
  for (const auto& [move, reply] : listed.replies) {
    const Piles next = move.applied_to(listed.position);
    const std::vector<SmallPiles> legal = game.moves(as_small(next));
    answered.insert(as_small(next));
    if (!reply && legal.empty() && game.misere) continue;
    if (!reply) return Verdict::reject("a move has no reply");
    const SmallPiles left = as_small(reply->applied_to(next));
    if (std::ranges::count(legal, left) == 0 || minimax.outcome(left) != Outcome::loss) {
      return Verdict::reject("a reply breaks the rules, or does not win");
    }
  }
  const std::vector<SmallPiles> moves = game.moves(as_small(listed.position));
  if (answered == std::multiset(moves.begin(), moves.end())) return Verdict::accept();
  return Verdict::reject("the replies are not to exactly the legal moves");
}

Finding nim_is_explained(const Explainer& explainer, const SmallPiles& piles, Budget& budget) {
  for (const bool misere : {false, true}) {
    const brute::Nim game{.merge = true, .misere = misere};
    const std::vector<SmallPiles> moves = game.moves(piles);
    if (moves.empty()) return Finding::skip();
    const NimAnswer answer = explainer.nim(
        {piles.begin(), piles.end()}, {.rules = {true, misere}, .grundy = false, .explain = true});
    const SmallPiles losing = as_small(answer.replies.value().position);
    if ((losing != piles && std::ranges::count(moves, losing) == 0) ||
        brute::Minimax(game, budget).outcome(losing) != Outcome::loss) {
      return Finding::fails("the replies are not for this position or a winning move from it");
    }
    if (Verdict verdict = replies_win(game, *answer.replies, budget); !verdict) return verdict;
  }
  return Finding::holds();
}

Domain<SmallPiles> few_piles() {
  return {.noun = "position",
          .sample =
              [](Random& random, const Scope& scope) {
                SmallPiles piles(random.between(1U, 4U));
                for (std::uint32_t& pile : piles) pile = random.between(0U, scope.ramp(1U, 5U));
                return piles;
              },
          .shrinks = [](const SmallPiles& piles) { return brute::Nim{}.moves(piles); },
          .size = [](const SmallPiles& piles) { return std::reduce(piles.begin(), piles.end()); },
          .save = [](const SmallPiles& piles) { return fmt::format("{}", fmt::join(piles, " ")); }};
}

Claims explanation_claims(const Explainer& explainer) {
  return {make_claim("geography-explanation",
                     "An explanation's matchings are maximum, its path alternates, and each move "
                     "of the winner in its sample game wins by minimax.",
                     graph_domain({.max_vertices = 12}), 300,
                     std::bind_front(geography_is_explained, explainer)),
          make_claim("nim-explanation",
                     "With merging, an explanation answers every move from a losing position, and "
                     "each reply wins by minimax.",
                     few_piles(), 100, std::bind_front(nim_is_explained, explainer))};
}

GeographyAnswer with_unswapped_matching(const Instance& instance, const GeographyOptions& options) {
  GeographyAnswer answer = solve_geography(instance, options);
  for (ExplainedStart& start : answer.explanation->starts) {
    start.matching = answer.explanation->maximum.matching;
  }
  return answer;
}

NimAnswer with_merges_unanswered(const Piles& piles, const NimOptions& options) {
  NimAnswer answer = solve_nim(piles, options);
  std::erase_if(answer.replies->replies,
                [](const NimReplies::Reply& each) { return each.move.joined.has_value(); });
  return answer;
}

}  // namespace

void add_explanation_claims(Catalogue& into) {
  const Topic topic(into, explanation_claims);
  topic.plant("explain-unswapped", "Has the second player keep to a matching with the start.",
              "geography-explanation", {.geography = with_unswapped_matching});
  topic.plant("explain-no-merges", "Lists no reply to a merge.", "nim-explanation",
              {.nim = with_merges_unanswered});
}

}  // namespace gallai::claims
