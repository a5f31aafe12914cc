#include <utility>

#include <gallai/core/option.hpp>
#include <gallai/laboratory/results/saved.hpp>
#include <gallai/records/graph_json.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/host.hpp>
#include <gallai/system/output.hpp>

namespace gallai::lab {

void save_counterexample(Result& result, const std::string& prefix, Words verifier) {
  const Run& run = result.run;
  const Counterexample& found = result.counterexample.value();
  if (!found.graph && !found.text) return;
  const auto save = [&](const char* extension, const std::string& text) {
    write_file(prefix + extension, text);
    return result.execution.saved.emplace_back(prefix + extension);
  };
  if (run.kind == Run::Kind::stress) {
    const std::string input = save(".in", found.detail("input"));
    save(".ans", found.detail("expected"));
    if (const std::string original = found.detail("original_input"); !original.empty()) {
      save("-original.in", original);
      save("-original.ans", found.detail("original_expected"));
    }
    const std::string& program = run.subject;
    const std::string files = run.setting("files");
    result.execution.replay =
        files.empty() ? program + " < " + shell_command(Words{input})
                      : shell_command(Words{"cp", input, files.substr(0, files.find(','))}) +
                            " && " + program;
    return;
  }

  Words words = std::move(verifier);
  words.push_back(run.kind == Run::Kind::claim ? run.subject
                                               : option("conjecture") + "=" + run.subject);
  if (found.graph) {
    const std::string json =
        to_node_link(*found.graph).dump(-1, ' ', false, Json::error_handler_t::replace);
    words.insert(words.end(), {option("graphs"), save(".json", json + "\n")});
    if (found.graph->multigraph) words.push_back(option("multigraph"));
    if (const std::string& where = run.cases.where.text; !where.empty()) {
      words.push_back(option("where") + "=" + where);
    }
  } else {
    save(".txt", found.text->ends_with('\n') ? *found.text : *found.text + "\n");
    // Such a case has no reader, but the same run meets the same one and shrinks it alike.
    const Selection& cases = run.cases;
    words.insert(words.end(), {option(cases.source_name()),
                               std::to_string(cases.random ? *cases.random : *cases.exhaustive)});
    if (cases.uses_seed()) words.insert(words.end(), {option("seed"), std::to_string(cases.seed)});
  }
  if (run.kind != Run::Kind::census) result.execution.replay = shell_command(words);
}

std::string why_not_repeatable(const Entry& entry) {
  if (entry.kind.starts_with("bench")) return "no two timings are the same";
  if (entry.kind == "check") return "it does not hold the certificate that it checked";
  Words files = entry.input["files"].texts();
  files.push_back(entry.input["file"].text());
  for (const std::string& file : files) {
    if (file == "-" || file.starts_with("/dev/")) return "its graphs came through a pipe";
    if (file == "a Python list") return "its graphs were a Python list";
  }
  const Field digests = entry.input["digests"];
  if (digests["function"] || digests["hypothesis"]) return "it calls a Python function";
  const Field& result = entry.result;
  const Field steps = entry.params["steps"];
  if (entry.kind == "hunt" && !steps) return "a hunt repeats only with " + option("steps");
  const bool ended_early = steps
                               ? result["steps"].text() != steps.text() && !result["counterexample"]
                               : result["status"].text() == "unknown";
  if (ended_early || result["cut_short"].is_true())
    return "where a limit ends a run depends on the machine";
  return {};
}

}  // namespace gallai::lab
