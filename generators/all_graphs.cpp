#include <gallai/generators/all_graphs.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include <gallai/generators/classic.hpp>

namespace gallai::generators {
namespace {

constexpr std::uint64_t most_parts = 65536;

/// Up to this size there are too few graphs to share out, so directg cuts up their orientations.
constexpr Vertex most_vertices_cut_by_directg = 7;

/// By the class's name, the counts from one vertex on.
const std::map<std::string, std::vector<std::uint64_t>>& known_counts() {
  static const std::map<std::string, std::vector<std::uint64_t>> counts{
      {"all",  // OEIS A000088
       {1, 2, 4, 11, 34, 156, 1044, 12346, 274668, 12005168, 1018997864, 165091172592}},
      {"connected",  // A001349
       {1, 1, 2, 6, 21, 112, 853, 11117, 261080, 11716571, 1006700565, 164059830476}},
      {"biconnected", {0, 0, 1, 3, 10, 56, 468, 7123, 194066, 9743542}},  // A002218, without K2
      {"bipartite",                                                       // A033995
       {1, 2, 3, 7, 13, 35, 88, 303, 1119, 5479, 32303, 251135, 2527712, 33985853, 611846940}},
      {"connected-bipartite",  // A005142
       {1, 1, 1, 3, 5, 17, 44, 182, 730, 4032, 25598, 212780, 2241730, 31193324, 575252112}},
      {"tree",  // A000055
       {1,   1,   1,    2,    3,    6,     11,    23,     47,     106,
        235, 551, 1301, 3159, 7741, 19320, 48629, 123867, 317955, 823065}},
      {"connected,regular", {1, 1, 1, 2, 2, 5, 4, 17, 22, 167, 539, 18979}},  // A005177
      {"connected,cubic",                                                     // A002851
       {0, 0, 0, 1, 0, 2, 0, 5, 0, 19, 0, 85, 0, 509, 0, 4060, 0, 41301, 0, 510489}},
      {"connected,triangle-free",  // A024607
       {1, 1, 1, 3, 6, 19, 59, 267, 1380, 9832, 90842, 1144061}},
      {"connected,claw-free",  // A022562
       {1, 1, 2, 5, 14, 50, 191, 881, 4494, 26389, 184749, 1728404}},
      {"connected,planar", {1, 1, 2, 6, 20, 99, 646, 5974, 71885, 1052805}},  // A003094
      {"digraph", {1, 3, 16, 218, 9608, 1540944}},                            // A000273
      {"tournament", {1, 1, 2, 4, 12, 56, 456, 6880, 191536, 9733056}},       // A000568
  };
  return counts;
}

/// One part serves up to some size, and each further vertex doubles the parts so many times.
struct Growth {
  Vertex one_part;
  unsigned doublings;
};

Growth growth_of(const GraphClass& wanted) {
  const bool sparse = wanted.bipartite || wanted.triangle_free;
  if (wanted.tournament) return {8, wanted.regular ? 1U : 3U};
  if (wanted.digraph && wanted.tree) return {9, 1};
  if (wanted.digraph) return sparse || wanted.cubic ? Growth{6, 2} : Growth{5, 5};
  if (wanted.cubic || wanted.tree || (sparse && wanted.claw_free)) return {14, 1};
  if (wanted.max_degree && wanted.max_degree <= 3U) return {12, 1};
  if (wanted.regular) return sparse || wanted.planar ? Growth{13, 2} : Growth{11, 3};
  return sparse || wanted.claw_free ? Growth{9, 2} : Growth{8, 3};
}

/// The flags for those properties that geng knows.
std::vector<std::string> geng_flags(const GraphClass& wanted) {
  std::vector<std::string> flags;
  if (wanted.connected) flags.emplace_back(wanted.biconnected ? "-C" : "-c");
  if (wanted.bipartite) flags.emplace_back("-b");
  if (wanted.tree) flags.emplace_back("-f");  // Spares it the graphs with a 4-cycle.
  if (wanted.triangle_free && !wanted.bipartite) flags.emplace_back("-t");
  if (wanted.claw_free) flags.emplace_back("-F");
  return flags;
}

/// The arguments that make geng prune all else, for each of the runs that a size needs.
std::vector<std::vector<std::string>> geng_runs(const GraphClass& wanted, Vertex n) {
  if (!wanted.allows_degree(std::min(n - 1, wanted.max_degree.value_or(n))) ||
      (wanted.biconnected && n < 3))
    return {};
  std::vector<std::string> flags = geng_flags(wanted);
  flags.push_back(std::to_string(n));

  const std::uint64_t least_edges = wanted.connected ? n - 1 : 0;
  std::uint64_t most_edges = pair_count(n);
  if (wanted.planar && n >= 3) most_edges = 3 * n - 6;
  if (wanted.tree) most_edges = n - 1;
  if (most_edges < pair_count(n) || wanted.tree) {
    flags.push_back(fmt::format("{}:{}", least_edges, most_edges));
  }
  if (!wanted.cubic && (!wanted.regular || wanted.digraph)) {
    if (wanted.min_degree) flags.insert(flags.begin(), fmt::format("-d{}", *wanted.min_degree));
    if (wanted.max_degree.value_or(n) < n)
      flags.insert(flags.begin(), fmt::format("-D{}", *wanted.max_degree));
    return {flags};
  }

  std::vector<std::vector<std::string>> runs;
  for (Vertex degree = 0; degree < n; ++degree) {
    const Vertex ends = n * degree;
    if (ends % 2 != 0 || ends / 2 < least_edges || ends / 2 > most_edges) continue;
    if ((wanted.cubic && degree != 3) || !wanted.allows_degree(degree)) continue;
    runs.push_back(flags);
    runs.back().insert(runs.back().begin(), fmt::format("-d{0}D{0}", degree));
  }
  return runs;
}

using Listing = std::function<void(const LineSink&)>;

/// The lines that a program makes of a listing's, which it gets some thousands at a time.
Listing piped(Listing listing, NautyCall call, Budget& budget) {
  return [listing = std::move(listing), call = std::move(call), &budget](const LineSink& take) {
    constexpr std::size_t bytes_at_a_time = std::size_t{1} << 16U;
    std::string input;
    const auto pass_on = [&] { run_nauty(call, std::exchange(input, {}), budget, take); };
    listing([&](std::string_view line) {
      input.append(line) += '\n';
      if (input.size() >= bytes_at_a_time) pass_on();
    });
    if (!input.empty()) pass_on();
  };
}

/// Whether all in-degrees and out-degrees in a line of digraph6 are equal.
bool spells_regular_digraph(std::string_view line, Vertex n) {
  std::array<Vertex, 2 * max_listed_vertices> degrees{};
  for (Vertex place = 0; place < n * n; ++place) {
    const Vertex arc = (static_cast<Vertex>(line[2 + place / 6]) - 63) >> (5 - place % 6) & 1U;
    degrees[place / n] += arc;
    degrees[n + place % n] += arc;
  }
  return std::count(degrees.begin(), degrees.begin() + 2 * n, degrees[0]) == 2 * n;
}

void for_each_tournament(GraphClass wanted, Vertex n, const std::string& share, Budget& budget,
                         const LineSink& take) {
  const bool regular = std::exchange(wanted.regular, false);
  wanted.tournament = wanted.digraph = false;
  if (!wanted.contains(complete(n)) || (regular && n % 2 == 0)) return;
  std::vector<std::string> words{"-z", std::to_string(n), share};
  if (regular) words.insert(words.begin(), fmt::format("-d{0}D{0}", n / 2));
  run_nauty({"gentourng", words, n, true}, {}, budget, take);
}

}  // namespace

std::optional<std::uint64_t> graph_count(GraphClass graph_class, Vertex vertices) {
  if (graph_class.min_degree || graph_class.max_degree) return std::nullopt;
  const auto known = known_counts().find(graph_class.name());
  if (known == known_counts().end() || vertices == 0 || vertices > known->second.size()) {
    return std::nullopt;
  }
  return known->second[vertices - 1];
}

std::uint64_t part_count(GraphClass graph_class, Vertex vertices) {
  if (!graph_class.is_basic()) {
    const auto [one_part, doublings] = growth_of(graph_class);
    const unsigned exponent = doublings * (std::max(vertices, one_part) - one_part);
    return std::min(most_parts, std::uint64_t{1} << std::min(exponent, 63U));
  }
  // geng repeats its first levels for every part, so parts grow both in number and in size.
  const std::optional<std::uint64_t> count = graph_count(graph_class, vertices);
  return count ? 1 + static_cast<std::uint64_t>(std::sqrt(static_cast<double>(*count))) / 32
               : most_parts;
}

void for_each_graph(GraphClass graph_class, Vertex vertices, std::uint64_t part, Budget& budget,
                    const LineSink& take) {
  const std::string share = fmt::format("{}/{}", part, part_count(graph_class, vertices));
  if (graph_class.tournament)
    return for_each_tournament(graph_class, vertices, share, budget, take);

  const bool directg_cuts = graph_class.digraph && vertices <= most_vertices_cut_by_directg;
  Listing listing = [&](const LineSink& sink) {
    for (std::vector<std::string>& words : geng_runs(graph_class, vertices)) {
      if (!directg_cuts) words.push_back(share);
      run_nauty({"geng", words, vertices}, {}, budget, sink);
    }
  };
  if (graph_class.planar) listing = piped(listing, {"planarg", {}, vertices}, budget);
  if (graph_class.digraph) {
    listing = piped(listing, {"directg", {"-s" + (directg_cuts ? share : "0/1")}, vertices, true},
                    budget);
  }
  if (!graph_class.digraph || !graph_class.regular) return listing(take);
  listing([&](std::string_view line) {
    if (spells_regular_digraph(line, vertices)) take(line);
  });
}

}  // namespace gallai::generators
