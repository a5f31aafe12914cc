#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/raw_graph.hpp>
#include <gallai/laboratory/results/scaling.hpp>
#include <gallai/laboratory/stress/task.hpp>

/// The one runner of timings: subjects by workloads.
namespace gallai::lab {

/// What one run came to.
struct Lap {
  double seconds = 0;
  std::optional<double> peak_mib;
  std::optional<std::string> answer;  ///< All subjects that give one must give the same.
  std::optional<Fault> fault;
  bool gave_up = false;  ///< It ends the series, and is no fault.
};

/// Runs on one graph. The first run is `checked`: its answer counts, and its time does not.
using Job = std::function<Lap(bool checked, Budget&)>;

/// What is timed: a method, a peer or a program.
struct Subject {
  enum class Kind : std::uint8_t {
    method,
    exponential,  ///< A method whose series ends once a run is no longer quick.
    process,      ///< Its time includes its start, and the reading of the graph.
    model,        ///< It is only asked for its answer.
  };

  std::string name;
  Kind kind = Kind::method;

  /// Does what is not timed, such as building the adjacency arrays. Gives no job for a graph that
  /// is outside the subject's scope. The graph outlives the job.
  std::function<Job(const RawGraph&, Budget&)> prepare;
};

/// Graphs of one family in ascending size, each made when its turn comes, if it can be.
struct Workload {
  std::string family;
  std::vector<std::function<std::optional<RawGraph>(Budget&)>> graphs;
  TimeSeries::Growth sweep = TimeSeries::Growth::vertices;
};

/// A time is the median of five rounds, or of three where one run fills `least_seconds`. In a round
/// Google Benchmark chooses how often to run, and the mean counts. The subjects take turns round by
/// round, so that a slow spell of the machine falls on all of them.
class Runner {
 public:
  /// `least_seconds` is for the runs of one subject on one graph together.
  Runner(double least_seconds, Limits limits);

  /// A series for each subject, which may have no point. A limit on one run ends its series; a
  /// wrong answer or a spent budget ends all timing.
  [[nodiscard]] std::vector<TimeSeries> time(std::span<const Subject> subjects,
                                             const Workload& workload);

  /// The first wrong answer, or else the first limit that a program exceeded.
  [[nodiscard]] const std::optional<Scaling::Failure>& failure() const { return failure_; }
  [[nodiscard]] bool found_wrong() const { return found_wrong_; }
  [[nodiscard]] Budget& budget() { return budget_; }

 private:
  struct Entrant;

  [[nodiscard]] bool is_over() { return found_wrong_ || budget_.expired(); }
  void check(std::span<Entrant> entrants, const RawGraph& graph);
  void time_round(Entrant& entrant);
  bool went_well(Entrant& entrant, const Lap& lap);

  double least_seconds_;
  Budget budget_;
  std::optional<Scaling::Failure> failure_;
  bool found_wrong_ = false;
  std::uint64_t graphs_ = 0;
  GraphSize size_;  ///< Of the graph at hand.
};

}  // namespace gallai::lab
