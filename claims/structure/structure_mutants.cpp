#include <algorithm>
#include <numeric>

#include <gallai/claims/structure/structure_claims.hpp>

namespace gallai::claims {
namespace {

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

void add_structure_mutants(Mutants& into) {
  const auto plant = [&](const char* id, const char* bug, const char* claim,
                         void (*spoil)(MatchingAnswer&)) {
    const auto solve = [spoil](const Instance& instance, const MatchingOptions& options) {
      MatchingAnswer answer = solve_matching(instance, options);
      spoil(answer);
      return answer;
    };
    into.push_back({id, bug, find_claim(structure_claims(solve), claim)});
  };
  plant("components-single", "Takes each missable vertex for a component, as if bipartite.",
        "matching-structure", split_components);
  plant("blocks-fused", "Takes the whole square part for one block.", "block-form", fuse_blocks);
  plant("blocks-fused-certified", "Certifies the whole square part as one block.",
        "structure-certificates", fuse_blocks);
  plant("roles-all-usable", "Takes every edge to be in some maximum matching.", "matching-roles",
        allow_every_edge);
  plant("roles-unproved", "Leaves the barriers out of the evidence for the roles.",
        "structure-certificates", drop_obstacles);
}

}  // namespace gallai::claims
