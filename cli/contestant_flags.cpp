#include <gallai/cli/contestant_flags.hpp>

namespace gallai::cli {

void ContestantFlags::add_to(Command& command) {
  command.option("PROGRAM", "", contestant_.command, "After --, the program and its arguments");
  command.options(options_of(contestant_));
}

}  // namespace gallai::cli
