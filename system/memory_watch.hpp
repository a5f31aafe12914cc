#pragma once

#include <cstdint>
#include <vector>

#include <sys/types.h>

#include <gallai/core/budget.hpp>

namespace gallai {

/// The most resident memory that a process has had, or 0 if it has ended.
[[nodiscard]] std::uint64_t peak_bytes_of(pid_t process);

/// Finds the peak resident memory of the largest process in a child's process group.
///
/// The kernel's own figure for a child begins at the peak of its parent, so it is exact only above
/// that. Below, the figure is the one last read while the child ran: it may be low, and never high.
class MemoryWatch {
 public:
  explicit MemoryWatch(pid_t child) : child_(child), members_{child} {}

  void look();

  /// Takes the kernel's `ru_maxrss`, once the child has ended.
  void conclude(long kibibytes);

  [[nodiscard]] std::uint64_t peak_bytes() const { return peak_bytes_; }

 private:
  pid_t child_;
  std::vector<pid_t> members_;
  Stopwatch since_listing_;
  bool loaded_ = false;
  std::uint64_t peak_bytes_ = 0;
};

}  // namespace gallai
