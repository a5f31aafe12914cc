#include <gallai/problems/check/certificate_json.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <ranges>
#include <utility>

#include <fmt/compile.h>
#include <fmt/format.h>

#include <gallai/core/pages.hpp>
#include <gallai/problems/check/checkers.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

const Json::array_t& items(const Json& json) {
  if (!json.is_array()) {
    throw MalformedResult(fmt::format("the certificate has {} for a list", excerpt(json)));
  }
  return json.get_ref<const Json::array_t&>();
}

Vertex read_vertex(const Json& json) {
  if (!json.is_number_integer() || json < 0 || json >= max_vertices) {
    throw MalformedResult(fmt::format("the certificate has {} for a vertex", excerpt(json)));
  }
  return json.get<Vertex>();
}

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

/// Reads what a Packer writes. The text is known to be JSON, so a failure means that it is spelt
/// or shaped otherwise. Its tree then gives the items, or the reason to refuse them.
class Unpacker {
 public:
  template <typename Item>
  static std::optional<std::vector<Item>> unpack(const Json& json) {
    std::vector<Item> all;
    if (!json.is_binary() || !Unpacker(packed_text(json)).take(all)) return std::nullopt;
    return all;
  }

 private:
  explicit Unpacker(std::string_view text) : rest_(text) {}

  bool skip(char mark) {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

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

  std::string_view rest_;
};

std::vector<std::vector<Edge>> read_cycles(const Json& json) {
  if (auto plain = Unpacker::unpack<std::vector<Edge>>(json)) return std::move(*plain);
  if (json.is_binary()) return read_cycles(expanded(json));
  std::vector<std::vector<Edge>> cycles;
  for (const Json& cycle : items(json)) cycles.push_back(read_edges(cycle));
  return cycles;
}

}  // namespace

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

Json edges_json(std::span<const Edge> edges, Lists lists) {
  if (lists == Lists::packed) return Packer::pack(edges);
  Json::array_t pairs;
  pairs.reserve(edges.size());
  for (const auto [u, v] : edges) pairs.emplace_back(Json::array_t{u, v});
  return pairs;
}

Json certificate_json(const MatchingCertificate& certificate, Lists lists) {
  Json json = Json::object();
  // Room for every field that may follow, since a growing object copies its values.
  json.get_ref<Json::object_t&>().reserve(16);
  json["matching"] = edges_json(certificate.matching, lists);
  json["barrier"] =
      lists == Lists::packed ? Packer::pack(certificate.barrier) : Json(certificate.barrier);
  return json;
}

Json certificate_json(const GeographyCertificate& certificate, Lists lists) {
  Json json = certificate_json(certificate.maximum, lists);
  if (lists == Lists::packed) {
    json["blossoms"] = Packer::pack(certificate.blossoms);
  } else {
    Json& blossoms = json["blossoms"] = Json::array();
    for (const std::vector<Edge>& cycle : certificate.blossoms)
      blossoms.push_back(edges_json(cycle));
  }
  json["forest"] = edges_json(certificate.forest, lists);
  return json;
}

Rational read_fraction(const Json& json) {
  Rational number;
  if (json.is_string() && number.set_str(json.get<std::string>(), 10) == 0 &&
      number.get_den() > 0) {
    number.canonicalize();
    if (json == number.get_str()) return number;
  }
  throw MalformedResult(excerpt(json) + " is not a string with a fraction in lowest terms");
}

std::vector<Vertex> read_vertices(const Json& json) {
  if (auto plain = Unpacker::unpack<Vertex>(json)) return std::move(*plain);
  if (json.is_binary()) return read_vertices(expanded(json));
  std::vector<Vertex> vertices;
  for (const Json& item : items(json)) vertices.push_back(read_vertex(item));
  return vertices;
}

std::vector<Edge> read_edges(const Json& json) {
  if (auto plain = Unpacker::unpack<Edge>(json)) return std::move(*plain);
  if (json.is_binary()) return read_edges(expanded(json));
  std::vector<Edge> edges;
  for (const Json& pair : items(json)) {
    if (items(pair).size() != 2) {
      throw MalformedResult(fmt::format("the certificate has {} for an edge", excerpt(pair)));
    }
    edges.push_back({read_vertex(pair[0]), read_vertex(pair[1])});
  }
  return edges;
}

MatchingCertificate read_matching_certificate(const Json& json) {
  return {read_edges(field(json, "matching")), read_vertices(field(json, "barrier"))};
}

GeographyCertificate read_geography_certificate(const Json& json) {
  return {read_matching_certificate(json), read_cycles(field(json, "blossoms")),
          read_edges(field(json, "forest"))};
}

}  // namespace gallai
