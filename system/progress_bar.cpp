#include <gallai/system/progress_bar.hpp>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>

#include <fmt/core.h>
#include <unistd.h>

#include <gallai/core/budget.hpp>
#include <gallai/core/wording.hpp>

namespace gallai {
namespace {

std::string progress_line(const ProgressReport& now, std::uint64_t done_before, double seconds) {
  if (now.unit.empty()) return fmt::format("{} for {:.0f} s", now.activity, seconds);
  const double rate = static_cast<double>(now.done - std::min(now.done, done_before)) / seconds;
  const std::string pace = fmt::format("{} {}, {}/s", with_commas(now.done), now.unit,
                                       with_commas(static_cast<std::uint64_t>(rate)));
  const std::uint64_t total = now.total.value_or(0);
  if (total == 0 || rate == 0) return fmt::format("{} {}", now.activity, pace);

  constexpr std::size_t width = 12;
  const std::uint64_t left = total - std::min(now.done, total);
  const double share = 1 - static_cast<double>(left) / static_cast<double>(total);
  const auto wait = static_cast<std::uint64_t>(static_cast<double>(left) / rate);
  return fmt::format("{} [{:{}}] {}, {}:{:02} left", now.activity,
                     std::string(static_cast<std::size_t>(share * width), '#'), width, pace,
                     wait / 60, wait % 60);
}

class ProgressBar {
 public:
  ~ProgressBar() {
    if (drawn_) std::fputs("\r\033[K", stderr);
  }

  void update(const ProgressReport& now) {
    if (!done_before_) done_before_ = now.done;
    const double seconds = stopwatch_.seconds();
    if (seconds < next_drawing_) return;
    next_drawing_ = seconds + 0.1;
    drawn_ = true;
    // Wrapping is off while the line is drawn, so a narrow terminal cuts it and does not scroll.
    const std::string line =
        fmt::format("\r\033[?7l{}{}{}\033[K\033[?7h", progress_line(now, *done_before_, seconds),
                    now.detail.empty() ? "" : ": ", now.detail);
    std::fputs(line.c_str(), stderr);
  }

 private:
  std::optional<std::uint64_t> done_before_;  // In an earlier run.
  Stopwatch stopwatch_;
  double next_drawing_ = 0.5;
  bool drawn_ = false;
};

}  // namespace

Limits with_progress_bar(Limits limits) {
  if (limits.on_progress || isatty(STDERR_FILENO) != 1) return limits;
  limits.on_progress = std::bind_front(&ProgressBar::update, std::make_shared<ProgressBar>());
  return limits;
}

}  // namespace gallai
