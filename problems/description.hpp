#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/core/budget.hpp>
#include <gallai/core/instance.hpp>
#include <gallai/core/option.hpp>
#include <gallai/problems/fields.hpp>
#include <gallai/problems/picture.hpp>

namespace gallai {
struct MatrixFile;
struct PlayOptions;
struct Provenance;
}  // namespace gallai

/// Each problem is described once, in NAME/problem.cpp. The commands `solve` and `play`, the
/// Python functions, `check`, the pictures of reports and the reference pages follow from that.
namespace gallai::problems {

/// What options were given, by their names.
using OptionValues = std::map<std::string, OptionValue, std::less<>>;

/// Makes the options that name one vertex of a graph, or any number of them.
struct VertexOptions {
  static constexpr std::string_view placeholder = "VERTEX";

  const Instance* graph = nullptr;
  bool by_place = false;  ///< Whether a vertex is given as its place, in digits, and not by name.

  [[nodiscard]] Option one(std::string name, std::optional<Vertex>& field, std::string help) const;
  [[nodiscard]] Option many(std::string name, std::vector<Vertex>& field, std::string help) const;
};

/// One question to a problem.
struct Request {
  /// The input: whichever of these the problem takes.
  std::shared_ptr<const Instance> graph;
  std::shared_ptr<const Provenance> provenance;  ///< If the graph was read from a file.
  std::shared_ptr<const MatrixFile> game;
  Words numbers;

  OptionValues given;
  bool vertices_by_place = false;
  Limits limits;
  bool streams = false;  ///< Whether the caller will write out a `long_list`.

  /// What a problem keeps from one request to the next, if they share this.
  std::shared_ptr<std::any> memory = std::make_shared<std::any>();

  /// Takes a graph that outlives the request and its solution.
  void borrow(const Instance& instance, const Provenance& source) {
    graph = {std::shared_ptr<void>(), &instance};
    provenance = {std::shared_ptr<void>(), &source};
  }

  [[nodiscard]] VertexOptions vertices() const { return {graph.get(), vertices_by_place}; }

  /// Sets those of the options that were given.
  void set(const Options& options) const;

  /// Whether an option was given, other than as false.
  [[nodiscard]] bool is_on(std::string_view flag) const;

  /// One of the `numbers`. Throws InputError unless it is a whole number of 64 bits.
  [[nodiscard]] std::uint64_t number(std::size_t place) const;
};

/// What a problem makes of the parts that a simple undirected graph lacks.
struct Keeps {
  bool loops = false;
  bool repeats = false;  ///< Those of a multigraph.
  bool direction = false;
  bool weights = false;
  bool costs = false;
};

enum class Status : std::uint8_t {
  solved,
  unknown,  ///< A limit ran out.
  fails,    ///< Two methods disagree.
};

using RowWriter = std::function<void(Vertex, const Words& cells)>;

/// An answer, in each form that a front end may ask for. A form is made only when it is asked for.
struct Solution {
  Status status = Status::solved;
  Words notes;    ///< What was left out of the input, such as weights or loops.
  Words remarks;  ///< How the work went, for a person who is watching.

  FieldWriter fields;
  std::function<Record(Lists)> record;
  std::function<std::string()> text;
  std::function<Picture()> picture;

  /// The answer as a contest asks for it, unless more was asked than that has room for.
  std::function<std::string()> contest_text;

  std::string columns;  ///< Of a table with a row for each vertex, such as "outcome,grundy".
  std::function<void(const RowWriter&)> rows;
  std::string table_remark;  ///< What a reader of the table alone would miss.

  /// A field that may be too long to hold, and so is in no other form. It is written as the items
  /// of a JSON array, or as lines. `write` says whether the limits let it get to the end.
  struct LongList {
    std::string field;
    std::function<bool(bool as_json, const TextWriter&)> write;
  };
  std::optional<LongList> long_list;

  /// Sets the status, and remarks on it. If two methods were `compared`, `disagreement` says where
  /// they differ, or is empty.
  void conclude(bool unknown, bool compared = false, const std::string& disagreement = {});
};

struct Problem {
  std::string name;     ///< As in `gallai solve NAME`, and in the kind "solve.NAME" of its records.
  std::string summary;  ///< One line, without its full stop.
  std::string rules;    ///< A short paragraph.
  Words examples;       ///< What follows `gallai solve NAME`.

  enum class Input : std::uint8_t { graph, payoffs, numbers };
  Input input = Input::graph;

  struct Number {
    std::string name;
    std::string placeholder;
    std::string help;
    bool repeated = false;
    std::string unless;  ///< An option that takes the place of a repeated number.
  };
  std::vector<Number> numbers;

  Options options;  ///< From `described`.
  std::function<Keeps(const Request&)> keeps = [](const Request&) { return Keeps{}; };

  /// Throws InputError if the options contradict each other or do not suit the input.
  std::function<Solution(const Request&)> solve;

  /// A further form of output, if it has a name.
  struct Form {
    std::string name;
    Words excludes;  ///< The options for whose results it has no room.
  };
  Form table;    ///< Named by its header, such as "vertex,mate".
  Form contest;  ///< Such as "pace". Without a name, `contest_text` answers the contest format.

  /// The picture of a saved record, which holds this graph.
  std::function<Picture(const Entry&, const RawGraph&)> saved_picture;

  /// These throw Rejection unless a record's certificate proves its result. No solver takes part.
  std::function<void(const Instance&, const Record&)> check_graph;
  std::function<void(const std::string& path, const Record&, Budget&)> check_file;

  /// For a game that a person can play against the solver.
  struct Playing {
    std::string summary;
    std::string example;
    Words options;  ///< Those of the problem that it takes.
    std::function<void(const Request&, const PlayOptions&)> play;
  };
  Playing playing;
};

using Problems = std::vector<Problem>;

/// Each folder's problem.cpp adds to these by defining `void add_FOLDER_problem(Problems&)`.
[[nodiscard]] const Problems& every_problem();

/// The problem whose records are of this kind, or null.
[[nodiscard]] const Problem* problem_of_kind(std::string_view kind);

/// Notes on the parts of the request's graph that the problem ignores. Throws InputError if
/// repeated edges would matter, and the graph's file does not say whether they count.
[[nodiscard]] Words ignored_parts(const Problem& problem, const Request& request);

/// The problem's solution. Its record has every note, and says how the graph was read.
[[nodiscard]] Solution solve(const Problem& problem, const Request& request);

/// The options without their fields: each has its present value for a default, and cannot be set.
[[nodiscard]] Options described(Options options);

/// The options as a record's `params`. A certificate shows in the result, and so is left out.
[[nodiscard]] Json params_json(const Options& options);

/// The option `certificate`.
[[nodiscard]] Option certificate_option(bool& field);

/// An option that is true unless it is turned off.
[[nodiscard]] Option usual(std::string name, bool& field, std::string help);

/// The options, made to store what they are set to in `values`, which must outlive them.
[[nodiscard]] Options collecting(Options options, OptionValues& values);

}  // namespace gallai::problems
