// GraphML, through pugixml, which expands no entity that a file defines and opens no other file.

#include <map>
#include <new>

#include <pugixml.hpp>

#include <gallai/formats/graph/declared_graph.hpp>
#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/text/document.hpp>

namespace gallai::formats {
namespace {

/// Without a namespace's prefix.
std::string_view local_name(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

/// One graph, with those that are nested in its nodes and edges.
class GraphmlReader {
 public:
  GraphmlReader(Reading& in, Document& document, pugi::xml_node root)
      : in_(in), document_(document), graph_(in, "name") {
    for (const pugi::xml_node key : root.children()) {
      const std::string_view name = key.attribute("attr.name").value();
      if (local_name(key) != "key" || name.empty()) continue;
      meanings_[key.attribute("id").value()] = name;
      const std::string_view kind = key.attribute("for").as_string("all");
      const std::string_view usual = key.child_value("default");
      for (const char* each : {"node", "edge"}) {
        if (!usual.empty() && (kind == each || kind == "all")) defaults_[each].add(name, usual);
      }
    }
  }

  RawGraph read(pugi::xml_node graph) { return graph_.finish(add_graph(graph, false, 2)); }

 private:
  /// Says whether its edges are directed by default. The limit on nesting bounds the recursion.
  bool add_graph(pugi::xml_node graph, bool inherited, std::size_t depth) {
    reach(graph);
    document_.check_nesting(depth);
    const bool directed = is_directed(graph, "edgedefault").value_or(inherited);
    for (const pugi::xml_node child : graph.children()) {
      const std::string_view name = local_name(child);
      reach(child);
      if (name == "hyperedge") in_.refuse("a graph cannot have a hyperedge");
      if (name == "node") add_node(attributes_of(child, {"id"}));
      if (name == "edge") {
        graph_.add_edge(attributes_of(child, {"source", "target"}),
                        is_directed(child, "directed").value_or(directed));
      }
      for (const pugi::xml_node inner : child.children()) {
        if (name != "data" && local_name(inner) == "graph") add_graph(inner, directed, depth + 2);
      }
    }
    return directed;
  }

  void add_node(Attributes& node) {
    const std::string type = lower_case(node["type"]);  // There igraph has the side.
    if (is_listed(type, "true false 0 1")) node.add("bipartite", type);
    graph_.add_node(node);
  }

  /// Those that it `needs`, its data, and the defaults.
  Attributes& attributes_of(pugi::xml_node element, std::initializer_list<const char*> needs) {
    item_.all.clear();
    for (const char* name : needs) {
      const pugi::xml_attribute attribute = element.attribute(name);
      if (attribute.empty()) in_.refuse("<{}> has no {}", local_name(element), name);
      item_.all.emplace_back(name, attribute.value());
    }
    for (const pugi::xml_node data : element.children()) {
      const auto key = meanings_.find(data.attribute("key").value());
      if (key != meanings_.end() && *data.child_value() != '\0')
        item_.add(key->second, data.child_value());
      const pugi::xml_node drawn = data.first_child().child("y:NodeLabel");  // As in yEd's files.
      if (*drawn.child_value() != '\0') item_.add("label", trimmed(drawn.child_value()));
    }
    std::ranges::copy(defaults_[local_name(element)].all, std::back_inserter(item_.all));
    return item_;
  }

  [[nodiscard]] std::optional<bool> is_directed(pugi::xml_node element, const char* name) const {
    const std::string value = lower_case(trimmed(element.attribute(name).value()));
    if (value.empty()) return std::nullopt;
    if (is_one_of(value, {"directed", "true", "1"})) return true;
    if (is_one_of(value, {"undirected", "false", "0"})) return false;
    in_.refuse("{} does not say whether edges are directed", name);
  }

  void reach(pugi::xml_node element) {
    document_.at(static_cast<std::size_t>(element.offset_debug()));
  }

  Reading& in_;
  Document& document_;
  DeclaredGraph graph_;
  Attributes item_;
  std::map<std::string_view, std::string_view> meanings_;  // The name of each key.
  std::map<std::string_view, Attributes> defaults_;        // Of nodes, and of edges.
};

bool is_xml(std::string_view text) {
  text = after_comments(text);
  return text.starts_with("<?xml") || text.starts_with("<!") ||
         (text.starts_with('<') && text.substr(0, 64).find("graphml") != npos);
}

bool xml_can_spell(std::string_view name) {
  const auto is_control = [](char c) {
    return c > 0 && c < ' ' && c != '\t' && c != '\n' && c != '\r';
  };
  return std::ranges::none_of(name, is_control) && name.find("\uFFFE") == npos &&
         name.find("\uFFFF") == npos;
}

std::vector<RawGraph> read_graphml(Reading& in) {
  Document document(in);
  pugi::xml_document xml;
  const pugi::xml_parse_result parsed = xml.load_buffer(
      document.text().data(), document.text().size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (const auto place = static_cast<std::size_t>(parsed.offset); !parsed) {
    document.at(place).refuse("the XML is {}: {}",
                              place + 2 >= document.text().size() ? "cut short" : "broken",
                              lower_case(parsed.description()));
  }
  std::vector<RawGraph> graphs;
  for (const pugi::xml_node root : xml.children()) {
    document.at(static_cast<std::size_t>(root.offset_debug()));
    if (local_name(root) != "graphml")
      in.refuse("this XML is not GraphML: its root is not <graphml>");
    for (const pugi::xml_node child : root.children()) {
      if (local_name(child) == "graph")
        graphs.push_back(GraphmlReader(in, document, root).read(child));
    }
  }
  if (graphs.empty()) in.refuse("the file has no <graph>");
  return graphs;
}

/// As the value of an attribute, in which a parser would turn a line break into a blank.
std::string xml_name(const RawGraph& graph, Vertex v) {
  std::string text = "\"";
  for (const char c : graph.name(v)) {
    const bool is_plain = std::string_view("&<>\"\t\n\r").find(c) == npos;
    text += is_plain ? std::string(1, c) : fmt::format("&#{};", int{c});
  }
  return text + '"';
}

void write_graphml(const RawGraph& graph, TextSink& out) {
  const auto declare = [&](const char* key, const char* kind, const char* type) {
    out.put(fmt::format(R"(  <key id="{0}" for="{1}" attr.name="{0}" attr.type="{2}"/>)", key, kind,
                        type),
            '\n');
  };
  const auto put = [&](const char* key, const auto& value) {
    out.put(fmt::format(R"(<data key="{}">{}</data>)", key, value));
  };
  const std::optional<Vertex> left = graph.left_count();
  out.put("<?xml version=\"1.0\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  if (left) declare("bipartite", "node", "int");
  if (graph.weights) declare("weight", "edge", "double");
  if (graph.costs) declare("cost", "node", "double");
  if (!graph.positions.empty()) {
    for (const char* axis : {"x", "y"}) declare(axis, "node", "double");
  }
  out.put("  <graph edgedefault=\"", graph.directed ? "directed" : "undirected", "\">\n");
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    out.put("    <node id=", xml_name(graph, v), '>');
    if (left) put("bipartite", v < *left ? 0 : 1);
    if (graph.costs) put("cost", weight_text(*graph.costs, v));
    if (!graph.positions.empty()) {
      put("x", graph.positions[v].x);
      put("y", graph.positions[v].y);
    }
    out.put("</node>\n");
  }
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    out.put("    <edge source=", xml_name(graph, u), " target=", xml_name(graph, v), '>');
    if (graph.weights) put("weight", weight_text(*graph.weights, i++));
    out.put("</edge>\n");
  }
  out.put("  </graph>\n</graphml>\n");
}

}  // namespace

constexpr Format graphml_format{
    .name = "graphml",
    .extensions = "graphml",
    .has_signature = is_xml,
    .options = "bipartite names",
    .holds = document_holds(Holds::Numbers::decimals, /*many_graphs=*/false),
    .can_spell = xml_can_spell,
    .read = read_graphml,
    .write = write_graphml};

}  // namespace gallai::formats
