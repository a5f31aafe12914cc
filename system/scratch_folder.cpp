#include <gallai/system/scratch_folder.hpp>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>

namespace gallai {

ScratchFolder::ScratchFolder() {
  std::error_code error;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  if (!error) {
    path_ = std::filesystem::absolute(parent / "gallai-XXXXXX");
    const SignalsHeld held;
    if (mkdtemp(path_.data()) == nullptr) {
      error.assign(errno, std::generic_category());
    } else {
      leftover_.remove_folder(path_.c_str(), held);
    }
  }
  if (error) throw OutputError("cannot make a temporary folder in TMPDIR: " + error.message());
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::add(std::string_view name, std::string_view text) {
  std::string file = fmt::format("{}/{}", path_, name);
  if (!(std::ofstream(file) << text << std::flush)) {
    throw OutputError("cannot write the temporary file " + printable(file));
  }
  return file;
}

std::string file_bytes(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(bytes).str();
}

}  // namespace gallai
