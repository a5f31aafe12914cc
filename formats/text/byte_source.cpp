#include <gallai/formats/text/byte_source.hpp>

#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <iconv.h>
#include <unistd.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/text/text_file.hpp>

namespace gallai::formats {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 15U;

class FileBytes : public ByteSource {
 public:
  explicit FileBytes(const std::string& path)
      : path_(path),
        descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) fail();
  }
  ~FileBytes() override {
    if (path_ != "-") close(descriptor_);
  }

 private:
  std::size_t produce(std::span<char> space) override {
    while (!ended_) {
      const ssize_t count = ::read(descriptor_, space.data(), space.size());
      if (count > 0) return static_cast<std::size_t>(count);
      if (count < 0 && errno != EINTR) fail();
      ended_ = count == 0;
    }
    return 0;
  }

  [[noreturn]] void fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw InputError(fmt::format("cannot read {}: {}", source_name(path_), cause));
  }

  std::string path_;
  int descriptor_;
  bool ended_ = false;  // A terminal tells of its end only once.
};

class MemoryBytes : public ByteSource {
 public:
  explicit MemoryBytes(std::string_view bytes) : rest_(bytes) {}

 private:
  std::size_t produce(std::span<char> space) override {
    const std::size_t count = rest_.copy(space.data(), space.size());
    rest_.remove_prefix(count);
    return count;
  }

  std::string_view rest_;
};

class RecodedBytes : public ByteSource {
 public:
  RecodedBytes(std::unique_ptr<ByteSource> source, const std::string& encoding)
      : source_(std::move(source)),
        encoding_(encoding),
        converter_(iconv_open("UTF-8", encoding.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
      throw InputError(fmt::format("no encoding is named {}; `iconv --list` gives the names",
                                   in_quotes(encoding)));
    }
  }
  ~RecodedBytes() override { iconv_close(converter_); }

 private:
  // All that stands before a fault is given first, so that the refusal names the right line.
  std::size_t produce(std::span<char> space) override {
    char* out = space.data();
    std::size_t room = space.size();
    for (bool ended = false; room == space.size() && !ended;) {
      char* in = waiting_.data();
      std::size_t left = waiting_.size();
      const bool faulty = iconv(converter_, &in, &left, &out, &room) == SIZE_MAX && errno == EILSEQ;
      waiting_.erase(0, waiting_.size() - left);
      if (room < space.size()) break;
      if (faulty) throw BrokenBytes(not_in_encoding(encoding_));
      waiting_.resize(left + chunk_bytes);
      waiting_.resize(left + source_->read(std::span(waiting_).subspan(left)));
      ended = waiting_.size() == left;
      if (ended && left > 0) throw BrokenBytes(not_in_encoding(encoding_));
      if (ended) iconv(converter_, nullptr, nullptr, &out, &room);  // It may hold a last letter.
    }
    return space.size() - room;
  }

  std::unique_ptr<ByteSource> source_;
  std::string encoding_;
  iconv_t converter_;
  std::string waiting_;
};

}  // namespace

std::size_t ByteSource::read(std::span<char> space) {
  if (peeked_.empty()) return produce(space);
  const std::size_t count = peeked_.copy(space.data(), space.size());
  peeked_.erase(0, count);
  return count;
}

std::string_view ByteSource::peek(std::size_t count) {
  for (std::size_t had = peeked_.size(); had < count; had = peeked_.size()) {
    peeked_.resize(count);
    peeked_.resize(had + produce(std::span(peeked_).subspan(had)));
    if (peeked_.size() == had) break;
  }
  return std::string_view(peeked_).substr(0, count);
}

std::unique_ptr<ByteSource> file_bytes(const std::string& path) {
  return std::make_unique<FileBytes>(path);
}

std::unique_ptr<ByteSource> memory_bytes(std::string_view bytes) {
  return std::make_unique<MemoryBytes>(bytes);
}

std::unique_ptr<ByteSource> recoded(std::unique_ptr<ByteSource> source,
                                    const std::string& encoding) {
  return std::make_unique<RecodedBytes>(std::move(source), encoding);
}

std::string not_in_encoding(std::string_view encoding) {
  return fmt::format(
      "the text is not {}; name its encoding, such as {} or {}, or if it is a spreadsheet or an "
      "archive, save it as CSV or unpack it",
      encoding.empty() ? "UTF-8" : printable(encoding), option("encoding", "windows-1252"),
      option("encoding", "utf-16"));
}

}  // namespace gallai::formats
