// The matrix games of `gallai generate`.

#include <gallai/cli/generate.hpp>
#include <gallai/cli/output_name.hpp>
#include <gallai/core/error.hpp>
#include <gallai/core/wording.hpp>
#include <gallai/formats/matrix_io.hpp>
#include <gallai/generators/matrix_games.hpp>

namespace gallai::cli {
namespace {

struct GenerateArguments {
  std::uint64_t rows = 5;
  std::uint64_t columns = 5;
  std::uint64_t bound = 100;
  std::uint64_t soldiers = 5;
  std::optional<std::uint64_t> enemies;
  std::uint64_t fields = 3;
  std::string prize = "100";
  std::string step = "25";
  std::uint64_t seed = 1;
  MatrixFormat to = MatrixFormat::csv;
  std::string path;
};

Rational number_flag(const std::string& name, const std::string& text) {
  const ParsedNumber number = parse_rational(text);
  if (!number) throw InputError(name + ": " + in_quotes(text) + " " + number.complaint());
  return number.value;
}

void finish_family(Command& command, GenerateArguments& arguments,
                   std::function<MatrixGame()> make) {
  command.option("--seed", "S", arguments.seed, "The same seed gives the same game (default: 1)");
  command.options({options::choice("to", {matrix_format_names.begin(), matrix_format_names.end()},
                                   arguments.to, "Write this format")});
  command.option("-o,--output", "FILE", arguments.path,
                 "Write the game to FILE, whole or not at all");
  generate_action(command, [&arguments, make = std::move(make)] {
    write_file(arguments.path, matrix_game_text(make(), arguments.to));
    note_misleading_name(arguments.path,
                         matrix_format_names.at(static_cast<std::size_t>(arguments.to)));
    return ExitCode::done;
  });
}

}  // namespace

void add_generate_matrix_command(Command& program) {
  Command group = generate_group(program);
  auto& given = group.arguments<GenerateArguments>();

  Command matrix = group.subcommand("random-matrix", "A matrix game with random whole payoffs");
  matrix.option("--rows", "N", given.rows, "The number of rows (default: 5)");
  matrix.option("--columns", "N", given.columns, "The number of columns (default: 5)");
  matrix.option("--bound", "N", given.bound, "Payoffs run from -N to N (default: 100)");
  matrix.example("gallai generate random-matrix --rows 20 --columns 30 --seed 2 -o game.csv");
  finish_family(matrix, given, [&given] {
    Random random(given.seed);
    return generators::random_matrix(given.rows, given.columns, given.bound, random);
  });

  Command blotto = group.subcommand("blotto", "The matrix game Colonel Blotto");
  blotto.option("--soldiers", "N", given.soldiers, "The row player's soldiers (default: 5)");
  blotto.option("--enemies", "N", given.enemies, "The column player's (default: as many)");
  blotto.option("--fields", "N", given.fields, "The number of battlefields (default: 3)");
  blotto.example("gallai generate blotto --soldiers 6 --enemies 5 | gallai solve matrix");
  finish_family(blotto, given, [&given] {
    return generators::blotto(given.soldiers, given.enemies.value_or(given.soldiers), given.fields);
  });

  Command auction =
      group.subcommand("all-pay-auction", "A matrix game in which both pay their bids");
  auction.option("--prize", "X", given.prize, "What the higher bid takes (default: 100)");
  auction.option("--step", "X", given.step,
                 "Bids are its multiples, up to the prize (default: 25)");
  auction.example("gallai generate all-pay-auction --step 20 | gallai solve matrix --all");
  finish_family(auction, given, [&given] {
    return generators::all_pay_auction(number_flag("--prize", given.prize),
                                       number_flag("--step", given.step));
  });
}

}  // namespace gallai::cli
