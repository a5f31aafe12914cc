#include <memory>

#include <btf.h>
#include <cs.h>

#include <gallai/bench/peers/matcher.hpp>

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

  [[nodiscard]] Classified classify(const int* column_of_row) const {
    std::vector<int> mate(columns + rows, -1);
    for (int row = 0; row < rows; ++row) {
      if (column_of_row[row] < 0) continue;
      mate[columns + row] = column_of_row[row];
      mate[column_of_row[row]] = columns + row;
    }
    return search.classify(mate);
  }

  int columns;
  int rows;
  AlternatingSearch search;
  std::vector<int> row_of;
};

}  // namespace

Classify prepare_btf(const PeerGraph& input) {
  return [matrix = std::make_shared<Matrix>(input)] {
    std::vector<int> column_of_row(matrix->rows);
    std::vector<int> workspace(5 * static_cast<std::size_t>(matrix->columns));
    double work = 0;
    btf_maxtrans(matrix->rows, matrix->columns, matrix->search.offsets.data(),
                 matrix->row_of.data(), /*maxwork=*/0, &work, column_of_row.data(),
                 workspace.data());
    return matrix->classify(column_of_row.data());
  };
}

Classify prepare_csparse(const PeerGraph& input) {
  return [matrix = std::make_shared<Matrix>(input)] {
    const cs_di view{.nzmax = static_cast<int>(matrix->row_of.size()),
                     .m = matrix->rows,
                     .n = matrix->columns,
                     .p = matrix->search.offsets.data(),
                     .i = matrix->row_of.data(),
                     .x = nullptr,
                     .nz = -1};
    const std::unique_ptr<int, void* (*)(void*)> matches(cs_di_maxtrans(&view, /*seed=*/0),
                                                         cs_di_free);
    return matrix->classify(matches.get());
  };
}

}  // namespace gallai::bench
