#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/raw_graph.hpp>

/// Runs the programs of McKay and Piperno's nauty. Everything here throws ProgramError if one is
/// missing, dies, or does not confirm the number of graphs that it wrote.
namespace gallai::generators {

using LineSink = std::function<void(std::string_view)>;

struct NautyCall {
  std::string program;  ///< Such as "geng".
  std::vector<std::string> arguments;
  Vertex vertices = 0;    ///< Of each graph that it writes.
  bool directed = false;  ///< Whether those are in digraph6, and not in graph6.
};

/// Hands `take` each line that the program writes, without its line break, in constant memory. It
/// ends early if the budget runs out.
void run_nauty(const NautyCall& call, std::string_view input, Budget& budget, const LineSink& take);

/// Whether the simple undirected graph beneath each is planar, by at most one run of planarg. If
/// the budget expires first, the answers have no meaning.
[[nodiscard]] std::vector<bool> are_planar(std::span<const RawGraph> graphs, const Budget& budget);

}  // namespace gallai::generators
