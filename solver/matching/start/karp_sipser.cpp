#include <gallai/solver/matching/start/karp_sipser.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <utility>

#include <gallai/core/parallel.hpp>
#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

/// The first stage: matches each leaf to its neighbour, until there is no leaf.
class Peeler {
 public:
  explicit Peeler(const Graph& graph)
      : graph_(graph), nodes_(graph.vertex_count()), leaves_(graph.vertex_count()) {
    const Vertex n = graph.vertex_count();
    in_shares(n, [this](Vertex first, Vertex last) { count_neighbours(first, last); });
    for (Vertex v = 0; v < n; ++v) leaves_.push_if(graph.degree(v) == 1, v);
  }

  /// Fills in the mates and the peeled pairs, and returns the degrees within the core.
  Degrees run(PartialMatching& start, Meter& meter) {
    const Vertex n = graph_.vertex_count();
    start.peeled.reserve(n / 2);
    while (!leaves_.empty()) {
      match(leaves_.take(batch), start.peeled);
      meter.count(tell_neighbours());
    }
    start.mate.resize(n);
    Degrees degrees(n);
    const std::span<const Node> nodes = nodes_;
    const std::span<Vertex> mates = start.mate;
    Byte* const counts = degrees.data();
    in_shares(n, [=](Vertex first, Vertex last) {
      for (std::size_t v = first; v < last; ++v) {
        mates[v] = nodes[v].degree < 0 ? nodes[v].sum : no_vertex;
      }
      std::ranges::transform(nodes.subspan(first, last - first), counts + first, [](Node node) {
        return static_cast<Byte>(std::clamp<std::int32_t>(node.degree, 0, many_neighbours));
      });
    });
    return degrees;
  }

 private:
  /// The number of a vertex's exposed neighbours and their XOR, so that a leaf knows its neighbour
  /// without reading its row. A matched vertex has a negative degree, and its mate for a sum.
  struct Node {
    std::int32_t degree;
    Vertex sum;
  };

  /// Leaves at a time. Each has one row to read at most, and many have none.
  static constexpr std::size_t batch = 2 * piece_size;

  /// A row's XOR is the difference of two running XORs, which spares a loop for each short row.
  void count_neighbours(Vertex v, Vertex last) {
    constexpr std::uint32_t block = 2048;  // Its XORs stay in the first cache.
    const std::span<const std::uint32_t> offsets = graph_.offsets();
    std::array<Vertex, block + 1> running;
    Vertex total = 0;
    Vertex before_row = 0;
    for (std::uint32_t first = offsets[v]; v < last; first += block) {
      const auto targets = graph_.targets().subspan(first, std::min(block, offsets[last] - first));
      running[0] = total;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < targets.size(); ++i) running[i + 1] = total ^= targets[i];
      for (; v < last && offsets[v + 1] - first <= targets.size(); ++v) {
        const Vertex degree = graph_.degree(v);
        const Vertex after_row = running[offsets[v + 1] - first];
        nodes_[v] = {static_cast<std::int32_t>(degree), before_row ^ after_row};
        before_row = after_row;
      }
    }
  }

  void match(std::span<const Vertex> leaves, Array<Edge>& peeled) {
    prefetch_each(leaves, nodes_.data());
    for (const Vertex leaf : leaves) prefetch(&nodes_[nodes_[leaf].sum]);
    for (const Vertex leaf : leaves) {
      const auto [degree, v] = nodes_[leaf];
      if (degree != 1) continue;
      const Node partner = nodes_[v];
      if (partner.degree < 0) continue;
      assert(partner.degree >= 1);
      nodes_[leaf] = {-1, v};
      nodes_[v] = {-1, leaf};
      peeled.push_back({leaf, v});
      lost_arcs_.push_if(partner.degree == 2, {v, partner.sum ^ leaf});
      gone_.push_if(partner.degree > 2, v);
    }
  }

  /// Takes the newly matched vertices out of their neighbours' counts, and says how many
  /// arcs that took.
  std::size_t tell_neighbours() {
    const auto is_matched = [](Node node) { return node.degree < 0; };
    const auto lose = [this](Vertex gone, Vertex next) {
      Node& node = nodes_[next];
      const std::int32_t degree = node.degree - 1;
      node = {degree, node.sum ^ (degree < 0 ? 0 : gone)};
      leaves_.push_if(degree == 1, next);
    };
    for (const Edge arc : lost_arcs_.all()) prefetch(&nodes_[arc.v]);
    const std::size_t arcs = for_each_arc(graph_, gone_.all(), nodes_.data(), is_matched, lose) +
                             lost_arcs_.all().size();
    for (const auto [gone, next] : lost_arcs_.all()) lose(gone, next);
    gone_.clear();
    lost_arcs_.clear();
    return arcs;
  }

  const Graph& graph_;
  Array<Node> nodes_;
  Worklist<Vertex> leaves_;
  Worklist<Vertex> gone_{batch};     ///< Matched, with neighbours that do not know it yet.
  Worklist<Edge> lost_arcs_{batch};  ///< The same, where the XOR names the only such neighbour.
};

/// The second stage: matches the core, taking first the vertices with one neighbour left and then
/// those with two. A large core is taken in batches, which costs few mistakes and little waiting.
class Guesser {
 public:
  Guesser(const Graph& graph, Degrees degrees)
      : graph_(graph),
        degrees_(std::move(degrees)),
        leaves_(graph.vertex_count()),
        links_(graph.vertex_count()),
        core_(graph.vertex_count()) {
    for (Vertex v = 0; v < graph.vertex_count(); ++v) {
      core_.push_if(degrees_[v] != 0, v);
      leaves_.push_if(degrees_[v] == 1, v);
      links_.push_if(degrees_[v] == 2, v);
    }
  }

  void run(PartialMatching& start, bool always_batch, Meter& meter) {
    constexpr std::size_t core_per_guess = 1024;  // Guesses so far apart seldom spoil one another.
    constexpr std::size_t forced_batch = 4;
    const std::size_t size = std::clamp<std::size_t>(core_.all().size() / core_per_guess,
                                                     always_batch ? forced_batch : 1, piece_size);
    while (!core_.empty() || !leaves_.empty()) {
      batch_.clear();
      gone_.clear();
      for (Worklist<Vertex>* queue : {&leaves_, &links_, &core_}) fill_batch(*queue, size);
      prefetch_rows(graph_, batch_.all());
      for (const Vertex v : batch_.all()) match(v, start.mate);
      meter.count(for_each_arc(
          graph_, gone_.all(), degrees_.data(), equals(0), [this](Vertex /*gone*/, Vertex next) {
            const Byte old = degrees_[next];
            degrees_[next] = static_cast<Byte>(old - ((old != 0) & (old != many_neighbours)));
            leaves_.push_if(old == 2, next);
            links_.push_if(old == 3, next);
          }));
    }
    for (const Vertex v : core_.all()) {
      if (start.mate[v] == no_vertex) start.roots.push_back(v);
    }
  }

 private:
  void fill_batch(Worklist<Vertex>& queue, std::size_t size) {
    while (batch_.all().size() < size && !queue.empty()) {
      for (const Vertex v : queue.take(size - batch_.all().size())) {
        batch_.push_if(degrees_[v] != 0, v);
      }
    }
  }

  /// Matches `v` to its exposed neighbour of least degree.
  void match(Vertex v, Mates& mate) {
    if (degrees_[v] == 0) return;
    std::uint64_t best = ~std::uint64_t{0};
    for (const Vertex next : graph_.neighbours(v)) {
      best = std::min(best, (std::uint64_t{degrees_[next]} - 1) << 32U | next);
    }
    const auto partner = static_cast<Vertex>(best);
    if (degrees_[partner] == 0) return;
    prefetch(&graph_.offsets()[partner]);
    gone_.push_if(degrees_[v] > 1, v);
    gone_.push_if(degrees_[partner] > 1, partner);
    degrees_[v] = degrees_[partner] = 0;
    mate[v] = partner;
    mate[partner] = v;
  }

  const Graph& graph_;
  Degrees degrees_;
  Worklist<Vertex> leaves_;
  Worklist<Vertex> links_;
  Worklist<Vertex> core_;
  Worklist<Vertex> batch_{piece_size};
  Worklist<Vertex> gone_{2 * piece_size};
};

}  // namespace

Degrees peel_leaves(const Graph& graph, PartialMatching& start, Meter& meter) {
  return Peeler(graph).run(start, meter);
}

void guess_core(const Graph& graph, Degrees degrees, PartialMatching& start, bool always_batch,
                Meter& meter) {
  Guesser(graph, std::move(degrees)).run(start, always_batch, meter);
}

}  // namespace gallai::solver
