// GraphML, through pugixml, which expands no entity that a file defines and opens no other file.

#include <algorithm>
#include <initializer_list>
#include <map>
#include <new>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <pugixml.hpp>

#include <gallai/formats/graph/format.hpp>
#include <gallai/formats/graph/names.hpp>

namespace gallai::formats {
namespace {

std::size_t place_of(pugi::xml_node element) {
  return static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug(), 0));
}

/// Without a namespace's prefix.
std::string_view local_name(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);
}

class NestingCheck : public pugi::xml_tree_walker {
 public:
  explicit NestingCheck(const Document& document) : document_(document) {}

  bool for_each(pugi::xml_node& node) override {
    document_.check_nesting(place_of(node), static_cast<std::size_t>(depth()));
    return true;
  }

 private:
  const Document& document_;
};

/// One graph, with those that are nested in its nodes and edges.
class GraphmlReader {
 public:
  GraphmlReader(const Document& document, pugi::xml_node root)
      : document_(document), graph_(document) {
    for (const pugi::xml_node key : root.children()) {
      if (local_name(key) != "key") continue;
      const std::string name = lower_case(key.attribute("attr.name").value());
      meanings_[key.attribute("id").value()] = name;
      if (!is_listed(name, "x y name label bipartite") && !name.empty())
        document.reading().see_attribute(name);
      defaults_[{key.attribute("for").value(), name}] = key.child_value("default");
    }
  }

  RawGraph read(pugi::xml_node graph) { return graph_.finish(add_graph(graph, false)); }

 private:
  /// Says whether its edges are directed by default. The limit on nesting bounds the recursion.
  bool add_graph(pugi::xml_node graph, bool inherited) {
    const bool directed = is_directed(graph, "edgedefault").value_or(inherited);
    for (const pugi::xml_node child : graph.children()) {
      const std::string_view name = local_name(child);
      if (name == "node") {
        add_node(child);
      } else if (name == "edge") {
        graph_.add_edge(place_of(child), required(child, "source"), required(child, "target"),
                        trimmed(datum(child, graph_.weight_name())),
                        is_directed(child, "directed").value_or(directed));
      } else if (name == "hyperedge") {
        document_.refuse(place_of(child), "a graph cannot have a hyperedge");
      }

      for (const pugi::xml_node inner : child.children()) {
        if (name != "data" && local_name(inner) == "graph") add_graph(inner, directed);
      }
    }
    return directed;
  }

  void add_node(pugi::xml_node element) {
    Node node{place_of(element), std::string(required(element, "id"))};
    for (const std::string_view label : {datum(element, "label"), datum(element, "name")}) {
      if (!label.empty()) node.label = label;
    }
    node.position = point_at(datum(element, "x"), datum(element, "y"));
    node.side = trimmed(datum(element, "bipartite"));
    node.cost = trimmed(datum(element, graph_.cost_name()));
    // igraph has the side in `type`.
    const std::string type = lower_case(trimmed(datum(element, "type")));
    if (node.side.empty() && is_listed(type, "true false 0 1")) node.side = type;
    graph_.add_node(std::move(node));
  }

  /// The element's value for the key with this name, or nothing.
  [[nodiscard]] std::string_view datum(pugi::xml_node element, std::string_view name) const {
    for (const pugi::xml_node data : element.children()) {
      const auto key = meanings_.find(data.attribute("key").value());
      if (key != meanings_.end() && key->second == name) return data.child_value();
    }
    for (const std::string_view kind :
         {local_name(element), std::string_view("all"), std::string_view()}) {
      if (const auto usual = defaults_.find({kind, std::string(name)}); usual != defaults_.end())
        return usual->second;
    }
    return {};
  }

  [[nodiscard]] std::string_view required(pugi::xml_node element, const char* name) const {
    const pugi::xml_attribute attribute = element.attribute(name);
    if (attribute.empty()) {
      document_.refuse(place_of(element), fmt::format("<{}> has no {}", local_name(element), name));
    }
    return attribute.value();
  }

  [[nodiscard]] std::optional<bool> is_directed(pugi::xml_node element, const char* name) const {
    const std::string value = lower_case(trimmed(element.attribute(name).value()));
    if (value.empty()) return std::nullopt;
    if (is_one_of(value, {"directed", "true", "1"})) return true;
    if (is_one_of(value, {"undirected", "false", "0"})) return false;
    document_.refuse(place_of(element),
                     fmt::format("{} does not say whether edges are directed", name));
  }

  const Document& document_;
  DeclaredGraph graph_;
  std::map<std::string_view, std::string> meanings_;  // The name of each key.
  std::map<std::pair<std::string_view, std::string>, std::string_view>
      defaults_;  // By kind and name.
};

class XmlSink : public pugi::xml_writer {
 public:
  explicit XmlSink(TextSink& out) : out_(out) {}

  void write(const void* data, std::size_t size) override {
    out_.put(std::string_view(static_cast<const char*>(data), size));
  }

 private:
  TextSink& out_;
};

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

/// pugixml tells of a lack of memory only by its results.
pugi::xml_node add_element(pugi::xml_node parent, const char* name, Attributes attributes) {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) {
    if (!element.append_attribute(key).set_value(value.c_str())) throw std::bad_alloc();
  }
  return element;
}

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

void add_datum(pugi::xml_node node, const char* key, const std::string& text) {
  if (!add_element(node, "data", {{"key", key}}).text().set(text.c_str())) throw std::bad_alloc();
}

std::vector<RawGraph> read_graphml(Reading& in) {
  const Document document(in);
  pugi::xml_document xml;
  const pugi::xml_parse_result parsed = xml.load_buffer(
      document.text().data(), document.text().size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!parsed) {
    const auto place = static_cast<std::size_t>(parsed.offset);
    const bool at_end = place + 2 >= document.text().size();
    document.refuse(place, fmt::format("the XML is {}: {}", at_end ? "cut short" : "broken",
                                       lower_case(parsed.description())));
  }
  NestingCheck nesting(document);
  xml.traverse(nesting);

  std::vector<RawGraph> graphs;
  for (const pugi::xml_node root : xml.children()) {
    if (local_name(root) != "graphml") {
      document.refuse(place_of(root), "this XML is not GraphML: its root is not <graphml>");
    }
    for (const pugi::xml_node child : root.children()) {
      if (local_name(child) == "graph") graphs.push_back(GraphmlReader(document, root).read(child));
    }
  }
  if (graphs.empty()) document.refuse(place_of(xml.first_child()), "the file has no <graph>");
  return graphs;
}

void write_graphml(const RawGraph& graph, TextSink& out) {
  pugi::xml_document xml;
  const pugi::xml_node root =
      add_element(xml, "graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
  const auto add_key = [&](const char* key, const char* type, const char* kind = "node") {
    add_element(root, "key", {{"id", key}, {"for", kind}, {"attr.name", key}, {"attr.type", type}});
  };
  const std::optional<Vertex> left = graph.left_count();
  if (left) add_key("bipartite", "int");
  if (graph.weights) add_key("weight", "double", "edge");
  if (graph.costs) add_key("cost", "double");
  if (!graph.positions.empty()) {
    add_key("x", "double");
    add_key("y", "double");
  }
  const pugi::xml_node body =
      add_element(root, "graph", {{"edgedefault", graph.directed ? "directed" : "undirected"}});
  for (Vertex v = 0; v < graph.vertex_count; ++v) {
    const pugi::xml_node node = add_element(body, "node", {{"id", graph.name(v)}});
    if (left) add_datum(node, "bipartite", v < *left ? "0" : "1");
    if (graph.costs) add_datum(node, "cost", weight_text(*graph.costs, v));
    if (graph.positions.empty()) continue;
    add_datum(node, "x", fmt::format("{}", graph.positions[v].x));
    add_datum(node, "y", fmt::format("{}", graph.positions[v].y));
  }
  for (std::size_t i = 0; const auto [u, v] : graph.edges) {
    const pugi::xml_node edge =
        add_element(body, "edge", {{"source", graph.name(u)}, {"target", graph.name(v)}});
    if (graph.weights) add_datum(edge, "weight", weight_text(*graph.weights, i++));
  }
  XmlSink sink(out);
  xml.save(sink, "  ");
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
