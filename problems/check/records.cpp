#include <gallai/problems/check/records.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>
#include <tuple>
#include <utility>

#include <fmt/compile.h>
#include <fmt/format.h>

#include <gallai/core/pages.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai {
namespace {

/// Writes vertices, edges and lists of them as compact JSON.
class Packer {
 public:
  void put(std::string_view text) { text_.insert(text_.end(), text.begin(), text.end()); }
  void put(Vertex v) {
    const fmt::format_int digits(v);
    put({digits.data(), digits.size()});
  }
  void put(Edge edge) {
    std::array<char, 24> pair{};
    char* const end = fmt::format_to(pair.data(), FMT_COMPILE("[{},{}]"), edge.u, edge.v);
    put(std::string_view(pair.data(), end));
  }
  void put(const std::vector<Edge>& edges) { put_each(edges); }

  template <typename Items>
  void put_each(const Items& all) {
    text_.push_back('[');
    for (const auto& item : all) {
      put(item);
      text_.push_back(',');
    }
    if (text_.back() == ',') text_.pop_back();
    text_.push_back(']');
  }

  template <typename Items>
  static Json pack(const Items& all) {
    Packer packer;
    packer.text_.reserve(20 * std::size(all));  // About as long as a large graph's edge.
    expect_filling(packer.text_.data(), packer.text_.capacity());
    packer.put_each(all);
    return packed_list(std::move(packer.text_));
  }

 private:
  std::vector<std::uint8_t> text_;
};

template <typename Item>
Json list_json(const std::vector<Item>& items, Lists lists) {
  return lists == Lists::packed ? Packer::pack(items) : Json(items);
}

/// Reads what a Packer writes. The text is known to be JSON, so a failure means that it is spelt
/// or shaped otherwise. Its tree then gives the items, or the reason to refuse them.
class Unpacker {
 public:
  explicit Unpacker(std::string_view text) : rest_(text) {}

  bool take(Vertex& v) {
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), v);
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return error == std::errc() && v < max_vertices;
  }

  bool take(Edge& edge) {
    return skip('[') && take(edge.u) && skip(',') && take(edge.v) && skip(']');
  }

  template <typename Item>
  bool take(std::vector<Item>& all) {
    if (!skip('[')) return false;
    if (skip(']')) return true;
    do {
      if (!take(all.emplace_back())) return false;
    } while (skip(','));
    return skip(']');
  }

 private:
  bool skip(char mark) {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view rest_;
};

template <typename Item>
std::vector<Item> read_packed_list(const Json& json, Item (*read_item)(const Json&)) {
  if (!json.is_binary()) return read_list(json, read_item);
  if (std::vector<Item> all; Unpacker(packed_text(json)).take(all)) return all;
  return read_list(expanded(json), read_item);
}

Edge read_edge(const Json& json) {
  if (json.is_array() && json.size() == 2) return {read_vertex(json[0]), read_vertex(json[1])};
  throw Rejection(fmt::format("the certificate has {} for an edge", excerpt(json)));
}

/// Another program may have saved the record with the fields of its objects in another order.
bool same_content(const Json& a, const Json& b) {
  if (a.type() != b.type() || !a.is_structured()) return a == b;
  if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), b.end(), same_content);
  for (const auto& [name, value] : a.items()) {
    if (!b.contains(name) || !same_content(value, b[name])) return false;
  }
  return a.size() == b.size();
}

/// Points at the first place where two values differ.
[[noreturn]] void reject_difference(const std::string& name, const Json& given,
                                    const Json& proved) {
  if (given.is_array() && proved.is_array() && given.size() == proved.size()) {
    const auto [left, right] =
        std::mismatch(given.begin(), given.end(), proved.begin(), same_content);
    reject_difference(fmt::format("{}[{}]", name, left - given.begin()), *left, *right);
  }
  throw Rejection(fmt::format("{} is {}, and the certificate proves {}", name, excerpt(given),
                              excerpt(proved)));
}

/// A graph in node-link form, with its edges in an order and a direction of their own. An edge that
/// is listed again stays only in a multigraph.
Json in_normal_form(Json graph) {
  const bool directed = field(graph, "directed") == true;
  std::vector<std::array<std::string, 3>> edges;
  for (const Json& edge : field(graph, "edges")) {
    auto& [source, target, weight] = edges.emplace_back(std::array<std::string, 3>{
        field(edge, "source"), field(edge, "target"), edge.value("weight", "")});
    if (!directed && target < source) std::swap(source, target);
    if (edge.size() != (weight.empty() ? 2U : 3U))
      throw Rejection(excerpt(edge) + " is more than an edge");
  }
  std::ranges::sort(edges);
  if (field(graph, "multigraph") != true)
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
  graph["edges"] = edges;
  return graph;
}

/// All that the record says at `name` must be so. It may say less, as an earlier release did.
void check_described(const std::string& name, const Json& given, const Json& actual) {
  if (given.is_object() && actual.is_object()) {
    for (const auto& [key, value] : given.items()) {
      check_described(name + '.' + printable(key), value, actual.value(key, Json()));
    }
  } else if (given.is_array() && actual.is_array() && given.size() == actual.size()) {
    for (std::size_t i = 0; i < given.size(); ++i) {
      if (given[i] != actual[i])
        check_described(fmt::format("{}[{}]", name, i), given[i], actual[i]);
    }
  } else if (given != actual) {
    throw Rejection(
        fmt::format("the record is of another graph: it has {} {}, and this graph has {}", name,
                    excerpt(given), excerpt(actual)));
  }
}

}  // namespace

void to_json(Json& json, Edge edge) { json = Json::array_t{edge.u, edge.v}; }

Json named_edges_json(const Instance& instance, std::span<const Edge> edges, Lists lists) {
  if (lists == Lists::packed) {
    const auto quoted = [&](Vertex v) {
      const std::string name = instance.name(v);
      const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
      if (std::ranges::all_of(name, is_plain)) return '"' + name + '"';
      return Json(name).dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    return Packer::pack(std::views::transform(
        edges, [&](Edge edge) { return '[' + quoted(edge.u) + ',' + quoted(edge.v) + ']'; }));
  }
  Json::array_t pairs;
  pairs.reserve(edges.size());
  for (const auto [u, v] : edges) {
    pairs.emplace_back(Json::array_t{instance.name(u), instance.name(v)});
  }
  return pairs;
}

Json certificate_json(const MatchingCertificate& certificate, Lists lists) {
  Json json = Json::object();
  // Room for every field that may follow, since a growing object copies its values.
  json.get_ref<Json::object_t&>().reserve(16);
  json["matching"] = list_json(certificate.matching, lists);
  json["barrier"] = list_json(certificate.barrier, lists);
  return json;
}

Json certificate_json(const GeographyCertificate& certificate, Lists lists) {
  Json json = certificate_json(certificate.maximum, lists);
  json["blossoms"] = list_json(certificate.blossoms, lists);
  json["forest"] = list_json(certificate.forest, lists);
  return json;
}

Rational read_fraction(const Json& json) {
  Rational number;
  if (json.is_string() && number.set_str(json.get<std::string>(), 10) == 0 &&
      number.get_den() > 0) {
    number.canonicalize();
    if (json == number.get_str()) return number;
  }
  throw Rejection(excerpt(json) + " is not a string with a fraction in lowest terms");
}

Vertex read_vertex(const Json& json) {
  if (!json.is_number_integer() || json < 0 || json >= max_vertices) {
    throw Rejection(fmt::format("the certificate has {} for a vertex", excerpt(json)));
  }
  return json.get<Vertex>();
}

std::vector<Vertex> read_vertices(const Json& json) { return read_packed_list(json, read_vertex); }

std::vector<Edge> read_edges(const Json& json) { return read_packed_list(json, read_edge); }

MatchingCertificate read_matching_certificate(const Json& json) {
  return {read_edges(field(json, "matching")), read_vertices(field(json, "barrier"))};
}

GeographyCertificate read_geography_certificate(const Json& json) {
  return {read_matching_certificate(json), read_packed_list(field(json, "blossoms"), read_edges),
          read_edges(field(json, "forest"))};
}

const Json& field(const Json& object, const char* name) {
  if (!object.contains(name)) throw Rejection(fmt::format("\"{}\" is missing", name));
  return object[name];
}

std::string excerpt(const Json& json) {
  constexpr std::size_t longest = 60;
  const std::string text = json.dump(-1, ' ', /*ensure_ascii=*/true);
  return text.size() <= longest ? text : text.substr(0, longest) + "...";
}

Vertex named_vertex(const Instance& instance, const Json& name) {
  const RawGraph& raw = instance.raw();
  const auto found = find_vertex(raw.names, raw.vertex_count, name.get<std::string>());
  if (!found) throw Rejection(fmt::format("no vertex is named {}", excerpt(name)));
  return *found;
}

std::vector<Vertex> named_vertices(const Instance& instance, const Json& params, const char* name) {
  return read_list(params.value(name, Json::array()),
                   [&](const Json& item) { return named_vertex(instance, item); });
}

void check_input(const Instance& instance, const Record& record) {
  Json actual = describe_input(instance);
  Json given = record.input;
  given.erase("notes");
  for (const char* name : {"vertices", "edges", "digest"}) {
    check_described(name, field(given, name), actual[name]);
  }
  if (actual.contains("graph")) {
    given["graph"] = in_normal_form(field(given, "graph"));
    actual["graph"] = in_normal_form(actual["graph"]);
    for (const Json& node : field(given["graph"], "nodes")) {
      std::ignore = field(node, "id");
      if (std::holds_alternative<SideNames>(instance.raw().names))
        std::ignore = field(node, "bipartite");
    }
  }
  if (given.contains("names")) actual["names"] = names_json(instance.raw());
  check_described("input", given, actual);
}

void check_result(const Record& record, const Instance* graph,
                  const problems::FieldWriter& proved) {
  const bool is_packed =
      record.result.contains("matching") && record.result["matching"].is_binary();
  const Json expected =
      problems::fields_json(proved, graph, is_packed ? Lists::packed : Lists::expanded);
  for (const auto& [name, value] : expected.items()) {
    const Json& given = field(record.result, name.c_str());
    if (given == value) continue;
    // Two packed lists may differ in their spelling alone.
    const Json given_tree = expanded(given);
    const Json proved_tree = expanded(value);
    if (!same_content(given_tree, proved_tree)) reject_difference(name, given_tree, proved_tree);
  }
  for (const auto& [name, value] : record.result.items()) {
    if (name != "certificate" && !expected.contains(name)) {
      throw Rejection("the certificate does not prove " + in_quotes(name));
    }
  }
}

}  // namespace gallai
