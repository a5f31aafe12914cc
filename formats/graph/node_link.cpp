// networkx's node-link JSON: a list "nodes" of {"id": "a"}, and a list "edges" or "links" of
// {"source": "a", "target": "b"}. It is read as a stream of events, which takes a fraction of a
// tree's memory and keeps the place of each fault.

#include <istream>
#include <streambuf>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <gallai/core/wording.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/names.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai::formats {
namespace {

/// A text as a stream that tells how far it has been read.
class TextBuffer : public std::streambuf {
 public:
  explicit TextBuffer(std::string_view text) {
    char* const begin = const_cast<char*>(text.data());  // It is only read.
    setg(begin, begin, begin + text.size());
  }
  [[nodiscard]] std::size_t place() const { return static_cast<std::size_t>(gptr() - eback()); }
};

/// The text with "" in place of the NaN and Infinity that Python writes, each as long as it was.
std::string without_non_numbers(std::string text) {
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') in_string = !in_string;
    if (in_string) {
      i += text[i] == '\\' ? 1U : 0U;
      continue;
    }
    for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
      if (text[i] != word[0] || text.compare(i, word.size(), word) != 0) continue;
      text.replace(i, word.size(), fmt::format("{:{}}", "\"\"", word.size()));
      i += word.size() - 1;
    }
  }
  return text;
}

/// Depth 1 is the graph, 2 its lists, and 3 a node or an edge.
class NodeLinkEvents : public nlohmann::json_sax<nlohmann::json> {
 public:
  NodeLinkEvents(const Document& document, const TextBuffer& buffer)
      : document_(document), buffer_(buffer), graph_(document) {}

  RawGraph finish() {
    if (!has_nodes_) refuse("this JSON is not a node-link graph: it has no \"nodes\"");
    if (!has_edges_) refuse("this JSON is not a node-link graph: it has no \"edges\" or \"links\"");
    const bool by_place = ends_are_places();
    for (const Link& link : links_) {
      const auto id = [&](const std::string& end) -> const std::string& {
        return by_place ? ids_[static_cast<std::size_t>(*to_natural(end))] : end;
      };
      graph_.add_edge(link.place, id(link.source), id(link.target), link.weight);
    }
    return graph_.finish(directed_, multigraph_);
  }

  bool null() override { return value(std::nullopt); }
  bool boolean(bool truth) override { return value(truth ? "true" : "false"); }
  bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override {
    if (depth_ == 3 && in_edges() && (field_ == "source" || field_ == "target")) ++whole_ends_;
    if (depth_ == 3 && in_nodes() && field_ == "id") has_whole_id_ = true;
    return value(std::to_string(number));
  }
  bool number_float(number_float_t /*number*/, const string_t& text) override {
    return value(text);
  }
  bool string(string_t& text) override { return value(text); }
  bool binary(binary_t& /*bytes*/) override { return true; }

  bool key(string_t& text) override {
    if (depth_ == 1) section_ = text;
    if (depth_ != 3) return true;
    field_ = text;
    if ((in_nodes() || in_edges()) && current_field() == nullptr)
      document_.reading().see_attribute(field_);
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (depth_ == 1) expect_no_list();
    if (depth_ == 2) item_ = {.place = buffer_.place() - 1};
    return enter();
  }

  bool end_object() override {
    if (--depth_ == 2 && in_nodes()) add_node();
    if (depth_ == 2 && in_edges()) add_edge();
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    if (depth_ == 1 && (in_nodes() || in_edges()) &&
        std::exchange(in_nodes() ? has_nodes_ : has_edges_, true)) {
      refuse(fmt::format("the graph has a second list of {}", in_nodes() ? "nodes" : "edges"));
    }
    if (depth_ == 1 && section_ == "graph") is_version_one_ = true;
    expect_no_object();
    return enter();
  }

  bool end_array() override {
    --depth_;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    // The library's message has a code, a place and the bytes last read around its cause.
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(']') + 2);
    refuse(fmt::format("the JSON is broken: {}", printable(cause.substr(0, 200))));
  }

 private:
  struct Item {
    std::size_t place = 0;
    std::optional<std::string> id;
    std::optional<std::string> name;
    std::optional<std::string> label;
    std::optional<std::string> source;
    std::optional<std::string> target;
    std::optional<std::string> x;
    std::optional<std::string> y;
    std::optional<std::string> pos;
    std::optional<std::string> side;
    std::string number;  // Its weight, or its cost.
  };

  struct Link {
    std::size_t place;
    std::string source;
    std::string target;
    std::string weight;
  };

  /// D3 and networkx 1 give an end as its node's place. The latter's "graph" is a list.
  [[nodiscard]] bool ends_are_places() const {
    if (whole_ends_ != 2 * links_.size() || (has_whole_id_ && !is_version_one_)) return false;
    const std::unordered_set<std::string_view> ids(ids_.begin(), ids_.end());
    bool matters = false;
    for (const Link& link : links_) {
      for (const std::string* end : {&link.source, &link.target}) {
        const std::uint64_t place = to_natural(*end).value_or(UINT64_MAX);
        if (place >= ids_.size()) return false;
        const std::string& id = ids_[static_cast<std::size_t>(place)];
        matters = matters || (is_version_one_ ? id != *end : !ids.contains(*end));
      }
    }
    return matters;
  }

  [[nodiscard]] bool in_nodes() const { return section_ == "nodes"; }
  [[nodiscard]] bool in_edges() const { return section_ == "edges" || section_ == "links"; }

  bool enter() {
    document_.check_nesting(buffer_.place(), ++depth_);
    return true;
  }

  bool value(std::optional<std::string> text) {
    expect_no_object();
    if (depth_ == 1) expect_no_list();
    if (depth_ == 1 && section_ == "directed") directed_ = text == "true" || text == "1";
    if (depth_ == 1 && section_ == "multigraph") multigraph_ = text == "true" || text == "1";
    if (depth_ == 3 && text) {
      const std::string& name = in_edges() ? graph_.weight_name() : graph_.cost_name();
      // D3 calls the weight "value".
      const bool stands_in =
          field_ == "value" && in_edges() && name == "weight" && item_.number.empty();
      if (lower_case(field_) == name || stands_in) item_.number = *text;
    }
    if (std::optional<std::string>* const field = depth_ >= 3 && text ? current_field() : nullptr) {
      // An id that is a tuple, such as [0, 1], becomes "0,1".
      if (depth_ > 3 && *field) {
        (** field += ',') += *text;
      } else {
        *field = std::move(text);
      }
    }
    return true;
  }

  std::optional<std::string>* current_field() {
    if (field_ == "id") return &item_.id;
    if (field_ == "name") return &item_.name;
    if (field_ == "label") return &item_.label;
    if (field_ == "source") return &item_.source;
    if (field_ == "x") return &item_.x;
    if (field_ == "y") return &item_.y;
    if (field_ == "pos") return &item_.pos;
    if (field_ == "bipartite") return &item_.side;
    return field_ == "target" ? &item_.target : nullptr;
  }

  // Without ids, as in D3's files, edges count the nodes from 0.
  void add_node() {
    if (!item_.id && !item_.name) document_.refuse(item_.place, "a node has no \"id\"");
    ids_.push_back(item_.id.value_or(std::to_string(ids_.size())));
    graph_.add_node(
        {item_.place, ids_.back(), item_.name ? item_.name : item_.label,
         item_.x && item_.y ? point_at(*item_.x, *item_.y) : point_at(item_.pos.value_or("")),
         item_.side.value_or(""), item_.number});
  }

  void add_edge() {
    if (!item_.source || !item_.target) {
      document_.refuse(item_.place, "an edge lacks its \"source\" or \"target\"");
    }
    links_.push_back(
        {item_.place, std::move(*item_.source), std::move(*item_.target), std::move(item_.number)});
  }

  void expect_no_object() const {
    if (depth_ == 0) refuse("this JSON is not a node-link graph, which is an object");
    if (depth_ == 2 && (in_nodes() || in_edges())) {
      refuse(fmt::format("each of the {} must be an object", section_));
    }
  }

  void expect_no_list() const {
    if (in_nodes() || in_edges()) refuse(fmt::format("\"{}\" must be a list", section_));
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    document_.refuse(buffer_.place() - 1, cause);
  }

  const Document& document_;
  const TextBuffer& buffer_;
  DeclaredGraph graph_;
  std::size_t depth_ = 0;
  std::string section_;  // The graph's last key.
  std::string field_;    // The item's.
  Item item_;
  std::vector<std::string> ids_;
  std::vector<Link> links_;
  std::size_t whole_ends_ = 0;  // Ends that are whole numbers, and no strings.
  bool has_whole_id_ = false;
  bool is_version_one_ = false;
  bool has_nodes_ = false;
  bool has_edges_ = false;
  bool directed_ = false;
  std::optional<bool> multigraph_;
};

std::string json_name(const RawGraph& graph, Vertex v) {
  return nlohmann::json(graph.name(v))
      .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// A fraction that has no decimal form is a string.
std::string json_number(const Weights& numbers, std::size_t i) {
  const std::string text = weight_text(numbers, i);
  return text.find('/') == npos ? text : '"' + text + '"';
}

bool is_json(std::string_view text) {
  text = after_comments(text);
  if (text.empty()) return false;
  const std::string_view next = after_comments(text.substr(1));
  if (text.starts_with('['))
    return next.empty() || next[0] == '{' || next[0] == '[' || next[0] == ']';
  return text.starts_with('{') &&
         (next.empty() || next[0] == '"' || next[0] == '}' || next[0] == '\'');
}

std::vector<RawGraph> read_node_link(Reading& in) {
  const Document document(in);
  const bool is_strict =
      document.text().find("NaN") == npos && document.text().find("Infinity") == npos;
  const std::string mended = is_strict ? "" : without_non_numbers(std::string(document.text()));
  TextBuffer buffer(is_strict ? document.text() : mended);
  std::istream stream(&buffer);
  const auto has_more = [&] {
    for (std::string_view rest = document.text().substr(buffer.place()); !rest.empty();) {
      const std::string_view line = take_line(rest = without_leading_blanks(rest));
      if (!line.empty() && !line.starts_with("//")) return true;
    }
    return false;
  };
  std::vector<RawGraph> graphs;
  const bool is_list =
      (stream >> std::ws).peek() == '[' && document.text().find("\"nodes\"") != npos;
  do {
    const int next = (stream >> std::ws).peek();
    if (is_list && next == (graphs.empty() ? '[' : ',')) stream.get();
    NodeLinkEvents events(document, buffer);
    nlohmann::json::sax_parse(stream, &events, nlohmann::json::input_format_t::json,
                              /*strict=*/false, /*ignore_comments=*/true);
    graphs.push_back(events.finish());
    if (is_list && (stream >> std::ws).peek() == ']') stream.get();
  } while (has_more());
  return graphs;
}

// As `to_node_link` gives it, but without a tree in memory, and with weights as numbers.
void write_node_link(const RawGraph& graph, TextSink& out) {
  out.put("{\"directed\":", graph.directed ? "true" : "false",
          ",\"multigraph\":", graph.multigraph ? "true" : "false", ",\"nodes\":[");
  const std::optional<Vertex> left = graph.left_count();
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    out.put(v == 0 ? "" : ",", "{\"id\":", json_name(graph, v));
    if (left) out.put(",\"bipartite\":", v < *left ? '0' : '1');
    if (graph.costs) out.put(",\"cost\":", json_number(*graph.costs, v));
    if (!graph.positions.empty()) {
      out.put(",\"x\":", coordinate_json(graph.positions[v].x).dump(),
              ",\"y\":", coordinate_json(graph.positions[v].y).dump());
    }
    out.put('}');
  }
  out.put("],\"edges\":[");
  std::string_view separator;
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put(std::exchange(separator, ","), "{\"source\":", json_name(graph, u),
            ",\"target\":", json_name(graph, v));
    if (graph.weights) out.put(",\"weight\":", json_number(*graph.weights, i++));
    out.put('}');
  }
  out.put("]}\n");
}

}  // namespace

constexpr Format json_format{
    .name = "json",
    .extensions = "json jsonl",
    .has_signature = is_json,
    .options = "bipartite names",
    .holds = document_holds(Holds::Numbers::fractions, /*many_graphs=*/true),
    .can_spell = [](std::string_view) { return true; },
    .read = read_node_link,
    .write = write_node_link};

}  // namespace gallai::formats
