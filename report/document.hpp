#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

/// What a report says, apart from how it is written down. Every string here is plain text, and may
/// be a user's.
namespace gallai::report {

/// Running text, parts of which are set as code.
struct Text {
  struct Span {
    std::string text;
    bool code;
  };

  Text() = default;
  Text(std::string plain) : spans{{std::move(plain), false}} {}
  Text(const char* plain) : Text(std::string(plain)) {}

  std::vector<Span> spans;
};

[[nodiscard]] Text code(std::string text);
[[nodiscard]] Text operator+(Text left, const Text& right);

/// The characters of the text, without its type.
[[nodiscard]] std::string plain(const Text& text);

/// The text with its control characters spelt out, and U+FFFD for what is no Unicode character.
[[nodiscard]] std::string legible(std::string_view text);

/// The legible text, with some characters replaced.
using Replacement = std::pair<char, std::string_view>;
[[nodiscard]] std::string escaped(std::string_view text, std::initializer_list<Replacement> table);

/// At most `most` characters of the text, the last being an ellipsis if there were more.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t most);

/// Lines that keep their breaks, such as a program's input.
struct Listing {
  std::string caption;
  std::string text;
};

struct Table {
  enum class Holds : std::uint8_t { numbers, labels, prose };  ///< Only prose is wrapped.
  struct Column {
    std::string heading;
    Holds holds = Holds::numbers;
  };

  std::string caption;
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;  ///< Each has a cell for every column.
};

using Holds = Table::Holds;

enum class Tool : std::uint8_t { graphviz, gnuplot, pandoc, latex };

struct Scene;

struct Figure {
  std::string caption;
  Tool tool = Tool::graphviz;
  std::string script;                  ///< DOT, or gnuplot's commands without a terminal.
  int height = 0;                      ///< Of a chart, in pixels.
  std::shared_ptr<const Scene> scene;  ///< Of a drawing: what the script shows.
};

using Block = std::variant<Text, Listing, Table, Figure>;

/// From the most serious to the least.
enum class Status : std::uint8_t {
  fails,
  unknown,   ///< A limit ran out.
  partial,   ///< One shard of a run.
  unjudged,  ///< This version cannot interpret the record.
  holds,
  refuted,   ///< A conjecture has a counterexample, which is a result and no alarm.
  computed,  ///< A result that claims nothing.
};

struct Section {
  Text title;
  Status status = Status::computed;
  Text finding;  ///< What was claimed or asked, on which cases, and what came of it.
  std::vector<Block> blocks;
  std::string command;     ///< That made the record.
  std::string provenance;  ///< The seed, the version and the machine.
  std::string obstacle;    ///< A sentence after a space, if the record cannot be made again.
  std::string question;    ///< Of a solved problem, as a teacher would put it.
  std::vector<std::string>
      row;                   ///< Of a claim: its name, statement and cases, for a table of many.
  std::vector<Block> given;  ///< What the question refers to, besides a graph.
};

}  // namespace gallai::report
