#include <gallai/solver/matching/search/auction.hpp>

#include <algorithm>
#include <cassert>
#include <utility>
#include <vector>

#include <gallai/solver/matching/support/walking.hpp>

namespace gallai::solver {
namespace {

/// A good's label is at most the number of matched edges between it and an unsold good.
class PushRelabel {
 public:
  PushRelabel(const Graph& graph, Auction& auction, Meter& meter)
      : graph_(graph),
        auction_(auction),
        meter_(meter),
        label_(graph.vertex_count()),
        marks_(graph.vertex_count()),
        goods_(graph.vertex_count()),
        owners_(graph.vertex_count()),
        bidders_(auction.bidders.size()),
        outbid_(auction.bidders.size()) {}

  /// A global relabelling, and then pushes for about as long as that took. They end sooner if the
  /// bidders go twice as far as any label said and few are served, for then the labels are stale.
  void run_round() {
    Array<Vertex>& waiting = auction_.bidders;
    const std::size_t before = meter_.steps();
    const std::size_t patience = 2 * std::size_t{relabel_globally()} + least_patience;
    const std::size_t until = meter_.steps() + (meter_.steps() - before);
    bidders_.clear();
    for (const Vertex v : waiting) bidders_.push(v);
    std::size_t goal = waiting.size() - waiting.size() / progress;
    for (std::size_t idle = 0; !bidders_.empty() && meter_.steps() <= until && idle < patience;) {
      for_each_piece(bidders_.all(), [this](std::span<const Vertex> piece) { bid(piece); });
      std::swap(bidders_, outbid_);
      outbid_.clear();
      const std::size_t left = bidders_.all().size();
      idle = left < goal ? 0 : idle + 1;
      if (idle == 0) goal = left - left / progress;
    }
    waiting.assign(bidders_.all().begin(), bidders_.all().end());
    auction_.drop_sold();
  }

 private:
  static constexpr Vertex unreachable = 2 * max_vertices;

  /// The pushes make progress when they serve one in so many bidders. Sweeps of a few bidders cost
  /// next to nothing beside a global relabelling, so they get `least_patience` more tries.
  static constexpr std::size_t progress = 8;
  static constexpr std::size_t least_patience = 128;

  /// What reaching a vertex costs beside its row, in arcs.
  static constexpr std::size_t steps_per_good = 4;
  static constexpr std::size_t steps_per_push = 12;

  /// The marks of a global relabelling. They are bits, so that a visit needs no branch.
  static constexpr Byte seen = 0;
  static constexpr Byte unseen_owner = 1;
  static constexpr Byte unseen_bidder = 2;

  /// Makes the labels exact, by breadth-first search from the unsold goods. It ends early once it
  /// has met every bidder, and the goods beyond then get the next label. Returns that label.
  Vertex relabel_globally() {
    std::ranges::fill(label_, unreachable);
    std::ranges::fill(marks_, unseen_owner);
    for (const Vertex v : auction_.barred) marks_[v] = seen;
    for (const Vertex v : auction_.unservable) marks_[v] = seen;
    for (const Vertex v : auction_.bidders) marks_[v] = unseen_bidder;
    goods_.clear();
    for (const Vertex good : auction_.unsold) reach(good, 0);
    meter_.count(graph_.vertex_count() / 4);

    std::size_t unmet = auction_.bidders.size();
    Vertex distance = 1;
    for (; !goods_.empty() && unmet > 0; ++distance) {
      owners_.clear();
      const std::span<const Vertex> level = goods_.take();
      const auto meet = [&](Vertex v) {
        const Byte mark = std::exchange(marks_[v], seen);
        owners_.push_if(mark == unseen_owner, v);
        unmet -= mark / unseen_bidder;
      };
      meter_.count(sweep_level(graph_, level, marks_.data(), equals(seen), meet) +
                   steps_per_good * level.size());
      for_each_piece(owners_.all(), [&](std::span<const Vertex> piece) {
        prefetch_each(piece, auction_.good_of.data());
        for (const Vertex v : piece) reach(auction_.good_of[v], distance);
      });
    }
    if (goods_.empty()) return distance;
    for (Vertex& label : label_) label = std::min(label, distance);
    for (const Vertex v : auction_.barred) label_[v] = unreachable;
    return distance;
  }

  void reach(Vertex good, Vertex distance) {
    label_[good] = distance;
    goods_.push(good);
  }

  /// Each bidder takes its good of least label, which rises to just above that of the next best. A
  /// bidder with no good in reach stays exposed for ever.
  void bid(std::span<const Vertex> piece) {
    if (piece.size() > 1) prefetch_neighbours(graph_, piece, label_.data());
    std::size_t steps = 0;
    for (const Vertex v : piece) {
      Vertex best = 0;
      Vertex least = unreachable;
      Vertex second = unreachable;
      for (const Vertex good : graph_.neighbours(v)) {
        const Vertex label = label_[good];
        best = label < least ? good : best;
        second = std::min(second, std::max(least, label));
        least = std::min(least, label);
      }
      steps += graph_.degree(v) + steps_per_push;
      if (least >= graph_.vertex_count()) {
        auction_.unservable.push_back(v);
        continue;
      }
      const Vertex loser = std::exchange(auction_.owner_of[best], v);
      auction_.good_of[v] = best;
      label_[best] = second + 1;
      if (loser == no_vertex) continue;
      assert(auction_.good_of[loser] == best);
      auction_.good_of[loser] = no_vertex;
      outbid_.push(loser);
    }
    meter_.count(steps);
  }

  const Graph& graph_;
  Auction& auction_;
  Meter& meter_;
  Array<Vertex> label_;
  Array<Byte> marks_;
  Worklist<Vertex> goods_;
  Worklist<Vertex> owners_;
  Worklist<Vertex> bidders_;
  Worklist<Vertex> outbid_;
};

/// For each good, the fewest sold goods on an alternating path from it to an unsold one.
Array<Vertex> distances_to_unsold(const Graph& graph, const Auction& auction) {
  Array<Vertex> distance(graph.vertex_count(), no_vertex);
  Array<Vertex> queue = auction.unsold;
  std::vector<bool> is_barred(graph.vertex_count());
  for (const Vertex v : auction.barred) is_barred[v] = true;
  for (const Vertex good : queue) distance[good] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Vertex good = queue[head];
    for (const Vertex rival : graph.neighbours(good)) {
      const Vertex held = auction.good_of[rival];
      if (held == no_vertex || is_barred[rival] || distance[held] != no_vertex) continue;
      distance[held] = distance[good] + 1;
      queue.push_back(held);
    }
  }
  return distance;
}

/// Looks for a path from `bidder` on which the distance falls by 1 at each good, and flips it.
/// Each good that it tries is left out for the rest of the phase.
bool descend(const Graph& graph, Auction& auction, Array<Vertex>& distance, Vertex bidder,
             Vertex nearest) {
  struct Step {
    Vertex from;
    Vertex tried;
  };
  for (std::vector<Step> path{{bidder, 0}}; !path.empty();) {
    Step& step = path.back();
    if (step.tried == graph.degree(step.from)) {
      path.pop_back();
      continue;
    }
    const Vertex good = graph.neighbours(step.from)[step.tried++];
    if (distance[good] != nearest + 1 - path.size()) continue;
    if (std::exchange(distance[good], no_vertex) != 0) {
      path.push_back({auction.owner_of[good], 0});
      continue;
    }
    for (const auto [from, tried] : path) {
      auction.good_of[from] = graph.neighbours(from)[tried - 1];
      auction.owner_of[auction.good_of[from]] = from;
    }
    return true;
  }
  return false;
}

void run_hopcroft_karp_phase(const Graph& graph, Auction& auction, Meter& meter) {
  meter.count(graph.targets().size() + graph.vertex_count());
  Array<Vertex> distance = distances_to_unsold(graph, auction);
  std::vector<Edge> with_path;  // Each bidder that has a path, and the length of its shortest.
  for (const Vertex bidder : auction.bidders) {
    Vertex nearest = no_vertex;
    for (const Vertex good : graph.neighbours(bidder)) nearest = std::min(nearest, distance[good]);
    if (nearest == no_vertex) {
      auction.unservable.push_back(bidder);
    } else {
      with_path.push_back({bidder, nearest});
    }
  }
  auction.bidders.clear();
  for (const auto [bidder, nearest] : with_path) {
    if (!descend(graph, auction, distance, bidder, nearest)) auction.bidders.push_back(bidder);
  }
  auction.drop_sold();
}

}  // namespace

void serve_all(const Graph& graph, Auction& auction, std::size_t rounds, Meter& meter) {
  if (auction.is_over()) return;
  PushRelabel search(graph, auction, meter);
  for (; rounds > 0 && !auction.is_over(); --rounds) search.run_round();
  while (!auction.is_over()) run_hopcroft_karp_phase(graph, auction, meter);
}

}  // namespace gallai::solver
