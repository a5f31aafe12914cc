#include <gallai/laboratory/results/saved.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include <gallai/laboratory/results/saved_parts.hpp>
#include <gallai/records/graph_json.hpp>

namespace gallai::lab {
namespace {

// Each is in the order of its enum.
constexpr std::array<std::string_view, 4> status_names{"holds", "done", "fails", "unknown"};
constexpr std::array<std::string_view, 3> catch_names{"caught", "survived", "unknown"};

/// The enumerator that the field names, or else the one after those that have names.
template <typename Enum>
Enum enumerator(std::span<const std::string_view> names, const Field& field) {
  return static_cast<Enum>(std::ranges::find(names, field.text()) - names.begin());
}

Counts read_counts(const Field& field) {
  Counts counts;
  for (const Field& count : field.items()) counts[count.key()] = count.count();
  return counts;
}

Json size_json(const CaseSize& size) {
  if (!size.edges) return {{"size", size.size}};
  return {{"vertices", size.size}, {"edges", *size.edges}};
}

std::optional<CaseSize> read_size(const Field& found) {
  if (found["vertices"]) return CaseSize{found["vertices"].count(), found["edges"].count()};
  return found["size"] ? std::optional(CaseSize{found["size"].count()}) : std::nullopt;
}

const char* code_field(const std::string& code) {
  return code.starts_with('&') ? "digraph6" : "graph6";
}

std::string read_code(const Field& graph) {
  return graph["graph6"].text() + graph["digraph6"].text();
}

Json counterexample_json(const Counterexample& found) {
  Json json{{"reason", found.reason}};
  if (found.size) json.update(size_json(*found.size));
  put(json, code_field(found.code), found.code);
  put(json, "start", found.start);
  if (found.graph) json["graph"] = to_node_link(*found.graph);
  put(json, "case", found.text);
  for (const auto& [field, text] : found.details) json[field] = text;
  if (found.shrunk_from) {
    json["shrunk_from"] = size_json(*found.shrunk_from);
    json["shrunk_from"]["steps"] = found.shrink_steps;
  }
  return json;
}

Counterexample read_case(const Field& saved, const char* reason) {
  Counterexample found{.reason = saved[reason].required().text(),
                       .size = read_size(saved),
                       .code = read_code(saved),
                       .shrunk_from = read_size(saved["shrunk_from"])};
  if (saved["graph"]) found.graph = from_node_link(saved["graph"]);
  if (saved["start"]) found.start = saved["start"].text();
  if (saved["case"]) found.text = saved["case"].text();
  return found;
}

Counterexample read_counterexample(const Field& saved) {
  constexpr auto typed =
      std::to_array<std::string_view>({"reason", "vertices", "edges", "size", "graph6", "digraph6",
                                       "start", "graph", "case", "shrunk_from"});
  Counterexample found = read_case(saved, "reason");
  if (found.shrunk_from) found.shrink_steps = saved["shrunk_from"]["steps"].count();
  for (const Field& field : saved.items()) {
    if (std::ranges::count(typed, field.key()) == 0) {
      found.details.emplace_back(field.key(), field.text());
    }
  }
  return found;
}

/// A Tally and a Result both have these fields, which are left out where they are empty.
template <typename Counted>
void put_unchecked(Json& json, const Counted& counted) {
  put(json, "skipped_as", counted.skipped_as);
  if (counted.excluded > 0) json["excluded"] = counted.excluded;
  put(json, "undecided", counted.undecided);
  for (const auto& [label, graphs] : counted.examples) {
    for (const Example& graph : graphs) {
      json["examples"][label].push_back({{"vertices", graph.vertices},
                                         {"edges", graph.edges},
                                         {code_field(graph.code), graph.code}});
    }
  }
}

template <typename Counted>
void read_unchecked(const Field& saved, Counted& counted) {
  counted.skipped = saved["skipped"].count();
  counted.skipped_as = read_counts(saved["skipped_as"]);
  counted.excluded = count_if_there(saved["excluded"]).value_or(0);
  counted.undecided = read_counts(saved["undecided"]);
  for (const Field& label : saved["examples"].items()) {
    for (const Field& graph : label.items()) {
      counted.examples[label.key()].insert(
          {graph["vertices"].count(), graph["edges"].count(), read_code(graph)});
    }
  }
}

Json stages_json(std::span<const Tally> stages) {
  Json all = Json::array();
  for (const Tally& stage : stages) {
    Json json{{"skipped", stage.skipped}, {"rows", Json::array()}};
    for (const auto& [size, row] : stage.by_size) {
      json["rows"].push_back({{"size", size}, {"checked", row.checked}, {"counts", row.notes}});
    }
    put_unchecked(json, stage);
    if (const std::optional<Failure>& failure = stage.least_failure) {
      json["failure"] = {{"size", failure->rank.size},
                         {"edges", failure->rank.edges},
                         {"text", failure->rank.text},
                         {"unit", failure->rank.unit},
                         {"counterexample", counterexample_json(failure->counterexample.value())}};
    }
    all.push_back(std::move(json));
  }
  return all;
}

std::vector<Tally> read_stages(const Field& all) {
  std::vector<Tally> stages;
  for (const Field& saved : all.required().items()) {
    Tally& stage = stages.emplace_back();
    read_unchecked(saved, stage);
    for (const Field& row : saved["rows"].required().items()) {
      stage.by_size[row["size"].count()].add(
          {row["checked"].count(), read_counts(row["counts"].required())});
    }
    if (const Field failure = saved["failure"]) {
      stage.least_failure = {.rank = {failure["size"].count(), failure["edges"].count(),
                                      failure["text"].required().text(), failure["unit"].count()},
                             .counterexample = read_counterexample(failure["counterexample"])};
    }
  }
  return stages;
}

Json census_json(std::span<const ResultRow> rows) {
  Json all = Json::array();
  for (const ResultRow& row : rows) {
    Json& json = all.emplace_back();
    if (row.at) json["at"] = plain_number(*row.at);
    json.update({{"vertices", row.size}, {"graphs", row.checked}, {"counts", Json::object()}});
    // An object is a list of pairs, which `[]` would search for each value.
    auto& counts = json["counts"].get_ref<Json::object_t&>();
    for (const std::string& value : census_values({&row, 1})) {
      counts.emplace_back(value, row.values.at(value));
    }
    if (row.at && std::isfinite(row.mean())) json["mean"] = row.mean();
  }
  return all;
}

const char* size_field(const Run& run) { return run.of_graphs ? "vertices" : "size"; }

Json coverage_json(const Result& result) {
  Json sizes = Json::array();
  for (const ResultRow& row : result.rows) {
    sizes.push_back({{size_field(result.run), row.size}, {"checked", row.checked}});
  }
  return {{"sizes", std::move(sizes)}, {"counts", result.coverage}};
}

Json input_json(const Result& result) {
  Json json = Json::object();
  const std::vector<std::string>& paths = result.run.cases.graphs;
  if (paths.size() == 1) json["file"] = paths[0];
  if (paths.size() > 1) json["files"] = paths;
  put(json, "digest", result.input.digest);
  put(json, "graphs", result.input.graphs);
  for (const auto& [name, digest] : result.run.digests) json["digests"][name] = digest;
  return json;
}

}  // namespace

Record as_record(const Result& result) {
  Json json{{"status", status_name(result.status)},
            {"checked", result.checked},
            {"skipped", result.skipped}};
  if (!result.run.cases.where.text.empty()) json["excluded"] = result.excluded;
  put_unchecked(json, result);
  if (result.run.kind == Run::Kind::census) {
    json["rows"] = census_json(result.rows);
  } else if (result.run.kind == Run::Kind::hunt) {
    for (const char* name : {"skipped", "excluded"}) json.erase(name);
    json["steps"] = result.steps;
    if (result.extreme) {
      json["value"] = plain_number(result.extreme->value);
      json["value_text"] = result.extreme->found.reason;
      json.update(counterexample_json(result.extreme->found));
      json.erase("reason");
    }
  } else {
    json["coverage"] = coverage_json(result);
  }
  if (result.counterexample) json["counterexample"] = counterexample_json(*result.counterexample);
  if (result.cut_short) json["cut_short"] = true;
  if (result.stages) json["stages"] = stages_json(*result.stages);
  return {record_kind(result.run.kind),     input_json(result),
          params_json(result.run),          std::move(json),
          execution_json(result.execution), result.version};
}

Result read_result(const Entry& entry) {
  const Field& saved = entry.result;
  Result result{.run = read_run(entry),
                .input = {entry.input["digest"].text(), count_if_there(entry.input["graphs"])},
                .status = enumerator<Status>(status_names, saved["status"]),
                .checked = saved["checked"].count(),
                .coverage = read_counts(saved["coverage"]["counts"]),
                .execution = read_execution(entry.run),
                .version = entry.version};
  if (result.run.kind == Run::Kind::hunt) {
    result.steps = saved["steps"].count();
    if (saved["value"]) result.extreme = {saved["value"].number(), read_case(saved, "value_text")};
  } else {
    read_unchecked(saved, result);
  }
  for (const Field& row : saved["rows"].items()) {
    result.rows.push_back({number_if_there(row["at"]), row["vertices"].count(),
                           row["graphs"].count(), read_counts(row["counts"].required())});
  }
  for (const Field& row : saved["coverage"]["sizes"].items()) {
    result.rows.push_back({{}, row[size_field(result.run)].count(), row["checked"].count()});
  }
  if (saved["counterexample"]) result.counterexample = read_counterexample(saved["counterexample"]);
  result.cut_short = saved["cut_short"].is_true() ||
                     (result.status == Status::unknown && result.undecided.empty() &&
                      result.run.kind != Run::Kind::hunt);
  if (saved["stages"]) result.stages = read_stages(saved["stages"]);
  return result;
}

Record as_record(const Hunt& hunt) {
  Json mutants = Json::array();
  for (const Catch& each : hunt.mutants) {
    Json json{{"mutant", each.mutant},
              {"bug", each.bug},
              {"claim", each.claim},
              {"status", catch_names.at(static_cast<std::size_t>(each.status))},
              {"cases", each.cases}};
    if (each.counterexample) json["counterexample"] = counterexample_json(*each.counterexample);
    mutants.push_back(std::move(json));
  }
  return {.kind = "verify.mutants",
          .params = {{"seed", hunt.seed}},
          .result = {{"status", status_name(hunt.status)},
                     {"planted", hunt.planted},
                     {"caught", hunt.caught},
                     {"mutants", std::move(mutants)}},
          .run = execution_json(hunt.execution)};
}

Hunt read_hunt(const Entry& entry) {
  Hunt hunt{.seed = entry.params["seed"].count(),
            .status = enumerator<Status>(status_names, entry.result["status"]),
            .planted = entry.result["planted"].count(),
            .caught = entry.result["caught"].count(),
            .execution = read_execution(entry.run)};
  for (const Field& saved : entry.result["mutants"].items()) {
    Catch each{saved["mutant"].text(), saved["bug"].text(), saved["claim"].text(),
               enumerator<Catch::Status>(catch_names, saved["status"]), saved["cases"].count()};
    if (each.status > Catch::Status::unknown) saved["status"].refuse("caught, survived or unknown");
    if (saved["counterexample"]) each.counterexample = read_counterexample(saved["counterexample"]);
    hunt.mutants.push_back(std::move(each));
  }
  return hunt;
}

Json as_json(const Progress& progress) {
  return {{"stages", stages_json(progress.stages)},
          {"units", progress.units},
          {"digest", digest_text(progress.digest)}};
}

Progress read_progress(const Field& saved) {
  Progress progress{read_stages(saved["stages"]), saved["units"].count()};
  const std::string digest = saved["digest"].text();
  std::from_chars(digest.data(), digest.data() + digest.size(), progress.digest, 16);
  if (digest != digest_text(progress.digest)) saved["digest"].refuse("a digest");
  return progress;
}

std::string_view status_name(Status status) {
  return status_names.at(static_cast<std::size_t>(std::min(status, Status::unknown)));
}

std::string digest_text(std::uint64_t digest) { return fmt::format("{:016x}", digest); }

}  // namespace gallai::lab
