#pragma once

#include <array>

#include <gallai/problems/cover.hpp>
#include <gallai/problems/fields.hpp>
#include <gallai/problems/weighted.hpp>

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

void cover_fields(const CoverOptions& options, const CoverAnswer& answer, problems::Fields& out);
void cover_fields(const CheapestCoverAnswer& answer, problems::Fields& out);

[[nodiscard]] std::string cover_text(const Instance& instance, const CheapestCoverAnswer& answer);

void check_cover_record(const Instance& instance, const Record& record);

}  // namespace gallai
