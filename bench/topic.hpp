#pragma once

#include <functional>
#include <string>
#include <vector>

#include <gallai/bench/peers/peers.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/generators/family.hpp>
#include <gallai/laboratory/timing/runner.hpp>

/// What gallai-bench times: in each topic, races between gallai and its peers.
namespace gallai::bench {

struct Code {
  std::string name;

  /// Builds the code's own input, or gives null if it cannot take the graph, which outlives that.
  std::function<Solve(const RawGraph&)> prepare;
};

/// A code that works on the built graph.
[[nodiscard]] Code on_instance(
    const std::string& name,
    const std::function<std::string(const Instance&, bool checked)>& solve);

/// A code that is given the path of a file with this name and text.
[[nodiscard]] Solve on_file(
    const std::string& name, const std::string& text,
    const std::function<std::string(const std::string& path, bool checked)>& solve);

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

}  // namespace gallai::bench
