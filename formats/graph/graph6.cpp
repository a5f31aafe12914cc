// McKay's graph6, sparse6 and digraph6. Each character from "?" to "~" holds six bits, the highest
// first. A line has the number of vertices, and then:
//   graph6    the upper triangle of the adjacency matrix, column by column;
//   digraph6  (after "&") the whole matrix, row by row;
//   sparse6   (after ":") a sequence of steps, each one bit and one vertex.

#include <gallai/formats/graph/graph6.hpp>

#include <bit>

#include <gallai/formats/graph/format.hpp>

namespace gallai::formats {
namespace {

constexpr char zero_bits = '?';
constexpr char all_ones = '~';
/// The matrix of a larger graph takes over 20 GB.
constexpr Vertex max_matrix_vertices = 500'000;

constexpr Vertex most_in_one_character = 62;
constexpr Vertex most_in_three_characters = 258'047;

[[noreturn]] void refuse_character(char c) {
  throw InputError(fmt::format("only the characters from ? to ~ may stand here, not {}",
                               c < 0 ? "one outside ASCII" : in_quotes({&c, 1})));
}

unsigned bits_of(char c) {
  const auto bits = static_cast<unsigned>(c - zero_bits);
  if (bits >= 64) refuse_character(c);
  return bits;
}

/// Six bits with the lowest first, since the lowest 1 of a word is the quickest to find and clear.
constexpr auto mirrored_bits = [] {
  std::array<std::uint64_t, 64> all{};
  for (unsigned six = 1; six < all.size(); ++six) all[six] = all[six / 2] / 2 + 32 * (six % 2);
  return all;
}();

/// The first positions of graph6, which hold all of a graph of up to 16 vertices.
constexpr auto first_pairs = [] {
  std::array<Edge, 120> all{{{0, 1}}};
  for (std::size_t i = 1; i < all.size(); ++i) {
    const auto [u, v] = all[i - 1];
    all[i] = u + 1 < v ? Edge{u + 1, v} : Edge{0, v + 1};
  }
  return all;
}();

Vertex take_size(std::string_view& line) {
  std::size_t marks = 0;
  while (marks < 2 && marks < line.size() && line[marks] == all_ones) ++marks;
  const std::size_t length = marks == 0 ? 1 : 3 * marks;
  if (line.size() < marks + length) throw InputError("the line ends inside the number of vertices");
  std::uint64_t size = 0;
  for (const char c : line.substr(marks, length)) size = size << 6U | bits_of(c);
  line.remove_prefix(marks + length);
  if (size > max_vertices) {
    throw InputError(fmt::format("{} vertices are too many; the limit is {}", with_commas(size),
                                 with_commas(max_vertices)));
  }
  return static_cast<Vertex>(size);
}

std::string size_field(Vertex size) {
  const std::size_t marks = size <= most_in_one_character      ? 0
                            : size <= most_in_three_characters ? 1
                                                               : 2;
  std::string field(marks, all_ones);
  for (std::size_t i = marks == 0 ? 1 : 3 * marks; i-- > 0;) {
    field += static_cast<char>(zero_bits + (std::uint64_t{size} >> (6 * i) & 63U));
  }
  return field;
}

std::uint64_t pairs_below(std::uint64_t v) { return v * (v - 1) / 2; }
std::uint64_t characters_for(std::uint64_t bits) { return (bits + 5) / 6; }

/// Calls `visit` with the position of each 1 in a matrix of `bits` bits, in rising order.
template <typename Visit>
void for_each_one(std::string_view matrix, Vertex n, std::uint64_t bits, Visit visit) {
  if (matrix.size() != characters_for(bits)) {
    for (const char c : matrix) bits_of(c);
    throw InputError(fmt::format("a graph of {} needs {} after its size, but the line has {}",
                                 counted(n, "vertex", "vertices"),
                                 counted(characters_for(bits), "character"),
                                 with_commas(matrix.size())));
  }
  constexpr std::size_t characters_in_word = 10;
  for (std::size_t first = 0; first < matrix.size(); first += characters_in_word) {
    const std::string_view piece = matrix.substr(first, characters_in_word);
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < piece.size(); ++i)
      word |= mirrored_bits[bits_of(piece[i])] << 6 * i;
    if (const std::uint64_t left = bits - 6 * first; left < 64 && word >> left != 0) {
      throw InputError("the padding bits at the end are not 0");
    }
    for (; word != 0; word &= word - 1) {
      visit(6 * first + static_cast<unsigned>(std::countr_zero(word)));
    }
  }
}

/// Writes a matrix without holding it: it may be far larger than the graph.
void write_matrix(std::vector<std::uint64_t> ones, std::uint64_t bits, TextSink& out) {
  std::ranges::sort(ones);
  auto one = ones.begin();
  for (std::uint64_t character = 0; character < characters_for(bits); ++character) {
    unsigned six = 0;
    for (; one != ones.end() && *one / 6 == character; ++one) six |= 32U >> (*one % 6);
    out.put(static_cast<char>(zero_bits + six));
  }
  out.put('\n');
}

RawGraph decode_digraph6(std::string_view line) {
  RawGraph graph{.vertex_count = take_size(line), .directed = true};
  const std::uint64_t n = graph.vertex_count;
  for_each_one(line, graph.vertex_count, n * n, [&](std::uint64_t position) {
    graph.edges.push_back({static_cast<Vertex>(position / n), static_cast<Vertex>(position % n)});
  });
  return graph;
}

/// How many bits sparse6 gives a vertex.
unsigned vertex_width(Vertex n) {
  return n == 0 ? 0 : static_cast<unsigned>(std::bit_width(n - 1));
}

// A step's bit moves the current vertex on by one. Its vertex then becomes the current one if it is
// greater, and is joined to the current one if not.
RawGraph decode_sparse6(std::string_view line) {
  RawGraph graph{.vertex_count = take_size(line)};
  const unsigned width = vertex_width(graph.vertex_count);
  std::uint64_t current = 0;
  std::uint64_t held = 0;
  unsigned held_bits = 0;
  for (const char c : line) {
    if (current >= graph.vertex_count) {
      if (c == all_ones) continue;  // Some programs pad with a whole character.
      throw InputError("the line goes on after its last vertex");
    }
    held = held << 6U | bits_of(c);
    for (held_bits += 6; held_bits > width && current < graph.vertex_count;) {
      held_bits -= width + 1;
      current += held >> (held_bits + width) & 1U;
      const std::uint64_t other = held >> held_bits & ((std::uint64_t{1} << width) - 1);
      if (other > current) {
        current = other;
      } else if (current < graph.vertex_count) {
        graph.edges.push_back({static_cast<Vertex>(other), static_cast<Vertex>(current)});
      }
    }
  }
  // Padding is under six bits: all 1, but for the first perhaps.
  const std::uint64_t padding = (std::uint64_t{1} << (std::max(held_bits, 1U) - 1)) - 1;
  if (held_bits >= 6 || (held & padding) != padding) {
    throw InputError("the line is cut short: it ends inside an edge");
  }
  return graph;
}

class BitWriter {
 public:
  explicit BitWriter(TextSink& out) : out_(out) {}

  void put(std::uint64_t value, unsigned width) {
    held_ = held_ << width | value;
    for (held_bits_ += width; held_bits_ >= 6;) {
      held_bits_ -= 6;
      out_.put(static_cast<char>(zero_bits + (held_ >> held_bits_ & 63U)));
    }
  }

  [[nodiscard]] unsigned missing() const { return (6 - held_bits_) % 6; }

 private:
  TextSink& out_;
  std::uint64_t held_ = 0;
  unsigned held_bits_ = 0;
};

RawGraph decode_line(std::string_view line) {
  if (line.starts_with(':')) return decode_sparse6(line.substr(1));
  if (line.starts_with('&')) return decode_digraph6(line.substr(1));
  if (line.starts_with(';')) {
    throw InputError("incremental sparse6 is not read; nauty's copyg -s turns it into sparse6");
  }
  RawGraph graph;
  graph.vertex_count = decode_graph6(line, graph.edges);
  return graph;
}

/// The graph on a line, without header and blanks. A comment has none.
std::string_view nauty_payload(std::string_view line) {
  line = trimmed(line);
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"}) {
    if (line.starts_with(">>") && lower_case(line.substr(0, header.size())) == header) {
      return trimmed(line.substr(header.size()));
    }
  }
  // nauty's programs begin their remarks with ">".
  return is_comment(line) || line.starts_with('>') ? std::string_view() : line;
}

/// Whether a line of graph6 is as long as its size asks. Words and brackets have its characters
/// too.
bool has_its_length(std::string_view code) {
  return code[0] == all_ones || code.size() == 1 + characters_for(pairs_below(bits_of(code[0])));
}

/// Whether the text has nauty's header for the format, or its first lines, a title apart, are codes
/// of which the first begins with the format's `mark`.
bool begins_as(std::string_view head, std::string_view header, std::string_view mark) {
  constexpr std::size_t most_lines = 8;

  const auto is_code = [](char c) { return c >= zero_bits && c <= all_ones; };
  std::size_t graphs = 0;
  std::size_t whole = 0;
  for (std::size_t lines = 0; lines < most_lines && !head.empty();) {
    const std::string_view line = trimmed(take_line(head));
    if (line.starts_with(header)) return true;
    const std::string_view payload = nauty_payload(line);
    if (payload.empty() || (lines++ == 0 && payload.find(' ') != npos && head.starts_with('\n')))
      continue;
    if (graphs++ == 0 && (mark.empty() ? !is_code(payload[0]) : !payload.starts_with(mark)))
      return false;
    if (!std::ranges::all_of(payload.substr(1), is_code)) return 2 * whole >= most_lines;
    // A lone line can be nothing else, and its reader will say what it lacks.
    const bool is_lone = graphs == 1 && payload.size() > 1 && trimmed(head).empty();
    whole += is_lone || !is_code(payload[0]) || has_its_length(payload) ? 1U : 0U;
  }
  return whole > 0 && 2 * whole >= graphs;
}

/// One file may mix the three formats. A title may stand before the first graph.
std::vector<RawGraph> read_nauty_line(Reading& in) {
  const bool first = in.line() == 0;
  while (const auto line = in.next_line()) {
    const std::string_view payload = nauty_payload(*line);
    if (payload.empty()) continue;
    if (first && payload.find(' ') != npos) {
      in.note_title();
      continue;
    }
    try {
      RawGraph graph = decode_line(payload);
      if (in.options().directed && !graph.directed) add_reverse_arcs(graph);
      return one_graph(std::move(graph));
    } catch (const InputError& error) {
      in.refuse("{}", error.what());
    }
  }
  if (first) in.refuse("the file has no graph");
  return {};
}

void write_graph6(const RawGraph& graph, TextSink& out) {
  std::vector<std::uint64_t> ones;
  for (const auto [u, v] : graph.edges) {
    if (u != v) ones.push_back(pairs_below(std::max(u, v)) + std::min(u, v));
  }
  out.put(size_field(graph.vertex_count));
  write_matrix(std::move(ones), pairs_below(graph.vertex_count), out);
}

void write_digraph6(const RawGraph& graph, TextSink& out) {
  const std::uint64_t n = graph.vertex_count;
  std::vector<std::uint64_t> ones;
  for (const auto [u, v] : graph.edges) {
    ones.push_back(u * n + v);
    if (!graph.directed) ones.push_back(v * n + u);
  }
  out.put('&', size_field(graph.vertex_count));
  write_matrix(std::move(ones), n * n, out);
}

void write_sparse6(const RawGraph& graph, TextSink& out) {
  const Vertex n = graph.vertex_count;
  const unsigned width = vertex_width(n);
  std::vector<Edge> downward = graph.edges;
  for (Edge& edge : downward) edge = {std::max(edge.u, edge.v), std::min(edge.u, edge.v)};
  std::ranges::sort(downward);

  out.put(':', size_field(n));
  BitWriter bits(out);
  Vertex current = 0;
  for (const auto [high, low] : downward) {
    bits.put(high > current ? 1 : 0, 1);
    if (high > current + 1) {
      bits.put(high, width);
      bits.put(0, 1);
    }
    bits.put(low, width);
    current = high;
  }
  // Padding is all 1, unless that would read as a loop at the last vertex.
  if (bits.missing() > width && std::has_single_bit(n) && current + 2 == n) bits.put(0, 1);
  bits.put((1U << bits.missing()) - 1, bits.missing());
  out.put('\n');
}

std::string line_of(void (*write)(const RawGraph&, TextSink&), const RawGraph& graph) {
  std::string line;
  TextSink out([&](std::string_view text) { line += text; });
  write(graph, out);
  out.flush();
  line.pop_back();
  return line;
}

}  // namespace

constexpr Format graph6_format{
    .name = "graph6",
    .extensions = "g6 graph6",
    .has_signature = [](std::string_view head) { return begins_as(head, ">>graph6", ""); },
    .holds = {.many_graphs = true, .vertices = max_matrix_vertices},
    .first_number = 0,
    .read = read_nauty_line,
    .streams = true,
    .write = write_graph6};

constexpr Format sparse6_format{
    .name = "sparse6",
    .extensions = "s6 sparse6",
    .has_signature = [](std::string_view head) { return begins_as(head, ">>sparse6", ":"); },
    .holds = {.loops = true, .repeats = true, .many_graphs = true},
    .first_number = 0,
    .read = read_nauty_line,
    .streams = true,
    .write = write_sparse6};

constexpr Format digraph6_format{
    .name = "digraph6",
    .extensions = "d6 digraph6",
    .has_signature = [](std::string_view head) { return begins_as(head, ">>digraph6", "&"); },
    .holds = {.loops = true,
              .arcs = true,
              .direction = true,
              .many_graphs = true,
              .vertices = max_matrix_vertices},
    .first_number = 0,
    .read = read_nauty_line,
    .streams = true,
    .write = write_digraph6};

}  // namespace gallai::formats

namespace gallai {

Vertex decode_graph6(std::string_view line, std::vector<Edge>& edges) {
  const Vertex n = formats::take_size(line);
  const std::uint64_t pairs = formats::pairs_below(n);
  if (pairs <= formats::first_pairs.size()) {
    edges.resize(static_cast<std::size_t>(pairs));
    auto end = edges.begin();
    formats::for_each_one(line, n, pairs, [&](std::uint64_t position) {
      *end++ = formats::first_pairs[static_cast<std::size_t>(position)];
    });
    edges.erase(end, edges.end());
    return n;
  }
  edges.clear();
  Vertex column = 1;
  std::uint64_t column_start = 0;
  formats::for_each_one(line, n, pairs, [&](std::uint64_t position) {
    while (position - column_start >= column) column_start += column++;
    edges.push_back({static_cast<Vertex>(position - column_start), column});
  });
  return n;
}

void decode_nauty_line(std::string_view line, RawGraph& graph) {
  if (line.starts_with('&')) {
    graph = formats::decode_digraph6(line.substr(1));
    return;
  }
  graph.vertex_count = decode_graph6(line, graph.edges);
  graph.names = NumberedNames{0};
  graph.directed = false;
}

std::string encode_nauty_line(const RawGraph& graph) {
  return formats::line_of(graph.directed ? formats::write_digraph6 : formats::write_graph6, graph);
}

}  // namespace gallai
