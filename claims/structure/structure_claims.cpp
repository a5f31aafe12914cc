// The structure of the maximum matchings, against a plain list of them all.

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include <gallai/brute/plain/maximum_matchings.hpp>
#include <gallai/claims/catalogue.hpp>
#include <gallai/claims/raw_graphs.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/disjoint_sets.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/problems/matching.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/proofs/check/structure.hpp>

namespace gallai::claims {
namespace {

using VertexSets = std::set<std::vector<Vertex>>;

/// `solve_matching`, whose answer a planted bug may spoil.
struct StructureSolver {
  void (*spoil)(MatchingAnswer&) = nullptr;

  MatchingAnswer operator()(const Instance& instance, const MatchingOptions& options) const {
    MatchingAnswer answer = solve_matching(instance, options);
    if (spoil != nullptr) spoil(answer);
    return answer;
  }
};

/// How many of the maximum matchings have each vertex and each edge.
struct MatchingCounts {
  MatchingCounts(const Graph& graph, Budget& budget) : covering(graph.vertex_count()) {
    for (const std::vector<Edge>& matching : brute::maximum_matchings(graph, budget)) {
      ++all;
      size = matching.size();
      for (const Edge edge : matching) {
        ++having[edge];
        ++covering[edge.u];
        ++covering[edge.v];
      }
    }
  }

  [[nodiscard]] bool missable(Vertex v) const { return covering[v] < all; }

  std::size_t all = 0;
  std::size_t size = 0;
  std::vector<std::size_t> covering;
  std::map<Edge, std::size_t> having;
};

GallaiEdmonds defined_parts(const Graph& graph, const MatchingCounts& counts) {
  const auto missable = [&](Vertex v) { return counts.missable(v); };
  GallaiEdmonds parts;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const bool adjacent = std::ranges::any_of(graph.neighbours(v), missable);
    (missable(v) ? parts.missable : adjacent ? parts.barrier : parts.saturated).push_back(v);
  }
  return parts;
}

/// The components that these edges make of the `members`, which are in ascending order.
VertexSets components_among(const std::vector<Vertex>& members, const std::vector<Edge>& edges) {
  DisjointSets sets(members.empty() ? 0 : members.back() + 1);
  const auto is_member = [&](Vertex v) { return std::ranges::binary_search(members, v); };
  for (const auto [u, v] : edges) {
    if (is_member(u) && is_member(v)) sets.merge(u, v);
  }
  std::map<Vertex, std::vector<Vertex>> by_set;
  for (const Vertex v : members) by_set[sets.find(v)].push_back(v);
  VertexSets components;
  for (const auto& [set, component] : by_set) components.insert(component);
  return components;
}

Finding parts_are_as_defined(const StructureSolver& solve, const RawGraph& raw, Budget& budget) {
  const Instance instance(raw);
  const Graph& graph = instance.graph();
  const MatchingCounts counts(graph, budget);
  const MatchingAnswer answer = solve(instance, {.structure = true});

  GallaiEdmonds parts = defined_parts(graph, counts);
  const VertexSets components = components_among(parts.missable, graph.edges());
  parts.components.assign(components.begin(), components.end());
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const auto covers = [v](Edge edge) { return edge.u == v || edge.v == v; };
    if (std::ranges::none_of(answer.maximum.matching, covers)) parts.exposed.push_back(v);
  }
  if (answer.maximum.matching.size() != counts.size) return Finding::fails("the size is wrong");
  if (answer.parts != parts) return Finding::fails("the parts are not those of the list");
  return Finding::holds().noting("with a barrier", !parts.barrier.empty());
}

Finding matching_is_listed(const StructureSolver& solve, const RawGraph& raw, Budget& budget) {
  const Instance instance(raw);
  std::vector<Edge> matching = solve(instance, {}).maximum.matching;
  std::ranges::sort(matching);
  if (std::ranges::count(brute::maximum_matchings(instance.graph(), budget), matching) == 0) {
    return Finding::fails("the solver's matching is not among the maximum ones");
  }
  return Finding::holds().noting("with loops", !instance.looped().empty());
}

/// The same graph, with one colour of a two-colouring declared as its left side.
Instance with_declared_sides(const RawGraph& raw) {
  if (raw.left_count()) return Instance(raw);
  RawGraph simple{raw.vertex_count, Graph(raw.vertex_count, raw.edges).edges()};
  generators::declare_sides(simple);
  return Instance(std::move(simple));
}

Verdict is_upper_triangular(const Graph& graph, Vertex left, const BlockForm& form) {
  std::vector<std::size_t> block(graph.vertex_count(), 0);
  std::size_t number = 1;
  for (const std::vector<Vertex>& members : form.blocks()) {
    for (const Vertex v : members) block[v] = number;
    ++number;
  }
  for (const Vertex v : form.hall_violator()) block[v] = number;
  for (const Vertex v : form.hall_neighbours()) block[v] = number;
  const auto is_below = [&](Edge edge) { return block[edge.u] > block[edge.v]; };
  if (std::ranges::any_of(graph.edges(), is_below)) {
    return Verdict::reject("an entry lies below the blocks");
  }
  const auto is_left = [left](Vertex v) { return v < left; };
  std::set<Vertex> listed(form.rows.begin(), form.rows.end());
  listed.insert(form.columns.begin(), form.columns.end());
  if (listed.size() == graph.vertex_count() && std::ranges::all_of(form.rows, is_left) &&
      form.rows.size() == left && form.columns.size() == graph.vertex_count() - left) {
    return Verdict::accept();
  }
  return Verdict::reject("the rows and columns are not permutations of the sides");
}

Finding block_form_is_as_defined(const StructureSolver& solve, const RawGraph& raw,
                                 Budget& budget) {
  const Instance instance = with_declared_sides(raw);
  const Graph& graph = instance.graph();
  const Vertex left = *instance.raw().left_count();
  const MatchingCounts counts(graph, budget);
  const BlockForm form = solve(instance, {.structure = true}).block_form.value();
  if (Verdict shape = is_upper_triangular(graph, left, form); !shape) return shape;

  std::vector<Edge> usable;
  usable.reserve(counts.having.size());
  for (const auto& [edge, count] : counts.having) usable.push_back(edge);
  VertexSets blocks;
  for (std::vector<Vertex>& block : form.blocks()) {
    std::ranges::sort(block);
    blocks.insert(block);
  }
  if (blocks != components_among(defined_parts(graph, counts).saturated, usable)) {
    return Finding::fails("the blocks are not the components of the edges in maximum matchings");
  }

  std::set<Vertex> neighbours;
  for (const Vertex v : form.hall_violator()) {
    if (!counts.missable(v)) return Finding::fails("the Hall violator has a needless member");
    neighbours.insert(graph.neighbours(v).begin(), graph.neighbours(v).end());
  }
  if (!std::ranges::equal(neighbours, form.hall_neighbours()) ||
      neighbours.size() + left - counts.size != form.hall_violator().size()) {
    return Finding::fails("the Hall violator does not account for the unmatched left vertices");
  }
  return Finding::holds().noting("with several blocks", blocks.size() > 1);
}

/// The graph, and its subgraph on the vertices that a maximum matching covers. Roles are hardest to
/// find where there is a perfect matching, and few random graphs have one.
std::vector<Instance> with_matched_subgraph(const RawGraph& raw) {
  std::vector<Instance> both{Instance(raw)};
  const std::vector<Vertex> exposed = solve_matching(both[0], {.structure = true}).parts->exposed;
  if (exposed.empty()) return both;
  RawGraph covered{raw.vertex_count, both[0].graph().isolating(exposed).edges()};
  both.emplace_back(std::move(covered));
  return both;
}

Finding roles_are_as_defined(const StructureSolver& solve, const RawGraph& raw, Budget& budget) {
  bool has_all_three = false;
  for (const Instance& instance : with_matched_subgraph(raw)) {
    MatchingCounts counts(instance.graph(), budget);
    EdgeRoles roles;
    for (const Edge edge : instance.graph().edges()) {
      const std::size_t count = counts.having[edge];
      (count == 0           ? roles.never
       : count < counts.all ? roles.sometimes
                            : roles.always)
          .push_back(edge);
    }
    if (solve(instance, {.roles = true}).roles != roles) {
      return Finding::fails("the roles are not those of the list");
    }
    has_all_three |= !roles.always.empty() && !roles.sometimes.empty() && !roles.never.empty();
  }
  return Finding::holds().noting("with all three roles", has_all_three);
}

Verdict evidence_proves(const Graph& graph, const MatchingAnswer& answer) {
  const GeographyCertificate& certificate = answer.parts_certificate.value();
  const Outcomes outcomes = check::argued_outcomes(graph, certificate);
  if (Verdict step = check::check_geography(graph, outcomes, certificate); !step) return step;
  const GallaiEdmonds parts = check::proved_parts(graph, certificate);
  if (parts != answer.parts) return Verdict::reject("the certificate proves other parts");
  if (answer.block_form) {
    if (Verdict step = check::check_block_form(graph, parts, *answer.block_form); !step)
      return step;
  }
  EdgeRoles roles;
  Verdict step = check::prove_roles(graph, certificate.maximum, parts,
                                    answer.roles_certificate.value(), roles);
  return step && roles != answer.roles ? Verdict::reject("the certificate proves other roles")
                                       : step;
}

Finding structure_is_certified(const StructureSolver& solve, const RawGraph& raw, Budget& budget) {
  std::vector<Instance> instances = with_matched_subgraph(raw);
  if (two_colouring(instances.front().graph())) instances.push_back(with_declared_sides(raw));
  bool has_obstacle = false;
  for (const Instance& instance : instances) {
    const MatchingAnswer answer = solve(
        instance,
        {.structure = true, .roles = true, .certificate = true, .limits = budget.remaining()});
    if (answer.unknown) {
      budget.spend();
      return Finding::skip();
    }
    if (Verdict proof = evidence_proves(instance.graph(), answer); !proof) return proof;
    has_obstacle |= !answer.roles_certificate->obstacles.empty();
  }
  return Finding::holds().noting("with an obstacle", has_obstacle);
}

Claims structure_claims(const StructureSolver& solve) {
  const GraphRange listable{.max_vertices = 11, .ceiling = 16};
  return {
      make_claim("solve-matching",
                 "With loops, arcs and repeated edges, solve_matching gives one of a plain list of "
                 "all maximum matchings.",
                 graphs_from(any_graph, listable), 500, std::bind_front(matching_is_listed, solve)),
      make_claim("matching-structure",
                 "The Gallai-Edmonds parts and the components of the missable part are those that "
                 "a list of all maximum matchings shows.",
                 graph_domain(listable), 500, std::bind_front(parts_are_as_defined, solve)),
      make_claim(
          "block-form",
          "The block form is upper triangular, and its blocks and its Hall violator are "
          "those that a list of all maximum matchings shows.",
          graph_domain({.graph_class = {.bipartite = true}, .max_vertices = 12, .ceiling = 18}),
          1'000, std::bind_front(block_form_is_as_defined, solve)),
      make_claim("matching-roles",
                 "The edges that are in every, some or no maximum matching are those that a list "
                 "of them all shows.",
                 graph_domain(listable), 1'000, std::bind_front(roles_are_as_defined, solve)),
      make_claim("structure-certificates",
                 "The checkers accept the evidence for the parts, the block form and the roles.",
                 graph_domain({.max_vertices = 60, .ceiling = max_vertices}), 300,
                 std::bind_front(structure_is_certified, solve)),
  };
}

void split_components(MatchingAnswer& answer) {
  answer.parts->components.clear();
  for (const Vertex v : answer.parts->missable) answer.parts->components.push_back({v});
}

void fuse_blocks(MatchingAnswer& answer) {
  if (!answer.block_form || answer.block_form->block_sizes.empty()) return;
  std::vector<Vertex>& sizes = answer.block_form->block_sizes;
  sizes = {std::accumulate(sizes.begin(), sizes.end(), Vertex{0})};
}

void allow_every_edge(MatchingAnswer& answer) {
  EdgeRoles& roles = *answer.roles;
  roles.sometimes.insert(roles.sometimes.end(), roles.never.begin(), roles.never.end());
  roles.never.clear();
}

void drop_obstacles(MatchingAnswer& answer) { answer.roles_certificate->obstacles.clear(); }

}  // namespace

void add_structure_claims(Catalogue& into) {
  const Topic topic(into, structure_claims);
  topic.plant("components-single", "Takes each missable vertex for a component, as if bipartite.",
              "matching-structure", {split_components});
  topic.plant("blocks-fused", "Takes the whole square part for one block.", "block-form",
              {fuse_blocks});
  topic.plant("blocks-fused-certified", "Certifies the whole square part as one block.",
              "structure-certificates", {fuse_blocks});
  topic.plant("roles-all-usable", "Takes every edge to be in some maximum matching.",
              "matching-roles", {allow_every_edge});
  topic.plant("roles-unproved", "Leaves the barriers out of the evidence for the roles.",
              "structure-certificates", {drop_obstacles});
}

}  // namespace gallai::claims
