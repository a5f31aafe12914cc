#include <gallai/core/array.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <mutex>
#include <span>

#include <pthread.h>
#include <sys/mman.h>

#include <gallai/core/pages.hpp>

namespace gallai::detail {
namespace {

// Large arrays get mappings of their own, since memory that the heap has used before keeps its
// small pages. Under AddressSanitizer they stay on the heap, where it can watch them. So they do in
// WebAssembly, which has no pages to give back.
#if defined(__SANITIZE_ADDRESS__) || defined(__wasm__)
constexpr bool maps_pages = false;
#else
constexpr bool maps_pages = true;
#endif

/// One fault of a huge page costs as much as some seventy of small ones. So an array from
/// `pooled_bytes` on shares a huge page with others, and one from `large_bytes` on has its own.
constexpr std::size_t pooled_bytes = std::size_t{16} << 10U;
constexpr std::size_t large_bytes = huge_page / 2;

std::size_t round_up(std::size_t bytes, std::size_t unit = huge_page) {
  return (bytes + unit - 1) / unit * unit;
}

/// Huge pages must be aligned, so this maps one too many and gives back both ends.
char* map_huge_pages(std::size_t size) {
  void* mapped =
      mmap(nullptr, size + huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const auto address = reinterpret_cast<std::uintptr_t>(mapped);
  const std::size_t slack = round_up(address) - address;
  char* aligned = static_cast<char*>(mapped) + slack;
  if (slack != 0) munmap(mapped, slack);
  munmap(aligned + size, huge_page - slack);
  expect_filling(aligned, size);
  return aligned;
}

/// Some runs of huge pages that were freed, which unlike fresh ones the system need not clear.
class SparePages {
 public:
  /// From the shortest run that is long enough, or else fresh.
  char* take(std::size_t size) {
    std::span<char>* best = nullptr;
    for (std::span<char>& run : runs_) {
      if (run.size() >= size && (best == nullptr || run.size() < best->size())) best = &run;
    }
    if (best == nullptr) return map_huge_pages(size);
    return std::exchange(*best, best->subspan(size)).data();
  }

  void give_back(std::span<char> pages) {
    std::size_t kept = pages.size();
    for (const std::span<char> run : runs_) kept += run.size();
    if (kept > most_bytes) {
      munmap(pages.data(), pages.size());
    } else {
      *std::ranges::find_if(runs_, &std::span<char>::empty) = pages;
    }
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{32} << 20U;

  std::array<std::span<char>, most_bytes / huge_page> runs_;
};

/// Cuts huge pages into blocks of four sizes to each doubling, and keeps freed blocks for reuse.
class Pool {
 public:
  static Pool& shared() {
    static Pool& pool = *new Pool;  // Arrays may outlive any static object.
    return pool;
  }

  void* take(std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (bytes >= large_bytes) return spare_.take(round_up(bytes));
    const std::size_t size = block_size(bytes);
    if (void*& first = freed_[size / grain]; first != nullptr) {
      return std::exchange(first, *static_cast<void**>(first));
    }
    if (rest_.size() < size) rest_ = {spare_.take(huge_page), huge_page};
    return std::exchange(rest_, rest_.subspan(size)).data();
  }

  void give_back(void* block, std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (bytes >= large_bytes) return spare_.give_back({static_cast<char*>(block), round_up(bytes)});
    *static_cast<void**>(block) = std::exchange(freed_[block_size(bytes) / grain], block);
  }

 private:
  static constexpr std::size_t grain = pooled_bytes / 4;

  Pool() {
    const auto unlock = [] { shared().mutex_.unlock(); };
    pthread_atfork([] { shared().mutex_.lock(); }, unlock, unlock);
  }

  static std::size_t block_size(std::size_t bytes) {
    return round_up(bytes, std::bit_floor(bytes) / 4);
  }

  std::mutex mutex_;
  SparePages spare_;
  std::span<char> rest_;                                ///< Of the newest page.
  std::array<void*, large_bytes / grain + 1> freed_{};  ///< Each block points to the next.
};

/// Exhaustive runs make and free billions of tiny arrays, for which the heap takes longer than the
/// work. So each thread keeps some freed blocks, on a shelf for each multiple of `tiny_grain`.
constexpr std::size_t tiny_grain = 64;
constexpr std::size_t tiny_bytes = 8 * tiny_grain;
constexpr std::size_t blocks_per_shelf = 32;

struct Shelf {
  void* first = nullptr;  ///< Each block points to the next.
  std::size_t room = 0;
};

constinit thread_local std::array<Shelf, tiny_bytes / tiny_grain> shelves{};

/// The shelves have room only while their keeper lives, since arrays may outlive it.
struct ShelfKeeper {
  ShelfKeeper() { shelves.fill({.room = blocks_per_shelf}); }
  ~ShelfKeeper() {
    for (Shelf& shelf : shelves) {
      for (void* block = std::exchange(shelf, {}).first; block != nullptr;) {
        ::operator delete(std::exchange(block, *static_cast<void**>(block)));
      }
    }
  }
};

[[gnu::noinline]] void* take_block(std::size_t bytes) {
  if (bytes >= pooled_bytes) return Pool::shared().take(bytes);
  thread_local const ShelfKeeper keeper;
  return ::operator new(round_up(bytes + 1, tiny_grain));
}

[[gnu::noinline]] void give_back_block(void* block, std::size_t bytes) {
  if (bytes < pooled_bytes) return ::operator delete(block);
  Pool::shared().give_back(block, bytes);
}

}  // namespace

void* allocate_array(std::size_t bytes) {
  if (!maps_pages) return ::operator new(bytes);
  if (bytes >= tiny_bytes || shelves[bytes / tiny_grain].first == nullptr) return take_block(bytes);
  Shelf& shelf = shelves[bytes / tiny_grain];
  ++shelf.room;
  return std::exchange(shelf.first, *static_cast<void**>(shelf.first));
}

void free_array(void* memory, std::size_t bytes) noexcept {
  if (!maps_pages) return ::operator delete(memory);
  if (bytes >= tiny_bytes || shelves[bytes / tiny_grain].room == 0)
    return give_back_block(memory, bytes);
  Shelf& shelf = shelves[bytes / tiny_grain];
  --shelf.room;
  *static_cast<void**>(memory) = std::exchange(shelf.first, memory);
}

}  // namespace gallai::detail
