#include <algorithm>
#include <utility>

#include <gallai/claims/geography/faulty_matchers.hpp>
#include <gallai/claims/geography/geography_claims.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/solver/geography/outcomes.hpp>

namespace gallai::claims {
namespace {

using solver::Decomposition;
using solver::Part;
using solver::Plan;

/// Plants bugs that one claim must catch, each in place of one of the real solver's functions.
struct Planter {
  Mutants& into;
  const char* claim;

  template <typename Function>
  void plant(const char* id, const char* bug, Function GeographySolver::* part,
             std::type_identity_t<Function> faulty) const {
    GeographySolver solver = GeographySolver::real();
    solver.*part = std::move(faulty);
    into.push_back({id, bug, find_claim(geography_claims(solver), claim)});
  }
};

/// The losing starts: the exposed vertices that `is_root` accepts, and all that alternating paths
/// of at most `most_steps` matched edges reach from them. It knows nothing of blossoms.
Outcomes alternating_reach(const Graph& graph, const solver::Mates& mate, Vertex most_steps,
                           const std::function<bool(Vertex)>& is_root) {
  std::vector<Vertex> steps(graph.vertex_count(), no_vertex);
  Outcomes outcomes(graph.vertex_count(), Outcome::win);
  std::vector<Vertex> queue;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (mate[v] != no_vertex) continue;
    outcomes[v] = Outcome::loss;
    steps[v] = 0;
    if (is_root(v)) queue.push_back(v);
  }
  for (std::size_t head = 0; head < queue.size() && steps[queue[head]] < most_steps; ++head) {
    for (const Vertex next : graph.neighbours(queue[head])) {
      if (steps[next] != no_vertex || steps[mate[next]] != no_vertex) continue;
      outcomes[mate[next]] = Outcome::loss;
      steps[mate[next]] = steps[queue[head]] + 1;
      queue.push_back(mate[next]);
    }
  }
  return outcomes;
}

void plant_in_matching(Mutants& into) {
  const auto plant = [&](const char* id, const char* bug, EdmondsFlaw flaw) {
    Planter{into, "geography-equivalence"}.plant(
        id, bug, &GeographySolver::decompose,
        [flaw](const Graph& graph, const Plan&) { return flawed_edmonds(graph, flaw); });
  };
  plant("greedy-matching", "A greedy matching passes for a maximum one.", EdmondsFlaw::greedy);
  plant("no-blossoms", "The search ignores odd cycles.", EdmondsFlaw::no_blossoms);
  plant("no-nested-blossoms", "A blossom is never shrunk into another.", EdmondsFlaw::no_nesting);
  plant("phase-too-few", "The last phase of augmentations is left out.", EdmondsFlaw::last_phase);
  plant("short-paths-only", "The search gives up on paths of more than five edges.",
        EdmondsFlaw::short_paths);
  Planter{into, "gallai-edmonds"}.plant(
      "last-edge-lost", "The solver never sees the last edge.", &GeographySolver::decompose,
      [](const Graph& graph, const Plan& plan) {
        std::vector<Edge> edges = graph.edges();
        if (!edges.empty()) edges.pop_back();
        return solver::decompose({graph.vertex_count(), edges}, plan);
      });
  Planter{into, "geography-every-plan"}.plant(
      "rare-path-only", "Only one forced path of the solver is wrong.", &GeographySolver::decompose,
      [](const Graph& graph, const Plan& plan) {
        const bool rare = plan.name == solver::every_plan().back().name;
        return rare ? flawed_edmonds(graph, EdmondsFlaw::greedy) : solver::decompose(graph, plan);
      });
  Planter{into, "relabelling"}.plant(
      "zero-means-exposed", "The mate of vertex 0 is taken to have no mate.",
      &GeographySolver::classify, [](const Graph&, const Decomposition& found) {
        Outcomes outcomes = solver::geography_outcomes(found);
        if (!outcomes.empty() && found.mate[0] != no_vertex)
          outcomes[found.mate[0]] = Outcome::loss;
        return outcomes;
      });
}

void plant_at_scale(Mutants& into) {
  Planter{into, "graph-build"}.plant(
      "last-block-lost", "A large graph loses the edges within its last, short block of vertices.",
      &GeographySolver::build, [](Vertex count, std::span<const Edge> all) {
        const Vertex whole_blocks = count < 100'000 ? count : count - count % 8192;
        std::vector<Edge> edges(all.begin(), all.end());
        std::erase_if(edges, [&](Edge edge) { return std::min(edge.u, edge.v) >= whole_blocks; });
        return Graph(count, edges);
      });
  Planter{into, "matching-at-scale"}.plant(
      "queue-of-16-bits", "The search for losing starts ends after 65,536 of them.",
      &GeographySolver::classify, [](const Graph&, const Decomposition& found) {
        Outcomes outcomes = solver::geography_outcomes(found);
        std::size_t losing = 0;
        for (Outcome& outcome : outcomes) {
          if (outcome == Outcome::loss && ++losing > 65'536) outcome = Outcome::win;
        }
        return outcomes;
      });
}

void plant_in_classifier(Mutants& into) {
  const auto plant = [&](const char* id, const char* bug,
                         decltype(GeographySolver::classify) faulty) {
    Planter{into, "geography-equivalence"}.plant(id, bug, &GeographySolver::classify,
                                                 std::move(faulty));
  };
  static constexpr auto any_root = [](Vertex) { return true; };
  plant("exposed-only", "Only the exposed vertices of one matching lose.",
        [](const Graph& graph, const Decomposition& found) {
          return alternating_reach(graph, found.mate, 0, any_root);
        });
  plant("one-side-only", "Alternating paths are followed from the left side only.",
        [](const Graph& graph, const Decomposition& found) {
          const auto sides = two_colouring(graph);
          if (!sides) return solver::geography_outcomes(found);
          return alternating_reach(graph, found.mate, no_vertex,
                                   [&](Vertex v) { return (*sides)[v] == Side::left; });
        });
  plant("one-step-only", "Alternating paths end after their first matched edge.",
        [](const Graph& graph, const Decomposition& found) {
          if (!two_colouring(graph)) return solver::geography_outcomes(found);
          return alternating_reach(graph, found.mate, 1, any_root);
        });
  plant("bipartite-classifier", "The matching is right, but the last pass ignores blossoms.",
        [](const Graph& graph, const Decomposition& found) {
          return alternating_reach(graph, found.mate, no_vertex, any_root);
        });
  plant("barrier-loses", "Every vertex that the search reaches loses, the barrier too.",
        [](const Graph&, Decomposition found) {
          std::ranges::replace(found.part, Part::barrier, Part::missable);
          return solver::geography_outcomes(found);
        });
}

void plant_in_kuhn(Mutants& into) {
  const auto plant = [&](const char* id, const char* bug, KuhnFlaw flaw) {
    Planter{into, "geography-equivalence"}.plant(
        id, bug, &GeographySolver::kuhn,
        [flaw](const Graph& graph, std::span<const Side> sides, Budget&) {
          return flawed_kuhn(graph, sides, flaw);
        });
  };
  plant("kuhn-stale-marks", "The marks of visited vertices outlast an augmentation.",
        KuhnFlaw::stale_marks);
  plant("kuhn-start-allowed", "The second search may use the start again.",
        KuhnFlaw::start_allowed);
  plant("kuhn-edge-not-restored", "A matched edge is not put back after a search that fails.",
        KuhnFlaw::not_restored);
}

void plant_in_play(Mutants& into) {
  const Planter moves{into, "winning-moves"};
  moves.plant("one-winning-move", "Only the first winning move is listed.",
              &GeographySolver::winning_moves, [](const Graph& graph, Vertex start) {
                std::vector<Vertex> winning = solver::winning_moves(graph, start);
                if (winning.size() > 1) winning.resize(1);
                return winning;
              });
  moves.plant("start-not-deleted", "Moves are judged with the start still in the graph.",
              &GeographySolver::winning_moves, [](const Graph& graph, Vertex start) {
                return solver::winning_moves(graph, start, solver::decompose(graph));
              });
  Planter{into, "strategy-wins"}.plant(
      "any-maximum-matching", "The second player follows a matching that may cover the start.",
      &GeographySolver::strategy, [](const Graph& graph, Vertex start) {
        const Decomposition found = solver::decompose(graph);
        return GeographySolver::Strategy{solver::geography_outcomes(found)[start],
                                         {found.mate.begin(), found.mate.end()}};
      });
}

void plant_in_certificates(Mutants& into) {
  Planter{into, "certificates"}.plant(
      "blossoms-out-of-order", "The certificate lists outer blossoms before inner ones.",
      &GeographySolver::certify, [](const Graph& graph, const Decomposition& found) {
        GeographyCertificate certificate = GeographySolver::real().certify(graph, found);
        std::ranges::reverse(certificate.blossoms);
        return certificate;
      });
  const Planter checker{into, "forgeries"};
  checker.plant("checker-trusts-edges", "The checker takes the matched pairs for edges.",
                &GeographySolver::check_matching,
                [](const Graph& graph, const MatchingCertificate& certificate) {
                  std::vector<Edge> edges = graph.edges();
                  edges.insert(edges.end(), certificate.matching.begin(),
                               certificate.matching.end());
                  return check::check_matching({graph.vertex_count(), edges}, certificate);
                });
  checker.plant("checker-skips-bound", "The checker accepts any matching as maximum.",
                &GeographySolver::check_matching,
                [](const Graph& graph, const MatchingCertificate& certificate) {
                  const auto is_edge = [&](Edge edge) { return graph.has_edge(edge.u, edge.v); };
                  if (!std::ranges::all_of(certificate.matching, is_edge))
                    return Verdict::reject("no edge");
                  return check::check_matching({graph.vertex_count(), certificate.matching},
                                               {.matching = certificate.matching});
                });
  checker.plant("checker-trusts-barrier", "Any tight barrier passes as proof of the losing starts.",
                &GeographySolver::check_geography,
                [](const Graph& graph, std::span<const Outcome> outcomes,
                   const GeographyCertificate& certificate) {
                  return std::ranges::equal(outcomes, check::argued_outcomes(graph, certificate))
                             ? check::check_matching(graph, certificate.maximum)
                             : Verdict::reject("other outcomes");
                });
  checker.plant("checker-skips-last", "The checker does not look at the last outcome.",
                &GeographySolver::check_geography,
                [](const Graph& graph, std::span<const Outcome> outcomes,
                   const GeographyCertificate& certificate) {
                  Outcomes seen(outcomes.begin(), outcomes.end());
                  if (!seen.empty())
                    seen.back() = check::argued_outcomes(graph, certificate).back();
                  return check::check_geography(graph, seen, certificate);
                });
}

}  // namespace

void add_geography_mutants(Mutants& into) {
  plant_in_matching(into);
  plant_at_scale(into);
  plant_in_classifier(into);
  plant_in_kuhn(into);
  plant_in_play(into);
  plant_in_certificates(into);
}

}  // namespace gallai::claims
