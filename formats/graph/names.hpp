#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <gallai/formats/graph/positions.hpp>
#include <gallai/formats/graph/reading.hpp>
#include <gallai/formats/graph/weights.hpp>

namespace gallai::formats {

/// Why `name` cannot be a vertex's name, if it cannot.
[[nodiscard]] std::optional<std::string> name_fault(std::string_view name);

/// Numbers texts in the order of their first appearance.
class NameTable {
 public:
  [[nodiscard]] Vertex intern(std::string_view name);
  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(names_.size()); }
  [[nodiscard]] const std::string& operator[](Vertex v) const { return names_[v]; }
  [[nodiscard]] std::vector<std::string> take();

 private:
  std::deque<std::string> names_;
  std::unordered_map<std::string_view, Vertex> places_;
};

[[nodiscard]] bool follow_rule(const std::vector<std::string>& names, const VertexNames& rule);

/// Gives the graph these distinct names. Where they follow a rule, such as L1, L2, R1 on the two
/// sides of a bipartite graph, it gets the rule instead.
void set_names(RawGraph& graph, std::vector<std::string> names);

/// The same for distinct numbers in rising order.
void set_names(RawGraph& graph, std::vector<std::uint64_t> numbers);

/// The whole text of a format that is not read line by line. A place in it is an offset.
class Document {
 public:
  explicit Document(Reading& in) : in_(in), text_(in.take_rest()) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Reading& reading() const { return in_; }

  [[nodiscard]] std::uint64_t line_at(std::size_t place) const;
  [[noreturn]] void refuse(std::size_t place, std::string_view cause) const;
  void check_nesting(std::size_t place, std::size_t depth) const;

 private:
  Reading& in_;
  std::string text_;
};

/// What a document says of a node.
struct Node {
  std::size_t place = 0;
  std::string id;
  std::optional<std::string> label;
  std::optional<Point> position;
  std::string side;  ///< Its attribute `bipartite`.
  std::string cost;
};

/// Builds the graph of a document that declares its nodes by id, before or after their edges.
class DeclaredGraph {
 public:
  explicit DeclaredGraph(const Document& document) : document_(document) {}

  /// The labels become the names if every node has one of its own, and the ids only count, as 7
  /// and n7 do.
  void add_node(Node node);

  /// Without `directed`, the edge is as the graph is.
  void add_edge(std::size_t place, std::string_view source, std::string_view target,
                std::string_view weight, std::optional<bool> directed = {});

  /// The attributes that are the edges' weights and the nodes' costs, in lower case.
  [[nodiscard]] const std::string& weight_name() const { return weights_.name(); }
  [[nodiscard]] const std::string& cost_name() const { return costs_.name(); }

  /// `multigraph` is what the document says of repeated edges.
  [[nodiscard]] RawGraph finish(bool directed, std::optional<bool> multigraph = {});

 private:
  struct Id {
    std::size_t first_place;
    Vertex vertex = no_vertex;
  };

  Vertex mention(std::size_t place, std::string_view id);
  [[nodiscard]] std::vector<std::string> take_names();

  const Document& document_;
  WeightList weights_{document_.reading()};
  WeightList costs_{document_.reading(), WeightList::Of::vertices};
  NameTable table_;
  std::vector<Id> ids_;  // In the table's order, as the ends of `edges_` are.
  Vertex declared_ = 0;
  bool ids_count_ = true;
  Positions positions_;
  std::vector<std::string> sides_;
  NameTable labels_;
  std::size_t labelled_ = 0;
  std::vector<Edge> edges_;
  std::vector<std::optional<bool>> directions_;
};

}  // namespace gallai::formats
