#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gallai/laboratory/conjecture/expression.hpp>

namespace gallai::lab {

enum class TableForm : std::uint8_t {
  csv,     ///< With a header.
  json,    ///< Each row as a list of strings, with commas between the rows.
  b_file,  ///< An index and a term on each line, as the OEIS takes a sequence.
};

struct TableOptions {
  TableForm form = TableForm::csv;
  bool exact = false;  ///< Whether to write 1/3, and not 0.3333333333333333.
};

/// A table with a column for each expression, and a row for each graph, or for each start if an
/// expression is per start. The rows are the same for any number of threads.
///
/// The graphs of a sweep come in order, unshuffled and on one thread, so that a variable can use
/// what it learnt from those before.
class Table {
 public:
  using Writer = std::function<void(std::string_view)>;

  /// Throws InputError if an expression cannot be read, or the form does not suit the rows.
  Table(Variables variables, std::span<const std::string> expressions, Selection selection,
        TableOptions options, const NoteListener& on_note = {});

  /// The record of the table, as far as it is known before the rows are.
  [[nodiscard]] Record blank_record(const RunOptions& options) const;

  /// Adds to that record what the run came to.
  static void complete(Record& record, const Result& result);

  /// Hands `write` the rows as they are ready. The result's remarks say what period each column of
  /// a sweep seems to have. Throws InputError if a term of a b-file is no integer.
  [[nodiscard]] Result write(const RunOptions& options, const Writer& write) const;

 private:
  [[nodiscard]] std::string line(std::span<const std::string> cells) const;

  /// One graph's rows are the text of its finding, and their numbers are added to `values`.
  [[nodiscard]] Finding rows_of(Facts& facts, const std::string& first_cell,
                                std::vector<Number>& values) const;
  [[nodiscard]] Result write_sweep(const RunOptions& options, const Writer& write) const;

  Question question_;
  TableOptions options_;
  Experiment experiment_;
  std::vector<std::string> columns_;
};

}  // namespace gallai::lab
