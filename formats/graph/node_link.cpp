// networkx's node-link JSON: a list "nodes" of {"id": "a"}, and a list "edges" or "links" of
// {"source": "a", "target": "b"}. It is read as a stream of events, which takes a fraction of a
// tree's memory and keeps the place of each fault.

#include <sstream>

#include <nlohmann/json.hpp>

#include <gallai/formats/graph/declared_graph.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/text/document.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai::formats {
namespace {

/// The text with "" in place of the NaN and Infinity that Python writes, each as long as it was.
std::string without_non_numbers(std::string text) {
  if (text.find("NaN") == npos && text.find("Infinity") == npos) return text;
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
  NodeLinkEvents(Reading& in, Document& document, std::streambuf& rest)
      : document_(document), rest_(rest), graph_(in, "name") {}

  RawGraph finish() {
    if (!has_nodes_ || !has_edges_) {
      here().refuse("this JSON is not a node-link graph: it has no {}",
                    has_nodes_ ? R"("edges" or "links")" : R"("nodes")");
    }
    // D3 and networkx 1 give an end as its node's place. The latter's "graph" is a list.
    if (!has_named_end_ && (!has_whole_id_ || is_version_one_))
      graph_.take_ends_as_places(is_version_one_);
    return graph_.finish(directed_, multigraph_);
  }

  bool null() override { return value(std::nullopt); }
  bool boolean(bool truth) override { return value(truth ? "true" : "false"); }
  bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override {
    return value(std::to_string(number), true);
  }
  bool number_float(number_float_t /*number*/, const string_t& text) override {
    return value(text);
  }
  bool string(string_t& text) override { return value(text); }
  bool binary(binary_t& /*bytes*/) override { return true; }

  bool key(string_t& text) override {
    if (depth_ == 1) section_ = text;
    if (depth_ == 3) field_ = text;
    starts_field_ = starts_field_ || depth_ == 3;
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (depth_ == 1) expect_no_list();
    if (depth_ == 2) item_.all.clear();
    return enter();
  }

  bool end_object() override {
    if (--depth_ == 2 && in_edges()) graph_.add_edge(item_);
    if (depth_ != 2 || !in_nodes()) return true;
    if (item_.find("name")) item_.add("id", std::to_string(nodes_));  // D3's nodes may have no id.
    graph_.add_node(item_);
    ++nodes_;
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    if (depth_ == 1 && (in_nodes() || in_edges()) &&
        std::exchange(in_nodes() ? has_nodes_ : has_edges_, true))
      here().refuse("the graph has a second list of {}", in_nodes() ? "nodes" : "edges");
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
    cause.remove_prefix(dash != npos ? dash + 3 : cause.find(']') + 2);
    here().refuse("the JSON is broken: {}", printable(cause.substr(0, 200)));
  }

 private:
  [[nodiscard]] bool in_nodes() const { return section_ == "nodes"; }
  [[nodiscard]] bool in_edges() const { return section_ == "edges" || section_ == "links"; }

  TextStream& here() {
    return document_.at(document_.text().size() - static_cast<std::size_t>(rest_.in_avail() + 1));
  }

  bool enter() {
    if (++depth_ <= 3) here();
    document_.check_nesting(depth_);
    return true;
  }

  bool value(std::optional<std::string_view> text, bool is_whole = false) {
    expect_no_object();
    if (depth_ == 1) expect_no_list();
    if (depth_ == 1 && section_ == "directed") directed_ = text == "true" || text == "1";
    if (depth_ == 1 && section_ == "multigraph") multigraph_ = text == "true" || text == "1";
    if (depth_ < 3 || !text || !(in_nodes() || in_edges())) return true;
    is_whole = is_whole && depth_ == 3;
    if (in_nodes() && field_ == "id" && is_whole) has_whole_id_ = true;
    if (in_edges() && (field_ == "source" || field_ == "target") && !is_whole)
      has_named_end_ = true;
    if (std::exchange(starts_field_, false)) {
      item_.add(field_, *text);
    } else if (!item_.all.empty()) {
      (item_.all.back().second += ',') += *text;  // A tuple, such as [0, 1], becomes "0,1".
    }
    return true;
  }

  void expect_no_object() {
    if (depth_ == 0) here().refuse("this JSON is not a node-link graph, which is an object");
    if (depth_ == 2 && (in_nodes() || in_edges()))
      here().refuse("each of the {} must be an object", section_);
  }

  void expect_no_list() {
    if (in_nodes() || in_edges()) here().refuse("\"{}\" must be a list", section_);
  }

  Document& document_;
  std::streambuf& rest_;
  DeclaredGraph graph_;
  std::size_t depth_ = 0;
  std::string section_;  // The graph's last key.
  std::string field_;    // The item's.
  bool starts_field_ = false;
  Attributes item_;
  std::size_t nodes_ = 0;
  bool has_named_end_ = false;  // One that is no whole number.
  bool has_whole_id_ = false;
  bool is_version_one_ = false;
  bool has_nodes_ = false;
  bool has_edges_ = false;
  bool directed_ = false;
  std::optional<bool> multigraph_;
};

std::string json_name(const RawGraph& graph, Vertex v) {
  return nlohmann::json(graph.name(v)).dump();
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
  Document document(in);
  const std::string_view text = document.text();
  std::istringstream stream(without_non_numbers(std::string(text)));
  std::vector<RawGraph> graphs;
  const bool is_list = (stream >> std::ws).peek() == '[' && text.find("\"nodes\"") != npos;
  do {
    const int next = (stream >> std::ws).peek();
    if (is_list && next == (graphs.empty() ? '[' : ',')) stream.get();
    NodeLinkEvents events(in, document, *stream.rdbuf());
    nlohmann::json::sax_parse(stream, &events, nlohmann::json::input_format_t::json,
                              /*strict=*/false, /*ignore_comments=*/true);
    graphs.push_back(events.finish());
    if (is_list && (stream >> std::ws).peek() == ']') stream.get();
  } while (stream.good() &&
           !after_comments(text.substr(static_cast<std::size_t>(stream.tellg()))).empty());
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
