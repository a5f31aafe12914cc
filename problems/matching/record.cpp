#include <gallai/problems/matching/record.hpp>

#include <span>
#include <utility>
#include <vector>

#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/check/packed_records.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

Json named_sets_json(const Instance& instance, std::span<const std::vector<Vertex>> sets) {
  Json::array_t all;
  all.reserve(sets.size());
  for (const std::vector<Vertex>& set : sets) all.emplace_back(instance.names(set));
  return all;
}

Json shape_json(BlockForm::Shape shape) {
  return {{"rows", shape.rows}, {"columns", shape.columns}};
}

void write_parts(Json& result, const Instance& instance, const GallaiEdmonds& parts) {
  result["exposed"] = instance.names(parts.exposed);
  result["missable"] = instance.names(parts.missable);
  result["barrier"] = instance.names(parts.barrier);
  result["saturated"] = instance.names(parts.saturated);
  result["components"] = named_sets_json(instance, parts.components);
}

void write_block_form(Json& result, const Instance& instance, const BlockForm& form) {
  const bool violated = !form.hall_violator().empty();
  result["hall_violator"] = violated ? Json(instance.names(form.hall_violator())) : Json();
  result["hall_neighbours"] = violated ? Json(instance.names(form.hall_neighbours())) : Json();
  result["blocks"] = named_sets_json(instance, form.blocks());
  result["row_order"] = instance.names(form.rows);
  result["column_order"] = instance.names(form.columns);
  const Vertex square =
      static_cast<Vertex>(form.rows.size()) - form.horizontal.rows - form.vertical.rows;
  result["coarse"] = {{"horizontal", shape_json(form.horizontal)},
                      {"square", shape_json({square, square})},
                      {"vertical", shape_json(form.vertical)}};
}

Json evidence_json(const MatchingAnswer& answer, Lists lists) {
  if (!answer.parts_certificate || !(answer.parts || answer.roles)) {
    return certificate_json(answer.maximum, lists);
  }
  Json evidence = certificate_json(*answer.parts_certificate, lists);
  if (const auto& form = answer.block_form) {
    evidence["rows"] = form->rows;
    evidence["columns"] = form->columns;
    evidence["horizontal"] = shape_json(form->horizontal);
    evidence["block_sizes"] = form->block_sizes;
    evidence["vertical"] = shape_json(form->vertical);
  }
  if (const auto& roles = answer.roles_certificate) {
    evidence["ranks"] = roles->ranks;
    Json::array_t exchanges;
    for (const std::vector<Edge>& edges : roles->exchanges) exchanges.push_back(edges_json(edges));
    evidence["exchanges"] = std::move(exchanges);
    evidence["successive"] = roles->successive;
    evidence["obstacles"] = roles->obstacles;
  }
  return evidence;
}

}  // namespace

Json matching_result(const Instance& instance, const MatchingAnswer& answer, Lists lists) {
  Json result = Json::object();
  // Room for every field and the certificate now, since a growing object copies its values.
  result.get_ref<Json::object_t&>().reserve(16);
  if (answer.unknown) result["status"] = "unknown";
  if (!answer.has_maximum) return result;
  result["size"] = answer.maximum.matching.size();
  result["matching"] = named_edges_json(instance, answer.maximum.matching, lists);
  if (answer.parts) write_parts(result, instance, *answer.parts);
  if (answer.block_form) write_block_form(result, instance, *answer.block_form);
  if (const auto& roles = answer.roles) {
    result["roles"] = {{"always", named_edges_json(instance, roles->always)},
                       {"sometimes", named_edges_json(instance, roles->sometimes)},
                       {"never", named_edges_json(instance, roles->never)}};
  }
  return result;
}

Record matching_record(const Instance& instance, const MatchingAnswer& answer,
                       bool with_certificate) {
  return matching_record(instance, answer, with_certificate, Lists::expanded);
}

Record matching_record(const Instance& instance, const MatchingAnswer& answer,
                       bool with_certificate, Lists lists) {
  Record record{"solve.matching", describe_input(instance)};
  if (answer.parts) record.params["structure"] = true;
  if (answer.roles) record.params["roles"] = true;
  record.result = matching_result(instance, answer, lists);
  if (with_certificate && answer.has_maximum)
    record.result["certificate"] = evidence_json(answer, lists);
  record.run["solve_seconds"] = answer.solve_seconds;
  return record;
}

}  // namespace gallai
