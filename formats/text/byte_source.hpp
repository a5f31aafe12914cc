#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gallai::formats {

/// Bytes that cannot be unpacked or decoded. The message lacks the place, which TextStream adds.
class BrokenBytes : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Bytes in order, from a file, from memory, or from another source that they were packed in.
class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// Fills the beginning of `space` and says how far: 0 only at the end.
  [[nodiscard]] std::size_t read(std::span<char> space);

  /// The next `count` bytes, or all that are left. `read` will give them again.
  [[nodiscard]] std::string_view peek(std::size_t count);

 private:
  virtual std::size_t produce(std::span<char> space) = 0;

  std::string peeked_;
};

/// A `path` of "-" is standard input. Throws InputError if the file cannot be opened or read.
[[nodiscard]] std::unique_ptr<ByteSource> file_bytes(const std::string& path);

/// `bytes` must outlive the source.
[[nodiscard]] std::unique_ptr<ByteSource> memory_bytes(std::string_view bytes);

/// The content of a source that is gzipped.
[[nodiscard]] std::unique_ptr<ByteSource> gunzipped(std::unique_ptr<ByteSource> source);

/// The source's text in UTF-8. Throws InputError if iconv does not know `encoding`.
[[nodiscard]] std::unique_ptr<ByteSource> recoded(std::unique_ptr<ByteSource> source,
                                                  const std::string& encoding);

/// The cause to give for bytes that are not text in this encoding, which if empty is UTF-8.
[[nodiscard]] std::string not_in_encoding(std::string_view encoding);

}  // namespace gallai::formats
