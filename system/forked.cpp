#include <gallai/system/forked.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>
#include <stdexcept>
#include <system_error>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <gallai/system/output.hpp>
#include <gallai/system/process.hpp>

namespace gallai {
namespace {

constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

/// The first byte of each message, which ends with a zero byte.
enum class Tag : char { line = 'L', returned = 'R', error = 'E', no_memory = 'M', other = 'X' };

[[noreturn]] void work_and_exit(const std::function<void(const LineWriter&)>& work, int pipe,
                                pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGTERM);  // Which lets it end its own children.
  if (getppid() != parent) _exit(EXIT_FAILURE);
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  for (const int signal_number : crash_signals) std::signal(signal_number, SIG_DFL);

  std::mutex sending;
  const auto send = [&](Tag tag, std::string_view text) {
    const std::scoped_lock lock(sending);
    if (!write_all(pipe, static_cast<char>(tag) + std::string(text) + '\0')) _exit(EXIT_FAILURE);
  };
  try {
    work([&](std::string_view line) { send(Tag::line, line); });
    send(Tag::returned, {});
  } catch (const Error& error) {
    send(Tag::error, error.what());
  } catch (const std::bad_alloc&) {
    send(Tag::no_memory, {});
  } catch (const std::exception& error) {
    send(Tag::other, error.what());
  } catch (...) {
    std::abort();  // It must not unwind into the frames of the parent.
  }
  _exit(EXIT_SUCCESS);
}

/// The parent's hold on the copy, which does not outlive it.
class Copy {
 public:
  Copy(pid_t pid, int pipe) : pid_(pid), messages_(fdopen(pipe, "r")) {}
  Copy(const Copy&) = delete;
  Copy& operator=(const Copy&) = delete;

  ~Copy() {
    std::free(buffer_);
    if (messages_ != nullptr) std::fclose(messages_);
    if (pid_ == 0) return;
    kill(pid_, SIGKILL);
    (void)wait();
  }

  /// The next whole message, or nothing.
  std::string_view next() {
    if (messages_ == nullptr) throw std::bad_alloc();
    const ssize_t length = getdelim(&buffer_, &capacity_, '\0', messages_);
    return length > 0 && buffer_[length - 1] == '\0' ? buffer_ : "";
  }

  ProgramRun wait() {
    int status = 0;
    while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
    pid_ = 0;
    if (WIFSIGNALED(status)) return {ProgramRun::End::signalled, WTERMSIG(status)};
    return {ProgramRun::End::exited, WEXITSTATUS(status)};
  }

 private:
  pid_t pid_;
  std::FILE* messages_;
  char* buffer_ = nullptr;
  std::size_t capacity_ = 0;
};

}  // namespace

std::optional<std::string> run_forked(const std::function<void(const LineWriter& send)>& work,
                                      const LineWriter& receive) {
  std::array<int, 2> ends{-1, -1};
  const pid_t parent = getpid();
  const pid_t pid = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (pid < 0) {
    const std::string cause = std::generic_category().message(errno);
    for (const int end : ends) close(end);
    throw ProgramError("cannot start a process: " + cause);
  }
  close(ends[pid == 0 ? 0 : 1]);
  if (pid == 0) work_and_exit(work, ends[1], parent);

  Copy copy(pid, ends[0]);
  for (std::string_view message = copy.next(); !message.empty(); message = copy.next()) {
    const std::string_view text = message.substr(1);
    const auto tag = static_cast<Tag>(message[0]);
    if (tag == Tag::returned) return std::nullopt;
    if (tag == Tag::error) throw Error(std::string(text));
    if (tag == Tag::no_memory) throw std::bad_alloc();
    if (tag == Tag::other) throw std::runtime_error(std::string(text));
    receive(text);
  }
  const ProgramRun run = copy.wait();
  if (run.end == ProgramRun::End::signalled && std::ranges::count(crash_signals, run.code) == 0) {
    throw ProgramError("the process that did the work " + run.ending());
  }
  return run.ending();
}

void silence_errors() { (void)!std::freopen("/dev/null", "w", stderr); }

}  // namespace gallai
