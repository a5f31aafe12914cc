// `gallai solve`, with a subcommand for each problem's description.

#include <memory>
#include <string>

#include <fmt/core.h>

#include <gallai/cli/draw_flag.hpp>
#include <gallai/cli/graph_flags.hpp>
#include <gallai/cli/jobs_flag.hpp>
#include <gallai/cli/number_arguments.hpp>
#include <gallai/cli/printer.hpp>
#include <gallai/core/error.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/vertex_table.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/progress_bar.hpp>

namespace gallai::cli {
namespace {

using problems::Problem;
using problems::Solution;

class SolveCommand {
 public:
  void add_to(Command command, const Problem& problem) {
    problem_ = &problem;
    command.options(problems::collecting(problem.options, request_.given));
    if (!problem.contest.name.empty()) {
      command.choice("--to", {problem.contest.name}, contest_, "Write this contest's format");
    }
    if (problem.input == Problem::Input::graph) {
      picture_.add_to(command);
      file_.add_to(command);
      jobs_.add_to(command);
    } else if (problem.input == Problem::Input::payoffs) {
      command.option("FILE", "", file_.path,
                     "The row player's payoffs; - or nothing for standard input");
      command.options(options_of(payoff_reading_));
    }
    numbers_.add_to(command, problem);
    add_limit_flags(command, limits_);
    if (!problem.table.name.empty()) {
      command.flag("--csv", table_,
                   "Print a table with a row for each vertex: " + problem.table.name);
    }
    output_.add_to(command);
    for (const std::string& words : problem.examples) {
      command.example(fmt::format("gallai solve {} {}", problem.name, words));
    }
    command.action([this] { return run(); });
  }

 private:
  /// A certificate has no form but the record.
  [[nodiscard]] bool wants_record() const { return output_.json || request_.is_on("certificate"); }

  void require_room(const std::string& flag, const Problem::Form& form) const {
    const auto refuse = [&](const std::string& other) {
      throw InputError(fmt::format("{} cannot go with {}", flag, other));
    };
    if (wants_record()) refuse(output_.json ? "--json" : "--certificate");
    if (table_ && !contest_.empty()) refuse("--to");
    for (const std::string& name : form.excludes) {
      if (request_.is_on(name)) refuse(option(name));
    }
  }

  ExitCode run() {
    if (table_) require_room("--csv", problem_->table);
    if (!contest_.empty()) require_room("--to " + contest_, problem_->contest);
    const Jobs threads = jobs_.allow();
    Printer printer(output_);
    request_.streams = true;
    request_.numbers = numbers_.given();
    ExitCode code = ExitCode::done;
    if (problem_->input == Problem::Input::graph) {
      code = file_.for_each([&](const GraphInFile& input) { return answer(&input, printer); });
    } else {
      if (problem_->input == Problem::Input::payoffs) {
        payoff_reading_.on_note = note;
        request_.game = std::make_shared<MatrixFile>(read_matrix_file(file_.path, payoff_reading_));
      } else if (request_.numbers.empty() && !request_.is_on(problem_->numbers.back().unless)) {
        throw InputError(fmt::format("give the {}, as in `gallai solve {} {}`",
                                     problem_->numbers.front().name, problem_->name,
                                     problem_->examples.front()));
      }
      code = answer(nullptr, printer);
    }
    printer.finish();
    return code;
  }

  ExitCode answer(const GraphInFile* input, Printer& printer) {
    if (input != nullptr) {
      picture_.check(input->number.has_value(), file_.path);
      request_.borrow(input->instance, input->provenance);
    }
    for (const std::string& remark : ignored_parts(*problem_, request_)) note(remark);
    const Stopwatch stopwatch;
    request_.limits = with_progress_bar(limits_);
    Solution solution = solve(*problem_, request_);
    request_.limits = {};
    if (!print(solution, input, printer)) solution.conclude(/*unknown=*/true);
    if (picture_) {
      picture_.draw(input->instance.raw(), solution.picture(),
                    [&] { return solution.record(Lists::expanded); });
    }
    for (const std::string& remark : solution.remarks) note(remark);

    constexpr double long_wait = 0.1;  // Then the next graph may take long too.
    if (stopwatch.seconds() > long_wait) printer.flush();
    if (solution.status == problems::Status::fails) return ExitCode::wrong;
    return solution.status == problems::Status::unknown ? ExitCode::unknown : ExitCode::done;
  }

  /// Says whether the limits let it print everything.
  bool print(const Solution& solution, const GraphInFile* input, Printer& printer) const {
    bool complete = true;
    const auto print_list = [&] {
      const auto write = [&](std::string_view text) { printer.text(text); };
      return complete = solution.long_list->write(wants_record(), write);
    };
    const bool contest_file = input != nullptr && input->format == GraphFormat::contest;
    if (table_) {
      VertexTable table(input->instance.raw(), solution.columns, input->number);
      solution.rows([&](Vertex v, const Words& cells) { table.add_row(v, cells); });
      printer.text(table.take_text(), "csv");
      if (!solution.table_remark.empty()) note(solution.table_remark);
    } else if (wants_record() && solution.long_list) {
      printer.record(solution.record(Lists::packed), solution.long_list->field, print_list);
    } else if (wants_record()) {
      printer.record(solution.record(Lists::packed));
    } else if (solution.contest_text &&
               (problem_->contest.name.empty() ? contest_file : !contest_.empty())) {
      printer.text(solution.contest_text());
    } else {
      printer.text((input != nullptr ? input->heading() : "") + solution.text());
      if (solution.long_list) print_list();
    }
    return complete;
  }

  const Problem* problem_ = nullptr;
  problems::Request request_;
  GraphFileFlags file_;
  MatrixReadOptions payoff_reading_;
  NumberArguments numbers_;
  JobsFlag jobs_;
  Limits limits_;
  OutputFlags output_;
  DrawFlag picture_;
  bool table_ = false;
  std::string contest_;
};

}  // namespace

void add_solve_command(Command& program) {
  Command solve = program.group("solve", "Solve a game or a graph problem");
  solve.example("gallai solve geography map.csv");
  for (const Problem& problem : problems::every_problem()) {
    solve.arguments<SolveCommand>().add_to(solve.subcommand(problem.name, problem.summary),
                                           problem);
  }
}

}  // namespace gallai::cli
