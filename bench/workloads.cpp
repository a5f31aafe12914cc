#include <algorithm>
#include <cmath>
#include <filesystem>
#include <utility>

#include <gallai/bench/topic.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph_io.hpp>

namespace gallai::bench {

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
    all.push_back({printable(file.filename().string()), [file] {
                     const RawGraph read = read_graph(file.string());
                     const Graph graph(read.vertex_count, read.edges);
                     RawGraph simple{.vertex_count = read.vertex_count,
                                     .edges = graph.edge_count() == read.edges.size()
                                                  ? read.edges
                                                  : graph.edges()};
                     if (const auto left = read.left_count()) simple.names = SideNames{*left};
                     return simple;
                   }});
  }
  return all;
}

}  // namespace gallai::bench
