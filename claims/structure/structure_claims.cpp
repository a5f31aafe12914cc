// The structure of the maximum matchings, against a plain list of them all.

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include <gallai/brute/plain/maximum_matchings.hpp>
#include <gallai/claims/raw_graphs.hpp>
#include <gallai/claims/require.hpp>
#include <gallai/core/bipartition.hpp>
#include <gallai/core/graph_components.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/problems/matching.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/proofs/check/structure.hpp>

namespace gallai::claims {
namespace {

using Mates = brute::MaximumMatchings::Mates;
using VertexSets = std::vector<std::vector<Vertex>>;

/// `solve_matching`, whose answer a planted bug may spoil.
struct StructureSolver {
  void (*spoil)(MatchingAnswer&) = nullptr;

  MatchingAnswer operator()(const Instance& instance, const MatchingOptions& options) const {
    MatchingAnswer answer = solve_matching(instance, options);
    if (spoil != nullptr) spoil(answer);
    return answer;
  }
};

/// What a list of all maximum matchings shows.
struct Listing {
  Listing(const Graph& graph, Budget& budget) : all(brute::MaximumMatchings(graph, budget).list()) {
    skip_if(budget.spent());
    const auto missable = [&](Vertex v) { return count_with(v, no_vertex) > 0; };
    for (Vertex v = 0; v < graph.vertex_count(); ++v) {
      const bool adjacent = std::ranges::any_of(graph.neighbours(v), missable);
      (missable(v) ? parts.missable : adjacent ? parts.barrier : parts.saturated).push_back(v);
      if (all.front()[v] < v) ++size;
    }
    for (const Edge edge : graph.edges()) {
      const auto count = count_with(edge.u, edge.v);
      if (count > 0) usable.push_back(edge);
      (count == 0                ? roles.never
       : count < std::ssize(all) ? roles.sometimes
                                 : roles.always)
          .push_back(edge);
    }
  }

  [[nodiscard]] std::ptrdiff_t count_with(Vertex v, Vertex mate) const {
    return std::ranges::count(all, mate, [v](const Mates& mates) { return mates[v]; });
  }

  std::vector<Mates> all;
  std::size_t size = 0;
  GallaiEdmonds parts;  ///< Just the three parts.
  EdgeRoles roles;
  std::vector<Edge> usable;  ///< Those in some or all.
};

/// The components that these edges make of the `members`, which are in ascending order.
VertexSets components_among(const std::vector<Vertex>& members, std::vector<Edge> edges) {
  const auto is_member = [&](Vertex v) { return std::ranges::binary_search(members, v); };
  std::erase_if(edges, [&](Edge edge) { return !is_member(edge.u) || !is_member(edge.v); });
  VertexSets found;
  for (const Component& part : components({members.empty() ? 0 : members.back() + 1, edges})) {
    if (is_member(part.vertices.front())) found.push_back(part.vertices);
  }
  return found;
}

Finding parts_are_as_defined(const StructureSolver& solve, const RawGraph& raw, Budget& budget) {
  const Instance instance(raw);
  const Listing listing(instance.graph(), budget);
  const MatchingAnswer answer = solve(instance, {.structure = true});
  GallaiEdmonds parts = listing.parts;
  parts.components = components_among(parts.missable, raw.edges);
  for (Vertex v = 0; v < raw.vertex_count; ++v) {
    const auto covers = [v](Edge edge) { return edge.u == v || edge.v == v; };
    if (std::ranges::none_of(answer.maximum.matching, covers)) parts.exposed.push_back(v);
  }
  require(answer.maximum.matching.size() == listing.size, "the size is wrong");
  require(answer.parts == parts, "the parts are not those of the list");
  return Finding::holds().noting("with a barrier", !parts.barrier.empty());
}

Finding matching_is_listed(const StructureSolver& solve, const RawGraph& raw, Budget& budget) {
  const Instance instance(raw);
  Mates mate(raw.vertex_count, no_vertex);
  for (const auto [u, v] : solve(instance, {}).maximum.matching) {
    require(u < v && mate.at(u) == no_vertex && mate.at(v) == no_vertex,
            "a pair is reversed, or meets another");
    mate[u] = v;
    mate[v] = u;
  }
  require(std::ranges::count(brute::MaximumMatchings(instance.graph(), budget).list(), mate) != 0,
          "the solver's matching is not among the maximum ones");
  return Finding::holds().noting("with loops", !instance.looped().empty());
}

/// The same graph, with one colour of a two-colouring declared as its left side.
Instance with_declared_sides(const RawGraph& raw) {
  if (raw.left_count()) return Instance(raw);
  RawGraph simple{raw.vertex_count, Graph(raw.vertex_count, raw.edges).edges()};
  generators::declare_sides(simple);
  return Instance(std::move(simple));
}

void require_upper_triangular(const Graph& graph, Vertex left, const BlockForm& form) {
  std::vector<std::size_t> block(graph.vertex_count(), 0);
  std::size_t number = 1;
  for (const std::vector<Vertex>& members : form.blocks()) {
    for (const Vertex v : members) block[v] = number;
    ++number;
  }
  for (const Vertex v : form.hall_violator()) block[v] = number;
  for (const Vertex v : form.hall_neighbours()) block[v] = number;
  const auto is_below = [&](Edge edge) { return block[edge.u] > block[edge.v]; };
  require(std::ranges::none_of(graph.edges(), is_below), "an entry lies below the blocks");
  require(
      std::ranges::is_permutation(form.rows, std::views::iota(Vertex{0}, left)) &&
          std::ranges::is_permutation(form.columns, std::views::iota(left, graph.vertex_count())),
      "the rows and columns are not permutations of the sides");
}

Finding block_form_is_as_defined(const StructureSolver& solve, const RawGraph& raw,
                                 Budget& budget) {
  const Instance instance = with_declared_sides(raw);
  const Graph& graph = instance.graph();
  const Vertex left = *instance.raw().left_count();
  const Listing listing(graph, budget);
  const BlockForm form = solve(instance, {.structure = true}).block_form.value();
  require_upper_triangular(graph, left, form);

  VertexSets blocks = form.blocks();
  for (std::vector<Vertex>& block : blocks) std::ranges::sort(block);
  require(std::ranges::is_permutation(blocks,
                                      components_among(listing.parts.saturated, listing.usable)),
          "the blocks are not the components of the edges in maximum matchings");

  std::set<Vertex> neighbours;
  for (const Vertex v : form.hall_violator()) {
    require(listing.count_with(v, no_vertex) > 0, "the Hall violator has a needless member");
    neighbours.insert(graph.neighbours(v).begin(), graph.neighbours(v).end());
  }
  require(std::ranges::equal(neighbours, form.hall_neighbours()) &&
              neighbours.size() + left - listing.size == form.hall_violator().size(),
          "the Hall violator does not account for the unmatched left vertices");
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
    const EdgeRoles roles = Listing(instance.graph(), budget).roles;
    require(solve(instance, {.roles = true}).roles == roles, "the roles are not those of the list");
    has_all_three |= !roles.always.empty() && !roles.sometimes.empty() && !roles.never.empty();
  }
  return Finding::holds().noting("with all three roles", has_all_three);
}

void require_proof(const Graph& graph, const MatchingAnswer& answer) {
  const GeographyCertificate& certificate = answer.parts_certificate.value();
  require(check::check_geography(graph, check::argued_outcomes(graph, certificate), certificate));
  const GallaiEdmonds parts = check::proved_parts(graph, certificate);
  require(parts == answer.parts, "the certificate proves other parts");
  if (answer.block_form) require(check::check_block_form(graph, parts, *answer.block_form));
  const RolesCertificate& evidence = answer.roles_certificate.value();
  EdgeRoles roles;
  require(check::prove_roles(graph, certificate.maximum, parts, evidence, roles));
  require(roles == answer.roles, "the certificate proves other roles");
}

Finding structure_is_certified(const StructureSolver& solve, const RawGraph& raw, Budget& budget) {
  std::vector<Instance> instances = with_matched_subgraph(raw);
  if (two_colouring(instances.front().graph())) instances.push_back(with_declared_sides(raw));
  bool has_obstacle = false;
  for (const Instance& instance : instances) {
    const MatchingAnswer answer = solve(
        instance,
        {.structure = true, .roles = true, .certificate = true, .limits = budget.remaining()});
    if (answer.unknown) budget.spend();
    skip_if(budget.spent());
    require_proof(instance.graph(), answer);
    has_obstacle |= !answer.roles_certificate->obstacles.empty();
  }
  return Finding::holds().noting("with an obstacle", has_obstacle);
}

Claims structure_claims(const StructureSolver& solve) {
  const GraphRange listable{.max_vertices = 11, .ceiling = 16};
  return {
      claim("solve-matching",
            "With loops, arcs and repeated edges, solve_matching gives one of a plain list of all "
            "maximum matchings.",
            graphs_from(any_graph, listable), 500, matching_is_listed, solve),
      claim("matching-structure",
            "The Gallai-Edmonds parts and the components of the missable part are those that a "
            "list of all maximum matchings shows.",
            graph_domain(listable), 500, parts_are_as_defined, solve),
      claim("block-form",
            "The block form is upper triangular, and its blocks and its Hall violator are those "
            "that a list of all maximum matchings shows.",
            graph_domain({{.bipartite = true}, 12, 18}), 1'000, block_form_is_as_defined, solve),
      claim("matching-roles",
            "The edges that are in every, some or no maximum matching are those that a list of "
            "them all shows.",
            graph_domain(listable), 1'000, roles_are_as_defined, solve),
      claim("structure-certificates",
            "The checkers accept the evidence for the parts, the block form and the roles.",
            graph_domain({.max_vertices = 60, .ceiling = max_vertices}), 300,
            structure_is_certified, solve),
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
