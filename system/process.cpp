#include <gallai/system/process.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <ranges>
#include <sstream>
#include <system_error>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <gallai/core/wording.hpp>
#include <gallai/system/output.hpp>
#include <gallai/system/signals.hpp>

namespace gallai {
namespace {

constexpr std::size_t kept_error_bytes = 16384;

[[noreturn]] void refuse(const std::string& program, int error) {
  throw ProgramError(
      fmt::format("cannot run {}: {}", in_quotes(program), std::generic_category().message(error)));
}

class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  [[nodiscard]] int get() const { return number_; }
  void reset(int number = -1) {
    if (const int old = std::exchange(number_, number); old >= 0) close(old);
  }

 private:
  int number_ = -1;
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  [[nodiscard]] bool open() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
    reader.reset(ends[0]);
    writer.reset(ends[1]);
    return fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
  }

  /// What has arrived, if anything. At the end of the stream it closes the reader.
  std::string_view take(std::span<char> buffer) {
    if (reader.get() < 0) return {};
    const ssize_t length = read(reader.get(), buffer.data(), buffer.size());
    if (length == 0) reader.reset();
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))};
  }
};

/// A file in memory, which suits the programs that seek in their input or ask for its size.
bool open_input(Descriptor& file, std::string_view text) {
  file.reset(memfd_create("input", MFD_CLOEXEC));
  return write_all(file.get(), text) && lseek(file.get(), 0, SEEK_SET) == 0;
}

/// While it lives, programs start with this much stack. A limit that is set once they run comes too
/// late, since the kernel has by then laid out their memory.
class StackLimit {
 public:
  explicit StackLimit(std::optional<std::uint64_t> bytes) {
    getrlimit(RLIMIT_STACK, &usual_);
    const rlimit wanted{std::min<rlim_t>(bytes.value_or(usual_.rlim_cur), usual_.rlim_max),
                        usual_.rlim_max};
    setrlimit(RLIMIT_STACK, &wanted);
  }
  ~StackLimit() { setrlimit(RLIMIT_STACK, &usual_); }

 private:
  inline static std::mutex in_use;
  std::scoped_lock<std::mutex> lock_{in_use};
  rlimit usual_{};
};

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

/// Finds the peak resident memory of the largest process in a child's process group.
///
/// The kernel's own figure for a child begins at the peak of its parent, so it is exact only above
/// that. Below, the figure is the one last read while the child ran: it may be low, and never high.
class MemoryWatch {
 public:
  explicit MemoryWatch(pid_t child) : child_(child), members_{child} {}

  /// The present figure, given the kernel's, which is 0 until the child has ended.
  std::uint64_t look(const rusage& usage) {
    constexpr double seconds_between_listings = 0.02;
    // The kernel keeps its counts for each core, and adds them up only now and then.
    constexpr std::uint64_t counting_error = std::uint64_t{1} << 20U;
    const std::uint64_t bytes = static_cast<std::uint64_t>(usage.ru_maxrss) << 10U;
    if (bytes > 0 && bytes > peak_bytes_of(getpid()) + counting_error) return bytes;
    loaded_ = loaded_ || has_loaded();
    if (!loaded_) return 0;
    if (since_listing_.seconds() > seconds_between_listings) list_members();
    return std::ranges::max(members_ | std::views::transform(peak_bytes_of));
  }

 private:
  /// Until the kernel has loaded its program, a child shares its parent's memory.
  [[nodiscard]] bool has_loaded() const {
    constexpr unsigned forked_only = 0x40;  // PF_FORKNOEXEC.
    std::string line;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", child_)), line);
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    std::string skipped;
    for (int field = 0; field < 6; ++field) fields >> skipped;
    unsigned flags = 0;
    return fields >> flags && (flags & forked_only) == 0;
  }

  void list_members() {
    members_ = {child_};
    std::error_code unreadable;
    for (std::filesystem::directory_iterator at("/proc", unreadable), end; at != end;
         at.increment(unreadable)) {
      const auto process =
          static_cast<pid_t>(std::strtol(at->path().filename().c_str(), nullptr, 10));
      if (process > 0 && getpgid(process) == child_) members_.push_back(process);
    }
    since_listing_ = {};
  }

  pid_t child_;
  std::vector<pid_t> members_;
  Stopwatch since_listing_;
  bool loaded_ = false;
};

/// A program in a process group of its own, which does not outlive this object.
class Child {
 public:
  Child(std::span<const std::string> arguments, const std::array<int, 3>& streams,
        const ProgramOptions& options) {
    const int error = lifeline_.open() ? spawn(arguments, streams, options) : errno;
    if (error != 0) refuse(arguments[0], error);
    // If the caller is killed outright, the pipe closes, and the kernel then kills the group.
    fcntl(lifeline_.reader.get(), F_SETOWN, -pid_);
    fcntl(lifeline_.reader.get(), F_SETSIG, SIGKILL);
    fcntl(lifeline_.reader.get(), F_SETFL, O_ASYNC);
    lifeline_.reader.reset();
    if (options.file_bytes) {
      const rlimit limit{*options.file_bytes, *options.file_bytes};
      prlimit(pid_, RLIMIT_FSIZE, &limit, nullptr);
    }
    if (options.watch_memory) memory_.emplace(pid_);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  ~Child() {
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);  // It may have left its group.
    leftover_.dismiss();
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  /// Notes in `run` its memory, and how it ended. It is not reaped yet, so that its group's id
  /// stays its own.
  bool has_ended(ProgramRun& run) {
    siginfo_t info{};
    rusage usage{};  // The C library's waitid leaves it out.
    if (syscall(SYS_waitid, P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT, &usage) != 0) {
      throw ProgramError("cannot wait for a program: " + std::generic_category().message(errno));
    }
    if (memory_) run.peak_bytes = std::max(run.peak_bytes, memory_->look(usage));
    if (info.si_pid == 0) {
      clockid_t clock = 0;
      timespec used{};
      if (clock_getcpuclockid(pid_, &clock) == 0) clock_gettime(clock, &used);
      run.processor_seconds = seconds_of({used.tv_sec, used.tv_nsec / 1000});
      return false;
    }
    run.processor_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    run.end = info.si_code == CLD_EXITED ? ProgramRun::End::exited : ProgramRun::End::signalled;
    run.code = info.si_status;
    return true;
  }

 private:
  int spawn(std::span<const std::string> arguments, const std::array<int, 3>& streams,
            const ProgramOptions& options) {
    const std::string& folder = options.folder;
    std::vector<char*> words;
    for (const std::string& word : arguments) words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int target = 0;
    for (const int stream : streams) posix_spawn_file_actions_adddup2(&actions, stream, target++);
    posix_spawn_file_actions_adddup2(&actions, lifeline_.reader.get(), lifeline_.reader.get());
    if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    sigset_t all_signals;
    sigfillset(&all_signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all_signals);
    posix_spawnattr_setflags(
        &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
    int error = 0;
    {
      const StackLimit stack(options.stack_bytes);
      const SignalsHeld held;
      posix_spawnattr_setsigmask(&attributes, &held.usual_mask());
      error = posix_spawnp(&pid_, words[0], &actions, &attributes, words.data(), environ);
      if (error == 0) leftover_.kill_group(pid_, held);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
  }

  pid_t pid_ = 0;
  Pipe lifeline_;
  Leftover leftover_;  // The terminal's signals do not reach the group by themselves.
  std::optional<MemoryWatch> memory_;
};

/// How a run ends that has passed one of its limits.
std::optional<ProgramRun::End> limit_passed(const ProgramOptions& options, const ProgramRun& run,
                                            std::size_t received) {
  using enum ProgramRun::End;
  if (received > options.output_bytes) return flooded;
  if (options.mebibytes && (run.peak_bytes >> 20U) >= *options.mebibytes) return outgrew;
  if (options.processor_seconds && run.processor_seconds > *options.processor_seconds)
    return timed_out;
  return std::nullopt;
}

void await_output(const Pipe& output, const Pipe& errors, double seconds_so_far, bool watching) {
  std::array<pollfd, 2> waiting{{{output.reader.get(), POLLIN}, {errors.reader.get(), POLLIN}}};
  // Closed streams mostly mean that the exit is a moment away, and no descriptor will announce it.
  const bool closed = output.reader.get() < 0 && errors.reader.get() < 0;
  double wait = watching ? std::clamp(seconds_so_far / 10, 2e-4, 1e-2) : 1e-2;
  if (closed) wait = std::clamp(seconds_so_far / 50, 5e-5, 1e-2);
  const timespec pause{0, static_cast<long>(wait * 1e9)};
  ppoll(waiting.data(), waiting.size(), &pause, nullptr);
}

}  // namespace

std::string ProgramRun::ending() const {
  std::string text = fmt::format("exited with code {}", code);
  if (end == End::signalled) text = fmt::format("died of signal {} ({})", code, strsignal(code));
  if (end == End::timed_out) text = "ran out of time";
  if (end == End::flooded) text = "wrote too much";
  if (end == End::outgrew) text = "took too much memory";
  const std::string said = errors.substr(0, errors.find_last_not_of(" \t\r\n") + 1);
  if (said.empty()) return text;
  const std::size_t telling = std::min(said.find("runtime error: "), said.find("SUMMARY: "));
  const std::string line = said.substr(said.rfind('\n', telling) + 1, 300);
  return fmt::format("{}: {}", text, printable(line.substr(0, line.find('\n'))));
}

std::optional<std::string> find_program(std::string_view name) {
  const char* variable = std::getenv("PATH");
  std::string_view rest = variable != nullptr ? variable : "/usr/bin:/bin";
  while (!rest.empty()) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
    const std::filesystem::path path = std::filesystem::path(folder.empty() ? "." : folder) / name;
    std::error_code unreadable;
    if (is_regular_file(path, unreadable) && access(path.c_str(), X_OK) == 0) return path.string();
  }
  return std::nullopt;
}

std::uint64_t peak_bytes_of(pid_t process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) return std::strtoull(line.c_str() + 6, nullptr, 10) << 10U;
  }
  return 0;
}

std::string own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

ProgramRun run_program(std::span<const std::string> arguments, const ProgramOptions& options) {
  if (arguments.empty()) throw ProgramError("no program was named");
  Descriptor input;
  Pipe output;
  Pipe errors;
  if (!open_input(input, options.input) || !output.open() || !errors.open()) {
    refuse(arguments[0], errno);
  }
  std::vector<char> buffer(std::size_t{1} << 16U);
  const Stopwatch stopwatch;
  Child child(arguments, {input.get(), output.writer.get(), errors.writer.get()}, options);
  output.writer.reset();
  errors.writer.reset();

  std::optional<Budget> budget = options.budget;
  ProgramRun run;
  for (std::size_t received = 0;;) {
    // Asked first, so that all it wrote is in the pipes. Its own children may keep them open.
    const bool ended = child.has_ended(run);
    run.seconds = stopwatch.seconds();
    run.errors += errors.take(buffer);
    if (run.errors.size() > 2 * kept_error_bytes) {
      run.errors.erase(kept_error_bytes, run.errors.size() - 2 * kept_error_bytes);
    }
    const std::string_view piece = output.take(buffer);
    received += piece.size();
    if (!options.on_output) run.output += piece;
    if (options.on_output && !piece.empty()) options.on_output(piece);

    if (const auto end = limit_passed(options, run, received)) {
      run.end = *end;
      return run;
    }
    if (ended && piece.empty()) return run;
    if (!ended &&
        (run.seconds > options.seconds.value_or(run.seconds) || (budget && budget->expired()))) {
      run.end = ProgramRun::End::timed_out;
      return run;
    }
    if (piece.empty()) await_output(output, errors, run.seconds, options.watch_memory);
  }
}

}  // namespace gallai
