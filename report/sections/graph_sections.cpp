// Solved graphs: geography, matchings, covers, levels and the Kayles games.

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/wording.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/level/picture.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/report/figures/drawing.hpp>
#include <gallai/report/sections/builders.hpp>
#include <gallai/report/sections/phrases.hpp>
#include <gallai/report/writers/escape.hpp>

namespace gallai::report {
namespace {

using Holds = Table::Holds;

/// "a–b" for each pair of names, and any other item as it is.
std::vector<std::string> moves_in_words(const Field& list) {
  std::vector<std::string> words;
  for (const Field& item : list.items()) {
    const bool is_pair = item.json().is_array();
    const std::vector<std::string> ends = is_pair ? item.texts() : std::vector{item.text()};
    if (is_pair && ends.size() != 2) item.refuse("a pair");
    words.push_back(ends.size() == 2 ? ends[0] + "–" + ends[1] : ends[0]);
  }
  return words;
}

/// A table with a row for each set that the record has.
class SetTable {
 public:
  SetTable(std::string caption, std::string members)
      : table_{std::move(caption),
               {{"Set", Holds::prose}, {"Size"}, {std::move(members), Holds::prose}}} {}

  void add(std::string name, const Field& set) {
    if (!set) return;
    const std::vector<std::string> members = moves_in_words(set);
    table_.rows.push_back({std::move(name), with_commas(members.size()), some_of(members)});
  }

  void add_to(Section& section) { add_table(section, std::move(table_)); }

 private:
  Table table_;
};

std::string game_name(const Field& params) {
  const auto rule = params["rule"].text() == "edge" ? GeographyRule::edge : GeographyRule::vertex;
  return variant_name({rule, params["misere"].is_true()}, params["directed"].is_true());
}

/// The starts by their outcome and their Grundy value, and by name if the record has the names.
Table starts_table(const Entry& entry, const std::string& outcomes) {
  const std::vector<Field> nodes = entry.input["graph"]["nodes"].items();
  Table table{"The starts.", {{"Outcome", Holds::labels}, {"Starts"}, {"Share"}}};
  if (!nodes.empty()) table.columns.push_back({"Names", Holds::prose});
  const std::vector<Field> values = entry.result["grundy"].items();
  std::map<std::string, std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    std::string label = outcomes[i] == 'N'   ? "N, wins"
                        : outcomes[i] == 'P' ? "P, loses"
                                             : "UNKNOWN";
    if (i < values.size() && values[i]) label += ", Grundy value " + values[i].text();
    groups[label].push_back(i);
  }
  for (const auto& [label, starts] : groups) {
    table.rows.push_back(
        {label, with_commas(starts.size()),
         percentage(static_cast<double>(starts.size()), static_cast<double>(outcomes.size()))});
    if (nodes.empty()) continue;
    std::vector<std::string> names;
    for (const std::size_t start : starts) names.push_back(nodes.at(start)["id"].text());
    table.rows.back().push_back(some_of(names));
  }
  return table;
}

std::string geography_finding(const Entry& entry, const std::string& outcomes) {
  const Field& result = entry.result;
  const auto count = [&](char letter) {
    return static_cast<std::uint64_t>(std::ranges::count(outcomes, letter));
  };
  std::string text;
  if (result["disagreement"])
    text = "The methods disagree: " + result["disagreement"].text() + ". ";
  if (const Field start = entry.params["start"]) {
    text += fmt::format("From {} the {}.", start.text(),
                        outcomes == "N"   ? "player to move wins"
                        : outcomes == "P" ? "player to move loses"
                                          : "outcome stayed unknown");
    if (outcomes == "N" && result["winning_moves"])
      text += " Winning moves: " + some_of(result["winning_moves"].texts()) + ".";
    if (result["grundy"]) text += " Grundy value: " + some_of(result["grundy"].texts()) + ".";
  } else {
    text += fmt::format("The first player wins from {} and loses from {}.",
                        counted(count('N'), "start"), counted(count('P'), "start"));
    if (count('?') > 0) text += fmt::format(" A limit left {} unknown.", with_commas(count('?')));
  }
  if (const Field visited = entry.params["visited"])
    text += " Already visited: " + some_of(visited.texts()) + ".";
  if (const Field size = result["matching_size"])
    text += " A maximum matching has " + counted(size.count(), "edge") + ".";
  return text + evidence(result);
}

Section geography_section(const Entry& entry) {
  std::string title = sentence(game_name(entry.params) + " on " + graph_size(entry.input));
  title.pop_back();
  Section section = begin_section(entry, title, Status::computed);
  const std::string outcomes = entry.result["outcomes"].required().text();
  if (outcomes.find_first_not_of("NP?") != std::string::npos)
    entry.result["outcomes"].refuse("made of N, P and ?");
  if (outcomes.find('?') != std::string::npos)
    section.status = std::min(section.status, Status::unknown);
  section.finding = geography_finding(entry, outcomes);

  add_drawing(section, entry,
              fmt::format("Who wins {}.{}", game_name(entry.params),
                          entry.result["grundy"] ? " Each g is a Grundy value." : ""));
  if (!entry.params["start"]) add_table(section, starts_table(entry, outcomes));
  return section;
}

Section matching_section(const Entry& entry) {
  Section section =
      begin_section(entry, "Maximum matching on " + graph_size(entry.input), Status::computed);
  const Field& result = entry.result;
  const std::uint64_t size = result["size"].count();
  section.finding = fmt::format("It has {}, and covers {}.{}", counted(size, "edge"),
                                counted(2 * size, "vertex", "vertices"), evidence(result));
  add_drawing(section, entry,
              result["blocks"] ? "A maximum matching, and the block triangular form."
                               : "A maximum matching.");
  SetTable sets("The matching.", "Members");
  sets.add("the matching", result["matching"]);
  sets.add("unmatched", result["exposed"]);
  sets.add("missable: unmatched in some maximum matching", result["missable"]);
  sets.add("the barrier: always matched to a missable vertex", result["barrier"]);
  sets.add("the rest: always matched among themselves", result["saturated"]);
  sets.add("left vertices with too few neighbours", result["hall_violator"]);
  sets.add("their neighbours", result["hall_neighbours"]);
  for (const Field& role : result["roles"].items()) {
    sets.add(role.key() + " in a maximum matching", role);
  }
  sets.add_to(section);
  return section;
}

/// Lists a record's `cover` and `independent_set`, under these names.
void add_cover_table(Section& section, const Field& result, std::string inside,
                     std::string outside) {
  SetTable sets("The vertices.", "Names");
  sets.add(std::move(inside), result["cover"]);
  sets.add(std::move(outside), result["independent_set"]);
  for (const Field& role : result["roles"].items()) {
    sets.add(role.key() + " in a minimum cover", role);
  }
  sets.add_to(section);
}

std::string cover_finding(const Entry& entry, bool is_minimum) {
  const Field& result = entry.result;
  const std::string size = counted(result["size"].count(), "vertex", "vertices");
  const std::string bound = result["lower_bound"].text();
  std::string text;
  if (result["disagreement"])
    text = "The methods disagree: " + result["disagreement"].text() + ". ";
  if (result["status"].text() == "unknown") text += "A limit ran out. ";
  if (entry.params["require"])
    text += "Required: " + some_of(entry.params["require"].texts()) + ". ";
  if (entry.params["forbid"])
    text += "Forbidden: " + some_of(entry.params["forbid"].texts()) + ". ";
  if (const Field most = entry.params["at_most"]) {
    const Field exists = result["exists"];
    text += fmt::format("A cover of at most {} {}. ", counted(most.count(), "vertex", "vertices"),
                        !exists            ? "may or may not exist"
                        : exists.is_true() ? "exists"
                                           : "does not exist");
  }
  text += is_minimum
              ? fmt::format("A minimum cover has {}.", size)
              : fmt::format("The cover found has {}, and none has fewer than {}.", size, bound);
  text += evidence(result);
  if (result["count"])
    text += " The number of minimum covers is " + shortened(result["count"].text(), 200) + ".";
  return text;
}

Section cover_section(const Entry& entry) {
  Section section =
      begin_section(entry, "Vertex cover on " + graph_size(entry.input), Status::computed);
  const Field& result = entry.result;
  const bool is_minimum = result["lower_bound"].count() == result["size"].count();
  if (!is_minimum && !result["exists"]) section.status = std::min(section.status, Status::unknown);
  section.finding = cover_finding(entry, is_minimum);
  add_drawing(
      section, entry,
      is_minimum ? "A minimum vertex cover." : "A vertex cover that is not known to be minimum.");
  add_cover_table(section, result, "the cover", "the independent set");
  Table covers{"The minimum covers.", {{"Number"}, {"Cover", Holds::prose}}};
  for (const Field& cover : result["covers"].items()) {
    covers.rows.push_back({with_commas(covers.rows.size() + 1), some_of(cover.texts())});
  }
  add_table(section, std::move(covers));
  return section;
}

Section level_section(const Entry& entry) {
  Section section = begin_section(
      entry, "A level of " + counted(entry.input["vertices"].count(), "place"), Status::computed);
  section.finding =
      fmt::format("It has {}, and room for {}, {}.", counted(entry.input["edges"].count(), "route"),
                  counted(entry.result["independent_set"].items().size(), "gym"),
                  entry.params["unique"].is_true() ? "in only one way" : "no two of them adjacent");
  const RawGraph map = from_node_link(entry.input["graph"]);
  add_drawing(
      section, map,
      problems::level_picture(problems::saved_vertices(map, entry.result["cover"]),
                              problems::saved_vertices(map, entry.result["independent_set"])),
      "The map.");
  add_cover_table(section, entry.result, "healing centres", "gyms");
  return section;
}

std::string kayles_finding(const Field& found) {
  const std::string outcome = found["outcome"].required().text();
  if (outcome != "N" && outcome != "P") found["outcome"].refuse("N, P or unknown");
  std::string text = outcome == "N" ? "The first player wins." : "The first player loses.";
  if (found["grundy"]) text += fmt::format(" The Grundy value is {}.", found["grundy"].count());
  return text;
}

Section kayles_section(const Entry& entry) {
  const Field& result = entry.result;
  const std::string game = entry.kind == "solve.node-kayles" ? "Node Kayles" : "Arc Kayles";
  Section section = begin_section(entry, game + " on " + graph_size(entry.input), Status::computed);
  const std::vector<std::string> moves = moves_in_words(result["winning_moves"]);
  if (result["outcome"].text() != "unknown") {
    section.finding = kayles_finding(result) +
                      (moves.empty() ? "" : " Winning moves: " + some_of(moves) + ".") +
                      evidence(result);
  } else if (result["so_far"]) {
    section.finding = kayles_finding(result["so_far"]) + " A limit left the rest unknown.";
  } else {
    section.finding = "A limit ran out, and the outcome stayed unknown.";
  }
  add_drawing(section, entry, moves.empty() ? "The graph." : "The winning first moves.");
  return section;
}

}  // namespace

void add_graph_sections(Builders& builders) {
  builders["solve.geography"] = one_each(geography_section);
  builders["solve.matching"] = one_each(matching_section);
  builders["solve.cover"] = one_each(cover_section);
  builders["solve.node-kayles"] = one_each(kayles_section);
  builders["solve.arc-kayles"] = one_each(kayles_section);
  builders["generate.level"] = one_each(level_section);
}

}  // namespace gallai::report
