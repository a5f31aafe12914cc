// Contest entries that read "n m" and the edges. The first argument names the problem, and a second
// plants a bug.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace {

std::size_t n = 0;
std::vector<std::vector<std::size_t>> neighbours;
std::vector<std::array<std::int64_t, 3>> edges;  // The weight comes first.
std::vector<std::size_t> mate;
std::vector<std::size_t> seen;
std::mt19937 random_bits(1);

void read(bool weighted) {
  std::size_t m = 0;
  std::cin >> n >> m;
  neighbours.resize(n + 1);
  seen = mate = std::vector<std::size_t>(n + 1);
  for (std::size_t u = 0, v = 0; edges.size() < m && std::cin >> u >> v;) {
    edges.push_back({0, static_cast<std::int64_t>(u), static_cast<std::int64_t>(v)});
    if (weighted) std::cin >> edges.back()[0];
    neighbours.at(u).push_back(v);
    neighbours.at(v).push_back(u);
  }
}

std::size_t reached_from(std::size_t u) {
  std::array<volatile char, 100> frame{};
  seen[u] = 1;
  std::size_t count = 1;
  for (const std::size_t v : neighbours[u]) count += seen[v] == 0 ? reached_from(v) : 0;
  return count + static_cast<std::size_t>(frame[0]);
}

/// The weight of a minimum spanning tree, by Kruskal's method; or nonsense if there is none.
std::int64_t spanning_weight(bool overflows) {
  std::ranges::sort(edges);
  std::vector<std::int64_t> part(n + 1);
  std::iota(part.begin(), part.end(), 0);
  std::int64_t sum = 0;
  for (const auto [weight, u, v] : edges) {
    const std::int64_t from = part[static_cast<std::size_t>(u)];
    const std::int64_t to = part[static_cast<std::size_t>(v)];
    if (from != to) sum += weight;
    std::ranges::replace(part, from, to);
  }
  if (reached_from(1) < n) return overflows ? -1 : -2;
  return overflows ? static_cast<std::int32_t>(sum) : sum;
}

/// A search that knows no blossoms, and tries its luck in a random order.
bool augment(std::size_t u, std::size_t search) {
  seen[u] = search;
  std::ranges::shuffle(neighbours[u], random_bits);
  for (const std::size_t v : neighbours[u]) {
    const std::size_t w = mate[v];
    if (w != 0 && seen[w] == search) continue;
    mate[w] = 0;
    mate[u] = v;
    mate[v] = u;
    if (w == 0 || augment(w, search)) return true;
    mate[u] = 0;
    mate[v] = w;
    mate[w] = v;
  }
  return false;
}

std::size_t lucky_matching() {
  constexpr std::size_t rounds = 20;
  std::size_t size = 0;
  for (std::size_t search = 1; search <= rounds * n; ++search) {
    const std::size_t root = 1 + search % n;
    if (mate[root] == 0 && augment(root, search)) ++size;
  }
  return size;
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const std::string problem = argv[1];
  read(problem == "spanning-tree" || problem == "is-connected");
  if (problem == "is-connected") return reached_from(1) == n ? 42 : 43;
  if (problem == "spanning-tree") std::cout << spanning_weight(argc > 2);
  if (problem == "reached") std::cout << reached_from(1);
  if (problem == "matching") std::cout << lucky_matching();
}
