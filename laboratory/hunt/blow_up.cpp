#include <algorithm>
#include <array>

#include <gallai/core/graph.hpp>
#include <gallai/laboratory/hunt/shapes.hpp>

namespace gallai::lab {

BlowUp::BlowUp(const RawGraph& graph)
    : cells_(graph.vertex_count), links_(Graph(graph.vertex_count, graph.edges).edges()) {}

BlowUp::BlowUp(Random& random, Vertex cells, Vertex vertices)
    : cells_(cells), has_large_cells_(vertices > cells) {
  const double density = random.chance(0.4) ? 0 : random.fraction();
  for (Vertex v = 1; v < cells; ++v) {
    const Vertex parent = random.chance(0.5) ? v - 1 : random.below(v);
    for (Vertex u = 0; u < v; ++u) {
      if (u == parent || random.chance(density)) links_.push_back({u, v});
    }
  }
  for (Vertex left = vertices - std::min(vertices, cells); left > 0;) {
    Cell& cell = cells_[random.below(cells)];
    const Vertex more = random.between(Vertex{1}, left);
    cell = {cell.size + more, random.chance(0.5)};
    left -= more;
  }
}

/// The changes to one blow-up, drawn at random.
class BlowUp::Editor {
 public:
  Editor(BlowUp& shape, Random& random)
      : cells_(shape.cells_), links_(shape.links_), random_(random) {}

  void change(bool has_large_cells) {
    using Move = void (Editor::*)();
    static constexpr auto moves = std::to_array<Move>(
        {&Editor::add_edge, &Editor::add_edge, &Editor::remove_edge, &Editor::move_edge_end,
         &Editor::move_edge_end, &Editor::switch_edges, &Editor::add_leaf, &Editor::add_twin,
         &Editor::subdivide, &Editor::contract, &Editor::remove_vertex, &Editor::copy_branch});
    static constexpr auto cell_moves =
        std::to_array<Move>({&Editor::resize, &Editor::resize, &Editor::resize, &Editor::resize,
                             &Editor::lengthen, &Editor::toggle_clique, &Editor::split_cell});
    if (cells_.empty()) {
      add_cell({});
    } else if (has_large_cells && random_.chance(0.4)) {
      (this->*cell_moves.at(random_.below(cell_moves.size())))();
    } else if (links_.empty()) {
      random_.chance(0.5) ? add_leaf() : add_twin();
    } else {
      (this->*moves.at(random_.below(moves.size())))();
    }
  }

  void mend(DegreeRange range) {
    for (std::size_t round = 0; round < cells_.size() * (range.least + 1); ++round) {
      std::vector<Vertex> degree(cells_.size());
      for (const auto [u, v] : links_) {
        ++degree[u];
        ++degree[v];
      }
      std::vector<Vertex> wanting;
      for (Vertex v = 0; v < degree.size(); ++v) {
        if (degree[v] < range.least) wanting.push_back(v);
      }
      const auto fullest = std::ranges::max_element(degree);
      if (*fullest > range.most) {
        const auto v = static_cast<Vertex>(fullest - degree.begin());
        unlink({v, neighbours(v)[random_.below(*fullest)]});
        continue;
      }
      if (wanting.empty() || (range.least == range.most && cells_.size() * range.least % 2 != 0))
        return;
      const Vertex v = wanting[random_.below(wanting.size())];
      if (!link(v, wanting[random_.below(wanting.size())])) link(v, any_cell());
    }
  }

 private:
  Vertex uniform_cell() { return static_cast<Vertex>(random_.below(cells_.size())); }

  /// Half the time in proportion to its degree, since a hub is rare and matters most.
  Vertex any_cell() {
    if (links_.empty() || random_.chance(0.5)) return uniform_cell();
    return any_link().u;
  }

  Edge any_link() {
    const auto [u, v] = links_[random_.below(links_.size())];
    return random_.chance(0.5) ? Edge{u, v} : Edge{v, u};
  }

  [[nodiscard]] std::vector<Vertex> neighbours(Vertex cell) const {
    std::vector<Vertex> all;
    for (const auto [u, v] : links_) {
      if (u == cell || v == cell) all.push_back(u == cell ? v : u);
    }
    return all;
  }

  Vertex add_cell(Cell cell) {
    cells_.push_back(cell);
    return static_cast<Vertex>(cells_.size() - 1);
  }

  void remove_cell(Vertex cell) {
    std::erase_if(links_, [&](Edge each) { return each.u == cell || each.v == cell; });
    cells_.erase(cells_.begin() + cell);
    for (auto& [u, v] : links_) {
      u -= u > cell ? 1 : 0;
      v -= v > cell ? 1 : 0;
    }
  }

  bool link(Vertex a, Vertex b) {
    const Edge fresh{std::min(a, b), std::max(a, b)};
    if (a == b || std::ranges::find(links_, fresh) != links_.end()) return false;
    links_.push_back(fresh);
    return true;
  }

  void unlink(Edge gone) {
    std::erase(links_, Edge{std::min(gone.u, gone.v), std::max(gone.u, gone.v)});
  }

  void add_edge() {
    if (random_.chance(0.3)) {
      const auto [from, middle] = any_link();
      const std::vector<Vertex> beyond = neighbours(middle);
      link(from, beyond[random_.below(beyond.size())]);
    } else {
      const Vertex from = any_cell();
      link(from, any_cell());
    }
  }

  void remove_edge() { unlink(any_link()); }

  void move_edge_end() {
    const Edge old = any_link();
    if (link(old.u, any_cell())) unlink(old);
  }

  void switch_edges() {
    const Edge first = any_link();
    const Edge second = any_link();
    if (link(first.u, second.v)) unlink(first);
    if (link(second.u, first.v)) unlink(second);
  }

  void add_leaf() {
    const Vertex parent = any_cell();
    link(parent, add_cell({}));
  }

  void add_twin() {
    const Vertex model = uniform_cell();
    const Vertex twin = add_cell({});
    for (const Vertex next : neighbours(model)) links_.push_back({next, twin});
    if (random_.chance(0.4)) link(model, twin);
  }

  void subdivide() {
    const Edge old = any_link();
    const Vertex middle = add_cell({});
    unlink(old);
    links_.insert(links_.end(), {{old.u, middle}, {old.v, middle}});
  }

  void contract() {
    const auto [kept, gone] = any_link();
    for (const Vertex next : neighbours(gone)) link(kept, next);
    remove_cell(gone);
  }

  void remove_vertex() { remove_cell(uniform_cell()); }

  /// Copies what hangs from a vertex to another vertex, or in the place of a leaf, so that a good
  /// gadget can spread.
  void copy_branch() {
    const auto [stem, root] = any_link();
    const Graph pattern(static_cast<Vertex>(cells_.size()), links_);
    std::vector<Vertex> copy_of(cells_.size(), no_vertex);
    std::vector<Vertex> branch{root};
    copy_of[root] = pattern.vertex_count();
    for (std::size_t i = 0; i < branch.size(); ++i) {
      for (const Vertex next : pattern.neighbours(branch[i])) {
        if (next == stem || copy_of[next] != no_vertex) continue;
        copy_of[next] = pattern.vertex_count() + static_cast<Vertex>(branch.size());
        branch.push_back(next);
      }
      if (2 * branch.size() > cells_.size()) return move_edge_end();
    }
    const Vertex target = any_cell();
    const bool replaces = pattern.degree(target) == 1 && random_.chance(0.5);
    copy_of[stem] = replaces ? pattern.neighbours(target)[0] : target;
    for (const Vertex v : branch) add_cell(cells_[v]);
    for (const Vertex v : branch) {
      for (const Vertex next : pattern.neighbours(v)) link(copy_of[next], copy_of[v]);
    }
    if (replaces) remove_cell(target);
  }

  /// Adds vertices to a cell, takes them from one, or moves them between two.
  void resize() {
    const auto large_cell = [&]() -> Cell& {
      Cell& first = cells_[uniform_cell()];
      const auto largest = std::ranges::max_element(cells_, {}, &Cell::size);
      return first.size == 1 && random_.chance(0.5) ? *largest : first;
    };
    const Vertex way = random_.below(3U);
    Cell& giver = large_cell();
    Vertex amount = random_.chance(0.6) ? 1 : 1 + random_.below(1 + giver.size / 3);
    if (way != 0) {
      amount = std::min(amount, giver.size - 1);
      giver.size -= amount;
    }
    if (way != 1) (way == 0 ? giver : large_cell()).size += amount;
  }

  /// Puts a path into a link, made of vertices of the largest cell.
  void lengthen() {
    Cell& largest = *std::ranges::max_element(cells_, {}, &Cell::size);
    if (links_.empty() || largest.size == 1) return;
    const Vertex length = 1 + random_.below(1 + random_.below(largest.size / 2));
    largest.size -= length;
    auto [last, end] = any_link();
    unlink({last, end});
    for (Vertex i = 0; i < length; ++i) {
      links_.push_back({last, add_cell({})});
      last = links_.back().v;
    }
    link(last, end);
  }

  void toggle_clique() {
    Cell& cell = cells_[any_cell()];
    cell.is_clique = !cell.is_clique;
    if (cell.size == 1) cell.size = 2;
  }

  /// Makes part of a cell a cell of its own, which then gains or loses a link.
  void split_cell() {
    const Vertex whole = any_cell();
    if (cells_[whole].size == 1) return resize();
    const Vertex size =
        random_.chance(0.6) ? 1 : random_.between(Vertex{1}, cells_[whole].size - 1);
    cells_[whole].size -= size;
    const Vertex part = add_cell({size, cells_[whole].is_clique});
    for (const Vertex next : neighbours(whole)) links_.push_back({next, part});
    if (cells_[whole].is_clique) link(whole, part);
    const Vertex other = any_cell();
    if (!link(other, part)) unlink({other, part});
  }

  std::vector<Cell>& cells_;
  std::vector<Edge>& links_;
  Random& random_;
};

void BlowUp::change(Random& random) { Editor(*this, random).change(has_large_cells_); }

void BlowUp::mend(Random& random, DegreeRange range) {
  if (has_large_cells_ || (range.least == 0 && range.most == no_vertex)) return;
  Editor(*this, random).mend(range);
}

std::optional<Specimen> BlowUp::specimen(Vertex most_vertices) const {
  Specimen made;
  std::vector<Vertex> first{0};
  for (const Cell& cell : cells_) {
    made.cell_sizes.push_back(cell.size);
    first.push_back(first.back() + cell.size);
  }
  if (first.back() == 0 || first.back() > most_vertices) return std::nullopt;
  made.graph.vertex_count = first.back();
  const auto join = [&](Vertex a, Vertex b) {
    for (Vertex v = first[b]; v < first[b + 1]; ++v) {
      for (Vertex u = first[a]; u < std::min(v, first[a + 1]); ++u)
        made.graph.edges.push_back({u, v});
    }
  };
  made.graph.edges.reserve(links_.size());
  for (const auto [a, b] : links_) join(a, b);
  for (Vertex a = 0; a < cells_.size(); ++a) {
    if (cells_[a].is_clique) join(a, a);
  }
  return made;
}

}  // namespace gallai::lab
