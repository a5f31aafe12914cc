#include <gallai/proofs/check/even_kernel.hpp>

#include <algorithm>
#include <utility>

#include <gallai/core/bipartition.hpp>
#include <gallai/proofs/check/require.hpp>

namespace gallai::check {

KernelProof::KernelProof(const Graph& graph, const KernelCertificate& certificate)
    : graph_(graph),
      outcomes_(graph.vertex_count(), Outcome::unknown),
      witness_(graph.vertex_count()),
      marked_(graph.vertex_count()),
      verdict_(verdict_of([&] { examine(certificate); })) {}

/// The vertices with an odd number of neighbours in `set`.
std::vector<Vertex> KernelProof::odd_neighbours(const std::vector<Vertex>& set) {
  for (const Vertex v : set) {
    require(v < graph_.vertex_count(), "there is no vertex {}", v);
    require(std::exchange(marked_[v], 1) == 0, "a set lists vertex {} twice", v);
  }
  for (const Vertex v : set) marked_[v] = 0;
  for (const Vertex v : set) {
    for (const Vertex next : graph_.neighbours(v)) marked_[next] ^= 1;
  }
  std::vector<Vertex> odd;
  for (const Vertex v : set) {
    for (const Vertex next : graph_.neighbours(v)) {
      if (std::exchange(marked_[next], 0) != 0) odd.push_back(next);
    }
  }
  return odd;
}

void KernelProof::examine(const KernelCertificate& certificate) {
  require(two_colouring(graph_).has_value(), "even kernels settle only bipartite graphs");

  // Independence needs no check: a set's part on either side is a kernel by itself.
  for (const std::vector<Vertex>& kernel : certificate.kernels) {
    const std::vector<Vertex> odd = odd_neighbours(kernel);
    require(odd.empty(), "vertex {} has an odd number of neighbours in a kernel",
            odd.empty() ? no_vertex : odd.front());
    for (const Vertex v : kernel) outcomes_[v] = Outcome::loss;
  }
  for (const std::vector<Vertex>& witness : certificate.witnesses) {
    const std::vector<Vertex> odd = odd_neighbours(witness);
    require(odd.size() == 1,
            "{} vertices have an odd number of neighbours in a witness, and not one", odd.size());
    outcomes_[odd.front()] = Outcome::win;
    witness_[odd.front()] = &witness;
  }
  for (Vertex v = 0; v < graph_.vertex_count(); ++v) {
    require(outcomes_[v] != Outcome::unknown, "vertex {} is in no kernel and has no witness", v);
  }
}

std::vector<Vertex> KernelProof::winning_moves(Vertex start) const {
  if (outcomes_[start] == Outcome::loss) return {};
  std::vector<Vertex> witness = *witness_[start];
  std::ranges::sort(witness);
  std::vector<Vertex> winning;
  for (const Vertex next : graph_.neighbours(start)) {
    if (std::ranges::binary_search(witness, next) || outcomes_[next] == Outcome::loss) {
      winning.push_back(next);
    }
  }
  std::ranges::sort(winning);
  return winning;
}

}  // namespace gallai::check
