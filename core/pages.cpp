#include <gallai/core/pages.hpp>

#include <sys/mman.h>

namespace gallai {

void expect_filling([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(MADV_HUGEPAGE) && defined(MADV_POPULATE_WRITE)
  constexpr std::size_t small_page = 4096;
  if (bytes < 16 * small_page) return;
  const std::size_t page = bytes < huge_page ? small_page : huge_page;
  if (std::align(page, page, memory, bytes) == nullptr) return;
  madvise(memory, bytes / page * page, page == huge_page ? MADV_HUGEPAGE : MADV_POPULATE_WRITE);
#endif
}

}  // namespace gallai
