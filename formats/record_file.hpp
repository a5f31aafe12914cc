#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <gallai/formats/text/text_stream.hpp>
#include <gallai/records/record_fwd.hpp>

namespace gallai {

/// The records of a file, one at a time: one a line, spread over lines, or in an array. Their long
/// lists are packed.
class RecordFile {
 public:
  /// A `path` of "-" is standard input.
  explicit RecordFile(const std::string& path);

  /// Throws InputError, naming the line, at anything but a record, or if the file has none.
  [[nodiscard]] std::optional<Record> next();

 private:
  [[nodiscard]] bool reach_record();
  [[nodiscard]] bool read_line();

  formats::TextStream stream_;
  std::string_view rest_;  ///< Of the current line.
  bool in_array_ = false;
  bool has_given_ = false;
};

}  // namespace gallai
