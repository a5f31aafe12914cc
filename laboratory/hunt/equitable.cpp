#include <algorithm>
#include <numeric>

#include <gallai/laboratory/hunt/shapes.hpp>

namespace gallai::lab {
namespace {

/// With more cells there are seldom sizes that fit, and the other shapes do better.
constexpr std::size_t most_equitable_cells = 10;

/// Proportions beyond this belong to no graph that a hunt could try, and might overflow.
constexpr std::uint64_t greatest_proportion = 1'000'000;

Vertex small_degree(Random& random) { return 1 + random.below(1 + random.below(8U)); }

void nudge(Vertex& degree, Vertex least, Random& random) {
  const Vertex amount = random.chance(0.7) ? 1 : 1 + random.below(degree + 2);
  degree = random.chance(0.5) && degree > least ? degree - std::min(amount, degree - least)
                                                : degree + amount;
}

}  // namespace

Equitable::Equitable(Random& random) : inner_degrees_(random.between(2U, 4U)) {
  for (Vertex cell = 0; cell < inner_degrees_.size(); ++cell) {
    if (random.chance(0.2)) inner_degrees_[cell] = small_degree(random);
    if (cell > 0)
      links_.push_back({random.below(cell), cell, small_degree(random), small_degree(random)});
  }
}

void Equitable::change(Random& random) {
  enum class Move : std::uint8_t {
    out,
    back,
    both,
    inner,
    add_cell,
    subdivide,
    remove_cell,
    toggle_link
  };
  constexpr unsigned move_count = 8;
  const auto cells = static_cast<Vertex>(parts());
  const Vertex cell = random.below(cells);
  auto move = static_cast<Move>(random.below(random.chance(0.5) ? 3 : move_count));
  if (links_.empty() && move != Move::inner) move = Move::add_cell;
  Link none{};
  Link& link = links_.empty() ? none : links_[random.below(links_.size())];
  switch (move) {
    case Move::both:
      nudge(link.out, 1, random);
      [[fallthrough]];
    case Move::back:
      nudge(link.back, 1, random);
      break;
    case Move::out:
      nudge(link.out, 1, random);
      break;
    case Move::inner:
      nudge(inner_degrees_[cell], 0, random);
      break;
    case Move::add_cell:
      inner_degrees_.push_back(0);
      links_.push_back({cell, cells, small_degree(random), small_degree(random)});
      break;
    case Move::subdivide: {
      const Vertex degree = small_degree(random);
      const Link rest{cells, link.to, degree, link.back};
      link = {link.from, cells, link.out, degree};
      inner_degrees_.push_back(0);
      links_.push_back(rest);
      break;
    }
    case Move::remove_cell:
      if (cells > 1) remove_cell(cell);
      break;
    case Move::toggle_link: {
      const Vertex other = random.below(cells);
      const auto joins = [&](const Link& each) {
        return std::minmax(each.from, each.to) == std::minmax(cell, other);
      };
      if (std::erase_if(links_, joins) == 0 && other != cell) links_.push_back({cell, other, 1, 1});
    }
  }
  if (links_.size() >= parts()) {
    random.shuffle(links_);
    reconcile();
  }
}

void Equitable::remove_cell(Vertex cell) {
  std::erase_if(links_, [&](const Link& link) { return link.from == cell || link.to == cell; });
  inner_degrees_.erase(inner_degrees_.begin() + cell);
  for (Link& link : links_) {
    link.from -= link.from > cell ? 1 : 0;
    link.to -= link.to > cell ? 1 : 0;
  }
}

std::optional<std::vector<std::uint64_t>> Equitable::proportions() const {
  std::vector<std::uint64_t> sizes(parts());
  sizes[0] = 1;
  for (std::size_t known = 1; known < sizes.size(); ++known) {
    const auto link = std::ranges::find_if(
        links_, [&](const Link& each) { return (sizes[each.from] == 0) != (sizes[each.to] == 0); });
    if (link == links_.end()) return std::nullopt;
    const auto [from, to, out, back] =
        sizes[link->to] == 0 ? *link : Link{link->to, link->from, link->back, link->out};
    const std::uint64_t factor = back / std::gcd<std::uint64_t>(sizes[from] * out, back);
    for (std::uint64_t& size : sizes) size *= factor;
    sizes[to] = sizes[from] * out / back;
    if (std::ranges::max(sizes) > greatest_proportion) return std::nullopt;
  }
  return sizes;
}

void Equitable::reconcile() {
  const std::optional<std::vector<std::uint64_t>> sizes = proportions();
  if (!sizes) return;
  for (Link& link : links_) {
    const std::uint64_t common = std::gcd((*sizes)[link.from], (*sizes)[link.to]);
    const auto out = static_cast<Vertex>((*sizes)[link.to] / common);
    const auto back = static_cast<Vertex>((*sizes)[link.from] / common);
    const Vertex times = std::max(1U, (link.out + link.back + (out + back) / 2) / (out + back));
    link = {link.from, link.to, times * out, times * back};
  }
}

std::optional<Specimen> Equitable::specimen(Vertex most_vertices) const {
  const auto ratio = parts() <= most_equitable_cells ? proportions() : std::nullopt;
  if (!ratio) return std::nullopt;
  // A cell must be large enough for the neighbours that a vertex has in it, and of even order if
  // its own degree is odd.
  std::uint64_t scale = 1;
  bool must_be_even = false;
  const auto hold = [&](Vertex cell, Vertex count) {
    scale = std::max(scale, (count + (*ratio)[cell] - 1) / (*ratio)[cell]);
  };
  for (const auto [from, to, out, back] : links_) {
    if ((*ratio)[from] * out != (*ratio)[to] * back) return std::nullopt;
    hold(to, out);
  }
  for (Vertex cell = 0; cell < parts(); ++cell) {
    hold(cell, inner_degrees_[cell] + 1);
    must_be_even = must_be_even || (*ratio)[cell] * inner_degrees_[cell] % 2 != 0;
  }
  if (must_be_even) scale += scale % 2;
  if (scale * std::accumulate(ratio->begin(), ratio->end(), std::uint64_t{0}) > most_vertices)
    return std::nullopt;

  Specimen made{.cells_are_twins = false};
  std::vector<Vertex> first;
  for (Vertex cell = 0; cell < parts(); ++cell) {
    const auto size = static_cast<Vertex>(scale * (*ratio)[cell]);
    const Vertex base = first.emplace_back(made.graph.vertex_count);
    made.cell_sizes.push_back(size);
    made.graph.vertex_count += size;
    for (Vertex i = 0; i < size; ++i) {
      for (Vertex step = 1; 2 * step <= inner_degrees_[cell]; ++step)
        made.graph.edges.push_back({base + i, base + (i + step) % size});
      if (inner_degrees_[cell] % 2 != 0 && 2 * i < size)
        made.graph.edges.push_back({base + i, base + i + size / 2});
    }
  }
  for (const auto [from, to, out, back] : links_) {
    for (Vertex i = 0; i < made.cell_sizes[from] * out; ++i) {
      made.graph.edges.push_back({first[from] + i / out, first[to] + i % made.cell_sizes[to]});
    }
  }
  return made;
}

}  // namespace gallai::lab
