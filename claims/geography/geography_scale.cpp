// The graph build and the matching solver at sizes that no search reaches. Each case is judged
// from the edges as they were generated, and then by the certificate checker.

#include <algorithm>
#include <string>
#include <vector>

#include <gallai/brute/plain/vertex_geography.hpp>
#include <gallai/claims/geography/geography_claims.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/core/parallel.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/generators/classic.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/proofs/check/even_kernel.hpp>
#include <gallai/solver/geography/even_kernel.hpp>

namespace gallai::claims {
namespace {

using generators::Order;

struct Member {
  std::string family;
  generators::Settings settings;
  Order order = Order::natural;

  /// Only the plans whose names hold this are forced, beside the automatic one.
  std::string plans;

  /// With an edge between the last two vertices of each side, so that it only seems bipartite.
  bool is_disguised = false;
};

using Members = std::vector<Member>;

Members in_both_orders(Members all) {
  for (Member member : Members(all)) {
    member.order = Order::shuffled;
    all.push_back(std::move(member));
  }
  return all;
}

/// Rows are long here, cores are taken in batches, and the automatic plan makes every choice.
Members benchmark_members() {
  return in_both_orders({
      {"bipartite", {{"left", 2000}, {"right", 2000}, {"degree", 3.5}}},
      {"bipartite", {{"left", 500}, {"right", 500}, {"degree", 14}}},
      {"bipartite", {{"left", 150}, {"right", 150}, {"degree", 60}}},
      {"general", {{"vertices", 11'001}, {"degree", 3}}},
      {"grid", {{"rows", 55}, {"columns", 55}, {"holes", 0.05}}},
      {"mesh", {{"rows", 50}, {"columns", 50}}},
      {"block-triangular", {{"side", 150}}},
      {"bipartite-rmat", {{"side", 1000}, {"edges", 8000}}},
      {"rmat", {{"vertices", 1000}, {"edges", 8000}}},
      // Shuffled, a grafted tree dies here before it has been scanned.
      {"zipf", {{"side", 1504}, {"edges", 12'032}}},
      {"hi-lo", {{"size", 150}}},
      {"rope", {{"blocks", 100}}},
      {"few-g", {{"side", 1200}}},
      {"path", {{"vertices", 1001}}},
      {"path", {{"vertices", 4000}}},
      {"cycle", {{"vertices", 1001}}},
      {"complete", {{"vertices", 257}}},  // Each degree is one more than a byte holds.
      {"ladder", {{"rungs", 1200}}},
      {"kuhn-worst", {{"side", 100}}},
      {"hopcroft-karp-worst", {{"paths", 40}}},
      {"karp-sipser-worst", {{"half", 70}}},
      {"cubic", {{"vertices", 2500}}},
      {"nested-blossoms", {{"vertices", 2501}}},
      {"triangle-chain", {{"triangles", 801}}},
      {"arrow", {{"blocks", 300}}},
      {"arrow", {{"blocks", 200}, {"attached", 2}}},
      {"arrow-square", {{"blocks", 250}, {"border", 6}}},
      {"barbell", {{"block", 40}, {"pairs", 4}, {"tail", 200}, {"odd-edges", 40}}},
      {"chords", {{"side", 1500}, {"reach", 30}, {"attached", 1}}},
      {"chords", {{"side", 1500}, {"reach", 30}, {"odd-edges", 50}}},
      {"chords", {{"side", 500}, {"reach", 20}, {"blow-up", 3}, {"odd-edges", 20}}},
      {"wide", {{"rows", 150}, {"columns", 400}, {"blow-up", 5}}},
      {"block-chain", {{"blocks", 500}, {"triangles", 1}}},
      {"band", {{"side", 800}, {"below", 5}, {"above", 5}, {"probability", 0.4}, {"attached", 5}}},
      {"band", {{"side", 800}, {"odd-edges", 1}}},
      {"cube", {{"length", 11}}},
      {"smalls", {{"pieces", 200}, {"odd-edges", 100}}},
      {"wide", {{"rows", 60}, {"columns", 1500}, {"entries", 4}}},
      {"wide", {{"rows", 200}, {"columns", 900}, {"entries", 6}}, {}, "", true},
      {"wide", {{"rows", 40}, {"columns", 100}, {"entries", 4}}},
      {"wide", {{"rows", 73}, {"columns", 292}}},
      {"bipartite", {{"left", 500}, {"right", 500}, {"edges", 500}}},
      {"bipartite-geometric", {{"vertices", 1500}, {"degree", 6}}},
      {"geometric", {{"vertices", 1500}, {"degree", 5}}},
  });
}

/// Between them these take past 2^16 every count that the solver keeps: labels, depths, degrees,
/// trees, peeled pairs, folded links and absorbed vertices.
Members large_members() {
  return {
      {"path", {{"vertices", 140'001}}, Order::shuffled, "karp-sipser+blossoms"},
      {"cycle", {{"vertices", 140'001}}, Order::shuffled, "folding"},
      {"hopcroft-karp-worst", {{"paths", 380}}, Order::natural, "plain"},
      {"cycle", {{"vertices", 140'000}}, Order::shuffled, "as-if-large"},
      {"ladder", {{"rungs", 70'001}}, Order::shuffled, "backward"},
      {"arrow", {{"blocks", 33'000}}, Order::shuffled, "by-degree"},
      {"wide", {{"rows", 200}, {"columns", 70'000}}, Order::natural, "blossoms", true},
      {"bipartite",
       {{"left", 70'000}, {"right", 70'000}, {"degree", 3.3}},
       Order::shuffled,
       "+push"},
      {"general", {{"vertices", 140'000}, {"degree", 3.2}}, Order::shuffled, "by-degree"},
      // The next two are renumbered, and the two after them merged.
      {"cycle", {{"vertices", 250'001}}, Order::shuffled, "automatic"},
      {"grid", {{"rows", 501}, {"columns", 501}}, Order::shuffled, "automatic"},
      {"chords", {{"side", 6000}, {"reach", 80}, {"blow-up", 3}}, Order::shuffled, "automatic"},
      {"chords", {{"side", 12'000}, {"reach", 110}, {"attached", 400}}, Order::shuffled, "as-if"},
      {"general", {{"vertices", 1'000'001}, {"edges", 20'000}}, Order::natural, "automatic"},
  };
}

RawGraph generated(const Member& member) {
  RawGraph raw = generators::generate(member.family, member.settings, 1, member.order);
  if (!member.is_disguised) return raw;
  for (const Vertex end : {*raw.left_count(), raw.vertex_count})
    raw.edges.push_back({end - 2, end - 1});
  return raw;
}

std::string command_for(const Member& member) {
  std::string command = "gallai generate " + member.family;
  for (const auto& [name, value] : member.settings) command += fmt::format(" --{} {}", name, value);
  if (member.order == Order::shuffled) command += " --shuffle";
  return command + (member.is_disguised ? ", with the last two vertices of each side joined" : "");
}

/// The solver's graph, of which each row must list just the vertex's distinct neighbours, in the
/// order of the edges.
Graph built(const GeographySolver& solver, const RawGraph& raw, std::string_view how = {}) {
  Graph graph = solver.build(raw.vertex_count, raw.edges);
  require(graph.vertex_count() == raw.vertex_count, "{}the vertex count differs", how);
  std::vector<Vertex> seen(raw.vertex_count);
  const auto is_listed = [&](Vertex u, Vertex v) {
    const std::span<const Vertex> row = graph.neighbours(u);
    if (seen[u] < row.size() && row[seen[u]] == v) return ++seen[u] > 0;
    return std::ranges::count(row.first(seen[u]), v) == 1;
  };
  for (const auto [u, v] : raw.edges) {
    require(u == v || (is_listed(u, v) && is_listed(v, u)),
            "{}the graph lacks {}-{}, or lists it out of order", how, u, v);
  }
  for (Vertex v = 0; v < raw.vertex_count; ++v) {
    require(seen[v] == graph.degree(v), "{}vertex {} has a neighbour too many", how, v);
  }
  return graph;
}

/// The checker judges the automatic plan. Every other must give a matching of that size, and the
/// same parts.
void plans_are_right(const GeographySolver& solver, const Member& member) {
  const Graph graph = built(solver, generated(member));
  const solver::Decomposition proved = solver.decompose(graph, {});
  require(is_matching_of(graph, proved), "the mates are no such matching");
  const Outcomes outcomes = solver.classify(graph, proved);
  require(solver.check_geography(graph, outcomes, solver.certify(graph, proved)));
  for (const solver::Plan& plan : solver::every_plan().subspan(1)) {
    if (plan.name.find(member.plans) == std::string_view::npos) continue;
    const solver::Decomposition found = solver.decompose(graph, plan);
    require(found.part == proved.part && found.matching_size == proved.matching_size &&
                is_matching_of(graph, found),
            "the plan {} differs from the certified one", plan.name);
  }
}

/// With loops and repeated edges added, on one thread and on several.
void builds_are_right(const GeographySolver& solver, const Member& member) {
  RawGraph raw = generated(member);
  Random random(raw.edges.size());
  for (std::size_t left = raw.edges.size() / 16; left > 0; --left) {
    const auto [u, v] = raw.edges[random.below(raw.edges.size())];
    raw.edges.push_back(left % 3 == 0 ? Edge{u, u} : left % 3 == 1 ? Edge{u, v} : Edge{v, u});
  }
  for (const std::size_t jobs : {1U, 3U}) {
    const Jobs threads(jobs);
    built(solver, raw, fmt::format("on {} threads, ", jobs));
  }
}

/// The first three are built in blocks: with a short last block, with none, and with a long row.
/// The next two are so only on several threads.
Members build_members() {
  return {
      {"general", {{"vertices", 135'001}, {"degree", 3}}, Order::shuffled},
      {"cycle", {{"vertices", 17 * 8192}}, Order::shuffled},
      {"zipf", {{"side", 70'000}, {"edges", 100'000}}, Order::shuffled},
      {"general", {{"vertices", 3001}, {"degree", 90}}, Order::shuffled},
      {"complete", {{"vertices", 520}}},
      {"ladder", {{"rungs", 70'000}}},
      {"general", {{"vertices", 3000}, {"degree", 20}}, Order::shuffled},
      {"complete", {{"vertices", 17}}},
      {"complete", {{"vertices", 16}}},
  };
}

void threads_agree(const GeographySolver& solver, const Member& member) {
  const RawGraph raw = generated(member);
  const Graph graph = solver.build(raw.vertex_count, raw.edges);
  const auto on = [&](std::size_t jobs) {
    const Jobs threads(jobs);
    return solver.decompose(graph, {});
  };
  const solver::Decomposition alone = on(1);
  const solver::Decomposition shared = on(3);
  require(alone.mate == shared.mate, "three threads give another matching");
  require(alone.part == shared.part, "three threads give other parts");
}

/// Their searches have levels that are shared out: in one slice, in several, and with long rows.
/// The last shares out the peeling's and the blossom forest's passes over the vertices.
Members wide_members() {
  return {
      {"bipartite", {{"left", 70'000}, {"right", 70'000}, {"degree", 5}}, Order::shuffled},
      {"bipartite", {{"left", 260'000}, {"right", 110'000}, {"degree", 1.5}}, Order::shuffled},
      {"bipartite", {{"left", 30'000}, {"right", 30'100}, {"degree", 14}}, Order::shuffled},
      {"general", {{"vertices", 430'001}, {"degree", 2.9}}, Order::shuffled},
  };
}

/// A large graph whose components are small ones, in turn, so that minimax knows its outcomes.
struct Copies {
  std::string name;
  std::vector<RawGraph> pieces;
  Vertex count;
  Order order;
  std::string plans;  ///< As of a Member.
};

/// A cycle, with a path of one edge to a vertex that has so many leaves.
RawGraph cycle_with_star(Vertex length, Vertex leaves) {
  RawGraph graph = generators::cycle(length);
  graph.edges.push_back({0, length});
  for (Vertex leaf = 1; leaf <= leaves; ++leaf) graph.edges.push_back({length, length + leaf});
  graph.vertex_count += 1 + leaves;
  return graph;
}

/// The counts are divisible by neither 2 nor 3, so threads leave a rest of each level. The last is
/// peeled, and then folded unforced.
std::vector<Copies> many_copies() {
  Random random(1);
  std::vector<RawGraph> sparse(101);
  for (RawGraph& piece : sparse)
    piece = generators::random_graph(8, random.between(6U, 9U), random);
  const RawGraph k23 = generators::complete_bipartite(2, 3);
  const std::vector<RawGraph> cycles{cycle_with_star(37, 4), cycle_with_star(38, 4)};
  return {{"K2,3", {k23}, 10'001, Order::natural},
          {"K2,3 and K3,2", {k23, generators::complete_bipartite(3, 2)}, 12'289, Order::shuffled},
          {"sparse random graphs", sparse, 35'003, Order::shuffled, "folding"},
          {"cycles with a star", cycles, 16'387, Order::shuffled, "automatic"}};
}

std::string copies_text(const Copies& copies) {
  return fmt::format("{} copies of {}{}", copies.count, copies.name,
                     copies.order == Order::shuffled ? ", shuffled" : "");
}

void copies_agree(const GeographySolver& solver, const Copies& copies, Budget& budget) {
  std::vector<Outcomes> of_piece;
  of_piece.reserve(copies.pieces.size());
  for (const RawGraph& piece : copies.pieces) {
    of_piece.push_back(brute::geography_outcomes({piece.vertex_count, piece.edges}, budget));
  }
  RawGraph raw;
  Outcomes truth;
  for (std::size_t i = 0; i < copies.count; ++i) {
    const std::size_t kind = i % copies.pieces.size();
    const Vertex first = raw.vertex_count;
    for (const auto [u, v] : copies.pieces[kind].edges) raw.edges.push_back({first + u, first + v});
    raw.vertex_count += copies.pieces[kind].vertex_count;
    truth.insert(truth.end(), of_piece[kind].begin(), of_piece[kind].end());
  }
  Random random(copies.count);
  if (copies.order == Order::shuffled) truth = shuffle_with(raw, truth, random);
  const Graph graph = solver.build(raw.vertex_count, raw.edges);
  for (const solver::Plan& plan : solver::every_plan()) {
    if (plan.name != "automatic" && plan.name.find(copies.plans) == std::string::npos) continue;
    for (const std::size_t jobs : {1U, 2U, 3U}) {
      const Jobs threads(jobs);
      const std::string method = fmt::format("the plan {} on {} threads", plan.name, jobs);
      const solver::Decomposition found = solver.decompose(graph, plan);
      require(is_matching_of(graph, found), "{} gives no matching", method);
      require(compare_outcomes(raw, method, solver.classify(graph, found), "minimax", truth));
    }
  }
}

Finding kernels_are_right(const Member& member, Budget& budget) {
  const RawGraph raw = generated(member);
  const Graph graph(raw.vertex_count, raw.edges);
  const solver::KernelAnswer found =
      solver::even_kernels(graph, *two_colouring(graph), {.certify = true}, budget);
  const check::KernelProof proof(graph, found.certificate);
  require(proof.verdict());
  return compare_outcomes(raw, "elimination", found.outcomes, "its certificate", proof.outcomes());
}

}  // namespace

Claims scale_claims(const GeographySolver& solver) {
  return {
      claim("hard-families",
            "On the families of the benchmark, in either order, each path of the matching solver "
            "gives outcomes that the checker accepts.",
            benchmark_members(), command_for, plans_are_right, solver),
      claim("matching-at-scale",
            "So it does where labels, depths, degrees, trees and peeled pairs pass 65,536.",
            large_members(), command_for, plans_are_right, solver),
      claim("graph-build",
            "A graph has just the edges that it was given, in their order, whatever its size and "
            "however many threads build it.",
            build_members(), command_for, builds_are_right, solver),
      claim("matching-on-threads",
            "The matching and the parts are the same on one thread and on several.", wide_members(),
            command_for, threads_agree, solver),
      claim("geography-of-copies",
            "On many copies of small graphs, the matching solver on one thread and on several "
            "agrees with minimax on each copy.",
            many_copies(), copies_text, copies_agree, solver),
      claim("edge-kernel-at-scale",
            "The even kernels are certified where a row of the matrix takes several words.",
            in_both_orders({{"grid", {{"rows", 17}, {"columns", 23}}},
                            {"bipartite", {{"left", 128}, {"right", 200}, {"degree", 3}}},
                            {"bipartite", {{"left", 193}, {"right", 192}, {"degree", 9}}}}),
            command_for, kernels_are_right),
  };
}

}  // namespace gallai::claims
