#pragma once

#include <algorithm>
#include <cstdint>
#include <thread>

#include <gallai/cli/command.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/parallel.hpp>

namespace gallai::cli {

/// The flag --jobs of a command that reads large graphs.
class JobsFlag {
 public:
  void add_to(Command& command) {
    command.option("--jobs", "J", count_, "The number of threads (default: one a core)");
  }

  /// The threads are allowed for as long as the result lives.
  [[nodiscard]] Jobs allow() const {
    constexpr std::uint64_t most_threads = 1024;
    if (count_ == 0) throw InputError("--jobs must be at least 1");
    return Jobs(std::min(count_, most_threads));
  }

 private:
  std::uint64_t count_ = std::max(1U, std::thread::hardware_concurrency());
};

}  // namespace gallai::cli
