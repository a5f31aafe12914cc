#pragma once

#include <vector>

#include <gallai/core/wide.hpp>

namespace gallai {

/// Exact numbers over one denominator: the i-th is `scaled[i] / denominator`.
struct Weights {
  std::vector<Wide> scaled;
  Wide denominator = 1;

  bool operator==(const Weights&) const = default;
};

}  // namespace gallai
