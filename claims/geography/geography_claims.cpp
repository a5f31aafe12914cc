#include <gallai/claims/geography/geography_claims.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

#include <fmt/core.h>

#include <gallai/brute/plain/minimax.hpp>
#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/brute/tuned/geography/search.hpp>
#include <gallai/brute/tuned/sliced_geography.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/generators/building.hpp>

namespace gallai::claims {
namespace {

using brute::SmallSet;
using brute::VertexGeography;

constexpr const char* mixed_note = "mixed outcomes";

/// Below this many graphs, plain searches are quicker than one bit-sliced one.
constexpr std::size_t fewest_to_slice = 32;

/// The plain search finishes any graph of so many vertices. Larger ones go to the tuned search,
/// which knows as little of matchings.
constexpr Vertex most_for_plain_search = 20;

/// The tuned search finishes any graph of so many vertices. On larger ones its time grows with the
/// edges beyond the number of vertices.
constexpr Vertex most_for_any_density = 26;
constexpr std::size_t most_surplus_edges = 44;

/// The usual random graphs, less the large ones that are too dense to search. If the class has no
/// others, it takes the sparsest of some draws.
Domain<RawGraph> searchable_graphs() {
  Domain<RawGraph> domain = graph_domain();
  domain.sample = [usual = domain.sample](Random& random, const Scope& scope) {
    constexpr int most_draws = 50;
    const auto is_too_dense = [](const RawGraph& graph) {
      return graph.vertex_count > most_for_any_density &&
             graph.edges.size() > graph.vertex_count + most_surplus_edges;
    };
    RawGraph graph = usual(random, scope);
    for (int draws = 1; draws < most_draws && is_too_dense(graph); ++draws) {
      RawGraph other = usual(random, scope);
      if (other.edges.size() < graph.edges.size()) graph = std::move(other);
    }
    return graph;
  };
  return domain;
}

const RawGraph& graph_in(const std::any& instance) {
  return std::any_cast<const RawGraph&>(instance);
}

/// Each graph's winning starts, or none if one is too large to slice.
std::vector<SmallSet> sliced_minimax(std::span<const std::any> cases) {
  std::vector<SmallSet> all;
  std::vector<const RawGraph*> graphs;
  for (const std::any& instance : cases) {
    graphs.push_back(&graph_in(instance));
    if (graphs.back()->vertex_count > brute::sliced_vertices) return {};
    if (graphs.size() < brute::sliced_graphs && &instance != &cases.back()) continue;
    std::ranges::copy(brute::sliced_winning_starts(std::exchange(graphs, {})),
                      std::back_inserter(all));
  }
  return all;
}

void spell_out(SmallSet winning, Vertex vertices, Outcomes& outcomes) {
  outcomes.resize(vertices);
  for (Outcome& outcome : outcomes) {
    outcome = winning.contains(0) ? Outcome::win : Outcome::loss;
    winning.bits /= 2;
  }
}

/// Unlike `==`, it compares a word at a time.
bool are_equal(std::span<const Outcome> a, std::span<const Outcome> b) {
  return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size()) == 0);
}

bool is_mixed(std::span<const Outcome> outcomes) {
  return !outcomes.empty() && !are_equal(outcomes.first(outcomes.size() - 1), outcomes.subspan(1));
}

/// It meets billions of graphs, so it touches a finding only where it has something to say.
void agree_with_minimax(const GeographySolver& solver, std::span<const std::any> cases,
                        Budget& budget, std::span<Finding> findings) {
  const auto winning =
      cases.size() < fewest_to_slice ? std::vector<SmallSet>() : sliced_minimax(cases);
  Outcomes truth;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const RawGraph& raw = graph_in(cases[i]);
    const Graph graph(raw.vertex_count, raw.edges);
    const bool is_large = raw.vertex_count > most_for_plain_search;
    if (is_large) {
      truth = brute::search_geography({raw.vertex_count, raw.edges}, {}, budget).outcomes;
    } else if (winning.empty()) {
      truth = brute::geography_outcomes(graph, budget);
    } else if (i == 0 || winning[i] != winning[i - 1] || truth.size() != raw.vertex_count) {
      spell_out(winning[i], raw.vertex_count, truth);
    }
    Finding& finding = findings[i];
    const auto sides = two_colouring(graph);
    if (const Outcomes given = solver.outcomes(graph); !are_equal(given, truth)) {
      finding = compare_outcomes(raw, "fast", given, "minimax", truth);
    } else if (sides) {
      finding = compare_outcomes(raw, "kuhn", solver.kuhn(graph, *sides, budget), "minimax", truth);
    }
    if (is_mixed(truth)) finding.notes.emplace_back(mixed_note);
    if (sides) finding.notes.emplace_back("bipartite");
    if (is_large) finding.notes.emplace_back("judged by the tuned search");
  }
}

void sliced_equals_plain(std::span<const std::any> cases, Budget& budget,
                         std::span<Finding> findings) {
  const std::vector<SmallSet> winning = sliced_minimax(cases);
  Outcomes sliced;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const RawGraph& raw = graph_in(cases[i]);
    spell_out(winning.at(i), raw.vertex_count, sliced);
    const Outcomes plain = brute::geography_outcomes({raw.vertex_count, raw.edges}, budget);
    findings[i] = noting_mixed(
        compare_outcomes(raw, "the sliced minimax", sliced, "the plain one", plain), plain);
  }
}

Finding every_plan_agrees(const GeographySolver& solver, const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  const Outcomes truth = brute::geography_outcomes(graph, budget);
  for (const solver::Plan& plan : solver::every_plan()) {
    const std::string method = fmt::format("the plan {}", plan.name);
    require(compare_outcomes(raw, method, solver.outcomes(graph, plan), "minimax", truth));
  }
  return noting_mixed({}, truth);
}

/// Compares the winning moves at each position of one game from each start.
Finding moves_are_exact(const GeographySolver& solver, const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  const VertexGeography game(graph);
  brute::Minimax search(game, budget);
  for (Vertex start = 0; start < graph.vertex_count(); ++start) {
    std::vector<Vertex> trail;
    std::string line = raw.name(start);
    for (auto at = VertexGeography::start(start);; line += ", " + raw.name(at.token)) {
      std::vector<Vertex> winning = game.moves(at).listed();
      std::erase_if(winning, [&](Vertex next) {
        return search.outcome(VertexGeography::play(at, next)) != Outcome::loss;
      });
      require_at(start, solver.winning_moves(graph.isolating(trail), at.token) == winning,
                 "after the line {} the winning moves are not minimax's", line);
      if (game.moves(at).empty()) break;
      trail.push_back(at.token);
      at = VertexGeography::play(at, *game.moves(at).begin());
    }
  }
  return noting_mixed({}, solver.outcomes(graph));
}

Finding strategy_wins(const GeographySolver& solver, const RawGraph& raw, Budget& budget) {
  const Graph graph(raw.vertex_count, raw.edges);
  Outcomes outcomes;
  for (Vertex start = 0; start < graph.vertex_count(); ++start) {
    const auto [outcome, reply] = solver.strategy(graph, start);
    require_beating_every_line(raw, start, outcome, reply, budget);
    outcomes.push_back(outcome);
  }
  return noting_mixed({}, outcomes);
}

Finding labels_mean_nothing(const GeographySolver& solver, const RawGraph& raw) {
  RawGraph other{raw.vertex_count, raw.edges};
  Random random(mix(raw.vertex_count, raw.edges.size()));
  const Array<Vertex> label = generators::shuffle(other, random);
  const Outcomes before = solver.outcomes({raw.vertex_count, raw.edges});
  const Outcomes relabelled = solver.outcomes({other.vertex_count, other.edges});
  Outcomes after;
  for (const Vertex v : label) after.push_back(relabelled.at(v));
  return noting_mixed(compare_outcomes(raw, "the solver", before, "after relabelling it", after),
                      before);
}

/// The game as the opponent of a fixed strategy sees it: each move is answered at once.
struct AgainstStrategy {
  const VertexGeography& game;
  std::span<const Vertex> reply;
  brute::detail::Memo<VertexGeography> beaten{game};
  Budget& budget;

  /// With the strategy to move: a vertex at which some line leaves it without a legal move.
  std::optional<Vertex> stuck_when_answering(const VertexGeography::Position& at) {
    const Vertex next = reply[at.token];
    if (next >= SmallSet::capacity || !game.moves(at).contains(next)) return at.token;
    return stuck_after_any_move(VertexGeography::play(at, next));
  }

  /// The same with the opponent to move.
  std::optional<Vertex> stuck_after_any_move(const VertexGeography::Position& at) {
    if (beaten.find(at) == Outcome::loss || budget.tick() || !budget.affords(beaten.peak_bytes())) {
      return std::nullopt;
    }
    for (const Vertex next : game.moves(at)) {
      if (const auto stuck = stuck_when_answering(VertexGeography::play(at, next))) return stuck;
    }
    beaten.store(at, Outcome::loss);
    return std::nullopt;
  }
};

}  // namespace

Replies winning_replies(const Graph& graph, Vertex start) {
  const solver::WinningStrategy strategy(graph, start);
  Replies table{strategy.outcome()};
  for (Vertex v = 0; v < graph.vertex_count(); ++v) table.reply.push_back(strategy.reply(v));
  return table;
}

Finding compare_outcomes(const RawGraph& graph, std::string_view method, const Outcomes& given,
                         std::string_view reference, const Outcomes& expected) {
  if (given == expected) return {};
  if (given.size() != expected.size()) {
    return Finding::fails(fmt::format("{} gives {} outcomes", method, given.size()));
  }
  const auto v = static_cast<Vertex>(std::ranges::mismatch(given, expected).in1 - given.begin());
  return Finding::fails(
      fmt::format("from {}, {} says {} and {} says {}", graph.name(v), method,
                  static_cast<char>(given[v]), reference, static_cast<char>(expected[v])),
      v);
}

bool is_matching_of(const Graph& graph, const solver::Decomposition& found) {
  std::size_t matched = 0;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const Vertex mate = found.mate.at(v);
    if (mate == no_vertex) continue;
    if (found.mate.at(mate) != v || !graph.has_edge(v, mate)) return false;
    ++matched;
  }
  return matched == 2ULL * found.matching_size;
}

Outcomes shuffle_with(RawGraph& graph, const Outcomes& outcomes, Random& random) {
  const Array<Vertex> label = generators::shuffle(graph, random);
  Outcomes moved(label.size());
  for (Vertex v = 0; v < label.size(); ++v) moved[label[v]] = outcomes.at(v);
  return moved;
}

Finding noting_mixed(Finding finding, const Outcomes& outcomes) {
  return std::move(finding).noting(mixed_note, is_mixed(outcomes));
}

void require_beating_every_line(const RawGraph& graph, Vertex start, Outcome outcome,
                                std::span<const Vertex> reply, Budget& budget) {
  const VertexGeography game({graph.vertex_count, graph.edges});
  AgainstStrategy opponent{.game = game, .reply = reply, .budget = budget};
  const auto at = VertexGeography::start(start);
  const bool first = outcome == Outcome::win;
  const auto stuck = first ? opponent.stuck_when_answering(at) : opponent.stuck_after_any_move(at);
  require_at(start, !stuck,
             "from {}, a line leaves the {} player's strategy with no legal move at {}",
             graph.name(start), first ? "first" : "second", graph.name(stuck.value_or(start)));
}

Claims geography_claims(const GeographySolver& solver) {
  Claims all{
      {"geography-equivalence",
       "The matching solver and minimax agree on who wins from every start, and so does Kuhn's "
       "method on bipartite graphs.",
       20'000, erase_type(searchable_graphs()), std::bind_front(agree_with_minimax, solver)},
      claim("geography-every-plan",
            "Each path of the matching solver, when it is forced, agrees with minimax.",
            graph_domain(), 2'000, every_plan_agrees, solver),
      claim("winning-moves", "The winning moves are exactly minimax's, in mid-game too.",
            graph_domain(), 400, moves_are_exact, solver),
      claim("strategy-wins", "The winner's strategy beats every line of play from every start.",
            graph_domain(), 1'000, strategy_wins, solver),
      claim("relabelling", "New labels and a new order of the edges change no outcome.",
            graph_domain({.max_vertices = 200, .ceiling = max_vertices}), 1'000,
            labels_mean_nothing, solver),
      {"sliced-minimax", "The bit-sliced minimax and the plain one agree on every start.", 8'192,
       erase_type(graph_domain({.max_vertices = 10, .ceiling = brute::sliced_vertices})),
       sliced_equals_plain},
  };
  std::ranges::move(theorem_claims(solver), std::back_inserter(all));
  std::ranges::move(certificate_claims(solver), std::back_inserter(all));
  std::ranges::move(scale_claims(solver), std::back_inserter(all));
  return all;
}

void add_geography_claims(Catalogue& into) { plant_geography_bugs({into, geography_claims}); }

}  // namespace gallai::claims
