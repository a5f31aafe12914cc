#pragma once

#include <algorithm>
#include <cstddef>
#include <future>
#include <utility>
#include <vector>

namespace gallai {

/// While one of these lives, the graphs that its thread reads and builds may use so many threads.
/// Otherwise they use one. No result depends on it.
class Jobs {
 public:
  explicit Jobs(std::size_t count) : before_(std::exchange(current(), count)) {}
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;
  ~Jobs() { current() = before_; }

  [[nodiscard]] static std::size_t allowed() { return current(); }

 private:
  static std::size_t& current() {
    thread_local std::size_t count = 1;
    return count;
  }

  std::size_t before_;
};

/// Calls `work(0)` to `work(count - 1)`, each on a thread of its own, and waits for all. If any
/// throw, the caller gets the exception of the first of them.
template <typename Work>
void in_parallel(std::size_t count, const Work& work) {
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < count; ++i) {
    others.push_back(std::async(std::launch::async, [&work, i] { work(i); }));
  }
  work(std::size_t{0});
  for (std::future<void>& other : others) other.get();
}

/// Calls `work(first, last)` on ranges that make up the numbers below `count`, on as many threads
/// as `Jobs` allows. It is for work of a few nanoseconds a number, so a short range is not split.
template <typename Index, typename Work>
void in_shares(Index count, const Work& work) {
  constexpr std::size_t least_share = std::size_t{1} << 17U;
  const std::size_t jobs = std::min(Jobs::allowed(), count / least_share);
  if (jobs <= 1) return work(Index{0}, count);
  in_parallel(jobs, [&](std::size_t job) {
    work(static_cast<Index>(count * job / jobs), static_cast<Index>(count * (job + 1) / jobs));
  });
}

}  // namespace gallai
