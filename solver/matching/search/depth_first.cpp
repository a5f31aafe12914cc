#include <gallai/solver/matching/search/depth_first.hpp>

#include <algorithm>
#include <cassert>
#include <utility>

namespace gallai::solver {

bool DepthFirst::augment(Vertex root, std::size_t most_pairs) {
  assert(mate_[root] == no_vertex);
  if (entered_.empty()) forget();
  const std::span<const std::uint32_t> offsets = graph_.offsets();
  const std::span<const Vertex> targets = graph_.targets();
  entered_[root] = 1;
  path_.assign(1, {root, offsets[root]});
  while (!path_.empty()) {
    Step& step = path_.back();
    const std::uint32_t end = offsets[step.from + 1];
    while (step.arc < end && entered_[targets[step.arc]] != 0) ++step.arc;
    if (step.arc == end) {
      path_.pop_back();
      continue;
    }
    const Vertex odd = targets[step.arc++];
    const Vertex even = mate_[odd];
    if (even == no_vertex) {
      const Vertex last = step.from;
      path_.pop_back();
      flip(last, odd);
      return true;
    }
    entered_[odd] = entered_[even] = 1;
    if (const Vertex exposed = exposed_neighbour(even, root); exposed != no_vertex) {
      flip(even, exposed);
      return true;
    }
    if (path_.size() < most_pairs) path_.push_back({even, offsets[even]});
  }
  return false;
}

bool DepthFirst::run_phase(Array<Vertex>& roots, std::size_t most_pairs, std::size_t until) {
  forget();
  return 0 < std::erase_if(roots, [&](Vertex root) {
           return mate_[root] != no_vertex ||
                  (meter_.steps() <= until && augment(root, most_pairs));
         });
}

bool DepthFirst::exhaust(Array<Vertex>& roots, std::size_t most_steps) {
  const std::size_t until = meter_.steps() + most_steps;
  for (bool gained = true; gained && !roots.empty();) {
    gained = run_phase(roots, no_vertex, until);
    if (meter_.steps() > until) return false;
  }
  return true;
}

void DepthFirst::forget() {
  constexpr std::size_t bytes_per_step = 32;
  entered_.assign(graph_.vertex_count(), 0);
  for (const auto [leaf, v] : peeled_) entered_[v] = 1;
  meter_.count(entered_.size() / bytes_per_step + peeled_.size());
}

Vertex DepthFirst::exposed_neighbour(Vertex v, Vertex root) {
  constexpr std::size_t steps_per_row = 8;  // Nothing has fetched it ahead.
  const std::span<const Vertex> row = graph_.neighbours(v);
  const auto found = std::ranges::find_if(
      row, [&](Vertex next) { return mate_[next] == no_vertex && next != root; });
  meter_.count(static_cast<std::size_t>(found - row.begin()) + steps_per_row);
  return found == row.end() ? no_vertex : *found;
}

void DepthFirst::flip(Vertex last, Vertex exposed) {
  for (;; path_.pop_back()) {
    const Vertex freed = std::exchange(mate_[last], exposed);
    mate_[exposed] = last;
    entered_[last] = entered_[exposed] = 0;
    if (path_.empty()) return;
    last = path_.back().from;
    exposed = freed;
  }
}

}  // namespace gallai::solver
