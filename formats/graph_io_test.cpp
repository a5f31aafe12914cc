#include <gallai/formats/graph_io.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/formats/doubt.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/graph6.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/formats/text/table_reader.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

using enum GraphFormat;

/// Runs a RapidCheck property on cases from a fixed seed, whatever RC_PARAMS says.
template <typename Property>
void expect_always(Property property, int cases = 300) {
  const rc::detail::TestParams params{.seed = 1, .maxSuccess = cases};
  rc::detail::TestListenerAdapter silent;
  const auto result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params, silent);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << result;
}

bool is_among(GraphFormat format, std::initializer_list<GraphFormat> formats) {
  return std::ranges::find(formats, format) != formats.end();
}

Vertex below(Vertex bound) { return *rc::gen::resize(100, rc::gen::inRange<Vertex>(0, bound)); }

/// Made of what means something to one format or another.
std::string awkward_name() {
  static const std::vector<std::string> pieces{
      "a",     "p",   "c",      "0",      "1",    "7",   "99999999999999999999",
      " ",     "\t",  "\n",     "\u00A0", ",",    ";",   "|",
      "\"",    "'",   "\\",     "#",      "%",    "//",  "=",
      "-",     "@",   "&",      "&amp;",  "<",    ">",   "[",
      "]",     "{",   "}",      "(",      ")",    ":",   "é",
      "東京",  "😀",  "source", "target", "from", "to",  "graph",
      "node",  "L1",  "R1",     ".",      "sep=", "2.0", "NA",
      "Total", "---", "`"};
  std::string name = below(20) == 1 ? "\uFEFF" : "";
  for (Vertex count = 1 + below(3); count > 0; --count) name += *rc::gen::elementOf(pieces);
  return name;
}

std::vector<std::string> any_texts(Vertex n, GraphFormat format) {
  std::vector<std::string> texts;
  for (Vertex v = 0; v < n; ++v) {
    std::string name = awkward_name();
    if (format == pajek)
      std::ranges::replace_if(name, [](char c) { return c == '"' || c == '\n'; }, '*');
    while (std::ranges::find(texts, name) != texts.end()) name += 'x';
    texts.push_back(name);
  }
  return texts;
}

double any_coordinate() {
  return std::ldexp(below(2000) - 1000.0, static_cast<int>(below(140)) - 70) / 3;
}

VertexNames any_names(Vertex n, GraphFormat format) {
  const Vertex kind = below(4);
  if (kind == 0) return NumberedNames{below(3)};
  if (kind == 1) {
    SparseNames sparse;
    for (Vertex v = 0; v < n; ++v) sparse.numbers.push_back(std::uint64_t{v} * v * v * 999'999 + 2);
    return sparse;
  }
  return TextNames{any_texts(n, format)};
}

RawGraph any_grid() {
  GridNames cells{1 + below(6), 1 + below(6), {}};
  for (std::uint64_t cell = 0; cell < cells.rows * cells.columns; ++cell) {
    if (below(3) != 0) cells.cells.push_back(cell);
  }
  return {static_cast<Vertex>(cells.cells.size()), formats::grid_edges(cells), cells};
}

/// Any graph that the format holds without a loss.
RawGraph any_graph_for(GraphFormat format) {
  if (format == grid) return any_grid();
  RawGraph graph{.vertex_count = below(below(4) == 0 ? 70 : 9)};
  const Vertex n = graph.vertex_count;
  const bool sides = format == contest || (is_among(format, {mtx, table, pajek}) && below(2) == 0);
  const Vertex left = sides ? below(n + 1) : 0;
  for (Vertex count = n == 0 || (sides && left % n == 0) ? 0 : below(2 * n); count > 0; --count) {
    graph.edges.push_back({below(sides ? left : n), left + below(n - left)});
  }

  if (sides) {
    graph.names = SideNames{left};
    if (is_among(format, {table, pajek}) && below(2) == 0)
      graph.names = TextNames{any_texts(n, format), left};
  } else if (is_among(format, {dimacs, pace, metis, mtx, graph6, sparse6, digraph6})) {
    graph.names = NumberedNames{is_among(format, {graph6, sparse6, digraph6}) ? 0U : 1U};
  } else {
    graph.names = any_names(n, format);
  }
  graph.directed = format == digraph6 || (format == mtx && !sides) ||
                   (is_among(format, {dimacs, dot, graphml, gml, json, pajek}) && below(2) == 0);
  if (is_among(format, {dot, graphml, gml, json, pajek}) && n > 1 && below(2) == 0) {
    for (Vertex v = 0; v < n; ++v) graph.positions.push_back({any_coordinate(), 0.5 * v});
  }
  if (is_among(format, {metis, mtx, graph6, table})) graph = without_loops(graph);
  return is_among(format, {metis, graph6, digraph6, table}) ? without_repeats(graph) : graph;
}

/// The vertices and the edges by name, in no order.
std::multiset<std::vector<std::string>> contents(const RawGraph& graph) {
  std::multiset<std::vector<std::string>> all;
  for (Vertex v = 0; v < graph.vertex_count; ++v) all.insert({graph.name(v)});
  for (const auto [u, v] : graph.edges) {
    std::vector ends{graph.name(u), graph.name(v)};
    if (!graph.directed) std::ranges::sort(ends);
    all.insert(ends);
  }
  return all;
}

class RoundTrip : public testing::TestWithParam<std::string> {};

TEST_P(RoundTrip, KeepsNamesEdgesAndDirection) {
  const GraphFormat format = parse_format(GetParam());
  expect_always([format] {
    const RawGraph graph = any_graph_for(format);
    const std::string text = graph_text(graph, format);
    RC_LOG() << text;
    const RawGraph back = parse_graph(text, {.format = format});
    RC_ASSERT(back.directed == graph.directed);
    RC_ASSERT(contents(back) == contents(graph));
    RC_ASSERT(back.positions == graph.positions);
    if (graph.left_count()) RC_ASSERT(back.left_count() == graph.left_count());
    if (!is_among(format,
                  {edges, edgelist, csv, metis, graph6, sparse6, digraph6, table, adjlist})) {
      RC_ASSERT(back.edges == graph.edges);
    }
    // METIS without edges is only its header and blank lines, as an edge list would be.
    // An edgelist has no signature.
    if (format != edgelist && (format != metis || !graph.edges.empty()))
      RC_ASSERT(parse_graph(text) == back);
  });
}

INSTANTIATE_TEST_SUITE_P(EveryFormat, RoundTrip, testing::ValuesIn(format_names()),
                         [](const auto& test) { return test.param; });

std::string matrix_rows(const RawGraph& graph, bool labelled, const std::string& delimiter) {
  std::string text;
  for (Vertex u = 0; u < graph.vertex_count; ++u) {
    if (labelled) text += graph.name(u) + delimiter;
    for (Vertex v = 0; v < graph.vertex_count; ++v) {
      text += std::to_string(std::ranges::count(graph.edges, Edge{std::min(u, v), std::max(u, v)}));
      text += v + 1 < graph.vertex_count ? delimiter : "\n";
    }
  }
  return text;
}

TEST(DenseTable, IsFoundAndReadHoweverItIsLabelled) {
  expect_always([] {
    const Vertex n = 3 + below(below(20) == 1 ? 40 : 6);
    const bool top = below(2) == 0;
    const bool side = below(2) == 0;
    const std::string delimiter = *rc::gen::element<std::string>(",", ";", "\t", " ");
    RawGraph graph{n, {{0, 1}}, NumberedNames{1}};
    if (top || side) graph.names = TextNames{};
    std::string text = top && side && delimiter != " " && below(2) == 0 ? delimiter : "";
    for (Vertex v = 0; v < n; ++v) {
      if (top || side)
        std::get<TextNames>(graph.names).texts.push_back("n" + std::to_string(v * v));
      if (top) text += graph.name(v) + (v + 1 < n ? delimiter : "\n");
      for (Vertex u = 1; u < v; ++u) {
        if (below(3) == 0) graph.edges.push_back({u, v});
      }
    }
    text += matrix_rows(graph, side, delimiter);
    RC_LOG() << text;
    RC_ASSERT(contents(parse_graph(text)) == contents(graph));
  });
}

TEST(TwoSides, KeepEveryNameOfEachColumnApart) {
  expect_always([] {
    const std::vector<std::string> names{"1", "2", "7", "L1", "R2", "a", "L:a", "R:a"};
    const Vertex choices = 1 + below(8);
    std::string text = "source,target\n";
    std::set<Vertex> left;
    std::set<Vertex> right;
    for (Vertex count = 1 + below(8); count > 0; --count) {
      text += names[*left.insert(below(choices)).first] + ',';
      text += names[*right.insert(below(choices)).first] + '\n';
    }
    RC_LOG() << text;
    const RawGraph graph = parse_graph(text, {.bipartite = true});
    RC_ASSERT(graph.left_count() == left.size());
    RC_ASSERT(graph.vertex_count == left.size() + right.size());
    for (Vertex v = 0; v < graph.vertex_count; ++v) RC_ASSERT(graph.vertex(graph.name(v)) == v);
  });
}

TEST(SavedReading, GivesEveryOptionBack) {
  const ReadOptions all{adjlist, true, true, true, 0, false, {}, {{"a,b", "2"}}, true, "GBK"};
  const Json saved = reading_json(all);
  EXPECT_EQ(saved.size(), 9U);
  EXPECT_EQ(reading_json(reading_from_json(saved)), saved);
  EXPECT_EQ(reading_from_json(saved, {.header = true}).header, true);
  EXPECT_THROW((void)reading_from_json({{"columns", 3}}), InputError);
}

TEST(Reordered, MovesThePositionsWithTheirVertices) {
  const RawGraph graph{.vertex_count = 3, .positions = {{0, 0}, {1, 1}, {2, 2}}};
  EXPECT_EQ(reordered(graph, std::vector<Vertex>{1, 2, 0}, {}).positions,
            (std::vector<Point>{{2, 2}, {0, 0}, {1, 1}}));
}

TEST(NodeLink, IsTheFormThatRecordsHold) {
  expect_always([] {
    const RawGraph graph = any_graph_for(below(2) == 0 ? json : contest);
    RC_ASSERT(graph_text(graph, json) == to_node_link(graph).dump() + '\n');
  });
}

TEST(FastPath, ReadsWhatTheSlowPathReads) {
  expect_always([] {
    std::string usual = "p td 100000000 40\n";
    std::string unusual = usual;
    for (int word = 0; word < 80; ++word) {
      const std::string number = std::to_string(1 + below(100'000'000) / (1U << below(27)));
      usual += number + (word % 2 == 0 ? " " : "\n");
      unusual += " +" + number + (word % 2 == 0 ? " " : "\n");
    }
    RC_ASSERT(parse_graph(usual) == parse_graph(unusual));
  });
}

TEST(Graph6, OneLineAgreesWithTheFile) {
  std::vector<Edge> decoded;
  expect_always([&] {
    const RawGraph graph = any_graph_for(graph6);
    const std::string line = encode_nauty_line(graph);
    RC_ASSERT(line + '\n' == graph_text(graph, graph6));
    RC_ASSERT(decode_graph6(line, decoded) == graph.vertex_count);
    RC_ASSERT(decoded == parse_graph(line).edges);
  });
}

TEST(Dot, ARefusalLeavesNothingBehindInTheParser) {
  for (const char* broken : {"graph { a -- } graph { x }", "graph { 1a } graph { x }"}) {
    EXPECT_THROW((void)parse_graph(broken), InputError);
    EXPECT_EQ(graph_text(parse_graph("graph { b -- c }"), csv), "source,target\nb,c\n");
  }
}

TEST(ParseGraph, RefusesSeveralGraphs) { EXPECT_THROW((void)parse_graph("A_\nA?\n"), InputError); }

TEST(Sheet, KeepsTheLineOfEachRow) {
  const auto sheet = formats::sheet_of("# costs\n;\"a\nb\";c\n\nx; 1,5 ;2;\n", "the text", ';');
  ASSERT_EQ(sheet.rows.size(), 2U);
  EXPECT_EQ(sheet.rows[0].line, 2U);
  EXPECT_EQ(sheet.rows[0].text(1), "a\nb");
  EXPECT_EQ(sheet.rows[1].line, 5U);
  EXPECT_EQ(sheet.rows[1].text(1), "1,5");
  EXPECT_TRUE(sheet.rows[1].after_gap);
}

/// A small table of cells that mean something to the rules.
std::string any_table() {
  using Cells = std::vector<std::string>;
  static const Cells headers{"from", "to", "worker", "job", "cost", "a",
                             "b",    "",   "0",      "1",   "Total"};
  static const std::vector<Cells> kinds{{"0", "1"},
                                        {"1", "2", "3", "4"},
                                        {"a", "b", "c"},
                                        {"0", "2", "inf"},
                                        {"1", "2.5", "NA", "", "no", "a", "Total"},
                                        {"\"3,1\"", "\"0,4\"", "\"1,250\""}};
  const std::string delimiter = *rc::gen::element<std::string>(",", "\t", " ");
  std::vector<const Cells*> columns(2 + below(3), &kinds[below(6)]);
  if (below(2) == 0) columns[below(2) == 0 ? 0 : columns.size() - 1] = &kinds[below(6)];
  std::string text = below(8) == 1 ? "A title of some words\n\n" : "";
  const bool headed = below(2) == 0;
  for (Vertex row = 0, rows = 1 + below(5); row < rows; ++row) {
    for (const Cells* kind : columns)
      text += *rc::gen::elementOf(headed && row == 0 ? headers : *kind) + delimiter;
    text.back() = '\n';
  }
  return text;
}

/// Calls `read` without options, or if that is refused with each set that the refusal offers.
template <typename ReadingOptions, typename Read>
void read_as_offered(Read read) {
  std::vector<Offer> offers(1);
  try {
    read(ReadingOptions{});
  } catch (const ReadingDoubt& doubt) {
    offers = doubt.offers();
  } catch (const InputError&) {
    offers.clear();
  }
  for (const Offer& offer : offers) {
    ReadingOptions options;
    offer.apply(options_of(options));
    RC_LOG() << offer.spelt(options_of(options)) << '\n';
    read(options);
  }
}

TEST(Offers, AreAllAcceptedAndTheSettledReadingGivesTheSameGraph) {
  expect_always(
      [] {
        const std::string text = any_table();
        RC_LOG() << text;
        read_as_offered<ReadOptions>([&](const ReadOptions& options) {
          GraphReader reader = GraphReader::of_text(text, options);
          const RawGraph graph = reader.only();
          const Json settled = reading_json(reader.provenance().reading);
          RC_LOG() << settled.dump() << '\n';
          RC_ASSERT(parse_graph(text, reading_from_json(settled)) == graph);
        });
      },
      1000);
}

TEST(Offers, AreAllAcceptedForPayoffs) {
  expect_always(
      [] {
        const std::string text = any_table();
        RC_LOG() << text;
        read_as_offered<MatrixReadOptions>([&](const MatrixReadOptions& options) {
          RC_ASSERT(parse_matrix_game(text, "the text", options).payoffs.rows() > 0U);
        });
      },
      500);
}

TEST(Frame, GoesByItsColumnsNamesAndTypes) {
  Frame frame{
      {{"", {"0", "1", "2"}}, {"worker", {"NA", "Bob", "Cy"}, true}, {"shift", {"7", "7", ""}}}};
  const RawGraph graph = GraphReader::of_frame(frame).only();
  EXPECT_EQ(graph.names, VertexNames(TextNames{{"NA", "Bob", "Cy", "7"}, 3}));
  EXPECT_EQ(graph.side_titles, (std::vector<std::string>{"worker", "shift"}));
  frame.columns[1] = {"user", {"7", "8", "9"}};
  EXPECT_THROW((void)GraphReader::of_frame(frame).only(), ReadingDoubt);
}

}  // namespace
}  // namespace gallai
