#include <gallai/formats/graph/declared_graph.hpp>

#include <set>

#include <gallai/core/graph_edits.hpp>

namespace gallai::formats {

std::optional<std::string_view> Attributes::find(std::string_view key) const {
  for (const auto& [name, value] : all) {
    if (name == key) return value;
  }
  return std::nullopt;
}

std::optional<Point> point_at(std::string_view x, std::string_view y) {
  const auto across = to_real(x);
  const auto up = to_real(y);
  return across && up ? std::optional(Point{*across, *up}) : std::nullopt;
}

void keep_full_positions(RawGraph& graph) {
  std::vector<Point>& points = graph.positions;
  const auto differs = [&](Point point) { return point != points[0]; };
  if (points.size() != graph.vertex_count || std::ranges::none_of(points, differs)) points = {};
}

void DeclaredGraph::add_node(const Attributes& node) {
  const auto id = node.find("id");
  if (!id) in_.refuse("a node has no id");
  Id& known = ids_[mention(*id)];
  if (known.vertex != no_vertex) in_.refuse("a second node has the id {}", in_quotes(*id));
  known.vertex = static_cast<Vertex>(sides_.size());
  ids_count_ = ids_count_ && (is_real(*id) || (id->starts_with('n') && is_natural(id->substr(1))));
  sides_.emplace_back(node["bipartite"]);
  costs_.add(node[costs_.name()]);
  Words pos(node["pos"].substr(0, node["pos"].find('!')));  // Graphviz pins a node with "!".
  const std::string_view x = pos.take();
  const auto point = node.find("x") ? point_at(node["x"], node["y"]) : point_at(x, pos.take());
  if (point) positions_.push_back(*point);
  for (const std::string_view key : std::array<std::string_view, 3>{label_key_, "name", "label"}) {
    if (!node.find(key)) continue;
    labels_.intern(in_, *node.find(key));
    break;
  }
  see_dropped(node, {"id", "name", "label", "x", "y", "pos", "bipartite"}, costs_);
}

void DeclaredGraph::add_edge(const Attributes& edge, std::optional<bool> directed) {
  const auto source = edge.find("source");
  const auto target = edge.find("target");
  if (!source || !target) in_.refuse("an edge lacks its source or its target");
  const Vertex u = mention(*source);
  add_edge({u, mention(*target)}, edge, directed);
}

void DeclaredGraph::add_edge(Edge ends, const Attributes& edge, std::optional<bool> directed) {
  // D3 and many files of GML call the weight "value".
  const bool stands_in = weights_.name() == "weight" && !edge.find("weight");
  const std::string_view weight = edge[stands_in ? "value" : weights_.name()];
  if (weight.empty() && weights_.is_wanted())
    in_.refuse("the weight is missing from {} to {}", in_quotes(table_[ends.u]),
               in_quotes(table_[ends.v]));
  weights_.add(weight);
  edges_.push_back(ends);
  directions_.push_back(directed);
  see_dropped(edge, {"source", "target", "id"}, weights_);
}

Vertex DeclaredGraph::mention(std::string_view id) {
  const Vertex index = table_.intern(in_, id);
  if (index == ids_.size()) ids_.push_back({in_.line()});
  return index;
}

void DeclaredGraph::see_dropped(const Attributes& item,
                                std::initializer_list<std::string_view> kept,
                                const WeightList& numbers) {
  constexpr std::size_t most = 20;  // A file cannot fill a message with them.
  std::vector<std::string>& seen = in_.provenance().attributes;
  for (const auto& [key, value] : item.all) {
    if (is_one_of(key, kept) || (numbers.is_wanted() && key == numbers.name())) continue;
    if (seen.size() < most && std::ranges::count(seen, key) == 0) seen.push_back(key);
  }
}

void DeclaredGraph::take_ends_as_places(bool always) {
  const auto place_of = [&](Vertex end) { return to_natural(table_[end]).value_or(UINT64_MAX); };
  for (const auto [u, v] : edges_) {
    if (std::max(place_of(u), place_of(v)) >= sides_.size()) return;
  }
  if (!always && ids_.size() == sides_.size()) return;
  std::vector<Vertex> at_place(sides_.size());
  for (Vertex index = 0; index < ids_.size(); ++index) {
    if (ids_[index].vertex != no_vertex) at_place[ids_[index].vertex] = index;
  }
  const auto node_at = [&](Vertex end) { return at_place[static_cast<Vertex>(place_of(end))]; };
  for (Edge& edge : edges_) edge = {node_at(edge.u), node_at(edge.v)};
}

RawGraph DeclaredGraph::finish(bool directed, std::optional<bool> multigraph) {
  const auto vertex = [&](Vertex end) {
    if (ids_[end].vertex != no_vertex) return ids_[end].vertex;
    in_.at(ids_[end].first_line)
        .refuse("an edge ends at {}, but no node has that id", in_quotes(table_[end]));
  };
  const auto is_arc = [directed](std::optional<bool> own) { return own.value_or(directed); };
  RawGraph graph{.directed = edges_.empty() ? directed : std::ranges::any_of(directions_, is_arc),
                 .multigraph = multigraph == true,
                 .positions = std::move(positions_),
                 .costs = costs_.take()};
  const std::optional<Weights> weights = weights_.take();
  if (weights) graph.weights = {{}, weights->denominator};
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    const auto [u, v] = graph.edges.emplace_back(Edge{vertex(edges_[i].u), vertex(edges_[i].v)});
    if (graph.directed && !is_arc(directions_[i]) && u != v) graph.edges.push_back({v, u});
    if (weights) graph.weights->scaled.resize(graph.edges.size(), weights->scaled[i]);
  }
  in_.provenance().settles_repeats = multigraph.has_value();
  set_names(graph, take_names());
  keep_full_positions(graph);
  if (in_.options().bipartite != false && !sides_.empty()) set_declared_sides(graph);
  return graph;
}

std::vector<std::string> DeclaredGraph::take_names() {
  const bool by_rule = label_key_ == "label" || (ids_count_ && !label_key_.empty());
  const NodeNames wanted =
      in_.options().names.value_or(by_rule ? NodeNames::labels : NodeNames::ids);
  if (labels_.size() > 0) {
    in_.provenance().reading.names = wanted;
    if (wanted == NodeNames::labels && labels_.size() == sides_.size()) return labels_.take();
    if (wanted == NodeNames::labels)
      in_.note("not every node has a label of its own, so the ids are the names");
    see_dropped({{{"label", ""}}}, {}, costs_);
  }
  std::vector<std::string> names(sides_.size());
  for (std::size_t i = 0; std::string & id : table_.take()) {
    if (const Vertex v = ids_[i++].vertex; v != no_vertex) names[v] = std::move(id);
  }
  return names;
}

/// The attribute needs two values, and each edge must join both. The lower number is the left
/// side, and otherwise the first vertex's.
void DeclaredGraph::set_declared_sides(RawGraph& graph) const {
  std::set<std::string> kinds(sides_.begin(), sides_.end());
  const auto crosses = [&](Edge edge) { return sides_[edge.u] != sides_[edge.v]; };
  if (kinds.size() > 2 || kinds.contains("") || !std::ranges::all_of(graph.edges, crosses)) {
    if (!in_.options().bipartite) return;
    in_.at(1).refuse(
        "the nodes have no attribute \"bipartite\" with two values that each edge joins");
  }
  const bool worded = !is_real(sides_[0]) && !is_listed(lower_case(sides_[0]), "true false");
  if (kinds == std::set<std::string>{"1"}) kinds.insert("0");
  const std::string& left = worded ? sides_[0] : *kinds.begin();
  const auto left_count = static_cast<Vertex>(std::ranges::count(sides_, left));
  std::array<std::vector<std::string>, 2> names;
  std::vector<Vertex> place;
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    std::vector<std::string>& side = names[sides_[v] == left ? 0 : 1];
    place.push_back(static_cast<Vertex>(side.size()) + (sides_[v] == left ? 0 : left_count));
    side.push_back(graph.name(v));
  }
  graph = reordered(std::move(graph), place, {});
  set_sides(in_, graph, std::move(names[0]), std::move(names[1]));
  kinds.erase(sides_[0]);
  if (worded && !kinds.empty()) graph.side_titles = {sides_[0], *kinds.begin()};
}

}  // namespace gallai::formats
