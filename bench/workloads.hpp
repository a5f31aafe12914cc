#pragma once

#include <string>
#include <vector>

#include <gallai/bench/topic.hpp>

/// The graphs on which matchings are timed, as races that have no codes yet.
namespace gallai::bench {

/// Families of `gallai generate`, each with about so many edges.
[[nodiscard]] std::vector<Race> classic_families(double edges);
[[nodiscard]] std::vector<Race> hard_families(double edges);

/// Random bipartite graphs of up to 1,000 vertices and 50,000 edges.
[[nodiscard]] std::vector<Race> contest_graphs();

/// The simple graphs of files, and of folders but for their index, such as graphs.tsv.
[[nodiscard]] std::vector<Race> graph_files(const std::vector<std::string>& paths);

}  // namespace gallai::bench
