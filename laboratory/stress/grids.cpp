#include <gallai/laboratory/stress/grids.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include <gallai/formats/graph/grid.hpp>
#include <gallai/generators/classic.hpp>

namespace gallai::lab {
namespace {

using generators::Runs;

GridNames without_rows(const GridNames& grid, std::size_t i) {
  const auto [first, last] = Runs{grid.rows}[i];
  GridNames rest{grid.rows - (last - first), grid.columns};
  for (const std::uint64_t cell : grid.cells) {
    if (cell / grid.columns < first) rest.cells.push_back(cell);
    if (cell / grid.columns >= last) rest.cells.push_back(cell - (last - first) * grid.columns);
  }
  return rest;
}

GridNames without_columns(const GridNames& grid, std::size_t i) {
  const auto [first, last] = Runs{grid.columns}[i];
  GridNames rest{grid.rows, grid.columns - (last - first)};
  for (const std::uint64_t cell : grid.cells) {
    const std::uint64_t column = cell % grid.columns;
    const std::uint64_t row_start = cell / grid.columns * rest.columns;
    if (column < first) rest.cells.push_back(row_start + column);
    if (column >= last) rest.cells.push_back(row_start + column - (last - first));
  }
  return rest;
}

GridNames without_cells(const GridNames& grid, std::size_t i) {
  const auto [first, last] = Runs{grid.cells.size()}[i];
  GridNames rest = grid;
  rest.cells.erase(rest.cells.begin() + static_cast<std::ptrdiff_t>(first),
                   rest.cells.begin() + static_cast<std::ptrdiff_t>(last));
  return rest;
}

}  // namespace

RawGraph sample_grid(Vertex cells, Vertex longest, Random& random) {
  const auto side = static_cast<Vertex>(std::sqrt(cells));
  Vertex rows = random.chance(0.7) ? side : random.between(1U, side);
  Vertex columns = std::min(cells / rows, longest);
  if (random.chance(0.5)) std::swap(rows, columns);
  for (double holes = random.chance(0.1) ? 0 : 0.45 * random.fraction();; holes /= 2) {
    RawGraph grid = generators::grid(rows, columns, holes, random);
    if (grid.vertex_count > 0) return grid;
  }
}

generators::Shrinks<RawGraph> grid_shrinks(const RawGraph& grid) {
  const auto whole = std::make_shared<const GridNames>(std::get<GridNames>(grid.names));
  constexpr std::array steps{without_rows, without_columns, without_cells};
  const std::array counts{Runs{whole->rows}.count(), Runs{whole->columns}.count(),
                          Runs{whole->cells.size()}.count()};
  return {
      steps.size() * std::ranges::max(counts), [=](std::size_t place) -> std::optional<RawGraph> {
        const std::size_t step = place % steps.size();
        if (place / steps.size() >= counts[step]) return std::nullopt;
        GridNames rest = steps[step](*whole, place / steps.size());
        if (rest.cells.empty() || rest == *whole) return std::nullopt;
        return RawGraph{static_cast<Vertex>(rest.cells.size()), formats::grid_edges(rest), rest};
      }};
}

}  // namespace gallai::lab
