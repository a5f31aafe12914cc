#pragma once

#include <gallai/core/option.hpp>
#include <gallai/records/record_fwd.hpp>

/// Options as a record's `params` hold them, and as the page's questions do.
namespace gallai {

/// An object with a field for each option that is set.
[[nodiscard]] Json options_json(const Options& options);

/// Sets each option that the object `values` names, unless with null. Other fields are ignored.
/// Throws InputError, naming the option, if a value has the wrong type or is out of range.
void set_options(const Options& options, const Json& values);

}  // namespace gallai
