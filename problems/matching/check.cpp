#include <algorithm>
#include <tuple>
#include <utility>

#include <gallai/problems/check/records.hpp>
#include <gallai/problems/matching/parts.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/proofs/check/structure.hpp>
#include <gallai/proofs/check/weighted.hpp>

namespace gallai {
namespace {

using namespace problems;

BlockForm read_block_form(const Json& json) {
  const auto shape = [&](const char* name) -> BlockForm::Shape {
    const Json& part = field(json, name);
    return {read_vertex(field(part, "rows")), read_vertex(field(part, "columns"))};
  };
  return {read_vertices(field(json, "rows")), read_vertices(field(json, "columns")),
          shape("horizontal"), read_vertices(field(json, "block_sizes")), shape("vertical")};
}

RolesCertificate read_roles_certificate(const Json& json) {
  return {.ranks = read_vertices(field(json, "ranks")),
          .exchanges = read_list(field(json, "exchanges"), read_edges),
          .obstacles = read_list(field(json, "obstacles"), read_vertices),
          .successive = json.value("successive", false)};
}

/// Adds to `proved` the structure and the roles, as far as the result states them.
void prove_structure(const Instance& instance, const Json& result, MatchingAnswer& proved) {
  const Graph& graph = instance.graph();
  const Json& evidence = result["certificate"];
  const GeographyCertificate certificate = read_geography_certificate(evidence);
  require(check::check_geography(graph, check::argued_outcomes(graph, certificate), certificate));
  GallaiEdmonds parts = check::proved_parts(graph, certificate);

  if (result.contains("blocks")) {
    const BlockForm& form = proved.block_form.emplace(read_block_form(evidence));
    const std::optional<Vertex> left = instance.raw().left_count();
    const auto is_left = [&](Vertex v) { return v < *left; };
    if (left && (form.rows.size() != *left || !std::ranges::all_of(form.rows, is_left))) {
      throw Rejection("the rows are not the graph's left side");
    }
    require(check::check_block_form(graph, parts, form));
  }
  if (result.contains("roles")) {
    require(check::prove_roles(graph, certificate.maximum, parts, read_roles_certificate(evidence),
                               proved.roles.emplace()));
  }
  if (result.contains("missable")) proved.parts = std::move(parts);
}

MatchingDuals read_duals(const Json& json) {
  MatchingDuals duals{.potentials = read_list(field(json, "potentials"), read_fraction),
                      .order = read_vertices(field(json, "order"))};
  for (const Json& set : field(json, "odd_sets")) {
    duals.blossoms.push_back({read_vertex(field(set, "first")), read_vertex(field(set, "size")),
                              read_fraction(field(set, "value"))});
  }
  return duals;
}

void check_weighted_matching(const Instance& instance, const Record& record) {
  if (!instance.raw().weights) throw Rejection("the graph was read without its weights");
  std::ignore = field(record.input, "weight_digest");
  const Json& certificate = record.result["certificate"];
  WeightedMatchingAnswer proved{read_edges(field(certificate, "matching"))};
  if (field(record.params, "cheapest").get<bool>()) {
    proved.reward = read_fraction(field(certificate, "reward"));
    require(check::check_matching(instance.graph(), read_matching_certificate(certificate)));
  }
  require(check::check_heaviest(instance.raw(), proved.matching, read_duals(certificate),
                                proved.reward, proved.weight));
  check_result(record, &instance, [&](Fields& out) { weighted_matching_fields(proved, out); });
}

}  // namespace

void check_matching_record(const Instance& instance, const Record& record) {
  check_input(instance, record);
  if (record.params.contains("weighted")) return check_weighted_matching(instance, record);
  const Json& result = record.result;
  MatchingAnswer proved{read_matching_certificate(result["certificate"])};
  if (result.contains("missable") || result.contains("roles")) {
    prove_structure(instance, result, proved);
  } else {
    require(check::check_matching(instance.graph(), proved.maximum));
  }
  check_result(record, &instance, [&](Fields& out) { matching_fields(proved, out); });
}

}  // namespace gallai
