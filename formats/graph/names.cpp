#include <gallai/formats/graph/names.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/sides.hpp>
#include <gallai/formats/text/input_limits.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {

bool follow_rule(const std::vector<std::string>& names, const VertexNames& rule) {
  for (Vertex v = 0; v < names.size(); ++v) {
    if (vertex_name(rule, v) != names[v]) return false;
  }
  return true;
}

std::optional<std::string> name_fault(std::string_view name) {
  if (name.size() > max_name_bytes) {
    return fmt::format("the name {} is too long; the limit is {} bytes", in_quotes(name),
                       with_commas(max_name_bytes));
  }
  if (name.find('\0') != std::string_view::npos || !is_utf8(name)) {
    return "a name has a character that is not text";
  }
  return std::nullopt;
}

Vertex NameTable::intern(std::string_view name) {
  if (const auto found = places_.find(name); found != places_.end()) return found->second;
  const Vertex v = size();
  places_.emplace(names_.emplace_back(name), v);
  return v;
}

std::vector<std::string> NameTable::take() {
  places_ = {};
  std::deque<std::string> names = std::exchange(names_, {});
  return {std::make_move_iterator(names.begin()), std::make_move_iterator(names.end())};
}

void set_names(RawGraph& graph, std::vector<std::string> names) {
  graph.vertex_count = static_cast<Vertex>(names.size());
  const auto first = names.empty() ? 0 : to_plain_natural(names.front());
  const auto left = static_cast<Vertex>(
      std::ranges::count_if(names, [](const std::string& name) { return name.starts_with('L'); }));
  const auto crosses = [left](Edge edge) {
    return std::max(edge.u, edge.v) == no_vertex || (edge.u < left) != (edge.v < left);
  };

  if (first && *first <= max_vertices && follow_rule(names, NumberedNames{*first})) {
    graph.names = NumberedNames{*first};
  } else if (follow_rule(names, SideNames{left}) && std::ranges::all_of(graph.edges, crosses)) {
    graph.names = SideNames{left};
  } else {
    graph.names = TextNames{std::move(names)};
  }
}

void set_names(RawGraph& graph, std::vector<std::uint64_t> numbers) {
  graph.vertex_count = static_cast<Vertex>(numbers.size());
  if (numbers.empty() || numbers.back() - numbers.front() == numbers.size() - 1) {
    graph.names = NumberedNames{numbers.empty() ? 0 : numbers.front()};
  } else {
    graph.names = SparseNames{std::move(numbers)};
  }
}

std::uint64_t Document::line_at(std::size_t place) const {
  // The end of the text belongs to its last line.
  const std::string_view before = text().substr(0, std::min(place, text_.size() - 1));
  return static_cast<std::uint64_t>(std::ranges::count(before, '\n')) + 1;
}

void Document::refuse(std::size_t place, std::string_view cause) const {
  in_.refuse_at(line_at(place), cause);
}

void Document::check_nesting(std::size_t place, std::size_t depth) const {
  if (depth > max_nesting) {
    refuse(place, fmt::format("the nesting is too deep; the limit is {} levels", max_nesting));
  }
}

void DeclaredGraph::add_node(Node node) {
  Id& known = ids_[mention(node.place, node.id)];
  if (known.vertex != no_vertex) {
    document_.refuse(node.place, fmt::format("a second node has the id {}", in_quotes(node.id)));
  }
  known.vertex = declared_++;
  ids_count_ = ids_count_ &&
               (is_real(node.id) || (node.id.starts_with('n') && is_natural(node.id.substr(1))));
  positions_.add(node.position);
  costs_.add(node.cost, [&] { return document_.line_at(node.place); });
  sides_.push_back(std::move(node.side));
  if (!node.label) return;
  if (const auto fault = name_fault(*node.label)) document_.refuse(node.place, *fault);
  (void)labels_.intern(*node.label);
  ++labelled_;
}

void DeclaredGraph::add_edge(std::size_t place, std::string_view source, std::string_view target,
                             std::string_view weight, std::optional<bool> directed) {
  weights_.add(weight, [&] { return document_.line_at(place); });
  const Vertex u = mention(place, source);
  edges_.push_back({u, mention(place, target)});
  directions_.push_back(directed);
}

Vertex DeclaredGraph::mention(std::size_t place, std::string_view id) {
  const Vertex index = table_.intern(id);
  if (index == ids_.size()) {
    if (const auto fault = name_fault(id)) document_.refuse(place, *fault);
    ids_.push_back({place});
  }
  return index;
}

RawGraph DeclaredGraph::finish(bool directed, std::optional<bool> multigraph) {
  for (Vertex index = 0; index < ids_.size(); ++index) {
    if (ids_[index].vertex != no_vertex) continue;
    document_.refuse(
        ids_[index].first_place,
        fmt::format("an edge ends at {}, but no node has that id", in_quotes(table_[index])));
  }
  const auto is_arc = [directed](std::optional<bool> own) { return own.value_or(directed); };
  RawGraph graph{.directed = edges_.empty() ? directed : std::ranges::any_of(directions_, is_arc)};
  graph.costs = costs_.take();
  const std::optional<Weights> weights = weights_.take();
  if (weights) graph.weights = {{}, weights->denominator};
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    const Vertex u = ids_[edges_[i].u].vertex;
    const Vertex v = ids_[edges_[i].v].vertex;
    graph.edges.push_back({u, v});
    if (graph.directed && !is_arc(directions_[i]) && u != v) graph.edges.push_back({v, u});
    if (weights) graph.weights->scaled.resize(graph.edges.size(), weights->scaled[i]);
  }
  graph.multigraph = multigraph == true;
  document_.reading().provenance().settles_repeats = multigraph.has_value();
  graph.positions = positions_.take(declared_);
  set_names(graph, take_names());
  return with_declared_sides(document_.reading(), std::move(graph), sides_);
}

std::vector<std::string> DeclaredGraph::take_names() {
  Reading& in = document_.reading();
  const NodeNames wanted =
      in.options().names.value_or(ids_count_ ? NodeNames::labels : NodeNames::ids);
  if (labelled_ > 0) {
    in.provenance().reading.names = wanted;
    if (wanted == NodeNames::labels && labels_.size() == declared_) return labels_.take();
    if (wanted == NodeNames::labels)
      in.note("not every node has a label of its own, so the ids are the names");
    in.see_attribute("label");
  }
  std::vector<std::string> ids = table_.take();
  std::vector<std::string> names(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) names[ids_[i].vertex] = std::move(ids[i]);
  return names;
}

}  // namespace gallai::formats
