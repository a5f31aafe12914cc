// Pajek: "*Vertices n", or "*Vertices n n1" with two sides; a line for each vertex that has a
// label; and sections of edges or arcs, as pairs, lists or a matrix. A project file holds several
// networks, with partitions and vectors between them.

#include <gallai/formats/graph/declared_graph.hpp>
#include <gallai/formats/graph/format.hpp>

namespace gallai::formats {
namespace {

/// The lines of one network, from its "*Vertices".
class PajekNetwork {
 public:
  PajekNetwork(Reading& in, Words sizes)
      : in_(in), all_(in.numbering(in.vertex_count(sizes.take()))) {
    if (sizes.empty()) return;
    left_ = in.vertex_count(sizes.take());
    if (left_ > all_.count) in.refuse("the first side has more vertices than the network");
  }

  /// `name` is in lower case, with its star. In `rest`, ":2" would name the edges' relation.
  void begin_section(std::string name, Words rest) {
    end_section();
    if (!is_one_of(name, {"*edges", "*arcs", "*edgeslist", "*arcslist", "*matrix"})) {
      in_.refuse("a network has no section {}", in_quotes(name));
    }
    if (rest.peek().starts_with(':')) see_relation(rest.take().substr(1));
    section_ = std::move(name);
    has_edge_section_ = has_edge_section_ || !section_.starts_with("*arcs");
    has_arc_section_ = has_arc_section_ || section_.starts_with("*arcs");
  }

  void add_line(std::string_view line) {
    if (section_.empty()) return add_vertex(line);
    Words words(line);
    if (section_ == "*matrix") return add_entries(words);
    Lines& listed = section_.starts_with("*arcs") ? arcs_ : edges_;
    if (words.peek().ends_with(':')) see_relation(words.take());
    const Vertex u = in_.vertex(words.take(), all_);
    if (section_.ends_with("list")) {
      while (!words.empty()) add(listed, checked(u, in_.vertex(words.take(), all_)), {});
      return;
    }
    const Vertex v = in_.vertex(words.take(), all_);
    add(listed, checked(u, v), words.take());
    if (listed.weights.is_wanted()) return;
    const Numbering first = left_ ? in_.numbering(*left_) : all_;
    const Numbering second{all_.first_number + left_.value_or(0), all_.count - left_.value_or(0),
                           left_.value_or(0)};
    take_pairs(in_, {first, second, {}, 0, in_.has_weights(), true}, max_edges, listed.edges);
  }

  RawGraph finish() {
    end_section();
    const bool directed = !arcs_.edges.empty() || (has_arc_section_ && !has_edge_section_);
    RawGraph graph = edges_.take();
    if (directed) {
      add_reverse_arcs(graph);
      copy(graph, edges_);
      copy(arcs_.take(), edges_);
      graph = edges_.take();
    }
    graph.vertex_count = all_.count;
    graph.names = NumberedNames{all_.first_number};
    graph.directed = directed;
    name(graph);
    return graph;
  }

 private:
  struct Listed {
    Vertex vertex;
    std::uint64_t line;
    std::string label;
    std::optional<Point> position;
  };

  struct Lines {
    WeightList weights;
    std::vector<Edge> edges;

    RawGraph take() { return {.edges = std::exchange(edges, {}), .weights = weights.take()}; }
  };

  /// A line without a value has the value 1.
  static void add(Lines& lines, Edge edge, std::string_view value) {
    lines.edges.push_back(edge);
    lines.weights.add(is_real(value) ? value : "1");
  }

  static void copy(const RawGraph& from, Lines& to) {
    for (std::size_t i = 0; const Edge edge : from.edges)
      add(to, edge, weight_after("", from, i++));
  }

  void see_relation(std::string_view word) {
    const std::uint64_t relation =
        in_.natural(word.substr(0, word.find(':')), "a relation's number");
    if (relation_.value_or(relation) != relation)
      in_.note("the network has several relations, and the graph has the edges of all");
    relation_ = relation;
  }

  [[nodiscard]] Edge checked(Vertex u, Vertex v) const {
    if (left_ && (u < *left_) == (v < *left_)) in_.refuse("the edge has both ends on one side");
    return {u, v};
  }

  void add_vertex(std::string_view line) {
    const std::string_view number = Words(line).take();
    const Vertex v = in_.vertex(number, all_);
    line = trimmed(line.substr(static_cast<std::size_t>(number.end() - line.begin())));
    if (line.starts_with(',') || line.starts_with(';')) line = trimmed(line.substr(1));
    if (line.empty()) return;
    const bool quoted = line.starts_with('"');
    const std::size_t end =
        quoted ? line.find('"', 1) : length_until(line, [](char) { return false; });
    if (end == npos) in_.refuse("a quote opens here and is never closed");
    const std::string_view label = line.substr(0, end).substr(quoted ? 1 : 0);
    Words rest(line.substr(end));
    const std::string_view x = rest.take();
    listed_.push_back({v, in_.line(), std::string(label), point_at(x, rest.take())});
  }

  [[nodiscard]] std::uint64_t matrix_size() const {
    return std::uint64_t{left_.value_or(all_.count)} * (all_.count - left_.value_or(0));
  }

  void add_entries(Words words) {
    const Vertex columns = all_.count - left_.value_or(0);
    for (; !words.empty(); ++cells_) {
      if (cells_ == matrix_size()) in_.refuse_count(matrix_size(), {}, "entry", "entries");
      const std::string_view value = in_.real(words.take(), "a value");
      if (is_zero(value)) continue;
      add(entries_,
          {static_cast<Vertex>(cells_ / columns),
           left_.value_or(0) + static_cast<Vertex>(cells_ % columns)},
          value);
    }
  }

  void end_section() {
    if (section_ != "*matrix") return;
    if (cells_ < matrix_size()) in_.refuse_count(matrix_size(), cells_, "entry", "entries");
    RawGraph matrix = entries_.take();
    copy(matrix, left_ || (!in_.options().directed && fold_if_symmetric(matrix)) ? edges_ : arcs_);
    cells_ = 0;
  }

  void name(RawGraph& graph) {
    std::ranges::stable_sort(listed_, {}, &Listed::vertex);
    if (const auto twice = std::ranges::adjacent_find(listed_, {}, &Listed::vertex);
        twice != listed_.end()) {
      in_.at(twice[1].line).refuse("line {} has this vertex too", twice->line);
    }
    NameTable left;
    NameTable right;
    for (const Listed& each : listed_) {
      (each.vertex < left_.value_or(no_vertex) ? left : right)
          .intern(in_.at(each.line), each.label);
      if (each.position) graph.positions.push_back(*each.position);
    }
    keep_full_positions(graph);
    if (left_) graph.names = SideNames{*left_};
    if (listed_.empty()) return;
    if (left.size() + right.size() < all_.count) {
      in_.note("not every vertex has a label of its own, so the numbers are the names");
    } else if (left_) {
      set_sides(in_, graph, left.take(), right.take());
    } else {
      set_names(graph, left.take());
    }
  }

  Reading& in_;
  Numbering all_;
  std::optional<Vertex> left_;
  std::optional<std::uint64_t> relation_;
  std::string section_;  // Empty among the vertices.
  std::vector<Listed> listed_;
  Lines edges_{WeightList(in_)};
  Lines arcs_{WeightList(in_)};
  bool has_edge_section_ = false;
  bool has_arc_section_ = false;
  Lines entries_{WeightList(in_)};  // Of the matrix in hand, which has had so many `cells_`.
  std::uint64_t cells_ = 0;
};

bool is_pajek(std::string_view head) {
  return std::ranges::any_of(opening_lines(head), [](std::string_view line) {
    Words words(line);
    return lower_case(words.take()) == "*vertices" && is_natural(words.take());
  });
}

std::vector<RawGraph> read_pajek(Reading& in) {
  std::vector<RawGraph> graphs;
  std::optional<PajekNetwork> network;
  const auto end_network = [&] {
    if (network) graphs.push_back(network->finish());
    network.reset();
  };
  bool in_other_data = false;
  while (const auto line = in.next_line()) {
    Words words(*line);
    if (words.empty()) continue;
    const std::string first = lower_case(words.take());
    if (is_one_of(first, {"*network", "*partition", "*vector", "*permutation", "*cluster",
                          "*hierarchy"})) {
      end_network();
      in_other_data = first != "*network";
    } else if (in_other_data) {
      continue;
    } else if (first == "*vertices") {
      end_network();
      network.emplace(in, words);
    } else if (!network) {
      if (first.starts_with('*') || is_natural(first))
        in.refuse("expected \"*Vertices n\" before this line");
      in.note_title();
    } else if (first.starts_with('*')) {
      network->begin_section(first, words);
    } else {
      network->add_line(*line);
    }
  }
  end_network();
  if (graphs.empty()) in.refuse("the file has no \"*Vertices n\"");
  return graphs;
}

void write_pajek(const RawGraph& graph, TextSink& out) {
  out.put("*Vertices ", graph.vertex_count);
  if (const auto left = graph.left_count()) out.put(' ', *left);
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    out.put('\n', v + 1, " \"", graph.name(v), '"');
    if (!graph.positions.empty())
      out.put(fmt::format(" {} {}", graph.positions[v].x, graph.positions[v].y));
  }
  out.put(graph.directed ? "\n*Arcs\n" : "\n*Edges\n");
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put(u + 1, ' ', v + 1, weight_after(" ", graph, i++), '\n');
  }
}

}  // namespace

constexpr Format pajek_format{
    .name = "pajek",
    .extensions = "net paj pajek",
    .has_signature = is_pajek,
    .options = "index_base",
    .holds = {.loops = true,
              .repeats = true,
              .arcs = true,
              .direction = true,
              .coordinates = true,
              .sides = true,
              .weights = Holds::Numbers::decimals},
    .can_spell = [](std::string_view name) { return name.find_first_of("\"\r\n") == npos; },
    .read = read_pajek,
    .write = write_pajek};

}  // namespace gallai::formats
