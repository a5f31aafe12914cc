#include <gallai/formats/graph/edge_collector.hpp>

#include <cmath>

#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {
namespace {

/// The number, or `no_vertex` unless it is one of 32 bits.
Vertex small_number(std::string_view text) {
  return static_cast<Vertex>(
      std::min<std::uint64_t>(to_plain_natural(text).value_or(no_vertex), no_vertex));
}

template <typename Rank>
void renumber(std::vector<Edge>& edges, Rank rank) {
  for (Edge& edge : edges) edge = {rank(edge.u), rank(edge.v)};
}

Vertex rank_in(const std::vector<std::uint64_t>& rising, std::uint64_t number) {
  return static_cast<Vertex>(std::ranges::lower_bound(rising, number) - rising.begin());
}

/// Replaces each end by its rank among all ends, and gives those in rising order.
std::vector<std::uint64_t> rank_ends(std::vector<Edge>& edges) {
  Vertex greatest = 0;
  for (const auto [u, v] : edges) greatest = std::max({greatest, u, v});
  std::vector<std::uint64_t> numbers;
  if (greatest / 4 > edges.size()) {  // A table would be larger than the graph.
    for (const auto [u, v] : edges) numbers.insert(numbers.end(), {u, v});
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    numbers.shrink_to_fit();
    renumber(edges, [&](Vertex number) { return rank_in(numbers, number); });
    return numbers;
  }
  std::vector<Vertex> rank(std::size_t{greatest} + 1, no_vertex);
  for (const auto [u, v] : edges) rank[u] = rank[v] = 0;
  for (std::size_t number = 0; number < rank.size(); ++number) {
    if (rank[number] == no_vertex) continue;
    rank[number] = static_cast<Vertex>(numbers.size());
    numbers.push_back(number);
  }
  renumber(edges, [&](Vertex number) { return rank[number]; });
  return numbers;
}

/// Also as spreadsheets, NumPy and R write one: 2.0, 2.000e+00 or 1e+05. But 1e5 may be a name.
std::optional<std::uint64_t> whole_number(std::string_view text) {
  if (text.find_first_of(".+") == npos) return to_plain_natural(text);
  const std::optional<double> value = text.find(',') == npos ? to_real(text) : std::nullopt;
  const bool whole = value && is_digit(text[0]) && *value < 1e15 && *value == std::floor(*value);
  return whole ? std::optional(static_cast<std::uint64_t>(*value)) : std::nullopt;
}

/// If every name is a number, puts the vertices in rising order and gives the numbers.
std::optional<std::vector<std::uint64_t>> rank_names(const NameTable& names,
                                                     std::vector<Edge>& edges) {
  std::vector<std::uint64_t> numbers;
  for (Vertex v = 0; v < names.size(); ++v) {
    const auto number = whole_number(names[v]);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  std::vector<std::uint64_t> rising = numbers;
  std::ranges::sort(rising);
  rising.erase(std::ranges::unique(rising).begin(), rising.end());
  for (std::uint64_t& number : numbers) number = rank_in(rising, number);
  renumber(edges, [&](Vertex v) { return static_cast<Vertex>(numbers[v]); });
  return rising;
}

/// What two ways of typing one name share. But a1 and A1 are usually meant to differ.
std::string typed_alike(const std::string& name) {
  constexpr std::size_t longest_typed =
      1000;  // Folding may lengthen a name, but not past its limit.
  const bool is_symbol = is_letter(name[0]) && (name.size() == 1 || is_natural(name.substr(1)));
  std::string key = is_symbol || name.size() > longest_typed ? name : folded(name);
  std::erase(key, ' ');
  if (key.ends_with('.')) key.pop_back();
  return key;
}

/// A table declares no vertices, so a name that is typed in two ways would pass unseen.
void note_lookalikes(Reading& in, const std::vector<std::string>& names) {
  NameTable keys;
  for (const std::string& name : names) {
    const Vertex known = keys.size();
    const Vertex first = keys.intern(in, typed_alike(name));
    if (first == known) continue;
    return in.note(fmt::format("{} and {} look alike, but are two vertices",
                               in_quotes(names[first]), in_quotes(name)));
  }
}

}  // namespace

void EdgeCollector::add_edge(const Cell& source, const Cell& target) {
  if (source.quoted && &source != &target && small_number(source.text) != no_vertex)
    has_quoted_number_ = true;
  if (!has_name_) {
    const Edge ends{small_number(source.text), small_number(target.text)};
    if (std::max(ends.u, ends.v) != no_vertex) return edges_.push_back(ends);
    has_name_ = true;  // So the numbers so far become names too.
    renumber(edges_, [&](Vertex number) { return names_.intern(in_, std::to_string(number)); });
  }
  const Vertex u = end_for(source);
  edges_.push_back({u, end_for(target)});
}

void EdgeCollector::add_vertex(const Cell& name, Side side) {
  lone_.emplace_back(edges_.size(), side);
  add_edge(name, name);
}

Vertex EdgeCollector::end_for(const Cell& cell) {
  const Vertex known = names_.size();
  const Vertex v = names_.intern(in_, cell.text);
  if (v < known) return v;
  has_quoted_name_ = has_quoted_name_ || (cell.quoted && !to_plain_natural(cell.text));
  if (!overflow_ && !cell.quoted && is_natural(cell.text) && !to_natural(cell.text))
    overflow_ = {v, in_.line()};
  return v;
}

RawGraph EdgeCollector::finish() {
  RawGraph graph{.edges = std::move(edges_)};
  auto numbers = !has_name_                                ? rank_ends(graph.edges)
                 : has_quoted_name_ && !has_quoted_number_ ? std::nullopt
                                                           : rank_names(names_, graph.edges);
  for (const auto& [place, side] : lone_) {
    (side == Side::left ? graph.edges[place].v : graph.edges[place].u) = no_vertex;
  }
  if (numbers) {
    set_names(graph, std::move(*numbers));
    return graph;
  }
  std::vector<std::string> names = names_.take();
  if (overflow_ && std::ranges::all_of(names, is_natural)) {
    in_.at(overflow_->second)
        .refuse("the number {} is too large; in quotes it would be a name",
                in_quotes(names[overflow_->first]));
  }
  note_lookalikes(in_, names);
  set_names(graph, std::move(names));
  return graph;
}

}  // namespace gallai::formats
