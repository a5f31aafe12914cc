#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <gallai/cli/command.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/records/record_fwd.hpp>
#include <gallai/system/output.hpp>

namespace gallai::cli {

/// `-o FILE` and `--json`.
struct OutputFlags {
  std::string path;
  bool json = false;

  void add_to(Command& command);
};

/// Adds `--time-limit` and `--memory-limit`.
void add_limit_flags(Command& command, Limits& limits);

/// Writes a command's results where the flags say.
class Printer {
 public:
  explicit Printer(const OutputFlags& flags) : path_(flags.path), output_(flags.path) {}

  void text(std::string_view text) { output_.write(text); }

  /// For text that is in a format, such as "csv", and not for people.
  void text(std::string_view text, std::string_view format) {
    content_ = format;
    output_.write(text);
  }

  /// Completes the record's `run`, keeping the fields that it has, and writes it as one line.
  void record(Record record);

  /// The same, with a list at the end of `result` whose items `print_items` prints as `text`. If it
  /// says that they are not all, the status is unknown.
  void record(Record record, const std::string& field, const std::function<bool()>& print_items);

  /// The same, where `print_items` adds to the record whatever comes after the list.
  void record(Record record, const std::string& field,
              const std::function<void(Record&)>& print_items);

  /// Shows what was written so far, where more is long in coming.
  void flush() { output_.flush(); }

  /// Call it after the last result; without it, `-o` leaves no file.
  void finish();

 private:
  void complete(Record& record) const;

  std::string path_;
  std::string content_ = "text";
  Output output_;
  Stopwatch stopwatch_;
};

/// Writes a remark to standard error. A stream of graphs makes each only once, and not too many.
void note(std::string_view remark);

}  // namespace gallai::cli
