#pragma once

#include <functional>
#include <string_view>

#include <gallai/formats/graph_io.hpp>

namespace gallai {

struct Conversion {
  GraphFormat to = GraphFormat::edges;
  bool drop_loops = false;

  /// Hears of all that is dropped.
  std::function<void(std::string_view)> on_note;
};

/// Writes every graph of the reader. Repeated edges are dropped unless the graph is a multigraph.
/// Throws InputError if the format cannot hold a graph, or holds only one and there are more.
void convert(GraphReader& reader, const Conversion& conversion,
             const std::function<void(std::string_view)>& write);

}  // namespace gallai
