// What a format can hold of a graph, and what it loses.

#include <gallai/core/bipartition.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/weight_numbers.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/names.hpp>

namespace gallai::formats {
namespace {

[[noreturn]] void cannot_hold(const Format& format, std::string_view what,
                              std::string_view others = {}, std::string_view flag = {}) {
  std::string message = fmt::format("the format {} cannot hold {}", format.name, what);
  if (!others.empty()) message += fmt::format("; {} can", others);
  if (!flag.empty()) message += fmt::format(", and {} drops what stands in the way", option(flag));
  throw InputError(message);
}

/// A graph that a program has built may be none.
void check_graph(const RawGraph& graph) {
  const auto is_wrong = [&](Edge edge) { return std::max(edge.u, edge.v) >= graph.vertex_count; };
  if (std::ranges::any_of(graph.edges, is_wrong)) {
    throw InputError("an edge of the graph ends beyond its last vertex");
  }
  if ((!graph.positions.empty() && graph.positions.size() != graph.vertex_count) ||
      (graph.weights && graph.weights->scaled.size() != graph.edges.size()) ||
      (graph.costs && graph.costs->scaled.size() != graph.vertex_count)) {
    throw InputError(
        "the graph has positions, weights or costs, but not one for each vertex or edge");
  }
}

void check_edges(const Format& format, const RawGraph& graph) {
  const Holds& holds = format.holds;
  if (graph.directed && !holds.arcs)
    cannot_hold(format, "a directed graph", "digraph6, dimacs and dot", "undirected");
  const auto loop = std::ranges::find_if(graph.edges, [](Edge edge) { return edge.u == edge.v; });
  if (!holds.loops && loop != graph.edges.end()) {
    cannot_hold(format, "the loop at " + in_quotes(graph.name(loop->u)), "sparse6, pace and dot",
                "no_loops");
  }
  const bool keeps_weights = graph.weights && holds.weights != Holds::Numbers::none;
  if ((graph.multigraph || keeps_weights) && !holds.repeats &&
      without_repeats({0, graph.edges, {}, graph.directed}).edges.size() < graph.edges.size()) {
    cannot_hold(format, "repeated edges", "sparse6, pace and dot", "no_multigraph");
  }
  if (graph.vertex_count > holds.vertices)
    cannot_hold(format, "more than " + with_commas(holds.vertices) + " vertices",
                "sparse6 and dimacs");
}

void fit_numbers(const Format& format, const std::optional<Weights>& numbers, Holds::Numbers held,
                 std::string_view what, Fit& fit) {
  using enum Holds::Numbers;
  if (!numbers || held == fractions) return;
  if (held == none) {
    fit.notes.push_back(fmt::format("{} keeps no {}; json and dot do", format.name, what));
    return;
  }
  for (std::size_t i = 0; i < numbers->scaled.size(); ++i) {
    const std::string text = weight_text(*numbers, i);
    if (text.find('/') != npos || (held == naturals && !is_natural(text)))
      cannot_hold(format, "the number " + text, "json and dot");
  }
}

/// The graph in the order of `rule`, if its names are the rule's own, shuffled.
std::optional<RawGraph> ordered_by(const VertexNames& rule, const RawGraph& graph) {
  std::vector<Vertex> place;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    const auto found = find_vertex(rule, graph.vertex_count, graph.name(v));
    if (!found) return std::nullopt;
    place.push_back(*found);
  }
  return reordered(graph, place, rule);
}

Fit numbered_from(std::uint64_t first, const Format& format, const RawGraph& graph) {
  const VertexNames rule = NumberedNames{first};
  if (graph.names == rule) return {};
  if (auto ordered = ordered_by(rule, graph)) return {std::move(ordered), {}};
  return {{},
          {fmt::format("{} keeps no names: the vertices are numbered from {}, in their order",
                       format.name, first)}};
}

bool has_valid_sides(const RawGraph& graph) {
  const auto left = graph.left_count();
  return left && std::ranges::all_of(
                     graph.edges, [&](Edge edge) { return (edge.u < *left) != (edge.v < *left); });
}

std::optional<Fit> on_two_sides(const Format& format, const RawGraph& graph) {
  if (has_valid_sides(graph)) {
    if (std::holds_alternative<SideNames>(graph.names)) return Fit{};
    return Fit{{},
               {fmt::format("{} keeps no names: each side is numbered from 1, in its order",
                            format.name)}};
  }
  if (const auto* names = std::get_if<TextNames>(&graph.names)) {
    const auto left = static_cast<Vertex>(std::ranges::count_if(
        names->texts, [](const std::string& name) { return name.starts_with('L'); }));
    auto ordered = ordered_by(SideNames{left}, graph);
    if (ordered && has_valid_sides(*ordered)) return Fit{std::move(ordered), {}};
  }
  const auto sides = two_colouring(Graph(graph.vertex_count, graph.edges));
  if (!sides) return std::nullopt;
  const auto left = static_cast<Vertex>(std::ranges::count(*sides, Side::left));
  std::array<Vertex, 2> next{0, left};
  std::vector<Vertex> place;
  for (const Side side : *sides) place.push_back(next[side == Side::left ? 0 : 1]++);
  return Fit{reordered(graph, place, SideNames{left}),
             {fmt::format("{} keeps no names: the graph is split into two sides, each numbered "
                          "from 1 in the vertices' order",
                          format.name)}};
}

/// The smallest grid that has a cell for each name, if all are "row,column".
std::optional<GridNames> grid_of_names(const RawGraph& graph) {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> places;
  GridNames names;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    const std::string name = graph.name(v);
    Words words(name);
    const std::uint64_t row = to_natural(words.take()).value_or(0);
    const std::uint64_t column = to_natural(words.take()).value_or(0);
    if (std::min(row, column) == 0 || std::max(row, column) > max_vertices) return std::nullopt;
    places.emplace_back(row - 1, column - 1);
    names.rows = std::max(names.rows, row);
    names.columns = std::max(names.columns, column);
  }
  if (names.rows * names.columns > max_held_bytes) return std::nullopt;
  std::ranges::sort(places);
  for (const auto& [row, column] : places) names.cells.push_back(row * names.columns + column);
  return names;
}

}  // namespace

Fit as_contest(const RawGraph& graph) {
  if (auto fit = on_two_sides(contest_format, graph)) return std::move(*fit);
  const Instance instance(graph);
  cannot_hold(contest_format, "a graph that is not bipartite; it has the odd cycle " +
                                  some_of(instance.names(odd_cycle(instance.graph()))));
}

Fit as_matrix(const RawGraph& graph) {
  if (auto fit = graph.directed ? std::nullopt : on_two_sides(mtx_format, graph))
    return std::move(*fit);
  Fit fit = numbered_from(1, mtx_format, graph);
  fit.notes.push_back(fmt::format("the graph is {}, so the matrix is its adjacency matrix",
                                  graph.directed ? "directed" : "not bipartite"));
  if (graph.left_count()) {
    fit.changed = graph;
    fit.changed->names = NumberedNames{1};
  }
  return fit;
}

Fit as_grid(const RawGraph& graph) {
  std::optional<RawGraph> ordered;
  if (std::holds_alternative<GridNames>(graph.names)) {
    ordered = graph;
  } else if (const auto names = grid_of_names(graph)) {
    ordered = ordered_by(*names, graph);
  }
  if (!ordered)
    cannot_hold(grid_format, "a graph whose vertices are not cells, named \"row,column\" from 1");
  std::vector<Edge> sides = Graph(ordered->vertex_count, ordered->edges).edges();
  std::ranges::sort(sides);
  if (sides != grid_edges(std::get<GridNames>(ordered->names))) {
    cannot_hold(grid_format, "a graph whose edges are not exactly the sides that its cells share");
  }
  return {std::move(ordered), {}};
}

bool survives_cleaning(std::string_view name) {
  return name.find('\r') == npos && name.find("\n\uFEFF") == npos;
}

std::string weight_after(std::string_view before, const RawGraph& graph, std::size_t i) {
  return graph.weights ? std::string(before) + weight_text(*graph.weights, i) : "";
}

Fit fit_to(const Format& format, const RawGraph& graph) {
  check_graph(graph);
  check_edges(format, graph);
  if (format.holds.sides && graph.left_count() && !has_valid_sides(graph)) {
    throw InputError("an edge of the graph has both ends on one side");
  }
  const auto* names = std::get_if<TextNames>(&graph.names);
  for (Vertex v = 0; names != nullptr && format.can_spell != nullptr && v < graph.vertex_count;
       ++v) {
    const std::string& name = names->texts.at(v);
    if (name_fault(name) || !format.can_spell(name))
      cannot_hold(format, "the name " + in_quotes(name));
  }
  Fit fit = format.fit != nullptr ? format.fit(graph)
            : format.first_number ? numbered_from(*format.first_number, format, graph)
                                  : Fit{};
  fit_numbers(format, graph.weights, format.holds.weights, "weights", fit);
  fit_numbers(format, graph.costs, format.holds.costs, "costs", fit);
  if (&format == &digraph6_format && !graph.directed)
    fit.notes.emplace_back("each edge becomes two arcs");
  if (graph.directed && !format.holds.direction) {
    fit.notes.push_back(fmt::format("{} cannot say that the graph is directed: read it with {}",
                                    format.name, option("directed")));
  }
  if (!graph.positions.empty() && !format.holds.coordinates) {
    fit.notes.push_back(
        fmt::format("{} keeps no coordinates; dot, graphml, gml, json and pajek do", format.name));
  }
  return fit;
}

}  // namespace gallai::formats
