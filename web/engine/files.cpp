// Graphs into and out of the page. The worker has put a question's file under its `name`.

#include <fstream>
#include <memory>
#include <string>

#include <gallai/formats/conversion.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/web/engine/engine.hpp>

namespace gallai::web {
namespace {

GraphReader reader_of(const Json& question) {
  const std::string name = question.at("name");
  if (std::string line; std::getline(std::ifstream(name), line) && line.starts_with("NFG 1 ")) {
    leave_out("matrix games", "`gallai solve matrix` solves them");
  }
  ReadOptions reading;
  set_options(options_of(reading), question.at("reading"));
  return GraphReader(name, reading);
}

}  // namespace

problems::Request read_request(const Json& question) {
  GraphReader reader = reader_of(question);
  auto graph = std::make_shared<Instance>(reader.only());
  return {std::move(graph), std::make_shared<Provenance>(reader.provenance())};
}

Json read(const Json& question) {
  const problems::Request request = read_request(question);
  const RawGraph& graph = request.graph->raw();
  Json found{{"vertices", graph.vertex_count},
             {"edges", graph.edges.size()},
             {"notes", request.provenance->notes}};
  if (graph.vertex_count > question.at("mostVertices") ||
      graph.edges.size() > question.at("mostEdges")) {
    return found;
  }
  found["graph"] = to_node_link(graph);
  if (const auto* grid = std::get_if<GridNames>(&graph.names)) {
    found["grid"] = {{"rows", grid->rows}, {"columns", grid->columns}, {"cells", grid->cells}};
  }
  return found;
}

Json convert(const Json& question) {
  GraphReader reader = reader_of(question);
  std::string text;
  Words notes;
  gallai::convert(reader,
                  {.to = parse_format(question.at("to").get<std::string>()),
                   .on_note = [&](std::string_view note) { notes.emplace_back(note); }},
                  [&](std::string_view piece) { text += piece; });
  return {{"text", text}, {"notes", notes}};
}

Json generate(const Json& question) {
  const RawGraph graph = generators::generate(question.at("family").get<std::string>(),
                                              question.at("settings"), question.at("seed"));
  return {{"text", graph_text(graph, parse_format(question.at("to").get<std::string>()))}};
}

}  // namespace gallai::web
