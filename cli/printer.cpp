#include <gallai/cli/printer.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <set>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/records/record.hpp>
#include <gallai/records/run_info.hpp>
#include <gallai/system/host.hpp>

namespace gallai::cli {
namespace {

/// What a file of this name would be taken for, or nothing if it could be anything.
std::string content_of_name(std::string_view path) {
  constexpr std::array<std::string_view, 13> others{
      "gz", "html", "jpg", "md", "nfg", "ods", "pdf", "png", "svg", "tex", "tsv", "xls", "xlsx"};
  const std::size_t dot = path.rfind('.');
  if (dot == std::string_view::npos) return {};
  std::string extension = lower_case(path.substr(dot + 1));
  if (std::ranges::find(others, extension) != others.end()) return extension;
  // Contests name every input ".in", and METIS is not alone in ".graph".
  const auto format =
      extension == "in" || extension == "graph" ? std::nullopt : format_of_extension(path);
  return format ? std::string(format_name(*format)) : "";
}

/// The `content` is "text" or a format's name.
void note_misleading_name(std::string_view path, std::string_view content) {
  const std::string named = content_of_name(path);
  if (named.empty() || named == content || (named == "csv" && content == "table") ||
      (named == "pace" && content == "dimacs")) {
    return;
  }
  const std::string_view remedy =
      content != "text" ? ""
      : named == "json" ? "; --json writes records"
      : named == "csv"  ? "; --csv writes a table of the vertices, where a result has one"
                        : "";
  note(fmt::format("{} is written as {}, though its name says {}{}", in_quotes(path), content,
                   named, remedy));
}

std::string progress_line(const ProgressReport& now, std::uint64_t done_before, double seconds) {
  if (now.unit.empty()) return fmt::format("{} for {:.0f} s", now.activity, seconds);
  const double rate = static_cast<double>(now.done - std::min(now.done, done_before)) / seconds;
  const std::string pace = fmt::format("{} {}, {}/s", with_commas(now.done), now.unit,
                                       with_commas(static_cast<std::uint64_t>(rate)));
  const std::uint64_t total = now.total.value_or(0);
  if (total == 0 || rate == 0) return fmt::format("{} {}", now.activity, pace);

  constexpr std::size_t width = 12;
  const std::uint64_t left = total - std::min(now.done, total);
  const double share = 1 - static_cast<double>(left) / static_cast<double>(total);
  const auto wait = static_cast<std::uint64_t>(static_cast<double>(left) / rate);
  return fmt::format("{} [{:{}}] {}, {}:{:02} left", now.activity,
                     std::string(static_cast<std::size_t>(share * width), '#'), width, pace,
                     wait / 60, wait % 60);
}

class ProgressBar {
 public:
  ~ProgressBar() {
    if (drawn_) std::fputs("\r\033[K", stderr);
  }

  void update(const ProgressReport& now) {
    if (!done_before_) done_before_ = now.done;
    const double seconds = stopwatch_.seconds();
    if (seconds < next_drawing_) return;
    next_drawing_ = seconds + 0.1;
    drawn_ = true;
    // Wrapping is off while the line is drawn, so a narrow terminal cuts it and does not scroll.
    const std::string line =
        fmt::format("\r\033[?7l{}{}{}\033[K\033[?7h", progress_line(now, *done_before_, seconds),
                    now.detail.empty() ? "" : ": ", now.detail);
    std::fputs(line.c_str(), stderr);
  }

 private:
  std::optional<std::uint64_t> done_before_;  // In an earlier run.
  Stopwatch stopwatch_;
  double next_drawing_ = 0.5;
  bool drawn_ = false;
};

}  // namespace

Options options_of(OutputFlags& output) {
  return {value("output", "FILE", output.path, "Write the result to FILE, whole or not at all"),
          flag("json", output.json, "Print records, one JSON object a line")};
}

void Printer::record(Record record) {
  complete(record);
  write_record(record, writer("json"));
}

void Printer::record(Record record, const std::string& field,
                     const std::function<void(Record&)>& print_items) {
  const auto print_list = [&] {
    print_items(record);
    complete(record);
  };
  write_streamed(record, field, print_list, writer("json"));
}

void Printer::finish() {
  output_.commit();
  note_misleading_name(flags_.path, content_);
}

void Printer::finish(Record result, std::string_view words) {
  if (flags_.json) {
    record(std::move(result));
  } else {
    text(words);
  }
  finish();
}

void Printer::complete(Record& record) const {
  static const RunInfo here{shell_command(invocation()), processor_name(), system_name()};
  complete_run(record, here, stopwatch_.seconds());
}

void note(std::string_view remark) {
  constexpr std::size_t most_notes = 20;
  static std::set<std::string, std::less<>> made;
  if (made.size() > most_notes || !made.emplace(remark).second) return;
  const std::string_view shown = made.size() > most_notes ? "further notes are left out" : remark;
  std::fputs(fmt::format("gallai: note: {}\n", shown).c_str(), stderr);
}

Limits with_progress_bar(Limits limits) {
  if (limits.on_progress || isatty(STDERR_FILENO) != 1) return limits;
  limits.on_progress = std::bind_front(&ProgressBar::update, std::make_shared<ProgressBar>());
  return limits;
}

}  // namespace gallai::cli
