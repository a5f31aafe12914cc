#pragma once

#include <functional>
#include <string>
#include <vector>

#include <gallai/bench/peers/peers.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/laboratory/timing/runner.hpp>

/// What gallai-bench times: in each topic, races between gallai and its peers.
namespace gallai::bench {

/// Does what is timed. If it is `checked`, its time does not count, and it must give its answer.
using Solve = std::function<std::string(bool checked)>;

struct Code {
  std::string name;

  /// Builds the code's own input, or gives null if it cannot take the graph, which outlives that.
  std::function<Solve(const RawGraph&)> prepare;
};

struct Race {
  std::string name;
  std::function<RawGraph()> graph;
  std::vector<Code> codes;  ///< "gallai", and then its peers.
};

struct Topic {
  std::string name;
  std::string title;
  std::vector<Race> races;
};

/// What the command line says about the inputs.
struct Sizes {
  bool smoke = false;  ///< Tiny inputs, which only show that all runs and agrees.
  double edges = 0;    ///< Of a family's graph.
  bool natural = false;
  std::vector<std::string> graphs;
  std::string other_build;
};

[[nodiscard]] std::vector<Topic> matching_topics(const Sizes& sizes);
[[nodiscard]] Topic reading_topic(const Sizes& sizes);
[[nodiscard]] Topic cover_topic(const Sizes& sizes);
[[nodiscard]] Topic game_topic(const Sizes& sizes);
[[nodiscard]] Topic matrix_topic(const Sizes& sizes);

/// The codes of a race as subjects. A peer cannot be interrupted, and may crash, so its first run
/// is in a process of its own. It is stopped after `cap_seconds`, or once well behind another peer.
[[nodiscard]] std::vector<lab::Subject> subjects_of(const Race& race, double cap_seconds);

/// A family's graph with seed 1.
[[nodiscard]] std::function<RawGraph()> generated(const std::string& family,
                                                  const generators::Settings& settings = {});

[[nodiscard]] PeerGraph peer_graph(const RawGraph& graph);

/// The gallai program that was built with this one.
[[nodiscard]] std::string gallai_program();

/// Runs a program to its end. Throws ProgramError if it fails.
std::string output_of(const std::vector<std::string>& arguments);

/// Families of `gallai generate`, each with about so many edges. These races have no codes yet.
[[nodiscard]] std::vector<Race> classic_families(double edges);
[[nodiscard]] std::vector<Race> hard_families(double edges);

/// Random bipartite graphs of up to 1,000 vertices and 50,000 edges.
[[nodiscard]] std::vector<Race> contest_graphs();

/// The simple graphs of files, and of folders but for their index, such as graphs.tsv.
[[nodiscard]] std::vector<Race> graph_files(const std::vector<std::string>& paths);

}  // namespace gallai::bench
