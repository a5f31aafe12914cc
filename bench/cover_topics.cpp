// Minimum covers beside cliquer, which searches the complement for cliques.

#include <memory>

#include <fmt/ranges.h>

#include <gallai/bench/topic.hpp>
#include <gallai/problems/cover.hpp>

namespace gallai::bench {
namespace {

/// cliquer gives no certificate, so gallai looks for none.
std::vector<Code> cover_codes(bool all) {
  const auto own = [all](const RawGraph& graph) -> Solve {
    return [all, instance = std::make_shared<const Instance>(graph)](bool) {
      const CoverAnswer answer = solve_cover(*instance, {.all = all, .certify = false});
      std::int64_t visited = 0;
      const auto count = [&](std::span<const Vertex>) { return ++visited > 0; };
      if (all) answer.for_each_independent_set(count);
      return fmt::to_string(std::pair(answer.cover.size(), visited));
    };
  };
  std::vector<Code> codes{{"gallai", own}};
#ifdef GALLAI_HAS_CLIQUER
  const auto peer = [all](const RawGraph& graph) -> Solve {
    return [search = prepare_cliquer(peer_graph(graph), all)](bool) {
      return fmt::to_string(search());
    };
  };
  codes.push_back({"cliquer", peer});
#endif
  return codes;
}

}  // namespace

Topic cover_topic(const Sizes& sizes) {
  const Vertex n = sizes.smoke ? 20 : 200;
  const auto random = [](Vertex vertices, const char* density, double value) {
    return generated("general", {{"vertices", vertices}, {density, value}});
  };
  const auto map = [](Vertex vertices) { return generated("delaunay", {{"vertices", vertices}}); };
  const std::vector<Code> one = cover_codes(/*all=*/false);
  const std::vector<Code> all = cover_codes(/*all=*/true);
  return {"covers",
          "Vertex covers",
          {{"One cover, density 0.3", random(n, "probability", 0.3), one},
           {"One cover, density 0.5", random(n, "probability", 0.5), one},
           {"One cover, density 0.9", random(n, "probability", 0.9), one},
           {"One cover, Delaunay", map(n), one},
           {"All covers, king's board", generated("king"), all},
           {"All covers, degree 3", random(n / 2, "degree", 3), all},
           {"All covers, Delaunay", map(n / 2), all},
           {"All covers, density 0.5", random(n, "probability", 0.5), all}}};
}

}  // namespace gallai::bench
