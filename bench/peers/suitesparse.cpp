#include <memory>
#include <new>

#include <btf.h>
#include <cs.h>

#include <gallai/bench/peers/peers.hpp>

namespace gallai::bench {
namespace {

/// A compressed-column matrix whose columns are the left side and whose rows are the right.
struct Matrix {
  explicit Matrix(const PeerGraph& input)
      : columns(input.left),
        rows(input.vertices - input.left),
        search(input),
        row_of(search.targets.begin(), search.targets.begin() + search.offsets[columns]) {
    for (int& row : row_of) row -= columns;
  }

  [[nodiscard]] std::string classify(const int* column_of_row, bool checked) const {
    std::vector<int> mate(columns + rows, -1);
    for (int row = 0; row < rows; ++row) {
      if (column_of_row[row] < 0) continue;
      mate[columns + row] = column_of_row[row];
      mate[column_of_row[row]] = columns + row;
    }
    return search.classify(mate, checked);
  }

  int columns;
  int rows;
  AlternatingSearch search;
  std::vector<int> row_of;
};

cs_di pattern_view(int rows, int columns, int* offsets, int* row_of) {
  return {offsets[columns], rows, columns, offsets, row_of, /*x=*/nullptr, /*nz=*/-1};
}

}  // namespace

Solve prepare_btf(const PeerGraph& input) {
  return [matrix = std::make_shared<Matrix>(input)](bool checked) {
    std::vector<int> column_of_row(matrix->rows);
    std::vector<int> workspace(5 * static_cast<std::size_t>(matrix->columns));
    double work = 0;
    btf_maxtrans(matrix->rows, matrix->columns, matrix->search.offsets.data(),
                 matrix->row_of.data(), /*maxwork=*/0, &work, column_of_row.data(),
                 workspace.data());
    return matrix->classify(column_of_row.data(), checked);
  };
}

Solve prepare_csparse(const PeerGraph& input) {
  return [matrix = std::make_shared<Matrix>(input)](bool checked) {
    const cs_di view = pattern_view(matrix->rows, matrix->columns, matrix->search.offsets.data(),
                                    matrix->row_of.data());
    const std::unique_ptr<int, void* (*)(void*)> matches(cs_di_maxtrans(&view, /*seed=*/0),
                                                         cs_di_free);
    return matrix->classify(matches.get(), checked);
  };
}

std::function<std::vector<int>(bool)> prepare_dmperm(const PeerGraph& input, int seed) {
  AlternatingSearch arrays(input);
  const int first = arrays.offsets[input.left];
  for (int& offset : arrays.offsets) offset -= first;
  return [=, rows = input.left, all = input.vertices](bool checked) mutable {
    const cs_di view =
        pattern_view(rows, all - rows, &arrays.offsets[rows], arrays.targets.data() + first);
    const std::shared_ptr<cs_did> form(cs_di_dmperm(&view, seed), cs_di_dfree);
    if (!form) throw std::bad_alloc();
    std::vector<int> block_of(checked ? all : 0);
    for (int block = 0; checked && block < form->nb; ++block) {
      for (int i = form->r[block]; i < form->r[block + 1]; ++i) block_of[form->p[i]] = block;
      for (int j = form->s[block]; j < form->s[block + 1]; ++j) block_of[rows + form->q[j]] = block;
    }
    return block_of;
  };
}

}  // namespace gallai::bench
