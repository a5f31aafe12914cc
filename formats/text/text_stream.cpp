#include <gallai/formats/text/text_stream.hpp>

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

#include <fmt/core.h>

#include <gallai/formats/text/input_limits.hpp>
#include <gallai/formats/text/text_file.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {
namespace {

constexpr std::size_t least_read = std::size_t{1} << 14U;
constexpr std::string_view gzip_magic = "\x1F\x8B";
constexpr char dos_end_of_file = 0x1A;

bool is_ascii(std::string_view text) {
  std::uint64_t all = 0;
  for (; text.size() >= 4 * sizeof all; text.remove_prefix(4 * sizeof all)) {
    std::uint64_t words[4];
    std::memcpy(words, text.data(), sizeof words);
    all |= words[0] | words[1] | words[2] | words[3];
  }
  for (const char c : text) all |= static_cast<unsigned char>(c);
  return (all & 0x8080808080808080U) == 0;
}

bool has(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

bool ends_line(char c) { return c == '\n' || c == '\r'; }

}  // namespace

TextStream TextStream::of_file(const std::string& path, std::string encoding) {
  return {file_bytes(path), source_name(path), std::move(encoding)};
}

TextStream TextStream::of_bytes(std::string_view bytes, std::string name, std::string encoding) {
  return {memory_bytes(bytes), std::move(name), std::move(encoding)};
}

TextStream::TextStream(std::unique_ptr<ByteSource> bytes, std::string name, std::string encoding)
    : name_(std::move(name)), bytes_(std::move(bytes)), encoding_(std::move(encoding)) {
  if (bytes_->peek(gzip_magic.size()) == gzip_magic) bytes_ = gunzipped(std::move(bytes_));
  if (!encoding_.empty()) bytes_ = recoded(std::move(bytes_), encoding_);
}

std::optional<std::string_view> TextStream::next_line() {
  const std::string_view lines = window();
  if (lines.empty()) return std::nullopt;
  const std::size_t length = lines.find('\n');
  skip(length + 1, 1);
  return lines.substr(0, length);
}

std::string_view TextStream::window(std::size_t bytes) {
  while (clean_end_ - begin_ < bytes && !ended_) read_more();
  return {buffer_.data() + begin_, clean_end_ - begin_};
}

std::string TextStream::take_rest() {
  const std::size_t size = window(std::string::npos).size();
  std::string rest = std::exchange(buffer_, {});
  rest.erase(0, begin_).resize(size);
  begin_ = clean_end_ = raw_end_ = 0;
  return rest;
}

void TextStream::read_more() {
  make_room();
  const std::span<char> space(buffer_.data() + raw_end_, buffer_.size() - padding - raw_end_);
  std::span<char> fresh;
  try {
    fresh = space.first(bytes_->read(space));
  } catch (const BrokenBytes& broken) {
    refuse_after({}, broken.what());
  }
  raw_end_ += fresh.size();

  if (const std::string_view text(fresh.data(), fresh.size()); has(text, '\0')) {
    refuse_after(text.substr(0, text.find('\0')),
                 "it has a zero byte, so " + not_in_encoding(encoding_));
  }
  if (fresh.empty()) {
    ended_ = true;
    if (raw_end_ > clean_end_ && buffer_[raw_end_ - 1] == dos_end_of_file) --raw_end_;
    if (raw_end_ > clean_end_) buffer_[raw_end_++] = '\n';
    admit(raw_end_);
  } else if (const auto last = std::find_if(fresh.rbegin(), fresh.rend(), ends_line);
             last != fresh.rend()) {
    admit(raw_end_ - static_cast<std::size_t>(last - fresh.rbegin()));
  }
}

void TextStream::make_room() {
  if (begin_ > 0) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, raw_end_ - begin_);
    clean_end_ -= begin_;
    raw_end_ -= begin_;
    begin_ = 0;
  }
  if (raw_end_ > max_held_bytes) {
    refuse_after({}, fmt::format("more than {} GiB of text would have to be read in one piece",
                                 max_held_bytes >> 30U));
  }
  // The string's capacity doubles, while its size grows only as far as is about to be written.
  if (buffer_.size() < raw_end_ + least_read + padding) {
    buffer_.resize(raw_end_ + 2 * least_read + padding);
  }
}

// Extends the window to `end`, which is the end of a line.
void TextStream::admit(std::size_t end) {
  const std::string_view raw(buffer_.data() + clean_end_, end - clean_end_);
  if (!after_return_ && !has(raw, '\r') && is_ascii(raw)) {
    clean_end_ = end;
    return;
  }
  const std::string clean = cleaned(raw);
  raw_end_ = raw_end_ - raw.size() + clean.size();
  buffer_.replace(clean_end_, raw.size(), clean);
  clean_end_ += clean.size();
}

std::string TextStream::cleaned(std::string_view raw) {
  std::string unix_lines(raw.size(), '\0');
  std::size_t size = 0;
  for (const char c : raw) {
    unix_lines[size] = c == '\r' ? '\n' : c;
    size += c == '\n' && after_return_ ? 0 : 1;
    after_return_ = c == '\r';
  }
  unix_lines.resize(size);
  if (is_ascii(unix_lines)) return unix_lines;
  if (const std::string_view valid = utf8_prefix(unix_lines); valid.size() < size) {
    refuse_after(valid, not_in_encoding(encoding_));
  }

  std::string clean;
  for (std::string_view rest = unix_lines; !rest.empty();) {
    while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
    const std::size_t length = rest.find('\n') + 1;
    clean += rest.substr(0, length);
    rest.remove_prefix(length);
  }
  return clean;
}

void TextStream::refuse(std::string_view cause) const { refuse_at(line_, cause); }

void TextStream::refuse_at(std::uint64_t line, std::string_view cause) const {
  refuse_line(name_, std::max<std::uint64_t>(line, 1), cause);
}

// Refuses the line that follows the window and `more`.
void TextStream::refuse_after(std::string_view more, std::string_view cause) const {
  const std::string_view lines(buffer_.data() + begin_, clean_end_ - begin_);
  const auto passed = std::ranges::count(lines, '\n') + std::ranges::count(more, '\n');
  refuse_at(line_ + static_cast<std::uint64_t>(passed) + 1, cause);
}

}  // namespace gallai::formats
