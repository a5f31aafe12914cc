#pragma once

#include <gallai/cli/command.hpp>
#include <gallai/laboratory/stress/contestant.hpp>

namespace gallai::cli {

/// The program after `--`, and how it is fed and judged: what `stress` and `bench` share.
class ContestantFlags {
 public:
  void add_to(Command& command);

  [[nodiscard]] lab::Contestant contestant() const { return contestant_; }

 private:
  lab::Contestant contestant_;
};

}  // namespace gallai::cli
