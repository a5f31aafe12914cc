#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/option.hpp>
#include <gallai/core/raw_graph.hpp>

namespace gallai {

enum class GraphFormat {
  contest,
  edges,
  csv,
  dimacs,
  pace,
  metis,
  mtx,
  graph6,
  sparse6,
  digraph6,
  dot,
  graphml,
  gml,
  json,
  grid,
  table,    ///< A dense matrix.
  adjlist,  ///< A vertex and its neighbours on each line.
  pajek,
  edgelist,  ///< As `edges`, but never under a line "n m".
};

/// The format's name as flags and records spell it.
[[nodiscard]] std::string_view format_name(GraphFormat format);
[[nodiscard]] std::vector<std::string> format_names();

/// Throws InputError, with a suggestion, if no format has this name.
[[nodiscard]] GraphFormat parse_format(std::string_view name);

/// The format that a file's name suggests, as "map.gv" and "road.gr.gz" do.
[[nodiscard]] std::optional<GraphFormat> format_of_extension(std::string_view path);

/// The format in which to write `path`: the one `asked` for, or else that of its extension. Edges
/// get no line "n m" in a file whose name says that it has none.
[[nodiscard]] std::optional<GraphFormat> output_format(std::string_view path,
                                                       std::optional<GraphFormat> asked);

enum class Zeros : std::uint8_t { edge, none };
enum class NotAvailable : std::uint8_t { missing, name };
enum class NodeNames : std::uint8_t { ids, labels };

/// What is not set follows from the file, by the rules of docs/reference/formats.md. `options_of`
/// describes each field.
struct ReadOptions {
  std::optional<GraphFormat> format;
  bool directed = false;
  std::optional<bool> multigraph;
  bool adjacency = false;
  std::optional<unsigned> index_base;
  std::optional<bool> header;

  /// Hears of what the graph leaves out of the file, such as weights.
  std::function<void(std::string_view)> on_note;

  std::optional<std::array<std::string, 2>> columns;
  std::optional<bool> bipartite;
  std::string encoding;
  std::optional<Zeros> zeros;
  std::optional<NotAvailable> na;
  std::optional<NodeNames> names;
  bool undirected = false;
  bool weighted = false;
  std::string weight;
  std::string costs;
  std::string cost;
  std::optional<bool> decimal_comma;
  std::optional<bool> totals;
  std::string absent;

  [[nodiscard]] bool wants_weights() const { return weighted || !weight.empty(); }
};

[[nodiscard]] Options options_of(ReadOptions& reading);

/// How a file was read, for the records of its graphs.
struct Provenance {
  ReadOptions reading;                  ///< The options given, and all that the rules have settled.
  std::vector<std::string> notes;       ///< What `on_note` has heard, without the file's name.
  std::vector<std::string> attributes;  ///< Those of nodes and edges that no graph keeps.
  bool settles_repeats = false;         ///< Whether the file or an option says if repeats count.
};

/// For a problem whose answer depends on repeated edges. Throws ReadingDoubt if the graph has one,
/// and nothing has said whether it counts.
void require_settled_repeats(const RawGraph& graph, const Provenance& provenance);

/// A table in memory whose header and types are known, such as a DataFrame.
struct Frame {
  struct Column {
    std::string name;                ///< Empty for a first column that names or numbers the rows.
    std::vector<std::string> cells;  ///< An empty one is missing.
    bool is_text = false;            ///< If so, "NA" and "2.0" are names like any other.
  };
  std::vector<Column> columns;  ///< All of one length.
};

/// The graphs of one file, in order. Most formats hold exactly one. Broken input throws InputError,
/// which names the file, the line and the cause. Where options would settle the matter, it is a
/// ReadingDoubt (doubt.hpp), which offers them.
class GraphReader {
 public:
  /// A `path` of "-" is standard input.
  explicit GraphReader(const std::string& path, const ReadOptions& options = {});
  GraphReader(GraphReader&& other) noexcept;
  GraphReader& operator=(GraphReader&& other) noexcept;
  ~GraphReader();

  [[nodiscard]] static GraphReader of_text(std::string_view text, const ReadOptions& options = {});
  [[nodiscard]] static GraphReader of_frame(const Frame& frame, ReadOptions options = {});

  [[nodiscard]] GraphFormat format() const;
  [[nodiscard]] std::optional<RawGraph> next();

  /// The next graph. Throws InputError unless it is the last.
  [[nodiscard]] RawGraph only();

  /// Complete once a graph has been read.
  [[nodiscard]] const Provenance& provenance() const;

 private:
  class State;
  explicit GraphReader(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

/// The one graph of a file, or of a text. Throws InputError if there are several.
[[nodiscard]] RawGraph read_graph(const std::string& path, const ReadOptions& options = {});
[[nodiscard]] RawGraph parse_graph(std::string_view text, const ReadOptions& options = {});

/// Whether the texts of several graphs, one after another, are a file of this format.
[[nodiscard]] bool holds_many_graphs(GraphFormat format);

/// Hands the graph's text to `write`, piece by piece. Throws InputError, before it writes anything,
/// if the format cannot hold the graph. `on_note` hears of what the text leaves out, such as names.
void write_graph(const RawGraph& graph, GraphFormat format,
                 const std::function<void(std::string_view)>& write,
                 const std::function<void(std::string_view)>& on_note = {});
[[nodiscard]] std::string graph_text(const RawGraph& graph, GraphFormat format);

}  // namespace gallai
