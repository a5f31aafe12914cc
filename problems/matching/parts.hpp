#pragma once

#include <gallai/problems/description.hpp>
#include <gallai/problems/matching.hpp>

/// What the files of this folder share.
namespace gallai {

void matching_fields(const MatchingAnswer& answer, problems::Fields& out);

[[nodiscard]] Record matching_record(Lists lists, const Instance& instance,
                                     const MatchingAnswer& answer, bool with_certificate);

Verdict check_matching_record(const Instance& instance, const Record& record);

}  // namespace gallai
