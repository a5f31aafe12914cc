#include <gallai/system/watchdog.hpp>

#include <chrono>
#include <cstdio>
#include <stop_token>
#include <utility>

#include <unistd.h>

#include <gallai/core/error.hpp>
#include <gallai/system/process.hpp>
#include <gallai/system/signals.hpp>

namespace gallai {

Watchdog::Watchdog(const Limits& limits, std::function<int()> give_up)
    : limits_(limits), give_up_(std::move(give_up)) {
  if (!limits.seconds && !limits.mebibytes) return;
  bytes_before_ = peak_bytes_of(getpid());
  thread_ = std::jthread([this](const std::stop_token& dismissed) {
    constexpr std::chrono::milliseconds pause(2);  // Time to fill a few mebibytes.
    for (; !dismissed.stop_requested(); std::this_thread::sleep_for(pause)) look();
  });
}

void Watchdog::look() {
  const std::scoped_lock lock(lock_);
  const bool is_late = limits_.seconds && stopwatch_.seconds() >= *limits_.seconds;
  const std::uint64_t bytes = limits_.mebibytes ? peak_bytes_of(getpid()) : 0;
  const bool is_large =
      bytes > bytes_before_ && (bytes - bytes_before_) >> 20U >= limits_.mebibytes;
  if (!is_late && !is_large) return;
  try {
    Leftover::clean_up_and_exit(give_up_());
  } catch (const OutputError& error) {
    constexpr int failed_write = 2;
    std::fprintf(stderr, "gallai: error: %s\n", error.what());
    Leftover::clean_up_and_exit(failed_write);
  }
}

void Watchdog::spare(const std::function<void()>& work) {
  const std::scoped_lock lock(lock_);
  work();
}

}  // namespace gallai
