#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/problems/check.hpp>
#include <gallai/problems/check/records.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/records/option_json.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

Verdict run_checker(const Record& record, const std::function<void()>& checker) {
  if (!record.result.contains("certificate")) {
    return Verdict::reject("the record has no certificate; solve with " + option("certificate") +
                           " for one");
  }
  try {
    checker();
    return Verdict::accept();
  } catch (const Rejection& error) {
    return Verdict::reject(error.what());
  } catch (const Json::exception& error) {
    return Verdict::reject(fmt::format("the record is malformed: {}", printable(error.what())));
  }
}

/// The options that the caller has given, for a file of graphs or of payoffs.
template <typename Reading>
Reading given_reading(const CheckOptions& given, const Record& record) {
  Reading reading;
  const Options known = options_of(reading);
  for (const auto& [name, value] : given.reading) {
    const auto found = std::ranges::find(known, name, &Option::name);
    if (found == known.end()) {
      throw InputError(fmt::format("{} does not go with a record of kind {}", option(name),
                                   in_quotes(record.kind)));
    }
    found->set(value);
  }
  return reading;
}

/// Before version 0.2, a record kept the flags but not the guesses.
bool holds_whole_reading(const Record& record, const char* field) {
  return record.params.contains(field) && record.params[field].contains("format") &&
         !record.version.starts_with("0.1.");
}

/// What to add where the file is not read as the record's was.
std::string reading_advice(const Record& record, const char* field) {
  if (holds_whole_reading(record, field)) {
    return fmt::format("the record was made from a file in the format {}; for another, give {}",
                       excerpt(record.params[field]["format"]), option("format"));
  }
  return "the record does not hold its whole reading; give `check` the reading options with which "
         "the file is read as it was then";
}

bool is_of_another(const Verdict& verdict) {
  return !verdict && verdict.reason().starts_with("the record is of another");
}

class FileCheck {
 public:
  FileCheck(const std::string& path, const CheckOptions& options)
      : path_(path), options_(options), budget_(options.limits) {}

  /// Nothing if a limit runs out.
  std::optional<Verdict> check(Record& record) {
    if (budget_.expired()) return std::nullopt;
    const problems::Problem* problem = problems::problem_of_kind(record.kind);
    if (problem == nullptr || !problem->check_file) {
      const bool is_first = !reader_;
      std::optional<RawGraph> graph = next_graph(record);
      if (!graph) return Verdict::reject("the file has no graph left for this record");
      const bool is_open = is_first && record.version.starts_with("0.1.");
      const std::vector<ReadOptions> older =
          is_open ? older_readings(*graph) : std::vector<ReadOptions>();
      Verdict verdict = check_record(Instance(std::move(*graph)), record);
      for (const ReadOptions& reading : older) {
        if (is_of_another(verdict)) verdict = check_under(reading, record).value_or(verdict);
      }
      return advised(std::move(verdict), record, "reading");
    }
    auto given = given_reading<MatrixReadOptions>(options_, record);
    Json& saved = record.params["matrix_reading"];
    if (!saved.is_object() || is_other_format(saved)) saved = Json::object();
    saved.update(options_json(options_of(given)));
    try {
      Verdict verdict = run_checker(record, [&] { problem->check_file(path_, record, budget_); });
      if (!verdict && budget_.spent()) return std::nullopt;
      return advised(std::move(verdict), record, "matrix_reading");
    } catch (const InputError& error) {
      refuse(error, record, "matrix_reading");
    }
  }

  [[nodiscard]] bool has_graph_left() { return reader_ && reader_->next(); }

 private:
  std::optional<RawGraph> next_graph(const Record& record) {
    if (reader_) return reader_->next();
    const auto given = given_reading<ReadOptions>(options_, record);
    Json saved = record.params.value("reading", Json::object());
    if (is_other_format(saved)) saved = Json::object();
    reading_ = reading_from_json(saved, given);
    try {
      return reader_.emplace(path_, reading_).next();
    } catch (const InputError& error) {
      refuse(error, record, "reading");
    }
  }

  /// Version 0.1 passed over some sides, repeats, directions and labels that files declare. These
  /// are the readings without each choice of those that the graph has, and that no option asked
  /// for.
  [[nodiscard]] std::vector<ReadOptions> older_readings(const RawGraph& graph) const {
    std::error_code absent;
    if (path_ == "-" || !std::filesystem::is_regular_file(path_, absent)) return {};
    std::vector<ReadOptions> all{reading_};
    const auto also = [&](bool applies, void (*pass_over)(ReadOptions&)) {
      for (std::size_t i = 0, count = applies ? all.size() : 0; i < count; ++i)
        pass_over(all.emplace_back(ReadOptions(all[i])));
    };
    also(graph.left_count() && !reading_.bipartite, [](ReadOptions& to) { to.bipartite = false; });
    also(graph.multigraph && !reading_.multigraph, [](ReadOptions& to) { to.multigraph = false; });
    const bool is_table =
        reader_->format() == GraphFormat::csv || reader_->format() == GraphFormat::edges;
    also(graph.directed && !reading_.directed && is_table,
         [](ReadOptions& to) { to.undirected = true; });
    also(reader_->provenance().reading.names && !reading_.names,
         [](ReadOptions& to) { to.names = NodeNames::ids; });
    all.erase(all.begin());
    return all;
  }

  /// The verdict, if the file gives the record's graph in this way. It is then read on so.
  std::optional<Verdict> check_under(const ReadOptions& reading, const Record& record) {
    try {
      GraphReader reader(path_, reading);
      Verdict verdict = check_record(Instance(reader.next().value()), record);
      if (is_of_another(verdict)) return std::nullopt;
      reader_ = std::move(reader);
      return verdict;
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  /// If so, the saved reading is that of another file.
  [[nodiscard]] bool is_other_format(const Json& saved) const {
    const auto given = options_.reading.find("format");
    return given != options_.reading.end() && saved.contains("format") &&
           saved["format"] != std::get<std::string>(given->second);
  }

  [[noreturn]] void refuse(const InputError& error, const Record& record, const char* field) const {
    std::error_code absent;
    if (path_ != "-" && !std::filesystem::exists(path_, absent)) throw InputError(error);
    throw InputError(fmt::format("{}\nNote that {}.", error.what(), reading_advice(record, field)));
  }

  static Verdict advised(Verdict verdict, const Record& record, const char* field) {
    if (!is_of_another(verdict) || holds_whole_reading(record, field)) return verdict;
    return Verdict::reject(fmt::format("{}. If it is the same file: {}", verdict.reason(),
                                       reading_advice(record, field)));
  }

  const std::string& path_;
  const CheckOptions& options_;
  Budget budget_;
  ReadOptions reading_;
  std::optional<GraphReader> reader_;
};

}  // namespace

Verdict check_record(const Instance& instance, const Record& record) {
  const problems::Problem* problem = problems::problem_of_kind(record.kind);
  if (problem == nullptr || !problem->check_graph) {
    throw InputError(
        fmt::format("a record of kind {} has no certificate to check", in_quotes(record.kind)));
  }
  return run_checker(record, [&] { problem->check_graph(instance, record); });
}

Options options_of(CheckOptions& options) {
  ReadOptions of_graphs;
  MatrixReadOptions of_games;
  Options all = options_of(of_graphs);
  for (const Option& each : options_of(of_games)) {
    auto twin = std::ranges::find(all, each.name, &Option::name);
    if (twin == all.end()) twin = all.insert(twin, each);
    for (const std::string& choice : each.choices) {
      if (std::ranges::count(twin->choices, choice) == 0) twin->choices.push_back(choice);
    }
  }
  return problems::collecting(problems::described(all), options.reading);
}

bool check_records(const std::string& path,
                   const std::function<std::optional<Record>()>& next_record,
                   const CheckOptions& options,
                   const std::function<void(const Verdict&, const Record*)>& on_verdict) {
  FileCheck file(path, options);
  while (std::optional<Record> record = next_record()) {
    const std::optional<Verdict> verdict = file.check(*record);
    if (!verdict) return false;
    on_verdict(*verdict, &*record);
  }
  if (file.has_graph_left()) {
    on_verdict(Verdict::reject("the file has more graphs than there are records"), nullptr);
  }
  return true;
}

}  // namespace gallai
