#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/geography_variant.hpp>
#include <gallai/core/grundy_value.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/kernel_certificate.hpp>
#include <gallai/core/limits.hpp>
#include <gallai/core/matching_certificate.hpp>
#include <gallai/core/outcome.hpp>
#include <gallai/records/record_fwd.hpp>

/// Geography: the players take turns moving a token along an edge, and the vertex that it leaves is
/// deleted. Who cannot move loses. In its variants the edge is deleted instead, who cannot move
/// wins, or the graph is directed.
namespace gallai {

enum class GeographyMethod {
  automatic,  ///< A polynomial method where one is known.
  fast,       ///< The theory that fits the game and the graph. It is an error if none does.
  kuhn,       ///< The textbook method, for the plain game on bipartite graphs only.
  brute,      ///< Search of the game itself.
  both,       ///< Fast and brute, compared.
};

/// The method's name as `--method` takes it.
[[nodiscard]] std::string_view method_name(GeographyMethod method);

/// What a method came down to.
enum class GeographyAlgorithm {
  matching,            ///< The plain game: one maximum matching and one linear pass.
  kuhn,                ///< The same by the textbook.
  even_kernel,         ///< The edge rule on a simple bipartite graph: elimination over GF(2).
  backward_induction,  ///< Any variant on a forest or an acyclic digraph.
  pruned_search,       ///< Grundy values of the plain game: search, with matchings for the zeros.
  search,              ///< Search alone.
};

/// As records name it, such as "even-kernel".
[[nodiscard]] std::string_view algorithm_name(GeographyAlgorithm algorithm);

struct GeographyOptions {
  GeographyMethod method = GeographyMethod::automatic;
  std::optional<Vertex> start;  ///< Solve this start alone, and list its winning moves.
  std::vector<Vertex> visited;  ///< The vertices that a game in progress has deleted.
  bool certificate = false;
  Limits limits;
  GeographyVariant variant;
  bool grundy = false;  ///< Find Grundy values too. Not with misère play.

  bool explain = false;        ///< Say why. Only for undirected vertex geography under normal play.
  bool keep_matching = false;  ///< In that game, give the matching that the winner plays by.
};

/// Why one start wins or loses, and how the winner plays.
struct ExplainedStart {
  Vertex start = 0;
  Outcome outcome = Outcome::unknown;

  /// For a losing start: from an unmatched vertex to it, by unmatched and matched edges in turn.
  std::vector<Vertex> path;

  /// The winner always moves along it. It is the explanation's, with the edges of `path` swapped.
  std::vector<Edge> matching;

  std::vector<Vertex> game;  ///< The token's trail in one game, from the start to the end.
};

struct GeographyExplanation {
  MatchingCertificate maximum;
  std::vector<std::vector<Vertex>> components;  ///< The odd ones without the barrier. They lose.

  /// The start that was asked for, or else a winning one and a losing one, as far as there are any.
  std::vector<ExplainedStart> starts;
};

struct GeographyAnswer {
  GeographyMethod method = GeographyMethod::fast;    ///< The one that ran.
  Outcomes outcomes;                                 ///< For each vertex, or for the start alone.
  std::optional<std::vector<Vertex>> winning_moves;  ///< From the start, in vertex order.
  std::optional<Vertex> matching_size;  ///< Undirected vertex rule; without the visited.

  /// With the visited vertices isolated; and then with the start isolated too, which proves the
  /// winning moves.
  std::optional<GeographyCertificate> certificate;
  std::optional<GeographyCertificate> certificate_after_start;

  std::string disagreement;  ///< Where the two methods of `both` differ; empty if they do not.
  bool unknown = false;      ///< Whether a limit ran out.
  double solve_seconds = 0;

  GeographyAlgorithm algorithm = GeographyAlgorithm::matching;
  GrundyValues grundy;                                  ///< As `outcomes`, if asked for.
  std::optional<KernelCertificate> kernel_certificate;  ///< The certificate under the edge rule.

  std::optional<GeographyExplanation> explanation;
  std::optional<std::vector<Edge>>
      matching;  ///< If kept: a maximum one, which misses a losing start.

  [[nodiscard]] bool certified() const { return certificate || kernel_certificate; }
};

/// Throws InputError if the options contradict each other or do not suit the graph.
[[nodiscard]] GeographyAnswer solve_geography(const Instance& instance,
                                              const GeographyOptions& options = {});

[[nodiscard]] Record geography_record(const Instance& instance, const GeographyOptions& options,
                                      const GeographyAnswer& answer);

/// For people: who wins from where, by name, summarised when long.
[[nodiscard]] std::string geography_text(const Instance& instance, const GeographyOptions& options,
                                         const GeographyAnswer& answer);

/// Which variant was solved and how. It is empty for the plain game.
[[nodiscard]] std::string geography_remark(const Instance& instance,
                                           const GeographyOptions& options,
                                           const GeographyAnswer& answer);

/// Such as "misère directed edge geography".
[[nodiscard]] std::string variant_name(GeographyVariant variant, bool directed);

/// The contest's two lines: the outcomes of the left side, then those of the right.
[[nodiscard]] std::string contest_text(Vertex left_count, const Outcomes& outcomes);

}  // namespace gallai
