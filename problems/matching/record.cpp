#include <gallai/records/record.hpp>

#include <utility>
#include <vector>

#include <gallai/problems/check/certificate_json.hpp>
#include <gallai/problems/matching/parts.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai {
namespace {

Json shape_json(BlockForm::Shape shape) {
  return {{"rows", shape.rows}, {"columns", shape.columns}};
}

void parts_fields(const GallaiEdmonds& parts, problems::Fields& out) {
  out.vertices("exposed", parts.exposed);
  out.vertices("missable", parts.missable);
  out.vertices("barrier", parts.barrier);
  out.vertices("saturated", parts.saturated);
  out.vertex_sets("components", parts.components);
}

void block_form_fields(const BlockForm& form, problems::Fields& out) {
  if (form.hall_violator().empty()) {
    out.nothing("hall_violator");
    out.nothing("hall_neighbours");
  } else {
    out.vertices("hall_violator", form.hall_violator());
    out.vertices("hall_neighbours", form.hall_neighbours());
  }
  out.vertex_sets("blocks", form.blocks());
  out.vertices("row_order", form.rows);
  out.vertices("column_order", form.columns);
  const auto shape = [&](std::string_view name, BlockForm::Shape part) {
    out.group(name, [&] {
      out.count("rows", part.rows);
      out.count("columns", part.columns);
    });
  };
  const Vertex square =
      static_cast<Vertex>(form.rows.size()) - form.horizontal.rows - form.vertical.rows;
  out.group("coarse", [&] {
    shape("horizontal", form.horizontal);
    shape("square", {square, square});
    shape("vertical", form.vertical);
  });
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

void matching_fields(const MatchingAnswer& answer, problems::Fields& out) {
  out.trouble(answer.unknown);
  if (!answer.has_maximum) return;
  out.count("size", answer.maximum.matching.size());
  out.edges("matching", answer.maximum.matching);
  if (answer.parts) parts_fields(*answer.parts, out);
  if (answer.block_form) block_form_fields(*answer.block_form, out);
  if (!answer.roles) return;
  out.group("roles", [&] {
    out.edges("always", answer.roles->always);
    out.edges("sometimes", answer.roles->sometimes);
    out.edges("never", answer.roles->never);
  });
}

Record matching_record(const Instance& instance, const MatchingAnswer& answer,
                       bool with_certificate) {
  return matching_record(Lists::expanded, instance, answer, with_certificate);
}

Record matching_record(Lists lists, const Instance& instance, const MatchingAnswer& answer,
                       bool with_certificate) {
  Record record{"solve.matching", describe_input(instance)};
  if (answer.parts) record.params["structure"] = true;
  if (answer.roles) record.params["roles"] = true;
  record.result =
      problems::fields_json([&](auto& out) { matching_fields(answer, out); }, &instance, lists);
  if (with_certificate && answer.has_maximum)
    record.result["certificate"] = evidence_json(answer, lists);
  record.run["solve_seconds"] = answer.solve_seconds;
  return record;
}

}  // namespace gallai
