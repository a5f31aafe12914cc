#include <gallai/formats/text/text_stream.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <system_error>
#include <utility>

#include <iconv.h>
#include <unistd.h>

#include <gallai/core/wording.hpp>
#include <gallai/formats/text/unicode.hpp>

namespace gallai::formats {
namespace {

constexpr std::size_t least_read = std::size_t{1} << 14U;
constexpr std::string_view gzip_magic = "\x1F\x8B";
constexpr char dos_end_of_file = 0x1A;

[[noreturn]] void cannot_read(const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(fmt::format("cannot read {}: {}", source_name(path), cause));
}

ByteSource file_bytes(const std::string& path) {
  std::FILE* const opened = path == "-" ? stdin : std::fopen(path.c_str(), "re");
  if (opened == nullptr) cannot_read(path);
  const std::shared_ptr<std::FILE> file(
      opened, [](std::FILE* own) { return own == stdin ? 0 : std::fclose(own); });
  // `read` gives what a pipe has so far. A terminal tells of its end only once.
  return [file, path, count = ssize_t{1}](std::span<char> space) mutable {
    while (count != 0 && (count = read(fileno(file.get()), space.data(), space.size())) < 0) {
      if (errno != EINTR) cannot_read(path);
    }
    return static_cast<std::size_t>(count);
  };
}

/// These `bytes`, and then those of the `rest`.
ByteSource memory_bytes(std::string_view bytes, ByteSource rest = {}) {
  return [bytes = std::string(bytes), rest = std::move(rest),
          given = std::size_t{0}](std::span<char> space) mutable {
    const std::size_t count = bytes.copy(space.data(), space.size(), given);
    given += count;
    return count == 0 && rest ? rest(space) : count;
  };
}

std::string not_in_encoding(std::string_view encoding) {
  return fmt::format(
      "the text is not {}; name its encoding, such as {} or {}, or if it is a spreadsheet or an "
      "archive, save it as CSV or unpack it",
      encoding.empty() ? "UTF-8" : printable(encoding), option("encoding", "windows-1252"),
      option("encoding", "utf-16"));
}

/// In UTF-8. All that stands before a fault is given first, so that a refusal names the right line.
ByteSource recoded(ByteSource source, const std::string& encoding) {
  auto* const opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw InputError(fmt::format("no encoding is named {}; `iconv --list` gives the names",
                                 in_quotes(encoding)));
  }
  return [source = std::move(source), encoding, waiting = std::string(),
          converter = std::shared_ptr<void>(opened, iconv_close)](std::span<char> space) mutable {
    char* out = space.data();
    std::size_t room = space.size();
    for (bool ended = false; !ended;) {
      char* in = waiting.data();
      std::size_t left = waiting.size();
      const bool bad =
          iconv(converter.get(), &in, &left, &out, &room) == SIZE_MAX && errno == EILSEQ;
      waiting.erase(0, waiting.size() - left);
      if (room < space.size()) return space.size() - room;
      waiting.resize(left + least_read);
      waiting.resize(bad ? left : left + source(std::span(waiting).subspan(left)));
      ended = waiting.size() == left;
    }
    if (!waiting.empty()) throw BrokenBytes(not_in_encoding(encoding));
    iconv(converter.get(), nullptr, nullptr, &out, &room);  // It may hold a last letter.
    return space.size() - room;
  };
}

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

TextStream::TextStream(ByteSource bytes, std::string name, std::string encoding)
    : name_(std::move(name)), encoding_(std::move(encoding)) {
  std::string first;
  for (char c = 0; first.size() < gzip_magic.size() && bytes({&c, 1}) == 1;) first += c;
  bytes_ = memory_bytes(first, std::move(bytes));
  if (first == gzip_magic) bytes_ = gunzipped(std::move(bytes_));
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
    fresh = space.first(bytes_(space));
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
  if (raw_end_ > max_held_bytes) refuse_after({}, "over 2 GiB would have to be read in one piece");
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

void TextStream::doubt(std::string_view cause, std::vector<Offer> offers) const {
  throw ReadingDoubt(fmt::format("{}, line {}: {}", name_, line_, cause), std::move(offers));
}

void TextStream::note(std::string remark) {
  constexpr std::size_t most_notes = 20;  // A file cannot fill a record with them.
  if (notes_.size() < most_notes && std::ranges::count(notes_, remark) == 0) {
    notes_.push_back(std::move(remark));
  }
}

// Refuses the line that follows the window and `more`.
void TextStream::refuse_after(std::string_view more, std::string_view cause) const {
  const std::string_view lines(buffer_.data() + begin_, clean_end_ - begin_);
  const auto passed = std::ranges::count(lines, '\n') + std::ranges::count(more, '\n');
  refuse_line(name_, taken_ + static_cast<std::uint64_t>(passed) + 1, cause);
}

}  // namespace gallai::formats

namespace gallai {

std::string read_text(const std::string& path) {
  return formats::TextStream::of_file(path).take_rest();
}

std::string source_name(const std::string& path) {
  return path == "-" ? "standard input" : printable(path);
}

void refuse_line(std::string_view source, std::uint64_t line, std::string_view cause) {
  throw InputError(fmt::format("{}, line {}: {}", source, line == 0 ? 1 : line, cause));
}

}  // namespace gallai
