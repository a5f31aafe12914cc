// The fast path of the numeric formats.

#include <atomic>
#include <bit>
#include <cstring>
#include <utility>

#include <gallai/core/array.hpp>
#include <gallai/core/pages.hpp>
#include <gallai/core/parallel.hpp>
#include <gallai/formats/graph/reading.hpp>

namespace gallai::formats {
namespace {

constexpr std::uint64_t in_each_byte(std::uint64_t byte) { return byte * 0x0101010101010101U; }

struct Digits {
  std::uint32_t value;
  unsigned length;  ///< 0 if there is no number of at most 8 digits without a leading zero.
};

/// Reads up to eight digits at once, within one 64-bit word, and so without a branch on the length.
[[gnu::always_inline]] inline Digits leading_digits(const char* at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
  word ^= in_each_byte('0');
  const std::uint64_t others = ((word + in_each_byte(0x80 - 10)) | word) & in_each_byte(0x80);
  const auto length = static_cast<unsigned>(std::countr_zero(others)) / 8;
  if (length == 0 || (*at == '0' && length > 1)) return {0, 0};

  // Neighbours merge into numbers of two digits, then four, then eight.
  word <<= 64 - 8 * length;
  word = (word * (10 << 8U | 1) >> 8U) & 0x00FF00FF00FF00FFU;
  word = (word * (100 << 16U | 1) >> 16U) & 0x0000FFFF0000FFFFU;
  return {static_cast<std::uint32_t>(word * (std::uint64_t{10000} << 32U | 1) >> 32U), length};
}

/// Where a decimal ends, unless it is zero.
const char* after_weight(const char* at) {
  bool zero = true;
  for (at += *at == '-' ? 1 : 0; is_digit(*at) || *at == '.'; ++at) zero = zero && *at <= '0';
  return zero ? nullptr : at;
}

/// Where the next line begins, if what stands after the pair is what `shape` allows.
const char* after_tail(const char* at, const PairLines& shape) {
  if (shape.weight) {
    at = shape.separates(*at) ? after_weight(at + 1) : nullptr;
    if (at == nullptr) return nullptr;
  }
  if (shape.any_tail && shape.separates(*at)) {
    while (*at != '\n' && *at != '"') ++at;  // A quote may hold a line break.
    return *at == '\n' ? at + 1 : nullptr;
  }
  if (shape.unit_weight && shape.separates(at[0]) && at[1] == '1') at += 2;
  for (unsigned i = 0; i < shape.values; ++i) {
    if (!shape.separates(*at)) return nullptr;
    while (shape.separates(*at)) ++at;
    const char* const value = at;
    while (*at > ' ') ++at;
    if (!is_real({value, at})) return nullptr;
  }
  while (shape.separates(*at)) ++at;
  return *at == '\n' ? at + 1 : nullptr;
}

/// Reads the line at `at` into `edge`, and says where the next one begins, if the line is usual.
[[gnu::always_inline]] inline const char* read_pair(const char* at, const PairLines& shape,
                                                    Edge& edge) {
  if (!shape.prefix.empty()) {
    if (at[0] != shape.prefix[0] || at[1] != shape.prefix[1]) return nullptr;
    at += 2;
  }
  const Digits u = leading_digits(at);
  if (u.length == 0 || !shape.separates(at[u.length])) return nullptr;
  at += u.length + 1;
  const Digits v = leading_digits(at);
  if (v.length == 0 || !shape.first.has(u.value) || !shape.second.has(v.value)) return nullptr;
  at += v.length;
  edge = {shape.first.vertex(u.value), shape.second.vertex(v.value)};
  return *at == '\n' && shape.values == 0 && !shape.weight ? at + 1 : after_tail(at, shape);
}

struct Taken {
  std::size_t bytes = 0;
  std::size_t lines = 0;
};

/// Reads the usual lines that `lines` begins with, as far as there is `room`.
Taken read_pairs(std::string_view lines, const PairLines& shape, std::span<Edge> room) {
  const char* at = lines.data();
  std::size_t count = 0;
  for (; count < room.size() && at != lines.data() + lines.size(); ++count) {
    const char* const next = read_pair(at, shape, room[count]);
    if (next == nullptr) break;
    at = next;
  }
  return {static_cast<std::size_t>(at - lines.data()), count};
}

/// Reads a large window at a time, cut into shares that the threads take as they come free. One of
/// them first stores the edges of the window before. The shares count up to the first unusual line.
class ParallelPairs {
 public:
  ParallelPairs(const PairLines& shape, std::vector<Edge>& edges) : shape_(shape), edges_(edges) {}

  void take(TextStream& text, std::size_t most) {
    std::size_t room = most - edges_.size();
    for (bool usual = true; usual && room > 0; std::swap(reading_, waiting_)) {
      read_window(text.window(reading_.size() * share_bytes));
      usual = !reading_.front().lines.empty();
      for (Share& share : reading_) {
        if (!usual) room = 0;
        if (share.taken.lines > room) read(share, room);
        room -= share.taken.lines;
        text.skip(share.taken.bytes, share.taken.lines);
        usual = usual && share.taken.bytes == share.lines.size();
      }
    }
    store_waiting();
  }

 private:
  static constexpr std::size_t share_bytes = std::size_t{1} << 17U;
  static constexpr std::size_t shortest_line = 4;
  static constexpr std::size_t most_lines = share_bytes / shortest_line + 1;

  struct Share {
    std::string_view lines;
    Array<Edge> found = Array<Edge>(most_lines);
    Taken taken;
  };

  void read(Share& share, std::size_t room) const {
    share.taken = read_pairs(share.lines, shape_, std::span(share.found).first(room));
  }

  void read_window(std::string_view lines) {
    for (Share& share : reading_) {
      share.lines = lines.substr(0, lines.find('\n', std::min(share_bytes, lines.size()) - 1) + 1);
      lines.remove_prefix(share.lines.size());
    }
    std::atomic<std::size_t> next = 0;
    in_parallel(std::min<std::size_t>(Jobs::allowed(), 8), [&](std::size_t job) {
      if (job == 0) store_waiting();
      for (std::size_t i = next++; i < reading_.size(); i = next++) read(reading_[i], most_lines);
    });
  }

  void store_waiting() {
    for (const Share& share : waiting_) {
      edges_.insert(edges_.end(), share.found.data(), share.found.data() + share.taken.lines);
    }
  }

  const PairLines& shape_;
  std::vector<Edge>& edges_;
  std::array<Share, 24> reading_;
  std::array<Share, 24> waiting_;
};

}  // namespace

void take_pairs(TextStream& text, const PairLines& shape, std::size_t most,
                std::vector<Edge>& edges) {
  // Threads begin only after a long run of usual lines, so that little of their work is wasted.
  constexpr std::size_t long_run = 100'000;
  const std::size_t threads_from = Jobs::allowed() > 1 ? edges.size() + long_run : most;
  std::array<Edge, 512> batch;
  while (edges.size() < std::min(most, threads_from)) {
    const std::size_t room = std::min(batch.size(), most - edges.size());
    const Taken taken = read_pairs(text.window(), shape, std::span(batch).first(room));
    if (taken.lines == 0) return;
    edges.insert(edges.end(), batch.data(), batch.data() + taken.lines);
    text.skip(taken.bytes, taken.lines);
  }
  if (edges.size() < most) ParallelPairs(shape, edges).take(text, most);
}

void reserve_promised(std::vector<Edge>& edges, std::size_t promised) {
  constexpr std::size_t most_on_trust = std::size_t{1} << 24U;
  edges.reserve(std::min(promised, most_on_trust));
  expect_filling(edges.data(), edges.capacity() * sizeof(Edge));
}

}  // namespace gallai::formats
