#include <gallai/system/signals.hpp>

#include <array>
#include <mutex>
#include <thread>
#include <utility>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gallai {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

std::atomic<int> holders = 0;
std::atomic<bool> dying = false;

// These change only under the lock and with the signals held, so the handler may read them.
std::mutex list_lock;
Leftover* first_leftover = nullptr;
bool handlers_installed = false;

sigset_t ending_set() {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal_number : ending_signals) sigaddset(&set, signal_number);
  return set;
}

/// A signal handler may not allocate memory, which listing a folder would.
void remove_tree(const char* folder) {
  const std::array<const char*, 5> words{"rm", "-rf", "--", folder, nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, "rm", nullptr, nullptr, const_cast<char* const*>(words.data()),
                   environ) == 0) {
    waitpid(child, nullptr, 0);
  }
}

}  // namespace

SignalsHeld::SignalsHeld() {
  const sigset_t ending = ending_set();
  pthread_sigmask(SIG_BLOCK, &ending, &usual_mask_);
  ++holders;
  if (!dying) return;
  --holders;
  while (true) pause();  // Another thread is about to end the process.
}

SignalsHeld::~SignalsHeld() {
  --holders;
  pthread_sigmask(SIG_SETMASK, &usual_mask_, nullptr);
}

Leftover::Leftover() {
  const std::scoped_lock lock(list_lock);
  const SignalsHeld held;
  if (!std::exchange(handlers_installed, true)) {
    for (const int signal_number : ending_signals) {
      struct sigaction action{};
      sigaction(signal_number, nullptr, &action);
      if (action.sa_handler != SIG_DFL) continue;
      action.sa_handler = clean_up_and_die;
      action.sa_mask = ending_set();
      sigaction(signal_number, &action, nullptr);
    }
  }
  next_ = std::exchange(first_leftover, this);
}

Leftover::~Leftover() {
  const std::scoped_lock lock(list_lock);
  const SignalsHeld held;
  Leftover** link = &first_leftover;
  while (*link != this) link = &(*link)->next_;
  *link = next_;
}

void Leftover::dismiss() {
  const SignalsHeld held;
  group_ = 0;
  file_ = nullptr;
  folder_ = nullptr;
}

void Leftover::clean_up() {
  dying = true;
  while (holders > 0) std::this_thread::yield();
  for (const Leftover* each = first_leftover; each != nullptr; each = each->next_) {
    if (const pid_t group = each->group_; group > 0) kill(-group, SIGKILL);
    if (const char* file = each->file_; file != nullptr) unlink(file);
  }
  for (const Leftover* each = first_leftover; each != nullptr; each = each->next_) {
    if (const char* folder = each->folder_; folder != nullptr) remove_tree(folder);
  }
}

void Leftover::clean_up_and_exit(int code) {
  clean_up();
  _exit(code);
}

void Leftover::clean_up_and_die(int signal_number) {
  clean_up();
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

}  // namespace gallai
