// A maximum matching with the outcome of every start of geography, and the block triangular form.

#include <algorithm>
#include <map>
#include <memory>

#include <fmt/format.h>

#include <gallai/bench/topic.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/solver/geography/outcomes.hpp>
#include <gallai/solver/structure/parts.hpp>
#include <gallai/system/scratch_folder.hpp>

namespace gallai::bench {
namespace {

/// From plain adjacency arrays: finding the sides, and all else, is timed.
Solve prepare_own_matching(const RawGraph& raw) {
  return [graph = std::make_shared<const Graph>(raw.vertex_count, raw.edges)](bool checked) {
    const solver::Decomposition found = solver::decompose(*graph);
    const Outcomes outcomes = solver::geography_outcomes(found);
    return checked ? to_letters(outcomes) + std::to_string(found.matching_size) : "";
  };
}

[[maybe_unused]] Code matching_peer(const char* name, bool needs_sides,
                                    Classify (*prepare)(const PeerGraph&)) {
  return {name, [=](const RawGraph& graph) -> Solve {
            if (needs_sides && !graph.left_count()) return nullptr;
            return [classify = prepare(peer_graph(graph))](bool checked) {
              const Classified found = classify();
              return checked ? found.outcomes + std::to_string(found.matching_size) : "";
            };
          }};
}

/// A whole `solve geography` of a file.
Code build_code(const char* name, const std::string& program) {
  return {name, [program](const RawGraph& graph) -> Solve {
            const auto folder = std::make_shared<ScratchFolder>();
            const std::string file =
                graph.left_count()
                    ? folder->add("graph.in", graph_text(graph, GraphFormat::contest))
                    : folder->add("graph.col", graph_text(graph, GraphFormat::dimacs));
            return [program, folder, file](bool) {
              return output_of({program, "solve", "geography", file, "--jobs", "1"});
            };
          }};
}

std::vector<Code> matching_codes(const Sizes& sizes) {
  if (!sizes.other_build.empty()) {
    return {build_code("gallai", gallai_program()), build_code("other build", sizes.other_build)};
  }
  std::vector<Code> codes{{"gallai", prepare_own_matching}};
#ifdef GALLAI_HAS_IGRAPH
  codes.push_back(matching_peer("igraph", true, prepare_igraph));
#endif
#ifdef GALLAI_HAS_SUITESPARSE
  codes.push_back(matching_peer("btf_maxtrans", true, prepare_btf));
  codes.push_back(matching_peer("cs_maxtrans", true, prepare_csparse));
#endif
#ifdef GALLAI_HAS_LEMON
  codes.push_back(matching_peer("LEMON", false, prepare_lemon));
#endif
#ifdef GALLAI_HAS_BOOST
  codes.push_back(matching_peer("Boost", false, prepare_boost));
#endif
  return codes;
}

/// A triangular order is not unique, so blocks are compared under the numbers of their first sight.
std::string blocks_text(std::vector<int> block_of) {
  std::map<int, int> numbers;
  for (int& block : block_of) {
    block = numbers.try_emplace(block, static_cast<int>(numbers.size())).first->second;
  }
  return fmt::to_string(fmt::join(block_of, " "));
}

Solve prepare_own_blocks(const RawGraph& raw) {
  if (!raw.left_count()) return nullptr;
  return [graph = std::make_shared<const Graph>(raw.vertex_count, raw.edges),
          rows = *raw.left_count()](bool checked) -> std::string {
    std::vector<Side> sides(graph->vertex_count(), Side::right);
    std::fill_n(sides.begin(), rows, Side::left);
    const BlockForm form = solver::block_form(*graph, sides, solver::decompose(*graph));
    if (!checked) return "";
    std::vector<int> block_of(sides.size(), 0);
    int number = 1;
    for (const std::vector<Vertex>& block : form.blocks()) {
      for (const Vertex v : block) block_of[v] = number;
      ++number;
    }
    for (const Vertex v : form.hall_violator()) block_of[v] = number;
    for (const Vertex v : form.hall_neighbours()) block_of[v] = number;
    return blocks_text(block_of);
  };
}

std::vector<Code> block_codes() {
  std::vector<Code> codes{{"gallai", prepare_own_blocks}};
#ifdef GALLAI_HAS_SUITESPARSE
  for (const int seed : {1, 0}) {
    const auto prepare = [seed](const RawGraph& graph) -> Solve {
      if (!graph.left_count()) return nullptr;
      return [find = prepare_dmperm(peer_graph(graph), seed)](bool checked) {
        return blocks_text(find(checked));
      };
    };
    codes.push_back({seed == 0 ? "cs_dmperm" : "cs_dmperm, random order", prepare});
  }
#endif
  return codes;
}

/// A bipartite graph declares its sides, which some peers need.
std::vector<Race> between(const std::vector<Code>& codes, std::vector<Race> races, bool shuffled) {
  for (Race& race : races) {
    race.codes = codes;
    race.graph = [make = race.graph, shuffled] {
      RawGraph graph = make();
      generators::declare_sides(graph);
      Random random(mix(1, 1));
      if (shuffled) generators::shuffle(graph, random);
      return graph;
    };
  }
  return races;
}

}  // namespace

std::vector<Topic> matching_topics(const Sizes& sizes) {
  const std::vector<Code> codes = matching_codes(sizes);
  const std::vector<Race> files = graph_files(sizes.graphs);
  const bool shuffled = !sizes.natural;
  return {
      {"real", "Matching, real graphs", between(codes, files, /*shuffled=*/false)},
      {"families", "Matching, generated graphs",
       between(codes, classic_families(sizes.edges), shuffled)},
      {"hard", "Matching, hard families", between(codes, hard_families(sizes.edges), shuffled)},
      {"contest", "Matching, contest sizes", between(codes, contest_graphs(), shuffled)},
      {"blocks", "Block triangular form", between(block_codes(), files, /*shuffled=*/false)},
  };
}

}  // namespace gallai::bench
