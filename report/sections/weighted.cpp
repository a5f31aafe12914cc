#include <gallai/report/sections/weighted.hpp>

#include <utility>

#include <gallai/report/figures/drawing.hpp>
#include <gallai/report/sections/phrases.hpp>

namespace gallai::report {
namespace {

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

void describe_scored_game(Section& section, const Entry& entry) {
  const Field start = entry.params["start"];
  section.title = "The scored game on " + graph_size(entry.input);
  section.question =
      "Two players take turns to move a token along an edge and gain its weight, and the vertex "
      "that it leaves is deleted. The mover may stop instead, which ends the game. How far ahead "
      "can the first player finish from " +
      (start ? start.text() : "each start") + "?";
  if (const Field visited = entry.params["visited"]) {
    section.question += " Already deleted: " + some_of(visited.texts()) + ".";
  }
  say(section, "A heaviest matching weighs {}.", entry.result["matching_weight"]);
  say(section, "Already visited: {}.", entry.params["visited"]);
  say(section, "Best moves: {}.", entry.result["best_moves"]);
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

void describe_cheapest_cover(Section& section, const Entry& entry) {
  const bool is_cheapest = entry.result["cost"].text() == entry.result["least_cost"].text();
  section.title = "Cheapest vertex cover on " + graph_size(entry.input);
  section.question = "Find the cheapest set of vertices that includes an end of every edge.";
  say_constraints(section, entry.params);
  say(section, "The cover costs {}.", entry.result["cost"].required());
  if (!is_cheapest) say(section, "None costs less than {}.", entry.result["least_cost"]);
  say(section, "Its vertices: {}.", entry.result["cover"]);
  add_drawing(section, entry, is_cheapest ? "A cheapest cover." : "The cheapest cover found.");
}

}  // namespace

void describe_weighted(Section& section, const Entry& entry) {
  if (entry.kind == "solve.matching") {
    describe_weighted_matching(section, entry);
  } else if (entry.kind == "solve.cover") {
    describe_cheapest_cover(section, entry);
  } else {
    describe_scored_game(section, entry);
  }
}

}  // namespace gallai::report
