#include <gallai/system/memory_watch.hpp>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <unistd.h>

namespace gallai {
namespace {

constexpr double seconds_between_listings = 0.02;

/// The kernel keeps its counts for each core, and adds them up only now and then.
constexpr std::uint64_t counting_error = std::uint64_t{1} << 20U;

std::vector<pid_t> members_of(pid_t group) {
  std::vector<pid_t> members;
  std::error_code unreadable;
  for (std::filesystem::directory_iterator at("/proc", unreadable), end; at != end;
       at.increment(unreadable)) {
    const auto process =
        static_cast<pid_t>(std::strtol(at->path().filename().c_str(), nullptr, 10));
    if (process > 0 && getpgid(process) == group) members.push_back(process);
  }
  return members;
}

/// Until the kernel has loaded its program, a child shares its parent's memory.
bool has_loaded(pid_t child) {
  constexpr unsigned forked_only = 0x40;  // PF_FORKNOEXEC.
  std::string line;
  std::getline(std::ifstream("/proc/" + std::to_string(child) + "/stat"), line);
  std::istringstream fields(line.substr(line.rfind(')') + 1));
  std::string skipped;
  for (int field = 0; field < 6; ++field) fields >> skipped;
  unsigned flags = 0;
  return fields >> flags && (flags & forked_only) == 0;
}

}  // namespace

std::uint64_t peak_bytes_of(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) return std::strtoull(line.c_str() + 6, nullptr, 10) << 10U;
  }
  return 0;
}

void MemoryWatch::look() {
  loaded_ = loaded_ || has_loaded(child_);
  if (!loaded_) return;
  if (since_listing_.seconds() > seconds_between_listings) {
    members_ = members_of(child_);
    since_listing_ = {};
  }
  for (const pid_t process : members_) peak_bytes_ = std::max(peak_bytes_, peak_bytes_of(process));
}

void MemoryWatch::conclude(long kibibytes) {
  const std::uint64_t bytes = static_cast<std::uint64_t>(kibibytes) << 10U;
  if (bytes > peak_bytes_of(getpid()) + counting_error) peak_bytes_ = std::max(peak_bytes_, bytes);
}

}  // namespace gallai
