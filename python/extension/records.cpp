#include <utility>

#include <gallai/claims/rerun.hpp>
#include <gallai/core/error.hpp>
#include <gallai/problems/check.hpp>
#include <gallai/python/extension/watch.hpp>
#include <gallai/records/record.hpp>
#include <gallai/records/run_info.hpp>
#include <gallai/report/figures/figures.hpp>
#include <gallai/report/report.hpp>
#include <gallai/system/host.hpp>
#include <gallai/system/output.hpp>

namespace gallai::python {
namespace {

Record parse_record(const std::string& line) { return parse_records(line, "the record").at(0); }

/// With the fields of `run` that every saved record has.
std::string record_line(const Answer& answer, const std::string& command) {
  const py::gil_scoped_release released;
  Record record = answer.record();
  complete_run(record, {command, processor_name(), system_name()},
               record.run.value("solve_seconds", 0.0));
  return to_line(record);
}

py::tuple pickled(const Answer& answer) {
  return py::make_tuple(answer.fields, to_line(answer.record()), py::bytes(answer.text()));
}

Answer unpickled(const py::tuple& state) {
  return {state[0], [line = state[1].cast<std::string>()] { return parse_record(line); },
          [text = state[2].cast<std::string>()] { return text; }};
}

/// Says whether the picture shows the graph, and not only a summary.
bool draw(const Answer& answer, const std::string& path) {
  const py::gil_scoped_release released;
  report::require_drawable(path);
  return answer.draw ? answer.draw(path) : report::write_picture(answer.record(), path);
}

/// These two give the reason for rejecting a record, or an empty one.
std::string check_graph(const Instance& instance, const std::string& line) {
  const py::gil_scoped_release released;
  return check_record(instance, parse_record(line)).reason();
}

/// Nothing if a limit ran out first.
std::optional<std::string> check_file(const std::string& path, const std::string& lines,
                                      const py::dict& reading, const py::tuple& limits) {
  const Watch watch(limits);
  CheckOptions options{.limits = watch.limits()};
  set_keywords(options_of(options), reading);
  std::optional<std::string> reason;
  watch.run([&] {
    std::vector<Record> records = parse_records(lines, "the record");
    std::size_t given = 0;
    const auto next = [&]() -> std::optional<Record> {
      if (given == records.size()) return std::nullopt;
      return std::move(records[given++]);
    };
    const auto hear = [&](const Verdict& verdict, const Record* /*checked*/) {
      if (!verdict && !reason) reason = verdict.reason();
    };
    if (check_records(path, next, options, hear) && !reason) reason = "";
  });
  return reason;
}

void write_report(std::vector<std::string> records, std::string path, std::string title,
                  std::string outline, std::string only, bool questions) {
  const py::gil_scoped_release released;
  if (records.empty() && outline.empty()) throw InputError("a report needs at least one result");
  report::WrittenReport written =
      report::write_report({std::move(records), std::move(outline), std::move(title),
                            std::move(path), std::move(only), questions});
  // The last remark of such a report is its verdict, which the caller knows from the results.
  if (written.status < report::Status::holds) written.remarks.pop_back();
  for (const std::string& remark : written.remarks) warn(remark);
}

/// The number of the status, and the reason, for each record of the text.
py::list rerun_text(const std::string& text, const std::string& folder,
                    std::optional<std::uint64_t> jobs, bool run_programs, const py::tuple& limits) {
  const Watch watch(limits);
  py::list outcomes;
  for (const Record& record : parse_records(text, "the record")) {
    claims::Rerun done;
    watch.run_aside(
        [&] { done = claims::rerun(record, {jobs, run_programs, watch.limits(), folder}); });
    outcomes.append(py::make_tuple(static_cast<int>(done.status), to_str(done.reason)));
  }
  return outcomes;
}

}  // namespace

void bind_records(py::module_& module) {
  py::class_<Answer>(module, "Answer")
      .def_readonly("fields", &Answer::fields)
      .def("record", record_line)
      .def("text", [](const Answer& answer) { return to_str(answer.text()); })
      .def("draw", draw)
      .def(py::pickle(&pickled, &unpickled));
  module.def("check_graph", check_graph);
  module.def("check_file", check_file);
  module.def("report", write_report);
  module.def("rerun", rerun_text);
  module.def("write_file", write_file);
}

}  // namespace gallai::python
