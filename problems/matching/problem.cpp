#include <memory>

#include <gallai/core/error.hpp>
#include <gallai/problems/matching/parts.hpp>
#include <gallai/problems/weighted/parts.hpp>
#include <gallai/records/record.hpp>

namespace gallai::problems {
namespace {

Options options_of(MatchingOptions& options) {
  return {
      options::flag("structure", options.structure,
                    "Say who can be left unmatched and why; with two sides, give the block form"),
      options::flag("roles", options.roles,
                    "Say which edges are always, sometimes or never in a maximum matching"),
      certificate_option(options.certificate),
  };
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
  std::vector<Vertex> mate(graph.raw().vertex_count, no_vertex);
  for (const auto [u, v] : answer.maximum.matching) {
    mate[u] = v;
    mate[v] = u;
  }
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
      .record = [=](Lists lists) { return matching_record(lists, *graph, *answer, certificate); },
      .text = [=] { return matching_text(*graph, *answer); },
      .picture = [=] { return matching_picture(with_structure(*graph, *answer)); },
      .columns = "mate",
      .rows = [=](const RowWriter& write) { matching_rows(*graph, *answer, write); }};
  solution.conclude(answer->unknown);
  return solution;
}

}  // namespace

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

}  // namespace gallai::problems
