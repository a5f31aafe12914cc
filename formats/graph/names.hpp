#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/formats/graph/reading.hpp>

namespace gallai::formats {

/// Why `name` cannot be a vertex's name, if it cannot.
[[nodiscard]] std::optional<std::string> name_fault(std::string_view name);

/// Numbers texts in the order of their first appearance.
class NameTable {
 public:
  /// Refuses the stream's line for a name that has a fault.
  Vertex intern(const TextStream& in, std::string_view name);
  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(names_.size()); }
  [[nodiscard]] const std::string& operator[](Vertex v) const { return names_[v]; }
  [[nodiscard]] std::vector<std::string> take();

 private:
  /// Open addressing, since the standard map spends most of a reading on its pointers.
  struct Slot {
    std::uint32_t hash = 0;
    Vertex vertex = no_vertex;
  };

  /// The one that has the name, or else the free one where it belongs.
  Slot& slot_for(std::uint32_t hash, std::optional<std::string_view> name);

  std::vector<std::string> names_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);  // A power of two, and at most half full.
};

/// Gives the graph these distinct names. Where they follow a rule, such as L1, L2, R1 on the two
/// sides of a bipartite graph, it gets the rule instead.
void set_names(RawGraph& graph, std::vector<std::string> names);

/// The same for distinct numbers in rising order.
void set_names(RawGraph& graph, std::vector<std::uint64_t> numbers);

/// Declares the two sides and their names, each of them distinct. A name that is on both sides gets
/// the side's letter: "L:Cook" and "R:Cook". Among numbers all do: "L7" and "R7".
void set_sides(const Reading& in, RawGraph& graph, std::vector<std::string> left,
               std::vector<std::string> right);

/// The graph in which the first ends of the edges are one side, and the second ends another. An
/// edge with the end `no_vertex` only declares its other end.
[[nodiscard]] RawGraph with_sides_apart(const Reading& in, RawGraph graph);

/// The graph without such edges.
[[nodiscard]] RawGraph without_half_edges(RawGraph graph);

}  // namespace gallai::formats
