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

Verdict check_cover_record(const Instance& instance, const Record& record);

}  // namespace gallai
