#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include <gallai/formats/doubt.hpp>
#include <gallai/formats/text/text_file.hpp>

namespace gallai::formats {

/// One line, or the whole text of a format that is not read line by line.
inline constexpr std::size_t max_held_bytes = std::size_t{1} << 31U;

/// Fills the beginning of `space` with the next bytes, and says how far: 0 only at the end.
using ByteSource = std::function<std::size_t(std::span<char> space)>;

/// Bytes that cannot be unpacked or decoded. The message lacks the place, which TextStream adds.
class BrokenBytes : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

[[nodiscard]] ByteSource gunzipped(ByteSource&& source);

/// A file as clean lines, of which only a small window is in memory: UTF-8 without byte-order marks
/// or zero bytes, each line ending in "\n". A view of them is good until the next call that reads.
class TextStream {
 public:
  /// This many bytes after the `window` may be read, though they mean nothing.
  static constexpr std::size_t padding = 32;

  /// A `path` of "-" is standard input. The `encoding` is by iconv's name, or empty for UTF-8.
  [[nodiscard]] static TextStream of_file(const std::string& path, std::string encoding = {});
  [[nodiscard]] static TextStream of_bytes(std::string_view bytes, std::string name,
                                           std::string encoding = {});

  /// What messages call the file.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// The line that messages speak of, from 1: the last one taken, or given to `at`.
  [[nodiscard]] std::uint64_t line() const { return line_; }
  TextStream& at(std::uint64_t line) {
    line_ = line;
    return *this;
  }

  /// Takes a line, and gives it without its "\n".
  [[nodiscard]] std::optional<std::string_view> next_line();

  /// The whole lines that come next: at least `bytes` of them, unless the text ends first.
  [[nodiscard]] std::string_view window(std::size_t bytes = 1);
  [[nodiscard]] bool window_is_rest() const { return ended_; }

  /// Takes the first lines of the window.
  void skip(std::size_t bytes, std::uint64_t lines) {
    begin_ += bytes;
    line_ = taken_ += lines;
  }

  /// Takes all that is left. It does not count those lines.
  [[nodiscard]] std::string take_rest();

  /// Throws an InputError that names the file and the `line`.
  template <typename... Values>
  [[noreturn]] void refuse(fmt::format_string<Values...> cause, Values&&... values) const {
    refuse_line(name_, line_, fmt::format(cause, std::forward<Values>(values)...));
  }

  /// The same where options may settle the matter. `refuse_with_offers` tries them later.
  [[noreturn]] void doubt(std::string_view cause, std::vector<Offer> offers) const;

  /// Keeps, once for the file, a remark on something that is left out.
  void note(std::string remark);
  void note_title() { note(fmt::format("skipped line {} as a title", line_)); }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  TextStream(ByteSource bytes, std::string name, std::string encoding);

  void read_more();
  void make_room();
  void admit(std::size_t end);
  [[nodiscard]] std::string cleaned(std::string_view raw);
  [[noreturn]] void refuse_after(std::string_view more, std::string_view cause) const;

  std::string name_;
  ByteSource bytes_;
  std::string encoding_;
  std::vector<std::string> notes_;

  // The buffer holds: lines taken | the window | the start of a line, not yet cleaned | free space.
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t clean_end_ = 0;
  std::size_t raw_end_ = 0;

  std::uint64_t taken_ = 0;
  std::uint64_t line_ = 0;
  bool after_return_ = false;  // The last line ended in "\r", so a "\n" may belong to it.
  bool ended_ = false;
};

}  // namespace gallai::formats
