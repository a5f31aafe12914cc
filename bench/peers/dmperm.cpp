#include <gallai/bench/peers/dmperm.hpp>

#include <memory>
#include <new>

#include <cs.h>

namespace gallai::bench {

Pattern pattern_of(const PeerGraph& input) {
  const AlternatingSearch rows(input);
  const int first = rows.offsets[input.left];
  Pattern pattern{input.left,
                  {rows.offsets.begin() + input.left, rows.offsets.end()},
                  {rows.targets.begin() + first, rows.targets.end()}};
  for (int& offset : pattern.offsets) offset -= first;
  return pattern;
}

std::function<std::vector<int>()> run_dmperm(Pattern& pattern, int seed) {
  const cs_di view{.nzmax = static_cast<int>(pattern.row_of.size()),
                   .m = pattern.rows,
                   .n = static_cast<int>(pattern.offsets.size()) - 1,
                   .p = pattern.offsets.data(),
                   .i = pattern.row_of.data(),
                   .x = nullptr,
                   .nz = -1};
  const std::shared_ptr<cs_did> form(cs_di_dmperm(&view, seed), cs_di_dfree);
  if (!form) throw std::bad_alloc();
  return [form, rows = view.m, columns = view.n] {
    std::vector<int> block_of(rows + columns);
    for (int block = 0; block < form->nb; ++block) {
      for (int i = form->r[block]; i < form->r[block + 1]; ++i) block_of[form->p[i]] = block;
      for (int j = form->s[block]; j < form->s[block + 1]; ++j) block_of[rows + form->q[j]] = block;
    }
    return block_of;
  };
}

}  // namespace gallai::bench
