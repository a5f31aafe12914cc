#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gallai/core/grundy_value.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/kayles_rule.hpp>
#include <gallai/core/limits.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/records/record_fwd.hpp>

/// Node Kayles and Arc Kayles: the players take turns to add a vertex to an independent set, or an
/// edge to a matching, and whoever cannot add to it loses. Cram is Arc Kayles on a grid. Loops,
/// repeated edges and direction are ignored.
namespace gallai {

namespace brute {
class ShapeTable;
}

/// What searches have learnt about components, whatever graph they came from. Give one table to all
/// the graphs of a sequence, and each builds on the others. It serves one search at a time, and is
/// emptied before a search if it holds more than half of that search's memory limit.
class KaylesTable {
 public:
  KaylesTable();

  /// For gallai's own use.
  [[nodiscard]] brute::ShapeTable& shapes() { return *shapes_; }

 private:
  std::shared_ptr<brute::ShapeTable> shapes_;
};

struct KaylesOptions {
  KaylesRule rule = KaylesRule::node;
  bool winning_moves = true;

  /// Whether isomorphic components are solved once, and a component that the second player can
  /// win by copying moves is not searched. Without it the search is slower, and uses no `table`.
  bool symmetry = true;

  KaylesTable* table = nullptr;
  Limits limits;
};

/// The outcome is found first, then the Grundy value, then the winning moves. What a limit left
/// open is unknown or missing.
struct KaylesAnswer {
  Outcome outcome = Outcome::unknown;  ///< For the first player.
  std::optional<Grundy> grundy;

  /// All of them, in ascending order and with `u <= v`. In Node Kayles both ends are the vertex.
  std::optional<std::vector<Edge>> winning_moves;

  bool unknown = false;         ///< Whether a limit ran out before all that was asked was found.
  std::uint64_t positions = 0;  ///< How many were searched.
  double solve_seconds = 0;
};

/// By exact search, which takes exponential time at worst. A graph with a component of more than
/// 65,536 vertices is unknown at once.
[[nodiscard]] KaylesAnswer solve_kayles(const Instance& instance,
                                        const KaylesOptions& options = {});

[[nodiscard]] Record kayles_record(const Instance& instance, const KaylesOptions& options,
                                   const KaylesAnswer& answer);

[[nodiscard]] std::string kayles_text(const Instance& instance, const KaylesOptions& options,
                                      const KaylesAnswer& answer);

}  // namespace gallai
