#pragma once

#include <gallai/records/record_fwd.hpp>

/// How the identity of a run that version 0.1 saved compares with one of today.
namespace gallai::lab {

/// Takes out of the `wanted` run's identity the reading options that the `saved` one lacks. A file
/// may need them now to give the same graphs, and their digest shows whether it does.
void allow_reading_options(Json& wanted, const Json& saved);

/// Whether an expression of the run may have other values now, so that its tallies cannot be added
/// to. It errs on the side of yes.
[[nodiscard]] bool has_changed_meaning(const Json& identity);

}  // namespace gallai::lab
