#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <gallai/formats/text/byte_source.hpp>

namespace gallai::formats {

/// A file as clean lines, of which only a small window is in memory: UTF-8 without byte-order marks
/// or zero bytes, each line ending in "\n".
///
/// A view that the stream gives is good until the next call that reads.
class TextStream {
 public:
  /// This many bytes after the `window` may be read, though they mean nothing.
  static constexpr std::size_t padding = 32;

  /// The `encoding` is by iconv's name, or empty for UTF-8.
  [[nodiscard]] static TextStream of_file(const std::string& path, std::string encoding = {});

  /// `bytes` must outlive the stream.
  [[nodiscard]] static TextStream of_bytes(std::string_view bytes, std::string name,
                                           std::string encoding = {});

  /// What messages call the file.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// The number of the last line taken, from 1.
  [[nodiscard]] std::uint64_t line() const { return line_; }

  /// Takes a line, and gives it without its "\n".
  [[nodiscard]] std::optional<std::string_view> next_line();

  /// The whole lines that come next: at least `bytes` of them, unless the text ends first.
  [[nodiscard]] std::string_view window(std::size_t bytes = 1);

  /// Whether the window reaches the end of the text.
  [[nodiscard]] bool window_is_rest() const { return ended_; }

  /// Takes the first lines of the window.
  void skip(std::size_t bytes, std::uint64_t lines) {
    begin_ += bytes;
    line_ += lines;
  }

  /// Takes all that is left. It does not count those lines.
  [[nodiscard]] std::string take_rest();

  /// Throws an InputError that names the file and the last line taken, or another.
  [[noreturn]] void refuse(std::string_view cause) const;
  [[noreturn]] void refuse_at(std::uint64_t line, std::string_view cause) const;

 private:
  TextStream(std::unique_ptr<ByteSource> bytes, std::string name, std::string encoding);

  void read_more();
  void make_room();
  void admit(std::size_t end);
  [[nodiscard]] std::string cleaned(std::string_view raw);
  [[noreturn]] void refuse_after(std::string_view more, std::string_view cause) const;

  std::string name_;
  std::unique_ptr<ByteSource> bytes_;
  std::string encoding_;

  // The buffer holds: lines taken | the window | the start of a line, not yet cleaned | free space.
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t clean_end_ = 0;
  std::size_t raw_end_ = 0;

  std::uint64_t line_ = 0;
  bool after_return_ = false;  // The last line ended in "\r", so a "\n" may belong to it.
  bool ended_ = false;
};

}  // namespace gallai::formats
