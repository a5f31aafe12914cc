#include <gallai/cli/program.hpp>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>
#include <system_error>

#include <gmp.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/version.hpp>
#include <gallai/system/output.hpp>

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

int run_as_program(const std::string& name, const std::string& summary,
                   std::span<char* const> words, const std::function<void(Command&)>& describe) {
  occupy_standard_streams();
  // A closed pipe or a file size limit then shows as a failed write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  spell_options_with(as_flag);
  exit_where_memory_cannot_throw();
  try {
    Command program(name, summary, std::string(version()), words);
    describe(program);
    return static_cast<int>(program.run());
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
