#pragma once

#include <optional>
#include <string>

#include <gallai/core/limits.hpp>
#include <gallai/laboratory/stress/contestant.hpp>
#include <gallai/laboratory/stress/references.hpp>

namespace gallai::lab {

/// A program that has failed may only have other conventions than it was told. This tries it on a
/// few small graphs, and if it fails there too, under other conventions. It names the options under
/// which the program is right, if there are any. It takes a few seconds at most.
///
/// `edgeless` says that the input on which it failed has a graph with no edge.
[[nodiscard]] std::optional<std::string> advise(const References& references,
                                                const Contestant& contestant, bool edgeless,
                                                Limits limits);

}  // namespace gallai::lab
