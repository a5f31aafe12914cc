// The contest format: "n1 n2 m", then m pairs "left right", parted by any whitespace.

#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/weights.hpp>

namespace gallai::formats {
namespace {

class ContestReader {
 public:
  explicit ContestReader(Reading& in) : in_(in), base_(in.options().index_base) {}

  RawGraph read() {
    read_header();
    const std::size_t columns = extra_columns();
    WeightList weights(in_);
    if (weights.is_wanted() && columns != 1 && promised_ > 0)
      in_.refuse("the pairs have no third column with their weights");
    reserve_promised(edges_, promised_);
    while (edges_.size() < promised_) {
      if (words_.empty() && !weights.is_wanted()) {
        take_pairs(in_, {usual(0), usual(1), {}, 0, columns > 0}, promised_, edges_);
        if (edges_.size() == promised_) break;
      }
      const Vertex left = read_end(0);
      edges_.push_back({left, read_end(1)});
      if (columns > 0) weights.add(std::exchange(words_, Words()).take());
    }
    if (!words_.empty() || in_.next_words()) in_.refuse_count(promised_, {}, "edge");

    if (base_ == 0U) {
      for (Edge& edge : edges_) edge = {edge.u + 1, edge.v + 1};
    }
    in_.provenance().reading.index_base = base_.value_or(1);
    return {.vertex_count = sizes_[0] + sizes_[1],
            .edges = std::move(edges_),
            .names = SideNames{sizes_[0]},
            .weights = weights.take()};
  }

 private:
  void read_header() {
    words_ = in_.first_numbers("n1 n2 m");
    for (Vertex& size : sizes_) size = in_.vertex_count(header_word());
    (void)in_.checked_vertex_count(std::uint64_t{sizes_[0]} + sizes_[1]);
    promised_ = in_.edge_count(header_word());
  }

  std::string_view header_word() {
    if (!has_word()) in_.refuse("the file ends inside its header \"n1 n2 m\"");
    return words_.take();
  }

  bool has_word() {
    if (words_.empty()) words_ = in_.next_words().value_or(Words());
    return !words_.empty();
  }

  /// How many columns stand beside the pairs, if the pairs have a line each and do not just flow.
  std::size_t extra_columns() {
    if (!words_.empty()) return 0;
    std::string_view lines = in_.window(head_bytes);
    std::size_t rows = 0;
    std::size_t width = 0;
    while (!lines.empty()) {
      const std::size_t count = Words(take_line(lines)).all(8).size();
      if (count == 0) continue;
      if (count < 3 || (rows++ > 0 && count != width)) return 0;
      width = count;
    }
    if (rows == 0 || (in_.window_is_rest() ? rows != promised_ : width != 3)) return 0;
    in_.note_weights();
    return width - 2;
  }

  /// The numbers on a side that say nothing new about the base. Until the end, all are stored as if
  /// the base were 1, so a 0 wraps around.
  [[nodiscard]] Numbering usual(std::size_t side) const {
    const Vertex first = side == 0 ? 0 : sizes_[0];
    if (base_) return {*base_, sizes_[side], first + *base_ - 1};
    return {1, sizes_[side] == 0 ? 0 : sizes_[side] - 1, first};
  }

  Vertex read_end(std::size_t side) {
    if (!has_word()) in_.refuse_count(promised_, edges_.size(), "edge");
    const std::string_view word = words_.take();
    const std::string_view what = side == 0 ? "left vertex" : "right vertex";
    if (const auto number = to_natural(word); number == 0U || number == sizes_[side]) {
      settle_base(number == 0U ? 0 : 1, what, *number);
    }
    Numbering numbering = usual(side);
    numbering.count = sizes_[side];
    return in_.vertex(word, numbering, what);
  }

  void settle_base(unsigned base, std::string_view what, std::uint64_t number) {
    if (!base_) {
      base_ = base;
      base_line_ = in_.line();
    } else if (base_ != base && !in_.options().index_base) {
      in_.refuse("{} {} is out of range: line {} shows that the file counts from {}", what, number,
                 base_line_, *base_);
    }
  }

  Reading& in_;
  Words words_;  // What is left of the current line.
  std::array<Vertex, 2> sizes_{};
  std::size_t promised_ = 0;
  std::vector<Edge> edges_;
  std::optional<unsigned> base_;
  std::uint64_t base_line_ = 0;
};

void write_contest(const RawGraph& graph, TextSink& out) {
  const Vertex left = *graph.left_count();
  out.put(left, ' ', graph.vertex_count - left, ' ', graph.edges.size(), '\n');
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put(std::min(u, v) + 1, ' ', std::max(u, v) - left + 1, weight_after(" ", graph, i++),
            '\n');
  }
}

}  // namespace

constexpr Format contest_format{
    .name = "contest",
    .extensions = "contest in",
    .options = "bipartite index_base",
    .holds = {.repeats = true, .weights = Holds::Numbers::decimals},
    .fit = as_contest,
    .read = [](Reading& in) { return one_graph(ContestReader(in).read()); },
    .write = write_contest};

}  // namespace gallai::formats
