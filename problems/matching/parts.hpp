#pragma once

#include <gallai/problems/fields.hpp>
#include <gallai/problems/matching.hpp>

/// What the files of this folder share.
namespace gallai {

void matching_fields(const MatchingAnswer& answer, problems::Fields& out);

void check_matching_record(const Instance& instance, const Record& record);

}  // namespace gallai
