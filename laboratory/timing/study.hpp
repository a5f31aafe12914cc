#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <gallai/core/budget.hpp>

/// The study is the outline study.md. In it, `<<a|b|c>>` stands for a, b or c by the size. A line
/// `% KEY FILE COMMAND` makes a file of the command's output, and KEY stands for that as the target
/// of a link. A line that begins with `?` counts only if there are peers to time.
namespace gallai::lab {

enum class StudySize : std::uint8_t { smoke, quick, full };

struct StudyOptions {
  std::string folder;
  StudySize size = StudySize::quick;
  std::string peers;  ///< The path of gallai-bench, if the other matching codes are to be timed.
  Limits limits;      ///< The time is for the whole study, and the memory for each command.

  /// Hears of each file among the records, and whether it is kept from an earlier run.
  std::function<void(std::string_view name, bool kept)> on_step;
};

/// Makes the records that `folder`/records lacks, and an outline of them for a report, whose path
/// it gives. A failed claim is a result like any other. Gives nothing if a limit ran out first.
/// Throws Error if a command gives no record.
[[nodiscard]] std::optional<std::string> make_study(const StudyOptions& options, Budget& budget);

}  // namespace gallai::lab
