#pragma once

#include <string>

#include <gallai/cli/command.hpp>
#include <gallai/problems/description.hpp>

namespace gallai::cli {

/// Adds the problem's numbers as positional arguments, which `given` then has in order.
class NumberArguments {
 public:
  void add_to(Command& command, const problems::Problem& problem) {
    single_.resize(problem.numbers.size());
    for (std::size_t i = 0; i < single_.size(); ++i) {
      const auto& [name, placeholder, help, repeated, unless] = problem.numbers[i];
      if (repeated) {
        command.option(placeholder, "", repeated_, help);
        single_.pop_back();
      } else {
        command.option(placeholder, "", single_[i], help);
        command.require(placeholder);
      }
    }
  }

  [[nodiscard]] Words given() const {
    Words all = single_;
    all.insert(all.end(), repeated_.begin(), repeated_.end());
    return all;
  }

 private:
  Words single_;
  Words repeated_;  ///< Only the last number may be repeated.
};

}  // namespace gallai::cli
