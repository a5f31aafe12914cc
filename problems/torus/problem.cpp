#include <gallai/problems/description.hpp>
#include <gallai/problems/torus.hpp>
#include <gallai/records/record.hpp>

namespace gallai {
namespace problems {
namespace {

void torus_fields(const TorusAnswer& answer, Fields& out) {
  out.text("outcomes", to_letters(answer.outcomes));
  out.text("proof", "search");
  out.trouble(answer.period == 0);
  if (answer.period == 0) return;
  out.count("period", answer.period);
  out.count("periodic_from", answer.periodic_from());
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

}  // namespace problems

Record torus_record(std::uint64_t m, const TorusAnswer& answer) {
  return {.kind = "solve.torus",
          .input = {{"m", m}},
          .result = problems::fields_json([&](auto& out) { problems::torus_fields(answer, out); }),
          .run = {{"solve_seconds", answer.solve_seconds}, {"types", answer.types}}};
}

}  // namespace gallai
