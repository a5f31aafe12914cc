#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/cover.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/limits.hpp>
#include <gallai/records/record_fwd.hpp>

/// Minimum vertex covers: the fewest vertices that include an end of every edge. The others are a
/// maximum independent set. A loop forces its vertex; repeated edges and direction play no part.
namespace gallai {

enum class CoverMethod {
  automatic,  ///< The fast one.
  fast,       ///< One matching on a bipartite graph, and otherwise branch and reduce.
  brute,      ///< Every subset, from the smallest.
  both,       ///< Fast and brute, compared.
};

struct CoverOptions {
  CoverMethod method = CoverMethod::automatic;
  CoverConstraints constraints;
  std::optional<Vertex> at_most;  ///< Ask for a cover of this size instead of a minimum one.
  bool roles = false;             ///< Say in how many of the minimum covers each vertex is.
  bool count = false;             ///< Count them too.
  bool all = false;               ///< Count them, and be ready to list them.
  Limits limits;

  /// How many searches of a hard graph may run at once; by default, one for each core. Unless a
  /// limit runs out, the answer is the same for any number.
  std::optional<unsigned> jobs;
  bool certify = true;  ///< Look for a short proof, which on a tiny graph is most of the work.
};

/// Is given a set of vertices in no particular order, and returns whether to go on.
using SetVisitor = std::function<bool(std::span<const Vertex>)>;

struct CoverAnswer {
  /// Always a cover under the constraints, even if a limit ran out. Both are in ascending order.
  std::vector<Vertex> cover;
  std::vector<Vertex> independent_set;
  Vertex lower_bound = 0;

  /// The matching of a CoverCertificate, if one proves the bound and so settles the question.
  std::optional<std::vector<Edge>> matching;

  /// What the options asked for, as far as the limits allowed.
  std::optional<bool> exists;
  std::optional<std::vector<CoverRole>> roles;
  std::optional<std::string> count;  ///< In decimal digits, of which there may be very many.

  /// With `all`: visits the complement of each minimum cover once, without storing them. Returns
  /// false if the visitor or the time limit, which still runs, ends the list early.
  std::function<bool(const SetVisitor&)> for_each_independent_set;

  std::string disagreement;  ///< Where the two methods of `both` differ; empty if they do not.
  bool unknown = false;      ///< Whether a limit ran out.
  double solve_seconds = 0;

  /// Where no matching proves the bound, perhaps these: disjoint cliques, of each of which a cover
  /// needs all but one vertex. They avoid the vertices that the constraints force, and are not
  /// looked for beside roles or a count, which nothing short proves.
  std::optional<std::vector<std::vector<Vertex>>> cliques;

  /// If not, the answer is by search.
  [[nodiscard]] bool certified() const { return matching || cliques; }
};

/// Throws InputError if the options contradict each other, or if the constraints allow no cover.
[[nodiscard]] CoverAnswer solve_cover(const Instance& instance, const CoverOptions& options = {});

/// The record, without `covers`: those can be too many to hold.
[[nodiscard]] Record cover_record(const Instance& instance, const CoverOptions& options,
                                  const CoverAnswer& answer);

/// For people: the size and how it is proved, the two sets, and the count and the roles.
[[nodiscard]] std::string cover_text(const Instance& instance, const CoverOptions& options,
                                     const CoverAnswer& answer);

/// The solution format of the PACE 2019 contest, in which vertices count from 1.
[[nodiscard]] std::string pace_solution(const CoverAnswer& answer);

enum class CoverListing {
  lines,  ///< One cover a line, for people.
  json,   ///< The items of a record's `covers`, without the outer brackets.
};

/// Hands the text of every minimum cover to `write`, one by one. Returns whether it got to the end.
[[nodiscard]] bool write_covers(const Instance& instance, const CoverAnswer& answer,
                                CoverListing listing,
                                const std::function<void(std::string_view)>& write);

}  // namespace gallai
