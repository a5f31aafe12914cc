#include <gallai/formats/graph_io.hpp>

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/fitting.hpp>
#include <gallai/formats/graph/weights.hpp>
#include <gallai/formats/rules/refusal.hpp>
#include <gallai/formats/rules/shapes.hpp>
#include <gallai/formats/text/input_limits.hpp>

namespace gallai {
namespace formats {
namespace {

/// In lower case, and before any ".gz".
std::string extension_of(std::string_view path) {
  std::string name = lower_case(path);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  return name.find('.') == npos ? "" : name.substr(name.rfind('.') + 1);
}

/// The graphs of one text, in order. Its doubts have offers that are yet to be tried.
class GraphSequence {
 public:
  GraphSequence(TextStream text, std::string extension, const ReadOptions& options)
      : in_(std::move(text), options, std::move(extension)) {
    std::optional<GraphFormat>& format = in_.provenance().reading.format;
    if (!format) format = declared_format(in_);
    if (!format) by_counts_ = (format = counted_format(in_)).has_value();
    if (!format) format = table_format_of(in_);
    format_ = *format;
  }

  [[nodiscard]] Reading& reading() { return in_; }
  [[nodiscard]] GraphFormat format() const { return format_; }

  std::optional<RawGraph> next() {
    const Format& format = description(format_);
    if (taken_ == waiting_.size() && (!started_ || format.streams)) {
      if (!std::exchange(started_, true)) start(format);
      read(format);
      // A file that is refused gets no notes.
      for (const auto& notes = in_.provenance().notes;
           told_ < notes.size() && in_.options().on_note; ++told_) {
        in_.options().on_note(fmt::format("{}: {}", in_.name(), notes[told_]));
      }
    }
    if (taken_ == waiting_.size()) return std::nullopt;
    RawGraph& graph = waiting_[taken_++];
    if (graph.vertex_count > max_isolated_vertices + 2 * graph.edges.size()) {
      in_.refuse(fmt::format("{} vertices are too many for {}; the limit is {} isolated ones",
                             with_commas(graph.vertex_count), counted(graph.edges.size(), "edge"),
                             with_commas(max_isolated_vertices)));
    }
    const ReadOptions& options = in_.options();
    graph.directed = (graph.directed || options.directed) && !options.undirected;
    graph.multigraph = options.multigraph.value_or(graph.multigraph);
    if (!options.costs.empty()) graph.costs = read_costs(in_, graph);
    if ((wants_weights(options) && !graph.weights) || (!options.cost.empty() && !graph.costs)) {
      in_.refuse_at(
          1, fmt::format(
                 "this file, read as {}, has no {}", format.name,
                 wants_weights(options) && !graph.weights ? "weights" : "attributes of nodes"));
    }
    return std::move(graph);
  }

 private:
  void start(const Format& format) {
    if (in_.window().empty()) in_.refuse("the file is empty");
    ReadOptions given = in_.options();
    for (const Option& each : options_of(given)) {
      if (is_listed(each.name, "format directed undirected multigraph encoding") ||
          is_listed(each.name, "weighted weight costs cost decimal") ||
          is_listed(each.name, format.options) || !each.get()) {
        continue;
      }
      in_.note(fmt::format("{} means nothing for {}", option(each.name), format.name));
    }
  }

  void read(const Format& format) {
    taken_ = 0;
    waiting_.clear();
    try {
      waiting_ = format.read(in_);
    } catch (const InputError& error) {
      if (!by_counts_) throw;
      throw ReadingDoubt(fmt::format("{} (read as {})", error.what(), format.name),
                         {{"each line is a vertex and its neighbours", {{"format", "adjlist"}}},
                          {"each line is an edge", {{"format", "edges"}, {"header", false}}}});
    }
  }

  Reading in_;
  GraphFormat format_;
  bool by_counts_ = false;  // Only the numbers on the first line have given the format.
  bool started_ = false;
  std::vector<RawGraph> waiting_;
  std::size_t taken_ = 0;
  std::size_t told_ = 0;
};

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

/// A sequence of graphs, and the beginning of its text, on which a refusal tries its offers.
class GraphReader::State {
 public:
  State(formats::TextStream text, std::string extension, const ReadOptions& options,
        std::unique_ptr<std::string> bytes = {})
      : bytes_(std::move(bytes)), graphs_(std::move(text), std::move(extension), options) {
    formats::Reading& in = graphs_.reading();
    const formats::Format& format = formats::description(graphs_.format());
    if (format.streams) return;
    const std::string_view window =
        in.window(formats::is_listed("header", format.options) ? formats::table_head_bytes
                                                               : formats::head_bytes);
    head_ = window.substr(0, window.rfind('\n', 2 * formats::table_head_bytes) + 1);
    is_whole_ = in.window_is_rest() && head_.size() == window.size();
  }

  [[nodiscard]] formats::GraphSequence& graphs() { return graphs_; }

  std::optional<RawGraph> next() {
    try {
      return graphs_.next();
    } catch (const ReadingDoubt& doubt) {
      ReadOptions given = graphs_.reading().options();
      formats::refuse_with_offers(doubt, head_, options_of(given),
                                  [&](const Offer& offer) { attempt(offer); });
    }
  }

 private:
  void attempt(const Offer& offer) {
    const formats::Reading& in = graphs_.reading();
    ReadOptions options = in.options();
    options.on_note = nullptr;
    offer.apply(options_of(options));
    formats::GraphSequence trial(formats::TextStream::of_bytes(head_, in.name()), in.extension(),
                                 options);
    try {
      (void)trial.next();
    } catch (const ReadingDoubt& further) {
      // A head that is cut off fails to meet the file's counts, through no fault of the offer.
      const auto is_of_header = [](const Offer& other) {
        return other.settings[0].first == "header";
      };
      if (is_whole_ || !trial.reading().window().empty() ||
          std::ranges::none_of(further.offers(), is_of_header))
        throw;
    } catch (const InputError&) {
      if (is_whole_ || !trial.reading().window().empty()) throw;
    }
  }

  std::unique_ptr<std::string> bytes_;  // Of a text that nobody else keeps.
  formats::GraphSequence graphs_;
  std::string head_;
  bool is_whole_ = false;
};

GraphReader::GraphReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
GraphReader::GraphReader(const std::string& path, const ReadOptions& options)
    : state_(std::make_unique<State>(formats::TextStream::of_file(path, options.encoding),
                                     formats::extension_of(path), options)) {}
GraphReader::GraphReader(GraphReader&& other) noexcept = default;
GraphReader& GraphReader::operator=(GraphReader&& other) noexcept = default;
GraphReader::~GraphReader() = default;

GraphReader GraphReader::of_text(std::string_view text, const ReadOptions& options) {
  return GraphReader(std::make_unique<State>(
      formats::TextStream::of_bytes(text, "the text", options.encoding), "", options));
}

GraphReader GraphReader::of_frame(const Frame& frame, const ReadOptions& options) {
  auto bytes = std::make_unique<std::string>(formats::frame_text(frame));
  auto text = formats::TextStream::of_bytes(*bytes, "the table");
  ReadOptions headed = options;
  headed.header = true;
  return GraphReader(std::make_unique<State>(std::move(text), "csv", headed, std::move(bytes)));
}

GraphFormat GraphReader::format() const { return state_->graphs().format(); }
std::optional<RawGraph> GraphReader::next() { return state_->next(); }
const Provenance& GraphReader::provenance() const {
  return state_->graphs().reading().provenance();
}

RawGraph GraphReader::only() {
  std::optional<RawGraph> graph = next();
  if (graph && !next()) return std::move(*graph);
  throw InputError(fmt::format("{} holds {}, but one is needed", state_->graphs().reading().name(),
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
