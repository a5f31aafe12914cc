#include <gallai/records/record.hpp>

#include <algorithm>
#include <istream>
#include <optional>
#include <span>
#include <streambuf>
#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/records/packed_list.hpp>

namespace gallai {
namespace {

/// Far more than any record needs. Copying and comparing JSON recurses, so depth must be bounded.
constexpr std::size_t max_depth = 100;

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

  [[nodiscard]] std::vector<std::uint8_t> since(std::size_t place) const {
    return {eback() + place, gptr()};
  }

  /// Having just given a "[", goes on to its "]" if all between is known to be JSON.
  void pass_plain_list() {
    const std::optional<std::size_t> length = plain_list_length({gptr() - 1, egptr()});
    if (length) setg(eback(), gptr() + (*length - 2), egptr());
  }
};

bool is_packable(const std::vector<std::string>& path) {
  using Path = std::vector<std::string>;
  if (path == Path{"result", "matching"}) return true;
  const Path owner(path.begin(), path.end() - (path.empty() ? 0 : 1));
  return (owner == Path{"result", "certificate"} ||
          owner == Path{"result", "certificate", "after_start"}) &&
         std::ranges::count(Path{"matching", "barrier", "blossoms", "forest"}, path.back()) != 0;
}

/// Of a key that is given twice, the last value counts. The library would look for each key among
/// all the earlier ones, and a census may have a million.
Json object_of(std::span<const std::string> keys, Json::array_t values) {
  Json::object_t members;
  members.reserve(keys.size());
  std::unordered_map<std::string_view, Json*> known;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    Json*& value = known[keys[i]];
    if (value == nullptr) value = &members.emplace_back(keys[i], nullptr).second;
    *value = std::move(values[i]);
  }
  return members;
}

/// Builds one value from the parser's events, and refuses what is no JSON or is nested too deep.
class ValueBuilder final : public Json::json_sax_t {
 public:
  ValueBuilder(std::string_view place, TextBuffer& text, Lists lists)
      : place_(place), text_(text), packs_(lists == Lists::packed) {}

  [[nodiscard]] Json take() { return std::move(open_.front().values.front()); }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& name) override {
    open_.back().keys.push_back(std::move(name));
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return descend(); }
  bool end_object() override {
    Open object = ascend();
    return packed_from_ || add(object_of(object.keys, std::move(object.values)));
  }
  bool start_array(std::size_t /*size*/) override {
    if (packs_ && !packed_from_ && is_packable(path())) {
      packed_from_ = text_.position() - 1;
      packed_depth_ = open_.size();
      text_.pass_plain_list();
    }
    return descend();
  }
  bool end_array() override {
    Open list = ascend();
    if (!packed_from_ || open_.size() > packed_depth_) return add(std::move(list.values));
    return add(packed_list(text_.since(*std::exchange(packed_from_, {}))));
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
  /// An object or a list, as far as it has been read.
  struct Open {
    std::vector<std::string> keys;
    Json::array_t values;
  };

  /// The keys that lead to the next value. A list on the way gives an empty one.
  [[nodiscard]] std::vector<std::string> path() const {
    std::vector<std::string> keys;
    for (const Open& each : std::span(open_).subspan(1)) {
      keys.push_back(each.keys.empty() ? "" : each.keys.back());
    }
    return keys;
  }

  bool add(Json value) {
    if (!packed_from_) open_.back().values.push_back(std::move(value));
    return true;
  }

  bool descend() {
    if (open_.size() > max_depth) {
      throw InputError(fmt::format("{}: the JSON is nested more than {} deep", place_, max_depth));
    }
    open_.emplace_back();
    return true;
  }

  Open ascend() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    return closed;
  }

  std::string_view place_;
  TextBuffer& text_;
  bool packs_;
  std::vector<Open> open_{1};               // The first holds the whole value.
  std::optional<std::size_t> packed_from_;  // Of the open list that is kept as text.
  std::size_t packed_depth_ = 0;
};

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

std::optional<std::size_t> plain_list_length(std::string_view text) {
  constexpr int deepest = 3;
  constexpr std::size_t most_digits = 10;
  std::size_t at = 0;
  const auto next = [&] { return at < text.size() ? text[at] : ' '; };
  if (next() != '[') return std::nullopt;

  // Each turn takes some opening brackets, a number unless the list is empty, some closing
  // brackets, and a comma.
  for (int depth = 0;; ++at) {
    for (; next() == '['; ++at) {
      if (++depth > deepest) return std::nullopt;
    }
    const std::size_t first = at;
    while (next() >= '0' && next() <= '9') ++at;
    const std::size_t digits = at - first;
    if (digits == 0 && (text[first - 1] != '[' || next() != ']')) return std::nullopt;
    if (digits > most_digits || (digits > 1 && text[first] == '0')) return std::nullopt;
    for (; next() == ']'; ++at) {
      if (--depth == 0) return at + 1;
    }
    if (next() != ',') return std::nullopt;
  }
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
    throw refuse("not a gallai record: it has no \"schema\" number");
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
    ValueBuilder builder(place, buffer, lists);
    Json::sax_parse(stream, &builder, Json::input_format_t::json, /*strict=*/false);
    Json json = builder.take();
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
