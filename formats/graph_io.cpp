#include <gallai/formats/graph_io.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/codecs.hpp>
#include <gallai/formats/graph/fitting.hpp>
#include <gallai/formats/guess/detection.hpp>
#include <gallai/formats/text/input_limits.hpp>

namespace gallai {
namespace formats {
namespace {

struct Codec {
  std::string_view name;
  std::vector<RawGraph> (*read)(Reading&);  // None for the formats that are read graph by graph.
  void (*write)(const RawGraph&, TextSink&);
};

template <RawGraph (*Read)(Reading&)>
std::vector<RawGraph> only(Reading& in) {
  std::vector<RawGraph> graphs;
  graphs.push_back(Read(in));
  return graphs;
}

/// In the order of GraphFormat.
constexpr std::array<Codec, 19> codecs{{
    {"contest", only<read_contest>, write_contest},
    {"edges", only<read_edge_list>, write_edge_list},
    {"csv", only<read_csv>, write_csv},
    {"dimacs", only<read_dimacs>, write_dimacs},
    {"pace", only<read_dimacs>, write_pace},
    {"metis", only<read_metis>, write_metis},
    {"mtx", only<read_matrix_market>, write_matrix_market},
    {"graph6", nullptr, write_graph6},
    {"sparse6", nullptr, write_sparse6},
    {"digraph6", nullptr, write_digraph6},
    {"dot", read_dot, write_dot},
    {"graphml", read_graphml, write_graphml},
    {"gml", read_gml, write_gml},
    {"json", read_node_link, write_node_link},
    {"grid", only<read_grid>, write_grid},
    {"table", only<read_dense_table>, write_dense_table},
    {"adjlist", only<read_adjacency_list>, write_adjacency_list},
    {"pajek", read_pajek, write_pajek},
    {"edgelist", only<read_edge_list>, write_edge_list},
}};

const Codec& codec(GraphFormat format) { return codecs.at(static_cast<std::size_t>(format)); }

Decoding decoding_of(const ReadOptions& options) { return {options.encoding, options.on_note}; }

/// The graphs of one text, in order.
class GraphSequence {
 public:
  GraphSequence(TextStream text, std::string_view path, const ReadOptions& options)
      : in_(std::move(text), options), detected_(detect_format(in_, path)) {}

  [[nodiscard]] GraphFormat format() const { return detected_.format; }

  std::optional<RawGraph> next() {
    try {
      std::optional<RawGraph> graph = take();
      if (graph) complete(*graph);
      return graph;
    } catch (const InputError& error) {
      if (detected_.certain) throw;
      const std::string other =
          detected_.runner_up ? fmt::format("it also looks like what {} reads",
                                            option("format", format_name(*detected_.runner_up)))
                              : option("format") + " chooses another";
      throw InputError(
          fmt::format("{} (read as {}; {})", error.what(), format_name(format()), other));
    }
  }

  RawGraph only_graph() {
    RawGraph graph = *next();
    if (next())
      throw InputError(fmt::format("{} holds several graphs, but one is needed", in_.name()));
    return graph;
  }

 private:
  std::optional<RawGraph> take() {
    const bool first = !std::exchange(started_, true);
    if (first && in_.window().empty()) in_.refuse("the file is empty");
    if (first) note_idle_options();
    const auto read = codec(format()).read;
    if (read == nullptr) {
      std::optional<RawGraph> graph = next_nauty_graph(in_, first);
      if (first && !graph) in_.refuse("the file has no graph");
      return graph;
    }
    if (first) waiting_ = read(in_);
    if (taken_ == waiting_.size()) return std::nullopt;
    return std::move(waiting_[taken_++]);
  }

  void note_idle_options() const {
    using enum GraphFormat;
    const auto check = [&](bool given, std::string_view name,
                           std::initializer_list<GraphFormat> formats) {
      if (!given || std::ranges::find(formats, format()) != formats.end()) return;
      in_.note(fmt::format("{} means nothing for {}", option(name), format_name(format())));
    };
    const ReadOptions& options = in_.options();
    check(options.adjacency, "adjacency", {mtx, table});
    check(options.columns.has_value(), "columns", {edges, csv});
    check(options.bipartite == true, "bipartite", {edges, csv, table, adjlist, contest, mtx});
    check(options.header.has_value(), "header", {edges, csv, table, adjlist});
    check(options.index_base.has_value(), "index_base",
          {contest, edges, csv, dimacs, pace, metis, mtx, table, pajek});
  }

  void complete(RawGraph& graph) const {
    if (graph.vertex_count > max_isolated_vertices + 2 * graph.edges.size()) {
      in_.refuse(fmt::format("{} vertices are too many for {}; the limit is {} isolated ones",
                             with_commas(graph.vertex_count), counted(graph.edges.size(), "edge"),
                             with_commas(max_isolated_vertices)));
    }
    graph.directed = (graph.directed || in_.options().directed) && !in_.options().undirected;
    graph.multigraph = in_.options().multigraph.value_or(false);
  }

  Reading in_;
  Detection detected_;
  bool started_ = false;
  std::vector<RawGraph> waiting_;
  std::size_t taken_ = 0;
};

}  // namespace
}  // namespace formats

std::string_view format_name(GraphFormat format) { return formats::codec(format).name; }

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(formats::codecs.size());
  for (const auto& codec : formats::codecs) names.emplace_back(codec.name);
  return names;
}

GraphFormat parse_format(std::string_view name) {
  const auto* found = std::ranges::find(formats::codecs, name, &formats::Codec::name);
  if (found != formats::codecs.end())
    return static_cast<GraphFormat>(found - formats::codecs.begin());
  throw InputError(
      fmt::format("no format is named {}{}", in_quotes(name), did_you_mean(name, format_names())));
}

bool holds_many_graphs(GraphFormat format) {
  return formats::codec(format).read == nullptr || format == GraphFormat::dot ||
         format == GraphFormat::json;
}

std::optional<GraphFormat> output_format(std::string_view path, std::optional<GraphFormat> asked) {
  const auto named = format_of_extension(path);
  return !asked || (asked == GraphFormat::edges && named == GraphFormat::edgelist) ? named : asked;
}

class GraphReader::State {
 public:
  State(const std::string& path, const ReadOptions& options)
      : provenance{options},
        graphs(formats::TextStream::of_file(path, formats::decoding_of(options)), path, options) {}
  State(std::string_view text, std::unique_ptr<std::string> kept, const ReadOptions& options)
      : provenance{options},
        owned(std::move(kept)),
        graphs(formats::TextStream::of_bytes(text, "the text", formats::decoding_of(options)), {},
               options) {}

  Provenance provenance;
  std::unique_ptr<std::string> owned;
  formats::GraphSequence graphs;
};

GraphReader::GraphReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
GraphReader::GraphReader(const std::string& path, const ReadOptions& options)
    : state_(std::make_unique<State>(path, options)) {}
GraphReader::GraphReader(GraphReader&& other) noexcept = default;
GraphReader& GraphReader::operator=(GraphReader&& other) noexcept = default;
GraphReader::~GraphReader() = default;

GraphReader GraphReader::of_text(std::string_view text, const ReadOptions& options) {
  return GraphReader(std::make_unique<State>(text, nullptr, options));
}

GraphReader GraphReader::of_frame(const Frame& frame, const ReadOptions& options) {
  auto text = std::make_unique<std::string>();
  const std::size_t rows = frame.columns.empty() ? 0 : frame.columns[0].cells.size();
  for (std::size_t row = 0; row <= rows; ++row) {
    for (const Frame::Column& column : frame.columns) {
      const std::string& cell = row == 0 ? column.name : column.cells.at(row - 1);
      *text += (row == 0 || column.is_text) && !cell.empty() ? csv_quoted(cell) : cell;
      *text += &column == &frame.columns.back() ? '\n' : ',';
    }
  }
  ReadOptions headed = options;
  headed.header = true;
  const std::string_view view = *text;
  return GraphReader(std::make_unique<State>(view, std::move(text), headed));
}

GraphFormat GraphReader::format() const { return state_->graphs.format(); }
std::optional<RawGraph> GraphReader::next() { return state_->graphs.next(); }
RawGraph GraphReader::only() { return state_->graphs.only_graph(); }
const Provenance& GraphReader::provenance() const { return state_->provenance; }

RawGraph read_graph(const std::string& path, const ReadOptions& options) {
  return GraphReader(path, options).only();
}

RawGraph parse_graph(std::string_view text, const ReadOptions& options) {
  return GraphReader::of_text(text, options).only();
}

void write_graph(const RawGraph& graph, GraphFormat format,
                 const std::function<void(std::string_view)>& write,
                 const std::function<void(std::string_view)>& on_note) {
  const formats::Fit fit = formats::fit_to(format, graph);
  if (on_note) std::ranges::for_each(fit.notes, on_note);
  formats::TextSink out(write);
  formats::codec(format).write(fit.changed ? *fit.changed : graph, out);
  out.flush();
}

std::string graph_text(const RawGraph& graph, GraphFormat format) {
  std::string text;
  write_graph(graph, format, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace gallai
