#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <gallai/cli/command.hpp>
#include <gallai/core/budget.hpp>
#include <gallai/records/packed_list.hpp>
#include <gallai/system/output.hpp>

/// What a command shows: its results, its notes and its progress.
namespace gallai::cli {

/// `-o FILE` and `--json`.
struct OutputFlags {
  std::string path;
  bool json = false;
};

[[nodiscard]] Options options_of(OutputFlags& output);

/// Writes a command's results where the flags say.
class Printer {
 public:
  explicit Printer(const OutputFlags& flags) : flags_(flags), output_(flags.path) {}

  void text(std::string_view text) { output_.write(text); }

  /// For text that is in a format, such as "csv", and not for people.
  void text(std::string_view text, std::string_view format) {
    content_ = format;
    output_.write(text);
  }

  /// The same for text that comes in pieces, or may be empty.
  [[nodiscard]] TextWriter writer(std::string_view format) {
    content_ = format;
    return [this](std::string_view piece) { output_.write(piece); };
  }

  /// Completes the record's `run`, keeping the fields that it has, and writes it as one line.
  void record(Record record);

  /// The same, with a list at the end of `result` whose items `print_items` prints as `text`. It
  /// adds to the record whatever comes after the list.
  void record(Record record, const std::string& field,
              const std::function<void(Record&)>& print_items);

  /// Shows what was written so far, where more is long in coming.
  void flush() { output_.flush(); }

  /// Call it after the last result; without it, `-o` leaves no file.
  void finish();

  /// Writes the only result, as its record or in words, and finishes.
  void finish(Record result, std::string_view words);

 private:
  void complete(Record& record) const;

  OutputFlags flags_;
  std::string content_ = "text";
  Output output_;
  Stopwatch stopwatch_;
};

/// Writes a remark to standard error. A stream of graphs makes each only once, and not too many.
void note(std::string_view remark);

/// Unless somebody listens already, the limits with their progress shown on standard error: one
/// line with how far the run is, its rate and the time left. It is drawn only on a terminal, once
/// the run has taken a moment, and is erased when the last copy of the limits goes.
[[nodiscard]] Limits with_progress_bar(Limits limits);

}  // namespace gallai::cli
