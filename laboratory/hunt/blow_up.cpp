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

void BlowUp::change(Random& random) {
  using Move = void (BlowUp::*)(Random&);
  static constexpr auto moves = std::to_array<Move>(
      {&BlowUp::add_edge, &BlowUp::add_edge, &BlowUp::remove_edge, &BlowUp::move_edge_end,
       &BlowUp::move_edge_end, &BlowUp::switch_edges, &BlowUp::add_leaf, &BlowUp::add_twin,
       &BlowUp::subdivide, &BlowUp::contract, &BlowUp::remove_vertex, &BlowUp::copy_branch});
  static constexpr auto cell_moves =
      std::to_array<Move>({&BlowUp::resize, &BlowUp::resize, &BlowUp::resize, &BlowUp::resize,
                           &BlowUp::lengthen, &BlowUp::toggle_clique, &BlowUp::split_cell});
  if (cells_.empty()) {
    add_cell({});
  } else if (has_large_cells_ && random.chance(0.4)) {
    (this->*cell_moves.at(random.below(cell_moves.size())))(random);
  } else if (links_.empty()) {
    random.chance(0.5) ? add_leaf(random) : add_twin(random);
  } else {
    (this->*moves.at(random.below(moves.size())))(random);
  }
}

/// Half the time in proportion to its degree, since a hub is rare and matters most.
Vertex BlowUp::any_cell(Random& random) const {
  if (links_.empty() || random.chance(0.5)) return static_cast<Vertex>(random.below(cells_.size()));
  return any_link(random).u;
}

Edge BlowUp::any_link(Random& random) const {
  const auto [u, v] = links_[random.below(links_.size())];
  return random.chance(0.5) ? Edge{u, v} : Edge{v, u};
}

std::vector<Vertex> BlowUp::neighbours(Vertex cell) const {
  std::vector<Vertex> all;
  for (const auto [u, v] : links_) {
    if (u == cell || v == cell) all.push_back(u == cell ? v : u);
  }
  return all;
}

std::vector<Vertex> BlowUp::degrees() const {
  std::vector<Vertex> all(cells_.size());
  for (const auto [u, v] : links_) {
    ++all[u];
    ++all[v];
  }
  return all;
}

Vertex BlowUp::add_cell(Cell cell) {
  cells_.push_back(cell);
  return static_cast<Vertex>(cells_.size() - 1);
}

void BlowUp::remove_cell(Vertex cell) {
  std::erase_if(links_, [&](Edge each) { return each.u == cell || each.v == cell; });
  cells_.erase(cells_.begin() + cell);
  for (auto& [u, v] : links_) {
    u -= u > cell ? 1 : 0;
    v -= v > cell ? 1 : 0;
  }
}

bool BlowUp::link(Vertex a, Vertex b) {
  const Edge fresh{std::min(a, b), std::max(a, b)};
  if (a == b || std::ranges::find(links_, fresh) != links_.end()) return false;
  links_.push_back(fresh);
  return true;
}

void BlowUp::unlink(Edge gone) {
  std::erase(links_, Edge{std::min(gone.u, gone.v), std::max(gone.u, gone.v)});
}

void BlowUp::add_edge(Random& random) {
  if (random.chance(0.3)) {
    const auto [from, middle] = any_link(random);
    const std::vector<Vertex> beyond = neighbours(middle);
    link(from, beyond[random.below(beyond.size())]);
  } else {
    const Vertex from = any_cell(random);
    link(from, any_cell(random));
  }
}

void BlowUp::remove_edge(Random& random) { unlink(any_link(random)); }

void BlowUp::move_edge_end(Random& random) {
  const Edge old = any_link(random);
  if (link(old.u, any_cell(random))) unlink(old);
}

void BlowUp::switch_edges(Random& random) {
  const Edge first = any_link(random);
  const Edge second = any_link(random);
  if (link(first.u, second.v)) unlink(first);
  if (link(second.u, first.v)) unlink(second);
}

void BlowUp::add_leaf(Random& random) {
  const Vertex parent = any_cell(random);
  link(parent, add_cell({}));
}

void BlowUp::add_twin(Random& random) {
  const auto model = static_cast<Vertex>(random.below(cells_.size()));
  const Vertex twin = add_cell({});
  for (const Vertex next : neighbours(model)) links_.push_back({next, twin});
  if (random.chance(0.4)) link(model, twin);
}

void BlowUp::subdivide(Random& random) {
  const Edge old = any_link(random);
  const Vertex middle = add_cell({});
  unlink(old);
  links_.insert(links_.end(), {{old.u, middle}, {old.v, middle}});
}

void BlowUp::contract(Random& random) {
  const auto [kept, gone] = any_link(random);
  for (const Vertex next : neighbours(gone)) link(kept, next);
  remove_cell(gone);
}

void BlowUp::remove_vertex(Random& random) {
  remove_cell(static_cast<Vertex>(random.below(cells_.size())));
}

/// Copies what hangs from a vertex to another vertex, or in the place of a leaf, so that a good
/// gadget can spread.
void BlowUp::copy_branch(Random& random) {
  const auto [stem, root] = any_link(random);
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
    if (2 * branch.size() > cells_.size()) return move_edge_end(random);
  }
  const Vertex target = any_cell(random);
  const bool replaces = pattern.degree(target) == 1 && random.chance(0.5);
  copy_of[stem] = replaces ? pattern.neighbours(target)[0] : target;
  for (const Vertex v : branch) add_cell(cells_[v]);
  for (const Vertex v : branch) {
    for (const Vertex next : pattern.neighbours(v)) link(copy_of[next], copy_of[v]);
  }
  if (replaces) remove_cell(target);
}

/// Adds vertices to a cell, takes them from one, or moves them between two.
void BlowUp::resize(Random& random) {
  const auto large_cell = [&]() -> Cell& {
    Cell& first = cells_[random.below(cells_.size())];
    const auto largest = std::ranges::max_element(cells_, {}, &Cell::size);
    return first.size == 1 && random.chance(0.5) ? *largest : first;
  };
  const Vertex way = random.below(3U);
  Cell& giver = large_cell();
  Vertex amount = random.chance(0.6) ? 1 : 1 + random.below(1 + giver.size / 3);
  if (way != 0) {
    amount = std::min(amount, giver.size - 1);
    giver.size -= amount;
  }
  if (way != 1) (way == 0 ? giver : large_cell()).size += amount;
}

/// Puts a path into a link, made of vertices of the largest cell.
void BlowUp::lengthen(Random& random) {
  Cell& largest = *std::ranges::max_element(cells_, {}, &Cell::size);
  if (links_.empty() || largest.size == 1) return;
  const Vertex length = 1 + random.below(1 + random.below(largest.size / 2));
  largest.size -= length;
  auto [last, end] = any_link(random);
  unlink({last, end});
  for (Vertex i = 0; i < length; ++i) {
    links_.push_back({last, add_cell({})});
    last = links_.back().v;
  }
  link(last, end);
}

void BlowUp::toggle_clique(Random& random) {
  Cell& cell = cells_[any_cell(random)];
  cell.is_clique = !cell.is_clique;
  if (cell.size == 1) cell.size = 2;
}

/// Makes part of a cell a cell of its own, which then gains or loses a link.
void BlowUp::split_cell(Random& random) {
  const Vertex whole = any_cell(random);
  if (cells_[whole].size == 1) return resize(random);
  const Vertex size = random.chance(0.6) ? 1 : random.between(Vertex{1}, cells_[whole].size - 1);
  cells_[whole].size -= size;
  const Vertex part = add_cell({size, cells_[whole].is_clique});
  for (const Vertex next : neighbours(whole)) links_.push_back({next, part});
  if (cells_[whole].is_clique) link(whole, part);
  const Vertex other = any_cell(random);
  if (!link(other, part)) unlink({other, part});
}

void BlowUp::mend(Random& random, DegreeRange range) {
  if (has_large_cells_ || (range.least == 0 && range.most == no_vertex)) return;
  for (std::size_t round = 0; round < cells_.size() * (range.least + 1); ++round) {
    const std::vector<Vertex> degree = degrees();
    std::vector<Vertex> wanting;
    for (Vertex v = 0; v < degree.size(); ++v) {
      if (degree[v] < range.least) wanting.push_back(v);
    }
    const auto fullest = std::ranges::max_element(degree);
    if (*fullest > range.most) {
      const auto v = static_cast<Vertex>(fullest - degree.begin());
      unlink({v, neighbours(v)[random.below(*fullest)]});
      continue;
    }
    if (wanting.empty() || (range.least == range.most && cells_.size() * range.least % 2 != 0))
      return;
    const Vertex v = wanting[random.below(wanting.size())];
    if (!link(v, wanting[random.below(wanting.size())])) link(v, any_cell(random));
  }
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
