#include <gallai/claims/rerun.hpp>

#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include <gallai/claims/catalogue.hpp>
#include <gallai/claims/references.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/laboratory/conjecture/expression.hpp>
#include <gallai/laboratory/conjecture/table.hpp>
#include <gallai/laboratory/hunt/hunt.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/laboratory/stress/stress.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/invariants.hpp>
#include <gallai/problems/level.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai::claims {
namespace {

void unheard(std::string_view /*note*/) {}

std::string located(const std::string& file, const RerunOptions& options) {
  std::error_code absent;
  const std::filesystem::path beside = std::filesystem::path(options.folder) / file;
  return !std::filesystem::exists(file, absent) && exists(beside, absent) ? beside.string() : file;
}

/// A record does not hold a large graph, but its command names the file and its digest the graph.
Instance graph_of(const Record& record, const Entry& entry, const RerunOptions& options) {
  if (entry.input["graph"]) {
    RawGraph graph = from_node_link(entry.input["graph"]);
    if (entry.input["weight_digest"] && graph.edges.empty()) graph.weights.emplace();
    return Instance(std::move(graph));
  }
  const auto direction =
      entry.params["directed"].is_true() ? Direction::followed : Direction::ignored;
  for (const std::string& word : parse_command("command", entry.run["command"].text())) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(located(word, options), absent)) continue;
    try {
      Instance graph(read_graph(located(word, options), restored_reading(record)));
      const Json input = describe_input(graph, direction);
      const auto is_same = [&](const char* name) {
        return input.value(name, "") == entry.input[name].text();
      };
      if (is_same("digest") && is_same("weight_digest") && is_same("cost_digest")) return graph;
    } catch (const InputError&) {
      continue;  // The word names some other file.
    }
  }
  throw InputError("it does not hold its graph, and no file of its command has that graph");
}

MatrixGame game_of(const Field& input) {
  if (!input["payoffs"]) throw InputError("its matrix is too large for the record to hold");
  std::string rows;
  for (const Field& row : input["payoffs"].items()) {
    for (const std::string& payoff : row.texts()) rows += payoff + " ";
    rows += "\n";
  }
  return {parse_matrix_game(rows, "its payoffs").payoffs, input["row_labels"].texts(),
          input["column_labels"].texts()};
}

Record solve_again(const problems::Problem& problem, const Record& record, const Entry& entry,
                   const RerunOptions& options) {
  problems::Request request{.limits = options.limits};
  Json params = record.params;
  if (entry.result["explanation"]) params["explain"] = true;
  if (entry.result["certificate"]) params["certificate"] = true;
  set_options(problems::collecting(problem.options, request.given), params);
  if (problem.input == problems::Problem::Input::graph) {
    request.graph = std::make_shared<Instance>(graph_of(record, entry, options));
    request.provenance = std::make_shared<Provenance>(Provenance{.settles_repeats = true});
  } else if (problem.input == problems::Problem::Input::payoffs) {
    request.game = std::make_shared<MatrixFile>(MatrixFile{game_of(entry.input)});
  } else if (const Field largest = entry.input["largest"]) {
    request.given["table"] = problems::Request{.numbers = {largest.text()}}.number(0);
    request.given["piles"] = entry.input["pile_count"].count();
  }
  for (const problems::Problem::Number& number : problem.numbers) {
    const Field given = entry.input[number.name];
    for (const std::string& word : number.repeated ? given.texts() : Words{given.text()})
      request.numbers.push_back(word);
  }
  return solve(problem, request).record(Lists::expanded);
}

Experiment stress_again(const Record& record, const Run& run, const RunOptions& running) {
  StressTest test{{parse_command("program", run.subject)}, {}, run.cases};
  test.contestant.own_answers = reference_answers();
  Json params = record.params;
  if (run.setting("problem") == "other") params.erase("problem");
  if (run.setting("cases") == "ladder") test.selection.random.reset();
  set_options(options_of(test.contestant) + options_of(test.cases), params);
  return stress_experiment(test, running);
}

Record table_again(const Entry& entry, const Run& run, const RunOptions& running) {
  const Table table(every_variable(), entry.params["expressions"].texts(), run.cases,
                    {TableForm::json, entry.params["exact"].is_true()}, unheard);
  Record made = table.blank_record(running);
  std::string rows;
  const Result result = table.write(running, [&](std::string_view text) { rows += text; });
  made.result["rows"] = Json::parse("[" + rows + "]");
  Table::complete(made, result);
  return made;
}

Record experiment_again(const Record& record, const Entry& entry, const RerunOptions& options) {
  Run run = read_run(entry);
  Selection& cases = run.cases;
  const RunOptions running{.jobs = options.jobs, .shard = run.shard, .limits = options.limits};
  for (std::string& file : cases.graphs) file = located(file, options);
  if (!cases.where.text.empty())
    cases.where = expression_hypothesis(every_variable(), cases.where.text, unheard);
  if (run.kind == Run::Kind::table) return table_again(entry, run, running);
  if (run.kind == Run::Kind::hunt) {
    HuntOptions hunting;
    set_options(options_of(hunting), record.params);
    return as_record(hunt(every_variable(), {run.subject}, hunting, cases, running));
  }
  if (run.kind == Run::Kind::stress) {
    if (!options.run_programs)
      throw InputError("it runs " + in_quotes(run.subject) + ", which needs " +
                       option("run_programs"));
    return as_record(run_experiment(stress_again(record, run, running), running));
  }
  if (run.kind == Run::Kind::claim) {
    Experiment claim = claim_experiments(every_claim(), {&run.subject, 1}, cases, unheard).at(0);
    claim.run.among_all = run.among_all;
    return as_record(run_experiment(std::move(claim), running));
  }
  return as_record(run_experiment(
      expression_experiment(run.kind, every_variable(), run.subject, cases, unheard), running));
}

/// The value with its fractions to ten digits, also where they are the keys of a census. Older
/// versions computed in doubles, and so rounded a value in various ways.
Json roughly(const Json& value) {
  const auto rounded = [](double number) { return fmt::format("{:.10g}", number); };
  if (value.is_number_float()) return std::stod(rounded(value));
  if (!value.is_structured()) return value;
  Json made = value.type();
  for (const auto& [key, item] : value.items()) {
    if (value.is_array()) {
      made.push_back(roughly(item));
    } else if (key.find_first_not_of("0123456789./-e") == key.npos && item.is_number_unsigned()) {
      const std::string near = rounded(census_number(key));
      made[near] = made.value(near, std::uint64_t{0}) + item.get<std::uint64_t>();
    } else {
      made[key] = roughly(item);
    }
  }
  return made;
}

/// The first field in which the results differ, or nothing.
std::string difference(Record saved, Record made) {
  constexpr std::size_t most_shown = 60;
  const bool is_older = saved.version != made.version;
  if (is_older) {
    for (Json* result : {&saved.result, &made.result}) *result = roughly(*result);
  }
  for (const Json& change : Json::diff(saved.result, made.result)) {
    const Json::json_pointer place(change["path"].get<std::string>());
    const bool is_new = change["op"] == "add";
    if (is_new && is_older && saved.result.at(place.parent_pointer()).is_object()) continue;
    const auto shown = [](const Json& value) {
      return value.dump(-1, ' ', true, Json::error_handler_t::replace).substr(0, most_shown);
    };
    return fmt::format("result{} was {}, and is now {}", place.to_string(),
                       is_new ? "absent" : shown(saved.result.at(place)),
                       change.contains("value") ? shown(change["value"]) : "absent");
  }
  return {};
}

Record make_again(const Record& record, const RerunOptions& options) {
  const Entry entry(record, "the record");
  if (const std::string cause = why_not_repeatable(entry); !cause.empty()) throw InputError(cause);
  if (const auto* problem = problems::problem_of_kind(record.kind))
    return solve_again(*problem, record, entry, options);
  const Field& params = entry.params;
  if (record.kind == "generate.level") {
    return level_record(generate_level({static_cast<Vertex>(params["places"].count()),
                                        static_cast<Vertex>(params["gyms"].count()),
                                        params["unique"].is_true(), params["seed"].count()}));
  }
  if (record.kind == "verify.mutants") {
    const Hunt saved = read_hunt(entry);
    Words ids;
    for (const Catch& each : saved.mutants) ids.push_back(each.mutant);
    return as_record(hunt_mutants(every_mutant(), ids, {.seed = saved.seed},
                                  {.jobs = options.jobs, .limits = options.limits}));
  }
  if (!params["domain"] || record.kind == "stress.export")
    throw InputError("a record of this kind has no result to compute");
  return experiment_again(record, entry, options);
}

}  // namespace

Options options_of(RerunOptions& rerun) {
  return {options::value("jobs", "N", rerun.jobs, "The threads of a laboratory run"),
          options::flag("run_programs", rerun.run_programs,
                        "Run the programs that records of stress tests name")};
}

Rerun rerun(const Record& record, const RerunOptions& options) {
  using enum Rerun::Status;
  Record made;
  try {
    made = make_again(record, options);
  } catch (const Error& error) {
    return {unknown, error.what()};
  }
  if (!why_not_repeatable(Entry(made, "")).empty()) return {unknown, "a limit ran out"};
  if (record.input.contains("digest") &&
      made.input.value("digest", Json()) != record.input["digest"])
    return {unknown, "its input has changed"};
  std::string change = difference(record, made);
  return {change.empty() ? same : differs, std::move(change)};
}

}  // namespace gallai::claims
