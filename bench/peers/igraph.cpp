#include <igraph.h>

#include <memory>

#include <gallai/bench/peers/peers.hpp>

namespace gallai::bench {
namespace {

class Igraph {
 public:
  explicit Igraph(const PeerGraph& input) : search_(input) {
    igraph_vector_int_t ends;
    igraph_vector_int_init(&ends, 0);
    for (const auto& [u, v] : input.edges) {
      igraph_vector_int_push_back(&ends, u);
      igraph_vector_int_push_back(&ends, v);
    }
    igraph_create(&graph_, &ends, input.vertices, /*directed=*/false);
    igraph_vector_int_destroy(&ends);
    igraph_vector_bool_init(&is_right_, input.vertices);
    for (int v = input.left; v < input.vertices; ++v) VECTOR(is_right_)[v] = true;
  }
  Igraph(const Igraph&) = delete;
  Igraph& operator=(const Igraph&) = delete;
  ~Igraph() {
    igraph_vector_bool_destroy(&is_right_);
    igraph_destroy(&graph_);
  }

  [[nodiscard]] std::string solve(bool checked) const {
    igraph_vector_int_t found;
    igraph_vector_int_init(&found, 0);
    igraph_maximum_bipartite_matching(&graph_, &is_right_, nullptr, nullptr, &found, nullptr, 0);
    const std::vector<int> mate(found.stor_begin, found.end);
    igraph_vector_int_destroy(&found);
    return search_.classify(mate, checked);
  }

 private:
  AlternatingSearch search_;
  igraph_t graph_{};
  igraph_vector_bool_t is_right_{};
};

}  // namespace

Solve prepare_igraph(const PeerGraph& input) {
  return [built = std::make_shared<const Igraph>(input)](bool checked) {
    return built->solve(checked);
  };
}

}  // namespace gallai::bench
