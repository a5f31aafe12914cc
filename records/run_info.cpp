#include <gallai/records/run_info.hpp>

#include <ctime>
#include <thread>

#include <fmt/chrono.h>

#include <gallai/records/record.hpp>

namespace gallai {
namespace {

const std::time_t program_start = std::time(nullptr);

}  // namespace

void complete_run(Record& record, const RunInfo& info, double seconds) {
  static const std::string started = fmt::format("{:%FT%TZ}", fmt::gmtime(program_start));
  static const unsigned cores = std::thread::hardware_concurrency();
  Json run = Json::object();
  run["command"] = info.command;
  run["started"] = started;
  run["host"] = {{"processor", info.processor}, {"cores", cores}, {"system", info.system}};
  run["threads"] = 1;
  run["seconds"] = seconds;
  run.update(record.run);
  record.run.swap(run);
}

}  // namespace gallai
