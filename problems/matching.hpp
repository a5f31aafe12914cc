#pragma once

#include <optional>
#include <string>

#include <gallai/core/instance.hpp>
#include <gallai/core/limits.hpp>
#include <gallai/core/matching_certificate.hpp>
#include <gallai/core/matching_structure.hpp>
#include <gallai/records/record_fwd.hpp>

namespace gallai {

struct MatchingOptions {
  /// Find the Gallai-Edmonds parts and, if the graph has two sides, its block form. It has them if
  /// it declares them, or if each vertex is only ever the first end of an edge or only the second.
  bool structure = false;
  bool roles = false;        ///< Say which edges are in every, some or no maximum matching.
  bool certificate = false;  ///< Keep the evidence for these two as well.
  Limits limits;
};

struct MatchingAnswer {
  MatchingCertificate maximum;  ///< The matching, with the barrier that proves it maximum.
  double solve_seconds = 0;

  std::optional<GallaiEdmonds> parts;
  std::optional<BlockForm> block_form;
  std::optional<EdgeRoles> roles;
  bool unknown = false;  ///< Whether a limit ran out. What was not finished by then is left out.

  /// The missable vertices are the losing starts of geography, and have the same proof.
  std::optional<GeographyCertificate> parts_certificate;
  std::optional<RolesCertificate> roles_certificate;

  bool has_maximum = true;  ///< False if a limit ran out before even the matching was found.
};

/// A maximum matching. Loops, repeated edges and direction play no part.
[[nodiscard]] MatchingAnswer solve_matching(const Instance& instance,
                                            const MatchingOptions& options = {});

/// A certificate covers the structure and the roles only if the options asked for their evidence.
[[nodiscard]] Record matching_record(const Instance& instance, const MatchingAnswer& answer,
                                     bool with_certificate = false);

/// For people: the size, then one matched pair a line, then a summary of the structure and roles.
[[nodiscard]] std::string matching_text(const Instance& instance, const MatchingAnswer& answer);

}  // namespace gallai
