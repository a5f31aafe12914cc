#include <algorithm>
#include <optional>
#include <utility>

#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/check/checkers.hpp>
#include <gallai/problems/matching/parts.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/proofs/check/matching.hpp>
#include <gallai/proofs/check/structure.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

BlockForm::Shape read_shape(const Json& json) {
  const auto both = read_vertices(Json::array({field(json, "rows"), field(json, "columns")}));
  return {both[0], both[1]};
}

BlockForm read_block_form(const Json& json) {
  return {read_vertices(field(json, "rows")), read_vertices(field(json, "columns")),
          read_shape(field(json, "horizontal")), read_vertices(field(json, "block_sizes")),
          read_shape(field(json, "vertical"))};
}

RolesCertificate read_roles_certificate(const Json& json) {
  RolesCertificate certificate{read_vertices(field(json, "ranks"))};
  certificate.successive = json.value("successive", false);
  for (const Json& edges : field(json, "exchanges")) {
    certificate.exchanges.push_back(read_edges(edges));
  }
  for (const Json& vertices : field(json, "obstacles")) {
    certificate.obstacles.push_back(read_vertices(vertices));
  }
  return certificate;
}

Verdict check_rows(const RawGraph& graph, const BlockForm& form) {
  const std::optional<Vertex> left = graph.left_count();
  if (!left) return Verdict::accept();
  const auto is_left = [&](Vertex v) { return v < *left; };
  if (form.rows.size() == *left && std::ranges::all_of(form.rows, is_left))
    return Verdict::accept();
  return Verdict::reject("the rows are not the graph's left side");
}

/// Adds to `proved` the structure and the roles, as far as the result states them.
Verdict prove_structure(const Instance& instance, const Json& result, MatchingAnswer& proved) {
  const Graph& graph = instance.graph();
  const Json& evidence = result["certificate"];
  const GeographyCertificate certificate = read_geography_certificate(evidence);
  const Outcomes outcomes = check::argued_outcomes(graph, certificate);
  if (Verdict step = check::check_geography(graph, outcomes, certificate); !step) return step;
  GallaiEdmonds parts = check::proved_parts(graph, certificate);

  if (result.contains("blocks")) {
    const BlockForm& form = proved.block_form.emplace(read_block_form(evidence));
    if (Verdict step = check_rows(instance.raw(), form); !step) return step;
    if (Verdict step = check::check_block_form(graph, parts, form); !step) return step;
  }
  if (result.contains("roles")) {
    Verdict step = check::prove_roles(graph, certificate.maximum, parts,
                                      read_roles_certificate(evidence), proved.roles.emplace());
    if (!step) return step;
  }
  if (result.contains("missable")) proved.parts = std::move(parts);
  return Verdict::accept();
}

}  // namespace

Verdict check_matching_record(const Instance& instance, const Record& record) {
  if (Verdict input = check_input(instance, record); !input) return input;
  if (record.params.contains("weighted")) {
    return problems::check_weighted_matching_record(instance, record);
  }
  const Json& result = record.result;
  MatchingAnswer proved{read_matching_certificate(result["certificate"])};
  Verdict proof = result.contains("missable") || result.contains("roles")
                      ? prove_structure(instance, result, proved)
                      : check::check_matching(instance.graph(), proved.maximum);
  const Lists lists = field(result, "matching").is_binary() ? Lists::packed : Lists::expanded;
  if (!proof) return proof;
  const auto fields = [&](problems::Fields& out) { matching_fields(proved, out); };
  return check_result(record, problems::fields_json(fields, &instance, lists));
}

}  // namespace gallai
