#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/formats/graph/names.hpp>
#include <gallai/formats/graph/weights.hpp>

namespace gallai::formats {

/// What a document says of a node or of an edge. The keys are in lower case.
struct Attributes {
  std::vector<std::pair<std::string, std::string>> all;

  void add(std::string_view key, std::string_view value) {
    all.emplace_back(lower_case(key), value);
  }

  /// The first value with this key, if there is one.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view key) const;

  /// The same without blanks around it, or an empty one.
  [[nodiscard]] std::string_view operator[](std::string_view key) const {
    return trimmed(find(key).value_or(""));
  }
};

/// The point with these coordinates, if both are finite numbers.
[[nodiscard]] std::optional<Point> point_at(std::string_view x, std::string_view y);

/// Drops the positions unless each vertex has one. Programs that have none write one point for all.
void keep_full_positions(RawGraph& graph);

/// Builds the graph of a document that declares its nodes by id, before or after their edges.
class DeclaredGraph {
 public:
  /// The labels become the names if every node has one of its own, and the ids only count, as 7 and
  /// n7 do. They are the attribute `label_key`, or else "name" or "label". Without it, ids stay.
  /// If it is "label", as in GML, any ids give way.
  DeclaredGraph(Reading& in, std::string_view label_key) : in_(in), label_key_(label_key) {}

  void add_node(const Attributes& node);

  /// Without `directed`, the edge is as the graph is.
  void add_edge(const Attributes& edge, std::optional<bool> directed = {});

  /// The same between two nodes by their places, in a document that declares all nodes first.
  void add_edge(Edge ends, const Attributes& edge, std::optional<bool> directed = {});

  /// If each end is a number below the count of the nodes, lets it mean the node at that place:
  /// `always`, or only if some end is no node's id.
  void take_ends_as_places(bool always);

  /// `multigraph` is what the document says of repeated edges.
  [[nodiscard]] RawGraph finish(bool directed, std::optional<bool> multigraph = {});

 private:
  struct Id {
    std::uint64_t first_line;
    Vertex vertex = no_vertex;
  };

  Vertex mention(std::string_view id);
  void see_dropped(const Attributes& item, std::initializer_list<std::string_view> kept,
                   const WeightList& numbers);
  [[nodiscard]] std::vector<std::string> take_names();
  void set_declared_sides(RawGraph& graph) const;

  Reading& in_;
  std::string_view label_key_;
  WeightList weights_{in_};
  WeightList costs_{in_, WeightList::Of::vertices};
  NameTable table_;
  std::vector<Id> ids_;  // In the table's order, as the ends of `edges_` are.
  bool ids_count_ = true;
  NameTable labels_;
  std::vector<std::string> sides_;  // The attribute "bipartite" of each node.
  std::vector<Point> positions_;
  std::vector<Edge> edges_;
  std::vector<std::optional<bool>> directions_;
};

}  // namespace gallai::formats
