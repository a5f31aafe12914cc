#pragma once

#include <span>
#include <string>
#include <vector>

#include <gallai/laboratory/results/scaling.hpp>
#include <gallai/report/document.hpp>
#include <gallai/report/figures/chart.hpp>

/// How a benchmark is put, in a report and in the terminal.
namespace gallai::report {

/// Sentences: what failed, each method's longest time, and how far the exponential ones came.
[[nodiscard]] std::vector<std::string> scaling_findings(const lab::Scaling& scaling);

/// For the terminal: a row for each series, and the findings.
[[nodiscard]] std::string scaling_text(const lab::Scaling& scaling);

/// The fastest peer's time over gallai's, on one input.
struct PeerRatio {
  std::string label;
  double ratio = 0;
  bool is_lower_bound = false;  ///< All peers were stopped.
};

/// gallai beside its fastest peer on each input.
struct PeerComparison {
  explicit PeerComparison(const lab::Scaling& scaling);

  /// The geometric mean of the ratios, of which there must be some.
  [[nodiscard]] PeerRatio mean() const;

  Table table;
  std::vector<PeerRatio> ratios;
};

/// "4.5", or "over 4.5".
[[nodiscard]] std::string ratio_text(const PeerRatio& ratio);

/// A row for each label, with a dot for each of its ratios.
[[nodiscard]] Chart peer_chart(std::span<const PeerRatio> ratios);

}  // namespace gallai::report
