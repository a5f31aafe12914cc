#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/report/figures/scene.hpp>

namespace gallai::report {
namespace {

using Anchor = Scene::Inscription::Anchor;

constexpr std::size_t most_named = 30;
constexpr std::size_t most_dots = 160;  // Along a side.
constexpr double named_cell = 20;
constexpr double long_side = 560;
constexpr double text_line = 16;

class BlockPlot {
 public:
  BlockPlot(Scene& scene, const RawGraph& graph, const BlockForm& form)
      : scene_(scene),
        graph_(graph),
        form_(form),
        rows_(static_cast<double>(form.rows.size())),
        columns_(static_cast<double>(form.columns.size())),
        named_(std::max(form.rows.size(), form.columns.size()) <= most_named) {
    // A very flat matrix is stretched, so that it is more than a line.
    const double cell = named_ ? named_cell : long_side / std::max(rows_, columns_);
    cell_ = named_ ? Vec2{cell, cell}
                   : Vec2{std::max(cell, long_side / 4 / columns_),
                          std::max(cell, long_side / 4 / rows_)};
    double margin = 0;
    for (std::size_t i = 0; named_ && i < form.rows.size(); ++i) {
      margin = std::max(margin, text_width(name(form.rows[i])));
    }
    const Scene::Tile taken = bounds(scene);
    corner_ = {taken.high.x + 50 + margin, (taken.low.y + taken.high.y + rows_ * cell_.y) / 2};
  }

  void draw() {
    shade_blocks();
    mark_entries();
    if (named_) write_names();
    write_key();
  }

 private:
  [[nodiscard]] std::string name(Vertex v) const { return shown_name(graph_.name(v)); }

  [[nodiscard]] Vec2 at(double row, double column) const {
    return {corner_.x + column * cell_.x, corner_.y - row * cell_.y};
  }

  void shade_blocks() {
    scene_.tiles.push_back({at(rows_, 0), at(0, columns_), "ffffff", "7d858d"});
    double row = 0;
    double column = 0;
    const auto shade = [&](BlockForm::Shape shape, const char* fill, const char* outline) {
      const Scene::Tile tile{at(row + shape.rows, column), at(row, column + shape.columns), fill,
                             outline};
      if (tile.high.x - tile.low.x + tile.high.y - tile.low.y >= 3) scene_.tiles.push_back(tile);
      row += shape.rows;
      column += shape.columns;
    };
    shade(form_.horizontal, "fbe3b0", "8a5f00");
    for (const Vertex size : form_.block_sizes) shade({size, size}, "bfe2f7", "0072b2");
    shade(form_.vertical, "fbe3b0", "8a5f00");
  }

  /// Whether each dot, row by row, has an entry.
  [[nodiscard]] std::vector<bool> dots(std::size_t down, std::size_t across) const {
    std::vector<std::size_t> offset(graph_.vertex_count);
    for (std::size_t i = 0; i < form_.rows.size(); ++i) {
      offset[form_.rows[i]] = i * down / form_.rows.size() * across;
    }
    for (std::size_t j = 0; j < form_.columns.size(); ++j) {
      offset[form_.columns[j]] = j * across / form_.columns.size();
    }
    std::vector<bool> filled(down * across);
    for (const auto [u, v] : graph_.edges) {
      if (u != v && offset[u] + offset[v] < filled.size()) filled[offset[u] + offset[v]] = true;
    }
    return filled;
  }

  void mark_entries() {
    const auto dot_count = [](double lines, double cell) {
      return static_cast<std::size_t>(
          std::min(lines, std::ceil(lines * cell * most_dots / long_side)));
    };
    const std::size_t down = dot_count(rows_, cell_.y);
    const std::size_t across = dot_count(columns_, cell_.x);
    const std::vector<bool> filled = dots(down, across);
    const Vec2 span{columns_ / static_cast<double>(across), rows_ / static_cast<double>(down)};
    for (std::size_t i = 0; i < down; ++i) {
      for (std::size_t j = 0; j < across; ++j) {
        if (!filled[i * across + j]) continue;
        const auto inset = [&](double downwards, double rightwards) {
          return at((static_cast<double>(i) + downwards) * span.y,
                    (static_cast<double>(j) + rightwards) * span.x);
        };
        scene_.tiles.push_back({inset(0.7, 0.3), inset(0.3, 0.7), "1b1f24", "1b1f24"});
      }
    }
  }

  /// Names too wide for their columns form a stair, each on a thin line down to its column.
  void write_names() {
    double row = 0.5;
    for (const Vertex v : form_.rows) {
      const Vec2 place = at(row++, 0);
      scene_.inscriptions.push_back({name(v), {place.x - 6, place.y - 5}, Anchor::right});
    }
    const bool fit = std::ranges::all_of(
        form_.columns, [&](Vertex v) { return text_width(name(v)) <= named_cell; });
    double column = 0.5;
    for (const Vertex v : form_.columns) {
      const Vec2 foot = at(0, column++);
      const double rise = fit ? 0 : text_line * std::ceil(columns_ - column + 0.25);
      if (!fit) scene_.tiles.push_back({foot, {foot.x, foot.y + rise + 14}, "c9ced3", "c9ced3"});
      scene_.inscriptions.push_back({name(v),
                                     {foot.x + (fit ? 0 : 3), foot.y + rise + 5},
                                     fit ? Anchor::centre : Anchor::left});
    }
  }

  void write_key() {
    Vec2 place = at(rows_, 0);
    place.y -= 6;
    const auto write = [&](std::string text) {
      place.y -= text_line;
      scene_.inscriptions.push_back({std::move(text), place, Anchor::left});
    };
    const auto write_part = [&](const char* part, BlockForm::Shape shape) {
      if (shape == BlockForm::Shape{}) return;
      write(fmt::format("{}: {} by {}", part, with_commas(shape.rows), with_commas(shape.columns)));
    };
    write_part("Block triangular form",
               {static_cast<Vertex>(rows_), static_cast<Vertex>(columns_)});
    write_part("Horizontal part, first (orange)", form_.horizontal);
    if (!form_.block_sizes.empty()) {
      write(fmt::format("Square blocks (blue): {}, the largest of order {}",
                        with_commas(form_.block_sizes.size()),
                        with_commas(std::ranges::max(form_.block_sizes))));
    }
    write_part("Vertical part, last (orange)", form_.vertical);
  }

  Scene& scene_;
  const RawGraph& graph_;
  const BlockForm& form_;
  double rows_;
  double columns_;
  bool named_;
  Vec2 cell_;
  Vec2 corner_;  ///< The top left one.
};

}  // namespace

void add_block_plot(Scene& scene, const RawGraph& graph, const BlockForm& form) {
  if (!form.rows.empty() && !form.columns.empty()) BlockPlot(scene, graph, form).draw();
}

}  // namespace gallai::report
