#pragma once

#include <array>
#include <vector>

#include <gallai/problems/cover.hpp>
#include <gallai/problems/description.hpp>

/// What the files of this folder share.
namespace gallai {

struct RoleWords {
  CoverRole role;
  const char* field;
  const char* heading;
};

inline constexpr std::array role_words{
    RoleWords{CoverRole::always, "always", "Always in the cover"},
    RoleWords{CoverRole::sometimes, "sometimes", "Sometimes in the cover"},
    RoleWords{CoverRole::never, "never", "Never in the cover"},
};

[[nodiscard]] std::vector<Vertex> with_role(const std::vector<CoverRole>& roles, CoverRole role);

[[nodiscard]] Options options_of(CoverOptions& options, const problems::VertexOptions& vertices);

void cover_fields(const CoverOptions& options, const CoverAnswer& answer, problems::Fields& out);

/// Throws InputError if the constraints allow no cover.
void refuse_contradictions(const Instance& instance, const CoverConstraints& constraints);

/// "Cover (2): a, b", as a line.
[[nodiscard]] std::string vertex_list_line(const Instance& instance, std::string_view heading,
                                           std::span<const Vertex> vertices);

Verdict check_cover_record(const Instance& instance, const Record& record);

namespace problems {
[[nodiscard]] Picture cover_picture(const CoverConstraints& constraints, const CoverAnswer& answer);
void cover_rows(const CoverOptions& options, const CoverAnswer& answer, const RowWriter& write);
}  // namespace problems

}  // namespace gallai
