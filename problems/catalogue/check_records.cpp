#include <limits>
#include <utility>

#include <fmt/core.h>

#include <gallai/core/error.hpp>
#include <gallai/core/option.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/saved_reading.hpp>
#include <gallai/problems/check.hpp>
#include <gallai/problems/check/checkers.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/records/record.hpp>

namespace gallai {

namespace {

template <typename Checker, typename Input, typename... More>
Verdict run_checker(const Checker& checker, const Input& input, const Record& record,
                    More&... more) {
  if (!record.result.contains("certificate")) {
    return Verdict::reject("the record has no certificate; solve with " + option("certificate") +
                           " for one");
  }
  try {
    return checker(input, record, more...);
  } catch (const MalformedResult& error) {
    return Verdict::reject(error.what());
  } catch (const Json::exception& error) {
    return Verdict::reject(fmt::format("the record is malformed: {}", printable(error.what())));
  }
}

}  // namespace

Verdict check_record(const Instance& instance, const Record& record) {
  const problems::Problem* problem = problems::problem_of_kind(record.kind);
  if (problem == nullptr || !problem->check_graph) {
    throw InputError(
        fmt::format("a record of kind {} has no certificate to check", in_quotes(record.kind)));
  }
  return run_checker(problem->check_graph, instance, record);
}

std::vector<Verdict> check_records(const std::string& path, std::span<const Record> records,
                                   const ReadOptions& options) {
  return check_records(path, records, options,
                       {.mebibytes = std::numeric_limits<std::uint64_t>::max()})
      .verdicts;
}

CheckedRecords check_records(const std::string& path, std::span<const Record> records,
                             const ReadOptions& options, const Limits& limits) {
  Budget budget(limits);
  std::vector<Verdict> verdicts;
  std::optional<GraphReader> reader;
  for (const Record& record : records) {
    if (budget.expired()) return {std::move(verdicts), true};
    const problems::Problem* problem = problems::problem_of_kind(record.kind);
    if (problem != nullptr && problem->check_file) {
      Verdict verdict = run_checker(problem->check_file, path, record, budget);
      if (!verdict && budget.spent()) return {std::move(verdicts), true};
      verdicts.push_back(std::move(verdict));
      continue;
    }
    if (!reader) reader.emplace(path, restored_reading(record, options));
    std::optional<RawGraph> graph = reader->next();
    verdicts.push_back(graph ? check_record(Instance(std::move(*graph)), record)
                             : Verdict::reject("the file has no graph left for this record"));
  }
  if (reader && reader->next()) {
    verdicts.push_back(Verdict::reject("the file has more graphs than there are records"));
  }
  return {std::move(verdicts)};
}

}  // namespace gallai
