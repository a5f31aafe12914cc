#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

/// The adapters of other people's codes. This header is C++17, because LEMON is.
namespace gallai::bench {

/// A simple graph. If `left` is not 0 it is bipartite, and each edge begins below `left`.
struct PeerGraph {
  int vertices = 0;
  int left = 0;
  std::vector<std::pair<int, int>> edges;
};

/// Does what is timed. If it is `checked`, its time does not count, and it must give its answer.
using Solve = std::function<std::string(bool checked)>;

/// The answer of a matching code. `outcomes` has 'N' or 'P' for each vertex.
inline std::string classified(const std::string& outcomes, std::size_t matching_size,
                              bool checked) {
  return checked ? outcomes + std::to_string(matching_size) : "";
}

/// These build their graphs. What is timed is a maximum matching, with the outcomes.
Solve prepare_lemon(const PeerGraph& input);
Solve prepare_boost(const PeerGraph& input);
Solve prepare_igraph(const PeerGraph& input);
Solve prepare_btf(const PeerGraph& input);
Solve prepare_csparse(const PeerGraph& input);

/// Builds the complement. What it returns is timed: the search for a maximum clique, or for `all`.
/// That gives the size of a minimum cover, and how many were visited; 0 if one was asked for.
std::function<std::pair<int, std::int64_t>()> prepare_cliquer(const PeerGraph& input, bool all);

/// CSparse's `cs_dmperm` with the left side for rows. A `seed` other than 0 makes it try the
/// columns in random order. If it is checked, it gives the block of each row and then of each
/// column. The horizontal and the vertical part count as one block each.
std::function<std::vector<int>(bool checked)> prepare_dmperm(const PeerGraph& input, int seed);

/// Plain adjacency arrays, for the peers that only match bipartite graphs and do not classify.
struct AlternatingSearch {
  explicit AlternatingSearch(const PeerGraph& input)
      : offsets(input.vertices + 1), targets(2 * input.edges.size()) {
    for (const auto& [u, v] : input.edges) {
      ++offsets[u];
      ++offsets[v];
    }
    for (int v = 0; v < input.vertices; ++v) offsets[v + 1] += offsets[v];
    for (auto edge = input.edges.rbegin(); edge != input.edges.rend(); ++edge) {
      targets[--offsets[edge->first]] = edge->second;
      targets[--offsets[edge->second]] = edge->first;
    }
  }

  /// The losing starts are those at an even alternating distance from an exposed vertex. `mate` is
  /// a maximum matching, with -1 for exposed.
  [[nodiscard]] std::string classify(const std::vector<int>& mate, bool checked) const {
    std::string outcomes(mate.size(), 'N');
    std::vector<int> losing;
    for (int v = 0; v < static_cast<int>(mate.size()); ++v) {
      if (mate[v] >= 0) continue;
      losing.push_back(v);
      outcomes[v] = 'P';
    }
    const std::size_t matching_size = (mate.size() - losing.size()) / 2;
    for (std::size_t head = 0; head < losing.size(); ++head) {
      for (int at = offsets[losing[head]]; at < offsets[losing[head] + 1]; ++at) {
        const int next = mate[targets[at]];
        if (std::exchange(outcomes[next], 'P') == 'N') losing.push_back(next);
      }
    }
    return classified(outcomes, matching_size, checked);
  }

  std::vector<int> offsets;
  std::vector<int> targets;
};

}  // namespace gallai::bench
