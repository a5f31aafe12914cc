#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/report/figures/scene.hpp>

namespace gallai::report {
namespace {

using Anchor = Scene::Inscription::Anchor;

constexpr double most_named = 30;
constexpr double most_dots = 160;  // Along a side.
constexpr double named_cell = 20;
constexpr double long_side = 560;
constexpr double text_line = 16;

/// Where a matrix stands in a scene.
struct PlotFrame {
  Vec2 size;  ///< Its columns and its rows.
  Vec2 cell;
  Vec2 corner;  ///< The top left one.

  [[nodiscard]] Vec2 at(double row, double column) const {
    return {corner.x + column * cell.x, corner.y - row * cell.y};
  }
};

void shade_blocks(Scene& scene, const BlockForm& form, const PlotFrame& frame) {
  scene.tiles.push_back({frame.at(frame.size.y, 0), frame.at(0, frame.size.x), "ffffff", "7d858d"});
  double row = 0;
  double column = 0;
  const auto shade = [&](BlockForm::Shape shape, const char* fill, const char* outline) {
    const Scene::Tile tile{frame.at(row + shape.rows, column),
                           frame.at(row, column + shape.columns), fill, outline};
    if (tile.high.x - tile.low.x + tile.high.y - tile.low.y >= 3) scene.tiles.push_back(tile);
    row += shape.rows;
    column += shape.columns;
  };
  shade(form.horizontal, "fbe3b0", "8a5f00");
  for (const Vertex size : form.block_sizes) shade({size, size}, "bfe2f7", "0072b2");
  shade(form.vertical, "fbe3b0", "8a5f00");
}

void mark_entries(Scene& scene, const RawGraph& graph, const BlockForm& form,
                  const PlotFrame& frame) {
  // The columns and the rows that one dot stands for.
  const Vec2 span{std::max(1.0, long_side / most_dots / frame.cell.x),
                  std::max(1.0, long_side / most_dots / frame.cell.y)};
  std::vector<Vec2> dot(graph.vertex_count);
  for (double i = 0; const Vertex v : form.rows) dot[v].y = std::floor(i++ / span.y);
  for (double j = 0; const Vertex v : form.columns) dot[v].x = std::floor(j++ / span.x);
  std::set<std::pair<double, double>> filled;
  for (const auto [u, v] : graph.edges) {
    if (u != v) filled.insert({dot[u].y + dot[v].y, dot[u].x + dot[v].x});
  }
  for (const auto& [i, j] : filled) {
    scene.tiles.push_back({frame.at((i + 0.7) * span.y, (j + 0.3) * span.x),
                           frame.at((i + 0.3) * span.y, (j + 0.7) * span.x), "1b1f24", "1b1f24"});
  }
}

/// Names too wide for their columns form a stair, each on a thin line down to its column.
void write_names(Scene& scene, const RawGraph& graph, const BlockForm& form,
                 const PlotFrame& frame) {
  const auto name = [&](Vertex v) { return shown_name(graph.name(v)); };
  double row = 0.5;
  for (const Vertex v : form.rows) {
    const Vec2 place = frame.at(row++, 0);
    scene.inscriptions.push_back({name(v), {place.x - 6, place.y - 5}, Anchor::right});
  }
  const bool fit = std::ranges::all_of(form.columns,
                                       [&](Vertex v) { return text_width(name(v)) <= named_cell; });
  double column = 0.5;
  for (const Vertex v : form.columns) {
    const Vec2 foot = frame.at(0, column++);
    const double rise = fit ? 0 : text_line * std::ceil(frame.size.x - column + 0.25);
    if (!fit) scene.tiles.push_back({foot, {foot.x, foot.y + rise + 14}, "c9ced3", "c9ced3"});
    scene.inscriptions.push_back({name(v),
                                  {foot.x + (fit ? 0 : 3), foot.y + rise + 5},
                                  fit ? Anchor::centre : Anchor::left});
  }
}

void write_key(Scene& scene, const BlockForm& form, Vec2 place) {
  const auto write = [&](const char* part, std::size_t count, const char* link, std::size_t other) {
    if (count + other == 0) return;
    place.y -= text_line;
    scene.inscriptions.push_back(
        {fmt::format("{}: {}{} {}", part, with_commas(count), link, with_commas(other)), place});
  };
  const std::vector<Vertex>& blocks = form.block_sizes;
  write("Block triangular form", form.rows.size(), " by", form.columns.size());
  write("Horizontal part, first (orange)", form.horizontal.rows, " by", form.horizontal.columns);
  write("Square blocks (blue)", blocks.size(), ", the largest of order",
        blocks.empty() ? 0 : std::ranges::max(blocks));
  write("Vertical part, last (orange)", form.vertical.rows, " by", form.vertical.columns);
}

}  // namespace

void add_block_plot(Scene& scene, const RawGraph& graph, const BlockForm& form) {
  if (form.rows.empty() || form.columns.empty()) return;
  const Vec2 size{static_cast<double>(form.columns.size()), static_cast<double>(form.rows.size())};
  const bool named = std::max(size.x, size.y) <= most_named;
  // A very flat matrix is stretched, so that it is more than a line.
  const auto cell = [&](double lines) {
    return named ? named_cell : long_side / std::min(std::max(size.x, size.y), 4 * lines);
  };
  double margin = 0;
  for (std::size_t i = 0; named && i < form.rows.size(); ++i) {
    margin = std::max(margin, text_width(shown_name(graph.name(form.rows[i]))));
  }
  const Scene::Tile taken = bounds(scene);
  const PlotFrame frame{
      size,
      {cell(size.x), cell(size.y)},
      {taken.high.x + 50 + margin, (taken.low.y + taken.high.y + size.y * cell(size.y)) / 2}};
  shade_blocks(scene, form, frame);
  mark_entries(scene, graph, form, frame);
  if (named) write_names(scene, graph, form, frame);
  write_key(scene, form, {frame.corner.x, frame.at(size.y, 0).y - 6});
}

}  // namespace gallai::report
