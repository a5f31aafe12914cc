#pragma once

#include <string>
#include <string_view>

#include <gallai/system/signals.hpp>

namespace gallai {

/// A new temporary folder, which goes with all that it holds when this object does, or when a
/// signal ends the process.
class ScratchFolder {
 public:
  /// Throws OutputError if it cannot be made.
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::string& path() const { return path_; }

  /// Writes a file into it, and gives the file's path. Throws OutputError.
  std::string add(std::string_view name, std::string_view text);

 private:
  std::string path_;
  Leftover leftover_;
};

/// A file's bytes, or none if it cannot be read.
[[nodiscard]] std::string file_bytes(const std::string& path);

}  // namespace gallai
