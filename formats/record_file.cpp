#include <gallai/formats/record_file.hpp>

#include <tuple>
#include <utility>

#include <gallai/core/error.hpp>
#include <gallai/records/packed_list.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

/// How far `line` goes before the braces, of which `depth` are open, have all closed. A string of
/// JSON cannot span lines.
std::size_t length_within_braces(std::string_view line, std::size_t& depth) {
  bool in_string = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '\\') {
      ++i;
    } else if (line[i] == '"') {
      in_string = !in_string;
    } else if (!in_string && line[i] == '{') {
      ++depth;
    } else if (!in_string && line[i] == '}' && --depth == 0) {
      return i + 1;
    }
  }
  return line.size();
}

}  // namespace

RecordFile::RecordFile(const std::string& path) : stream_(formats::TextStream::of_file(path)) {}

bool RecordFile::read_line() {
  const std::optional<std::string_view> line = stream_.next_line();
  rest_ = line.value_or("");
  return line.has_value();
}

bool RecordFile::reach_record() {
  while (!rest_.empty() || read_line()) {
    if (rest_.empty()) continue;
    const char next = rest_.front();
    if (next == '{') return true;
    if (next == (in_array_ ? ']' : '[')) {
      in_array_ = !in_array_;
    } else if (next != ' ' && next != '\t' && (next != ',' || !in_array_)) {
      // The parser has the better words for it.
      std::ignore = parse_records(rest_, stream_.name(), Lists::packed, stream_.line());
      stream_.refuse("an array of records holds only records");
    }
    rest_.remove_prefix(1);
  }
  if (in_array_) stream_.refuse("the array of records is not closed");
  if (!has_given_) throw InputError(stream_.name() + ": there is no record in it");
  return false;
}

std::optional<Record> RecordFile::next() {
  if (!reach_record()) return std::nullopt;
  has_given_ = true;
  const std::uint64_t first_line = stream_.line();
  const auto parsed = [&](std::string_view text) {
    return std::move(parse_records(text, stream_.name(), Lists::packed, first_line).front());
  };
  std::string lines;
  std::size_t depth = 0;
  do {
    const std::string_view part = rest_.substr(0, length_within_braces(rest_, depth));
    rest_.remove_prefix(part.size());
    if (depth == 0 && lines.empty()) return parsed(part);
    lines.append(part).push_back('\n');
  } while (depth > 0 && read_line());
  return parsed(lines);
}

}  // namespace gallai
