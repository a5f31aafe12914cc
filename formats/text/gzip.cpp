#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include <zlib.h>

#include <gallai/formats/text/text_stream.hpp>

namespace gallai::formats {
namespace {

constexpr std::uint64_t max_unpacked_bytes = std::uint64_t{1} << 36U;

/// By zlib's `inflate`, since `gzread` cannot follow a look at a pipe's first bytes, and passes
/// over a later member whose header is damaged.
class Inflation {
 public:
  explicit Inflation(ByteSource source) : source_(std::move(source)) {
    constexpr int gzip_only = 16;
    if (inflateInit2(&stream_, MAX_WBITS + gzip_only) != Z_OK) throw std::bad_alloc();
  }
  Inflation(const Inflation&) = delete;
  Inflation& operator=(const Inflation&) = delete;
  ~Inflation() { inflateEnd(&stream_); }

  std::size_t fill(std::span<char> space) {
    const auto room = static_cast<uInt>(std::min(space.size(), max_held_bytes));
    stream_.next_out = reinterpret_cast<Bytef*>(space.data());
    stream_.avail_out = room;
    while (stream_.avail_out == room) {
      if (stream_.avail_in == 0) {
        stream_.next_in = reinterpret_cast<Bytef*>(packed_.data());
        stream_.avail_in = static_cast<uInt>(source_(packed_));
        if (stream_.avail_in == 0 && !in_member_) return 0;
      }
      unpack();
    }
    unpacked_ += room - stream_.avail_out;
    if (unpacked_ > max_unpacked_bytes) throw BrokenBytes("the file unpacks to more than 64 GiB");
    return room - stream_.avail_out;
  }

 private:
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

  ByteSource source_;
  z_stream stream_{};
  std::string packed_ = std::string(std::size_t{1} << 16U, '\0');
  std::uint64_t unpacked_ = 0;
  bool in_member_ = false;
};

}  // namespace

ByteSource gunzipped(ByteSource&& source) {
  return std::bind_front(&Inflation::fill, std::make_shared<Inflation>(std::move(source)));
}

}  // namespace gallai::formats
