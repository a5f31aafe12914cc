#pragma once

#include <atomic>
#include <csignal>

#include <sys/types.h>

namespace gallai {

/// While one lives, on any thread, no signal ends the process. Make a child or a file and enter it
/// as a Leftover within one, so that no signal falls between the two. Do not allocate memory
/// meanwhile: the thread that waits with the signal may hold the allocator's lock.
class SignalsHeld {
 public:
  SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld();

  /// The signals that this thread blocked before, which a child should inherit.
  [[nodiscard]] const sigset_t& usual_mask() const { return usual_mask_; }

 private:
  sigset_t usual_mask_{};
};

/// A process group to kill, or a file or folder to remove, if SIGINT, SIGTERM, SIGHUP or SIGQUIT
/// ends the process. A signal that the caller ignores or handles is left to the caller.
class Leftover {
 public:
  Leftover();
  Leftover(const Leftover&) = delete;
  Leftover& operator=(const Leftover&) = delete;
  ~Leftover();

  void kill_group(pid_t group, const SignalsHeld& /*held*/) { group_ = group; }

  /// `path` must last until `dismiss`.
  void remove_file(const char* path, const SignalsHeld& /*held*/) { file_ = path; }
  void remove_folder(const char* path, const SignalsHeld& /*held*/) { folder_ = path; }

  void dismiss();

  /// Does away with every leftover, and ends the process at once, without unwinding any thread.
  [[noreturn]] static void clean_up_and_exit(int code);

 private:
  static void clean_up();
  static void clean_up_and_die(int signal_number);

  std::atomic<pid_t> group_ = 0;
  std::atomic<const char*> file_ = nullptr;
  std::atomic<const char*> folder_ = nullptr;
  Leftover* next_ = nullptr;
};

}  // namespace gallai
