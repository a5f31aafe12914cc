#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gallai/laboratory/results/selection.hpp>

/// Digests of a user's code, which checkpoints and shards must not outlive.
namespace gallai::lab {

/// For each named command, a digest of the files that it names: its program, and such as a script.
/// Then one of the helpers: the files of code that those mention, and that these mention in turn.
[[nodiscard]] Details fingerprints(const std::vector<std::pair<std::string, Words>>& commands);

/// The same for this program, whose helpers are the shared libraries that are not the system's.
[[nodiscard]] Details own_fingerprints();

[[nodiscard]] std::uint64_t digest_of_text(std::string_view text, std::uint64_t digest = 0);

[[nodiscard]] bool is_file(const std::string& path);

}  // namespace gallai::lab
