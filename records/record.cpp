#include <gallai/records/record.hpp>

#include <algorithm>
#include <istream>
#include <optional>
#include <span>
#include <streambuf>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/records/packed_list.hpp>
#include <gallai/records/plain_list.hpp>

namespace gallai {
namespace {

/// Far more than any record needs. Copying and comparing JSON recurses, so depth must be bounded.
constexpr int max_depth = 100;

constexpr std::string_view no_record = "not a gallai record: it has no \"schema\" number";

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A text as a stream, without a copy.
class TextBuffer final : public std::streambuf {
 public:
  explicit TextBuffer(std::string_view text) {
    char* const first = const_cast<char*>(text.data());
    setg(first, first, first + text.size());
  }

  [[nodiscard]] std::size_t position() const { return static_cast<std::size_t>(gptr() - eback()); }

  /// Having just given a "[", goes on to its "]" if all between is known to be JSON.
  void pass_plain_list() {
    const std::optional<std::size_t> length = plain_list_length({gptr() - 1, egptr()});
    if (length) setg(eback(), gptr() + (*length - 2), egptr());
  }
};

/// Where a list stands in the text, and in the record.
struct ListPlace {
  std::size_t begin;
  std::size_t end;
  Json::json_pointer path;
};

bool is_packable(const std::vector<std::string>& path) {
  using Path = std::vector<std::string>;
  if (path == Path{"result", "matching"}) return true;
  const Path owner(path.begin(), path.end() - (path.empty() ? 0 : 1));
  return (owner == Path{"result", "certificate"} ||
          owner == Path{"result", "certificate", "after_start"}) &&
         std::ranges::count(Path{"matching", "barrier", "blossoms", "forest"}, path.back()) != 0;
}

/// Follows the parser through one value, and refuses what is no JSON or is nested too deep. On its
/// way it notes the lists that may be packed.
class ValueGuard final : public Json::json_sax_t {
 public:
  ValueGuard(std::string_view place, TextBuffer& text) : place_(place), text_(text) {}

  [[nodiscard]] std::span<const ListPlace> lists() const { return lists_; }
  [[nodiscard]] bool is_bracketed() const { return is_bracketed_; }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& name) override {
    path_.back() = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) override {
    path_.emplace_back();
    return descend(1);
  }
  bool end_object() override {
    path_.pop_back();
    return descend(-1);
  }
  bool start_array(std::size_t /*size*/) override {
    if (is_in_objects_only() && is_packable(path_)) {
      list_begin_ = text_.position() - 1;
      text_.pass_plain_list();
    }
    return descend(1);
  }
  bool end_array() override {
    descend(-1);
    if (is_in_objects_only() && is_packable(path_)) {
      ListPlace& list =
          lists_.emplace_back(ListPlace{list_begin_, text_.position(), Json::json_pointer()});
      for (const std::string& name : path_) list.path /= name;
    }
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    throw InputError(fmt::format("{}: not a JSON record ({}); {} writes records", place_,
                                 cause.substr(0, 120), option("json")));
  }

 private:
  [[nodiscard]] bool is_in_objects_only() const { return std::ssize(path_) == depth_; }

  bool descend(int levels) {
    is_bracketed_ = true;
    depth_ += levels;
    if (depth_ <= max_depth) return true;
    throw InputError(fmt::format("{}: the JSON is nested more than {} deep", place_, max_depth));
  }

  std::string_view place_;
  TextBuffer& text_;
  int depth_ = 0;
  bool is_bracketed_ = false;
  std::vector<std::string> path_;  ///< The current key of each object that is open.
  std::size_t list_begin_ = 0;
  std::vector<ListPlace> lists_;
};

/// Parses the value from `begin` to `end`, with these lists packed.
Json parse_around(std::string_view text, std::size_t begin, std::size_t end,
                  std::span<const ListPlace> lists) {
  std::string rest;
  for (const ListPlace& list : lists) {
    rest += text.substr(begin, list.begin - begin);
    rest += fmt::format("[{}]", list.begin);
    begin = list.end;
  }
  Json json = Json::parse(rest += text.substr(begin, end - begin));
  for (const auto& [first, last, path] : lists) {
    // Of a key that is given twice, only the last value counts.
    if (!json.contains(path) || json[path] != Json::array({first})) continue;
    json[path] = packed_list({text.begin() + first, text.begin() + last});
  }
  return json;
}

/// Such as the outcomes of millions of vertices, which need no escapes.
bool is_capitals(const Json& json) {
  return json.is_string() && std::ranges::all_of(json.get_ref<const std::string&>(),
                                                 [](char c) { return c >= 'A' && c <= 'Z'; });
}

void write_value(const Json& json, const TextWriter& write) {
  if (json.is_binary()) return write(packed_text(json));
  if (is_capitals(json)) return write('"' + json.get_ref<const std::string&>() + '"');
  if (!json.is_object() || json.empty()) return write(dumped(json));
  char before = '{';
  for (const auto& [name, value] : json.items()) {
    write(fmt::format("{}{}:", std::exchange(before, ','), dumped(name)));
    write_value(value, write);
  }
  write("}");
}

std::string before_result(const Record& record) {
  return fmt::format(R"({{"schema":{},"kind":{},"version":{},"input":{},"params":{},"result":)",
                     record_schema, dumped(record.kind), dumped(record.version),
                     dumped(record.input), dumped(record.params));
}

std::string after_result(const Record& record) { return ",\"run\":" + dumped(record.run) + "}\n"; }

}  // namespace

std::string to_line(const Record& record) {
  return fmt::format("{}{}{}", before_result(record), dumped(record.result), after_result(record));
}

Json packed_list(std::vector<std::uint8_t> text) { return Json::binary(std::move(text)); }

std::string_view packed_text(const Json& list) {
  return {reinterpret_cast<const char*>(list.get_binary().data()), list.get_binary().size()};
}

Json expanded(const Json& json) { return json.is_binary() ? Json::parse(packed_text(json)) : json; }

void write_record(const Record& record, const TextWriter& write) {
  write(before_result(record));
  write_value(record.result, write);
  write(after_result(record));
}

void write_streamed(const Record& record, const std::string& field,
                    const std::function<void()>& write_items, const TextWriter& write) {
  write(before_result(record) + "{");
  for (const auto& [name, value] : record.result.items())
    write(fmt::format("{}:{},", dumped(name), dumped(value)));
  const auto written = static_cast<std::ptrdiff_t>(record.result.size());
  write(dumped(field) + ":[");
  write_items();
  write("]");
  for (auto late = std::next(record.result.begin(), written); late != record.result.end(); ++late) {
    write(fmt::format(",{}:{}", dumped(late.key()), dumped(*late)));
  }
  write("}" + after_result(record));
}

Record to_record(Json json, std::string_view place) {
  const auto refuse = [place](std::string_view cause) {
    return InputError(fmt::format("{}: {}", place, cause));
  };
  if (!json.is_object() || !json["schema"].is_number_integer() || json["schema"] < 1) {
    throw refuse(no_record);
  }
  if (json["schema"] > record_schema) {
    throw refuse(fmt::format(
        "the record has schema {}, and gallai {} reads up to schema {}; use a newer gallai",
        dumped(json["schema"]), version(), record_schema));
  }
  const auto text = [&](const char* field) {
    if (!json[field].is_string()) throw refuse(fmt::format("the record has no \"{}\"", field));
    return json[field].get<std::string>();
  };
  const auto object = [&](const char* field) {
    if (json[field].is_null()) return Json::object();
    if (!json[field].is_object()) throw refuse(fmt::format("\"{}\" must be an object", field));
    return std::move(json[field]);
  };
  return {text("kind"),     object("input"), object("params"),
          object("result"), object("run"),   text("version")};
}

std::vector<Record> parse_records(std::string_view text, std::string_view source) {
  return parse_records(text, source, Lists::expanded, 1);
}

std::vector<Record> parse_records(std::string_view text, std::string_view source, Lists lists,
                                  std::uint64_t line) {
  std::vector<Record> records;
  TextBuffer buffer(text);
  std::istream stream(&buffer);
  for (std::size_t counted = 0; (stream >> std::ws).good();) {
    const std::size_t start = buffer.position();
    line += static_cast<std::uint64_t>(
        std::count(text.begin() + std::exchange(counted, start), text.begin() + start, '\n'));
    const std::string place = fmt::format("{}, line {}", source, line);
    ValueGuard guard(place, buffer);
    Json::sax_parse(stream, &guard, Json::input_format_t::json, /*strict=*/false);
    if (!guard.is_bracketed()) throw InputError(fmt::format("{}: {}", place, no_record));
    Json json =
        parse_around(text, start, buffer.position(),
                     guard.lists().first(lists == Lists::packed ? guard.lists().size() : 0));
    if (json.is_array()) {
      for (Json& item : json) records.push_back(to_record(std::move(item), place));
    } else {
      records.push_back(to_record(std::move(json), place));
    }
  }
  if (records.empty()) throw InputError(fmt::format("{}: there is no record in it", source));
  return records;
}

}  // namespace gallai
