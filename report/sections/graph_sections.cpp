// Solved graphs: geography, matchings, covers, levels and the Kayles games.

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/text.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/geography.hpp>
#include <gallai/problems/geography/parts.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/report/figures/scene.hpp>
#include <gallai/report/sections/builders.hpp>

namespace gallai::report {
namespace {

using Sets = std::vector<std::pair<std::string, Field>>;

/// A table with a row for each of the sets that the record has, and for each of its `roles`.
void add_sets(Section& section, std::string caption, Sets sets, const Field& roles,
              const char* among) {
  for (const Field& role : roles.items()) sets.emplace_back(role.key() + among, role);
  Table table{std::move(caption), {{"Set", Holds::prose}, {"Size"}, {"Members", Holds::prose}}};
  for (const auto& [name, set] : sets) {
    if (set) table.rows.push_back({name, with_commas(set.items().size()), in_words(set)});
  }
  add_table(section, std::move(table));
}

/// Adds to the question and to the finding the vertices that an option has named.
void add_condition(Section& section, const std::string& name, const Field& vertices) {
  if (!vertices) return;
  const std::string condition = name + ": " + in_words(vertices) + ".";
  section.question += " " + condition;
  say(section, condition);
}

/// The starts by their outcome and their Grundy value, and by name if the record has the names.
Table starts_table(const Entry& entry, const std::string& outcomes) {
  const std::vector<Field> nodes = entry.input["graph"]["nodes"].items();
  Table table{"The starts.", {{"Outcome", Holds::labels}, {"Starts"}, {"Share"}}};
  if (!nodes.empty()) table.columns.push_back({"Names", Holds::prose});
  const std::vector<Field> values = entry.result["grundy"].items();
  std::map<std::string, std::vector<std::string>> groups;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    std::string label = outcomes[i] == 'N'   ? "N, wins"
                        : outcomes[i] == 'P' ? "P, loses"
                                             : "UNKNOWN";
    if (i < values.size() && values[i]) label += ", Grundy value " + values[i].text();
    groups[label].push_back(i < nodes.size() ? nodes[i]["id"].text() : "");
  }
  for (const auto& [label, starts] : groups) {
    table.rows.push_back({label, with_commas(starts.size()),
                          percentage(starts.size(), outcomes.size()), some_of(starts)});
  }
  return table;
}

/// The words of `solve geography --explain`, from what the record keeps of them.
void add_worked_geography(Section& section, const RawGraph& graph, const Field& saved) {
  using problems::saved_edges;
  using problems::saved_vertices;
  GeographyExplanation why{
      {saved_edges(graph, saved["matching"]), saved_vertices(graph, saved["barrier"])}};
  for (const Field& part : saved["components"].items())
    why.components.push_back(saved_vertices(graph, part));
  for (const Field& start : saved["starts"].items()) {
    ExplainedStart& each = why.starts.emplace_back();
    each.start = problems::saved_vertex(graph, start["start"]);
    each.outcome = start["outcome"].text() == "N" ? Outcome::win : Outcome::loss;
    each.path = saved_vertices(graph, start["path"]);
    each.matching = saved_edges(graph, start["matching"]);
    each.game = saved_vertices(graph, start["game"]);
    if (each.game.empty() || (each.outcome == Outcome::loss && each.path.empty()))
      start.refuse("a start with its path and its game");
  }
  std::istringstream lines(explanation_text(Instance(graph), why));
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) section.blocks.emplace_back(Text(std::string(trimmed(line))));
  }
}

std::string geography_question(const Field& params) {
  return fmt::format(
      "Two players take turns to move a token along an {}, and {} is deleted. Whoever cannot move "
      "{}. {}{}",
      params["directed"].is_true() ? "arc" : "edge",
      params["rule"].text() == "edge" ? "that" : "the vertex that it leaves",
      params["misere"].is_true() ? "wins" : "loses",
      params["start"] ? "Who wins from " + params["start"].text() + ", and how?"
                      : "From which starts does the first player win?",
      params["grundy"] ? " Give the Grundy values too." : "");
}

void describe_scored_game(Section& section, const Entry& entry) {
  const Field start = entry.params["start"];
  section.title = "The scored game on " + graph_size(entry.input);
  section.question =
      "Two players take turns to move a token along an edge and gain its weight, and the vertex "
      "that it leaves is deleted. The mover may stop instead, which ends the game. How far ahead "
      "can the first player finish from " +
      (start ? start.text() : "each start") + "?";
  say(section, "A heaviest matching weighs {}.", entry.result["matching_weight"]);
  say(section, "Best moves: {}.", entry.result["best_moves"]);
  add_condition(section, "Already deleted", entry.params["visited"]);
  add_drawing(section, entry, "The value of each start.");
  const std::vector<Field> nodes = entry.input["graph"]["nodes"].items();
  const std::vector<Field> names = entry.input["names"].items();
  Table table{"The first player's score less the second's.", {{"Start", Holds::labels}, {"Value"}}};
  for (const Field& value : entry.result["values"].items()) {
    const std::size_t v = table.rows.size();
    const Field name = v < nodes.size() ? nodes[v]["id"] : v < names.size() ? names[v] : start;
    table.rows.push_back({(start ? start : name).text(), value.text()});
  }
  add_table(section, std::move(table));
}

void describe_geography(Section& section, const Entry& entry) {
  if (entry.params["weighted"]) return describe_scored_game(section, entry);
  const Field& params = entry.params;
  const Field& result = entry.result;
  const auto rule = params["rule"].text() == "edge" ? GeographyRule::edge : GeographyRule::vertex;
  const std::string game =
      variant_name({rule, params["misere"].is_true()}, params["directed"].is_true());
  section.title = capitalised(game) + " on " + graph_size(entry.input);
  const std::string outcomes = result["outcomes"].required().text();
  if (outcomes.find_first_not_of("NP?") != std::string::npos)
    result["outcomes"].refuse("made of N, P and ?");
  const auto starts = [&](char letter) {
    const auto count = static_cast<std::uint64_t>(std::ranges::count(outcomes, letter));
    return count == 0 ? "no start" : counted(count, "start");
  };
  if (!params["start"]) {
    say(section,
        "The first player wins from " + starts('N') + " and loses from " + starts('P') + ".");
  } else if (outcomes != "?") {
    say(section,
        outcomes == "N" ? "From {} the player to move wins." : "From {} the player to move loses.",
        params["start"]);
    if (outcomes == "N") say(section, "Winning moves: {}.", result["winning_moves"]);
    say(section, "Grundy value: {}.", result["grundy"]);
  }
  if (outcomes.find('?') != std::string::npos) {
    section.status = std::min(section.status, Status::unknown);
    say(section, "The outcome of " + starts('?') + " stayed unknown.");
  }
  section.question = geography_question(params);
  add_condition(section, "Already deleted", params["visited"]);
  say(section, "The matching number is {}.", result["matching_size"]);
  add_drawing(
      section, entry,
      fmt::format("Who wins {}.{}", game, result["grundy"] ? " Each g is a Grundy value." : ""));
  if (!params["start"]) add_table(section, starts_table(entry, outcomes));
  if (result["explanation"] && entry.input["graph"])
    add_worked_geography(section, from_node_link(entry.input["graph"]), result["explanation"]);
}

void describe_weighted_matching(Section& section, const Entry& entry) {
  const bool cheapest = entry.params["cheapest"].is_true();
  const std::string name = cheapest ? "cheapest maximum matching" : "heaviest matching";
  section.title = capitalised(name) + " on " + graph_size(entry.input);
  section.question = cheapest ? "Find the cheapest of the largest sets" : "Find the heaviest set";
  section.question += " of edges of which no two share a vertex.";
  say(section, cheapest ? "It costs {}." : "It weighs {}.", entry.result["weight"]);
  say(section, "Its edges: {}.", entry.result["matching"]);
  add_drawing(section, entry, "A " + name + ".");
}

void describe_matching(Section& section, const Entry& entry) {
  if (entry.params["weighted"]) return describe_weighted_matching(section, entry);
  const Field& result = entry.result;
  const std::uint64_t size = result["size"].count();
  section.question = "Find as many edges as you can of which no two share a vertex.";
  section.title = "Maximum matching on " + graph_size(entry.input);
  say(section, fmt::format("It has {}, and covers {}.", counted(size, "edge"),
                           counted(2 * size, "vertex", "vertices")));
  add_drawing(section, entry,
              result["blocks"] ? "A maximum matching, and the block triangular form."
                               : "A maximum matching.");
  add_sets(section, "The matching.",
           {{"the matching", result["matching"]},
            {"unmatched", result["exposed"]},
            {"missable: unmatched in some maximum matching", result["missable"]},
            {"the barrier: always matched to a missable vertex", result["barrier"]},
            {"the rest: always matched among themselves", result["saturated"]},
            {"left vertices with too few neighbours", result["hall_violator"]},
            {"their neighbours", result["hall_neighbours"]}},
           result["roles"], " in a maximum matching");
}

void describe_cover(Section& section, const Entry& entry) {
  const Field& result = entry.result;
  const bool has_costs = static_cast<bool>(entry.params["weighted"]);
  const Field found = result[has_costs ? "cost" : "size"].required();
  const Field bound = result[has_costs ? "least_cost" : "lower_bound"];
  const bool is_best = found.text() == bound.text();
  if (!is_best && !result["exists"]) section.status = std::min(section.status, Status::unknown);
  section.title =
      (has_costs ? "Cheapest vertex cover on " : "Vertex cover on ") + graph_size(entry.input);
  section.question = fmt::format("Find the {} set of vertices that includes an end of every edge.",
                                 has_costs ? "cheapest" : "smallest");
  add_condition(section, "Required", entry.params["require"]);
  add_condition(section, "Forbidden", entry.params["forbid"]);
  if (result["exists"]) {
    say(section,
        result["exists"].is_true() ? "There is a cover of size at most {}."
                                   : "There is no cover of size at most {}.",
        entry.params["at_most"]);
  }
  const std::string measure =
      has_costs ? "costs " + found.text() : "has " + counted(found.count(), "vertex", "vertices");
  say(section, (is_best ? "A minimum cover " : "The cover found ") + measure + ".");
  if (!is_best)
    say(section, has_costs ? "None costs less than {}." : "None has fewer than {}.", bound);
  say(section, "The number of minimum covers is {}.", result["count"]);
  add_drawing(
      section, entry,
      is_best ? "A minimum vertex cover." : "A vertex cover that is not known to be minimum.");
  add_sets(section, "The vertices.",
           {{"the cover", result["cover"]}, {"the independent set", result["independent_set"]}},
           result["roles"], " in a minimum cover");
  Table covers{"The minimum covers.", {{"Number"}, {"Cover", Holds::prose}}};
  for (const Field& cover : result["covers"].items()) {
    covers.rows.push_back({with_commas(covers.rows.size() + 1), some_of(cover.texts())});
  }
  add_table(section, std::move(covers));
}

void describe_level(Section& section, const Entry& entry) {
  const Field centres = entry.result["cover"];
  const Field gyms = entry.result["independent_set"];
  section.question = "Place as many gyms as you can, so that no route joins two of them.";
  section.title = "A level of " + counted(entry.input["vertices"].count(), "place");
  say(section,
      fmt::format(
          "It has {}, and room for {}, {}.", counted(entry.input["edges"].count(), "route"),
          counted(gyms.items().size(), "gym"),
          entry.params["unique"].is_true() ? "in only one way" : "no two of them adjacent"));
  const RawGraph map = from_node_link(entry.input["graph"]);
  add_drawing(section, map,
              problems::level_picture(problems::saved_vertices(map, centres),
                                      problems::saved_vertices(map, gyms)),
              "The map.");
  add_sets(section, "The places.", {{"healing centres", centres}, {"gyms", gyms}},
           entry.result["roles"], "");
}

void describe_kayles(Section& section, const Entry& entry) {
  const Field found = entry.result["so_far"] ? entry.result["so_far"] : entry.result;
  const bool has_moves = !found["winning_moves"].items().empty();
  const bool on_nodes = entry.kind == "solve.node-kayles";
  section.title = (on_nodes ? "Node Kayles on " : "Arc Kayles on ") + graph_size(entry.input);
  section.question =
      fmt::format("A move deletes {}. Whoever cannot move loses. Who wins, and how?",
                  on_nodes ? "a vertex with its neighbours" : "both ends of an edge");
  say_outcome(section, found, {{"N", "The first player wins."}, {"P", "The first player loses."}});
  say(section, "The Grundy value is {}.", found["grundy"]);
  if (has_moves) say(section, "Winning moves: {}.", found["winning_moves"]);
  add_drawing(section, entry, has_moves ? "The winning first moves." : "The graph.");
}

}  // namespace

void add_graph_sections(Builders& builders) {
  builders["solve.geography"] = {describe_geography};
  builders["solve.matching"] = {describe_matching};
  builders["solve.cover"] = {describe_cover};
  builders["solve.node-kayles"] = builders["solve.arc-kayles"] = {describe_kayles};
  builders["generate.level"] = {describe_level};
}

}  // namespace gallai::report
