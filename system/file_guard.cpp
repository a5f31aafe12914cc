#include <gallai/system/file_guard.hpp>

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>

namespace gallai {
namespace {

using FileId = std::pair<dev_t, ino_t>;

std::mutex inputs_lock;
std::map<FileId, std::string> protected_inputs;  // With what a message calls each.

std::optional<FileId> regular_file(const std::string& path, int standard_stream) {
  struct stat file{};
  const int failed = path == "-" ? fstat(standard_stream, &file) : stat(path.c_str(), &file);
  if (failed != 0 || !S_ISREG(file.st_mode)) return std::nullopt;
  return FileId{file.st_dev, file.st_ino};
}

/// Devices and pipes can take several outputs, and lose nothing.
bool are_one_file(const std::string& a, const std::string& b) {
  if (const auto id = regular_file(a, STDOUT_FILENO)) return id == regular_file(b, STDOUT_FILENO);
  std::error_code ignored;
  const auto place = [&](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
  };
  return a != "-" && b != "-" && !std::filesystem::exists(a, ignored) && place(a) == place(b);
}

}  // namespace

void protect_input(const std::string& path) {
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(
           path, std::filesystem::directory_options::skip_permission_denied, no_folder)) {
    if (entry.is_regular_file(no_folder)) protect_input(entry.path());
  }
  if (const std::optional<FileId> id = regular_file(path, STDIN_FILENO)) {
    const std::scoped_lock lock(inputs_lock);
    protected_inputs.emplace(*id, path == "-" ? "standard input" : in_quotes(path));
  }
}

void require_replaceable(const std::string& path) {
  const std::optional<FileId> id = path == "-" ? std::nullopt : regular_file(path, STDOUT_FILENO);
  const std::scoped_lock lock(inputs_lock);
  if (id && protected_inputs.contains(*id)) {
    throw OutputError(fmt::format(
        "the command would replace its own input, {}; choose another name", protected_inputs[*id]));
  }
}

void require_separate_outputs(std::span<const std::string> paths) {
  for (std::size_t i = 0; i < paths.size(); ++i) {
    require_replaceable(paths[i]);
    for (const std::string& earlier : paths.first(i)) {
      if (!are_one_file(earlier, paths[i])) continue;
      throw OutputError(
          fmt::format("two of the command's outputs would go to {}; choose another name",
                      in_quotes(earlier == "-" ? paths[i] : earlier)));
    }
  }
}

}  // namespace gallai
