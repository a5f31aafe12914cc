#include <atomic>
#include <csignal>

#include <gallai/cli/laboratory.hpp>
#include <gallai/laboratory/hunt/hunt.hpp>
#include <gallai/problems/invariants.hpp>
#include <gallai/system/progress_bar.hpp>

namespace gallai::cli {
namespace {

struct HuntFlags {
  std::string expression;
  lab::HuntOptions hunting;
  CampaignFlags campaign;
  ResultFlags results;
};

/// While it lives, the first Ctrl-C only asks the search to stop, so that its best graph is
/// printed.
class Interruption {
 public:
  Interruption() {
    usual = std::signal(SIGINT, [](int /*signal*/) {
      happened = true;
      std::signal(SIGINT, usual);
    });
    if (usual == SIG_IGN) std::signal(SIGINT, usual);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { std::signal(SIGINT, usual); }

  static inline std::atomic<bool> happened = false;

 private:
  static inline std::atomic<void (*)(int)> usual = SIG_DFL;
};

ExitCode run_hunt(const HuntFlags& flags) {
  ResultPrinter printer(flags.results);
  const auto search = [&] {
    lab::RunOptions running = flags.campaign.options;
    running.limits = with_progress_bar(running.limits);
    const Interruption interruption;
    running.limits.cancelled = [] { return Interruption::happened.load(); };
    return lab::hunt(every_variable(), {flags.expression}, flags.hunting,
                     flags.campaign.selection(), running);
  };
  printer.print(search());
  return printer.finish();
}

}  // namespace

void add_hunt_command(Command& program) {
  Command command = program.subcommand(
      "hunt", "Search large graphs for a counterexample, or for an extreme value");
  auto& flags = command.arguments<HuntFlags>();
  command.option("EXPR", "", flags.expression,
                 "A conjecture, or a value; `gallai census --list` shows the variables");
  command.require("EXPR");
  lab::Selection& cases = flags.campaign.given;
  lab::RunOptions& running = flags.campaign.options;
  running.on_note = cases.reading.on_note = note;
  command.options(options_of(flags.hunting) + lab::hunt_options(cases, running));
  add_limit_flags(command, running.limits);
  command.options(options_of(cases.reading));
  command.option("--save", "PREFIX", flags.results.save, "Save a counterexample as PREFIX.json");
  flags.results.output.add_to(command);
  command.example("gallai hunt 'eigenvalue(2) <= harmonic' --class connected --first");
  command.example("gallai hunt --maximize energy --max-vertices 10 --steps 100000");
  command.action([&flags] { return run_hunt(flags); });
}

}  // namespace gallai::cli
