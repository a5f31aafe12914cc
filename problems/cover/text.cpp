#include <gallai/core/text.hpp>

#include <iterator>

#include <fmt/core.h>

#include <gallai/core/weight_numbers.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/cover/parts.hpp>
#include <gallai/problems/lists.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

/// "Cover (2): a, b", as a line.
std::string vertex_list_line(const Instance& instance, std::string_view heading,
                             std::span<const Vertex> vertices) {
  std::string line = fmt::format("{} ({}):", heading, with_commas(vertices.size()));
  for (const Vertex v : vertices) {
    line += v == vertices.front() ? " " : ", ";
    line += csv_field(printable(instance.name(v)));
  }
  return line + '\n';
}

std::string verdict_line(const CoverOptions& options, const CoverAnswer& answer) {
  const auto vertices = [](std::size_t count) { return counted(count, "vertex", "vertices"); };
  const bool free = options.constraints.required.empty() && options.constraints.forbidden.empty();
  const char* under = free ? "" : " under the constraints";
  const char* proof = answer.matching  ? "certified by a matching"
                      : answer.cliques ? "certified by a partition into cliques"
                                       : "proved by search";
  if (answer.exists == true) {
    return fmt::format("A cover of at most {} exists{}.\n", vertices(*options.at_most), under);
  }
  if (answer.exists == false) {
    return fmt::format("No cover of at most {} exists{}: each has at least {}, {}.\n",
                       vertices(*options.at_most), under, with_commas(answer.lower_bound), proof);
  }
  if (answer.cover.size() > answer.lower_bound) {
    return fmt::format("Unknown: the best cover so far{} has {}, and the lower bound is {}.\n",
                       under, vertices(answer.cover.size()), with_commas(answer.lower_bound));
  }
  return fmt::format("A minimum cover{} has {} of {}, {}.\n", under,
                     with_commas(answer.cover.size()),
                     vertices(answer.cover.size() + answer.independent_set.size()), proof);
}

std::string count_line(std::string digits) {
  if (digits == "1") return "It is the only minimum cover.\n";
  if (digits.size() < 20) digits = with_commas(std::stoull(digits));
  return fmt::format("There are {} minimum covers.\n", digits);
}

}  // namespace

std::string cover_text(const Instance& instance, const CoverOptions& options,
                       const CoverAnswer& answer) {
  std::string text = verdict_line(options, answer);
  if (answer.exists == false) return text;
  text += vertex_list_line(instance, "Cover", answer.cover);
  text += vertex_list_line(instance, "Independent set", answer.independent_set);
  if (answer.count) {
    text += count_line(*answer.count);
  } else if (options.count || options.all) {
    text += "The number of minimum covers is unknown.\n";
  }
  if (!answer.roles) return text;
  for (const auto& [role, name, heading] : role_words) {
    text += vertex_list_line(instance, heading, problems::vertices_with(*answer.roles, role));
  }
  return text;
}

std::string cover_text(const Instance& instance, const CheapestCoverAnswer& answer) {
  const std::string cost = exact_text(answer.cost);
  return (answer.unknown()
              ? fmt::format("Unknown: the best cover so far costs {}, and the lower bound is {}.\n",
                            cost, exact_text(answer.least_cost))
              : fmt::format("A cheapest cover costs {}, {}.\n", cost,
                            answer.payments ? "certified by a flow" : "proved by search")) +
         vertex_list_line(instance, "Cover", answer.cover) +
         vertex_list_line(instance, "Independent set", answer.independent_set);
}

std::string pace_solution(const CoverAnswer& answer) {
  std::string text;
  if (answer.exists == false) {
    return fmt::format("c every cover has at least {} vertices\n", answer.lower_bound);
  }
  if (answer.unknown) text = fmt::format("c a limit ran out; lower bound {}\n", answer.lower_bound);
  text += fmt::format("s vc {} {}\n", answer.cover.size() + answer.independent_set.size(),
                      answer.cover.size());
  for (const Vertex v : answer.cover) fmt::format_to(std::back_inserter(text), "{}\n", v + 1);
  return text;
}

bool write_covers(const Instance& instance, const CoverAnswer& answer, CoverListing listing,
                  const std::function<void(std::string_view)>& write) {
  if (!answer.for_each_independent_set) return false;
  const bool json = listing == CoverListing::json;
  const std::string_view separator = json ? "," : ", ";
  std::vector<std::string> items;
  for (Vertex v = 0; v < instance.graph().vertex_count(); ++v) {
    const std::string name = instance.name(v);
    items.push_back(json ? Json(name).dump(-1, ' ', false, Json::error_handler_t::replace)
                         : csv_field(printable(name)));
    items.back() += separator;
  }
  std::string text;
  std::uint64_t number = 0;
  std::vector<std::uint64_t> left_out_of(items.size());
  return answer.for_each_independent_set([&](std::span<const Vertex> set) {
    ++number;
    if (json) {
      text = number == 1 ? "[" : ",[";
    } else {
      text.assign(std::to_string(number)).append(": ");
    }
    for (const Vertex v : set) left_out_of[v] = number;
    for (Vertex v = 0; v < items.size(); ++v) {
      if (left_out_of[v] != number) text += items[v];
    }
    if (set.size() < items.size()) text.resize(text.size() - separator.size());
    text += json ? ']' : '\n';
    write(text);
    return true;
  });
}

}  // namespace gallai
