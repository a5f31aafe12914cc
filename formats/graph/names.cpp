#include <gallai/formats/graph/names.hpp>

#include <unordered_set>

#include <gallai/core/graph_edits.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t max_name_bytes = 65'536;

bool follow_rule(const std::vector<std::string>& names, const VertexNames& rule) {
  for (Vertex v = 0; v < names.size(); ++v) {
    if (vertex_name(rule, v) != names[v]) return false;
  }
  return true;
}

void tell_apart(Names& left, Names& right) {
  const std::unordered_set<std::string_view> on_the_left(left.begin(), left.end());
  std::unordered_set<std::string> shared;
  for (const std::string& name : right) {
    if (on_the_left.contains(name)) shared.insert(name);
  }
  if (shared.empty()) return;

  const auto is_lettered = [](const std::string& name) {
    return name.starts_with("L:") || name.starts_with("R:");
  };
  const bool numbers =
      std::ranges::all_of(left, is_natural) && std::ranges::all_of(right, is_natural);
  const bool all =
      numbers || std::ranges::any_of(left, is_lettered) || std::ranges::any_of(right, is_lettered);
  const std::string colon = numbers ? "" : ":";
  for (const auto& [names, letter] : {std::pair{&left, "L" + colon}, {&right, "R" + colon}}) {
    for (std::string& name : *names) {
      if (all || shared.contains(name)) name.insert(0, letter);
    }
  }
}

/// Numbers the vertices at one end of the edges from `first`, and gives their names: in rising
/// order if they are numbers, and otherwise as they first appear at that end.
Names take_side(RawGraph& graph, Vertex Edge::* end, Vertex first) {
  std::vector<Vertex> place(graph.vertex_count, no_vertex);
  std::vector<Vertex> members;
  for (const Edge& edge : graph.edges) {
    const Vertex v = edge.*end;
    if (v != no_vertex && std::exchange(place[v], 0) == no_vertex) members.push_back(v);
  }
  if (!std::holds_alternative<TextNames>(graph.names)) std::ranges::sort(members);
  Names names;
  for (const Vertex v : members) {
    place[v] = first++;
    names.push_back(graph.name(v));
  }
  for (Edge& edge : graph.edges) {
    if (edge.*end != no_vertex) edge.*end = place[edge.*end];
  }
  return names;
}

}  // namespace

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

NameTable::Slot& NameTable::slot_for(std::uint32_t hash, std::optional<std::string_view> name) {
  for (std::size_t i = hash;; ++i) {
    Slot& slot = slots_[i & (slots_.size() - 1)];
    if (slot.vertex == no_vertex || (slot.hash == hash && name == names_[slot.vertex])) return slot;
  }
}

Vertex NameTable::intern(const TextStream& in, std::string_view name) {
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
  Slot& slot = slot_for(hash, name);
  if (slot.vertex != no_vertex) return slot.vertex;
  if (const auto fault = name_fault(name)) in.refuse("{}", *fault);
  slot = {hash, size()};
  names_.emplace_back(name);
  if (2 * names_.size() > slots_.size()) {
    for (const Slot old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.vertex != no_vertex) slot_for(old.hash, std::nullopt) = old;
    }
  }
  return size() - 1;
}

std::vector<std::string> NameTable::take() { return std::exchange(*this, {}).names_; }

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

void set_sides(const Reading& in, RawGraph& graph, Names left, Names right) {
  tell_apart(left, right);
  const auto left_count = static_cast<Vertex>(left.size());
  std::ranges::move(right, std::back_inserter(left));
  graph.vertex_count = in.checked_vertex_count(left.size());
  if (follow_rule(left, SideNames{left_count})) {
    graph.names = SideNames{left_count};
  } else {
    graph.names = TextNames{std::move(left), left_count};
  }
}

RawGraph with_sides_apart(const Reading& in, RawGraph graph) {
  Names left = take_side(graph, &Edge::u, 0);
  Names right = take_side(graph, &Edge::v, static_cast<Vertex>(left.size()));
  set_sides(in, graph, std::move(left), std::move(right));
  return without_half_edges(std::move(graph));
}

RawGraph without_half_edges(RawGraph graph) {
  erase_edges(graph, [](Edge edge) { return std::max(edge.u, edge.v) == no_vertex; });
  return graph;
}

}  // namespace gallai::formats
