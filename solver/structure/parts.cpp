#include <gallai/solver/structure/parts.hpp>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <gallai/solver/structure/components.hpp>

namespace gallai::solver {

GallaiEdmonds gallai_edmonds(const Graph& graph, const Decomposition& decomposition) {
  GallaiEdmonds parts;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    const Part part = decomposition.part[v];
    if (decomposition.mate[v] == no_vertex) parts.exposed.push_back(v);
    if (part == Part::missable) parts.missable.push_back(v);
    if (part == Part::barrier) parts.barrier.push_back(v);
    if (part == Part::saturated) parts.saturated.push_back(v);
  }
  parts.components = components_among(graph, parts.missable);
  return parts;
}

BlockForm block_form(const Graph& graph, std::span<const Side> sides,
                     const Decomposition& decomposition) {
  const std::span<const Part> part = decomposition.part;
  const auto left_count = static_cast<std::size_t>(std::ranges::count(sides, Side::left));
  BlockForm form;
  form.rows.reserve(left_count);
  form.columns.reserve(sides.size() - left_count);

  std::vector<Vertex> square_columns;
  std::vector<Vertex> last_rows;
  std::vector<Vertex> last_columns;
  for (Vertex v = 0; v < graph.vertex_count(); ++v) {
    if (sides[v] == Side::left) {
      if (part[v] == Part::saturated) continue;
      (part[v] == Part::barrier ? form.rows : last_rows).push_back(v);
    } else if (part[v] == Part::saturated) {
      square_columns.push_back(v);
    } else {
      (part[v] == Part::missable ? form.columns : last_columns).push_back(v);
    }
  }
  const auto count = [](const std::vector<Vertex>& list) {
    return static_cast<Vertex>(list.size());
  };
  form.horizontal = {count(form.rows), count(form.columns)};
  form.vertical = {count(last_rows), count(last_columns)};

  StrongComponents blocks = strong_components(graph, decomposition.mate, square_columns);
  std::vector<Vertex> next_place(blocks.sizes.size());
  std::exclusive_scan(blocks.sizes.begin(), blocks.sizes.end(), next_place.begin(), Vertex{0});
  form.rows.resize(form.rows.size() + square_columns.size());
  form.columns.resize(form.columns.size() + square_columns.size());
  for (const Vertex column : square_columns) {
    const Vertex place = next_place[blocks.rank[column]]++;
    form.rows[form.horizontal.rows + place] = decomposition.mate[column];
    form.columns[form.horizontal.columns + place] = column;
  }
  form.block_sizes = std::move(blocks.sizes);
  form.rows.insert(form.rows.end(), last_rows.begin(), last_rows.end());
  form.columns.insert(form.columns.end(), last_columns.begin(), last_columns.end());
  return form;
}

}  // namespace gallai::solver
