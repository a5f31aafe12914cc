#include <algorithm>
#include <array>
#include <variant>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/laboratory/results/saved_parts.hpp>
#include <gallai/records/option_json.hpp>

namespace gallai::lab {
namespace {

/// How a kind of run stands in a record.
struct KindNames {
  std::string_view record;
  std::string_view subject;  ///< The field of `params`. A table has a list among its settings.
};

/// In the order of the enum.
constexpr auto kind_names = std::to_array<KindNames>({{"verify", "claim"},
                                                      {"verify", "conjecture"},
                                                      {"stress", "program"},
                                                      {"census", "expression"},
                                                      {"find", "expression"},
                                                      {"table", ""},
                                                      {"hunt", "expression"}});

const KindNames& names_of(Run::Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

Run::Kind read_kind(const Entry& entry) {
  if (entry.params["conjecture"]) return Run::Kind::conjecture;
  const auto found = std::ranges::find(kind_names, entry.kind, &KindNames::record);
  if (found == kind_names.end()) throw InputError("no run is of the kind " + in_quotes(entry.kind));
  return static_cast<Run::Kind>(found - kind_names.begin());
}

/// Each option stands under its name, but for the source and for a family's parameters.
Json domain_json(const Run& run) {
  Selection cases = run.cases;
  if (cases.max_vertices >= max_vertices) cases.max_vertices.reset();
  Json json{{"cases", run.plural}, {"source", cases.source_name()}};
  if (run.kind == Run::Kind::hunt) json["source"] = "search";
  put(json, "count", cases.random);
  put(json, "up_to", cases.exhaustive);
  json.update(options_json(options_of(cases)));
  for (const char* name : {"random", "exhaustive", "graphs", "set", "sweep"}) json.erase(name);
  if (!cases.uses_seed() && run.kind != Run::Kind::hunt) json.erase("seed");
  if (!run.of_graphs) json.erase("class");
  for (const auto& [name, value] : cases.settings) json["settings"][name] = plain_number(value);
  if (cases.sweep) {
    json["sweep"]["parameter"] = cases.sweep->parameter;
    for (const double at : cases.sweep->values) json["sweep"]["values"].push_back(plain_number(at));
  }
  if (!cases.graphs.empty()) put(json, "reading", reading_json(cases.reading));
  return json;
}

Selection read_cases(const Field& domain, const Field& input) {
  Selection cases;
  const std::string source = domain["source"].text();
  if (source == "random") {
    cases.random = domain["count"].count();
  } else if (source == "exhaustive") {
    cases.exhaustive = domain["up_to"].count();
  } else if (source == "file" || source == "search") {
    cases.graphs = input["files"].texts();
    if (cases.graphs.empty() && (source == "file" || input["file"]))
      cases.graphs = {input["file"].text()};
  } else {
    domain["source"].refuse("random, exhaustive, file or search");
  }
  Json plain = domain.json();
  for (const char* name : {"random", "exhaustive", "graphs", "sweep"}) plain.erase(name);
  set_options(options_of(cases), plain);
  for (const Field& each : domain["settings"].items()) cases.settings[each.key()] = each.number();
  if (const Field sweep = domain["sweep"]) {
    cases.sweep = {sweep["parameter"].required().text()};
    for (const Field& at : sweep["values"].items()) cases.sweep->values.push_back(at.number());
  }
  if (domain["reading"]) cases.reading = reading_from_json(domain["reading"].json());
  return cases;
}

OptionValue read_setting(const Field& field) {
  const Json& json = field.json();
  if (json.is_boolean()) return field.is_true();
  if (json.is_number_unsigned()) return field.count();
  if (json.is_number()) return field.number();
  if (json.is_array()) return field.texts();
  return field.text();
}

}  // namespace

std::string record_kind(Run::Kind kind) { return std::string(names_of(kind).record); }

Json params_json(const Run& run) {
  Json json = Json::object();
  if (run.kind != Run::Kind::table) json[names_of(run.kind).subject] = run.subject;
  if (run.kind == Run::Kind::claim) {
    json["statement"] = run.statement;
  } else if (run.kind != Run::Kind::stress) {
    json["over"] = run.per_start ? "starts" : "graphs";
  }
  if (run.among_all) json["among"] = "all";
  for (const auto& [field, value] : run.settings) {
    json[field] = std::visit([](const auto& held) { return Json(held); }, value);
  }
  json["domain"] = domain_json(run);
  if (run.shard) json["shard"] = {{"index", run.shard->index}, {"count", run.shard->count}};
  return json;
}

Run read_run(const Entry& entry) {
  const Field& params = entry.params;
  const Field domain = params["domain"].required();
  const Run::Kind kind = read_kind(entry);
  const auto typed = std::to_array<std::string_view>(
      {names_of(kind).subject, "statement", "among", "over", "domain", "shard"});
  Run run{.kind = kind,
          .subject = params[names_of(kind).subject].text(),
          .statement = params["statement"].text(),
          .among_all = static_cast<bool>(params["among"]),
          .per_start = params["over"].text() == "starts",
          .cases = read_cases(domain, entry.input),
          .plural = domain["cases"].required().text(),
          .of_graphs = static_cast<bool>(domain["class"])};
  if (const Field shard = params["shard"]) {
    run.shard = {shard["index"].count(), shard["count"].count()};
  }
  for (const Field& field : params.items()) {
    if (field && std::ranges::count(typed, field.key()) == 0) {
      run.settings.emplace_back(field.key(), read_setting(field));
    }
  }
  for (const Field& digest : entry.input["digests"].items()) {
    run.digests.emplace_back(digest.key(), digest.text());
  }
  return run;
}

Json execution_json(const Execution& execution) {
  Json json = Json::object();
  put(json, "threads", execution.threads);
  put(json, "seconds", execution.seconds);
  put(json, "resumed_after", execution.resumed_after);
  put(json, "shards", execution.shards);
  if (const auto& slowest = execution.slowest) {
    json["slowest"] = {
        {"seconds", slowest->seconds}, {"vertices", slowest->vertices}, {"edges", slowest->edges}};
  }
  put(json, "peak_mib", execution.peak_mib);
  put(json, "remarks", execution.remarks);
  put(json, "saved", execution.saved);
  put(json, "replay", execution.replay);
  return json;
}

Execution read_execution(const Field& run) {
  Execution execution{.threads = count_if_there(run["threads"]),
                      .seconds = number_if_there(run["seconds"]),
                      .resumed_after = count_if_there(run["resumed_after"]),
                      .shards = count_if_there(run["shards"]),
                      .peak_mib = number_if_there(run["peak_mib"]),
                      .remarks = run["remarks"].texts(),
                      .saved = run["saved"].texts(),
                      .replay = run["replay"].text()};
  if (const Field slowest = run["slowest"]) {
    execution.slowest = {slowest["seconds"].number(), slowest["vertices"].count(),
                         slowest["edges"].count()};
  }
  return execution;
}

Json identity(const Run& run) {
  Json json = params_json(run);
  json.erase("statement");
  for (const auto& [name, digest] : run.digests) json["digests"]["digest of the " + name] = digest;
  return json;
}

std::string first_difference(const Json& a, const Json& b) {
  const auto shown = [](const Json& value) {
    if (value.is_null()) return std::string("not set");
    return printable(value.dump(-1, ' ', true, Json::error_handler_t::replace).substr(0, 100));
  };
  Json fields = a;
  fields.update(b);
  for (const auto& field : fields.items()) {
    const Json first = a.value(field.key(), Json());
    const Json second = b.value(field.key(), Json());
    if (first.is_object() && second.is_object()) {
      if (std::string inner = first_difference(first, second); !inner.empty()) return inner;
    } else if (first != second) {
      return fmt::format("{} is {} in one and {} in the other", in_quotes(field.key()),
                         shown(first), shown(second));
    }
  }
  return {};
}

}  // namespace gallai::lab
