#include <gallai/laboratory/stress/fingerprint.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <set>

#include <link.h>

#include <gallai/core/random.hpp>
#include <gallai/formats/text/words.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/stress/task.hpp>
#include <gallai/system/process.hpp>
#include <gallai/system/scratch_folder.hpp>

namespace gallai::lab {
namespace {

namespace fs = std::filesystem;

/// A longer file is an interpreter or an archive, whose words say nothing about its neighbours.
constexpr std::size_t most_searched_bytes = std::size_t{1} << 22U;

/// The words of a command, and those of a line for a shell among them, without what it writes to.
Words possible_files(const Words& command) {
  Words names = command;
  for (const std::string& argument : command) {
    std::string line;
    for (const char c : argument) {
      if (c == '>') line += " > ";
      if (c != '>') line += std::string_view("'\"=;<&|(){}").find(c) == std::string::npos ? c : ' ';
    }
    std::string_view before;
    for (const std::string_view word : words_in(line)) {
      if (std::exchange(before, word) != ">" && word != argument) names.emplace_back(word);
    }
  }
  return names;
}

/// The runs of letters, digits and these other characters.
std::set<std::string> tokens_of(std::string text, std::string_view others) {
  const auto is_gap = [&](unsigned char c) {
    return c < 0x80 && std::isalnum(c) == 0 && others.find(static_cast<char>(c)) == others.npos;
  };
  std::ranges::replace_if(text, is_gap, ' ');
  const std::vector<std::string_view> words = words_in(text);
  return {words.begin(), words.end()};
}

/// The system's files differ between the machines that share a run.
bool is_users(const fs::path& path) {
  constexpr std::array system{"/bin/",    "/dev/",      "/etc/",      "/lib",
                              "/proc/",   "/sbin/",     "/sys/",      "/usr/bin/",
                              "/usr/lib", "/usr/sbin/", "/usr/share/"};
  const std::string name = path.string() + "/";
  return path.has_relative_path() &&
         std::ranges::none_of(system, [&](const char* folder) { return name.starts_with(folder); });
}

/// Other files may be what the program writes, such as its log.
bool is_code(const fs::path& file) {
  constexpr std::string_view endings =
      ".awk .bash .cjs .class .go .hs .jar .java .jl .js .lua .mjs .php .pl .pm .py .R .rb .sh .so "
      ".ts";
  std::error_code absent;
  return formats::is_listed(file.extension().string(), endings) ||
         (fs::status(file, absent).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

/// Adds the files of code that `text` mentions, by a path or by a bare name as `import` does. They
/// are sought in the `folders`, and in the folders that it mentions.
void add_helpers(const std::string& text, std::vector<fs::path> folders,
                 std::set<fs::path>& found) {
  std::error_code absent;
  const auto consider = [&](const fs::path& named) {
    const fs::path path = fs::canonical(named, absent);
    if (absent || !is_users(path)) return;
    if (fs::is_directory(path, absent)) {
      if (std::ranges::count(folders, path) == 0) folders.push_back(path);
    } else if (is_file(path) && is_code(path) && found.insert(path).second) {
      const std::string more = file_bytes(path);
      if (more.size() <= most_searched_bytes) add_helpers(more, {path.parent_path()}, found);
    }
  };
  const fs::path home = folders.front();
  folders.push_back(fs::current_path(absent));
  for (const char* variable : {"PYTHONPATH", "CLASSPATH", "NODE_PATH", "LD_LIBRARY_PATH"}) {
    const char* list = std::getenv(variable);
    for (const std::string& path : tokens_of(list != nullptr ? list : "", "_-+./")) consider(path);
  }
  for (const std::string& path : tokens_of(text, "_-+./")) {
    consider(path);
    consider(home / fs::path(path).relative_path());
  }
  std::set<std::string> names = tokens_of(text, "_-$");
  names.insert({"__init__", "index"});                // Of a package.
  for (std::size_t i = 0; i < folders.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    for (const fs::directory_entry& entry : fs::directory_iterator(folders[i], absent)) {
      const std::string name = entry.path().filename();
      if (names.contains(name.substr(0, name.find('.')))) consider(entry);
    }
  }
}

/// Of the contents alone, in any order, since shards may run in different folders.
Details::value_type digest_of_helpers(const std::set<fs::path>& files) {
  std::uint64_t sum = 0;
  for (const fs::path& file : files) sum += digest_of_text(file_bytes(file), 1);
  return {helpers_digest, digest_text(sum)};
}

}  // namespace

Details fingerprints(const std::vector<std::pair<std::string, Words>>& commands) {
  Details digests;
  std::set<fs::path> helpers;
  for (const auto& [role, command] : commands) {
    if (command.empty()) continue;
    Words paths;
    for (const std::string& name : possible_files(command)) {
      // `java Main` and `python3 -m solution` name their files without the ending.
      paths.insert(paths.end(), {name, name + ".class", name + ".py"});
      if (name.find('/') == std::string::npos) paths.push_back(find_program(name).value_or(""));
    }
    std::erase_if(paths, std::not_fn(is_file));
    std::uint64_t digest = 0;
    for (const std::string& path : paths) {
      const std::string text = file_bytes(path);
      digest = digest_of_text(text, mix(digest, 1));
      const fs::path file = fs::canonical(path);
      if (is_users(file) && text.size() <= most_searched_bytes) {
        add_helpers(text, {file.parent_path()}, helpers);
      }
    }
    std::string line;
    for (const std::string& word : command) line += word + " ";
    add_helpers(line, {"."}, helpers);
    digests.emplace_back(role, digest_text(digest));
  }
  digests.push_back(digest_of_helpers(helpers));
  return digests;
}

Details own_fingerprints() {
  std::set<fs::path> libraries;
  const auto add = [](dl_phdr_info* loaded, std::size_t /*size*/, void* all) {
    std::error_code absent;
    const fs::path file = fs::canonical(loaded->dlpi_name, absent);
    if (is_users(file)) static_cast<std::set<fs::path>*>(all)->insert(file);
    return 0;
  };
  dl_iterate_phdr(add, &libraries);
  return {{"program", digest_text(digest_of_text(file_bytes("/proc/self/exe")))},
          digest_of_helpers(libraries)};
}

std::uint64_t digest_of_text(std::string_view text, std::uint64_t digest) {
  for (const char c : text) digest = mix(digest + static_cast<unsigned char>(c));
  return digest;
}

bool is_file(const std::string& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent);
}

}  // namespace gallai::lab
