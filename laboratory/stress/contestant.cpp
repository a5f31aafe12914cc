#include <gallai/laboratory/stress/contestant.hpp>

#include <algorithm>
#include <filesystem>
#include <utility>

#include <wordexp.h>

#include <gallai/core/wording.hpp>
#include <gallai/laboratory/results/message.hpp>
#include <gallai/system/host.hpp>

namespace gallai::lab {
namespace {

/// The numbering that is part of a format.
std::optional<unsigned> fixed_base(GraphFormat format) {
  using enum GraphFormat;
  if (format == graph6 || format == sparse6) return 0;
  if (format == dimacs || format == pace || format == metis) return 1;
  return std::nullopt;
}

Words problem_names() { return {"geography", "matching", "cover", "independent-set"}; }

Option pair_option(const std::string& name, const std::string& placeholder, WordPair& pair,
                   std::string help) {
  const auto set = [=, &pair](const std::string& text) {
    const std::size_t comma = text.find(',');
    const auto& [first, second] = pair.emplace(text.substr(0, comma), text.substr(comma + 1));
    require(first != second && !first.empty() && !second.empty() && comma == text.rfind(','),
            "{} needs two different names, as in {}, not {}", option(name), placeholder,
            in_quotes(text));
  };
  const auto get = [&pair] { return pair ? pair->first + "," + pair->second : ""; };
  return parsed_option(name, placeholder, get, set, std::move(help));
}

}  // namespace

Words parse_command(std::string_view option_name, const std::string& text) {
  std::error_code absent;
  if (text.find('/') != std::string::npos && std::filesystem::is_regular_file(text, absent)) {
    return {text};
  }
  Words words;
  if (wordexp_t split{}; wordexp(text.c_str(), &split, WRDE_NOCMD) == 0) {
    words.assign(split.we_wordv, split.we_wordv + split.we_wordc);
    wordfree(&split);
  }
  require(
      !words.empty(),
      "{} needs a program and its arguments, not {}; for a pipe or a redirection, use sh -c '...'",
      option(option_name), in_quotes(text));
  return words;
}

std::string problem_name(Problem problem) {
  return problem_names().at(static_cast<std::size_t>(problem));
}

Option command_option(const std::string& name, Words& command, std::string help) {
  return parsed_option(
      name, "COMMAND", [&command] { return shell_command(command); },
      [&command, name](const std::string& text) { command = parse_command(name, text); },
      std::move(help));
}

Options options_of(Contestant& contestant) {
  using options::value;
  // These keep every vertex and their order.
  const Words formats{"contest", "edges",   "grid", "dimacs",  "pace", "metis",
                      "graph6",  "sparse6", "dot",  "graphml", "gml",  "json"};
  return {
      options::choice("problem", problem_names(), contestant.problem,
                      "It prints N or P for each vertex (the default), or the size of an optimum"),
      options::choice(
          "to", formats,
          [&contestant, formats] {
            const auto found = std::ranges::find(formats, format_name(contestant.format));
            return static_cast<std::size_t>(found - formats.begin());
          },
          [&contestant, formats](std::size_t i) { contestant.format = parse_format(formats[i]); },
          "What it reads; by default the contest format, and so bipartite graphs"),
      value("case_timeout", "SECONDS", contestant.case_seconds,
            "The processor time for one input (default: 5)"),
      value("feed_base", "0|1", contestant.feed_base,
            "The first vertex's number, in its input and its pairs (default: 1)"),
      options::flag("pairs", contestant.pairs, "It prints a matching's pairs after the size"),
      options::choice("prints", {"mates", "vertices", "winning", "losing"}, contestant.prints,
                      "After the size, each vertex's mate or the set; or a list of starts"),
      pair_option(
          "words", "SOME,NONE", contestant.words,
          "The word before a list of starts, in place of its length, and that for no start"),
      value("batch", "T", contestant.batch, "An input is a count, and up to T cases"),
      pair_option("files", "IN,OUT", contestant.files,
                  "It reads and writes these files, in a folder of its own"),
      value("case_memory", "MIB", contestant.case_mebibytes, "Its memory for one input"),
      value("stack", "MIB", contestant.stack_mebibytes,
            "Its stack (default: --case-memory, or else 256)"),
      value("tolerance", "X", contestant.tolerance,
            "Real numbers may differ from the reference's by X, or by X times their size"),
      options::flag("ignore_case", contestant.ignore_case, "Compare words without regard to case"),
      command_option("reference", contestant.reference,
                     "This program's output is the right answer, for any problem"),
      command_option("checker", contestant.checker,
                     "This program judges, given the files of the input, output and answer")};
}

unsigned Contestant::base() const {
  return static_cast<unsigned>(feed_base.value_or(fixed_base(format).value_or(1)));
}

std::string Contestant::problem_in_records() const {
  return reference.empty() ? problem_name(problem) : "other";
}

Params Contestant::params() const {
  Contestant copy = *this;
  Params all = params_of(options_of(copy));
  all.front().second = problem_in_records();
  return all;
}

std::string Contestant::contradiction() const {
  const auto is_path = [](const std::string& name) {
    return name == "." || name == ".." || name.find('/') != std::string::npos;
  };
  const bool is_grid = format == GraphFormat::grid;
  const bool lists_starts = prints == AnswerForm::winning || prints == AnswerForm::losing;
  const bool has_set = problem == Problem::cover || problem == Problem::independent_set;
  const std::vector<std::pair<bool, std::string_view>> faults{
      {case_seconds <= 0, "<case_timeout> needs more than 0 seconds"},
      {case_mebibytes == 0U, "<case_memory> needs at least 1"},
      {stack_mebibytes == 0U, "<stack> needs at least 1"},
      {batch == 0U, "<batch> needs at least 1"},
      {files && (is_path(files->first) || is_path(files->second)),
       "<files> needs names without a folder"},
      {feed_base > 1U, "<feed_base> takes 0 or 1"},
      {base() != fixed_base(format).value_or(base()),
       "{} always counts from {}; <to edges> can count from {}"},
      {feed_base && is_grid && !pairs && !prints,
       "<feed_base> has nothing to number in a grid, unless the program prints vertices"},
      {pairs && problem != Problem::matching, "<pairs> needs <problem matching>"},
      {pairs && !reference.empty(),
       "<pairs> needs gallai's own answer; with a reference, use <checker>"},
      {prints && !reference.empty(),
       "<prints> needs gallai's own answer; with a reference, use <checker>"},
      {lists_starts && problem != Problem::geography,
       "<prints> lists starts only for <problem geography>"},
      {prints == AnswerForm::vertices && !has_set,
       "<prints vertices> needs <problem cover> or independent-set"},
      {prints == AnswerForm::mates && (problem != Problem::matching || pairs || is_grid),
       "<prints mates> needs <problem matching>, with no pairs and no grid"},
      {words && !lists_starts, "<words> needs <prints winning> or losing"},
      {tolerance && (reference.empty() || !checker.empty()),
       "<tolerance> needs <reference>, and no checker"}};
  for (const auto& [applies, cause] : faults) {
    if (applies) return message(cause, option("to", format_name(format)), 1 - base(), base());
  }
  return {};
}

}  // namespace gallai::lab
