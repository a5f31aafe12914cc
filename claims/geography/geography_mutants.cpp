#include <algorithm>

#include <gallai/claims/geography/faulty_matchers.hpp>
#include <gallai/claims/geography/geography_claims.hpp>

namespace gallai::claims {
namespace {

using solver::Decomposition;
using solver::Part;
using solver::Plan;

GeographySolver with_flaw(EdmondsFlaw flaw) {
  return {
      .decompose = [flaw](const Graph& graph, const Plan&) { return flawed_edmonds(graph, flaw); }};
}

GeographySolver with_flaw(KuhnFlaw flaw) {
  return {.kuhn = [flaw](const Graph& graph, std::span<const Side> sides, Budget&) {
    return flawed_kuhn(graph, sides, flaw);
  }};
}

Decomposition without_last_edge(const Graph& graph, const Plan& plan) {
  std::vector<Edge> edges = graph.edges();
  if (!edges.empty()) edges.pop_back();
  return solver::decompose({graph.vertex_count(), edges}, plan);
}

Decomposition greedy_on_last_plan(const Graph& graph, const Plan& plan) {
  const bool is_last = plan.name == solver::every_plan().back().name;
  return is_last ? flawed_edmonds(graph, EdmondsFlaw::greedy) : solver::decompose(graph, plan);
}

Graph without_last_block(Vertex count, std::span<const Edge> all) {
  const Vertex whole_blocks = count < 100'000 ? count : count - count % 8192;
  std::vector<Edge> edges(all.begin(), all.end());
  std::erase_if(edges, [&](Edge edge) { return std::min(edge.u, edge.v) >= whole_blocks; });
  return {count, edges};
}

Outcomes zero_means_exposed(const Graph& /*graph*/, const Decomposition& found) {
  Outcomes outcomes = solver::geography_outcomes(found);
  if (!outcomes.empty() && found.mate[0] != no_vertex) outcomes[found.mate[0]] = Outcome::loss;
  return outcomes;
}

Outcomes with_short_queue(const Graph& /*graph*/, const Decomposition& found) {
  Outcomes outcomes = solver::geography_outcomes(found);
  std::size_t losing = 0;
  for (Outcome& outcome : outcomes) {
    if (outcome == Outcome::loss && ++losing > 65'536) outcome = Outcome::win;
  }
  return outcomes;
}

/// The losing starts: the exposed vertices that `is_root` accepts, and all that alternating paths
/// of at most `most_steps` matched edges reach from them. It knows nothing of blossoms.
Outcomes alternating_reach(
    const Graph& graph, const solver::Mates& mate, Vertex most_steps,
    const std::function<bool(Vertex)>& is_root = [](Vertex) { return true; }) {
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

Outcomes exposed_only(const Graph& graph, const Decomposition& found) {
  return alternating_reach(graph, found.mate, 0);
}

Outcomes left_side_only(const Graph& graph, const Decomposition& found) {
  const auto sides = two_colouring(graph);
  if (!sides) return solver::geography_outcomes(found);
  const auto is_left = [&](Vertex v) { return (*sides)[v] == Side::left; };
  return alternating_reach(graph, found.mate, no_vertex, is_left);
}

Outcomes one_step_only(const Graph& graph, const Decomposition& found) {
  if (!two_colouring(graph)) return solver::geography_outcomes(found);
  return alternating_reach(graph, found.mate, 1);
}

Outcomes as_if_bipartite(const Graph& graph, const Decomposition& found) {
  return alternating_reach(graph, found.mate, no_vertex);
}

Outcomes barrier_loses(const Graph& /*graph*/, Decomposition found) {
  std::ranges::replace(found.part, Part::barrier, Part::missable);
  return solver::geography_outcomes(found);
}

std::vector<Vertex> first_move_only(const Graph& graph, Vertex start) {
  std::vector<Vertex> winning = solver::winning_moves(graph, start);
  if (winning.size() > 1) winning.resize(1);
  return winning;
}

std::vector<Vertex> keeping_the_start(const Graph& graph, Vertex start) {
  return solver::winning_moves(graph, start, solver::decompose(graph));
}

Replies along_any_matching(const Graph& graph, Vertex start) {
  const Decomposition found = solver::decompose(graph);
  return {solver::geography_outcomes(found)[start], {found.mate.begin(), found.mate.end()}};
}

GeographyCertificate outer_blossoms_first(const Graph& graph, const Decomposition& found) {
  GeographyCertificate certificate = solver::certify_geography(graph, found);
  std::ranges::reverse(certificate.blossoms);
  return certificate;
}

Verdict trusting_edges(const Graph& graph, const MatchingCertificate& certificate) {
  std::vector<Edge> edges = graph.edges();
  edges.insert(edges.end(), certificate.matching.begin(), certificate.matching.end());
  return check::check_matching({graph.vertex_count(), edges}, certificate);
}

Verdict skipping_the_bound(const Graph& graph, const MatchingCertificate& certificate) {
  const std::vector<Edge>& pairs = certificate.matching;
  const auto is_edge = [&](Edge edge) { return graph.has_edge(edge.u, edge.v); };
  if (!std::ranges::all_of(pairs, is_edge)) return Verdict::reject("no edge");
  return check::check_matching({graph.vertex_count(), pairs}, {.matching = pairs});
}

Verdict trusting_the_barrier(const Graph& graph, std::span<const Outcome> outcomes,
                             const GeographyCertificate& certificate) {
  return std::ranges::equal(outcomes, check::argued_outcomes(graph, certificate))
             ? check::check_matching(graph, certificate.maximum)
             : Verdict::reject("other outcomes");
}

Verdict skipping_the_last(const Graph& graph, std::span<const Outcome> outcomes,
                          const GeographyCertificate& certificate) {
  Outcomes seen(outcomes.begin(), outcomes.end());
  if (!seen.empty()) seen.back() = check::argued_outcomes(graph, certificate).back();
  return check::check_geography(graph, seen, certificate);
}

}  // namespace

void plant_geography_bugs(const Topic<GeographySolver>& topic) {
  const char* const minimax = "geography-equivalence";
  topic.plant("greedy-matching", "A greedy matching passes for a maximum one.", minimax,
              with_flaw(EdmondsFlaw::greedy));
  topic.plant("no-blossoms", "The search ignores odd cycles.", minimax,
              with_flaw(EdmondsFlaw::no_blossoms));
  topic.plant("no-nested-blossoms", "A blossom is never shrunk into another.", minimax,
              with_flaw(EdmondsFlaw::no_nesting));
  topic.plant("phase-too-few", "The last phase of augmentations is left out.", minimax,
              with_flaw(EdmondsFlaw::last_phase));
  topic.plant("short-paths-only", "The search gives up on paths of more than five edges.", minimax,
              with_flaw(EdmondsFlaw::short_paths));
  topic.plant("last-edge-lost", "The solver never sees the last edge.", "gallai-edmonds",
              {.decompose = without_last_edge});
  topic.plant("rare-path-only", "Only one forced path of the solver is wrong.",
              "geography-every-plan", {.decompose = greedy_on_last_plan});
  topic.plant("zero-means-exposed", "The mate of vertex 0 is taken to have no mate.", "relabelling",
              {.classify = zero_means_exposed});
  topic.plant("last-block-lost",
              "A large graph loses the edges within its last, short block of vertices.",
              "graph-build", {.build = without_last_block});
  topic.plant("queue-of-16-bits", "The search for losing starts ends after 65,536 of them.",
              "matching-at-scale", {.classify = with_short_queue});

  topic.plant("exposed-only", "Only the exposed vertices of one matching lose.", minimax,
              {.classify = exposed_only});
  topic.plant("one-side-only", "Alternating paths are followed from the left side only.", minimax,
              {.classify = left_side_only});
  topic.plant("one-step-only", "Alternating paths end after their first matched edge.", minimax,
              {.classify = one_step_only});
  topic.plant("bipartite-classifier", "The matching is right, but the last pass ignores blossoms.",
              minimax, {.classify = as_if_bipartite});
  topic.plant("barrier-loses", "Every vertex that the search reaches loses, the barrier too.",
              minimax, {.classify = barrier_loses});
  topic.plant("kuhn-stale-marks", "The marks of visited vertices outlast an augmentation.", minimax,
              with_flaw(KuhnFlaw::stale_marks));
  topic.plant("kuhn-start-allowed", "The second search may use the start again.", minimax,
              with_flaw(KuhnFlaw::start_allowed));
  topic.plant("kuhn-edge-not-restored", "A matched edge is not put back after a search that fails.",
              minimax, with_flaw(KuhnFlaw::not_restored));

  topic.plant("one-winning-move", "Only the first winning move is listed.", "winning-moves",
              {.winning_moves = first_move_only});
  topic.plant("start-not-deleted", "Moves are judged with the start still in the graph.",
              "winning-moves", {.winning_moves = keeping_the_start});
  topic.plant("any-maximum-matching",
              "The second player follows a matching that may cover the start.", "strategy-wins",
              {.strategy = along_any_matching});

  topic.plant("blossoms-out-of-order", "The certificate lists outer blossoms before inner ones.",
              "certificates", {.certify = outer_blossoms_first});
  topic.plant("checker-trusts-edges", "The checker takes the matched pairs for edges.", "forgeries",
              {.check_matching = trusting_edges});
  topic.plant("checker-skips-bound", "The checker accepts any matching as maximum.", "forgeries",
              {.check_matching = skipping_the_bound});
  topic.plant("checker-trusts-barrier", "Any tight barrier passes as proof of the losing starts.",
              "forgeries", {.check_geography = trusting_the_barrier});
  topic.plant("checker-skips-last", "The checker does not look at the last outcome.", "forgeries",
              {.check_geography = skipping_the_last});
}

}  // namespace gallai::claims
