#include <gallai/laboratory/campaign/campaign.hpp>

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include <gallai/core/error.hpp>
#include <gallai/laboratory/campaign/counterexample.hpp>
#include <gallai/laboratory/campaign/examiner.hpp>
#include <gallai/laboratory/campaign/source.hpp>

namespace gallai::lab {
namespace {

constexpr double seconds_between_saves = 0.5;

/// Enough to meet a fault that a tenth of the cases show, and little beside a long run.
constexpr std::uint64_t most_retried_cases = 64;

Budget thread_budget(const RunOptions& options) {
  const std::uint64_t mebibytes = Budget(options.limits).memory_bytes() >> 20U;
  return Budget({options.limits.seconds, std::max<std::uint64_t>(1, mebibytes / options.threads()),
                 options.limits.cancelled});
}

bool is_in_shard(const Shard& shard, std::size_t stage, std::uint64_t unit) {
  return (unit + stage) % shard.count == shard.index;
}

/// Whether the cases of `part` may be among those of `whole`.
bool is_part_of(const Tally& part, const Tally& whole) {
  const auto has_room = [&](const auto& sized_row) {
    const auto& [size, row] = sized_row;
    const auto saved = whole.by_size.find(size);
    return saved != whole.by_size.end() && row.checked <= saved->second.checked &&
           std::ranges::all_of(row.notes, [&all = saved->second.notes](const auto& note) {
             return all.contains(note.first) && note.second <= all.at(note.first);
           });
  };
  return !part.least_failure && part.excluded <= whole.excluded &&
         std::ranges::all_of(part.by_size, has_room);
}

class Campaign {
 public:
  Campaign(const Claim& claim, const Selection& selection, const RunOptions& options,
           Progress& progress, const Listeners& listeners)
      : claim_(claim),
        selection_(selection),
        shard_(options.shard.value_or(Shard{})),
        threads_(options.threads()),
        budget_(thread_budget(options)),
        on_progress_(options.limits.on_progress),
        source_(open_source(claim, selection)),
        progress_(progress),
        listeners_(listeners),
        done_(progress.total().cases()) {}

  bool run() {
    if (progress_.stages.empty()) progress_.stages.emplace_back();
    if (progress_.stages.size() > source_.stage_count) refuse_checkpoint();
    report();
    while (run_stage() && !progress_.stages.back().least_failure &&
           progress_.stages.size() < source_.stage_count) {
      progress_.stages.emplace_back();
      progress_.units = progress_.digest = 0;
    }
    settle();
    if (error_) std::rethrow_exception(error_);
    return !abandoned_;
  }

 private:
  /// A unit that is done, or is another shard's, and waits for those before it.
  struct Done {
    Examiner::Outcome outcome;
    std::uint64_t digest;
    std::uint64_t graphs;
  };

  [[noreturn]] static void refuse_checkpoint() {
    throw InputError("the graphs are not those that the checkpoint was made with");
  }

  std::optional<Unit> source_unit(std::uint64_t index) const {
    return source_.unit(progress_.stages.size() - 1, index);
  }

  bool run_stage() {
    std::uint64_t digest = 0;
    progress_.graphs = 0;
    for (next_unit_ = 0; next_unit_ < progress_.units; ++next_unit_) {
      const std::optional<Unit> unit = source_unit(next_unit_);
      if (!unit) refuse_checkpoint();
      digest = mix(digest, unit->digest);
      progress_.graphs += unit->graphs;
    }
    if (digest != progress_.digest) refuse_checkpoint();

    drained_ = false;
    std::vector<std::jthread> helpers;
    for (unsigned i = 1; i < threads_; ++i) helpers.emplace_back([this] { work(); });
    work();
    helpers.clear();
    return !abandoned_;
  }

  void work() {
    try {
      Examiner examiner(claim_, selection_, budget_, abandoned_);
      while (const auto taken = take()) {
        const auto& [index, unit] = *taken;
        std::optional<Examiner::Outcome> outcome = examiner.examine(unit, index);
        if (!outcome) {
          abandoned_ = true;
          return;
        }
        const std::scoped_lock lock(mutex_);
        deliver(index, {std::move(*outcome), unit.digest, unit.graphs});
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      abandoned_ = true;
      if (!error_) error_ = std::current_exception();
    }
  }

  /// This shard's next unit, with its index.
  std::optional<std::pair<std::uint64_t, Unit>> take() {
    const std::scoped_lock lock(mutex_);
    while (!abandoned_ && !drained_) {
      drained_ = true;  // It stays so if the source throws, and nobody asks a broken source again.
      std::optional<Unit> unit = source_unit(next_unit_);
      if (!unit) break;
      drained_ = false;
      const std::uint64_t index = next_unit_++;
      if (is_in_shard(shard_, progress_.stages.size() - 1, index)) {
        return std::pair(index, std::move(*unit));
      }
      deliver(index, {{}, unit->digest, unit->graphs});
    }
    return std::nullopt;
  }

  void report() const {
    if (!on_progress_) return;
    std::optional<std::uint64_t> total = source_.case_count;
    if (total) *total /= shard_.count;
    on_progress_({claim_.id, claim_.domain.plural, done_, total});
  }

  void deliver(std::uint64_t index, Done done) {
    done_ += done.outcome.tally.cases();
    report();
    waiting_.emplace(index, std::move(done));
    while (const auto next = waiting_.extract(progress_.units)) {
      const auto& [outcome, digest, graphs] = next.mapped();
      if (listeners_.on_text && !outcome.text.empty()) listeners_.on_text(outcome.text);
      progress_.stages.back().add(outcome.tally);
      progress_.digest = mix(progress_.digest, digest);
      progress_.graphs += graphs;
      ++progress_.units;
    }
    if (listeners_.save && since_save_.seconds() > seconds_between_saves) settle();
  }

  /// Turns a failure into a counterexample, which unlike a case can be written down, and saves.
  void settle() {
    if (std::optional<Failure>& failure = progress_.stages.back().least_failure) {
      explain(*failure, claim_, selection_, budget_);
    }
    if (listeners_.save) listeners_.save(progress_);
    since_save_ = {};
  }

  const Claim& claim_;
  const Selection& selection_;
  const Shard shard_;
  const unsigned threads_;
  const Budget budget_;
  const std::function<void(const ProgressReport&)>& on_progress_;
  std::atomic<bool> abandoned_ = false;

  std::mutex mutex_;  // Guards all that follows.
  Source source_;
  Progress& progress_;
  const Listeners& listeners_;
  std::uint64_t next_unit_ = 0;
  bool drained_ = false;
  std::map<std::uint64_t, Done> waiting_;
  std::exception_ptr error_;
  Stopwatch since_save_;
  std::uint64_t done_;
};

}  // namespace

bool run_campaign(const Claim& claim, const Selection& selection, const RunOptions& options,
                  Progress& progress, const Listeners& listeners) {
  return Campaign(claim, selection, options, progress, listeners).run();
}

bool sample_agrees(const Claim& claim, const Selection& selection, const RunOptions& options,
                   const Progress& progress) {
  const auto for_each_passed_unit = [&](const auto& visit) {
    const Source source = open_source(claim, selection);
    for (std::size_t stage = 0; stage < std::min(progress.stages.size(), source.stage_count);
         ++stage) {
      for (std::uint64_t i = 0; stage + 1 < progress.stages.size() || i < progress.units; ++i) {
        const std::optional<Unit> unit = source.unit(stage, i);
        if (!unit) break;
        if (is_in_shard(options.shard.value_or(Shard{}), stage, i)) visit(*unit, stage);
      }
    }
  };
  std::uint64_t units = 0;
  for_each_passed_unit([&](const Unit& /*unit*/, std::size_t /*stage*/) { ++units; });

  // The first cases of evenly spaced units, of which the last is one.
  const std::uint64_t cases = std::min(most_retried_cases, 1 + progress.total().cases() / 4);
  const std::uint64_t spacing = 1 + units / cases;
  const std::uint64_t each = 1 + cases / (1 + units / spacing);
  Limits limits = options.limits;
  if (limits.seconds) *limits.seconds /= 4;
  const std::atomic<bool> abandoned = false;
  Examiner examiner(claim, selection, Budget(limits), abandoned);
  bool agrees = true;
  for_each_passed_unit([&](const Unit& unit, std::size_t stage) {
    if (--units % spacing != 0 || !agrees) return;
    const std::optional<Examiner::Outcome> again = examiner.examine(unit, 0, each);
    agrees = !again || is_part_of(again->tally, progress.stages[stage]);
  });
  return agrees;
}

}  // namespace gallai::lab
