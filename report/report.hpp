#pragma once

#include <string>
#include <vector>

#include <gallai/core/option.hpp>
#include <gallai/report/document.hpp>

/// Turns records into a document for people. It runs no solver: every number is a record's.
namespace gallai::report {

struct ReportOptions {
  std::vector<std::string> records;  ///< Files of records, or of Google Benchmark's JSON.
  std::string outline;               ///< A paper in pandoc's Markdown; optional.
  std::string title;                 ///< It replaces the outline's, or the default.
  std::string path;                  ///< Ends in .html, .pdf, .md or .tex.
  std::string only;  ///< Such as "figure": then `path` gets just that, as a picture may.
  bool questions = false;
};

/// All but the records and the path.
[[nodiscard]] Options options_of(ReportOptions& report);

struct WrittenReport {
  Status status = Status::computed;  ///< The most serious of its sections'.
  std::vector<std::string> remarks;  ///< What is missing, and last the verdict unless all is well.
};

/// Writes the report, and for Markdown and LaTeX its figures beside it. Throws InputError before it
/// writes anything, or OutputError.
[[nodiscard]] WrittenReport write_report(const ReportOptions& options);

}  // namespace gallai::report
