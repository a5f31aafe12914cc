#include <gallai/formats/graph_io.hpp>

#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/rules/shapes.hpp>

namespace gallai {
namespace formats {
namespace {

/// Vertices beyond two an edge. They cost memory that the file's size does not pay for.
constexpr std::uint64_t max_isolated_vertices = 100'000'000;

/// In lower case, and before any ".gz".
std::string extension_of(std::string_view path) {
  std::string name = lower_case(path);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  return name.find('.') == npos ? "" : name.substr(name.rfind('.') + 1);
}

std::string frame_text(const Frame& frame) {
  std::string text;
  const std::size_t rows = frame.columns.empty() ? 0 : frame.columns[0].cells.size();
  for (std::size_t row = 0; row <= rows; ++row) {
    for (const Frame::Column& column : frame.columns) {
      const std::string& cell = row == 0 ? column.name : column.cells.at(row - 1);
      text += (row == 0 || column.is_text) && !cell.empty() ? csv_quoted(cell) : cell;
      text += &column == &frame.columns.back() ? '\n' : ',';
    }
  }
  return text;
}

}  // namespace
}  // namespace formats

std::string_view format_name(GraphFormat format) { return formats::description(format).name; }

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(formats::all_formats.size());
  for (const formats::Format* format : formats::all_formats) names.emplace_back(format->name);
  return names;
}

GraphFormat parse_format(std::string_view name) {
  const std::vector<std::string> names = format_names();
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<GraphFormat>(found - names.begin());
  throw InputError(
      fmt::format("no format is named {}{}", in_quotes(name), did_you_mean(name, names)));
}

std::optional<GraphFormat> format_of_extension(std::string_view path) {
  const std::string extension = formats::extension_of(path);
  for (std::size_t i = 0; i < formats::all_formats.size(); ++i) {
    if (formats::is_listed(extension, formats::all_formats[i]->extensions))
      return static_cast<GraphFormat>(i);
  }
  return std::nullopt;
}

std::optional<GraphFormat> output_format(std::string_view path, std::optional<GraphFormat> asked) {
  const auto named = format_of_extension(path);
  return !asked || (asked == GraphFormat::edges && named == GraphFormat::edgelist) ? named : asked;
}

bool holds_many_graphs(GraphFormat format) {
  return formats::description(format).holds.many_graphs;
}

/// The graphs of one text, and its beginning, on which a refusal tries its offers.
class GraphReader::State : public formats::Reading {
 public:
  State(TextStream text, const ReadOptions& options, std::string extension)
      : Reading(std::move(text), options, std::move(extension)) {
    std::optional<GraphFormat>& found = provenance().reading.format;
    if (!found) found = declared_format(*this);
    if (!found) by_counts_ = (found = counted_format(*this)).has_value();
    if (!found) found = table_format_of(*this);
    format_ = &formats::description(*found);
    if (window().empty()) refuse("the file is empty");
    note_idle_options();
    if (format_->streams) return;
    const bool is_table = formats::is_listed("header", format_->options);
    const std::string_view lines =
        window(is_table ? formats::table_head_bytes : formats::head_bytes);
    head_ = lines.substr(0, lines.rfind('\n', 2 * formats::table_head_bytes) + 1);
    is_whole_ = window_is_rest() && head_.size() == lines.size();
  }

  std::optional<RawGraph> next() {
    try {
      return take_graph();
    } catch (const ReadingDoubt& doubt) {
      ReadOptions given = options();
      refuse_with_offers(doubt, head_, options_of(given),
                         [&](const Offer& offer) { attempt(offer); });
    }
  }

 private:
  void note_idle_options() {
    constexpr std::string_view general =
        "format directed undirected multigraph encoding weighted weight costs cost decimal";
    ReadOptions given = options();
    for (const Option& each : options_of(given)) {
      if (each.get() && !formats::is_listed(each.name, general) &&
          !formats::is_listed(each.name, format_->options))
        note(fmt::format("{} means nothing for {}", option(each.name), format_->name));
    }
  }

  std::optional<RawGraph> take_graph() {
    if (taken_ == waiting_.size() && (taken_ == 0 || format_->streams)) read();
    if (taken_ == waiting_.size()) return std::nullopt;
    RawGraph& graph = waiting_[taken_++];
    if (graph.vertex_count > formats::max_isolated_vertices + 2 * graph.edges.size()) {
      refuse("{} vertices are too many for {}; the limit is {} isolated ones",
             with_commas(graph.vertex_count), counted(graph.edges.size(), "edge"),
             with_commas(formats::max_isolated_vertices));
    }
    graph.directed = (graph.directed || options().directed) && !options().undirected;
    graph.multigraph = options().multigraph.value_or(graph.multigraph);
    if (!options().costs.empty()) graph.costs = read_costs(*this, graph);
    const bool lacks_weights = options().wants_weights() && !graph.weights;
    if (lacks_weights || (!options().cost.empty() && !graph.costs)) {
      at(1).refuse("this file, read as {}, has no {}", format_->name,
                   lacks_weights ? "weights" : "attributes of nodes");
    }
    // A file that is refused gets no notes.
    for (std::vector<std::string>& told = provenance().notes; told.size() < notes().size();) {
      told.push_back(notes()[told.size()]);
      if (options().on_note) options().on_note(name() + ": " + told.back());
    }
    return std::move(graph);
  }

  void read() {
    try {
      waiting_ = format_->read(*this);
      taken_ = 0;
    } catch (const InputError& error) {
      if (!by_counts_) throw;
      throw ReadingDoubt(
          fmt::format("{} (read as {})", error.what(), format_->name),
          {{"the first line begins with n and m", {{"format", "edges"}, {"header", true}}},
           {"each line is a vertex and its neighbours", {{"format", "adjlist"}}},
           {"each line is an edge", {{"format", "edges"}, {"header", false}}}});
    }
  }

  /// A head that is cut off fails to meet the file's counts, through no fault of the offer.
  void attempt(const Offer& offer) {
    ReadOptions tried = options();
    tried.on_note = nullptr;
    offer.apply(options_of(tried));
    State trial(of_bytes(head_, name()), tried, extension());
    try {
      (void)trial.take_graph();
    } catch (const ReadingDoubt& further) {
      const bool is_of_counts =
          !further.offers().empty() && further.offers()[0].settings[0].first == "header";
      if (is_whole_ || !trial.window().empty() || !is_of_counts) throw;
    } catch (const InputError&) {
      if (is_whole_ || !trial.window().empty()) throw;
    }
  }

  const formats::Format* format_;
  bool by_counts_ = false;  // Only the numbers on the first line have given the format.
  std::vector<RawGraph> waiting_;
  std::size_t taken_ = 0;
  std::string head_;
  bool is_whole_ = false;
};

GraphReader::GraphReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
GraphReader::GraphReader(const std::string& path, const ReadOptions& options)
    : state_(std::make_unique<State>(State::of_file(path, options.encoding), options,
                                     formats::extension_of(path))) {}
GraphReader::GraphReader(GraphReader&& other) noexcept = default;
GraphReader& GraphReader::operator=(GraphReader&& other) noexcept = default;
GraphReader::~GraphReader() = default;

GraphReader GraphReader::of_text(std::string_view text, const ReadOptions& options) {
  return GraphReader(
      std::make_unique<State>(State::of_bytes(text, "the text", options.encoding), options, ""));
}

GraphReader GraphReader::of_frame(const Frame& frame, ReadOptions options) {
  options.header = true;
  return GraphReader(std::make_unique<State>(
      State::of_bytes(formats::frame_text(frame), "the table"), options, "csv"));
}

GraphFormat GraphReader::format() const { return *provenance().reading.format; }
std::optional<RawGraph> GraphReader::next() { return state_->next(); }
const Provenance& GraphReader::provenance() const { return state_->provenance(); }

RawGraph GraphReader::only() {
  std::optional<RawGraph> graph = next();
  if (graph && !next()) return std::move(*graph);
  throw InputError(fmt::format("{} holds {}, but one is needed", state_->name(),
                               graph ? "several graphs" : "no further graph"));
}

RawGraph read_graph(const std::string& path, const ReadOptions& options) {
  return GraphReader(path, options).only();
}

RawGraph parse_graph(std::string_view text, const ReadOptions& options) {
  return GraphReader::of_text(text, options).only();
}

void write_graph(const RawGraph& graph, GraphFormat format,
                 const std::function<void(std::string_view)>& write,
                 const std::function<void(std::string_view)>& on_note) {
  const formats::Fit fit = formats::fit_to(formats::description(format), graph);
  if (on_note) std::ranges::for_each(fit.notes, on_note);
  formats::TextSink out(write);
  formats::description(format).write(fit.changed ? *fit.changed : graph, out);
  out.flush();
}

std::string graph_text(const RawGraph& graph, GraphFormat format) {
  std::string text;
  write_graph(graph, format, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace gallai
