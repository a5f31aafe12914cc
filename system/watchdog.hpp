#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>

#include <gallai/core/budget.hpp>

namespace gallai {

/// Keeps a program's limits for work that asks no Budget, such as parsing, by ending the process.
/// The memory that counts is the growth of the process from construction on.
class Watchdog {
 public:
  /// `give_up` runs on any thread, and gives the exit code. Unset limits are not watched.
  Watchdog(const Limits& limits, std::function<int()> give_up);

  /// Ends the process now if a limit has run out. A thread does this every few milliseconds.
  void look();

  /// Runs `work`, during which `give_up` is not called.
  void spare(const std::function<void()>& work);

  /// From here on the process goes on, whatever it spends.
  void dismiss() { thread_ = {}; }

 private:
  Limits limits_;
  std::function<int()> give_up_;
  Stopwatch stopwatch_;
  std::uint64_t bytes_before_ = 0;
  std::mutex lock_;
  std::jthread thread_;
};

}  // namespace gallai
