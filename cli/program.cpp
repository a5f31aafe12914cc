// What surrounds a command: the standard streams, the signals, the limits and errors.

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>
#include <system_error>

#include <gmp.h>
#include <unistd.h>

#include <gallai/cli/command.hpp>
#include <gallai/core/error.hpp>
#include <gallai/system/output.hpp>
#include <gallai/system/process.hpp>

namespace gallai::cli {
namespace {

int complain(const char* kind, const char* message) {
  std::fprintf(stderr, "gallai: %s: %s\n", kind, message);
  return static_cast<int>(ExitCode::bad_input);
}

int out_of_memory() {
  return complain("error", "out of memory: the input needs more than this process may have");
}

void* or_exit(void* memory) {
  if (memory == nullptr) Leftover::clean_up_and_exit(out_of_memory());
  return memory;
}

/// No exception may pass through GMP. Nor may one leave a thread, or the destructor of a tree of
/// JSON, which allocates.
void exit_where_memory_cannot_throw() {
  mp_set_memory_functions(
      [](std::size_t bytes) { return or_exit(std::malloc(bytes)); },
      [](void* old, std::size_t, std::size_t bytes) { return or_exit(std::realloc(old, bytes)); },
      nullptr);
  static std::atomic<bool> has_run_out = false;
  std::set_new_handler([] {
    has_run_out = true;
    throw std::bad_alloc();
  });
  static const std::terminate_handler usual = std::get_terminate();
  std::set_terminate([] {
    if (has_run_out) Leftover::clean_up_and_exit(out_of_memory());
    usual();
  });
}

}  // namespace

std::jthread start_watchdog(const Limits& limits, const std::function<ExitCode()>& give_up) {
  if (!limits.seconds && !limits.mebibytes) return {};
  const auto look = [limits, give_up, stopwatch = Stopwatch(), before = peak_bytes_of(getpid())] {
    const bool is_late = limits.seconds && stopwatch.seconds() >= *limits.seconds;
    const std::uint64_t bytes = limits.mebibytes ? peak_bytes_of(getpid()) : 0;
    const bool is_large = bytes > before && (bytes - before) >> 20U >= limits.mebibytes;
    if (!is_late && !is_large) return;
    try {
      Leftover::clean_up_and_exit(static_cast<int>(give_up()));
    } catch (const OutputError& error) {
      Leftover::clean_up_and_exit(complain("error", error.what()));
    }
  };
  look();  // With no time at all, the work must not win a race.
  return std::jthread([look](const std::stop_token& dismissed) {
    constexpr std::chrono::milliseconds pause(2);  // Time to fill a few mebibytes.
    for (; !dismissed.stop_requested(); std::this_thread::sleep_for(pause)) look();
  });
}

int run_as_program(const std::string& name, const std::string& summary,
                   std::span<char* const> words, const std::function<ExitCode(Command&)>& run) {
  occupy_standard_streams();
  // A closed pipe or a file size limit then shows as a failed write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  spell_options_with(as_flag);
  exit_where_memory_cannot_throw();
  try {
    Command command(name, summary, words);
    return static_cast<int>(run(command));
  } catch (const Command::Answered&) {
    return static_cast<int>(ExitCode::done);
  } catch (const Error& error) {
    return complain("error", error.what());
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::resource_unavailable_try_again) {
      return complain("internal error", error.what());
    }
    return complain("error", "out of memory, or of threads: another one cannot be started");
  } catch (const std::exception& error) {
    return complain("internal error", error.what());
  }
}

}  // namespace gallai::cli
