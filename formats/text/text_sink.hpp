#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace gallai::formats {

/// Gathers small pieces of text, and hands them on in large ones.
class TextSink {
 public:
  explicit TextSink(std::function<void(std::string_view)> write) : write_(std::move(write)) {}

  /// Each piece is a text, a character or an unsigned number.
  template <typename... Pieces>
  void put(const Pieces&... pieces) {
    (append(pieces), ...);
    if (buffer_.size() >= batch_bytes) flush();
  }

  void flush() {
    if (!buffer_.empty()) write_(buffer_);
    buffer_.clear();
  }

 private:
  static constexpr std::size_t batch_bytes = std::size_t{1} << 16U;

  void append(std::string_view text) { buffer_ += text; }
  void append(std::same_as<char> auto c) { buffer_ += c; }
  void append(std::uint64_t number) {
    std::array<char, 20> digits;
    buffer_.append(digits.data(),
                   std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
  }

  std::function<void(std::string_view)> write_;
  std::string buffer_;
};

}  // namespace gallai::formats
