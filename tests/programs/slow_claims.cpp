// Claims for the tests of `verify_main`, whose tests hang or are only slow.

#include <chrono>
#include <thread>

#include <gallai/cli/verify_main.hpp>

namespace {

gallai::GraphClaim sleeper(const char* id, std::chrono::milliseconds pause) {
  return {id, "It sleeps on graphs with three edges or more.",
          [pause](const gallai::Instance& instance) {
            if (instance.graph().edge_count() >= 3) std::this_thread::sleep_for(pause);
            return gallai::Verdict::accept();
          }};
}

}  // namespace

int main(int argc, char** argv) {
  using namespace std::chrono_literals;
  return gallai::verify_main(argc, argv, {sleeper("hangs", 24h), sleeper("is-slow", 50ms)});
}
