#include <gallai/problems/check/checkers.hpp>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/records/packed_list.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

/// Points at the first place where two values differ.
Verdict reject_difference(const std::string& name, const Json& given, const Json& proved) {
  if (given.is_array() && proved.is_array() && given.size() == proved.size()) {
    const auto [left, right] = std::mismatch(given.begin(), given.end(), proved.begin());
    return reject_difference(fmt::format("{}[{}]", name, left - given.begin()), *left, *right);
  }
  return Verdict::reject(fmt::format("{} is {}, and the certificate proves {}", name,
                                     excerpt(given), excerpt(proved)));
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
      throw MalformedResult(excerpt(edge) + " is more than an edge");
  }
  std::ranges::sort(edges);
  if (field(graph, "multigraph") != true)
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
  graph["edges"] = edges;
  return graph;
}

/// Whether all that the record says at `name` is so. It may say less, as an earlier release did.
Verdict check_described(const std::string& name, const Json& given, const Json& actual) {
  if (given.is_object() && actual.is_object()) {
    for (const auto& [key, value] : given.items()) {
      Verdict part = check_described(fmt::format("{}.{}", name, printable(key)), value,
                                     actual.contains(key) ? actual[key] : Json());
      if (!part) return part;
    }
  } else if (given.is_array() && actual.is_array() && given.size() == actual.size()) {
    for (std::size_t i = 0; i < given.size(); ++i) {
      if (given[i] == actual[i]) continue;
      if (Verdict item = check_described(fmt::format("{}[{}]", name, i), given[i], actual[i]);
          !item)
        return item;
    }
  } else if (given != actual) {
    return Verdict::reject(
        fmt::format("the record is of another graph: it has {} {}, and this graph has {}", name,
                    excerpt(given), excerpt(actual)));
  }
  return Verdict::accept();
}

}  // namespace

const Json& field(const Json& object, const char* name) {
  if (!object.contains(name)) throw MalformedResult(fmt::format("\"{}\" is missing", name));
  return object[name];
}

std::string excerpt(const Json& json) {
  constexpr std::size_t longest = 60;
  const std::string text = json.dump(-1, ' ', /*ensure_ascii=*/true);
  return text.size() <= longest ? text : text.substr(0, longest) + "...";
}

Verdict check_input(const Instance& instance, const Record& record, Direction direction) {
  Json actual = describe_input(instance, direction);
  Json given = record.input;
  given.erase("notes");
  for (const char* name : {"vertices", "edges", "digest"}) {
    if (Verdict same = check_described(name, field(given, name), actual[name]); !same) return same;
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
  return check_described("input", given, actual);
}

Verdict check_result(const Record& record, const Json& proved) {
  for (const auto& [name, value] : proved.items()) {
    const Json& given = field(record.result, name.c_str());
    if (given == value) continue;
    // Two packed lists may differ in their spelling alone.
    const Json given_tree = expanded(given);
    const Json proved_tree = expanded(value);
    if (given_tree != proved_tree) return reject_difference(name, given_tree, proved_tree);
  }
  for (const auto& [name, value] : record.result.items()) {
    if (name != "certificate" && !proved.contains(name)) {
      return Verdict::reject(fmt::format("the certificate does not prove {}", in_quotes(name)));
    }
  }
  return Verdict::accept();
}

}  // namespace gallai
