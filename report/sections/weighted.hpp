#pragma once

#include <gallai/records/field.hpp>
#include <gallai/report/document.hpp>

namespace gallai::report {

/// For a matching, a scored game or a cover whose record has `params.weighted`.
void describe_weighted(Section& section, const Entry& entry);

}  // namespace gallai::report
