#pragma once

#include <vector>

#include <gallai/core/graph.hpp>
#include <gallai/core/kernel_certificate.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/core/verdict.hpp>

namespace gallai::check {

/// What a KernelCertificate proves about edge geography under normal play. It only counts
/// neighbours, in time linear in the degrees of the vertices that the certificate lists.
class KernelProof {
 public:
  /// Both must outlive it.
  KernelProof(const Graph& graph, const KernelCertificate& certificate);

  /// Whether the graph is bipartite, and the certificate is sound and settles every start. The rest
  /// may be used only then.
  [[nodiscard]] const Verdict& verdict() const { return verdict_; }

  [[nodiscard]] const Outcomes& outcomes() const { return outcomes_; }

  /// In rising order. A move wins when it enters a kernel of the graph without its edge, and those
  /// are the start's witness with any kernels of the whole graph added modulo 2.
  [[nodiscard]] std::vector<Vertex> winning_moves(Vertex start) const;

 private:
  void examine(const KernelCertificate& certificate);
  std::vector<Vertex> odd_neighbours(const std::vector<Vertex>& set);

  const Graph& graph_;
  Outcomes outcomes_;
  std::vector<const std::vector<Vertex>*> witness_;
  std::vector<char> marked_;  // All clear between calls.
  Verdict verdict_;
};

}  // namespace gallai::check
