#include <gallai/laboratory/timing/study.hpp>

#include <filesystem>
#include <iomanip>
#include <map>
#include <sstream>
#include <vector>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/system/host.hpp>
#include <gallai/system/output.hpp>
#include <gallai/system/process.hpp>

namespace gallai::lab {
namespace {

using Path = std::filesystem::path;

constexpr std::string_view study_outline =
#include "study.inc"
    ;
constexpr std::string_view kanto_map =
#include "kanto.inc"
    ;
constexpr std::string_view example_graph =
#include "blossoms.inc"
    ;

constexpr int unknown_exit_code = 3;

std::string outline_at(StudySize size) {
  std::string text(study_outline);
  for (std::size_t open = 0; (open = text.find("<<", open)) != std::string::npos;) {
    const std::size_t length = text.find(">>", open) - open;
    std::istringstream choices(text.substr(open + 2, length - 2) + '|');
    std::string chosen;
    for (int i = 0; i <= static_cast<int>(size); ++i) std::getline(choices, chosen, '|');
    text.replace(open, length + 2, chosen);
  }
  return text;
}

/// Gives false if a limit ran out. Then it leaves no file, so that the next run tries again.
bool make_record(const Path& file, const std::vector<std::string>& command,
                 const StudyOptions& options, Budget& budget) {
  std::error_code absent;
  const bool kept = file_size(file, absent) > 0 && !absent;
  if (options.on_step) options.on_step(file.filename().string(), kept);
  if (kept) return true;

  const ProgramRun run = run_program(command, {.seconds = budget.remaining().seconds,
                                               .folder = file.parent_path(),
                                               .watch_memory = options.limits.mebibytes.has_value(),
                                               .mebibytes = options.limits.mebibytes});
  using End = ProgramRun::End;
  if (run.end == End::timed_out || run.end == End::outgrew) return false;
  const bool has_verdict =
      run.end == End::exited && (run.code <= 1 || run.code == unknown_exit_code);
  if (!has_verdict || run.output.empty()) {
    throw ProgramError(fmt::format("the study stops, since `{}` {}",
                                   printable(shell_command(command)), run.ending()));
  }
  write_file(file, run.output);
  return true;
}

}  // namespace

std::optional<std::string> make_study(const StudyOptions& options, Budget& budget) {
  if (options.folder.empty()) throw InputError("the study needs a folder");
  const Path folder = options.folder;
  for (const char* part : {"records", "markdown", "latex"}) {
    std::error_code error;
    create_directories(folder / part, error);
    if (!error) continue;
    throw OutputError(
        fmt::format("cannot make {}: {}", printable((folder / part).string()), error.message()));
  }
  write_file(folder / "records" / "kanto.csv", kanto_map);
  write_file(folder / "records" / "blossoms.txt", example_graph);

  std::string outline;
  std::map<std::string, std::string> files;  // By how the outline names them.
  std::istringstream lines(outline_at(options.size));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("?") && options.peers.empty()) continue;
    if (line.starts_with("?")) line.erase(0, 1);
    if (!line.starts_with("% ")) {
      outline += line + "\n";
      continue;
    }
    std::istringstream words(line.substr(2));
    std::string key;
    std::string name;
    words >> key >> name;
    std::vector<std::string> command;
    for (std::string word; words >> std::quoted(word);) command.push_back(word);
    command.front() =
        command.front() == "gallai" ? own_program() : absolute(Path(options.peers)).string();
    if (name.ends_with(".json")) command.emplace_back("--json");
    files["](" + key + ")"] = "](records/" + name + ")";
    if (!make_record(folder / "records" / name, command, options, budget)) return std::nullopt;
  }
  for (const auto& [key, file] : files) {
    for (std::size_t at = 0; (at = outline.find(key, at)) != std::string::npos;)
      outline.replace(at, key.size(), file);
  }
  write_file(folder / "outline.md", outline);
  return folder / "outline.md";
}

}  // namespace gallai::lab
