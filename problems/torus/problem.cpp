#include <utility>

#include <fmt/core.h>

#include <gallai/brute/tuned/torus/search.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/problems/description.hpp>
#include <gallai/problems/torus.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace {

using namespace problems;

void torus_fields(const TorusAnswer& answer, Fields& out) {
  out.text("outcomes", to_letters(answer.outcomes));
  out.text("proof", "search");
  out.trouble(answer.period == 0);
  if (answer.period == 0) return;
  out.count("period", answer.period);
  out.count("periodic_from", answer.periodic_from());
}

Record torus_record(std::uint64_t m, const TorusAnswer& answer) {
  return {.kind = "solve.torus",
          .input = {{"m", m}},
          .result = fields_json([&](auto& out) { torus_fields(answer, out); }),
          .run = {{"solve_seconds", answer.solve_seconds}, {"types", answer.types}}};
}

std::string torus_text(std::uint64_t m, const TorusAnswer& answer) {
  const std::string game = fmt::format("Geography on the directed torus C{} x Cn", m);
  const std::string letters = to_letters(answer.outcomes);
  if (answer.period == 0) {
    return game + ": the pattern is unknown, since a limit ran out.\n" +
           (letters.empty() ? "" : fmt::format("For n = 1 to {}: {}\n", letters.size(), letters));
  }
  const std::size_t from = answer.periodic_from();
  std::string text = game + ", by search. N: the first player wins. P: the second does.\n";
  if (from > 1) text += fmt::format("For n = 1 to {}: {}\n", from - 1, letters.substr(0, from - 1));
  text += fmt::format("From n = {} on, for ever: {}, with period {}.\n", from,
                      letters.substr(from - 1), answer.period);

  std::vector<std::string> losing;
  for (std::size_t remainder = 0; remainder < answer.period; ++remainder) {
    const std::size_t n = from + (remainder + answer.period - from % answer.period) % answer.period;
    if (answer.outcomes[n - 1] == Outcome::loss) losing.push_back(std::to_string(remainder));
  }
  if (answer.period == 1) return text;
  return text + fmt::format("There the second player wins exactly when n mod {} is {}{}.\n",
                            answer.period, losing.size() > 1 ? "one of " : "", listed(losing));
}

Solution torus_solution(const Request& request) {
  const std::uint64_t m = request.number(0);
  const TorusAnswer answer = solve_torus(m, {request.limits});
  Solution solution{.fields = [=](Fields& out) { torus_fields(answer, out); },
                    .record = [=](Lists) { return torus_record(m, answer); },
                    .text = [=] { return torus_text(m, answer); }};
  solution.conclude(answer.period == 0);
  if (answer.period == 0 && !request.limits.seconds) {
    solution.remarks = {"the search gave up; " + option("time_limit", "SECONDS") +
                        " lets it run longer than two minutes"};
  }
  return solution;
}

}  // namespace

TorusAnswer solve_torus(std::uint64_t m, const TorusOptions& options) {
  if (m == 0 || m > brute::most_torus_rows) {
    throw InputError(fmt::format("M is {}, and must be from 1 to {}", m, brute::most_torus_rows));
  }
  Limits limits = options.limits;
  if (!limits.seconds) limits.seconds = 120;
  const Stopwatch stopwatch;
  Budget budget(limits);
  brute::TorusPattern found = brute::search_torus(static_cast<unsigned>(m), budget);
  return {std::move(found.outcomes), found.period, found.types, stopwatch.seconds()};
}

void add_torus_problem(Problems& all) {
  all.push_back({
      .name = "torus",
      .summary = "Say who wins geography on the directed torus CM x Cn, for every n",
      .rules = "The outcomes are periodic in n from some point on, and the search proves the "
               "period. Without a time limit, it gets two minutes.",
      .examples = {"5"},
      .input = Problem::Input::numbers,
      .numbers = {{"m", "M", "The length of one cycle; up to 5 takes seconds"}},
      .solve = torus_solution,
  });
}

}  // namespace gallai
