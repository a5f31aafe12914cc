#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <gmpxx.h>

#include <gallai/core/budget.hpp>
#include <gallai/core/cover.hpp>
#include <gallai/core/graph.hpp>
#include <gallai/solver/cover/plan.hpp>

namespace gallai::solver::cover {

/// All minimum covers of a graph, as a diagram that can be far smaller than their list.
///
/// A piece is a connected subgraph. Each of its maximum independent sets arises from exactly one of
/// its choices: the vertices that the choice takes, and one such set of each of the choice's
/// smaller pieces. So choices add, and pieces multiply. Checked by the claim `cover-equivalence`.
class Optima {
 public:
  static constexpr std::size_t whole = 0;  ///< The piece that is the whole graph.

  /// Only the whole graph, still without choices. Every piece needs one before the diagram is used.
  explicit Optima(Vertex vertex_count) : pieces_{{vertex_count}} {}

  [[nodiscard]] std::size_t add_piece(std::size_t vertex_count);
  void add_choice(std::size_t piece, std::span<const Vertex> taken,
                  std::span<const std::size_t> pieces = {});

  [[nodiscard]] std::size_t bytes() const;

  [[nodiscard]] mpz_class count() const;

  /// `graph` is the one that the diagram was built from.
  [[nodiscard]] std::vector<CoverRole> roles(const Graph& graph) const;

  /// Puts some vertices that have no edges, given in rising order, into every cover.
  void force(std::span<const Vertex> vertices);

  /// Calls `visit` with each maximum independent set once, until it returns false. Returns whether
  /// it never did. It redoes only the choices in which a set differs from the one before.
  bool for_each_set(const std::function<bool(std::span<const Vertex>)>& visit) const;

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  struct Piece {
    std::size_t vertex_count = 0;
    std::size_t first_choice = none;
    std::size_t last_choice = none;
  };

  /// Its two lists lie in `taken_` and `parts_`.
  struct Choice {
    std::size_t taken_begin;
    std::size_t parts_begin;
    Vertex taken_count;
    Vertex part_count;
    std::size_t next = none;  ///< Of the same piece.
  };

  [[nodiscard]] std::span<const Vertex> taken_by(const Choice& choice) const {
    return std::span(taken_).subspan(choice.taken_begin, choice.taken_count);
  }
  [[nodiscard]] std::span<const std::size_t> parts_of(const Choice& choice) const {
    return std::span(parts_).subspan(choice.parts_begin, choice.part_count);
  }

  std::vector<Piece> pieces_;
  std::vector<Choice> choices_;
  std::vector<Vertex> taken_;
  std::vector<std::size_t> parts_;
};

/// Builds the diagram, unless the budget runs out. It branches on one vertex at a time, follows
/// only the branches in which `minimum_cover` still finds an optimum, and meets each piece once.
/// Its only reduction is that part of the relaxation which holds for every optimum.
[[nodiscard]] std::optional<Optima> find_optima(const Graph& graph, Budget& budget,
                                                const Plan& plan = {});

inline constexpr Vertex max_small_optima_vertices = 64;

/// Builds the diagram of a graph whose vertex sets fit one word, in microseconds a piece. The
/// graph's own choices go to `piece`. Vertex v is written as `names[v]`.
void add_small_optima(const Graph& graph, std::span<const Vertex> names, std::size_t piece,
                      Optima& optima);

/// The same for a whole graph. One that needs two words gets a few milliseconds, which is enough
/// for a map, and a larger one gets none.
[[nodiscard]] std::optional<Optima> try_small_optima(const Graph& graph);

/// The number of minimum covers alone, with no limit on the time.
[[nodiscard]] mpz_class minimum_cover_count(const Graph& graph);

}  // namespace gallai::solver::cover
