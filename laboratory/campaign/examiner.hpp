#pragma once

#include <any>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/laboratory/campaign/source.hpp>
#include <gallai/laboratory/results/tally.hpp>

namespace gallai::lab {

/// Runs the claim's test. An exception becomes the failure of the case that threw it, unless it is
/// trouble with the machine: a ProgramError, an OutputError, or a lack of memory.
void run_test(const Claim& claim, std::span<const std::any> cases, Budget& budget,
              std::span<Finding> findings);

/// The graph6 or digraph6 of a small graph, or nothing if that would spell another graph.
[[nodiscard]] std::string short_code(const RawGraph& graph);

/// Finds out which of the cases are to blame for a `failure` of their whole batch, by testing each
/// alone. If none fails so, the first gets the failure.
void assign_blame(const Finding& failure, std::span<const std::any> cases,
                  std::span<Finding> findings,
                  const std::function<void(std::span<const std::any>, std::span<Finding>)>& test);

/// One thread's part of a campaign: it screens and relabels cases, tests them in batches, and
/// tallies them.
class Examiner {
 public:
  /// It gives up once `abandoned` is set.
  Examiner(const Claim& claim, const Selection& selection, const Budget& budget,
           const std::atomic<bool>& abandoned);

  struct Outcome {
    Tally tally;
    std::string text;  ///< That of all its findings, in order.
  };

  /// What came of the unit with this index, or nothing if it was not finished. With
  /// `most_cases`, it takes only the first so many.
  [[nodiscard]] std::optional<Outcome> examine(const Unit& unit, std::uint64_t index,
                                               std::optional<std::uint64_t> most_cases = {});

  /// Where a unit puts its next case. It may hold an earlier one, whose memory can be used again.
  std::any& vacancy() { return batch_[filled_]; }

  /// Hands over that case. A listed graph's relabellings derive from the seed and from `key`.
  void submit(std::uint64_t key);

  Budget& budget() { return budget_; }

 private:
  struct Stopped {};
  struct Enough {};

  void stop_if_spent();
  void skip(const std::string& reason);
  [[nodiscard]] bool has_right_size(const RawGraph& graph);
  void screen_arrivals();
  [[nodiscard]] bool meets_hypothesis(const RawGraph& graph);
  void enter_graph(std::uint64_t key);
  void advance(std::uint64_t key);
  void relabel_copies(std::uint64_t key);
  void test_batch();
  void count(const std::any& instance, const Finding& finding, std::uint64_t key);
  void keep_example(const std::string& label, const RawGraph& graph);
  void consider_failure(const std::any& instance, const Finding& finding, std::uint64_t key);

  const Claim& claim_;
  const Selection& selection_;
  Budget budget_;
  const std::atomic<bool>& abandoned_;
  std::size_t copies_;  // The places in the batch that one case takes.
  std::vector<std::any> batch_;
  std::vector<Finding> findings_;
  std::vector<std::uint64_t> keys_;
  std::size_t filled_ = 0;
  std::size_t bulk_ = 0;  // The vertices and edges in the batch.
  std::uint64_t unit_ = 0;
  std::optional<std::uint64_t> cases_left_;
  std::vector<RawGraph> arrivals_;  // They wait until one run of planarg can judge many.
  std::vector<std::uint64_t> arrival_keys_;
  std::size_t arrival_bulk_ = 0;
  Tally tally_;
  std::string text_;
};

}  // namespace gallai::lab
