#include <gallai/laboratory/timing/study.hpp>

#include <filesystem>
#include <iomanip>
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

constexpr int unknown_exit_code = 3;

std::string outline_at(StudySize size) {
  std::string text(study_outline);
  for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
    const std::size_t length = text.find('}', open) - open;
    std::istringstream choices(text.substr(open + 1, length - 1) + '|');
    std::string chosen;
    for (int i = 0; i <= static_cast<int>(size); ++i) std::getline(choices, chosen, '|');
    text.replace(open, length + 1, chosen);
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

  std::string outline;
  std::istringstream lines(outline_at(options.size));
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("- ")) {
      outline += line + "\n";
      continue;
    }
    const std::string name = line.substr(2, line.find(':') - 2);
    std::istringstream words(line.substr(line.find(':') + 1));
    std::vector<std::string> command;
    for (std::string word; words >> std::quoted(word);) command.push_back(word);
    const bool needs_peers = command.front() == "gallai-bench";
    if (needs_peers && options.peers.empty()) continue;
    command.front() = needs_peers ? absolute(Path(options.peers)).string() : own_program();
    if (name.ends_with(".json")) {
      command.emplace_back("--json");
      outline += "- records/" + name + "\n";
    }
    if (!make_record(folder / "records" / name, command, options, budget)) return std::nullopt;
  }
  write_file(folder / "outline.md", outline);
  return folder / "outline.md";
}

}  // namespace gallai::lab
