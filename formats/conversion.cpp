#include <gallai/formats/conversion.hpp>

#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/graph_edits.hpp>
#include <gallai/core/wording.hpp>

namespace gallai {
namespace {

RawGraph reduced(RawGraph graph, const Conversion& conversion) {
  const auto drop = [&](RawGraph (*without)(RawGraph), std::string_view what) {
    const std::size_t before = graph.edges.size();
    graph = without(std::move(graph));
    if (graph.edges.size() < before && conversion.on_note) {
      conversion.on_note(fmt::format("dropped {}", counted(before - graph.edges.size(), what)));
    }
  };
  if (conversion.drop_loops) drop(without_loops, "loop");
  if (!graph.multigraph) drop(without_repeats, "repeated edge");
  return graph;
}

}  // namespace

void convert(GraphReader& reader, const Conversion& conversion,
             const std::function<void(std::string_view)>& write) {
  std::optional<RawGraph> graph = reader.next();
  if (!holds_many_graphs(conversion.to) && reader.next()) {
    throw InputError(fmt::format(
        "the input has several graphs, but {} holds one; graph6, sparse6, dot and json hold many",
        format_name(conversion.to)));
  }
  if (const auto& dropped = reader.provenance().attributes;
      !dropped.empty() && conversion.on_note) {
    conversion.on_note(fmt::format("dropped the attributes {}", listed(dropped)));
  }
  for (; graph; graph = reader.next()) {
    write_graph(reduced(std::move(*graph), conversion), conversion.to, write, conversion.on_note);
  }
}

}  // namespace gallai
