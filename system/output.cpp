#include <gallai/system/output.hpp>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>

namespace gallai {
namespace {

constexpr std::size_t buffer_size = std::size_t{1} << 16U;
constexpr const char* own_descriptors = "/proc/self/fd";

/// The open descriptor that a path such as /dev/fd/1 stands for.
std::optional<int> descriptor_named(const std::filesystem::path& path) {
  std::error_code absent;
  if (!std::filesystem::equivalent(path.parent_path(), own_descriptors, absent))
    return std::nullopt;
  const std::string name = path.filename();
  int number = -1;
  std::from_chars(name.data(), name.data() + name.size(), number);
  return number;
}

std::filesystem::path follow_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code not_a_link;
  for (int hop = 0; hop < most_links && !descriptor_named(path); ++hop) {
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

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

/// Throws OutputError if `path` is a protected input, by whatever name or link.
void require_replaceable(const std::string& path) {
  const std::optional<FileId> id = path == "-" ? std::nullopt : regular_file(path, STDOUT_FILENO);
  const std::scoped_lock lock(inputs_lock);
  if (id && protected_inputs.contains(*id)) {
    throw OutputError(fmt::format(
        "the command would replace its own input, {}; choose another name", protected_inputs[*id]));
  }
}

}  // namespace

Output::Output(std::string path) : path_(std::move(path)) {
  if (path_.empty() || path_ == "-" || path_ == "/dev/stdout") {
    path_.clear();
    descriptor_ = STDOUT_FILENO;
  } else {
    open_file();
  }
}

void Output::open_file() {
  const std::filesystem::path destination = follow_links(path_);
  if (const std::optional<int> number = descriptor_named(destination)) {
    // Opened anew, it would lose its place in the file, and whether it appends.
    descriptor_ = fcntl(*number, F_DUPFD_CLOEXEC, 0);
    if (descriptor_ < 0) fail();
    return;
  }
  struct stat old{};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (exists && access(path_.c_str(), W_OK) != 0) fail();
  require_replaceable(path_);

  destination_ = destination;
  // Without a name, a draft goes with the process however that ends, even by the system's killing
  // it for lack of memory. Not every file system has such files.
  const std::filesystem::path folder = destination.parent_path() / ".";
  if (access(own_descriptors, X_OK) == 0) {
    descriptor_ = open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
  }
  if (descriptor_ < 0) {
    name_draft([this](const char* name) {
      return descriptor_ = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    });
  }
  if (exists) fchmod(descriptor_, old.st_mode & 0777U);
}

void Output::name_draft(const std::function<int(const char*)>& create) {
  static std::atomic<unsigned> drafts = 0;
  const std::filesystem::path folder = std::filesystem::path(destination_).parent_path();
  do {
    draft_ = folder / fmt::format(".gallai-{}-{}.part", getpid(), drafts++);
    const SignalsHeld held;
    if (create(draft_.c_str()) >= 0) return leftover_.remove_file(draft_.c_str(), held);
    draft_.clear();
  } while (errno == EEXIST);
  fail();
}

Output::~Output() {
  if (!draft_.empty()) {
    unlink(draft_.c_str());
  } else if (descriptor_ >= 0 && destination_.empty()) {
    try {
      flush();
    } catch (const OutputError&) {  // NOLINT(bugprone-empty-catch): an earlier error is on its way.
    }
  }
  if (descriptor_ >= 0 && !path_.empty()) close(descriptor_);
}

void Output::write(std::string_view text) {
  if (buffer_.size() + text.size() > buffer_size) flush();
  if (text.size() <= buffer_size) {
    buffer_ += text;
  } else if (!write_all(descriptor_, text)) {
    fail();
  }
}

void Output::flush() {
  if (!write_all(descriptor_, std::exchange(buffer_, {}))) fail();
}

void Output::commit() {
  flush();
  if (path_.empty()) return;
  if (!destination_.empty() && fsync(descriptor_) != 0) fail();
  if (!destination_.empty() && draft_.empty()) {
    const std::string nameless = fmt::format("{}/{}", own_descriptors, descriptor_);
    name_draft([&](const char* name) {
      return linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW);
    });
  }
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
  if (!draft_.empty() && std::rename(draft_.c_str(), destination_.c_str()) != 0) fail();
  leftover_.dismiss();
  draft_.clear();
}

void Output::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw OutputError(fmt::format("cannot write {}: {}",
                                path_.empty() ? "standard output" : printable(path_), cause));
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

void occupy_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

void write_file(const std::string& path, std::string_view text) {
  Output output(path);
  output.write(text);
  output.commit();
}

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
