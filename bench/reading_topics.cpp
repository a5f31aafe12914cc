// Reading a file and building its graph, against a scanf loop that only parses it.

#include <array>
#include <cstdio>
#include <memory>

#include <fmt/core.h>

#include <gallai/bench/topic.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/system/scratch_folder.hpp>

namespace gallai::bench {
namespace {

struct ScannedFormat {
  GraphFormat format;
  const char* header;  ///< scanf's pattern, which stores the number of edges.
  const char* edge;
};

constexpr std::array<ScannedFormat, 3> scanned_formats{{
    {GraphFormat::contest, "%*u %*u %u", "%u %u"},
    {GraphFormat::dimacs, "p edge %*u %u", " e %u %u"},
    {GraphFormat::mtx, "%*[^\n] %*u %*u %u", "%u %u"},
}};

/// Gives the number of edges that it read.
using EdgeReader = std::size_t (*)(const std::string& path, const ScannedFormat& scanned);

std::size_t read_by_gallai(const std::string& path, const ScannedFormat& /*scanned*/) {
  return Instance(read_graph(path)).graph().edge_count();
}

std::size_t read_by_scanf(const std::string& path, const ScannedFormat& scanned) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "r"),
                                                             std::fclose);
  unsigned promised = 0;
  if (!file || std::fscanf(file.get(), scanned.header, &promised) != 1) return 0;
  unsigned edges = 0;
  for (unsigned u = 0, v = 0; edges < promised; ++edges) {
    if (std::fscanf(file.get(), scanned.edge, &u, &v) != 2) break;
  }
  return edges;
}

Code reading_code(const char* name, EdgeReader read, const ScannedFormat& scanned) {
  return {name, [read, &scanned](const RawGraph& graph) -> Solve {
            const auto folder = std::make_shared<ScratchFolder>();
            return [read, &scanned, folder,
                    path = folder->add("graph.txt", graph_text(graph, scanned.format))](bool) {
              return std::to_string(read(path, scanned));
            };
          }};
}

}  // namespace

/// A random bipartite graph of mean degree 10, with its edges in random order.
Topic reading_topic(const Sizes& sizes) {
  const double side = sizes.smoke ? 100 : 100'000;
  const auto graph = [side] {
    return generators::generate("bipartite",
                                {{"left", side}, {"right", side}, {"edges", 10 * side}},
                                /*seed=*/1, generators::Order::shuffled);
  };
  Topic topic{"reading", "Reading files"};
  for (const ScannedFormat& scanned : scanned_formats) {
    topic.races.push_back({fmt::format("Reading {}", format_name(scanned.format)),
                           graph,
                           {reading_code("gallai", read_by_gallai, scanned),
                            reading_code("scanf", read_by_scanf, scanned)}});
  }
  return topic;
}

}  // namespace gallai::bench
