#include <algorithm>
#include <cstdint>
#include <new>
#include <utility>

#include <fmt/core.h>
#include <zlib.h>

#include <gallai/formats/text/byte_source.hpp>
#include <gallai/formats/text/input_limits.hpp>

namespace gallai::formats {
namespace {

constexpr std::size_t packed_bytes = std::size_t{1} << 16U;
constexpr std::size_t most_at_once = std::size_t{1} << 20U;

/// By zlib's `inflate`, since `gzread` cannot follow a look at a pipe's first bytes, and passes
/// over a later member whose header is damaged.
class GzipBytes : public ByteSource {
 public:
  explicit GzipBytes(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {
    constexpr int gzip_only = 16;
    if (inflateInit2(&stream_, MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc();
  }
  ~GzipBytes() override { inflateEnd(&stream_); }

 private:
  std::size_t produce(std::span<char> space) override {
    const auto room = static_cast<uInt>(std::min(space.size(), most_at_once));
    stream_.next_out = reinterpret_cast<Bytef*>(space.data());
    stream_.avail_out = room;
    while (stream_.avail_out == room) {
      if (stream_.avail_in == 0) {
        stream_.next_in = reinterpret_cast<Bytef*>(packed_.data());
        stream_.avail_in = static_cast<uInt>(source_->read(packed_));
        if (stream_.avail_in == 0 && !in_member_) return 0;
      }
      unpack();
    }
    unpacked_ += room - stream_.avail_out;
    if (unpacked_ > max_unpacked_bytes) {
      throw BrokenBytes(
          fmt::format("the file unpacks to more than {} GiB", max_unpacked_bytes >> 30U));
    }
    return room - stream_.avail_out;
  }

  void unpack() {
    if (!in_member_ && *stream_.next_in == 0) {  // Archivers pad a file with zeros.
      ++stream_.next_in;
      --stream_.avail_in;
      return;
    }
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status == Z_BUF_ERROR) throw BrokenBytes("the gzip data is cut short");
    if (status != Z_OK && status != Z_STREAM_END) throw BrokenBytes("the gzip data is damaged");
    in_member_ = status == Z_OK;
    if (!in_member_) inflateReset(&stream_);
  }

  std::unique_ptr<ByteSource> source_;
  z_stream stream_{};
  std::string packed_ = std::string(packed_bytes, '\0');
  std::uint64_t unpacked_ = 0;
  bool in_member_ = false;
};

}  // namespace

std::unique_ptr<ByteSource> gunzipped(std::unique_ptr<ByteSource> source) {
  return std::make_unique<GzipBytes>(std::move(source));
}

}  // namespace gallai::formats
