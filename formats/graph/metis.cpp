// METIS: "n m [fmt [ncon]]", then for each vertex a line with its neighbours, so that each edge is
// listed twice. The digits of `fmt` say whether there are sizes, vertex weights and edge weights.

#include <map>

#include <gallai/core/graph.hpp>
#include <gallai/core/random.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/rules/shapes.hpp>

namespace gallai::formats {
namespace {

std::uint64_t unordered_hash(const std::vector<Edge>& edges) {
  std::uint64_t sum = 0;
  for (const auto [u, v] : edges) sum += mix(u, v);
  return sum;
}

class MetisReader {
 public:
  explicit MetisReader(Reading& in) : in_(in), weights_(in) {}

  RawGraph read() {
    read_header();
    while (const auto line = in_.next_line()) {
      if (is_comment(*line)) continue;
      if (lines_.size() < numbering_.count) {
        read_vertex(Words(*line));
      } else if (!Words(*line).empty()) {
        in_.refuse_count(numbering_.count, {}, "vertex", "vertices");
      }
    }
    // Editors trim the blank lines at the end of a file. If no edge is missing, those were all.
    const bool complete = upward_.size() == promised_ && downward_.size() == promised_;
    const bool trimmed = lines_.size() < numbering_.count;
    if (trimmed && (!complete || layout_.leading > 0)) {
      in_.refuse_count(numbering_.count, lines_.size(), "vertex", "vertices");
    }
    check_symmetry();
    if (!complete) in_.refuse_count(promised_, upward_.size(), "edge");
    RawGraph graph{numbering_.count, std::move(upward_), NumberedNames{numbering_.first_number}};
    if (layout_.edge_weights) graph.weights = weights_.take();
    if (layout_.has_one_weight && costs_.name() == "weight") graph.costs = costs_.take();
    if (in_.options().directed) add_reverse_arcs(graph);
    return graph;
  }

 private:
  void read_header() {
    Words header = in_.first_numbers("n m");
    numbering_ = in_.numbering(in_.vertex_count(header.take()));
    promised_ = in_.edge_count(header.take());
    const auto layout = metis_layout(header.all(3));
    if (!layout) {
      in_.refuse("after \"n m\" may come only fmt (up to three digits, each 0 or 1) and ncon");
    }
    layout_ = *layout;
    if (layout_.leading > 0 || layout_.edge_weights) in_.note_weights();
    reserve_promised(upward_, promised_);
    reserve_promised(downward_, promised_);
  }

  void read_vertex(Words words) {
    const auto u = static_cast<Vertex>(lines_.size());
    lines_.push_back(in_.line());
    for (std::uint64_t i = 0; i < layout_.leading; ++i) {
      const std::string_view weight = in_.real(words.take(), "a vertex weight");
      if (layout_.has_one_weight && i + 1 == layout_.leading) costs_.add(weight);
    }
    while (!words.empty()) {
      const Vertex v = in_.vertex(words.take(), numbering_);
      if (u == v) in_.refuse("vertex {} lists itself; METIS has no loops", number(u));
      if (layout_.edge_weights && u < v) weights_.add(words.peek());
      if (layout_.edge_weights) in_.real(words.take(), "an edge weight");
      (u < v ? upward_ : downward_).push_back({std::min(u, v), std::max(u, v)});
    }
  }

  void check_symmetry() {
    if (upward_.size() == downward_.size() &&
        unordered_hash(upward_) == unordered_hash(downward_)) {
      return;
    }
    std::ranges::sort(upward_);
    std::ranges::sort(downward_);
    const auto [up, down] = std::ranges::mismatch(upward_, downward_);
    const bool lone_upward = down == downward_.end() || (up != upward_.end() && *up < *down);
    const auto [from, to] = lone_upward ? *up : Edge{down->v, down->u};
    in_.at(lines_[from])
        .refuse("vertex {0} lists {1}, but {1} does not list {0} in turn", number(from),
                number(to));
  }

  [[nodiscard]] Vertex number(Vertex v) const { return v + numbering_.first_number; }

  Reading& in_;
  WeightList weights_;  // As the lower end lists them.
  WeightList costs_{in_, WeightList::Of::vertices};
  Numbering numbering_;
  std::size_t promised_ = 0;
  MetisLayout layout_;
  std::vector<std::uint64_t> lines_;  // Of each vertex.
  std::vector<Edge> upward_;          // As the lower end lists them.
  std::vector<Edge> downward_;
};

void write_metis(const RawGraph& graph, TextSink& out) {
  const Graph simple(graph.vertex_count, graph.edges);
  std::map<Edge, std::string> weights;
  for (std::size_t i = 0; graph.weights && i < graph.edges.size(); ++i) {
    const auto [u, v] = graph.edges[i];
    weights[{u, v}] = weights[{v, u}] = weight_after(" ", graph, i);
  }
  out.put(simple.vertex_count(), ' ', simple.edge_count());
  if (graph.costs || graph.weights) out.put(graph.costs ? " 01" : " 00", graph.weights ? '1' : '0');
  out.put('\n');
  for (Vertex u = 0; u < simple.vertex_count(); ++u) {
    if (graph.costs) out.put(weight_text(*graph.costs, u));
    std::string_view separator = graph.costs ? " " : "";
    for (const Vertex v : simple.neighbours(u)) {
      out.put(std::exchange(separator, " "), v + 1);
      if (graph.weights) out.put(weights[{u, v}]);
    }
    out.put('\n');
  }
}

}  // namespace

std::optional<MetisLayout> metis_layout(std::span<const std::string_view> codes) {
  const auto code = codes.empty() ? 0 : to_natural(codes[0]);
  const auto weights = codes.size() < 2 ? 1 : to_natural(codes[1]);
  if (codes.size() > 2 || !code || !weights || *weights > max_vertices) return std::nullopt;
  const std::uint64_t sizes = *code / 100;
  const std::uint64_t vertex_weights = *code / 10 % 10;
  const std::uint64_t edge_weights = *code % 10;
  if (std::max({sizes, vertex_weights, edge_weights}) > 1) return std::nullopt;
  return MetisLayout{sizes + vertex_weights * std::max<std::uint64_t>(*weights, 1),
                     vertex_weights == 1 && *weights <= 1, edge_weights == 1};
}

constexpr Format metis_format{
    .name = "metis",
    .extensions = "graph metis mgraph",
    .options = "index_base",
    .holds = {.weights = Holds::Numbers::naturals, .costs = Holds::Numbers::naturals},
    .first_number = 1,
    .read = [](Reading& in) { return one_graph(MetisReader(in).read()); },
    .write = write_metis};

}  // namespace gallai::formats
