#pragma once

#include <span>
#include <string>

namespace gallai {

/// From now on, no Output of this process may replace the file, or a file in or below the folder,
/// at `path`.
/// "-" is whatever file standard input comes from. A path that names no file is ignored.
void protect_input(const std::string& path);

/// Throws OutputError if `path` is a protected input, by whatever name or link.
void require_replaceable(const std::string& path);

/// Throws OutputError if one of the outputs is a protected input, or if two are one file. "-" is
/// whatever file standard output goes to.
void require_separate_outputs(std::span<const std::string> paths);

}  // namespace gallai
