#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include <gallai/system/signals.hpp>

namespace gallai {

/// Where a result goes: standard output, or a file that appears whole or not at all. Every failure,
/// such as a full disk or a closed pipe, throws OutputError.
class Output {
 public:
  /// An empty `path`, or "-", is standard output. Devices, pipes and descriptors such as /dev/fd/3
  /// are written directly.
  explicit Output(std::string path = {});
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  /// Without a `commit`, a file stays as it was, and a stream gets what was written so far.
  ~Output();

  void write(std::string_view text);

  /// Sends what is buffered on its way.
  void flush();

  /// Ends the output, and puts a file in its place.
  void commit();

 private:
  void open_file();
  void name_draft(const std::function<int(const char*)>& create);
  [[noreturn]] void fail() const;

  std::string path_;
  std::string destination_;  // `path_`, with symbolic links followed; empty for a stream.
  std::string draft_;        // The name of the file that becomes `destination_`, once it has one.
  std::string buffer_;
  int descriptor_ = -1;
  Leftover leftover_;
};

/// Says whether all of the text was written; if not, `errno` has the cause.
[[nodiscard]] bool write_all(int descriptor, std::string_view text);

/// Call it first in a program. A standard stream that was closed goes on failing, but no file that
/// is opened later can take its number and so receive the notes.
void occupy_standard_streams();

/// Writes a whole file through Output.
void write_file(const std::string& path, std::string_view text);

/// From now on, no Output of this process may replace the file, or a file in or below the folder,
/// at `path`. "-" is whatever file standard input comes from. A path that names no file is ignored.
void protect_input(const std::string& path);

/// Throws OutputError if one of the outputs is a protected input, or if two are one file. "-" is
/// whatever file standard output goes to.
void require_separate_outputs(std::span<const std::string> paths);

}  // namespace gallai
