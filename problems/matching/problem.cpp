#include <memory>
#include <utility>

#include <gallai/core/bipartition.hpp>
#include <gallai/core/error.hpp>
#include <gallai/problems/check/records.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/problems/matching/parts.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/solver/matching/certify.hpp>
#include <gallai/solver/structure/parts.hpp>
#include <gallai/solver/structure/roles.hpp>

namespace gallai {
namespace {

using namespace problems;

Options options_of(MatchingOptions& options) {
  return {
      options::flag("structure", options.structure,
                    "Say who can be left unmatched and why; with two sides, give the block form"),
      options::flag("roles", options.roles,
                    "Say which edges are always, sometimes or never in a maximum matching"),
      certificate_option(options.certificate),
  };
}

Json shape_json(BlockForm::Shape shape) {
  return {{"rows", shape.rows}, {"columns", shape.columns}};
}

void block_form_fields(const BlockForm& form, Fields& out) {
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
    evidence["exchanges"] = roles->exchanges;
    evidence["successive"] = roles->successive;
    evidence["obstacles"] = roles->obstacles;
  }
  return evidence;
}

Record record_of(const Instance& instance, const MatchingAnswer& answer, bool with_certificate,
                 Lists lists) {
  Record record{
      .kind = "solve.matching",
      .input = describe_input(instance),
      .result = fields_json([&](Fields& out) { matching_fields(answer, out); }, &instance, lists),
      .run = {{"solve_seconds", answer.solve_seconds}}};
  if (answer.parts) record.params["structure"] = true;
  if (answer.roles) record.params["roles"] = true;
  if (with_certificate && answer.has_maximum)
    record.result["certificate"] = evidence_json(answer, lists);
  return record;
}

Picture matching_picture(const MatchingAnswer& answer) {
  Picture picture{.block_form = answer.block_form};
  if (const std::optional<GallaiEdmonds>& parts = answer.parts) {
    picture.add(Look::orange_box, "missable: unmatched in some maximum matching", parts->missable);
    picture.add(Look::green_hexagon, "the barrier: always matched to a missable vertex",
                parts->barrier);
    picture.add(Look::blue_oval, "the rest: always matched among themselves", parts->saturated);
    picture.add(Ring{}, "unmatched", parts->exposed);
  } else {
    for (const auto [u, v] : answer.maximum.matching)
      picture.add(Look::blue_oval, "matched", {u, v});
  }
  picture.add(Stroke::bold,
              answer.roles ? "in this maximum matching, but not in all" : "a maximum matching",
              answer.maximum.matching);
  if (answer.roles) {
    picture.add(Stroke::doubled, "in every maximum matching", answer.roles->always);
    picture.add(Stroke::dashed, "in no maximum matching", answer.roles->never);
  }
  return picture;
}

BlockForm saved_block_form(const Field& result, const RawGraph& graph) {
  const auto shape = [&](const char* part) {
    return BlockForm::Shape{static_cast<Vertex>(result["coarse"][part]["rows"].count()),
                            static_cast<Vertex>(result["coarse"][part]["columns"].count())};
  };
  BlockForm form{.rows = saved_vertices(graph, result["row_order"]),
                 .columns = saved_vertices(graph, result["column_order"]),
                 .horizontal = shape("horizontal"),
                 .vertical = shape("vertical")};
  for (const Field& block : result["blocks"].items()) {
    form.block_sizes.push_back(static_cast<Vertex>(block.items().size() / 2));
  }
  return form;
}

Picture saved_matching_picture(const Entry& entry, const RawGraph& graph) {
  const Field& result = entry.result;
  const auto vertices = [&](const char* name) { return saved_vertices(graph, result[name]); };
  MatchingAnswer answer{{saved_edges(graph, result["matching"])}};
  if (result["missable"]) {
    answer.parts = {vertices("exposed"), vertices("missable"), vertices("barrier"),
                    vertices("saturated")};
  }
  if (result["blocks"]) answer.block_form = saved_block_form(result, graph);
  if (const Field roles = result["roles"]) {
    answer.roles = {.always = saved_edges(graph, roles["always"]),
                    .never = saved_edges(graph, roles["never"])};
  }
  return matching_picture(answer);
}

/// A picture shows the structure even if it was not asked for.
MatchingAnswer with_structure(const Instance& graph, const MatchingAnswer& answer) {
  if (answer.parts || answer.unknown) return answer;
  MatchingAnswer fuller = solve_matching(graph, {.structure = true});
  fuller.roles = answer.roles;
  return fuller;
}

void matching_rows(const Instance& graph, const MatchingAnswer& answer, const RowWriter& write) {
  if (!answer.has_maximum) return;  // An empty cell would say "unmatched".
  const std::vector<Vertex> mate = mates_of(graph.graph(), answer.maximum.matching);
  for (Vertex v = 0; v < mate.size(); ++v) {
    write(v, {mate[v] == no_vertex ? "" : graph.name(mate[v])});
  }
}

Solution matching_solution(const Request& request) {
  if (request.graph->raw().weights) return weighted_matching_solution(request);
  if (request.is_on("cheapest"))
    throw InputError(option("cheapest") + " needs " + option("weighted"));
  MatchingOptions options{.limits = request.limits};
  request.set(options_of(options));
  const auto graph = request.graph;
  const auto answer = std::make_shared<const MatchingAnswer>(solve_matching(*graph, options));
  const bool certificate = options.certificate;
  Solution solution{
      .fields = [=](Fields& out) { matching_fields(*answer, out); },
      .record = [=](Lists lists) { return record_of(*graph, *answer, certificate, lists); },
      .text = [=] { return matching_text(*graph, *answer); },
      .picture = [=] { return matching_picture(with_structure(*graph, *answer)); },
      .columns = "mate",
      .rows = [=](const RowWriter& write) { matching_rows(*graph, *answer, write); }};
  solution.conclude(answer->unknown);
  return solution;
}

}  // namespace

MatchingAnswer solve_matching(const Instance& instance, const MatchingOptions& options) {
  const Stopwatch stopwatch;
  Budget budget(options.limits);
  const Graph& graph = instance.graph();
  const std::optional<solver::Decomposition> found = solver::try_decompose(graph, budget);
  if (!found) return {.solve_seconds = stopwatch.seconds(), .unknown = true, .has_maximum = false};
  MatchingAnswer answer{solver::certify_matching(*found)};
  if (options.structure) {
    answer.parts = solver::gallai_edmonds(graph, *found);
    const auto sides = given_sides(instance.raw());
    if (sides) answer.block_form = solver::block_form(graph, *sides, *found);
  }
  if (options.roles) {
    RolesCertificate* evidence =
        options.certificate ? &answer.roles_certificate.emplace() : nullptr;
    answer.roles = solver::edge_roles(graph, *found, budget, evidence);
    answer.unknown = !answer.roles;
    if (answer.unknown) answer.roles_certificate.reset();
  }
  answer.solve_seconds = stopwatch.seconds();
  if (!options.certificate || !(answer.parts || answer.roles)) return answer;

  // The parts are settled, so roles that ran out of time do not take their proof along.
  Budget unlimited;
  answer.parts_certificate =
      solver::try_certify_geography(graph, *found, answer.unknown ? unlimited : budget);
  if (answer.parts_certificate) return answer;
  return {
      .maximum = std::move(answer.maximum), .solve_seconds = answer.solve_seconds, .unknown = true};
}

void matching_fields(const MatchingAnswer& answer, Fields& out) {
  out.trouble(answer.unknown);
  if (!answer.has_maximum) return;
  out.count("size", answer.maximum.matching.size());
  out.edges("matching", answer.maximum.matching);
  if (const auto& parts = answer.parts) {
    out.vertices("exposed", parts->exposed);
    out.vertices("missable", parts->missable);
    out.vertices("barrier", parts->barrier);
    out.vertices("saturated", parts->saturated);
    out.vertex_sets("components", parts->components);
  }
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
  return record_of(instance, answer, with_certificate, Lists::expanded);
}

void add_matching_problem(Problems& all) {
  MatchingOptions defaults;
  bool cheapest = false;
  all.push_back({
      .name = "matching",
      .summary = "Find a maximum matching or, with weights, a heaviest one",
      .rules = "Loops, repeated edges and direction play no part. The structure is the "
               "Gallai-Edmonds decomposition and, with two sides, that of Dulmage and Mendelsohn.",
      .examples = {"matrix.mtx --json", "staff.csv --structure --roles --draw staff.svg",
                   "costs.csv --weighted --cheapest"},
      .options =
          described(options_of(defaults) +
                    Options{options::flag("cheapest", cheapest,
                                          "With weights, the lightest matching of maximum size")}),
      .keeps = [](const Request&) { return Keeps{.weights = true}; },
      .solve = matching_solution,
      .table = {"vertex,mate", {"structure", "roles"}},
      .saved_picture = saved_matching_picture,
      .check_graph = check_matching_record,
  });
}

}  // namespace gallai
