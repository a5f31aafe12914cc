// The commands that follow from the problems' descriptions: `solve`, `play` and `check`.

#include <algorithm>
#include <exception>
#include <functional>
#include <iostream>
#include <memory>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include <gallai/cli/commands.hpp>
#include <gallai/cli/draw_flag.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/parallel.hpp>
#include <gallai/formats/graph_io.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/formats/record_file.hpp>
#include <gallai/formats/text/cells.hpp>
#include <gallai/problems/check.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/play.hpp>
#include <gallai/records/record.hpp>
#include <gallai/system/host.hpp>

namespace gallai::cli {
namespace {

using problems::Problem;
using problems::Solution;

Option jobs_option(std::optional<std::uint64_t>& jobs) {
  return value("jobs", "J", jobs, "The number of threads (default: one a core)");
}

/// The threads are allowed for as long as the result lives.
Jobs allow_threads(std::optional<std::uint64_t> jobs) {
  constexpr std::uint64_t most_threads = 1024;
  if (jobs == 0U) throw InputError("--jobs must be at least 1");
  return Jobs(std::min(jobs.value_or(usable_cores()), most_threads));
}

/// A positional argument that adds its words to `numbers`.
Option number_argument(const Problem::Number& number, Words& numbers) {
  Option made{number.placeholder, number.repeated ? Option::Type::list : Option::Type::text, "",
              number.help};
  made.set = [&numbers](const OptionValue& given) {
    if (const auto* one = std::get_if<std::string>(&given)) return numbers.push_back(*one);
    std::ranges::copy(std::get<Words>(given), std::back_inserter(numbers));
  };
  return made;
}

class SolveCommand {
 public:
  explicit SolveCommand(const Problem& problem) : problem_(problem) {}

  ExitCode run(Command& command) {
    parse(command);
    if (table_) require_room("--csv", problem_.table);
    if (contest_) require_room("--to " + problem_.contest.name, problem_.contest);
    const Jobs threads = allow_threads(jobs_);
    Printer printer(output_);
    if (problem_.input == Problem::Input::payoffs) {
      request_.game = std::make_shared<MatrixFile>(read_matrix_file(path_, payoff_reading_));
    } else if (problem_.input == Problem::Input::numbers && request_.numbers.empty() &&
               !request_.is_on(problem_.numbers.back().unless)) {
      throw InputError(fmt::format("give the {}, as in `gallai solve {} {}`",
                                   problem_.numbers.front().name, problem_.name,
                                   problem_.examples.front()));
    }
    const ExitCode code =
        problem_.input == Problem::Input::graph ? answer_each_graph(printer) : answer(printer);
    printer.finish();
    return code;
  }

 private:
  void parse(Command& command) {
    command.add(problems::collecting(problem_.options, request_.given));
    if (!problem_.contest.name.empty()) {
      command.add(
          options::choice("to", {problem_.contest.name}, contest_, "Write this contest's format"));
    }
    if (problem_.input == Problem::Input::graph) {
      picture_.add_to(command);
      command.add(positional("FILE", path_, "The graph; - or nothing for standard input"));
      command.add(options_of(graph_reading_));
      command.add(jobs_option(jobs_));
    } else if (problem_.input == Problem::Input::payoffs) {
      command.add(
          positional("FILE", path_, "The row player's payoffs; - or nothing for standard input"));
      command.add(options_of(payoff_reading_));
    }
    for (const Problem::Number& number : problem_.numbers) {
      const Option argument = number_argument(number, request_.numbers);
      number.repeated ? command.add(argument) : command.require(argument);
    }
    command.add(limit_options(limits_));
    if (!problem_.table.name.empty()) {
      command.add(
          flag("csv", table_, "Print a table with a row for each vertex: " + problem_.table.name));
    }
    command.add(options_of(output_));
    for (const std::string& words : problem_.examples) {
      command.example(fmt::format("gallai solve {} {}", problem_.name, words));
    }
    command.parse();
  }

  /// A certificate has no form but the record.
  [[nodiscard]] bool wants_record() const { return output_.json || request_.is_on("certificate"); }

  void require_room(const std::string& asked, const Problem::Form& form) const {
    const auto refuse = [&](const std::string& other) {
      throw InputError(fmt::format("{} cannot go with {}", asked, other));
    };
    if (wants_record()) refuse(output_.json ? "--json" : "--certificate");
    if (table_ && contest_) refuse("--to");
    for (const std::string& name : form.excludes) {
      if (request_.is_on(name)) refuse(option(name));
    }
  }

  ExitCode answer_each_graph(Printer& printer) {
    GraphReader reader(path_, graph_reading_);
    ExitCode code = ExitCode::done;
    std::optional<RawGraph> graph = reader.next();
    for (std::uint64_t number = 1; graph; ++number) {
      // Looking ahead tells whether the file has several graphs. If the next one is broken, this
      // one still gets its result.
      std::optional<RawGraph> following;
      std::exception_ptr broken;
      try {
        following = reader.next();
      } catch (const InputError&) {
        broken = std::current_exception();
      }
      const Instance instance(std::move(*graph));
      request_.borrow(instance, reader.provenance());
      is_contest_file_ = reader.format() == GraphFormat::contest;
      if (number > 1 || following || broken) graph_number_ = number;
      try {
        picture_.check(graph_number_.has_value());
        code = worse(code, answer(printer));
      } catch (const InputError& error) {
        if (!graph_number_) throw;
        throw InputError(fmt::format("graph {}: {}", number, error.what()));
      }
      if (broken) std::rethrow_exception(broken);
      graph = std::move(following);
    }
    return code;
  }

  ExitCode answer(Printer& printer) {
    for (const std::string& remark : ignored_parts(problem_, request_)) note(remark);
    const Stopwatch stopwatch;
    request_.limits = with_progress_bar(limits_);
    Solution solution = solve(problem_, request_);
    request_.limits = {};
    if (!print(solution, printer)) solution.conclude(/*unknown=*/true);
    if (picture_) {
      picture_.draw(request_.graph->raw(), solution.picture(),
                    [&] { return solution.record(Lists::expanded); });
    }
    for (const std::string& remark : solution.remarks) note(remark);

    constexpr double long_wait = 0.1;  // Then the next graph may take long too.
    if (stopwatch.seconds() > long_wait) printer.flush();
    if (solution.status == problems::Status::fails) return ExitCode::wrong;
    return solution.status == problems::Status::unknown ? ExitCode::unknown : ExitCode::done;
  }

  /// If a file holds several graphs, a first column numbers them, and only the first has the
  /// header.
  [[nodiscard]] std::string vertex_table(const Solution& solution) const {
    const std::string opening = graph_number_ ? fmt::format("{},", *graph_number_) : "";
    std::string text;
    if (graph_number_.value_or(1) == 1)
      text = fmt::format("{}vertex,{}\n", graph_number_ ? "graph," : "", solution.columns);
    solution.rows([&](Vertex v, const Words& cells) {
      text += opening + formats::as_csv_cell(request_.graph->name(v));
      for (const std::string& cell : cells)
        text += ',' + (cell.empty() ? cell : formats::as_csv_cell(cell));
      text += '\n';
    });
    return text;
  }

  /// Says whether the limits let it print everything.
  bool print(const Solution& solution, Printer& printer) const {
    bool complete = true;
    if (table_) {
      printer.text(vertex_table(solution), "csv");
      if (!solution.table_remark.empty()) note(solution.table_remark);
    } else if (wants_record() && solution.long_list) {
      printer.record(solution.record(Lists::packed), solution.long_list->field, [&](Record& begun) {
        complete = solution.long_list->write(/*as_json=*/true, printer.writer("json"));
        if (!complete) begun.result["status"] = "unknown";
      });
    } else if (wants_record()) {
      printer.record(solution.record(Lists::packed));
    } else if (solution.contest_text &&
               (problem_.contest.name.empty() ? is_contest_file_ : contest_.has_value())) {
      printer.text(solution.contest_text());
    } else {
      printer.text((graph_number_ ? fmt::format("Graph {}: ", *graph_number_) : "") +
                   solution.text());
      if (solution.long_list)
        return solution.long_list->write(/*as_json=*/false, printer.writer("text"));
    }
    return complete;
  }

  const Problem& problem_;
  problems::Request request_{.streams = true};
  std::string path_ = "-";
  ReadOptions graph_reading_{.on_note = note};
  MatrixReadOptions payoff_reading_{.on_note = note};
  std::optional<std::uint64_t> jobs_;
  Limits limits_;
  OutputFlags output_;
  DrawFlag picture_;
  bool table_ = false;
  std::optional<std::size_t> contest_;  // Set by `--to`, which has one choice.
  bool is_contest_file_ = false;
  std::optional<std::uint64_t> graph_number_;  // From 1, if the file holds several graphs.
};

std::optional<std::string> read_line() {
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  return line;
}

ExitCode game_command(const Problem& problem, Command& command) {
  const bool takes_graph = problem.input == Problem::Input::graph;
  problems::Request request;
  std::string path = "-";
  ReadOptions reading{.on_note = note};
  PlayOptions playing{.read_line = read_line};
  Options rules = problem.options;
  std::erase_if(rules, [&](const Option& each) {
    return std::ranges::count(problem.playing.options, each.name) == 0;
  });
  command.add(problems::collecting(rules, request.given));
  for (const Problem::Number& number : problem.numbers) {
    command.require(number_argument(number, request.numbers));
  }
  if (takes_graph)
    command.add(Options{positional("FILE", path, "The graph")} + options_of(reading));
  command.add(flag("second", playing.second, "Let the computer begin"));
  Options limits = limit_options(playing.limits);
  limits.front().help = "How long the computer may search one position (default: 2)";
  command.add(limits);
  command.example(fmt::format("gallai play {} {}", problem.name, problem.playing.example));
  command.parse();

  if (takes_graph) {
    if (path == "-")
      throw InputError("name a FILE for the graph, since standard input carries your moves");
    GraphReader reader(path, reading);
    request.graph = std::make_shared<Instance>(reader.only());
    request.provenance = std::make_shared<Provenance>(reader.provenance());
  }
  for (const std::string& remark : ignored_parts(problem, request)) note(remark);
  Output output;
  playing.write = [&output](std::string_view text) {
    output.write(text);
    output.flush();
  };
  problem.playing.play(request, playing);
  output.commit();
  return ExitCode::done;
}

Record verdict_record(const Verdict& verdict, const Record* checked) {
  Record record{"check"};
  if (checked != nullptr) {
    record.input = checked->input;
    record.params["kind"] = checked->kind;
  }
  record.result["status"] = verdict ? "holds" : "fails";
  if (!verdict) record.result["reason"] = verdict.reason();
  return record;
}

/// Prints the verdicts as they come. They get numbers if there are several.
class Verdicts {
 public:
  explicit Verdicts(const OutputFlags& flags) : json_(flags.json), printer_(flags) {}

  void add(const Verdict& verdict, const Record* checked) {
    if (!verdict) code_ = ExitCode::wrong;
    if (json_) return printer_.record(verdict_record(verdict, checked));
    const std::string line = verdict ? "Accepted: the certificate proves the result.\n"
                                     : fmt::format("Rejected: {}.\n", verdict.reason());
    if (++count_ == 1) first_ = line;
    if (count_ == 2) printer_.text("Record 1: " + first_);
    if (count_ >= 2) printer_.text(fmt::format("Record {}: {}", count_, line));
  }

  ExitCode finish(bool is_complete) {
    if (count_ == 1) printer_.text(first_);
    if (!is_complete && json_) {
      printer_.record({.kind = "check", .result = {{"status", "unknown"}}});
    } else if (!is_complete) {
      printer_.text("Unknown: the time or memory limit ran out before the check ended.\n");
    }
    printer_.finish();
    return worse(code_, is_complete ? ExitCode::done : ExitCode::unknown);
  }

 private:
  bool json_;
  Printer printer_;
  std::uint64_t count_ = 0;
  std::string first_;
  ExitCode code_ = ExitCode::done;
};

}  // namespace

ExitCode solve_command(Command& command) {
  std::vector<Subcommand> all;
  for (const Problem& problem : problems::every_problem()) {
    const auto run = [&](Command& chosen) { return SolveCommand(problem).run(chosen); };
    all.push_back({problem.name, problem.summary, run});
  }
  command.example("gallai solve geography map.csv");
  return command.choose(all);
}

ExitCode play_command(Command& command) {
  std::vector<Subcommand> games;
  for (const Problem& problem : problems::every_problem()) {
    if (!problem.playing.play) continue;
    games.push_back(
        {problem.name, problem.playing.summary, std::bind_front(game_command, std::cref(problem))});
  }
  command.example("gallai play nim 3 5 7");
  return command.choose(games);
}

ExitCode check_command(Command& command) {
  std::string file;
  std::string saved = "-";
  CheckOptions options;
  std::optional<std::uint64_t> jobs;
  OutputFlags output;
  command.require(positional("FILE", file, "The graph or the payoffs; - for standard input"));
  command.add(positional("RECORD", saved, "What `gallai solve --certificate` wrote for it"));
  command.add(options_of(options));
  command.add(jobs_option(jobs));
  command.add(limit_options(options.limits) + options_of(output));
  command.example("gallai solve geography map.csv --certificate --json -o map.json");
  command.example("gallai check map.csv map.json");
  command.parse();

  if (file == "-" && saved == "-")
    throw InputError("FILE and RECORD cannot both be standard input");
  const Jobs threads = allow_threads(jobs);
  Verdicts verdicts(output);
  std::mutex printing;
  std::jthread watchdog = start_watchdog(options.limits, [&] {
    printing.lock();  // For good, since the process ends.
    return verdicts.finish(/*is_complete=*/false);
  });
  RecordFile records(saved);
  const bool is_complete = check_records(
      file, [&] { return records.next(); }, options,
      [&](const Verdict& verdict, const Record* checked) {
        const std::scoped_lock lock(printing);
        verdicts.add(verdict, checked);
      });
  watchdog = {};
  return verdicts.finish(is_complete);
}

}  // namespace gallai::cli
