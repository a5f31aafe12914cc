// A maximum matching with the outcome of every start of geography, and the block triangular form.

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include <gallai/bench/topic.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/generators/building.hpp>
#include <gallai/solver/geography/outcomes.hpp>
#include <gallai/solver/structure/parts.hpp>

namespace gallai::bench {
namespace {

/// From plain adjacency arrays: finding the sides, and all else, is timed.
std::string own_matching(const Instance& instance, bool checked) {
  const solver::Decomposition found = solver::decompose(instance.graph());
  const Outcomes outcomes = solver::geography_outcomes(found);
  return checked ? classified(to_letters(outcomes), found.matching_size, checked) : "";
}

[[maybe_unused]] Code matching_peer(const char* name, bool needs_sides,
                                    Solve (*prepare)(const PeerGraph&)) {
  return {name, [=](const RawGraph& graph) {
            return needs_sides && !graph.left_count() ? nullptr : prepare(peer_graph(graph));
          }};
}

/// A whole `solve geography` of a file.
Code build_code(const char* name, const std::string& program) {
  const auto solve = [program](const std::string& file, bool /*checked*/) {
    return output_of({program, "solve", "geography", file, "--jobs", "1"});
  };
  return {name, [solve](const RawGraph& graph) {
            return graph.left_count()
                       ? on_file("graph.in", graph_text(graph, GraphFormat::contest), solve)
                       : on_file("graph.col", graph_text(graph, GraphFormat::dimacs), solve);
          }};
}

std::vector<Code> matching_codes(const Sizes& sizes) {
  if (!sizes.other_build.empty()) {
    return {build_code("gallai", gallai_program()), build_code("other build", sizes.other_build)};
  }
  std::vector<Code> codes{on_instance("gallai", own_matching)};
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

/// Families of `gallai generate`, each with about so many edges. These races have no codes yet.
std::vector<Race> classic_families(double edges) {
  const auto per = [edges](double share) { return std::ceil(edges / share); };
  const auto root = [edges](double factor) { return std::ceil(std::sqrt(edges * factor)); };
  const auto sides = [edges](double side) {
    return generators::Settings{{"left", side}, {"right", side}, {"edges", edges}};
  };
  const auto holed = [](double side) {
    return generators::Settings{{"rows", side}, {"columns", side}, {"holes", 0.05}};
  };
  return {
      {"dense", generated("bipartite", sides(root(4)))},
      {"block-triangular", generated("block-triangular", {{"side", root(4)}})},
      {"sparse-2.7", generated("bipartite", sides(per(2.7)))},
      {"sparse-3", generated("bipartite", sides(per(3)))},
      {"sparse-5", generated("bipartite", sides(per(5)))},
      {"bipartite-rmat", generated("bipartite-rmat", {{"side", per(8)}, {"edges", edges}})},
      {"grid", generated("grid", holed(root(1 / 1.8)))},
      {"hi-lo", generated("hi-lo", {{"groups", 32}, {"size", per(32 * 9.8)}})},
      {"rope", generated("rope", {{"blocks", per(36)}})},
      {"few-g", generated("few-g", {{"side", per(5)}})},
      {"many-g", generated("many-g", {{"side", per(5)}})},
      {"zipf", generated("zipf", {{"side", per(6)}, {"edges", per(0.75)}})},
      {"path", generated("path", {{"vertices", edges + 1}})},
      {"ladder", generated("ladder", {{"rungs", per(3)}})},
      {"kuhn-worst", generated("kuhn-worst", {{"side", root(2)}})},
      {"hopcroft-karp-worst", generated("hopcroft-karp-worst", {{"paths", root(1)}})},
      {"karp-sipser-worst", generated("karp-sipser-worst", {{"half", root(1)}})},
      {"general-3", generated("general", {{"vertices", per(1.5)}, {"edges", edges}})},
      {"general-5", generated("general", {{"vertices", per(2.5)}, {"edges", edges}})},
      {"cubic", generated("cubic", {{"vertices", 2 * per(3)}})},
      {"rmat", generated("rmat", {{"vertices", per(8)}, {"edges", edges}})},
      {"nested-blossoms", generated("nested-blossoms", {{"vertices", 2 * per(3) + 1}})},
      {"triangle-chain", generated("triangle-chain", {{"triangles", per(4)}})},
      {"mesh", generated("mesh", holed(root(1 / 2.7)))},
  };
}

std::vector<Race> hard_families(double edges) {
  const auto per = [edges](double share) { return std::ceil(edges / share); };
  const auto root = [edges](double factor) { return std::ceil(std::sqrt(edges * factor)); };
  std::vector<Race> all;
  const auto add_hard = [&](const std::string& name, const char* family,
                            const generators::Settings& settings) {
    all.push_back({name, generated(family, settings)});
  };
  const auto add_with_odd_cycles = [&](const std::string& name, const char* family,
                                       const generators::Settings& settings) {
    add_hard(name, family, settings);
    for (const auto& [kind, count] :
         {std::pair("triangles", 1), std::pair("attached", 1), std::pair("odd-edges", 1000)}) {
      generators::Settings spoilt = settings;
      spoilt[kind] = count;
      add_hard(name + "+" + kind, family, spoilt);
    }
  };
  add_hard("arrow", "arrow", {{"blocks", per(14)}});
  add_hard("arrow-square", "arrow-square", {{"blocks", per(16)}, {"border", 12}});
  add_hard("barbell", "barbell", {{"block", root(0.5)}});
  add_hard("barbell+triangles", "barbell", {{"block", root(0.5)}, {"triangles", 1}});
  add_with_odd_cycles("barbell-tail", "barbell",
                      {{"block", root(0.275)}, {"pairs", 8}, {"tail", per(18)}});
  add_with_odd_cycles("chords", "chords", {{"side", per(3)}, {"reach", root(1.0 / 3)}});
  add_with_odd_cycles("block-chain", "block-chain", {{"blocks", per(8)}});
  add_with_odd_cycles("random-band", "band",
                      {{"side", per(8)}, {"below", 40}, {"above", 40}, {"probability", 0.1}});
  add_hard("chords+many-attached", "chords",
           {{"side", per(3)}, {"reach", root(1.0 / 3)}, {"attached", per(1000)}});
  add_hard("chords+blow-up", "chords",
           {{"side", per(6)}, {"reach", root(1.0 / 6)}, {"blow-up", 3}});
  add_hard("block-chain+blow-up", "block-chain", {{"blocks", per(18)}, {"blow-up", 5}});
  add_hard("cube+blow-up", "cube",
           {{"length", 2 * std::ceil(std::cbrt(edges / 36))}, {"blow-up", 3}});
  add_hard("band", "band", {{"side", per(5)}});
  add_hard("hessenberg", "band", {{"side", root(2)}, {"below", root(2)}, {"above", 1}});
  add_hard("cube", "cube", {{"length", 2 * std::ceil(std::cbrt(edges / 24))}});
  add_hard("board+triangles", "cube",
           {{"length", 2 * root(0.125)}, {"layers", 1}, {"triangles", 1}});
  add_hard("even-cycle", "cycle", {{"vertices", 2 * per(2) + 2}});
  add_hard("odd-cycle", "cycle", {{"vertices", 2 * per(2) + 1}});
  add_hard("star", "star", {{"vertices", edges + 1}});
  add_hard("smalls", "smalls", {{"pieces", per(8)}});
  add_hard("wide", "wide", {{"rows", root(0.25)}, {"columns", per(7)}, {"entries", 7}});
  add_hard("surplus", "wide", {{"rows", per(6)}, {"columns", per(3)}, {"entries", 3}});
  add_hard("bipartite-geometric", "bipartite-geometric", {{"vertices", per(4)}, {"degree", 8}});
  add_hard("geometric", "geometric", {{"vertices", per(3)}, {"degree", 6}});
  return all;
}

/// Random bipartite graphs of up to 1,000 vertices and 50,000 edges.
std::vector<Race> contest_graphs() {
  std::vector<Race> all;
  for (const auto& [side, edges] : {std::pair(125U, 3125U),
                                    {250, 12'500},
                                    {500, 1500},
                                    {500, 5000},
                                    {500, 15'000},
                                    {500, 50'000}}) {
    all.push_back({counted(2 * std::uint64_t{side}, "vertex", "vertices"),
                   generated("bipartite", {{"left", side}, {"right", side}, {"edges", edges}})});
  }
  return all;
}

RawGraph read_simple_graph(const std::string& path) {
  const RawGraph read = read_graph(path);
  const Graph graph(read.vertex_count, read.edges);
  RawGraph simple{read.vertex_count,
                  graph.edge_count() == read.edges.size() ? read.edges : graph.edges()};
  if (const auto left = read.left_count()) simple.names = SideNames{*left};
  return simple;
}

/// The graphs of files, and of folders but for their index, such as graphs.tsv.
std::vector<Race> graph_files(const std::vector<std::string>& paths) {
  std::vector<std::filesystem::path> files;
  for (const std::string& path : paths) {
    if (!std::filesystem::is_directory(path)) {
      files.emplace_back(path);
      continue;
    }
    for (const auto& entry : std::filesystem::directory_iterator(path)) {
      if (entry.is_regular_file() && entry.path().stem() != "graphs") files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  std::vector<Race> all;
  all.reserve(files.size());
  for (const std::filesystem::path& file : files) {
    all.push_back(
        {printable(file.filename().string()), [file] { return read_simple_graph(file); }});
  }
  return all;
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
